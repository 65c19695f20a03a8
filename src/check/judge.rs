//! Whether what a program did on a maze is right.

use super::route::{Route, route};
use super::running::{Ending, Limit, MOST_MEMORY, MOST_OUTPUT, MOST_PROCESSES, Run};
use crate::maze::Maze;
use crate::problem::{Problem, RouteForm};
use crate::search::SolveError;
use crate::words::{Language, Message, harmless, message};

/// This much of the end of what a program printed is kept, to be shown.
const SHOWN_BYTES: usize = 4 << 10;
const SHOWN_LINES: usize = 20;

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
    /// What the program answered. It means nothing unless the run finished.
    pub(crate) answer: String,
    pub(crate) route: Option<Route>,
    pub(crate) run: Run,
    /// The right number of moves, or `None` for no path.
    pub(super) moves: Option<usize>,
    /// This can be compared with [`answer_without_route`].
    pub(super) answer_without_route: String,
    pub(super) has_other_prints: bool,
}

impl Trial {
    /// Exactly what the program was given.
    pub(crate) fn input(&self, problem: &Problem) -> String {
        problem.input_after(self.preceding.as_ref(), &self.maze)
    }

    /// The same, with a function's arguments laid out as in a call.
    pub(crate) fn readable_input(&self, problem: &Problem) -> String {
        if problem.is_function() { problem.call(&self.maze) } else { self.input(problem) }
    }

    /// Whether the fault is only one such as `YES` for `Yes`, a prompt before the answer, or a missing case number.
    pub(super) fn is_only_misspelled(&self) -> bool {
        let last_word = |text: &str| text.split_whitespace().last().map(str::to_lowercase);
        self.verdict == Verdict::Wrong
            && self.preceding.is_none()
            && !self.expected.contains('\n')
            && last_word(&self.answer) == last_word(&self.expected)
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.verdict != Verdict::Passed
    }

    pub(crate) fn headline(&self) -> Message {
        let (rows, cols) = (self.maze.rows(), self.maze.cols());
        match (self.verdict, self.run.ending) {
            (Verdict::Passed, _) => message!("trial-right", rows, cols),
            (Verdict::Wrong, _) => message!("trial-wrong", rows, cols),
            (Verdict::Slow, _) => message!("trial-slow", rows, cols),
            (Verdict::Crash, Ending::Stopped(_)) => message!("trial-stopped", rows, cols),
            (Verdict::Crash, _) => message!("trial-crashes", rows, cols),
        }
    }

    /// The program's answer or, where it gave none, what happened instead.
    pub(crate) fn answer_or_ending(&self) -> Message {
        match self.run.ending {
            Ending::Finished if self.answer.is_empty() => message!("ending-nothing"),
            Ending::Finished => Message::Text(self.answer.clone()),
            Ending::Crashed => message!("ending-crashed"),
            Ending::Overflowed => message!("ending-overflowed"),
            Ending::BadIndex => message!("ending-bad-index"),
            Ending::Stopped(Limit::Time) => message!("ending-time"),
            Ending::Stopped(Limit::Waiting) => message!("ending-waiting"),
            Ending::Stopped(Limit::Memory) => message!("ending-memory", gibibytes = MOST_MEMORY >> 30),
            Ending::Stopped(Limit::Output) => message!("ending-output", mebibytes = MOST_OUTPUT >> 20),
            Ending::Stopped(Limit::Processes) => message!("ending-processes", limit = MOST_PROCESSES),
        }
    }

    pub(crate) fn has_finished(&self) -> bool {
        self.run.ending == Ending::Finished
    }

    /// The last lines of its output, and of its errors.
    pub(crate) fn printed(&self) -> String {
        let last_lines = |text: &str| {
            let lines: Vec<&str> = text.trim_end().lines().collect();
            lines[lines.len().saturating_sub(SHOWN_LINES)..].join("\n")
        };
        harmless([last_lines(&self.run.output), last_lines(&self.run.errors)].join("\n").trim_matches('\n'))
    }
}

/// The lines that are not blank, each with single spaces between its words.
fn tidy_lines(text: &str) -> impl DoubleEndedIterator<Item = String> {
    text.lines()
        .map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "))
        .filter(|line| !line.is_empty())
}

fn last_lines(text: &str, count: usize) -> String {
    let mut lines: Vec<String> = tidy_lines(text).rev().take(count).collect();
    lines.reverse();
    lines.join("\n")
}

fn tidy(text: &str) -> String {
    last_lines(text, usize::MAX)
}

/// What a program answers if it finds this many moves, leaving out any route.
pub(super) fn answer_without_route(
    problem: &Problem,
    moves: Option<isize>,
    case: usize,
    language: Option<Language>,
) -> String {
    tidy(&match moves {
        Some(moves) => problem.answer_before_route(moves, case),
        None => problem.answer_for_no_path(case, language),
    })
}

/// One maze as a case of a problem, with what is needed to judge an answer to it.
struct Question<'a> {
    problem: &'a Problem,
    maze: &'a Maze,
    language: Option<Language>,
    right_moves: Option<usize>,
    /// The right answer, and the answer for no path. Neither has a route.
    right: String,
    no_path: String,
    /// An answer for a path of one move, as an example of how answers look.
    example: String,
}

/// A program's answer, taken apart.
struct Answer {
    text: String,
    without_route: String,
    route: Option<Route>,
    is_right: bool,
}

impl Question<'_> {
    fn judge(&self, text: String) -> Answer {
        let (earlier_lines, last_line) = text.rsplit_once('\n').unwrap_or(("", &text));
        let route =
            self.problem.route_form().and_then(|form| route(self.problem, self.maze, form, last_line));
        let mut without_route = if route.is_some() { earlier_lines } else { &text }.to_owned();
        // A judge that answers with true or false compares as Python does, where they equal 1 and 0.
        let has_booleans =
            [&self.example, &self.no_path].iter().any(|each| matches!(each.as_str(), "true" | "false"));
        if has_booleans && self.language == Some(Language::Python) && self.problem.is_function() {
            let as_number = |text: &str| text.replace("true", "1").replace("false", "0");
            let equal = [&self.right, &self.no_path, &self.example]
                .into_iter()
                .find(|each| as_number(each) == as_number(&text));
            without_route = equal.cloned().unwrap_or(without_route);
        }
        let is_route_right = match (self.problem.route_form().zip(self.right_moves), &route) {
            (None, route) => route.is_none(),
            (Some((form, moves)), Some(route)) => {
                route.flaw.is_none() && (form == RouteForm::Walk || route.cells.len() == moves + 1)
            }
            (Some(_), None) => false,
        };
        Answer { is_right: is_route_right && without_route == self.right, text, without_route, route }
    }

    /// `value` is JSON.
    fn judge_returned(&self, value: &str, expected: &str) -> Answer {
        let expects_text = serde_json::from_str::<serde_json::Value>(expected).is_err();
        self.judge(match value {
            // In Java and C++ an empty list is the usual way to say that there is none.
            "[]" if self.language.is_some_and(Language::is_typed) && self.no_path == "null" => {
                self.no_path.clone()
            }
            _ if expects_text => tidy(&serde_json::from_str(value).unwrap_or_else(|_| value.to_owned())),
            _ => value.to_owned(),
        })
    }

    fn judge_printed(&self, printed: &str) -> Answer {
        let says_no_path = last_lines(printed, self.no_path.lines().count()) == self.no_path;
        self.judge(if says_no_path {
            self.no_path.clone()
        } else {
            last_lines(printed, self.problem.answer_lines())
        })
    }

    /// Whether it is spelled like one of this problem's answers, whatever its numbers are.
    fn looks_like_an_answer(&self, answer: &Answer) -> bool {
        let shape = |text: &str| text.replace(|letter: char| letter.is_ascii_digit() || letter == '-', "");
        let has_shape_of =
            |other: &&String| !other.is_empty() && shape(other) == shape(&answer.without_route);
        !answer.text.is_empty()
            && (answer.route.is_some() || [&self.example, &self.no_path].iter().any(has_shape_of))
    }

    /// A script may print its answer or write it to a file, and use the other for a trace. This gives the text that
    /// holds the answer, as far as can be told.
    fn text_with_answer<'a>(&self, run: &'a Run) -> &'a str {
        let usual = [&run.output_file, &run.output].into_iter().filter(|text| !text.trim().is_empty());
        let all = usual.clone().chain(&run.other_files);
        let right = usual.clone().find(|text| self.judge_printed(text).is_right);
        let likely = || all.clone().find(|text| self.looks_like_an_answer(&self.judge_printed(text)));
        right.or_else(likely).or(usual.clone().next()).unwrap_or(&run.output)
    }
}

/// The `preceding` maze was given first, as another case of the same input.
pub(super) fn judge(
    problem: &Problem,
    preceding: Option<&Maze>,
    maze: &Maze,
    mut run: Run,
    language: Option<Language>,
) -> Result<Trial, SolveError> {
    let (solved, case) = (problem.solve(maze)?, 1 + usize::from(preceding.is_some()));
    let expected = problem.answer(&solved, case, language);
    let [right, no_path, example] = [solved.moves.map(|moves| moves as isize), None, Some(1)]
        .map(|moves| answer_without_route(problem, moves, case, language));
    let question = Question { problem, maze, language, right_moves: solved.moves, right, no_path, example };
    let (answer, has_other_prints) = if problem.is_function() {
        (
            question.judge_returned(run.value.as_deref().unwrap_or(""), &expected),
            !run.output.trim().is_empty(),
        )
    } else {
        let printed = question.text_with_answer(&run);
        let answer = question.judge_printed(printed);
        let has_other_prints = case == 1 && tidy_lines(printed).nth(answer.text.lines().count()).is_some();
        (answer, has_other_prints)
    };
    let verdict = match run.ending {
        Ending::Finished if answer.is_right => Verdict::Passed,
        Ending::Finished => Verdict::Wrong,
        Ending::Stopped(Limit::Time | Limit::Waiting) => Verdict::Slow,
        _ => Verdict::Crash,
    };
    let printed = run.output + &run.output_file;
    run.output = printed[printed.ceil_char_boundary(printed.len().saturating_sub(SHOWN_BYTES))..].to_owned();
    (run.output_file, run.other_files) = Default::default();
    Ok(Trial {
        maze: maze.clone(),
        preceding: preceding.cloned(),
        verdict,
        expected,
        answer: answer.text,
        route: answer.route.filter(|_| run.ending == Ending::Finished),
        run,
        moves: solved.moves,
        answer_without_route: answer.without_route,
        has_other_prints,
    })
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
        judge(&problem, None, &problem.adapt(&maze(rows)).unwrap(), run, None).unwrap()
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
    fn in_python_one_and_zero_are_true_and_false() {
        let is_right = |problem, rows, value: &str| {
            let problem = Problem::named(problem).unwrap();
            let run = Run { value: Some(value.to_owned()), ..Run::default() };
            !judge(&problem, None, &problem.adapt(&maze(rows)).unwrap(), run, Some(Language::Python))
                .unwrap()
                .has_failed()
        };
        assert_eq!(
            ["1", "0", "2"].map(|value| is_right("codewars-path-finder-1", "S. .E", value)),
            [true, false, false]
        );
        assert_eq!(["0", "1"].map(|value| is_right("codewars-path-finder-2", "S# #E", value)), [true, false]);
        assert!(!is_right("steps", "SE", "true"));
    }

    #[test]
    fn an_answer_in_a_file_is_told_from_a_trace() {
        let is_right = |output: &str, output_file: &str, other: &str| {
            let problem = Problem::named("boj-2178").unwrap();
            let (output, output_file) = (output.to_owned(), output_file.to_owned());
            let run = Run { output, output_file, other_files: vec![other.to_owned()], ..Run::default() };
            !judge(&problem, None, &maze("S. .E"), run, None).unwrap().has_failed()
        };
        assert!(
            is_right("3", "at 1 1", "7")
                && is_right("7", "3", "")
                && is_right("at 1 1", "", "3")
                && is_right("", "", "3")
        );
        assert!(!is_right("4", "", "3") && !is_right("", "4", "3") && !is_right("", "", "at 3"));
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
        let flaw =
            |said| judged("any-path", "S# .E", said).route.unwrap().flaw.map(|flaw| flaw.fault.to_string());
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
