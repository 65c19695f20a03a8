//! Splits a program into words, strings and signs, without its comments.

use crate::words::Language;

#[derive(Clone, Copy, Debug)]
pub(in crate::check) struct Token<'a> {
    pub(in crate::check) text: &'a str,
    /// Where it begins in the program, in bytes.
    pub(in crate::check) offset: usize,
    /// Only the first token of a line has an indent.
    pub(super) indent: Option<usize>,
}

impl Token<'_> {
    pub(in crate::check) fn is_word(&self) -> bool {
        self.text.starts_with(is_in_word)
    }

    pub(in crate::check) fn span(&self) -> std::ops::Range<usize> {
        self.offset..self.offset + self.text.len()
    }

    /// 1 for a bracket that opens, -1 for one that closes, and 0 for anything else.
    pub(in crate::check) fn nesting(&self) -> i32 {
        i32::from(matches!(self.text, "(" | "[" | "{")) - i32::from(matches!(self.text, ")" | "]" | "}"))
    }
}

const QUOTES: [char; 3] = ['"', '\'', '`'];

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '_' | '$')
}

pub(in crate::check) fn tokens(source: &str, language: Language) -> Vec<Token<'_>> {
    let mut found: Vec<Token> = Vec::new();
    let (mut offset, mut line_start) = (0, Some(0));
    while let Some(first) = source[offset..].chars().next() {
        let rest = &source[offset..];
        let line = || rest.find('\n').unwrap_or(rest.len());
        let is_python = language == Language::Python;
        let follows_value = found.last().is_some_and(|last| last.is_word() || matches!(last.text, ")" | "]"));
        let (length, is_kept) = match first {
            _ if first.is_whitespace() => (first.len_utf8(), false),
            '#' if is_python || language == Language::Cpp => (line(), false),
            '/' if !is_python && rest.starts_with("//") => (line(), false),
            '/' if !is_python && rest.starts_with("/*") => {
                (rest.find("*/").map_or(rest.len(), |end| end + 2), false)
            }
            '/' if language == Language::JavaScript && !follows_value => (quoted_length(rest), true),
            _ if QUOTES.contains(&first) => (quoted_length(rest), true),
            _ if is_in_word(first) => (rest.find(|letter| !is_in_word(letter)).unwrap_or(rest.len()), true),
            _ if ["=>", "::", "==", "..."].iter().any(|sign| rest.starts_with(sign)) => {
                (2 + usize::from(first == '.'), true)
            }
            _ => (first.len_utf8(), true),
        };
        if is_kept {
            let indent = line_start.take().map(|start| offset - start);
            found.push(Token { text: &rest[..length], offset, indent });
        } else if first == '\n' {
            line_start = Some(offset + 1);
        }
        offset += length;
    }
    found
}

/// The length of the string that `text` begins with. A string that is never closed ends with its line.
fn quoted_length(text: &str) -> usize {
    let quote = ["\"\"\"", "'''"].into_iter().find(|triple| text.starts_with(triple)).unwrap_or(&text[..1]);
    let mut letters = text.char_indices().skip(quote.len());
    while let Some((at, letter)) = letters.next() {
        match letter {
            '\\' => _ = letters.next(),
            '\n' if quote.len() == 1 && quote != "`" => return at,
            _ if text[at..].starts_with(quote) => return at + quote.len(),
            _ => {}
        }
    }
    text.len()
}

/// The place of the bracket that closes the one at `open`, or the number of tokens.
pub(super) fn closing(tokens: &[Token], open: usize) -> usize {
    let mut depth = 0;
    let closes = |&at: &usize| {
        depth += tokens[at].nesting();
        depth <= 0
    };
    (open..tokens.len()).find(closes).unwrap_or(tokens.len())
}

/// The place of the first token from `from` on that `is_wanted`, skipping all that is in brackets. Where there is none,
/// it is the number of tokens.
pub(in crate::check) fn first_outside_brackets(
    tokens: &[Token],
    from: usize,
    is_wanted: impl Fn(usize) -> bool,
) -> usize {
    let mut at = from;
    while at < tokens.len() && !is_wanted(at) {
        at = if tokens[at].nesting() > 0 { closing(tokens, at) } else { at } + 1;
    }
    at.min(tokens.len())
}
