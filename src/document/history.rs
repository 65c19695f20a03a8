//! Undo and redo. A step holds what changed, not the grid, and is its own inverse.

use std::collections::VecDeque;

use super::Revision;
use crate::maze::{Grid, Maze, Row, Setting, Tile};

/// The oldest steps are forgotten beyond this. The newest is always kept.
const MAX_BYTES: usize = 256 << 20;
/// A row with more changed cells than this is kept whole, which needs no copying.
const MOST_CELLS: usize = 64;

#[derive(Clone)]
enum RowChange {
    Cells(Vec<(u16, Tile)>),
    Whole(Row),
}

#[derive(Clone)]
enum GridChange {
    Rows(Vec<(usize, RowChange)>),
    /// Of another size.
    Whole(Grid),
}

/// The other side of an edit. Applying it exchanges that with the maze's side.
#[derive(Clone)]
pub(super) struct Step {
    grid: GridChange,
    setting: Setting,
    revision: Revision,
}

impl Step {
    /// From `new` back to `old`. `None` where they are the same maze.
    pub(super) fn back(old: &Maze, revision: Revision, new: &Maze) -> Option<Self> {
        let (old_grid, setting) = old.clone().into_parts();
        let (new_grid, new_setting) = new.clone().into_parts();
        if old_grid.size() != new_grid.size() {
            return Some(Self { grid: GridChange::Whole(old_grid), setting, revision });
        }
        let change = |row: usize| Some((row, row_change(&old_grid.rows()[row], &new_grid.rows()[row])?));
        let rows: Vec<_> = old_grid.rows_not_shared_with(&new_grid).into_iter().filter_map(change).collect();
        (!rows.is_empty() || setting != new_setting).then_some(Self {
            grid: GridChange::Rows(rows),
            setting,
            revision,
        })
    }

    pub(super) fn exchange(&mut self, maze: &mut Maze, revision: &mut Revision) {
        let (mut grid, setting) = maze.clone().into_parts();
        match &mut self.grid {
            GridChange::Whole(other) => std::mem::swap(&mut grid, other),
            GridChange::Rows(rows) => rows.iter_mut().for_each(|(row, change)| match change {
                RowChange::Whole(other) => grid.swap_row(*row, other),
                RowChange::Cells(cells) => {
                    let tiles = grid.row_mut(*row);
                    cells
                        .iter_mut()
                        .for_each(|(col, tile)| std::mem::swap(&mut tiles[usize::from(*col)], tile));
                }
            }),
        }
        *maze = Maze::from_parts(grid, std::mem::replace(&mut self.setting, setting));
        std::mem::swap(revision, &mut self.revision);
    }

    /// How many cells the rows that it touches have.
    pub(super) fn extent(&self, cols: usize) -> usize {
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
        size_of::<Self>() + self.setting.bytes() + grid
    }
}

fn row_change(old: &Row, new: &Row) -> Option<RowChange> {
    const CHUNK: usize = 128;
    // Without an early exit inside a chunk, the comparison runs many cells at a time.
    let differs =
        |old: &[Tile], new: &[Tile]| std::iter::zip(old, new).fold(false, |any, (a, b)| any | (a != b));
    let chunks = std::iter::zip(old.chunks(CHUNK), new.chunks(CHUNK))
        .enumerate()
        .filter(|(_, (old, new))| differs(old, new));
    let cols = chunks.flat_map(|(index, (chunk, _))| index * CHUNK..index * CHUNK + chunk.len());
    let cells: Vec<_> = cols
        .filter(|&col| old[col] != new[col])
        .map(|col| (col as u16, old[col]))
        .take(MOST_CELLS + 1)
        .collect();
    match cells.len() {
        0 => None,
        1..=MOST_CELLS => Some(RowChange::Cells(cells)),
        _ => Some(RowChange::Whole(Row::clone(old))),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Back,
    Forward,
}

pub(super) struct History {
    /// Each with the bytes it was counted at. The first `done` can be undone, and the rest redone.
    steps: VecDeque<(Step, usize)>,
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
    pub(super) fn record(&mut self, step: Step) {
        self.bytes -= self.steps.drain(self.done..).map(|(_, bytes)| bytes).sum::<usize>();
        let bytes = step.bytes();
        self.bytes += bytes;
        self.steps.push_back((step, bytes));
        while self.bytes > self.max_bytes && self.steps.len() > 1 {
            self.bytes -= self.steps.pop_front().map_or(0, |(_, bytes)| bytes);
        }
        self.done = self.steps.len();
    }

    /// The step that would be taken this way.
    pub(super) fn next(&self, way: Way) -> Option<&Step> {
        Some(&self.steps.get(if way == Way::Back { self.done.checked_sub(1)? } else { self.done })?.0)
    }

    /// Goes past the next step, whose other side is now `taken`.
    pub(super) fn pass(&mut self, way: Way, taken: Step) {
        self.done -= usize::from(way == Way::Back);
        self.steps[self.done].0 = taken;
        self.done += usize::from(way == Way::Forward);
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
            history.record(Step::back(&old, Revision::next(), &maze).unwrap());
        }
        assert!(history.bytes <= 2000 && (5..99).contains(&history.done), "{} steps", history.done);
        history.next(Way::Back).unwrap().clone().exchange(&mut maze, &mut Revision::next());
        assert!(maze.is_open(Cell::new(99, 500)) && !maze.is_open(Cell::new(98, 500)));
    }
}
