//! The search tree under a maze. Two trees use the same scale for depth, so that they can be compared.

use eframe::egui::{Rect, Role, Sense, Stroke, Ui, WidgetInfo};

use crate::app::editor::PixelArea;
use crate::app::playback::PaneView;
use crate::app::view::AppView;
use crate::app::{grid, widgets};
use crate::maze::Cell;
use crate::render::Plot;
use crate::words::message;

const CAPTION_HEIGHT: f32 = 40.0;

fn area_and_plot(ui: &Ui, app: &AppView, rect: Rect) -> (PixelArea, Plot) {
    let under_caption = rect.with_min_y(rect.top() + CAPTION_HEIGHT).with_max_y(rect.bottom() - 6.0);
    let area = PixelArea::new(under_caption, ui.pixels_per_point());
    let plot = Plot {
        origin: [0.0; 2],
        extent: (area.rect.size() * area.pixels_per_point).into(),
        unit: area.pixels_per_point,
        deepest: app.playback.panes().filter_map(|pane| Some(pane.tree?.deepest)).max().unwrap_or(0),
        first_depth: app.counting().depth(0),
    };
    (area, plot)
}

/// The cell whose node is under the pointer.
pub(super) fn hovered(ui: &Ui, app: &AppView, pane: PaneView, rect: Rect) -> Option<Cell> {
    let (area, plot) = area_and_plot(ui, app, rect);
    let response = ui.interact(area.rect, ui.scope_id().with(("tree", pane.id)), Sense::hover());
    response
        .widget_info(|| WidgetInfo::labeled(Role::Image, true, message!("pane-tree", search = pane.origin)));
    let pointer = area.pixel_from_screen(response.hover_pos()?);
    pane.solution.and(pane.tree)?.cell_at(plot, app.step(), pointer.into())
}

pub(super) fn show(ui: &mut Ui, app: &AppView, pane: PaneView, rect: Rect, hovered: Option<Cell>) {
    let palette = app.palette;
    ui.painter().hline(rect.x_range(), rect.top() + 10.0, Stroke::new(1.0, palette.line));
    let Some((solution, tree)) = pane.solution.zip(pane.tree) else { return };
    let (area, plot) = area_and_plot(ui, app, rect);
    let [title, depth] = tree.caption(solution, plot, app.step());
    let line = rect.with_min_y(rect.top() + 16.0).with_max_y(rect.top() + CAPTION_HEIGHT - 4.0);
    let depth = widgets::label_right(ui, line, widgets::remark(depth));
    widgets::label_left(ui, line.with_max_x(depth.rect.left() - 8.0), widgets::caption(title));
    let highlighted = hovered.or(app.editor.pointed());
    let marks = tree.marks(solution, plot, app.step(), highlighted, pane.colours(palette), palette);
    grid::paint_marks(ui.painter(), area, marks);
}
