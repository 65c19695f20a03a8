//! Takes a program's code, or the cells that it printed.

use eframe::egui::{FontId, ScrollArea, TextEdit, Ui, vec2};

use super::{Dialog, Outcome, parts};
use crate::app::theme::SMALL;
use crate::app::view::AppView;
use crate::app::widgets;
use crate::check::{Printed, Source};
use crate::problem::Language;
use crate::words::sentence;

/// Laying out more would hold up every frame.
const MOST_LETTERS: usize = 200_000;

pub(in crate::app) struct PasteDialog {
    text: String,
    /// `None` for cells.
    language: Option<Language>,
    /// Or why there is none.
    outcome: Result<Outcome, String>,
    has_focused: bool,
}

impl PasteDialog {
    pub(in crate::app) fn for_code(earlier: Option<&Source>) -> Self {
        let language = Some(earlier.map_or(Language::Python, |source| source.language));
        let mut dialog = Self {
            text: earlier.map(|source| source.text.clone()).unwrap_or_default(),
            language,
            ..Self::for_cells()
        };
        dialog.read();
        dialog
    }

    pub(in crate::app) fn for_cells() -> Self {
        Self { text: String::new(), language: None, outcome: Err(String::new()), has_focused: false }
    }

    fn read(&mut self) {
        self.outcome = match self.language {
            _ if self.text.trim().is_empty() => Err(String::new()),
            _ if self.text.chars().count() >= MOST_LETTERS => {
                Err(sentence("it is past the limit of 200,000 letters for this box"))
            }
            Some(language) => Source::pasted(language, &self.text).map(Outcome::Program).map_err(sentence),
            None => Printed::parse(&self.text).map(Outcome::Visits).map_err(sentence),
        };
    }
}

impl Dialog for PasteDialog {
    fn title(&self) -> String {
        if self.language.is_some() { "Paste your code" } else { "My visit order" }.to_owned()
    }

    fn width(&self) -> f32 {
        560.0
    }

    fn show(&mut self, ui: &mut Ui, _: &AppView) -> Option<Outcome> {
        let (name, remark) = match self.language {
            Some(_) => ("Code", "As you would hand it in. Nothing runs until you press Check."),
            None => (
                "Cells",
                "Let your program print each cell that it visits on this maze, and paste that here.",
            ),
        };
        parts::remark(ui, remark);
        let takes_focus = parts::is_first_showing(ui, &mut self.has_focused);
        let height = (ui.content_rect().height() - parts::AROUND_CONTENT - 90.0).min(300.0);
        let field = ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            let field =
                TextEdit::multiline(&mut self.text).font(FontId::monospace(SMALL)).char_limit(MOST_LETTERS);
            let response = ui
                .add(field.desired_width(f32::INFINITY).min_size(vec2(0.0, height)).margin(vec2(8.0, 6.0)))
                .accessible_name(name);
            parts::select_on_focus(ui, &response, &self.text, takes_focus);
            response.changed()
        });
        let before = self.language;
        if let Some(language) = &mut self.language {
            if field.inner {
                *language = Source::likely_language(&self.text);
            }
            widgets::choice(ui, language, &Language::ALL.map(|language| (language, language.name())));
        }
        if field.inner || before != self.language {
            self.read();
        }
        parts::problem(ui, self.outcome.as_ref().err().map_or("", |why| why));
        let is_confirmed = parts::is_confirmed(
            ui,
            if self.language.is_some() { "Use this" } else { "Play" },
            self.outcome.is_ok(),
        )?;
        Some(
            std::mem::replace(&mut self.outcome, Err(String::new()))
                .ok()
                .filter(|_| is_confirmed)
                .unwrap_or(Outcome::Dismissed),
        )
    }
}
