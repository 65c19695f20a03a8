//! Where the commands for checking a program take effect.

use std::path::Path;
use std::sync::Arc;

use super::App;
use super::checker::{Page, Submission};
use super::clipboard::Copied;
use super::command::Check;
use super::dialogs::PasteDialog;
use super::files::{Departure, Request, Wanted};
use super::job::Failure;
use super::playback::Layout;
use super::workspace::Drawable;
use crate::check::{Printed, Source};
use crate::document::{Home, file_name};
use crate::maze::Maze;
use crate::problem::Problem;

impl App {
    pub(super) fn apply_check(&mut self, command: Check) {
        match command {
            Check::Open => {
                self.checker.turn_to(Some(Page::Program).filter(|&page| Some(page) != self.checker.page()))
            }
            Check::Close => self.checker.turn_to(None),
            Check::ChooseProgram => self.files.request(Request::Choose(Wanted::Program)),
            Check::ChooseProblem => self.files.request(Request::Choose(Wanted::Problem)),
            Check::PasteProgram => self
                .dialogs
                .open(PasteDialog::for_code(self.checker.submission().and_then(Submission::pasted))),
            Check::PasteVisits => self.dialogs.open(PasteDialog::for_cells()),
            Check::Problem(index) => self.checker.choose_problem(Problem::built_in()[index].clone()),
            Check::Function(index) => self.checker.choose_function(index),
            Check::Start => self.checker.start(),
            Check::Cancel => self.checker.cancel(),
            Check::OpenFailure => self
                .checker
                .failure()
                .map(|failure| failure.maze.clone())
                .into_iter()
                .for_each(|maze| self.open_failure(maze)),
            Check::CopyInput => {
                let Some(input) =
                    self.checker.trial().map(|trial| trial.legible_input(self.checker.problem()))
                else {
                    return;
                };
                self.clipboard
                    .copy(move |_| Ok(Copied::text(input, "Copied what the program was given.".to_owned())));
            }
            Check::ShowPrints => self.checker.shows_prints ^= true,
            Check::Live => self.checker.toggle_live(),
        }
        self.playback.predict(false);
    }

    pub(super) fn update_checker(&mut self) {
        if self.playback.is_teaching() {
            self.checker.turn_to(None);
        }
        if let Some(maze) = self.checker.update(&self.workspace.document) {
            self.open_failure(maze);
        }
        let guests = self.checker.guests(&self.workspace.document);
        if guests[0].is_some()
            && self.playback.panes().all(|pane| pane.guest.is_none())
            && !self.editor.is_drawing()
        {
            self.playback.choose_layout(Layout::Apart);
        }
        self.playback.host(guests);
    }

    /// As any other maze is opened: once unsaved work is safe.
    fn open_failure(&mut self, maze: Maze) {
        let document = Drawable::from(maze).at_home(Home::Untitled("Failing maze".to_owned()));
        self.files.request(Request::Depart(Departure::Open(Box::new(document))));
    }

    pub(super) fn take_chosen(&mut self, wanted: Wanted, path: &Path) {
        let read = match wanted {
            Wanted::Program => self.checker.choose_file(path),
            Wanted::Problem => crate::storage::read_input(path)
                .map_err(Failure::from)
                .and_then(|bytes| Problem::from_json(&bytes).map_err(Failure::new))
                .map(|problem| self.checker.choose_problem(Arc::new(problem))),
        };
        read.unwrap_or_else(|cause| {
            self.dialogs.report(format!("“{}” could not be used", file_name(path)), cause)
        });
    }

    /// Says whether the open panel took it. Otherwise it is a maze.
    pub(super) fn offer_file_to_checker(&mut self, path: &Path) -> bool {
        let is_program = self.checker.page() == Some(Page::Program) && Source::language_of(path).is_some();
        if is_program {
            self.take_chosen(Wanted::Program, path);
        }
        is_program
    }

    /// The same, for what is pasted.
    pub(super) fn offer_text_to_checker(&mut self, text: &str) -> bool {
        match self.checker.page() {
            Some(Page::Program) => {
                Source::recognised(text).map(|source| self.checker.choose(source, None)).is_some()
            }
            Some(Page::VisitOrder) => {
                Printed::parse(text).map(|printed| self.checker.take_visits(printed)).is_ok()
            }
            None => false,
        }
    }
}
