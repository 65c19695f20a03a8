//! Where the commands for checking a program take effect.

use std::path::Path;
use std::sync::Arc;

use super::App;
use super::checker::Page;
use super::clipboard::Copied;
use super::command::{Check, Command};
use super::dialogs::{LayoutDialog, PasteDialog};
use super::files::{Departure, FileKind, Request, State};
use super::job::Failure;
use super::playback::{Mode, PaneId};
use super::workspace::Drawable;
use crate::check::{Moment, PrintedVisits, Source, Watched};
use crate::document::{Home, file_name};
use crate::problem::Problem;
use crate::words::message;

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
                self.dialogs.open(PasteDialog::for_code(self.checker.remembered().pasted()))
            }
            Check::ChooseLayout => self
                .dialogs
                .open(LayoutDialog::new(self.checker.remembered().layout().cloned().unwrap_or_default())),
            Check::ChooseReference => self.files.request(Request::Choose(FileKind::Reference)),
            Check::PasteReference => {
                self.dialogs.open(PasteDialog::for_reference(self.checker.remembered().pasted_reference()))
            }
            Check::PasteVisits => self.dialogs.open(PasteDialog::for_cells()),
            Check::Problem(index) => self.checker.choose_problem(Problem::built_in()[index].clone(), None),
            Check::Function(index) => self.checker.choose_function(index),
            Check::Start => self.checker.check.start(),
            Check::Cancel => self.checker.check.stop(),
            Check::OpenFailure => self.open_failing_maze(),
            Check::OtherFault => {
                self.checker.turn_to_other_fault();
                self.open_failing_maze();
            }
            Check::WatchOnDrawing => self.checker.watch_on_drawing(&self.workspace.document),
            Check::GoToFinding => {
                self.checker.show_stand_ins();
                self.bring_up_to_date();
                self.go_in_program(|watched, _| Some(watched.finding.as_ref()?.moment));
            }
            Check::PreviousLine => self.go_in_program(Watched::previous_line),
            Check::NextLine => self.go_in_program(Watched::next_line),
            Check::CopyInput => {
                let check = &self.checker.check;
                if let Some(tried) = check.tried(&self.workspace.document) {
                    let input = tried.trial.readable_text(check.problem());
                    self.clipboard.copy(move || Ok(Copied::text(input, message!("check-copied-input"))));
                }
            }
            Check::ShowDetails => self.checker.check.shows_details ^= true,
            Check::Live => self.checker.toggle_live(&self.workspace.document),
        }
        self.playback.predict(false);
    }

    /// Goes to another moment of the watched run. `moving` finds it from the moment that is shown.
    pub(super) fn go_in_program(&mut self, moving: impl FnOnce(&Watched, Moment) -> Option<Moment>) {
        let Some(watching) = self.checker.watching(&self.workspace.document, self.playback.step()) else {
            return;
        };
        let Some(moment) = moving(watching.watched, watching.moment) else { return };
        let watched = watching.watched.clone();
        if watching.is_played {
            self.playback.seek(watched.step_at(moment));
        }
        self.checker.go_to(watched, moment, self.playback.step());
    }

    /// The person has chosen a search or a view of their own. A watched program stays if they chose the search beside it.
    pub(super) fn make_way_for(&mut self, command: Command) {
        let (Command::Search { pane, .. }
        | Command::Variant { pane, .. }
        | Command::OwnOrder { pane, .. }
        | Command::TestWhenAdding(pane)) = command
        else {
            return self.checker.hide_stand_ins();
        };
        if pane == PaneId::SECOND && self.view().played_program().is_some() {
            self.checker.note_second_search_chosen();
        } else {
            self.checker.hide_stand_ins();
        }
    }

    pub(super) fn update_checker(&mut self) {
        if self.playback.is_teaching() {
            self.checker.show_page(None);
        }
        let document = &self.workspace.document;
        self.checker.update(document, self.playback.step());
        if self.settings.checking != *self.checker.remembered() {
            self.settings.checking = self.checker.remembered().clone();
        }
        let stand_ins = self.checker.stand_ins(document, self.playback.searches()[1]);
        let are_arriving = !stand_ins.is_empty() && self.playback.panes().all(|pane| pane.stand_in.is_none());
        if are_arriving && !self.editor.is_drawing() {
            self.playback.choose_mode(Mode::Compare);
        }
        // A click is to go to the cell's step and draw nothing, unless the person has said that they will draw.
        let is_for_pointing = self.view().played_program().is_some() && !self.checker.check.is_live();
        self.editor.prefer_pointing(is_for_pointing, &mut self.workspace);
        self.playback.show_stand_ins(stand_ins);
    }

    /// A check that has just ended shows its failing maze by itself only where that replaces nothing of the person's.
    pub(super) fn open_fresh_failure(&mut self) {
        let document = &self.workspace.document;
        let is_untouched = document.path().is_none()
            && !document.is_unsaved()
            && !document.can_undo()
            && !document.can_redo();
        let is_free = !self.dialogs.is_open()
            && !self.editor.is_drawing()
            && !self.editor.has_floating_piece()
            && self.workspace.may_edit()
            && matches!(self.files.state(), State::Idle);
        match self.checker.check.failure(document) {
            Some(failure) if failure.trial.input.maze() == Some(document.maze()) => {
                self.checker.note_opened(document)
            }
            Some(_) if is_untouched && is_free => self.open_failing_maze(),
            _ => {}
        }
    }

    /// It opens as any other maze does, after the question about unsaved work.
    fn open_failing_maze(&mut self) {
        let failure = self.checker.check.failure(&self.workspace.document);
        let Some(maze) = failure.and_then(|failure| failure.trial.input.maze()) else { return };
        let document =
            Drawable::from(maze.clone()).into_document(Home::Untitled(message!("check-failing-maze")));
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
            FileKind::Reference => {
                self.checker.choose_reference(Source::read(path)?, std::path::absolute(path).ok().as_deref())
            }
            FileKind::Problem => {
                let problem = Problem::from_json(&crate::storage::read_input(path)?)?;
                self.checker.choose_problem(Arc::new(problem), std::path::absolute(path).ok().as_deref())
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

    /// Earlier pasted code may be kept nowhere else, so a slip of the keys must not replace it.
    fn take_pasted_code(&mut self, source: Source) {
        if self.checker.remembered().pasted().is_some_and(|earlier| earlier.text != source.text) {
            self.dialogs.open(PasteDialog::for_code(Some(source)));
        } else {
            self.checker.choose_program(source, None);
        }
    }

    /// Takes pasted text as a program or as visits, if that panel is open. It says whether it did.
    pub(super) fn offer_text_to_checker(&mut self, text: &str) -> bool {
        match self.checker.page() {
            Some(Page::Program) => {
                Source::recognised(text).map(|source| self.take_pasted_code(source)).is_some()
            }
            Some(Page::VisitOrder) => {
                PrintedVisits::parse(text).map(|printed| self.checker.take_visits(printed)).is_ok()
            }
            None => false,
        }
    }
}
