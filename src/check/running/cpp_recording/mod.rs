//! Makes a copy of a C++ program that reports what it does, by calling the functions in
//! `assets/recorders/recorder.hpp`. Every line keeps its number.
//!
//! This is no compiler: it knows the shapes of statements, but no types. The header's templates deal with the types.
//! Whatever has a shape that is not known here is left as it is.

mod chains;
mod code;
mod declarations;
mod definitions;
mod edits;
mod expressions;
mod macros;
mod statements;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::ops::Range;

use code::Code;
use edits::Edits;
use macros::Macros;

/// Some tokens that follow each other, by their places among all the program's tokens.
type Span = Range<usize>;

/// Reading stops at this depth of nesting, so that no program can overflow Mazelab's own stack.
const MOST_DEPTH: usize = 200;
/// A name is looked for among this many variables only, so that a huge program is still read quickly.
const MOST_VARIABLES: usize = 1000;
/// It goes after a program that could not be read. That program still runs, and its one event says what went wrong.
const GIVING_UP: &str =
    "\n\nstatic bool mazelab_has_failed = mazelab_fail(\"the program's nesting could not be followed\");\n";

/// How much the copy reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Detail {
    Everything,
    /// Only lines, calls, adds and takes. This changes less of the program, so it is more likely to compile.
    Outline,
}

pub(super) fn instrumented(source: &str, detail: Detail) -> String {
    let (macros, masked) = Macros::read(source);
    let Some(code) = Code::new(source, &masked) else { return source.to_owned() + GIVING_UP };
    let mut instrumenter = Instrumenter {
        code: &code,
        macros: &macros,
        streams: streams(&code),
        bit_fields: HashSet::new(),
        reports_everything: detail == Detail::Everything,
        edits: Edits::default(),
        variables: Vec::new(),
        first_own_variable: 0,
        depth: 0,
        is_too_deep: false,
    };
    instrumenter.definitions(code.all(), None);
    if instrumenter.is_too_deep { source.to_owned() + GIVING_UP } else { instrumenter.edits.applied(&code) }
}

/// The names of the program's streams. After any other name, `>>` shifts a number and changes nothing.
fn streams<'a>(code: &Code<'a>) -> HashSet<&'a str> {
    let types = code.all().filter(|&at| code.text(at).ends_with("stream"));
    types.map(|at| code.text(at + 1 + usize::from(code.text(at + 1) == "&"))).chain(["cin"]).collect()
}

/// A parameter or a local variable.
#[derive(Clone, Copy)]
struct Variable<'a> {
    name: &'a str,
    /// For an array whose size may be known only when the program runs, such as `int dist[n][m]`, this is its number
    /// of dimensions. No template can be given such an array. For anything else it is 0.
    varying_dimensions: usize,
}

/// It walks through the program once. Each method deals with the inner parts of its span first, and then wraps them.
struct Instrumenter<'a> {
    code: &'a Code<'a>,
    macros: &'a Macros,
    streams: HashSet<&'a str>,
    /// The names of the fields that have a width in bits. No reference can point to one.
    bit_fields: HashSet<&'a str>,
    reports_everything: bool,
    edits: Edits,
    /// The variables that can be seen from the place that is being read, the innermost last.
    variables: Vec<Variable<'a>>,
    /// Inside a lambda, the variables before this one belong to the function around it.
    first_own_variable: usize,
    depth: usize,
    is_too_deep: bool,
}

impl<'a> Instrumenter<'a> {
    /// Every recursion passes through here.
    fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.is_too_deep |= self.depth >= MOST_DEPTH;
        if self.is_too_deep {
            return None;
        }
        self.depth += 1;
        let result = read(self);
        self.depth -= 1;
        Some(result)
    }

    /// The variables that are declared during `read` are forgotten after it.
    fn scoped<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let count = self.variables.len();
        let result = read(self);
        self.variables.truncate(count);
        result
    }

    /// The innermost variable of this name, and whether it is the running function's own.
    fn variable(&self, name: &str) -> Option<(Variable<'a>, bool)> {
        let mut nearest = self.variables.iter().enumerate().rev().take(MOST_VARIABLES);
        let (place, variable) = nearest.find(|(_, variable)| variable.name == name)?;
        Some((*variable, place >= self.first_own_variable))
    }

    /// The call that reports the line of this token.
    fn line_report(&self, at: usize) -> String {
        format!("mazelab_line({})", self.code.line(at))
    }
}
