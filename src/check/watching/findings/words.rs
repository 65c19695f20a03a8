//! The kinds of fault, and what is said of each.

use crate::check::watching::place::Place;
use crate::maze::Cell;
use crate::words::{Message, message, messages};

messages! {
    /// Each says what happened in this run, in terms that the person can check on the screen.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub(crate) enum Fault {
        OutOfOrder { cell: Place, moves: usize, nearer: Place, nearer_moves: usize, has_goal: bool } = "fault-out-of-order",
        WallsOutOfOrder { cell: Place, walls: usize, other: Place, other_walls: usize } = "fault-walls-out-of-order",
        FirstWayKept { cell: Place, moves: usize, has_goal: bool } = "fault-first-way-kept",
        FirstWallsKept { cell: Place, walls: usize } = "fault-first-walls-kept",
        TurnedAway { from: Place, cell: Place } = "fault-turned-away",
        Dropped { cell: Place } = "fault-dropped",
        NeverTried { from: Place, cell: Place } = "fault-never-tried",
        LeftLoop { from: Place, cell: Place } = "fault-left-loop",
        NeverAdded { cell: Place } = "fault-never-added",
        NotAMove { from: Place, cell: Place } = "fault-not-a-move",
        JoinedAtCorner { from: Place, cell: Place } = "fault-joined-at-corner",
        AddedAnother { cell: Place, added: Place } = "fault-added-another",
        EnteredWall { cell: Place } = "fault-entered-wall",
        TooManyBreaks { cell: Place, breaks: usize } = "fault-too-many-breaks",
        WentOutside { cell: Place } = "fault-went-outside",
        WrongStart { cell: Place, start: Cell } = "fault-wrong-start",
        StartLeftOut { cell: Place } = "fault-start-left-out",
        NoSearch = "fault-no-search",
        StoppedEarly { cell: Place, has_goal: bool } = "fault-stopped-early",
        MissedGoal { cell: Place } = "fault-missed-goal",
        WrongDistance { cell: Place, own: isize, due: isize } = "fault-wrong-distance",
        WrongLevel { cell: Place, name: String, is_early: bool } = "fault-wrong-level",
        Overwritten { cell: Place, own: isize, before: isize } = "fault-overwritten",
        WrongWallCount { cell: Place, own: isize, due: isize } = "fault-wrong-wall-count",
        RegionMissed { cell: Place } = "fault-region-missed",
        FirstCellAgain { cell: Place, from: Place } = "fault-first-cell-again",
        CellAgain { cell: Place } = "fault-cell-again",
        RegionAgain { cell: Place } = "fault-region-again",
        WrongSize { cell: Place, name: String, own: usize, due: usize } = "fault-wrong-size",
        LeftOverItem { name: String } = "fault-left-over-item",
        LeftOverEntry { name: String } = "fault-left-over-entry",
        LeftOverNumber { name: String } = "fault-left-over-number",
        Repeated { cell: Place, times: usize } = "fault-repeated",
        SharedRows { table: String, put_line: usize } = "fault-shared-rows",
        Crash = "fault-crash",
        CrashOutside { cell: Place } = "fault-crash-outside",
        SearchRight { moves: usize } = "fault-search-right",
        SearchFoundPath = "fault-search-found-path",
        SearchFoundNoPath = "fault-search-found-no-path",
        SearchFoundFarthest { moves: usize } = "fault-search-found-farthest",
        SearchLeftCells = "fault-search-left-cells",
        SearchFoundWalls { walls: usize } = "fault-search-found-walls",
        SearchFoundDistances = "fault-search-found-distances",
        WrongForCell { cell: Place, is_wall: bool, given: String, due: isize } = "fault-wrong-for-cell",
        SearchFoundRegions { count: usize } = "fault-search-found-regions",
        SizesUnsorted = "fault-sizes-unsorted",
    }
}

impl Fault {
    /// Its name in JSON. People's scripts depend on these.
    pub(crate) fn kind(&self) -> &'static str {
        match self {
            Self::OutOfOrder { .. }
            | Self::FirstWayKept { .. }
            | Self::WallsOutOfOrder { .. }
            | Self::FirstWallsKept { .. } => "out-of-order",
            Self::TurnedAway { .. } | Self::Dropped { .. } => "turned-away",
            Self::NeverTried { .. } | Self::LeftLoop { .. } => "never-tried",
            Self::WrongLevel { .. } => "wrong-level",
            Self::NeverAdded { .. } => "never-added",
            Self::NotAMove { .. } | Self::AddedAnother { .. } | Self::JoinedAtCorner { .. } => "not-a-move",
            Self::EnteredWall { .. } | Self::TooManyBreaks { .. } => "entered-wall",
            Self::WentOutside { .. } => "went-outside",
            Self::WrongStart { .. } | Self::StartLeftOut { .. } => "wrong-start",
            Self::NoSearch | Self::StoppedEarly { .. } => "stopped-early",
            Self::MissedGoal { .. } => "missed-goal",
            Self::WrongDistance { .. } | Self::Overwritten { .. } | Self::WrongWallCount { .. } => {
                "wrong-distance"
            }
            Self::RegionMissed { .. } => "missed-region",
            Self::FirstCellAgain { .. } | Self::CellAgain { .. } | Self::RegionAgain { .. } => {
                "counted-twice"
            }
            Self::WrongSize { .. } => "wrong-size",
            Self::LeftOverItem { .. } | Self::LeftOverEntry { .. } | Self::LeftOverNumber { .. } => {
                "left-over"
            }
            Self::Repeated { .. } => "repeated",
            Self::SharedRows { .. } => "shared-rows",
            Self::Crash | Self::CrashOutside { .. } => "crash",
            Self::SearchRight { .. }
            | Self::SearchFoundPath
            | Self::SearchFoundNoPath
            | Self::SearchFoundFarthest { .. }
            | Self::SearchLeftCells
            | Self::SearchFoundWalls { .. }
            | Self::SearchFoundDistances
            | Self::WrongForCell { .. }
            | Self::SearchFoundRegions { .. }
            | Self::SizesUnsorted => "search-right",
        }
    }

    pub(crate) fn title(&self, line: usize) -> Message {
        message!("fault-title", kind = self.kind(), line)
    }
}
