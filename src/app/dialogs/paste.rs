//! Asks for a program's code, or for the cells that the program printed.

use eframe::egui::{FontId, Ui, vec2};

use super::{Dialog, DialogResult, parts};
use crate::app::theme::SMALL;
use crate::app::view::AppView;
use crate::app::widgets::{self, MOST_LETTERS};
use crate::check::{PrintedVisits, Source};
use crate::words::{Language, Message, ToMessage, label, message, sentence};

pub(in crate::app) struct PasteDialog {
    text: String,
    /// The language of the code. It is `None` if the dialog asks for cells.
    language: Option<Language>,
    is_reference: bool,
    /// What was read from the text, or why it cannot be read. It is `None` while the text is blank.
    parsed: Option<Result<DialogResult, Message>>,
}

impl PasteDialog {
    pub(in crate::app) fn for_code(earlier: Option<Source>) -> Self {
        let language = Some(earlier.as_ref().map_or(Language::Python, |source| source.language));
        let text = earlier.map(|source| source.text).unwrap_or_default();
        Self { parsed: parse(&text, language), text, language, is_reference: false }
    }

    pub(in crate::app) fn for_reference(earlier: Option<Source>) -> Self {
        Self { is_reference: true, ..Self::for_code(earlier) }
    }

    pub(in crate::app) fn for_cells() -> Self {
        Self { text: String::new(), language: None, is_reference: false, parsed: None }
    }
}

fn parse(text: &str, language: Option<Language>) -> Option<Result<DialogResult, Message>> {
    if text.trim().is_empty() {
        return None;
    }
    if text.chars().count() >= MOST_LETTERS {
        return Some(Err(message!("pastebox-too-long", most = MOST_LETTERS)));
    }
    Some(match language {
        Some(language) => {
            Source::pasted(language, text).map(DialogResult::Program).map_err(|error| error.to_message())
        }
        None => PrintedVisits::parse(text).map(DialogResult::Visits).map_err(|error| error.to_message()),
    })
}

impl Dialog for PasteDialog {
    fn title_and_width(&self) -> (Message, f32) {
        let title = match self.language {
            Some(_) if self.is_reference => message!("pastebox-reference-title"),
            Some(_) => message!("pastebox-code-title"),
            None => message!("pastebox-cells-title"),
        };
        (title, 560.0)
    }

    fn show(&mut self, ui: &mut Ui, _: &AppView) -> Option<DialogResult> {
        let (name, remark, button) = match self.language {
            Some(_) if self.is_reference => {
                (label!("pastebox-code"), label!("pastebox-reference-how"), label!("pastebox-code-use"))
            }
            Some(_) => (label!("pastebox-code"), label!("pastebox-code-how"), label!("pastebox-code-use")),
            None => (label!("pastebox-cells"), label!("pastebox-cells-how"), label!("pastebox-cells-play")),
        };
        parts::remark(ui, remark);
        let height = (parts::height_for_content(ui) - 90.0).min(300.0);
        let text_box = |ui: &mut Ui| {
            parts::text_box(ui, name, &mut self.text, |field| {
                field.font(FontId::monospace(SMALL)).char_limit(MOST_LETTERS).min_size(vec2(0.0, height))
            })
        };
        let has_text_changed = widgets::scroll_area(height).show(ui, text_box).inner;
        let old_language = self.language;
        if let Some(language) = &mut self.language {
            if has_text_changed {
                *language = Source::likely_language(&self.text);
            }
            widgets::choice(ui, language, &Language::ALL.map(|language| (language, language.name())));
        }
        if has_text_changed || old_language != self.language {
            self.parsed = parse(&self.text, self.language);
        }
        // This line is there even when it is empty, so that the buttons do not move when an error appears.
        parts::error(ui, if let Some(Err(cause)) = &self.parsed { sentence(cause) } else { String::new() });
        if parts::is_confirmed(ui, button, matches!(self.parsed, Some(Ok(_))))? {
            match self.parsed.take()?.ok()? {
                DialogResult::Program(source) if self.is_reference => Some(DialogResult::Reference(source)),
                result => Some(result),
            }
        } else {
            Some(DialogResult::Dismissed)
        }
    }
}
