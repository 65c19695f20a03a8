//! Everything that is asked in front of the window.

mod export;
mod file;
mod generate;
mod help;
mod import;
mod parts;
mod question;
mod size;

use eframe::egui::{Color32, Frame, Id, Key, Modal, Modifiers, Popup, Ui};

pub(super) use export::ExportDialog;
#[cfg(any(test, feature = "bench"))]
pub(super) use file::Picked;
pub(super) use file::{FileRequest, Picker, native_picker};
pub(super) use generate::GenerateDialog;
pub(super) use help::HelpSheet;
pub(super) use import::{ImportDialog, Reading};
pub(super) use question::Question;
pub(super) use size::SizeDialog;

use super::{App, widgets};
use crate::words::sentence;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    Stay,
    Close,
}

/// Esc closes any dialog, and nothing comes of it.
pub(super) trait Dialog: Send {
    fn title(&self) -> String;
    fn width(&self) -> f32;
    fn awaits_the_system(&self) -> bool {
        false
    }
    fn show(&mut self, ui: &mut Ui, app: &mut App) -> Fate;
}

/// What was last chosen, to be offered again.
#[derive(Default)]
pub(super) struct Remembered {
    recipe: Option<crate::generate::Recipe>,
    export: Option<export::Options>,
}

impl App {
    /// Takes the place of one with the same title, so that asking twice does not pile them up.
    pub(super) fn open_dialog(&mut self, dialog: impl Dialog + 'static) {
        self.dialogs.retain(|other| other.title() != dialog.title());
        self.dialogs.push(Box::new(dialog));
        Popup::close_all(&self.ctx);
        // Or Enter would go on working the control behind it.
        self.ctx.memory_mut(|memory| memory.stop_text_input());
        self.ctx.request_repaint();
    }

    pub(super) fn complain(&mut self, title: impl Into<String>, error: impl ToString) {
        self.open_dialog(Question::new(title, sentence(error), ["Close"]));
    }
}

pub(super) fn show(app: &mut App) {
    let Some(mut dialog) = app.dialogs.pop() else { return };
    let (ctx, palette, depth, title) = (app.ctx.clone(), app.palette(), app.dialogs.len(), dialog.title());
    let frame = Frame::popup(&ctx.global_style()).corner_radius(12).inner_margin(22);
    let shade = Color32::from_black_alpha(if ctx.global_style().visuals.dark_mode { 130 } else { 70 });
    let modal = Modal::new(Id::unique(&title)).frame(frame).backdrop_color(shade).show(&ctx, |ui| {
        ui.set_width(dialog.width());
        ui.label(widgets::strong(title, 17.0, palette.text));
        ui.add_space(4.0);
        dialog.show(ui, app)
    });
    if modal.inner == Fate::Stay && !ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape)) {
        app.dialogs.insert(depth.min(app.dialogs.len()), dialog);
    } else {
        ctx.request_repaint();
    }
}
