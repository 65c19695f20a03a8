//! The human languages that Mazelab speaks, and which of them a thread is speaking.

use std::cell::Cell;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Message, label, message};

/// The tag and the text of each file in `assets/messages`. English is the first. `build.rs` writes the table.
pub(super) const CATALOGUES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

/// A human language. It is not called a language, because [`Language`](super::Language) is a programming language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub(crate) struct Locale {
    /// Its place in [`CATALOGUES`].
    pub(super) index: usize,
}

thread_local! {
    /// Each thread has its own, so that the command line can write Korean pages and still give its errors in English.
    static CURRENT: Cell<Locale> = const { Cell::new(Locale::ENGLISH) };
}

impl Locale {
    pub(crate) const ENGLISH: Self = Self { index: 0 };

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..CATALOGUES.len()).map(|index| Self { index })
    }

    /// It reads a tag as a person or a system writes it, such as `ko`, `ko-KR` or `ko_KR.UTF-8`.
    pub(crate) fn with_tag(tag: &str) -> Option<Self> {
        let tag = tag.trim().replace('_', "-");
        let with_region = tag.split('.').next()?;
        let without_region = with_region.split('-').next()?;
        let find = |tag: &str| Self::all().find(|locale| locale.tag().eq_ignore_ascii_case(tag));
        find(with_region).or_else(|| find(without_region))
    }

    /// The one in which this thread puts messages into words.
    pub(crate) fn current() -> Self {
        CURRENT.get()
    }

    pub(crate) fn make_current(self) {
        CURRENT.set(self);
    }

    /// Runs `work` with this as the current locale, and then goes back to the one before.
    pub(crate) fn while_current<T>(self, work: impl FnOnce() -> T) -> T {
        let before = CURRENT.replace(self);
        let result = work();
        CURRENT.set(before);
        result
    }

    /// Such as `ko`. Flags and the settings file use it.
    pub(crate) fn tag(self) -> &'static str {
        CATALOGUES[self.index].0
    }

    /// What the language calls itself. A computer that has a font for this name is taken to have one for the language.
    pub(crate) fn own_name(self) -> &'static str {
        self.while_current(|| label!("locale-own-name"))
    }

    pub(crate) fn english_name(self) -> &'static str {
        self.while_current(|| label!("locale-english-name"))
    }

    /// Says in English that this computer has no font for the language, and which package has one.
    pub(crate) fn font_advice(self) -> Message {
        let packages = self.while_current(|| label!("locale-font-packages"));
        let advice = message!("locale-no-font", language = self.english_name(), packages);
        Message::Text(Self::ENGLISH.while_current(|| advice.to_string()))
    }
}

/// It reads a tag, or a name such as `Korean`. Looking for a name parses every catalogue.
impl FromStr for Locale {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let is_named = |locale: &Self| {
            [locale.english_name(), locale.own_name()]
                .iter()
                .any(|name| name.eq_ignore_ascii_case(text.trim()))
        };
        Self::with_tag(text)
            .or_else(|| Self::all().find(is_named))
            .ok_or_else(|| message!("locale-unknown", tags = Message::all_of(Self::all().map(Self::tag))))
    }
}

impl TryFrom<String> for Locale {
    type Error = Message;

    fn try_from(tag: String) -> Result<Self, Message> {
        tag.parse()
    }
}

impl From<Locale> for &str {
    fn from(locale: Locale) -> Self {
        locale.tag()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tag_is_read_however_it_is_written() {
        for text in ["ko", "KO", "ko-KR", "ko_KR.UTF-8", " korean ", "한국어"] {
            assert_eq!(text.parse().map(Locale::tag), Ok("ko"), "{text}");
        }
        assert_eq!("en-GB".parse(), Ok(Locale::ENGLISH));
        for text in ["", "C", "kok-IN", "-KR"] {
            assert!(text.parse::<Locale>().is_err(), "{text}");
        }
    }

    #[test]
    fn a_message_is_put_into_the_words_of_the_moment() {
        let (korean, message) = ("ko".parse::<Locale>().unwrap(), message!("container-stack"));
        let said = || [message.to_string(), label!("container-stack").to_owned()];
        assert_eq!([said(), korean.while_current(said), said()], [["Stack"; 2], ["스택"; 2], ["Stack"; 2]]);
        assert!(korean.while_current(|| korean.font_advice().to_string()).is_ascii());
    }
}
