//! What a search leaves behind, whichever engine ran it.
//!
//! Steps count from 1, and each takes one entry. "At step t" means after t steps, so at step 0 only the starts wait.
//!
//! Where every region is to be found, nothing waits at step 0 or between two regions. The step that begins a region
//! also holds the scan that finds its first cell, which is added and taken at once.

mod depths;
mod log;
mod plain;
mod program;
mod regions;
mod summary;
mod timeline;

use std::fmt;
use std::sync::Arc;

pub(super) use log::{ByCell, Log, Replaced};
pub(crate) use log::{Entry, Tally, Visit};
pub(crate) use program::{OwnNumbers, ProgramEntry, ProgramSearch};
pub(crate) use regions::Regions;
pub(crate) use summary::{PathLength, Reach, RegionsFound, Summary};
pub(crate) use timeline::Timeline;

use super::trace::Finish;
use super::{Cost, Origin, Priority, estimate};
use crate::maze::{Cell, Maze};

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    /// It has a path.
    Found,
    /// Nothing was left to try.
    Exhausted,
    /// It was stopped, and has found nothing.
    StepLimit,
}

/// The whole course of one search.
pub struct Record {
    pub(super) origin: Origin,
    pub(super) maze: Maze,
    pub(super) outcome: Outcome,
    pub(super) steps: usize,
    pub(super) visited: usize,
    pub(super) peak: usize,
    pub(super) finish: Option<Finish<Cell>>,
    /// Only under the rule that every region is to be found.
    pub(super) regions: Option<Regions>,
    pub(super) log: Arc<dyn Log>,
}

impl Record {
    /// How it ended.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// How many entries were taken, skipped ones included, or how many calls were made.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// How many distinct cells were visited, the start and the goal included. With breaks, a cell counts once for
    /// each number of walls broken on the way to it.
    pub fn visited(&self) -> usize {
        self.visited
    }

    /// The most entries that waited at once, and at least 1. For recursion, the deepest call stack.
    pub fn peak_frontier(&self) -> usize {
        self.peak
    }

    /// The cells from a start to the goal that was reached, or `None` where none was.
    pub fn path(&self) -> Option<Vec<Cell>> {
        let Finish { front, middle, back } = self.finish?;
        let mut path = self.log.route(front);
        path.reverse();
        path.push(middle);
        path.extend(self.log.route_back(back));
        Some(path)
    }

    /// What the path costs: for each move the number of the cell that it enters, times √2 if it is diagonal.
    pub fn cost(&self) -> Option<f64> {
        self.path_length().map(|length| length.cost.value())
    }

    /// The cell of each step, except the steps that skipped their entry.
    pub fn visit_order(&self) -> impl Iterator<Item = Cell> {
        (1..=self.steps)
            .filter(|&step| self.log.visit(step) != Visit::Skipped)
            .map(|step| self.log.cell(step - 1))
    }

    pub(crate) fn origin(&self) -> Origin {
        self.origin
    }

    /// The maze as the search saw it, which may have another order or fewer breaks than the one it was given.
    pub(crate) fn maze(&self) -> &Maze {
        &self.maze
    }

    pub(crate) fn regions(&self) -> Option<&Regions> {
        self.regions.as_ref()
    }

    pub(crate) fn begins_region(&self, step: usize) -> bool {
        self.regions().is_some_and(|regions| regions.is_first_step(step))
    }

    /// Whether this step leaves its region full. The last step of a search that was stopped may not.
    pub(crate) fn completes_region(&self, step: usize) -> bool {
        let was_stopped = step == self.steps && self.outcome == Outcome::StepLimit;
        !was_stopped && self.regions().is_some_and(|regions| regions.is_last_step(step))
    }

    /// How many cells each region has, in the order they were found. It is empty unless regions were to be found.
    pub(crate) fn region_sizes(&self) -> Vec<usize> {
        self.each_region_size().collect()
    }

    fn each_region_size(&self) -> impl Iterator<Item = usize> {
        let has_repeats = self.visited < self.steps;
        self.regions.iter().flat_map(Regions::all).map(move |steps| {
            if has_repeats {
                steps.filter(|&step| self.visit(step) == Visit::First).count()
            } else {
                steps.len()
            }
        })
    }

    /// The path from its goal to its start. Empty where there is none.
    pub(crate) fn path_back(&self) -> impl Iterator<Item = Cell> {
        self.finish.into_iter().flat_map(|Finish { front, middle, back }| {
            self.log.route(back).into_iter().rev().chain([middle]).chain(self.log.route_back(front))
        })
    }

    /// This step, its parent's step, and so on back to a start.
    pub(super) fn steps_back(&self, step: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(step), |&step| Some(self.taken(step)?.parent)).take_while(|&step| step > 0)
    }

    /// The rank of each entry on the path, in no particular order. An entry's rank is its place in the order of taking.
    pub(crate) fn ranks_on_path(&self) -> impl Iterator<Item = usize> {
        self.finish.into_iter().flat_map(|Finish { front, middle, back }| {
            let is_middle = |entry: Entry| {
                entry.cell == middle && entry.parent == if entry.is_backward { back } else { front }
            };
            let middle = (0..self.log.len()).find(|&rank| is_middle(self.log.entry(rank)));
            self.steps_back(front).chain(self.steps_back(back)).map(|step| step - 1).chain(middle)
        })
    }

    pub(crate) fn goal(&self) -> Option<Cell> {
        self.path_back().next()
    }

    pub(crate) fn path_length(&self) -> Option<PathLength> {
        self.finish.map(|_| PathLength::of(&self.maze, self.path_back()))
    }

    /// The entry that this step took, if there is such a step.
    pub(crate) fn taken(&self, step: usize) -> Option<Entry> {
        (1..=self.steps).contains(&step).then(|| self.log.entry(step - 1))
    }

    pub(crate) fn visit(&self, step: usize) -> Visit {
        self.log.visit(step)
    }

    /// The entry's cell, its parent's, and so on back to a start.
    pub(crate) fn route_back(&self, entry: Entry) -> impl Iterator<Item = Cell> {
        std::iter::once(entry.cell).chain(self.log.route_back(entry.parent))
    }

    pub(crate) fn is_goal(&self, entry: Entry) -> bool {
        !entry.is_backward && self.maze.goals().contains(&entry.cell)
    }

    /// What the route from a start to this entry costs.
    pub(crate) fn cost_to(&self, entry: Entry) -> Cost {
        PathLength::of(&self.maze, self.route_back(entry)).cost
    }

    /// What a heap sorts the entry by, and what breaks a tie.
    pub(crate) fn heap_key(&self, priority: Priority, entry: Entry) -> [Cost; 2] {
        priority.key(self.cost_to(entry), || estimate::to_nearest_goal(&self.maze, entry.cell))
    }

    /// The entries that this step added, in the order it added them. Recursion adds the one that it enters next.
    pub(crate) fn added_by(&self, step: usize) -> Vec<Entry> {
        match self.origin {
            Origin::Program => Vec::new(),
            origin if origin.has_waiting_entries() => self.log.added_by(step),
            _ => self.taken(step + 1).filter(|next| next.parent == step).into_iter().collect(),
        }
    }

    /// Each open cell's depth at its first visit, row by row. Other cells get -1.
    pub(crate) fn distances(&self) -> Vec<i32> {
        let size = self.maze.size();
        let mut distances = vec![-1; size.area()];
        let mut depths: Vec<i32> = Vec::with_capacity(self.steps);
        for Entry { cell, parent, .. } in (0..self.steps).map(|rank| self.log.entry(rank)) {
            let depth = parent.checked_sub(1).map_or(0, |parent| depths[parent] + 1);
            depths.push(depth);
            if distances[size.index(cell)] < 0 && self.maze.is_open(cell) {
                distances[size.index(cell)] = depth;
            }
        }
        distances
    }
}

impl fmt::Debug for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Record")
            .field("goal", &self.goal())
            .field("visited", &self.visited)
            .finish_non_exhaustive()
    }
}
