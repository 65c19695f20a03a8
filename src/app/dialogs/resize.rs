//! Asks for a size to resize the maze to.

use eframe::egui::{Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::{Dialog, Outcome, parts};
use crate::app::view::AppView;
use crate::app::{theme, widgets};
use crate::maze::{Anchor, Side, Size};

pub(in crate::app) struct ResizeDialog {
    fields: parts::SizeFields,
    anchor: Anchor,
    has_focused: bool,
}

impl ResizeDialog {
    pub(in crate::app) fn new(size: Size) -> Self {
        Self { fields: parts::SizeFields::new(size), anchor: Anchor::default(), has_focused: false }
    }
}

impl Dialog for ResizeDialog {
    fn title(&self) -> String {
        "Resize the maze".to_owned()
    }

    fn width(&self) -> f32 {
        300.0
    }

    fn show(&mut self, ui: &mut Ui, _: &AppView) -> Option<Outcome> {
        let size = self.fields.show(ui, 1, parts::is_first_showing(ui, &mut self.has_focused));
        parts::field(ui, "Anchor", |ui| anchor_grid(ui, &mut self.anchor));
        ui.add_space(52.0);
        parts::remark(ui, "The drawing keeps to the anchor. New cells are floor, and S and E stay inside.");
        parts::confirm(ui, "Resize", size.map(|size| Outcome::Resize(size, self.anchor)))
    }
}

fn anchor_grid(ui: &mut Ui, anchor: &mut Anchor) {
    let palette = theme::palette(ui);
    let corner = ui.max_rect().min;
    for (row, vertical) in Side::ALL.into_iter().enumerate() {
        for (col, horizontal) in Side::ALL.into_iter().enumerate() {
            let this = Anchor { vertical, horizontal };
            let offset = vec2(col as f32, row as f32) * 27.0;
            let response = ui.interact(
                Rect::from_min_size(corner + offset, Vec2::splat(24.0)),
                ui.scope_id().with((row, col)),
                Sense::click(),
            );
            if response.clicked() {
                *anchor = this;
            }
            let name = format!("{} {}", ["Top", "Middle", "Bottom"][row], ["left", "centre", "right"][col]);
            response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, *anchor == this, &name));
            let rest = if response.hovered() { theme::hovered(palette) } else { palette.control };
            ui.painter().rect_filled(response.rect, 5, if *anchor == this { palette.text } else { rest });
            ui.painter().circle_filled(
                response.rect.center(),
                2.0,
                if *anchor == this { palette.card } else { palette.muted },
            );
            widgets::show_focus(ui, &response, 5);
        }
    }
}
