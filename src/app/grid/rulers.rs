//! The numbers of the rows and columns.

use eframe::egui::{Align2, FontId, Painter, Ui, pos2};

use crate::app::editor::Frame;
use crate::app::view::AppView;
use crate::app::widgets;
use crate::maze::{Cell, Size};
use crate::render::Viewport;

const FONT: FontId = FontId::proportional(10.0);
const GAP: f32 = 4.0;
/// The least distance between the middles of two numbers.
const PITCH: f32 = 24.0;

/// The room that the numbers of the rows take on the left of a maze.
pub(in crate::app) fn margin(ui: &Ui, size: Size) -> f32 {
    widgets::text_width(ui, &"0".repeat(size.rows().to_string().len()), FONT).ceil() + GAP
}

/// Every number, or every fifth, tenth, fiftieth and so on.
fn stride(cell_points: f32, pitch: f32) -> usize {
    [1, 5, 10, 50, 100, 500, 1000]
        .into_iter()
        .find(|&stride| stride as f32 * cell_points >= pitch)
        .unwrap_or(5000)
}

/// Beside the maze, or in the card's margin where the maze runs past the pane.
pub(super) fn show(painter: &Painter, frame: Frame, viewport: Viewport, app: &AppView) {
    let palette = app.palette;
    let counting = app.settings.counting;
    let [rows, cols] = viewport.visible(app.maze().size());
    let corner = frame.cell_rect(viewport, Cell::new(0, 0)).min.max(frame.rect.min);
    let centre = |row, col| frame.cell_rect(viewport, Cell::new(row, col)).center();
    let widest =
        painter.layout_no_wrap("0".repeat(cols.end.to_string().len()), FONT, palette.muted.into()).size().x;
    let stride = stride(viewport.cell_points(), PITCH.max(widest + 2.0 * GAP));
    for col in cols.filter(|&col| {
        counting.line(col).is_multiple_of(stride) && frame.rect.x_range().contains(centre(0, col).x)
    }) {
        painter.text(
            pos2(centre(0, col).x, corner.y - 2.0),
            Align2::CENTER_BOTTOM,
            counting.line(col),
            FONT,
            palette.muted.into(),
        );
    }
    for row in rows.filter(|&row| {
        counting.line(row).is_multiple_of(stride) && frame.rect.y_range().contains(centre(row, 0).y)
    }) {
        painter.text(
            pos2(corner.x - GAP, centre(row, 0).y),
            Align2::RIGHT_CENTER,
            counting.line(row),
            FONT,
            palette.muted.into(),
        );
    }
}
