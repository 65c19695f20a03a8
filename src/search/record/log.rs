//! The one interface behind which either engine keeps what happened.

use std::ops::Range;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;

use crate::maze::Cell;
use crate::progress::{Cancelled, Progress};

/// One stay of a cell in the frontier.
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
    /// What its log knows it by.
    pub(in crate::search) id: u32,
    /// It was waiting at steps `added..until`.
    pub(in crate::search) added: u32,
    pub(in crate::search) until: u32,
    /// It comes just before the entry of this rank.
    pub(in crate::search) rank: u32,
}

/// Entries are ranked in the order they were taken and then, for those left waiting, would have been.
pub(in crate::search) trait Log: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// How many have a rank: all but the replaced ones.
    fn len(&self) -> usize;
    fn entry(&self, rank: usize) -> Entry;
    fn visit(&self, step: usize) -> Visit;
    /// In the order they left the heap.
    fn replaced(&self) -> &[Replaced];
    fn replaced_entry(&self, replaced: &Replaced) -> Entry;
    /// Not for recursion.
    fn added_by(&self, step: usize) -> Vec<Entry>;
    /// The cell of this step, its parent's, and so on. Empty for step 0.
    fn route_back(&self, step: usize) -> Box<dyn Iterator<Item = Cell> + '_>;
    fn route(&self, step: usize) -> Vec<Cell> {
        self.route_back(step).collect()
    }
    fn by_cell(self: Arc<Self>, progress: &Progress) -> Result<Arc<dyn ByCell>, Cancelled>;
}

/// How a cell stands at a step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) visits: usize,
    pub(crate) waiting: usize,
}

pub(in crate::search) trait ByCell: Send + Sync {
    /// The step of a cell's first visit, its second, and so on.
    fn nth_visit(&self, cell: Cell, index: usize) -> Option<usize>;
    /// 0 for never.
    fn first_visits_in_row(&self, row: usize, cols: Range<usize>) -> Vec<u32>;
    /// The step at which it was first added.
    fn discovery_step(&self, cell: Cell) -> Option<usize>;
    fn tally(&self, cell: Cell, step: usize) -> Tally;
    /// Its entry that was last added by this step.
    fn latest_entry(&self, cell: Cell, step: usize) -> Option<Entry>;
}
