//! Watches a person's program on one maze, and finds the line where it goes wrong.
//!
//! Only this file runs the program. The rest are pure functions, in this order: `recording` reads the recorder's
//! events, `reading` chooses the `spelling` of cells, `search` follows the entries, `distances` finds the program's own
//! numbers, and `findings` compares all that with the `truth`. `watched` holds the result. The `course` says
//! what the problem lets a search do, and `cases` finds the last case in a run that has several.

mod cases;
mod code;
mod course;
mod distances;
mod findings;
mod place;
mod reading;
mod recording;
mod search;
mod spelling;
mod stepping;
mod steps;
#[cfg(test)]
mod tests;
mod truth;
mod values;
mod watched;

use std::sync::Arc;
use std::time::Duration;

use code::Code;
use course::Course;
use findings::Judging;
pub(crate) use recording::Moment;
use recording::Recording;
pub(crate) use watched::{Finding, Variable, Watched};

use super::judge::judge;
use super::running::{Ending, Runner, TimeLimit};
use super::source::{Function, Source};
use super::{CheckError, MazeMaker, Trial};
use crate::maze::Cell;
use crate::problem::{Input, Problem, Solved};
use crate::search::Algorithm;
use crate::words::{harmless, messages};

/// A recorder stops after this many events for each cell, within these bounds. That is enough for a right search of
/// 50×50 cells with diagonal moves.
const EVENTS_PER_CELL: usize = 2000;
const EVENT_LIMITS: [usize; 2] = [50_000, 800_000];
/// Only a program that is stuck inside a library takes this long, because any other reaches the limit of events.
const RECORDING_TIME: Duration = Duration::from_secs(15);

messages! {
    /// Why a program could not be watched. None of these is the program's fault.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub(crate) enum WatchError {
        RecorderFailed { said: String } = "watch-recorder-failed",
        IsACommand = "watch-is-a-command",
        NoStart = "watch-no-start",
        NoLastCase = "watch-no-last-case",
    }
}

impl From<CheckError> for WatchError {
    fn from(error: CheckError) -> Self {
        let said = error.tool_output().map_or_else(|| error.to_string(), str::to_owned);
        let first_error = said.lines().find(|line| line.contains("error")).or(said.lines().next());
        Self::RecorderFailed { said: harmless(first_error.unwrap_or_default()) }
    }
}

/// A program that has been built with its recorder.
pub(super) struct Watcher {
    problem: Arc<Problem>,
    code: Arc<Code>,
    runner: Runner,
    /// The run on a maze that tells rows from columns. It is made when it is first needed.
    telling_run: Option<Option<(Course, Recording)>>,
}

impl Watcher {
    pub(super) fn new(
        source: &Source,
        function: Option<&Function>,
        problem: &Arc<Problem>,
    ) -> Result<Self, WatchError> {
        let runner = Runner::of_source(source, function, problem, true)?;
        Ok(Self { problem: problem.clone(), code: Arc::new(Code::new(source)), runner, telling_run: None })
    }

    /// Runs the program again on the trial's maze, this time with the recorder.
    pub(super) fn watch(&mut self, trial: Trial) -> Result<Watched, WatchError> {
        let maze = trial.input.maze().ok_or(WatchError::NoStart)?.clone();
        let (again, mut recording) = self.record(&trial.preceding, &trial.input)?;
        let has_same_ending = match (trial.run.ending, again.run.ending) {
            (Ending::Finished, Ending::Finished) => again.answer == trial.answer && !recording.is_cut_off,
            (Ending::Finished, _) => false,
            (Ending::Stopped(_) | Ending::Overflowed, ending) => {
                recording.is_cut_off || ending != Ending::Finished
            }
            (_, ending) => matches!(ending, Ending::Crashed | Ending::BadIndex),
        };
        let may_accuse = has_same_ending && trial.has_failed() && trial.solved != Solved::Unknown;
        let mut alone = None;
        if let Some((last, earlier)) = trial.preceding.split_last() {
            let without_last = self.record(earlier, last)?.1;
            let beginning = cases::beginning_of_last_case(&recording, &without_last);
            recording.first = beginning.ok_or(WatchError::NoLastCase)?;
            alone = may_accuse.then(|| self.record(&[], &trial.input)).transpose()?;
        }
        let judging = match &alone {
            Some((by_itself, recording)) if by_itself.has_passed() => Judging::BesideRunAlone(recording),
            None if may_accuse => Judging::BySearch,
            _ => Judging::Never,
        };
        let (problem, code) = (self.problem.clone(), self.code.clone());
        let (trial, recording) = if trial.has_failed() || self.telling_run.is_some() {
            (trial, recording)
        } else {
            match Watched::new(&problem, code.clone(), trial, &maze, recording, None, Judging::Never) {
                watched if watched.is_uncertain => watched.into_recording(),
                watched => return Ok(watched),
            }
        };
        if self.telling_run.is_none() {
            let run = telling_input(&problem).and_then(|input| {
                Some((Course::new(&problem, input.maze()?), self.record(&[], &input).ok()?.1))
            });
            self.telling_run = Some(run);
        }
        Ok(Watched::new(
            &problem,
            code,
            trial,
            &maze,
            recording,
            self.telling_run.iter().flatten().next(),
            judging,
        ))
    }

    fn record(&mut self, preceding: &[Input], input: &Input) -> Result<(Trial, Recording), WatchError> {
        let area: usize = preceding.iter().chain([input]).map(|case| case.size().area()).sum();
        let most_events = (area * EVENTS_PER_CELL).clamp(EVENT_LIMITS[0], EVENT_LIMITS[1]);
        let text = self.problem.text_after(preceding, input);
        let (run, events) = self.runner.record(&text, most_events, TimeLimit::Fair(RECORDING_TIME))?;
        let mut recording = Recording::parse(&events);
        let has_died = recording.events.is_empty() && run.ending == Ending::Crashed;
        if let Some(said) =
            recording.failure.as_deref().or(run.errors.lines().next_back().filter(|_| has_died))
        {
            return Err(WatchError::RecorderFailed { said: harmless(said) });
        }
        recording.is_cut_off |= matches!(run.ending, Ending::Stopped(_));
        let trial = judge(&self.problem, preceding, input, run, Some(self.code.language))
            .map_err(CheckError::from)?;
        Ok((trial, recording))
    }
}

/// A small maze with some walls and a long search, which is not the same when its rows and columns are exchanged.
fn telling_input(problem: &Problem) -> Option<Input> {
    let mut mazes = MazeMaker::new(problem, 0).sample();
    let least_area = mazes.iter().map(|maze| maze.size().area()).min()?;
    mazes.retain(|maze| maze.size().area() <= 42.max(2 * least_area));
    mazes.into_iter().max_by_key(|input| {
        let maze = input.maze()?;
        let mirrored = |cell: Cell| Cell::new(cell.col, cell.row);
        let visited: Vec<_> = Algorithm::BFS.solve(maze).visit_order().collect();
        let telling =
            visited.iter().filter(|&&cell| maze.is_open(cell) && !maze.is_open(mirrored(cell))).count();
        let has_telling_ends = input.starts().iter().all(|start| start.row != start.col);
        // Where the cells or the moves are few, a search may never have to choose between neighbours.
        let open_around = |cell: Cell| {
            let around = maze.rules.moves().into_iter().filter_map(|way| maze.landing(cell, way).ok());
            around.filter(|&near| maze.is_open(near)).count()
        };
        let has_a_fork = !maze.rules.regions || visited.iter().any(|&cell| open_around(cell) >= 3);
        let spreading =
            if problem.has_walls() { 0 } else { visited.len().saturating_sub(input.starts().len()) };
        Some((
            maze.rules.breaks <= 2 && has_a_fork,
            maze.rows().min(maze.cols()) >= 4,
            has_telling_ends && (telling > 3 || !problem.has_walls()),
            telling + spreading,
        ))
    })
}
