//! A maze as text for other programs. Each writer says what its form cannot hold.

use crate::maze::{Cell, Maze, Rules, Tile};
use crate::progress;
pub(crate) use crate::words::Language;
use crate::words::{Message, message};

/// A Java method holds 64 KiB of code, of which a number in an array takes up to 6 bytes, a row 12 and a goal
/// 20. Past this many cells, rows are written as strings, which take 8 bytes each.
const MAX_JAVA_CELLS: usize = 3000;
const JAVA_METHOD_BYTES: usize = 64_000;
const JAVA_STRINGS_TO_NUMBERS: &str = "int[][] maze = java.util.Arrays.stream(grid)\n    .map(line -> line.chars().map(Character::getNumericValue).toArray())\n    .toArray(int[][]::new);\n";

/// Which digit stands for a wall. The other is floor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum WallDigit {
    Zero,
    #[default]
    One,
}

impl WallDigit {
    /// The digit for a wall, and then the digit for the floor.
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

    /// Warns of what this form cannot hold of the maze, if there is anything.
    pub(crate) fn warning(self, maze: &Maze) -> Option<Message> {
        let omitted = self.omitted(maze);
        let is_too_long =
            matches!(self, Self::Array(Language::Java, _)) && java_bytes(maze) > JAVA_METHOD_BYTES;
        match (omitted.is_empty(), is_too_long) {
            (true, false) => None,
            (true, true) => Some(message!("text-form-too-long-for-java")),
            (false, false) => Some(message!("text-form-omits", omitted)),
            (false, true) => Some(message!("text-form-omits-and-too-long-for-java", omitted)),
        }
    }

    fn omitted(self, maze: &Maze) -> Vec<Message> {
        let has_ends = !maze.rules.regions;
        let is_marked = has_ends && matches!(self, Self::Drawing | Self::Csv);
        let is_corner_to_corner = maze.starts() == [Cell::new(0, 0)] && maze.goals() == [maze.size().last()];
        let starts: std::collections::HashSet<&Cell> = maze.starts().iter().collect();
        let has_goal_on_start = maze.goals().iter().any(|goal| starts.contains(goal));
        let losses = [
            (maze.grid().has_terrain(), message!("omitted-terrain")),
            (maze.rules.order != Rules::default().order, message!("omitted-order")),
            (maze.rules.diagonals != Rules::default().diagonals, message!("omitted-diagonals")),
            (maze.rules.neighbours.is_some(), message!("omitted-neighbours")),
            (maze.rules.breaks > 0, message!("omitted-breaks")),
            (maze.rules.regions, message!("omitted-regions")),
            (is_marked && maze.goals().is_empty(), message!("omitted-no-goal")),
            (is_marked && maze.walled_ends().next().is_some(), message!("omitted-wall-under-end")),
            (is_marked && has_goal_on_start, message!("omitted-goal-under-start")),
            (has_ends && matches!(self, Self::Contest(_)) && !is_corner_to_corner, message!("omitted-ends")),
            (!matches!(self, Self::Array(..)) && maze.metadata.name.is_some(), message!("omitted-name")),
            (maze.kept_view().is_some(), message!("omitted-view")),
        ];
        losses.into_iter().filter_map(|(is_lost, what)| is_lost.then_some(what)).collect()
    }
}

/// About how much code Java compiles the array to.
fn java_bytes(maze: &Maze) -> usize {
    let area = maze.size().area();
    20 * maze.ends().count()
        + if area > MAX_JAVA_CELLS { 8 * maze.rows() } else { 6 * area + 12 * maze.rows() }
}

fn rows(maze: &Maze, [wall, floor]: [u8; 2]) -> Vec<Vec<u8>> {
    let symbol = |tile: &Tile| if tile.is_wall() { wall } else { floor };
    maze.grid().rows().iter().map(|row| row.iter().map(symbol).collect()).collect()
}

/// Rows of `#` and `.`, with `S` and `E` for the ends. A start hides a goal in the same cell.
fn marked_rows(maze: &Maze) -> Vec<Vec<u8>> {
    let mut rows = rows(maze, *b"#.");
    if !maze.rules.regions {
        maze.goals().iter().for_each(|goal| rows[goal.row][goal.col] = b'E');
        maze.starts().iter().for_each(|start| rows[start.row][start.col] = b'S');
    }
    rows
}

/// Writes each row on a line, with some text before it, between its cells and after it.
fn lines(rows: Vec<Vec<u8>>, before: &str, between: &str, after: &str) -> String {
    let mut text = String::new();
    for row in rows {
        progress::checkpoint();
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
    // The words that declare a string, a cell and a list of lists.
    let [string, pair, nested] = match language {
        Language::Python => [""; 3],
        Language::JavaScript => ["const "; 3],
        Language::Java => ["String ", "int[] ", "int[][] "],
        Language::Cpp => ["std::string ", "std::pair<int, int> ", "std::vector<std::vector<int>> "],
    };
    let (open, close) =
        if matches!(language, Language::Java | Language::Cpp) { ("{", "}") } else { ("[", "]") };
    let (left, right) = if language == Language::Python { ("(", ")") } else { (open, close) };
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
    let rows = rows(maze, wall.symbols());
    code += &if language == Language::Java && maze.size().area() > MAX_JAVA_CELLS {
        format!("String[] grid = {{\n{}}};\n{JAVA_STRINGS_TO_NUMBERS}", lines(rows, "    \"", "", "\","))
    } else {
        let grid = lines(rows, &format!("    {open}"), between, &format!("{close},"));
        format!("{nested}maze = {open}\n{grid}{close}{end}\n")
    };
    if maze.rules.regions {
        return code;
    }
    for (name, cells) in [("start", maze.starts()), ("goal", maze.goals())] {
        let list = cells.iter().map(cell).collect::<Vec<_>>().join(", ");
        code += &match cells.len() {
            1 => format!("{pair}{name} = {list}{end}\n"),
            _ => format!("{nested}{name}s = {open}{list}{close}{end}\n"),
        };
    }
    code
}
