//! Small changes to a maze.

use std::sync::Arc;

use super::{Cell, Direction, Grid, Maze, Metadata, Region, Rules, Size, Tile};

/// What a new maze is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sheet {
    Empty,
    Framed,
    Solid,
}

impl Maze {
    /// All floor, to be solved from corner to corner.
    pub(crate) fn blank(size: Size) -> Self {
        Self::opening_ends(Grid::filled(size, Tile::FLOOR), Cell::new(0, 0), &[size.last()])
    }

    /// With the ends in opposite corners, inside any frame that there is room for.
    pub(crate) fn on_sheet(size: Size, sheet: Sheet) -> Self {
        if sheet == Sheet::Empty {
            return Self::blank(size);
        }
        let inset = Cell::new(usize::from(size.rows() > 2), usize::from(size.cols() > 2));
        let goal = Cell::new(size.last().row - inset.row, size.last().col - inset.col);
        let mut grid = Grid::filled(size, Tile::WALL);
        if sheet == Sheet::Framed {
            grid.fill(Region::between(inset, goal), Tile::FLOOR);
        }
        Self::opening_ends(grid, inset, &[goal])
    }

    /// This maze on another grid. A goal that would come to lie on the start goes beside it.
    pub(super) fn rearranged(&self, grid: Grid, moved: impl Fn(Cell) -> Cell) -> Self {
        let start = moved(self.start);
        let beside_start = Direction::STRAIGHT.into_iter().find_map(|way| grid.size().neighbour(start, way));
        let goals = self.goals.iter().map(|&goal| match moved(goal) {
            cell if cell == start && goal != self.start => beside_start.unwrap_or(cell),
            cell => cell,
        });
        self.with_layout_of(Self::opening_ends(grid, start, &goals.collect::<Vec<_>>()))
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

    /// Moves the goal that is nearest.
    pub(crate) fn place_goal(&mut self, cell: Cell) {
        self.grid.open(cell);
        let distance = |goal: &Cell| goal.row.abs_diff(cell.row) + goal.col.abs_diff(cell.col);
        if let Some(nearest) = self.goals.iter().copied().min_by_key(distance) {
            self.move_goal(nearest, cell);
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

    /// A blank name is none.
    pub(crate) fn rename(&mut self, name: &str) {
        Arc::make_mut(&mut self.metadata).name = Some(name.trim().to_owned()).filter(|name| !name.is_empty());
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
