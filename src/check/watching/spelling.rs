//! The ways in which a program's numbers may spell a row and a column.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::code::Code;
use super::course::Course;
use super::place::Place;
use super::recording::{Action, Moment, Recording};
use super::values::{Part, numbers};
use crate::maze::Maze;

/// Two variables hold one cell only if they are assigned within this many lines of each other.
const MOST_LINES_APART: usize = 3;
/// No entry has more numbers than this. Lists of many numbers would make very many spellings.
const MOST_PARTS: usize = 6;

/// The kinds of site. Where two spell the same cells, the earlier one is believed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Taken,
    Arguments,
    /// The item that was read from a table.
    Read,
    Variable,
    Added,
    /// The item that was written to a table.
    Written,
    KeysRead,
    KeysWritten,
}

/// One thing that a program does again and again, such as taking from `q`, or assigning `x` on line 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Site<'a> {
    pub(super) role: Role,
    /// It is 0 for a site that gathers what several lines do to one container.
    pub(super) line: usize,
    pub(super) name: &'a str,
    /// This tells apart the reads of one table in one statement, and `q[tail][0]` from `q[tail][1]`.
    nth: usize,
}

/// A recording with its maze, and with its events sorted by site.
pub(super) struct SortedRun<'a> {
    pub(super) recording: &'a Recording,
    pub(super) course: &'a Course,
    /// The course's maze.
    pub(super) maze: &'a Maze,
    sites: BTreeMap<Site<'a>, Vec<Moment>>,
    /// The pairs of numbers by which any table was read.
    pub(super) keys_read: BTreeSet<[i64; 2]>,
}

/// One number of each event of a site.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Column<'a> {
    pub(super) site: Site<'a>,
    pub(super) part: Part,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spelling<'a> {
    /// For a packed cell, both are the same.
    pub(super) row: Column<'a>,
    pub(super) col: Column<'a>,
    /// What one row is worth, if the cell is packed into one number.
    width: Option<Width>,
    /// The number of the top row and of the left column.
    pub(super) counts_from: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Width {
    /// The number of columns, and this many of padding.
    Columns(i64),
    /// The grid is one text, with a separator after each row and a row of padding above.
    Separated,
    Fixed(i64),
}

impl<'a> SortedRun<'a> {
    pub(super) fn new(recording: &'a Recording, course: &'a Course) -> Self {
        let mut sites: BTreeMap<Site, Vec<Moment>> = BTreeMap::new();
        let mut read_in_statement: Vec<&str> = Vec::new();
        for (moment, event) in recording.events.iter().enumerate().skip(recording.first) {
            let mut note = |role, line, nth| {
                sites.entry(Site { role, line, name: &event.name, nth }).or_default().push(moment)
            };
            match event.action {
                Action::Line => read_in_statement.clear(),
                Action::Call => note(Role::Arguments, 0, 0),
                Action::Take => note(Role::Taken, 0, 0),
                Action::Add => note(Role::Added, 0, 0),
                Action::Set | Action::Outer if !recording.is_parameter(moment) => {
                    note(Role::Variable, event.line, 0)
                }
                Action::Get if read_in_statement.len() < 16 => {
                    let nth = read_in_statement.iter().filter(|&&name| name == event.name).count();
                    read_in_statement.push(&event.name);
                    note(Role::Read, event.line, nth);
                    note(Role::KeysRead, event.line, nth);
                }
                Action::Put => {
                    note(Role::Written, 0, field_number(&event.keys[1]));
                    note(Role::KeysWritten, 0, 0);
                }
                _ => {}
            }
        }
        let reads = recording.with_action(Action::Get, recording.all()).map(|read| &recording[read].keys);
        let keys_read = reads.filter_map(|keys| Some([keys[0].as_i64()?, keys[1].as_i64()?])).collect();
        Self { recording, course, maze: &course.maze, sites, keys_read }
    }

    pub(super) fn moments(&self, site: Site<'a>) -> &[Moment] {
        self.sites.get(&site).map_or(&[], Vec::as_slice)
    }

    /// Whether the site's first value has too many numbers to be an entry.
    pub(super) fn holds_a_table(&self, site: Site<'a>) -> bool {
        self.moments(site)
            .first()
            .is_some_and(|&first| numbers(self.value(site, first)).len() > 2 * MOST_PARTS)
    }

    fn value(&self, site: Site, moment: Moment) -> &'a Value {
        let event = &self.recording[moment];
        if matches!(site.role, Role::KeysRead | Role::KeysWritten) { &event.keys } else { &event.value }
    }

    /// The places that the spelling gives, each with the moment at which its first number appeared.
    pub(super) fn places(&self, spelling: Spelling<'a>) -> impl Iterator<Item = (Moment, Place)> {
        let Spelling { row, col, width, counts_from } = spelling;
        let rows_above = i64::from(width == Some(Width::Separated));
        let width = width.map(|width| match width {
            Width::Separated => self.maze.cols() as i64 + 1,
            Width::Columns(padding) => self.maze.cols() as i64 + padding,
            Width::Fixed(width) => width,
        });
        std::iter::zip(self.moments(row.site), self.moments(col.site)).filter_map(move |(&first, &second)| {
            let (row, col) =
                (row.part.of(self.value(row.site, first))?, col.part.of(self.value(col.site, second))?);
            let (row, col) = width.map_or((row, col), |width| (row.div_euclid(width), col.rem_euclid(width)));
            Some((first.min(second), Place { row: row - rows_above - counts_from, col: col - counts_from }))
        })
    }
}

/// A number for the field in `q[tail][1]` or `q[tail].x`, so that each field has a site of its own.
fn field_number(key: &Value) -> usize {
    match key {
        Value::String(name) => name.bytes().map(usize::from).sum(),
        _ => key.as_u64().map_or(0, |index| index.min(MOST_PARTS as u64) as usize),
    }
}

impl Spelling<'_> {
    pub(super) fn role(self) -> Role {
        self.row.site.role
    }

    pub(super) fn is_packed(self) -> bool {
        self.width.is_some()
    }

    pub(super) fn has_one_site(self) -> bool {
        self.row.site == self.col.site
    }

    /// Whether the column comes before the row, in the entry or in the run.
    pub(super) fn has_column_first(self, runs: &[SortedRun]) -> bool {
        let first = |column: Column| {
            runs.iter()
                .find_map(|run| run.sites.iter().find(|(site, _)| **site == column.site)?.1.first().copied())
        };
        if self.has_one_site() { self.col.part < self.row.part } else { first(self.col) < first(self.row) }
    }

    pub(super) fn transposed(self) -> Self {
        Self { row: self.col, col: self.row, ..self }
    }
}

/// Every spelling that uses sites of these roles.
pub(super) fn spellings<'a>(
    runs: &[SortedRun<'a>],
    roles: &[Role],
    counts_from: i64,
    code: &Code,
) -> Vec<Spelling<'a>> {
    let mut columns = BTreeSet::new();
    for run in runs {
        for (&site, moments) in run.sites.iter().filter(|(site, _)| roles.contains(&site.role)) {
            let mut parts: Vec<Part> =
                numbers(run.value(site, moments[0])).into_iter().map(|(part, _)| part).collect();
            // A function may be given a small table, whose numbers come before those of the cell.
            parts.sort_by_key(|part| part.is_nested());
            columns.extend(parts.into_iter().take(MOST_PARTS).map(|part| Column { site, part }));
        }
    }
    let go_together = |first: Site<'a>, second: Site<'a>| {
        let counts_agree = |run: &SortedRun<'a>| {
            run.moments(first).len().abs_diff(run.moments(second).len())
                <= usize::from(run.recording.is_cut_off)
        };
        let can_pair = !matches!(first.role, Role::Arguments | Role::KeysRead | Role::KeysWritten);
        can_pair
            && first.role == second.role
            && first.line.abs_diff(second.line) <= MOST_LINES_APART
            && runs.iter().all(counts_agree)
    };
    let fixed = code
        .numbers
        .iter()
        .flat_map(|&number| [number, if (4..=20).contains(&number) { 1 << number } else { 0 }]);
    let widths: Vec<Width> = [0, 2, 1]
        .map(Width::Columns)
        .into_iter()
        .chain(fixed.filter(|&width| width >= 10).take(8).map(Width::Fixed))
        .chain((counts_from == 0).then_some(Width::Separated))
        .collect();
    let mut found = Vec::new();
    for &row in &columns {
        for &col in columns.iter().filter(|&&col| col != row) {
            let are_plain = row.part == Part::WHOLE && col.part == Part::WHOLE;
            if row.site == col.site || (are_plain && go_together(row.site, col.site)) {
                found.push(Spelling { row, col, width: None, counts_from });
            }
        }
        if row.site.role != Role::Variable {
            found.extend(widths.iter().map(|&width| Spelling {
                row,
                col: row,
                width: Some(width),
                counts_from,
            }));
        }
    }
    found
}
