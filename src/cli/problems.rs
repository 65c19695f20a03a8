//! The subcommand `problems`, and how the other subcommands are told which problem is meant.

use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use super::{CliError, print, say};
use crate::check::Source;
use crate::maze::MAX_SIDE;
use crate::problem::{MOST_FOR_LEAST_SIDE, Problem, are_allowed_sides};
use crate::storage::read_input;
use crate::words::{Message, harmless};

pub(super) fn list() -> Result<(), CliError> {
    let line = |problem: &Arc<Problem>| {
        format!("{:<24}{:<58}{}\n", problem.name, problem.title(), problem.outline())
    };
    print(|out| out.write_all(Problem::built_in().iter().map(line).collect::<String>().as_bytes()))
}

pub(super) fn parse_problem(name: &str) -> Result<Arc<Problem>, CliError> {
    if let Some(problem) = Problem::named(name) {
        return Ok(problem);
    }
    let path = Path::new(name);
    let is_program = Source::language_of(path).is_some();
    let is_number = name.trim().parse::<u32>().is_ok();
    if path.is_file() && !is_program {
        let read = read_input(path)
            .map_err(CliError::new)
            .and_then(|bytes| Problem::from_json(&bytes).map_err(CliError::new));
        // A file that is called `2178` is more likely a compiled program than a problem.
        if read.is_ok() || !is_number {
            return read.map(Arc::new);
        }
    }
    let file_name = path.file_name().filter(|_| is_number || is_program).unwrap_or_default();
    the_only(Problem::numbered_in(&file_name.to_string_lossy()))?
        .ok_or_else(|| CliError::new("no problem and no file has that name. `mazelab problems` lists them"))
}

fn the_only(mut problems: Vec<Arc<Problem>>) -> Result<Option<Arc<Problem>>, CliError> {
    if problems.len() > 1 {
        let choices =
            problems.iter().map(|problem| format!("--problem {} ({})", problem.name, problem.title()));
        return Err(CliError::new(format!("more than one problem fits. Use {}", Message::any_of(choices))));
    }
    Ok(problems.pop())
}

/// The problem that was given, or else the one that the program seems to be for. A command has no `source`.
pub(super) fn given_or_likely(
    given: Option<&Arc<Problem>>,
    source: Option<&Source>,
) -> Result<Arc<Problem>, CliError> {
    if let Some(given) = given {
        return Ok(given.clone());
    }
    let likely = the_only(source.map(Source::likely_problems).unwrap_or_default())?;
    let problem = likely.ok_or_else(|| {
        CliError::new("which problem is it for? Use --problem NAME. `mazelab problems` lists them")
    })?;
    say(format!("took it for {}. Use --problem NAME if it is for another", problem.title()));
    Ok(problem)
}

pub(super) fn like(sample: &Path) -> Result<Arc<Problem>, CliError> {
    let bytes = read_input(sample).map_err(|error| CliError::in_file(sample, error))?;
    let name = harmless(&sample.file_name().unwrap_or_default().to_string_lossy());
    Problem::like(&name, &bytes).map(Arc::new).map_err(|error| CliError::in_file(sample, error))
}

pub(super) fn parse_sides(text: &str) -> Result<[usize; 2], CliError> {
    let number = |text: &str| text.trim_start_matches('=').trim().parse::<usize>().ok();
    let sides = text.split_once("..").and_then(|(least, most)| Some([number(least)?, number(most)?]));
    sides.filter(|&sides| are_allowed_sides(sides)).ok_or_else(|| {
        CliError::new(format!(
            "write it as 2..50. MIN is from 1 to {MOST_FOR_LEAST_SIDE}, and MAX from MIN to {MAX_SIDE}"
        ))
    })
}

pub(super) fn within_sides(
    problem: Arc<Problem>,
    sides: Option<[usize; 2]>,
) -> Result<Arc<Problem>, CliError> {
    let Some(sides) = sides else { return Ok(problem) };
    let [least, most] = problem.sides;
    let cause =
        || CliError::new(format!("--sides leaves no maze, because this problem's sides are {least}..{most}"));
    problem.within_sides(sides).map(Arc::new).ok_or_else(cause)
}
