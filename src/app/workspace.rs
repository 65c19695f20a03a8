//! The open document and its overview, which is the small copy of the grid that is drawn when zoomed out. Every change
//! to the document goes through here or is noticed here, so the two stay in step.

use super::job::{Activity, Failure, Job, JobProgress, SMALL_AREA, Workers, drop_in_background};
use crate::document::examples::Example;
use crate::document::{Document, Edit, HistoryMove, Home, Revision, UndoOrRedo};
use crate::maze::{Grid, Maze, MazeError};
use crate::progress;
use crate::render::Overview;
use crate::words::Locale;

/// An undo or a redo that touches at most this many cells is made within the frame.
const SMALL_UNDO_CELLS: usize = 1 << 20;

/// A value that has a grid, together with the overview of that grid. For a large maze, a job must make it.
pub(super) struct Drawable<T> {
    pub(super) value: T,
    pub(super) overview: Overview,
}

impl<T> Drawable<T> {
    pub(super) fn new(value: T, grid: impl Fn(&T) -> &Grid) -> Self {
        Self { overview: Overview::new(grid(&value)), value }
    }

    /// `change` must leave the grid as it is, because the overview is kept.
    pub(super) fn map<U>(self, change: impl FnOnce(T) -> U) -> Drawable<U> {
        Drawable { value: change(self.value), overview: self.overview }
    }
}

impl From<Maze> for Drawable<Maze> {
    fn from(maze: Maze) -> Self {
        Self::new(maze, Maze::grid)
    }
}

impl From<Document> for Drawable<Document> {
    fn from(document: Document) -> Self {
        Self::new(document, |document| document.maze().grid())
    }
}

impl Drawable<Edit> {
    fn edit(old: &Maze, from: Revision, maze: Maze) -> Self {
        Self::new(Edit::new(old, from, maze), |edit| edit.maze.grid())
    }
}

impl Drawable<Maze> {
    /// Makes a document of the maze.
    pub(super) fn into_document(self, home: Home) -> Drawable<Document> {
        self.map(|maze| Document::new(maze, home))
    }
}

pub(super) struct Workspace {
    pub(super) document: Document,
    overview: Overview,
    /// The overview from before the last change to the whole maze. Undoing that change reuses it.
    earlier_overview: Option<Overview>,
    /// A change to the whole maze that is being worked out.
    edit: Option<Job<(), Drawable<Edit>>>,
    /// An undo or a redo that touches too many cells to be made within the frame.
    history_move: Option<Job<(), Drawable<HistoryMove>>>,
    /// Undos and redos that were asked for while that job ran.
    queued_moves: Vec<UndoOrRedo>,
    has_moved_in_history: bool,
    /// A preview that touches too many cells to be made within the frame.
    preview: Option<Job<(), Drawable<Edit>>>,
    /// The example that is open, with its maze as it came.
    example: Option<(&'static Example, Maze)>,
    workers: Workers,
}

impl Workspace {
    pub(super) fn new(document: Drawable<Document>, workers: &Workers) -> Self {
        let Drawable { value: document, overview } = document;
        Self {
            document,
            overview,
            earlier_overview: None,
            edit: None,
            history_move: None,
            queued_moves: Vec::new(),
            has_moved_in_history: false,
            preview: None,
            example: None,
            workers: workers.clone(),
        }
    }

    pub(super) fn maze(&self) -> &Maze {
        self.document.maze()
    }

    pub(super) fn overview(&self) -> &Overview {
        &self.overview
    }

    pub(super) fn replace(&mut self, document: Drawable<Document>) {
        drop_in_background(std::mem::replace(self, Self::new(document, &self.workers.clone())));
    }

    pub(super) fn open_example(&mut self, example: &'static Example) {
        self.replace(example.open().into());
        self.example = Some((example, self.maze().clone()));
    }

    /// Puts the name of an example into the current language, unless the person has renamed or saved it.
    pub(super) fn translate_example(&mut self) {
        let Some((Example { title, .. }, _)) = &self.example else { return };
        for locale in Locale::all() {
            self.document.translate_name(&locale.while_current(|| title.to_string()), &title.to_string());
        }
    }

    /// The example that is open. It is `None` once the maze is drawn on, because its point may no longer hold.
    pub(super) fn example(&self) -> Option<&'static Example> {
        let (example, original) = self.example.as_ref()?;
        let maze = self.document.committed();
        (maze.with_layout_of(original.clone()) == *maze).then_some(example)
    }

    /// Nothing else may change the maze while an edit is being worked out, or one of the two would be lost.
    pub(super) fn may_edit(&self) -> bool {
        self.activity().is_none()
    }

    pub(super) fn activity(&self) -> Option<(Activity, JobProgress)> {
        let progress =
            self.edit.as_ref().and_then(Job::progress).or_else(|| self.history_move.as_ref()?.progress());
        Some((Activity::Editing, progress?))
    }

    /// Makes a change that may touch every cell, as one undo step.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Maze) + Send + 'static) {
        self.reshape(0, |mut maze| {
            change(&mut maze);
            Ok(maze)
        });
    }

    /// Like [`Self::edit`], for a change that can fail or can make the maze as large as `new_area`.
    pub(super) fn reshape(
        &mut self,
        new_area: usize,
        change: impl FnOnce(Maze) -> Result<Maze, MazeError> + Send + 'static,
    ) {
        self.preview = None;
        let maze = self.document.committed().clone();
        let from = self.document.committed_revision();
        let area = new_area.max(maze.size().area());
        self.edit = Some(self.workers.start_for_area(area, (), move || {
            let changed = change(maze.clone())?;
            progress::checkpoint();
            Ok(Drawable::edit(&maze, from, changed))
        }));
        // A failure stays in the slot, for `update` to report.
        if let Some((_, Ok(edit))) = self.edit.take_if(|job| job.ready().is_some()).map(Job::finish) {
            self.commit_edit(edit);
        }
    }

    pub(super) fn undo_or_redo(&mut self, way: UndoOrRedo) {
        if self.is_undoing_or_redoing() {
            return self.queued_moves.push(way);
        }
        self.cancel_preview();
        match self.document.begin_move(way) {
            Some(history_move) if history_move.cells_touched() > SMALL_UNDO_CELLS => {
                let cells = history_move.cells_touched();
                let work =
                    || Ok(Drawable::new(history_move.applied(), |history_move| history_move.maze.grid()));
                self.history_move = Some(self.workers.start_without_waiting(cells, (), work));
            }
            _ => {
                self.document.undo_or_redo(way);
                self.has_moved_in_history = true;
            }
        }
    }

    /// Whether a job is making an undo or a redo.
    pub(super) fn is_undoing_or_redoing(&self) -> bool {
        self.history_move.is_some()
    }

    /// Whether an undo or a redo has taken effect since this was last asked.
    pub(super) fn take_history_move(&mut self) -> bool {
        std::mem::take(&mut self.has_moved_in_history)
    }

    pub(super) fn cancel_edit(&mut self) {
        (self.edit, self.history_move) = (None, None);
        self.queued_moves.clear();
        self.cancel_preview();
    }

    pub(super) fn is_making_a_preview(&self) -> bool {
        self.preview.is_some()
    }

    /// Shows a change without committing it. `rows` is about how many rows it touches.
    pub(super) fn preview(&mut self, rows: usize, change: impl FnOnce(&Maze) -> Maze + Send + 'static) {
        let maze = self.document.committed().clone();
        let cells = rows.min(maze.rows()) * maze.cols();
        if cells <= SMALL_AREA {
            self.document.preview(change(&maze));
        } else {
            let from = self.document.committed_revision();
            let work = move || Ok(Drawable::edit(&maze, from, change(&maze)));
            self.preview = Some(self.workers.start_without_waiting(cells, (), work));
        }
    }

    pub(super) fn cancel_preview(&mut self) {
        self.preview = None;
        self.document.cancel_preview();
    }

    /// Replaces the maze, as one undo step.
    pub(super) fn commit(&mut self, maze: Drawable<Maze>) {
        let maze = self.take_overview(maze);
        self.document.commit(maze);
    }

    /// Switches to the value's overview, and returns the value. The old overview is kept for undo, unless it was only
    /// of a preview.
    fn take_overview<T>(&mut self, Drawable { value, overview }: Drawable<T>) -> T {
        let last = std::mem::replace(&mut self.overview, overview);
        let unwanted =
            if self.document.has_preview() { Some(last) } else { self.earlier_overview.replace(last) };
        drop_in_background(unwanted);
        value
    }

    /// Takes in the jobs that have ended, and brings the overview up to date.
    pub(super) fn update(&mut self) -> Result<(), Failure> {
        let outcome = self.take_in_jobs().inspect_err(|_| self.cancel_preview());
        let grid = self.document.maze().grid();
        if let Some(earlier) = &mut self.earlier_overview
            && earlier.cells_behind(grid) < self.overview.cells_behind(grid)
        {
            std::mem::swap(earlier, &mut self.overview);
        }
        self.overview.catch_up(grid);
        outcome
    }

    fn take_in_jobs(&mut self) -> Result<(), Failure> {
        if let Some(((), edit)) = Job::take_ended(&mut self.edit) {
            self.commit_edit(edit?);
        }
        if let Some(((), preview)) = Job::take_ended(&mut self.preview) {
            let preview = self.take_overview(preview?);
            self.document.preview_edit(preview);
        }
        if let Some(((), history_move)) = Job::take_ended(&mut self.history_move) {
            let history_move = self.take_overview(history_move?);
            self.document.finish_move(history_move);
            self.has_moved_in_history = true;
            std::mem::take(&mut self.queued_moves).into_iter().for_each(|way| self.undo_or_redo(way));
        }
        Ok(())
    }

    /// An edit that began from another revision is dropped.
    fn commit_edit(&mut self, edit: Drawable<Edit>) {
        if edit.value.from == self.document.committed_revision() {
            let edit = self.take_overview(edit);
            self.document.preview_edit(edit);
            self.document.commit_preview();
        }
    }
}
