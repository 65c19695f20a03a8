//! Asks for the maze's name.

use eframe::egui::Ui;

use super::{Dialog, Outcome, parts};
use crate::app::view::AppView;
use crate::document::LONGEST_NAME;

pub(in crate::app) struct NameDialog {
    name: String,
    has_focused: bool,
}

impl NameDialog {
    pub(in crate::app) fn new(name: Option<String>) -> Self {
        Self { name: name.unwrap_or_default(), has_focused: false }
    }
}

impl Dialog for NameDialog {
    fn title(&self) -> String {
        "Name the maze".to_owned()
    }

    fn width(&self) -> f32 {
        380.0
    }

    fn show(&mut self, ui: &mut Ui, _: &AppView) -> Option<Outcome> {
        let takes_focus = parts::is_first_showing(ui, &mut self.has_focused);
        parts::text_field(ui, "Name", &mut self.name, f32::INFINITY, takes_focus);
        let is_allowed = self.name.chars().count() <= LONGEST_NAME;
        if is_allowed {
            parts::remark(ui, "The name is saved in the maze file, whatever that is called.");
        } else {
            parts::problem(ui, &format!("A name has at most {LONGEST_NAME} letters."));
        }
        parts::confirm(ui, "Done", is_allowed.then(|| Outcome::Rename(self.name.clone())))
    }
}
