//! The controls that panels and dialogs share. Each has a name for screen readers and shows its focus.

use std::fmt::Display;

use eframe::egui::containers::menu::SubMenuButton;
use eframe::egui::{
    Align, Align2, AsIdSalt, Atom, AtomExt, Button, CursorIcon, FontId, Id, Label, Layout, Popup, Rect,
    Response, RichText, Role, ScrollArea, Sense, Stroke, StrokeKind, TextFormat, Ui, UiBuilder, Vec2,
    WidgetInfo, text::LayoutJob, vec2,
};

use super::command::Command;
use super::icons::{self, Icon};
use super::job::JobProgress;
use super::theme::{self, BODY, CONTROL_HEIGHT, RADIUS, SMALL, bold, palette};
use super::view::AppView;
use crate::render::Colour;
use crate::words::{Message, label};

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

/// A paragraph that never breaks a line in the middle of coordinates such as `(3, 4)`.
pub(super) fn prose(ui: &mut Ui, words: impl Display, size: f32, colour: Colour) {
    const NO_BREAK_SPACE: char = '\u{a0}';
    let mut shown = String::new();
    for letter in words.to_string().chars() {
        let before_number = shown.trim_end_matches(',').trim_end_matches(|c: char| c.is_ascii_digit());
        shown.push(if letter == ' ' && before_number.ends_with('(') { NO_BREAK_SPACE } else { letter });
    }
    ui.add(Label::new(text(shown, size, colour).line_height(Some(size + 5.0))).wrap());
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
    let palette = app.palette;
    let rect = row(ui, 38.0);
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
    painter.text(place, Align2::RIGHT_CENTER, keys, FontId::proportional(SMALL), foreground.mix(fill, 90).into());
    show_focus(ui, &response, 8);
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
    let size = vec2(inner.width() / choices.len() as f32, inner.height());
    for (index, (title, is_on)) in choices.iter().enumerate() {
        let rect = Rect::from_min_size(inner.min + vec2(size.x * index as f32, 0.0), size);
        let response = ui.interact(rect, ui.next_auto_id().with(index), Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, *is_on, spoken_name(title)));
        if *is_on {
            ui.painter().rect_filled(rect, RADIUS - 1, palette.card);
        }
        let foreground = if *is_on || response.hovered() { palette.text } else { palette.muted };
        let font = if *is_on { bold(BODY) } else { FontId::proportional(BODY) };
        ui.painter().with_clip_rect(rect).text(rect.center(), Align2::CENTER_CENTER, title, font, foreground.into());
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

/// A line of a menu or a list. It has a tick on the left if it is on, and `keys` on the right.
pub(super) fn list_item(
    ui: &mut Ui,
    title: impl Display,
    detail: Option<Message>,
    keys: &str,
    is_on: Option<bool>,
) -> Response {
    let palette = palette(ui);
    let format = |size, colour: Colour| TextFormat::simple(FontId::proportional(size), colour.into());
    let mut lines = LayoutJob::single_section(title.to_string(), format(BODY, palette.text));
    let least_size = vec2(0.0, if detail.is_some() { 44.0 } else { 0.0 });
    if let Some(detail) = detail {
        lines.append(&format!("\n{detail}"), 0.0, format(SMALL, palette.muted));
    }
    let button = Button::new((space_for_tick(), lines)).shortcut_text(format!("    {keys}"));
    let response = ui.add(button.min_size(least_size));
    response.widget_info(|| match is_on {
        Some(is_on) => WidgetInfo::selected(Role::MenuItemCheckBox, ui.is_enabled(), is_on, &title),
        None => WidgetInfo::labeled(Role::MenuItem, ui.is_enabled(), &title),
    });
    if is_on == Some(true) {
        let centre = response.rect.left_center() + vec2(15.0, 0.0);
        icons::paint(ui.painter(), icons::TICK, centre, 14.0, palette.text);
    }
    scroll_to_new_focus(&response);
    response
}

fn space_for_tick() -> Atom<'static> {
    Atom::default().atom_size(Vec2::new(16.0, 0.0))
}

pub(super) fn submenu(ui: &mut Ui, app: &AppView, title: &Message, commands: &[Command]) {
    let button = Button::new((space_for_tick(), title.to_string()))
        .right_text(SubMenuButton::arrow_atom(Some(app.palette.muted.into())));
    ui.add_enabled_ui(!commands.is_empty(), |ui| {
        SubMenuButton::from_button(button).ui(ui, |ui| menu_list(ui, app, commands))
    });
}

pub(super) fn menu_item(ui: &mut Ui, app: &AppView, command: Command) {
    let title = command.title(app);
    if let Command::Group(group) = command {
        let commands = if command.is_enabled(app) { group.commands() } else { Vec::new() };
        return submenu(ui, app, &title, &commands);
    }
    let keys = command.shortcut_text(ui);
    let item = |ui: &mut Ui| list_item(ui, title, command.detail(app), &keys, command.is_on(app));
    if ui.add_enabled(command.is_enabled(app), item).clicked() {
        app.send(command);
        ui.close();
    }
}

/// The list scrolls if the window is not tall enough for it.
pub(super) fn menu_list(ui: &mut Ui, app: &AppView, commands: &[Command]) {
    scroll_area(ui.content_rect().height() * 0.8).show(ui, |ui| {
        commands.iter().for_each(|&command| menu_item(ui, app, command));
    });
}

/// An area that grows with its contents up to this height, and then scrolls.
pub(super) fn scroll_area(height: f32) -> ScrollArea {
    ScrollArea::vertical().max_height(height).min_scrolled_height(height)
}

/// A menu that opens under `button` when that is clicked.
pub(super) fn popup(button: &Response, app: &AppView, commands: &[Command]) {
    let shown = Popup::menu(button).style(theme::menu_style).gap(4.0).show(|ui| {
        ui.set_min_width(button.rect.width() - 12.0);
        menu_list(ui, app, commands);
    });
    // If a key closed the menu, the focus goes back to the button, so that Tab continues from there.
    let is_closing = shown.is_some() && !Popup::is_id_open(&button.ctx, Popup::default_response_id(button));
    if is_closing && !button.ctx.input(|input| input.pointer.any_released() || input.pointer.any_pressed()) {
        button.request_focus();
    }
}

/// Makes a rectangle act as a dropdown, and gives screen readers its name and value. The caller paints it.
pub(super) fn dropdown_area(ui: &mut Ui, rect: Rect, name: &str, value: impl Display) -> Response {
    let response = ui.interact(rect, ui.scope_id().with(name), Sense::click());
    response.widget_info(|| WidgetInfo {
        current_text_value: Some(value.to_string()),
        ..WidgetInfo::labeled(Role::ComboBox, true, name)
    });
    show_focus(ui, &response, RADIUS);
    response
}

/// A [`dropdown_area`] that shows its value and an arrow. The caller adds the list.
pub(super) fn dropdown_button(ui: &mut Ui, rect: Rect, name: &str, value: impl Display) -> Response {
    let palette = palette(ui);
    let response = dropdown_area(ui, rect, name, &value);
    let painter = ui.painter();
    painter.rect_filled(rect, RADIUS, control_fill(ui, &response));
    let clipped = painter.with_clip_rect(rect.with_max_x(rect.right() - 20.0));
    let start = rect.left_center() + vec2(9.0, 0.0);
    clipped.text(start, Align2::LEFT_CENTER, value, FontId::proportional(BODY), palette.text.into());
    icons::paint(painter, icons::DOWN, rect.right_center() - vec2(12.0, 0.0), 14.0, palette.muted);
    response
}

/// A [`dropdown_button`] with a list of commands.
pub(super) fn dropdown(
    ui: &mut Ui,
    app: &AppView,
    rect: Rect,
    name: &str,
    value: impl Display,
    commands: &[Command],
) -> Response {
    let response = dropdown_button(ui, rect, name, value);
    popup(&response, app, commands);
    response
}

/// A heading with an arrow. Its command folds or unfolds what is under it.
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
    let words = Label::new(strong(command.title(app), BODY, app.palette.focus)).sense(Sense::click());
    let response = ui.add(words).on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(Role::Link, true, command.title(app)));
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
