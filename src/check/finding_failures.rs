//! The steps of a check: find a failure, try a sample of other mazes, shrink the failure, and name the mistake.

use std::time::{Duration, Instant};

use super::mazes::{MOST_USUAL_SIDE, MazeMaker, Shape};
use super::naming::{NamedMistake, name, right_up_to, too_much_work};
use super::report::Note;
use super::running::{Ending, Limit};
use super::shrink::{complexity, shrink};
use super::{CheckError, ReadyProgram, Report, Trial, Verdict};
use crate::problem::{Input, Question};
use crate::progress;

/// A program that is slow to start gets fewer mazes of each stage, evenly spread, in about this time.
const STAGE_TIME: Duration = Duration::from_secs(12);
const SAMPLING_TIME: Duration = Duration::from_secs(12);
pub(super) const SHRINKING_TIME: Duration = Duration::from_secs(12);
pub(super) const SHRINKING_TRIES: usize = 250;
/// This many failures are shrunk, because one may get stuck where another goes on.
const SHRUNK_FAILURES: usize = 3;
/// A program that runs out of time on fewer cells than this is in a loop.
const LEAST_HARD_AREA: usize = 10;
const MOST_SMALL_SIDE: usize = 30;
/// How much of the progress bar is for the small mazes, where large ones follow.
pub(super) const SHARE_OF_SMALL_MAZES: f32 = 0.5;

impl ReadyProgram {
    /// The `earlier` failures are tried first.
    pub(crate) fn check(&mut self, seed: u64, earlier: &[Input]) -> Result<Report, CheckError> {
        if self.problem.question == Question::Unknown && self.reference.is_none() {
            return Err(CheckError::NeedsReference);
        }
        let mut search = FailureSearch {
            program: self,
            seed,
            began: Instant::now(),
            trials: Vec::new(),
            has_skipped: false,
            has_outgrown_our_stack: false,
            first_too_hard: None,
        };
        let (failure, named) =
            search.find_and_name(earlier)?.map_or((None, None), |(failure, named)| (Some(failure), named));
        let FailureSearch { trials, has_skipped, has_outgrown_our_stack, .. } = search;
        let (passed_over, trials): (Vec<Trial>, Vec<Trial>) =
            trials.into_iter().partition(|trial| trial.verdict == Verdict::Undecided);
        let Some(largest) = trials.iter().map(Trial::size).max_by_key(|size| (size.area(), size.rows()))
        else {
            return Err(match passed_over.first() {
                Some(trial) => CheckError::ReferenceNeverAnswers { said: trial.printed() },
                None => CheckError::NoMazes { problem: self.problem.title() },
            });
        };
        let has_prints =
            trials.iter().any(|trial| trial.has_other_prints && trial.run.ending == Ending::Finished);
        let has_crashed_on_all = trials.iter().all(|trial| trial.run.ending == Ending::Crashed);
        let is_for_another_problem =
            failure.is_some() && named.is_none() && self.reference.is_none() && fails_on_nearly_all(&trials);
        let explanation =
            failure.as_ref().map(|failure| self.explain(failure, &trials)).transpose()?.unwrap_or_default();

        let notes = [
            (has_prints && !self.problem.is_function(), Note::PrintsMoreThanAnswer),
            (has_prints && self.problem.is_function(), Note::FunctionPrints),
            (failure.as_ref().is_some_and(is_endless), Note::EndlessLoop),
            (failure.as_ref().is_some_and(Trial::is_only_misspelled), Note::Misspelled),
            (failure.as_ref().is_some_and(|failure| failure.has_too_few_answers), Note::TooFewAnswers),
            (self.runner.has_left_processes, Note::LeftAProcess),
            (self.language().is_none() && has_crashed_on_all, Note::AlwaysCrashes),
            (has_skipped && failure.is_none(), Note::MazesLeftOut),
            (has_outgrown_our_stack && failure.is_none(), Note::RecursesDeeply),
            (!passed_over.is_empty(), Note::PassedOver { count: passed_over.len() }),
        ];
        Ok(Report {
            tried: trials.len(),
            passed_over: passed_over.len(),
            largest,
            right_up_to: failure.as_ref().and_then(|failure| right_up_to(failure, &trials)),
            seed,
            function: self.function.as_ref().map(|function| function.full_name()),
            fails_on_sample: failure.as_ref().is_some_and(|failure| {
                failure.preceding.is_empty() && self.problem.sample_cases.contains(&failure.input)
            }),
            failure,
            named,
            explanation,
            may_be_for_another_problem: is_for_another_problem,
            notes: notes.into_iter().filter_map(|(holds, note)| holds.then_some(note)).collect(),
        })
    }
}

/// A failure, and the mistake that explains it if one does.
pub(super) type Found = (Trial, Option<NamedMistake>);

pub(super) struct FailureSearch<'a> {
    pub(super) program: &'a mut ReadyProgram,
    pub(super) seed: u64,
    pub(super) began: Instant,
    pub(super) trials: Vec<Trial>,
    pub(super) has_skipped: bool,
    /// On a large maze it overflowed the stack that Mazelab gives it, though the judge's may be larger.
    pub(super) has_outgrown_our_stack: bool,
    /// The smallest maze without walls on which the program runs out of time or memory. It is looked for only once.
    first_too_hard: Option<Option<Trial>>,
}

fn ran_out_of_time_or_memory(trial: &Trial) -> bool {
    matches!(trial.run.ending, Ending::Stopped(Limit::Time | Limit::Memory))
}

/// A program that is for another problem, or prints in another form, fails on the first maze and on nearly all others.
fn fails_on_nearly_all(trials: &[Trial]) -> bool {
    let failed = trials.iter().filter(|trial| trial.has_failed()).count();
    trials.len() >= 20 && trials[0].has_failed() && failed * 10 >= trials.len() * 9
}

fn is_endless(trial: &Trial) -> bool {
    ran_out_of_time_or_memory(trial) && trial.input.size().area() < LEAST_HARD_AREA
}

impl FailureSearch<'_> {
    pub(super) fn keep(&mut self, trial: Trial) -> Trial {
        self.trials.push(trial.clone());
        trial
    }

    /// The quick stages come first, so that a small failure does not wait for the large mazes.
    fn find_and_name(&mut self, earlier: &[Input]) -> Result<Option<Found>, CheckError> {
        if let Some(failure) = self.try_the_sample()? {
            return Ok(Some((failure, None)));
        }
        if let Some(failure) = self.find(earlier)? {
            return self.explain(failure).map(Some);
        }
        match self.find_leftovers()? {
            Some(found) => Ok(Some(found)),
            None => self.find_at_large_sizes(),
        }
    }

    /// The sample is the one input that is known to be allowed, so a failure on it is not shrunk.
    fn try_the_sample(&mut self) -> Result<Option<Trial>, CheckError> {
        for case in &self.program.problem.clone().sample_cases {
            let trial = self.program.try_in_new_process(case)?;
            if trial.verdict == Verdict::Undecided {
                return Err(CheckError::ReferenceFailsOnSample { said: trial.printed() });
            } else if self.keep(trial.clone()).has_failed() {
                return Ok(Some(trial));
            }
        }
        Ok(None)
    }

    fn find(&mut self, earlier: &[Input]) -> Result<Option<Trial>, CheckError> {
        let problem = self.program.problem.clone();
        // The usual time limit says nothing about a larger maze.
        let earlier = earlier.iter().filter(|maze| maze.longest_side() <= MOST_USUAL_SIDE);
        let mut stages = vec![earlier.cloned().collect()];
        stages.extend(MazeMaker::new(&problem, self.seed).stages());
        let share = if problem.sides[1] > MOST_USUAL_SIDE { SHARE_OF_SMALL_MAZES } else { 1.0 };
        let (mut done, total) = (0, stages.iter().map(Vec::len).sum());
        for stage in stages {
            let stage_began = Instant::now();
            for (at, maze) in stage.iter().enumerate() {
                done += 1;
                progress::advance(0.0..share, done, total);
                let time_due = STAGE_TIME.mul_f64(0.5 + 0.5 * at as f64 / stage.len() as f64);
                if stage_began.elapsed() > time_due && at + 1 < stage.len() {
                    self.has_skipped = true;
                    continue;
                }
                let began = Instant::now();
                let trial = self.program.try_on(maze)?;
                if self.keep(trial).has_failed() {
                    return Ok(self.trials.last().cloned());
                }
                // Hundreds of mazes that are each nearly too slow would take minutes. So go straight to a harder one.
                let is_struggling =
                    at > 2 && maze.size().area() <= 400 && began.elapsed() > self.program.time_limit / 6;
                if is_struggling
                    && self.program.reference.is_none()
                    && let Some(hard) = self.find_too_hard()?
                {
                    return Ok(Some(self.keep(hard)));
                }
            }
        }
        Ok(None)
    }

    fn find_too_hard(&mut self) -> Result<Option<Trial>, CheckError> {
        if self.first_too_hard.is_none() {
            let problem = self.program.problem.clone();
            let mut maker = MazeMaker::new(&problem, self.seed);
            let mut sides = (3..10).chain((10..=MOST_SMALL_SIDE).step_by(2));
            self.first_too_hard = Some(loop {
                let Some(open) = sides.next().and_then(|side| maker.shaped(Shape::Open, side, side)) else {
                    break None;
                };
                let trial = self.program.try_in_new_process(&open)?;
                if trial.run.ending != Ending::Finished {
                    break Some(trial).filter(ran_out_of_time_or_memory);
                }
            });
        }
        Ok(self.first_too_hard.clone().flatten())
    }

    fn explain(&mut self, failure: Trial) -> Result<Found, CheckError> {
        if failure.was_stopped() {
            let named = self.name_too_much_work(&failure)?;
            // Whether time or memory gives out first depends on the computer.
            let verdict = if named.is_some() { Verdict::Slow } else { failure.verdict };
            return Ok((Trial { verdict, ..failure }, named));
        }
        if failure.verdict == Verdict::Differs {
            return Ok((self.shrink_failure(failure)?, None));
        }
        self.try_a_sample()?;
        let smallest = self.shrink_failure(failure)?;
        let named = name(&self.program.problem, self.program.language(), &smallest, &self.trials);
        Ok((smallest, named))
    }

    fn name_too_much_work(&mut self, failure: &Trial) -> Result<Option<NamedMistake>, CheckError> {
        if failure.verdict == Verdict::Differs
            || !ran_out_of_time_or_memory(failure)
            || is_endless(failure)
            || self.trials.iter().all(Trial::has_failed)
        {
            return Ok(None);
        }
        let Some(hard) = self.find_too_hard()? else { return Ok(None) };
        let problem = self.program.problem.clone();
        let side = hard.size().rows();
        let Some(snake) = MazeMaker::new(&problem, self.seed).shaped(Shape::Snaking, side, side) else {
            return Ok(None);
        };
        let on_snake = self.program.try_briefly(&snake, self.program.time_limit / 3)?;
        Ok((on_snake.run.ending == Ending::Finished).then(|| too_much_work(side)))
    }

    /// Tries a maze with a short time limit, unless it has been tried before.
    fn try_once(&mut self, maze: &Input) -> Result<Trial, CheckError> {
        if let Some(known) = self.trials.iter().find(|trial| trial.input == *maze) {
            return Ok(known.clone());
        }
        let trial = self.program.try_briefly(maze, self.program.time_limit / 6)?;
        Ok(self.keep(trial))
    }

    /// Gathers the evidence by which the mistake is named.
    fn try_a_sample(&mut self) -> Result<(), CheckError> {
        let (began, mut too_large) = (Instant::now(), usize::MAX);
        let sample = MazeMaker::new(&self.program.problem, self.seed.wrapping_add(1)).sample();
        for maze in sample.iter().take_while(|_| began.elapsed() < SAMPLING_TIME) {
            if maze.size().area() < too_large && self.try_once(maze)?.was_stopped() {
                too_large = maze.size().area() / 2;
            }
        }
        Ok(())
    }

    fn shrink_failure(&mut self, failure: Trial) -> Result<Trial, CheckError> {
        if !failure.is_repeatable(self.program.language()) {
            return Ok(failure);
        }
        let is_alike = |trial: &Trial| trial.fails_like(&failure);
        let mut mazes: Vec<Input> =
            self.trials.iter().filter(|trial| is_alike(trial)).map(|trial| trial.input.clone()).collect();
        mazes.sort_by_cached_key(complexity);
        let (problem, began, mut shrunk) = (self.program.problem.clone(), Instant::now(), Vec::new());
        for maze in mazes.into_iter().take(SHRUNK_FAILURES) {
            let fails = |maze: &Input| {
                Ok::<_, CheckError>(began.elapsed() < SHRINKING_TIME && is_alike(&self.try_once(maze)?))
            };
            shrunk.push(shrink(&problem, maze, SHRINKING_TRIES, fails)?);
        }
        match shrunk
            .into_iter()
            .min_by_key(complexity)
            .filter(|maze| complexity(maze) < complexity(&failure.input))
        {
            Some(maze) => Ok(Some(self.program.try_on(&maze)?).filter(is_alike).unwrap_or(failure)),
            None => Ok(failure),
        }
    }
}
