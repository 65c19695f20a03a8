//! Changes that can be worked out away from their document, since on a large maze that takes longer than a frame.

use super::history::{Step, Way};
use super::{Document, Revision};
use crate::maze::Maze;

/// A maze, with the way back to the one that it was made from.
pub(crate) struct Edit {
    pub(crate) maze: Maze,
    pub(super) from: Revision,
    /// `None` where nothing has changed.
    pub(super) back: Option<Step>,
}

impl Edit {
    pub(crate) fn new(old: &Maze, from: Revision, maze: Maze) -> Self {
        Self { back: Step::back(old, from, &maze), maze, from }
    }
}

/// An undo or a redo.
pub(crate) struct Journey {
    pub(crate) maze: Maze,
    revision: Revision,
    from: Revision,
    way: Way,
    step: Step,
}

impl Journey {
    /// About how many cells it touches.
    pub(crate) fn extent(&self) -> usize {
        self.step.extent(self.maze.cols())
    }

    /// Once, before it arrives.
    pub(crate) fn made(mut self) -> Self {
        self.step.exchange(&mut self.maze, &mut self.revision);
        self
    }
}

impl Document {
    pub(crate) fn journey(&self, way: Way) -> Option<Journey> {
        let step = self.history.next(way)?.clone();
        Some(Journey { maze: self.maze.clone(), revision: self.revision, from: self.revision, way, step })
    }

    /// Nothing comes of one that began from another revision.
    pub(crate) fn arrive(&mut self, Journey { maze, revision, from, way, step }: Journey) {
        if from == self.revision {
            self.cancel_preview();
            self.history.pass(way, step);
            (self.maze, self.revision) = (maze, revision);
        }
    }

    pub(crate) fn travel(&mut self, way: Way) {
        self.cancel_preview();
        self.journey(way).into_iter().for_each(|journey| self.arrive(journey.made()));
    }
}
