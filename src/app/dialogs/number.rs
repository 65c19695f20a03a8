//! Asks for one whole number.

use eframe::egui::Ui;

use super::{Dialog, DialogResult, parts};
use crate::app::command::Command;
use crate::app::view::AppView;
use crate::words::{Message, label, message};

pub(in crate::app) struct NumberDialog {
    title: Message,
    typed: String,
    command: fn(u32) -> Command,
}

impl NumberDialog {
    pub(in crate::app) fn for_breaks(breaks: u32) -> Self {
        Self { title: message!("ask-breaks"), typed: breaks.to_string(), command: Command::Breaks }
    }

    pub(in crate::app) fn for_step_limit(steps: Option<usize>) -> Self {
        let typed = steps.map(|steps| steps.to_string()).unwrap_or_default();
        let command = |steps| Command::StepLimit(Some(steps as usize));
        Self { title: message!("ask-step-limit"), typed, command }
    }
}

impl Dialog for NumberDialog {
    fn title_and_width(&self) -> (Message, f32) {
        (self.title.clone(), 320.0)
    }

    fn show(&mut self, ui: &mut Ui, _: &AppView) -> Option<DialogResult> {
        parts::text_field(ui, label!("ask-number"), &mut self.typed, 120.0, true);
        let number = self.typed.replace([',', ' '], "").parse().ok();
        if number.is_none() && !self.typed.is_empty() {
            parts::error(ui, label!("ask-number-wrong"));
        }
        parts::confirm(
            ui,
            label!("dialog-done"),
            number.map(|number| DialogResult::Do((self.command)(number))),
        )
    }
}
