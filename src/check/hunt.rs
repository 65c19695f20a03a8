//! The course of a check: find a failure, probe around it, shrink it, and name it.

use std::time::{Duration, Instant};

use super::judge::{Trial, Verdict};
use super::mazes::Maker;
use super::naming::{Finding, name, too_much_work};
use super::running::{Ending, Limit};
use super::shrink::{bulk, shrink};
use super::{CheckError, Report, Subject};
use crate::maze::Maze;
use crate::problem::Language;
use crate::progress::Progress;

/// A program that is slow to start gets fewer mazes of each stage, evenly spread, in about this time.
const STAGE_TIME: Duration = Duration::from_secs(12);
const PROBING_TIME: Duration = Duration::from_secs(12);
const SHRINKING_TIME: Duration = Duration::from_secs(12);
const SHRINKING_TRIES: usize = 250;
/// Where one way of shrinking gets stuck, another may go on.
const SHRUNK_FAILURES: usize = 3;
/// A program that runs out of time on fewer cells than this is in a loop.
const LEAST_HARD_AREA: usize = 10;
const MOST_SMALL_SIDE: usize = 30;

impl Subject {
    /// The `earlier` failures are tried first.
    pub(crate) fn check(
        &mut self,
        seed: u64,
        earlier: &[Maze],
        progress: &Progress,
    ) -> Result<Report, CheckError> {
        let mut hunt =
            Hunt { subject: self, seed, progress, trials: Vec::new(), has_skipped: false, too_hard: None };
        let (failure, finding) = match hunt.find(earlier)? {
            Some(failure) => hunt.explain(failure).map(|(failure, finding)| (Some(failure), finding))?,
            None => (hunt.find_leftovers()?, None),
        };
        let Hunt { trials, has_skipped, .. } = hunt;
        let has_prints =
            trials.iter().any(|trial| trial.has_other_prints && trial.run.ending == Ending::Finished);
        let notes = [
            (
                failure.as_ref().is_some_and(|failure| failure.preceding.is_some()),
                "It is right on this maze alone, but not as the second case. Look for something left over from the first.",
            ),
            (
                has_prints && !self.problem.is_function(),
                "It prints more than its answer. Only its last lines were judged, but the judge reads them all.",
            ),
            (
                has_prints && self.problem.is_function(),
                "It prints while it works. Only what it returns was judged.",
            ),
            (
                failure.as_ref().is_some_and(is_endless),
                "On a maze this small, that points to a loop that never ends. Is every cell marked, and does the queue shrink?",
            ),
            (
                failure.as_ref().is_some_and(Trial::is_only_misspelled),
                "Its answer looks right, but is not written as the judge wants it.",
            ),
            (self.runner.has_left_processes, "It left a process running, which was stopped."),
            (
                self.language.is_none() && trials.iter().all(|trial| trial.run.ending == Ending::Crashed),
                "It crashes on every maze. It runs in a scratch folder: does it need a full path to find something?",
            ),
            (
                has_skipped && failure.is_none(),
                "It is slow to start or to answer, so some mazes were left out.",
            ),
        ];
        Ok(Report {
            tried: trials.len(),
            seed,
            function: self.function.as_ref().map(|function| function.full_name()),
            failure,
            finding,
            notes: notes.into_iter().filter_map(|(holds, note)| holds.then_some(note)).collect(),
        })
    }
}

struct Hunt<'a> {
    subject: &'a mut Subject,
    seed: u64,
    progress: &'a Progress,
    trials: Vec<Trial>,
    has_skipped: bool,
    /// Once it has been looked for, the first small open maze that is too much for the program.
    too_hard: Option<Option<Trial>>,
}

fn is_exhausted(trial: &Trial) -> bool {
    matches!(trial.run.ending, Ending::Stopped(Limit::Time | Limit::Memory))
}

fn is_endless(trial: &Trial) -> bool {
    is_exhausted(trial) && trial.maze.size().area() < LEAST_HARD_AREA
}

impl Hunt<'_> {
    fn keep(&mut self, trial: Trial) -> Trial {
        self.trials.push(trial.clone());
        trial
    }

    fn find(&mut self, earlier: &[Maze]) -> Result<Option<Trial>, CheckError> {
        let problem = self.subject.problem.clone();
        let earlier = earlier
            .iter()
            .filter_map(|maze| problem.posed(maze).ok())
            .filter(|maze| problem.breach(maze).is_none());
        let mut stages = vec![earlier.collect()];
        stages.extend(Maker::new(&problem, self.seed).stages());
        let (mut done, total) = (0, stages.iter().map(Vec::len).sum());
        for stage in stages {
            let stage_began = Instant::now();
            for (at, maze) in stage.iter().enumerate() {
                done += 1;
                self.progress.report(done, total)?;
                if stage_began.elapsed() > STAGE_TIME.mul_f64(0.5 + 0.5 * at as f64 / stage.len() as f64)
                    && at + 1 < stage.len()
                {
                    self.has_skipped = true;
                    continue;
                }
                let began = Instant::now();
                let trial = self.subject.try_on(maze, self.progress)?;
                if self.keep(trial).has_failed() {
                    return Ok(self.trials.last().cloned());
                }
                // Rather than creep up on the limit through hundreds of such mazes, go straight for it.
                let is_labouring =
                    at > 2 && maze.size().area() <= 400 && began.elapsed() > self.subject.time_limit / 6;
                if is_labouring && let Some(hard) = self.too_hard()? {
                    return Ok(Some(self.keep(hard)));
                }
            }
        }
        Ok(None)
    }

    /// Where an input has several cases, each kind of small maze is tried after each.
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
            kinds.into_iter().flatten().filter(|_| self.subject.problem.has_cases).collect();
        for (first, second) in
            kinds.iter().flat_map(|first| kinds.iter().take(2).map(move |second| (first, second)))
        {
            let trial = self.subject.try_after(first, second, self.progress)?;
            if self.keep(trial).has_failed() {
                return Ok(self.trials.last().cloned());
            }
        }
        Ok(None)
    }

    fn too_hard(&mut self) -> Result<Option<Trial>, CheckError> {
        if self.too_hard.is_none() {
            let problem = self.subject.problem.clone();
            let mut maker = Maker::new(&problem, self.seed);
            let mut sides = (3..10).chain((10..=MOST_SMALL_SIDE).step_by(2));
            self.too_hard = Some(loop {
                let Some(open) = sides.next().and_then(|side| maker.open(side)) else { break None };
                let trial = self.subject.alone(&open, self.progress)?;
                if trial.run.ending != Ending::Finished {
                    break Some(trial).filter(is_exhausted);
                }
            });
        }
        Ok(self.too_hard.clone().flatten())
    }

    fn explain(&mut self, failure: Trial) -> Result<(Trial, Option<Finding>), CheckError> {
        if matches!(failure.run.ending, Ending::Stopped(_)) {
            let finding = self.growth(&failure)?;
            // Whether time or memory gives out first depends on the computer.
            let verdict = if finding.is_some() { Verdict::Slow } else { failure.verdict };
            return Ok((Trial { verdict, ..failure }, finding));
        }
        self.probe()?;
        let smallest = self.smallest(failure)?;
        let finding = name(&self.subject.problem, self.subject.language, &smallest, &self.trials);
        Ok((smallest, finding))
    }

    fn growth(&mut self, failure: &Trial) -> Result<Option<Finding>, CheckError> {
        if !is_exhausted(failure) || is_endless(failure) || self.trials.iter().all(Trial::has_failed) {
            return Ok(None);
        }
        let Some(hard) = self.too_hard()? else { return Ok(None) };
        let problem = self.subject.problem.clone();
        let Some(snake) = Maker::new(&problem, self.seed).snaking(hard.maze.rows()) else { return Ok(None) };
        let on_snake = self.subject.quickly(&snake, self.subject.time_limit / 3, self.progress)?;
        Ok((on_snake.run.ending == Ending::Finished).then(|| too_much_work(&hard.maze)))
    }

    /// With little patience, and no maze twice.
    fn glance(&mut self, maze: &Maze) -> Result<Trial, CheckError> {
        if let Some(known) = self.trials.iter().find(|trial| trial.maze == *maze) {
            return Ok(known.clone());
        }
        let trial = self.subject.quickly(maze, self.subject.time_limit / 6, self.progress)?;
        Ok(self.keep(trial))
    }

    fn probe(&mut self) -> Result<(), CheckError> {
        let (began, mut too_large) = (Instant::now(), usize::MAX);
        let probes = Maker::new(&self.subject.problem, self.seed.wrapping_add(1)).probes();
        for maze in probes.iter().take_while(|_| began.elapsed() < PROBING_TIME) {
            if maze.size().area() < too_large && matches!(self.glance(maze)?.run.ending, Ending::Stopped(_)) {
                too_large = maze.size().area() / 2;
            }
        }
        Ok(())
    }

    fn smallest(&mut self, failure: Trial) -> Result<Trial, CheckError> {
        // Elsewhere the depth at which a stack overflows differs from run to run.
        if failure.run.ending == Ending::Overflowed && self.subject.language != Some(Language::Python) {
            return Ok(failure);
        }
        let is_alike = |trial: &Trial| trial.has_failed() && trial.run.ending == failure.run.ending;
        let mut mazes: Vec<Maze> =
            self.trials.iter().filter(|trial| is_alike(trial)).map(|trial| trial.maze.clone()).collect();
        mazes.sort_by_cached_key(bulk);
        let (problem, began, mut shrunk) = (self.subject.problem.clone(), Instant::now(), Vec::new());
        for maze in mazes.into_iter().take(SHRUNK_FAILURES) {
            let fails = |maze: &Maze| {
                Ok::<_, CheckError>(began.elapsed() < SHRINKING_TIME && is_alike(&self.glance(maze)?))
            };
            shrunk.push(shrink(&problem, maze, SHRINKING_TRIES, fails)?);
        }
        match shrunk.into_iter().min_by_key(bulk).filter(|maze| bulk(maze) < bulk(&failure.maze)) {
            Some(maze) => {
                Ok(Some(self.subject.try_on(&maze, self.progress)?).filter(is_alike).unwrap_or(failure))
            }
            None => Ok(failure),
        }
    }
}
