//! Asks for the inputs on which a program is to be compared with a reference solution.

use std::sync::Arc;

use eframe::egui::{FontId, Ui, vec2};

use super::{Dialog, DialogResult, parts};
use crate::app::remembered::Layout;
use crate::app::theme::{SMALL, palette};
use crate::app::view::AppView;
use crate::app::widgets::{self, MOST_LETTERS};
use crate::problem::Problem;
use crate::words::{Message, clipped, label, message, sentence};

/// The room for what was understood. It is fixed, so that the buttons do not move while a person types.
const UNDERSTOOD_HEIGHT: f32 = 72.0;
/// What the dialog needs besides the box for the sample.
const HEIGHT_OF_THE_REST: f32 = 210.0;

pub(in crate::app) struct LayoutDialog {
    layout: Layout,
    /// The shortest and the longest side, as they are being typed.
    sides: [String; 2],
    /// It is `None` while there is no sample to read.
    understood: Option<Result<Arc<Problem>, Message>>,
}

impl LayoutDialog {
    pub(in crate::app) fn new(layout: Layout) -> Self {
        let sides = [layout.least_side, layout.most_side]
            .map(|side| side.map(|side| side.to_string()).unwrap_or_default());
        let mut dialog = Self { layout, sides, understood: None };
        dialog.understand();
        dialog
    }

    fn understand(&mut self) {
        // No problem allows a side of 0, so text that is no number is refused like any other wrong side.
        let side = |text: &String| {
            Some(text.trim()).filter(|text| !text.is_empty()).map(|text| text.parse().unwrap_or(0))
        };
        [self.layout.least_side, self.layout.most_side] = self.sides.each_ref().map(side);
        let is_blank = self.layout.problem.is_none() && self.layout.sample.trim().is_empty();
        self.understood = (!is_blank).then(|| self.layout.problem());
    }
}

impl Dialog for LayoutDialog {
    fn title_and_width(&self) -> (Message, f32) {
        (message!("layout-title"), 560.0)
    }

    fn show(&mut self, ui: &mut Ui, _: &AppView) -> Option<DialogResult> {
        let before = (self.layout.clone(), self.sides.clone());
        parts::remark(ui, label!("layout-how"));
        let mut problem = self.layout.problem.as_deref().and_then(Problem::named);
        parts::problem_field(ui, label!("layout-input"), label!("layout-like-sample"), &mut problem);
        self.layout.problem = problem.map(|problem| problem.name.clone());
        if self.layout.problem.is_none() {
            let height = (parts::height_for_content(ui) - HEIGHT_OF_THE_REST).min(200.0);
            widgets::scroll_area(height).show(ui, |ui| {
                parts::text_box(ui, label!("layout-sample"), &mut self.layout.sample, |field| {
                    let field = field.font(FontId::monospace(SMALL)).hint_text(label!("layout-sample-hint"));
                    field.char_limit(MOST_LETTERS).min_size(vec2(0.0, height))
                })
            });
        }
        parts::field(ui, label!("layout-sides"), |ui| {
            parts::text_field(ui, label!("layout-least-side"), &mut self.sides[0], 56.0, false);
            ui.label(label!("layout-sides-to"));
            parts::text_field(ui, label!("layout-most-side"), &mut self.sides[1], 56.0, false);
            parts::remark(ui, label!("layout-sides-how"));
        });
        if (&self.layout, &self.sides) != (&before.0, &before.1) {
            self.understand();
        }
        widgets::scroll_area(UNDERSTOOD_HEIGHT).id_salt("understood").auto_shrink(false).show(ui, |ui| {
            match &self.understood {
                Some(Ok(problem)) => {
                    widgets::prose(ui, clipped(problem.input_in_words(), 1, 1000), SMALL, palette(ui).text)
                }
                Some(Err(cause)) => widgets::prose(ui, sentence(cause), SMALL, palette(ui).error),
                None => {}
            }
        });
        if parts::is_confirmed(ui, label!("layout-use"), matches!(self.understood, Some(Ok(_))))? {
            Some(DialogResult::Layout(self.layout.clone(), self.understood.take()?.ok()?))
        } else {
            Some(DialogResult::Dismissed)
        }
    }
}
