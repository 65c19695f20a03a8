//! A judge's problem as data: how a maze is given to a program, what is guaranteed of it, and what the answer is.

mod answer;
mod file;
mod guarantees;
mod reading;
#[cfg(test)]
mod tests;
mod writing;

use std::sync::{Arc, LazyLock};

pub(crate) use answer::RouteForm;
pub(crate) use guarantees::Misfit;
pub(crate) use reading::MOST_INPUT_BYTES;
use serde::Deserialize;

use crate::maze::Diagonals;
use crate::words::{Language, Message, label, message, names};

const BUILT_IN: [&str; 16] = [
    include_str!("../../assets/problems/steps.json"),
    include_str!("../../assets/problems/any-path.json"),
    include_str!("../../assets/problems/boj-2178.json"),
    include_str!("../../assets/problems/boj-2206.json"),
    include_str!("../../assets/problems/boj-7576.json"),
    include_str!("../../assets/problems/programmers-1844.json"),
    include_str!("../../assets/problems/swea-4875.json"),
    include_str!("../../assets/problems/swea-5105.json"),
    include_str!("../../assets/problems/leetcode-1091.json"),
    include_str!("../../assets/problems/leetcode-1293.json"),
    include_str!("../../assets/problems/leetcode-1926.json"),
    include_str!("../../assets/problems/cses-1193.json"),
    include_str!("../../assets/problems/atcoder-abc007c.json"),
    include_str!("../../assets/problems/atcoder-atc001a.json"),
    include_str!("../../assets/problems/codewars-path-finder-1.json"),
    include_str!("../../assets/problems/codewars-path-finder-2.json"),
];

/// Its fields are those of a problem file, which `docs/checking.md` describes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    pub(crate) name: String,
    pub(crate) title: String,
    /// The lines of standard input. A function has none.
    lines: Vec<Line>,
    /// Standard input begins with the number of mazes.
    pub(crate) has_cases: bool,
    /// What the judge calls the function.
    pub(crate) function: Option<String>,
    pub(crate) arguments: Vec<Field>,
    cells: Cells,
    legend: Symbols,
    pub(crate) start: Start,
    pub(crate) goal: Goal,
    pub(crate) counts_from: u8,
    diagonals: Diagonals,
    /// How many walls may be broken, unless the input gives that number.
    breaks: u32,
    /// Whether a start or a goal may be a wall.
    pub(crate) walled_ends: bool,
    /// The shortest and the longest that a side may be.
    pub(crate) sides: [usize; 2],
    guarantees: Vec<Guarantee>,
    /// Templates for the answer, such as `{moves}`, where there is a path and where there is none.
    answer: String,
    no_path: String,
    /// Takes the place of `no_path` in a language whose functions return one type only.
    typed_no_path: Option<String>,
    /// The languages for which the judge raises the limit on recursion.
    pub(crate) deep_recursion: Vec<Language>,
}

/// Something that a program is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Field {
    Grid,
    Rows,
    Cols,
    Side,
    Start,
    StartRow,
    StartCol,
    Goal,
    GoalRow,
    GoalCol,
    Breaks,
}

/// The fields on one line of standard input. A problem file separates them with spaces.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
struct Line(Vec<Field>);

impl TryFrom<String> for Line {
    type Error = serde_json::Error;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.split_whitespace()
            .map(|word| serde_json::from_value(word.into()))
            .collect::<Result<_, _>>()
            .map(Self)
    }
}

/// How the grid is spelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Cells {
    Joined,
    Spaced,
    Numbers,
    Characters,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Symbols {
    wall: String,
    floor: String,
    start: Option<String>,
    goal: Option<String>,
}

impl Symbols {
    fn all(&self) -> Vec<&str> {
        [&self.wall, &self.floor]
            .into_iter()
            .chain(&self.start)
            .chain(&self.goal)
            .map(String::as_str)
            .collect()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Start {
    #[default]
    Corner,
    One,
    Several,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Goal {
    #[default]
    Corner,
    One,
    Border,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Guarantee {
    Path,
    Square,
    WallBorder,
    TwoCells,
}

impl Problem {
    /// Whether each of the words is somewhere in its title, its name or the name of its function.
    pub(crate) fn matches(&self, words: &str) -> bool {
        let names =
            [&*self.title, &self.name, self.function.as_deref().unwrap_or_default()].join(" ").to_lowercase();
        words.to_lowercase().split_whitespace().all(|word| names.contains(word))
    }

    pub(crate) fn built_in() -> &'static [Arc<Self>] {
        static ALL: LazyLock<Vec<Arc<Problem>>> = LazyLock::new(|| {
            BUILT_IN
                .iter()
                .filter_map(|text| Problem::from_json(text.as_bytes()).ok())
                .map(Arc::new)
                .collect()
        });
        &ALL
    }

    pub(crate) fn named(name: &str) -> Option<Arc<Self>> {
        Self::built_in().iter().find(|problem| problem.name.eq_ignore_ascii_case(name.trim())).cloned()
    }

    pub(crate) fn is_function(&self) -> bool {
        self.lines.is_empty()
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

    pub(crate) fn wall_symbol(&self) -> &str {
        &self.legend.wall
    }

    pub(crate) fn may_break(&self) -> bool {
        self.breaks > 0 || self.gives(Field::Breaks)
    }

    /// A few sentences on what a program is given, and what it must answer.
    pub(crate) fn summary(&self) -> [Message; 2] {
        let placeholders = [
            ("{moves+1}", label!("problem-answer-cells")),
            ("{moves-1}", label!("problem-answer-cells-between")),
            ("{moves}", label!("problem-answer-moves")),
            ("{walk}", label!("problem-answer-walk")),
            ("\n", ", "),
            ("{", ""),
            ("}", ""),
        ];
        let [answer, no_path] = [&self.answer, &self.no_path].map(|template| {
            placeholders.iter().fold(template.clone(), |text, (from, to)| text.replace(from, to))
        });
        let has_diagonals = self.diagonals != Diagonals::Off;
        [
            message!(
                "problem-summary-input",
                outline = self.outline(),
                wall = self.legend.wall,
                has_diagonals
            ),
            message!("problem-summary-answer", answer, no_path, has_path = self.guarantees(Guarantee::Path)),
        ]
    }

    /// How the answer comes from the number of moves, where it is not that number itself.
    pub(crate) fn way_of_counting(&self) -> Option<Message> {
        if self.answer.contains("{moves+1}") {
            Some(message!("problem-counts-cells"))
        } else {
            self.answer.contains("{moves-1}").then(|| message!("problem-counts-cells-between"))
        }
    }

    /// How a program is given the maze, in a few words.
    pub(crate) fn outline(&self) -> Message {
        let names = |fields: &[Field]| fields.iter().map(|field| field.name()).collect::<Vec<_>>();
        if self.is_function() {
            let function = self.function.as_deref().unwrap_or("f");
            return Message::Text(format!("{function}({})", names(&self.arguments).join(", ")));
        }
        let lines: Vec<String> = self.lines.iter().map(|line| names(&line.0).join(" ")).collect();
        message!("problem-outline", lines = lines.join("; "), has_cases = self.has_cases)
    }
}

names!(Field {
    Grid = "grid",
    Rows = "rows",
    Cols = "cols",
    Side = "side",
    Start = "start",
    StartRow = "start_row",
    StartCol = "start_col",
    Goal = "goal",
    GoalRow = "goal_row",
    GoalCol = "goal_col",
    Breaks = "breaks",
});

impl Field {
    /// A start or a goal is two numbers. Any other field is its own only part.
    fn parts(self) -> Vec<Self> {
        match self {
            Self::Start => vec![Self::StartRow, Self::StartCol],
            Self::Goal => vec![Self::GoalRow, Self::GoalCol],
            field => vec![field],
        }
    }
}
