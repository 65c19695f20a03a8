//! The numbers of the rows and columns.

use eframe::egui::{Align2, FontId, Painter, pos2};

use crate::app::editor::Frame;
use crate::maze::{Cell, Maze};
use crate::render::{Palette, Viewport};

/// Rows and columns are numbered from this many points a cell.
const NUMBERED_POINTS: f32 = 24.0;

/// Beside the maze, or in the card's margin where the maze runs past the pane.
pub(super) fn show(painter: &Painter, frame: Frame, viewport: Viewport, maze: &Maze, palette: &Palette) {
    if viewport.cell_points() < NUMBERED_POINTS {
        return;
    }
    let [rows, cols] = viewport.visible(maze.size());
    let corner = frame.cell_rect(viewport, Cell::new(0, 0)).min.max(frame.rect.min);
    let centre = |row, col| frame.cell_rect(viewport, Cell::new(row, col)).center();
    let digits = |number: usize| {
        painter.layout_no_wrap(number.to_string(), FontId::proportional(9.5), palette.muted.into())
    };
    for col in cols.filter(|&col| frame.rect.x_range().contains(centre(0, col).x)) {
        let galley = digits(col);
        let rect = Align2::CENTER_BOTTOM.anchor_size(pos2(centre(0, col).x, corner.y - 2.0), galley.size());
        painter.galley(rect.min, galley, palette.muted.into());
    }
    for row in rows.filter(|&row| frame.rect.y_range().contains(centre(row, 0).y)) {
        let galley = digits(row);
        let right = (corner.x - 3.0).max(frame.rect.left() - 14.0 + galley.size().x);
        let rect = Align2::RIGHT_CENTER.anchor_size(pos2(right, centre(row, 0).y), galley.size());
        if right > corner.x - 2.0 {
            painter.rect_filled(rect.with_max_x(right + 2.0), 2, palette.card);
        }
        painter.galley(rect.min, galley, palette.muted.into());
    }
}
