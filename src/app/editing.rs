//! Edits that may touch every cell, and so become jobs on a large maze.

use super::jobs::{JobKind, SMALL_AREA, drop_elsewhere};
use super::{App, then};
use crate::document::Document;
use crate::maze::{Maze, MazeError};
use crate::render::Overview;

impl App {
    /// Nothing else may change the maze while an edit is being worked out, or one of the two would be lost.
    pub(super) fn may_edit(&self) -> bool {
        !self.jobs.is_running(&[JobKind::Edit])
    }

    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Maze) + Send + 'static) {
        self.try_edit(|mut maze| {
            change(&mut maze);
            Ok(maze)
        });
    }

    pub(super) fn try_edit(&mut self, change: impl FnOnce(Maze) -> Result<Maze, MazeError> + Send + 'static) {
        self.try_edit_of_area(self.document.maze().size().area(), change);
    }

    /// `area` is the most cells that the maze has before or after.
    pub(super) fn try_edit_of_area(
        &mut self,
        area: usize,
        change: impl FnOnce(Maze) -> Result<Maze, MazeError> + Send + 'static,
    ) {
        let (maze, revision) = (self.document.committed().clone(), self.document.committed_revision());
        let work = move || match change(maze) {
            Ok(maze) => {
                let overview = Overview::new(maze.grid());
                then(move |app| {
                    if app.document.committed_revision() == revision {
                        app.commit(maze, overview);
                    }
                })
            }
            Err(error) => then(|app| app.complain("The maze was left as it is", error)),
        };
        if area <= SMALL_AREA {
            work()(self);
        } else {
            self.jobs.start(JobKind::Edit, "Working…", |_| work());
        }
    }

    /// One undo step.
    pub(super) fn commit(&mut self, maze: Maze, overview: Overview) {
        self.end_gesture();
        self.document.commit(maze);
        self.adopt(overview);
    }

    pub(super) fn replace_document(&mut self, document: Document, overview: Overview) {
        self.editor.forget_maze();
        self.jobs.cancel(JobKind::Open);
        self.settings.note_open(&document);
        let old = std::mem::replace(&mut self.document, document);
        let area = old.maze().size().area();
        drop_elsewhere(old, area);
        self.adopt(overview);
    }

    fn adopt(&mut self, overview: Overview) {
        if let Some(oldest) = self.earlier_overview.replace(std::mem::replace(&mut self.overview, overview)) {
            let area = oldest.grid().size().area();
            drop_elsewhere(oldest, area);
        }
        self.ctx.request_repaint();
    }
}
