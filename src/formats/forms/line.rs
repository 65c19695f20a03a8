//! A line of text, and the shape that it would have as a row.

use crate::formats::ReadError;
use crate::maze::MAX_SIDE;

const MOST_LINES: usize = 1 << 17;
/// How many of a line's cells are looked at to tell whether it is a row.
const SAMPLE: usize = 48;

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub(super) number: usize,
    /// Where in the text it begins.
    pub(super) at: usize,
    pub(super) text: &'a str,
}

impl Line<'_> {
    pub(super) fn is_blank(&self) -> bool {
        self.text.trim_start().is_empty()
    }

    /// Blank, or a spreadsheet's row of empty cells.
    pub(super) fn is_empty(&self) -> bool {
        self.text.chars().all(|c| c.is_whitespace() || ",;\"'".contains(c))
    }
}

/// Without the blank lines before and after.
pub(super) fn split(text: &str, first_line: usize) -> Result<Vec<Line<'_>>, ReadError> {
    let newline = if text.contains('\n') { '\n' } else { '\r' };
    let is_padding = |c| matches!(c, ' ' | '\n' | '\r' | '\u{1a}');
    let above =
        text[..text.len() - text.trim_start_matches(is_padding).len()].rfind(newline).map_or(0, |at| at + 1);
    let content_end = text.trim_end_matches(is_padding).len().max(above);
    let end = text[content_end..].find(|c| c != ' ').map_or(text.len(), |at| content_end + at);
    let numbers = first_line + text[..above].matches(newline).count()..;
    let mut next = above;
    let lines = numbers.zip(text[above..end].split(newline)).take(MOST_LINES + 1).map(|(number, text)| {
        let at = next;
        next += text.len() + 1;
        Line { number, at, text: text.trim_end_matches('\r') }
    });
    let lines: Vec<_> = lines.collect();
    if lines.len() > MOST_LINES {
        return Err(ReadError::new(format!(
            "it is past the limits of {MOST_LINES} lines and of {MAX_SIDE}×{MAX_SIDE} cells"
        )));
    }
    Ok(lines)
}

/// A row as it is copied out of a list of strings.
pub(super) fn unquoted(text: &str) -> &str {
    let bare = text.trim().trim_end_matches([',', ';']);
    let inside = ['"', '\''].into_iter().find_map(|quote| bare.strip_prefix(quote)?.strip_suffix(quote));
    inside.unwrap_or_else(|| text.trim_end_matches([',', ';']))
}

/// A whole number of several digits. `010` is three cells.
pub(super) fn is_long_number(word: &str) -> bool {
    (2..=10).contains(&word.len()) && !word.starts_with('0') && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a word between spaces is a cell: one character, a number, or true or false.
pub(super) fn is_one_cell(word: &str) -> bool {
    word.chars().nth(1).is_none()
        || is_long_number(word)
        || (word.len() < 32
            && word.contains(['.', '-'])
            && word.parse::<f64>().is_ok()
            && !word.starts_with('.'))
        || ["true", "false"].iter().any(|truth| truth.eq_ignore_ascii_case(word))
}

/// Whether a line is cells with this between them. A drawing may be indented by tabs, or end its rows with commas.
pub(super) fn has_fields(text: &str, separator: u8) -> bool {
    let fields =
        text.split(char::from(separator)).take(2 * MAX_SIDE).map(|field| field.trim().trim_matches('"'));
    let mut fields = fields.filter(|field| !field.is_empty());
    fields.next().is_none_or(|first| first.chars().nth(1).is_none() || fields.next().is_some())
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spelling {
    Joined,
    /// Joined, with blanks inside.
    Gapped,
    Spaced,
    Separated(u8),
}

#[derive(Clone, Copy)]
pub(super) struct Shape<'a> {
    pub(super) line: Line<'a>,
    pub(super) spelling: Spelling,
    /// In cells.
    pub(super) width: usize,
    /// In characters, with its indent.
    pub(super) length: usize,
}

impl<'a> Shape<'a> {
    pub(super) fn of(line: Line<'a>) -> Self {
        let text = unquoted(line.text).trim_end();
        let bytes = line.text.as_bytes();
        let separator =
            b";,\t".iter().find(|&separator| bytes.contains(separator) && has_fields(line.text, *separator));
        let words = || text.split_ascii_whitespace();
        // One stray word, such as `NaN`, leaves a row spaced.
        let as_cell = |word: &str| match word {
            "=" => -100,
            _ if is_one_cell(word) => 1,
            _ if word.chars().all(char::is_alphabetic) => -1,
            _ => -100,
        };
        let (spelling, width) = match separator {
            Some(&separator) => {
                (Spelling::Separated(separator), 1 + bytes.iter().filter(|&&byte| byte == separator).count())
            }
            None if !text.trim_start().contains(' ') => (Spelling::Joined, text.trim_start().chars().count()),
            None if words().take(SAMPLE).map(as_cell).sum::<i32>() > 0 => {
                (Spelling::Spaced, words().take(2 * MAX_SIDE).count())
            }
            None => (Spelling::Gapped, text.trim_start().chars().count()),
        };
        Self { line, spelling, width, length: text.chars().count() }
    }

    pub(super) fn is_as_wide_as(&self, other: &Self) -> bool {
        let is_alike = (self.spelling, self.width) == (other.spelling, other.width);
        match (self.spelling, other.spelling) {
            (Spelling::Separated(_), _) | (_, Spelling::Separated(_)) => is_alike,
            (spelling, _) => self.length == other.length || (is_alike && spelling != Spelling::Gapped),
        }
    }

    /// Whether it can be a row of this many cells.
    pub(super) fn holds(&self, cols: usize) -> bool {
        self.width == cols
            || match self.spelling {
                Spelling::Separated(separator) => {
                    self.width == cols + 1
                        && [self.line.text.bytes().next(), self.line.text.bytes().last()]
                            .contains(&Some(separator))
                }
                _ => [self.length, self.line.text.len(), self.line.text.trim().len()].contains(&cols),
            }
    }

    /// Its first cells that are not blank.
    pub(super) fn cells(&self) -> Vec<&'a str> {
        let text = unquoted(self.line.text).trim();
        let cells: &mut dyn Iterator<Item = &'a str> = match self.spelling {
            Spelling::Separated(separator) => &mut self
                .line
                .text
                .split(char::from(separator))
                .map(|field| field.trim().trim_matches(['"', '\''])),
            Spelling::Spaced => &mut text.split_ascii_whitespace(),
            _ => &mut text.split_inclusive(|_| true),
        };
        cells.filter(|cell| !cell.trim().is_empty()).take(SAMPLE).collect()
    }

    /// Where it is nothing but one to four whole numbers.
    pub(super) fn numbers(&self) -> Option<Vec<usize>> {
        let text = Some(self.line.text).filter(|text| text.len() <= 2 * MAX_SIDE)?;
        let words = text.split([' ', '\t', ',', ';', 'x', 'X', '×']).filter(|word| !word.is_empty()).take(5);
        let number = |word: &str| word.parse().ok().filter(|_| word.len() == 1 || is_long_number(word));
        let numbers: Vec<usize> = words.map(number).collect::<Option<_>>()?;
        // In `3x4` the letter stands between two sides. In `1x1x` it is a cell.
        let letters = text.matches(['x', 'X']).count();
        ((1..=4).contains(&numbers.len()) && (letters == 0 || (letters == 1 && numbers.len() == 2)))
            .then_some(numbers)
    }
}
