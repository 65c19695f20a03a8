//! The table that students fill in by hand, as CSV.

use super::ExportError;
use crate::maze::Maze;
use crate::progress;
use crate::search::{Entry, Played, Timeline};

const MAX_STEPS: usize = 10_000;
/// The most cells that the `waiting` column of one search may list, over all its rows.
const MAX_WAITING_CELLS: usize = 1_000_000;

pub(super) fn csv<'a>(
    maze: &Maze,
    searches: impl Iterator<Item = &'a Played>,
) -> Result<Vec<u8>, ExportError> {
    let cells = |entries: Vec<Entry>| {
        entries.iter().map(|entry| entry.cell.to_string()).collect::<Vec<_>>().join(" ")
    };
    let mut table = csv::Writer::from_writer(Vec::new());
    let region_heading = maze.rules.regions.then_some("region");
    table.write_record(["search", "step", "taken", "added", "waiting"].into_iter().chain(region_heading))?;
    for played in searches {
        let (name, record) = match played {
            Played::Search(algorithm) => {
                // One step past the limit is enough to show that the search is too long.
                let limit = algorithm.max_steps.unwrap_or(usize::MAX).min(MAX_STEPS + 1);
                (algorithm.name(), algorithm.with_max_steps(limit).try_solve(maze)?)
            }
            _ => ("program", played.record(maze)?),
        };
        let timeline = Timeline::new(record);
        let record = timeline.record();
        let mut waiting_cells = 0;
        for step in 1..=record.steps() {
            waiting_cells += timeline.counts(step).waiting;
            if step > MAX_STEPS || waiting_cells > MAX_WAITING_CELLS {
                return Err(ExportError::TraceTooLong {
                    search: name,
                    max_steps: MAX_STEPS,
                    max_cells: MAX_WAITING_CELLS,
                    steps_that_fit: step - 1,
                });
            }
            let taken = cells(record.taken(step).into_iter().collect());
            let added = cells(record.added_by(step));
            let waiting = cells(timeline.frontier(step, usize::MAX));
            let region = record.regions().map(|regions| regions.number_at(step).to_string());
            table.write_record(
                [name.to_owned(), step.to_string(), taken, added, waiting].into_iter().chain(region),
            )?;
            progress::report(step, record.steps());
        }
    }
    Ok(table.into_inner().map_err(|error| csv::Error::from(error.into_error()))?)
}
