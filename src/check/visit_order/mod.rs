//! Finds the search whose order of visits is nearest to one that a program printed.

mod spelling;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use crate::explain::Counting;
use crate::maze::{Cell, Maze, Move, Order, Size};
use crate::progress;
use crate::search::{Algorithm, Container, Method, Record};
use crate::words::{Message, message, messages};

messages! {
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub(crate) enum VisitsError {
        TooLarge { mebibytes: usize } = "read-file-too-large",
        TooManyCells { limit: usize } = "visits-too-many-cells",
        OddNumbers { line: usize, text: String } = "visits-odd-numbers",
        NoCells = "visits-no-cells",
        Outside { row: String, col: String, size: Size } = "visits-outside",
    }
}

/// How a program writes a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Convention {
    is_from_one: bool,
    is_x_first: bool,
}

impl Convention {
    fn all() -> [Self; 4] {
        [(false, false), (true, false), (false, true), (true, true)]
            .map(|(is_from_one, is_x_first)| Self { is_from_one, is_x_first })
    }

    fn cell(self, pair: [i64; 2], maze: &Maze) -> Option<Cell> {
        let [first, second] =
            pair.map(|number| usize::try_from(number).ok()?.checked_sub(self.is_from_one.into()));
        let cell = if self.is_x_first { Cell::new(second?, first?) } else { Cell::new(first?, second?) };
        maze.size().contains(cell).then_some(cell)
    }
}

/// How often a program prints the start. That changes nothing else, so it should not hide which search it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Start {
    AsPrinted,
    /// Never, because it prints cells as it adds them.
    LeftOut,
    /// Twice, because it does not mark the start.
    Twice,
}

/// Cells as a program printed them, not yet laid on a maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PrintedVisits(Vec<[i64; 2]>);

/// Printed visits beside the search that is nearest to them.
#[derive(Debug)]
pub(crate) struct Comparison {
    pub(crate) cells: Vec<Cell>,
    pub(crate) nearest: Algorithm,
    convention: Convention,
    start: Start,
    /// How many of the cells are as the nearest search visits them.
    pub(crate) shared: usize,
    /// What that search visits next.
    instead: Option<Cell>,
    /// How many other orders of the same search fit as well.
    other_orders: usize,
    /// A depth-first and a breadth-first search fit equally well, so the cells do not show which the program is.
    fits_dfs_and_bfs: bool,
}

/// The printed cells, read in one way.
struct Reading {
    convention: Convention,
    start: Start,
    cells: Vec<Cell>,
}

fn is_depth_first(search: Algorithm) -> bool {
    matches!(search.container(), Container::Stack | Container::CallStack)
}

impl PrintedVisits {
    pub(crate) fn parse(text: &str) -> Result<Self, VisitsError> {
        spelling::pairs(text).map(Self)
    }

    /// Each way of reading the cells that keeps them all inside the maze.
    fn readings(&self, maze: &Maze) -> Vec<Reading> {
        let mut readings = Vec::new();
        for convention in Convention::all() {
            let cells: Option<Vec<Cell>> = self.0.iter().map(|&pair| convention.cell(pair, maze)).collect();
            let Some(cells) = cells else { continue };
            let others = cells.iter().copied().filter(|&cell| cell != maze.start());
            let with_one_start: Vec<Cell> = std::iter::once(maze.start()).chain(others).collect();
            let starts = cells.len() + 1 - with_one_start.len();
            let begins_at_start = cells[0] == maze.start();
            if starts > 0 {
                readings.push(Reading { convention, start: Start::AsPrinted, cells });
            }
            if starts == 0 || (starts == 2 && begins_at_start) {
                let start = if starts == 0 { Start::LeftOut } else { Start::Twice };
                readings.push(Reading { convention, start, cells: with_one_start });
            }
        }
        readings
    }

    /// Finds the nearest search. Of several that are as near, it takes the plainest search, order and convention.
    pub(crate) fn compare(&self, maze: &Maze) -> Result<Comparison, VisitsError> {
        let readings = self.readings(maze);
        // Many programs go on past the goal.
        let mut without_goals = maze.clone();
        without_goals.set_goals(&[]);
        let other_orders =
            Order::all().filter(|&order| order != maze.rules.order && maze.rules.neighbours.is_none());
        let orders: Vec<Option<Order>> = std::iter::once(None).chain(other_orders.map(Some)).collect();
        let mut fits = Vec::new();
        for search in Algorithm::all().filter(|_| !readings.is_empty()) {
            let can_go_on = !search.may_explode() && search.check(&without_goals).is_ok();
            for search in orders.iter().map(|&order| search.with_order(order)) {
                let limited = search.with_max_steps(8 * self.0.len() + 8);
                let record = limited.try_solve(if can_go_on { &without_goals } else { maze });
                progress::checkpoint();
                let visits: Vec<Cell> = record.iter().flat_map(Record::visit_order).collect();
                for reading in &readings {
                    let shared =
                        reading.cells.iter().zip(&visits).take_while(|(own, its)| own == its).count();
                    fits.push(Fit { search, reading, shared, instead: visits.get(shared).copied() });
                }
            }
        }
        let Some(best) = fits.iter().rev().max_by_key(|fit| fit.rank()) else {
            let outside = self.0.iter().find(|&&pair| Convention::all()[0].cell(pair, maze).is_none());
            let [row, col] = outside.copied().unwrap_or_default().map(|number| number.to_string());
            return Err(VisitsError::Outside { row, col, size: maze.size() });
        };
        let as_good = || fits.iter().filter(|fit| fit.printed_cells_shared() == best.printed_cells_shared());
        let is_same_but_for_order = |fit: &&Fit| {
            fit.search.name() == best.search.name()
                && fit.reading.convention == best.reading.convention
                && fit.rank() == best.rank()
        };
        Ok(Comparison {
            cells: best.reading.cells.clone(),
            nearest: best.search,
            convention: best.reading.convention,
            start: best.reading.start,
            shared: best.shared,
            instead: best.instead,
            other_orders: as_good().filter(is_same_but_for_order).count() - 1,
            fits_dfs_and_bfs: as_good().any(|fit| is_depth_first(fit.search))
                && as_good().any(|fit| fit.search.name() == Algorithm::BFS.name()),
        })
    }
}

/// How far one reading of the printed cells agrees with one search.
struct Fit<'a> {
    search: Algorithm,
    reading: &'a Reading,
    shared: usize,
    instead: Option<Cell>,
}

impl Fit<'_> {
    fn printed_cells_shared(&self) -> usize {
        self.shared.saturating_sub(usize::from(self.reading.start == Start::LeftOut))
    }

    /// A greater rank is a better fit.
    fn rank(&self) -> (usize, bool, bool) {
        (
            self.printed_cells_shared(),
            self.reading.start == Start::AsPrinted,
            !self.reading.convention.is_x_first,
        )
    }
}

impl Comparison {
    /// The first cell that the nearest search would not visit at that step.
    pub(crate) fn first_difference(&self) -> Option<Cell> {
        self.cells.get(self.shared).copied()
    }

    pub(crate) fn headline(&self) -> Message {
        let (search, step) = (self.nearest.with_order(None), self.shared + 1);
        match (self.first_difference(), self.fits_dfs_and_bfs) {
            (None, false) => message!("visits-match", search),
            (None, true) => message!("visits-match-both"),
            (Some(_), false) => message!("visits-part", search, step),
            (Some(_), true) => message!("visits-part-from-both", step),
        }
    }

    pub(crate) fn sentences(&self, maze: &Maze, counting: Counting) -> Vec<Message> {
        let mut sentences = Vec::new();
        if self.fits_dfs_and_bfs && self.first_difference().is_none() {
            sentences.push(message!("visits-cannot-tell"));
        } else if self.shared > 0 {
            let (steps, search, is_all) =
                (self.shared, self.nearest.title(), self.first_difference().is_none());
            let order = self.nearest.order.unwrap_or(maze.rules.order).spelled_out();
            let has_order = maze.rules.neighbours.is_none();
            sentences.push(message!("visits-shared-steps", steps, search, is_all, order, has_order));
            sentences.extend(
                (self.other_orders > 0).then(|| message!("visits-other-orders", count = self.other_orders)),
            );
        }
        if let Some(cell) = self.first_difference().map(|cell| counting.cell(cell)) {
            sentences.push(match self.instead {
                Some(instead) => message!("visits-then-instead", cell, instead = counting.cell(instead)),
                None => message!("visits-then-ended", cell),
            });
        }
        sentences.extend((self.start == Start::Twice).then(|| message!("visits-start-twice")));
        let Convention { is_from_one, is_x_first } = self.convention;
        sentences.push(message!("visits-convention", first = u8::from(is_from_one), is_x_first));
        sentences
    }

    /// For each cell, the step of the neighbour that it most likely came from, or 0.
    pub(crate) fn parents(&self, maze: &Maze) -> Vec<usize> {
        let takes_newest = matches!(
            self.nearest.method(),
            Method::Recursion { .. } | Method::MarkWhenTaken { container: Container::Stack, .. }
        );
        let (moves, mut steps) = (maze.rules.moves(), HashMap::new());
        let parent = |(&cell, step): (&Cell, usize)| {
            let near = moves
                .iter()
                .filter_map(|way: &Move| steps.get(&maze.landing(cell, way.reversed()).ok()?).copied());
            let parent = if takes_newest { near.max() } else { near.min() };
            let is_start = maze.starts().contains(&cell);
            if takes_newest || !steps.contains_key(&cell) {
                steps.insert(cell, step);
            }
            parent.filter(|_| !is_start).unwrap_or(0)
        };
        self.cells.iter().zip(1..).map(parent).collect()
    }
}
