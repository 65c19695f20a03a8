//! The small changes that let a program run away from its judge. Every line keeps its number.

use std::collections::HashSet;
use std::ops::Range;

use super::scratch::OUTPUT_FILE;
use crate::check::source::{Function, Source, Token, nesting, tokens};
use crate::problem::Language;

const JAVA_IMPORTS: &str = "import java.util.*; import java.util.stream.*; import java.util.function.*; \
    import java.io.*; import java.math.*; import javafx.util.*; ";

/// Parts of the names of whatever opens a file to write it.
const WRITERS: [&str; 6] = ["ofstream", "Writer", "Output", "PrintStream", "writeFile", "appendFile"];

type Edit = (Range<usize>, String);

/// `function` is `None` for a program that reads standard input.
pub(super) fn rewritten(source: &Source, function: Option<&Function>) -> String {
    let tokens = tokens(&source.text, source.language);
    let mut edits: Vec<Edit> = (0..tokens.len()).filter_map(|at| file_name(&tokens, at)).collect();
    match (source.language, function) {
        (Language::Java, _) => edits.extend(java(source, &tokens, function)),
        // While its examples run, the function does nothing.
        (Language::JavaScript, Some(&Function { body, .. })) if source.text[body..].starts_with('{') => {
            edits.push((body + 1..body + 1, "if (mazelab.isLoading) return;".into()));
        }
        (Language::JavaScript, Some(&Function { body, .. })) => {
            edits.push((body..body, "mazelab.isLoading ? undefined : ".into()));
        }
        _ => {}
    }
    edits.sort_by_key(|(span, _)| (span.start, span.end));
    let (mut text, mut copied) = (String::new(), 0);
    for (span, new) in edits {
        if span.start >= copied {
            text = text + &source.text[copied..span.start] + &new;
            copied = span.end;
        }
    }
    text + &source.text[copied..]
}

/// Whatever file a program reads its input from, or writes its answer to, is one in the scratch folder.
fn file_name(tokens: &[Token], at: usize) -> Option<Edit> {
    let token = &tokens[at];
    let path = token.string()?.to_lowercase();
    let (folder, name) = path.rsplit_once(['/', '\\']).unwrap_or((".", &path));
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let has =
        |words: &[&str]| name.split(|letter: char| !letter.is_alphabetic()).any(|word| words.contains(&word));
    let (before, after) = (&tokens[at.saturating_sub(3)..at], &tokens[at..tokens.len().min(at + 5)]);
    let is_written = before.iter().any(|token| WRITERS.iter().any(|writer| token.text.contains(writer)))
        || after
            .get(2)
            .and_then(Token::string)
            .is_some_and(|mode| mode.len() < 4 && mode.starts_with(['w', 'a']));
    let file = match extension {
        "txt" | "out" if has(&["out", "output"]) || after.iter().any(|token| token.text == "stdout") => {
            OUTPUT_FILE
        }
        "txt" | "in" if !is_written && !has(&["log", "debug"]) => "input.txt",
        "" if folder == "/dev" && stem == "stdin" => "input.txt",
        _ => return None,
    };
    // As in `folder + "/input.txt"`.
    let slash = if folder.is_empty() { "/" } else { "" };
    (!stem.is_empty()).then(|| (token.offset + 1..token.span().end - 1, format!("{slash}{file}")))
}

/// Class files are named after their classes, and not every file system takes every letter.
pub(super) fn java_name(name: &str) -> String {
    name.chars()
        .map(|letter| if letter.is_ascii() { letter.into() } else { format!("_{:x}", u32::from(letter)) })
        .collect()
}

fn java(source: &Source, tokens: &[Token], function: Option<&Function>) -> Vec<Edit> {
    let declares = |pair: &&[Token]| matches!(pair[0].text, "class" | "interface" | "enum" | "record");
    let classes: HashSet<&str> = tokens.windows(2).filter(declares).map(|pair| pair[1].text).collect();
    let is_bare = function.is_some_and(|function| function.owners.is_empty());
    let mut edits = Vec::from_iter(function.map(|_| (0..0, JAVA_IMPORTS.to_owned())));
    let (mut depth, mut after_imports, mut keyword) = (0, 0, None);
    for (at, token) in tokens.iter().enumerate() {
        depth += nesting(token);
        match token.text {
            "package" | "import" => keyword = Some(token),
            ";" => {
                if let Some(keyword) = keyword.take() {
                    after_imports = token.span().end;
                    edits.extend(
                        (keyword.text == "package").then(|| (keyword.offset..after_imports, String::new())),
                    );
                }
            }
            "public" if depth == 0 && !is_bare => edits.push((token.span(), " ".repeat(token.text.len()))),
            "System" if tokens.get(at + 2).is_some_and(|method| method.text == "exit") => {
                edits.push((token.span(), "MazelabRunner".into()));
            }
            name if !name.is_ascii() && classes.contains(name) => edits.push((token.span(), java_name(name))),
            _ => {}
        }
    }
    if is_bare {
        let end = source.text.len();
        edits.extend([(after_imports..after_imports, "class Solution { ".into()), (end..end, "\n}".into())]);
    }
    edits
}
