//! A judge's problem as data: how a maze is given to a program, what is guaranteed of it, and what the answer is.

mod answer;
mod guarantees;
mod reading;
#[cfg(test)]
mod tests;
mod validity;
mod writing;

use std::sync::{Arc, LazyLock};

pub(crate) use answer::RouteForm;
#[cfg(feature = "gui")]
pub(crate) use reading::MOST_INPUT_BYTES;
use serde::Deserialize;

use crate::maze::Diagonals;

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
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Problem {
    pub(crate) name: String,
    pub(crate) title: String,
    /// Of standard input. Empty for a function.
    #[serde(default)]
    lines: Vec<Line>,
    /// Standard input begins with the number of mazes.
    #[serde(default)]
    pub(crate) has_cases: bool,
    /// What the judge calls the function.
    pub(crate) function: Option<String>,
    #[serde(default)]
    pub(crate) arguments: Vec<Field>,
    cells: Cells,
    legend: Symbols,
    #[serde(default)]
    pub(crate) start: Start,
    #[serde(default)]
    pub(crate) goal: Goal,
    #[serde(default)]
    pub(crate) counts_from: u8,
    #[serde(default, deserialize_with = "diagonals")]
    diagonals: Diagonals,
    /// Unless the input gives them.
    #[serde(default)]
    breaks: u32,
    #[serde(default)]
    pub(crate) walled_ends: bool,
    /// The least and the most.
    pub(crate) sides: [usize; 2],
    #[serde(default)]
    guarantees: Vec<Guarantee>,
    answer: String,
    no_path: String,
    /// For a language whose functions return one type only.
    typed_no_path: Option<String>,
    /// The languages for which the judge raises the limit on recursion.
    #[serde(default)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Language {
    Python,
    JavaScript,
    Java,
    Cpp,
}

impl Language {
    #[cfg(any(test, feature = "gui"))]
    pub(crate) const ALL: [Self; 4] = [Self::Python, Self::JavaScript, Self::Java, Self::Cpp];

    pub(crate) fn name(self) -> &'static str {
        ["Python", "JavaScript", "Java", "C++"][self as usize]
    }

    /// Whether its functions return one type only.
    pub(crate) fn is_typed(self) -> bool {
        matches!(self, Self::Java | Self::Cpp)
    }
}

fn diagonals<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Diagonals, D::Error> {
    String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
}

impl Problem {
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

    pub(crate) fn from_json(bytes: &[u8]) -> Result<Self, String> {
        let problem: Self = serde_json::from_str(&reading::text_of(bytes)?)
            .map_err(|error| format!("it is no problem file: {error}"))?;
        problem.contradiction().map_or(Ok(problem), |why| Err(why.to_owned()))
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

    pub(crate) fn may_break(&self) -> bool {
        self.breaks > 0 || self.gives(Field::Breaks)
    }

    /// What a program is given and must answer.
    #[cfg(feature = "gui")]
    pub(crate) fn summary(&self) -> String {
        let answer = [
            ("{moves+1}", "the cells on a shortest path"),
            ("{moves-1}", "the cells between the ends"),
            ("{moves}", "the fewest moves"),
            ("\n", ", "),
        ]
        .iter()
        .fold(self.answer.clone(), |text, (from, to)| text.replace(from, to))
        .replace("{walk}", "any walk to the goal");
        let without = if self.guarantees(Guarantee::Path) {
            String::new()
        } else {
            format!("; with no path, {}", self.no_path)
        };
        let diagonals = if self.diagonals == Diagonals::Off { "" } else { " Moves may be diagonal." };
        let answer = (answer + &without).replace(['{', '}'], "");
        format!(
            "It is given {}. {} is wall.{diagonals}\nIt answers with {answer}.",
            self.outline(),
            self.legend.wall
        )
    }

    /// Where its answer is not the number of moves that a pane shows.
    #[cfg(feature = "gui")]
    pub(crate) fn counting(&self) -> Option<&'static str> {
        let countings = [
            ("{moves+1}", "This judge counts cells: one more than the moves."),
            ("{moves-1}", "This judge counts the cells between the ends: one less than the moves."),
        ];
        countings
            .into_iter()
            .find(|(placeholder, _)| self.answer.contains(placeholder))
            .map(|(_, words)| words)
    }

    /// How a program is given the maze, in a few words.
    pub(crate) fn outline(&self) -> String {
        let names = |fields: &[Field]| fields.iter().map(|field| field.name()).collect::<Vec<_>>();
        if self.is_function() {
            return format!(
                "{}({})",
                self.function.as_deref().unwrap_or("f"),
                names(&self.arguments).join(", ")
            );
        }
        let lines = self.lines.iter().map(|line| names(&line.0).join(" "));
        let lines: Vec<String> =
            self.has_cases.then(|| "cases".to_owned()).into_iter().chain(lines).collect();
        format!("standard input: {}", lines.join("; "))
    }
}

impl Field {
    fn name(self) -> &'static str {
        match self {
            Self::Grid => "grid",
            Self::Rows => "rows",
            Self::Cols => "cols",
            Self::Side => "side",
            Self::Start => "start",
            Self::StartRow => "start_row",
            Self::StartCol => "start_col",
            Self::Goal => "goal",
            Self::GoalRow => "goal_row",
            Self::GoalCol => "goal_col",
            Self::Breaks => "breaks",
        }
    }

    /// The single numbers of which it consists.
    fn parts(self) -> Vec<Self> {
        match self {
            Self::Start => vec![Self::StartRow, Self::StartCol],
            Self::Goal => vec![Self::GoalRow, Self::GoalCol],
            field => vec![field],
        }
    }
}
