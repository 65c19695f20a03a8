//! Compares what a program did with what somebody's accepted solution did.

use super::judge::{is_no_path_as_a_list, is_route_right, shortened, split_off_route, tidy};
use super::running::{Ending, Run};
use super::trial::{Trial, Verdict};
use crate::problem::{Input, Problem, Question, Solved};
use crate::words::Language;

/// A run, and the language of the program that made it. A command has no language.
pub(super) type RunIn = (Run, Option<Language>);

/// The texts that may be the run's answer, the likeliest first. There is at least one.
fn possible_answers(problem: &Problem, (run, language): &RunIn) -> Vec<String> {
    if problem.is_function() {
        let value = run.value.clone().unwrap_or_default();
        let [own_no_path, no_path] =
            [*language, None].map(|language| problem.answer(&Solved::NoPath, 1, language));
        let says_no_path = value == own_no_path || is_no_path_as_a_list(&value, &no_path, *language);
        return vec![if says_no_path { no_path } else { value }];
    }
    let texts = [&run.output_file, &run.output].into_iter().chain(&run.other_files).map(|text| tidy(text));
    let texts: Vec<String> = texts.filter(|text| !text.is_empty()).collect();
    if texts.is_empty() { vec![String::new()] } else { texts }
}

/// Whether this is what a program gives if it prints nothing, or its function returns nothing.
pub(super) fn is_nothing(problem: &Problem, answer: &str) -> bool {
    answer.is_empty() || (problem.question == Question::Unknown && matches!(answer, "null" | "undefined"))
}

/// Two programs that answer nothing would agree on every maze.
pub(super) fn has_answer(problem: &Problem, reference: &RunIn) -> bool {
    reference.0.ending == Ending::Finished && !is_nothing(problem, &possible_answers(problem, reference)[0])
}

/// The trial of an input to which the reference gave no answer. `run` is the reference's.
pub(super) fn undecided(preceding: &[Input], input: &Input, run: Run) -> Trial {
    Trial {
        input: input.clone(),
        preceding: preceding.to_vec(),
        verdict: Verdict::Undecided,
        expected: String::new(),
        answer: String::new(),
        route: None,
        run: shortened(run),
        solved: Solved::Unknown,
        answer_without_route: String::new(),
        has_other_prints: false,
        has_too_few_answers: false,
    }
}

/// Nothing tells which lines are the answer, so all that the two print must agree. Only a route may be another one.
pub(super) fn compare(
    problem: &Problem,
    preceding: &[Input],
    input: &Input,
    own: RunIn,
    reference: &RunIn,
) -> Trial {
    let agrees = |answer: &String, expected: &String| {
        let [(route, rest), (right_route, right_rest)] =
            [answer, expected].map(|text| split_off_route(problem, input, text));
        let right_cells = right_route.map(|route| route.cells.len());
        answer == expected || (rest == right_rest && is_route_right(problem, route.as_ref(), right_cells))
    };
    let (answers, expected) = (possible_answers(problem, &own), possible_answers(problem, reference));
    let mut pairs = answers.iter().flat_map(|answer| expected.iter().map(move |expected| (answer, expected)));
    let agreeing = pairs
        .find(|(answer, expected)| agrees(answer, expected))
        .filter(|_| own.0.ending == Ending::Finished);
    let (answer, expected) = agreeing.unwrap_or((&answers[0], &expected[0]));
    Trial {
        verdict: if agreeing.is_some() { Verdict::Passed } else { Verdict::Differs },
        expected: expected.clone(),
        answer: answer.clone(),
        ..undecided(preceding, input, own.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::maze;

    fn verdict(problem: &str, [own, reference]: [(&str, Language); 2]) -> Verdict {
        let problem = Problem::named(problem).unwrap();
        let run = |(said, language): (&str, Language)| {
            (Run { output: said.to_owned(), value: Some(said.to_owned()), ..Run::default() }, Some(language))
        };
        compare(&problem, &[], &problem.adapt(&maze("S. .E")).unwrap(), run(own), &run(reference)).verdict
    }

    #[test]
    fn all_the_lines_must_agree_apart_from_their_spaces() {
        let against_three = |said| verdict("boj-2178", [(said, Language::Python), ("3\n", Language::Cpp)]);
        assert_eq!(
            [" 3 \r\n\n", "1\n3", ""].map(against_three),
            [Verdict::Passed, Verdict::Differs, Verdict::Differs]
        );
    }

    #[test]
    fn another_shortest_route_or_another_word_for_no_path_is_no_difference() {
        let against_right_down =
            |said| verdict("cses-1193", [(said, Language::Java), ("YES\n2\nRD", Language::Cpp)]);
        assert_eq!(["YES\n2\nDR", "YES\n2\nRR"].map(against_right_down), [Verdict::Passed, Verdict::Differs]);
        let no_paths = [("-1", Language::Java), ("false", Language::Python)];
        assert_eq!(verdict("codewars-path-finder-2", no_paths), Verdict::Passed);
    }
}
