//! The full-screen view for a class. It shows the mazes and little else.

use eframe::egui::{FontSelection, Label, Rect, RichText, TextWrapMode, Ui, WidgetText, vec2};

use super::panes::halves;
use super::{code, frontier, header, prediction, results};
use crate::app::editor::GridReport;
use crate::app::playback::{Mode, PaneView};
use crate::app::theme::{self, BODY};
use crate::app::view::{AppView, Note};
use crate::app::{grid, widgets};
use crate::render::Viewport;
use crate::words::{label, message};

const MARGIN: f32 = 14.0;
/// The height of the column numbers above a maze.
const RULER_HEIGHT: f32 = 18.0;
const FOOTER_HEIGHT: f32 = 22.0;
const NARROWEST_COLUMN: f32 = 190.0;
const WIDEST_COLUMN: f32 = 320.0;
const PARAGRAPH_GAP: f32 = 2.0;

pub(super) fn show(ui: &mut Ui, app: &AppView) -> GridReport {
    ui.painter().rect_filled(ui.content_rect(), 0, app.palette.card);
    let screen = ui.content_rect().shrink2(vec2(MARGIN, 6.0));
    let (stage, footer) = screen.split_top_bottom_at_y(screen.bottom() - FOOTER_HEIGHT);
    let panes: Vec<PaneView> = app.playback.panes().collect();
    let code_width = if app.settings.show_code {
        code::full_width(ui, &code::lines(app)).min(stage.width() * 0.48)
    } else {
        0.0
    };
    let drawn = match panes[..] {
        [pane] => show_one_pane(ui, app, pane, stage, code_width),
        _ => show_two_panes(ui, app, &panes, stage, code_width),
    };
    show_footer(ui, app, footer);
    drawn
}

/// `header_width` is that of one search's header, which is less than the column's where two share a maze.
fn maze_rect(app: &AppView, column: Rect, header_width: f32) -> Rect {
    let top_left =
        column.min + vec2(grid::ruler_margin(app), header::height(app, header_width) + RULER_HEIGHT);
    Rect::from_min_max(top_left, column.max - vec2(0.0, 4.0))
}

/// The maze is as large as it can be. The rest of the width is a column for the words, the strip and the code.
fn show_one_pane(ui: &mut Ui, app: &AppView, pane: PaneView, stage: Rect, code_width: f32) -> GridReport {
    let has_code = app.settings.show_code;
    let size = app.maze().size();
    let widest = stage.with_max_x(stage.right() - NARROWEST_COLUMN.max(code_width) - MARGIN);
    let largest = maze_rect(app, widest, widest.width());
    let maze_width = Viewport::fitting_scale(size, largest.size().into()) * size.cols() as f32;
    let width = (stage.right() - largest.left() - maze_width - MARGIN).min(WIDEST_COLUMN.max(code_width));
    let (left, right) = stage.split_left_right_at_x(stage.right() - width);
    let left = left.with_max_x(left.right() - MARGIN);

    let (words_height, strip_rows) = if has_code { (134.0, 1) } else { (190.0, 4) };
    let column = &mut widgets::vertical(ui, "column", right.with_min_y(right.top() + 4.0));
    column.spacing_mut().item_spacing.y = 4.0;
    // The words get the same height at every step, so that nothing under them jumps.
    let words = widgets::row(column, words_height);
    let words = &mut widgets::vertical(column, "words", words);
    if app.playback.prediction().is_some() {
        prediction::question(words, app, if has_code { BODY } else { 19.0 });
    } else if pane.solution.is_some() && pane.finished.is_none() {
        narrate(words, app, pane, !has_code);
    } else {
        results::show_verdict(words, app, &[pane]);
        // A caption that was kept with both searches waits for both.
        if app.maze().kept_view().is_some_and(|view| app.playback.mode() == view.shown.into()) {
            caption(app).into_iter().for_each(|caption| _ = words.add(Label::new(caption).wrap()));
        }
    }
    let strip = widgets::row(column, frontier::strip_height(strip_rows));
    let hovered = frontier::strip(column, app, pane, strip, strip_rows);
    if has_code {
        show_code(ui, app, right.with_min_y(strip.bottom() + 8.0));
    }
    let mut drawn = GridReport::default();
    grid::show(ui, app, maze_rect(app, left, left.width()), &[pane], hovered, &mut drawn);
    header::show(ui, app, pane, left);
    drawn
}

fn show_two_panes(
    ui: &mut Ui,
    app: &AppView,
    panes: &[PaneView],
    stage: Rect,
    code_width: f32,
) -> GridReport {
    let mut mazes = stage;
    let mut hovered = None;
    let is_at_end = app.playback.is_at_end();
    if is_at_end {
        mazes.max.y -= show_conclusion(ui, app, panes, stage);
    }
    if app.settings.show_code {
        show_code(ui, app, mazes.with_min_x(mazes.right() - code_width).shrink2(vec2(0.0, 4.0)));
        mazes.max.x -= code_width + MARGIN;
    }
    let gap = if app.settings.show_code { MARGIN } else { 2.0 * MARGIN };
    if app.settings.show_code || (app.settings.show_frontiers && !is_at_end) {
        // The step in words takes two lines or three. In a very narrow column, the code alone tells the step.
        let lines = match mazes.width() {
            _ if is_at_end => 0.0,
            700.0.. => 2.0,
            480.0.. => 3.0,
            _ => 0.0,
        };
        let bottom = mazes.bottom();
        mazes.max.y -= frontier::strip_height(1) + 6.0 + 18.0 * lines;
        for (&pane, rect) in
            panes.iter().zip(halves(mazes.with_min_y(mazes.bottom()).with_max_y(bottom), 0, gap))
        {
            let ui = &mut widgets::vertical(ui, ("strip", pane.id), rect);
            ui.spacing_mut().item_spacing.y = 5.0;
            let strip = widgets::row(ui, frontier::strip_height(1));
            hovered = hovered.or(frontier::strip(ui, app, pane, strip, 1));
            if lines > 0.0 {
                narrate(ui, app, pane, false);
            }
        }
    }
    let columns = halves(mazes, 0, gap);
    let mut drawn = GridReport::default();
    if app.playback.mode() == Mode::Compare {
        for (&pane, column) in panes.iter().zip(columns) {
            grid::show(ui, app, maze_rect(app, column, column.width()), &[pane], hovered, &mut drawn);
        }
    } else {
        grid::show(ui, app, maze_rect(app, mazes, columns[0].width()), panes, hovered, &mut drawn);
    }
    panes.iter().zip(columns).for_each(|(&pane, column)| header::show(ui, app, pane, column));
    drawn
}

fn caption(app: &AppView) -> Option<RichText> {
    let caption = app.caption().filter(|_| !app.playback.keeps_end_secret())?;
    Some(widgets::prose_text(caption, BODY, app.palette.text).font(theme::bold(BODY)))
}

/// Shows the caption, the verdict and the reasons for it at the bottom of the stage. Returns the height that they take.
fn show_conclusion(ui: &mut Ui, app: &AppView, panes: &[PaneView], stage: Rect) -> f32 {
    let mut reasons: Vec<_> = panes.iter().filter_map(|&pane| results::reason(app, pane)).collect();
    if reasons.iter().any(|(_, fork_step)| fork_step.is_some()) {
        reasons.retain(|(_, fork_step)| fork_step.is_some());
    }
    let reasons = reasons.into_iter().map(|(words, _)| widgets::prose_text(words, BODY, app.palette.text));
    let texts = caption(app).into_iter().chain(results::verdict_texts(app, panes)).chain(reasons);
    let wrap = |text| {
        WidgetText::from(text).into_galley(
            ui,
            Some(TextWrapMode::Wrap),
            stage.width(),
            FontSelection::Default,
        )
    };
    let paragraphs: Vec<_> = texts.map(wrap).collect();
    let height: f32 = paragraphs.iter().map(|paragraph| paragraph.size().y + PARAGRAPH_GAP).sum();
    let ui = &mut widgets::vertical(ui, "conclusion", stage.with_min_y(stage.bottom() - height));
    ui.spacing_mut().item_spacing.y = PARAGRAPH_GAP;
    paragraphs.into_iter().for_each(|paragraph| _ = ui.label(paragraph));
    height + 4.0
}

fn narrate(ui: &mut Ui, app: &AppView, pane: PaneView, in_full: bool) {
    let Some(solution) = pane.solution else { return };
    let [taken, then, passed] = frontier::narration(app, solution);
    if in_full {
        widgets::prose(ui, taken, 16.0, app.palette.text);
        widgets::prose(ui, then, 16.0, app.palette.text);
        widgets::prose(ui, passed, BODY, app.palette.muted);
    } else {
        widgets::prose(ui, format!("{taken} {then}"), BODY, app.palette.text);
    }
}

fn show_code(ui: &Ui, app: &AppView, rect: Rect) {
    let lines = code::excerpt(app, rect.height());
    code::paint(ui, app, rect.with_max_y(rect.top() + code::listing_height(&lines)), &lines);
}

fn show_footer(ui: &mut Ui, app: &AppView, rect: Rect) {
    let mut position = prediction::step_and_score(app).to_string();
    if let Some(cell) = app.editor.marked() {
        position = format!("{}\u{2003}{position}", app.cell_as_shown(cell));
    }
    // An example's name gives no answer away, but one of a teacher's own may.
    if let Some(example) = app.workspace.example().filter(|_| app.step() == 0) {
        position = example.title.to_string();
    }
    let position = widgets::label_right(ui, rect, widgets::strong(position, BODY, app.palette.text));
    let rest = rect.with_max_x(position.rect.left() - MARGIN);
    let next_part = app.playback.next_part().map(|mode| match mode {
        Mode::Single(pane) => {
            message!("present-key-next-search", search = app.playback.pane(pane).short_name())
        }
        _ => message!("present-key-conclusion"),
    });
    let step_key = next_part.unwrap_or(message!("present-key-step")).to_string();
    let mut keys = vec![label!("present-key-leave"), &step_key];
    if app.playback.prediction().is_some() {
        keys.extend([
            label!("present-key-stop-predicting"),
            label!("present-key-other-search"),
            label!("present-key-hide-waiting"),
            label!("present-key-next-maze"),
        ]);
    } else {
        keys.extend([
            label!("present-key-predict"),
            label!("present-key-next-maze"),
            label!("present-key-other-search"),
        ]);
    }
    keys.push(label!("present-key-code"));
    let text = match app.status.note {
        Some(Note::Text(note)) => note.to_string(),
        _ => widgets::hints_that_fit(ui, &keys, "  ·  ", rest.width()),
    };
    widgets::label_left(ui, rest, widgets::remark(text));
}
