//! A maze: its grid, its ends and its rules. No files and no windows.

mod cell;
#[cfg(any(test, feature = "gui"))]
mod editing;
mod grid;
#[cfg(any(test, feature = "gui"))]
mod orientation;
#[cfg(any(test, feature = "gui"))]
mod piece;
#[cfg(any(test, feature = "gui"))]
mod region;
#[cfg(any(test, feature = "gui"))]
mod reshape;
mod rules;
#[cfg(any(test, feature = "gui"))]
pub(crate) mod shapes;

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

pub use cell::Cell;
pub(crate) use cell::{MAX_SIDE, Size};
pub(crate) use grid::{Grid, Tile};

pub(crate) use rules::{Diagonals, Direction, Order, Rules};
#[cfg(feature = "gui")]
pub(crate) use {
    editing::{Setting, Sheet},
    grid::Row,
    orientation::Mirror,
    piece::Piece,
    reshape::{Anchor, Axis, Side},
};
#[cfg(any(test, feature = "gui"))]
pub(crate) use {
    orientation::{Orientation, Turn},
    region::{Offset, Region, Spot},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Start,
    Goal,
}

impl End {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Goal => "goal",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum MazeError {
    #[error("{rows}×{cols} is past the limit of {MAX_SIDE}×{MAX_SIDE} cells")]
    TooLarge { rows: usize, cols: usize },
    #[error("the grid is empty: a maze needs at least one row and one column")]
    NoCells,
    #[error("a maze needs at least one goal")]
    NoGoal,
    #[error("the {} {cell} is outside the grid of {size} (cells count from zero)", end.name())]
    Outside { end: End, cell: Cell, size: Size },
    #[error("the {} {cell} is on a wall", end.name())]
    OnWall { end: End, cell: Cell },
}

/// What a file says about a maze besides how it is laid out and solved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Metadata {
    pub(crate) name: Option<String>,
    /// Keys that this release does not know, each with its value as it was written.
    pub(crate) unknown_keys: BTreeMap<String, String>,
}

/// A grid with one start and one or more goals, all on open cells. Cloning is cheap at any size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    grid: Grid,
    start: Cell,
    goals: Arc<[Cell]>,
    pub(crate) rules: Rules,
    pub(crate) metadata: Arc<Metadata>,
}

impl Maze {
    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.size().rows()
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.size().cols()
    }

    /// Where every search begins.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// Never empty. A search ends at the first of these that it visits.
    pub fn goals(&self) -> &[Cell] {
        &self.goals
    }

    /// Whether the cell is inside the maze and not a wall.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.size().contains(cell) && !self.grid[cell].is_wall()
    }

    pub(crate) fn new(grid: Grid, start: Cell, goals: &[Cell]) -> Result<Self, MazeError> {
        let size = grid.size();
        for (end, cell) in
            [(End::Start, start)].into_iter().chain(goals.iter().map(|&goal| (End::Goal, goal)))
        {
            if !size.contains(cell) {
                return Err(MazeError::Outside { end, cell, size });
            }
            if grid[cell].is_wall() {
                return Err(MazeError::OnWall { end, cell });
            }
        }
        if goals.is_empty() {
            return Err(MazeError::NoGoal);
        }
        Ok(Self::opening_ends(grid, start, goals))
    }

    /// For ends known to be inside the grid: any wall under them becomes floor.
    pub(crate) fn opening_ends(mut grid: Grid, start: Cell, goals: &[Cell]) -> Self {
        let mut seen = HashSet::new();
        let goals: Arc<[Cell]> = goals.iter().copied().filter(|&goal| seen.insert(goal)).collect();
        goals.iter().chain([&start]).for_each(|&end| grid.open(end));
        Self { grid, start, goals, rules: Rules::default(), metadata: Arc::default() }
    }

    pub(crate) fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(crate) fn size(&self) -> Size {
        self.grid.size()
    }
}
