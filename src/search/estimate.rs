//! The distance to the nearest goal over plain floor with no walls: Manhattan, or octile with diagonals.

use super::Cost;
use crate::maze::{Cell, Diagonals, Direction, Maze, Tile};
use crate::progress;

/// With more goals than this, one table for the maze is cheaper than measuring to each goal every time.
const FEW_GOALS: usize = 32;

pub(super) struct Estimate<'a> {
    maze: &'a Maze,
    table: Option<Vec<Cost>>,
}

impl<'a> Estimate<'a> {
    pub(super) fn new(maze: &'a Maze) -> Self {
        let table = (maze.goals().len() > FEW_GOALS).then(|| table(maze));
        Self { maze, table }
    }

    #[inline]
    pub(super) fn at(&self, cell: Cell) -> Cost {
        if let Some(table) = &self.table {
            return table[self.maze.size().index(cell)];
        }
        to_nearest_goal(self.maze, cell)
    }
}

#[inline]
pub(super) fn to_nearest_goal(maze: &Maze, cell: Cell) -> Cost {
    let distance = |goal: &Cell| {
        let (rows, cols) = (cell.row.abs_diff(goal.row) as u32, cell.col.abs_diff(goal.col) as u32);
        match maze.rules.diagonals {
            Diagonals::Off => Cost::new(rows + cols, 0),
            _ => Cost::new(rows.abs_diff(cols), rows.min(cols)),
        }
    };
    maze.goals().iter().map(distance).min().unwrap_or_default()
}

/// Every cell's estimate. One sweep down the maze and one back up give the exact distance, with or without diagonals.
fn table(maze: &Maze) -> Vec<Cost> {
    use Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
    let size = maze.size();
    let mut table = vec![Cost::new(1 << 20, 0); size.area()];
    for &goal in maze.goals() {
        table[size.index(goal)] = Cost::default();
    }
    let direction_count = if maze.rules.diagonals == Diagonals::Off { 2 } else { 4 };
    let mut relax = |cell: Cell, behind: [Direction; 4]| {
        for &direction in &behind[..direction_count] {
            if let Some(neighbour) = size.neighbour(cell, direction) {
                let through = table[size.index(neighbour)] + Cost::towards(direction, Tile::FLOOR);
                table[size.index(cell)] = table[size.index(cell)].min(through);
            }
        }
        if cell.col == 0 {
            progress::checkpoint();
        }
    };
    size.cells().for_each(|cell| relax(cell, [Up, Left, UpLeft, UpRight]));
    size.cells().rev().for_each(|cell| relax(cell, [Down, Right, DownRight, DownLeft]));
    table
}
