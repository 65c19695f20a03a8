//! A popup that says when and how each search reached the cell that is pointed at.

use eframe::egui::{Align2, Area, Frame, Id, Order, Rect, TextWrapMode, Ui, vec2};

use crate::app::theme::{BODY, SMALL};
use crate::app::view::AppView;
use crate::app::widgets;
use crate::explain::cell_history;
use crate::maze::Cell;
use crate::words::message;

pub(super) fn show(ui: &Ui, app: &AppView, cell: Cell, cell_rect: Rect, pane: Rect) {
    let palette = app.palette;
    let tile = app.maze().grid()[cell];
    let (pivot, position) = if app.editor.is_using_keyboard {
        // The popup goes in the corner of the pane that is away from the keyboard's cursor.
        let corner =
            if cell_rect.center().y < pane.center().y { Align2::RIGHT_BOTTOM } else { Align2::RIGHT_TOP };
        (corner, corner.pos_in_rect(&pane))
    } else if cell_rect.bottom() + 190.0 < ui.content_rect().bottom() {
        (Align2::LEFT_TOP, cell_rect.right_bottom() + vec2(14.0, 14.0))
    } else {
        (Align2::LEFT_BOTTOM, cell_rect.right_top() + vec2(14.0, -14.0))
    };
    let area = Area::new(Id::unique("inspector"))
        .order(Order::Tooltip)
        .interactable(false)
        .pivot(pivot)
        .fixed_pos(position);
    area.show(ui, |ui| {
        Frame::popup(ui.style()).inner_margin(10).show(ui, |ui| {
            ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
            ui.spacing_mut().item_spacing.y = 1.0;
            let title = if tile.is_terrain() {
                message!("grid-inspected-terrain", cell = app.cell_as_shown(cell), cost = tile.cost())
            } else {
                message!("grid-inspected-cell", cell = app.cell_as_shown(cell))
            };
            ui.label(widgets::strong(title.to_string(), BODY, palette.text));
            for pane in app.playback.panes() {
                let Some(solution) = pane.solution else { continue };
                ui.add_space(6.0);
                ui.label(widgets::strong(pane.title(), SMALL, pane.colours(palette).text));
                for line in cell_history(&solution.timeline, cell, app.counting()) {
                    ui.label(widgets::text(line, SMALL, palette.text));
                }
            }
        });
    });
}
