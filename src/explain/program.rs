//! A search as a whole program, with the maze in it, that prints Mazelab's own counts.

use super::listing::{ListingLanguage, source};
use crate::maze::{Cell, Maze, Move};
use crate::search::Algorithm;
use crate::words::Language::{Cpp, Java, JavaScript};
use crate::words::Locale;

impl ListingLanguage {
    /// In pseudocode it is only the listing.
    pub(crate) fn program(self, algorithm: Algorithm, maze: &Maze) -> String {
        let maze = &algorithm.maze_as_searched(maze);
        let (breaks, is_java) = (maze.rules.breaks, self == Self::Code(Java));
        // The goals on walls cannot be reached, but an estimate still measures to them.
        let goals = maze.goals().iter().copied().filter(|&goal| maze.is_open(goal) || algorithm.estimates());
        let symbols = match maze.walled_ends().next() {
            Some(_) => "# is wall, X is wall that cannot be broken",
            None => "# is wall",
        };
        let values = [
            // A compiler may not expect any letters but English ones, even in a comment.
            ("§TITLE§", Locale::ENGLISH.while_current(|| algorithm.title().to_owned())),
            (
                "§SYMBOLS§",
                format!("In the grid, {symbols}, a dot is floor, and a digit is what a cell costs to enter."),
            ),
            ("§STARTS§", list(maze.open_starts().map(|start| self.cell(start, breaks > 0)))),
            ("§GOALS§", list(goals.map(|goal| self.cell(goal, breaks > 0 && is_java)))),
            ("§MOVES§", list(maze.rules.moves().into_iter().map(|way| self.offsets(way)))),
            ("§BREAKS§", breaks.to_string()),
            ("§STATES§", (maze.size().area() * (breaks as usize + 1)).min(1 << 30).to_string()),
            ("§GRID§", grid(maze, if is_java { "    " } else { "  " })),
        ];
        let template: String =
            source(algorithm, &maze.rules, self).iter().map(|line| format!("{}\n", line.code)).collect();
        values.iter().fold(template, |text, (name, value)| text.replace(name, value))
    }

    /// If `has_breaks`, a third number says that no wall has been broken yet.
    fn cell(self, Cell { row, col }: Cell, has_breaks: bool) -> String {
        let numbers = if has_breaks { format!("{row}, {col}, 0") } else { format!("{row}, {col}") };
        match self {
            Self::Code(JavaScript) => format!("\"{}\"", numbers.replace(' ', "")),
            Self::Code(Java) => format!("new Cell({numbers})"),
            Self::Code(Cpp) => format!("Cell{{{numbers}}}"),
            _ => format!("({numbers})"),
        }
    }

    fn offsets(self, Move { down, right }: Move) -> String {
        match self {
            Self::Code(JavaScript) => format!("[{down}, {right}]"),
            Self::Code(Java | Cpp) => format!("{{{down}, {right}}}"),
            _ => format!("({down}, {right})"),
        }
    }
}

fn list(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}

/// One line with a string for each row.
fn grid(maze: &Maze, indent: &str) -> String {
    let mut rows: Vec<Vec<u8>> =
        maze.grid().rows().iter().map(|row| row.iter().map(|tile| tile.symbol()).collect()).collect();
    maze.walled_ends().for_each(|(_, cell)| rows[cell.row][cell.col] = b'X');
    rows.iter().map(|row| format!("{indent}\"{}\",\n", String::from_utf8_lossy(row))).collect()
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use proptest::prelude::*;
    use proptest::strategy::ValueTree;
    use proptest::test_runner::TestRunner;

    use super::*;
    use crate::search::{GoalTest, Outcome};
    use crate::testing::{any_maze, any_variant, maze, put, regions_of, seeded};
    use crate::words::Language;

    #[test]
    fn a_program_holds_only_what_its_search_needs() {
        for language in ListingLanguage::ALL {
            let [dfs, astar] =
                ["dfs", "astar"].map(|name| language.program(Algorithm::named(name).unwrap(), &maze("SE")));
            assert!(
                astar.contains("estimate") && !dfs.contains("estimate") && !dfs.contains("broken"),
                "{dfs}"
            );
        }
    }

    #[test]
    fn a_program_gets_only_the_breaks_that_the_maze_can_use() {
        let mut maze = maze("S##E");
        maze.rules.breaks = u32::MAX;
        assert!(ListingLanguage::default().program(Algorithm::DFS, &maze).contains("\nbreaks = 2\n"));
    }

    /// Runs each form of each search on this many mazes.
    fn assert_same_counts(language: Language, file: &str, command: &str, mazes: usize) {
        let folder = tempfile::tempdir().unwrap();
        let mut runner = TestRunner::new(seeded(1));
        let output_of = |program: &str| {
            put(&folder.path().join(file), program);
            let output = Command::new("sh").args(["-c", command]).current_dir(&folder).output().unwrap();
            String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned()
        };
        for algorithm in Algorithm::all().filter(|each| each.can_find_regions()) {
            let records = (0..).map(|_| {
                let maze = prop_oneof![any_maze(9), any_variant(7)].new_tree(&mut runner).unwrap().current();
                algorithm.with_max_steps(5000).solve(&regions_of(&maze))
            });
            for record in records.filter(|record| record.outcome() != Outcome::StepLimit).take(mazes) {
                let program = ListingLanguage::Code(language).program(algorithm, record.maze());
                let sizes: String = record.region_sizes().iter().map(|size| format!(" {size}")).collect();
                let (count, steps) = (record.region_sizes().len(), record.steps());
                assert_eq!(
                    output_of(&program),
                    format!("regions: {count}\nsizes:{sizes}\nsteps: {steps}\n"),
                    "{program}"
                );
            }
        }
        let eager = Algorithm::all()
            .filter(|each| each.can_test_when_adding())
            .map(|each| each.with_goal_test(GoalTest::Add));
        for algorithm in Algorithm::all().chain(eager) {
            let records = (0..).filter_map(|_| {
                let maze = prop_oneof![any_maze(12), any_variant(7), any_variant(4)]
                    .new_tree(&mut runner)
                    .unwrap()
                    .current();
                algorithm
                    .with_max_steps(5000)
                    .try_solve(&maze)
                    .ok()
                    .filter(|record| record.outcome() != Outcome::StepLimit && record.steps() > 3)
            });
            let mut cases: Vec<Maze> = records.take(mazes).map(|record| record.maze().clone()).collect();
            if algorithm.goal_test == GoalTest::Add {
                let mut middle_start_is_goal = maze("SSS");
                middle_start_is_goal.set_goals(&[Cell::new(0, 1)]);
                cases.push(middle_start_is_goal);
            }
            for maze in cases {
                let record = algorithm.solve(&maze);
                let program = ListingLanguage::Code(language).program(algorithm, &maze);
                let said = output_of(&program);
                let moves = record.path().map_or(-1, |path| path.len() as isize - 1);
                let steps = if algorithm.may_explode() {
                    format!("steps: {}\n", record.steps())
                } else {
                    String::new()
                };
                assert_eq!(
                    said,
                    format!("moves: {moves}\nvisited: {}\n{steps}", record.visited()),
                    "{program}"
                );
            }
        }
    }

    #[test]
    #[ignore = "needs python3 and node; .ci/run runs it"]
    fn copied_scripts_give_the_same_counts() {
        assert_same_counts(Language::Python, "main.py", "python3 main.py", 12);
        assert_same_counts(Language::JavaScript, "main.js", "node main.js", 12);
    }

    #[test]
    #[ignore = "needs java; .ci/run runs it"]
    fn copied_java_gives_the_same_counts() {
        assert_same_counts(Language::Java, "Main.java", "java Main.java", 3);
    }

    #[test]
    #[ignore = "needs g++; .ci/run runs it"]
    fn copied_cpp_gives_the_same_counts() {
        assert_same_counts(Language::Cpp, "main.cpp", "g++ -std=c++17 main.cpp && ./a.out", 3);
    }
}
