//! The controls that panels and dialogs share. Each has a name for screen readers and shows its focus.

mod code;
mod lists;

use std::fmt::Display;

use eframe::egui::{
    Align, Align2, AsIdSalt, CursorIcon, FontId, Id, Label, Layout, Rect, Response, RichText, Role, Sense,
    Stroke, StrokeKind, Ui, UiBuilder, WidgetInfo, vec2,
};

pub(super) use code::{MOST_LETTERS, append_code, code, code_chip};
pub(super) use lists::{
    dropdown, dropdown_area, dropdown_button, list_item, menu_item, menu_list, popup, scroll_area, submenu,
};

use super::command::Command;
use super::icons::{self, Icon};
use super::job::JobProgress;
use super::theme::{self, BODY, CONTROL_HEIGHT, RADIUS, SMALL, bold, palette};
use super::view::AppView;
use crate::render::Colour;
use crate::words::label;

pub(super) fn text(text: impl Display, size: f32, colour: Colour) -> RichText {
    RichText::new(text.to_string()).size(size).color(colour)
}

pub(super) fn strong(text: impl Display, size: f32, colour: Colour) -> RichText {
    RichText::new(text.to_string()).font(bold(size)).color(colour)
}

/// Small grey text.
pub(super) fn remark(text: impl Display) -> RichText {
    RichText::new(text.to_string()).size(SMALL).weak()
}

/// Small grey text in bold.
pub(super) fn caption(text: impl Display) -> RichText {
    remark(text).font(bold(SMALL))
}

pub(super) fn text_width(ui: &Ui, text: impl Display, font: FontId) -> f32 {
    ui.painter().layout_no_wrap(text.to_string(), font, palette(ui).text.into()).size().x
}

/// Whether text of this size fits on one line of this width.
pub(super) fn fits(ui: &Ui, text: impl Display, size: f32, width: f32) -> bool {
    text_width(ui, text, FontId::proportional(size)) <= width
}

/// Joins the hints, and leaves out the last ones until the rest fit as a [`remark`].
pub(super) fn hints_that_fit(ui: &Ui, hints: &[&str], separator: &str, width: f32) -> String {
    let mut longest_first = (1..=hints.len()).rev().map(|count| hints[..count].join(separator));
    longest_first.find(|text| fits(ui, text, SMALL, width)).unwrap_or_default()
}

pub(super) fn prose(ui: &mut Ui, words: impl Display, size: f32, colour: Colour) {
    ui.add(Label::new(prose_text(words, size, colour)).wrap());
}

/// A paragraph that never breaks a line in the middle of coordinates such as `(3, 4)`.
pub(super) fn prose_text(words: impl Display, size: f32, colour: Colour) -> RichText {
    const NO_BREAK_SPACE: char = '\u{a0}';
    let mut shown = String::new();
    for letter in words.to_string().chars() {
        let before_number = shown.trim_end_matches(',').trim_end_matches(|c: char| c.is_ascii_digit());
        shown.push(if letter == ' ' && before_number.ends_with('(') { NO_BREAK_SPACE } else { letter });
    }
    text(shown, size, colour).line_height(Some(size + 5.0))
}

/// Ordinary text that may wrap, with some space between its lines.
pub(super) fn paragraph(ui: &mut Ui, text: impl Display) {
    ui.add(Label::new(RichText::new(text.to_string()).line_height(Some(18.0))).wrap());
}

/// Makes a `Ui` for a rectangle of the window. `name` tells it from the other regions of its parent.
pub(super) fn region(ui: &mut Ui, name: impl AsIdSalt, rect: Rect, layout: Layout) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(layout))
}

/// A [`region`] that is filled from top to bottom.
pub(super) fn vertical(ui: &mut Ui, name: impl AsIdSalt, rect: Rect) -> Ui {
    region(ui, name, rect, Layout::top_down(Align::Min))
}

/// A [`region`] that is filled from left to right.
pub(super) fn horizontal(ui: &mut Ui, name: impl AsIdSalt, rect: Rect) -> Ui {
    region(ui, name, rect, Layout::left_to_right(Align::Center))
}

/// One line of text at the left of `rect`. It is cut short if it does not fit.
pub(super) fn label_left(ui: &mut Ui, rect: Rect, text: RichText) -> Response {
    let line = UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center));
    ui.new_child(line).add(Label::new(text).truncate())
}

pub(super) fn label_right(ui: &mut Ui, rect: Rect, text: RichText) -> Response {
    let line = UiBuilder::new().max_rect(rect).layout(Layout::right_to_left(Align::Center));
    ui.new_child(line).add(Label::new(text).truncate())
}

/// Reserves a row of this height, across the whole width of `ui`.
pub(super) fn row(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

/// Draws a ring around a control that has the keyboard's focus.
pub(super) fn show_focus(ui: &Ui, response: &Response, radius: u8) {
    if response.has_focus() {
        ui.painter().rect_stroke(response.rect, radius, theme::focus_ring(palette(ui)), StrokeKind::Outside);
    }
    scroll_to_new_focus(response);
}

/// This remembers the last focus itself, because egui's `gained_focus` misses a move by the arrow keys.
fn scroll_to_new_focus(response: &Response) {
    if response.has_focus() {
        let key = Id::unique("last focus");
        let last = response.ctx.data_mut(|data| data.get_temp_mut_or(key, None).replace(response.id));
        if last != Some(response.id) {
            response.scroll_to_me(None);
        }
    }
}

/// The background of an ordinary control.
pub(super) fn control_fill(ui: &Ui, response: &Response) -> Colour {
    if response.hovered() { theme::hovered(palette(ui)) } else { palette(ui).control }
}

/// The background of the most important button, such as Run.
pub(super) fn primary_fill(ui: &Ui, response: &Response) -> Colour {
    palette(ui).text.mix(palette(ui).card, if response.hovered() { 40 } else { 0 })
}

/// Makes a rectangle act as the button of a command. The caller paints it.
pub(super) fn command_area(ui: &mut Ui, app: &AppView, rect: Rect, command: Command) -> Response {
    let is_enabled = command.is_enabled(app);
    let id = ui.scope_id().with(format!("{command:?}"));
    let response = ui.interact(rect, id, if is_enabled { Sense::click() } else { Sense::hover() });
    response.widget_info(|| match command.is_on(app) {
        Some(is_on) => WidgetInfo::selected(Role::Button, is_enabled, is_on, command.title(app)),
        None => WidgetInfo::labeled(Role::Button, is_enabled, command.title(app)),
    });
    if response.clicked() {
        app.send(command);
    }
    response
}

/// Adds a tooltip with the command's title and shortcut.
pub(super) fn with_tooltip(response: Response, app: &AppView, command: Command) -> Response {
    response.on_hover_ui(|ui| {
        ui.horizontal(|ui| {
            ui.label(command.title(app).to_string());
            if !command.shortcuts().is_empty() {
                ui.weak(command.shortcut_text(ui));
            }
        });
        if let Some(reason) = command.why_not(app) {
            ui.weak(reason.to_string());
        }
    })
}

pub(super) fn icon_button(ui: &mut Ui, app: &AppView, rect: Rect, icon: Icon, command: Command) -> Response {
    let response = command_area(ui, app, rect, command);
    let palette = app.palette;
    let is_chosen_tool = matches!(command, Command::Tool(_)) && command.is_on(app) == Some(true);
    let (fill, foreground) = match command.is_enabled(app) {
        false => (palette.card, palette.muted.mix(palette.card, 160)),
        true if is_chosen_tool => (theme::hovered(palette), palette.text),
        true if response.hovered() => (palette.control, palette.text),
        true => (palette.card, palette.muted),
    };
    ui.painter().rect_filled(rect, 8, fill);
    icons::paint(ui.painter(), icon, rect.center(), (rect.height() * 0.64).min(20.0), foreground);
    show_focus(ui, &response, 8);
    with_tooltip(response, app, command)
}

/// The width of a [`text_button`].
pub(super) fn text_button_width(ui: &Ui, app: &AppView, command: Command) -> f32 {
    text_width(ui, command.name(app), FontId::proportional(BODY)).round() + 20.0
}

/// A button that shows the name of its command.
pub(super) fn text_button(ui: &mut Ui, app: &AppView, rect: Rect, command: Command) {
    let response = command_area(ui, app, rect, command);
    let palette = app.palette;
    let (fill, foreground) = match command.is_on(app) {
        _ if !command.is_enabled(app) => (palette.control, palette.muted.mix(palette.card, 100)),
        Some(true) => (primary_fill(ui, &response), palette.card),
        _ => (control_fill(ui, &response), palette.text),
    };
    ui.painter().rect_filled(rect, RADIUS, fill);
    ui.painter().text(
        rect.center(),
        Align2::CENTER_CENTER,
        command.name(app),
        FontId::proportional(BODY),
        foreground.into(),
    );
    show_focus(ui, &response, RADIUS);
    with_tooltip(response, app, command);
}

/// egui's checkbox with an outline. Without one, an empty box is hard to see.
pub(super) fn checkbox(ui: &mut Ui, is_on: &mut bool, name: impl Display) -> Response {
    let outlined = |ui: &mut Ui| {
        let outline = Stroke::new(1.0, palette(ui).muted);
        let widgets = &mut ui.visuals_mut().widgets;
        for widget in [&mut widgets.inactive, &mut widgets.hovered] {
            (widget.bg_stroke, widget.corner_radius) = (outline, 3.into());
        }
        ui.checkbox(is_on, name.to_string())
    };
    ui.scope(outlined).inner
}

/// The most important button of a panel. It takes the whole width.
pub(super) fn primary_button(ui: &mut Ui, app: &AppView, command: Command) {
    let rect = row(ui, 38.0);
    primary_button_in(ui, app, rect, command);
}

pub(super) fn primary_button_in(ui: &mut Ui, app: &AppView, rect: Rect, command: Command) -> Response {
    let palette = app.palette;
    let response = command_area(ui, app, rect, command);
    let (fill, foreground) = if command.is_enabled(app) {
        (primary_fill(ui, &response), palette.card)
    } else {
        (palette.control, palette.muted)
    };
    let painter = ui.painter();
    painter.rect_filled(rect, 8, fill);
    painter.text(rect.center(), Align2::CENTER_CENTER, command.title(app), bold(14.0), foreground.into());
    let (keys, place) = (command.shortcut_text(ui), rect.right_center() - vec2(12.0, 0.0));
    painter.text(
        place,
        Align2::RIGHT_CENTER,
        keys,
        FontId::proportional(SMALL),
        foreground.mix(fill, 90).into(),
    );
    show_focus(ui, &response, 8);
    response
}

/// Shows choices side by side, each with its title and whether it is on. Returns the index of the one that was
/// clicked. `spoken_name` turns a title into what a screen reader says.
pub(super) fn segmented<Title: Display>(
    ui: &mut Ui,
    rect: Rect,
    choices: &[(Title, bool)],
    spoken_name: impl Fn(&Title) -> String,
) -> Option<usize> {
    let palette = palette(ui);
    ui.painter().rect_filled(rect, RADIUS + 1, palette.control);
    let inner = rect.shrink(3.0);
    let mut clicked = None;
    // Each choice has the width of its title, and an equal share of the rest. Titles shrink if they do not fit.
    let widths: Vec<f32> = choices.iter().map(|(title, _)| text_width(ui, title, bold(BODY)) + 8.0).collect();
    let needed: f32 = widths.iter().sum();
    let shrinking = (inner.width() / needed).min(1.0);
    let share = (inner.width() - needed * shrinking) / choices.len() as f32;
    let size = (BODY * shrinking * 2.0).floor() / 2.0;
    let mut left = inner.left();
    for (index, (title, is_on)) in choices.iter().enumerate() {
        let rect = inner.with_min_x(left).with_max_x(left + widths[index] * shrinking + share);
        left = rect.right();
        let response = ui.interact(rect, ui.next_auto_id().with(index), Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, *is_on, spoken_name(title)));
        if *is_on {
            ui.painter().rect_filled(rect, RADIUS - 1, palette.card);
        }
        let foreground = if *is_on || response.hovered() { palette.text } else { palette.muted };
        let font = if *is_on { bold(size) } else { FontId::proportional(size) };
        ui.painter().with_clip_rect(rect).text(
            rect.center(),
            Align2::CENTER_CENTER,
            title,
            font,
            foreground.into(),
        );
        show_focus(ui, &response, RADIUS - 1);
        clicked = clicked.or(response.clicked().then_some(index));
    }
    ui.skip_ahead_auto_ids(1);
    clicked
}

/// A [`segmented`] control that takes the whole width and sets `value`.
pub(super) fn choice<T: Copy + PartialEq>(ui: &mut Ui, value: &mut T, choices: &[(T, impl Display)]) {
    let titles: Vec<_> = choices.iter().map(|(choice, title)| (title, choice == value)).collect();
    let rect = row(ui, CONTROL_HEIGHT + 2.0);
    if let Some(index) = segmented(ui, rect, &titles, ToString::to_string) {
        *value = choices[index].0;
    }
}

/// A [`disclosure`] that heads a part of the side panel.
pub(super) fn folding_heading(ui: &mut Ui, app: &AppView, rect: Rect, command: Command) {
    disclosure(ui, app, rect, command.title(app), bold(theme::HEADING), app.palette.text, command);
}

/// A title with an arrow. Its command folds or unfolds what is under it.
pub(super) fn disclosure(
    ui: &mut Ui,
    app: &AppView,
    rect: Rect,
    title: impl Display,
    font: FontId,
    colour: Colour,
    command: Command,
) {
    let response = command_area(ui, app, rect, command);
    let title = ui.painter().text(rect.left_center(), Align2::LEFT_CENTER, title, font, colour.into());
    let icon = if command.is_on(app) == Some(true) { icons::DOWN } else { icons::RIGHT };
    let foreground = if response.hovered() { app.palette.text } else { app.palette.muted };
    icons::paint(ui.painter(), icon, title.right_center() + vec2(13.0, 0.0), 14.0, foreground);
    show_focus(ui, &response, RADIUS);
}

/// The title of a command, as words that can be clicked.
pub(super) fn link(ui: &mut Ui, app: &AppView, command: Command) {
    let is_enabled = command.is_enabled(app);
    let colour = if is_enabled { app.palette.text } else { app.palette.muted };
    let words =
        Label::new(strong(command.title(app), BODY, colour).underline()).extend().sense(Sense::click());
    let mut response = ui.add(words).on_hover_cursor(CursorIcon::PointingHand);
    if !command.shortcuts().is_empty() {
        response = with_tooltip(response, app, command);
    }
    response.widget_info(|| WidgetInfo::labeled(Role::Link, is_enabled, command.title(app)));
    show_focus(ui, &response, 2);
    if response.clicked() {
        app.send(command);
    }
}

/// The fraction of a job that is done. It is `None` until the job has run long enough to need a progress bar.
pub(super) fn shown_progress(ui: &Ui, pace: JobProgress) -> Option<f32> {
    ui.request_repaint_after_secs(0.05);
    pace.is_slow.then_some(pace.fraction)
}

/// A `fraction` of zero means that the progress is not known. A short bar then moves from side to side.
pub(super) fn progress_bar(ui: &mut Ui, fraction: f32) {
    let (rect, response) = ui.allocate_exact_size(vec2(90.0, 5.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::ProgressIndicator, true, label!("widget-progress")));
    let swing = 0.375 * (1.0 + ui.input(|input| input.time * 3.0).sin() as f32);
    let (from, to) = if fraction > 0.0 { (0.0, fraction) } else { (swing, swing + 0.25) };
    let done = Rect::from_min_max(rect.lerp_inside([from, 0.0]), rect.lerp_inside([to, 1.0]));
    ui.painter().rect_filled(rect, 3, palette(ui).line);
    ui.painter().rect_filled(done, 3, palette(ui).muted);
}
