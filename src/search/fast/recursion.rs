//! Depth-first search as recursion does it: enter a neighbour at once, and try the next on return.

use super::Run;
use super::board::Board;
use super::log::{Adding, FastLog};
use super::memory::push;
use super::starts::Starts;
use crate::maze::Maze;
use crate::progress;
use crate::search::Outcome;

/// It returns from a cell by following the link to its parent, so it needs no call stack and any depth is safe.
pub(super) fn search(maze: &Maze, step_limit: usize) -> Run {
    let mut board = Board::new(maze);
    let mut order = Vec::new();
    let mut peak = 1;
    let mut starts = Starts::new(maze);
    let outcome = 'search: loop {
        let Some(start) = starts.next(&board) else { break Outcome::Exhausted };
        let mut place = board.mark_start(start);
        let mut depth = 1;
        'enter: loop {
            if order.len() == step_limit {
                break 'search Outcome::StepLimit;
            }
            push(&mut order, place, board.most_places());
            peak = peak.max(depth);
            progress::tick(order.len(), maze.size().area());
            if board.is_goal(place) {
                break 'search Outcome::Found;
            }
            loop {
                // Neighbours tried before a return are marked by now, so starting over finds the next one.
                if let Some((direction, near)) =
                    board.neighbours(place).find(|&(_, near)| !board.is_wall(near) && !board.is_marked(near))
                {
                    board.made_blocks().mark(near, direction);
                    place = near;
                    depth += 1;
                    continue 'enter;
                }
                let Some(parent) = board.parent(place) else { continue 'search };
                place = parent;
                depth -= 1;
            }
        }
    };
    let steps = order.len();
    Run { log: FastLog::new(board, order, steps, Adding::Never), outcome, steps, peak }
}
