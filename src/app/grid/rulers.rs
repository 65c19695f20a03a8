//! The numbers of the rows and columns.

use eframe::egui::{Align2, FontId, Painter, Ui, pos2};

use crate::app::editor::Frame;
use crate::app::widgets;
use crate::maze::{Cell, Maze, Size};
use crate::render::{Palette, Viewport};

const FONT: FontId = FontId::proportional(10.0);
const GAP: f32 = 4.0;
/// The least distance between the middles of two numbers.
const PITCH: f32 = 24.0;

/// The room that the numbers of the rows take on the left of a maze.
pub(in crate::app) fn margin(ui: &Ui, size: Size) -> f32 {
    widgets::text_width(ui, &"0".repeat(size.last().row.to_string().len()), FONT).ceil() + GAP
}

/// Every number, or every fifth, tenth, fiftieth and so on.
fn stride(cell_points: f32, pitch: f32) -> usize {
    [1, 5, 10, 50, 100, 500, 1000]
        .into_iter()
        .find(|&stride| stride as f32 * cell_points >= pitch)
        .unwrap_or(5000)
}

/// Beside the maze, or in the card's margin where the maze runs past the pane.
pub(super) fn show(painter: &Painter, frame: Frame, viewport: Viewport, maze: &Maze, palette: &Palette) {
    let [rows, cols] = viewport.visible(maze.size());
    let corner = frame.cell_rect(viewport, Cell::new(0, 0)).min.max(frame.rect.min);
    let centre = |row, col| frame.cell_rect(viewport, Cell::new(row, col)).center();
    let widest =
        painter.layout_no_wrap("0".repeat(cols.end.to_string().len()), FONT, palette.muted.into()).size().x;
    let stride = stride(viewport.cell_points(), PITCH.max(widest + 2.0 * GAP));
    for col in cols.filter(|&col| col % stride == 0 && frame.rect.x_range().contains(centre(0, col).x)) {
        painter.text(
            pos2(centre(0, col).x, corner.y - 2.0),
            Align2::CENTER_BOTTOM,
            col,
            FONT,
            palette.muted.into(),
        );
    }
    for row in rows.filter(|&row| row % stride == 0 && frame.rect.y_range().contains(centre(row, 0).y)) {
        painter.text(
            pos2(corner.x - GAP, centre(row, 0).y),
            Align2::RIGHT_CENTER,
            row,
            FONT,
            palette.muted.into(),
        );
    }
}
