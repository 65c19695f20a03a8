//! The menu bar, with buttons for the commonest commands on its right.

use eframe::egui::containers::menu::MenuConfig;
use eframe::egui::{
    Event, FocusDirection, InputState, Key, MenuBar, Modifiers, Popup, Rect, Separator, Ui, vec2,
};

use crate::app::command::Command;
use crate::app::command::menus::{Item, MENUS};
use crate::app::view::AppView;
use crate::app::{theme, widgets};

const BUTTONS: [Command; 5] =
    [Command::New, Command::Generate, Command::Open, Command::Save, Command::Present];
const BUTTON_GAP: f32 = 6.0;

/// Alt with a menu's key opens that menu. F10 opens the first one.
fn menu_opened_by_key(input: &InputState) -> Option<usize> {
    input.events.iter().find_map(|event| match event {
        Event::Key { key: Key::F10, pressed: true, .. } => Some(0),
        Event::Key { key, pressed: true, modifiers, .. } if modifiers.matches_exact(Modifiers::ALT) => {
            MENUS.iter().position(|menu| menu.key == *key)
        }
        _ => None,
    })
}

pub(super) fn show(ui: &mut Ui, app: &AppView, rect: Rect) {
    let mut rect = rect.shrink2(vec2(6.0, 4.0));
    let widths = BUTTONS.map(|command| widgets::text_button_width(ui, app, command));
    rect.max.x -= widths.iter().map(|width| width + BUTTON_GAP).sum::<f32>();
    let buttons = &mut widgets::vertical(ui, "common commands", rect);
    let mut left = rect.right();
    for (command, width) in BUTTONS.into_iter().zip(widths) {
        widgets::text_button(buttons, app, rect.with_min_x(left).with_max_x(left + width), command);
        left += width + BUTTON_GAP;
    }
    let mut ui = widgets::vertical(ui, "menus", rect);
    MenuBar::new().style(theme::menu_style).config(MenuConfig::new().style(theme::menu_style)).ui(
        &mut ui,
        |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.spacing_mut().button_padding.x = 10.0;
            let buttons = MENUS
                .each_ref()
                .map(|menu| ui.menu_button(menu.title_in_bar(), |ui| show_items(ui, app, menu.items)));
            show_maze_name(ui, app);
            // While the title of an open menu has the focus, Left and Right open the menu beside it.
            let focused =
                buttons.iter().position(|button| button.inner.is_some() && button.response.has_focus());
            let wanted = ui.input(|input| match focused {
                Some(index) if input.key_pressed(Key::ArrowRight) => Some((index + 1) % MENUS.len()),
                Some(index) if input.key_pressed(Key::ArrowLeft) => {
                    Some((index + MENUS.len() - 1) % MENUS.len())
                }
                _ => menu_opened_by_key(input),
            });
            if let Some(title) = wanted.filter(|_| !app.has_dialog).map(|index| &buttons[index].response) {
                ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
                title.request_focus();
                Popup::open_id(ui, Popup::default_response_id(title));
                ui.request_repaint();
            }
        },
    );
}

/// The name is a button that renames the maze. A maze with a caption has its name beside that instead.
fn show_maze_name(ui: &mut Ui, app: &AppView) {
    let is_wanted = !super::has_caption_line(app) && !app.playback.keeps_end_secret();
    let Some(name) = app.workspace.document.name().filter(|_| is_wanted) else { return };
    let free = ui.available_rect_before_wrap().shrink2(vec2(10.0, 0.0));
    let width = widgets::text_width(ui, &name, theme::bold(theme::BODY)).min(free.width());
    let left = (ui.content_rect().center().x - width / 2.0).min(free.right() - width).max(free.left());
    let name = widgets::strong(name, theme::BODY, app.palette.text);
    let label = widgets::label_left(ui, free.with_min_x(left), name);
    let button = widgets::command_area(ui, app, label.rect.expand2(vec2(6.0, 4.0)), Command::Rename);
    widgets::show_focus(ui, &button, theme::RADIUS);
    widgets::with_tooltip(button, app, Command::Rename);
}

fn show_items(ui: &mut Ui, app: &AppView, items: &[Item]) {
    for item in items {
        match item {
            Item::Do(command) => widgets::menu_item(ui, app, *command),
            Item::Separator => _ = ui.add(Separator::default().spacing(9.0)),
            Item::Submenu(title, commands) => widgets::submenu(ui, app, title, &commands(app)),
        }
    }
}
