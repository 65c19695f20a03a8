//! What a pane shows in place of its own search while a program is being checked.

use std::sync::Arc;

use crate::maze::{Cell, Maze};
use crate::render::Solution;
use crate::search::{Algorithm, Measure, Origin, Record, SolveError};
use crate::words::Message;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::app) struct StandIn {
    /// The pane shows this in place of the search's own title.
    pub(in crate::app) title: Option<Message>,
    pub(in crate::app) played: Played,
    /// Up to two lines, which are shown under the pane at the last step.
    pub(in crate::app) caption: Vec<Message>,
    /// What the header says at the last step, in place of the length of the path.
    pub(in crate::app) ending: Option<Message>,
    /// The cell where it goes wrong.
    pub(in crate::app) cross: Option<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::app) enum Played {
    Search(Algorithm),
    /// Cells that a program gave, each with the step that it came from, and the step at which its path ends.
    Cells(Arc<[(Cell, usize)]>, Option<usize>),
}

impl Played {
    pub(super) fn origin(&self) -> Origin {
        match self {
            Self::Search(algorithm) => Origin::of(*algorithm),
            Self::Cells(..) => Origin::Program,
        }
    }

    pub(super) fn most_work(&self, maze: &Maze) -> usize {
        match self {
            Self::Search(algorithm) => algorithm.most_work(maze),
            Self::Cells(steps, _) => steps.len().max(maze.size().area()),
        }
    }

    pub(super) fn solve(&self, maze: &Maze, measure: Measure) -> Result<Solution, SolveError> {
        match self {
            Self::Search(algorithm) => Solution::new(*algorithm, maze, measure),
            Self::Cells(steps, end) => Ok(Solution::of(Record::retracing(maze, steps, *end), None)),
        }
    }
}
