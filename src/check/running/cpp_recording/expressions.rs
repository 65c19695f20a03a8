//! Instruments the operators in an expression: assignments, and the parts of conditions.

use super::chains::{Access, Target};
use super::{Instrumenter, Span};

const ASSIGNMENTS_AND_CHOICE: &[&str] =
    &["=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=", "?"];
const JOINERS: &[&str] = &["&&", "||", "and", "or"];
const COMPARISONS: &[&str] = &["==", "!=", "<", ">", "<=", ">="];
/// Beside one of these, a sign of comparison may belong to a template, or may not give the value of the whole.
const NOT_IN_A_COMPARISON: &[&str] = &[
    "&", "|", "^", "bitand", "bitor", "xor", "?", ",", ">>", "=>", "new", "throw", "=", "+=", "-=", "*=",
    "/=", "%=", "&=", "|=", "^=", "<<=", ">>=",
];

/// What the program does with the value of an expression.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Value {
    Unused,
    Used,
    Tested,
}

impl Instrumenter<'_> {
    /// It also reads a list of arguments, since that has the same shape as expressions with commas between them.
    pub(super) fn expression(&mut self, span: Span, value: Value) {
        if self.code.find(span.clone(), &[";", "...", "operator"]).is_some() {
            return;
        }
        for part in self.code.split(span.clone(), &[","]) {
            let is_discarded = value == Value::Tested && part.end < span.end;
            self.single(part, if is_discarded { Value::Unused } else { value });
        }
    }

    /// A value that is returned or assigned. If it is a comparison, it counts as a condition of one part.
    pub(super) fn result(&mut self, span: Span) {
        let code = self.code;
        let comparisons = code.split(span.clone(), COMPARISONS).len() - 1;
        let is_comparison = comparisons == 1 && code.find(span.clone(), NOT_IN_A_COMPARISON).is_none();
        self.expression(span, if is_comparison { Value::Tested } else { Value::Used });
    }

    /// An expression with no comma outside its brackets.
    fn single(&mut self, mut span: Span, value: Value) {
        let code = self.code;
        span.start += usize::from(code.text(span.start) == "throw");
        if span.is_empty() {
            return;
        }
        self.nested(|this| {
            if let Some(sign) = code.find(span.clone(), ASSIGNMENTS_AND_CHOICE) {
                if code.text(sign) == "?" {
                    this.conditional(span.clone(), sign);
                } else {
                    this.assignment(span.clone(), sign, value);
                }
            } else if this.parts_of_condition(span.clone(), value) {
                return;
            } else if !this.input(span.clone(), value) {
                this.operands(span.clone(), value);
            }
            if value == Value::Tested {
                this.test(span);
            }
        });
    }

    /// It says whether `span` is made of smaller conditions, which it has then dealt with.
    fn parts_of_condition(&mut self, span: Span, value: Value) -> bool {
        let code = self.code;
        let parts = code.split(span.clone(), JOINERS);
        let operand = span.start + 1..span.end;
        if parts.len() > 1 {
            // A part is empty in a type such as `T&&`.
            if !parts.iter().any(Span::is_empty) {
                parts.into_iter().for_each(|part| self.single(part, Value::Tested));
            }
        } else if matches!(code.text(span.start), "!" | "not") && self.is_one_operand(operand.clone()) {
            self.single(operand, Value::Tested);
        } else if value == Value::Tested && code.text(span.start) == "(" && code.after(span.start) == span.end
        {
            self.expression(code.inside(span.start), value);
        } else {
            return false;
        }
        true
    }

    fn test(&mut self, span: Span) {
        let code = self.code;
        let is_loose = |at| self.macros.get(code.text(at)).is_some_and(|found| found.is_loose);
        if self.reports_everything && !code.outermost(span.clone()).any(is_loose) {
            let opening = format!("mazelab_test({}, static_cast<bool>(", code.quoted(span.clone()));
            self.edits.wrap(span, &opening, "))");
        }
    }

    /// `a ? b : c`, with the place of its question mark.
    fn conditional(&mut self, span: Span, question: usize) {
        let (code, mut open_questions) = (self.code, 0);
        let colon = code.outermost(question..span.end).find(|&at| {
            open_questions += i32::from(code.text(at) == "?") - i32::from(code.text(at) == ":");
            open_questions == 0
        });
        // In `a ?: b`, the value of `a` is the result, so it must not be turned into true or false.
        if let Some(colon) = colon.filter(|&colon| colon > question + 1) {
            self.single(span.start..question, Value::Tested);
            self.expression(question + 1..colon, Value::Used);
            self.single(colon + 1..span.end, Value::Used);
        }
    }

    fn assignment(&mut self, span: Span, sign: usize, value: Value) {
        let left = span.start..sign;
        self.result(sign + 1..span.end);
        let targets = match self.arguments_of(left.clone(), &["tie"]) {
            Some(parts) => {
                parts.into_iter().filter(|part| self.code.text(part.end - 1) != "ignore").collect()
            }
            None => vec![left],
        };
        for target in targets {
            let target = self.target(target);
            self.report_after(span.clone(), target, value);
        }
    }

    /// It says whether `span` reads input into variables, or swaps two. It has then dealt with it.
    fn input(&mut self, span: Span, value: Value) -> bool {
        let code = self.code;
        let shifted = code.split(span.clone(), &[">>"]);
        if let [stream, targets @ ..] = shifted.as_slice()
            && !targets.is_empty()
            && self.streams.contains(code.text_before(stream.end))
            && self.is_one_operand(stream.clone())
            && targets.iter().all(|target| self.is_one_operand(target.clone()))
        {
            for part in targets.iter().filter(|part| !matches!(code.text(part.end - 1), "ws" | "noskipws")) {
                let target = self.target(part.clone());
                self.report_after(span.start..part.end, target, Value::Used);
            }
            return true;
        }
        let targets = if let Some(arguments) = self.arguments_of(span.clone(), &["scanf", "scanf_s"]) {
            let without_ampersand =
                |part: Span| part.start + usize::from(code.text(part.start) == "&")..part.end;
            arguments.into_iter().skip(1).map(without_ampersand).collect()
        } else if let Some(arguments) = self.arguments_of(span.clone(), &["getline"]) {
            arguments.into_iter().skip(1).take(1).collect()
        } else if let (Some(arguments), Value::Unused) = (self.arguments_of(span.clone(), &["swap"]), value) {
            arguments
        } else {
            return false;
        };
        for target in targets {
            let target = self.target(target);
            self.report_after(span.clone(), target, value);
        }
        true
    }

    /// If `span` is just a call of one of these library functions, this gives its arguments.
    fn arguments_of(&self, span: Span, functions: &[&str]) -> Option<Vec<Span>> {
        let code = self.code;
        let name = if code.text(span.start) == "std" { span.start + 2 } else { span.start };
        let is_call = functions.contains(&code.text(name))
            && !self.macros.takes_arguments(code.text(name))
            && code.text(name + 1) == "("
            && code.after(name + 1) == span.end;
        is_call
            .then(|| code.split(code.inside(name + 1), &[","]))
            .filter(|parts| !parts.iter().any(Span::is_empty))
    }

    /// Reads an expression that is about to be changed.
    fn target(&mut self, span: Span) -> Option<Target> {
        if self.is_one_operand(span.clone()) {
            return self.operand(span, Access::Write).1;
        }
        self.operands(span, Value::Used);
        None
    }

    /// Makes `change` report the new value of its target. Where the program uses the value of `change`, it is kept.
    fn report_after(&mut self, change: Span, target: Option<Target>, value: Value) {
        let (opening, closing) = match (target.filter(|_| self.reports_everything), value) {
            (None, _) => return,
            (Some(Target::Entry), Value::Unused) => ("(", ", mazelab_stored())".to_owned()),
            (Some(Target::Entry), _) => ("mazelab_stored(", ")".to_owned()),
            (Some(Target::Variable(name)), Value::Unused) => {
                ("(", format!(", {})", self.variable_report(name)))
            }
            (Some(Target::Variable(name)), _) => {
                let (kind, arguments) = self.kind_and_arguments(name);
                ("mazelab_changed(", format!(", \"{kind}\", {arguments})"))
            }
        };
        self.edits.wrap(change, opening, &closing);
    }

    /// The call that reports a variable's value. Its name may have several tokens, as `this->count` has.
    pub(super) fn variable_report(&self, name: Span) -> String {
        let (kind, arguments) = self.kind_and_arguments(name);
        format!("mazelab_{kind}({arguments})")
    }

    fn kind_and_arguments(&self, name: Span) -> (&'static str, String) {
        let code = self.code;
        let last = name.end - 1;
        let is_own = name.len() == 1 && self.variable(code.text(last)).is_some_and(|(_, is_own)| is_own);
        let value =
            if name.len() == 1 { self.passable(last) } else { name.map(|at| code.text(at)).collect() };
        (if is_own { "set" } else { "outer" }, format!("{}, {value}", code.quoted(last..last + 1)))
    }

    /// Reads operands with arithmetic or comparisons between them. Only the operators that change a value matter.
    fn operands(&mut self, span: Span, value: Value) {
        let (code, mut at, mut follows_operand) = (self.code, span.start, false);
        let value_of = |part: Span| if part == span { value } else { Value::Used };
        while at < span.end {
            let start = at;
            match code.text(at) {
                // What follows is a type, where square brackets mean something else.
                "new" => return,
                "delete" if code.text(at + 1) == "[" => at = code.after(at + 1),
                "sizeof" | "decltype" | "alignof" | "typeid" | "noexcept" => {
                    at = self.end_of_operand(at + 1..span.end).unwrap_or(span.end);
                }
                "&" if !follows_operand => at = self.operand(at + 1..span.end, Access::Address).0,
                "++" | "--" => {
                    let (end, target) = self.operand(at + 1..span.end, Access::Write);
                    self.report_after(start..end, target, value_of(start..end));
                    at = end;
                }
                _ => match self.end_of_operand(at..span.end) {
                    Some(end) if end < span.end && matches!(code.text(end), "++" | "--") => {
                        let (_, target) = self.operand(at..end, Access::Write);
                        at = end + 1;
                        self.report_after(start..at, target, value_of(start..at));
                    }
                    Some(end) => at = self.operand(at..end, Access::Read).0,
                    None => {
                        (at, follows_operand) = (code.after(at), false);
                        continue;
                    }
                },
            }
            (at, follows_operand) = (at.max(start + 1), true);
        }
    }
}
