//! Instruments one operand, which is a name or the like with a chain of brackets, fields and calls after it.
//!
//! `dist[x][y]` becomes `mazelab_got(mazelab_get("dist", dist)[x][y].mazelab_end(""))`, and `q.pop()` becomes
//! `mazelab_list("q", q).pop()`. So each part stays where it was, and is worked out once.

use super::expressions::Value;
use super::{Instrumenter, Span};

const ADDING_METHODS: &[&str] =
    &["push", "push_back", "push_front", "emplace", "emplace_back", "emplace_front", "enqueue"];
const TAKING_AND_LOOKING_METHODS: &[&str] =
    &["pop", "pop_back", "pop_front", "dequeue", "front", "back", "top", "peek"];
const KEYED_METHODS: &[&str] = &["insert", "count", "find", "contains"];
/// The header can describe an array of varying size up to this many dimensions.
const MOST_DIMENSIONS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Access {
    Read,
    Write,
    /// Only its address is taken, as in `&cells[n]`.
    Address,
}

/// Something that an assignment changes.
pub(super) enum Target {
    Variable(Span),
    /// An entry of a container, or a field. Its `put` has been begun, and `mazelab_stored` must end it.
    Entry,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// `[x]` or `.at(x)`
    Key,
    Field,
    Method,
    /// `(x)` or `{x}`
    Call,
}

struct Link {
    kind: Kind,
    span: Span,
    /// The place of its opening bracket. A field has none.
    open: Option<usize>,
}

impl Instrumenter<'_> {
    pub(super) fn end_of_operand(&self, rest: Span) -> Option<usize> {
        let root_end = self.end_of_root(rest.clone())?;
        Some(self.links(root_end..rest.end).last().map_or(root_end, |link| link.span.end))
    }

    /// A macro does not count, since it may stand for several operands.
    pub(super) fn is_one_operand(&self, span: Span) -> bool {
        let first = self.macros.meaning(self.code.text(span.start));
        self.end_of_operand(span.clone()) == Some(span.end) && self.macros.get(first).is_none()
    }

    /// The root is the part before the chain: a name, a constant, a lambda, or something in brackets.
    fn end_of_root(&self, rest: Span) -> Option<usize> {
        let (code, mut at) = (self.code, rest.start);
        let end = match code.text(at) {
            "(" | "{" => code.after(at),
            "[" => code.after(code.find(code.after(at)..rest.end, &["{", "["]).unwrap_or(at)),
            text if code.is_number(at) || text.starts_with(['"', '\'']) || text.starts_with("R\"") => at + 1,
            _ => loop {
                at += usize::from(code.text(at) == "::");
                if !code.is_name(at) {
                    return None;
                }
                at = if code.text(at + 1) == "<" { code.after_in_expression(at + 1) } else { at + 1 };
                // A lone `<` is a comparison, and no part of the name.
                at -= usize::from(code.text_before(at) == "<");
                if code.text(at) != "::" {
                    break at;
                }
            },
        };
        (end <= rest.end).then_some(end)
    }

    fn links(&self, rest: Span) -> Vec<Link> {
        let (code, mut at, mut links) = (self.code, rest.start, Vec::new());
        while at < rest.end {
            let (kind, open) = match code.text(at) {
                "[" => (Kind::Key, Some(at)),
                "(" | "{" => (Kind::Call, Some(at)),
                "." | "->" if code.is_name(at + 1) => match code.text(at + 2) {
                    "(" if (code.text(at), code.text(at + 1)) == (".", "at") => {
                        let has_one_argument = code.split(code.inside(at + 2), &[","]).len() == 1;
                        (if has_one_argument { Kind::Key } else { Kind::Method }, Some(at + 2))
                    }
                    "(" => (Kind::Method, Some(at + 2)),
                    "<" if code.after_in_expression(at + 2) > at + 3 => {
                        (Kind::Call, Some(code.after_in_expression(at + 2)))
                    }
                    _ => (Kind::Field, None),
                },
                _ => break,
            };
            let end = open.map_or(at + 2, |open| code.after(open));
            links.push(Link { kind, span: at..end, open });
            at = end;
        }
        links
    }

    /// Reads the operand that `rest` begins with. It gives the place after it, and what a write to it would change.
    pub(super) fn operand(&mut self, rest: Span, access: Access) -> (usize, Option<Target>) {
        let (code, start) = (self.code, rest.start);
        let Some(root_end) = self.end_of_root(rest.clone()) else { return (start, None) };
        let links = self.links(root_end..rest.end);
        let end = links.last().map_or(root_end, |link| link.span.end);
        match code.text(start) {
            "(" | "{" => self.expression(code.inside(start), Value::Used),
            "[" => _ = self.lambda(start..root_end),
            _ => {}
        }
        for link in &links {
            if let Some(open) = link.open.filter(|&open| !self.macros.takes_arguments(code.text_before(open)))
            {
                self.expression(code.inside(open), Value::Used);
            }
        }
        // Round brackets may be a cast, which belongs to the whole chain and not to its root.
        let may_be_cast = code.text(start) == "(" && code.text(start + 1) != "*";
        let is_loose = self.macros.get(self.macros.meaning(code.text(start))).is_some();
        if may_be_cast || is_loose || code.is_type_word(start) || code.is_number(start) {
            return (end, None);
        }
        let is_own_field = code.text(start) == "this" && end == start + 3;
        if is_own_field || links.is_empty() {
            return (end, code.is_name(end - 1).then_some(Target::Variable(start..end)));
        }
        (end, self.chain(start, &links, access))
    }

    fn chain(&mut self, start: usize, mut links: &[Link], access: Access) -> Option<Target> {
        let count = |links: &[Link], kind| links.iter().take_while(|link| link.kind == kind).count();
        let mut target = None;
        while let Some(first) = links.first() {
            let (keys, after_keys) = links.split_at_checked(count(links, Kind::Key))?;
            let (fields, after_fields) = after_keys.split_at_checked(count(after_keys, Kind::Field))?;
            if keys.is_empty() && fields.is_empty() {
                self.method(start..first.span.start, first);
                links = links.get(1..)?;
                continue;
            }
            let access = if after_fields.is_empty() { access } else { Access::Read };
            let is_reported = access == Access::Write || (access == Access::Read && !keys.is_empty());
            if is_reported && self.reports_everything {
                target = self.entry(start..first.span.start, keys, fields, access);
            }
            links = after_fields;
        }
        target
    }

    /// Makes a `get` or a `put` of some keys and then some fields.
    fn entry(&mut self, root: Span, keys: &[Link], fields: &[Link], access: Access) -> Option<Target> {
        let code = self.code;
        let dimensions = if root.len() == 1 { self.varying_dimensions(root.start) } else { 0 };
        let is_bit_field =
            fields.last().is_some_and(|last| self.bit_fields.contains(code.text(last.span.end - 1)));
        if is_bit_field || keys.len() < dimensions || keys.iter().any(|key| key.span.len() == 2) {
            return None;
        }
        if dimensions > 0 {
            self.edits.remove(root.start);
            self.edits.after(root.start, &self.passable(root.start));
        }
        let keys_end = keys.last().map_or(root.end, |key| key.span.end);
        let end = fields.last().map_or(keys_end, |field| field.span.end);
        // A pair's value is a list, so its two fields are given as places in that list.
        let field_key = |field: &Link| match self.macros.meaning(code.text(field.span.start + 1)) {
            "first" => "0".to_owned(),
            "second" => "1".to_owned(),
            name => format!("\\\"{name}\\\""),
        };
        let field_keys = fields.iter().map(field_key).collect::<Vec<_>>().join(",");
        let (begin, finish) = if access == Access::Write { ("put", "target") } else { ("get", "got") };
        self.edits.wrap(root.clone(), &format!("mazelab_{begin}({}, ", code.quoted(root.clone())), ")");
        self.edits.after(keys_end - 1, &format!(".mazelab_end(\"{field_keys}\")"));
        self.edits.wrap(root.start..end, &format!("mazelab_{finish}("), ")");
        (access == Access::Write).then_some(Target::Entry)
    }

    /// If this is a usual method of containers, it is called on a stand-in that reports it and passes it on.
    fn method(&mut self, container: Span, link: &Link) {
        let (code, Kind::Method, Some(open)) = (self.code, link.kind, link.open) else { return };
        let name = self.macros.meaning(code.text_before(open));
        let arguments = code.inside(open);
        let is_pointer = code.text(link.span.start) == "->";
        let has_one_argument = !arguments.is_empty() && code.split(arguments.clone(), &[","]).len() == 1;
        let has_position = code.find(arguments.clone(), &["begin", "end"]).is_some();
        let first_entry = container.clone().map(|at| code.text(at)).chain([".", "begin", "(", ")"]);
        let stand_in = match name {
            _ if self.macros.takes_arguments(name) => return,
            _ if ADDING_METHODS.contains(&name) && !(name == "emplace" && has_position) => "list",
            _ if TAKING_AND_LOOKING_METHODS.contains(&name) && arguments.is_empty() => "list",
            _ if is_pointer => return,
            "erase" if arguments.map(|at| code.text(at)).eq(first_entry) => "losing_first",
            _ if KEYED_METHODS.contains(&name) && has_one_argument && self.reports_everything => "keyed",
            _ => return,
        };
        let star = if is_pointer { "*" } else { "" };
        self.edits.wrap(
            container.clone(),
            &format!("mazelab_{stand_in}({}, {star}", code.quoted(container)),
            ")",
        );
        if is_pointer {
            self.edits.remove(link.span.start);
            self.edits.after(link.span.start, ".");
        }
    }

    fn varying_dimensions(&self, name: usize) -> usize {
        let dimensions = self.variable(self.code.text(name)).map_or(0, |(found, _)| found.varying_dimensions);
        dimensions.min(MOST_DIMENSIONS)
    }

    /// An expression for this variable that a template can be given. An array of varying size is described by the
    /// address of its first entry, and by the sizes of the whole, of one row, and so on.
    pub(super) fn passable(&self, name: usize) -> String {
        let (dimensions, name) = (self.varying_dimensions(name), self.code.text(name));
        if dimensions == 0 {
            return name.to_owned();
        }
        let first = |depth| format!("{name}{}", "[0]".repeat(depth));
        let sizes: String = (0..dimensions).map(|depth| format!(", sizeof {}", first(depth))).collect();
        format!("mazelab_table(&{}{sizes})", first(dimensions))
    }
}
