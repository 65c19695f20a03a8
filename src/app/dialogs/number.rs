//! Asks for one whole number.

use eframe::egui::Ui;

use super::{Dialog, Outcome, parts};
use crate::app::command::Command;
use crate::app::view::AppView;

pub(in crate::app) struct NumberDialog {
    title: &'static str,
    typed: String,
    command: fn(u32) -> Command,
    has_focused: bool,
}

impl NumberDialog {
    pub(in crate::app) fn for_breaks(breaks: u32) -> Self {
        Self {
            title: "How many walls may a path break?",
            typed: breaks.to_string(),
            command: Command::Breaks,
            has_focused: false,
        }
    }

    pub(in crate::app) fn for_step_limit(steps: Option<usize>) -> Self {
        let typed = steps.map(|steps| steps.to_string()).unwrap_or_default();
        Self {
            title: "Stop after how many steps?",
            typed,
            command: |steps| Command::StepLimit(Some(steps as usize)),
            has_focused: false,
        }
    }
}

impl Dialog for NumberDialog {
    fn title(&self) -> String {
        self.title.to_owned()
    }

    fn width(&self) -> f32 {
        320.0
    }

    fn show(&mut self, ui: &mut Ui, _: &AppView) -> Option<Outcome> {
        let takes_focus = parts::is_first_showing(ui, &mut self.has_focused);
        parts::text_field(ui, "Number", &mut self.typed, 120.0, takes_focus);
        let number = self.typed.replace([',', ' '], "").parse().ok();
        if number.is_none() && !self.typed.is_empty() {
            parts::problem(ui, "It must be a whole number, up to four billion.");
        }
        parts::confirm(ui, "Done", number.map(|number| Outcome::Do((self.command)(number))))
    }
}
