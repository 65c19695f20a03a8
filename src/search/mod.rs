//! The searches. Each runs once and leaves a [`Record`], from which every view is derived.
//!
//! To add a search, write a file with a [`Definition`] and list it in [`DEFINITIONS`].

mod astar;
mod bfs;
mod board;
mod cheapest_first;
mod cost;
mod dfs;
mod dfs_recursive;
mod dijkstra;
mod estimate;
mod explore;
mod greedy;
mod memory;
mod record;
#[cfg(test)]
mod tests;
mod timeline;

use std::fmt;

pub(crate) use cost::Cost;
pub use record::Record;
pub(crate) use record::State;
pub(crate) use timeline::Timeline;

use crate::maze::Maze;
use crate::progress::{Cancelled, Progress};

static DEFINITIONS: &[&Definition] = &[
    &dfs::DEFINITION,
    &bfs::DEFINITION,
    &dfs_recursive::DEFINITION,
    &dijkstra::DEFINITION,
    &astar::DEFINITION,
    &greedy::DEFINITION,
];

/// Where cells wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Container {
    Stack,
    Queue,
    Heap,
    CallStack,
}

/// What holds for the path that a search finds, in every maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guarantee {
    None,
    FewestMoves,
    Cheapest,
}

pub(crate) struct Definition {
    /// As typed on the command line.
    pub(crate) name: &'static str,
    pub(crate) title: &'static str,
    /// For tables and sentences.
    pub(crate) short: &'static str,
    pub(crate) container: Container,
    pub(crate) guarantee: Guarantee,
    /// Listings for the code panel; `explain::program` describes their margin and what they may call.
    #[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "only the window reads it"))]
    pub(crate) python: &'static str,
    #[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "only the window reads it"))]
    pub(crate) javascript: Option<&'static str>,
    run: fn(&Maze, &Progress) -> Result<Record, Cancelled>,
}

/// One of the searches.
///
/// ```
/// use mazelab::{Algorithm, read_maze};
///
/// let maze = read_maze(b"S..\n...\n..E")?;
/// assert_eq!(Algorithm::DFS.solve(&maze).visited(), 5);
/// assert_eq!(Algorithm::BFS.solve(&maze).visited(), 9);
/// # Ok::<(), mazelab::ReadError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Algorithm(&'static Definition);

impl Algorithm {
    /// Depth-first search with an explicit stack, marking cells when they are pushed.
    pub const DFS: Self = Self(&dfs::DEFINITION);
    /// Breadth-first search. Its path has the fewest moves.
    pub const BFS: Self = Self(&bfs::DEFINITION);

    /// The search that `mazelab solve --algorithm` knows by this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|each| each.name().eq_ignore_ascii_case(name))
    }

    /// The name used on the command line.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// Searches until a goal is visited or nothing is left waiting.
    pub fn solve(self, maze: &Maze) -> Record {
        Progress::unwatched(|progress| self.run(maze, progress))
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        DEFINITIONS.iter().copied().map(Self)
    }

    pub(crate) fn about(self) -> &'static Definition {
        self.0
    }

    pub(crate) fn run(self, maze: &Maze, progress: &Progress) -> Result<Record, Cancelled> {
        (self.0.run)(maze, progress)
    }
}

impl PartialEq for Algorithm {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Algorithm {}

impl fmt::Debug for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// The numbers by which searches are compared.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Summary {
    pub(crate) algorithm: Algorithm,
    pub(crate) path: Option<PathLength>,
    pub(crate) visited: usize,
    pub(crate) peak_frontier: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PathLength {
    pub(crate) moves: usize,
    pub(crate) cost: Cost,
}

impl PathLength {
    pub(crate) fn cost_differs(self) -> bool {
        self.cost != Cost::new(self.moves as u32, 0)
    }
}

impl Summary {
    pub(crate) fn new(algorithm: Algorithm, record: &Record) -> Self {
        let path = record.goal().map(|goal| record.length_to(goal));
        Self { algorithm, path, visited: record.visited(), peak_frontier: record.peak_frontier() }
    }
}
