//! One input, and how a program did on it.

use super::route::Route;
use super::running::{Ending, Limit, MOST_MEMORY, MOST_OUTPUT, MOST_PROCESSES, Run};
use crate::maze::{Cell, Size};
use crate::problem::{Input, Problem, Solved};
use crate::words::{Language, Message, harmless, message, quoted};

const SHOWN_LINES: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Verdict {
    Passed,
    Wrong,
    Crash,
    Slow,
    /// It does not answer as the reference solution does. The input may be one that the judge would never give.
    Differs,
    /// The reference solution gave no answer, so the program was not run.
    Undecided,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Trial {
    pub(crate) input: Input,
    /// The cases that came before it in the same run. Only the answer to the last case is judged.
    pub(crate) preceding: Vec<Input>,
    pub(crate) verdict: Verdict,
    pub(crate) expected: String,
    /// What the program answered. It means nothing unless the run finished.
    pub(crate) answer: String,
    pub(crate) route: Option<Route>,
    pub(crate) run: Run,
    /// What the right answer is made from.
    pub(super) solved: Solved,
    /// This can be compared with [`super::judge::answer_without_route`].
    pub(super) answer_without_route: String,
    pub(super) has_other_prints: bool,
    /// It printed fewer lines than there were cases. Then both answers are those for all of the cases.
    pub(super) has_too_few_answers: bool,
}

impl Trial {
    pub(crate) fn size(&self) -> Size {
        self.input.size()
    }

    /// The right number of moves. It is `None` where there is no path, or the problem asks for something else.
    pub(super) fn moves(&self) -> Option<isize> {
        self.solved.count()
    }

    /// Exactly what the program was given.
    pub(crate) fn text(&self, problem: &Problem) -> String {
        problem.text_after(&self.preceding, &self.input)
    }

    /// The same, with a function's arguments laid out as in a call.
    pub(crate) fn readable_text(&self, problem: &Problem) -> String {
        if problem.is_function() { problem.call(&self.input) } else { self.text(problem) }
    }

    /// Whether the fault is only one such as `YES` for `Yes`, a prompt before the answer, or a missing case number.
    pub(super) fn is_only_misspelled(&self) -> bool {
        let last_word = |text: &str| text.split_whitespace().last().map(str::to_lowercase);
        self.verdict == Verdict::Wrong
            && self.preceding.is_empty()
            && !matches!(self.solved, Solved::Distances(_))
            && !self.expected.contains('\n')
            && last_word(&self.answer) == last_word(&self.expected)
    }

    pub(crate) fn has_failed(&self) -> bool {
        !matches!(self.verdict, Verdict::Passed | Verdict::Undecided)
    }

    pub(super) fn has_passed(&self) -> bool {
        self.verdict == Verdict::Passed
    }

    pub(super) fn fails_like(&self, other: &Self) -> bool {
        self.has_failed() && self.run.ending == other.run.ending
    }

    /// Whether it fails in the same way each time. Only in Python does a stack overflow at the same depth in every run.
    pub(super) fn is_repeatable(&self, language: Option<Language>) -> bool {
        !self.was_stopped() && (self.run.ending != Ending::Overflowed || language == Some(Language::Python))
    }

    pub(super) fn was_stopped(&self) -> bool {
        matches!(self.run.ending, Ending::Stopped(_))
    }

    pub(crate) fn headline(&self) -> Message {
        let (rows, cols) = (self.size().rows(), self.size().cols());
        match self.verdict {
            Verdict::Passed => message!("trial-right", rows, cols),
            Verdict::Wrong => message!("trial-wrong", rows, cols),
            Verdict::Slow => message!("trial-slow", rows, cols),
            Verdict::Crash if self.was_stopped() => message!("trial-stopped", rows, cols),
            Verdict::Crash => message!("trial-crashes", rows, cols),
            Verdict::Differs => message!("trial-differs", rows, cols),
            Verdict::Undecided => message!("trial-undecided", rows, cols),
        }
    }

    /// Each cell whose distance the program gives wrongly, with what it gives. It is `None` unless the program's
    /// answer has one word for each cell.
    pub(super) fn wrong_distances(&self) -> Option<Vec<(Cell, &str, i32)>> {
        let Solved::Distances(rows) = &self.solved else { return None };
        let given: Vec<&str> = self
            .answer
            .split(|letter: char| letter.is_whitespace() || "[],".contains(letter))
            .filter(|word| !word.is_empty())
            .collect();
        if !self.has_finished() || given.len() != self.size().area() {
            return None;
        }
        let all = self.size().cells().zip(given).map(|(cell, given)| (cell, given, rows[cell.row][cell.col]));
        Some(all.filter(|(_, given, right)| given.parse() != Ok(*right)).collect())
    }

    /// Where a long answer first differs from the expected one. Short answers can be compared by eye.
    pub(crate) fn first_difference(&self) -> Option<Message> {
        if let Some(wrong) = self.wrong_distances() {
            let &(cell, given, right) = wrong.first()?;
            return Some(message!(
                "trial-wrong-cell",
                cell,
                given = quoted(given),
                right,
                count = wrong.len()
            ));
        }
        let is_long = self.expected.lines().nth(3).is_some() && self.has_failed() && self.has_finished();
        let mut pairs = std::iter::zip(self.answer.lines(), self.expected.lines()).zip(1_usize..);
        let ((given, expected), line) = pairs.find(|((given, expected), _)| is_long && given != expected)?;
        Some(message!("trial-wrong-line", line, given = quoted(given), expected = quoted(expected)))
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
