//! Holds the source and the English catalogue of messages to each other, and every other catalogue to the English one.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use proc_macro2::{Delimiter, TokenStream, TokenTree};

type Names = BTreeSet<String>;

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().expect("the folder is there").flatten().map(|entry| entry.path());
    entries.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

fn in_project(folder: &str) -> Vec<PathBuf> {
    files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))
}

fn text_of(path: &Path) -> String {
    std::fs::read_to_string(path).expect("it is text")
}

/// What one entry of a catalogue does with its facts.
#[derive(Default)]
struct Usage {
    variables: Names,
    /// The variables whose values are written out.
    written: Names,
    /// Each variable by which a wording is chosen, with each word that it may be. Plurals differ from language to
    /// language, so they are left out.
    choices: BTreeSet<(String, String)>,
    /// The words that directly follow something that is filled in.
    endings: Names,
    /// For each use of `PARTICLE`, the variable that was written last and the function's arguments.
    particles: Vec<(Option<String>, Vec<String>)>,
    last_written: Option<String>,
}

impl Usage {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for (index, element) in pattern.elements.iter().enumerate() {
            match element {
                PatternElement::TextElement { value } if index > 0 => {
                    self.endings.insert(value.chars().take_while(|letter| letter.is_alphabetic()).collect());
                }
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression } => self.add_expression(expression),
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(InlineExpression::FunctionReference { id, arguments })
                if id.name == "PARTICLE" =>
            {
                let given = arguments.positional.iter().filter_map(name_in).collect();
                self.particles.push((self.last_written.clone(), given));
            }
            Expression::Inline(InlineExpression::StringLiteral { .. }) => {}
            Expression::Inline(value) => {
                self.last_written = name_in(value);
                self.written.extend(name_in(value));
                self.variables.extend(name_in(value));
            }
            Expression::Select { selector, variants } => {
                let variable = name_in(selector).expect("a wording is chosen by a variable");
                for variant in variants {
                    match variant.key {
                        VariantKey::Identifier { name } if !PLURALS.contains(&name) => {
                            self.choices.insert((variable.clone(), name.to_owned()));
                        }
                        _ => {}
                    }
                    self.add_pattern(&variant.value);
                }
                self.variables.insert(variable);
            }
        }
    }
}

/// A variable's name, also from inside `NUMBER(…)`, or the text of a literal.
fn name_in(value: &InlineExpression<&str>) -> Option<String> {
    match value {
        InlineExpression::VariableReference { id } => Some(id.name.to_owned()),
        InlineExpression::StringLiteral { value } => Some((*value).to_owned()),
        InlineExpression::FunctionReference { id, arguments } if id.name == "NUMBER" => {
            name_in(arguments.positional.first()?)
        }
        _ => panic!("this test does not know what {value:?} does"),
    }
}

type Catalogue = BTreeMap<String, Usage>;

fn catalogue_in(text: &str) -> Catalogue {
    let resource = fluent_syntax::parser::parse_runtime(text).map_err(|(_, errors)| errors);
    let mut entries = BTreeMap::new();
    for entry in resource.expect("the catalogue is valid Fluent").body {
        let Entry::Message(message) = entry else { continue };
        let (id, mut usage) = (message.id.name, Usage::default());
        usage.add_pattern(&message.value.expect("every entry has words"));
        assert!(entries.insert(id.to_owned(), usage).is_none(), "{id} is in the catalogue twice");
    }
    entries
}

fn english() -> Catalogue {
    catalogue_in(include_str!("../assets/messages/en.ftl"))
}

fn differences(english: &Catalogue, other: &Catalogue) -> Vec<String> {
    let mut faults: Vec<String> = other
        .keys()
        .filter(|id| !english.contains_key(*id))
        .map(|id| format!("{id} is not in English"))
        .collect();
    for (id, wanted) in english {
        let Some(found) = other.get(id) else {
            faults.push(format!("{id} is missing"));
            continue;
        };
        let added = found.variables.difference(&wanted.variables);
        faults.extend(added.map(|name| format!("{id} has no ${name} in English")));
        faults
            .extend(wanted.written.difference(&found.written).map(|name| format!("{id} leaves out ${name}")));
        let lost = wanted.choices.difference(&found.choices);
        faults.extend(lost.map(|(name, word)| format!("{id} has no wording for ${name} = {word}")));
    }
    faults
}

fn between_commas(tokens: TokenStream) -> Vec<Vec<TokenTree>> {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    tokens
        .split(|token| token.to_string() == ",")
        .filter(|part| !part.is_empty())
        .map(<[_]>::to_vec)
        .collect()
}

fn string_in(token: &TokenTree) -> Option<String> {
    Some(token.to_string().strip_prefix('"')?.strip_suffix('"')?.to_owned())
}

fn first_words(parts: &[Vec<TokenTree>]) -> Names {
    parts.iter().map(|part| part[0].to_string()).collect()
}

/// Each use of `label!`, `message!` and `messages!`: the id that it names, and the facts that it gives.
fn uses(tokens: TokenStream) -> Vec<(String, Names)> {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let mut found = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        let before: String = tokens[index.saturating_sub(2)..index].iter().map(ToString::to_string).collect();
        match &*before {
            "label!" | "message!" => {
                let parts = between_commas(group.stream());
                found.extend(string_in(&parts[0][0]).map(|id| (id, first_words(&parts[1..]))));
            }
            "messages!" => found.extend(variants(group.stream())),
            _ => {}
        }
        found.extend(uses(group.stream()));
    }
    found
}

fn variants(declaration: TokenStream) -> Vec<(String, Names)> {
    let Some(TokenTree::Group(body)) = declaration.into_iter().last() else { return Vec::new() };
    let variant = |tokens: Vec<TokenTree>| {
        let fields = tokens.iter().find_map(|token| match token {
            TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => Some(group.stream()),
            _ => None,
        });
        Some((string_in(tokens.last()?)?, first_words(&between_commas(fields.unwrap_or_default()))))
    };
    between_commas(body.stream()).into_iter().filter_map(variant).collect()
}

#[test]
fn every_message_has_an_entry_and_gives_its_facts_and_every_entry_is_used() {
    let catalogue = english();
    let mut unused: BTreeSet<&String> = catalogue.keys().collect();
    let mut faults = Vec::new();
    for (id, facts) in
        in_project("src").iter().flat_map(|path| uses(text_of(path).parse().expect("it is Rust")))
    {
        unused.remove(&id);
        match catalogue.get(&id) {
            None => faults.push(format!("{id} is not in the catalogue")),
            Some(Usage { variables, .. }) => {
                faults.extend(variables.difference(&facts).map(|name| format!("{id} is not given ${name}")));
            }
        }
    }
    faults.extend(unused.into_iter().map(|id| format!("{id} is never used")));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_language_has_the_same_messages_with_the_same_facts() {
    let english = english();
    for path in in_project("assets/messages") {
        let faults = differences(&english, &catalogue_in(&text_of(&path)));
        assert!(faults.is_empty(), "{}:\n{}", path.display(), faults.join("\n"));
    }
}

#[test]
fn a_missing_message_fact_or_wording_is_noticed() {
    let english = catalogue_in("a = { $x }\nb = { $kind ->\n [stack] s\n *[queue] q\n}\nc = c\n");
    let other = catalogue_in("a = { $y }\nb = { $kind ->\n *[queue] q\n}\nd = d\n");
    let expected = [
        "d is not in English",
        "a has no $y in English",
        "a leaves out $x",
        "b has no wording for $kind = stack",
        "c is missing",
    ];
    assert_eq!(differences(&english, &other), expected);
}

#[test]
fn a_korean_particle_after_a_fact_is_chosen_by_that_fact() {
    let after_consonant = ["은", "이", "을", "과", "으로"];
    let other_forms = [
        "는",
        "가",
        "를",
        "와",
        "로",
        "이나",
        "나",
        "이라",
        "라",
        "이어야",
        "여야",
        "이었습니다",
        "였습니다",
    ];
    let mut faults = Vec::new();
    for (id, usage) in catalogue_in(include_str!("../assets/messages/ko.ftl")) {
        let fixed = after_consonant.iter().chain(&other_forms).filter(|&&form| usage.endings.contains(form));
        faults.extend(fixed.map(|form| format!("{id} has a fixed {form} after a fact")));
        for (last_written, arguments) in usage.particles {
            if !matches!(&arguments[..], [word, form] if Some(word) == last_written.as_ref() && after_consonant.contains(&&**form))
            {
                faults.push(format!("{id} has PARTICLE of {arguments:?} after {last_written:?}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
