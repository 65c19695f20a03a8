//! A move from one cell to another, and a list of them in place of the usual neighbours.

use std::fmt;
use std::str::FromStr;

use super::{Cell, Diagonals, Direction, Maze};
use crate::words::{Message, ToMessage};

/// The most rows or columns that a move may cross.
const REACH: i64 = 2;
const MOST_MOVES: usize = 24;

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

    /// `None` for a jump.
    pub(crate) fn direction(self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| Self::from(direction) == self)
    }

    /// Past the top or the left edge it wraps around to a cell that no grid contains.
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

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_message().fmt(f)
    }
}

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
    #[inline]
    pub(crate) fn landing(&self, from: Cell, way: Move) -> Result<Cell, Obstacle> {
        let to = way.applied_to(from);
        if !self.size().contains(to) {
            return Err(Obstacle::Edge);
        }
        let must_be_clear =
            way.down != 0 && way.right != 0 && self.rules.diagonals_in_force() == Diagonals::Clear;
        if must_be_clear
            && !(self.is_open(Cell::new(from.row, to.col)) && self.is_open(Cell::new(to.row, from.col)))
        {
            return Err(Obstacle::Corner);
        }
        Ok(to)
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

impl Neighbours {
    pub(crate) fn new(offsets: impl IntoIterator<Item = [i64; 2]>) -> Result<Self, String> {
        let mut list = Self { moves: [Move::default(); MOST_MOVES], count: 0 };
        for [down, right] in offsets {
            let way = Move { down: down as i8, right: right as i8 };
            let problem = match [down, right] {
                [0, 0] => "goes nowhere",
                offsets if offsets.iter().any(|offset| !(-REACH..=REACH).contains(offset)) => {
                    "is too long: offsets run from -2 to 2"
                }
                _ if list.moves().contains(&way) => "is listed twice",
                _ => {
                    list.moves[usize::from(list.count)] = way;
                    list.count += 1;
                    continue;
                }
            };
            return Err(format!("the move {down},{right} {problem}"));
        }
        if list.count == 0 {
            Err("list at least one move as ROWS,COLS, such as -1,0 0,1".to_owned())
        } else {
            Ok(list)
        }
    }

    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves[..usize::from(self.count)]
    }

    /// With rows and columns exchanged.
    #[cfg(feature = "gui")]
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
        let code: Vec<&str> =
            text.lines().filter_map(|line| line.split("//").next()?.split('#').next()).collect();
        let code = code.join("\n").replace('−', "-");
        let lists = lists_in(&code)?;
        match &lists[..] {
            [rows, cols]
                if rows.len() == cols.len() && (rows.len() != 2 || code.matches('=').count() == 2) =>
            {
                Self::new(std::iter::zip(rows, cols).map(|(&down, &right)| [down, right]))
            }
            [rows, cols] if rows.len() != cols.len() => {
                Err(format!("one list has {} numbers, and the other {}", rows.len(), cols.len()))
            }
            lists => match lists.concat().as_chunks() {
                (pairs, []) => Self::new(pairs.iter().copied()),
                _ => Err("each move needs two numbers, as in -1,0 0,1".to_owned()),
            },
        }
    }
}

/// The numbers between one bracket and the next, but for the lengths of arrays, as in `dx[4]`.
fn lists_in(code: &str) -> Result<Vec<Vec<i64>>, String> {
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
            .map(|word| word.parse().map_err(|_| format!("{word} is not a whole number from -2 to 2")))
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
