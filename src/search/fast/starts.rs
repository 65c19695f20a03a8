//! The cells from which a search begins: the maze's one start, or the first cell of each region.

use super::board::Board;
use crate::maze::{Cell, Maze};
use crate::progress;

pub(super) struct Starts<'a> {
    maze: &'a Maze,
    /// The cell to look at next. It is `None` when no start is left.
    next: Option<Cell>,
}

impl<'a> Starts<'a> {
    pub(super) fn new(maze: &'a Maze) -> Self {
        Self { maze, next: Some(if maze.rules.regions { Cell::new(0, 0) } else { maze.start() }) }
    }

    /// Call it when nothing is waiting.
    pub(super) fn next(&mut self, board: &Board) -> Option<Cell> {
        let from = self.next.take()?;
        if !self.maze.rules.regions {
            return Some(from);
        }
        for (row, tiles) in self.maze.grid().rows().iter().enumerate().skip(from.row) {
            let cells =
                (if row == from.row { from.col } else { 0 }..tiles.len()).map(|col| Cell::new(row, col));
            for cell in cells {
                if !tiles[cell.col].is_wall() && !board.is_marked(board.place(cell)) {
                    self.next = Some(Cell::new(row, cell.col + 1));
                    return Some(cell);
                }
            }
            progress::checkpoint();
        }
        None
    }
}
