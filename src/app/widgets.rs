//! The controls that panels and dialogs share. Each has a name for screen readers and shows its focus.

use eframe::egui::containers::menu::{MenuConfig, SubMenuButton};
use eframe::egui::{
    Align, Align2, AsIdSalt, Atom, AtomExt, Button, FontId, Id, Label, Layout, Popup, Rect, Response,
    RichText, Role, ScrollArea, Sense, Stroke, StrokeKind, TextFormat, Ui, UiBuilder, Vec2, WidgetInfo, pos2,
    text::LayoutJob, vec2,
};

use super::command::Command;
use super::icons::{self, Icon};
use super::job::Pace;
use super::theme::{self, BODY, CONTROL_HEIGHT, RADIUS, SMALL, bold, palette};
use super::view::AppView;
use crate::render::Colour;

pub(super) fn text(text: impl Into<String>, size: f32, colour: Colour) -> RichText {
    RichText::new(text).size(size).color(colour)
}

pub(super) fn strong(text: impl Into<String>, size: f32, colour: Colour) -> RichText {
    RichText::new(text).font(bold(size)).color(colour)
}

pub(super) fn text_width(ui: &Ui, text: &str, font: FontId) -> f32 {
    ui.painter().layout_no_wrap(text.to_owned(), font, palette(ui).text.into()).size().x
}

/// A paragraph in which no line ends within a cell's coordinates.
pub(super) fn prose(ui: &mut Ui, words: &str, size: f32, colour: Colour) {
    let is_within_cell = |at: usize| {
        words[..at]
            .trim_end_matches(',')
            .trim_end_matches(|letter: char| letter.is_ascii_digit())
            .ends_with('(')
    };
    let kept: String = words
        .char_indices()
        .map(|(at, letter)| if letter == ' ' && is_within_cell(at) { '\u{a0}' } else { letter })
        .collect();
    ui.add(Label::new(text(kept, size, colour).line_height(Some(size + 5.0))).wrap());
}

/// Text that may wrap, with air between its lines.
pub(super) fn paragraph(ui: &mut Ui, text: impl Into<RichText>) {
    ui.add(Label::new(text.into().line_height(Some(18.0))).wrap());
}

/// A part of the window that is laid out by hand.
pub(super) fn region(ui: &mut Ui, name: impl AsIdSalt, rect: Rect, layout: Layout) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(layout))
}

/// One line, cut short if it does not fit. `side` is the edge that it keeps to.
pub(super) fn label_in(ui: &mut Ui, rect: Rect, side: Align, text: RichText) -> Response {
    let layout = if side == Align::Max {
        Layout::right_to_left(Align::Center)
    } else {
        Layout::left_to_right(Align::Center)
    };
    ui.new_child(UiBuilder::new().max_rect(rect).layout(layout)).add(Label::new(text).truncate())
}

/// The whole width of a column, at this height.
pub(super) fn row(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

pub(super) fn show_focus(ui: &Ui, response: &Response, radius: u8) {
    if response.has_focus() {
        ui.painter().rect_stroke(response.rect, radius, theme::focus_ring(palette(ui)), StrokeKind::Outside);
    }
    reveal_on_focus(response);
}

/// `gained_focus` would miss a move by arrow keys.
fn reveal_on_focus(response: &Response) {
    let revealed = Id::unique("revealed");
    if response.has_focus()
        && response.ctx.data_mut(|data| data.get_temp_mut_or(revealed, None).replace(response.id))
            != Some(response.id)
    {
        response.scroll_to_me(None);
    }
}

/// Makes a rectangle a button for a command, with its name and tooltip. The caller paints it.
pub(super) fn command_area(ui: &mut Ui, app: &AppView, rect: Rect, command: Command) -> Response {
    let is_enabled = command.is_enabled(app);
    let title = command.title(app);
    let id = ui.scope_id().with(format!("{command:?}"));
    let response = ui.interact(rect, id, if is_enabled { Sense::click() } else { Sense::hover() });
    response.widget_info(|| match command.is_on(app) {
        Some(is_on) => WidgetInfo::selected(Role::Button, is_enabled, is_on, &title),
        None => WidgetInfo::labeled(Role::Button, is_enabled, &title),
    });
    if response.clicked() {
        app.send(command);
    }
    response
}

pub(super) fn explain_on_hover(response: Response, app: &AppView, command: Command) -> Response {
    response.on_hover_ui(|ui| {
        ui.horizontal(|ui| {
            ui.label(command.title(app));
            if !command.shortcuts().is_empty() {
                ui.weak(command.shortcut_text(ui));
            }
        });
    })
}

pub(super) fn icon_button(ui: &mut Ui, app: &AppView, rect: Rect, icon: Icon, command: Command) -> Response {
    let response = command_area(ui, app, rect, command);
    let palette = palette(ui);
    let is_chosen = matches!(command, Command::Tool(_)) && command.is_on(app) == Some(true);
    let (fill, ink) = match command.is_enabled(app) {
        false => (palette.card, palette.muted.mix(palette.card, 160)),
        true if is_chosen => (theme::hovered(palette), palette.text),
        true if response.hovered() => (palette.control, palette.text),
        true => (palette.card, palette.muted),
    };
    ui.painter().rect_filled(rect, 8, fill);
    icons::paint(ui.painter(), icon, rect.center(), (rect.height() * 0.64).min(20.0), ink);
    show_focus(ui, &response, 8);
    explain_on_hover(response, app, command)
}

/// The fill of the one button that matters most.
pub(super) fn primary_fill(ui: &Ui, response: &Response) -> Colour {
    let palette = palette(ui);
    palette.text.mix(palette.card, if response.hovered() { 40 } else { 0 })
}

/// With an outline, since an empty box would hardly show against the card.
pub(super) fn checkbox(ui: &mut Ui, is_on: &mut bool, name: impl Into<String>) -> Response {
    let outlined = |ui: &mut Ui| {
        let outline = Stroke::new(1.0, palette(ui).muted);
        let widgets = &mut ui.visuals_mut().widgets;
        for widget in [&mut widgets.inactive, &mut widgets.hovered] {
            (widget.bg_stroke, widget.corner_radius) = (outline, 3.into());
        }
        ui.checkbox(is_on, name.into())
    };
    ui.scope(outlined).inner
}

/// As wide as its column.
pub(super) fn primary_button(ui: &mut Ui, app: &AppView, command: Command) {
    let palette = app.palette;
    let rect = row(ui, 38.0);
    let response = command_area(ui, app, rect, command);
    let (fill, ink) = if command.is_enabled(app) {
        (primary_fill(ui, &response), palette.card)
    } else {
        (palette.control, palette.muted)
    };
    let painter = ui.painter();
    painter.rect_filled(rect, 8, fill);
    painter.text(rect.center(), Align2::CENTER_CENTER, command.title(app), bold(14.0), ink.into());
    let (keys, faint) = (command.shortcut_text(ui), ink.mix(fill, 90));
    painter.text(
        rect.right_center() - vec2(12.0, 0.0),
        Align2::RIGHT_CENTER,
        keys,
        FontId::proportional(SMALL),
        faint.into(),
    );
    show_focus(ui, &response, 8);
}

/// Choices side by side. Returns the one that was clicked.
pub(super) fn segmented(ui: &mut Ui, rect: Rect, choices: &[(String, bool)]) -> Option<usize> {
    segmented_after(ui, rect, "", choices)
}

/// For one of several alike. A screen reader says `subject` before each choice.
pub(super) fn segmented_after(
    ui: &mut Ui,
    rect: Rect,
    subject: &str,
    choices: &[(String, bool)],
) -> Option<usize> {
    let palette = palette(ui);
    ui.painter().rect_filled(rect, RADIUS + 1, palette.control);
    let inner = rect.shrink(3.0);
    let mut clicked = None;
    let width = inner.width() / choices.len() as f32;
    for (index, (title, is_on)) in choices.iter().enumerate() {
        let rect =
            Rect::from_min_size(inner.min + vec2(width * index as f32, 0.0), vec2(width, inner.height()));
        let response = ui.interact(rect, ui.next_auto_id().with(index), Sense::click());
        response.widget_info(|| {
            WidgetInfo::selected(Role::RadioButton, true, *is_on, format!("{subject}{title}"))
        });
        if *is_on {
            ui.painter().rect_filled(rect, RADIUS - 1, palette.card);
        }
        let ink = if *is_on || response.hovered() { palette.text } else { palette.muted };
        let font = if *is_on { bold(BODY) } else { FontId::proportional(BODY) };
        ui.painter().with_clip_rect(rect).text(rect.center(), Align2::CENTER_CENTER, title, font, ink.into());
        show_focus(ui, &response, RADIUS - 1);
        clicked = clicked.or(response.clicked().then_some(index));
    }
    ui.skip_ahead_auto_ids(1);
    clicked
}

/// A [`segmented`] control, as wide as its column, that sets a value.
pub(super) fn choice<T: Copy + PartialEq>(ui: &mut Ui, value: &mut T, choices: &[(T, &str)]) {
    let titles: Vec<_> =
        choices.iter().map(|(choice, title)| ((*title).to_owned(), choice == value)).collect();
    let rect = row(ui, CONTROL_HEIGHT + 2.0);
    if let Some(index) = segmented(ui, rect, &titles) {
        *value = choices[index].0;
    }
}

/// A line of a menu or a list, with room for a tick.
pub(super) fn list_item(
    ui: &mut Ui,
    title: &str,
    detail: Option<String>,
    keys: &str,
    is_on: Option<bool>,
) -> Response {
    let palette = palette(ui);
    let mut job = LayoutJob::single_section(
        title.to_owned(),
        TextFormat::simple(FontId::proportional(BODY), palette.text.into()),
    );
    let height = if detail.is_some() { 44.0 } else { 0.0 };
    if let Some(detail) = detail {
        job.append(
            &format!("\n{detail}"),
            0.0,
            TextFormat::simple(FontId::proportional(SMALL), palette.muted.into()),
        );
    }
    let button =
        Button::new((tick_room(), job)).shortcut_text(format!("    {keys}")).min_size(vec2(0.0, height));
    let response = ui.add(button);
    response.widget_info(|| match is_on {
        Some(is_on) => WidgetInfo::selected(Role::MenuItemCheckBox, ui.is_enabled(), is_on, title),
        None => WidgetInfo::labeled(Role::MenuItem, ui.is_enabled(), title),
    });
    if is_on == Some(true) {
        icons::paint(
            ui.painter(),
            icons::TICK,
            response.rect.left_center() + vec2(15.0, 0.0),
            14.0,
            palette.text,
        );
    }
    reveal_on_focus(&response);
    response
}

fn tick_room() -> Atom<'static> {
    Atom::default().atom_size(Vec2::new(16.0, 0.0))
}

pub(super) fn submenu(ui: &mut Ui, app: &AppView, title: &str, commands: &[Command]) {
    let button = Button::new((tick_room(), title))
        .right_text(SubMenuButton::arrow_atom(Some(app.palette.muted.into())));
    ui.add_enabled_ui(!commands.is_empty(), |ui| {
        SubMenuButton::from_button(button).ui(ui, |ui| menu_list(ui, app, commands))
    });
}

pub(super) fn menu_item(ui: &mut Ui, app: &AppView, command: Command) {
    if let Command::Group(group) = command {
        let commands = if command.is_enabled(app) { group.commands() } else { Vec::new() };
        return submenu(ui, app, &command.title(app), &commands);
    }
    let item = |ui: &mut Ui| {
        list_item(
            ui,
            &command.title(app),
            command.detail(app),
            &command.shortcut_text(ui),
            command.is_on(app),
        )
    };
    if ui.add_enabled(command.is_enabled(app), item).clicked() {
        app.send(command);
        ui.close();
    }
}

pub(super) fn menu_config() -> MenuConfig {
    MenuConfig::new().style(theme::menu_style)
}

/// Scrolls where the window is too low for it.
pub(super) fn menu_list(ui: &mut Ui, app: &AppView, commands: &[Command]) {
    let height = ui.content_rect().height() * 0.8;
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        commands.iter().for_each(|&command| menu_item(ui, app, command));
    });
}

/// Opens under a button when that is clicked.
pub(super) fn popup(button: &Response, app: &AppView, commands: &[Command]) {
    let shown = Popup::menu(button).style(theme::menu_style).gap(4.0).show(|ui| {
        ui.set_min_width(button.rect.width() - 12.0);
        menu_list(ui, app, commands);
    });
    // The keyboard goes on from the button.
    let is_closing = shown.is_some() && !Popup::is_id_open(&button.ctx, Popup::default_response_id(button));
    if is_closing && !button.ctx.input(|input| input.pointer.any_released() || input.pointer.any_pressed()) {
        button.request_focus();
    }
}

/// A button named `name` that shows `value` and opens a list.
pub(super) fn dropdown_area(ui: &mut Ui, rect: Rect, name: &str, value: &str) -> Response {
    let response = ui.interact(rect, ui.scope_id().with(name), Sense::click());
    response.widget_info(|| WidgetInfo {
        current_text_value: Some(value.to_owned()),
        ..WidgetInfo::labeled(Role::ComboBox, true, name)
    });
    show_focus(ui, &response, RADIUS);
    response
}

pub(super) fn dropdown(
    ui: &mut Ui,
    app: &AppView,
    rect: Rect,
    name: &str,
    value: &str,
    commands: &[Command],
) -> Response {
    let response = dropdown_button(ui, rect, name, value);
    popup(&response, app, commands);
    response
}

pub(super) fn dropdown_button(ui: &mut Ui, rect: Rect, name: &str, value: &str) -> Response {
    let palette = palette(ui);
    let response = dropdown_area(ui, rect, name, value);
    let painter = ui.painter();
    painter.rect_filled(
        rect,
        RADIUS,
        if response.hovered() { theme::hovered(palette) } else { palette.control },
    );
    let room = painter.with_clip_rect(rect.with_max_x(rect.right() - 20.0));
    room.text(
        rect.left_center() + vec2(9.0, 0.0),
        Align2::LEFT_CENTER,
        value,
        FontId::proportional(BODY),
        palette.text.into(),
    );
    icons::paint(painter, icons::DOWN, pos2(rect.right() - 12.0, rect.center().y), 14.0, palette.muted);
    response
}

/// A heading with an arrow that folds what is under it.
pub(super) fn disclosure(
    ui: &mut Ui,
    app: &AppView,
    rect: Rect,
    title: &str,
    font: FontId,
    colour: Colour,
    command: Command,
) {
    let response = command_area(ui, app, rect, command);
    let title = ui.painter().text(rect.left_center(), Align2::LEFT_CENTER, title, font, colour.into());
    let icon = if command.is_on(app) == Some(true) { icons::DOWN } else { icons::RIGHT };
    let ink = if response.hovered() { app.palette.text } else { app.palette.muted };
    icons::paint(ui.painter(), icon, title.right_center() + vec2(13.0, 0.0), 14.0, ink);
    show_focus(ui, &response, RADIUS);
}

/// Words that can be clicked.
pub(super) fn link(ui: &mut Ui, app: &AppView, command: Command) {
    let words = Label::new(strong(command.title(app), BODY, app.palette.focus)).sense(Sense::click());
    let response = ui.add(words).on_hover_cursor(eframe::egui::CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(Role::Link, true, command.title(app)));
    show_focus(ui, &response, 2);
    if response.clicked() {
        app.send(command);
    }
}

/// How far a job has come, once it has taken long enough to be worth showing.
pub(super) fn shown_progress(ui: &Ui, pace: Pace) -> Option<f32> {
    ui.request_repaint_after_secs(0.05);
    pace.is_slow.then_some(pace.fraction)
}

/// Work that does not say how far it has come gets a mark that moves to and fro.
pub(super) fn progress_bar(ui: &mut Ui, fraction: f32) {
    let (rect, response) = ui.allocate_exact_size(vec2(90.0, 5.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::ProgressIndicator, true, "Progress"));
    let swing = 0.375 * (1.0 + ui.input(|input| input.time * 3.0).sin() as f32);
    let (from, to) = if fraction > 0.0 { (0.0, fraction) } else { (swing, swing + 0.25) };
    let done = Rect::from_min_max(rect.lerp_inside([from, 0.0]), rect.lerp_inside([to, 1.0]));
    ui.painter().rect_filled(rect, 3, palette(ui).line);
    ui.painter().rect_filled(done, 3, palette(ui).muted);
}

/// A [`segmented`] control whose choices are commands.
pub(super) fn command_segments(ui: &mut Ui, app: &AppView, rect: Rect, commands: &[Command]) {
    let choices: Vec<_> =
        commands.iter().map(|command| (command.title(app), command.is_on(app) == Some(true))).collect();
    if let Some(index) = segmented(ui, rect, &choices) {
        app.send(commands[index]);
    }
}
