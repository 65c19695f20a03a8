//! Where a search stands, in a few words.

use crate::search::{Container, Summary, Timeline};
use crate::words::{counted, grouped};

pub(crate) fn status(summary: &Summary, step: usize) -> String {
    match summary.path {
        _ if step == 0 => "Ready".to_owned(),
        _ if step < summary.visited => "Searching…".to_owned(),
        Some(_) => format!("Goal found at step {}", grouped(summary.visited)),
        None => format!("No path after {}", counted(summary.visited, "step")),
    }
}

/// The figures under an exported picture.
pub(crate) fn counts(summary: &Summary, timeline: &Timeline, step: usize) -> String {
    let visited = format!("{} visited", counted(step.min(summary.visited), "cell"));
    match summary.path.filter(|_| step >= summary.visited) {
        Some(path) if path.cost_differs() => {
            format!("{}  ·  cost {}  ·  {visited}", counted(path.moves, "move"), path.cost)
        }
        Some(path) => format!("{}  ·  {visited}", counted(path.moves, "move")),
        None => format!("{visited}  ·  {}", frontier_caption(summary, timeline, step).0),
    }
}

/// The frontier with its size, and which end of it is listed first.
pub(crate) fn frontier_caption(
    summary: &Summary,
    timeline: &Timeline,
    step: usize,
) -> (String, &'static str) {
    let size = grouped(timeline.frontier_len(step));
    match summary.algorithm.about().container {
        Container::Stack => (format!("Stack, {size} waiting"), "top first"),
        Container::Queue => (format!("Queue, {size} waiting"), "front first"),
        Container::Heap => (format!("Heap, {size} waiting"), "best first"),
        Container::CallStack => (format!("Call stack, {size} deep"), "top first"),
    }
}
