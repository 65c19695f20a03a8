//! What the text around a table says about it: `start = (0, 2)`, `"exit": {"x": 8, "y": 8}`, `end_row = 5` or `k = 1`.

use super::found::Found;
use super::lexer::{Lexer, Token};
use crate::formats::position::line_counter;
use crate::formats::{Cause, ReadError, Remark, Remedy, Role};
use crate::maze::{Cell, Diagonals, End};
use crate::progress;
use crate::words::quoted;

const MAX_GOALS: usize = 1 << 22;
pub(super) const ROW_KEYS: [&str; 3] = ["row", "r", "y"];
pub(super) const COLUMN_KEYS: [&str; 4] = ["column", "col", "c", "x"];

/// What a name in the text stands for.
#[derive(Clone, Copy)]
enum Key {
    Cells(End),
    /// One number of an end's cell: 0 for its row, or 1 for its column.
    Number(End, usize),
    Breaks,
    Diagonals,
}

pub(super) fn end_named(name: &str) -> Option<End> {
    if let Some(Key::Cells(end)) = key_named(name) { Some(end) } else { None }
}

fn key_named(name: &str) -> Option<Key> {
    if name.len() >= 24 || !name.starts_with(char::is_alphabetic) {
        return None;
    }
    let name = name.to_ascii_lowercase().replace('_', "");
    let end = |stem: &str| match Role::of_word(stem)? {
        Role::Start => Some(End::Start),
        role => (role == Role::Goal).then_some(End::Goal),
    };
    let end_before = |suffixes: &[&str]| suffixes.iter().find_map(|suffix| end(name.strip_suffix(suffix)?));
    match &*name {
        "k" | "breaks" => Some(Key::Breaks),
        "diagonal" | "diagonals" | "allowdiagonal" | "allowdiagonals" => Some(Key::Diagonals),
        "sr" | "sc" => Some(Key::Number(End::Start, usize::from(name == "sc"))),
        "er" | "gr" | "ec" | "gc" => Some(Key::Number(End::Goal, usize::from(name.ends_with('c')))),
        _ => (end_before(&["", "position", "pos", "point", "cell"]).map(Key::Cells))
            .or(end_before(&ROW_KEYS).map(|end| Key::Number(end, 0)))
            .or(end_before(&COLUMN_KEYS).map(|end| Key::Number(end, 1))),
    }
}

/// The cells that are given for the start, or for the goal.
struct Place {
    /// How many brackets are around it. Of two places for one end, the outer is used, or else the first.
    depth: isize,
    cells: Vec<Cell>,
    /// Keys such as `x` and `row` say which number is the row.
    has_keys: bool,
}

/// What one gap says: the text before, between or after the tables. Each array is indexed by [`End`].
#[derive(Default)]
struct Mentions {
    places: [Option<Place>; 2],
    rows_and_columns: [[Option<usize>; 2]; 2],
    /// The first line that names the end without giving a whole cell.
    unreadable_lines: [Option<usize>; 2],
    /// How many walls may be broken, and the line that says so.
    breaks: Option<(u32, usize)>,
    has_diagonals: bool,
}

/// Gives each table the ends and the notices that belong to it.
pub(super) fn attach(text: &str, found: &mut [Found], default_case: usize) -> Result<(), ReadError> {
    let gap_starts = std::iter::once(0).chain(found.iter().map(|found| found.span.end));
    let gap_ends = found.iter().map(|found| found.span.start).chain([text.len()]);
    let (mut line_at, mut depth) = (line_counter(text, 1), 0);
    let mut gaps = Vec::new();
    for (start, end) in gap_starts.zip(gap_ends) {
        let gap = &text[start..end.max(start)];
        // Counting the lines of a large table takes time, and is needless if nothing follows it.
        let line = if gap.trim().is_empty() { 0 } else { line_at(start) };
        gaps.push(Mentions::read(Lexer::new(gap, line), &mut depth)?);
    }
    let is_alone = found.len() == 1;
    for (case, found) in found.iter_mut().enumerate() {
        let Ok(table) = &mut found.table else { continue };
        let (before, after) = (&gaps[case], &gaps[case + 1]);
        let has_own_ends = table.ends.cells.iter().any(|cells| !cells.is_empty());
        for end in [End::Start, End::Goal].into_iter().filter(|_| !has_own_ends) {
            let unreadable = before.unreadable_lines[end as usize].or(after.unreadable_lines[end as usize]);
            if let Some(place) = place_for(end, case, case == default_case, &gaps) {
                table.ends.cells[end as usize].clone_from(&place.cells);
                table.ends.has_keys |= place.has_keys;
            } else if let Some(line) = unreadable {
                table.notices.push(Remark::UnreadableEnd { end, line }.notice());
            }
        }
        table.ends.may_count_from_one &= table.ends.cells.iter().any(|cells| !cells.is_empty());
        let offer_breaks =
            |(breaks, line)| Remark::UnusedBreaks { breaks, line }.with(Remedy::Breaks(breaks));
        table.notices.extend(after.breaks.or(before.breaks).map(offer_breaks));
        let offer_diagonals = || Remark::UnusedDiagonals.with(Remedy::Diagonals(Diagonals::Any));
        table.notices.extend((before.has_diagonals || after.has_diagonals).then(offer_diagonals));
        // A judge shows a function's other arguments after the grid, without their names.
        let rest = text[found.span.end..].trim_start_matches([',', ' ', '\r', '\n']).trim_end();
        let has_only_numbers =
            || rest.contains(|c: char| c.is_ascii_digit()) && !rest.contains(char::is_alphabetic);
        if is_alone && table.unread.is_empty() && has_only_numbers() {
            table.notices.push(Remark::UnusedArguments { text: quoted(rest) }.notice());
        }
    }
    Ok(())
}

/// The place of one end of the table that lies between `gaps[case]` and the next gap.
fn place_for(end: End, case: usize, is_default_case: bool, gaps: &[Mentions]) -> Option<&Place> {
    let place_in = |gap: usize| gaps[gap].places[end as usize].as_ref();
    if gaps.len() == 2 {
        return (0..2).filter_map(place_in).min_by_key(|place| place.depth);
    }
    // If the first of several tables has its end before it, so have all. Otherwise each has its end after it.
    let beside = place_in(if place_in(0).is_some() { case } else { case + 1 });
    // An end that is given only once belongs to the main table, wherever it is written.
    let mut all = (0..gaps.len()).filter_map(place_in);
    if beside.is_none() && is_default_case { all.next().filter(|_| all.next().is_none()) } else { beside }
}

impl Mentions {
    /// `depth` is the number of open brackets, which carries over from one gap to the next.
    fn read(mut lexer: Lexer<'_>, depth: &mut isize) -> Result<Self, ReadError> {
        let mut mentions = Self::default();
        // The names that the next `=` or `:` assigns to.
        let mut keys: Vec<Key> = Vec::new();
        // In `start: Point = …` and `start[2] = …`, a type comes between the keys and the `=`, so they must be kept.
        let mut depth_of_kept_keys = None;
        let mut previous = Token::EndOfLine;
        while let Some(token) = lexer.next() {
            progress::checkpoint();
            match token {
                Token::Assign(sign) => {
                    let is_read = mentions.read_values(&keys, lexer.clone(), *depth)?;
                    depth_of_kept_keys = (sign == b':' && !is_read && !keys.is_empty()).then_some(*depth);
                }
                Token::Open(bracket) => {
                    if bracket == b'[' && !keys.is_empty() && matches!(previous, Token::Word(_)) {
                        depth_of_kept_keys.get_or_insert(*depth);
                    }
                    *depth += 1;
                }
                Token::Close => {
                    *depth -= 1;
                    depth_of_kept_keys.take_if(|kept| *depth < *kept);
                }
                Token::EndOfLine => depth_of_kept_keys = None,
                Token::Comma if depth_of_kept_keys.is_none_or(|kept| *depth > kept) => {}
                Token::Comma => (keys, depth_of_kept_keys) = (Vec::new(), None),
                _ if depth_of_kept_keys.is_some() => {}
                Token::Value(word) | Token::Word(word) | Token::Text(word) => {
                    let key = key_named(word);
                    if key.is_none() || previous != Token::Comma || keys.len() == 4 {
                        keys.clear();
                    }
                    keys.extend(key);
                }
            }
            if depth_of_kept_keys.is_none()
                && matches!(token, Token::Assign(_) | Token::Open(_) | Token::Close | Token::EndOfLine)
            {
                keys.clear();
            }
            previous = token;
        }
        for (place, [row, col]) in mentions.places.iter_mut().zip(mentions.rows_and_columns) {
            if let (None, Some(row), Some(col)) = (&place, row, col) {
                *place = Some(Place { depth: *depth, cells: vec![Cell::new(row, col)], has_keys: true });
            }
        }
        Ok(mentions)
    }

    /// Reads a value for each key, as in `start, end = a, b`. Returns whether all of them could be read.
    fn read_values(&mut self, keys: &[Key], mut lexer: Lexer<'_>, depth: isize) -> Result<bool, ReadError> {
        let line = lexer.line;
        let mut is_read = true;
        for &key in keys {
            match key {
                Key::Cells(end) => {
                    let Some(place) = read_place(&mut lexer, depth) else {
                        self.unreadable_lines[end as usize].get_or_insert(line);
                        is_read = false;
                        continue;
                    };
                    if place.cells.len() > MAX_GOALS {
                        return Err(ReadError::on_line(line, Cause::TooManyGoals { limit: MAX_GOALS }));
                    }
                    if self.places[end as usize].as_ref().is_none_or(|known| depth < known.depth) {
                        self.places[end as usize] = Some(place);
                    }
                }
                Key::Number(end, axis) => {
                    let number = &mut self.rows_and_columns[end as usize][axis];
                    *number = number.or(read_number(&mut lexer));
                    is_read &= number.is_some();
                    self.unreadable_lines[end as usize].get_or_insert(line);
                }
                Key::Breaks => {
                    let breaks = read_number(&mut lexer).and_then(|number| u32::try_from(number).ok());
                    self.breaks = self.breaks.or(breaks.filter(|&breaks| breaks > 0).zip(Some(line)));
                }
                Key::Diagonals => self.has_diagonals = true,
            }
        }
        Ok(is_read)
    }
}

/// Reads a whole number that is not part of an expression.
fn read_number(lexer: &mut Lexer<'_>) -> Option<usize> {
    let token = lexer.take(2).find(|token| !matches!(token, Token::Open(_)))?;
    let Token::Value(word) = token else { return None };
    let number = word.parse().ok()?;
    matches!(lexer.next(), None | Some(Token::Comma | Token::Close | Token::EndOfLine)).then_some(number)
}

/// Reads one value as pairs of numbers. The row comes first unless keys say otherwise. Stops just past the limit.
fn read_place(lexer: &mut Lexer<'_>, outer_depth: isize) -> Option<Place> {
    // With each number, whether its key says that it is a column. That is `None` if it has no key.
    let mut numbers: Vec<(Option<bool>, usize)> = Vec::new();
    let mut is_column = None;
    let (mut depth, mut type_words) = (0usize, 0);
    while numbers.len() < 2 * (MAX_GOALS + 1)
        && let Some(token) = lexer.next()
    {
        match token {
            Token::Open(_) => depth += 1,
            Token::Close if depth == 0 => break,
            Token::Close | Token::Comma | Token::EndOfLine => {
                depth -= usize::from(token == Token::Close);
                if depth == 0 && (numbers.len() >= 2 || token == Token::EndOfLine) {
                    break;
                }
            }
            Token::Assign(_) => {}
            Token::Value(word) | Token::Word(word) | Token::Text(word) => {
                let is_among = |keys: &[&str]| keys.iter().any(|key| key.eq_ignore_ascii_case(word));
                let may_be_type = token == Token::Word(word) && key_named(word).is_none();
                if let Ok(number) = word.trim_end_matches(".0").parse() {
                    numbers.push((is_column.take(), number));
                } else if is_among(&ROW_KEYS) || is_among(&COLUMN_KEYS) {
                    is_column = Some(is_among(&COLUMN_KEYS));
                } else if let (Token::Text(_), Ok(cell)) = (token, word.parse::<Cell>()) {
                    numbers.extend([(None, cell.row), (None, cell.col)]);
                } else if depth == 0 && type_words < 3 && may_be_type {
                    // Words such as `new Point` may come before the brackets.
                    type_words += 1;
                } else {
                    return None;
                }
            }
        }
    }
    let cell = |pair: &[(Option<bool>, usize)]| match *pair {
        [(Some(true), col), (Some(false), row)] => Some(Cell::new(row, col)),
        [(Some(false), row), (Some(true), col)] | [(None, row), (None, col)] => Some(Cell::new(row, col)),
        _ => None,
    };
    let cells = numbers.chunks(2).map(cell).collect::<Option<_>>()?;
    Some(Place { depth: outer_depth, cells, has_keys: numbers.first()?.0.is_some() })
}
