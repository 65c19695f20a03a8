//! One pass over source code that finds what could be mazes, without storing any cells.

use std::ops::Range;

use super::found::{MOST_CASES, Standing, too_many};
use super::lexer::{Lexer, Token};
use super::mentions::end_named;
use super::strings::{is_drawing, is_row, pieces};
use crate::formats::ReadError;
use crate::formats::stages::FINDING;
use crate::maze::MAX_SIDE;
use crate::progress::Progress;

const MAX_DEPTH: usize = 64;
const MAX_OTHER_LIST: usize = 1 << 22;
const GRID_NAMES: [&str; 3] = ["maze", "grid", "map"];
/// How the names of other tables begin.
const OTHER_NAMES: [&str; 10] =
    ["path", "solution", "visit", "seen", "dir", "delta", "offset", "moves", "dist", "expected"];

pub(super) fn candidates<'a>(
    text: &'a str,
    first_line: usize,
    progress: &'a Progress,
) -> Result<Vec<Candidate<'a>>, ReadError> {
    let mut scanner =
        Scanner { lexer: Lexer::new(text, first_line), likely: Vec::new(), doubtful: None, progress };
    scanner.group(None, "", 0)?;
    Ok(if scanner.likely.is_empty() { scanner.doubtful.into_iter().collect() } else { scanner.likely })
}

#[derive(Clone)]
pub(super) struct Candidate<'a> {
    pub(super) span: Range<usize>,
    pub(super) line: usize,
    pub(super) standing: Standing,
    pub(super) kind: Kind<'a>,
}

#[derive(Clone)]
pub(super) enum Kind<'a> {
    Lists,
    /// One list, whose rows end at semicolons or with their lines.
    Matrix,
    /// In a string: its first piece, and the place after that.
    Drawing(&'a str, Lexer<'a>),
}

fn is_grid_name(name: &str) -> bool {
    GRID_NAMES.iter().any(|each| each.eq_ignore_ascii_case(name))
}

/// What one pair of brackets holds directly.
#[derive(Default)]
struct Group {
    values: usize,
    names: usize,
    /// Lists of cells, and strings that are rows.
    rows: usize,
    cells_in_rows: usize,
    /// How many runs of values have been ended by a line or a semicolon, and the values in those.
    ended: (usize, usize),
    has_keys_or_depth: bool,
    has_grid: bool,
}

impl Group {
    /// The number of cells, if this is a list of nothing else, or a call such as `list("..#")` around one.
    fn as_row(&self, is_call: bool) -> Option<usize> {
        match (self.rows, self.values) {
            _ if self.has_keys_or_depth => None,
            (0, values) => Some(values + if values > 0 || self.names > 1 { self.names } else { 0 }),
            (1, 0) if is_call || !self.has_grid => Some(self.cells_in_rows),
            _ => None,
        }
    }

    fn matrix_rows(&self) -> usize {
        let is_values = !self.has_keys_or_depth && self.rows + self.names == 0;
        if is_values { self.ended.0 + usize::from(self.values > self.ended.1) } else { 0 }
    }
}

/// Bracketed rows, one after another, copied without the brackets around them all.
#[derive(Default)]
struct LooseRows {
    span: Range<usize>,
    line: usize,
    rows: usize,
    cells: usize,
}

struct Scanner<'a> {
    lexer: Lexer<'a>,
    likely: Vec<Candidate<'a>>,
    /// The longest.
    doubtful: Option<Candidate<'a>>,
    progress: &'a Progress,
}

impl<'a> Scanner<'a> {
    /// Says whether it could be a maze. `shape` is its rows and its cells.
    fn offer(
        &mut self,
        name: &str,
        shape: (usize, usize),
        span: Range<usize>,
        line: usize,
        kind: Kind<'a>,
    ) -> Result<bool, ReadError> {
        let (rows, cells) = shape;
        let is_pairs = cells == 2 * rows;
        let begins =
            |other: &&str| name.get(..other.len()).is_some_and(|start| start.eq_ignore_ascii_case(other));
        if OTHER_NAMES.iter().any(begins) || (end_named(name).is_some() && cells <= 2 * rows) {
            return Ok(false);
        }
        if is_grid_name(name) || !(rows == 1 || cells == rows || (is_pairs && (rows > 2 || !name.is_empty())))
        {
            let standing = if is_grid_name(name) { Standing::Named } else { Standing::Usual };
            self.likely.push(Candidate { span, line, standing, kind });
        } else if self.doubtful.as_ref().is_none_or(|other| other.span.len() < span.len()) {
            self.doubtful = Some(Candidate { span, line, standing: Standing::Doubtful, kind });
        }
        if self.likely.len() > MOST_CASES { Err(too_many()) } else { Ok(true) }
    }

    fn finish(&mut self, loose: &mut LooseRows) -> Result<bool, ReadError> {
        let LooseRows { span, line, rows, cells } = std::mem::take(loose);
        Ok(rows > 1 && self.offer("", (rows, cells), span, line, Kind::Lists)?)
    }

    /// Reads up to the bracket that closes `bracket`, or with `None` to the end of the text.
    fn group(&mut self, bracket: Option<u8>, outer_name: &'a str, depth: usize) -> Result<Group, ReadError> {
        self.lexer.report(FINDING, self.progress)?;
        let first_line = self.lexer.line;
        if depth > MAX_DEPTH {
            return Err(ReadError::on_line(
                first_line,
                format!("brackets are nested past the limit of {MAX_DEPTH}"),
            ));
        }
        let mut group = Group::default();
        // The last word, and the word that the coming value is assigned to.
        let (mut word, mut name) = ("", outer_name);
        let mut previous = Token::EndOfLine;
        let mut has_type = false;
        let mut loose = LooseRows::default();
        while let (before, Some(token)) = (self.lexer.offset(), self.lexer.next()) {
            match token {
                Token::Close if bracket.is_some() => return Ok(group),
                Token::Close if group.has_grid => {
                    return Err(ReadError::on_line(
                        self.lexer.line,
                        "a bracket is closed that was not opened",
                    ));
                }
                Token::Close | Token::Comma => {}
                Token::EndOfLine => {
                    has_type = false;
                    match previous {
                        Token::Value(_) | Token::Text(_) => group.ended = (group.ended.0 + 1, group.values),
                        Token::Open(_) if group.has_grid => name = outer_name,
                        _ => {}
                    }
                }
                Token::Assign(sign) => {
                    group.has_keys_or_depth = true;
                    // In `maze: list[str] = …` the name comes before the type.
                    if !(has_type && sign == b'=') {
                        name = word;
                    }
                    has_type = sign == b':';
                }
                Token::Open(inner) => {
                    let is_call = inner == b'(' && matches!(previous, Token::Name(_));
                    let (start, line) = (self.lexer.offset() - 1, self.lexer.line);
                    let row = self.child(inner, is_call, name, depth, &mut group)?;
                    // Within a line, two numbers are more likely a cell's place than a row.
                    let may_follow = matches!(previous, Token::Comma | Token::Assign(_) | Token::Open(_));
                    match row.filter(|&cells| previous == Token::EndOfLine || (may_follow && cells > 2)) {
                        _ if bracket.is_some() => {}
                        Some(cells) if self.likely.last().is_none_or(|last| last.span.start < start) => {
                            let (start, line) =
                                if loose.rows == 0 { (start, line) } else { (loose.span.start, loose.line) };
                            loose = LooseRows {
                                span: start..self.lexer.offset(),
                                line,
                                rows: loose.rows + 1,
                                cells: loose.cells + cells,
                            };
                        }
                        _ => group.has_grid |= self.finish(&mut loose)?,
                    }
                }
                Token::Value(text) | Token::Name(text) | Token::Text(text) => {
                    if bracket.is_none() {
                        group.has_grid |= self.finish(&mut loose)?;
                    }
                    word = text;
                    match token {
                        Token::Name(_) | Token::Text("") => group.names += 1,
                        Token::Text(_)
                            if is_drawing(text, &self.lexer, matches!(previous, Token::Assign(_))) =>
                        {
                            let line = self.lexer.line - text.bytes().filter(|&byte| byte == b'\n').count();
                            let kind = Kind::Drawing(text, self.lexer.clone());
                            let length: usize = pieces(text, &mut self.lexer).map(str::len).sum();
                            group.has_grid |=
                                self.offer(name, (2, length + 4), before..self.lexer.offset(), line, kind)?;
                        }
                        Token::Value("...") if group.rows > 0 || (depth > 1 && group.values > 0) => {
                            return Err(ReadError::on_line(
                                self.lexer.line,
                                "“...” stands for cells that were left out; print the whole array",
                            ));
                        }
                        Token::Value("...") => {}
                        Token::Text(_) if is_row(text) => {
                            (group.rows, group.cells_in_rows) =
                                (group.rows + 1, group.cells_in_rows + text.len())
                        }
                        _ => group.values += 1,
                    }
                }
            }
            let longest = (group.values - group.ended.1).max(group.rows).max(group.ended.0);
            // A long list under another name may be a path that stands beside the grid.
            if longest > MAX_SIDE
                && bracket.is_some()
                && !group.has_keys_or_depth
                && (name.is_empty() || is_grid_name(name) || longest > MAX_OTHER_LIST)
            {
                return Err(ReadError::past_limit(
                    self.lexer.line,
                    if group.rows.max(group.ended.0) > MAX_SIDE { "rows" } else { "columns" },
                ));
            }
            previous = token;
        }
        if bracket.is_some()
            && (group.rows > 0
                || group.has_grid
                || depth > 1
                || (bracket == Some(b'[') && group.matrix_rows() > 1))
        {
            return Err(ReadError::new(format!(
                "the text ends before the bracket on line {first_line} is closed; it may have been cut short"
            )));
        }
        self.finish(&mut loose)?;
        Ok(group)
    }

    /// Reads the brackets that have just opened within `group`. Gives their cells, if they are a row.
    fn child(
        &mut self,
        bracket: u8,
        is_call: bool,
        name: &'a str,
        depth: usize,
        group: &mut Group,
    ) -> Result<Option<usize>, ReadError> {
        let (start, line, known) = (self.lexer.offset() - 1, self.lexer.line, self.likely.len());
        let child = self.group(Some(bracket), name, depth + 1)?;
        let span = start..self.lexer.offset();
        let row = child.as_row(is_call);
        group.has_keys_or_depth |= row.is_none();
        group.rows += usize::from(row.is_some_and(|cells| cells > 0));
        group.cells_in_rows += row.unwrap_or(0);
        group.has_grid |=
            if child.rows > usize::from(is_call) && child.values == 0 && !child.has_keys_or_depth {
                self.likely.truncate(known);
                self.offer(name, (child.rows, child.cells_in_rows), span, line, Kind::Lists)?
            } else if bracket == b'[' && child.matrix_rows() > 1 {
                self.offer(name, (child.matrix_rows(), child.values), span, line, Kind::Matrix)?
            } else {
                child.has_grid
            };
        Ok(row)
    }
}
