//! Places and sizes on a grid.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Direction, MazeError, Move};
use crate::words::{Message, ToMessage, display_as_message, label, message, said_as_text};

/// The most rows, and the most columns, that a maze may have.
pub(crate) const MAX_SIDE: usize = 8192;

/// A place in a maze, counted from zero with row 0 at the top. In JSON it is `[row, col]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[usize; 2]", into = "[usize; 2]")]
pub struct Cell {
    /// Counted from the top.
    pub row: usize,
    /// Counted from the left.
    pub col: usize,
}

impl Cell {
    /// The cell in this row and column.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The next cell in this direction. Past the top or the left edge, it is a cell that no grid contains.
    #[inline]
    pub(crate) fn towards(self, direction: Direction) -> Self {
        Move::from(direction).applied_to(self)
    }

    /// The number of straight moves to another cell, if no wall is in the way.
    pub(crate) fn distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

impl From<[usize; 2]> for Cell {
    fn from([row, col]: [usize; 2]) -> Self {
        Self { row, col }
    }
}

impl From<Cell> for [usize; 2] {
    fn from(cell: Cell) -> Self {
        [cell.row, cell.col]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

said_as_text!(Cell);

impl FromStr for Cell {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.trim_matches(['(', ')', '[', ']', ' '])
            .split_once(',')
            .and_then(|(row, col)| Some(Self::new(row.trim().parse().ok()?, col.trim().parse().ok()?)))
            .ok_or_else(|| label!("maze-how-to-write-a-cell").to_owned())
    }
}

/// A number of rows and a number of columns, each from 1 to [`MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size {
    rows: usize,
    cols: usize,
}

impl Size {
    pub(crate) fn new(rows: usize, cols: usize) -> Result<Self, MazeError> {
        if rows > MAX_SIDE || cols > MAX_SIDE {
            Err(MazeError::TooLarge { rows, cols, limit: MAX_SIDE })
        } else if rows == 0 || cols == 0 {
            Err(MazeError::NoCells)
        } else {
            Ok(Self { rows, cols })
        }
    }

    /// The nearest size that is allowed.
    pub(crate) fn clamped(rows: usize, cols: usize) -> Self {
        Self { rows: rows.clamp(1, MAX_SIDE), cols: cols.clamp(1, MAX_SIDE) }
    }

    pub(crate) fn rows(self) -> usize {
        self.rows
    }

    pub(crate) fn cols(self) -> usize {
        self.cols
    }

    pub(crate) fn area(self) -> usize {
        self.rows * self.cols
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    pub(crate) fn is_on_border(self, cell: Cell) -> bool {
        cell.row == 0 || cell.col == 0 || cell.row == self.rows - 1 || cell.col == self.cols - 1
    }

    /// The bottom-right cell.
    pub(crate) fn last(self) -> Cell {
        Cell::new(self.rows - 1, self.cols - 1)
    }

    pub(crate) fn neighbour(self, cell: Cell, direction: Direction) -> Option<Cell> {
        Some(cell.towards(direction)).filter(|&near| self.contains(near))
    }

    /// The cell's number, counting row by row from the top left (in reading order).
    pub(crate) fn index(self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }

    pub(crate) fn cell(self, index: usize) -> Cell {
        Cell::new(index / self.cols, index % self.cols)
    }

    /// Every cell, in reading order.
    pub(crate) fn cells(self) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell::new(row, col)))
    }

    /// The outermost cells, in reading order.
    pub(crate) fn border(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| {
            let stride = if row == 0 || row == self.rows - 1 { 1 } else { (self.cols - 1).max(1) };
            (0..self.cols).step_by(stride).map(move |col| Cell::new(row, col))
        })
    }
}

impl ToMessage for Size {
    fn to_message(&self) -> Message {
        message!("maze-size", rows = self.rows, cols = self.cols)
    }
}

display_as_message!(Size);
