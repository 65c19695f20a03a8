//! Reads the lines that begin with `#`. Macros are never expanded, but the rough shape of each is needed in order to
//! find where a statement ends, and what is safe to wrap.

use std::collections::HashMap;

use super::MOST_DEPTH;
use super::code::Code;

#[derive(Default)]
pub(super) struct Macro {
    pub(super) takes_arguments: bool,
    /// Its whole text, where that is one word, as in `#define pb push_back`.
    word: Option<String>,
    /// It is the head of a loop, as `rep(i, n)` is.
    pub(super) is_loop: bool,
    /// Which of its arguments names the loop's variable.
    pub(super) loop_variable: Option<usize>,
    /// It needs no semicolon after it.
    pub(super) is_whole_statement: bool,
    /// It has an operator such as `||` outside brackets, so putting brackets around it could change the meaning.
    pub(super) is_loose: bool,
}

#[derive(Default)]
pub(super) struct Macros(HashMap<String, Macro>);

impl Macros {
    /// It also gives a copy of the source, of the same length, in which all that would confuse the tokens is masked.
    pub(super) fn read(source: &str) -> (Self, String) {
        let source = with_plain_literals(source);
        let (mut macros, mut masked, mut directive) = (Self::default(), String::new(), String::new());
        // Each `#if` that is open has an entry. It says whether its lines are compiled, where that is known.
        let mut conditions: Vec<Option<bool>> = Vec::new();
        let mut is_skipping = false;
        for line in source.split_inclusive('\n') {
            if is_skipping || !directive.is_empty() {
                masked += &" ".repeat(line.len() - 1);
                masked.push('\n');
            } else {
                masked += line;
            }
            if directive.is_empty() && !line.trim_start().starts_with('#') {
                continue;
            }
            if let Some(continued) = line.trim_end().strip_suffix('\\') {
                directive = directive + continued + " ";
                continue;
            }
            let whole = std::mem::take(&mut directive) + line;
            let (command, rest) = first_word(whole.trim_start().trim_start_matches('#'));
            match (command, conditions.last_mut()) {
                ("define", _) if !is_skipping => macros.define(rest),
                ("if" | "ifdef" | "ifndef", _) => conditions.push(macros.condition(command, rest)),
                ("else", Some(last)) => *last = last.map(|is_true| !is_true),
                ("elif", Some(last)) => *last = None,
                ("endif", _) => _ = conditions.pop(),
                _ => {}
            }
            is_skipping = conditions.iter().take(MOST_DEPTH).any(|&each| each == Some(false));
        }
        (macros, masked)
    }

    pub(super) fn get(&self, name: &str) -> Option<&Macro> {
        self.0.get(name)
    }

    /// The word that `name` stands for, which is usually itself.
    pub(super) fn meaning<'a>(&'a self, name: &'a str) -> &'a str {
        self.get(name).and_then(|found| found.word.as_deref()).unwrap_or(name)
    }

    /// A macro may print its arguments, or work them out twice, so they are left as they are.
    pub(super) fn takes_arguments(&self, name: &str) -> bool {
        matches!(name, "assert" | "offsetof" | "va_arg" | "_Pragma")
            || self.get(self.meaning(name)).is_some_and(|found| found.takes_arguments)
    }

    fn condition(&self, command: &str, rest: &str) -> Option<bool> {
        let (name, after) = first_word(rest);
        if command == "if" {
            return (name == "0" && after.trim().is_empty()).then_some(false);
        }
        // The compiler has macros of its own, whose names begin with `_`.
        let is_defined = name == "ONLINE_JUDGE" || self.0.contains_key(name);
        let is_known = is_defined || !name.starts_with('_') || matches!(name, "_DEBUG" | "_MSC_VER");
        is_known.then_some(is_defined == (command == "ifdef"))
    }

    fn define(&mut self, definition: &str) {
        let (name, rest) = first_word(definition);
        let takes_arguments = rest.starts_with('(');
        let unreadable = Macro { takes_arguments, is_loose: true, ..Macro::default() };
        let found = Code::new(rest, rest).map_or(unreadable, |code| self.shape(&code, takes_arguments));
        self.0.insert(name.to_owned(), found);
    }

    fn shape(&self, code: &Code, takes_arguments: bool) -> Macro {
        let parameters = if takes_arguments { code.split(code.inside(0), &[","]) } else { Vec::new() };
        let body = if takes_arguments { code.after(0) } else { 0 }..code.all().end;
        let (first, last) = (code.text(body.start), code.text_before(body.end));
        let inner_loop = self.get(first).filter(|inner| inner.is_loop);
        let is_loop = (matches!(first, "for" | "while") || inner_loop.is_some())
            && code.after(body.start + 1) == body.end;
        let head = code.inside(body.start + 1);
        let variable = match inner_loop {
            Some(inner) => {
                inner.loop_variable.and_then(|place| Some(code.split(head, &[","]).get(place)?.start))
            }
            None => code.find(head, &["=", ":"]).map(|sign| sign - 1),
        };
        let variable = variable.filter(|_| is_loop).map(|at| code.text(at));
        Macro {
            takes_arguments,
            word: (!takes_arguments && body.len() == 1 && code.is_name(0)).then(|| first.to_owned()),
            is_loop,
            loop_variable: parameters.iter().position(|each| Some(code.text(each.start)) == variable),
            is_whole_statement: last == ";" || (last == "}" && matches!(first, "{" | "if" | "for" | "while")),
            is_loose: code.find(body, &["&&", "||", "and", "or", "?", ",", "=", ";"]).is_some(),
        }
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    let length = text.find(|letter: char| !letter.is_alphanumeric() && letter != '_').unwrap_or(text.len());
    text.split_at_checked(length).unwrap_or((text, ""))
}

/// The tokens know neither raw strings nor numbers such as `1'000`. This gives plain ones of the same length.
fn with_plain_literals(source: &str) -> String {
    let (mut plain, mut rest) = (String::new(), source);
    while let Some(first) = rest.chars().next() {
        let follows = |is_wanted: fn(char) -> bool| plain.ends_with(is_wanted);
        let is_digit = |letter: char| letter.is_ascii_digit();
        let may_be_raw = !follows(|last| last.is_alphanumeric() || matches!(last, '"' | '_'));
        let mut length = first.len_utf8();
        if let Some(raw_length) = raw_string_length(rest).filter(|_| may_be_raw) {
            length = raw_length;
            plain += &format!("\"{}\"", " ".repeat(length - 2));
        } else if follows(is_digit) && rest.strip_prefix('\'').is_some_and(|next| next.starts_with(is_digit))
        {
            plain.push('0');
        } else {
            plain.push(first);
        }
        rest = rest.get(length..).unwrap_or_default();
    }
    plain
}

/// The length of the string like `R"x(...)x"` that `text` begins with. One that is never closed takes all the text.
fn raw_string_length(text: &str) -> Option<usize> {
    let rest = text.strip_prefix("R\"")?;
    let (mark, rest) = rest.split_at_checked(rest.bytes().take(17).position(|byte| byte == b'(')?)?;
    let is_mark = mark.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
    let closing = format!("){mark}\"");
    is_mark.then(|| text.len() - rest.split_once(&closing).map_or(0, |(_, after)| after.len()))
}
