//! The cards that hold the mazes. Two cards are side by side, unless one above the other shows them much larger.

use eframe::egui::{Rect, Ui, vec2};

use super::{GAP, frontier, header, paint_card, tree};
use crate::app::editor::GridReport;
use crate::app::playback::{Mode, PaneView};
use crate::app::view::AppView;
use crate::app::{grid, widgets};
use crate::render::Viewport;

const PADDING: f32 = 16.0;
/// The space above a header, and the space under it for the numbers of the columns.
const ABOVE_HEADER: f32 = 9.0;
const UNDER_HEADER: f32 = 18.0;
/// Cards are stacked only if that makes the maze this many times larger.
const WORTH_STACKING: f32 = 1.2;
/// A cell of this many points is large enough to read with ease.
const COMFORTABLE_CELL: f32 = 16.0;
/// A strip may shrink a maze with smaller cells than that to this fraction of its size, but no further.
const MOST_SHRINKING: f32 = 0.8;
/// The fraction of a card's height that its search tree takes.
const TREE_SHARE: f32 = 0.44;
const HEIGHT_FOR_TREE_AND_STRIP: f32 = 860.0;

/// Each search has a column for its header, strip and tree. Two searches on one card get half of it each.
fn columns_of(app: &AppView, card: Rect) -> [Rect; 2] {
    let inner = card.shrink2(vec2(PADDING, 0.0));
    if app.playback.mode() == Mode::Overlay { halves(inner, 0, 2.0 * PADDING) } else { [inner; 2] }
}

/// Where the maze goes in a card that has a footer of this height.
fn maze_rect(app: &AppView, card: Rect, footer: f32) -> Rect {
    let header_height = ABOVE_HEADER + header::height(app, columns_of(app, card)[0].width()) + UNDER_HEADER;
    let top_left = card.min + vec2(PADDING.max(grid::ruler_margin(app) + 6.0), header_height);
    Rect::from_min_max(top_left, card.max - vec2(PADDING, footer.max(PADDING)))
}

/// The side of a cell in points, when the whole maze is fitted into [`maze_rect`].
fn cell_side(app: &AppView, card: Rect, footer: f32) -> f32 {
    Viewport::fitting_scale(app.maze().size(), maze_rect(app, card, footer).size().into())
}

/// Where a whole strip would crowd the maze, its entries alone are shown, and only to someone who is stepping.
fn strip_height(app: &AppView, card: Rect) -> f32 {
    let smallest_cell = (cell_side(app, card, 0.0) * MOST_SHRINKING).min(COMFORTABLE_CELL);
    let has_room = |height| {
        cell_side(app, card, height) >= smallest_cell && maze_rect(app, card, height).height() > height
    };
    let is_stepping = app.playback.shows_details() || app.playback.prediction().is_some();
    let full_height = frontier::full_height(columns_of(app, card)[0].width());
    if has_room(full_height) {
        full_height
    } else if is_stepping && has_room(frontier::SHORT_HEIGHT) {
        frontier::SHORT_HEIGHT
    } else {
        0.0
    }
}

/// `axis` is 0 for halves side by side, and 1 for one above the other.
pub(super) fn halves(rect: Rect, axis: usize, gap: f32) -> [Rect; 2] {
    let mut first = rect;
    let mut second = rect;
    let length = ((rect.size()[axis] - gap) / 2.0).floor();
    first.max[axis] = rect.min[axis] + length;
    second.min[axis] = rect.max[axis] - length;
    [first, second]
}

fn two_cards(app: &AppView, rect: Rect) -> [Rect; 2] {
    let [beside, stacked] = [0, 1].map(|axis| halves(rect, axis, GAP));
    let useful_cell = |card| cell_side(app, card, 0.0).min(2.0 * COMFORTABLE_CELL);
    let is_worth_stacking = useful_cell(stacked[0]) > useful_cell(beside[0]) * WORTH_STACKING;
    if is_worth_stacking && !app.settings.show_tree { stacked } else { beside }
}

pub(super) fn show(ui: &mut Ui, app: &AppView, rect: Rect) -> GridReport {
    let panes: Vec<PaneView> = app.playback.panes().collect();
    let mut cards = vec![(rect, &panes[..])];
    if panes.len() == 2 && app.playback.mode() == Mode::Compare {
        cards = two_cards(app, rect).into_iter().zip(panes.chunks(1)).collect();
    }
    let (first_card, _) = cards[0];
    let is_drawing = app.playback.is_for_drawing();
    let has_trees = app.settings.show_tree && app.playback.prediction().is_none() && !is_drawing;
    let tree_height = if has_trees { (first_card.height() * TREE_SHARE).round() } else { 0.0 };
    let wants_strips = app.settings.show_frontiers
        && !is_drawing
        && (!has_trees || first_card.height() > HEIGHT_FOR_TREE_AND_STRIP);
    let strip_height = if wants_strips {
        strip_height(app, first_card.with_max_y(first_card.bottom() - tree_height))
    } else {
        0.0
    };
    let footer = tree_height + strip_height;

    let mut columns: Vec<(PaneView, Rect)> = Vec::new();
    for &(card, panes) in &cards {
        paint_card(ui.painter(), card, app.palette);
        columns.extend(panes.iter().copied().zip(columns_of(app, card)));
    }
    // Pointing at a cell in any strip or tree highlights it in all the trees and mazes.
    let mut hovered = None;
    if strip_height > 0.0 {
        for &(pane, column) in &columns {
            let rect = column.with_min_y(column.bottom() - footer).with_max_y(column.bottom() - tree_height);
            hovered =
                hovered.or(frontier::show(&mut widgets::vertical(ui, ("strip", pane.id), rect), app, pane));
        }
    }
    if has_trees {
        let tree_rect = |column: Rect| column.with_min_y(column.bottom() - tree_height);
        for &(pane, column) in &columns {
            hovered = hovered.or(tree::hovered(ui, app, pane, tree_rect(column)));
        }
        columns.iter().for_each(|&(pane, column)| tree::show(ui, app, pane, tree_rect(column), hovered));
    }
    let mut drawn = GridReport::default();
    for (card, panes) in cards {
        grid::show(ui, app, maze_rect(app, card, footer), panes, hovered, &mut drawn);
    }
    for (pane, column) in columns {
        header::show(ui, app, pane, column.with_min_y(column.top() + ABOVE_HEADER));
    }
    drawn
}
