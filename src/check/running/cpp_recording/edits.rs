//! Collects the text that goes around a program's tokens, and writes the copy.

use std::collections::BTreeMap;

use super::Span;
use super::code::Code;

#[derive(Default)]
struct Edit {
    /// The text that was given last is written first, because it wraps all the rest.
    before: Vec<String>,
    is_removed: bool,
    after: String,
}

/// The edit of each token, by its place. No text that is given here may hold a line break.
#[derive(Default)]
pub(super) struct Edits(BTreeMap<usize, Edit>);

impl Edits {
    pub(super) fn before(&mut self, at: usize, text: &str) {
        self.0.entry(at).or_default().before.push(text.to_owned());
    }

    pub(super) fn after(&mut self, at: usize, text: &str) {
        self.0.entry(at).or_default().after += text;
    }

    pub(super) fn remove(&mut self, at: usize) {
        self.0.entry(at).or_default().is_removed = true;
    }

    /// The two texts go outside all that has been put around these tokens so far.
    pub(super) fn wrap(&mut self, span: Span, opening: &str, closing: &str) {
        if !span.is_empty() {
            self.before(span.start, opening);
            self.after(span.end - 1, closing);
        }
    }

    pub(super) fn applied(&self, code: &Code) -> String {
        let (mut copy, mut copied) = (String::new(), 0);
        for (&at, edit) in &self.0 {
            let Some(bytes) = code.bytes(at) else { continue };
            copy += code.source.get(copied..bytes.start).unwrap_or_default();
            // Without a space, `return"DURL"[d]` would have two words run together.
            if !edit.before.is_empty() && copy.ends_with(char::is_alphanumeric) {
                copy.push(' ');
            }
            copy.extend(edit.before.iter().rev().map(String::as_str));
            if !edit.is_removed {
                copy += code.text(at);
            }
            copy += &edit.after;
            copied = bytes.end;
        }
        copy + code.source.get(copied..).unwrap_or_default()
    }
}
