//! A row and a column that a program had. Unlike a cell, it may be outside the maze.

use crate::maze::{Cell, Maze, Move};
use crate::words::{Message, ToMessage};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Place {
    pub(super) row: i64,
    pub(super) col: i64,
}

impl Place {
    pub(super) fn cell_in(self, maze: &Maze) -> Option<Cell> {
        Some(Cell::new(self.row.try_into().ok()?, self.col.try_into().ok()?))
            .filter(|&cell| maze.size().contains(cell))
    }

    pub(super) fn is_open_in(self, maze: &Maze) -> bool {
        self.cell_in(maze).is_some_and(|cell| maze.is_open(cell))
    }

    pub(super) fn is_among(self, cells: &[Cell]) -> bool {
        cells.iter().any(|&cell| self == cell.into())
    }

    pub(super) fn is_end_of(self, maze: &Maze) -> bool {
        self.is_among(maze.starts()) || self.is_among(maze.goals())
    }

    /// Whether the two are the same, share a side or a corner, or are one of the maze's moves apart.
    pub(super) fn is_near(self, other: Self, maze: &Maze) -> bool {
        let touches = self.row.abs_diff(other.row) <= 1 && self.col.abs_diff(other.col) <= 1;
        touches || (maze.rules.neighbours.is_some() && self.move_to(other, maze).is_some())
    }

    pub(super) fn after(self, way: Move) -> Self {
        Self { row: self.row + i64::from(way.down), col: self.col + i64::from(way.right) }
    }

    /// The move of the maze's rules that leads to `other`, if there is one.
    pub(super) fn move_to(self, other: Self, maze: &Maze) -> Option<Move> {
        maze.rules.moves().into_iter().find(|&way| self.after(way) == other)
    }
}

impl From<Cell> for Place {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row as i64, col: cell.col as i64 }
    }
}

impl ToMessage for Place {
    fn to_message(&self) -> Message {
        Message::Text(format!("({}, {})", self.row, self.col))
    }
}
