//! A message with buttons.

use eframe::egui::Ui;

use super::{Dialog, DialogResult, parts};
use crate::app::files::Answer;
use crate::app::view::AppView;
use crate::app::widgets;
use crate::words::{Message, ToMessage, label};

pub(in crate::app) struct Question {
    pub(super) title: Message,
    pub(super) text: Message,
    /// The buttons. Enter presses the first.
    pub(super) answers: Vec<(&'static str, Answer)>,
}

impl Question {
    pub(in crate::app) fn notice(title: impl ToMessage, text: impl ToMessage) -> Self {
        let answers = vec![(label!("dialog-close"), Answer::Dismiss)];
        Self { title: title.to_message(), text: text.to_message(), answers }
    }
}

impl Dialog for Question {
    fn title_and_width(&self) -> (Message, f32) {
        (self.title.clone(), 420.0)
    }

    fn show(&mut self, ui: &mut Ui, _: &AppView) -> Option<DialogResult> {
        widgets::scroll_area(260.0).show(ui, |ui| widgets::paragraph(ui, &self.text));
        let buttons: Vec<_> = self.answers.iter().map(|(label, answer)| (*label, Some(answer))).collect();
        Some(match parts::buttons(ui, buttons)? {
            Answer::Dismiss => DialogResult::Dismissed,
            answer => DialogResult::Answered(answer.clone()),
        })
    }
}
