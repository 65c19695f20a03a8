//! The person's code with its line numbers, the line that is running, and the values at that line.
//!
//! Pasted code can be edited here. A file is edited in the person's own editor.

use eframe::egui::{
    Align, Align2, Event, FontId, Frame, Id, Key, Layout, Margin, Rect, ScrollArea, Shape, Stroke,
    StrokeKind, TextBuffer, TextEdit, Ui, text_edit::TextEditOutput, vec2,
};

use super::parts::remark;
use crate::app::checker::{Submission, Watching};
use crate::app::command::Check;
use crate::app::theme::{self, SMALL};
use crate::app::view::AppView;
use crate::app::widgets::{self, MOST_LETTERS};
use crate::check::Variable;
use crate::render::SearchColoursId;
use crate::words::{label, message};

/// The room under the code for the links that step by line and for two rows of values.
const VALUES_HEIGHT: f32 = 76.0;
/// With less room than this for the code, the values get only one row.
const SHORT_CODE: f32 = 240.0;
const VALUE_ROW_HEIGHT: f32 = 25.0;
const INDENT: &str = "    ";

/// The lines that stand out. They count from 1.
#[derive(Default)]
struct Marks {
    running: Option<usize>,
    /// The lines of the finding.
    blamed: Vec<usize>,
    /// The lines that have run in this step. If there are any, the others are grey.
    run: Vec<usize>,
}

impl Marks {
    fn of(Watching { watched, moment, .. }: Watching) -> Self {
        let blamed = watched.finding.iter().flat_map(|finding| finding.lines.clone()).collect();
        Self { running: watched.line_at(moment), blamed, run: watched.lines_run_until(moment) }
    }
}

pub(super) fn show(ui: &mut Ui, app: &AppView, submission: &Submission, mut rect: Rect) {
    let watching = app.watching().filter(|watching| !watching.is_outdated);
    let below = rect;
    // The room of the values stays while the code is being edited, so that the code does not move.
    if app.watching().is_some() {
        rect.max.y -= VALUES_HEIGHT - if rect.height() < SHORT_CODE { VALUE_ROW_HEIGHT } else { 0.0 };
    }
    let marks = watching.map(Marks::of).unwrap_or_default();
    listing(&mut widgets::vertical(ui, "code", rect), app, submission, &marks);
    if let Some(watching) = watching {
        values(&mut widgets::vertical(ui, "values", below.with_min_y(rect.bottom() + 4.0)), app, watching);
    }
}

fn listing(ui: &mut Ui, app: &AppView, Submission { source, path, .. }: &Submission, marks: &Marks) {
    let (palette, rect, id) = (app.palette, ui.max_rect(), Id::unique("the person's code"));
    if source.text.chars().nth(MOST_LETTERS).is_some() {
        return remark(ui, app, message!("check-code-too-long", most = MOST_LETTERS));
    }
    let has_focus = ui.memory(|memory| memory.has_focus(id));
    let outline = if has_focus { theme::focus_ring(palette) } else { Stroke::new(1.0, palette.line) };
    ui.painter().rect(rect, 8, palette.backdrop.mix(palette.card, 110), outline, StrokeKind::Inside);
    if has_focus {
        indent_as_an_editor_does(ui, id, &source.text);
    }
    let mut code = source.text.clone();
    let is_bright = |line: usize| {
        has_focus || marks.run.is_empty() || marks.run.contains(&line) || marks.blamed.contains(&line)
    };
    let mut lay_out = |ui: &Ui, text: &dyn TextBuffer, _| {
        let colour = |line| if is_bright(line) { palette.text } else { palette.muted };
        ui.painter().layout_job(widgets::code(text.as_str(), colour))
    };
    let widest_number = (source.text.lines().count() + 1).max(10);
    let gutter = widgets::text_width(ui, widest_number, FontId::monospace(SMALL)) + 22.0;
    let inside = rect.shrink(2.0);
    let ui = &mut widgets::vertical(ui, "inside", inside);
    ScrollArea::both().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        let under_text = ui.painter().add(Shape::Noop);
        let margin = Margin { left: gutter as i8, right: 8, top: 6, bottom: 6 };
        let output = TextEdit::multiline(&mut code)
            .id(id)
            .interactive(path.is_none())
            .frame(Frame::NONE.inner_margin(margin))
            .code_editor()
            .char_limit(MOST_LETTERS)
            .desired_width(f32::INFINITY)
            .min_size(ui.available_size())
            .layouter(&mut lay_out)
            .show(ui);
        let response = (*output.response).clone().accessible_name(label!("check-code"));
        if response.changed() {
            app.edited_code.replace(Some(code));
        }
        ui.painter().set(under_text, Shape::Vec(mark_lines(ui, app, &output, marks)));
    });
}

/// Paints the line numbers, and keeps the running line in sight. Returns the bands that go under the text.
fn mark_lines(ui: &Ui, app: &AppView, output: &TextEditOutput, marks: &Marks) -> Vec<Shape> {
    let (palette, visible) = (app.palette, ui.clip_rect());
    let colours = palette.colours(SearchColoursId::FOR_A_PROGRAM);
    let running_and_room = (marks.running, visible.height());
    let has_changed = ui.data_mut(|data| {
        data.get_temp_mut_or(Id::unique("running line"), None).replace(running_and_room)
            != Some(running_and_room)
    });
    let mut bands = Vec::new();
    for (line, row) in (1..).zip(&output.galley.rows) {
        let heights = row.rect().translate(output.galley_pos.to_vec2()).y_range();
        let band = Rect::from_x_y_ranges(visible.x_range(), heights);
        let is_running = marks.running == Some(line);
        if is_running && has_changed && !visible.contains_rect(band) {
            ui.scroll_to_rect(band.shrink2(vec2(8.0, 0.0)), Some(Align::Center));
        }
        if !visible.intersects(band) {
            continue;
        }
        let fill = match marks.blamed.iter().position(|&blamed| blamed == line) {
            Some(0) => Some(palette.card.mix(palette.error, 50)),
            _ if is_running => Some(colours.early),
            Some(_) => Some(palette.card.mix(palette.error, 22)),
            None => None,
        };
        bands.extend(fill.map(|fill| Shape::rect_filled(band, 0, fill)));
        if is_running {
            bands.push(Shape::rect_filled(band.with_max_x(band.left() + 4.0), 1, colours.accent));
        }
        let place = (output.galley_pos.x - 10.0, heights.center()).into();
        let colour = if is_running { palette.text } else { palette.muted };
        ui.painter().text(place, Align2::RIGHT_CENTER, line, FontId::monospace(SMALL - 1.0), colour.into());
    }
    bands
}

/// A new line keeps the indentation of the one before. Tab gives spaces, unless the code is indented with tabs.
fn indent_as_an_editor_does(ui: &Ui, id: Id, code: &str) {
    let Some(selected) = TextEdit::load_state(ui, id).and_then(|state| state.cursor.char_range()) else {
        return;
    };
    let before: String = code.chars().take(selected.sorted_cursors()[0].index.0).collect();
    let line = before.rsplit('\n').next().unwrap_or_default();
    let indentation = &line[..line.len() - line.trim_start_matches([' ', '\t']).len()];
    ui.input_mut(|input| {
        for event in &mut input.events {
            match event {
                Event::Key { key: Key::Enter, pressed: true, modifiers, .. } if modifiers.is_none() => {
                    *event = Event::Paste(format!("\n{indentation}"));
                }
                Event::Key { key: Key::Tab, pressed: true, modifiers, .. }
                    if modifiers.is_none() && !code.contains("\n\t") =>
                {
                    *event = Event::Text(INDENT.to_owned());
                }
                _ => {}
            }
        }
    });
}

fn values(ui: &mut Ui, app: &AppView, Watching { watched, moment, .. }: Watching) {
    let palette = app.palette;
    let Some(line) = watched.line_at(moment) else { return };
    ui.spacing_mut().item_spacing = vec2(4.0, 3.0);
    ui.spacing_mut().interact_size.y = 18.0;
    let row = widgets::row(ui, 20.0);
    widgets::label_left(ui, row, widgets::caption(message!("check-at-line", line)));
    let links = &mut widgets::region(ui, "lines", row, Layout::right_to_left(Align::Center));
    links.spacing_mut().item_spacing.x = 14.0;
    Check::LINE_STEPS.into_iter().rev().for_each(|command| widgets::link(links, app, command));
    let rows = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    rows.show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            for Variable { name, value } in watched.values_at(moment) {
                let mut words = widgets::code(&name, |_| palette.muted);
                widgets::append_code(&mut words, &format!(" {value}"), palette.text);
                widgets::code_chip(ui, words, palette.control);
            }
        });
    });
}
