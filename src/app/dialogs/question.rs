//! A message with buttons.

use eframe::egui::{ScrollArea, Ui};

use super::{Dialog, Outcome, parts};
use crate::app::files::Answer;
use crate::app::view::AppView;
use crate::app::widgets;

pub(in crate::app) struct Question {
    pub(super) title: String,
    pub(super) text: String,
    /// Enter gives the first.
    pub(super) answers: Vec<(&'static str, Answer)>,
}

impl Question {
    pub(in crate::app) fn notice(title: impl Into<String>, text: String) -> Self {
        Self { title: title.into(), text, answers: vec![("Close", Answer::Dismiss)] }
    }
}

impl Dialog for Question {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn width(&self) -> f32 {
        420.0
    }

    fn show(&mut self, ui: &mut Ui, _: &AppView) -> Option<Outcome> {
        ScrollArea::vertical()
            .max_height(260.0)
            .min_scrolled_height(260.0)
            .show(ui, |ui| widgets::paragraph(ui, &self.text));
        Some(match parts::buttons(ui, &self.answers, |_| true)? {
            Answer::Dismiss => Outcome::Dismissed,
            answer => Outcome::Answered(answer),
        })
    }
}
