//! The searches written the slow and obvious way, straight from their rules, to hold both engines against.

use std::collections::{HashMap, HashSet};

use crate::maze::{Cell, Diagonals, Maze};
use crate::search::{Algorithm, GoalTest};

/// Costs scaled so far up that whole numbers rank as the true ones do in a small maze.
pub(super) const STRAIGHT: u64 = 1_000_000_000_000;
const DIAGONAL: u64 = 1_414_213_562_373;

/// A cell, and the walls broken.
pub(super) type State = (Cell, u32);

pub(super) fn starts(maze: &Maze) -> Vec<State> {
    maze.starts().iter().filter(|&&start| maze.is_open(start)).map(|&start| (start, 0)).collect()
}

pub(super) fn neighbours(maze: &Maze, (cell, broken): State) -> Vec<(State, u64)> {
    let is_listed = maze.rules.neighbours.is_some();
    let step = |way: crate::maze::Move| {
        let near = Some(way.applied_to(cell)).filter(|&near| maze.size().contains(near))?;
        let is_slanted = near.row != cell.row && near.col != cell.col && !is_listed;
        let is_clear =
            maze.is_open(Cell::new(cell.row, near.col)) && maze.is_open(Cell::new(near.row, cell.col));
        let is_wall = !maze.is_open(near);
        let is_barred = is_wall && (broken == maze.rules.breaks || maze.ends().any(|(_, end)| end == near));
        let price = if is_slanted { DIAGONAL } else { STRAIGHT } * u64::from(maze.grid()[near].cost().max(1));
        (!is_barred && (!is_slanted || is_clear || maze.rules.diagonals == Diagonals::Any))
            .then_some(((near, broken + u32::from(is_wall)), price))
    };
    maze.rules.moves().into_iter().filter_map(step).collect()
}

pub(super) fn estimate(maze: &Maze, cell: Cell) -> u64 {
    let distance = |goal: &Cell| {
        let (rows, cols) = (cell.row.abs_diff(goal.row) as u64, cell.col.abs_diff(goal.col) as u64);
        let diagonal = if maze.rules.diagonals == Diagonals::Off { 0 } else { rows.min(cols) };
        (rows + cols - 2 * diagonal) * STRAIGHT + diagonal * DIAGONAL
    };
    maze.goals().iter().map(distance).min().unwrap()
}

/// A state, and the step that it came from.
pub(super) type Entry = (State, usize);

/// How things stand after one step.
#[derive(Clone, Default)]
pub(super) struct Moment {
    pub(super) taken: Option<Entry>,
    pub(super) is_skip: bool,
    /// In the order they would be taken.
    pub(super) frontier: Vec<Entry>,
}

/// Step 0 and every step after it. Not for `bidirectional`.
pub(super) fn run(algorithm: Algorithm, maze: &Maze) -> Vec<Moment> {
    let name = algorithm.name();
    let limit = algorithm.max_steps.unwrap_or(usize::MAX);
    if matches!(name, "dfs-recursive" | "dfs-all-paths") {
        let mut moments = vec![Moment::default()];
        starts(maze)
            .into_iter()
            .any(|start| enter(maze, name == "dfs-all-paths", limit, vec![(start, 0)], &mut moments));
        return moments;
    }
    let is_late = name.contains("late") || name == "bfs-unchecked";
    let is_goal = |(cell, _): State| maze.goals().contains(&cell);
    let mut costs: HashMap<State, u64> = starts(maze).into_iter().map(|start| (start, 0)).collect();
    let mut visited = HashSet::new();
    let mut waiting: Vec<Entry> = starts(maze).into_iter().map(|start| (start, 0)).collect();
    if let Some(&goal) = waiting.iter().find(|entry| algorithm.goal_test == GoalTest::Add && is_goal(entry.0))
    {
        waiting = vec![goal];
    }
    let mut moments = Vec::new();
    let mut moment = Moment::default();
    let mut is_over = false;
    loop {
        moment.frontier = waiting.clone();
        match name {
            "dfs" | "dfs-late-mark" => moment.frontier.reverse(),
            "dijkstra" => moment.frontier.sort_by_key(|(state, _)| costs[state]),
            "astar" => moment.frontier.sort_by_cached_key(|(state, _)| {
                (costs[state] + estimate(maze, state.0), estimate(maze, state.0))
            }),
            "greedy" => moment.frontier.sort_by_cached_key(|(state, _)| estimate(maze, state.0)),
            _ => {}
        }
        let next = moment.frontier.first().copied().filter(|_| !is_over && moments.len() < limit);
        moments.push(moment);
        let Some(taken @ (state, _)) = next else { return moments };
        waiting.retain(|&entry| entry != taken);
        moment = Moment {
            taken: Some(taken),
            is_skip: !visited.insert(state) && name != "bfs-unchecked",
            frontier: Vec::new(),
        };
        is_over = is_goal(state);
        for (near, price) in neighbours(maze, state) {
            let cost = costs[&state] + price;
            let is_wanted = match costs.get(&near) {
                _ if is_late => !visited.contains(&near),
                Some(&old) => matches!(name, "dijkstra" | "astar") && cost < old,
                None => true,
            };
            if is_wanted && !is_over && !moment.is_skip {
                costs.insert(near, cost);
                waiting.retain(|entry| is_late || entry.0 != near);
                waiting.push((near, moments.len()));
                is_over = algorithm.goal_test == GoalTest::Add && is_goal(near);
            }
        }
    }
}

/// Says whether the search is over.
fn enter(maze: &Maze, unmarks: bool, limit: usize, calls: Vec<Entry>, moments: &mut Vec<Moment>) -> bool {
    let (state, _) = calls[0];
    let step = moments.len();
    if step > limit {
        return true;
    }
    moments.push(Moment { taken: Some(calls[0]), is_skip: false, frontier: calls.clone() });
    if maze.goals().contains(&state.0) {
        return !unmarks;
    }
    neighbours(maze, state).into_iter().any(|(near, _)| {
        let is_marked = match unmarks {
            true => calls.iter().any(|call| call.0 == near),
            false => {
                starts(maze).contains(&near)
                    || moments.iter().any(|moment| moment.taken.is_some_and(|entry| entry.0 == near))
            }
        };
        !is_marked && enter(maze, unmarks, limit, [&[(near, step)], &calls[..]].concat(), moments)
    })
}

/// The least that it takes from any of these states to a goal, by the `pathfinding` crate.
pub(super) fn least(maze: &Maze, from: &[State], by_cost: bool) -> Option<u64> {
    let around = |&state: &State| {
        neighbours(maze, state)
            .into_iter()
            .map(move |(near, price)| (near, if by_cost { price } else { STRAIGHT }))
    };
    let best = |start| {
        Some(pathfinding::prelude::dijkstra(start, around, |state| maze.goals().contains(&state.0))?.1)
    };
    from.iter().filter_map(best).min()
}

/// The states along a path, each with what it has taken so far. Panics if it cannot be walked.
pub(super) fn walk(maze: &Maze, from: (State, u64), cells: &[Cell], by_cost: bool) -> Vec<(State, u64)> {
    let mut walked = vec![from];
    for &cell in cells {
        let (state, paid) = walked[walked.len() - 1];
        let (near, price) = neighbours(maze, state).into_iter().find(|(near, _)| near.0 == cell).unwrap();
        walked.push((near, paid + if by_cost { price } else { STRAIGHT }));
    }
    walked
}
