//! The loop behind Dijkstra and A*, in which a cheaper route to a waiting cell adds it anew.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::board::{Board, Place};
use super::log::{Adding, FastLog};
use super::memory::push;
use super::{Run, Task};
use crate::maze::{Cell, Direction};
use crate::progress::Cancelled;
use crate::search::record::Replaced;
use crate::search::{Cost, Outcome};

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry<Priority> {
    priority: Priority,
    /// Breaks ties in favour of the entry added first: the step, times 8, plus the move's turn in it.
    added: u32,
    place: Place,
}

/// `priority` is given a cell and the cost of reaching it. The least is taken first.
pub(super) fn search<Priority: Ord>(
    Task { maze, step_limit, progress }: Task,
    priority: impl Fn(Cost, Cell) -> Priority,
) -> Result<Run, Cancelled> {
    let mut board = Board::new(maze);

    let mut costs = vec![Cost::default(); board.len()];

    let mut offers = vec![0u8; board.len()];
    let mut order = Vec::new();
    let mut replaced = Vec::new();
    let mut steps = 0;
    let mut waiting = 1;
    let mut peak = 1;
    let mut outcome = None;
    let first = Entry { priority: priority(Cost::default(), maze.start()), added: 0, place: board.start };
    let mut heap = BinaryHeap::from([Reverse(first)]);

    while let Some(Reverse(Entry { added, place, .. })) = heap.pop() {
        let added = added / 8;
        let step_that_offered = |direction| board.visit_step(board.behind(place, direction)) as u32;
        if offers[place as usize].count_ones() > 1 {
            let offered =
                Direction::ALL.into_iter().filter(|&way| offers[place as usize] >> way as u8 & 1 == 1);
            if let Some(until) = offered.map(step_that_offered).filter(|&step| step > added).min() {
                replaced.push(Replaced { id: place, added, until, rank: order.len() as u32 });
                continue;
            }
        }
        push(&mut order, place, board.most_places());
        if steps == step_limit {
            outcome.get_or_insert(Outcome::StepLimit);
        }
        if outcome.is_some() {
            // Only emptying the heap, to record the order of what was left waiting.
            continue;
        }
        steps += 1;
        waiting -= 1;
        if board.visit(place, steps) {
            outcome = Some(Outcome::Found);
            continue;
        }
        let cell = board.cell(place);
        let neighbours = board.neighbours(place);
        costs.resize(board.len(), Cost::default());
        offers.resize(board.len(), 0);
        for (turn, (direction, near)) in neighbours.enumerate() {
            // A visited cell already has its least cost.
            if board.is_wall(near) || board.visit_step(near) > 0 {
                continue;
            }
            let near_cell = cell.towards(direction);
            let cost = costs[place as usize] + Cost::towards(direction, maze.grid()[near_cell]);
            let is_new = !board.is_marked(near);
            if is_new || cost < costs[near as usize] {
                waiting += usize::from(is_new);
                board.mark(near, direction);
                costs[near as usize] = cost;
                offers[near as usize] |= 1 << direction as u8;
                let added = (steps * 8 + turn) as u32;
                heap.push(Reverse(Entry { priority: priority(cost, near_cell), added, place: near }));
            }
        }
        peak = peak.max(waiting);
        progress.tick(steps, maze.size().area())?;
    }
    let log = FastLog { board, order, adding: Adding::Anew { offers, replaced } };
    Ok(Run { log, outcome: outcome.unwrap_or(Outcome::Exhausted), steps, peak })
}
