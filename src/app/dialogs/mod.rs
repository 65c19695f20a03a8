//! The dialogs, which open in front of the window and ask for something.

mod export;
mod files;
mod generate;
mod handout;
mod help;
mod import;
mod keep_view;
mod layout;
mod legend;
mod manual;
mod name;
mod neighbours;
mod new;
mod number;
mod parts;
mod paste;
mod question;
mod resize;

use std::mem::{Discriminant, discriminant};
use std::sync::Arc;

use eframe::egui::{Color32, Context, Frame, Id, Key, Modal, Modifiers, Popup, Ui};

pub(super) use export::{ExportDialog, export_as_shown};
pub(super) use generate::GenerateDialog;
pub(super) use handout::HandoutDialog;
pub(super) use help::HelpSheet;
pub(super) use import::ImportDialog;
pub(super) use keep_view::KeepViewDialog;
pub(super) use layout::LayoutDialog;
pub(super) use manual::Manual;
pub(super) use name::NameDialog;
pub(super) use neighbours::NeighboursDialog;
pub(super) use new::NewDialog;
pub(super) use number::NumberDialog;
pub(super) use paste::PasteDialog;
pub(super) use question::Question;
pub(super) use resize::ResizeDialog;

use super::command::Command;
use super::files::{Answer, Incoming, Reading, State};
use super::job::Failure;
use super::remembered::Layout;
use super::view::AppView;
use super::widgets;
use super::workspace::Drawable;
use crate::check::{PrintedVisits, Source};
use crate::export::{Export, Format};
use crate::formats::writers::WallDigit;
use crate::generate::Recipe;
use crate::maze::{Anchor, Background, KeptView, Maze, Size};
use crate::problem::Problem;
use crate::words::{Message, ToMessage, sentence};

/// How a dialog ended.
pub(super) enum DialogResult {
    /// It was cancelled or closed, and nothing happens.
    Dismissed,
    Answered(Answer),
    Do(Command),
    Create(Size, Background),
    Rename(String),
    /// With `None`, the maze no longer keeps a view.
    KeepView(Option<KeptView>),
    Resize(Size, Anchor),
    Generated(Recipe, Box<Drawable<Maze>>),
    Program(Source),
    Reference(Source),
    /// With the problem that the layout makes.
    Layout(Layout, Arc<Problem>),
    Visits(PrintedVisits),
    Import(Box<Incoming>),
    /// Pasted tiles, which become a floating piece.
    Place(Box<Reading>),
    Export(Box<Export>),
    Copy(Box<Export>),
}

pub(super) trait Dialog {
    fn title_and_width(&self) -> (Message, f32);
    /// Returns `None` while the dialog stays open.
    fn show(&mut self, ui: &mut Ui, app: &AppView) -> Option<DialogResult>;
}

/// Each time that a dialog is opened, it gets a new serial number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Serial(u64);

struct OpenDialog {
    serial: Serial,
    dialog: Box<dyn Dialog>,
}

#[derive(Default)]
pub(super) struct Dialogs {
    /// The dialogs that commands and errors have opened. Only the last is shown, and it hides `file_question`.
    forms: Vec<OpenDialog>,
    /// A question about opening, saving or quitting, with the state of `Files` that it belongs to.
    file_question: Option<(Discriminant<State>, OpenDialog)>,
    newest: Serial,
    last_shown: Option<Serial>,
    /// A dialog starts from what was chosen in it the last time.
    pub(super) last_recipe: Option<Recipe>,
    pub(super) last_export: Option<Export>,
    /// The digit that meant a wall in the last file that was read or written.
    pub(super) wall_digit: WallDigit,
}

impl Dialogs {
    pub(super) fn front(&self) -> Option<Serial> {
        self.forms.last().or(self.file_question.as_ref().map(|(_, open)| open)).map(|open| open.serial)
    }

    pub(super) fn is_open(&self) -> bool {
        self.front().is_some()
    }

    pub(super) fn has_form(&self) -> bool {
        !self.forms.is_empty()
    }

    /// Whether the dialog in front has changed since the last frame.
    pub(super) fn needs_repaint(&self) -> bool {
        self.front() != self.last_shown
    }

    pub(super) fn open(&mut self, dialog: impl Dialog + 'static) {
        let open = self.numbered(Box::new(dialog));
        self.forms.push(open);
    }

    pub(super) fn show_failure(&mut self, title: impl ToMessage, cause: Failure) {
        self.open(Question::notice(title, sentence(cause)));
    }

    pub(super) fn remember(&mut self, export: &Export) {
        if export.format != Format::Handout {
            self.last_export = Some(export.clone());
            self.wall_digit = export.wall_digit;
        }
    }

    pub(super) fn close_all(&mut self) {
        self.forms.clear();
        self.file_question = None;
    }

    pub(super) fn ask_about(&mut self, state: &State) {
        if self.file_question.as_ref().is_none_or(|(asked, _)| *asked != discriminant(state)) {
            let dialog = files::question(state).map(|dialog| self.numbered(dialog));
            self.file_question = dialog.map(|dialog| (discriminant(state), dialog));
        }
    }

    pub(super) fn show(&mut self, ctx: &Context, app: &AppView) -> Option<DialogResult> {
        if self.needs_repaint() && self.is_open() {
            Popup::close_all(ctx);
            // Take the focus away, or Enter would still press the control behind the dialog.
            ctx.memory_mut(|memory| memory.stop_text_input());
        }
        self.last_shown = self.front();
        if let Some(form) = self.forms.last_mut() {
            let outcome = show_modal(ctx, app, form)?;
            self.forms.pop();
            return Some(outcome);
        }
        let outcome = show_modal(ctx, app, &mut self.file_question.as_mut()?.1)?;
        self.file_question = None;
        Some(if matches!(outcome, DialogResult::Dismissed) {
            DialogResult::Answered(Answer::Dismiss)
        } else {
            outcome
        })
    }

    fn numbered(&mut self, dialog: Box<dyn Dialog>) -> OpenDialog {
        self.newest.0 += 1;
        OpenDialog { serial: self.newest, dialog }
    }
}

fn show_modal(
    ctx: &Context,
    app: &AppView,
    OpenDialog { serial, dialog }: &mut OpenDialog,
) -> Option<DialogResult> {
    let frame = Frame::popup(&ctx.global_style()).corner_radius(12).inner_margin(22);
    let shade = Color32::from_black_alpha(if ctx.global_style().visuals.dark_mode { 130 } else { 70 });
    let modal = Modal::new(Id::unique(*serial)).frame(frame).backdrop_color(shade).show(ctx, |ui| {
        let (title, width) = dialog.title_and_width();
        ui.set_width(width.min(ui.content_rect().width() - 64.0));
        ui.label(widgets::strong(title, 17.0, app.palette.text));
        ui.add_space(4.0);
        // The Enter that opened the dialog must not also answer it.
        if ui.is_sizing_pass() {
            ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
        }
        dialog.show(ui, app)
    });
    modal.inner.or_else(|| {
        ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape))
            .then_some(DialogResult::Dismissed)
    })
}
