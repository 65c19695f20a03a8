//! The steps of a check: find a failure, try a sample of other mazes, shrink the failure, and name the mistake.

use std::time::{Duration, Instant};

use super::judge::{Trial, Verdict};
use super::mazes::MazeMaker;
use super::naming::{NamedMistake, name, too_much_work};
use super::report::Note;
use super::running::{Ending, Limit};
use super::shrink::{complexity, shrink};
use super::{CheckError, ReadyProgram, Report};
use crate::maze::Maze;
use crate::progress;
use crate::words::Language;

/// A program that is slow to start gets fewer mazes of each stage, evenly spread, in about this time.
const STAGE_TIME: Duration = Duration::from_secs(12);
const SAMPLING_TIME: Duration = Duration::from_secs(12);
const SHRINKING_TIME: Duration = Duration::from_secs(12);
const SHRINKING_TRIES: usize = 250;
/// This many failures are shrunk, because one may get stuck where another goes on.
const SHRUNK_FAILURES: usize = 3;
/// A program that runs out of time on fewer cells than this is in a loop.
const LEAST_HARD_AREA: usize = 10;
const MOST_SMALL_SIDE: usize = 30;

impl ReadyProgram {
    /// The `earlier` failures are tried first.
    pub(crate) fn check(&mut self, seed: u64, earlier: &[Maze]) -> Result<Report, CheckError> {
        let mut search = FailureSearch {
            program: self,
            seed,
            trials: Vec::new(),
            has_skipped: false,
            first_too_hard: None,
        };
        let (failure, named) = match search.find(earlier)? {
            Some(failure) => search.explain(failure).map(|(failure, named)| (Some(failure), named))?,
            None => (search.find_leftovers()?, None),
        };
        let FailureSearch { trials, has_skipped, .. } = search;
        if trials.is_empty() {
            return Err(CheckError::NoMazes { problem: self.problem.title.clone() });
        }
        let has_prints =
            trials.iter().any(|trial| trial.has_other_prints && trial.run.ending == Ending::Finished);
        let has_crashed_on_all = trials.iter().all(|trial| trial.run.ending == Ending::Crashed);
        let is_for_another_problem = failure.is_some() && named.is_none() && fails_on_nearly_all(&trials);
        let explanation =
            failure.as_ref().map(|failure| self.explain(failure, &trials)).transpose()?.unwrap_or_default();
        let notes = [
            (
                failure.as_ref().is_some_and(|failure| failure.preceding.is_some()),
                Note::LeftOverFromFirstCase,
            ),
            (has_prints && !self.problem.is_function(), Note::PrintsMoreThanAnswer),
            (has_prints && self.problem.is_function(), Note::FunctionPrints),
            (failure.as_ref().is_some_and(is_endless), Note::EndlessLoop),
            (failure.as_ref().is_some_and(Trial::is_only_misspelled), Note::Misspelled),
            (self.runner.has_left_processes, Note::LeftAProcess),
            (self.language().is_none() && has_crashed_on_all, Note::AlwaysCrashes),
            (has_skipped && failure.is_none(), Note::MazesLeftOut),
        ];
        Ok(Report {
            tried: trials.len(),
            seed,
            function: self.function.as_ref().map(|function| function.full_name()),
            failure,
            named,
            explanation,
            may_be_for_another_problem: is_for_another_problem,
            notes: notes.into_iter().filter_map(|(holds, note)| holds.then_some(note)).collect(),
        })
    }
}

struct FailureSearch<'a> {
    program: &'a mut ReadyProgram,
    seed: u64,
    trials: Vec<Trial>,
    has_skipped: bool,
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
    ran_out_of_time_or_memory(trial) && trial.maze.size().area() < LEAST_HARD_AREA
}

impl FailureSearch<'_> {
    fn keep(&mut self, trial: Trial) -> Trial {
        self.trials.push(trial.clone());
        trial
    }

    fn find(&mut self, earlier: &[Maze]) -> Result<Option<Trial>, CheckError> {
        let problem = self.program.problem.clone();
        let earlier = earlier
            .iter()
            .filter_map(|maze| problem.adapt(maze).ok())
            .filter(|maze| problem.check_guarantees(maze).is_ok());
        let mut stages = vec![earlier.collect()];
        stages.extend(MazeMaker::new(&problem, self.seed).stages());
        let (mut done, total) = (0, stages.iter().map(Vec::len).sum());
        for stage in stages {
            let stage_began = Instant::now();
            for (at, maze) in stage.iter().enumerate() {
                done += 1;
                progress::advance(0.0..1.0, done, total);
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
                if is_struggling && let Some(hard) = self.find_too_hard()? {
                    return Ok(Some(self.keep(hard)));
                }
            }
        }
        Ok(None)
    }

    /// Looks for state that is left over from one case to the next, by giving pairs of mazes in one input.
    fn find_leftovers(&mut self) -> Result<Option<Trial>, CheckError> {
        let kinds = [(true, false), (false, false), (true, true)].map(|(has_path, is_large)| {
            let is_kind = |trial: &&Trial| {
                trial.moves.is_some() == has_path && (trial.maze.size().area() > 36) == is_large
            };
            self.trials
                .iter()
                .filter(is_kind)
                .min_by_key(|trial| trial.moves < Some(4))
                .map(|trial| trial.maze.clone())
        });
        let kinds: Vec<Maze> =
            kinds.into_iter().flatten().filter(|_| self.program.problem.has_cases).collect();
        for (first, second) in
            kinds.iter().flat_map(|first| kinds.iter().take(2).map(move |second| (first, second)))
        {
            let trial = self.program.try_after(first, second)?;
            if self.keep(trial).has_failed() {
                return Ok(self.trials.last().cloned());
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
                let Some(open) = sides.next().and_then(|side| maker.open(side)) else { break None };
                let trial = self.program.try_in_new_process(&open)?;
                if trial.run.ending != Ending::Finished {
                    break Some(trial).filter(ran_out_of_time_or_memory);
                }
            });
        }
        Ok(self.first_too_hard.clone().flatten())
    }

    fn explain(&mut self, failure: Trial) -> Result<(Trial, Option<NamedMistake>), CheckError> {
        if matches!(failure.run.ending, Ending::Stopped(_)) {
            let named = self.name_too_much_work(&failure)?;
            // Whether time or memory gives out first depends on the computer.
            let verdict = if named.is_some() { Verdict::Slow } else { failure.verdict };
            return Ok((Trial { verdict, ..failure }, named));
        }
        self.try_a_sample()?;
        let smallest = self.shrink_failure(failure)?;
        let named = name(&self.program.problem, self.program.language(), &smallest, &self.trials);
        Ok((smallest, named))
    }

    fn name_too_much_work(&mut self, failure: &Trial) -> Result<Option<NamedMistake>, CheckError> {
        if !ran_out_of_time_or_memory(failure)
            || is_endless(failure)
            || self.trials.iter().all(Trial::has_failed)
        {
            return Ok(None);
        }
        let Some(hard) = self.find_too_hard()? else { return Ok(None) };
        let problem = self.program.problem.clone();
        let Some(snake) = MazeMaker::new(&problem, self.seed).snaking(hard.maze.rows()) else {
            return Ok(None);
        };
        let on_snake = self.program.try_briefly(&snake, self.program.time_limit / 3)?;
        Ok((on_snake.run.ending == Ending::Finished).then(|| too_much_work(&hard.maze)))
    }

    /// Tries a maze with a short time limit, unless it has been tried before.
    fn try_once(&mut self, maze: &Maze) -> Result<Trial, CheckError> {
        if let Some(known) = self.trials.iter().find(|trial| trial.maze == *maze) {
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
            if maze.size().area() < too_large && matches!(self.try_once(maze)?.run.ending, Ending::Stopped(_))
            {
                too_large = maze.size().area() / 2;
            }
        }
        Ok(())
    }

    fn shrink_failure(&mut self, failure: Trial) -> Result<Trial, CheckError> {
        // Only in Python does a stack overflow at the same depth in every run.
        if failure.run.ending == Ending::Overflowed && self.program.language() != Some(Language::Python) {
            return Ok(failure);
        }
        let is_alike = |trial: &Trial| trial.has_failed() && trial.run.ending == failure.run.ending;
        let mut mazes: Vec<Maze> =
            self.trials.iter().filter(|trial| is_alike(trial)).map(|trial| trial.maze.clone()).collect();
        mazes.sort_by_cached_key(complexity);
        let (problem, began, mut shrunk) = (self.program.problem.clone(), Instant::now(), Vec::new());
        for maze in mazes.into_iter().take(SHRUNK_FAILURES) {
            let fails = |maze: &Maze| {
                Ok::<_, CheckError>(began.elapsed() < SHRINKING_TIME && is_alike(&self.try_once(maze)?))
            };
            shrunk.push(shrink(&problem, maze, SHRINKING_TRIES, fails)?);
        }
        match shrunk
            .into_iter()
            .min_by_key(complexity)
            .filter(|maze| complexity(maze) < complexity(&failure.maze))
        {
            Some(maze) => Ok(Some(self.program.try_on(&maze)?).filter(is_alike).unwrap_or(failure)),
            None => Ok(failure),
        }
    }
}
