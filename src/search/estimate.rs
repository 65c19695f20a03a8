//! The distance to the nearest goal over plain floor with no walls: Manhattan, or octile with diagonals.

use super::Cost;
use crate::maze::{Cell, Diagonals, Direction, Maze, Tile};
use crate::progress;

/// With more goals than this, one table for the maze is cheaper than measuring to each goal every time.
const FEW_GOALS: usize = 32;

pub(super) struct Estimate<'a> {
    maze: &'a Maze,
    /// Most mazes have only one goal.
    only_goal: Option<Cell>,
    table: Option<Vec<Cost>>,
}

impl<'a> Estimate<'a> {
    pub(super) fn new(maze: &'a Maze) -> Self {
        let only_goal = (maze.goals().len() == 1).then(|| maze.goals()[0]);
        let table = (maze.goals().len() > FEW_GOALS).then(|| table(maze));
        Self { maze, only_goal, table }
    }

    #[inline(always)]
    pub(super) fn at(&self, cell: Cell) -> Cost {
        match (self.only_goal, &self.table) {
            (Some(goal), _) => distance(cell, goal, self.maze.rules.diagonals),
            (None, Some(table)) => table[self.maze.size().index(cell)],
            (None, None) => to_nearest_goal(self.maze, cell),
        }
    }
}

pub(super) fn to_nearest_goal(maze: &Maze, cell: Cell) -> Cost {
    maze.goals().iter().map(|&goal| distance(cell, goal, maze.rules.diagonals)).min().unwrap_or_default()
}

#[inline(always)]
fn distance(from: Cell, to: Cell, diagonals: Diagonals) -> Cost {
    let (rows, cols) = (from.row.abs_diff(to.row) as u32, from.col.abs_diff(to.col) as u32);
    match diagonals {
        Diagonals::Off => Cost::new(rows + cols, 0),
        _ => Cost::new(rows.abs_diff(cols), rows.min(cols)),
    }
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
