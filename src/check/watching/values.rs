//! The numbers inside a program's values, and how a value is shown.

use serde_json::Value;

use crate::words::harmless;

/// Larger numbers stand for "infinity", and are neither coordinates nor distances.
const LARGEST_NUMBER: f64 = 1e12;

/// Where a number is in a value: its place among the value's items, and then among that item's items.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Part(Option<usize>, Option<usize>);

impl Part {
    pub(super) const WHOLE: Self = Self(None, None);

    pub(super) fn of(self, value: &Value) -> Option<i64> {
        numbers(value).into_iter().find(|&(part, _)| part == self).map(|(_, number)| number)
    }

    pub(super) fn is_nested(self) -> bool {
        self.1.is_some()
    }

    fn inner(self, index: usize) -> Option<Self> {
        match self {
            Self(None, _) => Some(Self(Some(index), None)),
            Self(outer, None) => Some(Self(outer, Some(index))),
            _ => None,
        }
    }
}

/// The whole numbers in a value. A text such as `"2,0"` counts as a list of its numbers.
pub(super) fn numbers(value: &Value) -> Vec<(Part, i64)> {
    let mut found = Vec::new();
    collect_numbers(value, Part::WHOLE, &mut found);
    found
}

fn collect_numbers(value: &Value, part: Part, found: &mut Vec<(Part, i64)>) {
    let mut collect_item = |(index, item): (usize, &Value)| {
        if let Some(inner) = part.inner(index) {
            collect_numbers(item, inner, found);
        }
    };
    match value {
        Value::Array(items) => items.iter().enumerate().for_each(collect_item),
        Value::Object(fields) => fields.values().enumerate().for_each(collect_item),
        Value::String(text) if text.contains([',', ' ', ':', '_', '|', ';']) => {
            let words = text.split(|letter: char| !letter.is_ascii_digit() && letter != '-');
            let items = words.filter_map(|word| word.parse::<i64>().ok()).map(Value::from);
            items.enumerate().for_each(|(index, item)| collect_item((index, &item)));
        }
        _ => {
            let whole =
                value.as_f64().filter(|number| number.fract() == 0.0 && number.abs() < LARGEST_NUMBER);
            found.extend(whole.map(|number| (part, number as i64)));
        }
    }
}

/// The value as a person would write it. It is `None` if the recorder found the value too large.
pub(super) fn shown(value: &Value) -> Option<String> {
    let item = |item: &Value| shown(item).unwrap_or("…".to_owned());
    Some(match value {
        Value::Object(fields) if fields.is_empty() => return None,
        Value::Object(fields) => {
            let fields: Vec<_> =
                fields.iter().map(|(name, value)| format!("{}: {}", harmless(name), item(value))).collect();
            format!("{{{}}}", fields.join(", "))
        }
        Value::Array(items) => format!("[{}]", items.iter().map(item).collect::<Vec<_>>().join(", ")),
        _ => harmless(&value.to_string()),
    })
}
