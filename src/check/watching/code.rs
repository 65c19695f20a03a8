//! The text of a watched program, line by line.

use crate::check::source::{Source, tokens};
use crate::words::Language;

const PRINTING: [&str; 9] =
    ["print", "println", "printf", "puts", "cout", "log", "write", "writeSync", "stdout"];

pub(super) struct Code {
    pub(super) language: Language,
    lines: Vec<String>,
    /// The whole numbers that are written in the program.
    pub(super) numbers: Vec<i64>,
}

impl Code {
    pub(super) fn new(source: &Source) -> Self {
        let mut numbers: Vec<i64> = tokens(&source.text, source.language)
            .iter()
            .filter_map(|token| token.text.parse().ok())
            .collect();
        numbers.sort_unstable();
        numbers.dedup();
        Self { language: source.language, lines: source.text.lines().map(str::to_owned).collect(), numbers }
    }

    /// Lines count from 1. One that the program does not have is empty.
    pub(super) fn line(&self, line: usize) -> &str {
        self.lines.get(line.wrapping_sub(1)).map_or("", |text| text.trim())
    }

    pub(super) fn has_any(&self, line: usize, words: &[&str]) -> bool {
        tokens(self.line(line), self.language).iter().any(|token| words.contains(&token.text))
    }

    pub(super) fn begins_loop(&self, line: usize) -> bool {
        let tokens = tokens(self.line(line), self.language);
        let first_word = tokens.iter().find(|token| token.is_word());
        first_word.is_some_and(|word| matches!(word.text, "for" | "while" | "rep" | "REP" | "FOR"))
    }

    /// Whether the function that is defined on this line names itself in its indented body.
    pub(super) fn calls_itself(&self, name: &str, line: usize) -> bool {
        let indent = |line: usize| {
            self.lines.get(line.wrapping_sub(1)).map_or(0, |text| text.len() - text.trim_start().len())
        };
        let is_in_body =
            |&later: &usize| indent(later) > indent(line) || matches!(self.line(later), "" | "{");
        (line + 1..=self.lines.len()).take_while(is_in_body).any(|later| self.has_any(later, &[name]))
    }

    /// Whether the line writes out several moves, as `(r + 1, c), (r, c - 1)` and `[0, 1], [-1, 0]` do.
    pub(super) fn lists_moves(&self, line: usize) -> bool {
        let count = |wanted: &[&str]| {
            tokens(self.line(line), self.language).iter().filter(|token| wanted.contains(&token.text)).count()
        };
        count(&[","]) >= 4 && count(&["1", "2"]) >= 3
    }

    pub(super) fn prints(&self, line: usize) -> bool {
        self.has_any(line, &PRINTING)
    }

    /// The line that has this text, in a statement that begins on line `first` and may go on for a few more.
    pub(super) fn line_with(&self, text: &str, first: usize) -> usize {
        (first..first.saturating_add(8)).find(|&line| self.line(line).contains(text)).unwrap_or(first)
    }

    /// The names in a piece of code, each once. `self.count` is given both whole and as `count`.
    pub(super) fn names(&self, text: &str) -> Vec<String> {
        self.names_at_depth(text, usize::MAX)
    }

    /// The same, without those that only choose an item, as `r` does in `dist[r]`.
    pub(super) fn names_outside_keys(&self, text: &str) -> Vec<String> {
        self.names_at_depth(text, 0)
    }

    fn names_at_depth(&self, text: &str, most_depth: usize) -> Vec<String> {
        let tokens = tokens(text, self.language);
        let before = |index: usize, by: usize| tokens.get(index.wrapping_sub(by));
        let mut names: Vec<String> = Vec::new();
        // For each square bracket that is open, whether it holds a key and not a list.
        let mut brackets = Vec::new();
        for (index, token) in tokens.iter().enumerate() {
            match token.text {
                "[" => brackets.push(before(index, 1).is_some_and(|last| {
                    last.span().end == token.offset && (last.is_word() || last.nesting() < 0)
                })),
                "]" => _ = brackets.pop(),
                _ if token.is_word() && brackets.iter().filter(|&&is_key| is_key).count() <= most_depth => {
                    let owner =
                        before(index, 2).filter(|_| before(index, 1).is_some_and(|dot| dot.text == "."));
                    let whole = owner.map(|owner| format!("{}.{}", owner.text, token.text));
                    for name in whole.into_iter().chain([token.text.to_owned()]) {
                        if !names.contains(&name) {
                            names.push(name);
                        }
                    }
                }
                _ => {}
            }
        }
        names
    }
}
