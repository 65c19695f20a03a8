//! A grid of symbols whose meaning is still open: what every foreign form is read into.

use std::ops::Index;

use super::{Notice, ReadError};
use crate::maze::{Cell, End, MAX_SIDE, Size};
use crate::progress::checkpoint;
use crate::words::counted;
use crate::words::quoted;

/// An ASCII character in upper case, or from 128 up an entry of an [`Alphabet`].
pub(super) type Symbol = u8;

/// A space, or an empty cell.
pub(super) const BLANK: Symbol = b' ';
const BLOCK: Symbol = 128;
pub(super) const WALLS: [Symbol; 7] = [b'#', BLOCK, b'%', b'@', b'X', b'*', b'+'];
pub(super) const FLOORS: [Symbol; 4] = [b'.', b'-', b'O', BLANK];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Wall,
    Floor,
    Start,
    Goal,
    /// A digit, which is what entering the cell costs.
    Cost,
}

impl Role {
    pub(crate) const ALL: [Self; 5] = [Self::Wall, Self::Floor, Self::Start, Self::Goal, Self::Cost];

    pub(crate) fn name(self) -> &'static str {
        ["wall", "floor", "start", "goal", "cost"][self as usize]
    }

    /// What a word stands for, in a legend or as a cell.
    pub(super) fn of_word(word: &str) -> Option<Self> {
        Some(match word.to_ascii_lowercase().as_str() {
            "wall" | "walls" | "blocked" | "obstacle" => Self::Wall,
            "floor" | "path" | "open" | "empty" => Self::Floor,
            "start" | "starts" | "entrance" => Self::Start,
            "goal" | "goals" | "end" | "exit" | "finish" => Self::Goal,
            _ => return None,
        })
    }
}

/// Whether some rule gives this character a meaning.
pub(super) fn is_maze_char(c: char) -> bool {
    "#█%@X*+.-O 01SEGABP|".contains(c.to_ascii_uppercase())
}

/// The symbols that are not one ASCII character.
#[derive(Clone, Debug)]
pub(super) struct Alphabet(Vec<String>);

impl Default for Alphabet {
    fn default() -> Self {
        Self(vec!["█".to_owned()])
    }
}

impl Alphabet {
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
            return Err(ReadError::no_maze());
        }
        if text.trim().len() < text.len() {
            return self.symbol(text.trim());
        }
        if let Some(index) = self.0.iter().position(|known| known.eq_ignore_ascii_case(text)) {
            return Ok(BLOCK + index as u8);
        }
        // An input method for Korean, Chinese or Japanese types these in place of ASCII.
        if let Ok(wide @ '\u{ff01}'..='\u{ff5e}') = text.parse::<char>() {
            return Ok(((wide as u32 - 0xfee0) as u8).to_ascii_uppercase());
        }
        // Programs print digits as 1.0, 1.0e+00 or True.
        let number = text.contains(['.', 'e', 'E']).then(|| text.parse::<f64>().ok()).flatten();
        let truth = ["false", "true"].iter().position(|word| word.eq_ignore_ascii_case(text));
        if let Some(digit) = truth.or_else(|| (0..10).position(|digit| number == Some(f64::from(digit)))) {
            return Ok(b'0' + digit as u8);
        }
        let symbol = u8::try_from(usize::from(BLOCK) + self.0.len()).map_err(|_| {
            ReadError::new(format!(
                "at {} it is past the limit of 127 different words and long numbers as cells",
                quoted(text)
            ))
        })?;
        self.0.push(text.to_owned());
        Ok(symbol)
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

    pub(super) fn label(&self, symbol: Symbol) -> String {
        match symbol {
            BLANK => "blank".to_owned(),
            _ if self.number(symbol).is_some() => self.text(symbol),
            _ => quoted(&self.text(symbol)),
        }
    }
}

pub(super) fn ragged(row: usize, cells: usize, expected: usize) -> String {
    format!(
        "row {row} has {}, but row 0 has {expected}; make all rows the same length",
        counted(cells, "cell")
    )
}

pub(super) struct Row {
    pub(super) line: usize,
    pub(super) symbols: Vec<Symbol>,
}

impl Row {
    /// Stops reading `symbols` once there are more than `most`.
    pub(super) fn collect(
        line: usize,
        most: usize,
        symbols: impl Iterator<Item = Result<Symbol, ReadError>>,
    ) -> Result<Self, ReadError> {
        let symbols: Vec<Symbol> = symbols.take(most + 1).collect::<Result<_, _>>()?;
        if symbols.len() > most {
            Err(ReadError::past_limit(line, "columns"))
        } else {
            Ok(Self { line, symbols })
        }
    }

    /// One symbol a character.
    pub(super) fn from_chars(
        line: usize,
        most: usize,
        text: &str,
        alphabet: &mut Alphabet,
    ) -> Result<Self, ReadError> {
        if text.len() <= most && text.is_ascii() {
            let symbols =
                text.bytes().map(|byte| if byte == b'\t' { BLANK } else { byte.to_ascii_uppercase() });
            return Ok(Self { line, symbols: symbols.collect() });
        }
        Self::collect(line, most, text.chars().map(|c| alphabet.symbol(c.encode_utf8(&mut [0; 4]))))
    }

    pub(super) fn is_blank(&self) -> bool {
        self.symbols.iter().all(|&symbol| symbol == BLANK)
    }

    /// From the first symbol that is not blank to the last. `None` for a blank row.
    pub(super) fn filled(&self) -> Option<std::ops::Range<usize>> {
        let is_filled = |&symbol: &Symbol| symbol != BLANK;
        Some(self.symbols.iter().position(is_filled)?..self.symbols.iter().rposition(is_filled)? + 1)
    }
}

/// The columns in which some row has a symbol.
pub(super) fn filled_columns(rows: &[Row]) -> std::ops::Range<usize> {
    rows.iter().filter_map(Row::filled).reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or(0..0)
}

/// Cuts every row down to these columns, filling short rows with blanks.
pub(super) fn keep_columns(rows: &mut [Row], columns: std::ops::Range<usize>) -> Result<(), ReadError> {
    let size = Size::new(rows.len(), columns.len())?;
    // Otherwise a few kilobytes could claim the memory and time of the largest maze.
    let written: usize = rows.iter().map(|row| row.symbols.len()).sum();
    if size.area() > (1 << 20).max(16 * written) {
        return Err(ReadError::new(format!(
            "its rows differ too much in length: padding them to {size} is past the limit of 16 cells for each one written"
        )));
    }
    for row in rows {
        row.symbols.resize(columns.end, BLANK);
        row.symbols.drain(..columns.start);
    }
    Ok(())
}

pub(crate) struct Table {
    pub(super) form: &'static str,
    pub(super) size: Size,
    rows: Vec<Row>,
    counts: Box<[usize; 256]>,
    pub(super) alphabet: Alphabet,
    /// The roles that the form itself gives.
    pub(super) fixed: Vec<(Symbol, Role)>,
    pub(super) has_size_line: bool,
    pub(super) has_rooms: bool,
    pub(super) ends: NamedEnds,
    pub(super) notices: Vec<Notice>,
    /// The first of the lines around it that were not read, each with its number.
    pub(super) unread: Vec<(usize, String)>,
}

/// Ends given as coordinates beside the grid.
#[derive(Clone, Debug, Default)]
pub(super) struct NamedEnds {
    pub(super) cells: Vec<(End, Cell)>,
    pub(super) may_count_from_one: bool,
    /// Keys say which number is the row.
    pub(super) is_keyed: bool,
    pub(super) counts_rooms: bool,
}

impl Table {
    pub(super) fn new(form: &'static str, rows: Vec<Row>, alphabet: Alphabet) -> Result<Self, ReadError> {
        let cols = rows.first().ok_or_else(ReadError::no_maze)?.symbols.len();
        if let Some(row) = rows.get(MAX_SIDE) {
            return Err(ReadError::past_limit(row.line, "rows"));
        }
        let size = Size::new(rows.len(), cols)?;
        if let Some((index, row)) = rows.iter().enumerate().find(|(_, row)| row.symbols.len() != cols) {
            return Err(ReadError::on_line(row.line, ragged(index, row.symbols.len(), cols)));
        }
        let mut counts = Box::new([0; 256]);
        rows.iter()
            .inspect(|_| checkpoint())
            .flat_map(|row| &row.symbols)
            .for_each(|&symbol| counts[usize::from(symbol)] += 1);
        let (fixed, ends, notices, unread) = Default::default();
        Ok(Self {
            form,
            size,
            rows,
            counts,
            alphabet,
            fixed,
            has_size_line: false,
            has_rooms: false,
            ends,
            notices,
            unread,
        })
    }

    pub(super) fn fix(&mut self, symbols: &[Symbol], role: Role) {
        self.fixed.extend(symbols.iter().map(|&symbol| (symbol, role)));
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = &[Symbol]> {
        self.rows.iter().inspect(|_| checkpoint()).map(|row| &row.symbols[..])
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
