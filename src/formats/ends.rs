//! Finds the starts and the goals of a foreign maze: as chosen, as named, as marked, or by the usual customs.

use super::draft::Choices;
use super::roles::Roles;
use super::table::{NamedEnds, Role, Table};
use super::{Notice, ReadError, Remedy};
use crate::maze::{Cell, End, Grid};
use crate::words::{counted, listed};

/// One way of reading the coordinates that a file gives.
#[derive(Clone, Default)]
pub(super) struct Placing {
    cells: Vec<(End, Cell)>,
    is_from_one: bool,
    is_turned: bool,
}

impl Placing {
    /// Those that put every end inside the table. With none, the coordinates as they stand.
    pub(super) fn all(table: &Table) -> Vec<Self> {
        let NamedEnds { cells, may_count_from_one, is_keyed, counts_rooms } = &table.ends;
        let placing = |is_from_one: bool, is_turned: bool| {
            let number = |number: usize| {
                let number = number.checked_sub(is_from_one.into())?;
                Some(if *counts_rooms { number.saturating_mul(2).saturating_add(1) } else { number })
            };
            let place = |&(end, cell): &(End, Cell)| {
                let (row, col) = if is_turned { (cell.col, cell.row) } else { (cell.row, cell.col) };
                Some((end, Cell::new(number(row)?, number(col)?)))
            };
            Some(Self { cells: cells.iter().map(place).collect::<Option<_>>()?, is_from_one, is_turned })
        };
        let countings = &[false, true][..1 + usize::from(*may_count_from_one && !cells.is_empty())];
        let inside = |is_turned| -> Vec<Self> {
            let placings = countings.iter().filter_map(|&is_from_one| placing(is_from_one, is_turned));
            placings
                .filter(|placing| placing.cells.iter().all(|&(_, cell)| table.size.contains(cell)))
                .collect()
        };
        let fitting = [false, true]
            .into_iter()
            .take(2 - usize::from(*is_keyed))
            .map(inside)
            .find(|placings| !placings.is_empty());
        fitting.unwrap_or_else(|| placing(false, false).into_iter().collect())
    }

    fn of(&self, end: End) -> Vec<Cell> {
        self.cells.iter().filter(|each| each.0 == end).map(|each| each.1).collect()
    }

    /// With the chosen ends in place of its own. `None` unless there is then a start and a goal.
    pub(super) fn both_ends(&self, choices: &Choices) -> Option<Vec<Cell>> {
        let starts = if choices.starts.is_empty() { self.of(End::Start) } else { choices.starts.clone() };
        let goals = choices.goals.clone().unwrap_or_else(|| self.of(End::Goal));
        (!starts.is_empty() && !goals.is_empty()).then(|| [starts, goals].concat())
    }
}

#[derive(Default)]
pub(super) struct Ends {
    pub(super) starts: Vec<Cell>,
    pub(super) goals: Vec<Cell>,
    pub(super) notices: Vec<Notice>,
    pub(super) question: Option<ReadError>,
}

impl Ends {
    pub(super) fn find(
        table: &Table,
        grid: &Grid,
        roles: &Roles<'_>,
        placings: Vec<Placing>,
        choices: &Choices,
    ) -> Self {
        let mut ends = Self::default();
        let is_all_chosen = !choices.starts.is_empty() && choices.goals.is_some();
        let named =
            if is_all_chosen { Placing::default() } else { ends.settle(placings, table, grid, choices) };
        ends.starts = match &choices.starts[..] {
            [] => ends.in_file(End::Start, &named, table, roles),
            starts => starts.to_vec(),
        };
        ends.goals = choices.goals.clone().unwrap_or_else(|| ends.in_file(End::Goal, &named, table, roles));
        let lacks_goal = ends.goals.is_empty() && choices.goals.is_none();
        let taken = ends.starts.first().or(ends.goals.first()).copied();
        if ends.starts.is_empty() || lacks_goal {
            let (start, goals, custom) = customary(table, grid, taken, roles.is_binary());
            let (what, remedy) = match (ends.starts.is_empty(), lacks_goal) {
                (true, true) => {
                    (format!("{start} as the start and {} as the goal", listed(&goals)), Remedy::Ends)
                }
                (true, false) => (format!("{start} as the start"), Remedy::Start),
                (false, _) => (format!("{} as the goal", listed(&goals)), Remedy::Goal),
            };
            ends.notices.push(Notice::new(format!("took {what}, going by {custom}")).with(remedy));
            if ends.starts.is_empty() {
                ends.starts.push(start);
            }
            if lacks_goal {
                ends.goals = goals;
            }
        }
        ends
    }

    /// Coordinates count from zero or from one, whichever puts them on open cells.
    fn settle(
        &mut self,
        mut placings: Vec<Placing>,
        table: &Table,
        grid: &Grid,
        choices: &Choices,
    ) -> Placing {
        let is_open = |placing: &Placing| {
            placing.cells.iter().all(|&(_, cell)| grid.size().contains(cell) && !grid[cell].is_wall())
        };
        let was_chosen = |placing: &Placing| {
            (!choices.starts.is_empty() && choices.starts == placing.of(End::Start))
                || choices.goals == Some(placing.of(End::Goal))
        };
        for test in [&is_open as &dyn Fn(&Placing) -> bool, &was_chosen] {
            if placings.iter().any(test) {
                placings.retain(test);
            }
        }
        if let [from_zero, from_one] = &placings[..] {
            let cells = |placing: &Placing| listed(placing.cells.iter().take(2).map(|each| each.1));
            let problem = format!(
                "the ends could be {}, counting from zero, or {}, counting from one",
                cells(from_zero),
                cells(from_one)
            );
            if is_open(from_zero) {
                self.question = Some(
                    ReadError::new(problem)
                        .with(Remedy::Either([from_zero.cells.clone(), from_one.cells.clone()])),
                );
            }
        }
        let placing = placings.into_iter().next().unwrap_or_default();
        if placing.is_turned {
            self.notices.push(
                Notice::new("the ends fit the grid only as [x, y], so read each as a column and then a row")
                    .with(Remedy::Ends),
            );
        }
        if table.ends.may_count_from_one && !placing.cells.is_empty() {
            let first = if placing.is_from_one { "one" } else { "zero" };
            self.notices.push(
                Notice::new(format!("read the coordinates of the ends as counting from {first}"))
                    .with(Remedy::Ends),
            );
        }
        placing
    }

    /// Coordinates override marks, unless the legend names the marks.
    fn in_file(&mut self, end: End, named: &Placing, table: &Table, roles: &Roles<'_>) -> Vec<Cell> {
        let (role, remedy) =
            if end == End::Start { (Role::Start, Remedy::Start) } else { (Role::Goal, Remedy::Goal) };
        let marked: Vec<Cell> = roles.with(role).flat_map(|symbol| table.cells_with(symbol)).collect();
        let unchosen = roles.with(role).find(|&symbol| !roles.is_chosen(symbol));
        let named = named.of(end);
        match unchosen {
            _ if marked.is_empty() => return named,
            Some(symbol) if !named.is_empty() => {
                if named != marked {
                    let text = format!(
                        "the {} is given as {}, so read {} as floor",
                        end.name(),
                        named[0],
                        table.alphabet.label(symbol)
                    );
                    self.notices.push(Notice::new(text).with(remedy));
                }
                return named;
            }
            Some(symbol) if end == End::Start && marked.len() > 1 => {
                let problem = format!("the start is marked more than once, at {}", listed(&marked[..2]));
                self.question =
                    Some(ReadError::new(problem).with(Remedy::Starts(table.alphabet.text(symbol))));
            }
            // Some courses write E for "empty".
            Some(_) if marked.len() > 4 && 4 * marked.len() > table.size.area() => {
                self.notices
                    .push(Notice::new(format!("{} are marked", counted(marked.len(), "goal"))).with(remedy));
            }
            _ => {}
        }
        marked
    }
}

/// `taken` is an end that is already known.
fn customary(
    table: &Table,
    grid: &Grid,
    taken: Option<Cell>,
    is_binary: bool,
) -> (Cell, Vec<Cell>, &'static str) {
    let size = grid.size();
    let gaps: Vec<Cell> = size.border().filter(|&cell| !grid[cell].is_wall()).take(3).collect();
    let is_framed = gaps.len() <= 2 && size.rows().min(size.cols()) >= 3;
    let free_gaps: Vec<Cell> = gaps.iter().copied().filter(|&gap| Some(gap) != taken).collect();
    let corners = [Cell::new(0, 0), size.last()];
    match free_gaps[..] {
        [first, second]
            if is_framed && first.row.abs_diff(second.row) + first.col.abs_diff(second.col) > 1 =>
        {
            (first, vec![second], "the two gaps in the border")
        }
        [gap] if is_framed && taken.is_some() => (gap, vec![gap], "the gap in the border"),
        [] if table.has_rooms
            && gaps.is_empty()
            && size.rows() == size.cols()
            && [33, 65].contains(&size.rows()) =>
        {
            let middle = [size.rows() / 2 - 1, size.rows() / 2 + 1];
            let centre = middle.into_iter().flat_map(|row| middle.map(|col| Cell::new(row, col)));
            let custom = if size.rows() == 33 {
                "the micromouse rules"
            } else {
                "the corner and the centre, since no goal is marked"
            };
            (Cell::new(size.rows() - 2, 1), centre.collect(), custom)
        }
        // To an exercise, a wall in the corner means "no path", so it is reported and not stepped around.
        _ if (is_binary && !is_framed) || corners.iter().all(|&corner| !grid[corner].is_wall()) => {
            let free = |wanted: Cell, other: Cell| if Some(wanted) == taken { other } else { wanted };
            (free(corners[0], corners[1]), vec![free(corners[1], corners[0])], "the corners")
        }
        _ => {
            let free = || grid.open_cells().filter(|&cell| Some(cell) != taken);
            let fallback = taken.unwrap_or_default();
            (
                free().next().unwrap_or(fallback),
                vec![free().next_back().unwrap_or(fallback)],
                "the first and last open cells",
            )
        }
    }
}
