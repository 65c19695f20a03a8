//! A program that is ready to be tried on mazes.

use std::ffi::OsString;
use std::sync::Arc;
use std::time::Duration;

use super::CheckError;
use super::judge::{Trial, Verdict, judge};
use super::mazes::Maker;
use super::running::Runner;
use super::source::{Function, Source};
use crate::maze::Maze;
use crate::problem::{Language, Problem};
use crate::progress::Progress;

pub(crate) const USUAL_TIME_LIMIT: Duration = Duration::from_secs(3);
/// After so many failures that a process of its own does not repeat, every maze gets one.
const MOST_FALSE_ALARMS: usize = 3;

#[derive(Clone, Debug)]
pub(crate) enum Program {
    /// With the name of its function, if that is not to be found out.
    Source(Source, Option<String>),
    /// Never empty.
    Command(Vec<OsString>),
}

/// How much a function is like the solver.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    /// It gives numbers where numbers are asked for, and so on.
    answers_the_question: bool,
    right: usize,
}

pub(crate) struct Subject {
    pub(super) problem: Arc<Problem>,
    /// `None` for a command.
    pub(super) language: Option<Language>,
    pub(super) function: Option<Function>,
    /// Of processor time, for each maze.
    pub(super) time_limit: Duration,
    pub(super) runner: Runner,
    false_alarms: usize,
}

impl Subject {
    /// Compiles the program and, where several of its functions may be the answer, runs them to find out.
    pub(crate) fn new(
        program: &Program,
        problem: &Arc<Problem>,
        time_limit: Duration,
        progress: &Progress,
    ) -> Result<Self, CheckError> {
        let with = |runner, language, function| Self {
            problem: problem.clone(),
            language,
            function,
            time_limit,
            runner,
            false_alarms: 0,
        };
        let (source, wanted) = match program {
            Program::Command(_) if problem.is_function() => {
                return Err(format!(
                    "{} calls a function, so it needs a Python, JavaScript, Java or C++ file",
                    problem.name
                )
                .into());
            }
            Program::Command(words) => return Ok(with(Runner::of_command(words)?, None, None)),
            Program::Source(source, wanted) => (source, wanted.as_deref()),
        };
        let built = |function: Option<Function>| {
            Ok::<_, CheckError>(with(
                Runner::of_source(source, function.as_ref(), problem, progress)?,
                Some(source.language),
                function,
            ))
        };
        if !problem.is_function() {
            return match wanted {
                Some(_) => {
                    Err(format!("{} gives its maze on standard input, and calls no function", problem.name)
                        .into())
                }
                None => built(None),
            };
        }
        let [users, helpers] = source.candidates(problem, wanted).or_else(|why| {
            // A syntax error may be what hides the function, and the compiler says that better.
            let is_unbalanced = super::source::tokens(&source.text, source.language)
                .iter()
                .map(super::source::nesting)
                .sum::<i32>()
                != 0;
            if is_unbalanced {
                built(None)?.runner.run("", time_limit, true, progress)?;
            }
            Err(CheckError::from(why))
        })?;
        if let ([only], []) = (&users[..], &helpers[..]) {
            return built(Some(only.clone()));
        }
        let mut scored = Vec::new();
        for functions in [users, helpers] {
            for function in functions {
                scored.push(
                    built(Some(function)).and_then(|mut subject| Ok((subject.score(progress)?, subject))),
                );
                progress.check()?;
            }
            // A right helper does not excuse a wrong solver, so helpers count only where no other is a solver.
            if scored.iter().flatten().any(|(score, _)| score.answers_the_question) {
                break;
            }
        }
        scored.sort_by_key(|each| std::cmp::Reverse(each.as_ref().ok().map(|(score, _)| *score)));
        Ok(scored.swap_remove(0)?.1)
    }

    fn score(&mut self, progress: &Progress) -> Result<Score, CheckError> {
        let kind = |text: &str| {
            serde_json::from_str::<serde_json::Value>(text).ok().map(|value| std::mem::discriminant(&value))
        };
        let mut trials: Vec<Trial> = Vec::new();
        for maze in
            Maker::new(&self.problem, 0).probes().iter().filter(|maze| maze.size().area() <= 25).take(24)
        {
            if trials.last().is_none_or(|last| last.verdict != Verdict::Slow) {
                trials.push(self.quickly(maze, self.time_limit / 6, progress)?);
            }
        }
        let is_of_the_kind =
            |trial: &&Trial| trial.verdict != Verdict::Wrong || kind(&trial.got) == kind(&trial.expected);
        Ok(Score {
            answers_the_question: 3 * trials.iter().filter(is_of_the_kind).count() > trials.len(),
            right: trials.iter().filter(|trial| !trial.has_failed()).count(),
        })
    }

    fn trial(
        &mut self,
        maze: &Maze,
        time: Duration,
        is_alone: bool,
        progress: &Progress,
    ) -> Result<Trial, CheckError> {
        let run = self.runner.run(&self.problem.input(maze), time, is_alone, progress)?;
        Ok(judge(&self.problem, None, maze, run, self.language.is_some_and(Language::is_typed)))
    }

    /// As the second case of an input, in a process of its own.
    pub(super) fn try_after(
        &mut self,
        preceding: &Maze,
        maze: &Maze,
        progress: &Progress,
    ) -> Result<Trial, CheckError> {
        let run = self.runner.run(
            &self.problem.input_after(Some(preceding), maze),
            self.time_limit * 2,
            true,
            progress,
        )?;
        Ok(judge(&self.problem, Some(preceding), maze, run, false))
    }

    /// Good enough to steer by, but not to accuse.
    pub(super) fn quickly(
        &mut self,
        maze: &Maze,
        time: Duration,
        progress: &Progress,
    ) -> Result<Trial, CheckError> {
        self.trial(maze, time, false, progress)
    }

    pub(super) fn alone(&mut self, maze: &Maze, progress: &Progress) -> Result<Trial, CheckError> {
        self.trial(maze, self.time_limit, true, progress)
    }

    /// A failure has been confirmed in a process of its own.
    pub(crate) fn try_on(&mut self, maze: &Maze, progress: &Progress) -> Result<Trial, CheckError> {
        let was_shared = self.runner.can_serve();
        let trial = self.quickly(maze, self.time_limit, progress)?;
        if !trial.has_failed() || !was_shared {
            return Ok(trial);
        }
        let alone = self.alone(maze, progress)?;
        self.false_alarms += usize::from(!alone.has_failed());
        if self.false_alarms == MOST_FALSE_ALARMS {
            self.runner.stop_serving();
        }
        Ok(alone)
    }
}
