//! A program that has been built for a problem, and is ready to be tried on mazes.

use std::ffi::OsString;
use std::sync::Arc;
use std::time::Duration;

use super::CheckError;
use super::judge::judge;
use super::mazes::MazeMaker;
use super::reference::{compare, has_answer, is_nothing, undecided};
use super::running::{Run, Runner, TimeLimit};
use super::source::{Function, Source};
use super::trial::{Trial, Verdict};
use super::watching::{WatchError, Watched, Watcher};
use crate::problem::{Input, Problem, Question};
use crate::progress;
use crate::words::{Language, ToMessage};

pub(super) const USUAL_TIME_LIMIT: Duration = Duration::from_secs(3);
/// A false alarm is a failure that does not come again in a new process. After this many, each maze gets a new process.
const MOST_FALSE_ALARMS: usize = 3;

#[derive(Clone, Debug)]
pub(crate) enum Program {
    /// With the name of the function to call, if a person has chosen it.
    Source(Source, Option<String>),
    /// The words of a command line. There is at least one.
    Command(Vec<OsString>),
}

/// How likely a function is to be the solver. The first field counts before the second.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    /// It gives numbers where numbers are asked for, and so on.
    answers_the_question: bool,
    right_answers: usize,
}

pub(crate) struct ReadyProgram {
    pub(super) problem: Arc<Problem>,
    /// This is `None` for a command.
    source: Option<Source>,
    /// It is built when it is first needed.
    watcher: Option<Result<Watcher, WatchError>>,
    pub(super) function: Option<Function>,
    /// The processor time that it may use on one maze.
    pub(super) time_limit: Duration,
    /// A limit that a person has given holds at every size.
    pub(super) is_time_limit_given: bool,
    /// The solution that gives the right answers, where Mazelab does not.
    pub(super) reference: Option<Box<ReadyProgram>>,
    pub(super) runner: Runner,
    false_alarms: usize,
}

impl ReadyProgram {
    /// Compiles the program. Where several of its functions may be the solver, it runs them to find out which is.
    pub(crate) fn new(
        program: &Program,
        problem: &Arc<Problem>,
        given_time_limit: Option<Duration>,
    ) -> Result<Self, CheckError> {
        let time_limit = given_time_limit.unwrap_or(USUAL_TIME_LIMIT);
        let with = |runner, source, function| Self {
            problem: problem.clone(),
            source,
            watcher: None,
            function,
            time_limit,
            is_time_limit_given: given_time_limit.is_some(),
            reference: None,
            runner,
            false_alarms: 0,
        };
        let (source, wanted) = match program {
            Program::Command(_) if problem.is_function() => {
                return Err(CheckError::NeedsFunction { problem: problem.name.clone() });
            }
            Program::Command(words) => return Ok(with(Runner::of_command(words)?, None, None)),
            Program::Source(source, wanted) => (source, wanted.as_deref()),
        };
        let build = |function: Option<Function>| {
            let runner = Runner::of_source(source, function.as_ref(), problem, false)?;
            Ok::<_, CheckError>(with(runner, Some(source.clone()), function))
        };
        if !problem.is_function() {
            return if wanted.is_some() {
                Err(CheckError::CallsNoFunction { problem: problem.name.clone() })
            } else {
                build(None)
            };
        }
        let candidates = source.candidates(problem, wanted).or_else(|error| {
            // A syntax error may be what hides the function, and the compiler says that better.
            if source.has_unbalanced_brackets() {
                build(None)?.runner.run("", TimeLimit::Fair(time_limit))?;
            }
            Err(error)
        })?;
        if let ([only], []) = (&candidates.likely[..], &candidates.helpers[..]) {
            return build(Some(only.clone()));
        }
        let mut scored = Vec::new();
        for functions in [candidates.likely, candidates.helpers] {
            for function in functions {
                scored.push(build(Some(function)).and_then(|mut built| Ok((built.score()?, built))));
                progress::checkpoint();
            }
            // A right helper does not excuse a wrong solver, so helpers count only where no other is a solver.
            if scored.iter().flatten().any(|(score, _)| score.answers_the_question) {
                break;
            }
        }
        scored.sort_by_key(|each| std::cmp::Reverse(each.as_ref().ok().map(|(score, _)| *score)));
        Ok(scored.swap_remove(0)?.1)
    }

    /// Builds somebody's accepted solution too. From now on, the right answers come from that.
    pub(crate) fn with_reference(self, reference: &Source) -> Result<Self, CheckError> {
        let built =
            Self::new(&Program::Source(reference.clone(), None), &self.problem, Some(self.time_limit));
        let built = built.map_err(|error| error.in_reference(&reference.name))?;
        Ok(Self { reference: Some(Box::new(built)), ..self })
    }

    pub(super) fn language(&self) -> Option<Language> {
        self.source.as_ref().map(|source| source.language)
    }

    /// Runs the program again on the maze of a trial, and records what it does.
    pub(crate) fn watch(&mut self, trial: Trial) -> Result<Watched, WatchError> {
        let source = self.source.as_ref().ok_or(WatchError::IsACommand)?;
        let watcher =
            self.watcher.get_or_insert_with(|| Watcher::new(source, self.function.as_ref(), &self.problem));
        watcher.as_mut().map_err(|error| error.clone())?.watch(trial)
    }

    /// Watches the reference solution on the input of a trial. It is `None` where there is nothing to show.
    pub(crate) fn watch_reference(&mut self, trial: &Trial) -> Option<Arc<Watched>> {
        let reference = self.reference.as_mut().filter(|_| trial.verdict != Verdict::Undecided)?;
        let as_reference = Trial {
            verdict: Verdict::Passed,
            answer: trial.expected.clone(),
            run: Run::default(),
            ..trial.clone()
        };
        reference.explain_alone(&as_reference).watched
    }

    fn score(&mut self) -> Result<Score, CheckError> {
        let json_type = |text: &str| {
            serde_json::from_str::<serde_json::Value>(text).ok().map(|value| std::mem::discriminant(&value))
        };
        let mut trials: Vec<Trial> = Vec::new();
        for input in MazeMaker::new(&self.problem, 0)
            .sample()
            .iter()
            .filter(|input| input.size().area() <= 25)
            .take(24)
        {
            if trials.last().is_none_or(|last| last.verdict != Verdict::Slow) {
                trials.push(self.try_briefly(input, self.time_limit / 6)?);
            }
        }
        let has_right_type = |trial: &&Trial| match self.problem.question {
            Question::Unknown => trial.has_finished() && !is_nothing(&self.problem, &trial.answer),
            _ => trial.verdict != Verdict::Wrong || json_type(&trial.answer) == json_type(&trial.expected),
        };
        Ok(Score {
            answers_the_question: 3 * trials.iter().filter(has_right_type).count() > trials.len(),
            right_answers: trials.iter().filter(|trial| !trial.has_failed()).count(),
        })
    }

    /// Gives the program the `preceding` cases and then the input, in one run.
    pub(super) fn trial(
        &mut self,
        preceding: &[Input],
        input: &Input,
        time: TimeLimit,
    ) -> Result<Trial, CheckError> {
        let (text, language) = (self.problem.text_after(preceding, input), self.language());
        let Some(reference) = &mut self.reference else {
            return Ok(judge(&self.problem, preceding, input, self.runner.run(&text, time)?, language)?);
        };
        let name = reference.source.as_ref().map_or("".to_message(), |source| source.name.clone());
        let right = reference.runner.run(&text, time).map_err(|error| error.in_reference(&name))?;
        let right = (right, reference.language());
        if !has_answer(&self.problem, &right) {
            return Ok(undecided(preceding, input, right.0));
        }
        let own = (self.runner.run(&text, time)?, language);
        Ok(compare(&self.problem, preceding, input, own, &right))
    }

    /// This is fast, but a failure that it finds must be confirmed before the program is accused.
    pub(super) fn try_briefly(&mut self, input: &Input, time: Duration) -> Result<Trial, CheckError> {
        self.trial(&[], input, TimeLimit::Brief(time))
    }

    pub(crate) fn try_in_new_process(&mut self, input: &Input) -> Result<Trial, CheckError> {
        self.trial(&[], input, TimeLimit::Fair(self.time_limit))
    }

    pub(crate) fn try_on(&mut self, input: &Input) -> Result<Trial, CheckError> {
        self.try_within(&[], input, self.time_limit)
    }

    /// A failure that it gives has been confirmed in a new process.
    pub(super) fn try_within(
        &mut self,
        preceding: &[Input],
        input: &Input,
        time: Duration,
    ) -> Result<Trial, CheckError> {
        let can_reference_serve =
            self.reference.as_ref().is_some_and(|reference| reference.runner.can_serve());
        if !self.runner.can_serve() && !can_reference_serve {
            return self.trial(preceding, input, TimeLimit::Fair(time));
        }
        let trial = self.trial(preceding, input, TimeLimit::Brief(time / 2))?;
        if !trial.has_failed() {
            return Ok(trial);
        }
        let second_trial = self.trial(preceding, input, TimeLimit::Fair(time))?;
        self.false_alarms += usize::from(!second_trial.has_failed());
        if self.false_alarms == MOST_FALSE_ALARMS {
            self.runner.stop_serving();
            self.reference.iter_mut().for_each(|reference| reference.runner.stop_serving());
        }
        Ok(second_trial)
    }
}
