//! One pass over source code that finds the likeliest grid and the ends, without storing any cells.

use std::ops::Range;

use super::lexer::{Lexer, Token};
use super::line::Line;
use super::named_ends::{EndFinder, end_named};
use super::strings::{is_drawing, is_row, pieces};
use crate::formats::table::NamedEnds;
use crate::formats::{Notice, ReadError};
use crate::maze::MAX_SIDE;
use crate::progress::Progress;

const MAX_DEPTH: usize = 64;
const MAX_OTHER_LIST: usize = 1 << 22;
const GRID_NAMES: [&str; 3] = ["maze", "grid", "map"];
const DIAGONAL_NAMES: [&str; 4] = ["diagonal", "diagonals", "allow_diagonal", "allowDiagonal"];
const OTHER_NAMES: [&str; 7] = ["path", "solution", "visited", "directions", "dirs", "moves", "expected"];

pub(super) fn likeliest_grid<'a>(
    text: &'a str,
    first_line: usize,
    notices: &mut Vec<Notice>,
    progress: &'a Progress,
) -> Result<(Candidate<'a>, NamedEnds), ReadError> {
    let lexer = Lexer::new(text, first_line);
    let mut scanner = Scanner { lexer, ends: EndFinder::default(), names_diagonals: false, progress };
    let Found { best, count } = scanner.group(None, "", 0)?.found;
    let best = best.ok_or_else(ReadError::no_maze)?;
    if count > 1 {
        notices.push(Notice::new(format!("there are {count} grids; read the one on line {}", best.line)));
    }
    if scanner.names_diagonals {
        notices.push(Notice::new("what it says about diagonals was not read; they are a rule that you set"));
    }
    Ok((best, scanner.ends.finish(notices)?))
}

/// The ends named in lines of text around a drawing.
pub(super) fn ends_in(
    lines: &[Line<'_>],
    notices: &mut Vec<Notice>,
    progress: &Progress,
) -> Result<NamedEnds, ReadError> {
    let mut ends = EndFinder::default();
    for line in lines {
        let lexer = Lexer::new(line.text, line.number);
        let mut scanner = Scanner { lexer, ends, names_diagonals: false, progress };
        // Prose need not balance its brackets.
        let _ = scanner.group(None, "", 0);
        ends = scanner.ends;
    }
    progress.check()?;
    ends.finish(notices)
}

pub(super) struct Candidate<'a> {
    /// Whether it is named as a grid, then its cells.
    rank: (bool, usize),
    pub(super) span: Range<usize>,
    pub(super) line: usize,
    /// For a drawing in a string: its first piece, and the place after that.
    pub(super) drawing: Option<(&'a str, Lexer<'a>)>,
}

#[derive(Default)]
struct Found<'a> {
    best: Option<Candidate<'a>>,
    count: usize,
}

impl<'a> Found<'a> {
    fn one(
        name: &str,
        cells: usize,
        span: Range<usize>,
        line: usize,
        drawing: Option<(&'a str, Lexer<'a>)>,
    ) -> Self {
        if is_among(name, &OTHER_NAMES) || end_named(name).is_some() {
            return Self::default();
        }
        Self {
            best: Some(Candidate { rank: (is_among(name, &GRID_NAMES), cells), span, line, drawing }),
            count: 1,
        }
    }

    fn merge(&mut self, other: Self) {
        self.count += other.count;
        if other.best.as_ref().map(|best| best.rank) > self.best.as_ref().map(|best| best.rank) {
            self.best = other.best;
        }
    }
}

fn is_among(name: &str, names: &[&str]) -> bool {
    names.iter().any(|each| each.eq_ignore_ascii_case(name))
}

/// What one pair of brackets holds directly.
#[derive(Default)]
struct Group<'a> {
    values: usize,
    names: usize,
    /// Lists of cells, and strings that are rows.
    rows: usize,
    cells_in_rows: usize,
    has_keys_or_depth: bool,
    /// A number here or in a row is one that no maze uses, as in a list of coordinates.
    has_odd_numbers: bool,
    found: Found<'a>,
}

impl Group<'_> {
    /// The number of cells, if this is a list of nothing else, or a call such as `list("..#")` around one.
    fn as_row(&self, is_call: bool) -> Option<usize> {
        match (self.rows, self.values) {
            _ if self.has_keys_or_depth => None,
            (0, values) => Some(values + if values > 0 || self.names > 1 { self.names } else { 0 }),
            (1, 0) if is_call || self.found.count == 0 => Some(self.cells_in_rows),
            _ => None,
        }
    }
}

struct Scanner<'a> {
    lexer: Lexer<'a>,
    ends: EndFinder,
    names_diagonals: bool,
    progress: &'a Progress,
}

impl<'a> Scanner<'a> {
    /// Reads up to the bracket that closes `bracket`, or with `None` to the end of the text.
    fn group(
        &mut self,
        bracket: Option<u8>,
        outer_name: &'a str,
        depth: usize,
    ) -> Result<Group<'a>, ReadError> {
        self.progress.check()?;
        let first_line = self.lexer.line;
        if depth > MAX_DEPTH {
            return Err(ReadError::on_line(
                first_line,
                format!("brackets are nested past the limit of {MAX_DEPTH}"),
            ));
        }
        let mut group = Group::default();
        // The last word, the word a comma before it, and the word that the coming value is assigned to.
        let mut word = "";
        let mut word_before = "";
        let mut name = outer_name;
        let mut previous = Token::EndOfLine;
        let mut has_type = false;
        let mut loose_rows = LooseRows::default();
        while let Some(token) = self.lexer.next() {
            match token {
                Token::Close if bracket.is_some() => return Ok(group),
                Token::Close if group.found.count > 0 => {
                    return Err(ReadError::on_line(
                        self.lexer.line,
                        "a bracket is closed that was not opened",
                    ));
                }
                Token::Close | Token::Comma => {}
                Token::EndOfLine => has_type = false,
                Token::Assign(sign) => {
                    group.has_keys_or_depth = true;
                    // In `maze: list[str] = …` the name comes before the type.
                    if !(has_type && sign == b'=') {
                        name = word;
                    }
                    has_type = sign == b':';
                    self.names_diagonals |= is_among(name, &DIAGONAL_NAMES);
                    if let Some(end) = end_named(name) {
                        let ends: Vec<_> = end_named(word_before).into_iter().chain([end]).collect();
                        self.ends.read(&ends, &self.lexer, depth);
                    }
                }
                Token::Open(inner) => {
                    let start = self.lexer.offset() - 1;
                    let line = self.lexer.line;
                    let child = self.group(Some(inner), name, depth + 1)?;
                    let span = start..self.lexer.offset();
                    let is_call = inner == b'(' && matches!(previous, Token::Name(_));
                    let row = child.as_row(is_call);
                    if bracket.is_none() {
                        // Within a line, two numbers are more likely a cell's place than a row.
                        let may_follow = matches!(previous, Token::Comma | Token::Assign(_) | Token::Open(_));
                        loose_rows.add(
                            row.filter(|&cells| previous == Token::EndOfLine || (may_follow && cells > 2)),
                            span.clone(),
                            line,
                            &mut group.found,
                        );
                    }
                    group.has_keys_or_depth |= row.is_none();
                    group.has_odd_numbers |= child.has_odd_numbers;
                    group.rows += usize::from(row.is_some_and(|cells| cells > 0));
                    group.cells_in_rows += row.unwrap_or(0);
                    let is_grid =
                        child.rows > usize::from(is_call) && child.values == 0 && !child.has_keys_or_depth;
                    let is_pairs = child.has_odd_numbers && child.cells_in_rows == 2 * child.rows;
                    if is_grid && (!is_pairs || is_among(name, &GRID_NAMES)) {
                        group.found.merge(Found::one(name, child.cells_in_rows, span, line, None));
                    } else {
                        group.found.merge(child.found);
                    }
                }
                Token::Value(text) | Token::Name(text) | Token::Text(text) => {
                    word_before = if previous == Token::Comma { word } else { "" };
                    word = text;
                    match token {
                        Token::Name(_) => group.names += 1,
                        Token::Text(_)
                            if is_drawing(text, &self.lexer, matches!(previous, Token::Assign(_))) =>
                        {
                            let line = self.lexer.line - text.bytes().filter(|&byte| byte == b'\n').count();
                            let drawing = Some((text, self.lexer.clone()));
                            let length = pieces(text, &mut self.lexer).map(str::len).sum();
                            group.found.merge(Found::one(name, length, 0..0, line, drawing));
                        }
                        Token::Value("...") if group.rows > 0 || (depth > 1 && group.values > 0) => {
                            return Err(ReadError::on_line(
                                self.lexer.line,
                                "“...” stands for cells that were left out; print the whole array",
                            ));
                        }
                        Token::Value("...") => {}
                        Token::Text(_) if is_row(text) => {
                            group.rows += 1;
                            group.cells_in_rows += text.len();
                        }
                        Token::Text("") => group.names += 1,
                        _ => {
                            group.values += 1;
                            group.has_odd_numbers |= matches!(
                                text.as_bytes(),
                                [b'4'..=b'9'] | [b'-' | b'1'..=b'9', b'0'..=b'9', ..]
                            );
                        }
                    }
                    if bracket.is_none() {
                        loose_rows.finish(&mut group.found);
                    }
                }
            }
            if bracket.is_some() && group.values.max(group.rows) > MAX_SIDE && !group.has_keys_or_depth {
                // A long list under another name may be a path that stands beside the grid.
                if name.is_empty()
                    || is_among(name, &GRID_NAMES)
                    || group.values.max(group.rows) > MAX_OTHER_LIST
                {
                    return Err(ReadError::past_limit(
                        self.lexer.line,
                        if group.rows > MAX_SIDE { "rows" } else { "columns" },
                    ));
                }
            }
            previous = token;
        }
        if bracket.is_some() && (group.rows > 0 || group.found.count > 0 || depth > 1) {
            let message = format!(
                "the text ends before the bracket on line {first_line} is closed; it may have been cut short"
            );
            return Err(ReadError::new(message));
        }
        loose_rows.finish(&mut group.found);
        Ok(group)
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

impl LooseRows {
    fn add(&mut self, cells: Option<usize>, span: Range<usize>, line: usize, found: &mut Found<'_>) {
        let Some(cells) = cells else { return self.finish(found) };
        if self.rows == 0 {
            self.span.start = span.start;
            self.line = line;
        }
        self.span.end = span.end;
        self.rows += 1;
        self.cells += cells;
    }

    fn finish(&mut self, found: &mut Found<'_>) {
        let Self { span, line, rows, cells } = std::mem::take(self);
        if rows > 1 {
            found.merge(Found::one("", cells, span, line, None));
        }
    }
}
