//! Something to say, before it has been put into any language.

use std::fmt;

/// A sentence from the catalogue, or one of the facts in a sentence. `Display` puts it into the words of the current
/// [`Locale`](super::Locale). So whatever is kept while the language may change must be a message, and not its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Message {
    /// An entry of the catalogue, with a value for each of its variables. `message!` makes these.
    Entry { id: &'static str, facts: Vec<(&'static str, Message)> },
    /// It is written with commas between the thousands, and an entry can choose a plural by it.
    Number(i64),
    /// The same in every language, such as a file's name.
    Text(String),
    /// `a, b and c`
    AllOf(Vec<Message>),
    /// `a, b or c`
    AnyOf(Vec<Message>),
}

impl Message {
    pub(crate) fn all_of(items: impl IntoIterator<Item = impl ToMessage>) -> Self {
        Self::AllOf(items.into_iter().map(|item| item.to_message()).collect())
    }

    pub(crate) fn any_of(items: impl IntoIterator<Item = impl ToMessage>) -> Self {
        Self::AnyOf(items.into_iter().map(|item| item.to_message()).collect())
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&super::catalogue::in_words(self))
    }
}

/// A value that can be said, on its own or as a fact in a sentence.
pub(crate) trait ToMessage {
    fn to_message(&self) -> Message;
}

impl ToMessage for Message {
    fn to_message(&self) -> Message {
        self.clone()
    }
}

impl<T: ToMessage + ?Sized> ToMessage for &T {
    fn to_message(&self) -> Message {
        T::to_message(self)
    }
}

impl<T: ToMessage> ToMessage for Vec<T> {
    fn to_message(&self) -> Message {
        Message::all_of(self)
    }
}

// An entry chooses its wording by a `bool` with `[true]` and `[false]`.
super::said_as_text!(bool, str, String);

macro_rules! said_as_a_number {
    ($($number:ty),*) => {
        $(impl ToMessage for $number {
            fn to_message(&self) -> Message {
                Message::Number(i64::try_from(*self).unwrap_or(i64::MAX))
            }
        })*
    };
}

said_as_a_number!(u8, u16, u32, u64, usize, i32, isize);
