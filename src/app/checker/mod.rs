//! Checking a person's program: what has been chosen, what is running, and what was found.
//!
//! Only [`Checker::start`] and [`Checker::toggle_live`] lead to a program being run.

mod guests;
mod live;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use live::Live;
pub(super) use live::Rerun;

use super::job::{Failure, Job, Pace, Workers};
use super::playback::Guest;
use crate::check::{
    Likeness, Printed, Program, Report, Source, Subject, Trial, USUAL_SEED, USUAL_TIME_LIMIT,
};
use crate::document::{Document, Revision};
use crate::maze::Maze;
use crate::problem::Problem;
use crate::progress::Progress;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Page {
    Program,
    VisitOrder,
}

/// A program as it was chosen.
#[derive(Clone)]
pub(super) struct Submission {
    pub(super) source: Source,
    /// Read again each time, since it is being mended in an editor.
    path: Option<PathBuf>,
    /// `None` leaves it to be found out.
    pub(super) function: Option<String>,
}

impl Submission {
    fn subject(&self, problem: &Arc<Problem>, progress: &Progress) -> Result<Subject, Failure> {
        let source = self
            .path
            .as_deref()
            .map_or_else(|| Ok(self.source.clone()), Source::read)
            .map_err(Failure::new)?;
        Ok(Subject::new(
            &Program::Source(source, self.function.clone()),
            problem,
            USUAL_TIME_LIMIT,
            progress,
        )?)
    }

    pub(super) fn pasted(&self) -> Option<&Source> {
        self.path.is_none().then_some(&self.source)
    }
}

pub(super) struct Checker {
    page: Option<Page>,
    submission: Option<Submission>,
    problem: Arc<Problem>,
    is_problem_picked: bool,
    /// Those of the program that fit the problem.
    functions: Vec<String>,
    /// With whether its end has been told.
    checking: Option<Job<bool, Report>>,
    /// The mazes that have failed, the latest first.
    earlier: Vec<Maze>,
    /// The revision at which the open maze is the failing one.
    failing: Option<Revision>,
    live: Option<Live>,
    printed: Option<Printed>,
    /// With its guests, which are too much work to make in every frame.
    likeness: Option<Job<Revision, (Likeness, [Guest; 2])>>,
    /// Until a person chooses a search of their own for a pane.
    shows_guests: bool,
    pub(super) shows_prints: bool,
    workers: Workers,
}

impl Checker {
    pub(super) fn new(workers: &Workers) -> Self {
        Self {
            page: None,
            submission: None,
            problem: Problem::built_in()[0].clone(),
            is_problem_picked: false,
            functions: Vec::new(),
            checking: None,
            earlier: Vec::new(),
            failing: None,
            live: None,
            printed: None,
            likeness: None,
            shows_guests: false,
            shows_prints: false,
            workers: workers.clone(),
        }
    }

    pub(super) fn page(&self) -> Option<Page> {
        self.page
    }

    pub(super) fn submission(&self) -> Option<&Submission> {
        self.submission.as_ref()
    }

    pub(super) fn problem(&self) -> &Arc<Problem> {
        &self.problem
    }

    pub(super) fn functions(&self) -> &[String] {
        &self.functions
    }

    pub(super) fn pace(&self) -> Option<Pace> {
        self.checking.as_ref()?.progress()
    }

    pub(super) fn outcome(&self) -> Option<Result<&Report, &Failure>> {
        self.checking.as_ref()?.outcome()
    }

    pub(super) fn report(&self) -> Option<&Report> {
        self.outcome()?.ok()
    }

    pub(super) fn failure(&self) -> Option<&Trial> {
        self.report()?.failure.as_ref()
    }

    pub(super) fn is_failure_open(&self, document: &Document) -> bool {
        self.failing == Some(document.revision())
    }

    pub(super) fn is_live(&self) -> bool {
        self.live.is_some()
    }

    /// What came of running it on the drawing. While that is being found out, what came of the one before.
    pub(super) fn rerun(&self) -> Option<(Option<&Rerun>, Option<Pace>)> {
        self.live.as_ref().map(Live::state)
    }

    /// The one that the panel tells of.
    pub(super) fn trial(&self) -> Option<&Trial> {
        match self.rerun() {
            Some((Some(Rerun::Tried(trial)), _)) => Some(trial),
            Some((Some(_), _)) => None,
            _ => self.failure(),
        }
    }

    pub(super) fn likeness(&self) -> Option<Result<&Likeness, &Failure>> {
        Some(self.likeness.as_ref()?.outcome()?.map(|(likeness, _)| likeness))
    }

    /// Whatever runs ends with its page.
    pub(super) fn turn_to(&mut self, page: Option<Page>) {
        self.page = page;
        self.shows_guests = true;
        if page != Some(Page::Program) {
            self.cancel();
            self.live = None;
        }
    }

    pub(super) fn choose_file(&mut self, path: &Path) -> Result<(), Failure> {
        self.choose(Source::read(path).map_err(Failure::new)?, std::path::absolute(path).ok());
        Ok(())
    }

    /// Until a person has picked a problem, a program that names one brings it along.
    pub(super) fn choose(&mut self, source: Source, path: Option<PathBuf>) {
        let mut named =
            Problem::built_in().iter().filter(|problem| !self.is_problem_picked && source.suggests(problem));
        let problem = named.next().filter(|_| named.next().is_none()).unwrap_or(&self.problem).clone();
        self.submission = Some(Submission { source, path, function: None });
        self.set_problem(problem);
        self.turn_to(Some(Page::Program));
    }

    pub(super) fn choose_problem(&mut self, problem: Arc<Problem>) {
        self.is_problem_picked = true;
        self.set_problem(problem);
    }

    fn set_problem(&mut self, problem: Arc<Problem>) {
        self.earlier.retain(|_| problem == self.problem);
        let fitting = self.submission.iter().flat_map(|submission| submission.source.fitting(&problem));
        self.functions = fitting.map(|function| function.full_name()).collect();
        self.problem = problem;
        self.choose_function(None);
    }

    pub(super) fn choose_function(&mut self, index: Option<usize>) {
        let function = index.and_then(|index| self.functions.get(index).cloned());
        self.submission.iter_mut().for_each(|submission| submission.function.clone_from(&function));
        (self.checking, self.live, self.failing) = (None, None, None);
    }

    pub(super) fn start(&mut self) {
        let Some(submission) = self.submission.clone() else { return };
        let (problem, earlier) = (self.problem.clone(), self.earlier.clone());
        (self.live, self.failing) = (None, None);
        self.checking = Some(self.workers.start(false, move |progress| {
            Ok(submission.subject(&problem, progress)?.check(USUAL_SEED, &earlier, progress)?)
        }));
    }

    pub(super) fn cancel(&mut self) {
        self.checking.take_if(|job| job.outcome().is_none());
    }

    pub(super) fn toggle_live(&mut self) {
        let submission = self.submission.clone().filter(|_| self.live.is_none());
        self.live = submission.map(|submission| Live::new(submission, self.problem.clone()));
        self.shows_guests = true;
    }

    pub(super) fn take_visits(&mut self, printed: Printed) {
        (self.printed, self.likeness) = (Some(printed), None);
        self.turn_to(Some(Page::VisitOrder));
    }

    pub(super) fn dismiss_guests(&mut self) {
        self.shows_guests = false;
    }

    /// Another maze has taken the place of the open one.
    pub(super) fn note_opened(&mut self, document: &Document) {
        self.live = None;
        let is_failure = self.failure().is_some_and(|failure| failure.maze == *document.maze());
        self.failing = is_failure.then(|| document.revision());
        self.shows_guests |= is_failure;
    }

    /// Gives the failing maze of a check that has just ended.
    pub(super) fn update(&mut self, document: &Document) -> Option<Maze> {
        self.live.iter_mut().for_each(|live| live.update(document, &self.workers));
        let revision = document.committed_revision();
        self.likeness.take_if(|job| *job.input() != revision);
        if let (Some(Page::VisitOrder), Some(printed), None) = (self.page, &self.printed, &self.likeness) {
            let (printed, maze) = (printed.clone(), document.committed().clone());
            self.likeness = Some(self.workers.start(revision, move |progress| {
                let likeness = printed.likeness(&maze, progress)?.map_err(Failure::new)?;
                let guests = guests::of_visits(&likeness, &maze);
                Ok((likeness, guests))
            }));
        }
        self.likeness.as_mut().map(Job::poll);
        let job = self.checking.as_mut()?;
        if !job.poll() || std::mem::replace(job.input_mut(), true) {
            return None;
        }
        let failure = self.failure()?.clone();
        self.shows_prints = failure.verdict == crate::check::Verdict::Crash;
        self.earlier.retain(|maze| *maze != failure.maze);
        self.earlier.insert(0, failure.maze.clone());
        Some(failure.maze)
    }

    /// What the two panes are to show in place of their own searches.
    pub(super) fn guests(&self, document: &Document) -> [Option<Guest>; 2] {
        let guests = match self.page.filter(|_| self.shows_guests) {
            Some(Page::VisitOrder) if !document.has_preview() => {
                self.likeness.as_ref().and_then(Job::ready).map(|(_, guests)| guests.clone())
            }
            Some(Page::Program) if self.failing.is_some() || self.is_live() => {
                let is_current = self
                    .live
                    .as_ref()
                    .map_or(self.is_failure_open(document), |live| live.is_for(document.revision()));
                let route = self.trial().filter(|_| is_current).and_then(|trial| trial.route.as_ref());
                route
                    .map(|route| guests::of_route(route, document.maze()))
                    .or_else(|| guests::of_finding(self.report()?, document.maze()))
            }
            _ => None,
        };
        guests.map_or([None, None], |guests| guests.map(Some))
    }
}
