//! What the text around a table says about it: `start = (0, 2)`, `"exit": {"x": 8, "y": 8}`, `end_row = 5` or `k = 1`.

use super::found::Found;
use super::lexer::{Lexer, Token};
use crate::formats::{Notice, ReadError, Remedy};
use crate::maze::{Cell, Diagonals, End};
use crate::progress::Progress;
use crate::words::quoted;

const MAX_LISTED: usize = 1 << 22;

#[derive(Clone, Copy, PartialEq)]
enum Key {
    Cells(End),
    /// An end's row, or with `true` its column.
    Half(End, bool),
    Breaks,
    Diagonals,
}

pub(super) fn end_named(name: &str) -> Option<End> {
    if let Some(Key::Cells(end)) = key(name) { Some(end) } else { None }
}

fn key(name: &str) -> Option<Key> {
    let name = Some(name)
        .filter(|name| name.len() < 24 && name.starts_with(char::is_alphabetic))?
        .to_ascii_lowercase()
        .replace('_', "");
    let end = |stem: &str| match stem {
        "start" | "starts" | "entrance" | "entry" | "source" | "src" => Some(End::Start),
        "end" | "goal" | "goals" | "exit" | "exits" | "destination" | "dest" | "target" | "finish" => {
            Some(End::Goal)
        }
        _ => None,
    };
    let before = |suffixes: &[&str]| suffixes.iter().find_map(|suffix| end(name.strip_suffix(suffix)?));
    match &*name {
        "k" | "breaks" => Some(Key::Breaks),
        "diagonal" | "diagonals" | "allowdiagonal" | "allowdiagonals" => Some(Key::Diagonals),
        "sr" | "sc" => Some(Key::Half(End::Start, name == "sc")),
        "er" | "ec" | "gr" | "gc" => Some(Key::Half(End::Goal, name.ends_with('c'))),
        _ => (before(&["", "position", "pos", "point", "cell"]).map(Key::Cells))
            .or(before(&["row", "r", "y"]).map(|end| Key::Half(end, false)))
            .or(before(&["column", "col", "c", "x"]).map(|end| Key::Half(end, true))),
    }
}

#[derive(Clone)]
struct Place {
    /// Of two, the outermost holds, and then the first.
    depth: isize,
    cells: Vec<Cell>,
    is_keyed: bool,
}

/// What one stretch of text between tables says. The arrays are by end.
#[derive(Default)]
struct Mentions {
    places: [Option<Place>; 2],
    halves: [[Option<usize>; 2]; 2],
    unreadable_line: [Option<usize>; 2],
    breaks: Option<Notice>,
    diagonals: Option<Notice>,
}

/// Gives each table the ends and the notices that belong to it.
pub(super) fn attach(
    text: &str,
    found: &mut [Found],
    usual: usize,
    progress: &Progress,
) -> Result<(), ReadError> {
    let starts = std::iter::once(0).chain(found.iter().map(|found| found.span.end));
    let ends = found.iter().map(|found| found.span.start).chain([text.len()]);
    let (mut counted_to, mut line, mut depth) = (0, 1, 0);
    let mut gaps = Vec::new();
    for (start, end) in starts.zip(ends) {
        let gap = &text[start..end.max(start)];
        let line_of_gap = || text[counted_to..start].bytes().filter(|&byte| byte == b'\n').count();
        if !gap.trim().is_empty() {
            line += line_of_gap();
            counted_to = start;
        }
        gaps.push((gap, Mentions::read(Lexer::new(gap, line), &mut depth, progress)?));
    }
    let is_alone = found.len() == 1;
    let first_with =
        [End::Start, End::Goal].map(|end| gaps.iter().position(|gap| gap.1.places[end as usize].is_some()));
    for (index, found) in found.iter_mut().enumerate() {
        let Ok(table) = &mut found.table else { continue };
        let around = [&gaps[index].1, &gaps[index + 1].1];
        let has_own_ends = !table.ends.cells.is_empty();
        for end in [End::Start, End::Goal].into_iter().filter(|_| !has_own_ends) {
            // Each of several tables has its ends on the side on which the first has them.
            let first = first_with[end as usize];
            let sides = if is_alone {
                &around[..]
            } else if first == Some(0) {
                &around[..1]
            } else {
                &around[1..]
            };
            let place = sides
                .iter()
                .filter_map(|side| side.places[end as usize].as_ref())
                .min_by_key(|place| place.depth);
            let only = || {
                first
                    .filter(|_| index == usual)
                    .and_then(|first| gaps[first].1.places[end as usize].as_ref())
                    .filter(|_| gaps.iter().filter(|gap| gap.1.places[end as usize].is_some()).count() == 1)
            };
            if let Some(place) = place.or_else(only) {
                table.ends.cells.extend(place.cells.iter().map(|&cell| (end, cell)));
                table.ends.is_keyed |= place.is_keyed;
            } else if let Some(line) = around.iter().find_map(|side| side.unreadable_line[end as usize]) {
                table.notices.push(Notice::new(format!(
                    "the {} on line {line} is not a row and a column, and was not used",
                    end.name()
                )));
            }
        }
        table.notices.extend(around.iter().rev().find_map(|side| side.breaks.clone()));
        table.notices.extend(around.iter().find_map(|side| side.diagonals.clone()));
        // A judge shows a function's other arguments bare, after the grid.
        let after = gaps[index + 1].0.trim_start_matches([',', ' ', '\r', '\n']).trim_end();
        if table.unread.is_empty()
            && after.contains(|c: char| c.is_ascii_digit())
            && !after.contains(char::is_alphabetic)
            && is_alone
        {
            table.notices.push(Notice::new(format!("{} after the grid was not read", quoted(after))));
        }
    }
    Ok(())
}

impl Mentions {
    fn read(mut lexer: Lexer<'_>, depth: &mut isize, progress: &Progress) -> Result<Self, ReadError> {
        let mut mentions = Self::default();
        let mut keys: Vec<Key> = Vec::new();
        let mut previous = Token::EndOfLine;
        // In `start: Point = …` and `start[2] = …` the name holds across what follows it, at this depth.
        let mut held_at = None;
        while let Some(token) = lexer.next() {
            progress.check()?;
            match token {
                Token::Assign(sign) => {
                    let is_read = mentions.take(&keys, lexer.clone(), *depth)?;
                    held_at = (sign == b':' && !is_read && !keys.is_empty()).then_some(*depth);
                }
                Token::Open(bracket) => {
                    held_at = held_at
                        .or((bracket == b'[' && !keys.is_empty() && matches!(previous, Token::Name(_)))
                            .then_some(*depth));
                    *depth += 1;
                }
                Token::Close => {
                    *depth -= 1;
                    held_at.take_if(|held| *depth < *held);
                }
                Token::EndOfLine => held_at = None,
                Token::Comma if held_at.is_none_or(|held| *depth > held) => {}
                Token::Comma => (keys, held_at) = (Vec::new(), None),
                _ if held_at.is_some() => {}
                Token::Value(word) | Token::Name(word) | Token::Text(word) => {
                    let key = key(word);
                    if key.is_none() || previous != Token::Comma || keys.len() == 4 {
                        keys.clear();
                    }
                    keys.extend(key);
                }
            }
            if held_at.is_none()
                && matches!(token, Token::Assign(_) | Token::Open(_) | Token::Close | Token::EndOfLine)
            {
                keys.clear();
            }
            previous = token;
        }
        for (place, halves) in mentions.places.iter_mut().zip(mentions.halves) {
            if let [Some(row), Some(col)] = halves {
                place.get_or_insert(Place {
                    depth: *depth,
                    cells: vec![Cell::new(row, col)],
                    is_keyed: true,
                });
            }
        }
        Ok(mentions)
    }

    /// Reads a value for each key, as in `start, end = a, b`. Says whether all could be read.
    fn take(&mut self, keys: &[Key], mut lexer: Lexer<'_>, depth: isize) -> Result<bool, ReadError> {
        let line = lexer.line;
        let mut is_read = true;
        for &key in keys {
            match key {
                Key::Cells(end) => match place(&mut lexer, depth) {
                    Some(place) if place.cells.len() > MAX_LISTED => {
                        return Err(ReadError::on_line(
                            line,
                            format!("this list is past the limit of {MAX_LISTED} goals"),
                        ));
                    }
                    Some(place) => {
                        let known = &mut self.places[end as usize];
                        known.take_if(|known| known.depth > depth);
                        known.get_or_insert(place);
                    }
                    None => (is_read, _) = (false, self.unreadable_line[end as usize].get_or_insert(line)),
                },
                Key::Half(end, is_column) => {
                    let half = &mut self.halves[end as usize][usize::from(is_column)];
                    *half = half.or(number(&mut lexer));
                    self.unreadable_line[end as usize].get_or_insert(line);
                    is_read &= half.is_some();
                }
                Key::Breaks => {
                    let breaks = number(&mut lexer)
                        .and_then(|breaks| u32::try_from(breaks).ok())
                        .filter(|&breaks| breaks > 0);
                    let notice = |breaks| {
                        Notice::new(format!("k = {breaks} on line {line} was not used"))
                            .with(Remedy::Breaks(breaks))
                    };
                    self.breaks = self.breaks.take().or(breaks.map(notice));
                }
                Key::Diagonals => {
                    let notice = Notice::new(
                        "what it says about diagonals was not read; they are a rule that you set",
                    );
                    self.diagonals = Some(notice.with(Remedy::Diagonals(Diagonals::Any)));
                }
            }
        }
        Ok(is_read)
    }
}

/// A whole number that is not part of an expression.
fn number(lexer: &mut Lexer<'_>) -> Option<usize> {
    let Token::Value(word) = lexer.take(2).find(|token| !matches!(token, Token::Open(_)))? else {
        return None;
    };
    word.parse()
        .ok()
        .filter(|_| matches!(lexer.next(), None | Some(Token::Comma | Token::Close | Token::EndOfLine)))
}

/// One value, as pairs of numbers. The row comes first unless a key says otherwise. Stops one past the limit.
fn place(lexer: &mut Lexer<'_>, outer_depth: isize) -> Option<Place> {
    let mut numbers: Vec<(Option<bool>, usize)> = Vec::new();
    let mut depth = 0usize;
    let mut is_column = None;
    let mut constructors = 0;
    while numbers.len() < 2 * (MAX_LISTED + 1)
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
            Token::Value(word) | Token::Name(word) | Token::Text(word) => {
                let is_any = |keys: &[&str]| keys.iter().any(|key| key.eq_ignore_ascii_case(word));
                if let Ok(number) = word.trim_end_matches(".0").parse() {
                    numbers.push((is_column.take(), number));
                } else if is_any(&["x", "c", "col", "column"]) || is_any(&["y", "r", "row"]) {
                    is_column = Some(!is_any(&["y", "r", "row"]));
                } else if let (Token::Text(_), Ok(cell)) = (token, word.parse::<Cell>()) {
                    numbers.extend([(None, cell.row), (None, cell.col)]);
                } else if depth > 0
                    || !matches!(token, Token::Name(_))
                    || key(word).is_some()
                    || constructors == 3
                {
                    // An expression.
                    return None;
                } else {
                    constructors += 1;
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
    let cells = numbers.chunks(2).map(cell).collect::<Option<_>>()?;
    Some(Place { depth: outer_depth, cells, is_keyed: numbers.first()?.0.is_some() })
}
