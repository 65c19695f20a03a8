//! Splits source code in any of the usual languages into the few kinds of token that an array of cells needs.

use std::ops::Range;

use crate::formats::position::count_newlines;
use crate::progress;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// `[`, `(` or `{`.
    Open(u8),
    Close,
    /// `=` or `:`.
    Assign(u8),
    Comma,
    /// A line end or a semicolon.
    #[default]
    EndOfLine,
    /// A number, a single letter or a symbol that stands alone.
    Value(&'a str),
    /// A longer identifier.
    Word(&'a str),
    /// A string without its quotes. Its escapes are left in.
    Text(&'a str),
}

#[derive(Clone, Default)]
pub(super) struct Lexer<'a> {
    text: &'a str,
    pub(super) offset: usize,
    pub(super) line: usize,
    // The last two fields remember what looking ahead found, so that a long line is not searched again and again.
    /// For `'` and for `"`, the offset up to which no closing quote was found.
    unclosed_until: [usize; 2],
    /// The last answer of `is_among_cells`, and the offset up to which it holds.
    among_cells_until: (bool, usize),
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\r' | b'\n')
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: &'a str, line: usize) -> Self {
        Self { text, line, ..Self::default() }
    }

    pub(super) fn report_progress(&self, share: Range<f32>) {
        progress::advance(share, self.offset, self.text.len())
    }

    /// Reads what begins with the `byte` at `start`, which has just been passed. `None` if it is not a token.
    #[inline]
    fn token(&mut self, start: usize, byte: u8) -> Option<Token<'a>> {
        let (before, after) = (&self.text.as_bytes()[..start], &self.text.as_bytes()[self.offset..]);
        Some(match (byte, after) {
            (b' ' | b'\t', _) | (b'\r', [b'\n', ..]) => return None,
            (b'[' | b'(' | b'{', _) => Token::Open(byte),
            (b']' | b')' | b'}', _) => Token::Close,
            (b',', _) => Token::Comma,
            // The `::` of C++, and a Markdown fence.
            (b':', [b':', ..]) | (b'`', [b'`', b'`', ..]) => {
                self.offset += if byte == b':' { 1 } else { 2 };
                return None;
            }
            (b'=' | b':', _) => Token::Assign(byte),
            (b';' | b'\n' | b'\r', _) => {
                self.line += usize::from(byte != b';');
                Token::EndOfLine
            }
            (b'0'..=b'9', _) | (b'-', [b'0'..=b'9', ..]) => {
                self.skip_while(|byte| byte.is_ascii_alphanumeric() || *byte == b'.');
                Token::Value(&self.text[start..self.offset])
            }
            // An apostrophe.
            (b'\'', _) if before.last().is_some_and(u8::is_ascii_alphabetic) => return None,
            (b'"' | b'\'' | b'`', _) => Token::Text(self.string(byte)?),
            (b'/', [b'*', ..]) => {
                self.read_through("*/");
                return None;
            }
            (b'#', _) if self.is_among_cells(start) => Token::Value("#"),
            (b'#' | b'%', _) | (b'/', [b'/', ..]) if self.begins_comment(start, byte) => {
                self.skip_while(|byte| !is_line_end(byte));
                return None;
            }
            (b'.', [b'.', b'.', b' ' | b',' | b'\r' | b'\n', ..]) if matches!(before, [.., b' ' | b',']) => {
                self.offset += 2;
                Token::Value("...")
            }
            (b'a'..=b'z' | b'A'..=b'Z' | b'_', _) => {
                self.skip_while(|byte| byte.is_ascii_alphanumeric() || *byte == b'_');
                let word = &self.text[start..self.offset];
                if word.len() == 1 { Token::Value(word) } else { Token::Word(word) }
            }
            _ => {
                self.offset = self.text.ceil_char_boundary(self.offset);
                match &self.text[start..self.offset] {
                    "\u{a0}" | "\u{feff}" | "’" => return None,
                    symbol if self.stands_alone(start, b", ") => Token::Value(symbol),
                    letter if !letter.is_ascii() => Token::Word(letter),
                    _ => return None,
                }
            }
        })
    }

    fn skip_while(&mut self, skips: impl Fn(&u8) -> bool) {
        self.offset += self.text.as_bytes()[self.offset..].iter().take_while(|byte| skips(byte)).count();
    }

    /// Moves past the next `end`, or to the end of the text. Returns what came before it.
    fn read_through(&mut self, end: &str) -> &'a str {
        let rest = &self.text[self.offset..];
        let inside = rest.split(end).next().unwrap_or(rest);
        self.line += count_newlines(inside);
        self.offset = (self.offset + inside.len() + end.len()).min(self.text.len());
        inside
    }

    /// Reads the string whose opening quote has just been passed. `None` if it is not closed on its line.
    fn string(&mut self, quote: u8) -> Option<&'a str> {
        let (bytes, start) = (self.text.as_bytes(), self.offset);
        let (before, after) = (&bytes[..start - 1], &bytes[start..]);
        // These may span lines: JavaScript's templates, Python's triple quotes, the raw strings of C++, and
        // Rust's strings that begin with a line end.
        let begins_with_line_end =
            after.strip_prefix(b"\\").unwrap_or(after).first().is_some_and(is_line_end);
        let is_assigned = [&b"= "[..], b"r#", b"= r"].iter().any(|lead| before.ends_with(lead));
        if quote == b'`' {
            return Some(self.read_through("`"));
        } else if after.starts_with(&[quote; 2]) {
            self.offset += 2;
            return Some(self.read_through(&self.text[start - 1..start + 2]));
        } else if quote == b'"' && before.ends_with(b"R") && after.starts_with(b"(") {
            self.offset += 1;
            return Some(self.read_through(")\""));
        } else if quote == b'"' && begins_with_line_end && is_assigned {
            return Some(self.read_through("\""));
        }
        let unclosed_until = &mut self.unclosed_until[usize::from(quote == b'"')];
        let mut end = start.max(*unclosed_until);
        let on_this_line = |at: usize| bytes.get(at).filter(|byte| !is_line_end(byte));
        while let Some(&byte) = on_this_line(end) {
            if byte == quote {
                self.offset = end + 1;
                return Some(&self.text[start..end]);
            }
            end += if byte == b'\\' && on_this_line(end + 1).is_some() { 2 } else { 1 };
        }
        *unclosed_until = end;
        None
    }

    /// `#` and `%` may be cells. In MATLAB, `%` begins a comment at the start of a line or after a semicolon.
    fn begins_comment(&mut self, start: usize, sign: u8) -> bool {
        let previous = self.text.as_bytes()[..start].iter().rev().take(80).find(|&&byte| byte != b' ');
        let begins_statement = matches!(previous, None | Some(b';' | b'\n'));
        let is_cell = sign != b'/' && self.stands_alone(start, b",");
        !is_cell && (sign != b'%' || (begins_statement && !self.is_among_cells(start)))
    }

    /// Whether only single symbols come between `start` and a closing bracket, as in `[# . S]`.
    fn is_among_cells(&mut self, start: usize) -> bool {
        if start >= self.among_cells_until.1 {
            let bytes = &self.text.as_bytes()[start..];
            let is_word = |pair: &[u8]| !pair.iter().any(|byte| b" ,\t".contains(byte));
            let stop = bytes.windows(2).position(|pair| b"])}\r\n".contains(&pair[1]) || is_word(pair));
            self.among_cells_until = stop
                .map_or((false, usize::MAX), |stop| (b"])}".contains(&bytes[stop + 1]), start + stop + 1));
        }
        self.among_cells_until.0
    }

    /// Whether the characters from `start` to here are a list item by themselves, as in `[#, ., S]`.
    fn stands_alone(&self, start: usize, separators: &[u8]) -> bool {
        let is_significant = |byte: &&u8| **byte != b' ' || separators.contains(byte);
        let next = self.text.as_bytes()[self.offset..].iter().take(4).find(is_significant);
        let previous = self.text.as_bytes()[..start].iter().rev().take(4).find(is_significant);
        next.is_some_and(|byte| separators.contains(byte) || b"])}".contains(byte))
            && previous.is_some_and(|byte| separators.contains(byte) || b"[({".contains(byte))
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    #[inline]
    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let byte = *self.text.as_bytes().get(self.offset)?;
            self.offset += 1;
            if let Some(token) = self.token(self.offset - 1, byte) {
                return Some(token);
            }
        }
    }
}
