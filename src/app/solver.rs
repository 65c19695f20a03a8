//! The search in each pane, kept up to date with the maze. A result for an older maze is never handed out.

use std::ops::Range;
use std::sync::Arc;

use eframe::egui::Context;

use super::jobs::{SMALL_AREA, Task, drop_elsewhere};
use crate::document::{Document, Revision};
use crate::maze::{Cell, Maze};
use crate::progress::{Cancelled, Progress};
use crate::render::{Layer, Palette, Route, Solution};
use crate::search::Algorithm;

/// While a large maze is being drawn on, solving waits until the pointer has rested this long.
const REST_SECONDS: f64 = 0.4;
/// Of a longer route, a frame traces only this many moves; a task traces the rest when the clock stops.
const MOST_MOVES_A_FRAME: usize = 8192;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    /// The search of this pane alone.
    Single(usize),
    Compare,
}

pub(super) struct Solver {
    pub(super) mode: Mode,
    pub(super) algorithms: [Algorithm; 2],
    pub(super) is_shown: bool,
    pub(super) is_overlaid: bool,
    slots: [Slot; 2],
    revision: Option<Revision>,
    edited_at: f64,
}

impl Default for Solver {
    fn default() -> Self {
        Self {
            mode: Mode::Compare,
            algorithms: [Algorithm::DFS, Algorithm::BFS],
            is_shown: true,
            is_overlaid: false,
            slots: Default::default(),
            revision: None,
            edited_at: 0.0,
        }
    }
}

impl Solver {
    /// The panes whose searches are chosen.
    pub(super) fn panes(&self) -> Range<usize> {
        match self.mode {
            Mode::Single(pane) => pane..pane + 1,
            Mode::Compare => 0..2,
        }
    }

    pub(super) fn solution(&self, pane: usize) -> Option<&Solution> {
        self.slots[pane].solution.as_deref().filter(|_| self.is_shown && self.last_step().is_some())
    }

    /// Where the longer search ends. `None` until all are solved, so that they appear together.
    pub(super) fn last_step(&self) -> Option<usize> {
        let steps = |pane: usize| Some(self.slots[pane].solution.as_ref()?.summary.visited);
        self.panes().try_fold(0, |last, pane| Some(last.max(steps(pane)?))).filter(|_| self.is_shown)
    }

    pub(super) fn layer<'a>(&'a self, pane: usize, palette: &'a Palette) -> Option<Layer<'a>> {
        let slot = &self.slots[pane];
        let (route, trace) = (slot.route.route.as_deref(), slot.trace.route.as_deref());
        Some(Layer { solution: self.solution(pane)?, ink: &palette.inks[pane], route, trace })
    }

    /// How far the slowest search has come, while that is worth showing.
    pub(super) fn shown_progress(&self, ctx: &Context) -> Option<f32> {
        let tasks = self.slots.iter().filter_map(|slot| slot.task.as_ref());
        tasks.filter_map(|task| task.shown_progress(ctx)).reduce(f32::min)
    }

    /// Says whether the maze has changed since the last call.
    pub(super) fn follow(&mut self, document: &Document, is_drawing: bool, ctx: &Context) -> bool {
        let (maze, revision, now) = (document.maze(), document.revision(), ctx.input(|input| input.time));
        let is_edited = self.revision.replace(revision) != Some(revision);
        if is_edited {
            self.edited_at = now;
        }
        let rest_left = self.edited_at + REST_SECONDS - now;
        let must_wait = is_drawing && maze.size().area() > SMALL_AREA && rest_left > 0.0;
        if must_wait {
            ctx.request_repaint_after_secs(rest_left as f32);
        }
        let panes = self.panes();
        for (pane, (slot, &algorithm)) in self.slots.iter_mut().zip(&self.algorithms).enumerate() {
            let is_wanted = self.is_shown && panes.contains(&pane);
            if is_edited || slot.algorithm != Some(algorithm) || (!is_wanted && slot.task.is_some()) {
                slot.clear();
            }
            if is_wanted && !must_wait {
                slot.solve(algorithm, maze, ctx);
            }
        }
        is_edited
    }

    /// Finds the routes back to the start from the current cell and from the inspected one.
    pub(super) fn trace(&mut self, step: usize, inspected: Option<Cell>, ctx: &Context) {
        for pane in self.panes().filter(|_| self.is_shown) {
            let slot = &mut self.slots[pane];
            let Some(solution) = &slot.solution else { continue };
            let is_discovered = |&cell: &Cell| {
                solution.record().maze().is_open(cell) && solution.record().discovery_step(cell).is_some()
            };
            slot.route.follow(solution, solution.current(step), ctx);
            slot.trace.follow(solution, inspected.filter(is_discovered), ctx);
        }
    }
}

#[derive(Default)]
struct Slot {
    /// What is being solved, or has been.
    algorithm: Option<Algorithm>,
    task: Option<Task<Result<Solution, Cancelled>>>,
    solution: Option<Arc<Solution>>,
    route: Tracer,
    trace: Tracer,
}

impl Slot {
    fn clear(&mut self) {
        let area = self.solution.as_ref().map_or(0, |solution| solution.record().maze().size().area());
        drop_elsewhere(std::mem::take(self), area);
    }

    fn solve(&mut self, algorithm: Algorithm, maze: &Maze, ctx: &Context) {
        if self.algorithm.replace(algorithm).is_some() {
            if let Some(Ok(solution)) = Task::finish(&mut self.task) {
                self.solution = Some(Arc::new(solution));
            }
        } else if maze.size().area() <= SMALL_AREA {
            self.solution =
                Some(Arc::new(Progress::unwatched(|progress| Solution::new(algorithm, maze, progress))));
        } else {
            let maze = maze.clone();
            self.task = Some(Task::spawn(ctx, move |progress| Solution::new(algorithm, &maze, progress)));
        }
    }
}

/// The route from one cell back to the start.
#[derive(Default)]
struct Tracer {
    cell: Option<Cell>,
    route: Option<Arc<Route>>,
    is_cut_short: bool,
    task: Option<Task<Result<Route, Cancelled>>>,
}

impl Tracer {
    fn follow(&mut self, solution: &Arc<Solution>, cell: Option<Cell>, ctx: &Context) {
        let (record, end) = (solution.record(), solution.summary.visited);
        if self.cell != cell {
            *self = Self { cell, ..Self::default() };
            let Some(cell) = cell else { return };
            if record.goal() == Some(cell) {
                self.route.clone_from(&solution.path);
                return;
            }
            self.route =
                Some(Arc::new(Route::through(record.route_back(cell, end).take(MOST_MOVES_A_FRAME + 1))));
            self.is_cut_short = solution.timeline.depth(cell, end) > Some(MOST_MOVES_A_FRAME);
            if self.is_cut_short {
                ctx.request_repaint();
            }
        } else if let Some(cell) = cell.filter(|_| std::mem::take(&mut self.is_cut_short)) {
            let solution = Arc::clone(solution);
            self.task =
                Some(Task::spawn(ctx, move |progress| Route::whole(solution.record(), cell, end, progress)));
        } else if let Some(Ok(route)) = Task::finish(&mut self.task) {
            self.route = Some(Arc::new(route));
        }
    }
}
