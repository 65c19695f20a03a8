//! The loop behind A*, and behind Dijkstra with diagonals, in which a cheaper route to a waiting cell adds it again.

use super::Run;
use super::board::{AREA, Board, Place};
use super::heaps::{Entry, Heap};
use super::log::{Adding, FastLog};
use super::memory::{append, push};
use crate::maze::{Cell, Diagonals, Direction, Maze};
use crate::progress;
use crate::search::record::Replaced;
use crate::search::{Cost, Outcome};

struct Search<H, E> {
    board: Board,
    heap: H,
    estimate: E,
    /// For each step, what it cost to reach its cell.
    costs: Vec<Cost>,
    /// For each place, the step that visited it, or 0.
    steps: Vec<u32>,
    /// For each place, one bit for each direction of a move that has added it.
    added_by: Vec<u8>,
    waiting: usize,
}

pub(super) fn search(
    maze: &Maze,
    step_limit: usize,
    mut heap: impl Heap,
    estimate: impl Fn(Cell) -> Cost,
) -> Run {
    let mut board = Board::new(maze);
    let to_goal = estimate(maze.start());
    heap.add(to_goal, to_goal, Entry { added: 0, place: board.mark_start(maze.start()) });
    let (steps, added_by) = (vec![0; board.len()], vec![0; board.len()]);
    let mut search =
        Search { board, heap, estimate, costs: vec![Cost::default()], steps, added_by, waiting: 1 };
    let (mut order, mut replaced) = (Vec::new(), Vec::new());
    let (mut steps, mut peak, mut outcome) = (0, 1, None);
    while let Some(Entry { added, place }) = search.heap.take() {
        let added = added / 8;
        if let Some(until) = search.replaced_at(place, added) {
            replaced.push(Replaced { id: place, added, until, rank: order.len() as u32 });
            continue;
        }
        push(&mut order, place, search.board.most_places());
        progress::tick(order.len(), maze.size().area());
        if steps == step_limit {
            outcome.get_or_insert(Outcome::StepLimit);
        }
        if outcome.is_some() {
            // The search is over. The heap is still emptied, to record the order of what was left waiting.
            continue;
        }
        steps += 1;
        search.waiting -= 1;
        search.steps[place as usize] = steps as u32;
        if search.board.is_goal(place) {
            outcome = Some(Outcome::Found);
            continue;
        }
        search.visit(place, added, maze.rules.diagonals != Diagonals::Off);
        peak = peak.max(search.waiting);
    }
    let log = FastLog::new(search.board, order, steps, Adding::Again { added_by: search.added_by, replaced });
    Run { log, outcome: outcome.unwrap_or(Outcome::Exhausted), steps, peak }
}

impl<H: Heap, E: Fn(Cell) -> Cost> Search<H, E> {
    #[inline(always)]
    fn step_behind(&self, place: Place, direction: Direction) -> u32 {
        self.steps[self.board.behind(place, direction) as usize]
    }

    /// The first step after `added` that added the cell again.
    #[inline(always)]
    fn replaced_at(&self, place: Place, added: u32) -> Option<u32> {
        // A cell with only one bit set was added only once.
        let added_by = Some(self.added_by[place as usize])
            .filter(|added_by| added_by & added_by.wrapping_sub(1) != 0)?;
        let directions = Direction::ALL.into_iter().filter(|&way| added_by >> way as u8 & 1 == 1);
        directions.map(|way| self.step_behind(place, way)).filter(|&step| step > added).min()
    }

    /// What it costs to reach a place by a move from the cell of a step.
    #[inline(always)]
    fn cost(&self, step: u32, direction: Direction, place: Place) -> Cost {
        self.costs[step as usize] + Cost::towards(direction, self.board.tile(place))
    }

    #[inline(always)]
    fn visit(&mut self, place: Place, added: u32, has_diagonals: bool) {
        let cost = self
            .board
            .reached_by(place)
            .map_or(Cost::default(), |direction| self.cost(added, direction, place));
        let most = self.board.most_places();
        push(&mut self.costs, cost, most);
        let around = self.board.around(place);
        let corners = has_diagonals.then(|| self.board.across_corners(around));
        while self.added_by.len() < self.board.len() {
            append(&mut self.steps, &[0; AREA], most);
            append(&mut self.added_by, &[0; AREA], most);
        }
        let cell = self.board.cell(place);
        self.add_if_cheaper(cell, 0, around, self.board.straight);
        if let Some(corners) = corners {
            self.add_if_cheaper(cell, 4, corners, Direction::DIAGONAL);
        }
    }

    #[inline(always)]
    fn add_if_cheaper(
        &mut self,
        cell: Cell,
        first_turn: u32,
        places: [Place; 4],
        directions: [Direction; 4],
    ) {
        let step = self.costs.len() as u32 - 1;
        for turn in 0..4 {
            let (near, direction) = (places[turn], directions[turn]);
            // A visited cell already has its least cost.
            if self.board.is_wall(near) || self.steps[near as usize] > 0 {
                continue;
            }
            let cost = self.cost(step, direction, near);
            match self.board.reached_by(near) {
                Some(earlier) if self.cost(self.step_behind(near, earlier), earlier, near) <= cost => {
                    continue;
                }
                Some(_) => {}
                None => self.waiting += 1,
            }
            self.board.mark(near, direction);
            self.added_by[near as usize] |= 1 << direction as u8;
            let to_goal = (self.estimate)(cell.towards(direction));
            let added = step * 8 + first_turn + turn as u32;
            self.heap.add(cost + to_goal, to_goal, Entry { added, place: near });
        }
    }
}
