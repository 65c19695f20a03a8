//! BFS with no diagonal moves. It is `explore` with a queue, arranged so that the inner loop touches only slices.

use super::Run;
use super::board::{Board, Place};
use super::log::{Adding, FastLog};
use super::memory::append;
use crate::maze::Maze;
use crate::progress;
use crate::search::Outcome;

/// The queue is lengthened by this many places at a time.
const QUEUE_GROWTH: usize = 4096;

/// Taken cells stay in front of the waiting ones, which are `front..back`.
struct Queue {
    places: Vec<Place>,
    front: usize,
    back: usize,
    peak: usize,
}

pub(super) fn search(maze: &Maze, step_limit: usize) -> Run {
    let mut board = Board::new(maze);
    let mut queue = Queue { places: vec![board.mark_start(maze.start())], front: 0, back: 1, peak: 1 };
    let outcome = loop {
        let Some(&place) = queue.places[..queue.back].get(queue.front) else { break Outcome::Exhausted };
        if queue.front == step_limit {
            break Outcome::StepLimit;
        }
        if board.is_goal(place) {
            queue.front += 1;
            break Outcome::Found;
        }
        // Makes any block that this step needs.
        board.around(place);
        if queue.back + 4 > queue.places.len() {
            append(&mut queue.places, &[0; QUEUE_GROWTH], board.most_places() + 2 * QUEUE_GROWTH);
            progress::report(queue.front, maze.size().area());
        }
        queue.run(&mut board, step_limit);
    };
    queue.places.truncate(queue.back);
    let Queue { places, front: steps, peak, .. } = queue;
    Run { log: FastLog::new(board, places, steps, Adding::Once), outcome, steps, peak }
}

impl Queue {
    /// Takes steps until one needs a new block or a longer queue, or would take a goal.
    #[inline(never)]
    fn run(&mut self, board: &mut Board, step_limit: usize) {
        let directions = board.straight;
        let mut made = board.made_blocks();
        let (places, mut front, mut back, mut peak) =
            (&mut self.places[..], self.front, self.back, self.peak);
        while front < back.min(step_limit) && back + 4 <= places.len() {
            let place = places[front];
            let Some(around) = made.around(place).filter(|_| !made.is_goal(place)) else { break };
            for turn in 0..4 {
                if made.mark_if_new(around[turn], directions[turn]) {
                    places[back] = around[turn];
                    back += 1;
                }
            }
            front += 1;
            peak = peak.max(back - front);
        }
        (self.front, self.back, self.peak) = (front, back, peak);
    }
}
