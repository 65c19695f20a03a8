//! Everything that a person can ask for.
//!
//! To add a command, add a variant here, describe it in `table.rs`, put it in a menu in `menus.rs`, and give it an
//! effect in `actions.rs`. The compiler or a test complains until all of that is done.

mod checking;
mod description;
mod keys;
pub(super) mod menus;
mod table;

pub(super) use checking::Check;
pub(super) use menus::MENUS;

use super::editor::Tool;
use super::job::Activity;
use super::playback::{Mode, PaneId};
use super::settings::{Speed, Theme};
use crate::explain::listing::ListingLanguage;
use crate::maze::{Axis, Cell, Diagonals, End, Mirror, Neighbours, Order, Turn};
use crate::render::Numbers;
use crate::search::Algorithm;
use crate::words::Locale;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    New,
    Open,
    OpenRecent(usize),
    Example(usize),
    Save,
    SaveAs,
    /// Offered when the system's file dialog closes without a file.
    TypePath,
    /// Goes on with what the status bar offers.
    AcceptOffer,
    DeclineOffer,
    KeepView,
    Export,
    Handout,
    NextMaze,
    PreviousMaze,
    Quit,
    CopyPicture,
    CopyTrace,
    Present,
    Predict,
    SkipForcedSteps,
    HideWaiting,
    NextPane,
    /// A click on a cell while presenting or predicting.
    PointAt(Cell),
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    /// Offered when a paste has replaced the whole drawing.
    PasteAsPiece,
    SelectAll,
    Stamp,
    DropSelection,
    EraseSelection,
    Deselect,
    /// Flips or rotates the selection, or the whole maze if nothing is selected.
    Turn(Turn),
    InsertLines(Axis),
    DeleteLines(Axis),
    ToggleEnd(End),
    Mirror(Mirror),
    Tool(Tool),
    TerrainCost(u8),
    ZoomIn,
    ZoomOut,
    Fit,
    SidePanel,
    Overlay,
    Numbers(Numbers),
    Arrows,
    ParentLines,
    CellsFromOne,
    DepthsFromOne,
    ShowTree,
    ShowFrontiers,
    ShowChart,
    ShowCode,
    Theme(Theme),
    TextSize(u16),
    /// With `None`, the language follows the system.
    Locale(Option<Locale>),
    Rename,
    Generate,
    Resize,
    AddBorder,
    Invert,
    Clear,
    SwapEnds,
    Order(Order),
    Diagonals(Diagonals),
    Neighbours(Option<Neighbours>),
    AskNeighbours,
    /// Whether to find every region, and not a path.
    Regions(bool),
    Breaks(u32),
    AskBreaks,
    NoGoal,
    BorderGoals,
    MoreRules,
    Run,
    Why,
    PlayPause,
    ShowSearch,
    StepBack,
    StepForward,
    FirstStep,
    LastStep,
    Seek(usize),
    /// Goes to the step of a fork, and keeps explaining the fork there.
    SeekFork(usize),
    /// Goes to the first step at which a search visits the cell under the pointer or the cursor.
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
    /// Switches between this variant and the search that it is a variant of.
    Variant {
        pane: PaneId,
        algorithm: Algorithm,
    },
    OwnOrder {
        pane: PaneId,
        order: Option<Order>,
    },
    TestWhenAdding(PaneId),
    StepLimit(Option<usize>),
    AskStepLimit,
    CodeLanguage(ListingLanguage),
    CopyProgram(PaneId),
    CopyDepths(PaneId),
    CopyDirections(PaneId),
    Check(Check),
    /// Opens a submenu, and does nothing itself.
    Group(Group),
    Cancel(Activity),
    Help,
    Manual,
    About,
}

/// A submenu that can stand in any list of commands, also inside another submenu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Group {
    Options(PaneId),
    OwnOrders(PaneId),
    StepLimits,
    Breaks,
}

#[cfg(test)]
mod tests;
