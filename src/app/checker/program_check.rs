//! One program, one problem, and all that is known of how that program does on that problem.
//!
//! A program is run only by [`ProgramCheck::start`] and [`ProgramCheck::watch_on_drawing`]. Nothing calls those by
//! itself, except to finish a check or while the person has switched on [`ProgramCheck::is_live`].

use std::path::PathBuf;
use std::sync::Arc;

use super::exercise::Exercise;
use super::on_drawing::{OnDrawing, Outcome};
use super::saving::Saves;
use super::shown::{News, Tried};
use crate::app::job::{Failure, Job, JobProgress, Workers};
use crate::check::{CheckError, Report, Source, USUAL_SEED, Verdict, Watched};
use crate::document::{Document, Revision};
use crate::problem::{Input, Problem};

/// A program as a person chose it.
#[derive(Clone)]
pub(in crate::app) struct Submission {
    pub(in crate::app) source: Source,
    /// Pasted code has no path.
    pub(in crate::app) path: Option<PathBuf>,
    /// `None` leaves it to Mazelab to find the function.
    pub(in crate::app) function: Option<String>,
}

/// What a check found, and the reference solution's run on the maze that it shows.
type Findings = Result<(Report, Option<Arc<Watched>>), CheckError>;

/// A check that has ended.
struct Checked {
    /// The program as it stood when it was checked.
    source: Source,
    outcome: Result<Findings, Failure>,
    /// The revision of the open document that is this check's failing maze, once that has been opened.
    opened_as: Option<Revision>,
}

enum State {
    NotChecked,
    Checking(Box<Job<Source, Findings>>),
    Checked(Box<Checked>),
}

pub(in crate::app) struct ProgramCheck {
    submission: Option<Submission>,
    exercise: Exercise,
    /// The names of the program's functions that fit the problem.
    functions: Vec<String>,
    /// The mazes of this problem that have failed before, the latest first. The next check begins with them.
    earlier_failures: Vec<Input>,
    state: State,
    on_drawing: OnDrawing,
    /// A run on the drawing was asked for after the last check, so the panel tells about that run.
    tells_of_drawing: bool,
    /// Drawing runs the program on the drawing, and saving the program checks it.
    is_live: bool,
    /// The panes were playing the program when this check began, so they go on to play its new version.
    keeps_panes: bool,
    /// The last drawing that has been run, or that needs no run.
    settled_drawing: Option<Revision>,
    saves: Option<Saves>,
    pub(in crate::app) shows_details: bool,
    workers: Workers,
}

impl ProgramCheck {
    pub(super) fn new(submission: Option<Submission>, exercise: Exercise, workers: &Workers) -> Self {
        let mut check = Self {
            functions: Vec::new(),
            submission,
            exercise,
            earlier_failures: Vec::new(),
            state: State::NotChecked,
            on_drawing: OnDrawing::default(),
            tells_of_drawing: false,
            is_live: false,
            keeps_panes: false,
            settled_drawing: None,
            saves: None,
            shows_details: false,
            workers: workers.clone(),
        };
        check.find_functions();
        check
    }

    /// A new check, which keeps nothing of this one but the mazes that failed on the same problem.
    pub(super) fn with(&self, submission: Option<Submission>, exercise: Exercise) -> Self {
        let earlier_failures = if exercise.problem == self.exercise.problem {
            self.earlier_failures.clone()
        } else {
            Vec::new()
        };
        Self { earlier_failures, ..Self::new(submission, exercise, &self.workers) }
    }

    pub(in crate::app) fn submission(&self) -> Option<&Submission> {
        self.submission.as_ref()
    }

    pub(in crate::app) fn problem(&self) -> &Arc<Problem> {
        &self.exercise.problem
    }

    pub(in crate::app) fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    pub(in crate::app) fn functions(&self) -> &[String] {
        &self.functions
    }

    pub(in crate::app) fn is_live(&self) -> bool {
        self.is_live
    }

    pub(in crate::app) fn is_checking(&self) -> bool {
        matches!(self.state, State::Checking(_))
    }

    pub(in crate::app) fn progress_on_drawing(&self) -> Option<JobProgress> {
        self.on_drawing.progress()
    }

    fn checked(&self) -> Option<&Checked> {
        if let State::Checked(checked) = &self.state { Some(checked) } else { None }
    }

    pub(in crate::app) fn has_been_checked(&self) -> bool {
        self.checked().is_some()
    }

    pub(in crate::app) fn report(&self) -> Option<&Report> {
        self.findings().map(|(report, _)| report)
    }

    fn findings(&self) -> Option<&(Report, Option<Arc<Watched>>)> {
        self.checked()?.outcome.as_ref().ok()?.as_ref().ok()
    }

    fn has_changed_since(&self, source: &Source) -> bool {
        self.submission.as_ref().is_some_and(|submission| submission.source != *source)
    }

    /// The last check, unless the program has been changed since.
    pub(super) fn current_report(&self) -> Option<&Report> {
        self.report()
            .filter(|_| self.checked().is_some_and(|checked| !self.has_changed_since(&checked.source)))
    }

    /// Whether the [`Self::news`] is about an older version of the program.
    pub(in crate::app) fn is_news_outdated(&self) -> bool {
        let of_drawing =
            self.on_drawing.last().filter(|_| self.is_news_of_drawing()).map(|(task, _)| &task.source);
        let source = of_drawing.or(self.checked().map(|checked| &checked.source));
        source.is_some_and(|source| self.has_changed_since(source))
    }

    /// A check that has passed is not the whole truth if the program fails on the drawing.
    fn is_news_of_drawing(&self) -> bool {
        let has_failed =
            matches!(self.on_drawing.last(), Some((_, Outcome::Tried(trial, ..))) if trial.has_failed());
        self.on_drawing.last().is_some() && (self.tells_of_drawing || has_failed)
    }

    pub(in crate::app) fn news(&self, document: &Document) -> News<'_> {
        match (&self.state, self.on_drawing.last().filter(|_| self.is_news_of_drawing())) {
            (State::Checking(job), _) => job.progress().map_or(News::None, News::Checking),
            (_, Some((_, Outcome::Tried(..)))) => {
                self.tried_on_drawing(document).map_or(News::None, News::Tried)
            }
            (_, Some((task, _))) if task.revision != document.committed_revision() => News::None,
            (_, Some((_, Outcome::NotAllowed(misfit)))) => News::NotAllowed(misfit),
            (_, Some((_, Outcome::NotRun(cause)))) => News::NotRun(cause),
            (_, Some((_, Outcome::Failed(failure)))) => News::Failed(failure),
            (State::NotChecked, None) => News::None,
            (State::Checked(checked), None) => match &checked.outcome {
                Ok(Ok((report, _))) => self.failure(document).map_or(News::Passed(report), News::Tried),
                Ok(Err(cause)) => News::NotRun(cause),
                Err(failure) => News::Failed(failure),
            },
        }
    }

    /// The run that the panes and the code go by.
    pub(in crate::app) fn tried(&self, document: &Document) -> Option<Tried<'_>> {
        match self.news(document) {
            News::Tried(tried) => Some(tried),
            News::Passed(_) => self.tried_on_drawing(document),
            _ => None,
        }
    }

    /// The failure that the last check shows. Its maze may be a little larger than the smallest one found.
    pub(in crate::app) fn failure(&self, document: &Document) -> Option<Tried<'_>> {
        let (checked, (report, reference)) = (self.checked()?, self.findings()?);
        let watched = report.explanation.watched.as_ref();
        Some(Tried {
            trial: watched.map(|watched| &watched.trial).or(report.failure.as_ref())?,
            report: Some(report),
            watched,
            reference: reference.as_ref(),
            watch_error: report.explanation.error.as_ref(),
            other_fault: report.explanation.other_fault.as_deref(),
            is_open: checked.opened_as == Some(document.revision()),
            is_outdated: self.has_changed_since(&checked.source),
        })
    }

    fn tried_on_drawing(&self, document: &Document) -> Option<Tried<'_>> {
        let (task, Outcome::Tried(trial, explanation, reference)) = self.on_drawing.last()? else {
            return None;
        };
        Some(Tried {
            trial,
            report: None,
            watched: explanation.watched.as_ref(),
            reference: reference.as_ref(),
            watch_error: explanation.error.as_ref(),
            other_fault: None,
            is_open: task.revision == document.revision(),
            is_outdated: self.has_changed_since(&task.source),
        })
    }

    /// Whether the panes are for the program, and not for their own searches.
    pub(super) fn has_the_panes(&self) -> bool {
        let has_run_on_drawing = self.on_drawing.last().is_some() || self.on_drawing.progress().is_some();
        self.is_live
            || (self.keeps_panes && self.is_checking())
            || has_run_on_drawing
            || self.checked().is_some_and(|checked| checked.opened_as.is_some())
    }

    fn find_functions(&mut self) {
        let fitting = self
            .submission
            .iter()
            .flat_map(|submission| submission.source.functions_that_fit(&self.exercise.problem));
        self.functions = fitting.map(|function| function.full_name()).collect();
    }

    pub(super) fn change_source(&mut self, source: Source) {
        if let Some(submission) = self.submission.as_mut().filter(|submission| submission.source != source) {
            submission.source = source;
            self.find_functions();
        }
    }

    /// The program as its file now stands. If that cannot be read, the panel says why.
    fn read_again(&mut self) -> Option<Submission> {
        let Submission { source, path, .. } = self.submission.clone()?;
        match path.as_deref().map(Source::read) {
            Some(Ok(saved)) => self.change_source(saved),
            Some(Err(cause)) => {
                self.on_drawing = OnDrawing::default();
                self.state =
                    State::Checked(Box::new(Checked { source, outcome: Ok(Err(cause)), opened_as: None }));
                return None;
            }
            None => {}
        }
        self.submission.clone()
    }

    pub(in crate::app) fn start(&mut self) {
        let Some(submission) = self.read_again() else { return };
        self.keeps_panes = self.has_the_panes();
        let (exercise, earlier) = (self.exercise.clone(), self.earlier_failures.clone());
        self.on_drawing = OnDrawing::default();
        self.tells_of_drawing = false;
        self.state = State::Checking(Box::new(self.workers.start(submission.source.clone(), move || {
            Ok(exercise.build(&submission).and_then(|mut program| {
                let report = program.check(USUAL_SEED, &earlier)?;
                let watched = report.explanation.watched.as_ref();
                let reference = watched.and_then(|watched| program.watch_reference(&watched.trial));
                Ok((report, reference))
            }))
        })));
    }

    pub(super) fn watch_on_drawing(&mut self, document: &Document) {
        self.settled_drawing = Some(document.committed_revision());
        self.tells_of_drawing = true;
        if let Some(submission) = self.read_again() {
            self.on_drawing.ask_for(submission, document);
        }
    }

    /// Ends whatever is running the program.
    pub(in crate::app) fn stop(&mut self) {
        self.is_live = false;
        self.saves = None;
        self.on_drawing = OnDrawing::default();
        if self.is_checking() {
            self.state = State::NotChecked;
        }
    }

    pub(super) fn toggle_live(&mut self, document: &Document) {
        self.is_live ^= true;
        self.on_drawing.stop();
        let is_run_on_show = self.tried(document).is_some_and(Tried::is_on_show);
        self.settled_drawing = is_run_on_show.then(|| document.committed_revision());
    }

    /// The check's other fault takes the place of the one that is shown.
    pub(super) fn turn_to_other_fault(&mut self) {
        if let State::Checked(checked) = &mut self.state
            && let Ok(Ok((Report { explanation, .. }, _))) = &mut checked.outcome
            && explanation.other_fault.is_some()
        {
            std::mem::swap(&mut explanation.watched, &mut explanation.other_fault);
            checked.opened_as = None;
        }
    }

    pub(super) fn note_opened(&mut self, document: &Document) {
        let is_failure =
            self.failure(document).is_some_and(|failure| failure.trial.input.maze() == Some(document.maze()));
        self.is_live &= is_failure;
        self.keeps_panes = false;
        self.on_drawing = OnDrawing::default();
        self.settled_drawing = Some(document.committed_revision());
        if let State::Checked(checked) = &mut self.state {
            checked.opened_as = is_failure.then(|| document.revision());
        }
    }

    /// Call it while the panel is open. It returns whether a check has just ended.
    pub(super) fn update(&mut self, document: &Document) -> bool {
        self.follow_saves();
        let has_ended = if let State::Checking(job) = &mut self.state { job.poll() } else { false };
        if has_ended && let State::Checking(job) = std::mem::replace(&mut self.state, State::NotChecked) {
            let (source, outcome) = job.finish();
            self.state = State::Checked(Box::new(Checked { source, outcome, opened_as: None }));
            self.take_in_check(document);
        }
        if self.is_live && !self.is_checking() && self.settled_drawing != Some(document.committed_revision())
        {
            self.watch_on_drawing(document);
        }
        self.on_drawing.update(&self.exercise, &self.workers);
        has_ended
    }

    fn follow_saves(&mut self) {
        let Some(Submission { source, path: Some(path), .. }) = &self.submission else { return };
        if self.saves.get_or_insert_with(|| Saves::of(path.clone(), source.clone(), &self.workers)).has_new()
        {
            if self.is_live {
                self.start();
            } else {
                self.read_again();
            }
        }
    }

    fn take_in_check(&mut self, document: &Document) {
        self.settled_drawing = Some(document.committed_revision());
        if let Some(failure) = self.report().and_then(|report| report.failure.clone()) {
            // What a pane cannot show is shown as text.
            self.shows_details = failure.verdict == Verdict::Crash || !failure.preceding.is_empty();
            self.earlier_failures.retain(|maze| *maze != failure.input);
            self.earlier_failures.insert(0, failure.input);
        } else if self.keeps_panes && self.report().is_some() {
            // The panes show the mended program on the drawing, while the panel tells about the check.
            self.watch_on_drawing(document);
            self.tells_of_drawing = false;
        }
    }
}
