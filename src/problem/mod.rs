//! A judge's problem as data: how a maze is given to a program, what is guaranteed of it, and what the answer is.
//!
//! An [`Input`] is one case of a problem. `layout` says how it is written, `question` works out what is asked of it,
//! and `answer` spells that as the judge wants it. A problem comes from a `file`, or from a `sample` of its input.

mod answer;
mod built_in;
mod file;
mod guarantees;
mod input;
mod layout;
mod question;
mod reading;
mod sample;
mod summary;
#[cfg(test)]
mod tests;
mod writing;

pub(crate) use answer::RouteForm;
use answer::Spelling;
pub(crate) use guarantees::Misfit;
pub(crate) use input::{Input, OtherSymbols, Parts};
use layout::{Cases, Cells, Line, Symbols};
pub(crate) use layout::{Field, OtherSymbol};
pub(crate) use question::{Question, Solved};
pub(crate) use reading::MOST_INPUT_BYTES;
use serde::Deserialize;

use crate::maze::{Diagonals, MAX_SIDE, Neighbours};
use crate::words::Language;

/// A problem's shortest side can be at most this, so that it has small mazes to try.
pub(crate) const MOST_FOR_LEAST_SIDE: usize = 100;

/// Its fields are those of a problem file, which `docs/problems.md` describes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Problem {
    pub(crate) name: String,
    /// As its file gives it. [`Self::title`] has it in the current language.
    title_in_file: String,
    pub(crate) question: Question,
    /// The lines of standard input for one case. A function has none.
    lines: Vec<Line>,
    cases: Cases,
    /// What the judge calls the function.
    pub(crate) function: Option<String>,
    pub(crate) arguments: Vec<Field>,
    cells: Cells,
    legend: Symbols,
    pub(crate) start: Start,
    pub(crate) goal: Goal,
    pub(crate) counts_from: u8,
    diagonals: Diagonals,
    neighbours: Option<Neighbours>,
    /// How many walls may be broken, unless the input gives that number.
    breaks: u32,
    /// Whether a start or a goal may be a wall.
    pub(crate) walled_ends: bool,
    /// Whether the start may be the goal.
    ends_may_meet: bool,
    /// The shortest and the longest that a side may be.
    pub(crate) sides: [usize; 2],
    pub(crate) most_cells: Option<usize>,
    guarantees: Vec<Guarantee>,
    /// How the answer is spelled where there is one, and where there is no path.
    answer: Spelling,
    no_path: Spelling,
    /// Takes the place of `no_path` in a language whose functions return one type only.
    typed_no_path: Option<Spelling>,
    /// The languages for which the judge raises the limit on recursion.
    pub(crate) deep_recursion: Vec<Language>,
    /// The first few cases of the sample that it was made from, if it was.
    pub(crate) sample_cases: Vec<Input>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Start {
    Corner,
    One,
    /// One or more.
    Several,
    /// Any number, which may be zero.
    Any,
    #[default]
    None,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Goal {
    Corner,
    One,
    Border,
    #[default]
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Guarantee {
    Path,
    Square,
    WallBorder,
    TwoCells,
    /// At least one cell is not a wall.
    SomeFloor,
}

pub(crate) fn are_allowed_sides([least, most]: [usize; 2]) -> bool {
    (1..=MOST_FOR_LEAST_SIDE.min(most)).contains(&least) && most <= MAX_SIDE
}

impl Problem {
    pub(crate) fn is_function(&self) -> bool {
        self.lines.is_empty()
    }

    /// Whether one input may hold several mazes.
    pub(crate) fn has_cases(&self) -> bool {
        self.cases != Cases::One
    }

    fn fields(&self) -> impl Iterator<Item = Field> {
        self.lines.iter().flat_map(|line| &line.0).chain(&self.arguments).copied()
    }

    pub(crate) fn gives(&self, field: Field) -> bool {
        self.fields().any(|each| each == field)
    }

    pub(crate) fn guarantees(&self, guarantee: Guarantee) -> bool {
        self.guarantees.contains(&guarantee)
    }

    pub(crate) fn wall_symbol(&self) -> Option<&str> {
        self.legend.wall.as_deref()
    }

    pub(crate) fn other_symbols(&self) -> &[OtherSymbol] {
        &self.legend.others
    }

    pub(crate) fn has_walls(&self) -> bool {
        self.legend.wall.is_some() || self.fields().any(Field::is_list_of_floor)
    }

    pub(crate) fn has_several_starts(&self) -> bool {
        matches!(self.start, Start::Several | Start::Any)
    }

    pub(crate) fn may_break(&self) -> bool {
        self.breaks > 0 || self.gives(Field::Breaks) || self.question == Question::FewestWalls
    }

    /// The same problem with only the mazes whose sides are within these. It is `None` if that leaves none.
    /// A sample cannot tell how large a maze may be, so its problem takes any sides that it is given.
    pub(crate) fn within_sides(&self, [least, most]: [usize; 2]) -> Option<Self> {
        let sides = match self.question {
            Question::Unknown => [least, most],
            _ => [least.max(self.sides[0]), most.min(self.sides[1])],
        };
        are_allowed_sides(sides).then(|| Self { sides, ..self.clone() })
    }
}
