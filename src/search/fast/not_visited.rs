//! The entries of `cheapest_first` that were never visited: those that were replaced, and those left in the heap.
//!
//! Finding the path needs neither, so they are put in order only when they are first asked for.

use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::OnceLock;

use super::board::{Board, Place};
use super::heaps::{Entry, Heap};
use crate::maze::Direction;
use crate::progress;
use crate::search::record::Replaced;

/// An entry that left the heap after a cheaper one had replaced it.
#[derive(Clone, Copy)]
pub(super) struct Discarded {
    pub(super) place: Place,
    /// The direction of the move that added it.
    pub(super) direction: Direction,
    /// It left just before the entry of this rank.
    pub(super) rank: u32,
}

pub(super) struct NotVisited {
    /// Lists what was left in the heap, in the order it would have been taken.
    empty_the_heap: Box<dyn Fn() -> Vec<Entry> + Send + Sync + UnwindSafe + RefUnwindSafe>,
    discarded: Vec<Discarded>,
    sorted: OnceLock<Sorted>,
}

pub(super) struct Sorted {
    /// The cells that were left waiting, in the order they would have been taken.
    pub(super) waiting: Vec<Place>,
    pub(super) replaced: Vec<Replaced>,
    /// For each place, one bit for each direction of a move that added an entry which was later replaced.
    pub(super) replaced_directions: Vec<u8>,
}

impl NotVisited {
    pub(super) fn new(heap: impl Heap, discarded: Vec<Discarded>) -> Self {
        let empty_the_heap = Box::new(move || {
            let mut heap = heap.clone();
            std::iter::from_fn(|| heap.take()).collect()
        });
        Self { empty_the_heap, discarded, sorted: OnceLock::new() }
    }

    /// `taken` entries had a rank when the search ended. `step_of` gives the step that visited a place.
    #[inline]
    pub(super) fn sorted(&self, board: &Board, taken: usize, step_of: impl Fn(Place) -> usize) -> &Sorted {
        self.sorted.get_or_init(|| self.sort(board, taken, step_of))
    }

    fn sort(&self, board: &Board, taken: usize, step_of: impl Fn(Place) -> usize) -> Sorted {
        let (mut waiting, mut discarded) = (Vec::new(), self.discarded.clone());
        for Entry { place, direction } in (self.empty_the_heap)() {
            if board.reached_by(place) == Some(direction) {
                waiting.push(place);
            } else {
                discarded.push(Discarded { place, direction, rank: (taken + waiting.len()) as u32 });
            }
        }
        let mut replaced_directions = vec![0; board.len()];
        discarded
            .iter()
            .for_each(|entry| replaced_directions[entry.place as usize] |= 1 << entry.direction as u8);
        let with_steps = |(done, &Discarded { place, direction, rank })| {
            progress::tick(done, discarded.len());
            let step_from = |direction| step_of(board.behind(place, direction)) as u32;
            let was_replaced = |way: &Direction| replaced_directions[place as usize] >> *way as u8 & 1 == 1;
            let directions = Direction::ALL.into_iter().filter(was_replaced).chain(board.reached_by(place));
            let added = step_from(direction);
            let until = directions.map(step_from).filter(|&step| step > added).min().unwrap_or(added);
            Replaced { id: place, added, until, rank }
        };
        let replaced = discarded.iter().enumerate().map(with_steps).collect();
        Sorted { waiting, replaced, replaced_directions }
    }
}
