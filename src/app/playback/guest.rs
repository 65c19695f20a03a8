//! What a pane shows in place of its own search while a program is being checked.

use std::sync::Arc;

use crate::maze::{Cell, Maze};
use crate::progress::Progress;
use crate::render::Solution;
use crate::search::{Algorithm, Measure, Record, SolveError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::app) struct Guest {
    /// In place of the search's.
    pub(in crate::app) title: Option<&'static str>,
    pub(in crate::app) course: Course,
    /// Said under it at the end.
    pub(in crate::app) caption: [String; 2],
    /// What its header says at the end, in place of the length of its path.
    pub(in crate::app) ending: Option<&'static str>,
    /// Where it goes wrong.
    pub(in crate::app) cross: Option<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::app) enum Course {
    Search(Algorithm),
    /// Cells that a program gave, each with the step that it came from, and the step at which its path ends.
    Given(Arc<[(Cell, usize)]>, Option<usize>),
}

impl Course {
    pub(super) fn algorithm(&self) -> Algorithm {
        match self {
            Self::Search(algorithm) => *algorithm,
            Self::Given(..) => Algorithm::RECURSIVE,
        }
    }

    pub(super) fn solve(
        &self,
        maze: &Maze,
        measure: Measure,
        progress: &Progress,
    ) -> Result<Solution, SolveError> {
        match self {
            Self::Search(algorithm) => Solution::new(*algorithm, maze, measure, progress),
            Self::Given(steps, end) => {
                Ok(Solution::of(Record::retracing(maze, steps, *end), None, progress)?)
            }
        }
    }
}
