//! Whether what a program did on a maze is right.

use super::route::{Route, route};
use super::running::{Ending, Limit, MOST_MEMORY, MOST_OUTPUT, MOST_PROCESSES, Run};
use crate::maze::Maze;
use crate::problem::{Problem, RouteForm};

/// Of what a program printed, so much is kept to be shown.
const SHOWN_BYTES: usize = 4 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Verdict {
    Passed,
    Wrong,
    Crash,
    Slow,
}

/// One maze, and how a program did on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Trial {
    pub(crate) maze: Maze,
    /// The case that came before it in the same input.
    pub(super) preceding: Option<Maze>,
    pub(crate) verdict: Verdict,
    pub(crate) expected: String,
    /// Its answer or, where it gave none, why.
    pub(crate) got: String,
    pub(crate) route: Option<Route>,
    pub(crate) run: Run,
    /// The right number, or `None` for no path.
    pub(super) moves: Option<usize>,
    /// Its answer without the route, spelled as [`gist`] does.
    pub(super) gist: String,
    pub(super) has_other_prints: bool,
}

impl Trial {
    /// Exactly what the program was given.
    pub(crate) fn input(&self, problem: &Problem) -> String {
        problem.input_after(self.preceding.as_ref(), &self.maze)
    }

    /// The same, with a function's arguments laid out as in a call.
    pub(crate) fn legible_input(&self, problem: &Problem) -> String {
        if problem.is_function() { problem.call(&self.maze) } else { self.input(problem) }
    }

    /// As with `YES` for `Yes`, a prompt before the answer, or no case number.
    pub(super) fn is_only_misspelled(&self) -> bool {
        let last_word = |text: &str| text.split_whitespace().last().map(str::to_lowercase);
        self.verdict == Verdict::Wrong
            && self.preceding.is_none()
            && !self.expected.contains('\n')
            && last_word(&self.got) == last_word(&self.expected)
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.verdict != Verdict::Passed
    }
}

fn tidy<'a>(lines: impl IntoIterator<Item = &'a str>) -> String {
    let lines = lines.into_iter().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

/// The answer of a program that finds this many moves, without the route.
pub(super) fn gist(problem: &Problem, moves: Option<isize>, case: usize, is_typed: bool) -> String {
    tidy(
        moves.map_or_else(|| problem.without_path(case, is_typed), |moves| problem.head(moves, case)).lines(),
    )
}

/// The `preceding` maze was given first, as another case of the same input.
pub(super) fn judge(
    problem: &Problem,
    preceding: Option<&Maze>,
    maze: &Maze,
    mut run: Run,
    is_typed: bool,
) -> Trial {
    let (solved, case) = (problem.solved(maze), 1 + preceding.iter().count());
    let expected = problem.answer(&solved, case, is_typed);
    let no_path = gist(problem, None, case, is_typed);
    let printed: Vec<&str> = run.output.lines().filter(|line| !line.trim().is_empty()).collect();
    let last = |count: usize| tidy(printed[printed.len().saturating_sub(count)..].iter().copied());
    let got = match run.value.as_deref() {
        // In Java and C++ an empty list is the usual way to say that there is none.
        Some("[]") if is_typed && no_path == "null" => no_path.clone(),
        Some(value) if serde_json::from_str::<serde_json::Value>(&expected).is_err() => {
            tidy(serde_json::from_str(value).unwrap_or_else(|_| value.to_owned()).lines())
        }
        Some(value) => value.to_owned(),
        None if problem.is_function() => String::new(),
        None if last(no_path.lines().count()) == no_path => no_path.clone(),
        None => last(problem.answer_lines()),
    };
    let has_other_prints =
        case == 1 && printed.len() > if problem.is_function() { 0 } else { got.lines().count() };
    let (head, last_line) = got.rsplit_once('\n').unwrap_or(("", &got));
    let route = problem.route_form().and_then(|form| route(problem, maze, form, last_line));
    let gist_given = if route.is_some() { head } else { &got }.to_owned();
    let is_route_right = match (problem.route_form().zip(solved.moves), &route) {
        (None, route) => route.is_none(),
        (Some((form, moves)), Some(route)) => {
            route.flaw.is_none() && (form == RouteForm::Walk || route.cells.len() == moves + 1)
        }
        (Some(_), None) => false,
    };
    let is_right = is_route_right
        && gist_given == gist(problem, solved.moves.map(|moves| moves as isize), case, is_typed);
    let (verdict, got) = match run.ending {
        Ending::Finished if is_right => (Verdict::Passed, got),
        Ending::Finished => (Verdict::Wrong, got),
        Ending::Stopped(Limit::Time | Limit::Waiting) => (Verdict::Slow, without_answer(run.ending)),
        ending => (Verdict::Crash, without_answer(ending)),
    };
    let route = route.filter(|_| run.ending == Ending::Finished);
    run.output =
        run.output[run.output.ceil_char_boundary(run.output.len().saturating_sub(SHOWN_BYTES))..].to_owned();
    Trial {
        maze: maze.clone(),
        preceding: preceding.cloned(),
        verdict,
        expected,
        got,
        route,
        run,
        moves: solved.moves,
        gist: gist_given,
        has_other_prints,
    }
}

fn without_answer(ending: Ending) -> String {
    match ending {
        Ending::Finished | Ending::Crashed => "crashed".to_owned(),
        Ending::Overflowed => "overflowed its stack".to_owned(),
        Ending::BadIndex => "used an index out of range".to_owned(),
        Ending::Stopped(Limit::Time) => "ran out of time".to_owned(),
        Ending::Stopped(Limit::Waiting) => "waited without ending".to_owned(),
        Ending::Stopped(Limit::Memory) => format!("ran out of memory (at most {} GiB)", MOST_MEMORY >> 30),
        Ending::Stopped(Limit::Output) => format!("printed more than {} MiB", MOST_OUTPUT >> 20),
        Ending::Stopped(Limit::Processes) => format!("started more than {MOST_PROCESSES} processes"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::maze;

    fn judged(problem: &str, rows: &str, said: &str) -> Trial {
        let problem = Problem::named(problem).unwrap();
        let run = match problem.is_function() {
            true => Run { value: Some(said.to_owned()), ..Run::default() },
            false => Run { output: said.to_owned(), ..Run::default() },
        };
        judge(&problem, None, &problem.posed(&maze(rows)).unwrap(), run, false)
    }

    #[test]
    fn the_last_lines_are_the_answer() {
        let trial = judged("boj-2178", "S. .E", "queue: 7\r\n 3 \r\n\r\n");
        assert_eq!((trial.verdict, trial.has_other_prints), (Verdict::Passed, true));
        assert_eq!(judged("boj-2178", "S. .E", "3\n7\n").verdict, Verdict::Wrong);
        assert_eq!(judged("cses-1193", "S#E", "1\n2\nNO\n").verdict, Verdict::Passed);
        assert_eq!(judged("boj-2178", "S. .E", "").verdict, Verdict::Wrong);
    }

    #[test]
    fn a_misspelled_answer_is_told_from_a_wrong_one() {
        let is_misspelled = |said| judged("boj-2178", "S. .E", said).is_only_misspelled();
        assert_eq!([is_misspelled("Enter n m: 3"), is_misspelled("4")], [true, false]);
    }

    #[test]
    fn false_is_not_zero() {
        let verdict = |said| judged("codewars-path-finder-2", "S# #E", said).verdict;
        assert_eq!([verdict("false"), verdict("0")], [Verdict::Passed, Verdict::Wrong]);
    }

    #[test]
    fn any_shortest_directions_are_right() {
        for (said, is_right) in [
            ("YES\n2\nRD", true),
            ("YES\n2\nDR", true),
            ("YES\n2\nRLRD", false),
            ("YES\n4\nRLRD", false),
            ("YES\n2", false),
        ] {
            assert_eq!(!judged("cses-1193", "S. .E", said).has_failed(), is_right, "{said}");
        }
    }

    #[test]
    fn a_walk_is_faulted_where_it_goes_wrong() {
        let flaw = |said| judged("any-path", "S# .E", said).route.unwrap().flaw.map(|flaw| flaw.sentence);
        assert_eq!(flaw("[[0,0],[1,0],[0,0],[1,0],[1,1]]"), None);
        for (said, why) in [
            ("[[0,0],[0,1],[1,1]]", "enters the wall at (0, 1)"),
            ("[[0,0],[1,1]]", "which is no move"),
            ("[[1,1],[1,0],[0,0]]", "begins at (1, 1)"),
            ("[[0,0],[1,0]]", "ends at (1, 0)"),
            ("[[0,0],[-1,0]]", "leaves the maze from (0, 0)"),
        ] {
            assert!(flaw(said).unwrap().contains(why), "{said}");
        }
        assert!(["", "[]", "true"].iter().all(|said| judged("any-path", "S# .E", said).has_failed()));
    }
}
