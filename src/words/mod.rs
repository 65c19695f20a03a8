//! Everything that Mazelab says to a person is put into words here.
//!
//! The rest of the program makes a [`Message`], which names a sentence and carries its facts. The sentences are in
//! the catalogues, one for each [`Locale`] in `assets/messages`. They are written in
//! [Fluent](https://projectfluent.org/fluent/guide/).

mod catalogue;
mod decoding;
mod joining;
mod language;
mod locale;
mod macros;
mod message;
mod particles;

pub(crate) use catalogue::label_text;
pub(crate) use decoding::decoded;
pub(crate) use joining::{joined, paragraph, with_commas};
pub(crate) use language::Language;
pub(crate) use locale::Locale;
pub(crate) use macros::{display_as_message, label, message, messages, names, said_as_text};
pub(crate) use message::{Message, ToMessage};

/// `1234567` as `1,234,567`. Four digits stay together.
pub(crate) fn grouped(number: usize) -> String {
    let mut text = number.to_string();
    if text.len() > 4 {
        for at in (1..text.len() - 2).rev().step_by(3) {
            text.insert(at, ',');
        }
    }
    text
}

/// Someone's text, quoted and made short and harmless enough for a message.
pub(crate) fn quoted(text: &str) -> String {
    let shown = harmless(&text.chars().take(24).collect::<String>()).replace(['\n', '\t'], "\u{fffd}");
    format!("“{shown}{}”", if text.chars().nth(24).is_some() { "…" } else { "" })
}

/// Someone's lines, with nothing in them that a terminal would obey.
pub(crate) fn harmless(text: &str) -> String {
    text.replace("\r\n", "\n")
        .replace(|letter: char| letter.is_control() && !matches!(letter, '\n' | '\t'), "\u{fffd}")
}

/// The beginning of someone's lines, made harmless. `…` stands for what is left out.
pub(crate) fn clipped(text: impl ToString, most_lines: usize, most_letters: usize) -> String {
    let text = text.to_string();
    let cut = |line: &str| {
        line.chars().take(most_letters).chain(line.chars().nth(most_letters).map(|_| '…')).collect()
    };
    let more = text.lines().nth(most_lines).map(|_| "…".to_owned());
    harmless(&text.lines().take(most_lines).map(cut).chain(more).collect::<Vec<String>>().join("\n"))
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Gives a message a capital letter and a full stop. Errors have neither, because they may follow a file's name.
pub(crate) fn sentence(message: impl ToString) -> String {
    let message = message.to_string();
    capitalised(message.trim_end_matches('.')) + if message.ends_with('?') { "" } else { "." }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_sentences_read_naturally() {
        assert_eq!(
            [0, 8192, 12345, 123_456, 1_234_567].map(grouped),
            ["0", "8192", "12,345", "123,456", "1,234,567"]
        );
        assert_eq!(sentence("it is empty"), "It is empty.");
    }
}
