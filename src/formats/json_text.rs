//! Looks into JSON as slices of its text. A tree of values would take many times the memory of a large file.

use serde::Deserialize;
use serde_json::value::RawValue;

/// Keys after this many are not looked at.
const MAX_KEYS: usize = 1000;

/// The items of a valid array. For an object, it gives a key, its value, the next key, and so on.
pub(super) fn items(json: &str) -> impl Iterator<Item = &str> {
    let mut rest = json.strip_prefix(['[', '{']).unwrap_or_default();
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches([' ', '\t', '\r', '\n', ',', ':']);
        let item = <&RawValue>::deserialize(&mut serde_json::Deserializer::from_str(rest)).ok()?.get();
        rest = &rest[item.len()..];
        Some(item)
    })
}

/// The keys of a valid object, still in their quotes, each with its value.
pub(super) fn fields(json: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut items = items(json);
    std::iter::from_fn(move || Some((items.next()?, items.next()?)))
}

/// An object from another program. Its keys are made lower case and lose their underscores.
pub(super) struct Object<'a> {
    pub(super) fields: Vec<(String, &'a str)>,
}

impl<'a> Object<'a> {
    pub(super) fn parse(json: &'a str) -> Option<Self> {
        let simplified = |(key, value): (&str, _)| (key.to_ascii_lowercase().replace(['"', '_'], ""), value);
        json.starts_with('{').then(|| Self { fields: fields(json).take(MAX_KEYS).map(simplified).collect() })
    }

    /// The value of the first field that has one of these keys.
    pub(super) fn get(&self, keys: &[&str]) -> Option<&'a str> {
        self.fields.iter().find(|(key, _)| keys.contains(&key.as_str())).map(|&(_, value)| value)
    }

    pub(super) fn number(&self, keys: &[&str]) -> Option<usize> {
        self.get(keys)?.trim_matches('"').parse().ok()
    }
}
