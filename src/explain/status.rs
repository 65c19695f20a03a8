//! Where a search stands, in a few words.

use crate::search::{Algorithm, Container, Method, Outcome, Summary, Timeline};
use crate::words::{counted, grouped};

pub(crate) fn status(summary: &Summary, step: usize) -> String {
    let steps = counted(summary.steps, "step");
    match summary.outcome {
        _ if step < summary.steps => if step == 0 { "Ready" } else { "Searching…" }.to_owned(),
        Outcome::StepLimit => format!("Stopped after {steps}"),
        Outcome::Exhausted if summary.reach.is_none() => format!("No path after {steps}"),
        Outcome::Found if summary.algorithm.method() != (Method::Recursion { unmarks: true }) => {
            format!("Goal found at step {}", grouped(summary.steps))
        }
        _ => format!("Done after {steps}"),
    }
}

/// The figures under an exported picture.
pub(crate) fn counts(summary: &Summary, timeline: &Timeline, step: usize, tells_frontier: bool) -> String {
    let visited = format!("{} visited", counted(timeline.counts(step).visited, summary.unit));
    match summary.path.filter(|_| step >= summary.steps) {
        Some(path) if path.cost_differs() => {
            format!("{}  ·  cost {}  ·  {visited}", counted(path.moves, "move"), path.cost)
        }
        Some(path) => format!("{}  ·  {visited}", counted(path.moves, "move")),
        None if !tells_frontier => visited,
        None => format!("{visited}  ·  {}", frontier_caption(summary, timeline, step).0),
    }
}

/// The frontier with its size, and which end of it is listed first.
pub(crate) fn frontier_caption(
    summary: &Summary,
    timeline: &Timeline,
    step: usize,
) -> (String, &'static str) {
    let (name, first) = frontier_name(summary.algorithm);
    let state = if summary.algorithm.container() == Container::CallStack { "deep" } else { "waiting" };
    (format!("{name}, {} {state}", grouped(timeline.counts(step).waiting)), first)
}

pub(crate) fn frontier_name(algorithm: Algorithm) -> (&'static str, &'static str) {
    match algorithm.container() {
        Container::Stack => ("Stack", "top first"),
        Container::Queue if algorithm.method() == Method::Bidirectional => ("Two queues", "next first"),
        Container::Queue => ("Queue", "front first"),
        Container::Heap => ("Heap", "best first"),
        Container::CallStack => ("Call stack", "top first"),
    }
}
