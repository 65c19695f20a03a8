//! Instruments the statements in a function: each reports its line, and each declaration its variables.

use super::declarations::{Declaration, Declarator, Initialiser};
use super::expressions::Value;
use super::{Instrumenter, Span, Variable};

impl Instrumenter<'_> {
    pub(super) fn block(&mut self, open: usize) {
        let inside = self.code.inside(open);
        self.scoped(|this| {
            let mut at = inside.start;
            while at < inside.end {
                at = this.statement(at..inside.end);
            }
        });
    }

    /// Reads the statement that `rest` begins with, and gives the place after it.
    fn statement(&mut self, rest: Span) -> usize {
        let start = self.after_labels(rest.clone());
        if start >= rest.end {
            return rest.end;
        }
        let end = self.nested(|this| this.statement_without_labels(start..rest.end));
        end.unwrap_or(rest.end).max(start + 1).min(rest.end)
    }

    /// The statement that an `if` or a loop controls. It gets braces, because it becomes several statements.
    fn body(&mut self, rest: Span, first_reports: &str) -> usize {
        let end = self.scoped(|this| this.statement(rest.clone()));
        if self.code.text(rest.start) != "{" || !first_reports.is_empty() {
            self.edits.wrap(rest.start..end, &format!("{{ {first_reports}"), " }");
        }
        end
    }

    /// It also passes over attributes, such as `[[likely]]`.
    fn after_labels(&self, rest: Span) -> usize {
        let (code, mut at) = (self.code, rest.start);
        while at < rest.end {
            at = match (code.text(at), code.text(at + 1)) {
                ("case", _) => code.find(at..rest.end, &[":"]).map_or(rest.end, |colon| colon + 1),
                ("[", "[") if code.text(code.after(at)) != ";" => code.after(at),
                (word, ":") if word == "default" || code.is_name(at) => at + 2,
                _ => break,
            };
        }
        at
    }

    fn statement_without_labels(&mut self, rest: Span) -> usize {
        let (code, start) = (self.code, rest.start);
        let end = match (code.text(start), code.text(start + 1)) {
            (";", _) => return start + 1,
            ("{", _) => {
                self.block(start);
                return code.after(start);
            }
            ("try", _) => return self.try_statement(rest),
            ("else", _) => return self.body(start + 1..rest.end, ""),
            ("do", _) => return self.do_loop(rest),
            ("while", "(") => return self.scoped(|this| this.while_loop(rest)),
            ("for", "(") => self.scoped(|this| this.for_loop(rest)),
            ("if" | "switch", _) => self.scoped(|this| this.choice(rest)),
            ("struct" | "class" | "union" | "enum", _) if self.defines_class(start) => {
                return self.definition(rest, None, &mut Vec::new());
            }
            ("using" | "typedef" | "static_assert" | "namespace" | "[", _) => {
                return code.find(rest.clone(), &[";"]).map_or(rest.end, |semicolon| semicolon + 1);
            }
            _ => self.macro_statement(rest.clone()).unwrap_or_else(|| self.simple_statement(rest)),
        };
        self.edits.before(start, &format!("{}; ", self.line_report(start)));
        end
    }

    fn defines_class(&self, keyword: usize) -> bool {
        (keyword + 1..keyword + 3).any(|at| matches!(self.code.text(at), "{" | ":" | "class"))
    }

    fn try_statement(&mut self, rest: Span) -> usize {
        let mut end = self.body(rest.start + 1..rest.end, "");
        while end < rest.end && self.code.text(end) == "catch" {
            end = self.body(self.code.after(end + 1)..rest.end, "");
        }
        end
    }

    /// An `if` or a `switch`.
    fn choice(&mut self, rest: Span) -> usize {
        let (code, start) = (self.code, rest.start);
        let open = if code.text(start + 1) == "(" { start + 1 } else { start + 2 };
        let is_if = code.text(start) == "if";
        let mut is_moved = false;
        // The condition of `if constexpr` must stay a constant.
        if open == start + 1 {
            let mut condition = code.inside(open);
            if let Some(semicolon) = code.find(condition.clone(), &[";"]) {
                is_moved = self.first_clause(start, semicolon, "");
                condition.start = semicolon + 1;
            }
            if self.declares_in_condition(condition.clone()) {
                self.declaration_or_expression(condition);
            } else {
                self.expression(condition, if is_if { Value::Tested } else { Value::Used });
            }
        }
        let mut end = self.body(code.after(open)..rest.end, "");
        if is_if && end < rest.end && code.text(end) == "else" {
            end = self.body(end + 1..rest.end, "");
        }
        if is_moved {
            self.edits.wrap(start..end, "{ ", " }");
        }
        end
    }

    /// `a & b` and `a * b` look like declarations, but one in a condition must have `=`.
    fn declares_in_condition(&self, condition: Span) -> bool {
        self.code.find(condition.clone(), &["="]).is_some() && self.local_declaration(condition).is_some()
    }

    /// No report can follow a declaration inside the brackets. So `for (int i = 0; ...` becomes
    /// `int i = 0; REPORT; for (; ...`. It says whether it did so, and then the caller must put braces around it all.
    fn first_clause(&mut self, keyword: usize, semicolon: usize, empty_clause: &str) -> bool {
        let reports = self.declaration_or_expression(keyword + 2..semicolon);
        if !reports.is_empty() {
            self.edits.remove(keyword);
            self.edits.remove(keyword + 1);
            self.edits.after(semicolon, &format!("{reports} {} ({empty_clause}", self.code.text(keyword)));
        }
        !reports.is_empty()
    }

    fn while_loop(&mut self, rest: Span) -> usize {
        let (start, condition) = (rest.start, self.code.inside(rest.start + 1));
        let body = self.code.after(start + 1)..rest.end;
        if self.declares_in_condition(condition.clone()) {
            let line = format!("{};", self.line_report(start));
            let reports = self.declaration_or_expression(condition);
            self.edits.before(start, &line);
            return self.body(body, &(line + &reports));
        }
        self.loop_condition(start);
        self.body(body, "")
    }

    fn do_loop(&mut self, rest: Span) -> usize {
        let keyword = self.body(rest.start + 1..rest.end, "");
        if self.code.text(keyword) != "while" {
            return keyword;
        }
        self.loop_condition(keyword);
        self.code.after(keyword + 1) + 1
    }

    fn loop_condition(&mut self, keyword: usize) {
        self.expression(self.code.inside(keyword + 1), Value::Tested);
        self.edits.after(keyword + 1, &format!("{}, ", self.line_report(keyword)));
    }

    fn for_loop(&mut self, rest: Span) -> usize {
        let (code, start) = (self.code, rest.start);
        let body = code.after(start + 1)..rest.end;
        let clauses = code.split(code.inside(start + 1), &[";"]);
        let [first, condition, step] = clauses.as_slice() else {
            return self.loop_over_container(start, clauses.last().cloned().unwrap_or_default(), body);
        };
        let is_moved = self.first_clause(start, first.end, ";");
        if !self.declares_in_condition(condition.clone()) {
            self.expression(condition.clone(), Value::Tested);
        }
        self.expression(step.clone(), Value::Unused);
        let comma = if step.is_empty() { "" } else { "," };
        self.edits.after(condition.end, &format!(" {}{comma}", self.line_report(start)));
        let end = self.body(body, "");
        if is_moved {
            self.edits.wrap(start..end, "{ ", " }");
        }
        end
    }

    fn loop_over_container(&mut self, start: usize, head: Span, body: Span) -> usize {
        let code = self.code;
        let mut reports = format!("{};", self.line_report(start));
        let Some(colon) = code.find(head.clone(), &[":"]) else { return self.body(body, &reports) };
        let container = colon + 1..head.end;
        self.expression(container.clone(), Value::Used);
        let Some(declaration) = code.declaration(head.start..colon).filter(|_| self.reports_everything)
        else {
            return self.body(body, &reports);
        };
        let names: Vec<usize> = declaration.declarators.into_iter().flat_map(|each| each.names).collect();
        let parts: String = names.iter().map(|&name| format!(", {}", code.text(name))).collect();
        reports += &format!(" mazelab_turn({}, mazelab_turns++{parts});", code.quoted(container));
        for name in names {
            reports += &self.declare_loop_variable(name);
        }
        let end = self.body(body, &reports);
        self.edits.wrap(start..end, "{ signed mazelab_turns = 0; ", " }");
        end
    }

    /// It gives the statement that reports the variable.
    fn declare_loop_variable(&mut self, name: usize) -> String {
        self.variables.push(Variable { name: self.code.text(name), varying_dimensions: 0 });
        format!(" {};", self.variable_report(name..name + 1))
    }

    /// If `rest` begins with a macro that is a loop or needs no semicolon, this gives the place after its statement.
    fn macro_statement(&mut self, rest: Span) -> Option<usize> {
        let (code, start) = (self.code, rest.start);
        let found = self.macros.get(self.macros.meaning(code.text(start)))?;
        let has_arguments = code.text(start + 1) == "(";
        let end = if has_arguments { code.after(start + 1) } else { start + 1 };
        if found.is_whole_statement {
            return Some(end + usize::from(code.text(end) == ";"));
        }
        // A loop may be made of other macros in ways that are not followed here. Then a statement after it shows it.
        let has_body = has_arguments
            && (matches!(code.text(end), "{" | "if" | "for" | "while") || code.is_name(end))
            && code.declaration(end..code.after(end)).is_none()
            && !matches!(code.text(end + 1), ";" | ",");
        if !found.is_loop && !has_body {
            return None;
        }
        let arguments = code.split(code.inside(start + 1), &[","]);
        let place = if found.is_loop { found.loop_variable } else { (arguments.len() > 1).then_some(0) };
        let variable = place.and_then(|place| arguments.get(place)).filter(|argument| {
            argument.len() == 1 && code.is_name(argument.start) && !code.is_type_word(argument.start)
        });
        Some(self.scoped(|this| {
            let mut reports = format!("{};", this.line_report(start));
            if let Some(variable) = variable.filter(|_| this.reports_everything) {
                reports += &this.declare_loop_variable(variable.start);
            }
            this.body(end..rest.end, &reports)
        }))
    }

    /// A statement that has no other inside it.
    fn simple_statement(&mut self, rest: Span) -> usize {
        let Some(semicolon) = self.code.find(rest.clone(), &[";"]) else { return rest.end };
        if self.code.text(rest.start) == "return" {
            self.result(rest.start + 1..semicolon);
        } else {
            let reports = self.declaration_or_expression(rest.start..semicolon);
            self.edits.after(semicolon, &reports);
        }
        semicolon + 1
    }

    fn local_declaration(&self, span: Span) -> Option<Declaration> {
        let code = self.code;
        let declaration = code.declaration(span.clone())?;
        // `is_open && go(next)` has the shape of a declaration too.
        let may_be_operator = matches!(code.text(declaration.type_span.end), "&&" | "&" | "*")
            && !code.is_type_word(span.start);
        let is_expression = may_be_operator
            && (self.variable(code.text(span.start)).is_some()
                || code.text(declaration.type_span.end + 2) == "(");
        (!is_expression).then_some(declaration)
    }

    /// It gives the statements that must follow a declaration, to report its variables.
    fn declaration_or_expression(&mut self, span: Span) -> String {
        let code = self.code;
        let Some(declaration) = self.local_declaration(span.clone()) else {
            if !code.is_type_word(span.start) {
                self.expression(span, Value::Unused);
            }
            return String::new();
        };
        let mut reports: Vec<String> = Vec::new();
        for declarator in &declaration.declarators {
            // A size that is not a plain number may still be a constant, but treating it as varying does no harm.
            let varies = declarator.sizes.iter().flat_map(Span::clone).any(|at| code.is_name(at));
            let varying_dimensions = if varies { declarator.sizes.len() } else { 0 };
            let names = declarator.names.iter().map(|&at| code.text(at));
            self.variables.extend(names.map(|name| Variable { name, varying_dimensions }));
            if !declaration.has_word(code, "constexpr") {
                self.initialiser(declarator, &mut reports, declaration.has_word(code, "const"));
            }
            if self.reports_everything && !declaration.has_word(code, "extern") {
                reports.extend(declarator.names.iter().filter_map(|&at| self.first_report(declarator, at)));
            }
        }
        reports.iter().map(|report| format!(" {report};")).collect()
    }

    /// In `int x = 1, y = x`, the report of `x` is `waiting`. It is put before the value of `y` where that is safe.
    fn initialiser(&mut self, declarator: &Declarator, waiting: &mut Vec<String>, is_const: bool) {
        match &declarator.initialiser {
            Initialiser::None => {}
            Initialiser::Bracketed(open) => self.expression(self.code.inside(*open), Value::Used),
            Initialiser::Assigned(value) => {
                self.result(value.clone());
                let is_plain = declarator.sizes.is_empty() && !declarator.is_pointer && !is_const;
                if is_plain && !waiting.is_empty() && !matches!(self.code.text(value.start), "{" | "NULL") {
                    let reports = std::mem::take(waiting).join(", ");
                    self.edits.wrap(value.clone(), &format!("({reports}, "), ")");
                }
            }
        }
    }

    fn first_report(&self, declarator: &Declarator, name: usize) -> Option<String> {
        let code = self.code;
        match declarator.initialiser {
            Initialiser::None => {
                Some(format!("mazelab_declare({}, {})", code.quoted(name..name + 1), self.passable(name)))
            }
            // `Cell next();` declares a function.
            Initialiser::Bracketed(open) if code.text(open) == "(" && code.inside(open).is_empty() => None,
            _ => Some(self.variable_report(name..name + 1)),
        }
    }
}
