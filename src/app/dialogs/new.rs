//! Asks for the size of a new maze, and whether it starts empty, framed or solid.

use eframe::egui::{Align2, FontId, Id, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use super::{Dialog, DialogResult, parts};
use crate::app::editor::PixelArea;
use crate::app::theme::{self, BODY};
use crate::app::view::AppView;
use crate::app::{grid, widgets};
use crate::maze::{Background, Maze, Size};
use crate::render::{Overview, View};
use crate::words::{Message, label, message};

const BUTTON_SIZE: Vec2 = Vec2::new(116.0, 132.0);
const SAMPLE_SIDE: f32 = 90.0;
const GAP: f32 = 8.0;

pub(in crate::app) struct NewDialog {
    fields: parts::SizeFields,
    sheet: Background,
}

impl Default for NewDialog {
    fn default() -> Self {
        Self { fields: parts::SizeFields::new(Size::clamped(21, 21)), sheet: Background::Empty }
    }
}

impl Dialog for NewDialog {
    fn title_and_width(&self) -> (Message, f32) {
        (message!("new-title"), 3.0 * BUTTON_SIZE.x + 2.0 * GAP)
    }

    fn show(&mut self, ui: &mut Ui, _: &AppView) -> Option<DialogResult> {
        let size = self.fields.show(ui, 1, true);
        ui.add_space(4.0);
        let row = widgets::row(ui, BUTTON_SIZE.y);
        for (index, sheet) in
            [Background::Empty, Background::Framed, Background::Solid].into_iter().enumerate()
        {
            let corner = row.min + vec2(index as f32 * (BUTTON_SIZE.x + GAP), 0.0);
            if sheet_button(ui, Rect::from_min_size(corner, BUTTON_SIZE), sheet, self.sheet == sheet) {
                self.sheet = sheet;
            }
        }
        parts::confirm(ui, label!("new-create"), size.map(|size| DialogResult::Create(size, self.sheet)))
    }
}

/// A button with a small picture of the sheet. Returns whether it was clicked.
fn sheet_button(ui: &mut Ui, rect: Rect, sheet: Background, is_on: bool) -> bool {
    let palette = theme::palette(ui);
    let title = match sheet {
        Background::Empty => label!("new-empty"),
        Background::Framed => label!("new-framed"),
        Background::Solid => label!("new-solid"),
    };
    let response = ui.interact(rect, ui.scope_id().with(title), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_on, title));
    let outline = if is_on { Stroke::new(2.0, palette.text) } else { Stroke::NONE };
    ui.painter().rect(rect, 8, widgets::control_fill(ui, &response), outline, StrokeKind::Inside);
    widgets::show_focus(ui, &response, 8);

    let maze = Maze::with_background(Size::clamped(6, 6), sheet);
    let sample = Align2::CENTER_TOP.align_size_within_rect(Vec2::splat(SAMPLE_SIDE), rect.shrink(13.0));
    let area = PixelArea::new(sample, ui.pixels_per_point());
    let scene = View::plain(&maze, &Overview::new(maze.grid()), palette).scene(area.fitted(maze.size()));
    grid::paint_scene(ui.painter(), area, scene, Id::unique(title));
    let font = if is_on { theme::bold(BODY) } else { FontId::proportional(BODY) };
    let place = rect.center_bottom() - vec2(0.0, 15.0);
    ui.painter().text(place, Align2::CENTER_CENTER, title, font, palette.text.into());

    // The button gives up the focus once it is chosen, so that Enter then creates the maze.
    if response.clicked() {
        response.surrender_focus();
    }
    response.clicked()
}
