//! One search, kept up to date with the maze. A result for an older maze is never handed out.

use std::sync::Arc;
use std::time::Duration;

use super::guest::{Course, Guest};
use super::tracer::RouteTracer;
use crate::app::job::{Failure, Job, Pace, SMALL_AREA, Workers, drop_in_background};
use crate::document::{Document, Revision};
use crate::maze::{Cell, Maze};
use crate::render::{Ink, InkId, Layer, Palette, Route, Solution, Tree};
use crate::search::{Algorithm, Measure};
use crate::words::label;

/// How long a frame waits for a search that could be slow, but seldom is.
const BRIEF_WAIT: Duration = Duration::from_millis(6);

/// The size of a maze does not tell, because breaks and further neighbours multiply the work.
pub(super) fn is_quick_to_solve(maze: &Maze) -> bool {
    Algorithm::BFS.most_work(maze) <= SMALL_AREA
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::app) struct PaneId(pub(super) usize);

impl PaneId {
    pub(in crate::app) const FIRST: Self = Self(0);
    pub(in crate::app) const SECOND: Self = Self(1);
}

pub(super) struct Pane {
    pub(super) algorithm: Algorithm,
    pub(super) guest: Option<Guest>,
    solving: Option<Job<(Revision, Course, Measure), Arc<Solution>>>,
    current_route: RouteTracer,
    inspected_route: RouteTracer,
    tree: Option<Job<(), Tree>>,
}

impl Pane {
    pub(super) fn new(algorithm: Algorithm) -> Self {
        Self {
            algorithm,
            guest: None,
            solving: None,
            current_route: RouteTracer::default(),
            inspected_route: RouteTracer::default(),
            tree: None,
        }
    }

    pub(super) fn course(&self) -> Course {
        self.guest.as_ref().map_or(Course::Search(self.algorithm), |guest| guest.course.clone())
    }

    pub(super) fn solution(&self) -> Option<&Arc<Solution>> {
        self.solving.as_ref()?.ready()
    }

    pub(super) fn progress(&self) -> Option<Pace> {
        self.solving.as_ref()?.progress()
    }

    /// The number of steps of the search, or 0 if it failed. `None` while it is being solved.
    pub(super) fn steps(&self) -> Option<usize> {
        Some(self.solving.as_ref()?.outcome()?.map_or(0, |solution| solution.summary.steps))
    }

    /// Drops a solution that is out of date, and starts a new one. Unless `is_wanted`, no solving starts or goes on.
    pub(super) fn update(
        &mut self,
        document: &Document,
        measure: Measure,
        is_wanted: bool,
        workers: &Workers,
    ) {
        let course = self.course();
        let input = (document.revision(), course.clone(), measure);
        if self.solving.as_mut().is_some_and(|job| *job.input() != input || (!job.poll() && !is_wanted)) {
            let fresh = Self { guest: self.guest.take(), ..Self::new(self.algorithm) };
            drop_in_background(std::mem::replace(self, fresh));
        }
        if is_wanted && self.solving.is_none() {
            let maze = document.maze().clone();
            let is_small = is_quick_to_solve(&maze);
            let mut job =
                workers.start_for_area(course.algorithm().most_work(&maze), input, move |progress| {
                    Ok(Arc::new(course.solve(&maze, measure, progress)?))
                });
            // A search that can take very many steps is usually quick. Waiting for it stops the pane from flickering.
            job.wait(if is_small { BRIEF_WAIT } else { Duration::ZERO });
            self.solving = Some(job);
        }
    }

    pub(super) fn trace(
        &mut self,
        step: usize,
        inspected: Option<Cell>,
        wants_tree: bool,
        workers: &Workers,
    ) {
        let Some(solution) = self.solving.as_ref().and_then(Job::ready) else { return };
        let inspected = inspected.filter(|&cell| solution.record().maze().size().contains(cell));
        self.current_route.trace(solution, solution.current(step), workers);
        let inspected = inspected.and_then(|cell| solution.timeline.entry_of(cell, solution.summary.steps));
        self.inspected_route.trace(solution, inspected, workers);
        if wants_tree && self.tree.is_none() {
            let solution = Arc::clone(solution);
            self.tree = Some(workers.start_for_area(solution.summary.steps, (), move |progress| {
                Ok(Tree::new(&solution, progress)?)
            }));
        }
        self.tree.as_mut().map(Job::poll);
    }

    /// `step` is `None` while the search is not to be seen.
    pub(super) fn view(&self, id: PaneId, ink_id: InkId, step: Option<usize>) -> PaneView<'_> {
        let solution = self.solution().map(Arc::as_ref).filter(|_| step.is_some());
        let finished = solution.filter(|solution| step.is_some_and(|step| solution.is_over(step)));
        PaneView {
            id,
            ink_id,
            algorithm: self.course().algorithm(),
            guest: self.guest.as_ref(),
            solution,
            finished,
            tree: self.tree.as_ref().and_then(Job::ready),
            failure: self.solving.as_ref().and_then(|job| job.outcome()?.err()),
            route: finished.map_or(self.current_route.route(), |solution| solution.path.as_deref()),
            trace: self.inspected_route.route(),
        }
    }
}

/// What may be shown of a pane.
#[derive(Clone, Copy)]
pub(in crate::app) struct PaneView<'a> {
    pub(in crate::app) id: PaneId,
    pub(in crate::app) ink_id: InkId,
    pub(in crate::app) algorithm: Algorithm,
    pub(in crate::app) guest: Option<&'a Guest>,
    pub(in crate::app) solution: Option<&'a Solution>,
    /// The solution again, but only once its last step is shown.
    pub(in crate::app) finished: Option<&'a Solution>,
    pub(in crate::app) tree: Option<&'a Tree>,
    pub(in crate::app) failure: Option<&'a Failure>,
    route: Option<&'a Route>,
    trace: Option<&'a Route>,
}

impl<'a> PaneView<'a> {
    /// Whether it plays cells that a program gave, and no search of Mazelab's.
    pub(in crate::app) fn is_given(self) -> bool {
        self.guest.is_some_and(|guest| matches!(guest.course, Course::Given(..)))
    }

    pub(in crate::app) fn short(self) -> String {
        if self.guest.is_some_and(|guest| guest.title.is_some()) {
            label!("grid-pane-yours").to_owned()
        } else {
            self.algorithm.short()
        }
    }

    pub(in crate::app) fn ink(self, palette: &'static Palette) -> &'static Ink {
        palette.ink(self.ink_id)
    }

    pub(in crate::app) fn layer(self, palette: &'static Palette) -> Option<Layer<'a>> {
        Some(Layer { solution: self.solution?, ink: self.ink(palette), route: self.route, trace: self.trace })
    }

    pub(in crate::app) fn visit_step(self, cell: Cell) -> Option<usize> {
        let timeline = &self.solution?.timeline;
        timeline.record().maze().size().contains(cell).then(|| timeline.first_visit(cell))?
    }
}
