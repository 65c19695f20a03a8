//! Whether lines are rows, by the symbols that they share.

use std::collections::{BTreeMap, BTreeSet};

use super::line::{Shape, Spelling, is_one_cell};
use super::sheet;

/// How many of a table's lines are looked at.
const SAMPLE: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// A usual wall or floor.
    Sign,
    /// `X` or `O`, which are walls and floors but are in words too.
    Letter,
    Marker,
    Number,
    Strange,
}

fn kind(cell: &str) -> Kind {
    match cell {
        "#" | "█" | "%" | "@" | "*" | "+" | "." | "-" | "_" | "|" => Kind::Sign,
        "X" | "x" | "O" | "o" => Kind::Letter,
        _ if cell.len() == 1 && cell.contains(|c| "SEGABPsegabp".contains(c)) => Kind::Marker,
        _ if cell.chars().all(char::is_numeric)
            || (cell.chars().nth(1).is_some() && is_one_cell(cell))
            || cell.parse::<f64>().is_ok_and(f64::is_finite) =>
        {
            Kind::Number
        }
        _ => Kind::Strange,
    }
}

fn count(cells: &[&str], kinds: &[Kind]) -> usize {
    cells.iter().filter(|cell| kinds.contains(&kind(cell))).count()
}

fn sample<'a, 'b>(lines: &'b [Shape<'a>]) -> impl Iterator<Item = &'b Shape<'a>> + Clone {
    // An odd step, since every second row of a maze may lack its floor.
    lines.iter().step_by((lines.len() / SAMPLE) | 1)
}

fn is_mostly_usual(line: &Shape<'_>, cells: &[&str]) -> bool {
    match cells.iter().filter(|cell| kind(cell) == Kind::Strange).map(|cell| cell.chars().count()).sum() {
        // Between blanks, the usual letters are as likely to be in words.
        1.. if line.spelling == Spelling::Gapped => {
            2 * count(cells, &[Kind::Sign, Kind::Number]) > cells.len()
        }
        strange => strange <= count(cells, &[Kind::Sign, Kind::Letter, Kind::Number]),
    }
}

/// A line such as `-----`, under a title or above a footer.
fn is_rule(cells: &[&str]) -> bool {
    cells.len() > 2 && ["-", "=", "_", "~"].iter().any(|sign| cells.iter().all(|cell| cell == sign))
}

/// Lines of usual symbols could be a maze, and so could any whose symbols repeat as words' letters do not.
pub(super) fn could_be_maze(lines: &[Shape<'_>]) -> bool {
    let rows: Vec<Vec<&str>> = sample(lines).map(Shape::cells).collect();
    let has_gaps = 2 * sample(lines).filter(|line| line.spelling == Spelling::Gapped).count() >= rows.len();
    let alike = sample(lines).zip(&rows).filter(|(line, _)| {
        has_gaps || (line.spelling == lines[lines.len() / 2].spelling && !is_capitalised(line))
    });
    let strange: Vec<&str> =
        alike.flat_map(|(_, cells)| cells).copied().filter(|cell| kind(cell) == Kind::Strange).collect();
    let kinds = BTreeSet::from_iter(&strange).len();
    let most_kinds = match (rows.len(), has_gaps) {
        (1, true) => 0,
        (1, false) => 2,
        (_, true) => 4,
        (_, false) => usize::MAX,
    };
    2 * sample(lines).zip(&rows).filter(|(line, cells)| is_mostly_usual(line, cells)).count() >= rows.len()
        || (strange.len() >= 2 * kinds.max(1) && kinds <= most_kinds)
}

pub(super) fn has_only_usual_symbols(line: &Shape<'_>) -> bool {
    count(&line.cells(), &[Kind::Strange]) == 0
}

/// What the rows of one table have in common.
pub(super) struct Likeness<'a> {
    pub(super) model: Shape<'a>,
    spellings: Vec<Spelling>,
    /// Its walls and floors.
    symbols: BTreeSet<&'a str>,
    has_numbers: bool,
    /// The floor has a symbol, so that a row cannot have lost blanks.
    pub(super) is_solid: bool,
}

impl<'a> Likeness<'a> {
    /// Of lines of one width, of which one may be a title.
    pub(super) fn of(lines: &[Shape<'a>]) -> Self {
        let mut uses = BTreeMap::<&str, usize>::new();
        let mut symbols = BTreeSet::new();
        let mut spellings = Vec::new();
        for (line, cells) in
            sample(lines).map(|line| (line, line.cells())).filter(|(_, cells)| !is_rule(cells))
        {
            if is_mostly_usual(line, &cells)
                && line.numbers().is_none_or(|_| line.spelling == lines[lines.len() - 1].spelling)
            {
                spellings.push(line.spelling);
                symbols.extend(cells.iter().filter(|cell| kind(cell) == Kind::Sign));
            }
            BTreeSet::from_iter(cells).into_iter().for_each(|cell| *uses.entry(cell).or_default() += 1);
        }
        let often = (sample(lines).count() / 3).max(2).min(lines.len());
        symbols.extend(
            uses.iter()
                .filter(|&(cell, &lines)| lines >= often && kind(cell) != Kind::Marker)
                .map(|(&cell, _)| cell),
        );
        let mut by_length: Vec<&Shape<'a>> =
            sample(lines).filter(|line| is_mostly_usual(line, &line.cells())).collect();
        by_length.sort_by_key(|line| line.length);
        let model =
            **by_length.get(by_length.len().saturating_sub(1) / 2).unwrap_or(&&lines[lines.len() / 2]);
        spellings.push(model.spelling);
        let has_numbers = symbols.iter().any(|cell| kind(cell) == Kind::Number)
            || count(&model.cells(), &[Kind::Number]) > 0
            || (symbols.is_empty() && lines.len() > 1);
        let has_floor =
            has_numbers || symbols.iter().any(|cell| ".-_Oo".contains(cell) || kind(cell) == Kind::Strange);
        Self {
            model,
            is_solid: has_floor && !spellings.contains(&Spelling::Gapped),
            spellings,
            symbols,
            has_numbers,
        }
    }

    /// For a line that touches the table.
    pub(super) fn is_row(&self, line: &Shape<'_>) -> bool {
        let cells = line.cells();
        let shares = cells.iter().any(|cell| self.symbols.contains(cell));
        if !line.is_as_wide_as(&self.model) || (self.is_solid && !self.spellings.contains(&line.spelling)) {
            // It is then a row only if it is mistyped, or has lost its blanks. A size or an answer is neither.
            let is_numbers =
                line.numbers().is_some() && !cells.iter().all(|cell| self.symbols.contains(cell));
            return !is_numbers && self.is_made_alike(line);
        }
        if is_rule(&cells) {
            return shares || ("-_".contains(cells[0]) && !self.is_solid);
        }
        let strange: BTreeSet<&str> = cells.iter().copied().filter(|cell| self.is_strange(cell)).collect();
        let ground = count(&cells, &[Kind::Sign, Kind::Letter]);
        let is_word = is_capitalised(line);
        // A wall such as W may occur in no other row.
        let has_new_letter =
            Vec::from_iter(strange.iter().map(|cell| cell.len() == 1 && cell.contains(char::is_alphabetic)))
                == [true];
        let is_no_word = line.spelling != Spelling::Joined
            || count(&cells, &[Kind::Strange]) > 1
            || self.symbols.iter().any(|cell| kind(cell) == Kind::Strange);
        shares
            || (strange.is_empty() && (ground > 0 || !is_word))
            || (has_new_letter && is_no_word && !is_word && cells.len() > 2)
            || matches!(line.spelling, Spelling::Separated(separator) if sheet::is_headings(&line.line, separator))
    }

    /// Whether most of a line's cells are this table's, whatever its width.
    pub(super) fn is_made_alike(&self, line: &Shape<'_>) -> bool {
        let has_stray_tab = line.spelling == Spelling::Separated(b'\t')
            && !matches!(self.model.spelling, Spelling::Separated(_));
        let cells =
            Shape { spelling: if has_stray_tab { Spelling::Gapped } else { line.spelling }, ..*line }.cells();
        let is_own = |cell: &str| self.symbols.contains(cell);
        let has_word = is_capitalised(line) || cells.iter().any(|cell| self.is_strange(cell));
        let score = |cell: &&str| match kind(cell) {
            Kind::Marker if has_word => -1,
            Kind::Marker => 0,
            _ if is_own(cell) => 1,
            Kind::Letter if has_word => -1,
            Kind::Number if !self.has_numbers => -2,
            Kind::Strange => -1,
            Kind::Sign if self.has_numbers => -1,
            _ => 1,
        };
        let score: i32 = cells.iter().map(score).sum();
        let is_underline = is_rule(&cells) && !(is_own(cells[0]) && line.width <= self.model.width);
        !is_underline
            && (score > 0
                || (score == 0 && !self.is_solid && (!has_word || cells.iter().any(|cell| is_own(cell)))))
    }

    fn is_strange(&self, cell: &str) -> bool {
        !self.symbols.contains(cell)
            && (kind(cell) == Kind::Strange || (kind(cell) == Kind::Number && !self.has_numbers))
    }
}

fn is_capitalised(line: &Shape<'_>) -> bool {
    matches!(line.spelling, Spelling::Joined | Spelling::Gapped)
        && matches!(line.line.text.trim_start().as_bytes(), [b'A'..=b'Z', b'a'..=b'z', ..])
}
