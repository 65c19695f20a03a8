//! A person's guesses at which cell is taken next.

use crate::explain::{Counting, guess};
use crate::maze::Cell;
use crate::render::Solution;
use crate::words::Message;

/// The most steps that are skipped at once, so that one long corridor cannot hold up a frame.
const MOST_SKIPPED: usize = 10_000;

pub(in crate::app) struct Miss {
    pub(in crate::app) cell: Cell,
    /// What is wrong with the guess, and the rule that says so.
    pub(in crate::app) words: [Message; 2],
}

#[derive(Default)]
pub(in crate::app) struct Prediction {
    /// How many steps were guessed right at the first try.
    pub(in crate::app) right: usize,
    pub(in crate::app) asked: usize,
    pub(in crate::app) miss: Option<Miss>,
    /// The last step that was counted. Each step counts once, however often it is tried.
    last_counted: usize,
}

impl Prediction {
    /// Judges a guess. A guess of `None` gives up. Returns whether to move on to the next step.
    pub(super) fn answer(
        &mut self,
        solution: &Solution,
        step: usize,
        guess: Option<Cell>,
        counting: Counting,
    ) -> bool {
        let Some(next) = solution.record().taken(step + 1) else { return false };
        if step >= self.last_counted {
            self.last_counted = step + 1;
            self.asked += 1;
            self.right += usize::from(guess == Some(next.cell));
        }
        self.miss = guess.filter(|&cell| cell != next.cell).map(|cell| Miss {
            cell,
            words: guess::explain_wrong_guess(&solution.timeline, step, cell, counting),
        });
        self.miss.is_none()
    }
}

/// The first step, from this one on, after which the search has more than one cell to choose from.
pub(super) fn next_choice(solution: &Solution, step: usize) -> usize {
    (step..step + MOST_SKIPPED)
        .find(|&step| solution.is_over(step) || !guess::is_forced(&solution.timeline, step))
        .unwrap_or(step + MOST_SKIPPED)
}
