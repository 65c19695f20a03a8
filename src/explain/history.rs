//! What became of one cell in the whole course of a search.

use super::Counting;
use crate::maze::Cell;
use crate::search::Timeline;
use crate::words::{Message, message};

/// The walls broken are listed for up to this many visits.
const MOST_LISTED: usize = 4;

/// A few short lines, for the cell under the pointer.
pub(crate) fn cell_history(timeline: &Timeline, cell: Cell, counting: Counting) -> Vec<Message> {
    let record = timeline.record();
    let first_visit = timeline.first_visit(cell);
    // Of a person's program, only the cells that it visited are known.
    let Some(algorithm) = record.origin().algorithm() else {
        let visit =
            first_visit.map_or(message!("history-never-visited"), |step| message!("history-visited", step));
        return [visit].into_iter().chain(region_of(timeline, cell)).collect();
    };
    let (Some(discovered), Some(entry)) =
        (timeline.discovery_step(cell), timeline.entry_of(cell, record.steps()))
    else {
        return vec![message!("history-never-discovered")];
    };
    let (depth, is_distance) = (counting.depth(timeline.depth(entry)), algorithm.depth_is_distance());
    let mut lines = vec![
        match first_visit {
            Some(step) => message!("history-discovered-and-visited", discovered, step),
            None => message!("history-discovered-only", discovered),
        },
        match record.taken(entry.parent) {
            Some(parent) => message!("history-from", parent = counting.cell(parent.cell), depth, is_distance),
            None if record.regions().is_some() => message!("history-found-by-scan"),
            None if entry.is_backward => message!("history-goal", depth),
            None => message!("history-start", depth, is_distance),
        },
    ];
    lines.extend(region_of(timeline, cell));
    let visits = timeline.tally(cell, record.steps()).visits;
    if record.maze().rules.breaks > 0 && (1..=MOST_LISTED).contains(&visits) {
        let broken = timeline.visits(cell).filter_map(|step| Some(record.taken(step)?.broken));
        lines.push(message!("history-walls-broken", broken = Message::all_of(broken)));
    } else if visits > 1 {
        lines.push(message!("history-visits", visits));
    }
    lines
}

/// `None` unless the cell is visited as a part of some region.
fn region_of(timeline: &Timeline, cell: Cell) -> Option<Message> {
    let (regions, step) = timeline.record().regions().zip(timeline.first_visit(cell))?;
    let (number, steps) = (regions.number_at(step), regions.steps_around(step));
    Some(if timeline.record().completes_region(steps.end - 1) {
        message!("history-in-full-region", number, size = timeline.new_cells(steps))
    } else {
        message!("history-in-region", number)
    })
}
