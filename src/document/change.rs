//! Edits, undos and redos that a job can work out apart from the document. On a large maze they take longer than a
//! frame.

use super::history::{UndoOrRedo, UndoStep};
use super::{Document, Revision};
use crate::maze::Maze;

/// An edited maze, with the step that undoes the edit.
pub(crate) struct Edit {
    pub(crate) maze: Maze,
    pub(crate) from: Revision,
    /// `None` where nothing has changed.
    pub(super) undo: Option<UndoStep>,
}

impl Edit {
    pub(crate) fn new(old: &Maze, from: Revision, maze: Maze) -> Self {
        Self { undo: UndoStep::between(old, from, &maze), maze, from }
    }
}

/// An undo or a redo, made on its own copy of the maze.
pub(crate) struct HistoryMove {
    pub(crate) maze: Maze,
    revision: Revision,
    from: Revision,
    way: UndoOrRedo,
    step: UndoStep,
}

impl HistoryMove {
    /// About how many cells it touches.
    pub(crate) fn cells_touched(&self) -> usize {
        self.step.cells_touched(self.maze.cols())
    }

    /// Does the slow part. Call it exactly once, before [`Document::finish_move`].
    pub(crate) fn applied(mut self) -> Self {
        self.step.exchange(&mut self.maze, &mut self.revision);
        self
    }
}

impl Document {
    /// `None` if there is nothing to undo or redo.
    pub(crate) fn begin_move(&self, way: UndoOrRedo) -> Option<HistoryMove> {
        let step = self.history.next(way)?.clone();
        Some(HistoryMove { maze: self.maze.clone(), revision: self.revision, from: self.revision, way, step })
    }

    /// Takes over the result, unless the document has changed since the move began.
    pub(crate) fn finish_move(&mut self, HistoryMove { maze, revision, from, way, step }: HistoryMove) {
        if from == self.revision {
            self.cancel_preview();
            self.history.move_past(way, step);
            (self.maze, self.revision) = (maze, revision);
        }
    }

    pub(crate) fn undo_or_redo(&mut self, way: UndoOrRedo) {
        self.cancel_preview();
        if let Some(history_move) = self.begin_move(way) {
            self.finish_move(history_move.applied());
        }
    }
}
