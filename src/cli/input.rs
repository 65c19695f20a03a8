//! Reads the maze that a subcommand is given, and adds to each message the option that answers it.

use std::path::Path;

use super::arguments::{Goal, Input};
use super::say;
use crate::formats::{Choices, Draft, Notice, Remedy, Source};
use crate::maze::{Cell, End, Maze};
use crate::problem::Problem;
use crate::progress::Progress;
use crate::storage::read_input;

/// How a maze was read.
pub(super) struct Guesses {
    pub(super) source: Source,
    pub(super) draft: Draft,
    pub(super) choices: Choices,
}

pub(super) fn load(input: &Input) -> Result<(Maze, Guesses), String> {
    let source = read_input(&input.file)
        .and_then(|bytes| Source::parse(&bytes, &Progress::default()))
        .map_err(|error| about(&input.file, &error.notice))?;
    let goals =
        input.goal.iter().filter_map(|&goal| if let Goal::At(cell) = goal { Some(cell) } else { None });
    let choices = Choices {
        walls: input.wall.clone(),
        legend: input.legend.clone().unwrap_or_default(),
        case: input.case.map(|case| case as usize - 1),
        rows: input.rows.map(usize::from),
        starts: input.start.clone(),
        goals: (input.no_goal || !input.goal.is_empty()).then(|| goals.collect()),
        has_border_goals: input.goal.contains(&Goal::Border),
        diagonals: input.diagonals,
        breaks: input.breaks,
        problem: None,
    };
    let draft = source.interpret(&choices);
    let is_worth_saying = |notice: &&Notice| draft.question.is_none() || notice.remedy == Some(Remedy::Case);
    draft.notices.iter().filter(is_worth_saying).for_each(|notice| say(&about(&input.file, notice)));
    let mut maze = draft.maze().map_err(|error| about(&input.file, &error.notice))?;
    maze.rules.order = input.order.unwrap_or(maze.rules.order);
    // An order overrides a file's list of neighbours.
    maze.rules.neighbours = input.neighbours.or(maze.rules.neighbours.filter(|_| input.order.is_none()));
    Ok((maze, Guesses { source, draft, choices }))
}

pub(super) fn load_as(problem: &Problem, input: &Input) -> Result<Maze, String> {
    let bytes = read_input(&input.file).map_err(|error| about(&input.file, &error.notice))?;
    let draft = Draft::of_problem(problem, &bytes, input.case.map(|case| case as usize - 1));
    draft.notices.iter().for_each(|notice| say(&about(&input.file, notice)));
    let mut maze = draft.maze().map_err(|error| about(&input.file, &error.notice))?;
    maze.rules.order = input.order.unwrap_or(maze.rules.order);
    Ok(maze)
}

pub(super) fn about(file: &Path, notice: &Notice) -> String {
    let name = if file == Path::new("-") { "standard input".into() } else { file.to_string_lossy() };
    let advice = notice.remedy.as_ref().map(|remedy| format!(". Use {}", advice(remedy)));
    format!("{name}: {}{}", notice.text, advice.unwrap_or_default())
}

fn advice(remedy: &Remedy) -> String {
    match remedy {
        Remedy::Wall => "--wall SYMBOLS to say which is wall".to_owned(),
        Remedy::Legend { symbols, wall_serves } => format!(
            "{} with wall, floor, start, goal or cost for ROLE{}",
            legend(symbols, "ROLE"),
            if *wall_serves { ", or --wall SYMBOLS to name the walls and make the rest floor" } else { "" }
        ),
        Remedy::Costs => "--legend 2-9=cost if they are costs".to_owned(),
        Remedy::Start => "--start ROW,COL to set the start".to_owned(),
        Remedy::Starts(symbol) => format!(
            "--start ROW,COL to choose one, or {} to start from them all",
            legend(std::slice::from_ref(symbol), "start")
        ),
        Remedy::Goal => "--goal ROW,COL to set the goal".to_owned(),
        Remedy::Ends => "--start ROW,COL and --goal ROW,COL to set them".to_owned(),
        Remedy::Either(readings) => {
            let option = |(end, cell): &(End, Cell)| format!("--{} {},{}", end.name(), cell.row, cell.col);
            readings
                .each_ref()
                .map(|ends| ends.iter().take(4).map(option).collect::<Vec<_>>().join(" "))
                .join(" or ")
        }
        Remedy::Case => "--case N to read another".to_owned(),
        Remedy::Rows => "--rows N to say how many rows of cells, or of rooms, it has".to_owned(),
        Remedy::Diagonals(diagonals) => format!("--diagonals {} to allow them", diagonals.name()),
        Remedy::Breaks(breaks) => format!("--breaks {breaks} if it is how many walls may be broken"),
    }
}

/// To be pasted into a shell, where the symbols must stay text.
fn legend(symbols: &[String], role: &str) -> String {
    let entries: Vec<String> =
        symbols.iter().map(|symbol| format!("{}={role}", symbol.replace(char::is_control, "?"))).collect();
    match entries.join(" ") {
        text if text.contains(['"', '$', '`', '\\', '!']) => {
            format!("--legend '{}'", text.replace('\'', r"'\''"))
        }
        text => format!("--legend \"{text}\""),
    }
}
