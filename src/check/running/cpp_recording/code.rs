//! A C++ program's tokens, with their lines and their matching brackets.

use std::ops::Range;

use super::Span;
use crate::check::source::tokens;
use crate::words::Language;

/// The tokens that all languages share have most signs one by one, so these are joined here.
const LONG_SIGNS: &[&str] = &[
    "&&", "||", "++", "--", "->", "<<", ">>", "<=", ">=", "!=", "+=", "-=", "*=", "/=", "%=", "&=", "|=",
    "^=", "<<=", ">>=",
];
/// These words are never the name of a variable, a type or a function.
const KEYWORDS: &[&str] = &[
    "return",
    "if",
    "else",
    "for",
    "while",
    "do",
    "switch",
    "case",
    "default",
    "break",
    "continue",
    "goto",
    "try",
    "catch",
    "throw",
    "new",
    "delete",
    "sizeof",
    "alignof",
    "alignas",
    "decltype",
    "typeid",
    "noexcept",
    "operator",
    "template",
    "using",
    "typedef",
    "namespace",
    "static_assert",
    "asm",
    "and",
    "or",
    "not",
    "xor",
    "bitand",
    "bitor",
    "compl",
    "not_eq",
    "__attribute__",
    "__declspec",
];
/// The arguments of a template are looked for within this many tokens.
const MOST_TEMPLATE_TOKENS: usize = 120;
/// A name or a condition in an event is cut after this many letters.
const MOST_QUOTED_LETTERS: usize = 160;

struct Token<'a> {
    text: &'a str,
    bytes: Range<usize>,
    line: usize,
    /// For a bracket that opens, this is the place of the one that closes it. Otherwise it is the token's own place.
    closing: usize,
}

pub(super) struct Code<'a> {
    pub(super) source: &'a str,
    tokens: Vec<Token<'a>>,
}

impl<'a> Code<'a> {
    /// `masked` is the source with spaces in place of what must not be read. It is `None` if brackets do not match.
    pub(super) fn new(source: &'a str, masked: &str) -> Option<Self> {
        let mut found: Vec<Token> = Vec::new();
        let mut open = Vec::new();
        let (mut line, mut counted) = (1, 0);
        for token in tokens(masked, Language::Cpp) {
            let bytes = token.span();
            if let Some(last) = found.last_mut()
                && let Some(joined) = source.get(last.bytes.start..bytes.end)
                && LONG_SIGNS.contains(&joined)
            {
                (last.text, last.bytes.end) = (joined, bytes.end);
                continue;
            }
            line += source.get(counted..bytes.start)?.matches('\n').count();
            counted = bytes.start;
            let place = found.len();
            match token.nesting() {
                1 => open.push(place),
                -1 => found.get_mut(open.pop()?)?.closing = place,
                _ => {}
            }
            found.push(Token { text: source.get(bytes.clone())?, bytes, line, closing: place });
        }
        open.is_empty().then_some(Self { source, tokens: found })
    }

    pub(super) fn all(&self) -> Span {
        0..self.tokens.len()
    }

    /// It is empty outside the program, so that looking ahead is always safe.
    pub(super) fn text(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| token.text)
    }

    pub(super) fn text_before(&self, at: usize) -> &'a str {
        self.text(at.wrapping_sub(1))
    }

    pub(super) fn line(&self, at: usize) -> usize {
        self.tokens.get(at).map_or(0, |token| token.line)
    }

    pub(super) fn bytes(&self, at: usize) -> Option<Range<usize>> {
        Some(self.tokens.get(at)?.bytes.clone())
    }

    pub(super) fn is_name(&self, at: usize) -> bool {
        let text = self.text(at);
        text.starts_with(|first: char| first.is_alphabetic() || matches!(first, '_' | '$'))
            && !KEYWORDS.contains(&text)
    }

    pub(super) fn is_number(&self, at: usize) -> bool {
        self.text(at).starts_with(|first: char| first.is_ascii_digit())
    }

    /// The place after this token, or after its closing bracket if it opens one.
    pub(super) fn after(&self, at: usize) -> usize {
        self.tokens.get(at).map_or(at, |token| token.closing) + 1
    }

    /// What stands between the bracket at `open` and its partner.
    pub(super) fn inside(&self, open: usize) -> Span {
        open + 1..self.after(open) - 1
    }

    /// If the `<` at `open` may begin the arguments of a template, this is the place after their `>`.
    pub(super) fn after_template_arguments(&self, open: usize) -> Option<usize> {
        if self.text(open) != "<" {
            return None;
        }
        let (mut at, mut depth) = (open, 0_usize);
        for _ in 0..MOST_TEMPLATE_TOKENS {
            match self.text(at) {
                "<" => depth += 1,
                ">" => depth = depth.checked_sub(1)?,
                ">>" => depth = depth.checked_sub(2)?,
                "&&" if matches!(self.text(at + 1), ">" | ">>" | ",") => {}
                "" | ";" | "{" | "}" | ")" | "]" | "&&" | "||" | "and" | "or" | "?" | ":" | "=" => {
                    return None;
                }
                _ => {}
            }
            at = self.after(at);
            if depth == 0 {
                return Some(at);
            }
        }
        None
    }

    /// Like [`Self::after`], but it also passes over the `<int, int>` in `pair<int, int>(1, 2)`.
    pub(super) fn after_in_expression(&self, at: usize) -> usize {
        self.after_template_arguments(at)
            .filter(|&end| self.is_name(at.wrapping_sub(1)) && matches!(self.text(end), "(" | "{" | "::"))
            .unwrap_or_else(|| self.after(at))
    }

    /// The places in `span` that are not inside brackets.
    pub(super) fn outermost(&self, span: Span) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(span.start), |&at| Some(self.after_in_expression(at)))
            .take_while(move |&at| at < span.end)
            .filter(|&at| self.text(at) != "<" || self.after_in_expression(at) == at + 1)
    }

    /// The place of the first of these tokens that is not inside brackets.
    pub(super) fn find(&self, span: Span, wanted: &[&str]) -> Option<usize> {
        self.outermost(span).find(|&at| wanted.contains(&self.text(at)))
    }

    pub(super) fn split(&self, span: Span, separators: &[&str]) -> Vec<Span> {
        let (mut parts, mut start) = (Vec::new(), span.start);
        for at in self.outermost(span.clone()).filter(|&at| separators.contains(&self.text(at))) {
            parts.push(start..at);
            start = at + 1;
        }
        parts.push(start..span.end);
        parts
    }

    /// The source text of `span` as a C++ string on one line, without its comments.
    pub(super) fn quoted(&self, span: Span) -> String {
        let mut last_end = None;
        let spaced = self.tokens.get(span).unwrap_or_default().iter().flat_map(|token| {
            let has_gap = last_end.replace(token.bytes.end).is_some_and(|end| end < token.bytes.start);
            has_gap.then_some(' ').into_iter().chain(token.text.chars())
        });
        let mut quoted = String::from('"');
        for letter in spaced.take(MOST_QUOTED_LETTERS) {
            if matches!(letter, '"' | '\\') {
                quoted.push('\\');
            }
            quoted.push(if letter.is_control() { ' ' } else { letter });
        }
        quoted + "\""
    }
}
