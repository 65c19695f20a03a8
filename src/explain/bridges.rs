// BRIDGE: this whole file. Each item has the name of the item that it turns into a `String`.

use super::Counting;
use crate::maze::Cell;
use crate::search::{Algorithm, Fork, Summary, Timeline};

pub(crate) struct Narration {
    pub(crate) taken: String,
    pub(crate) then: String,
    pub(crate) passed: String,
}

impl Narration {
    pub(crate) fn new(summary: &Summary, timeline: &Timeline, step: usize, counting: Counting) -> Self {
        let narration = super::narration::Narration::new(summary, timeline, step, counting);
        let [taken, then, passed] = narration.lines().map(|line| line.to_string());
        Self { taken, then, passed }
    }
}

pub(crate) fn verdict(summaries: &[Summary]) -> String {
    super::verdict::verdict(summaries).to_string()
}

pub(crate) fn fork_sentence(algorithm: Algorithm, fork: &Fork, counting: Counting) -> String {
    super::fork::fork_sentence(algorithm, fork, counting).to_string()
}

pub(crate) fn inspect(timeline: &Timeline, cell: Cell, counting: Counting) -> Vec<String> {
    super::history::cell_history(timeline, cell, counting).iter().map(ToString::to_string).collect()
}

pub(crate) fn status(summary: &Summary, step: usize) -> String {
    super::status::status(summary, step).to_string()
}

pub(crate) fn counts(summary: &Summary, timeline: &Timeline, step: usize, tells_frontier: bool) -> String {
    super::status::counts(summary, timeline, step, tells_frontier).to_string()
}

pub(crate) fn frontier_caption(
    summary: &Summary,
    timeline: &Timeline,
    step: usize,
) -> (String, &'static str) {
    let (caption, first) = super::status::frontier_caption(summary, timeline, step);
    (caption.to_string(), first)
}

pub(crate) use super::status::frontier_name;
