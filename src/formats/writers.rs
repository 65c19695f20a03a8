//! A maze as text for other programs. Each writer says what its form cannot hold.

use crate::maze::{Cell, Maze, Rules};
pub(crate) use crate::problem::Language;
use crate::progress::checkpoint;

/// A Java method holds 64 KiB of code, of which a number in an array takes up to 6 bytes, a row 12 and a goal
/// 20. Past this many cells, rows are written as strings, which take 8 bytes each.
const JAVA_NUMBERS: usize = 3000;
const JAVA_METHOD_BYTES: usize = 64_000;
const JAVA_DIGITS: &str = "int[][] maze = java.util.Arrays.stream(grid)\n    .map(line -> line.chars().map(Character::getNumericValue).toArray())\n    .toArray(int[][]::new);\n";

/// Which digit stands for a wall. The other is floor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum WallDigit {
    Zero,
    #[default]
    One,
}

impl WallDigit {
    /// Wall, then floor.
    fn symbols(self) -> [u8; 2] {
        if self == Self::One { *b"10" } else { *b"01" }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TextForm {
    Drawing,
    Csv,
    Contest(WallDigit),
    Array(Language, WallDigit),
}

impl TextForm {
    pub(crate) fn write(self, maze: &Maze) -> String {
        match self {
            Self::Drawing => lines(marked_rows(maze), "", "", ""),
            // No cell needs quoting, and none can be taken for a formula.
            Self::Csv => lines(marked_rows(maze), "", ",", ""),
            Self::Contest(wall) => {
                format!("{} {}\n{}", maze.rows(), maze.cols(), lines(rows(maze, wall.symbols()), "", "", ""))
            }
            Self::Array(language, wall) => array(maze, language, wall),
        }
    }

    /// What this form cannot hold of the maze, if anything.
    pub(crate) fn caveat(self, maze: &Maze) -> Option<String> {
        let lost = self.leaves_out(maze);
        let lost = (!lost.is_empty()).then(|| format!("this form leaves out {}", crate::words::listed(lost)));
        let overflow = (matches!(self, Self::Array(Language::Java, _))
            && java_bytes(maze) > JAVA_METHOD_BYTES)
            .then(|| "Java may refuse this many rows or goals as too much code for one method".to_owned());
        lost.into_iter().chain(overflow).reduce(|first, second| format!("{first}, and {second}"))
    }

    fn leaves_out(self, maze: &Maze) -> Vec<&'static str> {
        let is_marked = matches!(self, Self::Drawing | Self::Csv);
        let is_corner_to_corner = maze.starts() == [Cell::new(0, 0)] && maze.goals() == [maze.size().last()];
        let starts: std::collections::HashSet<&Cell> = maze.starts().iter().collect();
        let losses = [
            (maze.grid().has_terrain(), "the terrain"),
            (maze.rules.order != Rules::default().order, "the neighbour order"),
            (maze.rules.diagonals != Rules::default().diagonals, "the rule for diagonals"),
            (maze.rules.neighbours.is_some(), "the list of neighbours"),
            (maze.rules.breaks > 0, "the breaks"),
            (is_marked && maze.goals().is_empty(), "that there is no goal"),
            (is_marked && maze.walled_ends().next().is_some(), "the wall under an end"),
            (is_marked && maze.goals().iter().any(|goal| starts.contains(goal)), "the goal under the start"),
            (matches!(self, Self::Contest(_)) && !is_corner_to_corner, "the places of S and E"),
            (!matches!(self, Self::Array(..)) && maze.metadata.name.is_some(), "the name"),
        ];
        losses.into_iter().filter_map(|(is_lost, what)| is_lost.then_some(what)).collect()
    }
}

fn java_bytes(maze: &Maze) -> usize {
    let area = maze.size().area();
    20 * maze.ends().count() + if area > JAVA_NUMBERS { 8 * maze.rows() } else { 6 * area + 12 * maze.rows() }
}

fn rows(maze: &Maze, [wall, floor]: [u8; 2]) -> Vec<Vec<u8>> {
    maze.grid()
        .rows()
        .iter()
        .map(|row| row.iter().map(|tile| if tile.is_wall() { wall } else { floor }).collect())
        .collect()
}

fn marked_rows(maze: &Maze) -> Vec<Vec<u8>> {
    let mut rows = rows(maze, *b"#.");
    for (cell, mark) in
        maze.goals().iter().map(|&goal| (goal, b'E')).chain(maze.starts().iter().map(|&start| (start, b'S')))
    {
        rows[cell.row][cell.col] = mark;
    }
    rows
}

fn lines(rows: Vec<Vec<u8>>, before: &str, between: &str, after: &str) -> String {
    let mut text = String::new();
    for row in rows {
        checkpoint();
        for (col, symbol) in row.into_iter().enumerate() {
            text.push_str(if col == 0 { before } else { between });
            text.push(symbol.into());
        }
        text.push_str(after);
        text.push('\n');
    }
    text
}

fn array(maze: &Maze, language: Language, wall: WallDigit) -> String {
    // What declares a string, a cell and a list of lists; then the brackets of a list and of a cell.
    let ([string, pair, nested], [open, close], [left, right]) = match language {
        Language::Python => ([""; 3], ["[", "]"], ["(", ")"]),
        Language::JavaScript => (["const "; 3], ["[", "]"], ["[", "]"]),
        Language::Java => (["String ", "int[] ", "int[][] "], ["{", "}"], ["{", "}"]),
        Language::Cpp => (
            ["std::string ", "std::pair<int, int> ", "std::vector<std::vector<int>> "],
            ["{", "}"],
            ["{", "}"],
        ),
    };
    let (comment, end) = if language == Language::Python { ("#", "") } else { ("//", ";") };
    let cell = |cell: &Cell| format!("{left}{}, {}{right}", cell.row, cell.col);
    let [wall_digit, floor_digit] = wall.symbols().map(char::from);

    let mut code =
        format!("{comment} {wall_digit} is wall, {floor_digit} is floor. Cells are row, column.\n");
    if let Some(name) = &maze.metadata.name {
        // Without control characters, a JSON string is a string in all four languages.
        let name = name.replace(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}'), " ");
        let literal = serde_json::Value::from(name).to_string();
        // Before C++17, ??/ is a backslash.
        let literal = if language == Language::Cpp { literal.replace('?', "\\?") } else { literal };
        code += &format!("{string}name = {literal}{end}\n");
    }
    // Without spaces the largest maze still fits in a file that can be read back.
    let between = if maze.cols() > 200 { "," } else { ", " };
    code += &if language == Language::Java && maze.size().area() > JAVA_NUMBERS {
        format!(
            "String[] grid = {{\n{}}};\n{JAVA_DIGITS}",
            lines(rows(maze, wall.symbols()), "    \"", "", "\",")
        )
    } else {
        let grid = lines(rows(maze, wall.symbols()), &format!("    {open}"), between, &format!("{close},"));
        format!("{nested}maze = {open}\n{grid}{close}{end}\n")
    };
    for (name, cells) in [("start", maze.starts()), ("goal", maze.goals())] {
        code += &match cells {
            [only] => format!("{pair}{name} = {}{end}\n", cell(only)),
            _ => format!(
                "{nested}{name}s = {open}{}{close}{end}\n",
                cells.iter().map(cell).collect::<Vec<_>>().join(", ")
            ),
        };
    }
    code
}
