//! The cells in whatever a program printed.

use super::VisitsError;
use crate::words::quoted;

const MOST_BYTES: usize = 4 << 20;
const MOST_CELLS: usize = 100_000;

fn numbers(text: &str) -> Vec<i64> {
    let words = text.split(|letter: char| !letter.is_ascii_digit() && letter != '-');
    // A dash between two numbers separates them.
    words
        .flat_map(|word| {
            word.parse()
                .map_or_else(|_| word.split('-').flat_map(str::parse).collect(), |number| vec![number])
        })
        .collect()
}

/// The numbers in each of the innermost brackets or, if those hold no pair, the numbers of the whole line.
fn groups(line: &str) -> Vec<Vec<i64>> {
    // A number after `#` counts the cases or the steps, as in the answer `#1 0`.
    let after_hash =
        line.split('#').skip(1).map(|part| part.trim_start_matches(|letter: char| letter.is_ascii_digit()));
    let line = line.split('#').take(1).chain(after_hash).collect::<Vec<_>>().join(" ").replace("][", ",");
    let inner =
        line.split(['(', '[', '{']).skip(1).filter_map(|part| Some(part.split_once([')', ']', '}'])?.0));
    let bracketed: Vec<Vec<i64>> = inner.map(numbers).filter(|group| group.len() > 1).collect();
    if bracketed.is_empty() { vec![numbers(&line)] } else { bracketed }
}

/// The two numbers of each cell, in the order they were printed. Lines with no pair, such as a title, are passed over.
pub(super) fn pairs(text: &str) -> Result<Vec<[i64; 2]>, VisitsError> {
    if text.len() > MOST_BYTES {
        return Err(VisitsError::TooLarge { mebibytes: MOST_BYTES >> 20 });
    }
    let on_lines = text
        .lines()
        .enumerate()
        .flat_map(|(at, line)| groups(line).into_iter().map(move |group| (at, line, group)));
    let found: Vec<(usize, &str, Vec<i64>)> = on_lines.filter(|(.., group)| group.len() > 1).collect();
    // A third number is a distance after the cell, unless the first counts the steps.
    let counts_steps = found.len() > 2
        && found.windows(2).all(|two| two[0].2.len() > 2 && two[0].2[0].checked_add(1) == Some(two[1].2[0]));
    let is_record =
        |group: &[i64]| group.len() <= 3 || (found.len() > 1 && found.iter().all(|each| each.2.len() == 4));
    let mut pairs = Vec::new();
    for (at, line, group) in &found {
        match group.as_chunks() {
            _ if counts_steps && group.len() > 2 => pairs.push([group[1], group[2]]),
            _ if is_record(group) => pairs.push([group[0], group[1]]),
            (whole, []) => pairs.extend(whole),
            _ => return Err(VisitsError::OddNumbers { line: at + 1, text: quoted(line.trim()) }),
        }
    }
    match pairs.len() {
        0 => Err(VisitsError::NoCells),
        1..=MOST_CELLS => Ok(pairs),
        _ => Err(VisitsError::TooManyCells { limit: MOST_CELLS }),
    }
}
