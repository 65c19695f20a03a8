//! The whole screen, for a class: the mazes, and little else.

use eframe::egui::{Align, FontId, Layout, Rect, Ui, vec2};

use super::panes::{halves, header};
use super::{code, frontier, prediction, results};
use crate::app::editor::Drawn;
use crate::app::playback::{self, PaneView};
use crate::app::theme::{BODY, SMALL};
use crate::app::view::{AppView, Note};
use crate::app::{grid, widgets};
use crate::explain::Narration;
use crate::maze::Cell;
use crate::render::Viewport;

const MARGIN: f32 = 14.0;
const HEADER: f32 = 30.0;
const RULER: f32 = 18.0;
const FOOT: f32 = 22.0;
const LEAST_COLUMN: f32 = 190.0;
const WIDEST_COLUMN: f32 = 320.0;
/// Under each of two mazes: two lines of words, or three on a narrow screen.
const WORDS: [f32; 2] = [42.0, 60.0];
const KEYS: [&str; 6] =
    ["Esc leaves", "Page Down steps", "W: other search", "P: predict", "C: code", "N: next maze"];

pub(super) fn show(ui: &mut Ui, app: &AppView) -> Drawn {
    ui.painter().rect_filled(ui.content_rect(), 0, app.palette.card);
    let screen = ui.content_rect().shrink2(vec2(MARGIN, 6.0));
    let (stage, foot) = screen.split_top_bottom_at_y(screen.bottom() - FOOT);
    let panes: Vec<PaneView> = app.playback.panes().collect();
    let code_width = if app.settings.show_code {
        code::full_width(ui, &code::lines(app)).min(stage.width() * 0.48)
    } else {
        0.0
    };
    let mut drawn = Drawn::default();
    match panes[..] {
        [pane] => one(ui, app, pane, stage, code_width, &mut drawn),
        _ => two(ui, app, &panes, stage, code_width, &mut drawn),
    }
    footer(ui, app, foot);
    drawn
}

fn show_header(ui: &mut Ui, app: &AppView, pane: PaneView, column: Rect) {
    header(
        &mut widgets::region(
            ui,
            ("header", pane.id),
            column.with_max_y(column.top() + HEADER - 3.0),
            Layout::default(),
        ),
        app,
        pane,
    );
}

fn maze_room(app: &AppView, rect: Rect) -> Rect {
    Rect::from_min_max(rect.min + vec2(grid::ruler_margin(app), HEADER + RULER), rect.max - vec2(0.0, 4.0))
}

/// The maze takes what it can use, and a column beside it the rest.
fn one(ui: &mut Ui, app: &AppView, pane: PaneView, stage: Rect, code_width: f32, drawn: &mut Drawn) {
    let size = app.maze().size();
    let most = maze_room(app, stage.with_max_x(stage.right() - LEAST_COLUMN.max(code_width) - MARGIN));
    let used = Viewport::fitting_scale(size, most.size().into()) * size.cols() as f32;
    let width = (stage.right() - most.left() - used - MARGIN).min(WIDEST_COLUMN.max(code_width));
    let (left, column) = stage.split_left_right_at_x(stage.right() - width);
    let left = left.with_max_x(left.right() - MARGIN);

    let ui_column = &mut widgets::region(
        ui,
        "column",
        column.with_min_y(column.top() + if code_width > 0.0 { 4.0 } else { HEADER + RULER }),
        Layout::top_down(Align::Min),
    );
    ui_column.spacing_mut().item_spacing.y = 4.0;
    let mut lit = None;
    // The words get the same room at every step, so that nothing under them jumps.
    let words = widgets::row(ui_column, if code_width > 0.0 { 96.0 } else { 190.0 });
    let ui_words = &mut widgets::region(ui_column, "words", words, Layout::top_down(Align::Min));
    ui_words.spacing_mut().item_spacing.y = 4.0;
    match pane.solution {
        _ if app.playback.prediction().is_some() => {
            prediction::question(ui_words, app, if code_width > 0.0 { BODY } else { 19.0 })
        }
        Some(_) if pane.finished.is_none() || code_width > 0.0 => {
            tell(ui_words, app, pane, code_width == 0.0)
        }
        _ => results::conclusion(ui_words, app, &[pane]),
    }
    let rows = if code_width > 0.0 { 1 } else { 4 };
    let strip = widgets::row(ui_column, frontier::strip_height(rows));
    if let Some(solution) = pane.solution {
        lit = frontier::strip(ui_column, app, pane, solution, strip, rows);
    }
    if code_width > 0.0 {
        listing(ui, app, column.with_min_y(strip.bottom() + 8.0));
    }
    grid::show(ui, app, maze_room(app, left), &[pane], lit, drawn);
    show_header(ui, app, pane, left);
}

fn two(ui: &mut Ui, app: &AppView, panes: &[PaneView], stage: Rect, code_width: f32, drawn: &mut Drawn) {
    let has_strips = app.settings.show_frontiers;
    let (mazes, below) = stage.split_top_bottom_at_y(
        stage.bottom()
            - if has_strips {
                frontier::strip_height(1) + WORDS[usize::from(stage.width() < 700.0)]
            } else {
                0.0
            },
    );
    let mut lit = None;
    for (&pane, rect) in panes.iter().zip(halves(below, 0, 2.0 * MARGIN)).filter(|_| has_strips) {
        let ui = &mut widgets::region(ui, ("strip", pane.id), rect, Layout::top_down(Align::Min));
        ui.spacing_mut().item_spacing.y = 5.0;
        let strip = widgets::row(ui, frontier::strip_height(1));
        lit = lit.or(pane.solution.and_then(|solution| frontier::strip(ui, app, pane, solution, strip, 1)));
        tell(ui, app, pane, false);
    }
    let (mazes, beside) = mazes.split_left_right_at_x(mazes.right() - code_width);
    let mazes = mazes.with_max_x(mazes.right() - if code_width > 0.0 { MARGIN } else { 0.0 });
    if code_width > 0.0 {
        listing(ui, app, beside.with_min_y(beside.top() + 4.0).with_max_y(beside.bottom() - 4.0));
    }
    let columns = halves(mazes, 0, if code_width > 0.0 { MARGIN } else { 2.0 * MARGIN });
    if app.playback.layout() == playback::Layout::Apart {
        panes
            .chunks(1)
            .zip(columns)
            .for_each(|(pane, column)| grid::show(ui, app, maze_room(app, column), pane, lit, drawn));
    } else {
        grid::show(ui, app, maze_room(app, mazes), panes, lit, drawn);
    }
    panes.iter().zip(columns).for_each(|(&pane, column)| show_header(ui, app, pane, column));
}

fn tell(ui: &mut Ui, app: &AppView, pane: PaneView, is_roomy: bool) {
    let Some(Narration { taken, then, passed }) =
        pane.solution.map(|solution| frontier::narration(app, solution))
    else {
        return;
    };
    if is_roomy {
        [taken, then].iter().for_each(|words| widgets::prose(ui, words, 16.0, app.palette.text));
        widgets::prose(ui, &passed, BODY, app.palette.muted);
    } else {
        widgets::prose(ui, &format!("{taken} {then}"), BODY, app.palette.text);
    }
}

fn listing(ui: &Ui, app: &AppView, room: Rect) {
    let lines = code::excerpt(app, room.height());
    code::paint(ui, app, room.with_max_y(room.top() + code::listing_height(&lines) * SMALL), &lines);
}

fn footer(ui: &mut Ui, app: &AppView, rect: Rect) {
    let palette = app.palette;
    let marked =
        app.editor.marked().map(|cell: Cell| format!("{}\u{2003}", app.counted(cell))).unwrap_or_default();
    let standing = widgets::label_in(
        ui,
        rect,
        Align::Max,
        widgets::strong(marked + &prediction::standing(app), BODY, palette.text),
    );
    let room = rect.with_max_x(standing.rect.left() - MARGIN);
    let fits = |text: &String| widgets::text_width(ui, text, FontId::proportional(SMALL)) <= room.width();
    let text = match (app.status.note, app.workspace.document.name()) {
        (Some(Note::Text(note)), _) => note.clone(),
        (_, Some(name)) if app.step() > 0 => name,
        _ => (1..=KEYS.len()).rev().map(|count| KEYS[..count].join("  ·  ")).find(fits).unwrap_or_default(),
    };
    widgets::label_in(ui, room, Align::Min, widgets::text(text, SMALL, palette.muted));
}
