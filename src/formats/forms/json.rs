//! The grids in JSON that are not arrays of rows: flat lists, rows inside objects, and cells that are objects.

use serde::de::IgnoredAny;

use super::found::{Confidence, Found, check_maze_count};
use super::lexer::Lexer;
use super::{code, json_cells, strings};
use crate::formats::json_text::{Object, items};
use crate::formats::position::{line_counter, span_in};
use crate::formats::table::Alphabet;
use crate::formats::{Cause, Form, ROWS_SHARE, ReadError, Table};
use crate::maze::MAX_SIDE;
use crate::progress;

/// This is small because the text of a value is read again at each depth.
const MAX_DEPTH: usize = 8;
const FLAT_LIST_KEYS: [&str; 6] = ["data", "tiles", "cells", "grid", "maze", "map"];

pub(super) fn is_valid(text: &str) -> bool {
    text.trim_start().starts_with(['{', '[']) && serde_json::from_str::<IgnoredAny>(text).is_ok()
}

pub(super) fn find(text: &str, first_line: usize) -> Result<Vec<Found>, ReadError> {
    let mut search = Search { text, line_at: &mut line_counter(text, first_line), found: Vec::new() };
    search.visit(text.trim(), "", None, 0)?;
    Ok(search.found)
}

struct Search<'a> {
    text: &'a str,
    line_at: &'a mut dyn FnMut(usize) -> usize,
    found: Vec<Found>,
}

impl Search<'_> {
    /// Looks for grids in the value of `key`. `width` is the width that the object around that value gives.
    fn visit(&mut self, json: &str, key: &str, width: Option<usize>, depth: usize) -> Result<(), ReadError> {
        progress::checkpoint();
        if depth > MAX_DEPTH {
            return Ok(());
        }
        if let Some(object) = Object::parse(json) {
            if let (Some("\"base64\""), Some(data)) = (object.get(&["encoding"]), object.get(&["data"])) {
                return self.add(data, Err(Cause::TiledBase64.into()));
            }
            let width = object.number(&["width", "cols", "columns"]).or(width.filter(|_| key == "layers"));
            return object.fields.iter().try_for_each(|(key, json)| self.visit(json, key, width, depth + 1));
        }
        // Each layer of a map is a whole grid, and not a row or a cell.
        if key == "layers" && items(json).all(|layer| layer.starts_with('{')) {
            return items(json).try_for_each(|layer| self.visit(layer, key, width, depth + 1));
        }
        let Some(first) = items(json).next() else { return Ok(()) };
        let has_objects = first.trim_start_matches(['[', ' ', '\t', '\r', '\n']).starts_with('{');
        let line = (self.line_at)(span_in(self.text, json).start);
        let table = if has_objects {
            json_cells::read(json, width, line).or_else(|| self.rows_in_objects(json, line))
        } else {
            let width = width.filter(|_| FLAT_LIST_KEYS.contains(&key) && items(json).any(is_cell));
            width.map(|width| self.flat_list(json, width, line))
        };
        let names_walls = ["wall", "obstacle", "block"].iter().any(|word| key.contains(word));
        let has_coordinates = items(first).take(3).count() == 2
            || Object::parse(first).is_some_and(|object| json_cells::place(&object).is_some());
        match table {
            Some(table) => self.add(json, table),
            None if has_coordinates && names_walls => self.add(json, Err(Cause::WallList.into())),
            None if has_objects => items(json).try_for_each(|item| self.visit(item, key, None, depth + 1)),
            None => Ok(()),
        }
    }

    fn add(&mut self, json: &str, table: Result<Table, ReadError>) -> Result<(), ReadError> {
        progress::checkpoint();
        // A layer of one tile is only the ground, and a list of walls may stand beside a grid that can be read.
        let is_doubtful = match &table {
            Ok(table) => table.form == Form::FlatList && table.symbols().count() == 1,
            Err(error) => *error == Cause::WallList.into(),
        };
        let confidence = if is_doubtful { Confidence::Doubtful } else { Confidence::Normal };
        self.found.push(Found { span: span_in(self.text, json), confidence, table });
        check_maze_count(self.found.len())
    }

    /// Reads one list of all the cells, row after row.
    fn flat_list(&self, json: &str, width: usize, line: usize) -> Result<Table, ReadError> {
        let (mut rows, mut alphabet) = (Vec::new(), Alphabet::default());
        let mut cells = items(json).map(|cell| cell.trim_matches('"')).peekable();
        while let Some(first) = cells.peek().filter(|_| rows.len() <= MAX_SIDE) {
            progress::advance(ROWS_SHARE, span_in(json, first).start, json.len());
            rows.push(alphabet.row(line, MAX_SIDE, cells.by_ref().take(width))?);
        }
        Table::new(Form::FlatList, rows, alphabet)
    }

    /// Reads a list of objects that each hold a row under one key: that of the longest value in the first object.
    fn rows_in_objects(&self, json: &str, line: usize) -> Option<Result<Table, ReadError>> {
        let fields = Object::parse(items(json).next()?)?.fields;
        let (key, first_row) = fields.iter().max_by_key(|(_, value)| value.len())?;
        let opening = first_row.chars().next()?;
        let is_row = match opening {
            '"' => !first_row.contains("\\n") && strings::is_row(first_row.trim_matches('"')),
            _ => opening == '[' && items(first_row).nth(2).is_some() && items(first_row).all(is_cell),
        };
        if !is_row {
            return None;
        }
        let row_in = |item| Object::parse(item)?.get(&[key]).filter(|row| row.starts_with(opening));
        let rows: Vec<&str> = items(json).take(MAX_SIDE + 1).map(row_in).collect::<Option<_>>()?;
        let array = (rows.len() > 1).then(|| format!("[{}]", rows.join(",")))?;
        let table = code::read_array(Lexer::new(&array, line), false, false);
        Some(table).filter(|table| !table.as_ref().is_err_and(ReadError::is_no_maze))
    }
}

/// Whether a value is a number, a word such as `true`, or a string of one character.
fn is_cell(json: &str) -> bool {
    !json.starts_with(['[', '{']) && (!json.starts_with('"') || json.chars().count() == 3)
}
