//! Tells a declaration from an expression, and finds the names that it declares.

use super::Span;
use super::code::Code;

const QUALIFIERS: &[&str] = &[
    "const",
    "constexpr",
    "static",
    "inline",
    "extern",
    "volatile",
    "register",
    "mutable",
    "thread_local",
    "typename",
    "struct",
    "class",
    "enum",
    "union",
    "friend",
    "virtual",
];
const BUILT_IN_TYPES: &[&str] = &[
    "int", "long", "short", "signed", "unsigned", "char", "bool", "float", "double", "void", "auto",
    "__int128",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Initialiser {
    None,
    /// What stands after `=`.
    Assigned(Span),
    /// The place of the `(` or `{` that follows the name.
    Bracketed(usize),
}

/// One of the things that a declaration declares, such as `*next = nullptr`.
pub(super) struct Declarator {
    /// It has several in `auto [row, col]`.
    pub(super) names: Vec<usize>,
    pub(super) is_pointer: bool,
    /// What stands in each pair of square brackets after the name.
    pub(super) sizes: Vec<Span>,
    pub(super) initialiser: Initialiser,
}

pub(super) struct Declaration {
    /// The type that all the declarators share, with words such as `static`.
    pub(super) type_span: Span,
    pub(super) declarators: Vec<Declarator>,
}

impl Declaration {
    pub(super) fn has_word(&self, code: &Code, word: &str) -> bool {
        code.find(self.type_span.clone(), &[word]).is_some()
    }
}

impl Code<'_> {
    /// Whether this word can only be part of a type.
    pub(super) fn is_type_word(&self, at: usize) -> bool {
        QUALIFIERS.contains(&self.text(at)) || BUILT_IN_TYPES.contains(&self.text(at))
    }

    /// Reads `span`, which does not include its semicolon, as a declaration.
    pub(super) fn declaration(&self, span: Span) -> Option<Declaration> {
        let type_span = span.start..self.after_type(span.start)?;
        let is_auto = self.find(type_span.clone(), &["auto"]).is_some();
        let parts = self.split(type_span.end..span.end, &[","]);
        let declarators =
            parts.into_iter().map(|part| self.declarator(part, is_auto)).collect::<Option<_>>()?;
        Some(Declaration { type_span, declarators })
    }

    /// The places of the names in a function's list of parameters.
    pub(super) fn parameters(&self, list: Span) -> Vec<usize> {
        let (mut names, mut start) = (Vec::new(), list.start);
        while start < list.end {
            // The type is passed over first, because it may have commas of its own.
            let rest = self.after_type(start).unwrap_or(start)..list.end;
            let end = self.find(rest.clone(), &[","]).unwrap_or(list.end);
            names.extend(self.declarator(rest.start..end, false).into_iter().flat_map(|found| found.names));
            start = end + 1;
        }
        names
    }

    fn after_type(&self, start: usize) -> Option<usize> {
        let (mut at, mut has_type) = (start, false);
        loop {
            // A second name in a row shows that the first is still part of the type, as in `unsigned ll count`.
            let may_be_type = !has_type || (self.is_name(at) && self.is_name(at + 1));
            if self.is_type_word(at) {
                has_type |= BUILT_IN_TYPES.contains(&self.text(at));
                at += 1;
            } else if may_be_type && self.text(at) == "decltype" {
                (at, has_type) = (self.after(at + 1), true);
            } else if may_be_type && self.is_name(at) {
                (at, has_type) = (self.after_template_arguments(at + 1).unwrap_or(at + 1), true);
            } else if self.text(at) == "::" {
                (at, has_type) = (at + 1, false);
            } else {
                return has_type.then_some(at);
            }
        }
    }

    fn declarator(&self, span: Span, may_be_binding: bool) -> Option<Declarator> {
        let first = span.clone().find(|&at| !matches!(self.text(at), "*" | "&" | "&&" | "const"))?;
        let names = match self.text(first) {
            "[" if may_be_binding => self.inside(first).filter(|&at| self.is_name(at)).collect(),
            _ if self.is_name(first) => vec![first],
            _ => return None,
        };
        let (mut at, mut sizes) = (self.after(first), Vec::new());
        while at < span.end && self.text(at) == "[" {
            sizes.push(self.inside(at));
            at = self.after(at);
        }
        let initialiser = match self.text(at) {
            _ if at >= span.end => Initialiser::None,
            "=" => Initialiser::Assigned(at + 1..span.end),
            "(" | "{" if self.after(at) == span.end => Initialiser::Bracketed(at),
            // This is the width of a field in bits.
            ":" => Initialiser::None,
            _ => return None,
        };
        let is_pointer = (span.start..first).any(|at| self.text(at) == "*");
        Some(Declarator { names, is_pointer, sizes, initialiser })
    }
}
