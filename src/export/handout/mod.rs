//! A worksheet and its key, as pages in black and white.

mod sheet;
mod table;

use sheet::Sheet;

use super::ExportError;
use super::page::Page;
use crate::explain::Counting;
use crate::generate::versions::versions;
use crate::maze::Maze;
use crate::progress;
use crate::search::{Algorithm, Timeline};

/// With more rows or columns than this, a cell would be narrower than 7 mm.
const MAX_MAZE_SIDE: usize = 25;
const MAX_TABLE_ROWS: usize = 1000;
pub(crate) const MAX_VERSIONS: usize = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Handout {
    pub(crate) paper: Paper,
    pub(crate) lacks_key: bool,
    /// A count and a seed. If they are given, that many similar mazes are handed out in place of the maze itself.
    pub(crate) versions: Option<(usize, u64)>,
}

/// One search that the student works through by hand.
struct Exercise {
    algorithm: Algorithm,
    timeline: Timeline,
    /// How many rows the worksheet's table has. This does not depend on the answer, so it gives no hint.
    blank_rows: usize,
}

impl Exercise {
    fn new(algorithm: Algorithm, maze: &Maze) -> Result<Self, ExportError> {
        let step_limit = algorithm.max_steps.unwrap_or(usize::MAX);
        let rows = match algorithm.max_steps {
            Some(limit) if algorithm.may_explode() => limit,
            _ => steps_to_allow_for(algorithm, maze).min(step_limit),
        };
        let rows = rows.min(MAX_TABLE_ROWS);
        // One step more than the table can hold is enough to show that the search is too long.
        let record = algorithm.with_max_steps(step_limit.min(rows + 1)).try_solve(maze)?;
        if record.steps() > rows {
            return Err(ExportError::TooManyRows { search: algorithm.name(), rows, limit: MAX_TABLE_ROWS });
        }
        Ok(Self { algorithm, timeline: Timeline::new(record), blank_rows: rows })
    }
}

/// How many steps the search could take, judged from the maze without running it.
fn steps_to_allow_for(algorithm: Algorithm, maze: &Maze) -> usize {
    let can_enter = |cell| maze.is_open(cell) || maze.rules.breaks > 0;
    let cells = maze.size().cells().filter(|&cell| can_enter(cell));
    let steps = if algorithm.repeats() {
        // Such a search can add a cell many times, so there is a step for each pair of neighbours.
        let moves = maze.rules.moves();
        let pairs =
            cells.flat_map(|cell| moves.iter().map(move |&way| (cell, way))).filter(|&(cell, way)| {
                let is_already_counted = moves.contains(&way.reversed()) && way.applied_to(cell) < cell;
                maze.landing(cell, way).is_ok_and(can_enter) && !is_already_counted
            });
        pairs.count() + maze.starts().len()
    } else {
        cells.count()
    };
    // Each cell can be visited again with each number of broken walls.
    let steps = steps.saturating_mul(maze.usable_breaks() as usize + 1);
    if algorithm.may_explode() { steps.saturating_mul(3) } else { steps }
}

impl Handout {
    /// The pages of all the worksheets, followed by the pages of all the keys.
    pub(crate) fn pages(
        self,
        maze: &Maze,
        searches: &[Algorithm],
        counting: Counting,
    ) -> Result<Vec<Page>, ExportError> {
        if maze.rows().max(maze.cols()) > MAX_MAZE_SIDE {
            return Err(ExportError::TooLargeToWriteIn { size: maze.size(), limit: MAX_MAZE_SIDE });
        }
        let mazes = match self.versions {
            Some((count, seed)) => versions(maze, count, seed)?,
            None => vec![maze.clone()],
        };
        let (mut worksheets, mut keys) = (Vec::new(), Vec::new());
        for (index, maze) in mazes.iter().enumerate() {
            let exercises = searches.iter().map(|&algorithm| Exercise::new(algorithm, maze));
            let exercises: Vec<Exercise> = exercises.collect::<Result<_, _>>()?;
            let version = self.versions.map(|_| version_name(index));
            let worksheet = Sheet { maze, paper: self.paper, counting, is_key: false, version };
            worksheets.extend(worksheet.pages(&exercises));
            if !self.lacks_key {
                keys.extend(Sheet { is_key: true, ..worksheet }.pages(&exercises));
            }
            progress::report(index, mazes.len());
        }
        worksheets.extend(keys);
        Ok(worksheets)
    }
}

/// Versions are named A to Z, and then AA, AB and so on.
fn version_name(index: usize) -> String {
    let before = (index / 26).checked_sub(1).map(version_name).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (index % 26) as u8))
}
