//! Watches a person's program on one maze, and finds the line where it goes wrong.
//!
//! Only this file runs the program. The rest are pure functions, in this order: `recording` reads the recorder's
//! events, `reading` chooses the `spelling` of cells, `search` follows the entries, `distances` finds the program's own
//! numbers, and `findings` compares all that with the `truth`. `watched` holds the result.

mod code;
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
pub(crate) use recording::Moment;
use recording::Recording;
pub(crate) use watched::{Finding, Variable, Watched};

use super::judge::judge;
use super::running::{Ending, Runner, TimeLimit};
use super::source::{Function, Source};
use super::{CheckError, MazeMaker, Trial};
use crate::maze::{Cell, Maze};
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
    telling_run: Option<Option<(Maze, Recording)>>,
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
        let (again, recording) = self.record(&trial.input)?;
        let has_same_ending = match (trial.run.ending, again.run.ending) {
            (Ending::Finished, Ending::Finished) => again.answer == trial.answer && !recording.is_cut_off,
            (Ending::Finished, _) => false,
            (Ending::Stopped(_) | Ending::Overflowed, ending) => {
                recording.is_cut_off || ending != Ending::Finished
            }
            (_, ending) => matches!(ending, Ending::Crashed | Ending::BadIndex),
        };
        let may_accuse = has_same_ending && trial.preceding.is_empty() && trial.solved != Solved::Unknown;
        let (problem, code) = (self.problem.clone(), self.code.clone());
        let (trial, recording) = if trial.has_failed() || self.telling_run.is_some() {
            (trial, recording)
        } else {
            match Watched::new(&problem, code.clone(), trial, &maze, recording, None, false) {
                watched if watched.is_uncertain => watched.into_recording(),
                watched => return Ok(watched),
            }
        };
        if self.telling_run.is_none() {
            let run = telling_input(&problem)
                .and_then(|input| Some((input.maze()?.clone(), self.record(&input).ok()?.1)));
            self.telling_run = Some(run);
        }
        Ok(Watched::new(
            &problem,
            code,
            trial,
            &maze,
            recording,
            self.telling_run.iter().flatten().next(),
            may_accuse,
        ))
    }

    fn record(&mut self, input: &Input) -> Result<(Trial, Recording), WatchError> {
        let most_events = (input.size().area() * EVENTS_PER_CELL).clamp(EVENT_LIMITS[0], EVENT_LIMITS[1]);
        let (run, events) =
            self.runner.record(&self.problem.text(input), most_events, TimeLimit::Fair(RECORDING_TIME))?;
        let mut recording = Recording::parse(&events);
        let has_died = recording.events.is_empty() && run.ending == Ending::Crashed;
        if let Some(said) =
            recording.failure.as_deref().or(run.errors.lines().next_back().filter(|_| has_died))
        {
            return Err(WatchError::RecorderFailed { said: harmless(said) });
        }
        recording.is_cut_off |= matches!(run.ending, Ending::Stopped(_));
        let trial =
            judge(&self.problem, &[], input, run, Some(self.code.language)).map_err(CheckError::from)?;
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
        Some((
            maze.rules.breaks <= 2,
            maze.rows().min(maze.cols()) >= 4,
            has_telling_ends && telling > 3,
            telling,
        ))
    })
}
