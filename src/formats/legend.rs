//! What a person says that symbols stand for, as in `#=wall J=start 1-9=cost`.

use std::str::FromStr;

use super::table::{BLANK, Role, Symbol, Table};
use crate::words::{messages, quoted};

/// Each entry is some text that names one or more symbols, and their role.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Legend(Vec<(String, Role)>);

messages! {
    #[derive(Debug)]
    pub(crate) enum LegendError {
        BadEntry { entry: String } = "legend-bad-entry",
        UnknownRole { word: String, roles: Vec<Role> } = "legend-unknown-role",
        TwoRoles { symbol: String } = "legend-two-roles",
    }
}

impl std::error::Error for LegendError {}

impl FromStr for Legend {
    type Err = LegendError;

    fn from_str(text: &str) -> Result<Self, LegendError> {
        let mut legend = Self::default();
        for entry in text.replace(" = ", "=").split_whitespace() {
            let (names, word) = entry.trim_end_matches([',', ';']).rsplit_once('=').unwrap_or_default();
            if names.is_empty() {
                return Err(LegendError::BadEntry { entry: quoted(entry) });
            }
            let cost = word.eq_ignore_ascii_case(Role::Cost.name()).then_some(Role::Cost);
            let Some(role) = Role::of_word(word).or(cost) else {
                return Err(LegendError::UnknownRole { word: quoted(word), roles: Role::ALL.to_vec() });
            };
            if legend.0.iter().any(|earlier| earlier.0.eq_ignore_ascii_case(names) && earlier.1 != role) {
                return Err(LegendError::TwoRoles { symbol: quoted(names) });
            }
            legend.set(names, role);
        }
        Ok(legend)
    }
}

impl Legend {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn set(&mut self, symbol: &str, role: Role) {
        self.0.retain(|(other, _)| !other.eq_ignore_ascii_case(symbol));
        self.0.push((symbol.to_owned(), role));
    }

    /// Ranges come first, so that a symbol's own entry overrides them.
    pub(super) fn entries(&self, table: &Table) -> Vec<(String, Role)> {
        let mut entries = self.0.clone();
        entries.sort_by_key(|(names, _)| symbols_in_range(names, table).is_none());
        entries
    }
}

/// The symbols that some text names. Each part between commas is a symbol, a range, or one symbol a character.
pub(super) fn symbols_named(text: &str, table: &Table) -> Vec<Symbol> {
    let one_symbol = |text: &str| {
        if ["space", "blank"].iter().any(|word| word.eq_ignore_ascii_case(text)) {
            return Some(BLANK);
        }
        let symbol = table.alphabet.clone().symbol(text).ok()?;
        (table.has(symbol) || (symbol.is_ascii() && text.trim() == text)).then_some(symbol)
    };
    let has_long_numbers = table.symbols().any(|symbol| table.alphabet.number(symbol) > Some(9));
    let part = |text: &str| match (one_symbol(text), symbols_in_range(text, table)) {
        (Some(symbol), _) => vec![symbol],
        (_, Some(symbols)) => symbols,
        // In a table of long numbers, `17` never means 1 and 7.
        _ if text.parse::<i64>().is_ok_and(|number| number < 0 || has_long_numbers) => Vec::new(),
        _ => text.split_inclusive(|_| true).filter_map(one_symbol).collect(),
    };
    let comma = text.contains(',').then_some(b',');
    text.split(',').filter(|text| !text.is_empty()).flat_map(part).chain(comma).collect()
}

/// For a range such as `1-9` or `a-f`. In a table that has `-` as a cell, `1-0` is three symbols instead.
fn symbols_in_range(text: &str, table: &Table) -> Option<Vec<Symbol>> {
    let (from, to) = text.split_once('-').filter(|_| !table.has(b'-') || text == "1-9" || text == "2-9")?;
    if let (Ok(from), Ok(to)) = (from.parse(), to.parse()) {
        let is_inside = |&symbol: &Symbol| (Some(from)..=Some(to)).contains(&table.alphabet.number(symbol));
        return Some(table.symbols().filter(is_inside).collect());
    }
    let letter = |text: &str| u8::try_from(text.parse::<char>().ok()?).ok().filter(u8::is_ascii_alphabetic);
    let letters = letter(from)?.to_ascii_uppercase()..=letter(to)?.to_ascii_uppercase();
    Some(letters.filter(|&symbol| table.has(symbol)).collect())
}
