//! The small changes that let a copy of a program run away from its judge. Every line keeps its number, and no string
//! is touched.

use std::collections::HashSet;
use std::ops::Range;

use crate::check::source::{Function, Source, Token, first_outside_brackets, tokens};
use crate::words::Language;

const JAVA_IMPORTS: &str = "import java.util.*; import java.util.stream.*; import java.util.function.*; \
    import java.io.*; import java.math.*; import javafx.util.*; ";

/// A range of the program's bytes, and the text that takes their place.
type Edit = (Range<usize>, String);

fn insertion(offset: usize, text: &str) -> Edit {
    (offset..offset, text.to_owned())
}

/// `function` is `None` for a program that reads standard input.
pub(super) fn rewritten(source: &Source, function: Option<&Function>) -> String {
    let mut edits = match (source.language, function) {
        (Language::Java, _) => java_edits(source, function),
        // The file may call the function on its author's own examples. It returns at once until the file has loaded.
        (Language::JavaScript, Some(function)) if source.text[function.body_offset..].starts_with('{') => {
            vec![insertion(function.body_offset + 1, "if (mazelab.isLoading) return;")]
        }
        (Language::JavaScript, Some(function)) => {
            vec![insertion(function.body_offset, "mazelab.isLoading ? undefined : ")]
        }
        _ => Vec::new(),
    };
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

/// Class files are named after their classes, and not every file system takes every letter.
pub(super) fn ascii_class_name(name: &str) -> String {
    name.chars()
        .map(|letter| if letter.is_ascii() { letter.into() } else { format!("_{:x}", u32::from(letter)) })
        .collect()
}

fn java_edits(source: &Source, function: Option<&Function>) -> Vec<Edit> {
    let tokens = tokens(&source.text, Language::Java);
    let declares = |pair: &&[Token]| matches!(pair[0].text, "class" | "interface" | "enum" | "record");
    let own_classes: HashSet<&str> = tokens.windows(2).filter(declares).map(|pair| pair[1].text).collect();
    let has_no_class =
        function.cloned().or_else(|| source.java_main()).is_some_and(|called| called.owners.is_empty());
    let mut edits = Vec::new();
    if function.is_some() || has_no_class {
        edits.push(insertion(0, JAVA_IMPORTS));
    }
    let (mut depth, mut end_of_imports) = (0, 0);
    for (index, token) in tokens.iter().enumerate() {
        depth += token.nesting();
        match token.text {
            "package" | "import" => {
                let semicolon = tokens[index..].iter().find(|token| token.text == ";").unwrap_or(token);
                end_of_imports = semicolon.span().end;
                if token.text == "package" {
                    edits.push((token.offset..end_of_imports, String::new()));
                }
            }
            // A public class would have to be in a file of its own name.
            "public" if depth == 0 && !has_no_class => {
                edits.push((token.span(), " ".repeat(token.text.len())))
            }
            "System" if tokens.get(index + 2).is_some_and(|method| method.text == "exit") => {
                edits.push((token.span(), "MazelabRunner".into()));
            }
            name if own_classes.contains(name) => edits.push((token.span(), ascii_class_name(name))),
            "File"
                if index > 0
                    && tokens[index - 1].text == "new"
                    && tokens.get(index + 1).is_some_and(|next| next.text == "(") =>
            {
                edits.push((token.span(), "MazelabFiles.AnyFile".into()));
            }
            _ => edits.extend(java_file_opening(&tokens, index).into_iter().flatten()),
        }
    }
    if has_no_class {
        edits.extend([insertion(end_of_imports, "class Solution { "), insertion(source.text.len(), "\n}")]);
    }
    edits
}

/// Java cannot replace the functions that open files. So where this token begins a call of one, the first argument is
/// passed through `MazelabFiles`, which chooses the file while the program runs.
fn java_file_opening(tokens: &[Token], index: usize) -> Option<[Edit; 2]> {
    let text = |index: usize| tokens.get(index).map_or("", |token| token.text);
    let is_method_of_files = text(index.wrapping_sub(2)) == "Files";
    let is_constructor =
        matches!(text(index.wrapping_sub(1)), "new") || matches!(text(index.wrapping_sub(2)), "io" | "util");
    let chooser = match text(index) {
        "FileInputStream" | "FileReader" | "RandomAccessFile" if is_constructor => "toRead",
        "FileOutputStream" | "FileWriter" | "PrintWriter" | "PrintStream" if is_constructor => "toWrite",
        "Scanner" if is_constructor => "toScan",
        "readAllLines" | "readAllBytes" | "readString" | "lines" | "newBufferedReader" | "newInputStream"
        | "exists"
            if is_method_of_files =>
        {
            "toRead"
        }
        "write" | "writeString" | "newBufferedWriter" | "newOutputStream" if is_method_of_files => "toWrite",
        _ => return None,
    };
    let first = index + 2;
    let end = first_outside_brackets(tokens, first, |index| matches!(text(index), "," | ")"));
    let is_standard_stream = text(first) == "System" && end == first + 3;
    if text(index + 1) != "(" || end == first || is_standard_stream {
        return None;
    }
    Some([
        insertion(tokens.get(first)?.offset, &format!("MazelabFiles.{chooser}(")),
        insertion(tokens.get(end)?.offset, ")"),
    ])
}
