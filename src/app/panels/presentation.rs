//! The full-screen view for a class. It shows the mazes and little else.

use eframe::egui::{Rect, Ui, vec2};

use super::panes::{self, halves};
use super::{code, frontier, prediction, results};
use crate::app::editor::GridReport;
use crate::app::playback::{Layout, PaneView};
use crate::app::theme::BODY;
use crate::app::view::{AppView, Note};
use crate::app::{grid, widgets};
use crate::render::Viewport;
use crate::words::label;

const MARGIN: f32 = 14.0;
const HEADER_HEIGHT: f32 = 30.0;
/// The height of the column numbers above a maze.
const RULER_HEIGHT: f32 = 18.0;
const FOOTER_HEIGHT: f32 = 22.0;
const NARROWEST_COLUMN: f32 = 190.0;
const WIDEST_COLUMN: f32 = 320.0;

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

fn show_header(ui: &mut Ui, app: &AppView, pane: PaneView, column: Rect) {
    panes::show_header(ui, app, pane, column.with_max_y(column.top() + HEADER_HEIGHT - 3.0));
}

fn maze_rect(app: &AppView, column: Rect) -> Rect {
    let top_left = column.min + vec2(grid::ruler_margin(app), HEADER_HEIGHT + RULER_HEIGHT);
    Rect::from_min_max(top_left, column.max - vec2(0.0, 4.0))
}

/// The maze is as large as it can be. The rest of the width is a column for the words, the strip and the code.
fn show_one_pane(ui: &mut Ui, app: &AppView, pane: PaneView, stage: Rect, code_width: f32) -> GridReport {
    let has_code = app.settings.show_code;
    let size = app.maze().size();
    let largest = maze_rect(app, stage.with_max_x(stage.right() - NARROWEST_COLUMN.max(code_width) - MARGIN));
    let maze_width = Viewport::fitting_scale(size, largest.size().into()) * size.cols() as f32;
    let width = (stage.right() - largest.left() - maze_width - MARGIN).min(WIDEST_COLUMN.max(code_width));
    let (left, right) = stage.split_left_right_at_x(stage.right() - width);
    let left = left.with_max_x(left.right() - MARGIN);

    let (top_margin, words_height, strip_rows) =
        if has_code { (4.0, 96.0, 1) } else { (HEADER_HEIGHT + RULER_HEIGHT, 190.0, 4) };
    let column = &mut widgets::vertical(ui, "column", right.with_min_y(right.top() + top_margin));
    column.spacing_mut().item_spacing.y = 4.0;
    // The words get the same height at every step, so that nothing under them jumps.
    let words = widgets::row(column, words_height);
    let words = &mut widgets::vertical(column, "words", words);
    if app.playback.prediction().is_some() {
        prediction::question(words, app, if has_code { BODY } else { 19.0 });
    } else if pane.solution.is_some() && (pane.finished.is_none() || has_code) {
        narrate(words, app, pane, !has_code);
    } else {
        results::conclusion(words, app, &[pane]);
    }
    let strip = widgets::row(column, frontier::strip_height(strip_rows));
    let hovered = frontier::strip(column, app, pane, strip, strip_rows);
    if has_code {
        show_code(ui, app, right.with_min_y(strip.bottom() + 8.0));
    }
    let mut drawn = GridReport::default();
    grid::show(ui, app, maze_rect(app, left), &[pane], hovered, &mut drawn);
    show_header(ui, app, pane, left);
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
    if app.settings.show_frontiers {
        // The step in words takes two lines, or three on a narrow screen.
        let words_height = if stage.width() < 700.0 { 60.0 } else { 42.0 };
        mazes.max.y -= frontier::strip_height(1) + words_height;
        for (&pane, rect) in panes.iter().zip(halves(stage.with_min_y(mazes.bottom()), 0, 2.0 * MARGIN)) {
            let ui = &mut widgets::vertical(ui, ("strip", pane.id), rect);
            ui.spacing_mut().item_spacing.y = 5.0;
            let strip = widgets::row(ui, frontier::strip_height(1));
            hovered = hovered.or(frontier::strip(ui, app, pane, strip, 1));
            narrate(ui, app, pane, false);
        }
    }
    if app.settings.show_code {
        show_code(ui, app, mazes.with_min_x(mazes.right() - code_width).shrink2(vec2(0.0, 4.0)));
        mazes.max.x -= code_width + MARGIN;
    }
    let columns = halves(mazes, 0, if app.settings.show_code { MARGIN } else { 2.0 * MARGIN });
    let mut drawn = GridReport::default();
    if app.playback.layout() == Layout::Apart {
        for (&pane, column) in panes.iter().zip(columns) {
            grid::show(ui, app, maze_rect(app, column), &[pane], hovered, &mut drawn);
        }
    } else {
        grid::show(ui, app, maze_rect(app, mazes), panes, hovered, &mut drawn);
    }
    panes.iter().zip(columns).for_each(|(&pane, column)| show_header(ui, app, pane, column));
    drawn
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
    let position = widgets::label_right(ui, rect, widgets::strong(position, BODY, app.palette.text));
    let rest = rect.with_max_x(position.rect.left() - MARGIN);
    let keys = [
        label!("present-key-leave"),
        label!("present-key-step"),
        label!("present-key-other-search"),
        label!("present-key-predict"),
        label!("present-key-code"),
        label!("present-key-next-maze"),
    ];
    let text = match (app.status.note, app.workspace.document.name()) {
        (Some(Note::Text(note)), _) => note.to_string(),
        (_, Some(name)) if app.step() > 0 => name,
        _ => widgets::hints_that_fit(ui, &keys, "  ·  ", rest.width()),
    };
    widgets::label_left(ui, rest, widgets::remark(text));
}
