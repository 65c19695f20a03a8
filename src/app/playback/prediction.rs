//! A person's guesses at which cell is visited next.

use super::Mode;
use crate::explain::{Counting, guess};
use crate::maze::Cell;
use crate::render::Solution;
use crate::words::Message;

/// The most steps that are skipped at once, so that one long corridor cannot hold up a frame.
const MOST_SKIPPED: usize = 10_000;

/// What came of the last try.
pub(in crate::app) enum Answer {
    Right(Cell),
    Revealed(Cell),
    /// With what is wrong with the guess, and the rule that says so.
    Wrong(Cell, [Message; 2]),
}

pub(in crate::app) struct Prediction {
    /// How many steps were guessed right at the first try.
    pub(in crate::app) right: usize,
    /// How many steps were guessed at all. A step that was only revealed is not among them.
    pub(in crate::app) guessed: usize,
    pub(in crate::app) answer: Option<Answer>,
    /// The last step that was guessed or revealed. Each step counts once, however often it is tried.
    last_tried: usize,
    /// The mode that comes back afterwards.
    pub(super) mode_before: Mode,
}

impl Prediction {
    pub(super) fn new(mode_before: Mode) -> Self {
        Self { right: 0, guessed: 0, answer: None, last_tried: 0, mode_before }
    }

    pub(in crate::app) fn wrong_cell(&self) -> Option<Cell> {
        if let Some(Answer::Wrong(cell, _)) = self.answer { Some(cell) } else { None }
    }

    /// A guess of `None` only reveals the step. Returns whether to move on to the next step.
    pub(super) fn judge(
        &mut self,
        solution: &Solution,
        step: usize,
        guess: Option<Cell>,
        counting: Counting,
    ) -> bool {
        let Some(next) = solution.record().taken(step + 1) else { return false };
        if step >= self.last_tried {
            self.last_tried = step + 1;
            self.guessed += usize::from(guess.is_some());
            self.right += usize::from(guess == Some(next.cell));
        }
        self.answer = Some(match guess {
            None => Answer::Revealed(next.cell),
            Some(cell) if cell == next.cell => Answer::Right(cell),
            Some(cell) => {
                Answer::Wrong(cell, guess::explain_wrong_guess(&solution.timeline, step, cell, counting))
            }
        });
        self.wrong_cell().is_none()
    }
}

/// The first step, from this one on, after which the search has more than one cell to choose from.
pub(super) fn next_choice(solution: &Solution, step: usize) -> usize {
    (step..step + MOST_SKIPPED)
        .find(|&step| solution.is_over(step) || !guess::is_forced(&solution.timeline, step))
        .unwrap_or(step + MOST_SKIPPED)
}
