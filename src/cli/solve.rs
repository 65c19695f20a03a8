//! `solve`.

use std::io::Write;

use super::arguments::Solve;
use super::input::{Guesses, about, load, load_as};
use super::{NO_EXIT, Outcome, print, report, say};
use crate::problem::Goal;
use crate::progress::Progress;
use crate::search;

pub(super) fn solve(arguments: &Solve) -> Result<Outcome, String> {
    let (maze, guesses) = match &arguments.problem {
        Some(problem) => (load_as(problem, &arguments.input)?, None),
        None => load(&arguments.input).map(|(maze, guesses)| (maze, Some(guesses)))?,
    };
    let case = arguments.input.case.unwrap_or(1) as usize;
    let answer =
        arguments.problem.as_ref().map(|problem| problem.answer(&problem.solved(&maze), case, false));
    let wants_exit = arguments.problem.as_ref().is_some_and(|problem| problem.goal == Goal::Border)
        || guesses.as_ref().is_some_and(|guesses| guesses.choices.has_border_goals);
    let lacks_exit = wants_exit && maze.goals().is_empty();
    let wanted = report::Wanted {
        is_json: arguments.json,
        trace: arguments.trace,
        distances: arguments.distances,
        broken: arguments.input.breaks.is_some() || maze.rules.breaks > 0,
        path: lacks_exit || !maze.goals().is_empty(),
    };
    let searches = arguments.searches.all();
    if lacks_exit {
        say(NO_EXIT);
    }
    // A search that needs a goal cannot run, but that there is no path is known all the same.
    if lacks_exit && searches.iter().any(|search| search.check(&maze).is_err()) {
        return Ok(Outcome::Negative);
    }
    searches.iter().try_for_each(|search| search.check(&maze)).map_err(|error| error.to_string())?;
    let mut answers = Vec::new();
    for search in searches {
        // One at a time, so that only one record is in memory.
        let record = search.try_solve(&maze);
        answers.push(report::Answer::new(&record.map_err(|error| error.to_string())?, wanted));
    }
    print(|out| {
        if arguments.json {
            return report::json(out, &maze, &answers, answer.as_deref());
        }
        report::table(out, &maze, &answers)?;
        answer.iter().try_for_each(|answer| writeln!(out, "\nThe problem’s answer\n{answer}"))
    })?;
    let has = |outcome| answers.iter().any(|answer| answer.outcome() == outcome);
    if has(search::Outcome::StepLimit) {
        say("a search was stopped before its end. Use --max-steps N to let it go further");
    }
    if !wanted.path || !(has(search::Outcome::StepLimit) || has(search::Outcome::Exhausted)) {
        return Ok(Outcome::Done);
    }
    if let Some(Guesses { source, draft, choices }) = guesses
        && let Some(doubt) =
            Progress::unwatched(|progress| source.doubt(&draft, &choices, maze.rules, progress))
                .filter(|_| has(search::Outcome::Exhausted))
    {
        say(&about(&arguments.input.file, &doubt));
    }
    Ok(Outcome::Negative)
}
