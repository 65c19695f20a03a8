//! Finds the starts and the goals of a table. A person's choice comes first, then coordinates in the file, then
//! marks such as `S`, and last a guess.

use super::roles::Roles;
use super::{Cause, Choices, Form, Notice, ReadError, Remark, Remedy, Role, Table};
use crate::maze::{Cell, End, Grid};

/// One way of reading the coordinates that a file gives for its ends.
#[derive(Clone, Default)]
struct Coordinates {
    cells: Vec<(End, Cell)>,
    /// The number that the file gives to the first row and column: 0 or 1.
    first: usize,
    is_column_first: bool,
}

impl Coordinates {
    /// The ways that put every end inside the table. If there is none, the coordinates as they are written.
    fn all(table: &Table) -> Vec<Self> {
        let may_count_from_one = table.ends.may_count_from_one && !table.ends.cells.is_empty();
        let fitting = |is_column_first| -> Vec<Self> {
            (0..=usize::from(may_count_from_one))
                .filter_map(|first| Self::read(table, first, is_column_first))
                .filter(|way| way.cells.iter().all(|&(_, cell)| table.size.contains(cell)))
                .collect()
        };
        let mut ways = fitting(false);
        if ways.is_empty() && !table.ends.has_keys {
            ways = fitting(true);
        }
        if ways.is_empty() {
            ways.extend(Self::read(table, 0, false));
        }
        ways
    }

    fn read(table: &Table, first: usize, is_column_first: bool) -> Option<Self> {
        let index = |number: usize| {
            let index = number.checked_sub(first)?;
            Some(if table.form == Form::RoomObjects {
                index.saturating_mul(2).saturating_add(1)
            } else {
                index
            })
        };
        let mut cells = table.ends.cells.clone();
        for (_, cell) in &mut cells {
            let (row, col) = if is_column_first { (cell.col, cell.row) } else { (cell.row, cell.col) };
            *cell = Cell::new(index(row)?, index(col)?);
        }
        Some(Self { cells, first, is_column_first })
    }

    fn of(&self, wanted: End) -> Vec<Cell> {
        self.cells.iter().filter(|(end, _)| *end == wanted).map(|&(_, cell)| cell).collect()
    }
}

/// The cells of the starts and goals that are chosen or are written as coordinates, once for each way of reading
/// those coordinates. It is empty unless that gives both a start and a goal.
pub(super) fn possible_cells(table: &Table, choices: &Choices) -> Vec<Vec<Cell>> {
    let both_ends = |way: Coordinates| {
        let starts = if choices.starts.is_empty() { way.of(End::Start) } else { choices.starts.clone() };
        let goals = choices.goals.clone().unwrap_or_else(|| way.of(End::Goal));
        (!starts.is_empty() && !goals.is_empty()).then(|| [starts, goals].concat())
    };
    Coordinates::all(table).into_iter().filter_map(both_ends).collect()
}

#[derive(Default)]
pub(super) struct Ends {
    pub(super) starts: Vec<Cell>,
    pub(super) goals: Vec<Cell>,
    pub(super) notices: Vec<Notice>,
    pub(super) question: Option<ReadError>,
}

impl Ends {
    pub(super) fn find(roles: &Roles<'_>, grid: &Grid, choices: &Choices) -> Self {
        let mut ends = Self { starts: choices.starts.clone(), ..Self::default() };
        let mut written = Coordinates::default();
        if choices.starts.is_empty() || choices.goals.is_none() {
            written = ends.choose_coordinates(roles.table, grid, choices);
        }
        if choices.starts.is_empty() {
            ends.starts = ends.in_file(End::Start, &written, roles);
        }
        ends.goals = choices.goals.clone().unwrap_or_else(|| ends.in_file(End::Goal, &written, roles));
        let (lacks_start, lacks_goal) =
            (ends.starts.is_empty(), ends.goals.is_empty() && choices.goals.is_none());
        if lacks_start || lacks_goal {
            let (start, goals, rule) =
                guess(roles, grid, ends.starts.first().or(ends.goals.first()).copied());
            if lacks_start {
                ends.starts.push(start);
            }
            if lacks_goal {
                ends.goals.clone_from(&goals);
            }
            ends.notices.push(match (lacks_start, lacks_goal) {
                (true, true) => Remark::GuessedEnds { start, goals, rule }.with(Remedy::Ends),
                (true, false) => Remark::GuessedStart { start, rule }.with(Remedy::Start),
                (false, _) => Remark::GuessedGoal { goals, rule }.with(Remedy::Goal),
            });
        }
        ends
    }

    /// Coordinates count from zero or from one, whichever puts them on open cells. If both do, it asks.
    fn choose_coordinates(&mut self, table: &Table, grid: &Grid, choices: &Choices) -> Coordinates {
        let mut ways = Coordinates::all(table);
        let is_open = |way: &Coordinates| {
            way.cells.iter().all(|&(_, cell)| grid.size().contains(cell) && !grid[cell].is_wall())
        };
        let matches_choice = |way: &Coordinates| {
            (!choices.starts.is_empty() && choices.starts == way.of(End::Start))
                || choices.goals == Some(way.of(End::Goal))
        };
        if ways.iter().any(is_open) {
            ways.retain(is_open);
        }
        if ways.iter().any(matches_choice) {
            ways.retain(matches_choice);
        }
        if let [zero, one] = &ways[..]
            && is_open(zero)
        {
            let cells = |way: &Coordinates| way.cells.iter().take(2).map(|&(_, cell)| cell).collect();
            let cause = Cause::UnclearCounting { from_zero: cells(zero), from_one: cells(one) };
            let remedy = Remedy::ChooseCounting([zero.cells.clone(), one.cells.clone()]);
            self.question = Some(ReadError::with_remedy(cause, remedy));
        }
        let way = ways.into_iter().next().unwrap_or_default();
        if way.is_column_first {
            self.notices.push(Remark::ColumnFirst.with(Remedy::Ends));
        }
        if table.ends.may_count_from_one && !way.cells.is_empty() {
            self.notices.push(Remark::CountedFrom { first: way.first }.with(Remedy::Ends));
        }
        way
    }

    /// The cells that the file gives for one end. Coordinates override marks, unless the legend names the marks.
    fn in_file(&mut self, end: End, written: &Coordinates, roles: &Roles<'_>) -> Vec<Cell> {
        let (table, written) = (roles.table, written.of(end));
        let marks = roles.symbols_with(if end == End::Start { Role::Start } else { Role::Goal });
        if marks.is_empty() {
            return written;
        }
        let marked: Vec<Cell> = marks.iter().flat_map(|&mark| table.cells_with(mark)).collect();
        let Some(&mark) = marks.iter().find(|mark| !roles.in_legend.contains(mark)) else { return marked };
        if let Some(&cell) = written.first() {
            if written != marked {
                let symbol = table.alphabet.label(mark);
                self.notices.push(Remark::MarkOverridden { end, cell, symbol }.with(Remedy::place(end)));
            }
            return written;
        }
        if end == End::Start && marked.len() > 1 {
            let cause = Cause::SeveralStarts { cells: marked[..2].to_vec() };
            self.question = Some(ReadError::with_remedy(cause, Remedy::Starts(table.alphabet.text(mark))));
        } else if marked.len() > 4 && 4 * marked.len() > table.size.area() {
            // Some courses write E for "empty", so this many goals may be a misreading.
            self.notices.push(Remark::ManyGoals { count: marked.len() }.with(Remedy::Goal));
        }
        marked
    }
}

/// Guesses a start and the goals, and names the rule that it used. `known` is an end that needs no guess.
fn guess(roles: &Roles<'_>, grid: &Grid, known: Option<Cell>) -> (Cell, Vec<Cell>, &'static str) {
    let size = grid.size();
    let is_free = |cell: &Cell| Some(*cell) != known;
    let gaps: Vec<Cell> = size.border().filter(|&cell| !grid[cell].is_wall()).take(3).collect();
    let is_framed = gaps.len() <= 2 && size.rows().min(size.cols()) >= 3;
    match gaps.iter().copied().filter(is_free).collect::<Vec<_>>()[..] {
        [a, b] if is_framed && a.row.abs_diff(b.row) + a.col.abs_diff(b.col) > 1 => {
            return (a, vec![b], "two-gaps");
        }
        [gap] if is_framed && known.is_some() => return (gap, vec![gap], "one-gap"),
        _ => {}
    }
    // A micromouse maze has 16 or 32 rooms a side. It is run from the bottom-left room to the four in the centre.
    let side = size.rows();
    if roles.table.has_rooms && gaps.is_empty() && side == size.cols() && [33, 65].contains(&side) {
        let middle = [side / 2 - 1, side / 2 + 1];
        let centre = middle.into_iter().flat_map(|row| middle.map(|col| Cell::new(row, col))).collect();
        return (Cell::new(side - 2, 1), centre, if side == 33 { "micromouse" } else { "centre" });
    }
    // In an exercise of 0s and 1s, a wall in the corner means "no path". So that corner is still taken as an end.
    let (first, last) = (Cell::new(0, 0), size.last());
    if (roles.is_binary() && !is_framed) || !(grid[first].is_wall() || grid[last].is_wall()) {
        let start = if is_free(&first) { first } else { last };
        return (start, vec![if is_free(&last) { last } else { first }], "corners");
    }
    let start = grid.open_cells().find(is_free).or(known).unwrap_or_default();
    let goal = grid.open_cells().rfind(is_free).or(known).unwrap_or_default();
    (start, vec![goal], "open-cells")
}
