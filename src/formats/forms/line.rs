//! A line of text, and the shape that it would have as a row of a maze.

use crate::formats::table::digit_of;
use crate::formats::{Cause, ReadError};
use crate::maze::MAX_SIDE;

const MAX_LINES: usize = 1 << 17;
/// How many of a line's cells are looked at to tell whether it is a row.
const SAMPLE_CELLS: usize = 48;
/// What may separate the cells of a spreadsheet, the likeliest first.
pub(super) const SEPARATORS: [u8; 3] = *b";,\t";

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub(super) number: usize,
    pub(super) text: &'a str,
}

impl Line<'_> {
    pub(super) fn is_blank(&self) -> bool {
        self.text.trim_start().is_empty()
    }

    /// Whether it is blank, or is a spreadsheet's row of empty cells.
    pub(super) fn is_empty(&self) -> bool {
        self.text.chars().all(|c| c.is_whitespace() || ",;\"'".contains(c))
    }

    pub(super) fn has(&self, byte: u8) -> bool {
        self.text.as_bytes().contains(&byte)
    }

    /// Whether `separator` may stand between its cells. A drawing may only be indented by it, or end with it.
    pub(super) fn has_fields(&self, separator: u8) -> bool {
        let fields = self.text.split(char::from(separator)).take(2 * MAX_SIDE);
        let mut fields = fields.map(|field| field.trim().trim_matches('"')).filter(|field| !field.is_empty());
        fields.next().is_none_or(|first| first.chars().nth(1).is_none() || fields.next().is_some())
    }
}

/// Splits a text into lines, and leaves out the blank lines at its beginning and its end.
pub(super) fn split<'a>(text: &'a str, first_line: usize) -> Result<Vec<Line<'a>>, ReadError> {
    let newline = if text.contains('\n') { '\n' } else { '\r' };
    // Old Windows programs end a file with Ctrl+Z.
    let is_padding = |c| matches!(c, ' ' | '\n' | '\r' | '\u{1a}');
    let content_start = text.len() - text.trim_start_matches(is_padding).len();
    // Spaces at the beginning of the first line and at the end of the last may be cells, so they are kept.
    let start = text[..content_start].rfind(newline).map_or(0, |at| at + 1);
    let content_end = text.trim_end_matches(is_padding).len().max(start);
    let end = text.len() - text[content_end..].trim_start_matches(' ').len();
    let numbers = first_line + text[..start].matches(newline).count()..;
    let line = |(number, text): (usize, &'a str)| Line { number, text: text.trim_end_matches('\r') };
    let lines: Vec<_> = numbers.zip(text[start..end].split(newline)).take(MAX_LINES + 1).map(line).collect();
    if lines.len() > MAX_LINES {
        return Err(Cause::TooManyLines { limit: MAX_LINES, side: MAX_SIDE }.into());
    }
    Ok(lines)
}

/// Removes the quotes and the comma from a row that was copied out of a list of strings.
pub(super) fn unquoted(text: &str) -> &str {
    let bare = text.trim().trim_end_matches([',', ';']);
    let inside = ['"', '\''].into_iter().find_map(|quote| bare.strip_prefix(quote)?.strip_suffix(quote));
    inside.unwrap_or_else(|| text.trim_end_matches([',', ';']))
}

/// Whether it is a whole number of several digits. `010` is not: it is three cells.
pub(super) fn is_long_number(word: &str) -> bool {
    (2..=10).contains(&word.len()) && !word.starts_with('0') && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a word between spaces is a cell: one character, a number, or true or false.
pub(super) fn is_one_cell(word: &str) -> bool {
    let is_decimal = || {
        word.len() < 32 && word.contains(['.', '-']) && !word.starts_with('.') && word.parse::<f64>().is_ok()
    };
    word.chars().nth(1).is_none() || is_long_number(word) || is_decimal() || digit_of(word).is_some()
}

/// How the cells of a row are set out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    /// `#..#`
    Joined,
    /// `#  ##`
    JoinedWithBlanks,
    /// `# . . #`
    Spaced,
    /// `#,.,.,#`, with the character that separates them.
    Separated(u8),
}

/// A line, measured as if it were a row.
#[derive(Clone, Copy)]
pub(super) struct Shape<'a> {
    pub(super) line: Line<'a>,
    pub(super) layout: Layout,
    /// The number of cells.
    pub(super) width: usize,
    /// The number of characters, including the indent.
    pub(super) length: usize,
}

impl<'a> Shape<'a> {
    pub(super) fn of(line: Line<'a>) -> Self {
        let text = unquoted(line.text).trim_end();
        let separator =
            SEPARATORS.into_iter().find(|&separator| line.has(separator) && line.has_fields(separator));
        // Each word votes on whether the row is spaced. A stray word such as `NaN` can be outvoted.
        let vote = |word: &str| match word {
            _ if is_one_cell(word) && word != "=" => 1,
            _ if word.chars().all(char::is_alphabetic) => -1,
            _ => -100,
        };
        let (words, unindented) = (text.split_ascii_whitespace(), text.trim_start());
        let (layout, width) = if let Some(separator) = separator {
            (Layout::Separated(separator), 1 + line.text.bytes().filter(|&byte| byte == separator).count())
        } else if !unindented.contains(' ') {
            (Layout::Joined, unindented.chars().count())
        } else if words.clone().take(SAMPLE_CELLS).map(vote).sum::<i32>() > 0 {
            (Layout::Spaced, words.take(2 * MAX_SIDE).count())
        } else {
            (Layout::JoinedWithBlanks, unindented.chars().count())
        };
        Self { line, layout, width, length: text.chars().count() }
    }

    pub(super) fn separator(&self) -> Option<u8> {
        if let Layout::Separated(separator) = self.layout { Some(separator) } else { None }
    }

    pub(super) fn has_same_layout_and_width(&self, other: &Self) -> bool {
        (self.layout, self.width) == (other.layout, other.width)
    }

    /// Where blanks may be cells, the layout of a row is uncertain, so an equal length is enough.
    pub(super) fn is_as_wide_as(&self, other: &Self) -> bool {
        (self.has_same_layout_and_width(other) && self.layout != Layout::JoinedWithBlanks)
            || (self.length == other.length && self.separator().or(other.separator()).is_none())
    }

    /// Whether it can be a row of this many cells.
    pub(super) fn can_have_width(&self, cols: usize) -> bool {
        let text = self.line.text;
        match self.separator().map(char::from) {
            _ if self.width == cols => true,
            Some(separator) => {
                self.width == cols + 1 && (text.starts_with(separator) || text.ends_with(separator))
            }
            None => [self.length, text.len(), text.trim().len()].contains(&cols),
        }
    }

    /// Its first few cells that are not blank.
    pub(super) fn cells(&self) -> Vec<&'a str> {
        let text = unquoted(self.line.text).trim();
        let cells: &mut dyn Iterator<Item = &'a str> = match self.layout {
            Layout::Separated(separator) => &mut self.line.text.split(char::from(separator)).map(bare_field),
            Layout::Spaced => &mut text.split_ascii_whitespace(),
            Layout::Joined | Layout::JoinedWithBlanks => &mut text.split_inclusive(|_| true),
        };
        cells.filter(|cell| !cell.trim().is_empty()).take(SAMPLE_CELLS).collect()
    }

    /// Its numbers, if it is nothing but one to four whole numbers.
    pub(super) fn numbers(&self) -> Option<Vec<usize>> {
        let text = Some(self.line.text).filter(|text| text.len() <= 2 * MAX_SIDE)?;
        let words = text.split([' ', '\t', ',', ';', 'x', 'X', '×']).filter(|word| !word.is_empty()).take(5);
        let number = |word: &str| word.parse().ok().filter(|_| word.len() == 1 || is_long_number(word));
        let numbers: Vec<usize> = words.map(number).collect::<Option<_>>()?;
        // In `3x4` the letter stands between two sides. In `1x1x` it is a cell.
        let letters = text.matches(['x', 'X']).count();
        matches!((numbers.len(), letters), (1..=4, 0) | (2, 1)).then_some(numbers)
    }
}

/// A spreadsheet's cell without the spaces and quotes around it.
pub(super) fn bare_field(field: &str) -> &str {
    field.trim().trim_matches(['"', '\''])
}
