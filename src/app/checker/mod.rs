//! The panel in which a person checks their program, or the order of its visits.

mod live;
mod program_check;
mod stand_ins;

use std::path::PathBuf;
use std::sync::Arc;

pub(super) use live::LiveResult;
pub(super) use program_check::{ProgramCheck, Submission};

use super::job::{Failure, Job, Workers};
use super::playback::StandIn;
use crate::check::{Comparison, PrintedVisits, Source};
use crate::document::{Document, Revision};
use crate::problem::Problem;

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

pub(super) struct Checker {
    page: Option<Page>,
    /// It is replaced whole when another program, problem or function is chosen.
    pub(super) check: ProgramCheck,
    /// Until a person has picked a problem, it is guessed from each program that they choose.
    is_problem_picked: bool,
    visits: Option<Visits>,
    /// This goes off when a person chooses a search of their own for a pane.
    shows_stand_ins: bool,
    workers: Workers,
}

impl Checker {
    pub(super) fn new(workers: &Workers) -> Self {
        Self {
            page: None,
            check: ProgramCheck::new(None, Problem::built_in()[0].clone(), workers),
            is_problem_picked: false,
            visits: None,
            shows_stand_ins: false,
            workers: workers.clone(),
        }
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
        let suggested: Vec<_> =
            Problem::built_in().iter().filter(|problem| source.suggests(problem)).collect();
        let problem = match suggested[..] {
            [only] if !self.is_problem_picked => only,
            _ => self.check.problem(),
        };
        self.check = self.check.with(Some(Submission { source, path, function: None }), problem.clone());
        self.show_page(Some(Page::Program));
    }

    pub(super) fn choose_problem(&mut self, problem: Arc<Problem>) {
        self.is_problem_picked = true;
        let submission =
            self.check.submission().cloned().map(|submission| Submission { function: None, ..submission });
        self.check = self.check.with(submission, problem);
    }

    /// `None` leaves it to Mazelab to find the function.
    pub(super) fn choose_function(&mut self, index: Option<usize>) {
        let function = index.and_then(|index| self.check.functions().get(index).cloned());
        let submission =
            self.check.submission().cloned().map(|submission| Submission { function, ..submission });
        self.check = self.check.with(submission, self.check.problem().clone());
    }

    pub(super) fn toggle_live(&mut self) {
        self.check.toggle_live();
        self.shows_stand_ins = true;
    }

    pub(super) fn take_visits(&mut self, printed: PrintedVisits) {
        self.visits = Some(Visits { printed, comparing: None });
        self.show_page(Some(Page::VisitOrder));
    }

    pub(super) fn hide_stand_ins(&mut self) {
        self.shows_stand_ins = false;
    }

    /// Another maze has taken the place of the open one.
    pub(super) fn note_opened(&mut self, document: &Document) {
        self.check.note_opened(document);
        self.shows_stand_ins |= self.check.is_failure_open(document);
    }

    pub(super) fn update(&mut self, document: &Document) {
        self.check.update(document);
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
    pub(super) fn stand_ins(&self, document: &Document) -> Vec<StandIn> {
        match self.page.filter(|_| self.shows_stand_ins) {
            Some(Page::VisitOrder) if !document.has_preview() => {
                let compared = self.visits.as_ref().and_then(|visits| visits.comparing.as_ref()?.ready());
                compared.map(|(_, stand_ins)| stand_ins.clone()).unwrap_or_default()
            }
            Some(Page::Program) => self.check.stand_ins(document),
            _ => Vec::new(),
        }
    }
}
