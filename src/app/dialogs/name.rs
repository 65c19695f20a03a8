//! Asks for the maze's name.

use eframe::egui::Ui;

use super::{Dialog, DialogResult, parts};
use crate::app::view::AppView;
use crate::document::LONGEST_NAME;
use crate::words::{Message, label, message};

pub(in crate::app) struct NameDialog {
    name: String,
}

impl NameDialog {
    pub(in crate::app) fn new(name: Option<String>) -> Self {
        Self { name: name.unwrap_or_default() }
    }
}

impl Dialog for NameDialog {
    fn title_and_width(&self) -> (Message, f32) {
        (message!("rename-title"), 380.0)
    }

    fn show(&mut self, ui: &mut Ui, _: &AppView) -> Option<DialogResult> {
        parts::text_field(ui, label!("rename-name"), &mut self.name, f32::INFINITY, true);
        let is_allowed = self.name.chars().count() <= LONGEST_NAME;
        if is_allowed {
            parts::remark(ui, label!("rename-remark"));
        } else {
            parts::error(ui, message!("rename-too-long", most = LONGEST_NAME));
        }
        parts::confirm(ui, label!("dialog-done"), is_allowed.then(|| DialogResult::Rename(self.name.clone())))
    }
}
