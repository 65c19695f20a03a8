//! The cards that hold the mazes. Two cards are side by side, unless one above the other shows them much larger.

use eframe::egui::{Rect, RichText, Ui, vec2};

use super::{GAP, frontier, paint_card, tree};
use crate::app::command::menus;
use crate::app::editor::GridReport;
use crate::app::playback::{Layout, PaneId, PaneView};
use crate::app::theme::{self, HEADING, SMALL};
use crate::app::view::AppView;
use crate::app::{grid, icons, widgets};
use crate::explain::{depth_word, status};
use crate::render::{Numbers, Viewport};
use crate::search::{Outcome, Summary};
use crate::words::{label, message};

const PADDING: f32 = 16.0;
const HEADER_HEIGHT: f32 = 54.0;
/// Cards are stacked only if that makes the maze this many times larger.
const WORTH_STACKING: f32 = 1.2;
/// A cell of this many points is large enough to read with ease.
const COMFORTABLE_CELL: f32 = 16.0;
/// A strip may shrink a maze with smaller cells than that to this fraction of its size, but no further.
const MOST_SHRINKING: f32 = 0.72;
/// The fraction of a card's height that its search tree takes.
const TREE_SHARE: f32 = 0.44;
const HEIGHT_FOR_TREE_AND_STRIP: f32 = 860.0;

/// Where the maze goes in a card that has a footer of this height.
fn maze_rect(app: &AppView, card: Rect, footer: f32) -> Rect {
    let top_left = card.min + vec2(PADDING.max(grid::ruler_margin(app) + 6.0), HEADER_HEIGHT);
    Rect::from_min_max(top_left, card.max - vec2(PADDING, footer.max(PADDING)))
}

/// The side of a cell in points, when the whole maze is fitted into [`maze_rect`].
fn cell_side(app: &AppView, card: Rect, footer: f32) -> f32 {
    Viewport::fitting_scale(app.maze().size(), maze_rect(app, card, footer).size().into())
}

fn has_room_for_strip(app: &AppView, card: Rect) -> bool {
    let smallest_cell = (cell_side(app, card, 0.0) * MOST_SHRINKING).min(COMFORTABLE_CELL);
    cell_side(app, card, frontier::HEIGHT) >= smallest_cell
        && maze_rect(app, card, frontier::HEIGHT).height() > frontier::HEIGHT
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
    if panes.len() == 2 && app.playback.layout() == Layout::Apart {
        cards = two_cards(app, rect).into_iter().zip(panes.chunks(1)).collect();
    }
    let (first_card, _) = cards[0];
    let is_drawing = app.playback.is_for_drawing();
    let has_trees = app.settings.show_tree && app.playback.prediction().is_none() && !is_drawing;
    let tree_height = if has_trees { (first_card.height() * TREE_SHARE).round() } else { 0.0 };
    let has_strips = app.settings.show_frontiers
        && !is_drawing
        && (!has_trees || first_card.height() > HEIGHT_FOR_TREE_AND_STRIP)
        && has_room_for_strip(app, first_card.with_max_y(first_card.bottom() - tree_height));
    let footer = tree_height + if has_strips { frontier::HEIGHT } else { 0.0 };

    // Each search has a column for its header, strip and tree. Two searches on one card get half of it each.
    let mut columns: Vec<(PaneView, Rect)> = Vec::new();
    for &(card, panes) in &cards {
        paint_card(ui.painter(), card, app.palette);
        let inner = card.shrink2(vec2(PADDING, 0.0));
        let rects = if panes.len() == 2 { halves(inner, 0, 2.0 * PADDING) } else { [inner; 2] };
        columns.extend(panes.iter().copied().zip(rects));
    }
    // Pointing at a cell in any strip or tree highlights it in all the trees and mazes.
    let mut hovered = None;
    if has_strips {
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
        show_header(ui, app, pane, column.with_min_y(column.top() + 9.0).with_max_y(column.top() + 36.0));
    }
    drawn
}

/// The name of the search, which opens the list of searches, and how far the search has come.
pub(super) fn show_header(ui: &mut Ui, app: &AppView, pane: PaneView, rect: Rect) {
    let ui = &mut widgets::vertical(ui, ("header", pane.id), rect);
    let palette = app.palette;
    let full_title = pane.title();
    let fits = widgets::text_width(ui, &full_title, theme::bold(HEADING)) + 130.0 <= rect.width();
    let title = if fits { full_title.clone() } else { pane.short_name() };
    let title = ui.painter().layout_no_wrap(title.to_string(), theme::bold(HEADING), palette.text.into());
    let button = Rect::from_min_size(rect.min - vec2(6.0, 0.0), vec2(title.size().x + 52.0, rect.height()));
    let name =
        if pane.id == PaneId::FIRST { label!("menu-first-search") } else { label!("menu-second-search") };
    let response = widgets::dropdown_area(ui, button, name, full_title);
    let painter = ui.painter();
    if response.hovered() {
        painter.rect_filled(button, theme::RADIUS, palette.control);
    }
    painter.circle_filled(rect.left_center() + vec2(6.0, 0.0), 6.0, pane.colours(palette).accent);
    icons::paint(painter, icons::DOWN, button.right_center() - vec2(13.0, 0.0), 14.0, palette.muted);
    painter.galley(rect.left_center() + vec2(21.0, -title.size().y / 2.0), title, palette.text.into());
    widgets::popup(&response, app, &menus::searches(pane.id));

    let mut rest = rect.with_min_x(button.right() + 4.0);
    let is_apart = app.playback.layout() == Layout::Apart;
    if app.settings.numbers == Numbers::Distance && is_apart && rest.width() > 210.0 {
        let meaning_of_numbers = widgets::label_left(ui, rest, widgets::remark(depth_word(pane.algorithm)));
        rest.min.x = meaning_of_numbers.rect.right() + 8.0;
    }
    let text = progress_text(ui, app, pane, rest.width());
    let show_label = if is_apart { widgets::label_right } else { widgets::label_left };
    show_label(ui, rest, text);
}

fn progress_text(ui: &Ui, app: &AppView, pane: PaneView, width: f32) -> RichText {
    let solution = match pane.solution {
        Some(solution) => solution,
        None if pane.failure.is_some() => {
            return widgets::strong(label!("pane-failed"), SMALL, app.palette.error);
        }
        None if app.playback.is_hidden() => return widgets::remark(label!("pane-hidden")),
        None => return widgets::remark(label!("busy-solving")),
    };
    let in_full = status(&solution.summary, app.step());
    if !solution.is_over(app.step()) {
        return widgets::remark(in_full);
    }
    let shows_in_full = widgets::text_width(ui, &in_full, theme::bold(SMALL)) <= width
        && !app.playback.is_for_drawing()
        && pane.stand_in.is_none();
    let text = match solution.summary {
        _ if shows_in_full => in_full,
        Summary { path: Some(path), .. } => message!("pane-moves", moves = path.moves),
        Summary { outcome: Outcome::StepLimit, .. } => message!("pane-stopped"),
        Summary { reach: Some(_), .. } => message!("pane-done"),
        Summary { .. } => message!("pane-no-path"),
    };
    let ending = pane.stand_in.and_then(|stand_in| stand_in.ending.clone());
    widgets::strong(ending.unwrap_or(text), SMALL, pane.colours(app.palette).text)
}
