//! What `solve` prints, for programs and for people.

use std::io::{self, Write};

use serde::Serialize;

use crate::explain::verdict;
use crate::maze::{Cell, Maze};
use crate::search::{Algorithm, Record, Summary};

/// Columns and rows to assume where the output is not a terminal.
const PAGE: (usize, usize) = (80, 60);
const GAP: &str = "    ";

#[derive(Serialize)]
struct JsonResult {
    algorithm: &'static str,
    found: bool,
    moves: isize,
    cost: Option<f64>,
    visited: usize,
    peak_frontier: usize,
    path: Option<Vec<Cell>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    visit_order: Option<Vec<Cell>>,
}

pub(super) fn json(
    out: &mut impl Write,
    maze: &Maze,
    results: impl Iterator<Item = (Algorithm, Record)>,
    trace: bool,
) -> io::Result<()> {
    let start = serde_json::to_string(&maze.start())?;
    let goals = serde_json::to_string(maze.goals())?;
    write!(
        out,
        r#"{{"rows":{},"cols":{},"start":{start},"goals":{goals},"results":["#,
        maze.rows(),
        maze.cols()
    )?;
    for (index, (algorithm, record)) in results.enumerate() {
        let Summary { path, visited, peak_frontier, .. } = Summary::new(algorithm, &record);
        let result = JsonResult {
            algorithm: algorithm.name(),
            found: path.is_some(),
            moves: path.map_or(-1, |path| path.moves as isize),
            cost: path.map(|path| path.cost.value()),
            visited,
            peak_frontier,
            path: record.path(),
            visit_order: trace.then(|| record.visit_order().collect()),
        };
        out.write_all(if index == 0 { b"" } else { b"," })?;
        serde_json::to_writer(&mut *out, &result)?;
    }
    writeln!(out, "]}}")
}

pub(super) fn table(
    out: &mut impl Write,
    maze: &Maze,
    results: impl Iterator<Item = (Algorithm, Record)>,
    trace: bool,
) -> io::Result<()> {
    let terminal = terminal_size::terminal_size_of(io::stdout());
    let (width, height) =
        terminal.map_or(PAGE, |(width, height)| (width.0.into(), PAGE.1.max(height.0.into())));
    let fits = maze.cols() <= width && maze.rows() <= height;
    let mut summaries = Vec::new();
    let mut drawings = Vec::new();
    let mut traces = Vec::new();
    for (algorithm, record) in results {
        summaries.push(Summary::new(algorithm, &record));
        drawings.extend(fits.then(|| drawing(algorithm, &record)));
        traces.extend(trace.then(|| (algorithm, record.visit_order().collect::<Vec<_>>())));
    }

    let goals = if let [goal] = maze.goals() {
        goal.to_string()
    } else {
        format!("any of {} goals", maze.goals().len())
    };
    writeln!(out, "{}, from {} to {goals}\n", maze.size(), maze.start())?;
    let mut row = |[name, moves, cells, cost, visited, peak]: [String; 6]| {
        writeln!(out, "{name:<14}{moves:>9}{cells:>12}{cost:>13}{visited:>11}{peak:>14}")
    };
    row(["search", "moves", "path cells", "cost", "visited", "most waiting"].map(String::from))?;
    for summary in &summaries {
        let [moves, cells, cost] = summary.path.map_or(["no path", "-", "-"].map(String::from), |path| {
            [path.moves.to_string(), (path.moves + 1).to_string(), path.cost.to_string().replace(',', "")]
        });
        row([
            summary.algorithm.name().to_owned(),
            moves,
            cells,
            cost,
            summary.visited.to_string(),
            summary.peak_frontier.to_string(),
        ])?;
    }
    if summaries.len() <= 2 {
        writeln!(out, "\n{}", verdict(&summaries))?;
    }

    let column = drawings.iter().flatten().map(String::len).max().unwrap_or(0);
    for beside in drawings.chunks(((width + GAP.len()) / (column + GAP.len())).max(1)) {
        writeln!(out)?;
        for line in 0..=maze.rows() {
            let parts: Vec<String> =
                beside.iter().map(|drawing| format!("{:column$}", drawing[line])).collect();
            writeln!(out, "{}", parts.join(GAP).trim_end())?;
        }
    }
    for (algorithm, cells) in traces {
        write!(out, "\n{} visited", algorithm.name())?;
        cells.iter().try_for_each(|cell| write!(out, " {},{}", cell.row, cell.col))?;
        writeln!(out)?;
    }
    Ok(())
}

/// The search's name, then the maze with its path in `*`.
fn drawing(algorithm: Algorithm, record: &Record) -> Vec<String> {
    let maze = record.maze();
    let mut rows: Vec<Vec<char>> =
        maze.grid().rows().iter().map(|row| row.iter().map(|tile| tile.symbol().into()).collect()).collect();
    let path = record.path().into_iter().flatten().map(|cell| (cell, '*'));
    for (cell, mark) in path.chain(maze.goals().iter().map(|&goal| (goal, 'E'))).chain([(maze.start(), 'S')])
    {
        rows[cell.row][cell.col] = mark;
    }
    std::iter::once(algorithm.name().to_owned()).chain(rows.into_iter().map(String::from_iter)).collect()
}
