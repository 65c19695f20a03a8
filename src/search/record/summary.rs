//! The numbers by which searches are compared.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{Outcome, Record};
use crate::maze::{Cell, Diagonals, Maze};
use crate::progress;
use crate::search::graph::state_count;
use crate::search::{Algorithm, Cost, Origin};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Summary {
    pub(crate) origin: Origin,
    pub(crate) outcome: Outcome,
    pub(crate) path: Option<PathLength>,
    /// For a maze with no goal.
    pub(crate) reach: Option<Reach>,
    /// Only where every region is to be found.
    pub(crate) regions: Option<RegionsFound>,
    pub(crate) steps: usize,
    pub(crate) visited: usize,
    pub(crate) peak_frontier: usize,
    /// Walls may be broken, so `visited` counts states and not cells.
    pub(crate) counts_states: bool,
    /// There is no path, but diagonal moves would give one.
    pub(crate) diagonals_would_help: bool,
}

/// How far a search got: the greatest depth of a first visit, and how many open cells it never visited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Reach {
    pub(crate) farthest: usize,
    pub(crate) unreached: usize,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct RegionsFound {
    pub(crate) count: usize,
    /// How many cells the largest has.
    pub(crate) largest: usize,
    /// It differs between two searches that visit the cells in different orders.
    pub(crate) order_fingerprint: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PathLength {
    pub(crate) moves: usize,
    pub(crate) cost: Cost,
}

impl PathLength {
    /// `cells` must run from the end of the route to its start.
    pub(crate) fn of(maze: &Maze, mut cells: impl Iterator<Item = Cell>) -> Self {
        let mut length = Self::default();
        let Some(mut to) = cells.next() else { return length };
        cells.for_each(|from| {
            length = Self { moves: length.moves + 1, cost: length.cost + Cost::of_move(maze, from, to) };
            to = from;
        });
        length
    }

    /// Whether the cost is not simply the number of moves.
    pub(crate) fn cost_differs(self) -> bool {
        self.cost != Cost::new(self.moves as u32, 0)
    }
}

impl Summary {
    pub(crate) fn new(record: &Record) -> Self {
        let maze = record.maze();
        Self {
            origin: record.origin,
            outcome: record.outcome,
            path: record.path_length(),
            reach: (maze.goals().is_empty() && !maze.rules.regions).then(|| Reach::of(record)),
            regions: RegionsFound::of(record),
            steps: record.steps,
            visited: record.visited,
            peak_frontier: record.peak,
            counts_states: maze.rules.breaks > 0,
            diagonals_would_help: record.outcome == Outcome::Exhausted && diagonals_would_give_a_path(maze),
        }
    }
}

impl RegionsFound {
    fn of(record: &Record) -> Option<Self> {
        let count = record.regions()?.count();
        let mut hasher = DefaultHasher::new();
        for (done, cell) in record.visit_order().enumerate() {
            record.maze().size().index(cell).hash(&mut hasher);
            progress::tick(done, record.steps);
        }
        Some(Self {
            count,
            largest: record.each_region_size().max().unwrap_or(0),
            order_fingerprint: hasher.finish(),
        })
    }
}

impl Reach {
    fn of(record: &Record) -> Self {
        let (maze, distances) = (record.maze(), record.distances());
        let unreached = maze.grid().open_cells().filter(|&cell| distances[maze.size().index(cell)] < 0);
        Self { farthest: distances.iter().copied().fold(0, i32::max) as usize, unreached: unreached.count() }
    }
}

/// It takes a second search, so for a large maze the answer is always no.
fn diagonals_would_give_a_path(maze: &Maze) -> bool {
    let has_usual_moves = maze.rules.diagonals == Diagonals::Off && maze.rules.neighbours.is_none();
    if !has_usual_moves || maze.goals().is_empty() || state_count(maze) > 1 << 16 {
        return false;
    }
    let mut maze = maze.clone();
    maze.rules.diagonals = Diagonals::Any;
    Algorithm::BFS.solve(&maze).outcome() == Outcome::Found
}
