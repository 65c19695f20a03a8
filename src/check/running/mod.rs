//! Runs a program on one input after another. It knows nothing of mazes.
//!
//! A runner from `assets/runners` loads the program. It is started in the scratch folder with `serve` or `once`,
//! `deep` or `usual` recursion, the class, the function (none for a script) and the program's own folder. It reads
//! `input.txt`, and appends lines to `mazelab-report`: `value JSON`, or `overflow`, `index`, `memory`, `error` or
//! `unrunnable`. To `serve`, it runs the program afresh for each byte on standard input, and then adds `end STATUS`.

mod building;
mod rewriting;
mod scratch;

use std::ffi::OsString;
use std::fs::File;
use std::process::Stdio;
use std::time::Duration;

use building::{Build, Launch, file_of};
#[cfg(feature = "gui")]
pub(crate) use scratch::stop_all;
use scratch::{ERRORS, OUTPUT, OUTPUT_FILE, Scratch, Waited};

use super::CheckError;
use super::source::{Function, Source};
use crate::problem::Problem;
use crate::progress::Progress;

pub(super) const MOST_MEMORY: u64 = 1 << 30;
pub(super) const MOST_OUTPUT: u64 = 16 << 20;
pub(super) const MOST_PROCESSES: usize = 64;
/// Enough for the longest answer: a walk through a million cells.
const KEPT_REPORT: u64 = 16 << 20;
const KEPT_OUTPUT: u64 = 2 << 20;
const KEPT_ERRORS: u64 = 8 << 10;
/// Not counted against a program that has yet to start.
const START_TIME: Duration = Duration::from_millis(300);
const REPORT: &str = "mazelab-report";

/// What a program did with one input.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Run {
    pub(crate) ending: Ending,
    /// What its function returned, as JSON.
    pub(super) value: Option<String>,
    pub(crate) output: String,
    pub(crate) errors: String,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    Time,
    /// It neither worked nor ended.
    Waiting,
    Memory,
    Output,
    Processes,
}

pub(super) struct Runner {
    scratch: Scratch,
    launch: Launch,
    /// What the program's file is called in the scratch folder, and what its author calls it.
    names: Option<(&'static str, String)>,
    runs: usize,
    pub(super) has_left_processes: bool,
}

impl Runner {
    pub(super) fn of_source(
        source: &Source,
        function: Option<&Function>,
        problem: &Problem,
        progress: &Progress,
    ) -> Result<Self, CheckError> {
        let mut scratch = Scratch::new()?;
        let launch = Build { scratch: &mut scratch, source, function, problem, progress }.launch()?;
        let names = Some((file_of(source.language), source.name.clone()));
        Ok(Self { scratch, launch, names, runs: 0, has_left_processes: false })
    }

    pub(super) fn of_command(words: &[OsString]) -> Result<Self, CheckError> {
        // It runs in another folder, from which its files must still be found.
        let anchored = |(at, word): (usize, &OsString)| {
            let path = std::path::Path::new(word);
            let is_file = path.exists() && (at > 0 || path.components().count() > 1);
            std::path::absolute(path).ok().filter(|_| is_file).map_or_else(|| word.clone(), OsString::from)
        };
        let launch = Launch { once: words.iter().enumerate().map(anchored).collect(), serving: None };
        Ok(Self { scratch: Scratch::new()?, launch, names: None, runs: 0, has_left_processes: false })
    }

    pub(super) fn can_serve(&self) -> bool {
        self.launch.serving.is_some() && !self.has_left_processes
    }

    pub(super) fn stop_serving(&mut self) {
        self.launch.serving = None;
    }

    /// If `is_alone`, in a process of its own.
    pub(super) fn run(
        &mut self,
        input: &str,
        time: Duration,
        is_alone: bool,
        progress: &Progress,
    ) -> Result<Run, CheckError> {
        let is_served = self.can_serve() && !is_alone && self.runs > 0;
        let scratch = &mut self.scratch;
        if !is_served && scratch.is_running() {
            scratch.stop(true);
        }
        scratch.put("input.txt", input)?;
        let time = if scratch.is_running() { time } else { time + START_TIME };
        match &self.launch.serving {
            _ if scratch.is_running() => {}
            Some(serving) if is_served => scratch.start(serving, Stdio::piped())?,
            _ => {
                scratch.put(REPORT, "")?;
                scratch.start(&self.launch.once, File::open(scratch.path("input.txt"))?.into())?;
            }
        }
        scratch.nudge();
        let has_answered = |scratch: &Scratch| {
            is_served
                && scratch
                    .tail(REPORT, 24)
                    .strip_suffix('\n')
                    .and_then(|text| text.lines().last())
                    .is_some_and(|line| line.starts_with("end "))
        };
        let waited = scratch.wait(time, has_answered, progress).inspect_err(|_| {
            scratch.stop(true);
            // Or what it had just answered would count for the next input.
            [REPORT, OUTPUT, ERRORS, OUTPUT_FILE].into_iter().for_each(|file| _ = scratch.take(file, 1));
        })?;
        match waited {
            Waited::Answered => {}
            Waited::Exited(_) => {
                self.has_left_processes |=
                    scratch.stop(self.has_left_processes || self.runs.is_multiple_of(32))
            }
            Waited::Stopped(_) => _ = scratch.stop(true),
        }
        self.runs += 1;
        self.collect(&waited)
    }

    fn collect(&self, waited: &Waited) -> Result<Run, CheckError> {
        let scratch = &self.scratch;
        let mut run = Run { errors: scratch.take(ERRORS, KEPT_ERRORS), ..Run::default() };
        run.output = scratch.take(OUTPUT, KEPT_OUTPUT) + &scratch.take(OUTPUT_FILE, KEPT_OUTPUT);
        if let Some((here, own)) = &self.names {
            run.errors = run.errors.replace(here, own);
        }
        for line in scratch.take(REPORT, KEPT_REPORT).lines() {
            let (kind, text) = line.split_once(' ').unwrap_or((line, ""));
            match kind {
                "value" => run.value = Some(text.to_owned()),
                "unrunnable" => return Err(format!("it cannot be run:\n{}", run.errors.trim_end()).into()),
                _ if run.ending != Ending::Finished || (kind, text) == ("end", "0") => {}
                "overflow" => run.ending = Ending::Overflowed,
                "index" => run.ending = Ending::BadIndex,
                "memory" => run.ending = Ending::Stopped(Limit::Memory),
                _ => run.ending = Ending::Crashed,
            }
        }
        match waited {
            // A shell's statuses for a command that it could not find or start.
            Waited::Exited(status) if self.names.is_none() && matches!(status.code(), Some(126 | 127)) => {
                return Err(format!("it cannot be run:\n{}", run.errors.trim_end()).into());
            }
            Waited::Stopped(limit) => run.ending = Ending::Stopped(*limit),
            Waited::Exited(status) if !status.success() && run.ending == Ending::Finished => {
                run.ending = Ending::Crashed;
                run.errors += &format!("It ended with {status}\n");
            }
            _ => {}
        }
        Ok(run)
    }
}
