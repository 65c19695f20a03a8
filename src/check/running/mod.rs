//! Runs a program on one input after another. It knows nothing of mazes.
//!
//! A runner from `assets/runners` loads the program. It is started in the scratch folder with five arguments: `serve`,
//! `once` or `record`, `deep` or `usual` recursion, the class, the function (none for a script) and the program's own folder.
//! It reads `input.txt`, and appends lines to `mazelab-report`:
//!
//! | Line | Meaning |
//! | --- | --- |
//! | `started` | The language works, and the program's own code is about to run |
//! | `value JSON` | The function returned this |
//! | `overflow`, `index`, `memory`, `error` | The program crashed in this way |
//! | `unrunnable` | The program could not be loaded |
//! | `end STATUS` | When serving, the program runs afresh for each byte on standard input. This ends one such run. |

mod building;
mod cpp;
mod cpp_recording;
mod group;
mod limits;
mod rewriting;
mod scratch;
mod toolchain;

use std::ffi::OsString;
use std::fs::File;
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::time::{Duration, Instant};

use building::{Builder, Commands, file_name_for};
pub(crate) use limits::Limit;
pub(super) use limits::{MOST_MEMORY, MOST_OUTPUT, MOST_PROCESSES, TimeLimit};
use limits::{Stage, Waited};
use scratch::{ERRORS, EVENTS, INPUT, OUTPUT, OUTPUT_FILE, REPORT, Scratch, WRITTEN};

use super::CheckError;
use super::source::{Function, Source};
use crate::problem::Problem;
use crate::words::message;

const KEPT_EVENT_BYTES: u64 = 256 << 20;
/// This is enough for the longest answer: a walk through a million cells.
const KEPT_REPORT_BYTES: u64 = 16 << 20;
/// This is enough for the distances of a million cells.
const KEPT_OUTPUT_BYTES: u64 = 10 << 20;
const KEPT_ERROR_BYTES: u64 = 8 << 10;
/// Looking for processes that have left their group is slow, so it is done after one run in this many.
const RUNS_BETWEEN_SEARCHES: usize = 32;
/// The exit status with which Windows ends a process whose stack has overflowed.
const WINDOWS_STACK_OVERFLOW: i32 = 0xC000_00FD_u32.cast_signed();
/// The exit statuses of a shell that could not find or start a command.
const SHELL_COULD_NOT_START: [i32; 2] = [126, 127];

/// What a program did with one input.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Run {
    pub(crate) ending: Ending,
    /// What its function returned, as JSON.
    pub(super) value: Option<String>,
    pub(crate) output: String,
    /// What it wrote to `output.txt`.
    pub(super) output_file: String,
    /// What it wrote to each other file that may hold its answer.
    pub(super) other_files: Vec<String>,
    pub(crate) errors: String,
    /// The system ended it, as it does when a stack is full.
    pub(super) was_killed: bool,
    /// By the clock. If the run had a process of its own, this includes starting that.
    pub(super) time: Duration,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Ending {
    #[default]
    Finished,
    Overflowed,
    BadIndex,
    Crashed,
    Stopped(Limit),
}

pub(super) struct Runner {
    scratch: Scratch,
    commands: Commands,
    /// This is `None` for a command, which has no runner around it.
    source: Option<Source>,
    runs: usize,
    /// This is still set if the last run was cancelled, or ended in an error.
    is_run_unfinished: bool,
    pub(super) has_left_processes: bool,
}

impl Runner {
    pub(super) fn of_source(
        source: &Source,
        function: Option<&Function>,
        problem: &Problem,
        is_recorded: bool,
    ) -> Result<Self, CheckError> {
        let is_deep = problem.deep_recursion.contains(&source.language);
        Self::build(
            source,
            function.map(|function| (function, problem.arguments.len())),
            is_deep,
            is_recorded,
        )
        .or_else(|error| {
            if matches!(error, CheckError::DoesNotCompile { .. }) {
                toolchain::prove(source.language)?;
            }
            Err(error)
        })
    }

    /// A function comes with the number of arguments that it will be given.
    fn build(
        source: &Source,
        function: Option<(&Function, usize)>,
        is_deep: bool,
        is_recorded: bool,
    ) -> Result<Self, CheckError> {
        let mut scratch = Scratch::new()?;
        let commands = Builder { scratch: &mut scratch, source, function, is_deep, is_recorded }.build()?;
        Ok(Self {
            scratch,
            commands,
            source: Some(source.clone()),
            runs: 0,
            is_run_unfinished: false,
            has_left_processes: false,
        })
    }

    pub(super) fn of_command(words: &[OsString]) -> Result<Self, CheckError> {
        // The command runs in the scratch folder, so words that name files are given their full paths.
        let with_full_path = |(index, word): (usize, &OsString)| {
            let path = Path::new(word);
            let is_file = path.exists() && (index > 0 || path.components().count() > 1);
            std::path::absolute(path).ok().filter(|_| is_file).map_or_else(|| word.clone(), OsString::from)
        };
        let commands =
            Commands { once: words.iter().enumerate().map(with_full_path).collect(), serving: None };
        Ok(Self {
            scratch: Scratch::new()?,
            commands,
            source: None,
            runs: 0,
            is_run_unfinished: false,
            has_left_processes: false,
        })
    }

    /// Whether one process can run the program on many inputs, which is much faster than starting one for each.
    pub(super) fn can_serve(&self) -> bool {
        self.commands.serving.is_some() && !self.has_left_processes && self.runs > 0
    }

    pub(super) fn stop_serving(&mut self) {
        self.commands.serving = None;
    }

    /// A run whose time limit may accuse the program gets a process of its own.
    pub(super) fn run(&mut self, input: &str, time: TimeLimit) -> Result<Run, CheckError> {
        let (run, has_started) = self.run_unproved(input, time)?;
        if let (Some(source), false) = (&self.source, has_started) {
            toolchain::prove(source.language)?;
        }
        Ok(run)
    }

    /// Runs a program that was built with its recorder, and gives the events too.
    pub(super) fn record(
        &mut self,
        input: &str,
        most_events: usize,
        time: TimeLimit,
    ) -> Result<(Run, String), CheckError> {
        self.scratch.most_events = most_events;
        self.scratch.write(EVENTS, "")?;
        let (run, _) = self.run_unproved(input, time)?;
        Ok((run, self.scratch.take(EVENTS, KEPT_EVENT_BYTES)))
    }

    /// It also says whether the runner came as far as the program's own code.
    fn run_unproved(&mut self, input: &str, time: TimeLimit) -> Result<(Run, bool), CheckError> {
        if std::mem::replace(&mut self.is_run_unfinished, true) {
            // What that run has printed must not count for this input.
            self.scratch.stop(true);
            self.take_files();
        }
        let is_served = self.can_serve() && matches!(time, TimeLimit::Brief(_));
        let scratch = &mut self.scratch;
        if !is_served && scratch.is_running() {
            scratch.stop(true);
        }
        scratch.write(INPUT, input)?;
        let (began, was_running) = (Instant::now(), scratch.is_running());
        if !was_running {
            scratch.write(REPORT, "")?;
            match self.commands.serving.as_ref().filter(|_| is_served) {
                Some(serving) => scratch.start(serving, Stdio::piped())?,
                None => scratch.start(&self.commands.once, File::open(scratch.path(INPUT))?.into())?,
            }
        }
        scratch.ask_for_a_run();
        let must_report_start = self.source.is_some() && !was_running;
        let stage = |scratch: &Scratch| {
            let report = scratch.tail(REPORT, 24);
            if must_report_start && report.is_empty() {
                Stage::Starting
            } else if is_served && ends_a_run(&report) {
                Stage::Answered
            } else {
                Stage::Working
            }
        };
        let waited = limits::wait(scratch, time, stage)?;
        let (time, has_started) = (began.elapsed(), stage(scratch) != Stage::Starting);
        match waited {
            Waited::Answered => {}
            Waited::Exited(_) => {
                let is_thorough = self.has_left_processes || self.runs.is_multiple_of(RUNS_BETWEEN_SEARCHES);
                self.has_left_processes |= scratch.stop(is_thorough);
            }
            Waited::Stopped(_) => _ = scratch.stop(true),
        }
        self.runs += 1;
        self.is_run_unfinished = false;
        let (run, report) = self.take_files();
        Ok((self.with_ending(Run { time, ..run }, &report, waited)?, has_started))
    }

    fn take_files(&self) -> (Run, String) {
        let take_output = |name: &str| self.scratch.take(name, KEPT_OUTPUT_BYTES);
        let mut errors = self.scratch.take(ERRORS, KEPT_ERROR_BYTES);
        if let Some(source) = &self.source {
            errors = errors.replace(file_name_for(source.language), &source.name.to_string());
        }
        let run = Run {
            output: take_output(OUTPUT),
            output_file: take_output(OUTPUT_FILE) + &take_output(&format!("{WRITTEN}/{OUTPUT_FILE}")),
            other_files: self.scratch.take_written_files(KEPT_OUTPUT_BYTES),
            errors,
            ..Run::default()
        };
        (run, self.scratch.take(REPORT, KEPT_REPORT_BYTES))
    }

    fn with_ending(&self, mut run: Run, report: &str, waited: Waited) -> Result<Run, CheckError> {
        for line in report.lines() {
            let (kind, text) = line.split_once(' ').unwrap_or((line, ""));
            match kind {
                "value" => run.value = Some(text.to_owned()),
                "unrunnable" => return Err(CheckError::CannotBeRun { said: run.errors }),
                "started" => {}
                _ if run.ending != Ending::Finished || (kind, text) == ("end", "0") => {}
                "overflow" => run.ending = Ending::Overflowed,
                "index" => run.ending = Ending::BadIndex,
                "memory" => run.ending = Ending::Stopped(Limit::Memory),
                _ => run.ending = Ending::Crashed,
            }
        }
        let has_code =
            |status: ExitStatus, codes: &[i32]| status.code().is_some_and(|code| codes.contains(&code));
        match waited {
            Waited::Exited(status) if self.source.is_none() && has_code(status, &SHELL_COULD_NOT_START) => {
                return Err(CheckError::CannotBeRun { said: run.errors });
            }
            Waited::Exited(status) if has_code(status, &[WINDOWS_STACK_OVERFLOW]) => {
                run.ending = Ending::Overflowed
            }
            Waited::Exited(status) if !status.success() && run.ending == Ending::Finished => {
                (run.ending, run.was_killed) = (Ending::Crashed, status.code().is_none());
                run.errors += &format!("{}\n", message!("check-exit-status", status = status.to_string()));
            }
            Waited::Stopped(limit) => run.ending = Ending::Stopped(limit),
            Waited::Exited(_) | Waited::Answered => {}
        }
        Ok(run)
    }
}

fn ends_a_run(report: &str) -> bool {
    report.ends_with('\n') && report.lines().last().is_some_and(|line| line.starts_with("end "))
}
