//! What dialogs are made of.

use std::ops::RangeInclusive;

use eframe::egui::{
    Align, Button, DragValue, Key, Layout, Rect, Role, Sense, Stroke, StrokeKind, TextureHandle, Ui, Vec2,
    WidgetInfo, vec2,
};

use crate::app::grid::{Frame, paint_scene};
use crate::app::theme::{self, BODY, SMALL, palette};
use crate::app::widgets;
use crate::maze::{Cell, MAX_SIDE, Size};
use crate::render::View;

pub(super) const CONTROLS_WIDTH: f32 = 270.0;
pub(super) const PREVIEW: Vec2 = Vec2::new(420.0, 372.0);
/// Of a dialog with controls beside a preview.
pub(super) const WIDE: f32 = CONTROLS_WIDTH + PREVIEW.x + 20.0;

/// The first is what Enter does. Returns the one that was chosen.
pub(super) fn buttons(ui: &mut Ui, labels: &[&str], is_first_enabled: bool) -> Option<usize> {
    ui.add_space(8.0);
    let (palette, row) = (palette(ui), widgets::row(ui, 32.0));
    let width = |label: &str| {
        let text = ui.painter().layout_no_wrap(label.to_owned(), theme::bold(BODY), palette.text.into());
        (text.size().x + 28.0).max(84.0).round()
    };
    let widths: Vec<f32> = labels.iter().map(|label| width(label)).collect();
    let row = row.with_min_x(row.right() + 8.0 - widths.iter().map(|width| width + 8.0).sum::<f32>());
    let ui = &mut widgets::region(ui, "buttons", row, Layout::left_to_right(Align::Center));
    let mut chosen = None;
    for (index, (&label, width)) in labels.iter().zip(widths).enumerate() {
        let button = match index {
            0 => Button::new(widgets::strong(label, BODY, palette.card)).fill(palette.text),
            _ => Button::new(label),
        };
        let response =
            ui.add_enabled(index > 0 || is_first_enabled, button.min_size(vec2(width, row.height())));
        widgets::show_focus(ui, &response, theme::RADIUS);
        chosen = chosen.or(response.clicked().then_some(index));
    }
    // A text field gives up the focus on Enter, so this also submits what was typed.
    let is_entered =
        ui.input(|input| input.key_pressed(Key::Enter)) && ui.memory(|memory| memory.focused().is_none());
    chosen.or((is_entered && is_first_enabled).then_some(0))
}

pub(super) fn caption(ui: &mut Ui, text: &str) {
    ui.label(widgets::strong(text, SMALL, palette(ui).muted));
}

pub(super) fn remark(ui: &mut Ui, text: &str) {
    ui.label(widgets::text(text, SMALL, palette(ui).muted));
}

/// A name, with its controls on the right.
pub(super) fn field<T>(ui: &mut Ui, name: &str, controls: impl FnOnce(&mut Ui) -> T) -> T {
    let row = widgets::row(ui, theme::CONTROL_HEIGHT);
    let (label, rest) = row.split_left_right_at_x(row.left() + 70.0);
    ui.painter().text(
        label.left_center(),
        eframe::egui::Align2::LEFT_CENTER,
        name,
        eframe::egui::FontId::proportional(BODY),
        palette(ui).muted.into(),
    );
    controls(&mut widgets::region(ui, name, rest, Layout::left_to_right(Align::Center)))
}

pub(super) fn number(value: &mut usize, range: RangeInclusive<usize>) -> DragValue<'_> {
    DragValue::new(value).range(range).clamp_existing_to_range(false).speed(0.2)
}

/// With `takes_focus` the rows are selected, ready to be typed over.
pub(super) fn size_fields(ui: &mut Ui, size: &mut Size, least: usize, takes_focus: bool) {
    let (mut rows, mut cols) = (size.rows(), size.cols());
    for (name, value, takes_focus) in [("Rows", &mut rows, takes_focus), ("Columns", &mut cols, false)] {
        field(ui, name, |ui| {
            if takes_focus {
                let next = ui.next_auto_id();
                ui.memory_mut(|memory| memory.request_focus(next));
            }
            ui.add(number(value, least..=MAX_SIDE)).accessible_name(name);
            remark(ui, &format!("{least} to {MAX_SIDE}"));
        });
    }
    *size = Size::clamped(rows, cols);
}

/// True once, in the first frame that a dialog is really shown.
pub(super) fn is_first_showing(ui: &Ui, has_shown: &mut bool) -> bool {
    !ui.is_sizing_pass() && !std::mem::replace(has_shown, true)
}

/// Lays out `controls` on the left, and returns the room for a preview on the right.
pub(super) fn beside_preview(ui: &mut Ui, controls: impl FnOnce(&mut Ui)) -> Rect {
    let row = widgets::row(ui, PREVIEW.y);
    controls(&mut widgets::region(
        ui,
        "controls",
        row.with_max_x(row.left() + CONTROLS_WIDTH),
        Layout::top_down(Align::Min),
    ));
    let preview = row.with_min_x(row.right() - PREVIEW.x);
    ui.painter().rect_filled(preview, 8, palette(ui).backdrop);
    preview.shrink(12.0)
}

/// Returns the cell that was clicked.
pub(super) fn maze_preview(
    ui: &mut Ui,
    rect: Rect,
    view: &View<'_>,
    texture: &mut Option<TextureHandle>,
) -> Option<Cell> {
    let (frame, size) = (Frame::new(rect, ui.pixels_per_point()), view.overview.grid().size());
    let viewport = frame.fitted(size);
    let whole = frame.cell_rect(viewport, Cell::new(0, 0)).union(frame.cell_rect(viewport, size.last()));
    ui.painter().rect_stroke(whole, 0, Stroke::new(1.0, view.palette.wall), StrokeKind::Outside);
    paint_scene(ui.painter(), frame, view.scene(viewport), texture);
    let response = ui.interact(whole, ui.scope_id().with("preview"), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Preview"));
    let spot = frame.spot_at(viewport, response.interact_pointer_pos().filter(|_| response.clicked())?);
    Some(size.nearest(spot.row, spot.col))
}

/// Over a preview that is being worked out.
pub(super) fn progress_over(ui: &mut Ui, preview: Rect, fraction: Option<f32>) {
    let Some(fraction) = fraction else { return };
    ui.painter().rect_filled(preview.expand(12.0), 8, palette(ui).backdrop.with_opacity(215));
    let rect = Rect::from_center_size(preview.center(), vec2(90.0, 5.0));
    widgets::progress_bar(&mut widgets::region(ui, "progress", rect, Layout::default()), fraction);
}

pub(super) fn problem(ui: &mut Ui, text: &str) {
    ui.label(widgets::text(text, SMALL, palette(ui).error));
}
