//! Everything a person can ask for. Menus, shortcuts, tooltips and the help sheet all read this.

mod checking;
mod keys;
mod labels;
pub(super) mod menus;

pub(super) use checking::Check;
pub(super) use menus::MENUS;

use super::editor::Tool;
use super::job::Activity;
use super::playback::{Layout, Mode, PaneId};
use super::settings::{Speed, Theme};
use super::view::AppView;
use crate::explain::listing::Language;
use crate::maze::{Axis, Cell, Diagonals, End, Mirror, Neighbours, Order, Turn};
use crate::render::Numbers;
use crate::search::{Algorithm, GoalTest};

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
    Handout,
    /// The next maze in the folder, or the one before.
    NextMaze,
    PreviousMaze,
    Quit,
    CopyPicture,
    CopyTrace,
    Present,
    Predict,
    SkipForcedSteps,
    NextPane,
    /// A click while presenting or predicting.
    PointAt(Cell),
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
    Toggle(End),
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
    ParentLines,
    CellsFromOne,
    DepthsFromOne,
    ShowTree,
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
    Neighbours(Option<Neighbours>),
    AskNeighbours,
    Breaks(u32),
    AskBreaks,
    NoGoal,
    BorderGoals,
    MoreRules,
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
    OwnOrder {
        pane: PaneId,
        order: Option<Order>,
    },
    TestWhenAdding(PaneId),
    StepLimit(Option<usize>),
    AskStepLimit,
    Language(Language),
    CopyProgram(PaneId),
    CopyDepths(PaneId),
    CopyDirections(PaneId),
    Check(Check),
    /// Opens a further list.
    Group(Group),
    Cancel(Activity),
    Help,
    Manual,
    About,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Group {
    OwnOrders(PaneId),
    StepLimits,
    Breaks,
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
                | Toggle(_)
        ) || matches!(
            self,
            Rename | Generate | Resize | AddBorder | Invert | Clear | SwapEnds | Order(_) | Diagonals(_)
        ) || matches!(self, Neighbours(_) | AskNeighbours | Breaks(_) | AskBreaks | NoGoal | BorderGoals)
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
            New | Open | OpenRecent(_) | Example(_) | Save | SaveAs | Export | Handout | NextMaze
            | PreviousMaze | CopyPicture | CopyTrace | Present | Predict | Quit | CopyProgram(_) => true,
            _ => self.edits(),
        }
    }

    pub(super) fn is_enabled(self, app: &AppView) -> bool {
        match self {
            Self::Undo | Self::Redo if app.workspace.is_travelling() => true,
            _ if self.edits() && !app.workspace.may_edit() => false,
            _ if self.needs_selection() && app.editor.selection().is_none() => false,
            _ if app.playback.is_presenting()
                && (self.edits()
                    || matches!(self, Self::Tool(_) | Self::TerrainCost(_) | Self::Draw | Self::New)) =>
            {
                false
            }
            // These would give the answer away.
            Self::PlayPause
            | Self::ShowSearch
            | Self::LastStep
            | Self::Seek(_)
            | Self::SeekPointed
            | Self::SeekVisit { .. }
                if app
                    .playback
                    .prediction()
                    .is_some_and(|_| app.playback.last_step() != Some(app.step())) =>
            {
                false
            }
            _ if self.seeks() && app.playback.is_for_drawing() => false,
            Self::Undo => app.workspace.document.can_undo() || app.editor.has_floating_piece(),
            Self::Redo => app.workspace.document.can_redo() && !app.editor.has_floating_piece(),
            Self::SeekPointed => app.first_visit_of_pointed().is_some(),
            Self::SeekVisit { pane, cell } => app.playback.pane(pane).visit_step(cell).is_some(),
            Self::TestWhenAdding(pane) => app.playback.pane(pane).algorithm.can_test_when_adding(),
            Self::Group(Group::OwnOrders(_)) => app.maze().rules.neighbours.is_none(),
            Self::Check(command) => command.is_enabled(app),
            Self::CopyProgram(pane) => {
                app.playback.pane(pane).failure.is_none() && app.playback.pane(pane).guest.is_none()
            }
            Self::CopyDepths(pane) => app.playback.pane(pane).solution.is_some(),
            Self::CopyDirections(pane) => {
                app.playback.pane(pane).solution.is_some_and(|solution| solution.path.is_some())
            }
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
            Self::Tool(tool) => app.editor.tool() == tool && !playback.is_teaching(),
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
            Self::Order(order) => rules.order == order && rules.neighbours.is_none(),
            Self::Diagonals(diagonals) => rules.diagonals_in_force() == diagonals,
            Self::AskNeighbours => rules.neighbours.is_some(),
            Self::Breaks(breaks) => rules.breaks == breaks,
            Self::NoGoal => app.maze().goals().is_empty(),
            Self::MoreRules => settings.show_more_rules,
            Self::ParentLines => settings.parent_lines,
            Self::CellsFromOne => settings.counting.cells_from_one,
            Self::DepthsFromOne => settings.counting.depths_from_one,
            Self::Present => playback.is_presenting(),
            Self::Predict => playback.prediction().is_some(),
            Self::SkipForcedSteps => settings.skips_forced_steps,
            Self::ShowTree => settings.show_tree,
            Self::ShowSearch => !playback.is_hidden(),
            Self::Speed(speed) => settings.speed == speed,
            Self::Mode(mode) => playback.mode() == mode && !playback.is_for_drawing(),
            Self::Search { pane, algorithm } => {
                !playback.pane(pane).is_given() && playback.pane(pane).algorithm.name() == algorithm.name()
            }
            Self::OwnOrder { pane, order } => playback.pane(pane).algorithm.order == order,
            Self::TestWhenAdding(pane) => playback.pane(pane).algorithm.goal_test == GoalTest::Add,
            Self::StepLimit(limit) => playback.pane(PaneId::FIRST).algorithm.max_steps == limit,
            Self::Language(language) => settings.language == language,
            Self::Check(command) => command.is_on(app)?,
            _ => return None,
        })
    }
}
