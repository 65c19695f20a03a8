//! Contest input: a case number, a size line or both above the rows.

use super::line::Line;
use super::rows;
use crate::formats::table::Table;
use crate::formats::{Notice, ReadError};
use crate::maze::{MAX_SIDE, MazeError};
use crate::progress::Progress;

pub(super) fn read(mut lines: &[Line<'_>], progress: &Progress) -> Result<Table, ReadError> {
    let mut headers = Vec::new();
    while headers.len() < 2
        && let Some(at) = lines.iter().position(|line| !line.is_blank())
        && let Some(numbers) = header(lines[at], &lines[at + 1..])
    {
        if let [rows, cols, ..] = numbers[..]
            && rows.max(cols) > MAX_SIDE
        {
            return Err(ReadError::on_line(lines[at].number, MazeError::TooLarge { rows, cols }));
        }
        headers.push((lines[at].number, numbers));
        lines = &lines[at + 1..];
    }
    let mut table =
        rows::read(if headers.is_empty() { lines } else { without_closing_zeros(lines) }, progress)?;
    let (rows, cols) = (table.size.rows(), table.size.cols());
    let is_stated = |side| headers.iter().any(|(_, numbers)| numbers.contains(&side));
    if is_stated(rows) != is_stated(cols) && !table.has_rooms {
        table
            .notices
            .push(Notice::new(format!("the size above the grid gives only one side of the {}", table.size)));
    }
    for (line, numbers) in headers {
        let fits = |a, b| {
            [(a, b), (b, a)].contains(&(rows, cols)) || (table.has_rooms && a * b == (rows / 2) * (cols / 2))
        };
        match numbers[..] {
            [side] if side == rows || side == cols => table.has_size_line = true,
            [case] if case < 100 => {
                table.notices.push(Notice::new(format!("took line {line} as a case number")))
            }
            [a, b, ..] if fits(a, b) => table.has_size_line = true,
            _ => {
                let message = format!(
                    "this is neither a full row nor the size of the grid below it, which is {}",
                    table.size
                );
                return Err(ReadError::on_line(line, message));
            }
        }
        if !table.has_rooms {
            table.form = "Contest input";
        }
    }
    Ok(table)
}

/// Many judges end their input with a size of `0 0`.
fn without_closing_zeros<'a, 'b>(lines: &'a [Line<'b>]) -> &'a [Line<'b>] {
    match lines {
        [rows @ .., last]
            if ["0", "0 0", "0 0 0"].contains(&last.text.trim())
                && rows.last().is_some_and(|row| {
                    row.text.trim().len() != last.text.trim().len() || !row.text.contains(['0', '1'])
                }) =>
        {
            rows
        }
        _ => lines,
    }
}

/// The one to three numbers on a line, unless it is the first row of the grid.
fn header(line: Line<'_>, rest: &[Line<'_>]) -> Option<Vec<usize>> {
    let words: Vec<&str> = line
        .text
        .split([' ', '\t', ',', ';', 'x', 'X', '×'])
        .take(MAX_SIDE)
        .filter(|word| !word.is_empty())
        .collect();
    let is_number = |word: &&str| {
        word.len() <= 12 && word.bytes().all(|byte| byte.is_ascii_digit()) && !word.starts_with('0')
    };
    if !(1..=3).contains(&words.len()) || line.text.len() > 2 * MAX_SIDE || !words.iter().all(is_number) {
        return None;
    }
    let numbers: Vec<usize> = words.iter().map(|word| word.parse().unwrap_or(usize::MAX)).collect();
    let mut rows = rest.iter().filter(|line| !line.is_blank());
    let Some(next) = rows.next() else {
        // Nothing follows, so this is a maze of one row unless it is plainly a size.
        return (numbers.len() == 2 && numbers.iter().all(|&number| number > 9)).then_some(numbers);
    };
    let fields = |line: &Line<'_>| line.text.split([',', ';', '\t']).take(MAX_SIDE).count();
    let lengths = |line: &Line<'_>| {
        line.text.split_whitespace().take(4).map(|word| word.chars().count()).collect::<Vec<_>>()
    };
    let cols = match fields(&line) {
        1 if !line.text.contains(['x', 'X', '×'])
            && lengths(&line) == lengths(next)
            && rows.clone().next().is_none_or(|third| lengths(third) == lengths(next)) =>
        {
            words.len()
        }
        count if count > 1 && count == fields(next) => count,
        _ if words.iter().all(|word| *word == "1")
            && next.text.contains('1')
            && next.text.trim().contains(' ')
            && words.len() > 1 =>
        {
            return None;
        }
        _ => return Some(numbers),
    };
    // It has the shape of a row, so it takes the right size to make it a size line.
    let size = [rows.count() + 1, cols];
    let is_size = numbers.iter().any(|&number| number > 1)
        && (numbers.starts_with(&size) || numbers.starts_with(&[size[1], size[0]]));
    (is_size || (numbers.len() == 1 && numbers[0] == size[0] && !next.text.contains(['0', '1'])))
        .then_some(numbers)
}
