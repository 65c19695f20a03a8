//! The parts of the window, and where each goes.

mod chart;
mod check;
mod code;
mod frontier;
mod header;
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

use eframe::egui::{FontId, Painter, Rect, Stroke, StrokeKind, TextFormat, Ui, text::LayoutJob, vec2};

use super::editor::GridReport;
use super::theme::{self, BODY, HEADING};
use super::view::AppView;
use super::widgets;
use crate::render::Palette;

const MENU_HEIGHT: f32 = 34.0;
const STATUS_HEIGHT: f32 = 28.0;
const TOOLBAR_WIDTH: f32 = 54.0;
/// The timeline is this high and a gap more.
const LEAST_TIMELINE_HEIGHT: f32 = 42.0;
const SHORT_CONTROLS_HEIGHT: f32 = 34.0;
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
    let usual_width = if app.has_side_panel() { (window.width() * 0.222).clamp(272.0, 344.0) } else { 0.0 };
    let side_width = check::width(app, window.width()).unwrap_or(usual_width).round();
    let (stage, side) = rest.split_left_right_at_x(window.right() - side_width);

    let painter = ui.painter();
    let line = Stroke::new(1.0, palette.line);
    painter.rect_filled(window, 0, palette.card);
    painter.rect(stage, 0, palette.backdrop, line, StrokeKind::Outside);
    painter.hline(window.x_range(), stage.top() - 0.5, line);
    painter.hline(window.x_range(), stage.bottom() + 0.5, line);

    let gap = if window.height() < TALL_WINDOW { GAP / 2.0 } else { GAP };
    let mut stage = stage.shrink(gap);
    let short_controls = stage.with_max_y(stage.top() + SHORT_CONTROLS_HEIGHT);
    if app.is_narrow {
        stage.min.y = short_controls.bottom() + gap;
    }
    let stage = show_caption(ui, app, stage);
    let (cards, timeline) = stage.split_top_bottom_at_y(stage.bottom() - LEAST_TIMELINE_HEIGHT - gap);
    let is_drawing = app.playback.is_for_drawing();
    let drawn = panes::show(ui, app, if is_drawing { stage } else { cards.with_max_y(cards.bottom() - gap) });
    if app.playback.prediction().is_some() {
        prediction::bar(ui, app, timeline);
    } else if !is_drawing {
        timeline::show(ui, app, timeline);
    }
    if app.is_narrow {
        side::show_short_controls(ui, app, short_controls);
    }
    if app.has_side_panel() {
        side::show(ui, app, side);
    }
    tools::show(ui, app, toolbar);
    status::show(ui, app, status);
    menus::show(ui, app, menu);
    drawn
}

fn has_caption_line(app: &AppView) -> bool {
    app.caption().is_some() && (!app.playback.is_for_drawing() || app.maze().caption().is_some())
}

/// Shows the maze's name and its caption. Returns the space that is left under them.
fn show_caption(ui: &mut Ui, app: &AppView, rect: Rect) -> Rect {
    let Some(caption) = app.caption().filter(|_| has_caption_line(app)) else { return rect };
    let mut words = LayoutJob::default();
    words.wrap.max_width = rect.width() - 8.0;
    let name = app.workspace.document.name();
    if let Some(name) = &name {
        words.append(name, 0.0, TextFormat::simple(theme::bold(HEADING), app.palette.text.into()));
    }
    let format = TextFormat::simple(FontId::proportional(BODY), app.palette.text.into());
    words.append(&caption, if name.is_some() { 12.0 } else { 0.0 }, format);
    let words = ui.painter().layout_job(words);
    let bottom = (rect.top() + words.size().y).round();
    // The words may tell the answer. Their room stays, so that the mazes do not move when they come.
    if !app.playback.keeps_end_secret() {
        widgets::vertical(ui, "caption", rect.shrink2(vec2(4.0, 0.0))).label(words);
    }
    rect.with_min_y(bottom + 8.0)
}

fn paint_card(painter: &Painter, rect: Rect, palette: &Palette) {
    painter.rect(rect, 10, palette.card, Stroke::new(1.0, palette.line), StrokeKind::Inside);
}
