//! The parts from which a problem's input is laid out.

use serde::Deserialize;

use crate::words::names;

/// Something that a program is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Field {
    Grid,
    /// In place of the grid: a line for each cell of floor, with its row and then its column.
    FloorRowCol,
    /// The same, with the column first.
    FloorColRow,
    /// How many cells are floor.
    FloorCount,
    Rows,
    Cols,
    Side,
    Start,
    StartRow,
    StartCol,
    Goal,
    GoalRow,
    GoalCol,
    Breaks,
}

names!(Field {
    Grid = "grid",
    FloorRowCol = "floor_row_col",
    FloorColRow = "floor_col_row",
    FloorCount = "floor_count",
    Rows = "rows",
    Cols = "cols",
    Side = "side",
    Start = "start",
    StartRow = "start_row",
    StartCol = "start_col",
    Goal = "goal",
    GoalRow = "goal_row",
    GoalCol = "goal_col",
    Breaks = "breaks",
});

impl Field {
    /// A start or a goal is two numbers. Any other field is its own only part.
    pub(super) fn parts(self) -> Vec<Self> {
        match self {
            Self::Start => vec![Self::StartRow, Self::StartCol],
            Self::Goal => vec![Self::GoalRow, Self::GoalCol],
            field => vec![field],
        }
    }

    pub(super) fn is_list_of_floor(self) -> bool {
        matches!(self, Self::FloorRowCol | Self::FloorColRow)
    }

    /// Whether it says what each cell is. Such a field takes many lines.
    pub(super) fn holds_the_cells(self) -> bool {
        self == Self::Grid || self.is_list_of_floor()
    }
}

/// The fields on one line of standard input. A problem file separates them with spaces.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Line(pub(super) Vec<Field>);

impl TryFrom<String> for Line {
    type Error = serde_json::Error;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.split_whitespace()
            .map(|word| serde_json::from_value(word.into()))
            .collect::<Result<_, _>>()
            .map(Self)
    }
}

/// How a program knows how many mazes its input holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Cases {
    #[default]
    One,
    /// The number of mazes comes first.
    Counted,
    /// The mazes go on until this line, such as `0 0`.
    Until(String),
}

/// How the grid is spelled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Cells {
    #[default]
    Joined,
    Spaced,
    /// A list of lists of numbers.
    Numbers,
    /// A list of lists of characters.
    Characters,
    /// A list with a string for each row.
    Strings,
}

names!(Cells {
    Joined = "joined",
    Spaced = "spaced",
    Numbers = "numbers",
    Characters = "characters",
    Strings = "strings",
});

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Symbols {
    pub(super) wall: Option<String>,
    pub(super) floor: String,
    pub(super) start: Option<String>,
    pub(super) goal: Option<String>,
    /// Only a problem that was made from a sample has these.
    #[serde(skip)]
    pub(super) others: Vec<OtherSymbol>,
}

/// A symbol whose meaning Mazelab does not know, such as a fire or a key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct OtherSymbol {
    pub(super) text: String,
    /// Every maze has it exactly once.
    pub(crate) is_unique: bool,
    /// How many of each hundred cells of the sample have it.
    pub(crate) percent: usize,
}

impl Symbols {
    pub(super) fn index_of_other(&self, symbol: &str) -> Option<u8> {
        self.others.iter().position(|other| other.text == symbol)?.try_into().ok()
    }

    pub(super) fn all(&self) -> Vec<&str> {
        let known = self.wall.iter().chain([&self.floor]).chain(&self.start).chain(&self.goal);
        known.chain(self.others.iter().map(|other| &other.text)).map(String::as_str).collect()
    }
}
