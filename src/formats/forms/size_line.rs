//! Contest input: the short lines of numbers above the rows, which count the cases or give the size and the ends.

use std::ops::Range;

use super::line::Shape;
use crate::formats::{Cause, Form, Notice, ReadError, Remark, Remedy, Table};
use crate::maze::{Cell, End, MAX_SIDE, MazeError};

/// The most lines that may come between the size line and the rows.
const MAX_LINES_BETWEEN: usize = 3;
pub(super) const MAX_HEADER_LINES: usize = MAX_LINES_BETWEEN + 2;

/// If the line at `index` is a size line, the rows whose size it gives.
pub(super) fn rows_under(lines: &[Shape<'_>], index: usize) -> Option<Range<usize>> {
    let numbers = lines[index].numbers()?;
    let largest_side = numbers.iter().take(2).copied().max()?;
    // One number may be the number of a case, and a line like those below it may be a row.
    let is_certain = |rows: &Range<usize>| {
        let first_row = &lines[rows.start];
        numbers.len() > 1
            && !(lines[index].has_same_layout_and_width(first_row) && first_row.numbers().is_some())
    };
    // The lines between the size and the rows give the ends, which must be inside the grid.
    let is_plausible = |rows: &Range<usize>| {
        let mut between = lines[index + 1..rows.start].iter().flat_map(Shape::numbers).flatten();
        is_certain(rows) || (largest_side > 1 && between.all(|number| number <= largest_side))
    };
    let exact =
        fitting_rows(lines, index).find(|rows| !has_row_left_over(lines, rows.end) && is_plausible(rows));
    exact.or_else(|| fitting_rows(lines, index).find(is_certain))
}

/// Whether the line at `end` looks like one more row of the table that ends just above it.
fn has_row_left_over(lines: &[Shape<'_>], end: usize) -> bool {
    let Some(next) = lines.get(end).filter(|next| next.is_as_wide_as(&lines[end - 1])) else { return false };
    let Some(numbers) = next.numbers() else { return true };
    let is_size_line =
        || numbers.iter().any(|&number| number > 1) && fitting_rows(lines, end).next().is_some();
    next.has_same_layout_and_width(&lines[end - 1]) && !is_size_line()
}

/// Each range of lines below `index` that has the size which that line gives, either way round.
fn fitting_rows<'a>(lines: &'a [Shape<'a>], index: usize) -> impl Iterator<Item = Range<usize>> {
    let (a, b, max_between) = match lines[index].numbers().as_deref() {
        Some(&[side]) => (side, side, 0),
        Some(&[a, b] | &[a, b, _]) => (a, b, if a.max(b) > 1 { MAX_LINES_BETWEEN } else { 0 }),
        _ => (0, 0, 0),
    };
    let is_header = |line: &&Shape<'_>| matches!(line.numbers().as_deref(), Some([0..10] | [_, _, ..]));
    let between = lines[index + 1..].iter().take(max_between).take_while(is_header).count();
    let tries = (index + 1..=index + 1 + between).flat_map(move |first| [(first, a, b), (first, b, a)]);
    tries.filter(|(_, rows, _)| (1..=MAX_SIDE).contains(rows)).filter_map(|(first, rows, cols)| {
        let fits =
            |line: &Shape<'_>| line.can_have_width(cols) && line.separator() == lines[first].separator();
        lines.get(first..first + rows)?.iter().all(fits).then_some(first..first + rows)
    })
}

pub(super) fn check_limit(headers: &[Shape<'_>]) -> Result<(), ReadError> {
    headers.iter().try_for_each(|header| match header.numbers().as_deref() {
        Some(&[rows, cols, ..]) if rows.max(cols) > MAX_SIDE => {
            Err(ReadError::on_line(header.line.number, MazeError::TooLarge { rows, cols, limit: MAX_SIDE }))
        }
        _ => Ok(()),
    })
}

/// Reads the lines of numbers above a table, in a file that holds `maze_count` mazes.
pub(super) fn read(headers: &[Shape<'_>], maze_count: usize, mut table: Table) -> Result<Table, ReadError> {
    let all_numbers: Vec<Vec<usize>> = headers.iter().flat_map(Shape::numbers).collect();
    let (size, rows, cols) = (table.size, table.size.rows(), table.size.cols());
    let gives = |numbers: &[usize], a, b| numbers.starts_with(&[a, b]) || numbers.starts_with(&[b, a]);
    let is_size = |numbers: &Vec<_>| {
        gives(numbers, rows, cols) || (table.has_rooms() && gives(numbers, rows / 2, cols / 2))
    };
    let is_side = |numbers: &Vec<_>| *numbers == [rows] || *numbers == [cols];
    let size_index = all_numbers.iter().position(is_size).or(all_numbers.iter().rposition(is_side));
    let mut ends_to_come = [End::Start, End::Goal].into_iter();
    for (index, numbers) in all_numbers.iter().enumerate() {
        let line = headers[index].line.number;
        let is_below_size = size_index.is_some_and(|size_index| index > size_index);
        let notice = match numbers[..] {
            [side] if Some(index) == size_index => {
                let has_other_side = all_numbers.contains(&vec![rows + cols - side]);
                (!has_other_side).then(|| Remark::OnlyOneSide { size }.notice())
            }
            [_, _, ref more @ ..] if Some(index) == size_index => unused(line, more),
            [_] if is_below_size => unused(line, numbers),
            [number] if is_side(numbers) || (number == maze_count && maze_count > 1) => None,
            [case] if case < 100 || size_index.is_some() => Some(Remark::CaseNumber { line }.notice()),
            _ if !is_below_size => return Err(ReadError::on_line(line, Cause::WrongSizeLine { size })),
            _ if numbers.len() % 2 == 0 && numbers.len() <= 2 * ends_to_come.len() => {
                for (pair, end) in numbers.chunks(2).zip(&mut ends_to_come) {
                    table.ends.cells[end as usize].push(Cell::new(pair[0], pair[1]));
                }
                table.ends.may_count_from_one = true;
                None
            }
            _ => return Err(ReadError::on_line(line, Cause::StrayNumbers)),
        };
        table.notices.extend(notice);
    }
    table.has_size_line = size_index.is_some();
    if !headers.is_empty() && !table.has_rooms() {
        table.form = Form::ContestInput;
    }
    Ok(table)
}

/// Reports numbers that were not used. One on its own may be how many walls can be broken, so that is offered.
fn unused(line: usize, numbers: &[usize]) -> Option<Notice> {
    let remark = Remark::UnusedNumbers { numbers: numbers.iter().map(usize::to_string).collect(), line };
    let breaks = (numbers.len() == 1).then(|| numbers[0].try_into().unwrap_or(u32::MAX));
    (!numbers.is_empty()).then(|| Notice { remedy: breaks.map(Remedy::Breaks), ..remark.notice() })
}
