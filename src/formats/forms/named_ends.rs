//! Ends given as coordinates: `start = (0, 2)`, `"exit": {"x": 8, "y": 8}` and the like.

use super::lexer::{Lexer, Token};
use crate::formats::table::NamedEnds;
use crate::formats::{Notice, ReadError};
use crate::maze::{Cell, End};

/// Each attempt reads ahead, so their number is bounded.
const MAX_ATTEMPTS: usize = 16;
const MAX_LISTED: usize = 1 << 22;

#[derive(Default)]
pub(super) struct EndFinder {
    /// By end: how deeply it was nested, and its cells. The outermost wins, then the first.
    found: [Option<(usize, Vec<Cell>)>; 2],
    unreadable_line: [Option<usize>; 2],
    attempts: usize,
    /// The line of a list of more than [`MAX_LISTED`] cells.
    overlong_line: Option<usize>,
}

pub(super) fn end_named(name: &str) -> Option<End> {
    if !(3..24).contains(&name.len()) || !b"sSeEgGdD".contains(&name.as_bytes()[0]) {
        return None;
    }
    let name = name.to_ascii_lowercase();
    let stem = ["position", "pos", "point", "cell"].iter().find_map(|suffix| name.strip_suffix(suffix));
    match stem.unwrap_or(&name).trim_end_matches('_') {
        "start" | "entrance" => Some(End::Start),
        "end" | "goal" | "goals" | "exit" | "exits" | "destination" => Some(End::Goal),
        _ => None,
    }
}

impl EndFinder {
    /// Reads the value that `lexer` stands before. There are two `ends` for `start, end = a, b`.
    pub(super) fn read(&mut self, ends: &[End], lexer: &Lexer<'_>, depth: usize) {
        let mut lexer = lexer.clone();
        for &end in ends {
            if self.attempts == MAX_ATTEMPTS
                || self.found[end as usize].as_ref().is_some_and(|found| found.0 <= depth)
            {
                continue;
            }
            self.attempts += 1;
            let line = lexer.line;
            match cells(&mut lexer).filter(|cells| end == End::Goal || cells.len() == 1) {
                Some(cells) if cells.len() > MAX_LISTED => self.overlong_line = Some(line),
                Some(cells) => self.found[end as usize] = Some((depth, cells)),
                None => self.unreadable_line[end as usize] = Some(line),
            }
        }
    }

    pub(super) fn finish(self, notices: &mut Vec<Notice>) -> Result<NamedEnds, ReadError> {
        if let Some(line) = self.overlong_line {
            return Err(ReadError::on_line(
                line,
                format!("this list is past the limit of {MAX_LISTED} goals"),
            ));
        }
        for end in [End::Start, End::Goal] {
            if let (None, Some(line)) = (&self.found[end as usize], self.unreadable_line[end as usize]) {
                notices.push(Notice::new(format!(
                    "the {} on line {line} is not a row and a column, and was not used",
                    end.name()
                )));
            }
        }
        let [start, goals] = self.found.map(|found| found.map(|(_, cells)| cells).unwrap_or_default());
        Ok(NamedEnds { start: start.first().copied(), goals })
    }
}

/// One value, as pairs of numbers. The row comes first unless a key says otherwise. Stops one past the limit.
fn cells(lexer: &mut Lexer<'_>) -> Option<Vec<Cell>> {
    let mut numbers: Vec<(Option<bool>, usize)> = Vec::new();
    let mut depth = 0usize;
    let mut is_column = None;
    while numbers.len() < 2 * (MAX_LISTED + 1)
        && let Some(token) = lexer.next()
    {
        match token {
            Token::Open(_) => depth += 1,
            Token::Close | Token::Comma | Token::EndOfLine => {
                if token == Token::Close && depth == 0 {
                    break;
                }
                depth -= usize::from(token == Token::Close);
                if depth == 0 && (numbers.len() >= 2 || token == Token::EndOfLine) {
                    break;
                }
            }
            Token::Assign(_) => {}
            Token::Value(word) | Token::Name(word) | Token::Text(word) => {
                let is_any = |keys: &[&str]| keys.iter().any(|key| key.eq_ignore_ascii_case(word));
                if let Ok(number) = word.trim_end_matches(".0").parse() {
                    numbers.push((is_column.take(), number));
                } else if is_any(&["x", "c", "col", "column"]) || is_any(&["y", "r", "row"]) {
                    is_column = Some(!is_any(&["y", "r", "row"]));
                } else if let (Token::Text(_), Ok(cell)) = (token, word.parse::<Cell>()) {
                    numbers.extend([(None, cell.row), (None, cell.col)]);
                } else if depth > 0 || !matches!(token, Token::Name(_)) {
                    // An expression. A name before the bracket is only a constructor.
                    return None;
                }
            }
        }
    }
    let cell = |pair: &[(Option<bool>, usize)]| match *pair {
        [(Some(true), col), (Some(false), row)]
        | [(Some(false), row), (Some(true), col)]
        | [(None, row), (None, col)] => Some(Cell::new(row, col)),
        _ => None,
    };
    numbers.chunks(2).map(cell).collect::<Option<Vec<_>>>().filter(|cells| !cells.is_empty())
}
