//! One search, kept up to date with the maze. A result for an older maze is never handed out.

use std::sync::Arc;

use super::tracer::Tracer;
use crate::app::job::{Failure, Job, Pace, Workers, drop_elsewhere};
use crate::document::{Document, Revision};
use crate::maze::Cell;
use crate::render::{Ink, InkId, Layer, Palette, Route, Solution};
use crate::search::Algorithm;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::app) struct PaneId(pub(super) usize);

impl PaneId {
    pub(in crate::app) const FIRST: Self = Self(0);
    pub(in crate::app) const SECOND: Self = Self(1);
}

pub(super) struct Pane {
    pub(super) algorithm: Algorithm,
    solving: Option<Job<(Revision, Algorithm), Arc<Solution>>>,
    /// From the current cell, and from the one that is being inspected.
    route: Tracer,
    trace: Tracer,
}

impl Pane {
    pub(super) fn new(algorithm: Algorithm) -> Self {
        Self { algorithm, solving: None, route: Tracer::default(), trace: Tracer::default() }
    }

    pub(super) fn solution(&self) -> Option<&Arc<Solution>> {
        self.solving.as_ref()?.ready()
    }

    pub(super) fn progress(&self) -> Option<Pace> {
        self.solving.as_ref()?.progress()
    }

    /// Drops what is out of date. Unless `is_wanted`, no solving starts or goes on.
    pub(super) fn update(&mut self, document: &Document, is_wanted: bool, workers: &Workers) {
        let algorithm = self.algorithm;
        let input = (document.revision(), algorithm);
        if self.solving.as_mut().is_some_and(|job| *job.input() != input || (!job.poll() && !is_wanted)) {
            let area = self.solution().map_or(0, |solution| solution.record().maze().size().area());
            drop_elsewhere(std::mem::replace(self, Self::new(algorithm)), area);
        }
        if is_wanted && self.solving.is_none() {
            let maze = document.maze().clone();
            self.solving = Some(workers.start_for_area(maze.size().area(), input, move |progress| {
                Ok(Arc::new(Solution::new(algorithm, &maze, progress)?))
            }));
        }
    }

    pub(super) fn trace(&mut self, step: usize, inspected: Option<Cell>, workers: &Workers) {
        let Some(solution) = self.solving.as_ref().and_then(Job::ready) else { return };
        let record = solution.record();
        let inspected =
            inspected.filter(|&cell| record.maze().is_open(cell) && record.discovery_step(cell).is_some());
        self.route.trace(solution, solution.current(step), workers);
        self.trace.trace(solution, inspected, workers);
    }

    pub(super) fn view(&self, id: PaneId, ink_id: InkId, is_revealed: bool) -> PaneView<'_> {
        PaneView {
            id,
            ink_id,
            algorithm: self.algorithm,
            solution: self.solution().map(Arc::as_ref).filter(|_| is_revealed),
            failure: self.solving.as_ref().and_then(|job| job.outcome()?.err()),
            route: self.route.route(),
            trace: self.trace.route(),
        }
    }
}

/// What may be shown of a pane.
#[derive(Clone, Copy)]
pub(in crate::app) struct PaneView<'a> {
    pub(in crate::app) id: PaneId,
    pub(in crate::app) ink_id: InkId,
    pub(in crate::app) algorithm: Algorithm,
    pub(in crate::app) solution: Option<&'a Solution>,
    pub(in crate::app) failure: Option<&'a Failure>,
    route: Option<&'a Route>,
    trace: Option<&'a Route>,
}

impl<'a> PaneView<'a> {
    pub(in crate::app) fn ink(self, palette: &'static Palette) -> &'static Ink {
        palette.ink(self.ink_id)
    }

    pub(in crate::app) fn layer(self, palette: &'static Palette) -> Option<Layer<'a>> {
        Some(Layer { solution: self.solution?, ink: self.ink(palette), route: self.route, trace: self.trace })
    }

    pub(in crate::app) fn visit_step(self, cell: Cell) -> Option<usize> {
        let record = self.solution?.record();
        record.maze().is_open(cell).then(|| record.visit_step(cell))?
    }
}
