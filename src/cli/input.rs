//! Reads the maze that a subcommand is given. Where the reader had to guess, this says which option would settle it.

use std::path::Path;

use super::arguments::{Goal, Input};
use super::{CliError, say};
use crate::formats::{Choices, Draft, Notice, ReadError, Remedy, Source};
use crate::maze::{Cell, End, Maze};
use crate::problem::{self, Problem, Question};
use crate::storage::read_input;
use crate::words::label;

/// How a maze was read: the parsed file, the options that were given, and what was made of them.
pub(super) struct Reading {
    pub(super) source: Source,
    pub(super) draft: Draft,
    pub(super) choices: Choices,
}

pub(super) fn load(input: &Input) -> Result<(Maze, Reading), CliError> {
    interpret(input, &input.bytes()?, input.regions)
}

fn interpret(input: &Input, bytes: &[u8], regions: bool) -> Result<(Maze, Reading), CliError> {
    let source = Source::parse(bytes).map_err(|error| input.error(&error))?;
    let goals =
        input.goal.iter().filter_map(|&goal| if let Goal::At(cell) = goal { Some(cell) } else { None });
    let choices = Choices {
        walls: input.wall.clone(),
        legend: input.legend.clone().unwrap_or_default(),
        case: input.case_index(),
        rows: input.rows.map(usize::from),
        starts: input.start.clone(),
        goals: (input.no_goal || !input.goal.is_empty()).then(|| goals.collect()),
        has_border_goals: input.goal.contains(&Goal::Border),
        diagonals: input.diagonals,
        breaks: input.breaks,
        regions,
        problem: None,
    };
    let draft = source.interpret(&choices);
    let mut maze = input.maze_of(&draft)?;
    // `--order` also cancels any list of neighbours in the file.
    maze.rules.neighbours = input.neighbours.or(maze.rules.neighbours.filter(|_| input.order.is_none()));
    Ok((maze, Reading { source, draft, choices }))
}

/// Reads the file as the input of a judge's problem, with no guessing. An input with no start has no maze.
pub(super) fn load_for_problem(
    problem: &Problem,
    input: &Input,
) -> Result<(problem::Input, Option<Maze>), CliError> {
    let draft = Draft::of_problem(problem, &input.bytes()?, input.case_index());
    match &draft.input {
        Some(case) if case.maze().is_none() => {
            draft.notices.iter().for_each(|notice| say(input.describe(notice)));
            Ok((case.clone(), None))
        }
        _ => {
            let maze = input.maze_of(&draft)?;
            Ok((draft.input.ok_or_else(|| CliError::new(label!("cause-own-fault")))?, Some(maze)))
        }
    }
}

/// What is to be written as a problem's input.
pub(super) enum ForProblem {
    /// The file is a legal input of the problem already, so nothing about it is guessed.
    Input(problem::Input),
    Drawing(Maze, Box<Reading>),
}

pub(super) fn load_to_convert(problem: &Problem, input: &Input) -> Result<ForProblem, CliError> {
    let bytes = input.bytes()?;
    let cases = problem.read(&bytes).ok().filter(|_| !input.says_how_to_read()).unwrap_or_default();
    if let Some(case) =
        cases.get(input.case_index().unwrap_or(0)).filter(|case| problem.check_guarantees(case).is_ok())
    {
        if cases.len() > 1 && input.case.is_none() {
            say(format!(
                "{}: wrote the first of {} cases. Use --case N for another",
                input.file.display(),
                cases.len()
            ));
        }
        return Ok(ForProblem::Input(case.clone()));
    }
    let (maze, reading) = interpret(input, &bytes, input.regions || problem.question == Question::Regions)?;
    Ok(ForProblem::Drawing(maze, Box::new(reading)))
}

impl Input {
    fn bytes(&self) -> Result<Vec<u8>, CliError> {
        read_input(&self.file).map_err(|error| self.error(&error))
    }

    fn says_how_to_read(&self) -> bool {
        let has_ends = !self.start.is_empty() || !self.goal.is_empty() || self.no_goal;
        has_ends || self.wall.is_some() || self.legend.is_some() || self.breaks.is_some()
    }

    fn case_index(&self) -> Option<usize> {
        self.case.map(|case| case as usize - 1)
    }

    /// Prints the draft's notices, and makes its maze with the order that was asked for.
    fn maze_of(&self, draft: &Draft) -> Result<Maze, CliError> {
        // While the reader has a question, its other guesses do not matter. Only the choice of case does.
        let matters = |notice: &&Notice| draft.question.is_none() || notice.remedy == Some(Remedy::Case);
        draft.notices.iter().filter(matters).for_each(|notice| say(self.describe(notice)));
        let mut maze = draft.maze().map_err(|error| self.error(&error))?;
        maze.rules.order = self.order.unwrap_or(maze.rules.order);
        Ok(maze)
    }

    /// The notice, with the file's name before it and the option to use after it.
    pub(super) fn describe(&self, notice: &Notice) -> String {
        let name =
            if self.file == Path::new("-") { "standard input".into() } else { self.file.to_string_lossy() };
        let advice = notice.remedy.as_ref().map(|remedy| format!(". Use {}", advice(remedy)));
        format!("{name}: {}{}", notice.text, advice.unwrap_or_default())
    }

    fn error(&self, error: &ReadError) -> CliError {
        CliError::new(self.describe(&error.notice))
    }
}

fn advice(remedy: &Remedy) -> String {
    match remedy {
        Remedy::Wall => "--wall SYMBOLS to say which is wall".to_owned(),
        Remedy::Legend { symbols, naming_walls_is_enough } => format!(
            "{} with wall, floor, start, goal or cost for ROLE{}",
            legend_option(symbols, "ROLE"),
            if *naming_walls_is_enough {
                ", or --wall SYMBOLS to name the walls and make the rest floor"
            } else {
                ""
            }
        ),
        Remedy::Costs => "--legend 2-9=cost if they are costs".to_owned(),
        Remedy::Place(End::Start) => "--start ROW,COL to set the start".to_owned(),
        Remedy::Starts(symbol) => format!(
            "--start ROW,COL to choose one, or {} to start from them all",
            legend_option(std::slice::from_ref(symbol), "start")
        ),
        Remedy::Place(End::Goal) => "--goal ROW,COL to set the goal".to_owned(),
        Remedy::Ends => "--start ROW,COL and --goal ROW,COL to set them".to_owned(),
        Remedy::ChooseCounting(readings) => {
            let [from_zero, from_one] = &**readings;
            let options = |[starts, goals]: &[Vec<Cell>; 2]| {
                let ends =
                    starts.iter().map(|cell| ("start", cell)).chain(goals.iter().map(|cell| ("goal", cell)));
                let options = ends.take(4).map(|(end, cell)| format!("--{end} {},{}", cell.row, cell.col));
                options.collect::<Vec<_>>().join(" ")
            };
            format!("{} or {}", options(from_zero), options(from_one))
        }
        Remedy::Case => "--case N to read another".to_owned(),
        Remedy::Rows => "--rows N to say how many rows of cells, or of rooms, it has".to_owned(),
        Remedy::Diagonals(diagonals) => format!("--diagonals {} to allow them", diagonals.name()),
        Remedy::Breaks(breaks) => format!("--breaks {breaks} if it is how many walls may be broken"),
    }
}

/// A `--legend` option, quoted so that it is safe to paste into a shell.
fn legend_option(symbols: &[String], role: &str) -> String {
    let entries: Vec<String> =
        symbols.iter().map(|symbol| format!("{}={role}", symbol.replace(char::is_control, "?"))).collect();
    let text = entries.join(" ");
    if text.contains(['"', '$', '`', '\\', '!']) {
        return format!("--legend '{}'", text.replace('\'', r"'\''"));
    }
    format!("--legend \"{text}\"")
}
