//! The loop behind A*, and behind Dijkstra with diagonals, in which a cheaper route to a waiting cell adds it again.

use super::Run;
use super::board::{AREA, Board, Place};
use super::heaps::{Entry, Heap};
use super::log::{Adding, FastLog};
use super::memory::{append, push};
use super::not_visited::{Discarded, NotVisited};
use super::short_costs::ShortCost;
use crate::maze::{Cell, Direction, Grid, Maze, Tile};
use crate::progress;
use crate::search::estimate::Estimate;
use crate::search::{Cost, Outcome};

struct Search<'a, H: Heap> {
    grid: &'a Grid,
    board: Board,
    heap: H,
    /// Dijkstra has none.
    estimate: Option<Estimate<'a>>,
    /// For each marked place, the least cost at which it has been reached.
    costs: Vec<H::Cost>,

    /// How many places are marked.
    marked: usize,
    /// The places in the order they were taken.
    order: Vec<Place>,
    discarded: Vec<Discarded>,
}

#[inline(never)]
pub(super) fn search<H: Heap>(maze: &Maze, step_limit: usize, estimate: Option<Estimate>) -> Run {
    let mut board = Board::new(maze);
    let start = board.mark_start(maze.start());
    let heap = H::new(estimate_at(estimate.as_ref(), maze.start()));
    let (costs, order, discarded) = (Vec::new(), vec![start], Vec::new());
    let mut search = Search { grid: maze.grid(), board, heap, estimate, costs, marked: 1, order, discarded };
    let area = maze.size().area();
    let (mut next, mut steps, mut peak) = (Some(start), 0, 1);
    let outcome = loop {
        let Some(place) = next else { break Outcome::Exhausted };
        if steps == step_limit {
            break Outcome::StepLimit;
        }
        steps += 1;
        if search.board.is_goal(place) {
            break Outcome::Found;
        }
        search.visit(place);
        peak = peak.max(search.marked - steps);
        progress::tick(steps, area);
        next = search.take();
    };
    let Search { board, heap, order, discarded, .. } = search;
    let adding = Adding::Again(NotVisited::new(heap, discarded));
    Run { log: FastLog::new(board, order, steps, adding), outcome, steps, peak }
}

#[inline(always)]
fn estimate_at(estimate: Option<&Estimate>, cell: Cell) -> Cost {
    match estimate {
        Some(estimate) => estimate.at(cell),
        None => Cost::default(),
    }
}

impl<H: Heap> Search<'_, H> {
    /// Takes the next entry that no cheaper one has replaced, and records it.
    #[inline(always)]
    fn take(&mut self) -> Option<Place> {
        loop {
            let Entry { place, direction } = self.heap.take()?;
            if self.board.reached_by(place) == Some(direction) {
                push(&mut self.order, place, self.board.most_places());
                return Some(place);
            }
            self.discarded.push(Discarded { place, direction, rank: self.order.len() as u32 });
        }
    }

    #[inline(always)]
    fn visit(&mut self, place: Place) {
        let around = self.board.around(place);
        let corners = H::HAS_DIAGONALS.then(|| self.board.across_corners(around));
        while self.costs.len() < self.board.len() {
            append(&mut self.costs, &[H::Cost::default(); AREA], self.board.most_places());
        }
        let (cell, cost) = (self.board.cell(place), self.costs[place as usize]);
        self.add_if_cheaper(cell, cost, around, self.board.straight, |cost| Cost::new(cost, 0));
        if let Some(corners) = corners {
            self.add_if_cheaper(cell, cost, corners, Direction::DIAGONAL, |cost| Cost::new(0, cost));
        }
    }

    /// `cost_of_move` is given the cost of the tile that the move enters.
    #[inline(always)]
    fn add_if_cheaper(
        &mut self,
        cell: Cell,
        cost_so_far: H::Cost,
        places: [Place; 4],
        directions: [Direction; 4],
        cost_of_move: impl Fn(u32) -> Cost,
    ) {
        let mut made = self.board.made_blocks();
        let costs = &mut self.costs[..made.len()];
        for turn in 0..4 {
            let (place, direction) = (places[turn], directions[turn]);
            if made.is_wall(place) {
                continue;
            }
            let tile = if made.is_terrain(place) { self.grid[cell.towards(direction)] } else { Tile::FLOOR };
            let cost = cost_so_far.plus(cost_of_move(tile.cost().into()));
            let is_new = !made.is_marked(place);
            if is_new || cost.is_below(costs[place as usize]) {
                made.mark(place, direction);
                costs[place as usize] = cost;
                self.marked += usize::from(is_new);
                let estimate = estimate_at(self.estimate.as_ref(), cell.towards(direction));
                self.heap.add(cost, estimate, Entry { place, direction });
            }
        }
    }
}
