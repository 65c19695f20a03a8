//! The route from one entry back to a start.

use std::sync::Arc;

use crate::app::job::{Job, Workers};
use crate::render::{Route, Solution};
use crate::search::Entry;

/// A frame traces at most this many moves. If the entry is still the same in the next frame, a job traces them all.
const MOST_MOVES_A_FRAME: usize = 8192;

#[derive(Default)]
pub(super) struct RouteTracer {
    entry: Option<Entry>,
    route: Option<Route>,
    is_cut_short: bool,
    whole: Option<Job<(), Route>>,
}

impl RouteTracer {
    pub(super) fn route(&self) -> Option<&Route> {
        self.whole.as_ref().and_then(Job::ready).or(self.route.as_ref())
    }

    pub(super) fn trace(&mut self, solution: &Arc<Solution>, entry: Option<Entry>, workers: &Workers) {
        if self.entry != entry {
            *self = Self { entry, ..Self::default() };
            let Some(entry) = entry else { return };
            let record = solution.record();
            self.route =
                Some(Route::through(record.maze(), record.route_back(entry).take(MOST_MOVES_A_FRAME + 1)));
            self.is_cut_short = solution.timeline.depth(entry) > MOST_MOVES_A_FRAME;
            if self.is_cut_short {
                workers.wake();
            }
        } else if let Some(entry) = entry.filter(|_| std::mem::take(&mut self.is_cut_short)) {
            let solution = Arc::clone(solution);
            self.whole = Some(workers.start((), move || Ok(solution.route_to(entry))));
        }
        self.whole.as_mut().map(Job::poll);
    }
}
