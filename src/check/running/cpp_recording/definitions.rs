//! Instruments what stands outside functions: classes, globals, and the beginning of each function.

use super::declarations::{Declaration, Declarator, Initialiser};
use super::{Instrumenter, Span, Variable};

/// An object's value has at most this many of its fields.
const MOST_FIELDS: usize = 16;

/// What stands before the first `{`, `=` or `;` of a definition.
#[derive(Default)]
struct Head {
    end: usize,
    /// The place of the function's name, which its parameters follow.
    function: Option<usize>,
    /// The place of the word `struct`, `class`, `union` or `enum`.
    class: Option<usize>,
    is_operator: bool,
    is_constant: bool,
    is_template: bool,
}

impl Instrumenter<'_> {
    /// Reads a file, a namespace, or the body of the class that is named. It gives the places of that class's fields.
    pub(super) fn definitions(&mut self, span: Span, class: Option<&str>) -> Vec<usize> {
        let (mut at, mut fields) = (span.start, Vec::new());
        while at < span.end {
            let end = self.nested(|this| this.definition(at..span.end, class, &mut fields));
            at = end.unwrap_or(span.end).max(at + 1);
        }
        fields
    }

    /// Reads the definition that `rest` begins with, and gives the place after it.
    pub(super) fn definition(&mut self, rest: Span, class: Option<&str>, fields: &mut Vec<usize>) -> usize {
        let code = self.code;
        if matches!(code.text(rest.start), "public" | "private" | "protected") {
            return rest.start + 2;
        }
        let head = self.head(rest.clone());
        if code.text(head.end) == "{" {
            if head.function.is_some() || head.is_operator || code.text(rest.start) == "catch" {
                // Operators and constructors are called out of sight, by a heap for example. They would only confuse.
                if let Some(name) = head.function.filter(|&name| !self.is_constructor(name, class))
                    && !head.is_operator
                    && !head.is_constant
                {
                    self.function(Some(name), name, Some(name + 1), head.end);
                }
                return code.after(head.end);
            }
            if code.find(rest.start..head.end, &["namespace", "\"C\""]).is_some() {
                self.definitions(code.inside(head.end), None);
                return code.after(head.end);
            }
        }
        let semicolon = code.find(head.end..rest.end, &[";"]).unwrap_or(rest.end);
        if let (Some(keyword), "{") = (head.class, code.text(head.end)) {
            self.class(keyword, head.end);
        } else if let Some(declaration) =
            code.declaration(rest.start..semicolon).filter(|_| !head.is_template)
        {
            self.variables_outside_functions(&declaration, class, semicolon);
            if !declaration.has_word(code, "static") && !declaration.has_word(code, "friend") {
                let variables = declaration.declarators.iter().filter(|each| !self.may_be_function(each));
                fields.extend(variables.flat_map(|each| &each.names));
            }
        }
        semicolon + 1
    }

    fn head(&self, rest: Span) -> Head {
        let code = self.code;
        let mut head = Head { end: rest.start, ..Head::default() };
        let (mut has_passed_name, mut has_colon) = (false, false);
        while head.end < rest.end {
            let at = head.end;
            match code.text(at) {
                // This is the `{` of `x{1}` in a constructor's list of fields.
                "{" if has_colon && head.function.is_some() && code.is_name(at - 1) => {}
                ";" | "{" => break,
                "=" if !head.is_operator => break,
                "operator" => head.is_operator = true,
                "constexpr" | "consteval" => head.is_constant = true,
                "template" => {
                    head.is_template = true;
                    head.end = self.end_of_template_parameters(at + 1..rest.end);
                }
                "struct" | "class" | "union" | "enum" => head.class = head.class.or(Some(at)),
                ":" => (has_passed_name, has_colon) = (true, true),
                "->" => has_passed_name = true,
                "(" if !has_passed_name && code.is_name(at.wrapping_sub(1)) => head.function = Some(at - 1),
                _ => {}
            }
            let template_end = code.after_template_arguments(head.end).filter(|_| !head.is_operator);
            head.end = template_end.unwrap_or_else(|| code.after(head.end));
        }
        head
    }

    /// The place of the `>` that ends the list which `rest` begins with. Unlike arguments, this list may hold `=`.
    fn end_of_template_parameters(&self, rest: Span) -> usize {
        let (mut at, mut depth) = (rest.start, 0);
        while at < rest.end {
            match self.code.text(at) {
                "<" => depth += 1,
                ">" => depth -= 1,
                ">>" => depth -= 2,
                _ => {}
            }
            if depth <= 0 {
                break;
            }
            at = self.code.after(at);
        }
        at
    }

    fn is_constructor(&self, name: usize, class: Option<&str>) -> bool {
        let code = self.code;
        let owner =
            if code.text_before(name) == "::" { Some(code.text(name.wrapping_sub(2))) } else { class };
        owner == Some(code.text(name)) || code.text_before(name) == "~"
    }

    /// `int f(Size)` and `int f(size)` look alike, but no parameter begins with a number.
    fn may_be_function(&self, declarator: &Declarator) -> bool {
        matches!(declarator.initialiser, Initialiser::Bracketed(open)
            if self.code.text(open) == "(" && !self.code.is_number(open + 1))
    }

    /// The class gains a method that writes its fields. That also tells the header that the class is the program's own.
    fn class(&mut self, keyword: usize, open: usize) {
        let code = self.code;
        let is_nameless_member = open == keyword + 1 && code.text(code.after(open)) == ";";
        if matches!(code.text(keyword), "enum" | "union") || is_nameless_member {
            return;
        }
        let fields = self.definitions(code.inside(open), Some(code.text(keyword + 1)));
        self.bit_fields
            .extend(fields.iter().filter(|&&at| code.text(at + 1) == ":").map(|&at| code.text(at)));
        let report = |&at: &usize| format!("mazelab_field({}, {}); ", code.quoted(at..at + 1), code.text(at));
        let reports: String = fields.iter().take(MOST_FIELDS).map(report).collect();
        self.edits
            .before(code.inside(open).end, &format!(" public: void mazelab_fields() const {{ {reports}}} "));
    }

    /// No statement can stand here, so the reports go in the initialiser of one more variable.
    fn variables_outside_functions(
        &mut self,
        declaration: &Declaration,
        class: Option<&str>,
        semicolon: usize,
    ) {
        let code = self.code;
        let mut reports = String::new();
        for declarator in &declaration.declarators {
            if declarator.initialiser == Initialiser::None || self.may_be_function(declarator) {
                continue;
            }
            if let Initialiser::Assigned(value) = &declarator.initialiser
                && code.text(value.start) == "["
                && !declaration.has_word(code, "constexpr")
            {
                self.lambda(value.clone());
            }
            // A static number in a class may have no address, and then it cannot be passed to the header.
            if class.is_none() || !declaration.has_word(code, "static") || !declarator.sizes.is_empty() {
                for &name in &declarator.names {
                    reports +=
                        &format!("mazelab_outer({}, {}), ", code.quoted(name..name + 1), code.text(name));
                }
            }
        }
        // One more field would break `auto [row, col] = cell`, but a judge's `Solution` is never used in that way.
        if self.reports_everything && !reports.is_empty() && matches!(class, None | Some("Solution")) {
            let line = self.line_report(declaration.type_span.start);
            let kind = if class.is_some() { "bool" } else { "MAZELAB_APART bool" };
            self.edits.after(
                semicolon,
                &format!(" {kind} mazelab_reported_{semicolon} = ({line}, {reports}true);"),
            );
        }
    }

    /// If `rest` begins with a lambda, this instruments it and gives the place after it.
    pub(super) fn lambda(&mut self, rest: Span) -> Option<usize> {
        let code = self.code;
        let after_captures = code.after(rest.start);
        let open = code.after_template_arguments(after_captures).unwrap_or(after_captures);
        let body = code.find(open..rest.end, &["{", "=", ";", "["]).filter(|&at| code.text(at) == "{")?;
        let name = rest.start.checked_sub(2).filter(|&at| code.is_name(at) && code.text(at + 1) == "=");
        if code.find(open..body, &["constexpr", "consteval"]).is_none() {
            self.function(name, rest.start, (code.text(open) == "(").then_some(open), body);
        }
        Some(code.after(body))
    }

    /// `parameters` and `body` are the places of their opening brackets.
    fn function(&mut self, name: Option<usize>, start: usize, parameters: Option<usize>, body: usize) {
        let code = self.code;
        let name = code.quoted(name.map_or(0..0, |at| at..at + 1));
        let mut reports = format!(" mazelab_call mazelab_this_call({name}, {});", code.line(start));
        let around = std::mem::replace(&mut self.first_own_variable, self.variables.len());
        self.scoped(|this| {
            for at in parameters.map(|open| code.parameters(code.inside(open))).unwrap_or_default() {
                this.variables.push(Variable { name: code.text(at), varying_dimensions: 0 });
                reports += &format!(" {};", this.variable_report(at..at + 1));
            }
            this.edits.after(body, &reports);
            this.block(body);
        });
        self.first_own_variable = around;
    }
}
