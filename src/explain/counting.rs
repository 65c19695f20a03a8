//! Whether people are shown numbers that count from 0 or from 1. Files and flags always count from 0.

use crate::maze::{Cell, Maze};
use crate::search::Entry;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub(crate) struct Counting {
    pub(crate) cells_from_one: bool,
    pub(crate) depths_from_one: bool,
}

impl Counting {
    /// The number that is shown for a row or a column.
    pub(crate) fn line(self, line: usize) -> usize {
        line + usize::from(self.cells_from_one)
    }

    /// The cell as it is shown. Do not look the result up in a maze.
    pub(crate) fn cell(self, cell: Cell) -> Cell {
        Cell::new(self.line(cell.row), self.line(cell.col))
    }

    pub(crate) fn depth(self, depth: usize) -> usize {
        depth + usize::from(self.depths_from_one)
    }

    /// The longest text that [`Self::entry`] can give for this maze.
    pub(crate) fn longest_entry(self, maze: &Maze) -> String {
        self.entry(Entry {
            cell: maze.size().last(),
            broken: maze.rules.breaks,
            parent: 0,
            is_backward: false,
        })
    }

    /// `2,3`, or `2,3+1` once a wall has been broken.
    pub(crate) fn entry(self, entry: Entry) -> String {
        let Cell { row, col } = self.cell(entry.cell);
        if entry.broken > 0 { format!("{row},{col}+{}", entry.broken) } else { format!("{row},{col}") }
    }
}
