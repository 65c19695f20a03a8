//! The engine for large mazes under the commonest rules. It gives what the plain one does, in 9 bytes a cell.

mod board;
mod cheapest_first;
mod explore;
mod frontiers;
mod log;
mod memory;
mod recursion;

use std::sync::Arc;

use explore::explore;
use frontiers::{Nearest, Queue, Stack};
use log::FastLog;

use super::estimate::Estimate;
use super::record::Log;
use super::trace::Finish;
use super::{Algorithm, Container, GoalTest, Method, Outcome, Priority, Record};
use crate::maze::Maze;
use crate::progress::{Cancelled, Progress};

/// What each loop is given.
#[derive(Clone, Copy)]
struct Task<'a> {
    maze: &'a Maze,
    step_limit: usize,
    progress: &'a Progress,
}

/// What each loop gives back.
struct Run {
    log: FastLog,
    outcome: Outcome,
    steps: usize,
    peak: usize,
}

pub(super) fn serves(algorithm: Algorithm, maze: &Maze) -> bool {
    let method = matches!(
        algorithm.method(),
        Method::MarkWhenAdded(_) | Method::Recursion { unmarks: false } | Method::BestFirst(_)
    );
    method && algorithm.goal_test == GoalTest::Take && maze.is_classic()
}

/// Only for what it [`serves`].
pub(super) fn run(algorithm: Algorithm, maze: &Maze, progress: &Progress) -> Result<Record, Cancelled> {
    let task = Task { maze, step_limit: algorithm.step_limit(), progress };
    let Run { log, outcome, steps, peak } = match algorithm.method() {
        Method::BestFirst(Priority::Cost) => cheapest_first::search(task, |cost, _| cost),
        Method::BestFirst(Priority::CostAndEstimate) => {
            let estimate = Estimate::new(maze, progress)?;
            cheapest_first::search(task, |cost, cell| {
                let ahead = estimate.from(cell);
                (cost + ahead, ahead)
            })
        }
        Method::BestFirst(Priority::Estimate) => explore(task, Nearest::new(Estimate::new(maze, progress)?)),
        Method::Recursion { .. } => recursion::search(task),
        _ if algorithm.container() == Container::Stack => explore(task, Stack::default()),
        _ => explore(task, Queue::default()),
    }?;
    let goal = (outcome == Outcome::Found).then(|| log.entry(steps - 1));
    let finish = goal.map(|goal| Finish { front: goal.parent, middle: goal.cell, back: 0 });
    Ok(Record {
        algorithm,
        maze: maze.clone(),
        outcome,
        steps,
        visited: steps,
        peak,
        finish,
        log: Arc::new(log),
    })
}
