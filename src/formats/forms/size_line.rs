//! Contest input: the short lines of numbers above the rows, which count the cases or give the size and the ends.

use std::ops::Range;

use super::line::{Shape, Spelling};
use crate::formats::table::Table;
use crate::formats::{Notice, ReadError, Remedy};
use crate::maze::{Cell, End, MAX_SIDE, MazeError};
use crate::words::listed;

/// Between the size and the rows.
const MOST_LINES_BETWEEN: usize = 3;
pub(super) const MOST_HEADER_LINES: usize = MOST_LINES_BETWEEN + 2;

/// The rows that the line at `at` gives the size of, if it is a size line that fits.
pub(super) fn rows_under(lines: &[Shape<'_>], at: usize) -> Option<Range<usize>> {
    let numbers = lines[at].numbers()?;
    let is_alike = |a: usize, b: usize| {
        lines.get(b).is_some_and(|b| (lines[a].spelling, lines[a].width) == (b.spelling, b.width))
    };
    let is_whole = |rows: &Range<usize>| {
        let next_is_size = || {
            lines[rows.end].numbers().is_some_and(|numbers| numbers.iter().any(|&number| number > 1))
                && fits(lines, rows.end).next().is_some()
        };
        lines.get(rows.end).is_none_or(|next| {
            !next.is_as_wide_as(&lines[rows.end - 1])
                || (next.numbers().is_some() && !is_alike(rows.end - 1, rows.end))
                || next_is_size()
        })
    };
    // A line that could itself be a row, or a case's number, is a size only if it leaves no row over.
    let is_sure = |rows: &Range<usize>| {
        numbers.len() > 1 && !(is_alike(at, rows.start) && lines[rows.start].numbers().is_some())
    };
    let may_be_size = |rows: &Range<usize>| {
        let most = numbers.iter().take(2).max().copied().unwrap_or(0);
        let ends_are_inside = || {
            lines[at + 1..rows.start].iter().flat_map(Shape::numbers).flatten().all(|number| number <= most)
        };
        is_sure(rows) || (most > 1 && ends_are_inside())
    };
    let exact = fits(lines, at).find(|rows| is_whole(rows) && may_be_size(rows));
    exact.or_else(|| fits(lines, at).find(is_sure))
}

fn fits<'a>(lines: &'a [Shape<'a>], at: usize) -> impl Iterator<Item = Range<usize>> {
    let (sizes, most_between) = match lines[at].numbers().as_deref() {
        Some(&[side]) => (vec![(side, side)], 0),
        Some(&[a, b] | &[a, b, _]) => {
            (vec![(a, b), (b, a)], if a.max(b) > 1 { MOST_LINES_BETWEEN } else { 0 })
        }
        _ => (Vec::new(), 0),
    };
    let between = lines[at + 1..]
        .iter()
        .take(most_between)
        .take_while(|line| line.numbers().is_some_and(|numbers| numbers.len() > 1 || numbers[0] < 10))
        .count();
    let tries = (at + 1..=at + 1 + between)
        .flat_map(move |first| sizes.clone().into_iter().map(move |size| (first, size)));
    tries.filter_map(|(first, (rows, cols))| {
        let range = first..first + Some(rows).filter(|rows| (1..=MAX_SIDE).contains(rows))?;
        let separator = |line: &Shape<'_>| {
            if let Spelling::Separated(separator) = line.spelling { Some(separator) } else { None }
        };
        lines
            .get(range.clone())?
            .iter()
            .all(|line| line.holds(cols) && separator(line) == separator(&lines[first]))
            .then_some(range)
    })
}

pub(super) fn check_limit(headers: &[Shape<'_>]) -> Result<(), ReadError> {
    headers.iter().try_for_each(|header| match header.numbers().as_deref() {
        Some(&[rows, cols, ..]) if rows.max(cols) > MAX_SIDE => {
            Err(ReadError::on_line(header.line.number, MazeError::TooLarge { rows, cols }))
        }
        _ => Ok(()),
    })
}

/// Reads the lines of numbers above a table, in a file of this many `cases`.
pub(super) fn read(headers: &[Shape<'_>], cases: usize, table: &mut Table) -> Result<(), ReadError> {
    let headers: Vec<(usize, Vec<usize>)> =
        headers.iter().filter_map(|header| Some((header.line.number, header.numbers()?))).collect();
    let (rows, cols) = (table.size.rows(), table.size.cols());
    let sizes = [Some((rows, cols)), table.has_rooms.then_some((rows / 2, cols / 2))];
    let is_size = |numbers: &[usize]| {
        sizes.iter().flatten().any(|&(a, b)| numbers.starts_with(&[a, b]) || numbers.starts_with(&[b, a]))
    };
    let is_side = |numbers: &[usize]| numbers == [rows] || numbers == [cols];
    let size_at = headers
        .iter()
        .position(|header| is_size(&header.1))
        .or_else(|| headers.iter().rposition(|header| is_side(&header.1)));
    let mut ends = [End::Start, End::Goal].into_iter();
    for (index, (line, numbers)) in headers.iter().enumerate() {
        let is_after = size_at.is_some_and(|size_at| index > size_at);
        let notice = match numbers[..] {
            [side] if Some(index) == size_at => {
                let has_both = headers.iter().any(|header| header.1 == [rows + cols - side]);
                (!has_both).then(|| {
                    Notice::new(format!("the size above the grid gives only one side of the {}", table.size))
                })
            }
            [_, _, ref more @ ..] if Some(index) == size_at => {
                (!more.is_empty()).then(|| unused(*line, more))
            }
            [_] if is_after => Some(unused(*line, numbers)),
            [number] if is_side(numbers) || (number == cases && cases > 1) => None,
            [case] if case < 100 || size_at.is_some() => {
                Some(Notice::new(format!("took line {line} as a case number")))
            }
            _ if is_after && numbers.len() % 2 == 0 && numbers.len() <= 2 * ends.len() => {
                table.ends.cells.extend(
                    numbers.chunks(2).zip(&mut ends).map(|(pair, end)| (end, Cell::new(pair[0], pair[1]))),
                );
                table.ends.may_count_from_one = true;
                None
            }
            _ if is_after => {
                return Err(ReadError::on_line(
                    *line,
                    "these numbers are not a row, the start or the goal; remove the line",
                ));
            }
            _ => {
                return Err(ReadError::on_line(
                    *line,
                    format!(
                        "this is neither a full row nor the size of the grid below it, which is {}",
                        table.size
                    ),
                ));
            }
        };
        table.notices.extend(notice);
    }
    table.has_size_line = size_at.is_some();
    if !headers.is_empty() && !table.has_rooms {
        table.form = "Contest input";
    }
    Ok(())
}

fn unused(line: usize, numbers: &[usize]) -> Notice {
    let notice = Notice::new(format!("the {} on line {line} was not used", listed(numbers)));
    match numbers {
        &[breaks] => notice.with(Remedy::Breaks(breaks.try_into().unwrap_or(u32::MAX))),
        _ => notice,
    }
}
