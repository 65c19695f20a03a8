//! JSON whose cells are objects: each with a wall flag, or a room with four sides.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::mentions::end_named;
use crate::formats::ReadError;
use crate::formats::table::{Alphabet, Role, Row, Symbol, Table};
use crate::maze::{Cell, End, MAX_SIDE, Size};
use crate::progress::Progress;

const MOST_KEYS: usize = 1000;
/// Clockwise from the top, which is also the order of a list of four.
const SIDES: [&[&str]; 4] = [
    &["north", "n", "top", "up"],
    &["east", "e", "right"],
    &["south", "s", "bottom", "down"],
    &["west", "w", "left"],
];
const WALL: Symbol = b'#';
const FLOOR: Symbol = b'.';

/// The items of a valid array, or the keys and values of an object in turn, without building any.
pub(super) fn children(json: &str) -> impl Iterator<Item = &str> {
    let mut rest = json.strip_prefix(['[', '{']).unwrap_or_default();
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches([' ', '\t', '\r', '\n', ',', ':']);
        let length =
            <&RawValue>::deserialize(&mut serde_json::Deserializer::from_str(rest)).ok()?.get().len();
        let item;
        (item, rest) = rest.split_at_checked(length)?;
        Some(item)
    })
}

/// Its keys are in small letters, without underscores.
pub(super) struct Object<'a>(Vec<(String, &'a str)>);

impl<'a> Object<'a> {
    pub(super) fn of(json: &'a str) -> Option<Self> {
        let mut children = children(Some(json).filter(|json| json.starts_with('{'))?);
        let fields = std::iter::from_fn(|| {
            Some((children.next()?.to_ascii_lowercase().replace(['"', '_'], ""), children.next()?))
        });
        Some(Self(fields.take(MOST_KEYS).collect()))
    }

    pub(super) fn fields(&self) -> impl Iterator<Item = (&str, &'a str)> {
        self.0.iter().map(|(key, value)| (&**key, *value))
    }

    pub(super) fn get(&self, keys: &[&str]) -> Option<&'a str> {
        self.fields().find(|(key, _)| keys.contains(key)).map(|(_, value)| value)
    }

    pub(super) fn number(&self, keys: &[&str]) -> Option<usize> {
        self.get(keys)?.parse().ok()
    }

    /// Also under `isWall`, `topWall` and the like.
    fn flag(&self, keys: &[&str]) -> Option<bool> {
        let is_among = |key: &str| {
            let bare = key.strip_prefix("is").or(key.strip_prefix("has")).unwrap_or(key);
            [Some(bare), bare.strip_prefix("wall"), bare.strip_suffix("wall")]
                .iter()
                .flatten()
                .any(|key| keys.contains(key))
        };
        self.fields().filter(|(key, _)| is_among(key)).find_map(|(_, value)| truth(value))
    }
}

fn truth(json: &str) -> Option<bool> {
    [("true", true), ("1", true), ("false", false), ("0", false)]
        .iter()
        .find(|each| each.0 == json)
        .map(|each| each.1)
}

pub(super) fn place(object: &Object<'_>) -> Option<Cell> {
    Some(Cell::new(object.number(&["row", "r", "y"])?, object.number(&["col", "column", "c", "x"])?))
}

#[derive(Clone, Copy)]
struct Content {
    symbol: Symbol,
    sides: Option<[bool; 4]>,
}

fn content(object: &Object<'_>, alphabet: &mut Alphabet) -> Option<Content> {
    let sides_of =
        |object: &Object<'_>| SIDES.iter().map(|names| object.flag(names)).collect::<Option<Vec<_>>>();
    let nested = object.get(&["walls", "sides", "borders"]);
    let sides = nested.and_then(|json| {
        Object::of(json).map_or_else(|| children(json).take(5).map(truth).collect(), |inner| sides_of(&inner))
    });
    let sides = sides.or_else(|| sides_of(object)).and_then(|sides| sides.try_into().ok());
    let is_wall = object
        .flag(&["wall", "blocked", "obstacle", "solid"])
        .or(object.flag(&["walkable", "passable", "open"]).map(|is_open| !is_open));
    let mut marks = object
        .fields()
        .filter(|(_, value)| *value == "true")
        .filter_map(|(key, _)| end_named(key.strip_prefix("is").unwrap_or(key)));
    let mut symbol = |keys| {
        object
            .get(keys)
            .filter(|value| !value.starts_with(['[', '{']))
            .and_then(|value| alphabet.symbol(value.trim_matches('"')).ok())
    };
    let cost = symbol(&["weight", "cost"]).filter(|cost| !b"01".contains(cost));
    let kind = symbol(&["type", "kind", "state", "value"]);
    let is_word = kind
        .is_some_and(|kind| matches!(Role::of_word(&alphabet.text(kind)), Some(Role::Start | Role::Goal)));
    let symbol = match (marks.next(), is_wall, kind) {
        (_, None, None) if sides.is_none() && object.get(&["weight", "cost"]).is_none() => return None,
        (Some(End::Start), ..) => b'S',
        (Some(End::Goal), ..) => b'E',
        (_, Some(true), _) => WALL,
        (_, _, Some(kind))
            if is_word
                || (is_wall.is_none()
                    && sides.is_none()
                    && (cost.is_none() || Role::of_word(&alphabet.text(kind)) == Some(Role::Wall))) =>
        {
            kind
        }
        _ => cost.unwrap_or(FLOOR),
    };
    Some(Content { symbol, sides })
}

/// `None` where the objects are not the cells of a grid. Those of a flat list need their places, or a `width`.
pub(super) fn read(
    json: &str,
    width: Option<usize>,
    line: usize,
    progress: &Progress,
) -> Option<Result<Table, ReadError>> {
    let mut alphabet = Alphabet::default();
    let mut cells: Vec<(Cell, Option<Cell>, Content)> = Vec::new();
    let is_nested = children(json).next()?.starts_with('[');
    let mut has_costs = false;
    for (outer, item) in children(json).enumerate() {
        progress.check().ok()?;
        let items: &mut dyn Iterator<Item = &str> =
            if is_nested { &mut children(item) } else { &mut std::iter::once(item) };
        for (inner, item) in items.enumerate() {
            let flat_width = width.unwrap_or(usize::MAX).max(1);
            let listed = if is_nested {
                Cell::new(outer, inner)
            } else {
                Cell::new(outer / flat_width, outer % flat_width)
            };
            let object = Object::of(item);
            let Some(content) = object.as_ref().and_then(|object| content(object, &mut alphabet)) else {
                let problem = format!(
                    "the cell at row {}, column {} does not say whether it is a wall, as the first does",
                    listed.row, listed.col
                );
                return (is_nested && !cells.is_empty()).then(|| Err(ReadError::new(problem)));
            };
            has_costs |= object.as_ref().is_some_and(|object| object.get(&["weight", "cost"]).is_some());
            cells.push((listed, object.as_ref().and_then(place), content));
        }
    }
    // Places count where they fill a rectangle. They may be pixels.
    let laid_out = |places: Vec<Cell>| {
        let least =
            Cell::new(places.iter().map(|cell| cell.row).min()?, places.iter().map(|cell| cell.col).min()?);
        let sides = [
            places.iter().map(|cell| cell.row - least.row).max()?,
            places.iter().map(|cell| cell.col - least.col).max()?,
        ]
        .map(|last| last.saturating_add(1));
        let mut contents =
            vec![None; Some(cells.len()).filter(|&count| sides[0].checked_mul(sides[1]) == Some(count))?];
        for (cell, (.., content)) in places.iter().zip(&cells) {
            contents[(cell.row - least.row) * sides[1] + cell.col - least.col] = Some(*content);
        }
        Some((sides, contents.into_iter().collect::<Option<Vec<_>>>()?))
    };
    let by_place = cells.iter().map(|cell| cell.1).collect::<Option<Vec<_>>>().and_then(laid_out);
    let by_order = || {
        (is_nested || (width.is_some() && cells[0].1.is_none()))
            .then(|| laid_out(cells.iter().map(|cell| cell.0).collect()))
            .flatten()
    };
    let Some(([rows, cols], contents)) =
        by_place.or_else(by_order).filter(|(sides, _)| is_nested || sides[0].min(sides[1]) > 1)
    else {
        return is_nested.then(|| {
            Err(ReadError::on_line(line, "its rows of cells differ in length; make all rows the same length"))
        });
    };
    let table = Size::new(rows, cols).map_err(ReadError::from).and_then(|size| {
        match contents.iter().all(|content| content.sides.is_some()) {
            true => rooms(size, &contents, line, alphabet),
            false => {
                let rows = contents
                    .chunks(cols)
                    .map(|row| Row { line, symbols: row.iter().map(|content| content.symbol).collect() });
                Table::new("Cells as objects in JSON", rows.collect(), alphabet)
            }
        }
    });
    Some(table.map(|mut table| {
        table.fix(if has_costs { b"23456789" } else { b"" }, Role::Cost);
        table
    }))
}

/// n rooms become 2n+1 cells. The outer border shows whether true means wall.
fn rooms(size: Size, contents: &[Content], line: usize, alphabet: Alphabet) -> Result<Table, ReadError> {
    let (height, width) = (2 * size.rows() + 1, 2 * size.cols() + 1);
    if height.max(width) > MAX_SIDE {
        return Err(ReadError::past_limit(line, if height > MAX_SIDE { "rows" } else { "columns" }));
    }
    let sides = || {
        size.cells().zip(contents).flat_map(|(room, content)| {
            let (row, col) = (2 * room.row + 1, 2 * room.col + 1);
            let places = [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)];
            places
                .into_iter()
                .zip(content.sides.unwrap_or_default())
                .map(move |(place, flag)| (room, place, flag))
        })
    };
    let is_outer = |(row, col)| row == 0 || col == 0 || row == height - 1 || col == width - 1;
    let votes: isize = sides().filter(|side| is_outer(side.1)).map(|side| if side.2 { 1 } else { -1 }).sum();
    if votes == 0 {
        return Err(ReadError::new(
            "the outer sides of its rooms do not show whether true means a wall; close the border",
        ));
    }
    let mut symbols = vec![vec![None; width]; height];
    size.cells()
        .zip(contents)
        .for_each(|(room, content)| symbols[2 * room.row + 1][2 * room.col + 1] = Some(content.symbol));
    for (room, (row, col), flag) in sides() {
        let symbol = if flag == (votes > 0) { WALL } else { FLOOR };
        if symbols[row][col].replace(symbol).is_some_and(|other| other != symbol) {
            return Err(ReadError::new(format!(
                "the room at row {}, column {} and its neighbour disagree about the wall between them",
                room.row, room.col
            )));
        }
    }
    let rows = symbols
        .into_iter()
        .map(|row| Row { line, symbols: row.into_iter().map(|symbol| symbol.unwrap_or(WALL)).collect() });
    let mut table = Table::new("Rooms with four sides in JSON", rows.collect(), alphabet)?;
    table.has_rooms = true;
    table.ends.counts_rooms = true;
    Ok(table)
}
