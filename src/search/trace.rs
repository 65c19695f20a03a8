//! What a plain search reports as it runs: each entry that it adds, takes, skips or replaces.

use std::collections::HashMap;

use super::graph::{Graph, Marks};
use super::record::{Replaced, Visit};
use crate::progress;

/// More would take gigabytes.
pub(super) const MOST_ENTRIES: usize = 80_000_000;

/// Entries are numbered in the order they are added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct EntryId(pub(super) u32);

/// Why a search may take no further step.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Stop {
    OutOfSteps,
    TooManyEntries,
}

#[derive(Clone, Copy)]
pub(super) struct Added<State> {
    pub(super) state: State,
    /// The step that took the entry which it came from; 0 for none.
    pub(super) parent: u32,
    /// It belongs to the search from the goals.
    pub(super) is_backward: bool,
    /// The scan for regions added it. It came from no entry, and `parent` is then the step that adds and takes it.
    pub(super) is_from_scan: bool,
}

/// Where to find the path. It runs from a start to the entry of step `front`, and on to `middle`, which is usually
/// the goal. In bidirectional search it goes on from the entry of step `back` to a goal. Step 0 means "no such part".
#[derive(Clone, Copy)]
pub(super) struct Finish<State> {
    pub(super) front: usize,
    pub(super) middle: State,
    pub(super) back: usize,
}

pub(super) struct Trace<'a, G: Graph> {
    pub(super) entries: Vec<Added<G::State>>,
    /// The entries that were taken and then, once the search has ended, those that were left waiting.
    pub(super) order: Vec<EntryId>,
    /// What came of each step.
    pub(super) visits: Vec<Visit>,
    pub(super) replaced: Vec<Replaced>,
    pub(super) finish: Option<Finish<G::State>>,
    /// The most entries that have waited at once.
    pub(super) peak: usize,
    waiting: usize,
    visited: Marks<'a, G>,
    /// For each replaced entry that is still in the heap, the step that replaced it.
    replaced_at: HashMap<EntryId, u32>,
    step_limit: usize,
    /// For the progress bar.
    likely_steps: usize,
}

impl<'a, G: Graph> Trace<'a, G> {
    pub(super) fn new(graph: &'a G, step_limit: usize) -> Self {
        Self {
            entries: Vec::new(),
            order: Vec::new(),
            visits: Vec::new(),
            replaced: Vec::new(),
            finish: None,
            peak: 1,
            waiting: 0,
            visited: Marks::new(graph),
            replaced_at: HashMap::new(),
            step_limit,
            likely_steps: if step_limit == usize::MAX { graph.count() } else { step_limit },
        }
    }

    pub(super) fn steps(&self) -> usize {
        self.visits.len()
    }

    /// Adds an entry whose parent is the entry that was last taken.
    #[inline]
    pub(super) fn add(&mut self, state: G::State) -> EntryId {
        self.add_to_side(state, false)
    }

    /// Like [`Self::add`], for a search that runs from both ends.
    #[inline]
    pub(super) fn add_to_side(&mut self, state: G::State, is_backward: bool) -> EntryId {
        self.push(Added { state, parent: self.steps() as u32, is_backward, is_from_scan: false })
    }

    /// Adds the first entry of a region. That is the beginning of the next step, which must take it.
    pub(super) fn begin_region(&mut self, state: G::State) -> Result<EntryId, Stop> {
        self.check_limits()?;
        Ok(self.push(Added {
            state,
            parent: self.steps() as u32 + 1,
            is_backward: false,
            is_from_scan: true,
        }))
    }

    #[inline]
    fn push(&mut self, entry: Added<G::State>) -> EntryId {
        self.entries.push(entry);
        self.waiting += 1;
        self.peak = self.peak.max(self.waiting);
        EntryId(self.entries.len() as u32 - 1)
    }

    /// Takes one step. If the search must stop instead, the entry counts as the first of those left waiting.
    #[inline]
    pub(super) fn take(&mut self, entry: EntryId) -> Result<G::State, Stop> {
        self.order.push(entry);
        self.check_limits()?;
        let state = self.entries[entry.0 as usize].state;
        self.visits.push(if self.visited.insert(state) { Visit::First } else { Visit::Again });
        self.waiting -= 1;
        Ok(state)
    }

    /// Takes one step of recursion. `parent` is the step of the caller, and `calls` is the depth of the call stack.
    pub(super) fn enter(&mut self, state: G::State, parent: usize, calls: usize) -> Result<EntryId, Stop> {
        self.check_limits()?;
        let entry =
            self.push(Added { state, parent: parent as u32, is_backward: false, is_from_scan: false });
        self.peak = self.peak.max(calls);
        self.take(entry).map(|_| entry)
    }

    #[inline]
    fn check_limits(&self) -> Result<(), Stop> {
        if self.steps() == self.step_limit {
            return Err(Stop::OutOfSteps);
        }
        if self.entries.len() > MOST_ENTRIES {
            return Err(Stop::TooManyEntries);
        }
        progress::tick(self.steps(), self.likely_steps);
        Ok(())
    }

    /// Records that the entry that was last taken was skipped, and not visited.
    pub(super) fn skip(&mut self) {
        self.visits.last_mut().into_iter().for_each(|visit| *visit = Visit::Skipped);
    }

    /// Records that a cheaper entry has replaced this one. It stays in the heap, but no longer counts as waiting.
    pub(super) fn replace(&mut self, entry: EntryId) {
        self.replaced_at.insert(entry, self.steps() as u32);
        self.waiting -= 1;
    }

    pub(super) fn discard_if_replaced(&mut self, entry: EntryId) -> bool {
        let Some(until) = self.replaced_at.remove(&entry) else { return false };
        let added = self.entries[entry.0 as usize].parent;
        self.replaced.push(Replaced { id: entry.0, added, until, rank: self.order.len() as u32 });
        true
    }

    pub(super) fn found(&mut self, goal: EntryId) {
        let Added { state, parent, .. } = self.entries[goal.0 as usize];
        self.finish = Some(Finish { front: parent as usize, middle: state, back: 0 });
    }

    /// Records that the two sides have met: the other side has added this neighbour of the entry that was last taken.
    pub(super) fn met(&mut self, state: G::State) {
        let other = self.entries.iter().rfind(|entry| entry.state == state);
        let Some(&Added { parent, is_backward, .. }) = other else { return };
        let (front, back) =
            if is_backward { (self.steps(), parent as usize) } else { (parent as usize, self.steps()) };
        self.finish = Some(Finish { front, middle: state, back });
    }

    /// Records what still waits when the search has ended, in the order it would have been taken.
    pub(super) fn left_waiting(&mut self, entries: impl IntoIterator<Item = EntryId>) {
        for entry in entries {
            if self.replaced_at.is_empty() || !self.discard_if_replaced(entry) {
                self.order.push(entry);
            }
        }
    }
}
