//! A grid of symbols whose meaning is not yet decided. Every form but the maze file is read into one.

use std::collections::BTreeMap;
use std::ops::{Index, Range, RangeInclusive};

use super::{Cause, Notice, ReadError};
use crate::maze::{Cell, MAX_SIDE, Size};
use crate::progress;
use crate::words::{Message, ToMessage, message, messages, names, quoted};

/// Below 128, an ASCII character in upper case. From 128 up, an entry of an [`Alphabet`].
pub(super) type Symbol = u8;

/// A space, or an empty cell.
pub(super) const BLANK: Symbol = b' ';
/// `█`, which is the first entry of every alphabet.
const BLOCK: Symbol = 128;
pub(super) const USUAL_WALLS: [Symbol; 7] = [b'#', BLOCK, b'%', b'@', b'X', b'*', b'+'];
pub(super) const USUAL_FLOORS: [Symbol; 4] = [b'.', b'-', b'O', BLANK];
/// Squares that are drawn in place of letters: the dark ones, the light ones and the coloured ones.
pub(super) const SQUARES: [&str; 3] = ["■⬛◼◾▓", "□⬜◻◽░", "🟥🟧🟨🟩🟦🟪🟫🧱"];
/// The characters for drawing lines, such as `─` and `┐`.
pub(super) const BOX_DRAWING: RangeInclusive<char> = '\u{2500}'..='\u{257f}';

messages! {
    /// The way in which a maze was written.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) enum Form {
        MazeFile = "form-maze-file",
        ProblemInput = "form-problem-input",
        Array = "form-array",
        FlatList = "form-flat-list",
        CellObjects = "form-cell-objects",
        RoomObjects = "form-room-objects",
        ContestInput = "form-contest-input",
        #[default]
        Drawing = "form-drawing",
        Spreadsheet = "form-spreadsheet",
        PostsAndWalls = "form-posts-and-walls",
        MovingAi = "form-moving-ai",
        Picture = "form-picture",
    }
}

/// What a symbol stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Role {
    Wall,
    Floor,
    Start,
    Goal,
    /// A digit, which is what entering the cell costs.
    Cost,
}

// These are the words of a legend.
names!(Role { Wall = "wall", Floor = "floor", Start = "start", Goal = "goal", Cost = "cost" });

impl Role {
    pub(crate) const ALL: [Self; 5] = [Self::Wall, Self::Floor, Self::Start, Self::Goal, Self::Cost];

    /// What a word stands for, in a legend, as a cell or as a name in source code.
    pub(super) fn of_word(word: &str) -> Option<Self> {
        Some(match word.to_ascii_lowercase().as_str() {
            "wall" | "walls" | "blocked" | "obstacle" => Self::Wall,
            "floor" | "path" | "open" | "empty" => Self::Floor,
            "start" | "starts" | "entrance" | "entry" | "source" | "src" => Self::Start,
            "goal" | "goals" | "end" | "exit" | "exits" | "finish" => Self::Goal,
            "destination" | "dest" | "target" => Self::Goal,
            _ => return None,
        })
    }
}

/// Refuses a table that has grown past the largest maze on this line.
#[inline]
pub(super) fn check_size(line: usize, rows: usize, cols: usize) -> Result<(), ReadError> {
    match (rows > MAX_SIDE, cols > MAX_SIDE) {
        (true, _) => Err(ReadError::on_line(line, Cause::TOO_MANY_ROWS)),
        (_, true) => Err(ReadError::on_line(line, Cause::TOO_MANY_COLUMNS)),
        _ => Ok(()),
    }
}

/// The digit that a word stands for. Programs print digits as 1, 1.0, 1.0e+00 or True.
pub(super) fn digit_of(word: &str) -> Option<usize> {
    let number =
        (word.len() == 1 || word.contains(['.', 'e', 'E'])).then(|| word.parse::<f64>().ok()).flatten();
    let boolean = ["false", "true"].iter().position(|boolean| boolean.eq_ignore_ascii_case(word));
    boolean.or((0..10).position(|digit| number == Some(digit.into())))
}

/// The text of each symbol that is not one ASCII character.
#[derive(Clone, Debug)]
pub(super) struct Alphabet(Vec<String>);

impl Default for Alphabet {
    fn default() -> Self {
        Self(vec!["█".to_owned()])
    }
}

impl Alphabet {
    /// The symbol for a cell's text, which is added to the alphabet if it is new.
    #[inline]
    pub(super) fn symbol(&mut self, text: &str) -> Result<Symbol, ReadError> {
        match *text.as_bytes() {
            [] | [b'\t'] => Ok(BLANK),
            [byte] => Ok(byte.to_ascii_uppercase()),
            _ => self.longer_symbol(text),
        }
    }

    fn longer_symbol(&mut self, text: &str) -> Result<Symbol, ReadError> {
        if text.len() > 32 {
            return Err(Cause::NoMaze.into());
        }
        if text.trim().len() < text.len() {
            return self.symbol(text.trim());
        }
        if let Some(index) = self.0.iter().position(|known| known.eq_ignore_ascii_case(text)) {
            return Ok(BLOCK + index as u8);
        }
        // An input method for Korean, Chinese or Japanese types these wide characters in place of ASCII.
        if let Ok(wide @ '\u{ff01}'..='\u{ff5e}') = text.parse::<char>() {
            return Ok(((wide as u32 - 0xfee0) as u8).to_ascii_uppercase());
        }
        if let Some(digit) = digit_of(text) {
            return Ok(b'0' + digit as u8);
        }
        let symbol = u8::try_from(usize::from(BLOCK) + self.0.len());
        let symbol = symbol.map_err(|_| Cause::TooManySymbols { symbol: quoted(text) })?;
        self.0.push(text.to_owned());
        Ok(symbol)
    }

    /// Makes a symbol of each cell's text. Fails as soon as there are more than `limit`.
    pub(super) fn row<'a>(
        &mut self,
        line: usize,
        limit: usize,
        cells: impl Iterator<Item = &'a str>,
    ) -> Result<Row, ReadError> {
        let symbols = cells.take(limit + 1).map(|cell| self.symbol(cell)).collect::<Result<Vec<_>, _>>()?;
        if symbols.len() > limit {
            return Err(ReadError::on_line(line, Cause::TOO_MANY_COLUMNS));
        }
        Ok(Row { line, symbols })
    }

    /// Makes a symbol of each character.
    pub(super) fn row_of_chars(&mut self, line: usize, limit: usize, text: &str) -> Result<Row, ReadError> {
        if text.len() <= limit && text.is_ascii() {
            let symbol = |byte: u8| if byte == b'\t' { BLANK } else { byte.to_ascii_uppercase() };
            return Ok(Row { line, symbols: text.bytes().map(symbol).collect() });
        }
        self.row(line, limit, text.split_inclusive(|_| true))
    }

    pub(super) fn text(&self, symbol: Symbol) -> String {
        match symbol.checked_sub(BLOCK) {
            Some(index) => self.0[usize::from(index)].clone(),
            None => char::from(symbol).to_string(),
        }
    }

    pub(super) fn number(&self, symbol: Symbol) -> Option<i64> {
        self.text(symbol).parse().ok()
    }

    /// How to name the symbol to a person.
    pub(super) fn label(&self, symbol: Symbol) -> Message {
        match symbol {
            BLANK => message!("read-blank-symbol"),
            _ if self.number(symbol).is_some() => Message::Text(self.text(symbol)),
            _ => Message::Text(quoted(&self.text(symbol))),
        }
    }
}

pub(super) struct Row {
    /// The number of the line that it was read from.
    pub(super) line: usize,
    pub(super) symbols: Vec<Symbol>,
}

impl Row {
    /// The columns from the first symbol that is not blank to the last. `None` for a blank row.
    pub(super) fn filled(&self) -> Option<Range<usize>> {
        let is_filled = |&symbol: &Symbol| symbol != BLANK;
        Some(self.symbols.iter().position(is_filled)?..self.symbols.iter().rposition(is_filled)? + 1)
    }

    /// Cuts the row down to these columns, or pads it with blanks to reach them.
    pub(super) fn crop(&mut self, columns: Range<usize>) {
        self.symbols.resize(columns.end, BLANK);
        self.symbols.drain(..columns.start);
    }
}

/// The columns from the first to the last in which some row has a symbol.
pub(super) fn filled_columns(rows: &[Row]) -> Range<usize> {
    rows.iter().filter_map(Row::filled).reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or(0..0)
}

pub(super) fn all_columns(rows: &[Row]) -> Range<usize> {
    0..rows.iter().map(|row| row.symbols.len()).max().unwrap_or(0)
}

pub(super) fn crop_rows(rows: &mut [Row], columns: Range<usize>) -> Result<(), ReadError> {
    let size = Size::new(rows.len(), columns.len())?;
    // Without this limit, padding could make a few kilobytes take the memory and time of the largest maze.
    let written: usize = rows.iter().map(|row| row.symbols.len()).sum();
    if size.area() > (1 << 20).max(16 * written) {
        return Err(Cause::TooMuchPadding { size }.into());
    }
    rows.iter_mut().for_each(|row| row.crop(columns.clone()));
    Ok(())
}

pub(crate) struct Table {
    pub(super) form: Form,
    pub(super) size: Size,
    rows: Vec<Row>,
    /// How often each symbol occurs.
    counts: Box<[usize; 256]>,
    pub(super) alphabet: Alphabet,
    /// The roles that the form itself gives.
    pub(super) fixed_roles: BTreeMap<Symbol, Role>,
    pub(super) has_size_line: bool,
    pub(super) ends: WrittenEnds,
    pub(super) notices: Vec<Notice>,
    /// The first few lines around the table that were not read, each with its number.
    pub(super) unread: Vec<(usize, String)>,
}

/// Ends that are written as coordinates beside the grid.
#[derive(Clone, Debug, Default)]
pub(super) struct WrittenEnds {
    /// The starts, and then the goals.
    pub(super) cells: [Vec<Cell>; 2],
    pub(super) may_count_from_one: bool,
    /// Keys such as `x` and `row` say which number is the row.
    pub(super) has_keys: bool,
}

impl Table {
    pub(super) fn new(form: Form, rows: Vec<Row>, alphabet: Alphabet) -> Result<Self, ReadError> {
        let expected = rows.first().ok_or(Cause::NoMaze)?.symbols.len();
        check_size(rows.get(MAX_SIDE).map_or(0, |row| row.line), rows.len(), 0)?;
        let size = Size::new(rows.len(), expected)?;
        let mut counts = Box::new([0; 256]);
        for (row, Row { line, symbols }) in rows.iter().enumerate() {
            progress::checkpoint();
            if symbols.len() != expected {
                let cause = Cause::RaggedRow { row, cells: symbols.len(), expected }.to_message();
                return Err(ReadError::on_line(*line, Cause::TakenFor { form, cause }));
            }
            symbols.iter().for_each(|&symbol| counts[usize::from(symbol)] += 1);
        }
        let (fixed_roles, has_size_line, ends, notices, unread) = Default::default();
        Ok(Self { form, size, rows, counts, alphabet, fixed_roles, has_size_line, ends, notices, unread })
    }

    /// Whether it was written as rooms with walls between them, so that n rooms became 2n+1 cells.
    pub(super) fn has_rooms(&self) -> bool {
        matches!(self.form, Form::RoomObjects | Form::PostsAndWalls)
    }

    pub(super) fn with_notices(self, notices: Vec<Notice>) -> Self {
        Self { notices, ..self }
    }

    pub(super) fn fix_role(&mut self, symbols: &[Symbol], role: Role) {
        self.fixed_roles.extend(symbols.iter().map(|&symbol| (symbol, role)));
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = &[Symbol]> {
        self.rows.iter().inspect(|_| progress::checkpoint()).map(|row| &row.symbols[..])
    }

    pub(super) fn count(&self, symbol: Symbol) -> usize {
        self.counts[usize::from(symbol)]
    }

    pub(super) fn has(&self, symbol: Symbol) -> bool {
        self.count(symbol) > 0
    }

    /// The symbols that occur.
    pub(super) fn symbols(&self) -> impl Iterator<Item = Symbol> {
        (0..=u8::MAX).filter(|&symbol| self.has(symbol))
    }

    pub(super) fn cells_with(&self, symbol: Symbol) -> impl Iterator<Item = Cell> {
        let rows = self.rows.iter().enumerate().filter(move |(_, row)| row.symbols.contains(&symbol));
        let cells = rows.flat_map(|(row, _)| (0..self.size.cols()).map(move |col| Cell::new(row, col)));
        cells.filter(move |&cell| self[cell] == symbol)
    }
}

impl Index<Cell> for Table {
    type Output = Symbol;

    #[inline]
    fn index(&self, cell: Cell) -> &Symbol {
        &self.rows[cell.row].symbols[cell.col]
    }
}
