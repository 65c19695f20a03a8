//! Whether what a program did on a maze is right.

use super::route::{Route, route};
use super::running::{Ending, Limit, Run};
use super::trial::{Trial, Verdict};
use crate::problem::{Input, Problem, RouteForm, Solved};
use crate::search::SolveError;
use crate::words::Language;

/// This much of the end of what a program printed is kept, to be shown.
const SHOWN_BYTES: usize = 4 << 10;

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

pub(super) fn tidy(text: &str) -> String {
    last_lines(text, usize::MAX)
}

/// What a program answers if it finds this, leaving out any route.
pub(super) fn answer_without_route(
    problem: &Problem,
    solved: &Solved,
    case: usize,
    language: Option<Language>,
) -> String {
    let count = solved.count().map(Solved::Count);
    tidy(&problem.answer(count.as_ref().unwrap_or(solved), case, language))
}

/// One case of a problem, with what is needed to judge an answer to it.
struct AnswerKey<'a> {
    problem: &'a Problem,
    input: &'a Input,
    language: Option<Language>,
    solved: &'a Solved,
    /// The right answer, and the answer for no path. Neither has a route.
    right: String,
    no_path: String,
    /// An answer that is not the one for no path, as an example of how answers look.
    example: String,
}

/// A program's answer, taken apart.
struct Answer {
    text: String,
    without_route: String,
    route: Option<Route>,
    is_right: bool,
}

/// Splits an answer into its route, if its last line is one, and the lines before that.
pub(super) fn split_off_route<'a>(
    problem: &Problem,
    input: &Input,
    text: &'a str,
) -> (Option<Route>, &'a str) {
    let (earlier_lines, last_line) = text.rsplit_once('\n').unwrap_or(("", text));
    let found =
        problem.route_form().zip(input.maze()).and_then(|(form, maze)| route(problem, maze, form, last_line));
    found.map_or((None, text), |route| (Some(route), earlier_lines))
}

/// `right_cells` is the number of cells on a right route. It is `None` where there is no path.
pub(super) fn is_route_right(problem: &Problem, route: Option<&Route>, right_cells: Option<usize>) -> bool {
    match (problem.route_form().zip(right_cells), route) {
        (None, route) => route.is_none(),
        (Some((form, cells)), Some(route)) => {
            route.flaw.is_none() && (form == RouteForm::Walk || route.cells.len() == cells)
        }
        (Some(_), None) => false,
    }
}

impl AnswerKey<'_> {
    fn judge(&self, text: String) -> Answer {
        let (route, without_route) = split_off_route(self.problem, self.input, &text);
        let mut without_route = without_route.to_owned();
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
        let right_cells = self.solved.count().map(|moves| moves as usize + 1);
        let is_right =
            is_route_right(self.problem, route.as_ref(), right_cells) && without_route == self.right;
        Answer { is_right, text, without_route, route }
    }

    /// `value` is JSON.
    fn judge_returned(&self, value: &str, expected: &str) -> Answer {
        let expects_text = serde_json::from_str::<serde::de::IgnoredAny>(expected).is_err();
        self.judge(match value {
            _ if is_no_path_as_a_list(value, &self.no_path, self.language) => self.no_path.clone(),
            _ if expects_text => tidy(&serde_json::from_str(value).unwrap_or_else(|_| value.to_owned())),
            _ => value.to_owned(),
        })
    }

    fn judge_printed(&self, printed: &str) -> Answer {
        let says_no_path =
            !self.no_path.is_empty() && last_lines(printed, self.no_path.lines().count()) == self.no_path;
        let lines = if self.problem.lists_sizes() {
            lines_of_sizes(printed)
        } else {
            self.example.lines().count() + usize::from(self.problem.route_form().is_some())
        };
        self.judge(if says_no_path { self.no_path.clone() } else { last_lines(printed, lines) })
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

/// In Java and C++, an empty list is the usual way to say that there is no path.
pub(super) fn is_no_path_as_a_list(value: &str, no_path: &str, language: Option<Language>) -> bool {
    value == "[]" && no_path == "null" && language.is_some_and(Language::is_typed)
}

/// How many of the last lines belong to an answer that gives the number of regions and then their sizes.
fn lines_of_sizes(printed: &str) -> usize {
    let from_last: Vec<i64> = tidy_lines(printed).rev().map_while(|line| line.parse().ok()).collect();
    let counts_the_rest = |&lines: &usize| from_last[lines - 1] == lines as i64 - 1;
    (1..=from_last.len()).rev().find(counts_the_rest).unwrap_or(from_last.len().max(1))
}

/// The `preceding` inputs were given first, as other cases of the same run.
pub(super) fn judge(
    problem: &Problem,
    preceding: &[Input],
    input: &Input,
    run: Run,
    language: Option<Language>,
) -> Result<Trial, SolveError> {
    let (solved, case) = (problem.solve(input)?, preceding.len() + 1);
    let mut expected = problem.answer(&solved, case, language);
    let spelled = |solved| answer_without_route(problem, solved, case, language);
    let right = spelled(&solved);
    let is_count = solved == Solved::NoPath || solved.count().is_some();
    let example = if is_count { spelled(&Solved::Count(1)) } else { right.clone() };
    let key = AnswerKey {
        problem,
        input,
        language,
        solved: &solved,
        right,
        no_path: spelled(&Solved::NoPath),
        example,
    };
    let mut has_too_few_answers = false;
    let (answer, has_other_prints) = if problem.is_function() {
        (key.judge_returned(run.value.as_deref().unwrap_or(""), &expected), !run.output.trim().is_empty())
    } else {
        let printed = key.text_with_answer(&run);
        let mut answer = key.judge_printed(printed);
        let printed_lines = printed.lines().filter(|line| !line.trim().is_empty()).count();
        has_too_few_answers = case > 1 && printed_lines < case;
        if has_too_few_answers {
            answer = Answer { text: tidy(printed), is_right: false, ..answer };
            for (earlier, number) in preceding.iter().zip(1..case).rev() {
                expected =
                    format!("{}\n{expected}", problem.answer(&problem.solve(earlier)?, number, language));
            }
        }
        let has_other_prints = case == 1 && printed_lines > answer.text.lines().count();
        (answer, has_other_prints)
    };
    let verdict = match run.ending {
        Ending::Finished if answer.is_right => Verdict::Passed,
        Ending::Finished => Verdict::Wrong,
        Ending::Stopped(Limit::Time | Limit::Waiting) => Verdict::Slow,
        _ => Verdict::Crash,
    };
    Ok(Trial {
        input: input.clone(),
        preceding: preceding.to_vec(),
        verdict,
        expected,
        answer: answer.text,
        route: answer.route.filter(|_| run.ending == Ending::Finished),
        run: shortened(run),
        solved,
        answer_without_route: answer.without_route,
        has_other_prints,
        has_too_few_answers,
    })
}

/// The run with only as much of its output as is shown.
pub(super) fn shortened(run: Run) -> Run {
    let printed = run.output + &run.output_file;
    let output = printed[printed.ceil_char_boundary(printed.len().saturating_sub(SHOWN_BYTES))..].to_owned();
    Run { output, value: None, output_file: String::new(), other_files: Vec::new(), ..run }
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
        judge(&problem, &[], &problem.adapt(&maze(rows)).unwrap(), run, None).unwrap()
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
    fn a_list_of_sizes_is_judged_whole() {
        let verdict = |said| judged("boj-2667", "S.... ##### ##### ##### #####", said).verdict;
        assert_eq!([verdict("1\n5\n"), verdict("at 0 0\n1\n5\n")], [Verdict::Passed; 2]);
        assert_eq!([verdict("2\n1\n5\n"), verdict("5\n"), verdict("")], [Verdict::Wrong; 3]);
    }

    #[test]
    fn each_of_several_cases_needs_an_answer() {
        let problem = Problem::named("boj-1012").unwrap();
        let cases = problem.read(b"2\n3 1 2\n0 0\n2 0\n1 1 1\n0 0").unwrap();
        let judged = |said: &str| {
            judge(&problem, &cases[..1], &cases[1], Run { output: said.to_owned(), ..Run::default() }, None)
                .unwrap()
        };
        assert_eq!(judged("2\n1\n").verdict, Verdict::Passed);
        assert_eq!((judged("1\n").verdict, &*judged("1\n").expected), (Verdict::Wrong, "2\n1"));
    }

    #[test]
    fn the_first_wrong_distance_is_named() {
        let difference =
            |said| judged("boj-14940", "S. #.", said).first_difference().map(|words| words.to_string());
        assert_eq!(difference("0 1\n0 2"), None);
        assert_eq!(difference("0 1\n-1 2").unwrap(), "For (1, 0) it gives “-1”, where 0 is right.");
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
            !judge(&problem, &[], &problem.adapt(&maze(rows)).unwrap(), run, Some(Language::Python))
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
            !judge(&problem, &[], &problem.adapt(&maze("S. .E")).unwrap(), run, None).unwrap().has_failed()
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
