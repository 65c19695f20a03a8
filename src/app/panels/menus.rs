//! The menu bar.

use eframe::egui::{
    Align, Event, FocusDirection, InputState, Key, Layout, MenuBar, Modifiers, Popup, Rect, Ui, vec2,
};

use crate::app::command::Command;
use crate::app::command::menus::{Item, MENUS};
use crate::app::view::AppView;
use crate::app::{theme, widgets};

/// Alt with a menu's key opens it, and F10 the first.
fn keyed_menu(input: &InputState) -> Option<usize> {
    input.events.iter().find_map(|event| match event {
        Event::Key { key: Key::F10, pressed: true, .. } => Some(0),
        Event::Key { key, pressed: true, modifiers, .. } if modifiers.matches_exact(Modifiers::ALT) => {
            MENUS.iter().position(|menu| menu.key == *key)
        }
        _ => None,
    })
}

pub(super) fn show(ui: &mut Ui, app: &AppView, rect: Rect) {
    let mut ui = widgets::region(ui, "menus", rect.shrink2(vec2(6.0, 4.0)), Layout::top_down(Align::Min));
    MenuBar::new().style(theme::menu_style).config(widgets::menu_config()).ui(&mut ui, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 10.0;
        let buttons = MENUS.each_ref().map(|menu| {
            ui.menu_button(menu.title, |ui| menu.items.iter().for_each(|item| show_item(ui, app, item)))
        });
        name(ui, app);
        let on_open_title =
            buttons.iter().position(|button| button.inner.is_some() && button.response.has_focus());
        let wanted = ui.input(|input| match on_open_title {
            Some(index) if input.key_pressed(Key::ArrowRight) => Some((index + 1) % MENUS.len()),
            Some(index) if input.key_pressed(Key::ArrowLeft) => Some((index + MENUS.len() - 1) % MENUS.len()),
            _ => keyed_menu(input),
        });
        if let Some(title) = wanted.filter(|_| !app.has_dialog).map(|index| &buttons[index].response) {
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            title.request_focus();
            Popup::open_id(ui, Popup::default_response_id(title));
            ui.request_repaint();
        }
    });
}

/// An example's name stands in its caption instead.
fn name(ui: &mut Ui, app: &AppView) {
    if let Some(name) = app
        .workspace
        .document
        .name()
        .filter(|_| app.workspace.example().is_none() || app.playback.is_for_drawing())
    {
        let room = ui.available_rect_before_wrap().shrink2(vec2(10.0, 0.0));
        let width = widgets::text_width(ui, &name, theme::bold(theme::BODY)).min(room.width());
        let left = (ui.content_rect().center().x - width / 2.0)
            .clamp(room.left(), room.left().max(room.right() - width));
        let label = widgets::label_in(
            ui,
            room.with_min_x(left),
            Align::Min,
            widgets::strong(name, theme::BODY, app.palette.text),
        );
        let button = widgets::command_area(ui, app, label.rect.expand2(vec2(6.0, 4.0)), Command::Rename);
        widgets::show_focus(ui, &button, theme::RADIUS);
        widgets::explain_on_hover(button, app, Command::Rename);
    }
}

fn show_item(ui: &mut Ui, app: &AppView, item: &Item) {
    match item {
        Item::Do(command) => widgets::menu_item(ui, app, *command),
        Item::Rule => {
            ui.add(eframe::egui::Separator::default().spacing(9.0));
        }
        Item::Submenu(title, commands) => widgets::submenu(ui, app, title, &commands(app)),
    }
}
