//! Where the entries of `cheapest_first` wait.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::board::Place;
use super::frontiers::BUCKETS;
use crate::search::Cost;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entry {
    /// The step that added it, times 8, plus the move's place in the order of moves.
    pub(super) added: u32,
    pub(super) place: Place,
}

/// `total` is the cost plus the estimate. A heap gives back the entry with the least total.
/// A tie goes to the least estimate, and then to the entry that was added first.
pub(super) trait Heap {
    fn add(&mut self, total: Cost, estimate: Cost, entry: Entry);
    fn take(&mut self) -> Option<Entry>;
}

pub(super) type AnyCosts = BinaryHeap<Reverse<(Cost, Cost, Entry)>>;

impl Heap for AnyCosts {
    #[inline]
    fn add(&mut self, total: Cost, estimate: Cost, entry: Entry) {
        self.push(Reverse((total, estimate, entry)));
    }

    #[inline]
    fn take(&mut self) -> Option<Entry> {
        self.pop().map(|Reverse((.., entry))| entry)
    }
}

/// For A* with no diagonal moves: a bucket for each of the next few totals, sorted when its turn comes.
///
/// An entry that joins the current bucket is one move nearer to a goal than the entry just taken. So it must be taken
/// before the others in that bucket, which therefore works as a stack.
#[derive(Default)]
pub(super) struct WholeCosts {
    /// The entries with the current total, each with its estimate. The next to be taken is the last.
    current: Vec<(u32, Entry)>,
    /// How many of those were there before this step.
    older: usize,
    total: u32,
    later: [Vec<(u32, Entry)>; BUCKETS],
}

impl Heap for WholeCosts {
    #[inline(always)]
    fn add(&mut self, total: Cost, estimate: Cost, entry: Entry) {
        if entry.added == 0 {
            self.total = total.whole();
        }
        let bucket = if total.whole() == self.total {
            &mut self.current
        } else {
            &mut self.later[total.whole() as usize % BUCKETS]
        };
        bucket.push((estimate.whole(), entry));
    }

    #[inline(always)]
    fn take(&mut self) -> Option<Entry> {
        self.current[self.older..].reverse();
        if self.current.is_empty() {
            self.next_total()?;
        }
        self.older = self.current.len() - 1;
        self.current.pop().map(|(_, entry)| entry)
    }
}

impl WholeCosts {
    fn next_total(&mut self) -> Option<()> {
        self.total = (self.total + 1..)
            .take(BUCKETS)
            .find(|&total| !self.later[total as usize % BUCKETS].is_empty())?;
        std::mem::swap(&mut self.current, &mut self.later[self.total as usize % BUCKETS]);
        // In this direction they are nearly in order already.
        self.current.sort_by_key(|&(estimate, _)| Reverse(estimate));
        self.current.chunk_by_mut(|one, other| one.0 == other.0).for_each(<[_]>::reverse);
        Some(())
    }
}
