//! An index over a record that answers, without replay, what was waiting at any step and how deep a cell is.

use super::record::{Log, Record, Replaced};
use crate::maze::Cell;
use crate::progress::{Cancelled, Progress};

/// How many entries share one line of the index.
const BLOCK: usize = 256;
/// How many steps share one running count of discovered cells.
const SPAN: usize = 16;

pub(crate) struct Timeline {
    record: Record,
    /// Moves from the start to the cell visited at each step.
    depths: Vec<u32>,
    /// How many cells were discovered before each span of steps.
    discovered_before: Vec<u32>,
    /// For each block of `Record::order`, the earliest step at which one of its cells was added.
    earliest_added: Vec<u32>,
    /// For each block of replaced entries, the steps during which any of them may have been waiting.
    replaced_spans: Vec<std::ops::Range<u32>>,
}

impl Timeline {
    pub(crate) fn new(record: Record, progress: &Progress) -> Result<Self, Cancelled> {
        let mut depths = Vec::with_capacity(record.steps);
        let mut discovered_before = vec![0; record.steps / SPAN + 2];
        let mut earliest_added = vec![u32::MAX; record.order.len().div_ceil(BLOCK)];
        for (position, &place) in record.order.iter().enumerate() {
            let added = record.last_added_at(place);
            let earliest = &mut earliest_added[position / BLOCK];
            *earliest = (added as u32).min(*earliest);
            discovered_before[record.discovered_at(place).unwrap_or(added) / SPAN + 1] += 1;
            if position < record.steps {
                depths.push(added.checked_sub(1).map_or(0, |parent| depths[parent] + 1));
            }
            progress.tick(position, record.order.len())?;
        }
        for block in 1..discovered_before.len() {
            discovered_before[block] += discovered_before[block - 1];
        }
        let span = |block: &[Replaced]| {
            let added = block.iter().map(|entry| entry.added).min();
            added.unwrap_or(0)..block.iter().map(|entry| entry.until).max().unwrap_or(0)
        };
        let replaced_spans = replaced(&record).chunks(BLOCK).map(span).collect();
        Ok(Self { record, depths, discovered_before, earliest_added, replaced_spans })
    }

    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    /// Moves from the start along the route that the search held at `step`.
    pub(crate) fn depth(&self, cell: Cell, step: usize) -> Option<usize> {
        if cell == self.record.maze.start() {
            return Some(0);
        }
        let parent = self.record.parent(cell, step)?;
        Some(self.depths[self.record.visit_step(parent)? - 1] as usize + 1)
    }

    /// How many cells are waiting, or how deep the call stack is.
    pub(crate) fn frontier_len(&self, step: usize) -> usize {
        let record = &self.record;
        let step = step.min(record.steps);
        if matches!(record.log, Log::EnteredAtOnce) {
            return step.checked_sub(1).map_or(0, |last| self.depths[last] as usize + 1);
        }
        let discovered_at = |step| match step {
            0 => 1,
            _ => record
                .added_by(step)
                .into_iter()
                .filter(|&cell| record.discovery_step(cell) == Some(step))
                .count(),
        };
        let recent: usize = (step / SPAN * SPAN..=step).map(discovered_at).sum();
        self.discovered_before[step / SPAN] as usize + recent - step
    }

    /// The first `limit` waiting cells in the order they will be taken, or the call stack from its top.
    ///
    /// Two entries that wait together leave in the order they are ranked, so the frontier is those
    /// entries still to leave that had already been added.
    #[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "only the window reads it"))]
    pub(crate) fn frontier(&self, step: usize, limit: usize) -> Vec<Cell> {
        let record = &self.record;
        let step = step.min(record.steps);
        if matches!(record.log, Log::EnteredAtOnce) {
            let top = record.visited_cell(step).into_iter();
            return top.flat_map(|cell| record.route_back(cell, step)).take(limit).collect();
        }
        let limit = limit.min(self.frontier_len(step));
        let lasting = (step / BLOCK..self.earliest_added.len())
            .filter(|&block| self.earliest_added[block] as usize <= step)
            .flat_map(|block| (block * BLOCK).max(step)..((block + 1) * BLOCK).min(record.order.len()))
            .filter(|&position| record.last_added_at(record.order[position]) <= step)
            .map(|position| (position, record.order[position]));
        let later_replaced = std::iter::zip(replaced(record).chunks(BLOCK), &self.replaced_spans)
            .filter(|(_, span)| span.contains(&(step as u32)))
            .flat_map(|(block, _)| block)
            .filter(|entry| (entry.added..entry.until).contains(&(step as u32)))
            .map(|entry| (entry.position as usize, entry.place));
        let mut entries: Vec<_> = later_replaced.take(limit).chain(lasting.take(limit)).collect();
        // Stable, so a replaced entry stays before the lasting one at its position.
        entries.sort_by_key(|&(position, _)| position);
        entries.into_iter().take(limit).map(|(_, place)| record.board.cell(place)).collect()
    }
}

fn replaced(record: &Record) -> &[Replaced] {
    match &record.log {
        Log::AddedAnew { replaced, .. } => replaced,
        _ => &[],
    }
}
