//! Finds which lines are tables: first under the size lines that fit, and then around runs of lines of one width.
//!
//! Every range here indexes `lines`, from which the empty lines have been left out.

use std::cmp::Reverse;
use std::ops::Range;

use super::line::{Layout, Line, Shape};
use super::row_pattern::{RowPattern, could_be_maze, is_usual};
use super::size_line::{self, MAX_HEADER_LINES};
use crate::formats::table::digit_of;
use crate::progress;

pub(super) struct Block {
    /// The short lines of numbers just above the rows.
    pub(super) headers: Range<usize>,
    pub(super) rows: Range<usize>,
}

/// Gives the blocks in order. A row that has a comment after its cells is shortened in `lines`.
pub(super) fn find(lines: &mut [Shape<'_>]) -> Vec<Block> {
    let mut is_taken = vec![false; lines.len()];
    let sized = under_size_lines(lines, &mut is_taken);
    let mut others = around_runs(lines, &mut is_taken);
    let all = sized.iter().chain(&others).cloned();
    let Some(main) = all.max_by_key(|rows| (likeness_to_a_table(&lines[rows.clone()]), rows.start)) else {
        return Vec::new();
    };
    let pattern = RowPattern::of(&lines[main.clone()]);
    others.retain(|rows| {
        // Rows that go on past the number that a size line gives are not another maze.
        let is_left_over = sized.binary_search_by_key(&rows.start, |sized| sized.end).is_ok()
            && !has_gap_above(lines, rows.start);
        !is_left_over && (*rows == main || is_another_maze(&lines[rows.clone()], &pattern))
    });
    let mut tables = [sized, others].concat();
    tables.sort_by_key(|rows| rows.start);
    let mut blocks: Vec<Block> = Vec::new();
    for rows in tables {
        let above = lines[blocks.last().map_or(0, |block| block.rows.end)..rows.start].iter().rev();
        let headers = above.take(MAX_HEADER_LINES).take_while(|line| line.numbers().is_some()).count();
        blocks.push(Block { headers: rows.start - headers..rows.start, rows });
    }
    blocks
}

fn under_size_lines(lines: &[Shape<'_>], is_taken: &mut [bool]) -> Vec<Range<usize>> {
    let mut tables = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        progress::checkpoint();
        let above = index.checked_sub(1).filter(|&above| !is_taken[above]).map(|above| &lines[above]);
        let is_row_of_numbers = line.width > 1
            && above.is_some_and(|above| line.is_as_wide_as(above) && above.numbers().is_some());
        if !is_taken[index]
            && !is_row_of_numbers
            && let Some(rows) = size_line::rows_under(lines, index)
        {
            is_taken[index..rows.end].fill(true);
            tables.push(rows);
        }
    }
    tables
}

/// Grows a table from each run of lines of one width, the likeliest run first.
fn around_runs(lines: &mut [Shape<'_>], is_taken: &mut [bool]) -> Vec<Range<usize>> {
    let free = Vec::from_iter((0..lines.len()).filter(|&index| !is_taken[index]));
    let runs =
        free.chunk_by(|&above, &below| above + 1 == below && lines[below].is_as_wide_as(&lines[above]));
    let mut runs = Vec::from_iter(runs.map(|run| run[0]..run[0] + run.len()));
    runs.retain(|run| could_be_maze(&lines[run.clone()]));
    runs.sort_by_cached_key(|run| {
        let (is_table, cells) = likeness_to_a_table(&lines[run.clone()]);
        Reverse((is_table, is_table || lines[run.start].cells().into_iter().all(is_usual), cells, run.start))
    });
    let mut tables = Vec::new();
    for run in runs {
        progress::checkpoint();
        let pattern = RowPattern::of(&lines[run.clone()]);
        for index in run {
            if !is_taken[index] && pattern.is_row(&lines[index]) {
                let rows = grow(index, &pattern, lines, is_taken);
                is_taken[rows.clone()].fill(true);
                tables.extend(split_at_gaps(rows, lines, pattern.has_floor_symbol));
            }
        }
    }
    tables
}

/// Whether the rows look like a table, and their number of cells. Pairs of numbers are more often a path.
fn likeness_to_a_table(rows: &[Shape<'_>]) -> (bool, usize) {
    let is_pairs = rows.iter().all(|row| row.width <= 2 && row.numbers().is_some());
    (rows.len() > 1 && !is_pairs, rows.iter().map(|row| row.width).sum())
}

/// Whether most of these rows are written as those of the main table are.
fn is_another_maze(rows: &[Shape<'_>], main: &RowPattern<'_>) -> bool {
    let typical = main.typical_row;
    let is_similar = |row: &&Shape<'_>| {
        let is_laid_out_alike = row.separator() == typical.separator()
            && (row.layout == typical.layout || !main.has_floor_symbol);
        is_laid_out_alike && main.has_similar_cells(row)
    };
    let is_table = likeness_to_a_table(rows).0 || (rows.len() > 1 && typical.width == 2);
    is_table && rows[0].width > 1 && 2 * rows.iter().filter(is_similar).count() > rows.len()
}

/// Whether the text has empty lines just above this one.
fn has_gap_above(lines: &[Shape<'_>], index: usize) -> bool {
    lines[index].line.number > lines[index - 1].line.number + 1
}

/// Extends one row upwards and downwards, for as long as the lines fit the pattern.
fn grow(from: usize, pattern: &RowPattern<'_>, lines: &mut [Shape<'_>], is_taken: &[bool]) -> Range<usize> {
    let typical = pattern.typical_row;
    let is_other_numbers = |line: &Shape<'_>| {
        line.numbers().is_some() && !(line.is_as_wide_as(&typical) && line.layout == typical.layout)
    };
    // Numbers above the rows are their size.
    let above = (0..from)
        .rfind(|&at| is_taken[at] || is_other_numbers(&lines[at]) || !accept_row(&mut lines[at], pattern));
    let below = (from + 1..lines.len()).find(|&at| {
        // Numbers below the rows are an answer if they are set apart, or else the zeros that end a judge's input.
        let ends_input = at + 1 == lines.len() && ["0", "0 0", "0 0 0"].contains(&lines[at].line.text.trim());
        let is_footer = is_other_numbers(&lines[at]) && (ends_input || has_gap_above(lines, at));
        is_taken[at] || is_footer || !accept_row(&mut lines[at], pattern)
    });
    above.map_or(0, |above| above + 1)..below.unwrap_or(lines.len())
}

/// Whether a line is a row. If it is a row with a comment after it, the comment is cut off.
fn accept_row(line: &mut Shape<'_>, pattern: &RowPattern<'_>) -> bool {
    let (text, length) = (line.line.text, pattern.typical_row.length);
    if line.length > length + 3
        && let Some((end, ' ' | '\t' | ',' | ';')) = text.char_indices().nth(length)
        && words(&text[end..]).any(|word| word.len() > 2 || !word.is_ascii())
    {
        let [row, comment] = [&text[..end], &text[end..]].map(|text| Shape::of(Line { text, ..line.line }));
        if row.is_as_wide_as(&pattern.typical_row)
            && pattern.has_similar_cells(&row)
            && !pattern.has_similar_cells(&comment)
        {
            *line = row;
            return true;
        }
    }
    pattern.is_row(line)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic())
}

/// Splits rows at those empty lines that lie between two mazes. Any other empty line was typed by mistake.
fn split_at_gaps(rows: Range<usize>, lines: &[Shape<'_>], has_floor_symbol: bool) -> Vec<Range<usize>> {
    let gaps = (rows.start + 1..rows.end).filter(|&index| has_gap_above(lines, index));
    let edges: Vec<usize> = [rows.start].into_iter().chain(gaps).chain([rows.end]).collect();
    let cuts = edges.array_windows().filter_map(|&[above, gap, below]| {
        are_two_mazes(&lines[above..gap], &lines[gap..below], has_floor_symbol).then_some(gap)
    });
    let mut start = rows.start;
    cuts.chain([rows.end]).map(|end| std::mem::replace(&mut start, end)..end).collect()
}

/// They are two mazes if their widths differ, or if each has its own ends. Where no end is marked, they are two
/// if they are equally high or if each has its own border.
fn are_two_mazes(upper: &[Shape<'_>], lower: &[Shape<'_>], has_floor_symbol: bool) -> bool {
    let ([upper_top, .., upper_bottom], [lower_top, .., lower_bottom]) = (upper, lower) else { return false };
    if has_floor_symbol && !upper_bottom.is_as_wide_as(lower_top) {
        return true;
    }
    let has_mark = |rows: &[Shape<'_>], marks: &[char]| {
        rows.iter()
            .flat_map(|row| words(row.line.text))
            .any(|word| word.contains(marks) && digit_of(word).is_none())
    };
    let starts = [upper, lower].map(|rows| has_mark(rows, &['S', 's', 'A']));
    let goals = [upper, lower].map(|rows| has_mark(rows, &['E', 'e', 'G', 'g', 'B']));
    if starts.contains(&true) || goals.contains(&true) {
        return starts == [true; 2] || (starts == [false; 2] && goals == [true; 2]);
    }
    (has_floor_symbol && upper.len() == lower.len())
        || [upper_top, upper_bottom, lower_top, lower_bottom].into_iter().all(is_border)
}

/// Whether a row is one wall with at most one gap, or is a line of posts and walls.
fn is_border(row: &Shape<'_>) -> bool {
    let (text, cells) = (row.line.text.trim(), row.cells());
    let blanks = if row.layout == Layout::Spaced { 0 } else { text.matches(' ').count() };
    let gaps = blanks + cells.iter().filter(|&&cell| cell != cells[0]).count();
    (cells.len() > 3 && cells[0] != "." && gaps <= 1) || (text.contains("--") && text.contains(['+', 'o']))
}
