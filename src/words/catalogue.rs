//! Looks messages up in the catalogue, and fills in their facts.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, OnceLock, PoisonError};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::locale::CATALOGUES;
use super::{Locale, Message, ToMessage, grouped, message, particles};

type Catalogue = FluentBundle<FluentResource>;

/// Each catalogue is parsed when it is first needed.
fn current_catalogue() -> &'static Catalogue {
    static PARSED: [OnceLock<Catalogue>; CATALOGUES.len()] = [const { OnceLock::new() }; CATALOGUES.len()];
    let index = Locale::current().index;
    PARSED[index].get_or_init(|| parse(CATALOGUES[index]))
}

fn parse((tag, text): (&str, &str)) -> Catalogue {
    let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
    // These invisible marks are for right-to-left text. A terminal would show them as rubbish.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) if number.options.use_grouping && number.value >= 0.0 => {
            Some(grouped(number.value as usize))
        }
        _ => None,
    }));
    // A test finds any fault in the catalogue. Here, a faulty entry is only left out.
    let _ = bundle.add_builtins();
    let _ = bundle.add_function("PARTICLE", particles::particle);
    bundle.add_resource_overriding(FluentResource::try_new(text.to_owned()).unwrap_or_else(|(rest, _)| rest));
    bundle
}

/// What `label!` calls. Each label is looked up once and then kept, because the window asks in every frame.
pub(crate) fn label_text(id: &'static str) -> &'static str {
    static LABELS: LazyLock<Mutex<HashMap<(Locale, &str), &str>>> = LazyLock::new(Mutex::default);
    let mut labels = LABELS.lock().unwrap_or_else(PoisonError::into_inner);
    labels.entry((Locale::current(), id)).or_insert_with(|| entry_in_words(id, &[]).leak())
}

pub(super) fn in_words(message: &Message) -> String {
    match message {
        Message::Entry { id, facts } => entry_in_words(id, facts),
        Message::Number(number) => in_words(&message!("number", number = Message::Number(*number))),
        Message::Text(text) => text.clone(),
        Message::AllOf(items) => list_in_words(items, |others, last| message!("list-and", others, last)),
        Message::AnyOf(items) => list_in_words(items, |others, last| message!("list-or", others, last)),
    }
}

fn entry_in_words(id: &str, facts: &[(&str, Message)]) -> String {
    let catalogue = current_catalogue();
    let Some(pattern) = catalogue.get_message(id).and_then(|entry| entry.value()) else {
        return id.to_owned();
    };
    let value = |fact: &Message| match fact {
        Message::Number(number) => FluentValue::from(*number),
        _ => FluentValue::from(in_words(fact)),
    };
    let variables: FluentArgs = facts.iter().map(|(name, fact)| (*name, value(fact))).collect();
    catalogue.format_pattern(pattern, Some(&variables), &mut Vec::new()).into_owned()
}

fn list_in_words(items: &[Message], join_last: fn(Message, &Message) -> Message) -> String {
    match items {
        [] => String::new(),
        [only] => in_words(only),
        [others @ .., last] => {
            // One nested message for each item would fill the stack, since a list may be very long.
            let others = others.iter().map(in_words).collect::<Vec<_>>().join(", ");
            in_words(&join_last(others.to_message(), last))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::{label, messages};

    messages! {
        enum Example {
            Plain = "check-no-main",
            WithFacts { others: usize, last: &'static str } = "list-or",
            Wrapped(cause: Message),
        }
    }

    #[test]
    fn facts_are_filled_in_and_stay_text() {
        assert_eq!(Example::WithFacts { others: 12345, last: "{ $x }" }.to_string(), "12,345 or { $x }");
        assert_eq!(
            [Example::Plain, message!("check-no-main").into()].map(|each| each.to_string()),
            [label!("check-no-main"); 2]
        );
        let rows = [1, 0].map(|count| message!("input-argument-count", count).to_string());
        assert_eq!(rows, ["it must hold 1 argument", "it must hold 0 arguments"]);
        assert_eq!(
            [Message::all_of(1..2), Message::all_of(-1..1), Message::any_of(1..4)]
                .map(|list| list.to_string()),
            ["1", "-1 and 0", "1, 2 or 3"]
        );
    }
}
