//! Goes once through source code, and finds the arrays and strings that could be mazes.
//!
//! It stores no cells. It only counts what each pair of brackets holds, and judges the pair when it closes.

use super::candidates::{Candidate, Candidates, Kind, is_maze_name};
use super::lexer::{Lexer, Token};
use super::strings::{is_drawing, is_row, joined_strings, unescaped};
use crate::formats::position::count_newlines;
use crate::formats::table::check_size;
use crate::formats::{Cause, FINDING_SHARE, ReadError};
use crate::maze::MAX_SIDE;

const MAX_DEPTH: usize = 64;
/// A list that is not named as a maze may be a path beside it, and so may be longer than any row.
const MAX_OTHER_LIST: usize = 1 << 22;

pub(super) fn scan(text: &str, first_line: usize) -> Result<Candidates, ReadError> {
    let lexer = Lexer::new(text, first_line);
    let mut scanner = Scanner { lexer, candidates: Candidates::default(), loose_rows: None };
    let mut top = Level::default();
    scanner.scan_level(&mut top)?;
    scanner.end_loose_rows(&mut top)?;
    Ok(scanner.candidates)
}

/// What is directly inside one pair of brackets, or at depth 0, outside all brackets.
#[derive(Default)]
struct Level<'a> {
    depth: usize,
    previous: Token<'a>,
    last_word: &'a str,
    /// What the next value is assigned to.
    name: &'a str,
    /// A colon has been passed, as in `maze: list[str] = …`, so the word before `=` is a type and not the name.
    is_after_colon: bool,
    /// Numbers, single symbols, and strings that are one cell.
    values: usize,
    /// Longer words, such as `True` or `int`.
    words: usize,
    /// Lists of cells, and strings that are rows.
    rows: usize,
    cells_in_rows: usize,
    /// The lines that ended with a value, and the values up to the last such end. A semicolon also ends a line.
    ended_lines: usize,
    values_in_ended_lines: usize,
    /// It holds `=` or `:`, or brackets that are not a row. So it is neither a row nor a list of rows.
    has_other_data: bool,
    /// Something inside, at any depth, could be a maze.
    has_candidate: bool,
}

impl Level<'_> {
    /// Its number of cells, if it is a list of cells or only wraps one row, as `list("..#")` does.
    fn cells_as_row(&self, is_call: bool) -> Option<usize> {
        match (self.rows, self.values) {
            _ if self.has_other_data => None,
            // One word alone is an index or an argument.
            (0, 0) if self.words == 1 => Some(0),
            (0, values) => Some(values + self.words),
            (1, 0) if is_call || !self.has_candidate => Some(self.cells_in_rows),
            _ => None,
        }
    }

    /// Its number of rows, if it is a MATLAB matrix such as `[0 1; 0 0]`.
    fn rows_as_matrix(&self, bracket: u8) -> Option<usize> {
        let rows = self.ended_lines + usize::from(self.values > self.values_in_ended_lines);
        (bracket == b'[' && rows > 1 && !self.has_other_data && self.rows + self.words == 0).then_some(rows)
    }

    fn check_length(&self, line: usize) -> Result<(), ReadError> {
        let rows = self.rows.max(self.ended_lines);
        let cols = self.values - self.values_in_ended_lines;
        let may_be_other_list =
            || !self.name.is_empty() && !is_maze_name(self.name) && rows.max(cols) <= MAX_OTHER_LIST;
        let may_be_too_large = rows.max(cols) > MAX_SIDE && self.depth > 0 && !self.has_other_data;
        if may_be_too_large && !may_be_other_list() { check_size(line, rows, cols) } else { Ok(()) }
    }
}

struct Scanner<'a> {
    lexer: Lexer<'a>,
    candidates: Candidates,
    /// The latest rows at depth 0, which may have been copied without the brackets around them all.
    loose_rows: Option<Candidate>,
}

impl<'a> Scanner<'a> {
    /// Reads up to the bracket that closes the level. Returns false if the text ends first.
    fn scan_level(&mut self, level: &mut Level<'a>) -> Result<bool, ReadError> {
        self.lexer.report_progress(FINDING_SHARE);
        if level.depth > MAX_DEPTH {
            return Err(self.error(Cause::TooManyBrackets { limit: MAX_DEPTH }));
        }
        let outer_name = level.name;
        while let (start, Some(token)) = (self.lexer.offset, self.lexer.next()) {
            match token {
                Token::Open(bracket) => self.scan_brackets(level, bracket)?,
                Token::Close if level.depth > 0 => return Ok(true),
                Token::Close if level.has_candidate => return Err(self.error(Cause::UnopenedBracket)),
                Token::Close | Token::Comma => {}
                Token::Value(text) | Token::Word(text) | Token::Text(text) => {
                    self.end_loose_rows(level)?;
                    level.last_word = text;
                    self.count_item(level, token, start)?;
                }
                Token::Assign(sign) => {
                    level.has_other_data = true;
                    if sign == b':' || !level.is_after_colon {
                        level.name = level.last_word;
                    }
                    level.is_after_colon = sign == b':';
                }
                Token::EndOfLine => {
                    level.is_after_colon = false;
                    if matches!(level.previous, Token::Value(_) | Token::Text(_)) {
                        level.ended_lines += 1;
                        level.values_in_ended_lines = level.values;
                    } else if matches!(level.previous, Token::Open(_)) && level.has_candidate {
                        // The name belonged to the array that has just ended.
                        level.name = outer_name;
                    }
                }
            }
            level.check_length(self.lexer.line)?;
            level.previous = token;
        }
        Ok(false)
    }

    /// Counts a value, a word or a string, which begins at the offset `start`.
    fn count_item(&mut self, level: &mut Level<'a>, token: Token<'a>, start: usize) -> Result<(), ReadError> {
        match token {
            Token::Word(_) | Token::Text("") => level.words += 1,
            Token::Text(text)
                if is_drawing(text, &self.lexer, matches!(level.previous, Token::Assign(_))) =>
            {
                let line = self.lexer.line - count_newlines(text);
                let kind = Kind::Drawing(joined_strings(text, &mut self.lexer).map(unescaped).collect());
                let drawing = Candidate { span: start..self.lexer.offset, line, kind };
                level.has_candidate |= self.candidates.offer(level.name, drawing)?;
            }
            Token::Text(text) if is_row(text) => {
                level.rows += 1;
                level.cells_in_rows += text.len();
            }
            // NumPy prints this in place of the middle of a large array.
            Token::Value("...") if level.rows > 0 || (level.depth > 1 && level.values > 0) => {
                return Err(self.error(Cause::CellsLeftOut));
            }
            Token::Value("...") => {}
            _ => level.values += 1,
        }
        Ok(())
    }

    /// Reads the brackets that have just opened inside `outer`. They may be a row of it, or a maze themselves.
    fn scan_brackets(&mut self, outer: &mut Level<'a>, bracket: u8) -> Result<(), ReadError> {
        let (start, line) = (self.lexer.offset - 1, self.lexer.line);
        let earlier_candidates = self.candidates.likely.len();
        let mut inner = Level { depth: outer.depth + 1, name: outer.name, ..Level::default() };
        let is_closed = self.scan_level(&mut inner)?;
        let matrix_rows = inner.rows_as_matrix(bracket);
        // A lone bracket in a title does no harm, but one that holds rows has lost its end.
        if !is_closed && (inner.rows > 0 || inner.has_candidate || inner.depth > 1 || matrix_rows.is_some()) {
            return Err(Cause::UnclosedBracket { line }.into());
        }
        let is_call = bracket == b'(' && matches!(outer.previous, Token::Word(_));
        let row = inner.cells_as_row(is_call);
        outer.has_other_data |= row.is_none();
        outer.rows += usize::from(row > Some(0));
        outer.cells_in_rows += row.unwrap_or(0);

        let kind = if inner.rows > usize::from(is_call) && inner.values == 0 && !inner.has_other_data {
            // Whatever was found inside is only a part of this array.
            self.candidates.likely.truncate(earlier_candidates);
            Some(Kind::Lists { rows: inner.rows, cells: inner.cells_in_rows })
        } else {
            matrix_rows.map(|rows| Kind::Matrix { rows, cells: inner.values })
        };
        outer.has_candidate |= match kind {
            Some(kind) => {
                self.candidates.offer(outer.name, Candidate { span: start..self.lexer.offset, line, kind })?
            }
            None => inner.has_candidate,
        };

        // In the middle of a line, two numbers are more likely the place of a cell than a row.
        let may_be_row = |&cells: &usize| match outer.previous {
            Token::EndOfLine => true,
            Token::Comma | Token::Assign(_) | Token::Open(_) => cells > 2,
            _ => false,
        };
        let is_loose = outer.depth == 0 && self.candidates.likely.len() == earlier_candidates;
        let Some(cells) = row.filter(|cells| is_loose && may_be_row(cells)) else {
            return self.end_loose_rows(outer);
        };
        let (start, line, rows, cells) = match self.loose_rows.take() {
            Some(Candidate { span, line, kind: Kind::Lists { rows, cells: earlier } }) => {
                (span.start, line, rows + 1, earlier + cells)
            }
            _ => (start, line, 1, cells),
        };
        self.loose_rows =
            Some(Candidate { span: start..self.lexer.offset, line, kind: Kind::Lists { rows, cells } });
        Ok(())
    }

    /// Anything at depth 0 that is not a row ends the loose rows. Two or more of them could be a maze.
    fn end_loose_rows(&mut self, level: &mut Level<'a>) -> Result<(), ReadError> {
        if level.depth == 0
            && let Some(rows @ Candidate { kind: Kind::Lists { rows: 2.., .. }, .. }) = self.loose_rows.take()
        {
            level.has_candidate |= self.candidates.offer("", rows)?;
        }
        Ok(())
    }

    fn error(&self, cause: Cause) -> ReadError {
        ReadError::on_line(self.lexer.line, cause)
    }
}
