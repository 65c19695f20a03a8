//! The engine for large mazes under the commonest rules. It gives the same results as the plain engine,
//! but is much faster and needs only a few bytes for each cell.

mod board;
mod breadth_first;
mod cheapest_first;
mod explore;
mod frontiers;
mod heaps;
mod log;
mod memory;
mod not_visited;
mod recursion;
mod short_costs;
mod starts;
mod steps;

use std::sync::Arc;

use explore::explore;
use frontiers::{Buckets, GreedyHeap, Queue, Stack};
use heaps::{DiagonalHeap, StraightHeap};
use log::FastLog;

use super::estimate::Estimate;
use super::{Algorithm, Container, GoalTest, Method, Origin, Outcome, Priority, Record};
use crate::maze::{Diagonals, Maze};

/// What each loop gives back.
struct Run {
    log: FastLog,
    outcome: Outcome,
    steps: usize,
    peak: usize,
}

pub(super) fn can_run(algorithm: Algorithm, maze: &Maze) -> bool {
    let has_a_loop_here = matches!(
        algorithm.method(),
        Method::MarkWhenAdded(_) | Method::Recursion { unmarks: false } | Method::BestFirst(_)
    );
    has_a_loop_here && (algorithm.goal_test == GoalTest::Take || maze.rules.regions) && maze.has_basic_rules()
}

/// Call it only where [`can_run`] is true.
pub(super) fn run(algorithm: Algorithm, maze: &Maze) -> Record {
    let limit = algorithm.step_limit();
    let is_straight = maze.rules.diagonals == Diagonals::Off;
    let Run { mut log, outcome, steps, peak } = match algorithm.method() {
        Method::BestFirst(Priority::Cost) if is_straight => explore(maze, limit, Buckets::default()),
        Method::BestFirst(Priority::Cost) => cheapest_first::search::<DiagonalHeap>(maze, limit, None),
        Method::BestFirst(Priority::CostAndEstimate) if is_straight => {
            cheapest_first::search::<StraightHeap>(maze, limit, Some(Estimate::new(maze)))
        }
        Method::BestFirst(Priority::CostAndEstimate) => {
            cheapest_first::search::<DiagonalHeap>(maze, limit, Some(Estimate::new(maze)))
        }
        Method::BestFirst(Priority::Estimate) => explore(maze, limit, GreedyHeap::new(Estimate::new(maze))),
        Method::Recursion { .. } => recursion::search(maze, limit),
        _ if algorithm.container() == Container::Stack => explore(maze, limit, Stack::default()),
        _ if is_straight && !maze.rules.regions => breadth_first::search(maze, limit),
        _ => explore(maze, limit, Queue::default()),
    };
    let finish = (outcome == Outcome::Found).then(|| log.finish());
    let regions = maze.rules.regions.then(|| log.divide_into_regions());
    let (origin, maze) = (Origin::of(algorithm), maze.clone());
    Record { origin, maze, outcome, steps, visited: steps, peak, finish, regions, log: Arc::new(log) }
}
