//! What `solve` prints, for programs and for people.

use std::io::{self, Write};

use serde::Serialize;

use crate::explain::{number_table, verdict};
use crate::maze::{Cell, Grid, Maze, Size, directions};
use crate::search::{Algorithm, Outcome, Reach, Record, Summary};

/// The columns and rows to assume where the output is not a terminal.
const DEFAULT_SCREEN: (usize, usize) = (80, 60);
/// What separates two mazes that are drawn side by side.
const GAP: &str = "    ";
const MOST_SIZES_LISTED: usize = 100;
/// The marks of the first region, the second, and so on. After the last they begin again.
const REGION_MARKS: &[u8] = b"123456789abcdefghijklmnopqrstuvwxyz";

/// Which of the optional parts of a result are to be printed.
#[derive(Clone, Copy)]
pub(super) struct Wanted {
    pub(super) trace: bool,
    pub(super) distances: bool,
    pub(super) broken_walls: bool,
    /// Whether a path was asked for. If not, the result says how far the search reached.
    pub(super) path: bool,
    pub(super) is_json: bool,
}

/// One search's result. Its fields are those of the JSON.
#[derive(Serialize)]
pub(super) struct SearchResult {
    algorithm: &'static str,
    found: bool,
    moves: isize,
    cost: Option<f64>,
    visited: usize,
    peak_frontier: usize,
    path: Option<Vec<Cell>>,
    pub(super) outcome: Outcome,
    steps: usize,
    directions: Option<String>,
    /// It is left out unless walls may be broken, and is null where there is no path.
    #[serde(skip_serializing_if = "Option::is_none")]
    broken: Option<Option<Vec<Cell>>>,
    #[serde(flatten)]
    reach: Option<Reach>,
    /// The size of each region, in the order they were found.
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    distances: Option<Vec<Vec<i32>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    visit_order: Option<Vec<Cell>>,
    #[serde(skip)]
    summary: Summary,
    #[serde(skip)]
    depth_is_distance: bool,
    /// Each visited cell with the number of its region. It is empty unless they will be drawn.
    #[serde(skip)]
    region_cells: Vec<(Cell, usize)>,
}

impl SearchResult {
    pub(super) fn new(search: Algorithm, record: &Record, wanted: Wanted) -> Self {
        let maze = record.maze();
        let mut summary = Summary::new(record);
        summary.reach.take_if(|_| wanted.path);
        // The path can be huge, so it is listed only if it will be used.
        let path =
            (wanted.is_json || wanted.broken_walls || fits_screen(maze)).then(|| record.path()).flatten();
        let walls = |path: &Vec<Cell>| path.iter().copied().filter(|&cell| !maze.is_open(cell)).collect();
        Self {
            algorithm: search.name(),
            depth_is_distance: search.depth_is_distance(),
            found: summary.path.is_some(),
            moves: summary.path.map_or(-1, |path| path.moves as isize),
            cost: summary.path.map(|path| path.cost.value()),
            visited: summary.visited,
            peak_frontier: summary.peak_frontier,
            outcome: summary.outcome,
            steps: summary.steps,
            directions: path.as_deref().and_then(directions),
            broken: wanted.broken_walls.then(|| path.as_ref().map(walls)),
            reach: summary.reach,
            regions: maze.rules.regions.then(|| record.region_sizes()),
            region_cells: if !wanted.is_json && fits_screen(maze) {
                region_cells(record)
            } else {
                Vec::new()
            },
            distances: wanted
                .distances
                .then(|| record.distances().chunks(maze.cols()).map(<[i32]>::to_vec).collect()),
            visit_order: wanted.trace.then(|| record.visit_order().collect()),
            path,
            summary,
        }
    }

    /// The result of a search that took no step, as it is on this grid.
    pub(super) fn reaching_none_of(self, grid: &Grid) -> Self {
        let unreached = vec![-1; grid.size().cols()];
        Self {
            reach: Some(Reach { farthest: 0, unreached: grid.open_cells().count() }),
            distances: self.distances.map(|_| vec![unreached; grid.size().rows()]),
            ..self
        }
    }
}

fn region_cells(record: &Record) -> Vec<(Cell, usize)> {
    let Some(regions) = record.regions() else { return Vec::new() };
    (1..=record.steps())
        .filter_map(|step| Some((record.taken(step)?.cell, regions.number_at(step))))
        .collect()
}

pub(super) fn write_json(
    out: &mut impl Write,
    size: Size,
    [starts, goals]: [&[Cell]; 2],
    results: &[SearchResult],
    answer: Option<&str>,
) -> io::Result<()> {
    #[derive(Serialize)]
    struct Report<'a> {
        rows: usize,
        cols: usize,
        start: Option<&'a Cell>,
        starts: &'a [Cell],
        goals: &'a [Cell],
        results: &'a [SearchResult],
        #[serde(skip_serializing_if = "Option::is_none")]
        answer: Option<&'a str>,
    }
    let report = Report {
        rows: size.rows(),
        cols: size.cols(),
        start: starts.first(),
        starts,
        goals,
        results,
        answer,
    };
    serde_json::to_writer(&mut *out, &report)?;
    writeln!(out)
}

/// The columns and rows that the output may use.
fn screen_size() -> (usize, usize) {
    let terminal = terminal_size::terminal_size_of(io::stdout());
    terminal.map_or(DEFAULT_SCREEN, |(width, height)| (width.0.into(), DEFAULT_SCREEN.1.max(height.0.into())))
}

fn fits_screen(maze: &Maze) -> bool {
    let (width, height) = screen_size();
    maze.cols() <= width && maze.rows() <= height
}

pub(super) fn write_text(out: &mut impl Write, maze: &Maze, results: &[SearchResult]) -> io::Result<()> {
    let describe = |cells: &[Cell], noun: &str| match cells {
        [] => format!("no {noun}"),
        [cell] => cell.to_string(),
        cells => format!("any of {} {noun}s", cells.len()),
    };
    let (starts, goals) = (describe(maze.starts(), "start"), describe(maze.goals(), "goal"));
    let task =
        if maze.rules.regions { "every region".to_owned() } else { format!("from {starts} to {goals}") };
    writeln!(out, "{}, {task}\n", maze.size())?;
    write_table(out, results)?;
    if results.len() <= 2 {
        writeln!(out, "\n{}", verdict(&results.iter().map(|result| result.summary).collect::<Vec<_>>()))?;
    }
    if fits_screen(maze) {
        write_drawings(out, maze, results)?;
    }
    for result in results {
        let broken = result.broken.as_ref().and_then(Option::as_ref).filter(|walls| !walls.is_empty());
        for (verb, cells) in [("broke", broken), ("visited", result.visit_order.as_ref())] {
            if let Some(cells) = cells {
                write!(out, "\n{} {verb}", result.algorithm)?;
                cells.iter().try_for_each(|cell| write!(out, " {},{}", cell.row, cell.col))?;
                writeln!(out)?;
            }
        }
        if let Some(sizes) = result.regions.as_ref().filter(|sizes| !sizes.is_empty()) {
            write!(out, "\n{} region sizes", result.algorithm)?;
            sizes.iter().take(MOST_SIZES_LISTED).try_for_each(|size| write!(out, " {size}"))?;
            writeln!(
                out,
                "{}",
                if sizes.len() > MOST_SIZES_LISTED { " ... (--json lists them all)" } else { "" }
            )?;
        }
        if let Some(rows) = &result.distances {
            let heading = if result.depth_is_distance { "distances" } else { "depths" };
            writeln!(out, "\n{} {heading}", result.algorithm)?;
            write!(out, "{}", number_table(&rows.concat(), maze.cols()))?;
        }
    }
    Ok(())
}

fn write_table(out: &mut impl Write, results: &[SearchResult]) -> io::Result<()> {
    let has_steps_column = results.iter().any(|result| result.steps != result.visited);
    let mut write_row = |[name, moves, cells, cost, visited, peak, steps]: [&str; 7]| {
        let steps = if has_steps_column { format!("{steps:>10}") } else { String::new() };
        writeln!(out, "{name:<14}{moves:>9}{cells:>12}{cost:>13}{visited:>11}{peak:>14}{steps}")
    };
    let has_no_goal = results.iter().any(|result| result.reach.is_some());
    let [first, second, third] = if results.iter().any(|result| result.regions.is_some()) {
        ["regions", "largest", ""]
    } else if has_no_goal {
        ["farthest", "unreached", ""]
    } else {
        ["moves", "path cells", "cost"]
    };
    write_row(["search", first, second, third, "visited", "most waiting", "steps"])?;
    for SearchResult { algorithm, summary, .. } in results {
        let [first, second, third] = match (summary.path, summary.reach, summary.regions) {
            (Some(path), ..) => {
                [path.moves.to_string(), (path.moves + 1).to_string(), path.cost.to_string().replace(',', "")]
            }
            (_, Some(reach), _) => [reach.farthest.to_string(), reach.unreached.to_string(), String::new()],
            _ if summary.outcome == Outcome::StepLimit => ["stopped", "-", "-"].map(String::from),
            (.., Some(regions)) => [regions.count.to_string(), regions.largest.to_string(), String::new()],
            _ => ["no path", "-", "-"].map(String::from),
        };
        let [visited, peak, steps] =
            [summary.visited, summary.peak_frontier, summary.steps].map(|count| count.to_string());
        write_row([algorithm, &first, &second, &third, &visited, &peak, &steps])?;
    }
    Ok(())
}

/// Draws the maze once for each search, with as many side by side as fit the screen.
fn write_drawings(out: &mut impl Write, maze: &Maze, results: &[SearchResult]) -> io::Result<()> {
    let drawings: Vec<Vec<String>> = results.iter().map(|result| drawing(maze, result)).collect();
    let (screen_width, _) = screen_size();
    let width = drawings.iter().flatten().map(String::len).max().unwrap_or(0);
    for group in drawings.chunks(((screen_width + GAP.len()) / (width + GAP.len())).max(1)) {
        writeln!(out)?;
        for line in 0..=maze.rows() {
            let parts: Vec<String> =
                group.iter().map(|drawing| format!("{:width$}", drawing[line])).collect();
            writeln!(out, "{}", parts.join(GAP).trim_end())?;
        }
    }
    Ok(())
}

/// The search's name, and then the rows of the maze, with the path drawn in `*` or each region in its own mark.
fn drawing(maze: &Maze, result: &SearchResult) -> Vec<String> {
    let mut rows: Vec<Vec<char>> =
        maze.grid().rows().iter().map(|row| row.iter().map(|tile| tile.symbol().into()).collect()).collect();
    for &(cell, number) in &result.region_cells {
        rows[cell.row][cell.col] = REGION_MARKS[number.saturating_sub(1) % REGION_MARKS.len()].into();
    }
    if !maze.rules.regions {
        for (cells, mark) in
            [(result.path.as_deref().unwrap_or_default(), '*'), (maze.goals(), 'E'), (maze.starts(), 'S')]
        {
            cells.iter().for_each(|cell| rows[cell.row][cell.col] = mark);
        }
    }
    std::iter::once(result.algorithm.to_owned()).chain(rows.into_iter().map(String::from_iter)).collect()
}
