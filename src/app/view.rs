//! What panels, dialogs and the grid get of the app: a borrowed view, and a way to send commands.

use std::cell::RefCell;

use super::checker::{Checker, Watching};
use super::command::Command;
use super::editor::Editor;
use super::files::Offer;
use super::fonts::SystemFonts;
use super::job::{Activity, JobProgress, Workers};
use super::playback::{PaneView, Playback};
use super::settings::Settings;
use super::workspace::Workspace;
use crate::check::Watched;
use crate::explain::Counting;
use crate::maze::{Cell, Maze};
use crate::problem::Input;
use crate::render::{Annotations, Numbers, Palette};
use crate::search::Origin;
use crate::storage::WriteError;
use crate::words::Message;

pub(super) struct AppView<'a> {
    pub(super) workspace: &'a Workspace,
    pub(super) playback: &'a Playback,
    pub(super) editor: &'a Editor,
    pub(super) checker: &'a Checker,
    pub(super) settings: &'a Settings,
    pub(super) status: Status<'a>,
    pub(super) has_dialog: bool,
    /// The window is so narrow that the side panel is shown only when it is asked for.
    pub(super) is_narrow: bool,
    pub(super) wants_side_panel: bool,
    pub(super) palette: &'static Palette,
    pub(super) fonts: &'a SystemFonts,
    pub(super) workers: &'a Workers,
    pub(super) sent: &'a RefCell<Vec<Command>>,
    pub(super) edited_code: &'a RefCell<Option<String>>,
}

pub(super) struct Status<'a> {
    pub(super) activity: Option<(Activity, JobProgress)>,
    pub(super) note: Option<&'a Note>,
    pub(super) offer: Option<Offer>,
    pub(super) recovery_failure: Option<WriteError>,
}

pub(super) enum Note {
    Text(Message),
    /// A paste has replaced the drawing.
    Pasted,
    /// The system's dialog was cancelled, or failed in a way that looks the same.
    NoFileChosen,
}

impl<'a> AppView<'a> {
    /// The command is applied after the frame has been drawn.
    pub(super) fn send(&self, command: Command) {
        self.sent.borrow_mut().push(command);
    }

    pub(super) fn maze(&self) -> &'a Maze {
        self.workspace.maze()
    }

    /// The cell as a person sees it, counted from 0 or from 1.
    pub(super) fn cell_as_shown(&self, cell: Cell) -> Cell {
        self.counting().cell(cell)
    }

    pub(super) fn step(&self) -> usize {
        self.playback.step()
    }

    pub(super) fn watching(&self) -> Option<Watching<'a>> {
        self.checker.watching(&self.workspace.document, self.step())
    }

    /// The person's program, while the first pane plays it.
    pub(super) fn played_program(&self) -> Option<&'a Watched> {
        self.watching().filter(|watching| watching.is_played).map(|watching| &**watching.watched)
    }

    /// The watched run that this pane plays: the program's, or the reference solution's.
    pub(super) fn program_in(&self, pane: PaneView) -> Option<&'a Watched> {
        match pane.origin {
            Origin::Reference(_) => Some(self.checker.open_trial(&self.workspace.document)?.reference?),
            origin => self.played_program().filter(|_| origin.is_a_program()),
        }
    }

    /// The open maze as the programs were given it, if it has symbols whose meaning Mazelab does not know.
    pub(super) fn input_with_symbols(&self) -> Option<&'a Input> {
        let tried = self.checker.open_trial(&self.workspace.document)?;
        Some(&tried.trial.input).filter(|input| input.whole_maze().is_none())
    }

    /// Beside a program, cells count from 0 as they do in its finding, and distances count as the program's do.
    pub(super) fn counting(&self) -> Counting {
        self.played_program().map_or(self.settings.counting, |watched| Counting {
            cells_from_one: false,
            depths_from_one: watched.played.first_number() == Some(1),
        })
    }

    /// A program that keeps a number for each cell shows them without being asked.
    pub(super) fn numbers(&self) -> Numbers {
        let keeps_numbers =
            self.played_program().is_some_and(|watched| watched.played.first_number().is_some());
        if keeps_numbers && self.settings.numbers == Numbers::Off {
            Numbers::Distance
        } else {
            self.settings.numbers
        }
    }

    /// What the maze shows, in a sentence: the caption that it keeps, or else the point of the example.
    pub(super) fn caption(&self) -> Option<String> {
        self.maze().caption().or_else(|| Some(self.workspace.example()?.point.to_string()))
    }

    /// A check and a prediction have their words in the side panel, so they always need it.
    pub(super) fn needs_side_panel(&self) -> bool {
        !self.is_narrow || self.checker.page().is_some() || self.playback.prediction().is_some()
    }

    pub(super) fn has_side_panel(&self) -> bool {
        self.needs_side_panel() || self.wants_side_panel
    }

    pub(super) fn annotations(&self) -> Annotations {
        Annotations {
            numbers: self.numbers(),
            arrows: self.settings.arrows,
            tree: self.settings.parent_lines,
            counting: self.counting(),
            hides_grid: false,
            hides_future: self.playback.keeps_end_secret(),
            shows_why: self.playback.shows_details(),
        }
    }

    pub(super) fn first_visit_of_pointed(&self) -> Option<usize> {
        let pointed = self.editor.pointed_in_pane()?;
        self.playback.first_visit(pointed.pane, pointed.cell)
    }
}
