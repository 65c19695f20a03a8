//! The grids in JSON that are not arrays of rows: flat layers, rows inside objects, and cells that are objects.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::found::{Found, MOST_CASES, Standing, too_many};
use super::json_cells::{self, Object, children};
use super::lexer::Lexer;
use super::{code, strings};
use crate::formats::ReadError;
use crate::formats::stages::ROWS;
use crate::formats::table::{Alphabet, Row, Table};
use crate::maze::MAX_SIDE;
use crate::progress::Progress;

/// Each level reads its text again.
const MAX_DEPTH: usize = 8;

pub(super) fn is_valid(text: &str) -> bool {
    let mut json = serde_json::Deserializer::from_str(text);
    text.trim_start().starts_with(['{', '['])
        && IgnoredAny::deserialize(&mut json).is_ok()
        && json.end().is_ok()
}

pub(super) fn no_grid() -> ReadError {
    ReadError::new(
        "it is JSON, but holds no maze. Mazelab looked for an array of rows, rows inside objects, cells with a wall \
         flag, rooms with four sides, and a flat list with a width",
    )
}

pub(super) fn find(text: &str, first_line: usize, progress: &Progress) -> Result<Vec<Found>, ReadError> {
    let mut walk = Walk { text, counted: (0, first_line), found: Vec::new(), progress };
    walk.value(text.trim(), "", None, 0)?;
    Ok(walk.found)
}

struct Walk<'a> {
    text: &'a str,
    /// A place, and its line.
    counted: (usize, usize),
    found: Vec<Found>,
    progress: &'a Progress,
}

impl<'a> Walk<'a> {
    fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }

    fn line(&mut self, part: &str) -> usize {
        let at = self.offset(part).max(self.counted.0);
        self.counted = (at, self.counted.1 + self.text[self.counted.0..at].matches('\n').count());
        self.counted.1
    }

    /// `width` is what the object around it says that its rows have.
    fn value(
        &mut self,
        json: &'a str,
        name: &str,
        width: Option<usize>,
        depth: usize,
    ) -> Result<(), ReadError> {
        self.progress.check()?;
        if depth > MAX_DEPTH {
            return Ok(());
        }
        if let Some(object) = Object::of(json) {
            let width = object.number(&["width", "cols", "columns"]);
            if object.get(&["encoding"]) == Some("\"base64\"")
                && let Some(data) = object.get(&["data"])
            {
                return self.add(
                    data,
                    Standing::Usual,
                    Err(ReadError::not_read(
                        "a Tiled layer in Base64",
                        "In Tiled, set the map’s layer format to CSV",
                    )),
                );
            }
            return object.fields().try_for_each(|(key, value)| self.value(value, key, width, depth + 1));
        }
        let Some(first) = json.starts_with('[').then(|| children(json).next()).flatten() else {
            return Ok(());
        };
        let has_objects = first.trim_start_matches(['[', ' ', '\t', '\r', '\n']).starts_with('{');
        let line = self.line(json);
        let is_flat =
            !first.starts_with(['[', '{']) && (!first.starts_with('"') || first.chars().count() == 3);
        let table = match width {
            _ if has_objects => json_cells::read(json, width, line, self.progress)
                .or_else(|| self.rows_in_objects(json, line)),
            Some(width) if is_flat && ["data", "tiles", "cells", "grid", "maze", "map"].contains(&name) => {
                Some(self.flat(json, width, line))
            }
            _ => None,
        };
        let is_places = children(first).take(3).count() == 2
            || Object::of(first).is_some_and(|object| json_cells::place(&object).is_some());
        match table {
            Some(table) => self.add(json, Standing::Usual, table),
            None if is_places && ["wall", "obstacle", "block"].iter().any(|word| name.contains(word)) => {
                self.add(json, Standing::Doubtful, Err(ReadError::wall_list()))
            }
            None if has_objects => {
                children(json).try_for_each(|item| self.value(item, name, None, depth + 1))
            }
            None => Ok(()),
        }
    }

    fn add(
        &mut self,
        json: &str,
        standing: Standing,
        table: Result<Table, ReadError>,
    ) -> Result<(), ReadError> {
        self.progress.check()?;
        self.found.push(Found { span: self.offset(json)..self.offset(json) + json.len(), standing, table });
        if self.found.len() > MOST_CASES { Err(too_many()) } else { Ok(()) }
    }

    fn flat(&self, json: &str, width: usize, line: usize) -> Result<Table, ReadError> {
        let mut alphabet = Alphabet::default();
        let mut cells = children(json).peekable();
        let mut rows = Vec::new();
        while cells.peek().is_some() && rows.len() <= MAX_SIDE {
            let at = cells.peek().map_or(0, |cell| cell.as_ptr().addr() - json.as_ptr().addr());
            self.progress.advance(ROWS, at, json.len())?;
            rows.push(Row::collect(
                line,
                MAX_SIDE,
                cells.by_ref().take(width).map(|cell| alphabet.symbol(cell.trim_matches('"'))),
            )?);
        }
        Table::new("Flat list in JSON", rows, alphabet)
    }

    /// Each object holds a row under the same key: the longest string or list in the first.
    fn rows_in_objects(&self, json: &str, line: usize) -> Option<Result<Table, ReadError>> {
        let first = Object::of(children(json).next()?)?;
        let is_row = |value: &str| match value.as_bytes()[0] {
            b'"' => !value.contains("\\n") && strings::is_row(value.trim_matches('"')),
            b'[' => {
                children(value).nth(2).is_some()
                    && children(value).all(|cell| {
                        !cell.starts_with(['[', '{']) && (!cell.starts_with('"') || cell.chars().count() == 3)
                    })
            }
            _ => false,
        };
        let (key, value) =
            first.fields().max_by_key(|(_, value)| value.len()).filter(|(_, value)| is_row(value))?;
        let rows = children(json)
            .take(MAX_SIDE + 1)
            .map(|item| Object::of(item)?.get(&[key]).filter(|row| row.as_bytes()[0] == value.as_bytes()[0]));
        let rows = rows.collect::<Option<Vec<&str>>>().filter(|rows| rows.len() > 1)?;
        let array = format!("[{}]", rows.join(","));
        let table = code::array(Lexer::new(&array, line), false, Standing::Usual, self.progress);
        Some(table).filter(|table| !table.as_ref().is_err_and(ReadError::is_no_maze))
    }
}
