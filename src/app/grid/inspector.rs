//! What each search made of the cell that is pointed at.

use eframe::egui::{Align2, Area, Id, Order, Rect, Ui, vec2};

use crate::app::theme::{self, BODY};
use crate::app::view::AppView;
use crate::app::widgets;
use crate::explain::inspect;
use crate::maze::Cell;

pub(super) fn show(ui: &Ui, app: &AppView, cell: Cell, cell_rect: Rect, pane: Rect) {
    let palette = app.palette;
    let tile = app.maze().grid()[cell];
    let (pivot, position) = if app.editor.is_cursor_leading() {
        // Out of the cursor's way.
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
        eframe::egui::Frame::popup(ui.style()).inner_margin(10).show(ui, |ui| {
            ui.style_mut().wrap_mode = Some(eframe::egui::TextWrapMode::Extend);
            ui.spacing_mut().item_spacing.y = 1.0;
            let cost = if tile.is_terrain() { format!(", cost {}", tile.cost()) } else { String::new() };
            ui.label(widgets::strong(format!("Cell {}{cost}", app.counted(cell)), BODY, palette.text));
            for pane in app.playback.panes() {
                let Some(solution) = pane.solution else { continue };
                ui.add_space(6.0);
                ui.label(widgets::strong(
                    solution.summary.algorithm.full_title(),
                    theme::SMALL,
                    pane.ink(palette).text,
                ));
                for line in inspect(&solution.timeline, cell, app.settings.counting) {
                    ui.label(widgets::text(line, theme::SMALL, palette.text));
                }
            }
        });
    });
}
