//! Each search as a short listing, and as a whole program that gives Mazelab's own counts.
//!
//! A listing is the body of `search()` in `assets/programs/`, and may use what is defined there. The
//! margin before each line's `|` says when the line is lit: `begin` at step 0, `take` at every step,
//! `add` when the step adds a cell, `goal` on reaching one and `fail` when nothing is left.

use crate::maze::{Cell, Maze};
use crate::search::{Algorithm, Record};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Language {
    #[default]
    Python,
    JavaScript,
}

impl Language {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::JavaScript => "JavaScript",
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Listing {
    algorithm: Algorithm,
    pub(crate) language: Language,
    text: &'static str,
}

impl Listing {
    /// In Python where the search has no listing in the language wanted.
    pub(crate) fn new(algorithm: Algorithm, wanted: Language) -> Self {
        match (wanted, algorithm.about().javascript) {
            (Language::JavaScript, Some(text)) => Self { algorithm, language: wanted, text },
            _ => Self { algorithm, language: Language::Python, text: algorithm.about().python },
        }
    }

    /// Each line, and whether it runs in this step of this record.
    pub(crate) fn lines(
        self,
        moment: Option<(&Record, usize)>,
    ) -> impl Iterator<Item = (&'static str, bool)> {
        let lit: &[&str] = match moment {
            None => &[],
            Some((_, 0)) => &["begin"],
            Some((record, step)) if step >= record.visited() => {
                if record.goal().is_some() {
                    &["take", "goal"]
                } else {
                    &["take", "fail"]
                }
            }
            Some((record, step)) if record.added_by(step).is_empty() => &["take"],
            Some(_) => &["take", "add"],
        };
        self.text
            .lines()
            .filter_map(|line| line.split_once('|'))
            .map(move |(margin, code)| (code, lit.contains(&margin.trim())))
    }

    pub(crate) fn program(self, maze: &Maze) -> String {
        let (frame, [open, close], [left, right], comma) = match self.language {
            Language::Python => {
                (include_str!("../../assets/programs/frame.py"), ["(", ")"], ["(", ")"], ", ")
            }
            Language::JavaScript => {
                (include_str!("../../assets/programs/frame.js"), ["[", "]"], ["\"", "\""], ",")
            }
        };
        let cell = |cell: &Cell| format!("{left}{}{comma}{}{right}", cell.row, cell.col);
        let moves = maze
            .rules
            .directions()
            .map(|way| way.offset())
            .map(|(down, right)| format!("{open}{down}, {right}{close}"));
        let rows = maze
            .grid()
            .rows()
            .iter()
            .map(|row| row.iter().map(|tile| char::from(tile.symbol())).collect::<String>());
        frame
            .replace("@TITLE@", self.algorithm.about().title)
            .replace("@START@", &cell(&maze.start()))
            .replace("@MOVES@", &moves.collect::<Vec<_>>().join(", "))
            .replace("@DIAGONALS@", maze.rules.diagonals.name())
            .replace("@SEARCH@", &self.lines(None).map(|(code, _)| format!("  {code}\n")).collect::<String>())
            .replace("@GOALS@", &maze.goals().iter().map(cell).collect::<Vec<_>>().join(", "))
            .replace("@GRID@", &rows.map(|row| format!("  \"{row}\",\n")).collect::<String>())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_maze, maze, put, seeded};

    #[test]
    fn the_lines_of_the_step_are_lit() {
        let record = Algorithm::BFS.solve(&maze("S.E"));
        let lit = |step| {
            let lines = Listing::new(Algorithm::BFS, Language::Python).lines(Some((&record, step)));
            lines.filter(|line| line.1).map(|line| line.0.trim()).collect::<Vec<_>>()
        };
        assert_eq!(lit(0), ["todo = deque([start])"]);
        assert_eq!(lit(1), ["cell = todo.popleft()", "parent[near] = cell", "todo.append(near)"]);
        assert_eq!(lit(3), ["cell = todo.popleft()", "return path_to(cell)"]);
    }

    proptest! {
        #![proptest_config(seeded(30))]

        #[test]
        #[ignore = "needs python3 and node; .ci/run runs it"]
        fn copied_programs_give_the_same_counts(maze in any_maze(24)) {
            let folder = tempfile::tempdir().unwrap();
            for algorithm in Algorithm::all() {
                let record = algorithm.solve(&maze);
                let moves = record.path().map_or(-1, |path| path.len() as isize - 1);
                for (language, runner) in [(Language::Python, "python3"), (Language::JavaScript, "node")] {
                    let listing = Listing::new(algorithm, language);
                    if listing.language == language {
                        let file = folder.path().join("program");
                        put(&file, listing.program(&maze));
                        let output = std::process::Command::new(runner).arg(&file).output().unwrap();
                        let said = String::from_utf8_lossy(&output.stdout) + String::from_utf8_lossy(&output.stderr);
                        prop_assert_eq!(said, format!("moves: {moves}\nvisited: {}\n", record.visited()), "{:?}", algorithm);
                    }
                }
            }
        }
    }
}
