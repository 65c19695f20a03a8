//! The stack, the queue, Dijkstra's buckets and greedy search's heap, each with a list of the cells taken from it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::board::{Board, Place};
use super::explore::Frontier;
use super::memory::{append, push};
use crate::search::Cost;
use crate::search::estimate::Estimate;

#[derive(Default)]
pub(super) struct Stack {
    waiting: Vec<Place>,
    taken: Vec<Place>,
}

impl Frontier for Stack {
    #[inline(always)]
    fn add(&mut self, place: Place, board: &Board) {
        push(&mut self.waiting, place, board.most_places());
    }

    #[inline(always)]
    fn take(&mut self, board: &Board) -> Option<Place> {
        let place = self.waiting.pop()?;
        push(&mut self.taken, place, board.most_places());
        Some(place)
    }

    #[inline(always)]
    fn waiting(&self) -> usize {
        self.waiting.len()
    }

    fn into_order(self, board: &Board) -> Vec<Place> {
        let mut order = self.taken;
        let mut waiting = self.waiting;
        waiting.reverse();
        append(&mut order, &waiting, board.most_places());
        order
    }
}

/// Taken cells stay in front of the waiting ones, so the queue is also the record of the visits.
#[derive(Default)]
pub(super) struct Queue {
    cells: Vec<Place>,
    front: usize,
}

impl Frontier for Queue {
    #[inline(always)]
    fn add(&mut self, place: Place, board: &Board) {
        push(&mut self.cells, place, board.most_places());
    }

    #[inline(always)]
    fn take(&mut self, _: &Board) -> Option<Place> {
        let place = *self.cells.get(self.front)?;
        self.front += 1;
        Some(place)
    }

    #[inline(always)]
    fn waiting(&self) -> usize {
        self.cells.len() - self.front
    }

    fn into_order(self, _: &Board) -> Vec<Place> {
        self.cells
    }
}

/// One move adds less than this to a cost. So the buckets can be reused in a ring.
const BUCKETS: usize = 16;

/// Dijkstra's heap where no move is diagonal: a queue for each of the next few costs. Every way into a cell then
/// costs the same, so the first to reach it is the cheapest.
#[derive(Default)]
pub(super) struct Buckets {
    /// The cells of the current cost, after those that were taken.
    current: Queue,
    cost: usize,
    later: [Vec<Place>; BUCKETS],
    waiting: usize,
}

impl Buckets {
    fn next_cost(&mut self, board: &Board) {
        self.cost += 1;
        let bucket = &mut self.later[self.cost % BUCKETS];
        append(&mut self.current.cells, bucket, board.most_places());
        bucket.clear();
    }
}

impl Frontier for Buckets {
    #[inline(always)]
    fn add(&mut self, place: Place, board: &Board) {
        self.later[(self.cost + usize::from(board.tile(place).cost())) % BUCKETS].push(place);
        self.waiting += 1;
    }

    #[inline(always)]
    fn take(&mut self, board: &Board) -> Option<Place> {
        self.waiting = self.waiting.checked_sub(1)?;
        while self.current.waiting() == 0 {
            self.next_cost(board);
        }
        self.current.take(board)
    }

    #[inline(always)]
    fn waiting(&self) -> usize {
        self.waiting
    }

    fn into_order(mut self, board: &Board) -> Vec<Place> {
        (0..BUCKETS).for_each(|_| self.next_cost(board));
        self.current.cells
    }
}

pub(super) struct GreedyHeap<'a> {
    estimate: Estimate<'a>,
    /// Sorted by the estimate, and then by how many cells were added before.
    heap: BinaryHeap<Reverse<(Cost, u32, Place)>>,
    taken: Vec<Place>,
}

impl<'a> GreedyHeap<'a> {
    pub(super) fn new(estimate: Estimate<'a>) -> Self {
        Self { estimate, heap: BinaryHeap::new(), taken: Vec::new() }
    }
}

impl Frontier for GreedyHeap<'_> {
    fn add(&mut self, place: Place, board: &Board) {
        let added_before = (self.heap.len() + self.taken.len()) as u32;
        self.heap.push(Reverse((self.estimate.at(board.cell(place)), added_before, place)));
    }

    fn take(&mut self, board: &Board) -> Option<Place> {
        let Reverse((_, _, place)) = self.heap.pop()?;
        push(&mut self.taken, place, board.most_places());
        Some(place)
    }

    fn waiting(&self) -> usize {
        self.heap.len()
    }

    fn into_order(mut self, board: &Board) -> Vec<Place> {
        while self.take(board).is_some() {}
        self.taken
    }
}
