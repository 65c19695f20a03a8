//! How a search may move, and in which order it looks around.

use std::fmt;
use std::str::FromStr;

use super::{Move, Neighbours};
use crate::words::{Message, capitalised, label, message, messages, names, said_as_text};

messages! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) enum Direction {
        Up = "direction-up",
        Right = "direction-right",
        Down = "direction-down",
        Left = "direction-left",
        UpRight = "direction-up-right",
        DownRight = "direction-down-right",
        DownLeft = "direction-down-left",
        UpLeft = "direction-up-left",
    }
}

impl Direction {
    pub(crate) const STRAIGHT: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];
    pub(crate) const DIAGONAL: [Self; 4] = [Self::UpRight, Self::DownRight, Self::DownLeft, Self::UpLeft];
    /// Indexed by `direction as usize`.
    pub(crate) const ALL: [Self; 8] = [
        Self::Up,
        Self::Right,
        Self::Down,
        Self::Left,
        Self::UpRight,
        Self::DownRight,
        Self::DownLeft,
        Self::UpLeft,
    ];

    /// Rows down and columns to the right.
    pub(crate) const fn offset(self) -> (isize, isize) {
        [(-1, 0), (0, 1), (1, 0), (0, -1), (-1, 1), (1, 1), (1, -1), (-1, -1)][self as usize]
    }

    /// In `ALL`, opposite directions are two places apart.
    pub(crate) fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 2]
    }

    pub(crate) fn is_diagonal(self) -> bool {
        self as usize >= 4
    }

    /// The letter that files use. Only a straight direction has one.
    pub(crate) fn letter(self) -> char {
        ['U', 'R', 'D', 'L'][self as usize % 4]
    }
}

/// The order in which the four straight neighbours are looked at. Parse one from letters such as `"URDL"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order([Direction; 4]);

impl Order {
    /// All 24 orders, the default first.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        // Each code is four digits in base 4, one for each direction. Codes that repeat a direction are left out.
        (0..256)
            .filter_map(|code: usize| Self::new([6, 4, 2, 0].map(|at| Direction::STRAIGHT[code >> at & 3])))
    }

    fn new(directions: [Direction; 4]) -> Option<Self> {
        Direction::STRAIGHT.iter().all(|each| directions.contains(each)).then_some(Self(directions))
    }

    pub(crate) fn directions(self) -> [Direction; 4] {
        self.0
    }

    /// `up, right, down, left`, for use inside a sentence.
    pub(crate) fn spelled_out(self) -> Message {
        let [first, second, third, fourth] = self.0;
        message!("direction-order", first, second, third, fourth)
    }

    /// `Up, right, down, left`, for use as a label.
    pub(crate) fn in_words(self) -> String {
        capitalised(&self.spelled_out().to_string())
    }
}

said_as_text!(Order);

impl Default for Order {
    fn default() -> Self {
        Self(Direction::STRAIGHT)
    }
}

/// Its letters, such as `URDL`.
impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|direction| write!(f, "{}", direction.letter()))
    }
}

impl FromStr for Order {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::all()
            .find(|order| order.to_string().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| label!("maze-how-to-write-an-order").to_owned())
    }
}

/// Whether a search may move diagonally.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Diagonals {
    /// Never.
    #[default]
    Off,
    /// Both cells beside the diagonal must be open.
    Clear,
    /// May cut corners and pass between two walls.
    Any,
}

names!(Diagonals { Off = "off", Clear = "clear", Any = "any" });

impl Diagonals {
    pub(crate) const ALL: [Self; 3] = [Self::Off, Self::Clear, Self::Any];
}

impl FromStr for Diagonals {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::ALL
            .into_iter()
            .find(|rule| rule.name().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| label!("maze-how-to-write-diagonals").to_owned())
    }
}

/// How a search may move through a maze.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// The order in which the four straight neighbours are looked at.
    pub order: Order,
    /// Diagonal neighbours come after the straight ones.
    pub diagonals: Diagonals,
    /// If there is such a list, its moves are used instead of the order and the diagonals.
    pub neighbours: Option<Neighbours>,
    /// How many walls a path may enter.
    pub breaks: u32,
    /// Find every region: the grid is scanned in reading order, and the search starts afresh at each open cell that is
    /// not yet marked. Starts and goals then play no part.
    pub regions: bool,
}

impl Rules {
    /// The moves that a search tries, first to last.
    pub(crate) fn moves(&self) -> Vec<Move> {
        if let Some(list) = self.neighbours {
            return list.moves().to_vec();
        }
        let diagonal = Direction::DIAGONAL.into_iter().filter(|_| self.diagonals != Diagonals::Off);
        self.order.0.into_iter().chain(diagonal).map(Move::from).collect()
    }

    /// The rule for diagonals, or `Off` where a list of neighbours replaces it.
    pub(crate) fn diagonals_in_force(&self) -> Diagonals {
        if self.neighbours.is_some() { Diagonals::Off } else { self.diagonals }
    }

    pub(crate) fn has_only_straight_moves(&self) -> bool {
        self.moves().iter().all(|way| way.direction().is_some_and(|direction| !direction.is_diagonal()))
    }
}
