//! Undo and redo. A step holds only what changed. Applying it a second time takes the change back.

use std::collections::VecDeque;

use super::Revision;
use crate::maze::{Grid, Maze, MazeWithoutGrid, Row, Tile};

/// The oldest steps are forgotten once the history is larger than this. The newest is always kept.
const MAX_BYTES: usize = 256 << 20;
/// A row with more changed cells than this is kept whole, which needs no copying.
const MOST_CELLS: usize = 64;

#[derive(Clone)]
enum RowChange {
    Cells(Vec<(u16, Tile)>),
    Whole(Row),
}

impl RowChange {
    fn exchange(&mut self, grid: &mut Grid, row: usize) {
        match self {
            Self::Whole(other) => grid.swap_row(row, other),
            Self::Cells(cells) => {
                let tiles = grid.row_mut(row);
                for (col, tile) in cells {
                    std::mem::swap(&mut tiles[usize::from(*col)], tile);
                }
            }
        }
    }
}

#[derive(Clone)]
enum GridChange {
    Rows(Vec<(usize, RowChange)>),
    /// The whole grid, because its size changed.
    Whole(Grid),
}

/// The parts of the maze as they are on the other side of one edit. Undo and redo both swap them with the maze's.
#[derive(Clone)]
pub(super) struct UndoStep {
    grid: GridChange,
    rest: MazeWithoutGrid,
    revision: Revision,
}

impl UndoStep {
    /// The step that turns `new` back into `old`. `None` if they are the same maze.
    pub(super) fn between(old: &Maze, revision: Revision, new: &Maze) -> Option<Self> {
        let (old_grid, rest) = old.clone().into_parts();
        let (new_grid, new_rest) = new.clone().into_parts();
        if old_grid.size() != new_grid.size() {
            return Some(Self { grid: GridChange::Whole(old_grid), rest, revision });
        }
        let change = |row: usize| Some((row, row_change(&old_grid.rows()[row], &new_grid.rows()[row])?));
        let rows: Vec<_> = old_grid.rows_not_shared_with(&new_grid).into_iter().filter_map(change).collect();
        let has_changed = !rows.is_empty() || rest != new_rest;
        has_changed.then_some(Self { grid: GridChange::Rows(rows), rest, revision })
    }

    pub(super) fn exchange(&mut self, maze: &mut Maze, revision: &mut Revision) {
        let (mut grid, rest) = maze.clone().into_parts();
        match &mut self.grid {
            GridChange::Whole(other) => std::mem::swap(&mut grid, other),
            GridChange::Rows(rows) => {
                rows.iter_mut().for_each(|(row, change)| change.exchange(&mut grid, *row))
            }
        }
        *maze = Maze::from_parts(grid, std::mem::replace(&mut self.rest, rest));
        std::mem::swap(revision, &mut self.revision);
    }

    /// The number of cells in the rows that the step touches.
    pub(super) fn cells_touched(&self, cols: usize) -> usize {
        match &self.grid {
            GridChange::Rows(rows) => rows.len() * cols,
            GridChange::Whole(grid) => grid.size().area(),
        }
    }

    fn bytes(&self) -> usize {
        let row_bytes = |entry: &(usize, RowChange)| {
            size_of_val(entry)
                + match &entry.1 {
                    RowChange::Cells(cells) => size_of_val(&cells[..]),
                    RowChange::Whole(row) => row.len(),
                }
        };
        let grid = match &self.grid {
            GridChange::Rows(rows) => rows.iter().map(row_bytes).sum(),
            GridChange::Whole(grid) => grid.size().area(),
        };
        size_of::<Self>() + self.rest.bytes() + grid
    }
}

/// What turns the new row back into the old one. `None` if they are the same.
fn row_change(old: &Row, new: &Row) -> Option<RowChange> {
    const CHUNK: usize = 128;
    // Without an early exit, the compiler can compare many cells of a chunk at a time.
    let differs =
        |old: &[Tile], new: &[Tile]| std::iter::zip(old, new).fold(false, |any, (a, b)| any | (a != b));
    let mut cells = Vec::new();
    for start in (0..old.len()).step_by(CHUNK) {
        let cols = start..old.len().min(start + CHUNK);
        if differs(&old[cols.clone()], &new[cols.clone()]) {
            cells.extend(cols.filter(|&col| old[col] != new[col]).map(|col| (col as u16, old[col])));
        }
        if cells.len() > MOST_CELLS {
            return Some(RowChange::Whole(Row::clone(old)));
        }
    }
    (!cells.is_empty()).then_some(RowChange::Cells(cells))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UndoOrRedo {
    Undo,
    Redo,
}

pub(super) struct History {
    /// Each step with its size in bytes. The first `done` steps can be undone, and the rest can be redone.
    steps: VecDeque<(UndoStep, usize)>,
    done: usize,
    bytes: usize,
    max_bytes: usize,
}

impl Default for History {
    fn default() -> Self {
        Self { steps: VecDeque::new(), done: 0, bytes: 0, max_bytes: MAX_BYTES }
    }
}

impl History {
    pub(super) fn record(&mut self, step: UndoStep) {
        self.bytes -= self.steps.drain(self.done..).map(|(_, bytes)| bytes).sum::<usize>();
        let bytes = step.bytes();
        self.bytes += bytes;
        self.steps.push_back((step, bytes));
        while self.bytes > self.max_bytes && self.steps.len() > 1 {
            self.bytes -= self.steps.pop_front().map_or(0, |(_, bytes)| bytes);
        }
        self.done = self.steps.len();
    }

    /// The step that the next undo or redo would apply.
    pub(super) fn next(&self, way: UndoOrRedo) -> Option<&UndoStep> {
        let index = if way == UndoOrRedo::Undo { self.done.checked_sub(1)? } else { self.done };
        self.steps.get(index).map(|(step, _)| step)
    }

    /// Moves past the next step, and replaces it by `applied`, which is what applying it turned it into.
    pub(super) fn move_past(&mut self, way: UndoOrRedo, applied: UndoStep) {
        self.done -= usize::from(way == UndoOrRedo::Undo);
        self.steps[self.done].0 = applied;
        self.done += usize::from(way == UndoOrRedo::Redo);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::{Cell, Size};

    #[test]
    fn a_step_holds_the_change_and_old_steps_make_way() {
        let mut maze = Maze::blank(Size::clamped(1000, 1000));
        let mut history = History { max_bytes: 2000, ..History::default() };
        for row in 1..100 {
            let old = maze.clone();
            maze.draw(|grid| grid.set(Cell::new(row, 500), Tile::WALL));
            history.record(UndoStep::between(&old, Revision::next(), &maze).unwrap());
        }
        assert!(history.bytes <= 2000 && (5..99).contains(&history.done), "{} steps", history.done);
        history.next(UndoOrRedo::Undo).unwrap().clone().exchange(&mut maze, &mut Revision::next());
        assert!(maze.is_open(Cell::new(99, 500)) && !maze.is_open(Cell::new(98, 500)));
    }
}
