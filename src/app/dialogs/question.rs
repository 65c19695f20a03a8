//! A message with buttons.

use eframe::egui::{ScrollArea, Ui};

use super::{Dialog, Fate, parts};
use crate::app::App;

type Answered = Box<dyn FnOnce(&mut App, usize) + Send>;

pub(in crate::app) struct Question {
    title: String,
    text: String,
    answers: Vec<&'static str>,
    answered: Option<Answered>,
}

impl Question {
    /// Enter gives the first answer. The last, like Esc, does nothing.
    pub(in crate::app) fn new(
        title: impl Into<String>,
        text: String,
        answers: impl Into<Vec<&'static str>>,
    ) -> Self {
        Self { title: title.into(), text, answers: answers.into(), answered: None }
    }

    pub(in crate::app) fn answered(self, action: impl FnOnce(&mut App, usize) + Send + 'static) -> Self {
        Self { answered: Some(Box::new(action)), ..self }
    }
}

impl Dialog for Question {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn width(&self) -> f32 {
        400.0
    }

    fn show(&mut self, ui: &mut Ui, app: &mut App) -> Fate {
        ScrollArea::vertical()
            .max_height(300.0)
            .min_scrolled_height(300.0)
            .show(ui, |ui| crate::app::widgets::paragraph(ui, &self.text));
        let Some(answer) = parts::buttons(ui, &self.answers, true) else { return Fate::Stay };
        if let Some(action) = self.answered.take().filter(|_| answer + 1 < self.answers.len()) {
            action(app, answer);
        }
        Fate::Close
    }
}
