//! The table that students fill in by hand, as CSV.

use super::ExportError;
use crate::maze::Maze;
use crate::progress::Progress;
use crate::search::{Algorithm, Entry, Timeline};

pub(super) const MOST_STEPS: usize = 10_000;
/// In the `waiting` column of one search.
pub(super) const MOST_LISTED: usize = 1_000_000;

pub(super) fn csv(
    maze: &Maze,
    searches: impl Iterator<Item = Algorithm>,
    progress: &Progress,
) -> Result<Vec<u8>, ExportError> {
    let cells = |entries: Vec<Entry>| {
        entries.iter().map(|entry| entry.cell.to_string()).collect::<Vec<_>>().join(" ")
    };
    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record(["search", "step", "taken", "added", "waiting"])?;
    for algorithm in searches {
        // One step past the limit is enough to know.
        let limit = algorithm.max_steps.unwrap_or(usize::MAX).min(MOST_STEPS + 1);
        let timeline = Timeline::new(algorithm.with_max_steps(limit).run(maze, progress)?, progress)?;
        let record = timeline.record();
        let listed = (1..=record.steps()).scan(0, |listed, step| {
            *listed += timeline.counts(step).waiting;
            Some(*listed)
        });
        let fitting = listed.take(MOST_STEPS).take_while(|&listed| listed <= MOST_LISTED).count();
        if fitting < record.steps() {
            return Err(ExportError::TraceTooLong(algorithm, fitting));
        }
        for step in 1..=record.steps() {
            let lists = [
                record.taken(step).into_iter().collect(),
                record.added_by(step),
                timeline.frontier(step, usize::MAX),
            ];
            table.write_record(
                [algorithm.name().to_owned(), step.to_string()].into_iter().chain(lists.map(cells)),
            )?;
            progress.report(step, record.steps())?;
        }
    }
    Ok(table.into_inner().map_err(|error| csv::Error::from(error.into_error()))?)
}
