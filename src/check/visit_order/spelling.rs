//! The cells in whatever a program printed.

use crate::words::{grouped, quoted};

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

/// What stands in the innermost brackets or, if those hold no pair, the whole line.
fn groups(line: &str) -> Vec<Vec<i64>> {
    let line = line.replace("][", ",");
    let inner =
        line.split(['(', '[', '{']).skip(1).filter_map(|part| Some(part.split_once([')', ']', '}'])?.0));
    let bracketed: Vec<Vec<i64>> = inner.map(numbers).filter(|group| group.len() > 1).collect();
    if bracketed.is_empty() { vec![numbers(&line)] } else { bracketed }
}

/// Each as its two numbers, in the order they were printed. Lines with no pair, such as a title, are passed over.
pub(super) fn pairs(text: &str) -> Result<Vec<[i64; 2]>, String> {
    if text.len() > MOST_BYTES {
        return Err(format!("it is past the limit of {} MiB", MOST_BYTES >> 20));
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
            _ => return Err(format!("line {}: {} has an odd count of numbers", at + 1, quoted(line.trim()))),
        }
    }
    match pairs.len() {
        0 => Err("it holds no cells. Print a row and a column for each, such as (0, 1)".to_owned()),
        1..=MOST_CELLS => Ok(pairs),
        _ => Err(format!("it is past the limit of {} cells", grouped(MOST_CELLS))),
    }
}
