//! The route from one cell back to the start.

use std::sync::Arc;

use crate::app::job::{Job, Workers};
use crate::maze::Cell;
use crate::render::{Route, Solution};

/// Of a longer route, a frame traces only this many moves; a job traces the rest when the cell stays the same.
const MOST_MOVES_A_FRAME: usize = 8192;

#[derive(Default)]
pub(super) struct Tracer {
    cell: Option<Cell>,
    route: Option<Arc<Route>>,
    is_cut_short: bool,
    whole: Option<Job<Cell, Route>>,
}

impl Tracer {
    pub(super) fn route(&self) -> Option<&Route> {
        self.whole.as_ref().and_then(Job::ready).or(self.route.as_deref())
    }

    pub(super) fn trace(&mut self, solution: &Arc<Solution>, cell: Option<Cell>, workers: &Workers) {
        let record = solution.record();
        let end = solution.summary.visited;
        if self.cell != cell {
            *self = Self { cell, ..Self::default() };
            let Some(cell) = cell else { return };
            if record.goal() == Some(cell) {
                return self.route.clone_from(&solution.path);
            }
            self.route =
                Some(Arc::new(Route::through(record.route_back(cell, end).take(MOST_MOVES_A_FRAME + 1))));
            self.is_cut_short = solution.timeline.depth(cell, end) > Some(MOST_MOVES_A_FRAME);
            if self.is_cut_short {
                workers.wake();
            }
        } else if let Some(cell) = cell.filter(|_| std::mem::take(&mut self.is_cut_short)) {
            let solution = Arc::clone(solution);
            self.whole = Some(
                workers
                    .start(cell, move |progress| Ok(Route::whole(solution.record(), cell, end, progress)?)),
            );
        }
        self.whole.as_mut().map(Job::poll);
    }
}
