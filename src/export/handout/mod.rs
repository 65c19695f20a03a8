//! A worksheet and its key, as pages in black and white.

mod sheet;
mod table;

use sheet::Sheet;

use super::ExportError;
use super::page::Page;
use crate::explain::Counting;
use crate::generate::versions::versions;
use crate::maze::Maze;
use crate::progress::Progress;
use crate::search::{Algorithm, Timeline};

/// With more rows or columns, a cell would be under 7 mm.
pub(super) const LARGEST_SIDE: usize = 25;
pub(super) const MOST_ROWS: usize = 1000;
pub(crate) const MOST_VERSIONS: usize = 100;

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
    /// How many mazes like it to make instead, and their seed.
    pub(crate) versions: Option<(usize, u64)>,
}

/// One search to be worked through.
struct Exercise {
    timeline: Timeline,
    /// How many rows its table has, which depends only on the maze.
    rows: usize,
}

impl Exercise {
    fn new(algorithm: Algorithm, maze: &Maze, progress: &Progress) -> Result<Self, ExportError> {
        let enterable = || maze.size().cells().filter(|&cell| maze.is_open(cell) || maze.rules.breaks > 0);
        let moves = maze.rules.moves();
        // Where cells may wait several times, one entry for each pair of neighbours.
        let pairs = enterable().flat_map(|cell| moves.iter().map(move |&way| (cell, way)));
        let pairs = pairs.filter(|&(cell, way)| {
            let is_counted_from_there = moves.contains(&way.reversed()) && way.applied_to(cell) < cell;
            maze.landing(cell, way).is_ok_and(|near| maze.is_open(near) || maze.rules.breaks > 0)
                && !is_counted_from_there
        });
        let per_layer =
            if algorithm.repeats() { pairs.count() + maze.starts().len() } else { enterable().count() };
        let most = per_layer
            .saturating_mul(maze.rules.breaks as usize + 1)
            .saturating_mul(if algorithm.may_explode() { 3 } else { 1 });
        let rows = match algorithm.max_steps {
            Some(limit) if algorithm.may_explode() => limit,
            limit => most.min(limit.unwrap_or(usize::MAX)),
        }
        .min(MOST_ROWS);
        let record = algorithm
            .with_max_steps(algorithm.max_steps.unwrap_or(usize::MAX).min(rows + 1))
            .run(maze, progress)?;
        if record.steps() > rows {
            return Err(ExportError::TooManyRows(algorithm, rows));
        }
        Ok(Self { timeline: Timeline::new(algorithm.run(maze, progress)?, progress)?, rows })
    }
}

impl Handout {
    /// Every worksheet, and then every key.
    pub(crate) fn pages(
        self,
        maze: &Maze,
        searches: &[Algorithm],
        counting: Counting,
        progress: &Progress,
    ) -> Result<Vec<Page>, ExportError> {
        if maze.rows().max(maze.cols()) > LARGEST_SIDE {
            return Err(ExportError::TooLargeToWriteIn(maze.size()));
        }
        let mazes = match self.versions {
            Some((count, seed)) => versions(maze, count, seed, progress)?,
            None => vec![maze.clone()],
        };
        let mut pages = [Vec::new(), Vec::new()];
        for (index, maze) in mazes.iter().enumerate() {
            let exercises = searches.iter().map(|&algorithm| Exercise::new(algorithm, maze, progress));
            let exercises: Vec<Exercise> = exercises.collect::<Result<_, _>>()?;
            for is_key in [false, true].into_iter().filter(|&is_key| !(is_key && self.lacks_key)) {
                let version = self.versions.map(|_| version_name(index));
                pages[usize::from(is_key)]
                    .extend(Sheet { maze, paper: self.paper, counting, is_key, version }.pages(&exercises));
                progress.report(index, mazes.len())?;
            }
        }
        Ok(pages.into_iter().flatten().collect())
    }
}

/// A to Z, and then AA, AB and so on.
fn version_name(index: usize) -> String {
    let before = (index / 26).checked_sub(1).map(version_name).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (index % 26) as u8))
}
