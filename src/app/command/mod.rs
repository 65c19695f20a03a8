//! Everything a person can ask for. Menus, shortcuts, tooltips and the help sheet all read this.

mod keys;
mod labels;
pub(super) mod menus;

pub(super) use menus::MENUS;

use super::editor::Tool;
use super::job::Activity;
use super::playback::{Layout, Mode, PaneId};
use super::settings::{Speed, Theme};
use super::view::AppView;
use crate::explain::program::Language;
use crate::maze::{Axis, Cell, Diagonals, Mirror, Order, Turn};
use crate::render::Numbers;
use crate::search::Algorithm;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    New,
    Open,
    OpenRecent(usize),
    Example(usize),
    Save,
    SaveAs,
    /// After the system's dialog gave no file.
    TypePath,
    Export,
    Quit,
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    /// After a paste has replaced the drawing.
    PasteAsPiece,
    SelectAll,
    Stamp,
    Drop,
    Delete,
    Deselect,
    /// The selection, or else the maze.
    Turn(Turn),
    Insert(Axis),
    Remove(Axis),
    ToggleGoal,
    Mirror(Mirror),
    Tool(Tool),
    TerrainCost(u8),
    ZoomIn,
    ZoomOut,
    Fit,
    Draw,
    Overlay,
    Numbers(Numbers),
    Arrows,
    ShowFrontiers,
    ShowChart,
    ShowCode,
    Theme(Theme),
    TextSize(u16),
    Rename,
    Generate,
    Resize,
    AddBorder,
    Invert,
    Clear,
    SwapEnds,
    Order(Order),
    Diagonals(Diagonals),
    Run,
    PlayPause,
    ShowSearch,
    StepBack,
    StepForward,
    FirstStep,
    LastStep,
    Seek(usize),
    /// To the first step at which a search visits the cell under the pointer or the cursor.
    SeekPointed,
    SeekVisit {
        pane: PaneId,
        cell: Cell,
    },
    Speed(Speed),
    Mode(Mode),
    Search {
        pane: PaneId,
        algorithm: Algorithm,
    },
    Listing {
        pane: PaneId,
        language: Language,
    },
    CopyProgram,
    Cancel(Activity),
    Help,
    About,
}

impl Command {
    pub(super) fn needs_selection(self) -> bool {
        matches!(self, Self::Cut | Self::Stamp | Self::Drop | Self::Delete | Self::Deselect)
    }

    fn edits(self) -> bool {
        use Command::*;
        matches!(
            self,
            Undo | Redo
                | Cut
                | Paste
                | PasteAsPiece
                | SelectAll
                | Stamp
                | Drop
                | Delete
                | Turn(_)
                | Insert(_)
                | Remove(_)
                | ToggleGoal
        ) || matches!(
            self,
            Rename | Generate | Resize | AddBorder | Invert | Clear | SwapEnds | Order(_) | Diagonals(_)
        )
    }

    fn seeks(self) -> bool {
        use Command::*;
        matches!(
            self,
            StepBack | StepForward | FirstStep | LastStep | Seek(_) | SeekPointed | SeekVisit { .. }
        )
    }

    /// Whether a floating piece is dropped before it, since it reads the maze or changes it in another way.
    pub(super) fn drops_piece(self) -> bool {
        use Command::*;
        match self {
            Undo | Redo | Cut | Paste | Stamp | Delete | Turn(_) => false,
            New | Open | OpenRecent(_) | Example(_) | Save | SaveAs | Export | Quit | CopyProgram => true,
            _ => self.edits(),
        }
    }

    pub(super) fn is_enabled(self, app: &AppView) -> bool {
        match self {
            _ if self.edits() && !app.workspace.may_edit() => false,
            _ if self.needs_selection() && app.editor.selection().is_none() => false,
            _ if self.seeks() && app.playback.is_for_drawing() => false,
            Self::Undo => app.workspace.document.can_undo() || app.editor.has_floating_piece(),
            Self::Redo => app.workspace.document.can_redo() && !app.editor.has_floating_piece(),
            Self::SeekPointed => app.first_visit_of_pointed().is_some(),
            Self::SeekVisit { pane, cell } => app.playback.pane(pane).visit_step(cell).is_some(),
            // A save is all or nothing.
            Self::Cancel(activity) => activity != Activity::Saving,
            _ => true,
        }
    }

    /// `None` for a command that is neither a switch nor one of several choices.
    pub(super) fn is_on(self, app: &AppView) -> Option<bool> {
        let AppView { settings, playback, .. } = app;
        let rules = app.maze().rules;
        Some(match self {
            Self::Tool(tool) => app.editor.tool() == tool,
            Self::TerrainCost(cost) => app.editor.terrain_cost == cost,
            Self::Mirror(mirror) => app.editor.mirror == mirror,
            Self::Draw => playback.layout() == Layout::Drawing,
            Self::Overlay => playback.layout() == Layout::Overlaid,
            Self::TextSize(size) => settings.text_size == size,
            Self::Numbers(numbers) => settings.numbers == numbers,
            Self::Arrows => settings.arrows,
            Self::ShowFrontiers => settings.show_frontiers,
            Self::ShowChart => settings.show_chart,
            Self::ShowCode => settings.show_code,
            Self::Theme(theme) => settings.theme == theme,
            Self::Order(order) => rules.order == order,
            Self::Diagonals(diagonals) => rules.diagonals == diagonals,
            Self::ShowSearch => !playback.is_hidden(),
            Self::Speed(speed) => settings.speed == speed,
            Self::Mode(mode) => playback.mode() == mode && !playback.is_for_drawing(),
            Self::Search { pane, algorithm } => playback.pane(pane).algorithm == algorithm,
            Self::Listing { pane, language } => {
                let (listed, listing) = playback.listing();
                listed.id == pane && listing.language == language
            }
            _ => return None,
        })
    }
}
