//! Where a search stands, in a few words.

use super::Counting;
use crate::search::{Algorithm, Container, Method, Outcome, PathLength, Summary, Timeline};
use crate::words::{Message, label, message, with_commas};

/// What a search has found by this step, and how much it has visited: "Path: 126 moves" and "visited 147 cells".
pub(crate) fn headline(
    summary: &Summary,
    timeline: &Timeline,
    step: usize,
    shows_cost: bool,
    counting: Counting,
) -> [Message; 2] {
    let regions_found = timeline.record().regions().map(|regions| regions.number_at(step));
    let found = match (summary.path, summary.reach) {
        _ if step < summary.steps && step == 0 => message!("standing-ready"),
        _ if step < summary.steps => regions_found
            .map_or(message!("standing-searching"), |count| message!("standing-regions-so-far", count)),
        _ if summary.outcome == Outcome::StepLimit => message!("standing-stopped"),
        _ if let Some(count) = regions_found => message!("standing-regions", count),
        (Some(PathLength { moves, cost }), _) if shows_cost => {
            message!("standing-path-and-cost", moves, cost)
        }
        (Some(PathLength { moves, .. }), _) => message!("standing-path", moves),
        (None, _) if summary.origin.is_a_program() => message!("standing-done"),
        (None, Some(reach)) => message!("standing-depth", depth = counting.depth(reach.farthest)),
        (None, None) => message!("standing-no-path"),
    };
    let visited = visited_count(summary, timeline.counts(step).visited);
    [found, message!("standing-visited", visited)]
}

/// Whether some search has ended with a path whose cost is not just its moves. All of them then tell their costs.
pub(crate) fn costs_matter<'a>(mut summaries: impl Iterator<Item = &'a Summary>, step: usize) -> bool {
    summaries.any(|summary| step >= summary.steps && summary.path.is_some_and(PathLength::cost_differs))
}

/// The two parts of a [`headline`] on one line.
pub(crate) fn on_one_line([found, visited]: [Message; 2]) -> Message {
    message!("standing-on-one-line", found, visited)
}

/// Such as "3, 1, 5": the sizes of the regions that are full by this step. `None` if no region is.
pub(crate) fn region_sizes(timeline: &Timeline, step: usize) -> Option<Message> {
    const MOST_LISTED: usize = 16;
    let (record, regions) = (timeline.record(), timeline.record().regions()?);
    let step = step.min(record.steps());
    let full = regions.number_at(step).checked_sub(usize::from(!record.completes_region(step)))?;
    let sizes = with_commas(regions.all().take(full.min(MOST_LISTED)).map(|steps| timeline.new_cells(steps)));
    match full {
        0 => None,
        1..=MOST_LISTED => Some(sizes),
        _ => Some(message!("table-more-region-sizes", sizes, more = full - MOST_LISTED)),
    }
}

/// Such as "12 cells" or, where walls may be broken, "12 states".
pub(super) fn visited_count(summary: &Summary, count: usize) -> Message {
    message!("explain-visited-count", count, counts_states = summary.counts_states)
}

/// The frontier's name with its size, and which end of it is listed first.
pub(crate) fn frontier_caption(
    summary: &Summary,
    timeline: &Timeline,
    step: usize,
) -> (Message, &'static str) {
    let Some(container) = summary.origin.container() else { return (message!("container-unknown"), "") };
    let (name, first) = summary.origin.algorithm().map_or(container_name(container), frontier_name);
    let count = timeline.counts(step).waiting;
    match container {
        Container::CallStack => (message!("container-deep", name, count), first),
        _ => (message!("container-waiting", name, count), first),
    }
}

/// The frontier's name, and which end of it is listed first.
pub(crate) fn frontier_name(algorithm: Algorithm) -> (&'static str, &'static str) {
    match algorithm.method() {
        Method::Bidirectional => (label!("container-two-queues"), label!("container-next-first")),
        _ => container_name(algorithm.container()),
    }
}

fn container_name(container: Container) -> (&'static str, &'static str) {
    match container {
        Container::Stack => (label!("container-stack"), label!("container-top-first")),
        Container::Queue => (label!("container-queue"), label!("container-front-first")),
        Container::Heap => (label!("container-heap"), label!("container-best-first")),
        Container::CallStack => (label!("container-call-stack"), label!("container-top-first")),
    }
}
