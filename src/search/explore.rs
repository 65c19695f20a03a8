//! The one loop behind DFS, BFS and greedy search. They differ only in which waiting cell is taken next.

use super::board::{Board, Move, Place};
use super::record::{Log, Record};
use crate::maze::Maze;
use crate::progress::{Cancelled, Progress};

/// The waiting cells, together with a list of those already taken.
pub(super) trait Frontier {
    fn add(&mut self, place: Place, board: &Board);
    fn take(&mut self) -> Option<Place>;
    fn waiting(&self) -> usize;
    /// The cells taken, then those still waiting in the order they would be taken.
    fn into_order(self) -> Vec<Place>;
}

pub(super) fn explore<F: Frontier>(
    maze: &Maze,
    progress: &Progress,
    new_frontier: impl FnOnce(&Board) -> F,
) -> Result<Record, Cancelled> {
    let board = Board::new(maze);
    let frontier = new_frontier(&board);
    // A fixed number of moves lets the compiler unroll the inner loop.
    match board.moves(maze)[..] {
        [a, b, c, d] => walk(maze, board, frontier, [a, b, c, d], progress),
        ref eight => walk(maze, board, frontier, std::array::from_fn::<_, 8, _>(|at| eight[at]), progress),
    }
}

fn walk<const MOVES: usize>(
    maze: &Maze,
    mut board: Board,
    mut frontier: impl Frontier,
    moves: [Move; MOVES],
    progress: &Progress,
) -> Result<Record, Cancelled> {
    let mut visited_at = vec![0; board.len()];
    let (mut steps, mut peak, mut found) = (0, 1, false);
    frontier.add(board.start, &board);
    while let Some(place) = frontier.take() {
        steps += 1;
        visited_at[place as usize] = steps as u32;
        if board.is_goal(place) {
            found = true;
            break;
        }
        for step in moves {
            let near = step.from(place);
            if (MOVES == 4 || !board.cuts_corner(place, step)) && board.mark_if_new(near, step.direction) {
                frontier.add(near, &board);
            }
        }
        peak = peak.max(frontier.waiting());
        progress.tick(steps, board.open_cells)?;
    }
    Ok(Record {
        maze: maze.clone(),
        board,
        visited_at,
        order: frontier.into_order(),
        steps,
        peak,
        found,
        log: Log::MarkedWhenAdded,
    })
}
