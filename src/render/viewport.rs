//! Which part of a maze is shown, and how large. Lengths are in pixels unless they say otherwise.
//!
//! A point is a length that looks the same on every screen. A sharp screen has more pixels in a point.

use std::ops::Range;

use crate::maze::{Cell, Size, Spot};

/// `[x, y]`, with `y` increasing downwards. It is also used for `[width, height]`.
pub(crate) type Point = [f32; 2];

/// Rounds a scale down to one at which all walls come out equally wide.
pub(crate) fn crisp_scale(scale: f32) -> f32 {
    match scale {
        ..1.0 => scale,
        ..4.0 => (scale * 2.0).floor() / 2.0,
        _ => scale.floor(),
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Viewport {
    /// Where the maze's top-left corner is, measured from the top-left corner of the view.
    pub(crate) origin: Point,
    /// The width and the height of the view.
    pub(crate) extent: Point,
    /// Pixels per cell.
    pub(crate) scale: f32,
    /// Pixels per point.
    pub(crate) unit: f32,
}

impl Viewport {
    pub(crate) fn fitting_scale(size: Size, extent: Point) -> f32 {
        (extent[0] / size.cols() as f32).min(extent[1] / size.rows() as f32).max(1.0 / 512.0)
    }

    /// The whole maze, centred, with cells no wider than `max_cell_points`.
    pub(crate) fn fitted(size: Size, extent: Point, unit: f32, max_cell_points: f32) -> Self {
        let scale = crisp_scale(Self::fitting_scale(size, extent).min(max_cell_points * unit));
        let margin = |room: f32, cells: usize| ((room - cells as f32 * scale) / 2.0).round();
        Self { origin: [margin(extent[0], size.cols()), margin(extent[1], size.rows())], extent, scale, unit }
    }

    /// The width and the height of the whole maze.
    pub(crate) fn maze_size(self, size: Size) -> Point {
        [size.cols(), size.rows()].map(|cells| cells as f32 * self.scale)
    }

    /// The width of a cell, in points.
    pub(crate) fn cell_points(self) -> f32 {
        self.scale / self.unit
    }

    pub(crate) fn corner(self, cell: Cell) -> Point {
        [self.origin[0] + cell.col as f32 * self.scale, self.origin[1] + cell.row as f32 * self.scale]
    }

    pub(crate) fn centre(self, cell: Cell) -> Point {
        self.corner(cell).map(|at| at + self.scale / 2.0)
    }

    pub(crate) fn spot_at(self, point: Point) -> Spot {
        let along = |axis: usize| ((point[axis] - self.origin[axis]) / self.scale).floor() as isize;
        Spot { row: along(1), col: along(0) }
    }

    /// The rows and the columns that are at least partly in view.
    pub(crate) fn visible(self, size: Size) -> [Range<usize>; 2] {
        [(1, size.rows()), (0, size.cols())].map(|(axis, cells)| {
            let end = (((self.extent[axis] - self.origin[axis]) / self.scale).ceil() as usize).min(cells);
            ((-self.origin[axis] / self.scale) as usize).min(end)..end
        })
    }

    /// The level of the overview to draw from: the first whose squares, of 2^level cells a side, cover a whole pixel.
    pub(super) fn level(self) -> usize {
        ((1.0 / self.scale).log2().ceil() as usize).min(super::overview::LEVELS)
    }
}
