//! Menus, lists and dropdowns.

use std::fmt::Display;

use eframe::egui::containers::menu::SubMenuButton;
use eframe::egui::{
    Align2, Atom, AtomExt, Button, FontId, Frame, Popup, Rect, Response, Role, ScrollArea, Sense, TextFormat,
    Ui, Vec2, WidgetInfo, text::LayoutJob, vec2,
};

use super::{control_fill, remark, scroll_to_new_focus, show_focus};
use crate::app::command::Command;
use crate::app::icons;
use crate::app::theme::{self, BODY, RADIUS, SMALL, palette};
use crate::app::view::AppView;
use crate::render::Colour;
use crate::words::Message;

/// A line of a menu or a list. It has a tick on the left if it is on, and `keys` on the right.
pub(in crate::app) fn list_item(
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

pub(in crate::app) fn submenu(ui: &mut Ui, app: &AppView, title: &Message, commands: &[Command]) {
    let button = Button::new((space_for_tick(), title.to_string()))
        .right_text(SubMenuButton::arrow_atom(Some(app.palette.muted.into())));
    ui.add_enabled_ui(!commands.is_empty(), |ui| {
        SubMenuButton::from_button(button).ui(ui, |ui| menu_list(ui, app, commands))
    });
}

pub(in crate::app) fn menu_item(ui: &mut Ui, app: &AppView, command: Command) {
    let title = command.title(app);
    if let Command::Group(group) = command {
        let commands = if command.is_enabled(app) { group.commands(app) } else { Vec::new() };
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
pub(in crate::app) fn menu_list(ui: &mut Ui, app: &AppView, commands: &[Command]) {
    if let Some(note) = commands.iter().find_map(|command| command.list_note()) {
        Frame::new().inner_margin(vec2(8.0, 4.0)).show(ui, |ui| ui.label(remark(note)));
    }
    scroll_area(ui.content_rect().height() * 0.75).show(ui, |ui| {
        commands.iter().for_each(|&command| menu_item(ui, app, command));
    });
}

/// An area that grows with its contents up to this height, and then scrolls.
pub(in crate::app) fn scroll_area(height: f32) -> ScrollArea {
    ScrollArea::vertical().max_height(height).min_scrolled_height(height)
}

/// A menu that opens under `button` when that is clicked.
pub(in crate::app) fn popup(button: &Response, app: &AppView, commands: &[Command]) {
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
pub(in crate::app) fn dropdown_area(ui: &mut Ui, rect: Rect, name: &str, value: impl Display) -> Response {
    let response = ui.interact(rect, ui.scope_id().with(name), Sense::click());
    response.widget_info(|| WidgetInfo {
        current_text_value: Some(value.to_string()),
        ..WidgetInfo::labeled(Role::ComboBox, true, name)
    });
    show_focus(ui, &response, RADIUS);
    response
}

/// A [`dropdown_area`] that shows its value and an arrow. The caller adds the list.
pub(in crate::app) fn dropdown_button(ui: &mut Ui, rect: Rect, name: &str, value: impl Display) -> Response {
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
pub(in crate::app) fn dropdown(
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
