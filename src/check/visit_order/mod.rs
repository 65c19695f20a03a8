//! Finds the search whose order of visits is nearest to one that a program printed.

mod spelling;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use crate::explain::Counting;
use crate::maze::{Cell, Maze, Move, Order};
use crate::progress::{Cancelled, Progress};
use crate::search::{Algorithm, Container, Method, Record};
use crate::words::{counted, grouped};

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

/// Two habits that change nothing else, and so should not hide the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Start {
    AsPrinted,
    /// It prints the cells as it adds them.
    LeftOut,
    /// It does not mark the start.
    Twice,
}

/// Cells as a program printed them, not yet laid on a maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Printed(Vec<[i64; 2]>);

#[derive(Debug)]
pub(crate) struct Likeness {
    pub(crate) cells: Vec<Cell>,
    pub(crate) nearest: Algorithm,
    convention: Convention,
    start: Start,
    /// How many of the cells are as the nearest search visits them.
    pub(crate) shared: usize,
    /// What that search visits next.
    instead: Option<Cell>,
    /// How many other orders of the same search fit as well.
    rivals: usize,
}

impl Printed {
    pub(crate) fn parse(text: &str) -> Result<Self, String> {
        spelling::pairs(text).map(Self)
    }

    /// Of equally near ones, the plainest search, order and convention. The inner error is a cell outside the maze.
    pub(crate) fn likeness(
        &self,
        maze: &Maze,
        progress: &Progress,
    ) -> Result<Result<Likeness, String>, Cancelled> {
        let start = maze.start();
        let mut readings = Vec::new();
        for convention in Convention::all() {
            let Some(cells) =
                self.0.iter().map(|&pair| convention.cell(pair, maze)).collect::<Option<Vec<Cell>>>()
            else {
                continue;
            };
            let others = || cells.iter().copied().filter(|&cell| cell != start);
            let mended = std::iter::once(start).chain(others()).collect();
            match cells.len() - others().count() {
                0 => readings.push((convention, mended, Start::LeftOut)),
                2 if cells[0] == start => readings.extend([
                    (convention, cells.clone(), Start::AsPrinted),
                    (convention, mended, Start::Twice),
                ]),
                _ => readings.push((convention, cells.clone(), Start::AsPrinted)),
            }
        }
        // Many programs go on past the goal.
        let mut endless = maze.clone();
        endless.set_goals(&[]);
        let own = maze.rules.order;
        let orders: Vec<Order> = [own]
            .into_iter()
            .chain(Order::all().filter(|&order| order != own && maze.rules.neighbours.is_none()))
            .collect();
        let mut best: Option<((usize, bool, bool), Likeness)> = None;
        for search in Algorithm::all().filter(|_| !readings.is_empty()) {
            for &order in &orders {
                let nearest = search.with_order(Some(order).filter(|&order| order != own));
                let limited = nearest.with_max_steps(8 * self.0.len() + 8);
                let is_endless = !search.may_explode() && search.check(&endless).is_ok();
                let record = limited.run(if is_endless { &endless } else { maze }, progress);
                progress.check()?;
                let visits: Vec<Cell> = record.iter().flat_map(Record::visit_order).collect();
                for (convention, cells, start) in &readings {
                    let shared = cells.iter().zip(&visits).take_while(|(own, its)| own == its).count();
                    let rank = (
                        shared.saturating_sub(usize::from(*start == Start::LeftOut)),
                        *start == Start::AsPrinted,
                        !convention.is_x_first,
                    );
                    match &mut best {
                        Some((top, likeness)) if *top >= rank => {
                            let is_alike = (likeness.nearest.name(), likeness.convention)
                                == (search.name(), *convention);
                            likeness.rivals += usize::from(is_alike && *top == rank);
                        }
                        _ => {
                            let instead = visits.get(shared).copied();
                            best = Some((
                                rank,
                                Likeness {
                                    cells: cells.clone(),
                                    nearest,
                                    convention: *convention,
                                    start: *start,
                                    shared,
                                    instead,
                                    rivals: 0,
                                },
                            ));
                        }
                    }
                }
            }
        }
        Ok(best.map(|(_, likeness)| likeness).ok_or_else(|| {
            let outside = self.0.iter().find(|&&pair| Convention::all()[0].cell(pair, maze).is_none());
            let [row, col] = outside.copied().unwrap_or_default();
            format!(
                "({row}, {col}) is outside this maze of {}. Open the maze that the program was given",
                maze.size()
            )
        }))
    }
}

impl Likeness {
    /// The first cell that the nearest search would not visit then.
    pub(crate) fn parting(&self) -> Option<Cell> {
        self.cells.get(self.shared).copied()
    }

    pub(crate) fn headline(&self) -> String {
        match self.parting() {
            None => format!("It matches {}", self.nearest.with_order(None).short()),
            Some(_) => format!(
                "It parts from {} at step {}",
                self.nearest.with_order(None).short(),
                grouped(self.shared + 1)
            ),
        }
    }

    pub(crate) fn sentences(&self, maze: &Maze, counting: Counting) -> Vec<String> {
        let order = self.nearest.order.unwrap_or(maze.rules.order).in_words().to_lowercase();
        let looking =
            if maze.rules.neighbours.is_some() { String::new() } else { format!(", looking {order}") };
        let steps = if self.parting().is_some() { "The first" } else { "All" };
        let are = if self.shared == 1 { "is that" } else { "are those" };
        let mut sentences = vec![format!(
            "{steps} {} {are} of “{}”{looking}.",
            counted(self.shared, "step"),
            self.nearest.title()
        )];
        sentences.extend((self.rivals > 0).then(|| {
            format!("On this maze, {} would give those steps too.", counted(self.rivals, "other order"))
        }));
        sentences.retain(|_| self.shared > 0);
        sentences.extend(self.parting().map(|cell| match self.instead.map(|cell| counting.cell(cell)) {
            Some(instead) => format!(
                "Then your program visits {}, where that search visits {instead}.",
                counting.cell(cell)
            ),
            None => format!("Then your program visits {}, where that search has ended.", counting.cell(cell)),
        }));
        sentences.extend((self.start == Start::Twice).then(|| "It also comes back to the start once, which is left out here. Mark the start before the loop.".to_owned()));
        let first =
            if self.convention.is_x_first { "x, the column, before y" } else { "the row before the column" };
        sentences
            .push(format!("It counts from {}, and prints {first}.", u8::from(self.convention.is_from_one)));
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
