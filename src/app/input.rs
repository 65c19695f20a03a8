//! Turns a frame's events into commands and gestures, in the order they happened.

use eframe::egui::{Event, Key, Modifiers, Popup};

use super::App;
use super::command::Command;
use super::panels::MENUS;

impl App {
    /// egui gives all of a frame's typing to one field, so in a dialog each Tab gets a frame of its own.
    pub(super) fn pace_typing(&mut self, events: &mut Vec<Event>) {
        events.splice(..0, self.unread_events.drain(..));
        let tab =
            events.iter().position(|event| matches!(event, Event::Key { key: Key::Tab, pressed: true, .. }));
        if let Some(tab) = tab.filter(|_| !self.dialogs.is_empty()) {
            self.unread_events = events.split_off(tab.max(1));
            self.ctx.request_repaint();
        }
    }

    pub(super) fn take_input(&mut self) {
        let (events, dropped) = self.ctx.input(|input| {
            (input.events.clone(), input.raw.dropped_files.first().map(|file| file.path().to_owned()))
        });
        if let Some(path) = dropped.filter(|_| self.dialogs.is_empty()) {
            self.open(path);
        }
        let is_menu_open = Popup::is_any_open(&self.ctx);
        for event in events {
            if !self.dialogs.is_empty() || is_menu_open {
                self.end_gesture();
                break;
            }
            if self.grid_event(&event) {
                continue;
            }
            match event {
                Event::Key { key, pressed: true, repeat, modifiers, .. } => {
                    if let Some(command) =
                        self.command_for(key, modifiers).filter(|command| !repeat || command.repeats())
                    {
                        self.apply(command);
                    }
                }
                Event::Copy => self.apply(Command::Copy),
                Event::Paste(text) if self.may_edit() => self.paste_text(text),
                Event::PasteImage(picture) if self.may_edit() => self.paste_picture(picture),
                _ => {}
            }
        }
        self.grid_after_events(self.dialogs.is_empty() && !is_menu_open);
    }

    fn command_for(&self, key: Key, modifiers: Modifiers) -> Option<Command> {
        // These keys work the control that has the focus. The grid takes its own before they get here.
        let has_focus = self.ctx.memory(|memory| memory.focused()).is_some() && !self.editor.has_focus();
        if has_focus && matches!(key, Key::Enter | Key::Space | Key::ArrowLeft | Key::ArrowRight) {
            return None;
        }
        let is_pressed = |command: &Command| {
            let shortcuts = command.shortcuts();
            shortcuts
                .iter()
                .any(|shortcut| shortcut.logical_key == key && modifiers.matches_exact(shortcut.modifiers))
        };
        MENUS.iter().flat_map(|menu| menu.commands(self)).find(is_pressed)
    }
}
