//! Mazelab's own maze file, which is JSON. The lowest version that can hold the maze is written.

use std::collections::BTreeMap;
use std::str::FromStr;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::position::{count_newlines, span_in};
use super::{Cause, Draft, Form, MAX_FILE_BYTES, MAZE_FILE_ROWS_SHARE, ReadError, json_text, view};
use crate::maze::{Cell, Grid, MAX_SIDE, Maze, Metadata, Neighbours, Row, Rules, Tile};
use crate::progress;
use crate::words::{Message, ToMessage, message, messages, quoted};

const NEWEST_VERSION: u64 = 3;
/// For each version, the keys that it knows and some other version does not.
const KEYS_BY_VERSION: [&[&str]; 3] =
    [&["start"], &["starts", "breaks", "neighbours"], &["starts", "breaks", "neighbours", "view", "regions"]];
const MAX_KEYS: usize = 10_000;

messages! {
    /// Why a maze is not written: its file could not be opened again.
    #[derive(Debug, PartialEq, Eq)]
    pub(crate) enum PastLimit {
        Bytes { mebibytes: usize } = "maze-file-too-large",
        Keys { limit: usize } = "maze-file-too-many-keys",
    }
}

impl std::error::Error for PastLimit {}

/// The same maze always gives the same bytes, and they read back as that maze.
pub(crate) fn write(maze: &Maze) -> Result<Vec<u8>, PastLimit> {
    write_within(maze, MAX_FILE_BYTES)
}

pub(super) fn write_within(maze: &Maze, max_bytes: usize) -> Result<Vec<u8>, PastLimit> {
    // The grid is one more key.
    if fields(maze).len() >= MAX_KEYS {
        return Err(PastLimit::Keys { limit: MAX_KEYS });
    }
    let bytes = write_unlimited(maze);
    if bytes.len() > max_bytes { Err(PastLimit::Bytes { mebibytes: max_bytes >> 20 }) } else { Ok(bytes) }
}

/// Writes even a maze that is past the limits, as a recovery copy must.
pub(crate) fn write_unlimited(maze: &Maze) -> Vec<u8> {
    let line = |(key, value): (String, String)| format!("  {}: {value},\n", json_string(&key));
    let head: String = fields(maze).into_iter().map(line).collect();
    let mut bytes = format!("{{\n{head}  \"grid\": [").into_bytes();
    bytes.reserve(maze.rows() * (maze.cols() + 8) + 8);
    for (index, row) in maze.grid().rows().iter().enumerate() {
        bytes.extend_from_slice(if index == 0 { b"\n    \"" } else { b",\n    \"" });
        bytes.extend(row.iter().map(|tile| tile.symbol()));
        bytes.push(b'"');
    }
    bytes.extend_from_slice(b"\n  ]\n}\n");
    bytes
}

fn json_string(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

fn version_for(maze: &Maze) -> usize {
    match maze.kept_view() {
        Some(_) => 3,
        None if maze.rules.regions => 3,
        None if maze.has_basic_rules() && !maze.goals().is_empty() => 1,
        None => 2,
    }
}

/// Every key but the grid, with its value as JSON.
fn fields(maze: &Maze) -> Vec<(String, String)> {
    let cell = |cell: &Cell| format!("[{}, {}]", cell.row, cell.col);
    let list = |items: Vec<String>| format!("[{}]", items.join(", "));
    let offsets = |neighbours: Neighbours| {
        list(neighbours.moves().iter().map(|way| format!("[{}, {}]", way.down, way.right)).collect())
    };
    let Rules { order, diagonals, neighbours, breaks, regions } = maze.rules;
    let (default, version) = (Rules::default(), version_for(maze));
    let known = [
        ("format", Some(json_string("mazelab"))),
        ("version", Some(version.to_string())),
        ("name", maze.metadata.name.as_deref().map(json_string)),
        ("start", (version == 1).then(|| cell(&maze.start()))),
        ("starts", (version > 1).then(|| list(maze.starts().iter().map(cell).collect()))),
        ("goals", Some(list(maze.goals().iter().map(cell).collect()))),
        ("order", (order != default.order).then(|| json_string(&order.to_string()))),
        ("diagonals", (diagonals != default.diagonals).then(|| json_string(diagonals.name()))),
        ("breaks", (breaks > 0).then(|| breaks.to_string())),
        ("neighbours", neighbours.map(offsets)),
        ("regions", regions.then(|| true.to_string())),
        ("view", maze.kept_view().map(view::write)),
    ];
    let known = known.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?)));
    let unknown = maze.metadata.unknown_keys.iter();
    known.chain(unknown.map(|(key, value)| (name_to_write(maze, version, key), value.clone()))).collect()
}

/// A key that was unknown when it was read may have a meaning in the version that is written. It then gets `old_`
/// in front, as often as it takes to make a new name.
fn name_to_write(maze: &Maze, version: usize, key: &str) -> String {
    let mut name = key.to_owned();
    while KEYS_BY_VERSION[version - 1].contains(&key) && maze.metadata.unknown_keys.contains_key(&name) {
        name.insert_str(0, "old_");
    }
    name
}

/// Says which keys are written under other names, if any are.
pub(crate) fn renamed_keys(maze: &Maze) -> Option<Message> {
    let version = version_for(maze);
    let keys: Vec<Message> = KEYS_BY_VERSION[version - 1]
        .iter()
        .filter(|&&key| maze.metadata.unknown_keys.contains_key(key))
        .map(|key| message!("maze-file-renamed-key", key, new_key = name_to_write(maze, version, key)))
        .collect();
    (!keys.is_empty()).then(|| message!("maze-file-renamed-keys", version, keys))
}

/// `None` if the text does not claim to be a maze file. `first_line` is the text's line number in the file.
pub(super) fn read(text: &str, first_line: usize) -> Result<Option<Draft>, ReadError> {
    Reader { text, first_line }.draft(MAX_KEYS)
}

/// Reads what [`write_unlimited`] wrote, however many keys it has.
pub(crate) fn read_unlimited(text: &str) -> Result<Maze, ReadError> {
    Reader { text, first_line: 1 }.draft(usize::MAX)?.ok_or(Cause::NoMaze)?.maze()
}

/// Makes a grid from rows in the maze file's symbols.
pub(super) fn grid_of<'a>(mut lines: impl Iterator<Item = &'a str>) -> Result<Grid, ReadError> {
    let mut rows = Vec::new();
    lines.try_for_each(|symbols| add_row(&mut rows, symbols))?;
    Ok(Grid::of_rows(rows)?)
}

fn add_row(rows: &mut Vec<Row>, symbols: &str) -> Result<(), Cause> {
    let (row, cells) = (rows.len(), symbols.len());
    let expected = rows.first().map_or(cells, |first| first.len());
    let symbol_at = |col: usize| quoted(&symbols[col..symbols.ceil_char_boundary(col + 1)]);
    let tile = |symbol| Tile::from_symbol(symbol).unwrap_or(Tile::WALL);
    match symbols.bytes().position(|symbol| Tile::from_symbol(symbol).is_none()) {
        Some(col) => return Err(Cause::BadSymbol { symbol: symbol_at(col), row, col }),
        None if row == MAX_SIDE => return Err(Cause::TOO_MANY_ROWS),
        None if cells > MAX_SIDE => return Err(Cause::TOO_MANY_COLUMNS),
        None if cells != expected => return Err(Cause::RaggedRow { row, cells, expected }),
        None => rows.push(symbols.bytes().map(tile).collect()),
    }
    Ok(())
}

/// Searches the text and does not parse it, so that a damaged maze file is still recognised as one.
fn claims_to_be_maze_file(text: &str) -> bool {
    text.split("\"format\"").skip(1).any(|rest| {
        let value = rest.trim_start().strip_prefix(':').map(str::trim_start);
        value.and_then(|value| value.get(..9)).is_some_and(|value| value.eq_ignore_ascii_case("\"mazelab\""))
    })
}

/// Each `json` that its methods take is a slice of `text`. That is how an error finds its line.
struct Reader<'a> {
    text: &'a str,
    first_line: usize,
}

impl<'a> Reader<'a> {
    fn draft(&self, max_keys: usize) -> Result<Option<Draft>, ReadError> {
        let Some(brace) = self.text.find('{').filter(|_| claims_to_be_maze_file(self.text)) else {
            return Ok(None);
        };
        let mut fields = self.fields(&self.text[brace..], max_keys)?;
        if fields.remove("format").is_none() {
            return Ok(None);
        }
        let mut required = |key| fields.remove(key).ok_or(Cause::MissingKey { key });
        let version = self.version(required("version")?)?;
        let grid = self.grid(required("grid")?)?;
        let starts = match version {
            1 => vec![self.parse(required("start")?, Cause::BadStart)?],
            _ => self.parse(required("starts")?, Cause::BadStarts)?,
        };
        let goals = self.parse(required("goals")?, Cause::BadGoals)?;
        let mut draft = Draft { form: Form::MazeFile, grid, starts, goals, ..Draft::default() };

        let mut optional = |key| fields.remove(key).filter(|&json| json != "null");
        draft.rules.order = self.rule(optional("order"))?;
        draft.rules.diagonals = self.rule(optional("diagonals"))?;
        if version > 1 {
            draft.allows_walled_ends = true;
            if let Some(json) = optional("breaks") {
                draft.rules.breaks = self.parse(json, Cause::NotAWholeNumber { key: "breaks" })?;
            }
            if let Some(json) = optional("neighbours") {
                let offsets: Vec<[i64; 2]> = self.parse(json, Cause::BadNeighbours)?;
                draft.rules.neighbours =
                    Some(Neighbours::new(offsets).map_err(|cause| self.error(json, cause))?);
            }
        } else if draft.goals.is_empty() {
            draft.question = Some(Cause::NoGoal.into());
        }
        if version > 2
            && let Some(json) = optional("regions")
        {
            draft.rules.regions = self.parse(json, Cause::NotTrueOrFalse { key: "regions" })?;
        }
        let name = optional("name").map(|json| self.parse(json, Cause::BadName)).transpose()?;
        let view = if version > 2 { optional("view") } else { None };
        let view = view.map(|json| view::read(json).map_err(|cause| self.error(json, cause))).transpose()?;
        let unknown_keys = fields.into_iter().map(|(key, json)| (key, json.replace('\r', ""))).collect();
        draft.metadata = Arc::new(Metadata { name, view, unknown_keys });
        Ok(Some(draft))
    }

    fn line_of(&self, json: &str) -> usize {
        self.first_line + count_newlines(&self.text[..span_in(self.text, json).start])
    }

    fn error(&self, json: &str, cause: impl ToMessage) -> ReadError {
        ReadError::on_line(self.line_of(json), cause)
    }

    fn parse<T: DeserializeOwned>(&self, json: &str, otherwise: Cause) -> Result<T, ReadError> {
        serde_json::from_str(json).map_err(|_| self.error(json, otherwise))
    }

    /// Checks that the whole object is valid JSON, and gives its keys with their values.
    fn fields(&self, json: &'a str, limit: usize) -> Result<BTreeMap<String, &'a str>, ReadError> {
        if let Err(error) = serde_json::from_str::<&RawValue>(json) {
            let cause = if error.is_eof() { Cause::FileCutShort } else { Cause::NotJson };
            let (line, column) = (self.line_of(json) + error.line().saturating_sub(1), error.column());
            return Err(ReadError::new(message!("read-at-column", line, column, cause)));
        }
        let mut fields = BTreeMap::new();
        for (key_json, value) in json_text::fields(json) {
            let key: String = self.parse(key_json, Cause::NotJson)?;
            if fields.contains_key(&key) {
                return Err(self.error(key_json, Cause::RepeatedKey { key: quoted(&key) }));
            } else if fields.len() == limit {
                return Err(self.error(key_json, Cause::TooManyKeys { limit }));
            }
            fields.insert(key, value);
        }
        Ok(fields)
    }

    fn version(&self, json: &str) -> Result<u64, ReadError> {
        match self.parse(json, Cause::NotAWholeNumber { key: "version" })? {
            0 => Err(self.error(json, Cause::VersionZero)),
            version @ 1..=NEWEST_VERSION => Ok(version),
            _ => Err(Cause::NewerVersion { version: json.to_owned(), newest: NEWEST_VERSION }.into()),
        }
    }

    fn rule<T: FromStr<Err: ToMessage> + Default>(&self, json: Option<&str>) -> Result<T, ReadError> {
        let Some(json) = json else { return Ok(T::default()) };
        let text: String = serde_json::from_str(json).unwrap_or_default();
        text.parse().map_err(|cause| self.error(json, cause))
    }

    fn grid(&self, grid_json: &str) -> Result<Grid, ReadError> {
        if !grid_json.starts_with('[') {
            return Err(self.error(grid_json, Cause::BadGrid));
        }
        let mut rows = Vec::new();
        for json in json_text::items(grid_json) {
            progress::advance(MAZE_FILE_ROWS_SHARE, span_in(grid_json, json).start, grid_json.len());
            let symbols: String = self.parse(json, Cause::BadRow)?;
            add_row(&mut rows, &symbols).map_err(|cause| self.error(json, cause))?;
        }
        Ok(Grid::of_rows(rows)?)
    }
}
