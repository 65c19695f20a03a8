//! What a person says that symbols stand for, as in `#=wall J=start 1-9=cost`.

use std::str::FromStr;

use super::table::{BLANK, Role, Symbol, Table};
use crate::words::quoted;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Legend(Vec<(String, Role)>);

impl FromStr for Legend {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut legend = Self::default();
        for entry in text.replace(" = ", "=").split_whitespace() {
            let (names, word) = entry.trim_end_matches([',', ';']).rsplit_once('=').unwrap_or_default();
            if names.is_empty() {
                return Err(format!(
                    "{} is not SYMBOL=ROLE, as in \"#=wall J=start space=floor\"",
                    quoted(entry)
                ));
            }
            let role =
                Role::of_word(word).or(word.eq_ignore_ascii_case(Role::Cost.name()).then_some(Role::Cost));
            let role = role.ok_or_else(|| {
                format!(
                    "{} is not a role; they are {}",
                    quoted(word),
                    crate::words::listed(Role::ALL.map(Role::name))
                )
            })?;
            if legend
                .0
                .iter()
                .any(|(other, other_role)| other.eq_ignore_ascii_case(names) && *other_role != role)
            {
                return Err(format!(
                    "{} has two roles; capital and small letters are one symbol",
                    quoted(names)
                ));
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

    /// Each entry's text, its symbols and its role. Ranges come first, so that a symbol's own entry overrides them.
    pub(super) fn entries(&self, table: &Table) -> Vec<(&str, Vec<Symbol>, Role)> {
        let mut entries: Vec<_> =
            self.0.iter().map(|(names, role)| (&**names, named(names, table), *role)).collect();
        entries.sort_by_key(|(names, ..)| range(names, table).is_none());
        entries
    }
}

/// The symbols that some text names: a cell of the table, a range, a list with commas, or else each character.
pub(super) fn named(text: &str, table: &Table) -> Vec<Symbol> {
    let of_text = |text: &str| table.alphabet.clone().symbol(text).ok();
    let whole = |text: &str| {
        if ["space", "blank"].iter().any(|word| word.eq_ignore_ascii_case(text)) {
            return Some(BLANK);
        }
        let is_one = |&symbol: &Symbol| table.has(symbol) || (symbol.is_ascii() && text.trim() == text);
        of_text(text).filter(is_one)
    };
    let part = |text: &str| match (whole(text), range(text, table)) {
        (Some(symbol), _) => vec![symbol],
        (_, Some(symbols)) => symbols,
        // Where cells are numbers, one that does not occur is not its digits.
        _ if text.parse::<i64>().is_ok_and(|number| number < 0 || has_long_numbers(table)) => Vec::new(),
        _ => text.chars().filter_map(|c| whole(c.encode_utf8(&mut [0; 4]))).collect(),
    };
    let comma = text.contains(',').then_some(b',');
    text.split(',').filter(|text| !text.is_empty()).flat_map(part).chain(comma).collect()
}

fn has_long_numbers(table: &Table) -> bool {
    table.symbols().any(|symbol| table.alphabet.number(symbol).is_some_and(|number| number > 9))
}

/// `1-9` or `a-f`. In a table that has `-` as a cell, `1-0` is three symbols.
fn range(text: &str, table: &Table) -> Option<Vec<Symbol>> {
    let (from, to) = text.split_once('-').filter(|_| !table.has(b'-') || text == "1-9" || text == "2-9")?;
    let holds = |&symbol: &Symbol| match (from.parse::<i64>(), to.parse(), from.as_bytes(), to.as_bytes()) {
        (Ok(from), Ok(to), ..) => {
            Some(table.alphabet.number(symbol).is_some_and(|number| (from..=to).contains(&number)))
        }
        (.., [from], [to]) if from.is_ascii_alphabetic() && to.is_ascii_alphabetic() => {
            Some((from.to_ascii_uppercase()..=to.to_ascii_uppercase()).contains(&symbol))
        }
        _ => None,
    };
    holds(&BLANK)?;
    Some(table.symbols().filter(|symbol| holds(symbol) == Some(true)).collect())
}
