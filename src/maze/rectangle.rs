//! Places and rectangles that may reach outside the grid, as the pointer and a piece that is being moved do.

use std::ops::{Add, Range, Sub};

use super::{Cell, Size};

/// Like a [`Cell`], but its row and column may be negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spot {
    pub(crate) row: isize,
    pub(crate) col: isize,
}

impl Spot {
    pub(crate) fn cell_in(self, size: Size) -> Option<Cell> {
        Some(Cell::new(self.row.try_into().ok()?, self.col.try_into().ok()?))
            .filter(|&cell| size.contains(cell))
    }

    pub(crate) fn nearest_in(self, size: Size) -> Cell {
        Cell::new(
            (self.row.max(0) as usize).min(size.rows() - 1),
            (self.col.max(0) as usize).min(size.cols() - 1),
        )
    }
}

impl From<Cell> for Spot {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row as isize, col: cell.col as isize }
    }
}

impl Add<Offset> for Spot {
    type Output = Self;

    fn add(self, offset: Offset) -> Self {
        Self { row: self.row + offset.down, col: self.col + offset.right }
    }
}

impl Sub for Spot {
    type Output = Offset;

    fn sub(self, from: Self) -> Offset {
        Offset { down: self.row - from.row, right: self.col - from.col }
    }
}

/// How far one [`Spot`] is from another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Offset {
    pub(crate) down: isize,
    pub(crate) right: isize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rectangle {
    /// The top-left corner.
    pub(crate) corner: Spot,
    pub(crate) size: Size,
}

impl Rectangle {
    pub(crate) fn whole(size: Size) -> Self {
        Self::between(Cell::default(), size.last())
    }

    /// The smallest rectangle that holds both cells.
    pub(crate) fn between(one: Cell, other: Cell) -> Self {
        Self {
            corner: Cell::new(one.row.min(other.row), one.col.min(other.col)).into(),
            size: Size::clamped(one.row.abs_diff(other.row) + 1, one.col.abs_diff(other.col) + 1),
        }
    }

    /// The spot's row and column within this rectangle, if it is inside.
    pub(crate) fn place_of(self, spot: Spot) -> Option<Cell> {
        Spot { row: spot.row - self.corner.row, col: spot.col - self.corner.col }.cell_in(self.size)
    }

    pub(crate) fn spot_of(self, place: Cell) -> Spot {
        self.corner + Offset { down: place.row as isize, right: place.col as isize }
    }

    /// The rows and the columns that it covers of a grid.
    pub(crate) fn spans_in(self, size: Size) -> [Range<usize>; 2] {
        let span = |first: isize, length: usize, limit: usize| {
            let [from, to] = [first, first + length as isize].map(|at| (at.max(0) as usize).min(limit));
            from..to
        };
        [
            span(self.corner.row, self.size.rows(), size.rows()),
            span(self.corner.col, self.size.cols(), size.cols()),
        ]
    }

    /// The part that lies on a grid, or else the nearest cells that do.
    pub(crate) fn clipped_to(self, size: Size) -> Self {
        Self::between(self.corner.nearest_in(size), self.spot_of(self.size.last()).nearest_in(size))
    }

    /// Moved towards `corner`, but only so far that one of its cells stays on a grid of this size.
    pub(crate) fn moved_to(self, corner: Spot, size: Size) -> Self {
        let limited =
            |at: isize, length: usize, limit: usize| at.clamp(1 - length as isize, limit as isize - 1);
        let row = limited(corner.row, self.size.rows(), size.rows());
        let col = limited(corner.col, self.size.cols(), size.cols());
        Self { corner: Spot { row, col }, ..self }
    }
}
