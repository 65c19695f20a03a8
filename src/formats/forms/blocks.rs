//! Finds which lines are tables: first under the size lines that fit, and then around runs of one width.

use std::cmp::Reverse;
use std::ops::Range;

use super::likeness::{Likeness, could_be_maze, has_only_usual_symbols};
use super::line::{Line, Shape, Spelling};
use super::size_line::{self, MOST_HEADER_LINES};
use crate::progress::{Cancelled, Progress};

/// Both index lines, of which none is empty.
pub(super) struct Block {
    pub(super) headers: Range<usize>,
    pub(super) rows: Range<usize>,
}

/// In order. Cuts the remarks off rows.
pub(super) fn find(lines: &mut [Shape<'_>], progress: &Progress) -> Result<Vec<Block>, Cancelled> {
    let mut is_taken = vec![false; lines.len()];
    let sized = under_size_lines(lines, &mut is_taken, progress)?;
    let mut seeds: Vec<Range<usize>> = Vec::new();
    for index in (0..lines.len()).filter(|&index| !is_taken[index]) {
        match seeds.last_mut() {
            Some(run) if run.end == index && lines[index].is_as_wide_as(&lines[index - 1]) => run.end += 1,
            _ => seeds.push(index..index + 1),
        }
    }
    seeds.retain(|run| could_be_maze(&lines[run.clone()]));
    seeds.sort_by_cached_key(|run| {
        let (is_table, cells) = weight(&lines[run.clone()]);
        Reverse((is_table, is_table || has_only_usual_symbols(&lines[run.start]), cells, run.start))
    });
    let mut grown = Vec::new();
    for seed in seeds {
        progress.check()?;
        let likeness = Likeness::of(&lines[seed.clone()]);
        for index in seed {
            if !is_taken[index] && likeness.is_row(&lines[index]) {
                let rows = grow(index, &likeness, lines, &is_taken);
                is_taken[rows.clone()].fill(true);
                grown.extend(apart(rows, lines, likeness.is_solid));
            }
        }
    }
    let all = sized.iter().chain(&grown);
    let Some(main) = all.max_by_key(|&rows| (weight(&lines[rows.clone()]), rows.start)).cloned() else {
        return Ok(Vec::new());
    };
    let likeness = Likeness::of(&lines[main.clone()]);
    grown.retain(|rows| {
        let is_left_over =
            sized.binary_search_by_key(&rows.start, |sized| sized.end).is_ok() && !has_gap(lines, rows.start);
        !is_left_over && (*rows == main || is_another(&lines[rows.clone()], &likeness))
    });
    let mut tables = [sized, grown].concat();
    tables.sort_by_key(|rows| rows.start);
    let mut free_from = 0;
    let with_headers = |rows: Range<usize>| {
        let above = lines[std::mem::replace(&mut free_from, rows.end)..rows.start].iter().rev();
        let headers = above.take(MOST_HEADER_LINES).take_while(|line| line.numbers().is_some()).count();
        Block { headers: rows.start - headers..rows.start, rows }
    };
    Ok(tables.into_iter().map(with_headers).collect())
}

fn under_size_lines(
    lines: &[Shape<'_>],
    is_taken: &mut [bool],
    progress: &Progress,
) -> Result<Vec<Range<usize>>, Cancelled> {
    let mut sized = Vec::new();
    for at in 0..lines.len() {
        progress.check()?;
        let is_within_rows = at > 0
            && !is_taken[at - 1]
            && lines[at].width > 1
            && lines[at].is_as_wide_as(&lines[at - 1])
            && lines[at - 1].numbers().is_some();
        if !is_taken[at]
            && !is_within_rows
            && let Some(rows) = size_line::rows_under(lines, at)
        {
            is_taken[at..rows.end].fill(true);
            sized.push(rows);
        }
    }
    Ok(sized)
}

/// Pairs of numbers are more often a path or a list of sizes than a maze.
fn weight(rows: &[Shape<'_>]) -> (bool, usize) {
    let is_pairs = rows.iter().all(|row| row.width <= 2 && row.numbers().is_some());
    (rows.len() > 1 && !is_pairs, rows.iter().map(|row| row.width).sum())
}

fn is_another(rows: &[Shape<'_>], main: &Likeness<'_>) -> bool {
    let is_spelled_alike = |row: &Shape<'_>| match (row.spelling, main.model.spelling) {
        (own @ Spelling::Separated(_), other) | (other, own @ Spelling::Separated(_)) => own == other,
        (own, other) => own == other || !main.is_solid,
    };
    let is_wide = weight(rows).0 || (rows.len() > 1 && main.model.width == 2);
    is_wide
        && rows[0].width > 1
        && 2 * rows.iter().filter(|row| is_spelled_alike(row) && main.is_made_alike(row)).count() > rows.len()
}

/// Whether blank lines stand above this one.
fn has_gap(lines: &[Shape<'_>], index: usize) -> bool {
    lines[index].line.number > lines[index - 1].line.number + 1
}

fn grow(from: usize, likeness: &Likeness<'_>, lines: &mut [Shape<'_>], is_taken: &[bool]) -> Range<usize> {
    let mut rows = from..from + 1;
    // A short line of numbers is a size if it is above, and an answer if it is set apart below.
    let is_numbers = |line: &Shape<'_>| {
        line.numbers().is_some()
            && !(line.is_as_wide_as(&likeness.model) && line.spelling == likeness.model.spelling)
    };
    while rows.start > 0
        && !is_taken[rows.start - 1]
        && !is_numbers(&lines[rows.start - 1])
        && take(&mut lines[rows.start - 1], likeness)
    {
        rows.start -= 1;
    }
    while rows.end < lines.len() && !is_taken[rows.end] {
        let is_closing =
            ["0", "0 0", "0 0 0"].contains(&lines[rows.end].line.text.trim()) && rows.end + 1 == lines.len();
        if (is_numbers(&lines[rows.end]) && (is_closing || has_gap(lines, rows.end)))
            || !take(&mut lines[rows.end], likeness)
        {
            break;
        }
        rows.end += 1;
    }
    rows
}

/// Whether a line is a row, or is one once a remark is cut off its end.
fn take(line: &mut Shape<'_>, likeness: &Likeness<'_>) -> bool {
    let text = line.line.text;
    if let Some((end, ' ' | '\t' | ',' | ';')) =
        text.char_indices().nth(likeness.model.length).filter(|_| line.length > likeness.model.length + 3)
        && text[end..]
            .split(|c: char| !c.is_alphabetic())
            .any(|word| word.chars().count() > 2 || !word.is_ascii())
        && !likeness.is_made_alike(&Shape::of(Line { text: &text[end..], ..line.line }))
    {
        let cut = Shape::of(Line { text: &text[..end], ..line.line });
        if cut.is_as_wide_as(&likeness.model) && likeness.is_made_alike(&cut) {
            *line = cut;
            return true;
        }
    }
    likeness.is_row(line)
}

/// Blank lines part two mazes where what is on each side is whole. Otherwise they are a slip within one.
fn apart(rows: Range<usize>, lines: &[Shape<'_>], is_solid: bool) -> Vec<Range<usize>> {
    let cuts: Vec<usize> = [rows.start]
        .into_iter()
        .chain((rows.start + 1..rows.end).filter(|&index| has_gap(lines, index)))
        .chain([rows.end])
        .collect();
    let has = |part: &[Shape<'_>], marks: &[char]| {
        let mut words = part.iter().flat_map(|row| row.line.text.split(|c: char| !c.is_alphabetic()));
        words.any(|word| {
            word.contains(marks) && !["true", "false"].iter().any(|truth| truth.eq_ignore_ascii_case(word))
        })
    };
    let is_border = |row: &Shape<'_>| {
        let (text, cells) = (row.line.text.trim(), row.cells());
        let blanks = if row.spelling == Spelling::Spaced { 0 } else { text.matches(' ').count() };
        let is_wall = cells.len() > 3
            && cells[0] != "."
            && blanks + cells.iter().filter(|&&cell| cell != cells[0]).count() <= 1;
        is_wall || (text.contains("--") && text.contains(['+', 'o']))
    };
    let are_apart = |upper: &[Shape<'_>], lower: &[Shape<'_>]| {
        let marks = [&['S', 's', 'A'][..], &['E', 'e', 'G', 'g', 'B']];
        match (upper, lower) {
            ([.., _, last], [first, _, ..]) if is_solid && !last.is_as_wide_as(first) => true,
            ([.., _, _], [_, _, ..]) if marks.iter().any(|marks| has(upper, marks) || has(lower, marks)) => {
                marks.iter().any(|marks| has(upper, marks) && has(lower, marks))
                    && has(upper, marks[0]) == has(lower, marks[0])
            }
            ([top, .., last], [first, .., bottom]) => {
                (is_solid && upper.len() == lower.len())
                    || [top, last, first, bottom].into_iter().all(is_border)
            }
            _ => false,
        }
    };
    let mut parts = Vec::from_iter(std::iter::once(cuts[0]..cuts[1]));
    for three in cuts.windows(3) {
        match parts.last_mut() {
            Some(last) if !are_apart(&lines[three[0]..three[1]], &lines[three[1]..three[2]]) => {
                last.end = three[2]
            }
            _ => parts.push(three[1]..three[2]),
        }
    }
    parts
}
