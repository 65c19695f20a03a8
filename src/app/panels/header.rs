//! What is above a maze: the name of its search, which opens the list of searches, and what that search has found.
//!
//! The layout depends on the width alone, so two headers side by side always say the same things in the same way.

use eframe::egui::{Rect, Ui, vec2};

use crate::app::checker::Page;
use crate::app::command::menus;
use crate::app::editor::PixelArea;
use crate::app::playback::{Mode, PaneId, PaneView};
use crate::app::theme::{self, BODY, HEADING};
use crate::app::view::AppView;
use crate::app::{grid, icons, widgets};
use crate::explain::{costs_matter, depth_word, headline, on_one_line};
use crate::render::{Numbers, search_sample};
use crate::words::{Message, ToMessage, label, message};

const NAME_HEIGHT: f32 = 27.0;
const LINE_HEIGHT: f32 = 18.0;
/// The width of the sample and the arrow around a name.
const AROUND_NAME: f32 = 52.0;
/// The room that a headline of the usual length needs.
const HEADLINE_WIDTH: f32 = 230.0;
const WIDTH_FOR_ONE_LINE: f32 = 420.0;

/// Whether the header says what the numbers in the cells mean.
fn names_numbers(app: &AppView) -> bool {
    app.numbers() == Numbers::Distance && app.playback.mode() != Mode::Overlay
}

/// How many lines the headline takes under the name. With none, it is beside the name.
fn lines_under_name(app: &AppView, width: f32) -> usize {
    match width {
        WIDTH_FOR_ONE_LINE.. if !names_numbers(app) => 0,
        HEADLINE_WIDTH.. => 1,
        _ => 2,
    }
}

pub(super) fn height(app: &AppView, width: f32) -> f32 {
    NAME_HEIGHT + LINE_HEIGHT * lines_under_name(app, width) as f32
}

/// Shows the header at the top of `column`.
pub(super) fn show(ui: &mut Ui, app: &AppView, pane: PaneView, column: Rect) {
    let ui = &mut widgets::vertical(
        ui,
        ("header", pane.id),
        column.with_max_y(column.top() + height(app, column.width())),
    );
    let lines = lines_under_name(app, column.width());
    let name_line = column.with_max_y(column.top() + NAME_HEIGHT);
    let name_room = column.width() - AROUND_NAME - if lines == 0 { HEADLINE_WIDTH } else { 0.0 };
    let rest = name_line.with_min_x(show_name(ui, app, pane, name_line, name_room) + 4.0);
    let meaning = match app.program_in(pane).filter(|watched| watched.played.first_number().is_some()) {
        Some(watched) => watched
            .name_of_numbers
            .as_ref()
            .map_or(message!("pane-own-numbers"), |name| message!("pane-own-numbers-named", name)),
        None => depth_word(pane.algorithm).to_message(),
    };
    let meaning_of_numbers = message!("pane-numbers", meaning);
    if names_numbers(app) && widgets::fits(ui, &meaning_of_numbers, theme::SMALL, rest.width()) {
        widgets::label_right(ui, rest, widgets::remark(meaning_of_numbers));
    }

    let colour = match pane.finished {
        Some(_) => pane.colours(app.palette).text,
        None if pane.failure.is_some() => app.palette.error,
        None => app.palette.muted,
    };
    let under_name = |index: usize| {
        let top = name_line.bottom() - 2.0 + index as f32 * LINE_HEIGHT;
        column.with_min_y(top).with_max_y(top + LINE_HEIGHT)
    };
    for (index, text) in words(app, pane, lines == 2).into_iter().enumerate() {
        let line = if lines == 0 { rest } else { under_name(index) };
        // Very large numbers make the text smaller, so that none of them is cut off.
        let fitting_size = BODY * line.width() / (widgets::text_width(ui, &text, theme::bold(BODY)) + 2.0);
        let text = widgets::strong(text, (fitting_size.clamp(6.0, BODY) * 2.0).floor() / 2.0, colour);
        let is_beside_name = lines == 0 && app.playback.mode() != Mode::Overlay;
        if is_beside_name {
            widgets::label_right(ui, line, text)
        } else {
            widgets::label_left(ui, line, text)
        };
    }
}

/// Returns where the button with the name ends on the right.
fn show_name(ui: &mut Ui, app: &AppView, pane: PaneView, line: Rect, room: f32) -> f32 {
    let palette = app.palette;
    let fits = |pane: PaneView| widgets::text_width(ui, pane.title(), theme::bold(HEADING)) <= room;
    let title = if app.playback.panes().all(fits) { pane.title() } else { pane.short_name() };
    let title = ui.painter().layout_no_wrap(title.to_string(), theme::bold(HEADING), palette.text.into());
    let button =
        Rect::from_min_size(line.min - vec2(6.0, 0.0), vec2(title.size().x + AROUND_NAME, line.height()));
    let is_first = pane.id == PaneId::FIRST;
    let name = if is_first { label!("menu-first-search") } else { label!("menu-second-search") };
    let response = widgets::dropdown_area(ui, button, name, pane.title());
    let painter = ui.painter();
    if response.hovered() {
        painter.rect_filled(button, theme::RADIUS, palette.control);
    }
    let area = PixelArea::new(line, ui.pixels_per_point());
    let centre = area.pixel_from_screen(line.left_center() + vec2(7.0, 0.0));
    let layer = (app.playback.mode() == Mode::Overlay).then_some(usize::from(!is_first));
    grid::paint_marks(
        painter,
        area,
        vec![search_sample(centre.into(), area.pixels_per_point, layer, pane.colours(palette))],
    );
    icons::paint(painter, icons::DOWN, button.right_center() - vec2(13.0, 0.0), 14.0, palette.muted);
    painter.galley(line.left_center() + vec2(21.0, -title.size().y / 2.0), title, palette.text.into());
    widgets::popup(&response, app, &menus::searches(pane.id));
    button.right()
}

/// The lines of the headline, or the reason that there is none.
fn words(app: &AppView, pane: PaneView, has_two_lines: bool) -> Vec<Message> {
    let solution = match pane.solution {
        Some(solution) => solution,
        None if pane.failure.is_some() => return vec![message!("pane-failed")],
        None if app.playback.is_hidden() => return vec![message!("pane-hidden")],
        None => return vec![message!("busy-solving")],
    };
    let summaries = app.playback.panes().filter_map(|pane| Some(&pane.solution?.summary));
    // No judge's problem has costs.
    let is_judged = pane.stand_in.is_some() && app.checker.page() == Some(Page::Program);
    let shows_cost = !is_judged && costs_matter(summaries, app.step());
    let mut parts = headline(&solution.summary, &solution.timeline, app.step(), shows_cost, app.counting());
    if let Some(ending) = pane.finished.and(pane.stand_in).and_then(|stand_in| stand_in.ending.clone()) {
        if pane.is_blank() {
            return vec![ending];
        }
        parts[0] = ending;
    }
    if has_two_lines { parts.into() } else { vec![on_one_line(parts)] }
}
