//! The loop behind Dijkstra and A*, in which a cheaper route to a waiting cell adds it anew.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Cost;
use super::board::{Board, Place};
use super::record::{Log, Record, Replaced};
use crate::maze::{Cell, Direction, Maze};
use crate::progress::{Cancelled, Progress};

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry<Priority> {
    priority: Priority,
    /// Breaks ties in favour of the entry added first: the step, times 8, plus the move's turn in it.
    added: u32,
    place: Place,
}

/// `priority` is given a cell and the cost of reaching it. The least is taken first.
pub(super) fn search<Priority: Ord>(
    maze: &Maze,
    progress: &Progress,
    priority: impl Fn(Cost, Cell) -> Priority,
) -> Result<Record, Cancelled> {
    let mut board = Board::new(maze);
    let moves = board.moves(maze);
    let mut costs = vec![Cost::default(); board.len()];
    let mut visited_at = vec![0; board.len()];
    let mut offers = vec![0u8; board.len()];
    let (mut order, mut replaced) = (Vec::with_capacity(board.open_cells), Vec::new());
    let (mut steps, mut waiting, mut peak, mut found) = (0, 1, 1, false);
    let first = Entry { priority: priority(Cost::default(), maze.start()), added: 0, place: board.start };
    let mut heap = BinaryHeap::from([Reverse(first)]);

    while let Some(Reverse(Entry { added, place, .. })) = heap.pop() {
        let added = added / 8;
        let step_that_offered = |direction| visited_at[board.behind(place, direction) as usize];
        if offers[place as usize].count_ones() > 1 {
            let offered =
                Direction::ALL.into_iter().filter(|&way| offers[place as usize] >> way as u8 & 1 == 1);
            if let Some(until) = offered.map(step_that_offered).filter(|&step| step > added).min() {
                replaced.push(Replaced { place, added, until, position: order.len() as u32 });
                continue;
            }
        }
        order.push(place);
        if found {
            // Only emptying the heap, to record the order of what was left waiting.
            continue;
        }
        (steps, waiting) = (steps + 1, waiting - 1);
        visited_at[place as usize] = steps as u32;
        found = board.is_goal(place);
        if found {
            continue;
        }
        let cell = board.cell(place);
        for (turn, &step) in moves.iter().enumerate() {
            let near = step.from(place);
            if board.is_wall(near) || board.cuts_corner(place, step) {
                continue;
            }
            let (down, right) = step.direction.offset();
            let near_cell =
                Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right));
            let cost = costs[place as usize] + Cost::of_move(step.direction, maze.grid()[near_cell]);
            let is_new = !board.is_marked(near);
            if is_new || cost < costs[near as usize] {
                waiting += usize::from(is_new);
                board.mark(near, step.direction);
                costs[near as usize] = cost;
                offers[near as usize] |= 1 << step.direction as u8;
                let added = (steps * 8 + turn) as u32;
                heap.push(Reverse(Entry { priority: priority(cost, near_cell), added, place: near }));
            }
        }
        peak = peak.max(waiting);
        progress.tick(steps, board.open_cells)?;
    }
    Ok(Record {
        maze: maze.clone(),
        board,
        visited_at,
        order,
        steps,
        peak,
        found,
        log: Log::AddedAnew { offers, replaced },
    })
}
