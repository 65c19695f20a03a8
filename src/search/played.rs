//! What a pane or an exported picture plays.

use std::sync::Arc;

use super::{Algorithm, Origin, ProgramSearch, Record, SolveError};
use crate::maze::{Cell, Maze};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Played {
    Search(Algorithm),
    /// Cells that a program gave, each with the step that it came from, and the step at which its path ends.
    Cells(Arc<[(Cell, usize)]>, Option<usize>),
    /// What a program did while it was watched.
    Watched(Arc<ProgramSearch>),
    /// What the reference solution did, with which a program is compared.
    Reference(Arc<ProgramSearch>),
}

impl Played {
    pub(crate) fn origin(&self) -> Origin {
        match self {
            Self::Search(algorithm) => Origin::of(*algorithm),
            Self::Cells(..) => Origin::Program,
            Self::Watched(search) => Origin::Watched(search.container),
            Self::Reference(search) => Origin::Reference(search.container),
        }
    }

    pub(crate) fn most_work(&self, maze: &Maze) -> usize {
        match self {
            Self::Search(algorithm) => algorithm.most_work(maze),
            Self::Cells(steps, _) => steps.len().max(maze.size().area()),
            Self::Watched(search) | Self::Reference(search) => search.entries.len().max(maze.size().area()),
        }
    }

    /// The cells of a program must be inside the maze.
    pub(crate) fn record(&self, maze: &Maze) -> Result<Record, SolveError> {
        match self {
            Self::Search(algorithm) => algorithm.try_solve(maze),
            Self::Cells(steps, end) => Ok(Record::retracing(maze, steps, *end)),
            Self::Watched(search) | Self::Reference(search) => {
                Ok(Record { origin: self.origin(), ..Record::of_program(maze, search) })
            }
        }
    }
}
