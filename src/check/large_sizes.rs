//! Tries a program up to the judge's own largest size, where small arrays, deep recursion and slow queues fail.
//!
//! A right program may need many seconds on such a maze, so the usual time limit gives no verdict here. Each shape is
//! tried at growing sizes, and a program is slow only if it needs far more time for each cell than it did before.

use std::time::{Duration, Instant};

use super::finding_failures::{FailureSearch, Found, SHARE_OF_SMALL_MAZES, SHRINKING_TIME};
use super::ladder::Ladder;
use super::mazes::{MOST_USUAL_SIDE, MazeMaker, Shape};
use super::naming::{grows_too_fast, name};
use super::running::{Ending, Limit, TimeLimit};
use super::{CheckError, Trial};
use crate::problem::Input;
use crate::progress;
use crate::words::Language;

/// A problem file may allow more, but no judge does.
const MOST_SQUARE_SIDE: usize = 1000;
/// A right search has about one state for each cell and each break. Mazelab does not solve more states than this here.
const MOST_STATES: usize = 4_000_000;
/// No maze of the largest size is begun if it is not expected to end this long after the check began. The second time is for a problem
/// with more than [`MANY_CELLS`].
const TIME_FOR_A_CHECK: [Duration; 2] = [Duration::from_secs(11), Duration::from_secs(24)];
const MANY_CELLS: usize = 500 * 500;
/// The large mazes get at least this much, however long the small ones took.
const LEAST_TIME: Duration = Duration::from_secs(3);
/// A run is stopped after this, with no verdict.
const MOST_TIME_FOR_A_RUN: Duration = Duration::from_secs(30);
/// The smallest maze of a shape is timed this often. On a busy computer, only the fastest run shows the program's own pace.
const TIMINGS: usize = 5;

impl FailureSearch<'_> {
    pub(super) fn find_at_large_sizes(&mut self) -> Result<Option<Found>, CheckError> {
        let problem = self.program.problem.clone();
        let [least, most] = problem.sides;
        if most <= MOST_USUAL_SIDE {
            return Ok(None);
        }
        let mut maker = MazeMaker::new(&problem, self.seed);
        let began = Instant::now();
        let mut thin = vec![(least, most), (most, least), (least + 2, most), (most, least + 2)];
        thin.retain(|&(rows, cols)| maker.size(rows, cols).rows() != maker.size(rows, cols).cols());
        for (shape, (rows, cols)) in [Shape::Open, Shape::Scattered]
            .into_iter()
            .flat_map(|shape| thin.iter().map(move |&size| (shape, size)))
        {
            let Some(input) = maker.shaped(shape, rows, cols) else { continue };
            match self.try_large(&input, None)? {
                Some(trial) if trial.has_failed() => return self.halve(shape, trial).map(Some),
                // Each of the others would probably use up its time too.
                None if began.elapsed() > LEAST_TIME => break,
                _ => {}
            }
        }
        let largest = maker.size(most.min(MOST_SQUARE_SIDE), most.min(MOST_SQUARE_SIDE));
        if largest.rows() <= MOST_USUAL_SIDE {
            return Ok(None);
        }
        self.climb(&mut maker, most.min(MOST_SQUARE_SIDE))
    }

    /// Tries each shape at a sixteenth, an eighth, a quarter and perhaps a half of this side, and then at all of it.
    fn climb(&mut self, maker: &mut MazeMaker, most: usize) -> Result<Option<Found>, CheckError> {
        let time = TIME_FOR_A_CHECK[usize::from(most * most > MANY_CELLS)];
        let deadline = (self.began + time).max(Instant::now() + LEAST_TIME);
        let new_ladder = |shape| Ladder { shape, runs: Vec::new(), cost: 0.0, goes_on: true };
        let mut ladders: Vec<Ladder> = maker.shapes().into_iter().map(new_ladder).collect();
        let (mut done, total) = (0, ladders.len() * most * most * 4 / 3);
        for side in [16, 8, 4, 2, 1].map(|part| most / part) {
            ladders.sort_by_key(|ladder| !ladder.is_suspicious());
            for ladder in ladders.iter_mut().filter(|ladder| ladder.goes_on) {
                done += side * side;
                progress::advance(SHARE_OF_SMALL_MAZES..1.0, done, total);
                if side == most / 2 && !ladder.is_suspicious() {
                    continue;
                }
                let began = Instant::now();
                let expected = Duration::from_secs_f64(ladder.cost * (side * side) as f64);
                let expected = if self.program.is_time_limit_given {
                    expected.min(self.program.time_limit)
                } else {
                    expected
                };

                // The smaller sizes cost little, and show most arrays that are too small.
                if side == most && began + expected > deadline && !ladder.is_alarming() {
                    self.has_skipped = true;
                    continue;
                }
                let Some(input) = maker.shaped(ladder.shape, side, side) else { continue };
                match self.try_large(&input, ladder.most_time(input.size()))? {
                    Some(trial) if trial.has_failed() => return self.explain_large(ladder, trial).map(Some),
                    Some(trial) => ladder.runs.push((trial.size(), self.time_of_search(&trial))),
                    None => ladder.goes_on = false,
                }
                ladder.cost = began.elapsed().as_secs_f64() / input.size().area() as f64;
                if ladder.runs.len() == 1 && ladder.goes_on && ladder.shape.is_regular() {
                    self.time_again(&input, &mut ladder.runs[0].1)?;
                }
            }
        }
        Ok(None)
    }

    /// The time of a run without what every run takes, even on the smallest maze. That would make a small maze seem slow
    /// for each cell, and so hide the growth. The clock is not exact, so at most half is taken off.
    fn time_of_search(&self, trial: &Trial) -> Duration {
        let passed = self.trials.iter().filter(|trial| trial.has_passed());
        let least = passed.map(|trial| trial.run.time).min().unwrap_or_default();
        trial.run.time - least.min(trial.run.time / 2)
    }

    fn time_again(&mut self, input: &Input, best: &mut Duration) -> Result<(), CheckError> {
        // A long run shares the processor with the others in any case.
        const LONG_RUN: Duration = Duration::from_millis(100);
        for _ in 1..TIMINGS {
            if *best < LONG_RUN {
                let trial = self.program.try_briefly(input, self.program.time_limit)?;
                *best = if trial.has_passed() { self.time_of_search(&trial).min(*best) } else { *best };
            }
        }
        Ok(())
    }

    /// `most_time` is the time past which the program is slow, if that is known. It gives `None` where the run allows no
    /// verdict.
    fn try_large(&mut self, input: &Input, most_time: Option<Duration>) -> Result<Option<Trial>, CheckError> {
        let (program, size) = (&mut *self.program, input.size());
        if size.area() * (1 + input.breaks() as usize) > MOST_STATES {
            self.has_skipped = true;
            return Ok(None);
        }
        // What a reference solution solves is not known, and so neither is how its time should grow.
        let most_time = most_time.filter(|&time| time <= MOST_TIME_FOR_A_RUN && program.reference.is_none());
        let is_usual = size.rows().max(size.cols()) <= MOST_USUAL_SIDE;
        let may_be_slow = program.is_time_limit_given || is_usual || most_time.is_some();
        let time = match most_time {
            _ if program.is_time_limit_given => program.time_limit,
            Some(time) => time.max(program.time_limit),
            None if size.area() > MANY_CELLS => MOST_TIME_FOR_A_RUN,
            None => program.time_limit,
        };
        // A long run is not worth doing twice, so it gets a process of its own at once.
        let trial = if size.area() >= MANY_CELLS {
            program.trial(&[], input, TimeLimit::Fair(time))?
        } else {
            program.try_within(&[], input, time)?
        };
        let is_left_out = match trial.run.ending {
            Ending::Stopped(Limit::Time | Limit::Waiting) => !may_be_slow,
            // A line printed for each cell, which is pointed out anyway, is too much only at this size.
            Ending::Stopped(Limit::Output) => true,
            _ => false,
        };
        let is_our_stack = !is_usual && self.may_have_outgrown_our_stack(&trial);
        self.has_skipped |= is_left_out;
        self.has_outgrown_our_stack |= is_our_stack;
        Ok((!is_left_out && !is_our_stack).then(|| self.keep(trial)))
    }

    /// A judge that raises the limit on recursion may raise it further than Mazelab does.
    fn may_have_outgrown_our_stack(&self, trial: &Trial) -> bool {
        let deep_recursion = &self.program.problem.deep_recursion;
        let has_room_to_recurse = trial.size().area() > MOST_USUAL_SIDE * MOST_USUAL_SIDE;
        match self.program.language() {
            Some(language) if trial.run.ending == Ending::Overflowed => deep_recursion.contains(&language),
            // Their stacks can fill up without a word, and then the system ends them.
            None | Some(Language::Python) => {
                trial.run.was_killed && has_room_to_recurse && !deep_recursion.is_empty()
            }
            Some(_) => false,
        }
    }

    fn explain_large(&mut self, ladder: &Ladder, failure: Trial) -> Result<Found, CheckError> {
        let is_by_growth =
            failure.run.ending == Ending::Stopped(Limit::Time) && !self.program.is_time_limit_given;
        match ladder.fastest().filter(|_| is_by_growth && self.program.reference.is_none()) {
            Some(&(size, time)) => {
                let named = grows_too_fast(size, time, &failure);
                Ok((failure, Some(named)))
            }
            None => self.halve(ladder.shape, failure),
        }
    }

    /// Finds the shortest side at which this shape fails, by halving the range that it lies in.
    fn halve(&mut self, shape: Shape, failure: Trial) -> Result<Found, CheckError> {
        let (problem, language, began) =
            (self.program.problem.clone(), self.program.language(), Instant::now());
        let (size, time) = (failure.size(), self.program.time_limit + failure.run.time * 2);
        let is_repeatable = failure.is_repeatable(language);
        let (mut right, mut smallest) = (problem.sides[0] - 1, failure.input.clone());
        while is_repeatable && right + 1 < smallest.longest_side() && began.elapsed() < SHRINKING_TIME {
            let side = right.midpoint(smallest.longest_side());
            let maze = MazeMaker::new(&problem, self.seed).shaped(
                shape,
                size.rows().min(side),
                size.cols().min(side),
            );
            let Some(maze) = maze.filter(|maze| maze.longest_side() == side) else { break };
            let trial = self.program.try_briefly(&maze, time)?;
            if trial.fails_like(&failure) {
                smallest = maze;
            } else if trial.has_failed() {
                break;
            } else {
                right = side;
            }
            self.keep(trial);
        }
        let mut shown = failure.clone();
        if smallest != failure.input {
            shown = Some(self.program.trial(&[], &smallest, TimeLimit::Fair(time))?)
                .filter(|trial| trial.fails_like(&failure))
                .unwrap_or(shown);
        }
        let can_be_named = !shown.was_stopped() && self.program.reference.is_none();
        let named = can_be_named.then(|| name(&problem, language, &shown, &self.trials)).flatten();
        Ok((shown, named))
    }
}
