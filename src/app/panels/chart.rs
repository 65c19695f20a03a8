//! A chart of how many entries were waiting at each step so far.

use eframe::egui::{Align2, FontId, Rect, Role, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};

use super::timeline::seek_by_pointer;
use crate::app::theme;
use crate::app::view::AppView;
use crate::app::widgets;
use crate::words::{ToMessage, grouped, label};

const NAME_SIZE: f32 = 11.0;
const CAPTION_HEIGHT: f32 = 26.0;
/// The height of the numbers under the chart.
const AXIS_HEIGHT: f32 = 18.0;
pub(super) const LEAST_HEIGHT: f32 = CAPTION_HEIGHT + AXIS_HEIGHT + 50.0;
const MOST_HEIGHT: f32 = CAPTION_HEIGHT + AXIS_HEIGHT + 110.0;

pub(super) fn show(ui: &mut Ui, app: &AppView, spare_height: f32) {
    let palette = app.palette;
    let whole = widgets::row(ui, spare_height.clamp(LEAST_HEIGHT, MOST_HEIGHT));
    let (caption, rect) = whole.split_top_bottom_at_y(whole.top() + CAPTION_HEIGHT);
    widgets::label_left(ui, caption, widgets::caption(label!("chart-title")));
    let rect = rect.with_min_y(rect.top() + 6.0).with_max_y(rect.bottom() - AXIS_HEIGHT);
    let Some(last_step) = app.playback.last_step() else { return };

    let solutions = || app.playback.panes().filter_map(|pane| Some((pane.solution?, pane.colours(palette))));
    let font = theme::bold(NAME_SIZE);
    let names = solutions().map(|(solution, _)| solution.summary.origin.to_message());
    let name_width = names.map(|name| widgets::text_width(ui, name, font.clone())).fold(0.0, f32::max);
    let peak = solutions().map(|(solution, _)| solution.summary.peak_frontier).max().unwrap_or(1);
    let peak_width = widgets::text_width(ui, grouped(peak), FontId::proportional(NAME_SIZE));
    // Leave space on the left for the numbers, and on the right for the name at the end of each line.
    let rect = rect.with_min_x(rect.left() + peak_width + 6.0).with_max_x(rect.right() - name_width - 7.0);
    show_axes(ui, app, rect, last_step, peak);
    let response = ui.interact(rect, ui.scope_id().with("chart"), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, label!("view-chart")));
    seek_by_pointer(app, &response, rect, last_step);

    let at = |step: usize, waiting: usize| {
        rect.lerp_inside([step as f32 / last_step.max(1) as f32, 1.0 - waiting as f32 / peak as f32])
    };
    let mut names: Vec<Rect> = Vec::new();
    for (solution, colours) in solutions() {
        let now = app.step().min(solution.summary.steps);
        let end = at(now, solution.timeline.counts(now).waiting);
        let so_far = solution.chart.iter().take_while(|&&(step, _)| step < now);
        let points = so_far.map(|&(step, waiting)| at(step, waiting)).chain([end]);
        ui.painter().line(points.collect(), Stroke::new(1.4, colours.accent));
        ui.painter().circle_filled(end, 3.0, colours.accent);
        let mut name =
            Align2::LEFT_CENTER.anchor_size(end + vec2(7.0, 0.0), vec2(name_width, NAME_SIZE + 2.0));
        // A name that would cover another moves above or below it, towards the middle of the chart.
        if let Some(other) = names.iter().find(|other| other.intersects(name)) {
            let direction = if other.center().y > rect.center().y { -1.0 } else { 1.0 };
            name.set_center(pos2(name.center().x, other.center().y + direction * name.height()));
        }
        names.push(name);
    }
    for ((solution, colours), rect) in solutions().zip(names) {
        let name = solution.summary.origin.to_message();
        ui.painter().text(rect.left_center(), Align2::LEFT_CENTER, name, font.clone(), colours.text.into());
    }
}

/// The steps run along the bottom of `rect`, and the number of waiting cells runs up its left side.
fn show_axes(ui: &Ui, app: &AppView, rect: Rect, last_step: usize, peak: usize) {
    let painter = ui.painter();
    painter.line(
        vec![rect.left_top(), rect.left_bottom(), rect.right_bottom()],
        Stroke::new(1.0, app.palette.muted),
    );
    painter.hline(rect.x_range(), rect.top(), Stroke::new(1.0, app.palette.line));
    let (beside, under) = (vec2(-5.0, 0.0), vec2(0.0, 4.0));
    for (place, anchor, text) in [
        (rect.left_top() + beside, Align2::RIGHT_CENTER, grouped(peak)),
        (rect.left_bottom() + beside, Align2::RIGHT_CENTER, grouped(0)),
        (rect.left_bottom() + under, Align2::LEFT_TOP, grouped(0)),
        (rect.center_bottom() + under, Align2::CENTER_TOP, label!("chart-steps").to_owned()),
        (rect.right_bottom() + under, Align2::CENTER_TOP, grouped(last_step)),
    ] {
        painter.text(place, anchor, text, FontId::proportional(NAME_SIZE), app.palette.muted.into());
    }
}
