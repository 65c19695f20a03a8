//! Where the entries of `cheapest_first` wait. One move adds little to a cost plus its estimate, so a ring of a few
//! buckets can do the work of a heap.

use std::cmp::Reverse;
use std::panic::{RefUnwindSafe, UnwindSafe};

use super::board::Place;

use super::short_costs::{BUCKETS, FineCost, ShortCost, WholeCost};
use crate::maze::Direction;
use crate::search::Cost;

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) place: Place,
    /// The direction of the move that added it.
    pub(super) direction: Direction,
}

/// An entry's *total* is its cost plus its estimate. A heap gives back the entry with the least total.
/// A tie goes to the least estimate, and then to the entry that was added first.
pub(super) trait Heap: Clone + Send + Sync + UnwindSafe + RefUnwindSafe + 'static {
    type Cost: ShortCost;
    const HAS_DIAGONALS: bool;

    /// `estimate` is that of the start, which counts as just taken.
    fn new(estimate: Cost) -> Self;
    fn add(&mut self, cost: Self::Cost, estimate: Cost, entry: Entry);
    fn take(&mut self) -> Option<Entry>;
}

/// For A* with no diagonal moves: a bucket for each of the next few totals, sorted when its turn comes.
///
/// An entry that joins the current bucket is one move nearer to a goal than the entry just taken. So it must be taken
/// before the others in that bucket, which therefore works as a stack.
#[derive(Clone)]
pub(super) struct StraightHeap {
    /// Each entry comes with its estimate.
    ring: Ring<(u32, Entry)>,
    /// How many entries the current bucket had before this step.
    older: usize,
}

impl Heap for StraightHeap {
    type Cost = WholeCost;
    const HAS_DIAGONALS: bool = false;

    fn new(estimate: Cost) -> Self {
        Self { ring: Ring::new(WholeCost::of(estimate).bucket()), older: 0 }
    }

    #[inline(always)]
    fn add(&mut self, cost: WholeCost, estimate: Cost, entry: Entry) {
        let (bucket, item) = (cost.plus(estimate).bucket(), (estimate.parts()[0], entry));
        if bucket == self.ring.bucket {
            self.ring.current.push(item)
        } else {
            self.ring.add_later(bucket, item)
        }
    }

    #[inline(always)]
    fn take(&mut self) -> Option<Entry> {
        match &mut self.ring.current[self.older..] {
            [] | [_] => {}
            [first, second] => std::mem::swap(first, second),
            added => added.reverse(),
        }
        if self.ring.current.is_empty() {
            self.next_bucket()?;
        }
        self.older = self.ring.current.len() - 1;
        self.ring.current.pop().map(|(_, entry)| entry)
    }
}

impl StraightHeap {
    fn next_bucket(&mut self) -> Option<()> {
        let entries = self.ring.turn()?;
        // In this direction they are nearly in order already.
        entries.sort_by_key(|&(estimate, _)| Reverse(estimate));
        entries.chunk_by_mut(|one, other| one.0 == other.0).for_each(<[_]>::reverse);
        Some(())
    }
}

/// For diagonal moves. A bucket holds all the totals in a narrow range, and is sorted when its turn comes.
#[derive(Clone)]
pub(super) struct DiagonalHeap {
    ring: Ring<(Key, Entry)>,
}

/// The total and the estimate, as numbers that sort rightly within one bucket.
type Key = (u64, u64);

impl Heap for DiagonalHeap {
    type Cost = FineCost;
    const HAS_DIAGONALS: bool = true;

    fn new(estimate: Cost) -> Self {
        Self { ring: Ring::new(FineCost::of(estimate).bucket()) }
    }

    #[inline(always)]
    fn add(&mut self, cost: FineCost, estimate: Cost, entry: Entry) {
        let total = cost.plus(estimate);
        // Floats order estimates exactly, because they are small. Positive floats are ordered as their bits are.
        let key = (total.within_bucket(), estimate.value().to_bits());
        if total.bucket() == self.ring.bucket {
            // It is nearly always the next to be taken, so its place is looked for from that end.
            let last_later = self.ring.current.iter().rposition(|&(other, _)| other > key);
            self.ring.current.insert(last_later.map_or(0, |at| at + 1), (key, entry));
        } else {
            self.ring.add_later(total.bucket(), (key, entry));
        }
    }

    #[inline(always)]
    fn take(&mut self) -> Option<Entry> {
        if self.ring.current.is_empty() {
            let entries = self.ring.turn()?;
            // One long number is compared faster than a pair.
            entries.sort_by_key(|&((total, estimate), _)| u128::from(total) << 64 | u128::from(estimate));
            entries.reverse();
        }
        self.ring.current.pop().map(|(_, entry)| entry)
    }
}

#[derive(Clone)]
struct Ring<T> {
    /// The items of the bucket whose turn it is. The next to be taken is the last.
    current: Vec<T>,
    /// That bucket's index.
    bucket: usize,
    later: [Vec<T>; BUCKETS],
    /// One bit for each of the later buckets that has items.
    filled: u64,
}

impl<T> Ring<T> {
    fn new(bucket: usize) -> Self {
        Self { current: Vec::new(), bucket, later: [const { Vec::new() }; BUCKETS], filled: 0 }
    }

    #[inline(always)]
    fn add_later(&mut self, bucket: usize, item: T) {
        self.later[bucket].push(item);
        self.filled |= 1 << bucket;
    }

    /// Goes on to the next bucket that has items, and gives them to be sorted. The current bucket must be empty.
    #[inline]
    fn turn(&mut self) -> Option<&mut [T]> {
        if self.filled == 0 {
            return None;
        }
        let distance = self.filled.rotate_right(self.bucket as u32).trailing_zeros() as usize;
        self.bucket = (self.bucket + distance) % BUCKETS;
        self.filled &= !(1 << self.bucket);
        std::mem::swap(&mut self.current, &mut self.later[self.bucket]);
        Some(&mut self.current)
    }
}
