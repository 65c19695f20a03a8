//! How many cells wait at each step.

use eframe::egui::{Align, Role, Sense, Stroke, Ui, WidgetInfo, pos2};

use super::timeline::seek_by_pointer;
use crate::app::theme::SMALL;
use crate::app::view::AppView;
use crate::app::widgets;

const CAPTION_HEIGHT: f32 = 26.0;
const LEAST_HEIGHT: f32 = CAPTION_HEIGHT + 28.0;
const MOST_HEIGHT: f32 = CAPTION_HEIGHT + 120.0;

pub(super) fn show(ui: &mut Ui, app: &AppView, room: f32) {
    const TITLE: &str = "Cells waiting at each step";
    let palette = app.palette;
    let whole = widgets::row(ui, room.clamp(LEAST_HEIGHT, MOST_HEIGHT));
    let (caption, rect) = whole.split_top_bottom_at_y(whole.top() + CAPTION_HEIGHT);
    widgets::label_in(ui, caption, Align::Min, widgets::strong(TITLE, SMALL, palette.muted));
    let rect = rect.with_min_y(rect.top() + 3.0);
    ui.painter().hline(rect.x_range(), rect.bottom(), Stroke::new(1.0, palette.line));
    let Some(last_step) = app.playback.last_step() else { return };

    let response = ui.interact(rect, ui.scope_id().with("chart"), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Chart"));
    seek_by_pointer(app, &response, rect, last_step);
    let solutions = || app.playback.panes().filter_map(|pane| Some((pane.solution?, pane.ink(palette))));
    let peak = solutions().map(|(solution, _)| solution.summary.peak_frontier).max().unwrap_or(1);
    widgets::label_in(
        ui,
        caption,
        Align::Max,
        widgets::text(format!("0 to {}", crate::words::grouped(peak)), SMALL, palette.muted),
    );
    let at = |step: usize, waiting: usize| {
        rect.lerp_inside([step as f32 / last_step as f32, 1.0 - waiting as f32 / peak as f32])
    };
    let step = app.step();
    ui.painter()
        .line_segment([pos2(at(step, 0).x, rect.top()), at(step, 0)], Stroke::new(1.0, palette.muted));
    for (solution, ink) in solutions() {
        let points = solution.chart.iter().map(|&(step, waiting)| at(step, waiting));
        ui.painter().line(points.collect(), Stroke::new(1.4, ink.accent));
        if step <= solution.summary.visited {
            ui.painter().circle_filled(at(step, solution.timeline.frontier_len(step)), 3.0, ink.accent);
        }
    }
}
