//! The numbers by which searches are compared.

use super::{Outcome, Record};
use crate::maze::{Cell, Diagonals, Maze};
use crate::search::{Algorithm, Cost, Guarantee};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Summary {
    pub(crate) algorithm: Algorithm,
    pub(crate) outcome: Outcome,
    pub(crate) path: Option<PathLength>,
    pub(crate) guarantee: Guarantee,
    /// For a maze with no goal.
    pub(crate) reach: Option<Reach>,
    pub(crate) steps: usize,
    pub(crate) visited: usize,
    pub(crate) peak_frontier: usize,
    /// What `visited` counts: cells or, with breaks, states.
    pub(crate) unit: &'static str,
    /// There is no path, but diagonal moves would give one.
    pub(crate) wants_diagonals: bool,
}

/// By each open cell's first visit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Reach {
    pub(crate) farthest: usize,
    pub(crate) unreached: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PathLength {
    pub(crate) moves: usize,
    pub(crate) cost: Cost,
}

impl PathLength {
    /// Of a route given from its end to its start.
    pub(crate) fn of(maze: &Maze, mut cells: impl Iterator<Item = Cell>) -> Self {
        let Some(last) = cells.next() else { return Self::default() };
        let add_move = |(sum, to): (Self, Cell), from| {
            (Self { moves: sum.moves + 1, cost: sum.cost + Cost::of_move(maze, from, to) }, from)
        };
        cells.fold((Self::default(), last), add_move).0
    }

    pub(crate) fn cost_differs(self) -> bool {
        self.cost != Cost::new(self.moves as u32, 0)
    }
}

impl Summary {
    pub(crate) fn new(record: &Record) -> Self {
        let Record { algorithm, outcome, steps, visited, peak, ref maze, .. } = *record;
        let path = record.path_length();
        let reach = maze.goals().is_empty().then(|| {
            let distances = record.distances();
            Reach {
                farthest: distances.iter().copied().fold(0, i32::max) as usize,
                unreached: maze
                    .grid()
                    .open_cells()
                    .filter(|&cell| distances[maze.size().index(cell)] < 0)
                    .count(),
            }
        });
        let guarantee = algorithm.guarantee();
        let unit = if maze.rules.breaks > 0 { "state" } else { "cell" };
        let wants_diagonals = outcome == Outcome::Exhausted && reach.is_none() && has_diagonal_path(maze);
        Self {
            algorithm,
            outcome,
            path,
            guarantee,
            reach,
            steps,
            visited,
            peak_frontier: peak,
            unit,
            wants_diagonals,
        }
    }
}

/// Only where a second search takes no time.
fn has_diagonal_path(maze: &Maze) -> bool {
    let mut maze = maze.clone();
    let was_straight = std::mem::replace(&mut maze.rules.diagonals, Diagonals::Any) == Diagonals::Off;
    was_straight
        && maze.rules.neighbours.is_none()
        && maze.size().area().saturating_mul(1 + maze.rules.breaks as usize) <= 1 << 16
        && Algorithm::BFS.try_solve(&maze).is_ok_and(|record| record.goal().is_some())
}
