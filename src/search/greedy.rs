//! Greedy best-first search: take the cell that looks nearest to a goal.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::board::{Board, Place};
use super::estimate::Estimate;
use super::explore::{Frontier, explore};
use super::{Container, Cost, Definition, Guarantee};

pub(super) static DEFINITION: Definition = Definition {
    name: "greedy",
    title: "Greedy best-first",
    short: "Greedy",
    container: Container::Heap,
    guarantee: Guarantee::None,
    run: |maze, progress| {
        let estimate = Estimate::new(maze, progress)?;
        explore(maze, progress, Nearest { estimate, heap: BinaryHeap::new(), taken: Vec::new() })
    },
    python: "\
begin|todo = [(0, tick(), start)]
     |while todo:
take |  *_, cell = heappop(todo)
     |  visited.append(cell)
     |  if cell in goals:
goal |    return path_to(cell)
     |  for near in around(cell):
     |    if near not in parent:
add  |      parent[near] = cell
add  |      h = estimate(near)
add  |      heappush(todo,
add  |        (h, tick(), near))
fail |return None",
    javascript: None,
};

struct Nearest<'a> {
    estimate: Estimate<'a>,
    /// The estimate, then how many cells were added before.
    heap: BinaryHeap<Reverse<(Cost, u32, Place)>>,
    taken: Vec<Place>,
}

impl Frontier for Nearest<'_> {
    fn add(&mut self, place: Place, board: &Board) {
        let added_before = (self.heap.len() + self.taken.len()) as u32;
        self.heap.push(Reverse((self.estimate.from(board.cell(place)), added_before, place)));
    }

    fn take(&mut self, board: &Board) -> Option<Place> {
        let Reverse((_, _, place)) = self.heap.pop()?;
        super::memory::push(&mut self.taken, place, board.most_places());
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
