//! The reader's errors and notices. Each may name a remedy, which the window offers as a button and the command
//! line as an option.

use super::{Cause, MAX_FILE_BYTES, Remark};
use crate::maze::{Cell, Diagonals, End, MazeError};
use crate::words::{Message, ToMessage, display_as_message, message};

/// What a person can choose, in order to answer a question or correct a guess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Remedy {
    Wall,
    /// Give roles to these symbols. If `naming_walls_is_enough`, it is enough to name the walls: no end or cost is lost.
    Legend {
        symbols: Vec<String>,
        naming_walls_is_enough: bool,
    },
    /// Keep the digits as costs.
    Costs,
    /// Place this end by hand.
    Place(End),
    /// Choose one start, or start from all the cells with this symbol.
    Starts(String),
    Ends,
    /// Choose between the starts and the goals as counted from zero and as counted from one.
    ChooseCounting(Box<[[Vec<Cell>; 2]; 2]>),
    Case,
    Rows,
    Diagonals(Diagonals),
    Breaks(u32),
}

/// Something to tell a person about the input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Notice {
    pub(crate) text: Message,
    pub(crate) remedy: Option<Remedy>,
}

impl Remark {
    pub(super) fn notice(self) -> Notice {
        Notice { text: self.to_message(), remedy: None }
    }

    pub(super) fn with(self, remedy: Remedy) -> Notice {
        Notice { text: self.to_message(), remedy: Some(remedy) }
    }
}

/// Why some input could not be read as a maze. Its text names the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub(crate) notice: Notice,
}

impl ReadError {
    pub(crate) fn new(cause: impl ToMessage) -> Self {
        Self { notice: Notice { text: cause.to_message(), remedy: None } }
    }

    pub(super) fn with_remedy(cause: impl ToMessage, remedy: Remedy) -> Self {
        Self { notice: Notice { text: cause.to_message(), remedy: Some(remedy) } }
    }

    pub(super) fn on_line(line: usize, cause: impl ToMessage) -> Self {
        Self::new(message!("on-line", line, cause))
    }

    pub(crate) fn file_too_large() -> Self {
        Self::new(Cause::FileTooLarge { mebibytes: MAX_FILE_BYTES >> 20 })
    }

    /// Whether the input is not in the form that was tried, so that another form may still fit.
    pub(super) fn is_no_maze(&self) -> bool {
        *self == Cause::NoMaze.into()
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self::new(cause)
    }
}

impl From<MazeError> for ReadError {
    fn from(error: MazeError) -> Self {
        Self::new(error)
    }
}

impl ToMessage for ReadError {
    fn to_message(&self) -> Message {
        self.notice.text.clone()
    }
}

display_as_message!(ReadError);

impl std::error::Error for ReadError {}
