//! The cards that hold the maze: side by side, or stacked where that shows it clearly larger.

use eframe::egui::{Align, Layout, Rect, Ui, pos2, vec2};

use super::{GAP, card, frontier, tree};
use crate::app::command::menus;
use crate::app::editor::Drawn;
use crate::app::playback::{self, PaneId, PaneView};
use crate::app::theme::{self, HEADING, SMALL};
use crate::app::view::AppView;
use crate::app::{grid, icons, widgets};
use crate::explain::{depth_word, status};
use crate::maze::Size;
use crate::render::{Numbers, Viewport};
use crate::search::{Outcome, Summary};
use crate::words::counted;

const PADDING: f32 = 16.0;
const HEADER_HEIGHT: f32 = 54.0;
/// How much larger stacking must show the maze.
const WORTH_STACKING: f32 = 1.2;
/// The strips give way if they would leave the maze less than this share of its size, with cells of
/// fewer than [`ROOMY_POINTS`].
const LEAST_SHARE: f32 = 0.72;
const ROOMY_POINTS: f32 = 16.0;

/// Of a card's height. Only a card this high has room for both a tree and a strip.
const TREE_SHARE: f32 = 0.44;
const HEIGHT_FOR_BOTH: f32 = 860.0;

/// Where a card's maze goes. `ruler` is the room for the numbers of the rows.
fn maze_room(card: Rect, ruler: f32, footer: f32) -> Rect {
    Rect::from_min_max(
        card.min + vec2(PADDING.max(ruler + 6.0), HEADER_HEIGHT),
        card.max - vec2(PADDING, footer.max(PADDING)),
    )
}

/// The footer that a card can afford, and the points a cell that are then left.
fn fit(card: Rect, ruler: f32, size: Size, wants_footer: bool) -> (f32, f32) {
    let scale = |footer| Viewport::fitting_scale(size, maze_room(card, ruler, footer).size().into());
    let with = scale(frontier::HEIGHT);
    let without = scale(0.0);
    let is_affordable = with >= (without * LEAST_SHARE).min(ROOMY_POINTS)
        && maze_room(card, ruler, frontier::HEIGHT).height() > frontier::HEIGHT;
    if wants_footer && is_affordable { (frontier::HEIGHT, with) } else { (0.0, without) }
}

pub(super) fn halves(rect: Rect, axis: usize, gap: f32) -> [Rect; 2] {
    let mut first = rect;
    let mut second = rect;
    let length = ((rect.size()[axis] - gap) / 2.0).floor();
    first.max[axis] = rect.min[axis] + length;
    second.min[axis] = rect.max[axis] - length;
    [first, second]
}

pub(super) fn show(ui: &mut Ui, app: &AppView, rect: Rect) -> Drawn {
    let size = app.maze().size();
    let wants_footer = app.settings.show_frontiers && !app.playback.is_for_drawing();
    let ruler = grid::ruler_margin(app);
    let panes: Vec<PaneView> = app.playback.panes().collect();
    let cards: Vec<(Rect, &[PaneView])> =
        if panes.len() == 2 && app.playback.layout() == playback::Layout::Apart {
            let [beside, stacked] = [0, 1].map(|axis| halves(rect, axis, GAP));
            let scale = |[card, _]: [Rect; 2]| fit(card, ruler, size, false).1.min(2.0 * ROOMY_POINTS);
            let cards = if scale(stacked) > scale(beside) * WORTH_STACKING && !app.settings.show_tree {
                stacked
            } else {
                beside
            };
            cards.into_iter().zip(panes.chunks(1)).collect()
        } else {
            vec![(rect, &panes)]
        };
    let card_height = cards[0].0.height();
    let has_trees =
        app.settings.show_tree && app.playback.prediction().is_none() && !app.playback.is_for_drawing();
    let tree_height = if has_trees { (card_height * TREE_SHARE).round() } else { 0.0 };
    let above_tree = cards[0].0.with_max_y(cards[0].0.bottom() - tree_height);
    let (footer, _) =
        fit(above_tree, ruler, size, wants_footer && (!has_trees || card_height > HEIGHT_FOR_BOTH));

    // Each search has a column of its card for its header and its strip.
    let columns: Vec<(PaneView, Rect)> = (cards.iter())
        .flat_map(|(card, panes)| {
            let inner = card.shrink2(vec2(PADDING, 0.0));
            panes.iter().copied().zip(if panes.len() == 2 {
                halves(inner, 0, 2.0 * PADDING)
            } else {
                [inner; 2]
            })
        })
        .collect();
    cards.iter().for_each(|(rect, _)| card(ui.painter(), *rect, app.palette));
    let mut lit = None;
    for &(pane, column) in columns.iter().filter(|_| footer > 0.0) {
        let rect = column
            .with_min_y(column.bottom() - tree_height - footer)
            .with_max_y(column.bottom() - tree_height);
        lit = lit.or(frontier::show(
            &mut widgets::region(ui, ("strip", pane.id), rect, Layout::default()),
            app,
            pane,
        ));
    }
    let trees = || {
        columns
            .iter()
            .filter(|_| has_trees)
            .map(|&(pane, column)| (pane, column.with_min_y(column.bottom() - tree_height)))
    };
    trees().for_each(|(pane, rect)| lit = lit.or(tree::hovered(ui, app, pane, rect)));
    trees().for_each(|(pane, rect)| tree::show(ui, app, pane, rect, lit));
    let mut drawn = Drawn::default();
    for (card, panes) in cards {
        let rect = maze_room(card, ruler, footer + tree_height);
        grid::show(ui, app, rect, panes, lit, &mut drawn);
    }
    for (pane, column) in columns {
        let rect = Rect::from_min_size(column.min + vec2(0.0, 9.0), vec2(column.width(), 27.0));
        header(&mut widgets::region(ui, ("header", pane.id), rect, Layout::default()), app, pane);
    }
    drawn
}

pub(super) fn header(ui: &mut Ui, app: &AppView, pane: PaneView) {
    let rect = ui.max_rect();
    let palette = app.palette;
    let step = app.step();
    let full_title =
        pane.guest.and_then(|guest| guest.title).map_or_else(|| pane.algorithm.full_title(), String::from);
    let ink = pane.ink(palette);
    let name = if widgets::text_width(ui, &full_title, theme::bold(HEADING)) + 130.0 <= rect.width() {
        full_title.clone()
    } else {
        pane.short()
    };
    let title = ui.painter().layout_no_wrap(name, theme::bold(HEADING), palette.text.into());
    let button = Rect::from_min_size(rect.min - vec2(6.0, 0.0), vec2(title.size().x + 52.0, rect.height()));
    let response = widgets::dropdown_area(
        ui,
        button,
        if pane.id == PaneId::FIRST { "First search" } else { "Second search" },
        &full_title,
    );
    let painter = ui.painter();
    if response.hovered() {
        painter.rect_filled(button, theme::RADIUS, palette.control);
    }
    painter.circle_filled(rect.left_center() + vec2(6.0, 0.0), 6.0, ink.accent);
    icons::paint(painter, icons::DOWN, pos2(button.right() - 13.0, rect.center().y), 14.0, palette.muted);
    painter.galley(rect.left_center() + vec2(21.0, -title.size().y / 2.0), title, palette.text.into());
    widgets::popup(&response, app, &menus::searches(pane.id));

    let mut room = rect.with_min_x(button.right() + 4.0);
    if app.settings.numbers == Numbers::Distance
        && app.playback.layout() == playback::Layout::Apart
        && room.width() > 210.0
    {
        room.min.x = widgets::label_in(
            ui,
            room,
            Align::Min,
            widgets::text(depth_word(pane.algorithm), SMALL, palette.muted),
        )
        .rect
        .right()
            + 8.0;
    }
    let text = match pane.solution {
        Some(solution) if solution.is_over(step) => {
            let long = status(&solution.summary, step);
            let fits = widgets::text_width(ui, &long, theme::bold(SMALL)) <= room.width()
                && !app.playback.is_for_drawing()
                && pane.guest.is_none();
            let short = match solution.summary {
                Summary { path: Some(path), .. } => counted(path.moves, "move"),
                Summary { outcome: Outcome::StepLimit, .. } => "Stopped".to_owned(),
                Summary { reach, .. } => if reach.is_some() { "Done" } else { "No path" }.to_owned(),
            };
            let ending = pane.guest.and_then(|guest| guest.ending).map(String::from);
            widgets::strong(ending.unwrap_or(if fits { long } else { short }), SMALL, ink.text)
        }
        Some(solution) => widgets::text(status(&solution.summary, step), SMALL, palette.muted),
        None if pane.failure.is_some() => widgets::strong("Cannot run", SMALL, palette.error),
        None => {
            widgets::text(if app.playback.is_hidden() { "Hidden" } else { "Solving…" }, SMALL, palette.muted)
        }
    };
    widgets::label_in(
        ui,
        room,
        if app.playback.layout() == playback::Layout::Apart { Align::Max } else { Align::Min },
        text,
    );
}
