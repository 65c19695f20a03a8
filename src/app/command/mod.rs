//! Everything a person can ask for. Menus, shortcuts, tooltips and the help sheet all read this.

mod keys;
mod labels;
pub(super) mod menus;

pub(super) use menus::MENUS;

use super::editor::Tool;
use super::job::Activity;
use super::playback::{Mode, PaneId};
use super::settings::{Speed, Theme};
use super::view::AppView;
use crate::explain::program::Language;
use crate::maze::{Cell, Diagonals, Order};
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
    Copy,
    Paste,
    Tool(Tool),
    TerrainCost(u8),
    ZoomIn,
    ZoomOut,
    Fit,
    Overlay,
    Numbers(Numbers),
    Arrows,
    ShowFrontiers,
    ShowChart,
    ShowCode,
    Theme(Theme),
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
    pub(super) fn is_enabled(self, app: &AppView) -> bool {
        match self {
            Self::Undo => app.workspace.may_edit() && app.workspace.document.can_undo(),
            Self::Redo => app.workspace.may_edit() && app.workspace.document.can_redo(),
            Self::Paste | Self::Generate | Self::Resize | Self::AddBorder | Self::Invert | Self::Clear => {
                app.workspace.may_edit()
            }
            Self::SwapEnds | Self::Order(_) | Self::Diagonals(_) => app.workspace.may_edit(),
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
            Self::Tool(tool) => app.editor.tool == tool,
            Self::TerrainCost(cost) => app.editor.terrain_cost == cost,
            Self::Overlay => playback.is_overlaid && playback.mode == Mode::Compare,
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
            Self::Mode(mode) => playback.mode == mode,
            Self::Search { pane, algorithm } => playback.pane(pane).algorithm == algorithm,
            Self::Listing { pane, language } => {
                let (listed, listing) = playback.listing();
                listed.id == pane && listing.language == language
            }
            _ => return None,
        })
    }
}
