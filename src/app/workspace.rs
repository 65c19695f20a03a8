//! The open document, with the overviews by which it is drawn kept in step with every change to it.

use std::collections::VecDeque;

use super::job::{Activity, Failure, Job, Pace, SMALL_AREA, Workers, drop_in_background};
use crate::document::examples::Example;
use crate::document::{Document, Edit, Home, Journey, Revision, Way};
use crate::maze::{Grid, Maze, MazeError};
use crate::render::Overview;

/// In cells. An undo that touches no more is made within the frame.
const SHORT_JOURNEY: usize = 1 << 20;

/// Something with a grid, and that grid's overview. For a large maze, making one is work for a job.
pub(super) struct Drawable<T> {
    pub(super) value: T,
    pub(super) overview: Overview,
}

impl<T> Drawable<T> {
    pub(super) fn new(value: T, grid: impl Fn(&T) -> &Grid) -> Self {
        Self { overview: Overview::new(grid(&value)), value }
    }

    /// `change` must keep the grid.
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
    pub(super) fn at_home(self, home: Home) -> Drawable<Document> {
        self.map(|maze| Document::new(maze, home))
    }
}

pub(super) struct Workspace {
    pub(super) document: Document,
    overview: Overview,
    /// From before the last change to the whole maze, so that undoing that need not build one.
    earlier_overview: Option<Overview>,
    /// A change to the whole maze, for the revision that it began from.
    edit: Option<Job<Revision, Drawable<Edit>>>,
    /// An undo or a redo that touches too many cells to be made within the frame, and those asked for since.
    journey: Option<Job<(), Drawable<Journey>>>,
    further: VecDeque<Way>,
    has_arrived: bool,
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
            journey: None,
            further: VecDeque::new(),
            has_arrived: false,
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

    /// Only until it is drawn on, after which its point may no longer hold.
    pub(super) fn example(&self) -> Option<&'static Example> {
        let (example, original) = self.example.as_ref()?;
        let maze = self.document.committed();
        (maze.with_layout_of(original.clone()) == *maze).then_some(example)
    }

    /// Nothing else may change the maze while an edit is being worked out, or one of the two would be lost.
    pub(super) fn may_edit(&self) -> bool {
        self.activity().is_none()
    }

    pub(super) fn activity(&self) -> Option<(Activity, Pace)> {
        Some((
            Activity::Editing,
            self.edit.as_ref().and_then(Job::progress).or_else(|| self.journey.as_ref()?.progress())?,
        ))
    }

    /// A change that may touch every cell, as one undo step.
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
        self.edit = Some(self.workers.start_for_area(area, from, move |progress| {
            let changed = change(maze.clone())?;
            progress.check()?;
            Ok(Drawable::edit(&maze, from, changed))
        }));
        self.commit_ready_edit();
    }

    /// Undoes or redoes.
    pub(super) fn travel(&mut self, way: Way) {
        if self.is_travelling() {
            return self.further.push_back(way);
        }
        self.cancel_preview();
        match self.document.journey(way) {
            Some(journey) if journey.extent() > SHORT_JOURNEY => {
                self.journey = Some(
                    self.workers
                        .start((), |_| Ok(Drawable::new(journey.made(), |journey| journey.maze.grid()))),
                );
            }
            short => {
                short.into_iter().for_each(|journey| self.document.arrive(journey.made()));
                self.has_arrived = true;
            }
        }
    }

    pub(super) fn is_travelling(&self) -> bool {
        self.journey.is_some()
    }

    /// Whether an undo or a redo has taken effect since this was last asked.
    pub(super) fn take_arrival(&mut self) -> bool {
        std::mem::take(&mut self.has_arrived)
    }

    pub(super) fn cancel_edit(&mut self) {
        (self.edit, self.journey) = (None, None);
        self.further.clear();
        self.cancel_preview();
    }

    pub(super) fn is_making_a_preview(&self) -> bool {
        self.preview.is_some()
    }

    /// Previews a change to about this many rows.
    pub(super) fn preview(&mut self, rows: usize, change: impl FnOnce(&Maze) -> Maze + Send + 'static) {
        let maze = self.document.committed().clone();
        if rows.min(maze.rows()) * maze.cols() <= SMALL_AREA {
            self.document.preview(change(&maze));
        } else {
            let from = self.document.committed_revision();
            self.preview =
                Some(self.workers.start((), move |_| Ok(Drawable::edit(&maze, from, change(&maze)))));
        }
    }

    pub(super) fn cancel_preview(&mut self) {
        self.preview = None;
        self.document.cancel_preview();
    }

    /// One undo step.
    pub(super) fn commit(&mut self, Drawable { value: maze, overview }: Drawable<Maze>) {
        self.take_overview(overview);
        self.document.commit(maze);
    }

    /// Keeps the overview of the committed maze, and not of a preview, to go back to.
    fn take_overview(&mut self, overview: Overview) {
        let last = std::mem::replace(&mut self.overview, overview);
        let unwanted =
            if self.document.has_preview() { Some(last) } else { self.earlier_overview.replace(last) };
        drop_in_background(unwanted);
    }

    /// Takes in an edit that has ended, and brings the overview up to date.
    pub(super) fn update(&mut self) -> Result<(), Failure> {
        self.edit.as_mut().map(Job::poll);
        self.commit_ready_edit();
        let mut failure =
            self.edit.take_if(|job| job.outcome().is_some()).and_then(|job| job.finish().1.err());
        match Job::take_ended(&mut self.preview) {
            Some(((), Ok(maze))) => {
                self.take_overview(maze.overview);
                self.document.preview_edit(maze.value);
            }
            Some(((), Err(cause))) => failure = Some(cause),
            None => {}
        }
        match Job::take_ended(&mut self.journey) {
            Some(((), Ok(journey))) => {
                self.take_overview(journey.overview);
                self.document.arrive(journey.value);
                self.has_arrived = true;
                std::mem::take(&mut self.further).into_iter().for_each(|way| self.travel(way));
            }
            Some(((), Err(cause))) => failure = Some(cause),
            None => {}
        }
        if failure.is_some() {
            self.cancel_preview();
        }
        let grid = self.document.maze().grid();
        if let Some(earlier) = &mut self.earlier_overview
            && earlier.cells_behind(grid) < self.overview.cells_behind(grid)
        {
            std::mem::swap(earlier, &mut self.overview);
        }
        self.overview.catch_up(grid);
        failure.map_or(Ok(()), Err)
    }

    fn commit_ready_edit(&mut self) {
        if let Some((revision, Ok(maze))) = self.edit.take_if(|job| job.ready().is_some()).map(Job::finish)
            && revision == self.document.committed_revision()
        {
            self.take_overview(maze.overview);
            self.document.preview_edit(maze.value);
            self.document.commit_preview();
        }
    }
}
