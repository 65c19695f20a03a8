//! The subcommand `solve`.

use std::io::Write;

use super::arguments::Solve;
use super::input::{Reading, load, load_for_problem};
use super::{CliError, NO_EXIT, Status, print, report, say};
use crate::maze::{Grid, Maze, Size, Tile};
use crate::problem::{Goal, Input, Problem};
use crate::search::{Algorithm, Outcome};

pub(super) fn solve(arguments: &Solve) -> Result<Status, CliError> {
    let (maze, reading, problem_answer) = match &arguments.problem {
        Some(problem) => {
            let (input, maze) = load_for_problem(problem, &arguments.input)?;
            let solved = problem.solve(&input).map_err(CliError::new)?;
            let answer = problem.answer(&solved, arguments.input.case.unwrap_or(1) as usize, None);
            let Some(maze) = maze else { return without_a_start(arguments, problem, &input, &answer) };
            (maze, None, Some(answer))
        }
        None => load(&arguments.input).map(|(maze, reading)| (maze, Some(reading), None))?,
    };
    let wants_exit = arguments.problem.as_ref().is_some_and(|problem| problem.goal == Goal::Border)
        || reading.as_ref().is_some_and(|reading| reading.choices.has_border_goals);
    let lacks_exit = wants_exit && maze.goals().is_empty() && !maze.rules.regions;
    let wanted = report::Wanted {
        is_json: arguments.json,
        trace: arguments.trace,
        distances: arguments.distances,
        broken_walls: arguments.input.breaks.is_some() || maze.rules.breaks > 0,
        path: !maze.rules.regions && (lacks_exit || !maze.goals().is_empty()),
    };
    let searches = arguments.searches.for_maze(&maze);
    if lacks_exit {
        say(NO_EXIT);
    }
    // With no exit, a search that needs a goal cannot run. That is no error, because there is clearly no path.
    if lacks_exit && searches.iter().any(|search| search.check(&maze).is_err()) {
        return Ok(Status::NoPath);
    }
    searches.iter().try_for_each(|search| search.check(&maze)).map_err(CliError::new)?;
    let mut results = Vec::new();
    for search in searches {
        // Each record is dropped before the next search runs, so that only one is in memory.
        let record = search.try_solve(&maze).map_err(CliError::new)?;
        results.push(report::SearchResult::new(search, &record, wanted));
    }
    print(|out| {
        if arguments.json {
            // The maze of a regions problem has a start only because every maze has one.
            let is_without_ends = arguments.problem.is_some() && maze.rules.regions;
            let ends = if is_without_ends { [&[][..]; 2] } else { [maze.starts(), maze.goals()] };
            return report::write_json(out, maze.size(), ends, &results, problem_answer.as_deref());
        }
        report::write_text(out, &maze, &results)?;
        problem_answer.iter().try_for_each(|answer| writeln!(out, "\nThe problem’s answer\n{answer}"))
    })?;
    let any_ended = |outcome| results.iter().any(|result| result.outcome == outcome);
    if any_ended(Outcome::StepLimit) {
        say("a search was stopped before its end. Use --max-steps N to let it go further");
    }
    if !wanted.path || !(any_ended(Outcome::StepLimit) || any_ended(Outcome::Exhausted)) {
        return Ok(Status::Done);
    }
    // There may be no path only because the file was misread, as when the walls were taken for floor.
    if any_ended(Outcome::Exhausted)
        && let Some(Reading { source, draft, choices }) = reading
        && let Some(doubt) = source.try_other_wall(&draft, &choices, maze.rules)
    {
        say(arguments.input.describe(&doubt));
    }
    Ok(Status::NoPath)
}

/// With nowhere to start, every search ends before its first step.
fn without_a_start(
    arguments: &Solve,
    problem: &Problem,
    input: &Input,
    answer: &str,
) -> Result<Status, CliError> {
    // A search that starts on a wall does just the same.
    let wall = Maze::new(Grid::filled(Size::clamped(1, 1), Tile::WALL), &[Default::default()], &[])
        .map_err(CliError::new)?;
    let wanted = report::Wanted {
        is_json: true,
        trace: arguments.trace,
        distances: arguments.distances,
        broken_walls: false,
        path: false,
    };
    let result = |search: Algorithm| {
        let record = search.try_solve(&wall).map_err(CliError::new)?;
        Ok(report::SearchResult::new(search, &record, wanted).reaching_none_of(input.grid()))
    };
    let results =
        arguments.searches.for_maze(&wall).into_iter().map(result).collect::<Result<Vec<_>, CliError>>()?;
    print(|out| {
        if arguments.json {
            return report::write_json(out, input.size(), [&[]; 2], &results, Some(answer));
        }
        let text = problem.text(input);
        writeln!(
            out,
            "{}, with no start, so there is nothing to search\n\n{}",
            input.size(),
            text.trim_end()
        )?;
        writeln!(out, "\nThe problem’s answer\n{answer}")
    })?;
    Ok(Status::Done)
}
