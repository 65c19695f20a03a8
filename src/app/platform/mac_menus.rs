//! The menu bar at the top of the screen on macOS.
//!
//! The system's file dialogs get Cmd+V and the other editing keys only through an Edit menu. But a menu takes its keys
//! before any window sees them, and Mazelab's window needs the same keys. So the Edit menu is in the bar only while
//! Mazelab's window does not have the keyboard.

use std::cell::RefCell;
use std::sync::Arc;

use eframe::egui::{Context, Ui, ViewportCommand};
use muda::accelerator::{Accelerator, CMD_OR_CTRL, Code};
use muda::{Menu, MenuEvent, MenuItem, PredefinedMenuItem, Submenu};

use crate::words::{Locale, label};

const QUIT_ID: &str = "quit";

/// What the bar is made for. It is made anew when this changes.
#[derive(Clone, Copy, PartialEq)]
struct Wanted {
    locale: Locale,
    has_edit_menu: bool,
}

thread_local! {
    /// Menus may be used only on the main thread. They disappear when they are dropped, so they are kept here.
    static MENU_BAR: RefCell<Option<(Wanted, Menu)>> = const { RefCell::new(None) };
}

pub(super) fn install(ctx: &Context) -> muda::Result<()> {
    show_bar(false)?;
    ctx.on_begin_pass("menu bar", Arc::new(|ui: &mut Ui| _ = show_bar(!ui.input(|input| input.focused))));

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

fn show_bar(has_edit_menu: bool) -> muda::Result<()> {
    let wanted = Wanted { locale: Locale::current(), has_edit_menu };
    if MENU_BAR.with_borrow(|bar| bar.as_ref().is_some_and(|(shown, _)| *shown == wanted)) {
        return Ok(());
    }
    let menus = Menu::with_items(&[&application_menu()?])?;
    if has_edit_menu {
        menus.append(&edit_menu()?)?;
    }
    menus.init_for_nsapp();
    MENU_BAR.set(Some((wanted, menus)));
    Ok(())
}
