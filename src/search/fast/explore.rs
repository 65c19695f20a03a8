//! The one loop for the searches that add a cell only once. They differ only in which waiting cell is taken next.

use super::Run;
use super::board::{Board, Place};
use super::log::{Adding, FastLog};
use super::starts::Starts;
use crate::maze::{Diagonals, Direction, Maze};
use crate::progress;
use crate::search::Outcome;

/// The waiting cells, together with a list of those already taken.
pub(super) trait Frontier {
    fn add(&mut self, place: Place, board: &Board);
    fn take(&mut self, board: &Board) -> Option<Place>;
    fn waiting(&self) -> usize;
    /// The cells taken, then those still waiting in the order they would be taken.
    fn into_order(self, board: &Board) -> Vec<Place>;
}

pub(super) fn explore(maze: &Maze, step_limit: usize, mut frontier: impl Frontier) -> Run {
    let mut board = Board::new(maze);
    let straight = board.straight;
    let area = maze.size().area();
    let has_diagonals = maze.rules.diagonals != Diagonals::Off;
    let mut steps = 0;
    let mut peak = 1;
    let mut starts = Starts::new(maze);
    let outcome = 'search: loop {
        let Some(start) = starts.next(&board) else { break Outcome::Exhausted };
        // The first cell of a region is added by the step that takes it, so it must not be left waiting.
        if maze.rules.regions && steps == step_limit {
            break Outcome::StepLimit;
        }
        frontier.add(board.mark_start(start), &board);
        while let Some(place) = frontier.take(&board) {
            if steps == step_limit {
                break 'search Outcome::StepLimit;
            }
            steps += 1;
            if board.is_goal(place) {
                break 'search Outcome::Found;
            }
            let around = board.around(place);
            add_new(&mut frontier, &mut board, around, straight);
            if has_diagonals {
                let corners = board.across_corners(around);
                add_new(&mut frontier, &mut board, corners, Direction::DIAGONAL);
            }
            peak = peak.max(frontier.waiting());
            progress::tick(steps, area);
        }
    };
    let order = frontier.into_order(&board);
    Run { log: FastLog::new(board, order, steps, Adding::Once), outcome, steps, peak }
}

#[inline(always)]
fn add_new(frontier: &mut impl Frontier, board: &mut Board, places: [Place; 4], directions: [Direction; 4]) {
    for turn in 0..4 {
        if board.made_blocks().mark_if_new(places[turn], directions[turn]) {
            frontier.add(places[turn], board);
        }
    }
}
