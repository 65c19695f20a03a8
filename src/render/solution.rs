//! A finished search, with everything that is needed to draw it worked out in advance.

use std::ops::Range;
use std::sync::Arc;

use super::Route;
use super::overview::{Average, Pyramid};
use super::regions::{self, Shade};
use crate::maze::{Cell, Maze};
use crate::search::{
    Algorithm, Entry, Fork, Measure, OwnNumbers, Played, Record, SolveError, Summary, Timeline, Visit,
};

const CHART_POINTS: usize = 300;

pub(crate) struct Solution {
    pub(crate) summary: Summary,
    pub(crate) timeline: Timeline,
    /// Steps that are spread evenly from the first to the last, each with the number of entries that wait then.
    pub(crate) chart: Vec<(usize, usize)>,
    pub(crate) path: Option<Arc<Route>>,
    pub(crate) fork: Option<Fork>,
    pub(super) way_not_taken: Option<Route>,
    pub(super) broken_walls: Vec<Cell>,
    /// Whether the search can visit a cell, or have it waiting, more than once.
    pub(super) repeats_cells: bool,
    /// It is `None` unless this is a program that keeps a number for each cell.
    pub(super) own_numbers: Option<OwnNumbers>,
    pub(super) visits: Pyramid<Visits>,
    /// `visits` counts time in ticks, so that it fits in 16 bits. A tick is `1 << tick_bits` steps.
    pub(super) tick_bits: u32,
    /// The last step that visits a new cell. That cell gets the strongest tint.
    pub(super) last_first_visit: usize,
    /// The steps of the regions that may get their numbers even when zoomed out.
    pub(super) largest_regions: Vec<Range<usize>>,
}

impl Solution {
    /// Runs the search. `measure` says whether its fork is judged by moves or by cost.
    pub(crate) fn new(played: &Played, maze: &Maze, measure: Measure) -> Result<Self, SolveError> {
        let mut solution =
            Self::of(played.record(maze)?, Some(measure).filter(|_| !played.origin().is_a_program()));
        if let Played::Watched(search) | Played::Reference(search) = played {
            solution.own_numbers = search.numbers();
            solution.repeats_cells = search.repeats_cells();
        }
        Ok(solution)
    }

    /// For a search that has already run. Without a `measure`, no fork is looked for.
    pub(crate) fn of(record: Record, measure: Option<Measure>) -> Self {
        let timeline = Timeline::new(record);
        let record = timeline.record();
        let maze = record.maze();
        let summary = Summary::new(record);
        let mut visits = Pyramid::new(maze.size());
        let tick_bits = (usize::BITS - summary.steps.leading_zeros()).saturating_sub(15);
        let steps = |row| timeline.first_visits_in_row(row, 0..maze.cols());
        let rows = (0..maze.rows()).collect();
        if let Some(regions) = record.regions() {
            let visit = |step: u32| match step {
                0 => Visits::default(),
                _ => Visits {
                    shade: Shade::of_step(regions, step as usize, usize::MAX),
                    ..Visits::at(tick(step, tick_bits))
                },
            };
            visits.refresh(rows, steps, |steps| Visits::average(steps.map(visit)));
        } else {
            visits.refresh(rows, steps, |steps| {
                Visits::average(steps.map(|step| Visits::at(tick(step, tick_bits))))
            });
        }
        let points = summary.steps.clamp(1, CHART_POINTS);
        let chart_steps =
            (0..=points).map(|point| (point as u64 * summary.steps as u64 / points as u64) as usize);
        let fork = measure.and_then(|measure| Fork::find(record, &summary, measure));
        let path = summary.path.map(|_| Route::new(maze, || record.path_back()));
        let way_not_taken = fork.as_ref().map(|fork| Route::through(maze, fork.way.iter().copied()));
        let walls_on_path = || record.path_back().filter(|&cell| !maze.is_open(cell)).collect();
        let last_first_visit = (1..=summary.steps).rfind(|&step| record.visit(step) == Visit::First);
        Self {
            summary,
            chart: chart_steps.map(|step| (step, timeline.counts(step).waiting)).collect(),
            path: path.map(Arc::new),
            fork,
            way_not_taken,
            broken_walls: if maze.rules.breaks > 0 { walls_on_path() } else { Vec::new() },
            repeats_cells: summary.origin.algorithm().is_some_and(Algorithm::repeats),
            own_numbers: None,
            visits,
            tick_bits,
            last_first_visit: last_first_visit.unwrap_or(0),
            largest_regions: record.regions().map(regions::largest).unwrap_or_default(),
            timeline,
        }
    }

    pub(crate) fn record(&self) -> &Record {
        self.timeline.record()
    }

    /// How many whole ticks have passed at this step.
    pub(super) fn ticks_at(&self, step: usize) -> u16 {
        if self.is_over(step) { u16::MAX } else { (step >> self.tick_bits) as u16 }
    }

    pub(crate) fn is_over(&self, step: usize) -> bool {
        step >= self.summary.steps
    }

    /// The entry just taken, unless the search is over.
    pub(crate) fn current(&self, step: usize) -> Option<Entry> {
        self.record().taken(step).filter(|_| !self.is_over(step))
    }

    pub(crate) fn route_to(&self, entry: Entry) -> Route {
        Route::new(self.record().maze(), || self.record().route_back(entry))
    }
}

/// The tick that a step lies in. It is rounded up, so that no visit is shown too early.
#[inline]
fn tick(step: u32, bits: u32) -> u16 {
    ((step + (1 << bits) - 1) >> bits) as u16
}

/// When a square of cells was visited.
#[derive(Clone, Copy, Default)]
pub(super) struct Visits {
    /// The ticks of the first and the last visit. Both are 0 if it is never visited.
    pub(super) first: u16,
    pub(super) last: u16,
    /// How much of the square is visited in the end, from 0 for none to 255 for all.
    pub(super) share: u8,
    /// Where regions are found, the shade of one of its visited cells.
    pub(super) shade: Shade,
}

impl Visits {
    #[inline]
    fn at(tick: u16) -> Self {
        Self { first: tick, last: tick, share: if tick > 0 { 255 } else { 0 }, shade: Shade::default() }
    }
}

impl Average for Visits {
    #[inline]
    fn average([a, b, c, d]: [Self; 4]) -> Self {
        // Subtracting one turns 0, which means never, into the largest number, so that `min` passes over it.
        let first = |quarter: Self| quarter.first.wrapping_sub(1);
        Self {
            first: first(a).min(first(b)).min(first(c)).min(first(d)).wrapping_add(1),
            last: a.last.max(b.last).max(c.last).max(d.last),
            share: u8::average([a.share, b.share, c.share, d.share]),
            shade: [a, b, c].into_iter().find(|quarter| quarter.first > 0).unwrap_or(d).shade,
        }
    }
}
