//! Tells the rows of a maze from titles and sentences, by the symbols that rows have in common.

use std::collections::{BTreeMap, BTreeSet};

use super::line::{Layout, Shape, is_one_cell};
use super::sheet;

/// About how many of a table's lines are looked at.
const SAMPLE_LINES: usize = 40;

/// What the text of a cell looks like.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// A usual wall or floor that is not a letter.
    Sign,
    /// `X` or `O`, which are usual walls and floors but occur in words too.
    Letter,
    /// A usual mark for a start or a goal.
    EndMark,
    Number,
    Unusual,
}

fn kind(cell: &str) -> Kind {
    match cell {
        "#" | "█" | "■" | "⬛" | "%" | "@" | "*" | "+" | "." | "-" | "_" | "|" => Kind::Sign,
        "X" | "x" | "O" | "o" => Kind::Letter,
        _ if cell.len() == 1 && "SEGABPsegabp".contains(cell) => Kind::EndMark,
        _ if cell.chars().all(char::is_numeric) || cell.parse::<f64>().is_ok_and(f64::is_finite) => {
            Kind::Number
        }
        // Such as `True`.
        _ if cell.chars().nth(1).is_some() && is_one_cell(cell) => Kind::Number,
        _ => Kind::Unusual,
    }
}

fn count(cells: &[&str], kinds: &[Kind]) -> usize {
    cells.iter().filter(|cell| kinds.contains(&kind(cell))).count()
}

/// Some lines, evenly spread, each with its first cells.
fn sample<'a>(lines: &[Shape<'a>]) -> Vec<(Shape<'a>, Vec<&'a str>)> {
    // The step is odd, because in some mazes every second row has no floor.
    lines.iter().step_by((lines.len() / SAMPLE_LINES) | 1).map(|line| (*line, line.cells())).collect()
}

fn is_mostly_usual(line: &Shape<'_>, cells: &[&str]) -> bool {
    let unusual = cells.iter().filter(|cell| !is_usual(cell)).flat_map(|cell| cell.chars()).count();
    if unusual > 0 && line.layout == Layout::JoinedWithBlanks {
        // This may be a sentence, so its Xs and Os do not count.
        return 2 * count(cells, &[Kind::Sign, Kind::Number]) > cells.len();
    }
    unusual <= count(cells, &[Kind::Sign, Kind::Letter, Kind::Number])
}

/// Whether it is a line such as `-----`, under a title or above a footer.
fn is_underline(cells: &[&str]) -> bool {
    cells.len() > 2 && ["-", "=", "_", "~"].iter().any(|sign| cells.iter().all(|cell| cell == sign))
}

fn begins_like_a_sentence(line: &Shape<'_>) -> bool {
    matches!(line.layout, Layout::Joined | Layout::JoinedWithBlanks)
        && matches!(line.line.text.trim_start().as_bytes(), [b'A'..=b'Z', b'a'..=b'z', ..])
}

/// Lines could be a maze if most are of usual symbols, or if their other symbols repeat more than letters in words.
pub(super) fn could_be_maze(lines: &[Shape<'_>]) -> bool {
    let sample = sample(lines);
    if 2 * sample.iter().filter(|(line, cells)| is_mostly_usual(line, cells)).count() >= sample.len() {
        return true;
    }
    let has_blanks =
        2 * sample.iter().filter(|(line, _)| line.layout == Layout::JoinedWithBlanks).count() >= sample.len();
    let is_typical =
        |line: &Shape<'_>| line.layout == lines[lines.len() / 2].layout && !begins_like_a_sentence(line);
    let typical = sample.iter().filter(|(line, _)| has_blanks || is_typical(line));
    let cells: Vec<&str> = typical.flat_map(|(_, cells)| cells).copied().collect();
    let unusual: Vec<_> = cells.iter().filter(|cell| !is_usual(cell)).collect();
    let different = BTreeSet::from_iter(&unusual).len();
    let repeats = unusual.len() >= 2 * different.max(1);
    match (sample.len(), has_blanks) {
        (1, true) => false,
        (1, false) => repeats && different <= 2,
        (_, true) => repeats && different <= 4,
        // In a small maze, the start and the goal may be half of the unusual symbols.
        (_, false) => repeats || (different > 0 && 3 * BTreeSet::from_iter(&cells).len() <= 2 * cells.len()),
    }
}

pub(super) fn is_usual(cell: &str) -> bool {
    kind(cell) != Kind::Unusual
}

/// What the rows of one table have in common.
pub(super) struct RowPattern<'a> {
    pub(super) typical_row: Shape<'a>,
    layouts: Vec<Layout>,
    /// The table's walls and floors.
    symbols: BTreeSet<&'a str>,
    has_numbers: bool,
    /// The floor is not a blank, so a row cannot have become shorter by losing blanks at its end.
    pub(super) has_floor_symbol: bool,
}

impl<'a> RowPattern<'a> {
    /// Learns from lines of one width. One of them may be a title.
    pub(super) fn of(lines: &[Shape<'a>]) -> Self {
        let sample = sample(lines);
        let mut lines_by_cell = BTreeMap::<&str, usize>::new();
        let (mut symbols, mut layouts) = (BTreeSet::new(), Vec::new());
        for (line, cells) in sample.iter().filter(|(_, cells)| !is_underline(cells)) {
            let may_be_size_line = line.numbers().is_some() && line.layout != lines[lines.len() - 1].layout;
            if is_mostly_usual(line, cells) && !may_be_size_line {
                layouts.push(line.layout);
                symbols.extend(cells.iter().filter(|cell| kind(cell) == Kind::Sign));
            }
            BTreeSet::from_iter(cells)
                .into_iter()
                .for_each(|cell| *lines_by_cell.entry(cell).or_default() += 1);
        }
        // Any other symbol is a wall or a floor if it occurs in many lines.
        let many = (sample.len() / 3).max(2).min(lines.len());
        lines_by_cell.retain(|cell, lines| *lines >= many && kind(cell) != Kind::EndMark);
        symbols.extend(lines_by_cell.into_keys());

        let mut usual: Vec<_> = sample.iter().filter(|(line, cells)| is_mostly_usual(line, cells)).collect();
        usual.sort_by_key(|(line, _)| line.length);
        let typical_row =
            if usual.is_empty() { lines[lines.len() / 2] } else { usual[(usual.len() - 1) / 2].0 };
        layouts.push(typical_row.layout);
        let has_numbers = symbols.iter().chain(&typical_row.cells()).any(|cell| kind(cell) == Kind::Number)
            || (symbols.is_empty() && lines.len() > 1);
        let has_floor_symbol = !layouts.contains(&Layout::JoinedWithBlanks)
            && (has_numbers || symbols.iter().any(|cell| ".-_Oo".contains(cell) || !is_usual(cell)));
        Self { typical_row, layouts, symbols, has_numbers, has_floor_symbol }
    }

    /// Whether a line that touches the table is one of its rows.
    pub(super) fn is_row(&self, line: &Shape<'_>) -> bool {
        let cells = line.cells();
        let is_known = |cell: &&str| self.symbols.contains(cell);
        if !line.is_as_wide_as(&self.typical_row)
            || (self.has_floor_symbol && !self.layouts.contains(&line.layout))
        {
            // It may still be a row that was mistyped or has lost its blanks, unless it is a size or an answer.
            return (line.numbers().is_none() || cells.iter().all(is_known)) && self.has_similar_cells(line);
        }
        let is_headings = || line.separator().is_some_and(|sign| sheet::is_headings(&line.line, sign));
        if cells.iter().any(is_known) || is_headings() {
            return true;
        } else if is_underline(&cells) {
            return "-_".contains(cells[0]) && !self.has_floor_symbol;
        }
        let foreign: BTreeSet<&str> = cells.iter().copied().filter(|cell| self.is_foreign(cell)).collect();
        match Vec::from_iter(foreign)[..] {
            [] => count(&cells, &[Kind::Sign, Kind::Letter]) > 0 || !begins_like_a_sentence(line),
            // A wall such as W may occur in no other row. But `MAP` is a word, though only its M is unusual.
            [cell] if cell.len() == 1 && cell.contains(char::is_alphabetic) => {
                let may_be_word = line.layout == Layout::Joined
                    && count(&cells, &[Kind::Unusual]) <= 1
                    && self.symbols.iter().all(|cell| is_usual(cell));
                cells.len() > 2 && !may_be_word && !begins_like_a_sentence(line)
            }
            _ => false,
        }
    }

    /// Whether most of a line's cells could be in this table, whatever the line's width.
    pub(super) fn has_similar_cells(&self, line: &Shape<'_>) -> bool {
        let has_stray_tab = line.layout == Layout::Separated(b'\t') && self.typical_row.separator().is_none();
        let cells =
            Shape { layout: if has_stray_tab { Layout::JoinedWithBlanks } else { line.layout }, ..*line }
                .cells();
        let is_known = |cell: &&str| self.symbols.contains(cell);
        if is_underline(&cells) && !(is_known(&cells[0]) && line.width <= self.typical_row.width) {
            return false;
        }
        let has_word = begins_like_a_sentence(line) || cells.iter().any(|cell| self.is_foreign(cell));
        // Each cell votes for or against the line being a row.
        let vote = |cell: &&str| match kind(cell) {
            Kind::EndMark => -i32::from(has_word),
            _ if is_known(cell) => 1,
            Kind::Letter if has_word => -1,
            Kind::Number if !self.has_numbers => -2,
            Kind::Sign if self.has_numbers => -1,
            Kind::Unusual => -1,
            _ => 1,
        };
        let votes: i32 = cells.iter().map(vote).sum();
        votes > 0 || (votes == 0 && !self.has_floor_symbol && (!has_word || cells.iter().any(is_known)))
    }

    /// Whether a cell is neither one of this table's symbols nor usual in a table like it.
    fn is_foreign(&self, cell: &str) -> bool {
        !self.symbols.contains(cell) && (!is_usual(cell) || (kind(cell) == Kind::Number && !self.has_numbers))
    }
}
