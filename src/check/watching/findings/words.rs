//! The kinds of fault, and what is said of each.

use crate::check::watching::place::Place;
use crate::maze::Cell;
use crate::words::{Message, message, messages};

messages! {
    /// Each says what happened in this run, in terms that the person can check on the screen.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub(crate) enum Fault {
        OutOfOrder { cell: Place, moves: usize, nearer: Place, nearer_moves: usize } = "fault-out-of-order",
        FirstWayKept { cell: Place, moves: usize } = "fault-first-way-kept",
        TurnedAway { from: Place, cell: Place } = "fault-turned-away",
        Dropped { cell: Place } = "fault-dropped",
        NeverTried { from: Place, cell: Place } = "fault-never-tried",
        LeftLoop { from: Place, cell: Place } = "fault-left-loop",
        NeverAdded { cell: Place } = "fault-never-added",
        NotAMove { from: Place, cell: Place } = "fault-not-a-move",
        AddedAnother { cell: Place, added: Place } = "fault-added-another",
        EnteredWall { cell: Place } = "fault-entered-wall",
        TooManyBreaks { cell: Place, breaks: usize } = "fault-too-many-breaks",
        WentOutside { cell: Place } = "fault-went-outside",
        WrongStart { cell: Place, start: Cell } = "fault-wrong-start",
        StartLeftOut { cell: Place } = "fault-start-left-out",
        NoSearch = "fault-no-search",
        StoppedEarly { cell: Place } = "fault-stopped-early",
        MissedGoal { cell: Place } = "fault-missed-goal",
        WrongDistance { cell: Place, own: isize, due: isize } = "fault-wrong-distance",
        Repeated { cell: Place, times: usize } = "fault-repeated",
        SharedRows { table: String, put_line: usize } = "fault-shared-rows",
        Crash = "fault-crash",
        CrashOutside { cell: Place } = "fault-crash-outside",
        SearchRight { moves: usize } = "fault-search-right",
        SearchFoundPath = "fault-search-found-path",
        SearchFoundNoPath = "fault-search-found-no-path",
    }
}

impl Fault {
    /// Its name in JSON. People's scripts depend on these.
    pub(crate) fn kind(&self) -> &'static str {
        match self {
            Self::OutOfOrder { .. } | Self::FirstWayKept { .. } => "out-of-order",
            Self::TurnedAway { .. } | Self::Dropped { .. } => "turned-away",
            Self::NeverTried { .. } | Self::LeftLoop { .. } => "never-tried",
            Self::NeverAdded { .. } => "never-added",
            Self::NotAMove { .. } | Self::AddedAnother { .. } => "not-a-move",
            Self::EnteredWall { .. } | Self::TooManyBreaks { .. } => "entered-wall",
            Self::WentOutside { .. } => "went-outside",
            Self::WrongStart { .. } | Self::StartLeftOut { .. } => "wrong-start",
            Self::NoSearch | Self::StoppedEarly { .. } => "stopped-early",
            Self::MissedGoal { .. } => "missed-goal",
            Self::WrongDistance { .. } => "wrong-distance",
            Self::Repeated { .. } => "repeated",
            Self::SharedRows { .. } => "shared-rows",
            Self::Crash | Self::CrashOutside { .. } => "crash",
            Self::SearchRight { .. } | Self::SearchFoundPath | Self::SearchFoundNoPath => "search-right",
        }
    }

    pub(crate) fn title(&self, line: usize) -> Message {
        message!("fault-title", kind = self.kind(), line)
    }
}
