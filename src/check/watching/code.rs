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

    fn indent(&self, line: usize) -> usize {
        self.lines.get(line.wrapping_sub(1)).map_or(0, |text| text.len() - text.trim_start().len())
    }

    /// The loops that begin on this line or that it is indented under, the innermost first.
    pub(super) fn loops_around(&self, line: usize) -> Vec<usize> {
        let mut least = usize::MAX;
        let is_around = |&above: &usize| {
            let is_around = !matches!(self.line(above), "" | "{") && self.indent(above) < least;
            if is_around {
                least = self.indent(above);
            }
            is_around
        };
        (1..=line.min(self.lines.len()))
            .rev()
            .filter(is_around)
            .filter(|&above| self.begins_loop(above))
            .collect()
    }

    /// Whether the function that is defined on this line names itself in its indented body.
    pub(super) fn calls_itself(&self, name: &str, line: usize) -> bool {
        let is_in_body =
            |&later: &usize| self.indent(later) > self.indent(line) || matches!(self.line(later), "" | "{");
        (line + 1..=self.lines.len()).take_while(is_in_body).any(|later| self.has_any(later, &[name]))
    }

    /// Whether the line writes out several moves, as `(r + 1, c), (r, c - 1)` and `[0, 1], [-1, 0]` do.
    pub(super) fn lists_moves(&self, line: usize) -> bool {
        let count = |wanted: &[&str]| {
            tokens(self.line(line), self.language).iter().filter(|token| wanted.contains(&token.text)).count()
        };
        count(&[","]) >= 4 && count(&["1", "2"]) >= 3
    }

    /// Whether the line adds to the variable, as `size += 1`, `size++` and `size = size + 1` do.
    pub(super) fn adds_to(&self, line: usize, name: &str) -> bool {
        let text: String = self.line(line).split_whitespace().collect();
        let forms =
            [format!("{name}+="), format!("{name}++"), format!("++{name}"), format!("{name}={name}+")];
        forms.iter().any(|form| text.contains(form))
            && self.names(self.line(line)).iter().any(|each| each == name)
    }

    pub(super) fn first_line_with(&self, name: &str) -> Option<usize> {
        (1..=self.lines.len()).find(|&line| self.has_any(line, &[name]))
    }

    pub(super) fn sorts(&self, line: usize) -> bool {
        self.has_any(line, &["sort", "sorted", "toSorted", "stable_sort", "qsort", "reverse", "reversed"])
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
