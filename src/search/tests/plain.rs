//! The searches written the slow and obvious way, to hold the real ones against.

use std::collections::HashMap;

use crate::maze::{Cell, Diagonals, Maze};

/// Costs scaled so far up that whole numbers rank as the true ones do in a small maze.
pub(super) const STRAIGHT: u64 = 1_000_000_000_000;
const DIAGONAL: u64 = 1_414_213_562_373;

pub(super) fn neighbours(maze: &Maze, cell: Cell) -> Vec<(Cell, u64)> {
    let step = |direction| {
        let near = maze.size().neighbour(cell, direction).filter(|&near| maze.is_open(near))?;
        let is_clear =
            maze.is_open(Cell::new(cell.row, near.col)) && maze.is_open(Cell::new(near.row, cell.col));
        let unit = if near.row != cell.row && near.col != cell.col { DIAGONAL } else { STRAIGHT };
        (is_clear || maze.rules.diagonals == Diagonals::Any)
            .then(|| (near, unit * u64::from(maze.grid()[near].cost())))
    };
    maze.rules.directions().filter_map(step).collect()
}

pub(super) fn estimate(maze: &Maze, cell: Cell) -> u64 {
    let distance = |goal: &Cell| {
        let (rows, cols) = (cell.row.abs_diff(goal.row) as u64, cell.col.abs_diff(goal.col) as u64);
        let diagonal = if maze.rules.diagonals == Diagonals::Off { 0 } else { rows.min(cols) };
        (rows + cols - 2 * diagonal) * STRAIGHT + diagonal * DIAGONAL
    };
    maze.goals().iter().map(distance).min().unwrap()
}

/// How things stand after one step.
#[derive(Clone, Default)]
pub(super) struct Moment {
    pub(super) visited: Option<Cell>,
    /// Each with its parent, in the order they would be taken.
    pub(super) frontier: Vec<(Cell, Option<Cell>)>,
}

/// Step 0 and every step after it.
pub(super) fn run(name: &str, maze: &Maze) -> Vec<Moment> {
    if name == "dfs-recursive" {
        let mut moments = vec![Moment::default()];
        enter(maze, vec![(maze.start(), None)], &mut moments);
        return moments;
    }
    let mut costs = HashMap::from([(maze.start(), 0)]);
    let mut waiting = vec![(maze.start(), None)];
    let mut moments = vec![Moment { visited: None, frontier: waiting.clone() }];
    while let Some(&(cell, _)) = moments.last().unwrap().frontier.first() {
        waiting.retain(|entry| entry.0 != cell);
        let is_goal = maze.goals().contains(&cell);
        for (near, price) in neighbours(maze, cell).into_iter().filter(|_| !is_goal) {
            let cost = costs[&cell] + price;
            if costs.get(&near).is_none_or(|&old| matches!(name, "dijkstra" | "astar") && cost < old) {
                costs.insert(near, cost);
                waiting.retain(|entry| entry.0 != near);
                waiting.push((near, Some(cell)));
            }
        }
        let mut frontier = waiting.clone();
        match name {
            "dfs" => frontier.reverse(),
            "bfs" => {}
            "dijkstra" => frontier.sort_by_key(|(cell, _)| costs[cell]),
            "astar" => frontier
                .sort_by_cached_key(|&(cell, _)| (costs[&cell] + estimate(maze, cell), estimate(maze, cell))),
            "greedy" => frontier.sort_by_cached_key(|&(cell, _)| estimate(maze, cell)),
            _ => panic!("no plain version of {name}"),
        }
        moments.push(Moment { visited: Some(cell), frontier });
        if is_goal {
            break;
        }
    }
    moments
}

fn enter(maze: &Maze, calls: Vec<(Cell, Option<Cell>)>, moments: &mut Vec<Moment>) -> bool {
    let cell = calls[0].0;
    moments.push(Moment { visited: Some(cell), frontier: calls.clone() });
    maze.goals().contains(&cell)
        || neighbours(maze, cell).into_iter().any(|(near, _)| {
            moments.iter().all(|moment| moment.visited != Some(near))
                && enter(maze, [&[(near, Some(cell))], &calls[..]].concat(), moments)
        })
}
