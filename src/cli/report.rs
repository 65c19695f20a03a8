//! What `solve` prints, for programs and for people.

use std::io::{self, Write};

use serde::Serialize;

use crate::explain::{depth_word, number_table, verdict};
use crate::maze::{Cell, Maze, directions};
use crate::search::{Outcome, Reach, Record, Summary};

/// Columns and rows to assume where the output is not a terminal.
const PAGE: (usize, usize) = (80, 60);
const GAP: &str = "    ";

/// The parts of an answer that are given only when asked for.
#[derive(Clone, Copy)]
pub(super) struct Wanted {
    pub(super) trace: bool,
    pub(super) distances: bool,
    pub(super) broken: bool,
    /// Otherwise, how far the search reached.
    pub(super) path: bool,
    pub(super) is_json: bool,
}

/// One search's result. Its fields are those of the JSON.
#[derive(Serialize)]
pub(super) struct Answer {
    algorithm: &'static str,
    found: bool,
    moves: isize,
    cost: Option<f64>,
    visited: usize,
    peak_frontier: usize,
    path: Option<Vec<Cell>>,
    outcome: Outcome,
    steps: usize,
    directions: Option<String>,
    /// Null where there is no path.
    #[serde(skip_serializing_if = "Option::is_none")]
    broken: Option<Option<Vec<Cell>>>,
    #[serde(flatten)]
    reach: Option<Reach>,
    #[serde(skip_serializing_if = "Option::is_none")]
    distances: Option<Vec<Vec<i32>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    visit_order: Option<Vec<Cell>>,
    #[serde(skip)]
    summary: Summary,
}

impl Answer {
    pub(super) fn new(record: &Record, wanted: Wanted) -> Self {
        let maze = record.maze();
        let mut summary = Summary::new(record);
        summary.reach.take_if(|_| wanted.path);
        // A table shows the path only on a maze that fits the terminal.
        let path = (wanted.is_json || wanted.broken || fits(maze)).then(|| record.path()).flatten();
        let walls = |path: &Vec<Cell>| path.iter().copied().filter(|&cell| !maze.is_open(cell)).collect();
        Self {
            algorithm: summary.algorithm.name(),
            found: summary.path.is_some(),
            moves: summary.path.map_or(-1, |path| path.moves as isize),
            cost: summary.path.map(|path| path.cost.value()),
            visited: summary.visited,
            peak_frontier: summary.peak_frontier,
            outcome: summary.outcome,
            steps: summary.steps,
            directions: path.as_deref().and_then(directions),
            broken: wanted.broken.then(|| path.as_ref().map(walls)),
            reach: summary.reach,
            distances: wanted
                .distances
                .then(|| record.distances().chunks(maze.cols()).map(<[i32]>::to_vec).collect()),
            visit_order: wanted.trace.then(|| record.visit_order().collect()),
            path,
            summary,
        }
    }

    pub(super) fn outcome(&self) -> Outcome {
        self.outcome
    }
}

pub(super) fn json(
    out: &mut impl Write,
    maze: &Maze,
    answers: &[Answer],
    answer: Option<&str>,
) -> io::Result<()> {
    #[derive(Serialize)]
    struct Whole<'a> {
        rows: usize,
        cols: usize,
        start: Cell,
        starts: &'a [Cell],
        goals: &'a [Cell],
        results: &'a [Answer],
        #[serde(skip_serializing_if = "Option::is_none")]
        answer: Option<&'a str>,
    }
    let whole = Whole {
        rows: maze.rows(),
        cols: maze.cols(),
        start: maze.start(),
        starts: maze.starts(),
        goals: maze.goals(),
        results: answers,
        answer,
    };
    serde_json::to_writer(&mut *out, &whole)?;
    writeln!(out)
}

/// Columns and rows.
fn page() -> (usize, usize) {
    let terminal = terminal_size::terminal_size_of(io::stdout());
    terminal.map_or(PAGE, |(width, height)| (width.0.into(), PAGE.1.max(height.0.into())))
}

fn fits(maze: &Maze) -> bool {
    let (width, height) = page();
    maze.cols() <= width && maze.rows() <= height
}

pub(super) fn table(out: &mut impl Write, maze: &Maze, answers: &[Answer]) -> io::Result<()> {
    let ends = |cells: &[Cell], noun: &str| match cells {
        [] => format!("no {noun}"),
        [cell] => cell.to_string(),
        cells => format!("any of {} {noun}s", cells.len()),
    };
    writeln!(
        out,
        "{}, from {} to {}\n",
        maze.size(),
        ends(maze.starts(), "start"),
        ends(maze.goals(), "goal")
    )?;
    let has_repeats = answers.iter().any(|answer| answer.steps != answer.visited);
    let mut row = |[name, moves, cells, cost, visited, peak, steps]: [String; 7]| {
        let steps = if has_repeats { format!("{steps:>10}") } else { String::new() };
        writeln!(out, "{name:<14}{moves:>9}{cells:>12}{cost:>13}{visited:>11}{peak:>14}{steps}")
    };
    let [first, second, third] = if answers.iter().any(|answer| answer.reach.is_some()) {
        ["farthest", "unreached", ""]
    } else {
        ["moves", "path cells", "cost"]
    };
    row(["search", first, second, third, "visited", "most waiting", "steps"].map(String::from))?;
    for Answer { summary, .. } in answers {
        let [first, second, third] = match (summary.path, summary.reach) {
            (Some(path), _) => {
                [path.moves.to_string(), (path.moves + 1).to_string(), path.cost.to_string().replace(',', "")]
            }
            (_, Some(reach)) => [reach.farthest.to_string(), reach.unreached.to_string(), String::new()],
            _ if summary.outcome == Outcome::StepLimit => ["stopped", "-", "-"].map(String::from),
            _ => ["no path", "-", "-"].map(String::from),
        };
        let [visited, peak, steps] =
            [summary.visited, summary.peak_frontier, summary.steps].map(|count| count.to_string());
        row([summary.algorithm.name().to_owned(), first, second, third, visited, peak, steps])?;
    }
    if answers.len() <= 2 {
        writeln!(out, "\n{}", verdict(&answers.iter().map(|answer| answer.summary).collect::<Vec<_>>()))?;
    }

    let drawings: Vec<Vec<String>> =
        answers.iter().filter(|_| fits(maze)).map(|answer| drawing(maze, answer)).collect();
    let (width, _) = page();
    let column = drawings.iter().flatten().map(String::len).max().unwrap_or(0);
    for beside in drawings.chunks(((width + GAP.len()) / (column + GAP.len())).max(1)) {
        writeln!(out)?;
        for line in 0..=maze.rows() {
            let parts: Vec<String> =
                beside.iter().map(|drawing| format!("{:column$}", drawing[line])).collect();
            writeln!(out, "{}", parts.join(GAP).trim_end())?;
        }
    }
    for answer in answers {
        let broken = answer.broken.as_ref().and_then(Option::as_ref).filter(|walls| !walls.is_empty());
        for (verb, cells) in [("broke", broken), ("visited", answer.visit_order.as_ref())] {
            if let Some(cells) = cells {
                write!(out, "\n{} {verb}", answer.algorithm)?;
                cells.iter().try_for_each(|cell| write!(out, " {},{}", cell.row, cell.col))?;
                writeln!(out)?;
            }
        }
        if let Some(rows) = &answer.distances {
            write!(
                out,
                "\n{} {}s\n{}",
                answer.algorithm,
                depth_word(answer.summary.algorithm),
                number_table(&rows.concat(), maze.cols())
            )?;
        }
    }
    Ok(())
}

/// The search's name, then the maze with its path in `*`.
fn drawing(maze: &Maze, answer: &Answer) -> Vec<String> {
    let mut rows: Vec<Vec<char>> =
        maze.grid().rows().iter().map(|row| row.iter().map(|tile| tile.symbol().into()).collect()).collect();
    for (cells, mark) in
        [(answer.path.as_deref().unwrap_or_default(), '*'), (maze.goals(), 'E'), (maze.starts(), 'S')]
    {
        cells.iter().for_each(|cell| rows[cell.row][cell.col] = mark);
    }
    std::iter::once(answer.algorithm.to_owned()).chain(rows.into_iter().map(String::from_iter)).collect()
}
