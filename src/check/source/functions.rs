//! Finds the functions and methods of a program. Those inside other functions are left out.

use std::ops::RangeInclusive;

use super::tokens::{Token, closing, first_outside_brackets, tokens};
use crate::words::Language;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Function {
    /// The classes around it, outermost first.
    pub(in crate::check) owners: Vec<String>,
    pub(crate) name: String,
    /// How many arguments it can take.
    pub(in crate::check) arity: RangeInclusive<usize>,
    pub(in crate::check) returns_a_value: bool,
    pub(in crate::check) words_in_body: Vec<String>,
    /// The byte at which its body begins: its brace, if it has one.
    pub(in crate::check) body_offset: usize,
}

pub(in crate::check) fn functions(source: &str, language: Language) -> Vec<Function> {
    let tokens = tokens(source, language);
    let finder = Finder { tokens: &tokens, language };
    if language == Language::Python { finder.in_indented_code() } else { finder.in_code_with_braces() }
}

struct Finder<'a> {
    tokens: &'a [Token<'a>],
    language: Language,
}

/// Where the parts of a function are, in tokens.
struct Parts {
    name: usize,
    parameters: std::ops::Range<usize>,
    body: std::ops::Range<usize>,
    /// Its body is the value that it returns.
    is_expression: bool,
}

impl Finder<'_> {
    fn text(&self, at: usize) -> &str {
        self.tokens.get(at).map_or("", |token| token.text)
    }

    fn in_indented_code(&self) -> Vec<Function> {
        let (mut found, mut owners, mut at) = (Vec::new(), Vec::new(), 0);
        while let Some(token) = self.tokens.get(at) {
            let indent = token.indent.unwrap_or(0);
            let end = |from, indent| {
                first_outside_brackets(self.tokens, from, |at| {
                    self.tokens[at].indent.is_some_and(|each| each <= indent)
                })
            };
            if indent == 0 {
                owners = Vec::from_iter((token.text == "class").then(|| self.text(at + 1).to_owned()));
            }
            let parts = if token.text == "def" {
                let close = closing(self.tokens, at + 2);
                let is_method = !owners.is_empty() && matches!(self.text(at + 3), "self" | "cls");
                let first = if is_method {
                    first_outside_brackets(self.tokens, at + 3, |at| at >= close || self.text(at - 1) == ",")
                } else {
                    at + 3
                };
                Parts {
                    name: at + 1,
                    parameters: first..close,
                    body: close..end(close + 1, indent),
                    is_expression: false,
                }
            } else if indent == 0 && self.text(at + 1) == "=" && self.text(at + 2) == "lambda" {
                let colon = first_outside_brackets(self.tokens, at, |at| self.text(at) == ":");
                Parts { name: at, parameters: at + 3..colon, body: colon..end(colon, 0), is_expression: true }
            } else {
                at = end(at + 1, usize::MAX);
                continue;
            };
            at = parts.body.end.max(at + 1);
            found.extend(self.function(&owners, parts));
        }
        found
    }

    fn in_code_with_braces(&self) -> Vec<Function> {
        let (mut found, mut scopes, mut at) = (Vec::new(), Vec::<Option<String>>::new(), 0);
        while let Some(token) = self.tokens.get(at) {
            let mut owners: Vec<String> = scopes.iter().flatten().cloned().collect();
            if let Some(brace) = self.brace_of_scope(at) {
                scopes.push((token.text != "namespace").then(|| self.text(at + 1).to_owned()));
                at = brace;
            } else if let Some(parts) =
                self.declaration(at, !owners.is_empty()).or_else(|| self.assignment(at))
            {
                // The owner may stand before the name, as in `Solution::solve` and `exports.solve`.
                if at >= 2 && matches!(self.text(at - 1), "::" | ".") {
                    owners.push(self.text(at - 2).to_owned());
                }
                at = (parts.body.end - 1).max(at);
                found.extend(self.function(&owners, parts));
            } else if token.nesting() > 0 {
                at = closing(self.tokens, at);
            } else if token.text == "}" {
                scopes.pop();
            }
            at += 1;
        }
        found
    }

    /// The brace of a class or a namespace that begins here.
    fn brace_of_scope(&self, at: usize) -> Option<usize> {
        let is_scope = matches!(self.text(at), "class" | "struct" | "interface" | "namespace");
        self.brace_after(at).filter(|_| is_scope && !matches!(self.text(at + 2), ">" | ","))
    }

    /// The opening brace after this token, if only words such as `extends Thread` or `const` stand between them.
    fn brace_after(&self, at: usize) -> Option<usize> {
        let sign = (at + 1..at + 24).find(|&at| matches!(self.text(at), "{" | "}" | ";" | "(" | "=" | ""))?;
        (self.text(sign) == "{").then_some(sign)
    }

    /// A function written as `name(…) {…}`.
    fn declaration(&self, name: usize, is_in_class: bool) -> Option<Parts> {
        let may_be_declared_here = self.language != Language::JavaScript
            || is_in_class
            || self.text(name.wrapping_sub(1)) == "function";
        if !may_be_declared_here || !self.tokens[name].is_word() || self.text(name + 1) != "(" {
            return None;
        }
        let close = closing(self.tokens, name + 1);
        let brace = self.brace_after(close)?;
        Some(Parts {
            name,
            parameters: name + 2..close,
            body: brace..closing(self.tokens, brace) + 1,
            is_expression: false,
        })
    }

    /// A function written as `name = function (…) {…}` or `name = (…) => …`.
    fn assignment(&self, name: usize) -> Option<Parts> {
        if self.language != Language::JavaScript || self.text(name + 1) != "=" {
            return None;
        }
        let mut open = name + 2 + usize::from(self.text(name + 2) == "async");
        let is_arrow = self.text(open) != "function";
        if !is_arrow {
            open += if self.text(open + 1) == "(" { 1 } else { 2 };
        }
        let close = closing(self.tokens, open);
        if is_arrow && self.text(close + 1) != "=>" {
            return None;
        }
        let first = close + 1 + usize::from(is_arrow);
        let is_expression = self.text(first) != "{";
        let after = closing(self.tokens, first) + 1;
        let ends = |at| self.text(at) == ";" || self.tokens[at].indent == Some(0);
        let body =
            first..if is_expression { first_outside_brackets(self.tokens, after, ends) } else { after };
        Some(Parts {
            name,
            parameters: if open == close { open..open + 1 } else { open + 1..close },
            body,
            is_expression,
        })
    }

    fn function(&self, owners: &[String], parts: Parts) -> Option<Function> {
        let body = self.tokens.get(parts.body.start..parts.body.end.min(self.tokens.len()))?;
        let gives_value = |pair: &[Token]| {
            pair[0].text == "return" && pair[1].indent.is_none() && !matches!(pair[1].text, ";" | "}")
        };
        Some(Function {
            owners: owners.to_vec(),
            name: self.text(parts.name).to_owned(),
            arity: self.arity(self.tokens.get(parts.parameters)?),
            returns_a_value: parts.is_expression || body.windows(2).any(gives_value),
            words_in_body: body
                .iter()
                .filter(|token| token.is_word())
                .map(|token| token.text.to_owned())
                .collect(),
            body_offset: body.first()?.offset,
        })
    }

    fn arity(&self, parameters: &[Token]) -> RangeInclusive<usize> {
        let is_typed = self.language.is_typed();
        let mut depth = 0;
        let separates = |token: &Token| {
            depth += token.nesting() + i32::from(is_typed && token.text == "<")
                - i32::from(is_typed && token.text == ">");
            depth == 0 && token.text == ","
        };
        let (mut least, mut most) = (0, 0usize);
        for parameter in parameters.split(separates).filter(|parameter| !parameter.is_empty()) {
            let is_rest = matches!(parameter[0].text, "*" | "...");
            least += usize::from(!is_rest && parameter.iter().all(|token| token.text != "="));
            most = most.saturating_add(if is_rest { usize::MAX } else { 1 });
        }
        least..=most
    }
}
