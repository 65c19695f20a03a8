//! The same maze, written in every form and spelling, reads the same.

use proptest::prelude::*;

use crate::formats::writers::{Language, TextForm, WallDigit};
use crate::formats::{Choices, Source, read_maze};
use crate::generate::{Generator, Recipe};
use crate::maze::{Maze, Metadata, Size, Tile};
use crate::testing::{any_maze, drawing, seeded};

/// Only what every form can hold: walls, a start and other cells as goals.
fn plain_maze() -> impl Strategy<Value = Maze> {
    any_maze(9).prop_filter("S would hide E", |maze| !maze.goals().contains(&maze.start())).prop_map(
        |mut maze| {
            maze.draw(|grid| *grid = grid.map(|tile| Tile::wall_if(tile.is_wall())));
            maze
        },
    )
}

/// What goes before all rows, before a row, around a cell, between cells, after a row and after all rows.
const LAYOUTS: [[&str; 6]; 12] = [
    ["", "", "", "", "", ""],
    ["", "   ", "", " ", " ", ""],
    ["", "\t", "", "", "", ""],
    ["", "", "", ",", "", ""],
    ["", "", "\"", ";", ";", ""],
    ["", "", "", "\t", "", ""],
    ["", "", "'", ", ", ",", ""],
    ["[\n", "[", "\"", ",", "],", "]"],
    ["board = (  # [rows]\n", "  (", "'", " ", ")  # it's a row", ")"],
    ["char m[][] = { // {\n", "{ ", "'", " , ", ", },", "};"],
    ["```js\nconst map = [\n", "\"", "", "", "\",", "];\n```"],
    ["{\"level\": 3, \"maze\": [\n", "\"", "", "", "\",", "]}"],
];

fn encode(text: &str, encoding: usize) -> Vec<u8> {
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    match encoding {
        0 => text.trim_end_matches('\n').into(),
        1 => format!("\n\n{text}\n\n").into(),
        2 => marked.into(),
        3 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn symbols_layouts_titles_and_encodings_change_nothing(
        maze in plain_maze().prop_filter("one column is a flat list, and without floor any space is floor", |maze| maze.cols() > 1 && drawing(maze).contains('.')),
        [head, before, quote, between, after, tail] in prop::sample::select(&LAYOUTS[..]),
        (wall, floor) in prop::sample::select(vec![('#', '.'), ('█', '.'), ('@', '-'), ('X', 'O'), ('*', '.'), ('+', '.'), ('%', '-')]),
        (start, goal) in prop::sample::select(vec![('S', 'E'), ('S', 'G'), ('A', 'B')]),
        title in prop::sample::select(vec!["", "Week 3 maze\n", "Maze:\n\n", "미로 하나\n", "# My maze, part 2\n", "Hard one\n========\n"]),
        lower_case: bool,
        encoding in 0..5usize,
    ) {
        let symbol = |c| [wall, floor, start, goal]["#.SE".find(c).unwrap()];
        let cell = |c| format!("{quote}{}{quote}", if lower_case { symbol(c).to_ascii_lowercase() } else { symbol(c) });
        let row = |row: &str| format!("{before}{}{after}\n", row.chars().map(cell).collect::<Vec<_>>().join(between));
        let text = format!("{title}{head}{}{tail}", drawing(&maze).split(' ').map(row).collect::<String>());
        let read = read_maze(&encode(&text, encoding)).map(|maze| drawing(&maze));
        prop_assert_eq!(read, Ok(drawing(&maze)), "{}", text);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn what_is_exported_reads_back(mut maze in plain_maze(), name: String, wall in prop::sample::select(vec![WallDigit::Zero, WallDigit::One])) {
        maze.metadata = Metadata { name: Some(format!("{name}\"\n[[1]] ``` \\")), ..Metadata::default() }.into();
        let arrays = [Language::Python, Language::JavaScript, Language::Java, Language::Cpp].map(|language| TextForm::Array(language, wall));
        for form in [TextForm::Drawing, TextForm::Csv].into_iter().chain(arrays) {
            let text = form.write(&maze);
            prop_assert_eq!(read_maze(text.as_bytes()).map(|maze| drawing(&maze)), Ok(drawing(&maze)), "{}", text);
        }
        let text = TextForm::Contest(wall).write(&maze);
        let choices = Choices { walls: Some((wall as u8).to_string()), ..Choices::default() };
        prop_assert_eq!(&Source::parse(text.as_bytes()).unwrap().interpret(&choices).grid, maze.grid(), "{}", text);
    }

    #[test]
    fn framed_mazes_read_with_spaces_digits_or_posts(rooms in (3..8usize, 3..8usize), seed: u64, indent in 0..4usize, pitch in 2..5usize) {
        let size = Size::clamped(2 * rooms.0 + 1, 2 * rooms.1 + 1);
        let maze = Recipe { generator: Generator::Prim, size, seed, loops: 0 }.generate().unwrap();
        let expected = drawing(&maze);
        let write = |cell: &dyn Fn(usize, usize, char) -> String| -> String {
            let row = |(row, text): (usize, &str)| text.chars().enumerate().map(|(col, c)| cell(row, col, c)).collect::<String>();
            expected.split(' ').enumerate().map(|each| format!("{}{}\n", " ".repeat(indent), row(each))).collect()
        };
        let posts = |row: usize, col: usize, c| match (row % 2, col % 2, c) {
            (0, 0, _) => "+".to_owned(),
            (0, _, '#') => "-".repeat(pitch - 1),
            (_, 0, '#') => "|".to_owned(),
            (_, 0, _) => " ".to_owned(),
            _ => format!("{c:^0$}", pitch - 1).replace('.', " "),
        };
        for text in [
            write(&|_, _, c| c.to_string().replace('.', " ")),
            write(&|_, _, c| format!("{c} ").replace('.', " ")),
            write(&|_, _, c| format!("{c}\t").replace('.', "")).replace("\t\n", "\n"),
            write(&|_, _, c| "#.SE".find(c).map(|at| &"1023"[at..=at]).unwrap().to_owned()),
            write(&|_, _, c| format!("{} ", u8::from(c != '#'))),
            write(&posts),
        ] {
            prop_assert_eq!(read_maze(text.as_bytes()).map(|maze| drawing(&maze)), Ok(expected.clone()), "{}", text);
        }
    }
}

/// As large as Java's numbers go, a little larger, and as tall as it goes without a warning.
fn mazes_for_java() -> [Maze; 4] {
    [(3000, 1), (50, 60), (201, 201), (7990, 2)].map(|(rows, cols)| {
        let mut maze = Maze::blank(Size::clamped(rows, cols));
        maze.draw(|grid| grid.set(crate::maze::Cell::new(rows - 2, 0), Tile::WALL));
        maze
    })
}

const JAVA: TextForm = TextForm::Array(Language::Java, WallDigit::One);

#[test]
fn a_large_java_array_reads_back_and_one_too_large_to_compile_says_so() {
    for maze in mazes_for_java() {
        let source = Source::parse(JAVA.write(&maze).as_bytes()).unwrap();
        assert!(source.interpret(&Choices::default()).maze().unwrap() == maze);
        assert_eq!(JAVA.warning(&maze), None);
    }
    assert!(JAVA.warning(&Maze::blank(Size::clamped(8192, 2))).unwrap().to_string().contains("Java"));
}

#[test]
#[ignore = "needs java; .ci/run runs it"]
fn java_compiles_its_arrays() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("Main.java");
    for maze in mazes_for_java() {
        let print = "System.out.print(maze[maze.length - 2][0] + \" \" + maze[goal[0]][goal[1]]);";
        let body = JAVA.write(&maze);
        crate::testing::put(
            &file,
            format!("class Main {{ public static void main(String[] a) {{\n{body}{print}}}}}"),
        );
        let output = std::process::Command::new("java").arg(&file).output().unwrap();
        assert_eq!(output.stdout, b"1 0", "{}", String::from_utf8_lossy(&output.stderr));
    }
}
