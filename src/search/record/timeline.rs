//! An index over a record that answers, without replay, how any cell and the frontier stood at any step.

use std::ops::Range;
use std::sync::Arc;

use super::depths::Depths;
use super::{ByCell, Entry, Record, Replaced, Tally, Visit};
use crate::maze::Cell;
use crate::progress;
use crate::search::Origin;

/// Entries are indexed in blocks of this many, so that a block with nothing waiting can be skipped.
const BLOCK: usize = 256;
/// The counts are stored once in this many steps. Those in between are counted when they are asked for.
const SPAN: usize = 64;

/// How things stand at a step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Counts {
    /// For recursion, the depth of the call stack. For a person's program it is not known, and is 0.
    pub(crate) waiting: usize,
    pub(crate) most_waiting: usize,
    pub(crate) visited: usize,
}

pub(crate) struct Timeline {
    record: Record,
    cells: Arc<dyn ByCell>,
    /// Moves from a start to the entry of each step.
    depths: Depths,
    /// How many entries each step added, less those that it replaced. Empty where no entries wait.
    growth: Vec<u8>,
    /// The counts at step 0, `SPAN`, 2 × `SPAN`, and so on.
    counts: Vec<Counts>,
    /// For each block of ranks, the earliest step at which one of its entries was added.
    earliest_added: Vec<u32>,
    /// For each block of replaced entries, the steps during which any of them may have been waiting.
    replaced_spans: Vec<Range<u32>>,
}

impl Timeline {
    pub(crate) fn new(record: Record) -> Self {
        let log = &record.log;
        let cells = Arc::clone(log).by_cell();
        let has_waiting_entries = record.origin.has_waiting_entries();
        let mut depths = Depths::with_capacity(record.steps);
        let mut growth = vec![0u8; if has_waiting_entries { record.steps } else { 0 }];
        let mut earliest_added = vec![u32::MAX; log.len().div_ceil(BLOCK)];
        let mut starts = 0;
        for rank in 0..log.len() {
            let parent = log.entry(rank).parent;
            // The first entry of a region is added by its own step, so it is never seen waiting.
            let begins_region = parent == 0 && record.regions.is_some();
            if !begins_region {
                earliest_added[rank / BLOCK] = earliest_added[rank / BLOCK].min(parent as u32);
            }
            match parent.checked_sub(1) {
                _ if !has_waiting_entries => {}
                _ if begins_region => growth[rank] += 1,
                Some(step) => growth[step] += 1,
                None => starts += 1,
            }
            if rank < record.steps {
                depths.push(parent.checked_sub(1).map_or(0, |parent| depths.get(parent) + 1));
            }
            progress::tick(rank, log.len());
        }
        // A start is never replaced, since nothing is cheaper.
        log.replaced().iter().for_each(|entry| growth[entry.added as usize - 1] += 1);
        log.replaced().iter().for_each(|entry| growth[entry.until as usize - 1] -= 1);
        let span = |block: &[Replaced]| {
            let added = block.iter().map(|entry| entry.added).min();
            added.unwrap_or(0)..block.iter().map(|entry| entry.until).max().unwrap_or(0)
        };
        let mut timeline = Self {
            cells,
            replaced_spans: log.replaced().chunks(BLOCK).map(span).collect(),
            counts: vec![Counts { waiting: starts, most_waiting: starts, visited: 0 }],
            record,
            depths,
            growth,
            earliest_added,
        };
        for span in 0..timeline.record.steps / SPAN {
            timeline.counts.push(timeline.count_from_span(span, (span + 1) * SPAN));
            progress::checkpoint();
        }
        timeline
    }

    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    pub(crate) fn counts(&self, step: usize) -> Counts {
        let step = step.min(self.record.steps);
        self.count_from_span(step / SPAN, step)
    }

    fn count_from_span(&self, span: usize, until: usize) -> Counts {
        let has_repeats = self.record.visited < self.record.steps;
        // The first entry of a region waits too, though only within its step.
        let least_peak =
            usize::from(self.record.regions.is_some() && self.record.origin.has_waiting_entries());
        (span * SPAN + 1..=until).fold(self.counts[span], |before, step| {
            let waiting = match self.growth.get(step - 1) {
                Some(&growth) => before.waiting + usize::from(growth) - 1,
                None if self.record.origin == Origin::Program => 0,
                None => self.depths.get(step - 1) as usize + 1,
            };
            let is_first = !has_repeats || self.record.visit(step) == Visit::First;
            Counts {
                waiting,
                most_waiting: before.most_waiting.max(waiting).max(least_peak),
                visited: before.visited + usize::from(is_first),
            }
        })
    }

    /// How many cells these steps visit for the first time. For the steps of a region, that is its size.
    pub(crate) fn new_cells(&self, steps: Range<usize>) -> usize {
        let visited_before = |step: usize| self.counts(step.saturating_sub(1)).visited;
        visited_before(steps.end) - visited_before(steps.start)
    }

    pub(crate) fn depth(&self, entry: Entry) -> usize {
        entry.parent.checked_sub(1).map_or(0, |parent| self.depths.get(parent) as usize + 1)
    }

    /// The depth of each step's entry.
    pub(crate) fn depths(&self) -> impl Iterator<Item = usize> {
        (0..self.record.steps).map(|index| self.depths.get(index) as usize)
    }

    /// Every entry but the replaced ones: those of the steps, and then those left waiting.
    pub(crate) fn entries(&self) -> impl ExactSizeIterator<Item = Entry> {
        (0..self.record.log.len()).map(|rank| self.record.log.entry(rank))
    }

    /// The entry that stands for a cell at this step: that of its first visit or, before that, its latest.
    pub(crate) fn entry_of(&self, cell: Cell, step: usize) -> Option<Entry> {
        match self.first_visit(cell).filter(|&visit| visit <= step) {
            Some(visit) => self.record.taken(visit),
            None => self.cells.latest_entry(cell, step),
        }
    }

    pub(crate) fn first_visit(&self, cell: Cell) -> Option<usize> {
        self.cells.nth_visit(cell, 0)
    }

    /// The steps that visit the cell.
    pub(crate) fn visits(&self, cell: Cell) -> impl Iterator<Item = usize> {
        (0..).map_while(move |index| self.cells.nth_visit(cell, index))
    }

    /// The step of each cell's first visit, or 0 if it has none.
    pub(crate) fn first_visits_in_row(&self, row: usize, cols: Range<usize>) -> Vec<u32> {
        self.cells.first_visits_in_row(row, cols)
    }

    /// The step at which the cell was first added.
    pub(crate) fn discovery_step(&self, cell: Cell) -> Option<usize> {
        self.cells.discovery_step(cell)
    }

    pub(crate) fn tally(&self, cell: Cell, step: usize) -> Tally {
        self.cells.tally(cell, step)
    }

    /// The first `limit` waiting entries in the order they will be taken, or the call stack from its top.
    ///
    /// The log lists the entries in the order they were taken. So the frontier is those entries after this step's
    /// that had already been added.
    pub(crate) fn frontier(&self, step: usize, limit: usize) -> Vec<Entry> {
        let Record { log, origin, steps, regions, .. } = &self.record;
        let step = step.min(*steps);
        let limit = limit.min(self.counts(step).waiting);
        if !origin.has_waiting_entries() {
            let calls = std::iter::successors(self.record.taken(step), |call| self.record.taken(call.parent));
            return calls.take(limit).collect();
        }
        let never_replaced = (step / BLOCK..self.earliest_added.len())
            .filter(|&block| self.earliest_added[block] as usize <= step)
            .flat_map(|block| (block * BLOCK).max(step)..((block + 1) * BLOCK).min(log.len()))
            .map(|rank| (rank, log.entry(rank)))
            .filter(|(_, entry)| entry.parent <= step && (entry.parent > 0 || regions.is_none()));
        let later_replaced = std::iter::zip(log.replaced().chunks(BLOCK), &self.replaced_spans)
            .filter(|(_, span)| span.contains(&(step as u32)))
            .flat_map(|(block, _)| block)
            .filter(|entry| (entry.added..entry.until).contains(&(step as u32)))
            .map(|entry| (entry.rank as usize, log.replaced_entry(entry)));
        let mut entries: Vec<_> = later_replaced.take(limit).chain(never_replaced.take(limit)).collect();
        // The sort is stable, so a replaced entry stays before the other entry that has its rank.
        entries.sort_by_key(|&(rank, _)| rank);
        entries.into_iter().take(limit).map(|(_, entry)| entry).collect()
    }
}
