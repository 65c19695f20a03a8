//! Which part of a maze is shown, and how large. All lengths are in pixels.

use std::ops::Range;

#[cfg(any(test, feature = "gui"))]
use crate::maze::Spot;
use crate::maze::{Cell, Size};

/// Across, then down.
pub(crate) type Point = [f32; 2];

/// The largest scale up to this one at which walls come out evenly wide, without moiré.
pub(crate) fn crisp_scale(scale: f32) -> f32 {
    match scale {
        ..1.0 => scale,
        ..4.0 => (scale * 2.0).floor() / 2.0,
        _ => scale.floor(),
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Viewport {
    /// The top-left corner of the maze, from the top-left corner of the view.
    pub(crate) origin: Point,
    pub(crate) extent: Point,
    /// Pixels a cell.
    pub(crate) scale: f32,
    /// Pixels in a point of the screen, which decides what is large enough to read.
    pub(crate) unit: f32,
}

impl Viewport {
    pub(crate) fn fitting_scale(size: Size, extent: Point) -> f32 {
        (extent[0] / size.cols() as f32).min(extent[1] / size.rows() as f32).max(1.0 / 512.0)
    }

    /// The whole maze, centred, with cells of at most `largest` points.
    pub(crate) fn fitted(size: Size, extent: Point, unit: f32, largest: f32) -> Self {
        let scale = crisp_scale(Self::fitting_scale(size, extent).min(largest * unit));
        let margin = |room: f32, cells: usize| ((room - cells as f32 * scale) / 2.0).round();
        Self { origin: [margin(extent[0], size.cols()), margin(extent[1], size.rows())], extent, scale, unit }
    }

    pub(crate) fn cell_points(self) -> f32 {
        self.scale / self.unit
    }

    pub(crate) fn corner(self, cell: Cell) -> Point {
        [self.origin[0] + cell.col as f32 * self.scale, self.origin[1] + cell.row as f32 * self.scale]
    }

    pub(crate) fn centre(self, cell: Cell) -> Point {
        self.corner(cell).map(|at| at + self.scale / 2.0)
    }

    #[cfg(any(test, feature = "gui"))]
    pub(crate) fn spot_at(self, point: Point) -> Spot {
        let along = |axis: usize| ((point[axis] - self.origin[axis]) / self.scale).floor() as isize;
        Spot { row: along(1), col: along(0) }
    }

    /// The rows and the columns that show, even in part.
    pub(crate) fn visible(self, size: Size) -> [Range<usize>; 2] {
        [(1, size.rows()), (0, size.cols())].map(|(axis, cells)| {
            let end = (((self.extent[axis] - self.origin[axis]) / self.scale).ceil() as usize).min(cells);
            ((-self.origin[axis] / self.scale) as usize).min(end)..end
        })
    }

    /// Squares of 2^level cells are the smallest that cover a pixel.
    pub(super) fn level(self) -> usize {
        ((1.0 / self.scale).log2().ceil() as usize).min(super::overview::LEVELS)
    }
}
