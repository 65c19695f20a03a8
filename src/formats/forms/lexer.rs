//! Splits source code in any of the usual languages into just the tokens that an array of cells needs.

use std::ops::Range;

use crate::progress::{Cancelled, Progress};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Open(u8),
    Close,
    /// `=` or `:`.
    Assign(u8),
    Comma,
    EndOfLine,
    /// A number, a single letter or a symbol that stands alone.
    Value(&'a str),
    /// A longer identifier.
    Name(&'a str),
    /// Without its quotes; escapes are left in.
    Text(&'a str),
}

#[derive(Clone)]
pub(super) struct Lexer<'a> {
    text: &'a str,
    at: usize,
    pub(super) line: usize,
    /// For each kind of quote, a place before which none of its kind is closed. Keeps the work linear.
    unclosed_until: [usize; 2],
    /// How far it is known whether a `#` is a cell, and the answer. Keeps the work linear.
    hash_is_cell: (usize, bool),
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: &'a str, line: usize) -> Self {
        Self { text, at: 0, line, unclosed_until: [0; 2], hash_is_cell: (0, false) }
    }

    pub(super) fn offset(&self) -> usize {
        self.at
    }

    pub(super) fn report(&self, stage: Range<f32>, progress: &Progress) -> Result<(), Cancelled> {
        progress.advance(stage, self.at, self.text.len())
    }

    fn skip_while(&mut self, keep: impl Fn(u8) -> bool) {
        self.at += self.text.as_bytes()[self.at..].iter().take_while(|&&byte| keep(byte)).count();
    }

    /// Passes everything up to `end` and that too, or to the end of the text.
    fn through(&mut self, end: &str) -> &'a str {
        let rest = &self.text[self.at..];
        let inside = rest.split(end).next().unwrap_or(rest);
        self.line += inside.bytes().filter(|&byte| byte == b'\n').count();
        self.at = (self.at + inside.len() + end.len()).min(self.text.len());
        inside
    }

    /// `None` for a quote that is not closed on its line, such as an apostrophe.
    fn string(&mut self, quote: u8) -> Option<&'a str> {
        let bytes = self.text.as_bytes();
        let start = self.at;
        if quote == b'`' {
            return Some(self.through("`"));
        }
        if bytes[start..].starts_with(&[quote; 2]) {
            self.at += 2;
            return Some(self.through(&self.text[start - 1..start + 2]));
        }
        // The raw strings of C++, and the strings of Rust that begin with a new line.
        let before = &bytes[..start - 1];
        let after = &bytes[start..];
        if quote == b'"' && before.ends_with(b"R") && after.starts_with(b"(") {
            self.at += 1;
            return Some(self.through(")\""));
        }
        let opens_lines =
            after.strip_prefix(b"\\").unwrap_or(after).first().is_some_and(|byte| b"\r\n".contains(byte));
        if quote == b'"'
            && opens_lines
            && [&b"= "[..], b"r#", b"= r"].iter().any(|lead| before.ends_with(lead))
        {
            return Some(self.through("\""));
        }
        let unclosed_until = &mut self.unclosed_until[usize::from(quote == b'"')];
        let mut end = start.max(*unclosed_until);
        while let Some(&byte) = bytes.get(end).filter(|byte| !b"\r\n".contains(byte)) {
            if byte == quote {
                self.at = end + 1;
                return Some(&self.text[start..end]);
            }
            end += if byte == b'\\' && bytes.get(end + 1).is_some_and(|next| !b"\r\n".contains(next)) {
                2
            } else {
                1
            };
        }
        *unclosed_until = end;
        None
    }

    /// A word processor's quotes. `None` where the next of them on the line does not close these.
    fn curly_string(&mut self) -> Option<&'a str> {
        let rest = &self.text[self.at..];
        let end = rest.find(['‘', '’', '“', '”', '\n']).filter(|&end| rest[end..].starts_with(['’', '”']))?;
        self.at += end + '’'.len_utf8();
        Some(&rest[..end])
    }

    /// Whether the `#` at `start` is followed by nothing but single symbols up to a bracket, as in `[S . #]`.
    fn is_among_cells(&mut self, start: usize) -> bool {
        if start >= self.hash_is_cell.0 {
            let bytes = &self.text.as_bytes()[start..];
            let is_separator = |byte: u8| b" ,\t".contains(&byte);
            let stop = bytes
                .windows(2)
                .position(|pair| b"])}\r\n".contains(&pair[1]) || !pair.iter().copied().any(is_separator));
            self.hash_is_cell = stop
                .map_or((usize::MAX, false), |stop| (start + stop + 1, b"])}".contains(&bytes[stop + 1])));
        }
        self.hash_is_cell.1
    }

    /// Whether the characters from `start` to here are a list item by themselves, as in `[#, ., S]`.
    fn stands_alone(&self, start: usize, separators: &[u8]) -> bool {
        let bytes = self.text.as_bytes();
        let next = bytes[self.at..].iter().take(4).find(|&&byte| byte != b' ' || separators.contains(&byte));
        let previous =
            bytes[..start].iter().rev().take(4).find(|&&byte| byte != b' ' || separators.contains(&byte));
        next.is_some_and(|byte| separators.contains(byte) || b"])}".contains(byte))
            && previous.is_some_and(|byte| separators.contains(byte) || b"[({".contains(byte))
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    #[inline]
    fn next(&mut self) -> Option<Token<'a>> {
        let bytes = self.text.as_bytes();
        let is_word = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_' || byte >= 128;
        loop {
            let start = self.at;
            let byte = *bytes.get(start)?;
            self.at += 1;
            let next = bytes.get(self.at).copied().unwrap_or(0);
            return Some(match byte {
                b' ' | b'\t' => continue,
                b'[' | b'(' | b'{' => Token::Open(byte),
                b']' | b')' | b'}' => Token::Close,
                b',' => Token::Comma,
                b':' if next == b':' => {
                    self.at += 1;
                    continue;
                }
                b'=' | b':' => Token::Assign(byte),
                b';' => Token::EndOfLine,
                b'\r' if next == b'\n' => continue,
                b'\n' | b'\r' => {
                    self.line += 1;
                    Token::EndOfLine
                }
                b'0'..=b'9' | b'-' if byte != b'-' || next.is_ascii_digit() => {
                    self.skip_while(|byte| byte.is_ascii_alphanumeric() || byte == b'.');
                    Token::Value(&self.text[start..self.at])
                }
                b'\'' if start > 0 && bytes[start - 1].is_ascii_alphabetic() => continue,
                b'`' if bytes[start..].starts_with(b"```") => {
                    self.at += 2;
                    continue;
                }
                // MATLAB's comments.
                b'%' if !self.stands_alone(start, b",")
                    && bytes[..start]
                        .iter()
                        .rev()
                        .take(80)
                        .find(|&&byte| byte != b' ')
                        .is_none_or(|byte| b";\n".contains(byte))
                    && !self.is_among_cells(start) =>
                {
                    self.skip_while(|byte| byte != b'\n' && byte != b'\r');
                    continue;
                }
                b'"' | b'\'' | b'`' => match self.string(byte) {
                    Some(text) => Token::Text(text),
                    None => continue,
                },
                b'/' if next == b'*' => {
                    self.through("*/");
                    continue;
                }
                b'#' if self.is_among_cells(start) => Token::Value("#"),
                b'.' if bytes[start..].starts_with(b"...")
                    && bytes.get(start + 3).is_some_and(|byte| b" ,\r\n".contains(byte))
                    && start > 0
                    && b" ,".contains(&bytes[start - 1]) =>
                {
                    self.at += 2;
                    Token::Value("...")
                }
                b'/' | b'#'
                    if (byte == b'/' && next == b'/')
                        || (byte == b'#' && !self.stands_alone(start, b",")) =>
                {
                    self.skip_while(|byte| byte != b'\n' && byte != b'\r');
                    continue;
                }
                _ if byte >= 128 => {
                    self.at = self.text.ceil_char_boundary(self.at);
                    match &self.text[start..self.at] {
                        "\u{a0}" | "\u{feff}" | "”" | "’" => continue,
                        "“" | "‘" => match self.curly_string() {
                            Some(text) => Token::Text(text),
                            None => continue,
                        },
                        symbol if self.stands_alone(start, b", ") => Token::Value(symbol),
                        letter => Token::Name(letter),
                    }
                }
                _ if is_word(byte) => {
                    self.skip_while(|byte| byte < 128 && is_word(byte));
                    let word = &self.text[start..self.at];
                    if word.len() == 1 { Token::Value(word) } else { Token::Name(word) }
                }
                _ if self.stands_alone(start, b", ") => Token::Value(&self.text[start..self.at]),
                _ => continue,
            });
        }
    }
}
