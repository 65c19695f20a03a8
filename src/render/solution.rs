//! A finished search with everything prepared that drawing it needs. Built off the UI thread when large.

use std::sync::Arc;

use super::Route;
use super::overview::{Average, Pyramid};
use crate::maze::{Cell, Maze};
use crate::progress::{Cancelled, Progress};
use crate::search::{Algorithm, Record, Summary, Timeline};

const CHART_POINTS: usize = 300;

pub(crate) struct Solution {
    pub(crate) summary: Summary,
    pub(crate) timeline: Timeline,
    /// The size of the frontier at evenly spread steps, the first and last included.
    #[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "only the window reads it"))]
    pub(crate) chart: Vec<(usize, usize)>,
    #[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "only the window reads it"))]
    pub(crate) path: Option<Arc<Route>>,
    pub(super) visits: Pyramid<Visits>,
}

impl Solution {
    pub(crate) fn new(algorithm: Algorithm, maze: &Maze, progress: &Progress) -> Result<Self, Cancelled> {
        let timeline = Timeline::new(algorithm.run(maze, progress)?, progress)?;
        let record = timeline.record();
        let mut visits = Pyramid::new(maze.size());
        let rows = (0..maze.rows()).collect();
        visits.refresh(
            rows,
            |row| record.visit_steps_in_row(row, 0..maze.cols()),
            |steps| Visits::of(steps.map(Visits::at)),
        );
        progress.check()?;
        let steps = record.visited();
        let points = steps.min(CHART_POINTS);
        let chart = (0..=points).map(|point| (point as u64 * steps as u64 / points as u64) as usize);
        let chart = chart.map(|step| (step, timeline.frontier_len(step))).collect();
        let path =
            record.goal().map(|goal| Route::whole(record, goal, steps, progress)).transpose()?.map(Arc::new);
        Ok(Self { summary: Summary::new(algorithm, record), timeline, chart, path, visits })
    }

    pub(crate) fn record(&self) -> &Record {
        self.timeline.record()
    }

    pub(crate) fn is_over(&self, step: usize) -> bool {
        step >= self.summary.visited
    }

    /// The cell just visited, or the goal once it is found.
    pub(crate) fn current(&self, step: usize) -> Option<Cell> {
        if self.is_over(step) { self.record().goal() } else { self.record().visited_cell(step) }
    }
}

/// When a square of cells was visited.
#[derive(Clone, Copy, Default)]
pub(super) struct Visits {
    /// The first and last step; 0 for never.
    pub(super) first: u32,
    pub(super) last: u32,
    /// How much of the square is visited in the end, in 255ths.
    pub(super) share: u8,
}

impl Visits {
    #[inline]
    fn at(step: u32) -> Self {
        Self { first: step, last: step, share: if step > 0 { 255 } else { 0 } }
    }
}

impl Average for Visits {
    #[inline]
    fn of([a, b, c, d]: [Self; 4]) -> Self {
        // Subtracting one makes "never" the latest.
        let first = |quarter: Self| quarter.first.wrapping_sub(1);
        Self {
            first: first(a).min(first(b)).min(first(c)).min(first(d)).wrapping_add(1),
            last: a.last.max(b.last).max(c.last).max(d.last),
            share: u8::of([a.share, b.share, c.share, d.share]),
        }
    }
}
