//! The maze file. Version 1 is written whenever it can hold the maze.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::stages::{FINDING, TILES};
use super::{Draft, MAX_FILE_BYTES, ReadError};
use crate::maze::{Cell, Grid, MAX_SIDE, Maze, Metadata, Neighbours, Row, Rules, Size, Tile};
use crate::progress::Progress;
use crate::words::quoted;

const NEWEST_VERSION: u64 = 2;
/// The keys that only version 1 knows, and those that only version 2 does.
const OWN_KEYS: [&[&str]; 2] = [&["start"], &["starts", "breaks", "neighbours"]];
const MAX_KEYS: usize = 10_000;

/// A maze whose file could not be opened again.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum PastLimit {
    #[error("it would be past the limit of {} MiB, and could not be opened again. Use fewer goals", MAX_FILE_BYTES >> 20)]
    Bytes,
    #[error(
        "it would be past the limit of {MAX_KEYS} keys, and could not be opened again. Its name and each changed rule take one"
    )]
    Keys,
}

/// One row a line. The same maze always gives the same bytes, and they read back as that maze.
pub(crate) fn write(maze: &Maze) -> Result<Vec<u8>, PastLimit> {
    write_within(maze, MAX_FILE_BYTES)
}

pub(super) fn write_within(maze: &Maze, most_bytes: usize) -> Result<Vec<u8>, PastLimit> {
    let fields = fields(maze);
    // The grid is one more key.
    if fields.len() >= MAX_KEYS {
        return Err(PastLimit::Keys);
    }
    Some(file(&fields, maze.grid())).filter(|bytes| bytes.len() <= most_bytes).ok_or(PastLimit::Bytes)
}

fn string(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

fn version_for(maze: &Maze) -> usize {
    if maze.is_classic() && !maze.goals().is_empty() { 1 } else { 2 }
}

/// Every key but the grid, with its value as JSON.
fn fields(maze: &Maze) -> Vec<(String, String)> {
    let cell = |cell: &Cell| format!("[{}, {}]", cell.row, cell.col);
    let list = |items: Vec<String>| format!("[{}]", items.join(", "));
    let Rules { order, diagonals, neighbours, breaks } = maze.rules;
    let default = Rules::default();
    let version = version_for(maze);
    let own = [
        ("format", Some(string("mazelab"))),
        ("version", Some(version.to_string())),
        ("name", maze.metadata.name.as_deref().map(string)),
        ("start", (version == 1).then(|| cell(&maze.start()))),
        ("starts", (version > 1).then(|| list(maze.starts().iter().map(cell).collect()))),
        ("goals", Some(list(maze.goals().iter().map(cell).collect()))),
        ("order", (order != default.order).then(|| string(&order.to_string()))),
        ("diagonals", (diagonals != default.diagonals).then(|| string(diagonals.name()))),
        ("breaks", (breaks > 0).then(|| breaks.to_string())),
        (
            "neighbours",
            neighbours.map(|moves| {
                list(moves.moves().iter().map(|way| format!("[{}, {}]", way.down, way.right)).collect())
            }),
        ),
    ];
    let unknown = maze
        .metadata
        .unknown_keys
        .iter()
        .map(|(key, value)| (new_name(maze, version, key).unwrap_or(key.clone()), value.clone()));
    own.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?))).chain(unknown).collect()
}

/// For an unknown key that the version to be written would obey.
fn new_name(maze: &Maze, version: usize, key: &str) -> Option<String> {
    let names = (1..).map(|count| format!("{}{key}", "old_".repeat(count)));
    OWN_KEYS[version - 1]
        .contains(&key)
        .then(|| names.into_iter().find(|name| !maze.metadata.unknown_keys.contains_key(name)))?
}

/// Says which keys are kept under other names, if any.
pub(crate) fn renaming(maze: &Maze) -> Option<String> {
    let version = version_for(maze);
    let keys = OWN_KEYS[version - 1].iter().filter(|&&key| maze.metadata.unknown_keys.contains_key(key));
    let renamed: Vec<String> =
        keys.filter_map(|key| Some(format!("“{key}” as “{}”", new_name(maze, version, key)?))).collect();
    (!renamed.is_empty()).then(|| {
        format!(
            "format version {version} has its own use for some keys, so it keeps {}",
            crate::words::listed(renamed)
        )
    })
}

/// For a recovery copy, which must hold even a maze that cannot be saved.
#[cfg(any(test, feature = "gui"))]
pub(crate) fn write_unlimited(maze: &Maze) -> Vec<u8> {
    file(&fields(maze), maze.grid())
}

fn file(fields: &[(String, String)], grid: &Grid) -> Vec<u8> {
    let head: String = fields.iter().map(|(key, value)| format!("  {}: {value},\n", string(key))).collect();
    let mut bytes = format!("{{\n{head}  \"grid\": [").into_bytes();
    bytes.reserve(grid.size().rows() * (grid.size().cols() + 8) + 8);
    for (index, row) in grid.rows().iter().enumerate() {
        bytes.extend_from_slice(if index == 0 { b"\n    \"" } else { b",\n    \"" });
        bytes.extend(row.iter().map(|tile| tile.symbol()));
        bytes.push(b'"');
    }
    bytes.extend_from_slice(b"\n  ]\n}\n");
    bytes
}

/// `None` where the text does not claim to be a maze file. `first_line` is its line number in the file.
pub(super) fn read(text: &str, first_line: usize, progress: &Progress) -> Result<Option<Draft>, ReadError> {
    read_within::<MAX_KEYS>(&File { text, first_line, progress })
}

/// Reads what [`write_unlimited`] wrote: a file at the limit, to which a name and rules were added.
#[cfg(any(test, feature = "gui"))]
pub(crate) fn read_unlimited(text: &str, progress: &Progress) -> Result<Maze, ReadError> {
    read_within::<{ usize::MAX }>(&File { text, first_line: 1, progress })?
        .ok_or_else(ReadError::no_maze)?
        .maze()
}

fn read_within<const MOST_KEYS: usize>(file: &File<'_>) -> Result<Option<Draft>, ReadError> {
    let Some(brace) = file.text.find('{').filter(|_| claims_format(file.text)) else { return Ok(None) };
    let Keys::<MOST_KEYS>(mut keys) = file.json(&file.text[brace..])?;
    if keys.remove("format").is_none() {
        return Ok(None);
    }
    let mut required =
        |key| keys.remove(key).ok_or_else(|| ReadError::new(format!("the key \"{key}\" is missing")));

    let version = required("version")?;
    let number = file.value::<u64>(version, "\"version\" must be a whole number")?;
    match number {
        1..=NEWEST_VERSION => {}
        0 => return Err(file.error_at(version.get(), "there is no version 0")),
        newer => {
            return Err(ReadError::new(format!(
                "it is in format version {newer}, and this Mazelab reads up to version {NEWEST_VERSION}. Update Mazelab to open it"
            )));
        }
    }
    let grid = file.grid(required("grid")?)?;
    let starts = match number {
        1 => vec![file.value(required("start")?, "\"start\" must be [row, col], counted from zero")?],
        _ => file.value(required("starts")?, "\"starts\" must be a list of cells, such as [[0, 0]]")?,
    };
    let goals: Vec<Cell> =
        file.value(required("goals")?, "\"goals\" must be a list of cells, such as [[4, 4]]")?;
    let mut rules = Rules {
        order: file.rule(keys.remove("order"))?,
        diagonals: file.rule(keys.remove("diagonals"))?,
        ..Rules::default()
    };
    if number > 1 {
        let breaks =
            keys.remove("breaks").map(|breaks| file.value(breaks, "\"breaks\" must be a whole number"));
        rules.breaks = breaks.transpose()?.flatten().unwrap_or(0);
        rules.neighbours = keys.remove("neighbours").map(|list| file.neighbours(list)).transpose()?.flatten();
    }
    let question = (number == 1 && goals.is_empty())
        .then(|| ReadError::new("a maze of version 1 needs at least one goal"));
    let name =
        keys.remove("name").map(|name| file.value(name, "\"name\" must be text")).transpose()?.flatten();
    let unknown_keys = keys.into_iter().map(|(key, value)| (key, value.get().replace('\r', ""))).collect();
    Ok(Some(Draft {
        allows_walled_ends: number > 1,
        rules,
        metadata: Arc::new(Metadata { name, unknown_keys }),
        question,
        ..Draft::new("Mazelab file", grid, starts, goals)
    }))
}

/// From rows in the maze file's symbols.
pub(super) fn grid_of(rows: &[&[u8]]) -> Result<Grid, ReadError> {
    let size = Size::new(rows.len(), rows.first().map_or(0, |row| row.len()))?;
    for (index, row) in rows.iter().enumerate() {
        if row.len() != size.cols() {
            return Err(ReadError::new(super::table::ragged(index, row.len(), size.cols())));
        }
        if let Some(col) = row.iter().position(|&symbol| Tile::from_symbol(symbol).is_none()) {
            return Err(ReadError::new(format!(
                "row {index}, column {col} is not #, . or a digit from 2 to 9"
            )));
        }
    }
    Ok(Grid::from_fn(size, |cell| Tile::from_symbol(rows[cell.row][cell.col]).unwrap_or(Tile::WALL)))
}

/// Looks at the text rather than parsing it, so that a damaged maze file is reported as one.
fn claims_format(text: &str) -> bool {
    text.split("\"format\"").skip(1).any(|rest| {
        let value = rest.trim_start().strip_prefix(':').map(str::trim_start);
        value.and_then(|value| value.get(..9)).is_some_and(|value| value.eq_ignore_ascii_case("\"mazelab\""))
    })
}

struct File<'a> {
    text: &'a str,
    first_line: usize,
    progress: &'a Progress,
}

impl<'a> File<'a> {
    /// `part` is a slice of the file's text.
    fn line_of(&self, part: &str) -> usize {
        let before = &self.text[..part.as_ptr().addr() - self.text.as_ptr().addr()];
        self.first_line + before.bytes().filter(|&byte| byte == b'\n').count()
    }

    fn error_at(&self, part: &str, message: impl fmt::Display) -> ReadError {
        ReadError::on_line(self.line_of(part), message)
    }

    fn json<T: Deserialize<'a>>(&self, part: &'a str) -> Result<T, ReadError> {
        serde_json::from_str(part).map_err(|error| {
            let message = error.to_string();
            let cause = match error.is_eof() {
                true => "the file ends too soon; it may have been cut short",
                false => message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause),
            };
            let line = self.line_of(part) + error.line().saturating_sub(1);
            ReadError::new(format!("line {line}, column {}: {cause}", error.column()))
        })
    }

    fn value<T: Deserialize<'a>>(&self, value: &'a RawValue, otherwise: &str) -> Result<T, ReadError> {
        serde_json::from_str(value.get()).map_err(|_| self.error_at(value.get(), otherwise))
    }

    fn rule<T: FromStr<Err = String> + Default>(&self, value: Option<&'a RawValue>) -> Result<T, ReadError> {
        let Some(value) = value.filter(|value| value.get() != "null") else { return Ok(T::default()) };
        let text: String = serde_json::from_str(value.get()).unwrap_or_default();
        text.parse().map_err(|error| self.error_at(value.get(), error))
    }

    fn neighbours(&self, value: &'a RawValue) -> Result<Option<Neighbours>, ReadError> {
        let offsets: Option<Vec<[i64; 2]>> =
            self.value(value, "\"neighbours\" must be a list of [rows, cols], such as [[-1, 0], [1, 2]]")?;
        offsets.map(Neighbours::new).transpose().map_err(|error| self.error_at(value.get(), error))
    }

    fn grid(&self, value: &'a RawValue) -> Result<Grid, ReadError> {
        let Rows(raw_rows) = self.json(value.get())?;
        let (mut rows, count): (Vec<Row>, usize) = (Vec::new(), raw_rows.len());
        for (index, raw) in raw_rows.into_iter().enumerate() {
            self.progress.advance(FINDING.end..TILES.end, index, count)?;
            let row: String = self.value(raw, "each row of \"grid\" must be text, such as \"..#..\"")?;
            if row.len() > MAX_SIDE && row.is_ascii() {
                return Err(ReadError::past_limit(self.line_of(raw.get()), "columns"));
            }
            if let Some(col) = row.bytes().position(|symbol| Tile::from_symbol(symbol).is_none()) {
                let symbol = quoted(&row[col..].chars().take(1).collect::<String>());
                let message = format!(
                    "unknown symbol {symbol} at row {index}, column {col}; use # for wall, . for floor, 2 to 9 for terrain"
                );
                return Err(self.error_at(raw.get(), message));
            }
            if let Some(first) = rows.first().filter(|first| first.len() != row.len()) {
                return Err(self.error_at(raw.get(), super::table::ragged(index, row.len(), first.len())));
            }
            rows.push(row.bytes().map(|symbol| Tile::from_symbol(symbol).unwrap_or(Tile::WALL)).collect());
        }
        Ok(Grid::of_rows(rows)?)
    }
}

/// The top-level keys. Stops at the limit instead of collecting first.
#[derive(Default)]
struct Keys<'a, const MOST: usize>(BTreeMap<String, &'a RawValue>);

impl<'de, const MOST: usize> Deserialize<'de> for Keys<'de, MOST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de, const MOST: usize> Visitor<'de> for Keys<'de, MOST> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(key) = map.next_key::<String>()? {
            if self.0.contains_key(&key) {
                return Err(de::Error::custom(format!("the key {} appears twice", quoted(&key))));
            }
            if self.0.len() == MOST {
                return Err(de::Error::custom(format!("past the limit of {MOST} keys")));
            }
            self.0.insert(key, map.next_value()?);
        }
        Ok(self)
    }
}

/// The rows of the grid. Stops at the limit instead of collecting first.
#[derive(Default)]
struct Rows<'a>(Vec<&'a RawValue>);

impl<'de> Deserialize<'de> for Rows<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::default())
    }
}

impl<'de> Visitor<'de> for Rows<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("\"grid\" to be a list of rows")
    }

    /// The default would repeat the whole string in the message.
    fn visit_str<E: de::Error>(self, _: &str) -> Result<Self, E> {
        Err(E::invalid_type(de::Unexpected::Other("text"), &self))
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut rows: A) -> Result<Self, A::Error> {
        while let Some(row) = rows.next_element()? {
            if self.0.len() == MAX_SIDE {
                return Err(de::Error::custom(format!(
                    "more than {MAX_SIDE} rows; the limit is {MAX_SIDE}×{MAX_SIDE} cells"
                )));
            }
            self.0.push(row);
        }
        Ok(self)
    }
}
