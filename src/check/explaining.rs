//! Chooses the failing maze that shows a program's fault best, and watches the program on it.

use std::sync::Arc;

use super::shrink::complexity;
use super::{CheckError, Finding, ReadyProgram, Trial, WatchError, Watched};
use crate::problem::{Question, Solved};

/// A larger maze is too much to follow by eye, and to record.
const MOST_AREA: usize = 2500;
/// After the smallest failure, at most this many others are watched.
const MOST_OTHERS: usize = 2;

#[derive(Clone, Debug, Default)]
pub(crate) struct Explanation {
    /// The run to show. It is on the smallest failure, or on a slightly larger one that shows the fault better.
    pub(crate) watched: Option<Arc<Watched>>,
    /// The run on the smallest failure, if that has a different fault.
    pub(crate) other_fault: Option<Arc<Watched>>,
    pub(crate) error: Option<WatchError>,
}

/// On a single row or column, or where the search has nowhere to go, a fault often looks like another one.
fn has_room_to_search(trial: &Trial, question: Question) -> bool {
    let size = trial.size();
    // A small number of walls says nothing of how long the way is.
    let is_long_enough = question == Question::FewestWalls || trial.moves().is_none_or(|moves| moves >= 2);
    trial.input.maze().is_some() && size.rows().min(size.cols()) >= 2 && size.area() >= 6 && is_long_enough
}

fn are_one_fault(first: &Finding, second: &Finding) -> bool {
    first.fault.kind() == second.fault.kind() || first.lines.iter().any(|line| second.lines.contains(line))
}

impl ReadyProgram {
    /// Watches the program on the trial's own maze.
    pub(crate) fn explain_alone(&mut self, trial: &Trial) -> Explanation {
        if self.language().is_none() {
            return Explanation::default();
        }
        match self.watch(trial.clone()) {
            Ok(watched) => Explanation { watched: Some(Arc::new(watched)), ..Explanation::default() },
            Err(error) => Explanation { error: Some(error), ..Explanation::default() },
        }
    }

    /// `trials` are all the mazes that the check has tried.
    pub(super) fn explain(&mut self, smallest: &Trial, trials: &[Trial]) -> Result<Explanation, CheckError> {
        let cases = smallest.preceding.iter().chain([&smallest.input]);
        // A program that leaves cases unanswered may never have searched the last one.
        if smallest.has_too_few_answers || cases.map(|case| case.size().area()).sum::<usize>() > MOST_AREA {
            return Ok(Explanation::default());
        }
        let alone = self.explain_alone(smallest);
        // An input with no start cannot be watched, but another failure may be.
        if alone.watched.is_none() && alone.error != Some(WatchError::NoStart) {
            return Ok(alone);
        }
        let first_finding = alone.watched.as_ref().and_then(|first| first.finding.as_ref());
        let is_enough = (first_finding.is_some() && has_room_to_search(smallest, self.problem.question))
            || smallest.was_stopped()
            || !smallest.preceding.is_empty()
            || smallest.solved == Solved::Unknown;
        let is_other = |trial: &&Trial| {
            trial.has_failed()
                && trial.input != smallest.input
                && has_room_to_search(trial, self.problem.question)
                && !trial.was_stopped()
        };
        let mut others: Vec<&Trial> = trials.iter().filter(|_| !is_enough).filter(is_other).collect();
        others.retain(|trial| trial.size().area() <= 64.max(2 * smallest.size().area()));
        others.sort_by_cached_key(|trial| {
            (trial.moves().is_some() != smallest.moves().is_some(), complexity(&trial.input))
        });
        for other in others.into_iter().take(MOST_OTHERS) {
            // The check tried it in a process that had run before, so its failure has not been confirmed.
            let confirmed = Some(self.try_in_new_process(&other.input)?).filter(Trial::has_failed);
            if let Some(Ok(larger)) = confirmed.map(|trial| self.watch(trial))
                && let Some(finding) = &larger.finding
            {
                let is_different = first_finding.is_some_and(|other| !are_one_fault(finding, other));
                let other_fault = alone.watched.clone().filter(|_| is_different);
                return Ok(Explanation { watched: Some(Arc::new(larger)), other_fault, error: None });
            }
        }
        Ok(alone)
    }
}
