//! Where a search stands, in a few words.

use super::joining::joined;
use crate::search::{Algorithm, Container, Method, Outcome, Summary, Timeline};
use crate::words::{Message, label, message};

pub(crate) fn status(summary: &Summary, step: usize) -> Message {
    let steps = summary.steps;
    if step < steps {
        return if step == 0 { message!("standing-ready") } else { message!("standing-searching") };
    }
    match (summary.outcome, summary.origin.algorithm().map(Algorithm::method)) {
        (Outcome::StepLimit, _) => message!("standing-stopped", steps),
        (Outcome::Exhausted, Some(_)) if summary.reach.is_none() => message!("standing-no-path", steps),
        // The search of all paths goes on after it has found a goal, and a person's program may do anything.
        (Outcome::Exhausted, _) | (_, None | Some(Method::Recursion { unmarks: true })) => {
            message!("standing-done", steps)
        }
        (Outcome::Found, _) => message!("standing-found", step = steps),
    }
}

/// Such as "12 cells" or, where walls may be broken, "12 states".
pub(super) fn visited_count(summary: &Summary, count: usize) -> Message {
    message!("explain-visited-count", count, counts_states = summary.counts_states)
}

/// The figures under an exported picture.
pub(crate) fn counts(summary: &Summary, timeline: &Timeline, step: usize, tells_frontier: bool) -> Message {
    let mut figures = Vec::new();
    let path = summary.path.filter(|_| step >= summary.steps);
    if let Some(path) = path {
        figures.push(message!("standing-moves", moves = path.moves));
        if path.cost_differs() {
            figures.push(message!("standing-cost", cost = path.cost));
        }
    }
    let visited = visited_count(summary, timeline.counts(step).visited);
    figures.push(message!("standing-visited", visited));
    if tells_frontier && path.is_none() {
        figures.push(frontier_caption(summary, timeline, step).0);
    }
    joined(figures, |before, next| message!("explain-figures", before, next))
}

/// The frontier's name with its size, and which end of it is listed first.
pub(crate) fn frontier_caption(
    summary: &Summary,
    timeline: &Timeline,
    step: usize,
) -> (Message, &'static str) {
    let Some(algorithm) = summary.origin.algorithm() else { return (message!("container-unknown"), "") };
    let (name, first) = frontier_name(algorithm);
    let count = timeline.counts(step).waiting;
    match algorithm.container() {
        Container::CallStack => (message!("container-deep", name, count), first),
        _ => (message!("container-waiting", name, count), first),
    }
}

/// The frontier's name, and which end of it is listed first.
pub(crate) fn frontier_name(algorithm: Algorithm) -> (&'static str, &'static str) {
    match algorithm.container() {
        Container::Stack => (label!("container-stack"), label!("container-top-first")),
        Container::Queue if algorithm.method() == Method::Bidirectional => {
            (label!("container-two-queues"), label!("container-next-first"))
        }
        Container::Queue => (label!("container-queue"), label!("container-front-first")),
        Container::Heap => (label!("container-heap"), label!("container-best-first")),
        Container::CallStack => (label!("container-call-stack"), label!("container-top-first")),
    }
}
