//! A worksheet and its key, as pages in black and white.

mod layout;
mod sheet;
mod table;

use std::ops::Range;

use layout::Layout;
use sheet::{Sheet, WrappedTexts};

use super::ExportError;
use super::page::Page;
use crate::explain::Counting;
use crate::generate::versions::versions;
use crate::maze::Maze;
use crate::progress;
use crate::search::{Algorithm, Timeline};
use crate::words::{Message, message};

/// With more rows or columns than this, a cell would be narrower than 7 mm even on a page of its own.
const MAX_MAZE_SIDE: usize = 25;
const MAX_TABLE_ROWS: usize = 1000;
pub(crate) const MAX_VERSIONS: usize = 100;
/// A cell that is narrower than this many millimetres is hard to write in.
const SMALL_CELL: f32 = 5.5;
/// The parts of the progress bar for laying out the pages and for writing them. Making versions comes before both.
const LAYOUT_SHARE: Range<f32> = 0.3..0.4;
pub(super) const WRITING_SHARE: Range<f32> = 0.4..1.0;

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
    /// The tables have every step, on as many pages as that takes. Otherwise they have the steps that fit on one page.
    pub(crate) has_full_table: bool,
    /// A count and a seed. If they are given, that many similar mazes are handed out in place of the maze itself.
    pub(crate) versions: Option<(usize, u64)>,
}

/// One search that the student works through by hand.
struct Exercise {
    algorithm: Algorithm,
    timeline: Timeline,
    /// How many rows the worksheet's full table has. This does not depend on the answer, so it gives no hint.
    blank_rows: usize,
}

impl Exercise {
    fn new(mut algorithm: Algorithm, maze: &Maze, has_full_table: bool) -> Result<Self, ExportError> {
        let step_limit = algorithm.max_steps.unwrap_or(usize::MAX);
        let rows = match algorithm.max_steps {
            Some(limit) if algorithm.may_explode() => limit,
            _ => steps_to_allow_for(algorithm, maze).min(step_limit),
        };
        let rows = rows.min(MAX_TABLE_ROWS);
        let record = if has_full_table {
            // One step more than the table can hold is enough to show that the search is too long.
            algorithm.with_max_steps(step_limit.min(rows + 1)).try_solve(maze)?
        } else {
            if algorithm.may_explode() {
                // Nobody could follow it to its end by hand, so the worksheet says when to give up.
                algorithm = algorithm.with_max_steps(rows);
            }
            algorithm.try_solve(maze)?
        };
        if has_full_table && record.steps() > rows {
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
        // Any open cell may be the first of a region.
        pairs.count()
            + if maze.rules.regions { maze.grid().open_cells().count() } else { maze.starts().len() }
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
        let texts = WrappedTexts::default();
        for (index, maze) in mazes.iter().enumerate() {
            let exercises =
                searches.iter().map(|&algorithm| Exercise::new(algorithm, maze, self.has_full_table));
            let exercises: Vec<Exercise> = exercises.collect::<Result<_, _>>()?;
            let version = self.versions.map(|_| version_name(index));
            let worksheet = Sheet { maze, handout: self, counting, is_key: false, version, texts: &texts };
            worksheets.extend(worksheet.pages(&exercises));
            if !self.lacks_key {
                keys.extend(Sheet { is_key: true, ..worksheet }.pages(&exercises));
            }
            progress::advance(LAYOUT_SHARE, index + 1, mazes.len());
        }
        worksheets.extend(keys);
        Ok(worksheets)
    }

    /// Says so if two searches on one page leave little room to write in a cell.
    pub(super) fn warning(self, maze: &Maze, searches: usize) -> Option<Message> {
        let millimetres = Layout::new(self, maze.size(), searches).usual_cell_side * 25.4 / 72.0;
        (searches > 1 && millimetres < SMALL_CELL)
            .then(|| message!("export-small-cells", millimetres = millimetres.round() as usize))
    }
}

/// Versions are named A to Z, and then AA, AB and so on.
fn version_name(index: usize) -> String {
    let before = (index / 26).checked_sub(1).map(version_name).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (index % 26) as u8))
}
