//! The parts of the window, and where each goes.

mod chart;
mod check;
mod code;
mod frontier;
mod legend;
mod menus;
mod panes;
mod prediction;
mod presentation;
mod results;
mod rules;
mod side;
mod status;
mod timeline;
mod tools;
mod tree;

use eframe::egui::{Align, Label, Layout, Painter, Rect, Stroke, StrokeKind, Ui};

use super::editor::GridReport;
use super::theme::{BODY, HEADING};
use super::view::AppView;
use super::widgets;
use crate::render::Palette;

const MENU_HEIGHT: f32 = 34.0;
const STATUS_HEIGHT: f32 = 28.0;
const TOOLBAR_WIDTH: f32 = 54.0;
const TIMELINE_HEIGHT: f32 = 54.0;
const GAP: f32 = 12.0;
/// In a window that is not this tall, the gaps around the cards are smaller.
const TALL_WINDOW: f32 = 560.0;

/// Tab visits the parts in the order in which they are shown here, so the maze comes first.
pub(super) fn show(ui: &mut Ui, app: &AppView) -> GridReport {
    if app.playback.is_presenting() {
        return presentation::show(ui, app);
    }
    let window = ui.content_rect();
    let palette = app.palette;
    let (menu, rest) = window.split_top_bottom_at_y(window.top() + MENU_HEIGHT);
    let (rest, status) = rest.split_top_bottom_at_y(window.bottom() - STATUS_HEIGHT);
    let (toolbar, rest) = rest.split_left_right_at_x(window.left() + TOOLBAR_WIDTH);
    let side_width = (window.width() * 0.222).clamp(272.0, 344.0).round();
    let (stage, side) = rest.split_left_right_at_x(window.right() - side_width);

    let painter = ui.painter();
    let line = Stroke::new(1.0, palette.line);
    painter.rect_filled(window, 0, palette.card);
    painter.rect(stage, 0, palette.backdrop, line, StrokeKind::Outside);
    painter.hline(window.x_range(), stage.top() - 0.5, line);
    painter.hline(window.x_range(), stage.bottom() + 0.5, line);

    let gap = if window.height() < TALL_WINDOW { GAP / 2.0 } else { GAP };
    let stage = example_caption(ui, app, stage.shrink(gap));
    let (cards, timeline) = stage.split_top_bottom_at_y(stage.bottom() - TIMELINE_HEIGHT);
    let is_drawing = app.playback.is_for_drawing();
    let drawn = panes::show(ui, app, if is_drawing { stage } else { cards.with_max_y(cards.bottom() - gap) });
    if app.playback.prediction().is_some() {
        prediction::bar(ui, app, timeline);
    } else if !is_drawing {
        timeline::show(ui, app, timeline);
    }
    side::show(ui, app, side);
    tools::show(ui, app, toolbar);
    status::show(ui, app, status);
    menus::show(ui, app, menu);
    drawn
}

/// Shows an example's name and what it teaches. Returns the space that is left under them.
fn example_caption(ui: &mut Ui, app: &AppView, rect: Rect) -> Rect {
    let Some(example) = app.workspace.example().filter(|_| !app.playback.is_for_drawing()) else {
        return rect;
    };
    let layout = Layout::left_to_right(Align::Max).with_main_wrap(true);
    let line = rect.shrink2([4.0, 0.0].into()).with_max_y(rect.top() + 18.0);
    let ui = &mut widgets::region(ui, "caption", line, layout);
    ui.spacing_mut().item_spacing = [12.0, 0.0].into();
    ui.label(widgets::strong(app.workspace.document.title(), HEADING, app.palette.text));
    // What the example teaches would give away the answer to a prediction.
    if app.playback.prediction().is_none() {
        ui.add(Label::new(widgets::text(example.point, BODY, app.palette.muted)).wrap());
    }
    rect.with_min_y(ui.min_rect().bottom().round() + 10.0)
}

fn paint_card(painter: &Painter, rect: Rect, palette: &Palette) {
    painter.rect(rect, 10, palette.card, Stroke::new(1.0, palette.line), StrokeKind::Inside);
}
