//! Small changes to a maze.

use std::sync::Arc;

use super::{Cell, Grid, Maze, Metadata, Rules, Size, Tile};

impl Maze {
    /// All floor, to be solved from corner to corner.
    pub(crate) fn blank(size: Size) -> Self {
        Self::opening_ends(Grid::filled(size, Tile::FLOOR), Cell::new(0, 0), &[size.last()])
    }

    /// This maze's rules and metadata on the grid and ends of another.
    pub(crate) fn with_layout_of(&self, other: Self) -> Self {
        Self { rules: self.rules, metadata: Arc::clone(&self.metadata), ..other }
    }

    /// Changes tiles but not the size. Walls pass around the start and the goals.
    pub(crate) fn draw(&mut self, change: impl FnOnce(&mut Grid)) {
        let before = self.grid.clone();
        change(&mut self.grid);
        for &end in self.goals.iter().chain([&self.start]) {
            if self.grid[end].is_wall() {
                self.grid.set(end, before[end]);
            }
        }
    }

    pub(crate) fn place_start(&mut self, cell: Cell) {
        self.grid.open(cell);
        self.start = cell;
    }

    /// Adds a goal, or removes the one that is there. The last goal stays.
    pub(crate) fn toggle_goal(&mut self, cell: Cell) {
        if !self.goals.contains(&cell) {
            self.grid.open(cell);
            self.goals = self.goals.iter().copied().chain([cell]).collect();
        } else if self.goals.len() > 1 {
            self.goals = self.goals.iter().copied().filter(|&goal| goal != cell).collect();
        }
    }

    /// Does nothing where `to` is a wall or already a goal.
    pub(crate) fn move_goal(&mut self, from: Cell, to: Cell) {
        if self.is_open(to) && !self.goals.contains(&to) {
            self.goals = self.goals.iter().map(|&goal| if goal == from { to } else { goal }).collect();
        }
    }

    /// Exchanges the start with the first goal.
    pub(crate) fn swap_ends(&mut self) {
        let mut goals = self.goals.to_vec();
        let start = std::mem::replace(&mut goals[0], self.start);
        *self = self.with_layout_of(Self::opening_ends(self.grid.clone(), start, &goals));
    }

    /// Takes the maze apart for the history, which puts together only what was once a whole maze.
    pub(crate) fn into_parts(self) -> (Grid, Setting) {
        let Self { grid, start, goals, rules, metadata } = self;
        (grid, Setting { start, goals, rules, metadata })
    }

    pub(crate) fn from_parts(grid: Grid, Setting { start, goals, rules, metadata }: Setting) -> Self {
        Self { grid, start, goals, rules, metadata }
    }
}

/// Everything in a maze but its grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setting {
    start: Cell,
    goals: Arc<[Cell]>,
    rules: Rules,
    metadata: Arc<Metadata>,
}

impl Setting {
    pub(crate) fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.goals)
    }
}
