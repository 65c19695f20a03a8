//! One program, one problem, and all that is known of how that program does on that problem.
//!
//! Only [`ProgramCheck::start`] and [`ProgramCheck::toggle_live`] lead to a program being run.

use std::path::PathBuf;
use std::sync::Arc;

use super::live::{Live, LiveResult};
use super::stand_ins;
use crate::app::job::{Failure, Job, JobProgress, Workers};
use crate::app::playback::StandIn;
use crate::check::{
    CheckError, Program, ReadyProgram, Report, Source, Trial, USUAL_SEED, USUAL_TIME_LIMIT, Verdict,
};
use crate::document::{Document, Revision};
use crate::maze::Maze;
use crate::problem::Problem;

/// A program as a person chose it.
#[derive(Clone)]
pub(in crate::app) struct Submission {
    pub(in crate::app) source: Source,
    /// Pasted code has no path.
    pub(in crate::app) path: Option<PathBuf>,
    /// `None` leaves it to Mazelab to find the function.
    pub(in crate::app) function: Option<String>,
}

impl Submission {
    /// A file is read again each time, because it is being mended in an editor.
    pub(super) fn current_source(&self) -> Result<Source, CheckError> {
        self.path.as_deref().map_or_else(|| Ok(self.source.clone()), Source::read)
    }

    pub(super) fn build(&self, source: &Source, problem: &Arc<Problem>) -> Result<ReadyProgram, CheckError> {
        ReadyProgram::new(&Program::Source(source.clone(), self.function.clone()), problem, USUAL_TIME_LIMIT)
    }
}

/// A check that has ended.
struct Checked {
    /// The program as it stood when it was checked.
    source: Option<Source>,
    outcome: Result<Report, CheckError>,
    /// The revision of the open document that is this check's failing maze, once that has been opened.
    opened_as: Option<Revision>,
}

enum State {
    NotChecked,
    Checking(Job<(), Box<Checked>>),
    Checked(Box<Checked>),
    /// Mazelab itself went wrong.
    Failed(Failure),
}

pub(in crate::app) struct ProgramCheck {
    submission: Option<Submission>,
    problem: Arc<Problem>,
    /// The names of the program's functions that fit the problem.
    functions: Vec<String>,
    /// The mazes of this problem that have failed before, the latest first. The next check begins with them.
    earlier_failures: Vec<Maze>,
    state: State,
    live: Option<Live>,
    pub(in crate::app) shows_prints: bool,
    workers: Workers,
}

impl ProgramCheck {
    pub(super) fn new(submission: Option<Submission>, problem: Arc<Problem>, workers: &Workers) -> Self {
        let functions =
            submission.iter().flat_map(|submission| submission.source.functions_that_fit(&problem));
        Self {
            functions: functions.map(|function| function.full_name()).collect(),
            submission,
            problem,
            earlier_failures: Vec::new(),
            state: State::NotChecked,
            live: None,
            shows_prints: false,
            workers: workers.clone(),
        }
    }

    /// A new check, which keeps nothing of this one but the mazes that failed on the same problem.
    pub(super) fn with(&self, submission: Option<Submission>, problem: Arc<Problem>) -> Self {
        let earlier_failures =
            if problem == self.problem { self.earlier_failures.clone() } else { Vec::new() };
        Self { earlier_failures, ..Self::new(submission, problem, &self.workers) }
    }

    pub(in crate::app) fn submission(&self) -> Option<&Submission> {
        self.submission.as_ref()
    }

    pub(in crate::app) fn problem(&self) -> &Arc<Problem> {
        &self.problem
    }

    pub(in crate::app) fn functions(&self) -> &[String] {
        &self.functions
    }

    pub(in crate::app) fn progress(&self) -> Option<JobProgress> {
        if let State::Checking(job) = &self.state { job.progress() } else { None }
    }

    pub(in crate::app) fn own_failure(&self) -> Option<&Failure> {
        if let State::Failed(failure) = &self.state { Some(failure) } else { None }
    }

    fn checked(&self) -> Option<&Checked> {
        if let State::Checked(checked) = &self.state { Some(checked) } else { None }
    }

    pub(in crate::app) fn outcome(&self) -> Option<&Result<Report, CheckError>> {
        Some(&self.checked()?.outcome)
    }

    pub(in crate::app) fn report(&self) -> Option<&Report> {
        self.outcome()?.as_ref().ok()
    }

    pub(in crate::app) fn failure(&self) -> Option<&Trial> {
        self.report()?.failure.as_ref()
    }

    pub(in crate::app) fn is_failure_open(&self, document: &Document) -> bool {
        self.checked().is_some_and(|checked| checked.opened_as == Some(document.revision()))
    }

    pub(in crate::app) fn live(&self) -> Option<&Live> {
        self.live.as_ref()
    }

    /// The trial that the panel describes.
    pub(in crate::app) fn shown_trial(&self) -> Option<&Trial> {
        match self.live.as_ref().and_then(Live::result) {
            Some(LiveResult::Tried(trial)) => Some(trial),
            Some(_) => None,
            None => self.failure(),
        }
    }

    pub(in crate::app) fn start(&mut self) {
        let Some(submission) = self.submission.clone() else { return };
        let (problem, earlier) = (self.problem.clone(), self.earlier_failures.clone());
        self.live = None;
        self.state = State::Checking(self.workers.start((), move || {
            let source = submission.current_source();
            let outcome = source
                .clone()
                .and_then(|source| submission.build(&source, &problem)?.check(USUAL_SEED, &earlier));
            Ok(Box::new(Checked { source: source.ok(), outcome, opened_as: None }))
        }));
    }

    /// Ends whatever is running the program.
    pub(in crate::app) fn stop(&mut self) {
        self.live = None;
        if matches!(self.state, State::Checking(_)) {
            self.state = State::NotChecked;
        }
    }

    pub(super) fn toggle_live(&mut self) {
        let submission = self.submission.clone().filter(|_| self.live.is_none());
        self.live = submission.map(|submission| Live::new(submission, self.problem.clone()));
    }

    pub(super) fn note_opened(&mut self, document: &Document) {
        self.live = None;
        let is_failure = self.failure().is_some_and(|failure| failure.maze == *document.maze());
        if let State::Checked(checked) = &mut self.state {
            checked.opened_as = is_failure.then(|| document.revision());
        }
    }

    pub(super) fn update(&mut self, document: &Document) {
        if let Some(live) = &mut self.live {
            live.update(document, &self.workers);
        }
        // What was found in an older version of the file says nothing about the one that is running now.
        let running = self.live.as_ref().and_then(Live::source);
        if self.checked().is_some_and(|checked| running.is_some() && running != checked.source.as_ref()) {
            self.state = State::NotChecked;
        }
        let has_ended = if let State::Checking(job) = &mut self.state { job.poll() } else { false };
        if has_ended && let State::Checking(job) = std::mem::replace(&mut self.state, State::NotChecked) {
            self.state = job.finish().1.map_or_else(State::Failed, State::Checked);
            if let Some(failure) = self.failure().cloned() {
                self.shows_prints = failure.verdict == Verdict::Crash;
                self.earlier_failures.retain(|maze| *maze != failure.maze);
                self.earlier_failures.insert(0, failure.maze);
            }
        }
    }

    /// The panes never keep their own searches beside a result, where those could be taken for the program's.
    pub(super) fn stand_ins(&self, document: &Document) -> Vec<StandIn> {
        let is_trial_on_show = match &self.live {
            Some(live) => live.is_for(document.revision()),
            None if self.checked().is_some_and(|checked| checked.opened_as.is_some()) => {
                self.is_failure_open(document)
            }
            None => return Vec::new(),
        };
        let route = self.shown_trial().filter(|_| is_trial_on_show).and_then(|trial| trial.route.as_ref());
        let yours = match route {
            Some(route) => Some(stand_ins::for_route(route, document.maze())),
            None => self.report().and_then(|report| stand_ins::for_model(report, document.maze())),
        };
        yours.into_iter().chain([stand_ins::right_search(&self.problem)]).collect()
    }
}
