//! Everything that is asked in front of the window.

mod export;
mod files;
mod generate;
mod handout;
mod help;
mod import;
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

use eframe::egui::{Color32, Context, Frame, Id, Key, Modal, Modifiers, Popup, Ui};

pub(super) use export::{ExportDialog, export_as_shown};
pub(super) use generate::GenerateDialog;
pub(super) use handout::HandoutDialog;
pub(super) use help::HelpSheet;
pub(super) use import::ImportDialog;
pub(super) use manual::Manual;
pub(super) use name::NameDialog;
pub(super) use neighbours::NeighboursDialog;
pub(super) use new::NewDialog;
pub(super) use number::NumberDialog;
pub(super) use paste::PasteDialog;
pub(super) use question::Question;
pub(super) use resize::ResizeDialog;

use super::command::Command;
use super::files::{Answer, Incoming, State};
use super::job::Failure;
use super::view::AppView;
use super::widgets;
use super::workspace::Drawable;
use crate::check::{Printed, Source};
use crate::export::{Export, Format};

use crate::formats::writers::WallDigit;
use crate::generate::Recipe;
use crate::maze::{Anchor, Grid, Maze, Sheet, Size};
use crate::words::sentence;

/// How a dialog ended.
pub(super) enum Outcome {
    /// Nothing comes of it, as with Esc.
    Dismissed,
    Answered(Answer),
    Do(Command),
    Create(Size, Sheet),
    Rename(String),
    Resize(Size, Anchor),
    Generated(Recipe, Box<Drawable<Maze>>),
    Program(Source),
    Visits(Printed),
    Import(Box<Incoming>),
    /// Pasted tiles, to float as a piece.
    Place(Grid),
    Export(Box<Export>),
    Copy(Box<Export>),
}

pub(super) trait Dialog {
    fn title(&self) -> String;
    fn width(&self) -> f32;
    /// `None` while it stays open.
    fn show(&mut self, ui: &mut Ui, app: &AppView) -> Option<Outcome>;
}

/// Tells one opening of a dialog from every other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Serial(u64);

struct Open {
    serial: Serial,
    dialog: Box<dyn Dialog>,
}

#[derive(Default)]
pub(super) struct Dialogs {
    /// Forms and notices. Only the last is shown, in front of any question.
    forms: Vec<Open>,
    /// What the flow of files asks, with the state that it is about.
    question: Option<(Discriminant<State>, Open)>,
    newest: Serial,
    last_shown: Option<Serial>,
    /// What was last chosen, to be offered again.
    pub(super) last_recipe: Option<Recipe>,
    pub(super) last_export: Option<Export>,
    /// As last read or written.
    pub(super) wall_digit: WallDigit,
}

impl Dialogs {
    pub(super) fn front(&self) -> Option<Serial> {
        self.forms.last().or(self.question.as_ref().map(|(_, open)| open)).map(|open| open.serial)
    }

    pub(super) fn is_open(&self) -> bool {
        self.front().is_some()
    }

    pub(super) fn has_form(&self) -> bool {
        !self.forms.is_empty()
    }

    pub(super) fn has_unseen(&self) -> bool {
        self.front() != self.last_shown
    }

    pub(super) fn open(&mut self, dialog: impl Dialog + 'static) {
        let open = self.numbered(Box::new(dialog));
        self.forms.push(open);
    }

    pub(super) fn report(&mut self, title: impl Into<String>, cause: Failure) {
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
        self.question = None;
    }

    pub(super) fn ask_about(&mut self, state: &State) {
        if self.question.as_ref().is_none_or(|(asked, _)| *asked != discriminant(state)) {
            self.question = files::question(state).map(|dialog| (discriminant(state), self.numbered(dialog)));
        }
    }

    pub(super) fn show(&mut self, ctx: &Context, app: &AppView) -> Option<Outcome> {
        if self.has_unseen() && self.is_open() {
            Popup::close_all(ctx);
            // Or Enter would go on working the control behind it.
            ctx.memory_mut(|memory| memory.stop_text_input());
        }
        self.last_shown = self.front();
        if let Some(form) = self.forms.last_mut() {
            return show_modal(ctx, app, form).inspect(|_| drop(self.forms.pop()));
        }
        let outcome = show_modal(ctx, app, &mut self.question.as_mut()?.1)?;
        self.question = None;
        Some(if matches!(outcome, Outcome::Dismissed) { Outcome::Answered(Answer::Dismiss) } else { outcome })
    }

    fn numbered(&mut self, dialog: Box<dyn Dialog>) -> Open {
        self.newest.0 += 1;
        Open { serial: self.newest, dialog }
    }
}

fn show_modal(ctx: &Context, app: &AppView, Open { serial, dialog }: &mut Open) -> Option<Outcome> {
    let frame = Frame::popup(&ctx.global_style()).corner_radius(12).inner_margin(22);
    let shade = Color32::from_black_alpha(if ctx.global_style().visuals.dark_mode { 130 } else { 70 });
    let modal = Modal::new(Id::unique(*serial)).frame(frame).backdrop_color(shade).show(ctx, |ui| {
        ui.set_width(dialog.width().min(ui.content_rect().width() - 64.0));
        ui.label(widgets::strong(dialog.title(), 17.0, app.palette.text));
        ui.add_space(4.0);
        // The key that opened it must not also answer it.
        if ui.is_sizing_pass() {
            ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
        }
        dialog.show(ui, app)
    });
    modal.inner.or_else(|| {
        ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape)).then_some(Outcome::Dismissed)
    })
}
