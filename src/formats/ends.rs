//! Finds the starts and the goals of a table. A person's choice comes first, then coordinates in the file, then
//! marks such as `S`, and last a guess.

use super::roles::Roles;
use super::{Cause, Choices, Draft, Form, ReadError, Remark, Remedy, Role, Table};
use crate::maze::{Cell, End, Grid, Size};

/// One way of reading the coordinates that a file gives for its ends.
#[derive(Clone, Default)]
struct Coordinates {
    /// The starts, and then the goals.
    cells: [Vec<Cell>; 2],
    /// The number that the file gives to the first row and column: 0 or 1.
    first: usize,
    is_column_first: bool,
}

impl Coordinates {
    /// The ways that put every end inside the table. If there is none, the coordinates as they are written.
    fn all(table: &Table) -> Vec<Self> {
        let fitting = |is_column_first| -> Vec<Self> {
            (0..=usize::from(table.ends.may_count_from_one))
                .filter_map(|first| Self::read(table, first, is_column_first))
                .filter(|way| way.cells.iter().flatten().all(|&cell| table.size.contains(cell)))
                .collect()
        };
        let mut ways = fitting(false);
        if ways.is_empty() && !table.ends.has_keys {
            ways = fitting(true);
        }
        if ways.is_empty() { Vec::from_iter(Self::read(table, 0, false)) } else { ways }
    }

    fn read(table: &Table, first: usize, is_column_first: bool) -> Option<Self> {
        let index = |number: usize| {
            let index = number.checked_sub(first)?;
            let as_room = index.saturating_mul(2).saturating_add(1);
            Some(if table.form == Form::RoomObjects { as_room } else { index })
        };
        let mut cells = table.ends.cells.clone();
        for cell in cells.iter_mut().flatten() {
            let (row, col) = if is_column_first { (cell.col, cell.row) } else { (cell.row, cell.col) };
            *cell = Cell::new(index(row)?, index(col)?);
        }
        Some(Self { cells, first, is_column_first })
    }
}

/// The cells of the starts and goals that are chosen or are written as coordinates, once for each way of reading
/// those coordinates. It is empty unless that gives both a start and a goal.
pub(super) fn possible_cells(table: &Table, choices: &Choices) -> Vec<Vec<Cell>> {
    let both_ends = |Coordinates { cells: [starts, goals], .. }| {
        let starts = if choices.starts.is_empty() { starts } else { choices.starts.clone() };
        let goals = choices.goals.clone().unwrap_or(goals);
        (!starts.is_empty() && !goals.is_empty()).then(|| [starts, goals].concat())
    };
    Coordinates::all(table).into_iter().filter_map(both_ends).collect()
}

impl Draft {
    pub(super) fn find_ends(&mut self, roles: &Roles<'_>, choices: &Choices) {
        let needs_file = choices.starts.is_empty() || choices.goals.is_none();
        let [starts, goals] =
            if needs_file { self.choose_coordinates(roles.table, choices) } else { Default::default() };
        let chosen_starts = Some(choices.starts.clone()).filter(|starts| !starts.is_empty());
        self.starts = chosen_starts.unwrap_or_else(|| self.ends_in_file(End::Start, starts, roles));
        self.goals = choices.goals.clone().unwrap_or_else(|| self.ends_in_file(End::Goal, goals, roles));
        let lacks_goal = self.goals.is_empty() && choices.goals.is_none();
        if !self.starts.is_empty() && !lacks_goal {
            return;
        }
        let (start, goals, rule) =
            guess(roles, &self.grid, self.starts.first().or(self.goals.first()).copied());
        if lacks_goal {
            self.goals.clone_from(&goals);
        }
        self.notices.push(match (self.starts.is_empty(), lacks_goal) {
            (true, true) => Remark::GuessedEnds { start, goals, rule }.with(Remedy::Ends),
            (true, false) => Remark::GuessedStart { start, rule }.with(Remedy::Place(End::Start)),
            (false, _) => Remark::GuessedGoal { goals, rule }.with(Remedy::Place(End::Goal)),
        });
        self.starts.extend(self.starts.is_empty().then_some(start));
    }

    /// Coordinates count from zero or from one, whichever puts them on open cells. If both do, it asks.
    fn choose_coordinates(&mut self, table: &Table, choices: &Choices) -> [Vec<Cell>; 2] {
        let mut ways = Coordinates::all(table);
        let is_floor = |&cell: &Cell| table.size.contains(cell) && !self.grid[cell].is_wall();
        let is_open = |way: &Coordinates| way.cells.iter().flatten().all(is_floor);
        let matches_choice = |Coordinates { cells: [starts, goals], .. }: &Coordinates| {
            (!starts.is_empty() && choices.starts == *starts) || choices.goals.as_ref() == Some(goals)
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
            let cells = |way: &Coordinates| way.cells.iter().flatten().take(2).copied().collect();
            let cause = Cause::UnclearCounting { from_zero: cells(zero), from_one: cells(one) };
            let remedy = Remedy::ChooseCounting(Box::new([zero.cells.clone(), one.cells.clone()]));
            self.question.get_or_insert(ReadError::with_remedy(cause, remedy));
        }
        let way = ways.into_iter().next().unwrap_or_default();
        if way.is_column_first {
            self.notices.push(Remark::ColumnFirst.with(Remedy::Ends));
        }
        if table.ends.may_count_from_one {
            self.notices.push(Remark::CountedFrom { first: way.first }.with(Remedy::Ends));
        }
        way.cells
    }

    /// The cells that the file gives for one end. Coordinates override marks, unless the legend names the marks.
    fn ends_in_file(&mut self, end: End, written: Vec<Cell>, roles: &Roles<'_>) -> Vec<Cell> {
        let table = roles.table;
        let marks = roles.symbols_with(if end == End::Start { Role::Start } else { Role::Goal });
        if marks.is_empty() {
            return written;
        }
        let marked: Vec<Cell> = marks.iter().flat_map(|&mark| table.cells_with(mark)).collect();
        let Some(&mark) = marks.iter().find(|mark| !roles.in_legend.contains(mark)) else { return marked };
        if let Some(&cell) = written.first() {
            if written != marked {
                let symbol = table.alphabet.label(mark);
                self.notices.push(Remark::MarkOverridden { end, cell, symbol }.with(Remedy::Place(end)));
            }
            return written;
        }
        if end == End::Start && marked.len() > 1 {
            let cause = Cause::SeveralStarts { cells: marked[..2].to_vec() };
            self.question
                .get_or_insert(ReadError::with_remedy(cause, Remedy::Starts(table.alphabet.text(mark))));
        } else if marked.len() > 4 && 4 * marked.len() > table.size.area() {
            // Some courses write E for "empty", so this many goals may be a misreading.
            self.notices.push(Remark::ManyGoals { count: marked.len() }.with(Remedy::Place(End::Goal)));
        }
        marked
    }
}

/// The open cells of the border, if a wall frames the grid. A frame has at most two gaps. They may be wider than
/// one cell if they are a small part of it, and leave its corners whole.
pub(super) fn gaps_in_frame(size: Size, is_wall: impl Fn(Cell) -> bool) -> Option<Vec<Cell>> {
    let max_cells = ((size.rows() + size.cols()) / 3).clamp(2, 16);
    let cells: Vec<Cell> = size.border().filter(|&cell| !is_wall(cell)).take(max_cells + 1).collect();
    let gaps = (0..cells.len()).filter(|&at| !cells[..at].iter().any(|cell| cell.distance(cells[at]) == 1));
    let is_corner =
        |cell: &Cell| [0, size.last().row].contains(&cell.row) && [0, size.last().col].contains(&cell.col);
    let has_wide_gaps = gaps.count() <= 2 && cells.len() <= max_cells && !cells.iter().any(is_corner);
    (size.rows().min(size.cols()) >= 3 && (cells.len() <= 2 || has_wide_gaps)).then_some(cells)
}

/// Guesses a start and the goals, and names the rule that it used. `known` is an end that needs no guess.
fn guess(roles: &Roles<'_>, grid: &Grid, known: Option<Cell>) -> (Cell, Vec<Cell>, &'static str) {
    let size = grid.size();
    let is_free = |cell: &Cell| Some(*cell) != known;
    let gaps = gaps_in_frame(size, |cell| grid[cell].is_wall());
    let free: Vec<Cell> = gaps.iter().flatten().copied().filter(is_free).collect();
    // The cells of one wide gap are nearer together than their number.
    let are_two_gaps = |a: Cell, b| a.distance(b) >= free.len() && (free.len() == 2 || known.is_none());
    match free[..] {
        [a, .., b] if are_two_gaps(a, b) => return (a, vec![b], "two-gaps"),
        [gap] if known.is_some() => return (gap, vec![gap], "one-gap"),
        _ => {}
    }
    // A micromouse maze has 16 or 32 rooms a side. It is run from the bottom-left room to the four in the centre.
    let side = size.rows();
    if roles.table.has_rooms() && gaps == Some(Vec::new()) && side == size.cols() && [33, 65].contains(&side)
    {
        let middle = [side / 2 - 1, side / 2 + 1];
        let centre = middle.into_iter().flat_map(|row| middle.map(|col| Cell::new(row, col))).collect();
        return (Cell::new(side - 2, 1), centre, if side == 33 { "micromouse" } else { "centre" });
    }
    // In an exercise of 0s and 1s, a wall in the corner means "no path". So that corner is still taken as an end.
    let (first, last) = (Cell::new(0, 0), size.last());
    if (roles.is_binary() && gaps.is_none()) || !(grid[first].is_wall() || grid[last].is_wall()) {
        let start = if is_free(&first) { first } else { last };
        return (start, vec![if is_free(&last) { last } else { first }], "corners");
    }
    let start = grid.open_cells().find(is_free).or(known).unwrap_or_default();
    let goal = grid.open_cells().rfind(is_free).or(known).unwrap_or_default();
    (start, vec![goal], "open-cells")
}
