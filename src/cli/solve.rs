//! The subcommand `solve`.

use std::io::Write;

use super::arguments::Solve;
use super::input::{Reading, load, load_for_problem};
use super::{CliError, NO_EXIT, Status, print, report, say};
use crate::problem::Goal;
use crate::search::Outcome;

pub(super) fn solve(arguments: &Solve) -> Result<Status, CliError> {
    let (maze, reading) = match &arguments.problem {
        Some(problem) => (load_for_problem(problem, &arguments.input)?, None),
        None => load(&arguments.input).map(|(maze, reading)| (maze, Some(reading)))?,
    };
    let case = arguments.input.case.unwrap_or(1) as usize;
    let problem_answer = match &arguments.problem {
        Some(problem) => Some(problem.answer(&problem.solve(&maze).map_err(CliError::new)?, case, None)),
        None => None,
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
            return report::write_json(out, &maze, &results, problem_answer.as_deref());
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
