//! Keyboard shortcuts: how `table.rs` writes them, and how they are shown.

use eframe::egui::os::OperatingSystem;
use eframe::egui::{Context, Key, KeyboardShortcut, ModifierNames, Modifiers};

use super::Command;
use crate::app::view::AppView;
use crate::words::{Message, ToMessage};

pub(super) fn bare(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

pub(super) fn shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::SHIFT, key)
}

/// On macOS this is Cmd.
pub(super) fn ctrl(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

pub(super) fn ctrl_shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND | Modifiers::SHIFT, key)
}

impl Command {
    /// The first shortcut, such as `Ctrl+S`. It is empty if the command has none.
    pub(in crate::app) fn shortcut_text(self, ctx: &Context) -> String {
        let Some(&KeyboardShortcut { modifiers, logical_key }) = self.shortcuts().first() else {
            return String::new();
        };
        // macOS shows modifiers as symbols, but our typeface lacks some of them. So they are words there too.
        let modifiers = ModifierNames::NAMES.format(&modifiers, ctx.os() == OperatingSystem::Mac);
        let key = match logical_key {
            Key::Plus => "+",
            Key::Minus => "−",
            Key::Escape => "Esc",
            Key::ArrowLeft => "←",
            Key::ArrowRight => "→",
            Key::ArrowUp => "↑",
            Key::ArrowDown => "↓",
            key => key.name(),
        };
        if modifiers.is_empty() { key.to_owned() } else { format!("{modifiers}+{key}") }
    }

    /// The name and the keys of the command, as the F1 sheet shows them. Only a command with a key has a row.
    pub(in crate::app) fn help_row(self, ctx: &Context, app: &AppView) -> Option<(Message, Message)> {
        self.shortcuts().first()?;
        let description = self.description();
        let keys = description.help_keys.unwrap_or_else(|| self.shortcut_text(ctx).to_message());
        Some((description.help_name.unwrap_or_else(|| self.name(app)), keys))
    }
}
