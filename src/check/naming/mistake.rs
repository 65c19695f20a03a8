//! The mistakes that have a name, and what is said about each.

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Mistake {
    FirstPath,
    OffByOne,
    MissingDirection,
    NoPathValue,
    BlockedEnds,
    RowsForColumns,
    NegativeIndex,
    OneVisitedTable,
    TooMuchWork,
    RecursionDepth,
}

impl Mistake {
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::FirstPath => "The first path is not the shortest",
            Self::OffByOne => "Off by one",
            Self::MissingDirection => "A direction is missing",
            Self::NoPathValue => "The wrong answer for no path",
            Self::BlockedEnds => "An end can be a wall",
            Self::RowsForColumns => "Rows and columns are mixed up",
            Self::NegativeIndex => "Index -1 wraps around",
            Self::OneVisitedTable => "One visited table is not enough",
            Self::TooMuchWork => "Too much work",
            Self::RecursionDepth => "The recursion goes too deep",
        }
    }

    pub(super) fn advice(self) -> &'static str {
        match self {
            Self::FirstPath => "Take the oldest waiting cell instead of the newest.",
            Self::OffByOne => "A path has one cell more than it has moves: look at what the start counts as.",
            Self::MissingDirection => "Look at the list of moves, and at the loop over it.",
            Self::NoPathValue => "Look at what it does when nothing is left waiting.",
            Self::BlockedEnds => "Test both ends before the search begins.",
            Self::RowsForColumns => "Look at the order in which it reads the two sizes, and at its bounds.",
            Self::NegativeIndex => "Test that the row and the column are at least 0.",
            Self::OneVisitedTable => "Mark a cell together with the number of walls broken on the way to it.",
            Self::TooMuchWork => "Use a queue, mark a cell when it is added, and never unmark it.",
            Self::RecursionDepth => {
                "Mark each cell before entering it, and keep a stack or a queue of your own."
            }
        }
    }
}
