//! The one interface behind which either engine keeps what happened.

use std::ops::Range;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;

use crate::maze::Cell;

/// One copy of a cell in the stack, queue or heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) cell: Cell,
    /// How many walls were broken on the way to it.
    pub(crate) broken: u32,
    /// The step that took the entry which it came from; 0 for none.
    pub(crate) parent: usize,
    /// It belongs to the search from the goals.
    pub(crate) is_backward: bool,
}

/// What came of an entry when it was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Visit {
    First,
    Again,
    Skipped,
}

/// A heap entry that a cheaper one replaced.
pub(in crate::search) struct Replaced {
    /// The number by which its log finds it.
    pub(in crate::search) id: u32,
    /// It was waiting at steps `added..until`.
    pub(in crate::search) added: u32,
    pub(in crate::search) until: u32,
    /// It left the heap just before the entry of this rank.
    pub(in crate::search) rank: u32,
}

/// An entry's *rank* is its place in the order of taking, counted from 0. The entries that were left waiting come
/// last, in the order they would have been taken.
pub(in crate::search) trait Log: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// How many entries have a rank. All do, except the replaced ones.
    fn len(&self) -> usize;
    fn entry(&self, rank: usize) -> Entry;
    /// The cell of that entry. An engine may have a faster way to find only this.
    fn cell(&self, rank: usize) -> Cell {
        self.entry(rank).cell
    }
    fn visit(&self, step: usize) -> Visit;
    /// The replaced entries, in the order they left the heap.
    fn replaced(&self) -> &[Replaced];
    fn replaced_entry(&self, replaced: &Replaced) -> Entry;
    /// The entries that this step added. Only for a search in which entries wait.
    fn added_by(&self, step: usize) -> Vec<Entry>;
    /// The cell of this step, its parent's, and so on. Empty for step 0.
    fn route_back(&self, step: usize) -> Box<dyn Iterator<Item = Cell> + '_>;
    /// The same cells as `route_back`. An engine may have a faster way to collect them.
    fn route(&self, step: usize) -> Vec<Cell> {
        self.route_back(step).collect()
    }
    fn by_cell(self: Arc<Self>) -> Arc<dyn ByCell>;
}

/// How often a cell has been visited by some step, and how many of its entries are waiting then.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) visits: usize,
    pub(crate) waiting: usize,
}

/// An index over a log, to look things up by cell.
pub(in crate::search) trait ByCell: Send + Sync {
    /// The step of a cell's first visit, its second, and so on.
    fn nth_visit(&self, cell: Cell, index: usize) -> Option<usize>;
    /// The step of each cell's first visit, or 0 if it has none.
    fn first_visits_in_row(&self, row: usize, cols: Range<usize>) -> Vec<u32>;
    /// The step at which it was first added.
    fn discovery_step(&self, cell: Cell) -> Option<usize>;
    fn tally(&self, cell: Cell, step: usize) -> Tally;
    /// Its entry that was last added by this step.
    fn latest_entry(&self, cell: Cell, step: usize) -> Option<Entry>;
}
