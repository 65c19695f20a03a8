//! A move from one cell to another, and a list of moves that replaces the usual neighbours.

use std::fmt;
use std::str::FromStr;

use super::{Cell, Diagonals, Direction, Maze};
use crate::words::{Message, ToMessage, display_as_message, messages};

/// The most rows or columns that a move may cross.
const LONGEST_OFFSET: u64 = 2;
const MOST_MOVES: usize = 24;

/// How many rows down and columns to the right a move goes. Negative numbers go up and to the left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Move {
    pub(crate) down: i8,
    pub(crate) right: i8,
}

impl Move {
    /// The two cells must be no more than a move apart.
    pub(crate) fn between(from: Cell, to: Cell) -> Self {
        Self { down: to.row.wrapping_sub(from.row) as i8, right: to.col.wrapping_sub(from.col) as i8 }
    }

    pub(crate) fn reversed(self) -> Self {
        Self { down: -self.down, right: -self.right }
    }

    /// `None` for a jump, which is a move to a cell that does not touch this one.
    pub(crate) fn direction(self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| Self::from(direction) == self)
    }

    /// Where the move leads. Past the top or the left edge, it is a cell that no grid contains.
    #[inline]
    pub(crate) fn applied_to(self, cell: Cell) -> Cell {
        Cell::new(
            cell.row.wrapping_add_signed(self.down.into()),
            cell.col.wrapping_add_signed(self.right.into()),
        )
    }
}

impl From<Direction> for Move {
    #[inline]
    fn from(direction: Direction) -> Self {
        let (down, right) = direction.offset();
        Self { down: down as i8, right: right as i8 }
    }
}

/// `up`, or `+1,-2` for a jump.
impl ToMessage for Move {
    fn to_message(&self) -> Message {
        match self.direction() {
            Some(direction) => direction.to_message(),
            None => Message::Text(format!("{:+},{:+}", self.down, self.right)),
        }
    }
}

display_as_message!(Move);

/// The path as letters, if it has only straight moves of one cell.
pub(crate) fn directions(path: &[Cell]) -> Option<String> {
    let letter = |pair: &[Cell]| {
        Some(Move::between(pair[0], pair[1]).direction().filter(|way| !way.is_diagonal())?.letter())
    };
    path.windows(2).map(letter).collect()
}

/// What keeps a move from being made, whatever is in the cell that it would land on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    Edge,
    Corner,
}

impl Maze {
    /// The cell that the move lands on, which may be a wall.
    #[inline]
    pub(crate) fn landing(&self, from: Cell, way: Move) -> Result<Cell, Obstacle> {
        let to = way.applied_to(from);
        if !self.size().contains(to) {
            return Err(Obstacle::Edge);
        }
        if way.down != 0 && way.right != 0 && self.is_stopped_by_a_corner(from, to) {
            return Err(Obstacle::Corner);
        }
        Ok(to)
    }

    // Keeping this apart leaves `landing` small enough to be copied into the loops of the searches.
    #[inline(never)]
    fn is_stopped_by_a_corner(&self, from: Cell, to: Cell) -> bool {
        self.rules.diagonals_in_force() == Diagonals::Clear
            && !(self.is_open(Cell::new(from.row, to.col)) && self.is_open(Cell::new(to.row, from.col)))
    }

    /// Whether the rules allow a move between these two cells. It does not ask whether either is a wall.
    pub(crate) fn is_move(&self, from: Cell, to: Cell) -> bool {
        self.rules.moves().into_iter().any(|way| self.landing(from, way) == Ok(to))
    }
}

/// The moves that a search tries, first to last. Only the cell that a move lands on matters.
///
/// Parse it from row and column offsets, each from -2 to 2, such as `"-1,0 0,1 1,2"`, or from the `dx` and `dy`
/// lists of a program, of which the first is taken for the rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Neighbours {
    moves: [Move; MOST_MOVES],
    count: u8,
}

messages! {
    #[derive(Debug)]
    pub(crate) enum NeighboursError {
        GoesNowhere { offsets: String } = "maze-move-goes-nowhere",
        TooLong { offsets: String } = "maze-move-too-long",
        ListedTwice { offsets: String } = "maze-move-listed-twice",
        Empty = "maze-no-moves",
        ListsDiffer { first: usize, second: usize } = "maze-move-lists-differ",
        OddCount = "maze-move-needs-two-numbers",
        NotANumber { word: String } = "maze-move-not-a-number",
    }
}

impl Neighbours {
    pub(crate) fn new(pairs: impl IntoIterator<Item = [i64; 2]>) -> Result<Self, NeighboursError> {
        let mut list = Self { moves: [Move::default(); MOST_MOVES], count: 0 };
        for [down, right] in pairs {
            let (way, offsets) = (Move { down: down as i8, right: right as i8 }, format!("{down},{right}"));
            if [down, right] == [0, 0] {
                return Err(NeighboursError::GoesNowhere { offsets });
            } else if down.unsigned_abs().max(right.unsigned_abs()) > LONGEST_OFFSET {
                return Err(NeighboursError::TooLong { offsets });
            } else if list.moves().contains(&way) {
                return Err(NeighboursError::ListedTwice { offsets });
            }
            list.moves[usize::from(list.count)] = way;
            list.count += 1;
        }
        if list.count == 0 { Err(NeighboursError::Empty) } else { Ok(list) }
    }

    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves[..usize::from(self.count)]
    }

    /// With rows and columns exchanged.
    pub(crate) fn transposed(mut self) -> Self {
        self.moves.iter_mut().for_each(|way| *way = Move { down: way.right, right: way.down });
        self
    }
}

impl fmt::Display for Neighbours {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pairs: Vec<String> =
            self.moves().iter().map(|way| format!("{},{}", way.down, way.right)).collect();
        f.write_str(&pairs.join(" "))
    }
}

impl FromStr for Neighbours {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        parse_neighbours(text).map_err(|error| error.to_string())
    }
}

fn parse_neighbours(text: &str) -> Result<Neighbours, NeighboursError> {
    let without_comments = text.lines().filter_map(|line| line.split("//").next()?.split('#').next());
    let code = without_comments.collect::<Vec<_>>().join("\n").replace('−', "-");
    let lists = lists_in(&code)?;
    if let [rows, cols] = &lists[..] {
        if rows.len() != cols.len() {
            return Err(NeighboursError::ListsDiffer { first: rows.len(), second: cols.len() });
        }
        // Two lists of two numbers are two moves, unless each list has a name, as `dx` and `dy` do.
        if rows.len() != 2 || code.matches('=').count() == 2 {
            return Neighbours::new(std::iter::zip(rows, cols).map(|(&down, &right)| [down, right]));
        }
    }
    match lists.concat().as_chunks() {
        (pairs, []) => Neighbours::new(pairs.iter().copied()),
        _ => Err(NeighboursError::OddCount),
    }
}

/// The numbers between each bracket and the next. The length of an array, as in `dx[4]`, is left out.
fn lists_in(code: &str) -> Result<Vec<Vec<i64>>, NeighboursError> {
    let has_brackets = code.contains(['[', '{', '(']);
    let parts = code.split(|letter| {
        "[]{}()=".contains(letter) || (letter == '\n' && !has_brackets && code.contains('='))
    });
    let numbers = |part: &str| {
        let words = part.split(|letter: char| letter.is_whitespace() || matches!(letter, ',' | ';'));
        let numeric = words.filter(|word| {
            word.starts_with(|letter: char| letter.is_ascii_digit() || "+-.".contains(letter))
        });
        numeric
            .map(|word| word.parse().map_err(|_| NeighboursError::NotANumber { word: word.into() }))
            .collect()
    };
    let lists = parts.map(numbers).collect::<Result<Vec<Vec<i64>>, _>>()?;
    Ok(lists.into_iter().filter(|list| list.len() > usize::from(has_brackets)).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_is_what_the_rules_allow() {
        let mut maze = crate::testing::maze("S#. ..E");
        let reached = |maze: &Maze| {
            let cells = maze.size().cells().filter(|&to| maze.is_move(maze.start(), to));
            cells.map(<[usize; 2]>::from).collect::<Vec<_>>()
        };
        maze.rules.diagonals = Diagonals::Clear;
        assert_eq!(reached(&maze), [[0, 1], [1, 0]]);
        maze.rules.diagonals = Diagonals::Any;
        assert_eq!(reached(&maze), [[0, 1], [1, 0], [1, 1]]);
        maze.rules.neighbours = "1,2 -1,0".parse().ok();
        assert_eq!(reached(&maze), [[1, 2]]);
    }

    #[test]
    fn moves_are_read_as_programs_spell_them() {
        for text in [
            "-1,0 0,1 1,2",
            "dx = [-1, 0, 1]\r\ndy = [0, 1, 2]  # 3 ways",
            "dr, dc = (-1, 0, +1), (0, 1, 2)",
            "int dx[3] = {-1, 0, 1}, dy[3] = {0, 1, 2};",
            "static int[] dx = {-1,0,1}; // 3 ways\nstatic int[] dy = {0,1,2};",
            "const DIRS = [[-1, 0], [0, 1], [1, 2]];",
            "int d[3][2] = {{-1,0},{0,1},{1,2}};",
            "dx = −1, 0, 1\ndy = 0, 1, 2",
        ] {
            assert_eq!(
                text.parse::<Neighbours>().map(|list| list.to_string()),
                Ok("-1,0 0,1 1,2".to_owned()),
                "{text}"
            );
        }
        let two = ["dx = [1, 2]\ndy = [0, 1]", "d = [(1, 0), (2, 1)]"]
            .map(|text| text.parse::<Neighbours>().unwrap().to_string());
        assert_eq!(two, ["1,0 2,1"; 2]);
    }

    #[test]
    fn a_wrong_list_is_refused_with_its_cause() {
        for (text, cause) in [
            ("", "at least one"),
            ("0,0", "nowhere"),
            ("0,256", "too long"),
            ("1,0 1,0", "twice"),
            ("1,0 1", "two numbers"),
            ("[1,0,1] [0,1]", "3 numbers"),
            ("1.5,0", "whole"),
        ] {
            assert!(text.parse::<Neighbours>().is_err_and(|error| error.contains(cause)), "{text}");
        }
    }
}
