//! Asks for the size of a new maze, and what it is made of.

use eframe::egui::{Align2, FontId, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use super::{Dialog, Outcome, parts};
use crate::app::editor::Frame;
use crate::app::theme::{self, BODY};
use crate::app::view::AppView;
use crate::app::{grid, widgets};
use crate::maze::{Maze, Sheet, Size};
use crate::render::{Overview, View};

const SHEETS: [(Sheet, &str); 3] =
    [(Sheet::Empty, "Empty"), (Sheet::Framed, "Framed"), (Sheet::Solid, "Solid, to carve")];
const CHOICE: Vec2 = Vec2::new(116.0, 132.0);
const SAMPLE_SIDE: f32 = 90.0;
const GAP: f32 = 8.0;

pub(in crate::app) struct NewDialog {
    fields: parts::SizeFields,
    sheet: Sheet,
    has_focused: bool,
}

impl Default for NewDialog {
    fn default() -> Self {
        Self {
            fields: parts::SizeFields::new(Size::clamped(21, 21)),
            sheet: Sheet::Empty,
            has_focused: false,
        }
    }
}

impl Dialog for NewDialog {
    fn title(&self) -> String {
        "New maze".to_owned()
    }

    fn width(&self) -> f32 {
        3.0 * CHOICE.x + 2.0 * GAP
    }

    fn show(&mut self, ui: &mut Ui, app: &AppView) -> Option<Outcome> {
        let size = self.fields.show(ui, 1, parts::is_first_showing(ui, &mut self.has_focused));
        ui.add_space(4.0);
        let row = widgets::row(ui, CHOICE.y);
        for (index, (sheet, title)) in SHEETS.into_iter().enumerate() {
            let rect = Rect::from_min_size(row.min + vec2(index as f32 * (CHOICE.x + GAP), 0.0), CHOICE);
            if is_chosen(ui, app, rect, sheet, title, self.sheet == sheet) {
                self.sheet = sheet;
            }
        }
        parts::confirm(ui, "Create", size.map(|size| Outcome::Create(size, self.sheet)))
    }
}

fn is_chosen(ui: &mut Ui, app: &AppView, rect: Rect, sheet: Sheet, title: &str, is_on: bool) -> bool {
    let palette = app.palette;
    let response = ui.interact(rect, ui.scope_id().with(title), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_on, title));
    let fill = if response.hovered() { theme::hovered(palette) } else { palette.control };
    let outline = if is_on { Stroke::new(2.0, palette.text) } else { Stroke::NONE };
    ui.painter().rect(rect, 8, fill, outline, StrokeKind::Inside);
    widgets::show_focus(ui, &response, 8);

    let maze = Maze::on_sheet(Size::clamped(6, 6), sheet);
    let sample = Align2::CENTER_TOP.align_size_within_rect(Vec2::splat(SAMPLE_SIDE), rect.shrink(13.0));
    let frame = Frame::new(sample, ui.pixels_per_point());
    let scene = View::plain(&maze, &Overview::new(maze.grid()), palette).scene(frame.fitted(maze.size()));
    grid::paint_scene(ui.painter(), frame, scene, eframe::egui::Id::unique(title));
    let font = if is_on { theme::bold(BODY) } else { FontId::proportional(BODY) };
    ui.painter().text(
        rect.center_bottom() - vec2(0.0, 15.0),
        Align2::CENTER_CENTER,
        title,
        font,
        palette.text.into(),
    );

    // The keyboard lets go of it once it is chosen, so that Enter then creates the maze.
    if response.clicked() {
        response.surrender_focus();
    }
    response.clicked()
}
