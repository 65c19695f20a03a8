//! Puts several messages one after another. The catalogue says what goes between them.

use super::{Message, ToMessage, message};

/// `join` puts two together. No items give an empty message.
pub(crate) fn joined(
    items: impl IntoIterator<Item = impl ToMessage>,
    join: fn(Message, Message) -> Message,
) -> Message {
    items.into_iter().map(|item| item.to_message()).reduce(join).unwrap_or_else(|| "".to_message())
}

pub(crate) fn paragraph(sentences: impl IntoIterator<Item = impl ToMessage>) -> Message {
    joined(sentences, |before, next| message!("explain-sentences", before, next))
}

/// `up, right, down`
pub(crate) fn with_commas(items: impl IntoIterator<Item = impl ToMessage>) -> Message {
    joined(items, |before, next| message!("explain-commas", before, next))
}
