//! The panel in which a person checks their program, or the order of its visits.

mod exercise;
mod on_drawing;
mod program_check;
mod saving;
mod shown;
mod stand_ins;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(super) use exercise::{Answers, Exercise};
pub(super) use program_check::{ProgramCheck, Submission};
pub(super) use shown::{News, Tried, Watching};

use super::job::{Failure, Job, Workers};
use super::playback::StandIn;
use super::remembered::{Layout, Remembered};
use crate::check::{Comparison, Moment, PrintedVisits, Source, Watched};
use crate::document::{Document, Revision};
use crate::problem::Problem;
use crate::search::Algorithm;
use crate::words::message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Page {
    Program,
    VisitOrder,
}

/// Cells that a person has pasted, and how they compare with our searches on one revision of the maze.
struct Visits {
    printed: PrintedVisits,
    comparing: Option<Job<Revision, (Comparison, Vec<StandIn>)>>,
}

/// The line that a person has gone to. It holds until the timeline moves to another step.
struct Bookmark {
    watched: Arc<Watched>,
    moment: Moment,
    step: usize,
}

pub(super) struct Checker {
    page: Option<Page>,
    /// It is replaced whole when another program, problem or function is chosen.
    pub(super) check: ProgramCheck,
    /// Until a person has picked a problem, it is guessed from each program that they choose.
    is_problem_picked: bool,
    visits: Option<Visits>,
    /// This goes off when a person chooses a search of their own for a pane.
    shows_stand_ins: bool,
    /// The person has chosen the search that plays beside their program.
    is_second_search_chosen: bool,
    bookmark: Option<Bookmark>,
    /// A check has ended, and nothing has been done about its failing maze yet.
    has_fresh_result: bool,
    remembered: Remembered,
    workers: Workers,
}

impl Checker {
    /// It chooses the remembered program and problem, and runs nothing.
    pub(super) fn new(remembered: Remembered, workers: &Workers) -> Self {
        let submission =
            remembered.program().map(|(source, path)| Submission { source, path, function: None });
        let exercise = match remembered.layout_in_use().and_then(|layout| layout.problem().ok()) {
            Some(problem) => Exercise { problem, answers: Answers::Reference(remembered.reference()) },
            None => {
                let problem = remembered.problem().unwrap_or_else(|| Problem::built_in()[0].clone());
                Exercise { problem, answers: Answers::Mazelab }
            }
        };
        Self {
            page: None,
            check: ProgramCheck::new(submission, exercise, workers),
            is_problem_picked: false,
            visits: None,
            shows_stand_ins: false,
            is_second_search_chosen: false,
            bookmark: None,
            has_fresh_result: false,
            remembered,
            workers: workers.clone(),
        }
    }

    pub(super) fn remembered(&self) -> &Remembered {
        &self.remembered
    }

    pub(super) fn page(&self) -> Option<Page> {
        self.page
    }

    pub(super) fn comparison(&self) -> Option<Result<&Comparison, &Failure>> {
        Some(self.visits.as_ref()?.comparing.as_ref()?.outcome()?.map(|(comparison, _)| comparison))
    }

    /// Leaving the program's page stops the program.
    pub(super) fn show_page(&mut self, page: Option<Page>) {
        self.page = page;
        self.shows_stand_ins = true;
        if page != Some(Page::Program) {
            self.check.stop();
        }
    }

    pub(super) fn choose_program(&mut self, source: Source, path: Option<PathBuf>) {
        let mut exercise = self.check.exercise().clone();
        if let [only] = &source.likely_problems()[..]
            && !self.is_problem_picked
            && !exercise.has_reference()
        {
            self.remembered.note_problem(only, None);
            exercise.problem = only.clone();
        }
        self.remembered.note_program(&source, path.as_deref());
        let submission = Submission { source, path, function: None };
        self.check = self.check.with(Some(submission), exercise);
        self.show_page(Some(Page::Program));
    }

    /// Pasted code has been changed where it is shown.
    pub(super) fn edit_code(&mut self, code: &str) {
        let language = self.check.submission().map(|submission| submission.source.language);
        if let Some(Ok(source)) = language.map(|language| Source::pasted(language, code)) {
            self.remembered.note_program(&source, None);
            self.check.change_source(source);
        }
    }

    /// A built-in problem has no `file`.
    pub(super) fn choose_problem(&mut self, problem: Arc<Problem>, file: Option<&Path>) {
        self.remembered.note_problem(&problem, file);
        self.choose_exercise(Exercise { problem, answers: Answers::Mazelab });
    }

    /// From now on the right answers come from a reference solution. `problem` is the one that the layout makes.
    pub(super) fn choose_layout(&mut self, layout: Layout, problem: Arc<Problem>) {
        self.remembered.note_layout(layout);
        self.choose_exercise(Exercise { problem, answers: Answers::Reference(self.remembered.reference()) });
    }

    pub(super) fn choose_reference(&mut self, source: Source, path: Option<&Path>) {
        self.remembered.note_reference(&source, path);
        let exercise =
            Exercise { problem: self.check.problem().clone(), answers: Answers::Reference(Some(source)) };
        self.check = self.check.with(self.check.submission().cloned(), exercise);
    }

    fn choose_exercise(&mut self, exercise: Exercise) {
        self.is_problem_picked = true;
        let submission =
            self.check.submission().cloned().map(|submission| Submission { function: None, ..submission });
        self.check = self.check.with(submission, exercise);
    }

    /// `None` leaves it to Mazelab to find the function.
    pub(super) fn choose_function(&mut self, index: Option<usize>) {
        let function = index.and_then(|index| self.check.functions().get(index).cloned());
        let submission =
            self.check.submission().cloned().map(|submission| Submission { function, ..submission });
        self.check = self.check.with(submission, self.check.exercise().clone());
    }

    pub(super) fn toggle_live(&mut self, document: &Document) {
        self.check.toggle_live(document);
        self.shows_stand_ins = true;
    }

    pub(super) fn watch_on_drawing(&mut self, document: &Document) {
        self.check.watch_on_drawing(document);
        self.shows_stand_ins = true;
    }

    pub(super) fn turn_to_other_fault(&mut self) {
        self.check.turn_to_other_fault();
    }

    /// Whether a check has ended since this was last asked.
    pub(super) fn take_fresh_result(&mut self) -> bool {
        std::mem::take(&mut self.has_fresh_result)
    }

    /// The watched run whose lines can be stepped through. `step` is the timeline's.
    pub(super) fn watching(&self, document: &Document, step: usize) -> Option<Watching<'_>> {
        let tried = self.check.tried(document).filter(|_| self.page == Some(Page::Program))?;
        let watched = tried.watched.filter(|_| tried.is_open || tried.report.is_some())?;
        let is_played = self.shows_stand_ins && tried.played().is_some();
        let bookmark = self
            .bookmark
            .as_ref()
            .filter(|bookmark| Arc::ptr_eq(&bookmark.watched, watched) && bookmark.step == step);
        let moment = match bookmark {
            Some(bookmark) => bookmark.moment,
            None if is_played => watched.moment_to_show(step),
            None => watched.finding.as_ref().map_or(0, |finding| finding.moment),
        };
        Some(Watching { watched, moment, is_played, is_outdated: tried.is_outdated })
    }

    /// The run that the panel tells about, if the panes show its maze.
    pub(super) fn open_trial(&self, document: &Document) -> Option<Tried<'_>> {
        self.check.tried(document).filter(|tried| tried.is_open && self.page == Some(Page::Program))
    }

    pub(super) fn go_to(&mut self, watched: Arc<Watched>, moment: Moment, step: usize) {
        self.bookmark = Some(Bookmark { watched, moment, step });
    }

    pub(super) fn take_visits(&mut self, printed: PrintedVisits) {
        self.visits = Some(Visits { printed, comparing: None });
        self.show_page(Some(Page::VisitOrder));
    }

    pub(super) fn shows_stand_ins(&self) -> bool {
        self.shows_stand_ins
    }

    pub(super) fn show_stand_ins(&mut self) {
        self.shows_stand_ins = true;
    }

    pub(super) fn hide_stand_ins(&mut self) {
        self.shows_stand_ins = false;
    }

    pub(super) fn note_second_search_chosen(&mut self) {
        self.is_second_search_chosen = true;
    }

    /// Another maze has taken the place of the open one.
    pub(super) fn note_opened(&mut self, document: &Document) {
        self.check.note_opened(document);
        self.shows_stand_ins |= self.check.has_the_panes();
        self.is_second_search_chosen = false;
    }

    /// `step` is the timeline's.
    pub(super) fn update(&mut self, document: &Document, step: usize) {
        self.bookmark.take_if(|bookmark| bookmark.step != step);
        if self.page == Some(Page::Program) {
            self.has_fresh_result |= self.check.update(document);
        }
        let Some(visits) = self.visits.as_mut().filter(|_| self.page == Some(Page::VisitOrder)) else {
            return;
        };
        let revision = document.committed_revision();
        visits.comparing.take_if(|job| *job.input() != revision);
        let job = visits.comparing.get_or_insert_with(|| {
            let (printed, maze) = (visits.printed.clone(), document.committed().clone());
            self.workers.start(revision, move || {
                let comparison = printed.compare(&maze)?;
                let stand_ins = stand_ins::for_visits(&comparison, &maze);
                Ok((comparison, stand_ins))
            })
        });
        job.poll();
    }

    /// What the panes are to show in place of their own searches. It is empty where they keep their own.
    pub(super) fn stand_ins(&self, document: &Document, second_search: Algorithm) -> Vec<StandIn> {
        match self.page.filter(|_| self.shows_stand_ins) {
            Some(Page::VisitOrder) if !document.has_preview() => {
                let compared = self.visits.as_ref().and_then(|visits| visits.comparing.as_ref()?.ready());
                compared.map(|(_, stand_ins)| stand_ins.clone()).unwrap_or_default()
            }
            Some(Page::Program) if self.check.has_the_panes() => {
                self.stand_ins_for_program(document, second_search)
            }
            _ => Vec::new(),
        }
    }

    /// The panes never keep their own searches beside a result, where those could be taken for the program's.
    fn stand_ins_for_program(&self, document: &Document, second_search: Algorithm) -> Vec<StandIn> {
        let tried = self.check.tried(document).filter(|tried| tried.is_open);
        let reference = || stand_ins::for_reference(tried.and_then(|tried| tried.reference).map(Arc::as_ref));
        let has_reference = self.check.exercise().has_reference();
        if let Some((tried, watched)) = tried.and_then(|tried| Some((tried, tried.played()?))) {
            let chosen = self.is_second_search_chosen.then_some(second_search);
            let mut both = stand_ins::for_watched(watched, tried.is_outdated, chosen);
            if has_reference && chosen.is_none() {
                both[1] = reference();
            }
            return both;
        }
        let maze = tried.and_then(|tried| tried.trial.input.maze()).unwrap_or(document.maze());
        let yours = match tried.filter(|tried| !tried.is_outdated).map(|tried| &tried.trial.route) {
            Some(Some(route)) => Some(stand_ins::for_route(route, maze)),
            Some(None) => self.check.current_report().and_then(|report| stand_ins::for_model(report, maze)),
            None => None,
        };
        let why_blank = match tried {
            _ if self.check.is_checking() || self.check.progress_on_drawing().is_some() => {
                message!("stand-in-running")
            }
            Some(_) => message!("stand-in-no-search"),
            None => message!("stand-in-not-run"),
        };
        let both = [
            yours.unwrap_or_else(|| stand_ins::blank(why_blank)),
            if has_reference { reference() } else { stand_ins::right_search(self.check.problem()) },
        ];
        both.map(|stand_in| StandIn { maze: tried.map(|_| maze.clone()), ..stand_in }).into()
    }
}
