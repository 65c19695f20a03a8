//! Turns a frame's events into commands and gestures, in the order they happened.

use eframe::egui::{Event, Key, Modifiers, Popup};

use super::command::{Check, Command, MENUS};
use super::editor::SpacePress;
use super::{App, clipboard};
use crate::words::message;

impl App {
    pub(super) fn take_input(&mut self) {
        let events = self.ctx.input(|input| input.events.clone());
        let dropped = self.ctx.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned()));
        if let Some(path) = dropped.filter(|_| !self.dialogs.is_open())
            && !self.offer_file_to_checker(&path)
        {
            self.files.open(path);
        }
        let is_menu_open = Popup::is_any_open(&self.ctx);
        for event in events {
            if self.dialogs.is_open() || is_menu_open {
                self.editor.end_gesture(&mut self.workspace);
                break;
            }
            let is_for_text = matches!(
                event,
                Event::Key { .. } | Event::Cut | Event::Copy | Event::Paste(_) | Event::PasteImage(_)
            );
            if is_for_text && self.ctx.text_edit_focused() {
                self.take_key_in_code(&event);
                continue;
            }
            if self.editor.take_event(&self.ctx, &mut self.workspace, &event) {
                self.note.take_if(|_| self.editor.is_drawing() || self.editor.has_floating_piece());
                if let Some(cell) = self.editor.take_clicked() {
                    self.apply(Command::PointAt(cell));
                }
                continue;
            }
            match event {
                Event::Key { key: Key::Escape, pressed: true, repeat: false, .. }
                    if self.playback.is_teaching() && !self.editor.has_focus() =>
                {
                    let is_presenting = self.playback.is_presenting();
                    self.apply(if is_presenting { Command::Present } else { Command::Predict });
                }
                Event::Key { key: Key::Space, pressed: true, repeat: false, modifiers, .. }
                    if self.command_for(Key::Space, modifiers) == Some(Command::PlayPause) =>
                {
                    self.editor.space = SpacePress::WillPlayOrPause;
                }
                Event::Key { key: Key::Space, pressed: true, .. } => {}
                Event::Key { key: Key::Space, pressed: false, .. }
                    if self.editor.space == SpacePress::WillPlayOrPause =>
                {
                    self.editor.space = SpacePress::Other;
                    self.apply(Command::PlayPause);
                }
                Event::Key { key, physical_key, pressed: true, repeat, modifiers } => {
                    // On AZERTY the digit keys type other signs, and need Shift for their digits.
                    let digit = physical_key.filter(|key| (Key::Num0..=Key::Num9).contains(key));
                    let command =
                        [key].into_iter().chain(digit).find_map(|key| self.command_for(key, modifiers));
                    if let Some(command) = command.filter(|command| !repeat || command.repeats()) {
                        self.apply(command);
                    }
                }
                Event::Cut => self.apply(Command::Cut),
                Event::Copy if self.ctx.input(|input| input.modifiers.shift) => {
                    self.apply(Command::CopyPicture)
                }
                Event::Copy => self.apply(Command::Copy),
                Event::Paste(_) | Event::PasteImage(_) if self.playback.is_presenting() => {}
                Event::Paste(text) if self.offer_text_to_checker(&text) => {}
                Event::Paste(text) => {
                    self.files.paste(self.editor.selection().is_some(), || Ok(text.into_bytes()))
                }
                Event::PasteImage(picture) => {
                    self.files.paste(self.editor.selection().is_some(), move || clipboard::png_of(&picture))
                }
                _ => {}
            }
        }
        let is_reachable = !self.dialogs.is_open() && !is_menu_open;
        self.editor.after_events(&self.ctx, &mut self.workspace, is_reachable);
    }

    /// While code is being typed, the keys are its own, except that running and saving are about the code.
    fn take_key_in_code(&mut self, event: &Event) {
        let Event::Key { key, pressed: true, repeat: false, modifiers, .. } = *event else { return };
        match key {
            _ if !modifiers.matches_exact(Modifiers::COMMAND) => {}
            Key::Enter => self.apply(Command::Check(Check::Start)),
            Key::S if self.checker.check.is_live() => self.apply(Command::Check(Check::Start)),
            Key::S => self.say(message!("note-code-is-kept")),
            Key::Q => self.apply(Command::Quit),
            _ => {}
        }
    }

    fn command_for(&self, key: Key, modifiers: Modifiers) -> Option<Command> {
        // Enter, Space and the arrows belong to the control that has the focus. The grid has already taken its keys.
        let has_focus = self.ctx.memory(|memory| memory.focused()).is_some() && !self.editor.has_focus();
        let is_arrow = matches!(key, Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown);
        if has_focus && (is_arrow || matches!(key, Key::Enter | Key::Space)) {
            return None;
        }
        let is_pressed = |command: &Command| {
            let shortcuts = command.shortcuts();
            shortcuts
                .iter()
                .any(|shortcut| shortcut.logical_key == key && modifiers.matches_exact(shortcut.modifiers))
        };
        let view = self.view();
        // While a program's lines can be stepped through, Up and Down go by lines and not by steps.
        if view.watching().is_some_and(|watching| !watching.is_outdated)
            && let Some(command) = Check::LINE_STEPS.into_iter().find(is_pressed)
        {
            return Some(command);
        }
        // Where two commands share a key, the first is enabled only with a selection.
        MENUS
            .iter()
            .flat_map(|menu| menu.commands(&view))
            .filter(is_pressed)
            .find(|command| command.is_enabled(&view))
    }
}
