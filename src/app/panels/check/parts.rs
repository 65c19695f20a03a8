//! The kinds of text that the panel is made of.

use std::fmt::Display;

use eframe::egui::{Frame, Label, ScrollArea, TextWrapMode, Ui, vec2};

use crate::app::theme::SMALL;
use crate::app::view::AppView;
use crate::app::widgets;
use crate::render::Colour;
use crate::words::clipped;

/// Of a longer text, only the beginning is shown.
const MOST_LINES: usize = 40;
pub(super) const MOST_LETTERS: usize = 320;

pub(super) fn remark(ui: &mut Ui, app: &AppView, text: impl Display) {
    widgets::prose(ui, text, SMALL, app.palette.muted);
}

pub(super) fn headline(ui: &mut Ui, text: impl Display, colour: Colour) {
    ui.add(Label::new(widgets::strong(text, 16.0, colour)).wrap());
}

pub(super) fn boxed(ui: &mut Ui, fill: Colour, contents: impl FnOnce(&mut Ui)) {
    Frame::new().fill(fill.into()).corner_radius(8).inner_margin(vec2(12.0, 9.0)).show(ui, |ui| {
        ui.set_min_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 3.0;
        contents(ui);
    });
}

/// Shows text that came from the program, or went to it, exactly as it is.
pub(super) fn verbatim(ui: &mut Ui, app: &AppView, name: &str, text: &str, wrapping: TextWrapMode) {
    let text = widgets::code(&clipped(text, MOST_LINES, MOST_LETTERS), |_| app.palette.text);
    boxed(ui, app.palette.backdrop, |ui| {
        ScrollArea::new([wrapping == TextWrapMode::Extend, false])
            .id_salt(name)
            .auto_shrink([false, true])
            .show(ui, |ui| ui.add(Label::new(text).wrap_mode(wrapping)));
    });
}
