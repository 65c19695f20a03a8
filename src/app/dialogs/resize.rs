//! Asks for a size to resize the maze to, with a preview.

use eframe::egui::{Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::{Dialog, DialogResult, parts};
use crate::app::job::{LatestResult, drop_in_background};
use crate::app::view::AppView;
use crate::app::workspace::Drawable;
use crate::app::{theme, widgets};
use crate::maze::{Anchor, Maze, Side, Size};
use crate::render::View;
use crate::words::{Message, label, message};

pub(in crate::app) struct ResizeDialog {
    fields: parts::SizeFields,
    anchor: Anchor,
    preview: LatestResult<(Size, Anchor), Drawable<Maze>>,
}

impl ResizeDialog {
    pub(in crate::app) fn new(size: Size) -> Self {
        Self {
            fields: parts::SizeFields::new(size),
            anchor: Anchor::default(),
            preview: LatestResult::default(),
        }
    }
}

impl Dialog for ResizeDialog {
    fn title_and_width(&self) -> (Message, f32) {
        (message!("resize-title"), parts::WIDE)
    }

    fn show(&mut self, ui: &mut Ui, app: &AppView) -> Option<DialogResult> {
        let mut size = None;
        let rect = parts::beside_preview(ui, |ui| {
            size = self.fields.show(ui, 1, true);
            parts::field(ui, label!("resize-anchor"), |ui| anchor_grid(ui, &mut self.anchor));
            ui.add_space(52.0);
            parts::remark(ui, label!("resize-remark"));
        });
        if let Some(size) = size {
            let (maze, anchor) = (app.workspace.document.committed().clone(), self.anchor);
            let resize = move || Ok(maze.resized(size, anchor).into());
            if let Some(old) = self.preview.update(app.workers, (size, anchor), resize) {
                drop_in_background(old);
            }
        }
        if let Some(maze) = self.preview.shown() {
            parts::maze_preview(ui, rect, &View::plain(&maze.value, &maze.overview, app.palette));
        }
        parts::progress_over(ui, rect, &self.preview);
        parts::confirm(ui, label!("change-resize"), size.map(|size| DialogResult::Resize(size, self.anchor)))
    }
}

/// Nine small buttons that choose the corner, edge or centre at which the drawing stays.
fn anchor_grid(ui: &mut Ui, chosen: &mut Anchor) {
    let palette = theme::palette(ui);
    let names = [
        [label!("resize-top-left"), label!("resize-top-centre"), label!("resize-top-right")],
        [label!("resize-middle-left"), label!("resize-middle-centre"), label!("resize-middle-right")],
        [label!("resize-bottom-left"), label!("resize-bottom-centre"), label!("resize-bottom-right")],
    ];
    for (row, vertical) in Side::ALL.into_iter().enumerate() {
        for (col, horizontal) in Side::ALL.into_iter().enumerate() {
            let anchor = Anchor { vertical, horizontal };
            let corner = ui.max_rect().min + vec2(col as f32, row as f32) * 27.0;
            let rect = Rect::from_min_size(corner, Vec2::splat(24.0));
            let response = ui.interact(rect, ui.scope_id().with((row, col)), Sense::click());
            if response.clicked() {
                *chosen = anchor;
            }
            let is_on = *chosen == anchor;
            response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_on, names[row][col]));
            let fill = if is_on { palette.text } else { widgets::control_fill(ui, &response) };
            ui.painter().rect_filled(rect, 5, fill);
            ui.painter().circle_filled(rect.center(), 2.0, if is_on { palette.card } else { palette.muted });
            widgets::show_focus(ui, &response, 5);
        }
    }
}
