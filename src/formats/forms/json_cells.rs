//! JSON whose cells are objects. Each either says whether it is a wall, or is a room with four sides.

use super::mentions::{COLUMN_KEYS, ROW_KEYS, end_named};
use crate::formats::json_text::{Object, items};
use crate::formats::table::{Alphabet, Row, Symbol, check_size, digit_of};
use crate::formats::{Cause, Form, ReadError, Role, Table};
use crate::maze::{Cell, End, Size};
use crate::progress;

/// Clockwise from the top, which is also the order of a list of four.
const SIDE_KEYS: [&[&str]; 4] = [
    &["north", "n", "top", "up"],
    &["east", "e", "right"],
    &["south", "s", "bottom", "down"],
    &["west", "w", "left"],
];
const WALL: Symbol = b'#';
const FLOOR: Symbol = b'.';

/// What one object says about its cell.
#[derive(Clone, Copy)]
struct Content {
    symbol: Symbol,
    sides: Option<[bool; 4]>,
    has_cost: bool,
}

pub(super) fn place(object: &Object<'_>) -> Option<Cell> {
    let pair = object.get(&["cell", "room", "position"]).and_then(|json| json.trim_matches('"').parse().ok());
    object.number(&ROW_KEYS).zip(object.number(&COLUMN_KEYS)).map(|(row, col)| Cell::new(row, col)).or(pair)
}

pub(super) fn is_cell_with_place(json: &str) -> bool {
    Object::parse(json)
        .is_some_and(|cell| place(&cell).and(content(&cell, &mut Alphabet::default())).is_some())
}

fn boolean(json: &str) -> Option<bool> {
    digit_of(json.trim_matches('"')).filter(|&digit| digit < 2).map(|digit| digit == 1)
}

/// The true or false under one of these keys, or under a longer form of it such as `isWall` or `topWall`.
fn flag(object: &Object<'_>, keys: &[&str]) -> Option<bool> {
    object.fields.iter().find_map(|(key, value)| {
        let key = key.strip_prefix("is").or(key.strip_prefix("has")).unwrap_or(key);
        let forms = [Some(key), key.strip_prefix("wall"), key.strip_suffix("wall")];
        boolean(value).filter(|_| forms.iter().flatten().any(|key| keys.contains(key)))
    })
}

/// A room's four sides are its own keys, or are in an object or a list under a key such as `walls`.
fn sides(room: &Object<'_>) -> Option<[bool; 4]> {
    let by_keys =
        |object: &Object<'_>| SIDE_KEYS.iter().map(|keys| flag(object, keys)).collect::<Option<Vec<_>>>();
    let nested = room.get(&["walls", "sides", "borders", "open", "doors"]).and_then(|json| {
        let by_order = || items(json).take(5).map(boolean).collect();
        Object::parse(json).map_or_else(|| named_sides(json).or_else(by_order), |inner| by_keys(&inner))
    });
    nested.filter(|sides| sides.len() == 4).or_else(|| by_keys(room))?.try_into().ok()
}

/// Which sides a value such as `["north", "east"]` or `"NE"` names. `None` if it holds anything else.
fn named_sides(json: &str) -> Option<Vec<bool>> {
    let side = |name: &str| SIDE_KEYS.iter().position(|keys| keys.contains(&&*name.to_lowercase()));
    let words = json.split(|c: char| !c.is_alphanumeric());
    let names = words.flat_map(|word| word.split_inclusive(move |_| side(word).is_none()));
    let named: Vec<usize> = names.map(side).collect::<Option<_>>()?;
    Some((0..4).map(|side| named.contains(&side)).collect())
}

/// `None` if the object does not describe a cell.
fn content(object: &Object<'_>, alphabet: &mut Alphabet) -> Option<Content> {
    let is_open = flag(object, &["walkable", "passable", "open"]);
    let is_wall = flag(object, &["wall", "blocked", "obstacle", "solid"]).or(is_open.map(|is_open| !is_open));
    let (sides, cost_json) = (sides(object), object.get(&["weight", "cost"]));
    let mut symbol_of = |json: Option<&str>| {
        alphabet.symbol(json.filter(|json| !json.starts_with(['[', '{']))?.trim_matches('"')).ok()
    };
    let cost = symbol_of(cost_json).filter(|cost| !b"01".contains(cost));
    let kind = symbol_of(object.get(&["type", "kind", "state", "value"]));
    let has_flags = is_wall.is_some() || sides.is_some();
    if !has_flags && kind.is_none() && cost_json.is_none() {
        return None;
    }
    // A kind that names an end always counts. Any other gives way to flags, and, unless it is a wall, to a cost.
    let kind = kind.filter(|&kind| match Role::of_word(&alphabet.text(kind)) {
        Some(Role::Start | Role::Goal) => true,
        role => !has_flags && (cost.is_none() || role == Some(Role::Wall)),
    });
    let mut true_keys = object.fields.iter().filter(|(_, value)| *value == "true");
    let symbol = match true_keys.find_map(|(key, _)| end_named(key.strip_prefix("is").unwrap_or(key))) {
        Some(End::Start) => b'S',
        Some(End::Goal) => b'E',
        None if is_wall == Some(true) => WALL,
        None => kind.or(cost).unwrap_or(FLOOR),
    };
    Some(Content { symbol, sides, has_cost: cost_json.is_some() })
}

/// `None` if the objects are not the cells of a grid. Those in a flat list need coordinates, or a `width`.
pub(super) fn read(json: &str, width: Option<usize>, line: usize) -> Option<Result<Table, ReadError>> {
    let mut alphabet = Alphabet::default();
    let is_nested = items(json).next()?.starts_with('[');
    let flat_width = width.unwrap_or(usize::MAX).max(1);
    // Each cell is placed in two ways: by its order in the lists, and by its own coordinates if it has them.
    let (mut by_order, mut by_coordinates) = (Vec::new(), Vec::new());
    for (outer, item) in items(json).enumerate() {
        progress::checkpoint();
        let cells: &mut dyn Iterator<Item = &str> =
            if is_nested { &mut items(item) } else { &mut std::iter::once(item) };
        for (inner, object) in cells.map(Object::parse).enumerate() {
            let (row, col) =
                if is_nested { (outer, inner) } else { (outer / flat_width, outer % flat_width) };
            let Some(content) = object.as_ref().and_then(|object| content(object, &mut alphabet)) else {
                return (is_nested && !by_order.is_empty())
                    .then(|| Err(Cause::CellWithoutWallFlag { row, col }.into()));
            };
            by_order.push((Cell::new(row, col), content));
            by_coordinates.push(object.as_ref().and_then(place).map(|cell| (cell, content)));
        }
    }
    let has_order = is_nested || (width.is_some() && by_coordinates.first()?.is_none());
    // Coordinates that do not fill a rectangle may be pixels.
    let rows = by_coordinates.into_iter().collect::<Option<_>>().and_then(as_rectangle);
    match rows.or_else(|| as_rectangle(by_order).filter(|_| has_order)) {
        Some(rows) if is_nested || rows.len().min(rows[0].len()) > 1 => Some(table(&rows, line, alphabet)),
        _ => is_nested.then(|| Err(ReadError::on_line(line, Cause::RaggedObjects))),
    }
}

/// Sorts cells into rows. `None` unless they fill a rectangle exactly, which need not begin at row or column 0.
fn as_rectangle(mut cells: Vec<(Cell, Content)>) -> Option<Vec<Vec<Content>>> {
    cells.sort_by_key(|(cell, _)| (cell.row, cell.col));
    let (first, last) = (cells.first()?.0, cells.last()?.0);
    let width = last.col.checked_sub(first.col)?.checked_add(1)?;
    let is_in_place = |(index, (cell, _)): (usize, &(Cell, _))| {
        cell.row - first.row == index / width && cell.col.checked_sub(first.col) == Some(index % width)
    };
    let rows = cells.chunks(width).map(|row| row.iter().map(|&(_, content)| content).collect());
    cells.iter().enumerate().all(is_in_place).then(|| rows.collect())
}

fn table(cells: &[Vec<Content>], line: usize, alphabet: Alphabet) -> Result<Table, ReadError> {
    let size = Size::new(cells.len(), cells[0].len())?;
    let (form, rows) = if cells.iter().flatten().all(|cell| cell.sides.is_some()) {
        (Form::RoomObjects, rooms_with_walls(cells, size, line)?)
    } else {
        (Form::CellObjects, cells.iter().map(|row| row.iter().map(|cell| cell.symbol).collect()).collect())
    };
    let rows = rows.into_iter().map(|symbols| Row { line, symbols });
    let mut table = Table::new(form, rows.collect(), alphabet)?;
    if cells.iter().flatten().any(|cell| cell.has_cost) {
        table.fix_role(b"23456789", Role::Cost);
    }
    Ok(table)
}

/// Gives each wall between rooms a cell of its own, so that n rooms become 2n+1 cells.
fn rooms_with_walls(rooms: &[Vec<Content>], size: Size, line: usize) -> Result<Vec<Vec<Symbol>>, ReadError> {
    let (height, width) = (2 * size.rows() + 1, 2 * size.cols() + 1);
    check_size(line, height, width)?;
    let sides = |room: Cell| rooms[room.row][room.col].sides.unwrap_or_default();
    // True may mean a wall or a way through. The outer sides are mostly walls, so they vote on it.
    let vote = |room: Cell| -> i32 {
        let is_outer =
            [room.row == 0, room.col + 1 == size.cols(), room.row + 1 == size.rows(), room.col == 0];
        (0..4).filter(|&side| is_outer[side]).map(|side| if sides(room)[side] { 1 } else { -1 }).sum()
    };
    let votes: i32 = size.border().map(vote).sum();
    if votes == 0 {
        return Err(Cause::UnclearSides.into());
    }
    let mut symbols = vec![vec![WALL; width]; height];
    for room in size.cells() {
        let (row, col) = (2 * room.row + 1, 2 * room.col + 1);
        let [top, right, bottom, left] =
            sides(room).map(|flag| if flag == (votes > 0) { WALL } else { FLOOR });
        if (room.row > 0 && symbols[row - 1][col] != top) || (room.col > 0 && symbols[row][col - 1] != left) {
            return Err(Cause::RoomsDisagree { row: room.row, col: room.col }.into());
        }
        symbols[row - 1][col] = top;
        symbols[row][col - 1..=col + 1].copy_from_slice(&[left, rooms[room.row][room.col].symbol, right]);
        symbols[row + 1][col] = bottom;
    }
    Ok(symbols)
}
