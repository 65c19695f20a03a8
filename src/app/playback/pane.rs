//! One search, kept up to date with the maze. A result for an older maze is never handed out.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::stand_in::StandIn;
use super::tracer::RouteTracer;
use crate::app::job::{Failure, Job, JobProgress, SMALL_AREA, Workers, drop_in_background, wait_for_area};
use crate::document::{Document, Revision};
use crate::maze::{Cell, Maze};
use crate::render::{Layer, Palette, Route, SearchColours, SearchColoursId, Solution, Tree};
use crate::search::{Algorithm, Measure, Origin, Played};
use crate::words::{Message, ToMessage};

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

/// What a solution is for.
#[derive(Clone, PartialEq)]
struct Task {
    revision: Revision,
    played: Played,
    /// See [`StandIn::maze`].
    maze: Option<Maze>,
    measure: Measure,
}

pub(super) struct Pane {
    pub(super) algorithm: Algorithm,
    pub(super) stand_in: Option<StandIn>,
    solving: Option<Job<Task, Arc<Solution>>>,
    current_route: RouteTracer,
    inspected_route: RouteTracer,
    tree: Option<Job<(), Tree>>,
}

impl Pane {
    pub(super) fn new(algorithm: Algorithm) -> Self {
        Self {
            algorithm,
            stand_in: None,
            solving: None,
            current_route: RouteTracer::default(),
            inspected_route: RouteTracer::default(),
            tree: None,
        }
    }

    pub(super) fn played(&self) -> Played {
        self.stand_in.as_ref().map_or(Played::Search(self.algorithm), |stand_in| stand_in.played.clone())
    }

    pub(super) fn solution(&self) -> Option<&Arc<Solution>> {
        self.solving.as_ref()?.ready()
    }

    pub(super) fn progress(&self) -> Option<JobProgress> {
        self.solving.as_ref()?.progress()
    }

    /// The number of steps of the search, or 0 if it failed. `None` while it is being solved.
    pub(super) fn steps(&self) -> Option<usize> {
        Some(self.solving.as_ref()?.outcome()?.map_or(0, |solution| solution.summary.steps))
    }

    /// Drops a solution that is out of date, and starts a new one. Unless `is_wanted`, no solving starts or goes on.
    /// If it has started one, it returns until when the frame should [wait](Self::wait_until) for it.
    pub(super) fn update(
        &mut self,
        document: &Document,
        measure: Measure,
        is_wanted: bool,
        workers: &Workers,
    ) -> Option<Instant> {
        let played = self.played();
        let maze = self.stand_in.as_ref().and_then(|stand_in| stand_in.maze.clone());
        let input = Task { revision: document.revision(), played: played.clone(), maze, measure };
        if self.solving.as_mut().is_some_and(|job| *job.input() != input || (!job.poll() && !is_wanted)) {
            let fresh = Self { stand_in: self.stand_in.take(), ..Self::new(self.algorithm) };
            drop_in_background(std::mem::replace(self, fresh));
        }
        if !is_wanted || self.solving.is_some() {
            return None;
        }
        let maze = input.maze.as_ref().unwrap_or(document.maze()).clone();
        // A search that can take very many steps is usually quick. Waiting for it stops the pane from flickering.
        let least_wait = if is_quick_to_solve(&maze) { BRIEF_WAIT } else { Duration::ZERO };
        let (area, work) = (maze.size().area(), played.most_work(&maze));
        let solve = move || Ok(Arc::new(Solution::new(&played, &maze, measure)?));
        self.solving = Some(workers.start_without_waiting(area, input, solve));
        Some(Instant::now() + wait_for_area(work).max(least_wait))
    }

    pub(super) fn wait_until(&mut self, deadline: Instant) {
        if let Some(job) = &mut self.solving {
            job.wait(deadline.saturating_duration_since(Instant::now()));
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
            self.tree =
                Some(workers.start_for_area(solution.summary.steps, (), move || Ok(Tree::new(&solution))));
        }
        self.tree.as_mut().map(Job::poll);
    }

    /// `step` is `None` while the search is not to be seen.
    pub(super) fn view(&self, id: PaneId, colours_id: SearchColoursId, step: Option<usize>) -> PaneView<'_> {
        let solution = self.solution().map(Arc::as_ref).filter(|_| step.is_some());
        let finished = solution.filter(|solution| step.is_some_and(|step| solution.is_over(step)));
        PaneView {
            id,
            colours_id,
            origin: self.played().origin(),
            algorithm: self.played().origin().algorithm().unwrap_or(self.algorithm),
            stand_in: self.stand_in.as_ref(),
            solution,
            finished,
            tree: self.tree.as_ref().and_then(Job::ready),
            failure: self.solving.as_ref().and_then(|job| job.outcome()?.err()),
            route: finished.map_or(self.current_route.route(), |solution| solution.path.as_deref()),
            inspected_route: self.inspected_route.route(),
        }
    }
}

/// What may be shown of a pane.
#[derive(Clone, Copy)]
pub(in crate::app) struct PaneView<'a> {
    pub(in crate::app) id: PaneId,
    pub(in crate::app) colours_id: SearchColoursId,
    pub(in crate::app) origin: Origin,
    /// The search that is played. While the pane plays a program's cells, it is the search that the pane goes back to.
    pub(in crate::app) algorithm: Algorithm,
    pub(in crate::app) stand_in: Option<&'a StandIn>,
    pub(in crate::app) solution: Option<&'a Solution>,
    /// The solution again, but only once its last step is shown.
    pub(in crate::app) finished: Option<&'a Solution>,
    pub(in crate::app) tree: Option<&'a Tree>,
    pub(in crate::app) failure: Option<&'a Failure>,
    route: Option<&'a Route>,
    inspected_route: Option<&'a Route>,
}

impl<'a> PaneView<'a> {
    pub(in crate::app) fn title(self) -> Message {
        self.stand_in.and_then(|stand_in| stand_in.title.clone()).unwrap_or_else(|| self.origin.title())
    }

    pub(in crate::app) fn is_blank(self) -> bool {
        self.stand_in.is_some_and(StandIn::is_blank)
    }

    pub(in crate::app) fn short_name(self) -> Message {
        self.stand_in
            .and_then(|stand_in| stand_in.short_name.clone())
            .unwrap_or_else(|| self.origin.to_message())
    }

    pub(in crate::app) fn colours(self, palette: &'static Palette) -> &'static SearchColours {
        palette.colours(self.colours_id)
    }

    pub(in crate::app) fn layer(self, palette: &'static Palette) -> Option<Layer<'a>> {
        Some(Layer {
            solution: self.solution?,
            colours: self.colours(palette),
            route: self.route,
            inspected_route: self.inspected_route,
        })
    }

    /// The cell at which a program has gone wrong by this step.
    pub(in crate::app) fn wrong_cell(self, step: usize) -> Option<Cell> {
        self.stand_in.filter(|stand_in| stand_in.wrong_step.is_none_or(|wrong| wrong <= step))?.cross
    }

    pub(in crate::app) fn visit_step(self, cell: Cell) -> Option<usize> {
        let timeline = &self.solution?.timeline;
        timeline.record().maze().size().contains(cell).then(|| timeline.first_visit(cell))?
    }
}
