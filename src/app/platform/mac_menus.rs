//! The menu bar at the top of the screen on macOS.
//!
//! The system's file dialogs get Cmd+V and the other editing keys only through an Edit menu. But a menu takes its keys
//! before any window sees them, and Mazelab's window needs the same keys. So the Edit menu is in the bar only while
//! Mazelab's window does not have the keyboard.

use std::cell::Cell;
use std::sync::Arc;

use eframe::egui::{Context, Ui, ViewportCommand};
use muda::accelerator::{Accelerator, CMD_OR_CTRL, Code};
use muda::{Menu, MenuEvent, MenuItem, PredefinedMenuItem, Submenu};

use crate::words::label;

const QUIT_ID: &str = "quit";

struct MenuBar {
    menus: Menu,
    edit_menu: Submenu,
    shows_edit_menu: Cell<bool>,
}

thread_local! {
    /// Menus may be used only on the main thread.
    static MENU_BAR: Cell<Option<&'static MenuBar>> = const { Cell::new(None) };
}

pub(super) fn install(ctx: &Context) -> muda::Result<()> {
    let menus = Menu::with_items(&[&application_menu()?])?;
    menus.init_for_nsapp();
    let bar = MenuBar { menus, edit_menu: edit_menu()?, shows_edit_menu: Cell::new(false) };
    // A menu disappears when it is dropped, so the bar is kept for as long as the program runs.
    MENU_BAR.set(Some(Box::leak(Box::new(bar))));
    ctx.on_begin_pass("Edit menu", Arc::new(|ui: &mut Ui| show_edit_menu(!ui.input(|input| input.focused))));

    let ctx = ctx.clone();
    MenuEvent::set_event_handler(Some(Arc::new(move |event: MenuEvent| {
        if event.id == QUIT_ID {
            ctx.send_viewport_cmd(ViewportCommand::Close);
        }
    })));
    Ok(())
}

fn application_menu() -> muda::Result<Submenu> {
    // The system's own Quit item would end the program without asking about unsaved changes.
    let quit_key = Accelerator::new(CMD_OR_CTRL, Code::KeyQ);
    let quit = MenuItem::with_id(QUIT_ID, label!("mac-menu-quit"), true, Some(quit_key));
    Submenu::with_items(
        "Mazelab",
        true,
        &[
            &PredefinedMenuItem::about(Some(label!("mac-menu-about")), None),
            &PredefinedMenuItem::separator(),
            &PredefinedMenuItem::hide(Some(label!("mac-menu-hide"))),
            &PredefinedMenuItem::hide_others(Some(label!("mac-menu-hide-others"))),
            &PredefinedMenuItem::show_all(Some(label!("mac-menu-show-all"))),
            &PredefinedMenuItem::separator(),
            &quit,
        ],
    )
}

fn edit_menu() -> muda::Result<Submenu> {
    Submenu::with_items(
        label!("mac-menu-edit"),
        true,
        &[
            &PredefinedMenuItem::undo(Some(label!("mac-menu-undo"))),
            &PredefinedMenuItem::redo(Some(label!("mac-menu-redo"))),
            &PredefinedMenuItem::separator(),
            &PredefinedMenuItem::cut(Some(label!("mac-menu-cut"))),
            &PredefinedMenuItem::copy(Some(label!("mac-menu-copy"))),
            &PredefinedMenuItem::paste(Some(label!("mac-menu-paste"))),
            &PredefinedMenuItem::select_all(Some(label!("mac-menu-select-all"))),
        ],
    )
}

fn show_edit_menu(show: bool) {
    let Some(bar) = MENU_BAR.get() else { return };
    if bar.shows_edit_menu.get() == show {
        return;
    }
    let change = if show { bar.menus.append(&bar.edit_menu) } else { bar.menus.remove(&bar.edit_menu) };
    if change.is_ok() {
        bar.shows_edit_menu.set(show);
    }
}
