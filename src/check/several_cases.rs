//! Looks for state that is left over from one case to the next, by giving several mazes in one input.

use std::time::{Duration, Instant};

use super::finding_failures::{FailureSearch, Found, SHRINKING_TIME, SHRINKING_TRIES};
use super::naming::left_over_state;
use super::running::TimeLimit;
use super::shrink::shrink;
use super::{CheckError, Trial};
use crate::generate::Dice;
use crate::problem::Input;

/// A program that is slow to start gets fewer runs, in about this time, but never fewer than the first number.
const RUNS: [usize; 2] = [8, 80];
const TIME: Duration = Duration::from_secs(2);
const MOST_CASES: usize = 6;

impl FailureSearch<'_> {
    /// Every maze that it uses has passed by itself.
    pub(super) fn find_leftovers(&mut self) -> Result<Option<Found>, CheckError> {
        let passed =
            self.trials.iter().filter(|trial| trial.has_passed() && self.program.problem.has_cases());
        let passed: Vec<Input> = passed.map(|trial| trial.input.clone()).collect();
        let (mut dice, began) = (Dice::new(self.seed), Instant::now());
        for run in
            (0..RUNS[1]).take_while(|&run| !passed.is_empty() && (run < RUNS[0] || began.elapsed() < TIME))
        {
            let count = 2 + dice.below(MOST_CASES - 1);
            let mut cases: Vec<Input> =
                (0..count).map(|_| passed[dice.below(passed.len())].clone()).collect();
            match run % 4 {
                0 => cases[0] = cases[count - 1].clone(),
                1 => {}
                // What a large case leaves behind lies just outside a smaller one.
                _ => cases.sort_by_key(|case| std::cmp::Reverse(case.size().area())),
            }
            let time = self.program.time_limit * count as u32;
            let trial = self.program.try_within(&cases[..count - 1], &cases[count - 1], time)?;
            if self.keep(trial.clone()).has_failed() {
                let smallest = self.shrink_cases(cases, trial)?;
                let named =
                    (!smallest.preceding.is_empty() && !smallest.has_too_few_answers).then(left_over_state);
                return Ok(Some((smallest, named)));
            }
        }
        Ok(None)
    }

    /// Leaves out the cases that the failure does not need, and shrinks each of the others.
    fn shrink_cases(&mut self, mut cases: Vec<Input>, failure: Trial) -> Result<Trial, CheckError> {
        let (problem, began, time) = (self.program.problem.clone(), Instant::now(), self.program.time_limit);
        let is_alike = |trial: &Trial| trial.fails_like(&failure);
        let mut fails =
            |cases: &[Input]| match cases.split_last().filter(|_| began.elapsed() < SHRINKING_TIME) {
                Some((last, preceding)) => self
                    .program
                    .trial(preceding, last, TimeLimit::Brief(time / 6))
                    .map(|trial| is_alike(&trial)),
                None => Ok(false),
            };
        // When one case has become smaller, another often can too.
        for _ in 0..2 {
            for at in (0..cases.len()).rev() {
                let fewer = [&cases[..at], &cases[at + 1..]].concat();
                if fewer.len() > 1 && fails(&fewer)? {
                    cases = fewer;
                }
            }
            for at in (0..cases.len()).rev() {
                let fails_with = |case: &Input| {
                    fails(&[&cases[..at], std::slice::from_ref(case), &cases[at + 1..]].concat())
                };
                cases[at] = shrink(&problem, cases[at].clone(), SHRINKING_TRIES / 2, fails_with)?;
            }
        }
        let (last, preceding) = (&cases[cases.len() - 1], &cases[..cases.len() - 1]);
        // Shrinking may have come upon a maze that fails by itself. Then nothing is left over.
        let alone = self.program.try_in_new_process(last)?;
        if alone.has_failed() {
            return Ok(alone);
        }
        let confirmed = self.program.trial(preceding, last, TimeLimit::Fair(time * cases.len() as u32))?;
        Ok(if is_alike(&confirmed) { confirmed } else { failure })
    }
}
