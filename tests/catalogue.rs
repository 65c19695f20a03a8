//! Holds the source and the catalogue of messages to each other.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use fluent_syntax::ast::Entry;
use proc_macro2::{Delimiter, TokenStream, TokenTree};

type Names = BTreeSet<String>;

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().expect("the folder is there").flatten().map(|entry| entry.path());
    entries.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

fn texts_in(folder: &str) -> Vec<String> {
    let files = files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
    files.iter().map(|path| std::fs::read_to_string(path).expect("it is text")).collect()
}

/// The id of each entry, with its variables.
fn catalogue() -> BTreeMap<String, Names> {
    let text = texts_in("assets/messages").concat();
    let resource = fluent_syntax::parser::parse_runtime(&*text).map_err(|(_, errors)| errors);
    let mut entries = BTreeMap::new();
    for entry in resource.expect("the catalogue is valid Fluent").body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        let alone = fluent_syntax::ast::Resource { body: vec![Entry::Message(message)] };
        let written = fluent_syntax::serializer::serialize(&alone);
        let name = |rest: &str| {
            rest.chars().take_while(|&letter| letter.is_alphanumeric() || letter == '_').collect()
        };
        let variables = written.split('$').skip(1).map(name).collect();
        assert!(entries.insert(id.to_owned(), variables).is_none(), "{id} is in the catalogue twice");
    }
    entries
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
    let catalogue = catalogue();
    let mut unused: BTreeSet<&String> = catalogue.keys().collect();
    let mut faults = Vec::new();
    for (id, facts) in texts_in("src").iter().flat_map(|text| uses(text.parse().expect("it is Rust"))) {
        unused.remove(&id);
        match catalogue.get(&id) {
            None => faults.push(format!("{id} is not in the catalogue")),
            Some(variables) => {
                faults.extend(variables.difference(&facts).map(|name| format!("{id} is not given ${name}")));
            }
        }
    }
    faults.extend(unused.into_iter().map(|id| format!("{id} is never used")));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
