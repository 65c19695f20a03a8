//! Where the commands for checking a program take effect.

use std::path::Path;
use std::sync::Arc;

use super::App;
use super::checker::Page;
use super::clipboard::Copied;
use super::command::Check;
use super::dialogs::PasteDialog;
use super::files::{Departure, FileKind, Request};
use super::job::Failure;
use super::playback::Mode;
use super::workspace::Drawable;
use crate::check::{PrintedVisits, Source};
use crate::document::{Home, file_name};
use crate::problem::Problem;
use crate::words::{label, message};

impl App {
    pub(super) fn apply_check(&mut self, command: Check) {
        match command {
            Check::Open => {
                self.checker.show_page(Some(Page::Program).filter(|&page| Some(page) != self.checker.page()))
            }
            Check::Close => self.checker.show_page(None),
            Check::ChooseProgram => self.files.request(Request::Choose(FileKind::Program)),
            Check::ChooseProblem => self.files.request(Request::Choose(FileKind::Problem)),
            Check::PasteProgram => {
                let pasted = self.checker.check.submission().filter(|submission| submission.path.is_none());
                self.dialogs.open(PasteDialog::for_code(pasted.map(|submission| &submission.source)));
            }
            Check::PasteVisits => self.dialogs.open(PasteDialog::for_cells()),
            Check::Problem(index) => self.checker.choose_problem(Problem::built_in()[index].clone()),
            Check::Function(index) => self.checker.choose_function(index),
            Check::Start => self.checker.check.start(),
            Check::Cancel => self.checker.check.stop(),
            Check::OpenFailure => self.open_failing_maze(),
            Check::CopyInput => {
                let check = &self.checker.check;
                let Some(input) = check.shown_trial().map(|trial| trial.readable_input(check.problem()))
                else {
                    return;
                };
                self.clipboard.copy(move || Ok(Copied::text(input, message!("check-copied-input"))));
            }
            Check::ShowPrints => self.checker.check.shows_prints ^= true,
            Check::Live => self.checker.toggle_live(),
        }
        self.playback.predict(false);
    }

    pub(super) fn update_checker(&mut self) {
        if self.playback.is_teaching() {
            self.checker.show_page(None);
        }
        self.checker.update(&self.workspace.document);
        let stand_ins = self.checker.stand_ins(&self.workspace.document);
        let are_arriving = !stand_ins.is_empty() && self.playback.panes().all(|pane| pane.stand_in.is_none());
        if are_arriving && !self.editor.is_drawing() {
            self.playback.choose_mode(Mode::Compare);
        }
        self.playback.show_stand_ins(stand_ins);
    }

    /// It opens as any other maze does, after the question about unsaved work.
    fn open_failing_maze(&mut self) {
        let Some(failure) = self.checker.check.failure() else { return };
        let document = Drawable::from(failure.maze.clone())
            .into_document(Home::Untitled(label!("check-failing-maze").to_owned()));
        self.files.request(Request::Depart(Departure::Open(Box::new(document))));
    }

    pub(super) fn take_chosen(&mut self, wanted: FileKind, path: &Path) {
        if let Err(cause) = self.read_chosen(wanted, path) {
            self.dialogs.show_failure(message!("check-file-not-used", file = file_name(path)), cause);
        }
    }

    fn read_chosen(&mut self, wanted: FileKind, path: &Path) -> Result<(), Failure> {
        match wanted {
            FileKind::Program => {
                self.checker.choose_program(Source::read(path)?, std::path::absolute(path).ok())
            }
            FileKind::Problem => {
                self.checker.choose_problem(Arc::new(Problem::from_json(&crate::storage::read_input(path)?)?))
            }
        }
        Ok(())
    }

    /// Takes a dropped file as a program, if that panel is open. It says whether it did.
    pub(super) fn offer_file_to_checker(&mut self, path: &Path) -> bool {
        let is_program = self.checker.page() == Some(Page::Program) && Source::language_of(path).is_some();
        if is_program {
            self.take_chosen(FileKind::Program, path);
        }
        is_program
    }

    /// Takes pasted text as a program or as visits, if that panel is open. It says whether it did.
    pub(super) fn offer_text_to_checker(&mut self, text: &str) -> bool {
        match self.checker.page() {
            Some(Page::Program) => {
                Source::recognised(text).map(|source| self.checker.choose_program(source, None)).is_some()
            }
            Some(Page::VisitOrder) => {
                PrintedVisits::parse(text).map(|printed| self.checker.take_visits(printed)).is_ok()
            }
            None => false,
        }
    }
}
