//! The keys of each command.

use eframe::egui::os::OperatingSystem;
use eframe::egui::{Context, Key, KeyboardShortcut, ModifierNames, Modifiers};

use super::Command;
use crate::app::editor::Tool;
use crate::maze::{Axis, End, Turn};

impl Command {
    /// The first is the one that is shown.
    pub(in crate::app) fn shortcuts(self) -> Vec<KeyboardShortcut> {
        const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);
        let bare = |key| KeyboardShortcut::new(Modifiers::NONE, key);
        let ctrl = |key| KeyboardShortcut::new(Modifiers::COMMAND, key);
        let shift = |key| KeyboardShortcut::new(Modifiers::SHIFT, key);
        let ctrl_shift = |key| KeyboardShortcut::new(CTRL_SHIFT, key);
        let only = match self {
            Self::New => ctrl(Key::N),
            Self::Open => ctrl(Key::O),
            Self::Save => ctrl(Key::S),
            Self::SaveAs => ctrl_shift(Key::S),
            Self::Export => ctrl(Key::E),
            Self::Quit => ctrl(Key::Q),
            Self::Undo => ctrl(Key::Z),
            Self::Redo => return vec![ctrl(Key::Y), ctrl_shift(Key::Z)],
            Self::Cut => ctrl(Key::X),
            Self::SelectAll => ctrl(Key::A),
            Self::Stamp => ctrl(Key::D),
            Self::Drop => bare(Key::Enter),
            Self::Delete => return vec![bare(Key::Delete), bare(Key::Backspace)],
            Self::Deselect => bare(Key::Escape),
            Self::Turn(Turn::LeftToRight) => shift(Key::H),
            Self::Turn(Turn::TopToBottom) => shift(Key::V),
            Self::Turn(Turn::Clockwise) => shift(Key::R),
            Self::Insert(Axis::Rows) => ctrl(Key::I),
            Self::Insert(Axis::Columns) => ctrl_shift(Key::I),
            Self::Remove(Axis::Rows) => ctrl(Key::K),
            Self::Remove(Axis::Columns) => ctrl_shift(Key::K),
            Self::Toggle(End::Goal) => shift(Key::G),
            Self::Toggle(End::Start) => shift(Key::S),
            Self::ShowTree => bare(Key::Y),
            Self::Rename => bare(Key::F2),
            Self::Draw => bare(Key::D),
            Self::Tool(Tool::Point) => bare(Key::V),
            Self::Tool(Tool::Select) => bare(Key::M),
            Self::Copy => ctrl(Key::C),
            Self::Paste => ctrl(Key::V),
            Self::Tool(Tool::Brush) => bare(Key::B),
            Self::Tool(Tool::Eraser) => bare(Key::E),
            Self::Tool(Tool::Line) => bare(Key::L),
            Self::Tool(Tool::Rectangle) => bare(Key::U),
            Self::Tool(Tool::FilledRectangle) => shift(Key::U),
            Self::Tool(Tool::Fill) => bare(Key::F),
            Self::Tool(Tool::Terrain) => bare(Key::T),
            Self::Tool(Tool::Start) => bare(Key::S),
            Self::Tool(Tool::Goal) => bare(Key::G),
            Self::TerrainCost(cost) => {
                return Key::from_name(&cost.to_string()).map(bare).into_iter().collect();
            }
            Self::ZoomIn => return vec![ctrl(Key::Plus), ctrl_shift(Key::Plus), ctrl(Key::Equals)],
            Self::ZoomOut => ctrl(Key::Minus),
            Self::Fit => ctrl(Key::Num0),
            Self::Overlay => bare(Key::O),
            Self::Generate => ctrl(Key::G),
            Self::Resize => ctrl(Key::R),
            Self::Run => bare(Key::Enter),
            Self::PlayPause => bare(Key::Space),
            Self::ShowSearch => bare(Key::H),
            Self::StepBack => return vec![bare(Key::ArrowLeft), bare(Key::PageUp), bare(Key::ArrowUp)],
            Self::StepForward => {
                return vec![bare(Key::ArrowRight), bare(Key::PageDown), bare(Key::ArrowDown)];
            }
            Self::Present => return vec![bare(Key::F5), shift(Key::F5)],
            Self::Predict => bare(Key::P),
            Self::NextPane => bare(Key::W),
            Self::ShowCode => bare(Key::C),
            Self::NextMaze => bare(Key::N),
            Self::PreviousMaze => shift(Key::N),
            Self::Handout => ctrl(Key::P),
            Self::CopyPicture => ctrl_shift(Key::C),
            Self::FirstStep => bare(Key::Home),
            Self::LastStep => bare(Key::End),
            Self::SeekPointed => bare(Key::J),
            Self::Help => bare(Key::F1),
            _ => return Vec::new(),
        };
        vec![only]
    }

    pub(in crate::app) fn shortcut_text(self, ctx: &Context) -> String {
        let Some(&KeyboardShortcut { modifiers, logical_key }) = self.shortcuts().first() else {
            return String::new();
        };
        // In words also on macOS, since the typeface lacks some of the signs used there.
        let modifiers = ModifierNames::NAMES.format(&modifiers, ctx.os() == OperatingSystem::Mac);
        let key = match logical_key {
            Key::Plus => "+",
            Key::Minus => "−",
            Key::Escape => "Esc",
            key => key.name(),
        };
        if modifiers.is_empty() { key.to_owned() } else { format!("{modifiers}+{key}") }
    }

    /// Whether holding its key down does it again and again.
    pub(in crate::app) fn repeats(self) -> bool {
        matches!(
            self,
            Self::Undo | Self::Redo | Self::ZoomIn | Self::ZoomOut | Self::StepBack | Self::StepForward
        )
    }
}
