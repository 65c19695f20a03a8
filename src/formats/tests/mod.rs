mod advice;
mod hostile;
mod objects;
mod pasting;
mod pictures;
mod saving;
mod shapes;
mod spellings;

use proptest::prelude::*;

use super::*;
use crate::maze::{Diagonals, End, Grid, Tile};
use crate::testing::drawing;

fn draft(text: &str) -> Draft {
    Source::parse(text.as_bytes())
        .unwrap_or_else(|error| panic!("{error}\n{text}"))
        .interpret(&Choices::default())
}

fn draft_with(text: &str, choices: &Choices) -> Draft {
    Source::parse(text.as_bytes()).map_or_else(Draft::of_error, |source| source.interpret(choices))
}

fn read_with(text: &str, choices: &Choices) -> Result<String, String> {
    draft_with(text, choices).maze().map(|maze| drawing(&maze)).map_err(|error| error.to_string())
}

fn legend(text: &str) -> Choices {
    Choices { legend: text.parse().unwrap(), ..Choices::default() }
}

/// Only what every form can hold: walls, a start and another cell as the goal.
fn simple_maze(sides: std::ops::Range<usize>) -> impl Strategy<Value = Maze> {
    (sides.clone(), sides, any::<u64>(), any::<[prop::sample::Index; 2]>())
        .prop_map(|(rows, cols, seed, [start, goal])| {
            let size = crate::maze::Size::clamped(rows, cols);
            let grid = Grid::from_fn(size, |cell| {
                Tile::wall_if(
                    (seed.rotate_left(7 * size.index(cell) as u32 / 3) ^ (seed >> cell.row))
                        .is_multiple_of(3),
                )
            });
            let start = start.index(size.area());
            Maze::opening_ends(
                grid,
                size.cell(start),
                &[size.cell((start + 1 + goal.index(size.area() - 1)) % size.area())],
            )
        })
        .prop_filter("has both symbols", |maze| {
            ['#', '.'].iter().all(|&symbol| drawing(maze).matches(symbol).count() > 1)
        })
}

/// One row a line, with these symbols for wall, floor, start and goal.
fn spelled(maze: &Maze, symbols: [&str; 4], between: &str) -> String {
    let row = |row: &str| {
        row.chars().map(|c| symbols["#.SE".find(c).unwrap()]).collect::<Vec<_>>().join(between) + "\n"
    };
    drawing(maze).split(' ').map(row).collect()
}

#[track_caller]
fn assert_reads(text: &str, expected: &str) {
    assert_eq!(read_maze(text.as_bytes()).map(|maze| drawing(&maze)).as_deref(), Ok(expected), "{text}");
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let error = read_maze(text.as_bytes()).map(|maze| drawing(&maze)).unwrap_err().to_string();
    assert!(error.contains(cause), "{error}");
}

const VERSION_1: &str = include_str!("../../../tests/samples/maze-v1.json");

#[test]
fn the_frozen_version_1_file_opens_whole_and_saves_the_same_bytes() {
    let maze = read_maze(VERSION_1.as_bytes()).unwrap();
    assert_eq!(drawing(&maze), "S.#E 29#. ...E");
    assert_eq!((maze.rules.order.to_string().as_str(), maze.rules.diagonals), ("LDRU", Diagonals::Clear));
    assert_eq!(maze.metadata.name.as_deref(), Some("늪 \"swamp\""));
    assert_eq!(native::write(&maze).unwrap(), VERSION_1.as_bytes());
}

#[test]
fn a_bad_maze_file_is_refused_with_the_place() {
    for (from, to, cause) in [
        ("\"version\": 1", "\"version\": 4", "format version 4"),
        ("29#.", "29#", "line 12: row 1 has 3 cells, but row 0 has 4"),
        ("29#.", "29é.", "line 12: unknown symbol “é” at row 1, column 2"),
        ("[0, 0]", "[0, 2]", "the start (0, 2) is on a wall"),
        ("[0, 0]", "[-1, 0]", "line 5: \"start\" must be"),
        ("[2, 3]", "[3, 3]", "the goal (3, 3) is outside"),
        ("[[2, 3], [0, 3]]", "[]", "at least one goal"),
        ("LDRU", "LLRU", "line 7: the order"),
        ("\"course\"", "\"start\"", "appears twice"),
        ("\"goals\"", "\"ends\"", "\"goals\" is missing"),
        ("  ]\n}", "", "ends too soon"),
        ("[0, 0],", "[0, 0]", "line 6, column 3: this is not valid JSON;"),
        ("\"grid\": [", "\"grid\": 7, \"rows\": [", "line 10: \"grid\" must be a list of rows"),
    ] {
        assert_refused(&VERSION_1.replace(from, to), cause);
    }
}

#[test]
fn the_wall_digit_follows_the_rules_in_order() {
    assert_reads("maze = [[1,0,1],[0,0,1]]\nstart = (0, 1)\nend = (1, 0)", "#S# E.#");
    let framed = "1011111 1000001 1111101 1000001 1011111 1000001 1111101".replace(' ', "\n");
    assert_reads(&framed, "#S##### #.....# #####.# #.....# #.##### #.....# #####E#");
    assert!(draft(&format!("7 7\n{framed}")).notices[0].text.to_string().starts_with("took 0 as the wall"));
    assert_reads(r#"[["S",1,1],[0,0,"E"]]"#, "S.. ##E");
    assert_reads("2 0 1\n1 0 3", "S.# #.E");
    assert_reads("[[0,0,1],[1,0,0]]", "S.# #.E");
    assert_reads("[[1,1,0],[0,1,1]]", "S.# #.E");
    assert_refused("[[1,0],[0,0]]", "whether 0 or 1");
}

#[test]
fn a_guess_is_never_silent_and_never_made_for_a_path() {
    let source = Source::parse(br#"[["S",0,"E"]]"#).unwrap();
    let guessed = source.interpret(&Choices::default());
    assert_eq!(drawing(&guessed.maze().unwrap()), "S#E");
    assert_eq!(guessed.notices[0].remedy, Some(Remedy::Wall));
    assert!(
        source
            .try_other_wall(&guessed, &Choices::default(), Rules::default())
            .unwrap()
            .text
            .to_string()
            .contains("with 1 as the wall")
    );
    assert!(draft("S.#\n..E").notices.is_empty());
}

#[test]
fn unmarked_ends_follow_the_customs() {
    assert_reads("###.#\n....#\n#####", "###S# E...# #####");
    assert_reads("#####\n#S..#\n###.#", "##### #S..# ###E#");
    assert_reads("..#\n#..", "S.# #.E");
    assert_reads("####\n#..#\n####", "#### #SE# ####");
    let one_is_wall = Choices { walls: Some("1".into()), ..Choices::default() };
    let error = Source::parse(b"100\n000\n000").unwrap().interpret(&one_is_wall).maze().unwrap_err();
    assert_eq!(
        (error.to_string().as_str(), error.notice.remedy),
        ("the start (0, 0) is on a wall", Some(Remedy::Place(End::Start)))
    );

    let posts = format!("{}o\n", "o---".repeat(16));
    let mouse =
        read_maze((format!("{posts}{}|\n", "|   ".repeat(16)).repeat(16) + &posts).as_bytes()).unwrap();
    assert_eq!(
        (mouse.start(), mouse.goals().len(), mouse.goals()[0]),
        (Cell::new(31, 1), 4, Cell::new(15, 15))
    );
}

#[test]
fn each_form_has_its_own_symbols() {
    assert_reads("%%%%%\n%P .%\n%%%%%", "##### #S.E# #####");
    assert_reads("a-@\n@-b", "S.# #.E");
    assert_reads("sox\nxog", "S.# #.E");
    assert_reads("type octile\nheight 2\nwidth 4\nmap\n.ST@\nWOG.\n", "S.## ##.E");
    assert_reads("+--+--+\n|S |  |\n+  +  +\n|     |\n+--+  +", "##### #S#.# #.#.# #...# ###E#");
    assert_reads("\t\t\nS\t#\tE", "... S#E");
    assert_reads(",,,,\n,S,.,#,\n,#,.,E,\n,,,,", "S.# #.E");
    assert_reads(",0,1,2\n0,0,0,1\n1,1,0,0", "S.# #.E");
    assert_reads(" #S\n\nE", ".#S ... E..");
}

#[test]
fn a_spreadsheet_s_habits_change_nothing_and_a_stray_cell_is_named() {
    for text in ["sep=;\n0;0;1\n1;0;0", "0E+00,0,1\n1E+00,0,0", "０,0,1\n１,0,0"] {
        assert_reads(text, "S.# #.E");
    }
    assert_refused("NaN,0,1\n0,0,0\n1,0,0", "“NaN” at row 0, column 0");
    assert_refused("0,0,1\n0,0,0\n1,#REF!,0", "“#REF!” at row 2, column 1");
}

#[test]
fn strings_rows_and_titles_read_as_people_write_them() {
    for text in [
        "const m = \"S.#\\n\" +\n    \"#..\\n\" +\n    \"#.E\";",
        "m = (\"S.#\\n\"\n     \"#..\\n\"\n     \"#.E\\n\")",
        "['S.#\\n', '#..\\n', '#.E\\n']",
        "m = dedent(r\"\"\"\n    S.#\n    #..\n    #.E\n\"\"\")",
        "auto m = R\"(\nS.#\n#..\n#.E\n)\";",
        "let m = \"\\\nS.#\n#..\n#.E\";",
        "[[S . #]\n [# . .]\n [# . E]]",
        "[[‘S’,‘.’,‘#’],[‘#’,‘.’,‘.’],[‘#’,‘.’,‘E’]]",
        "name = \"Week “3 (\"\nmaze = [['S','.','#'],['#','.','.'],['#','.','E']]",
        "Maze: [0,0,1]\n[1,0,0]\n[1,0,0]",
        "{0,0,1},\n{1,0,0},{1,0,0}",
        "S.#  # the first row\n#..\n#.E <- the exit",
        "0 0 1\n1 0 0  // middle\n1 0 0",
        "1\n3\nS.#\n#..\n#.E",
        "3X3\nS.#\n#..\n#.E\n0 0",
        "3 3 1\n0 0 1\n1 0 0\n1 0 0",
        "Base\nS.#\n#..\n#.E",
        "#1\nS.#\n#..\n#.E",
        "Maze\n---\nS.#\n#..\n#.E",
        "\"V1\",\"V2\",\"V3\"\n0,0,1\n1,0,0\n1,0,0",
        "Output:\n```\n4\n```\nInput:\n```\nS.#\n#..\n#.E\n```",
        "S.#\n#..\n#.E\nRoute: [0,0], [0,1], [1,1]",
    ] {
        assert_reads(text, "S.# #.. #.E");
    }
    assert_reads("#####\n  #S E#\n  #####", "##### #S.E# #####");
    assert_reads("```\n..#\n#..\n```\nstart = (0, 1)\nend = (1, 1)", ".S# #E.");
    assert_refused("[[0 0 ... 0 0]\n ...\n [1 1 ... 0 0]]", "left out");
    assert_refused("+-----+\n|S#...|\n|.#...|\n|.#..E|\n+-----+", "found “|” at row 1, column 0");
}

#[test]
fn what_may_not_have_been_meant_is_pointed_out() {
    for (text, notice) in [
        ("#,#,S,\n#,#,#,\n#,#,E,", "at the edge as floor"),
        ("#####\n#S\tE#\n#####", "has a tab"),
        ("4\nS...\n....\n...E", "only one side"),
        ("```\nS.\n.E\n```\n```\nS#\n.E\n```", "2 mazes"),
        ("{'maze': ['S#', '#E'], 'diagonals': 'any'}", "about diagonals"),
    ] {
        assert!(draft(text).notices.iter().any(|each| each.text.to_string().contains(notice)), "{text}");
    }
}

#[test]
fn arrays_are_found_in_the_code_around_them() {
    for code in [
        "dirs = [(0, 1), (1, 0), (0, -1), (-1, 0)]\nmaze: list[list[int]] = [[0, 0, 1], [1, 0, 0]]",
        "Input: grid = [[0,0,1],[1,0,0]]\nOutput: 4",
        "np.array([[0., 0., 1.],\n [1., 0., 0.]], dtype=float)",
        "[[0 0 1]\n [1 0 0]]",
        "[0, 0, 1],\n[1, 0, 0]",
        "Bob's maze (week 3)\n[[False, False, True], [True, False, False]]",
        "let m = vec![vec![0, 0, 1], vec![1, 0, 0]];",
        "int[][] m = new int[][] { new int[] {0, 0, 1}, /* [9] */ new int[] {1, 0, 0} };",
        "#include <vector>\nint main() { std::vector<std::vector<int>> g{{0,0,1},{1,0,0}}; }",
        "[[S, ., #], [#, ., E]]",
        "[list(\"S.#\"), list('#.E')]",
        "[\"S.#\".split(\"\"), \"#.E\".split(\"\")]",
        "[\"S.\\u2588\", \"\\u2588.E\"]",
        "maze = \"\"\"\nS.#\n#.E\n\"\"\"",
        "{\"Map\": \"S.#\\n#.E\", \"path\": [[0,0],[0,1],[1,1],[1,2]]}",
        "Try this:\n```sh\nrun the program\n```\n```text\nS.#\n#.E\n```\nThanks",
    ] {
        assert_reads(code, "S.# #.E");
    }
}

#[test]
fn named_ends_are_rows_then_columns_unless_their_keys_say_otherwise() {
    for text in [
        "m = [[0,0,1],[1,0,0]]\nstart, end = (0, 1), (1, 2)",
        "m = [[0,0,1],[1,0,0]]\nSTART = 0, 1\ngoal_pos = Point(1, 2)",
        "int start[2] = {0, 1}; int[] exit = new int[] {1, 2}; m = {{0,0,1},{1,0,0}};",
        r#"{"entrance": {"x": 1, "y": 0}, "destination": {"col": 2, "row": 1}, "grid": [[0,0,1],[1,0,0]]}"#,
        "..#\n#..\nstart: (0, 1)\nend: (1, 2)",
    ] {
        assert_reads(text, ".S# #.E");
    }
    let unread = draft("m = [[0,0],[0,0]]\nend = (n - 1, n - 1)");
    assert!(unread.notices.iter().any(|notice| notice.text.to_string().contains("goal on line 2")));
}

#[test]
fn what_is_ambiguous_or_broken_is_asked_about_or_refused() {
    for (text, cause) in [
        ("", "empty"),
        ("Dear class,\nthe maze is attached.", "holds no maze. Mazelab reads"),
        ("{\"name\": \"x\"}", "holds no maze"),
        ("####\n#S*E\n####", "“#” and “*” could each be the wall"),
        ("S. #\n#..E", "could each be the floor"),
        ("WWSW\nWFFW\nWWEW", "found “W” and “F”, the first at row 0, column 0"),
        ("S..#\n.#.\n...E", "line 2: row 1 has 3 cells"),
        ("[[0,0,1],\n[1,0]]", "line 2: row 1 has 2 cells"),
        ("[[0,0,1],[1,0,0],", "cut short"),
        ("[[0,0],[1,0]],[0,0]]", "not opened"),
        ("3 4\n0000\n0000", "line 1: this is neither"),
        ("101\n1111\n1111", "line 1: this is neither"),
        ("S.,.\n.,,E", "empty or missing"),
        ("S.S\n..E", "more than once"),
        ("type octile\nheight 3\nwidth 2\nmap\n..\n..", "the header says 3 rows"),
    ] {
        assert_refused(text, cause);
    }
}

#[test]
fn a_long_list_of_goals_is_read_whole() {
    let goals: Vec<String> =
        (1..=200_000).map(|at| format!("{{\"row\": {}, \"col\": {}}}", at / 500, at % 500)).collect();
    let goals = goals.join(", ");
    let row = ".".repeat(500);
    let json = format!("{{\"start\": [0, 0], \"goals\": [{goals}], \"grid\": {:?}}}", [&row; 401]);
    let drawing = format!("{}start = (0, 0)\ngoals = [{goals}]", format!("{row}\n").repeat(401));
    for text in [json, drawing] {
        assert_eq!(read_maze(text.as_bytes()).unwrap().goals().len(), 200_000);
    }
}

#[test]
fn reading_any_form_stops_when_cancelled() {
    for text in
        [VERSION_1, "[[0,0],[1,0]]", "S.\n.E", "S,.\n.,E", "+--+--+\n|     |\n+--+--+", "```\nSE\n```"]
    {
        assert!(Source::parse(text.as_bytes()).is_ok());
        assert!(crate::testing::stops_when_cancelled(|| Source::parse(text.as_bytes())), "{text}");
    }
}

#[test]
fn reading_tells_how_far_it_has_come() {
    let maze =
        crate::testing::maze(&format!("S{0} {1}{0}E", ".#".repeat(9), ".#.#.#.#.#.#.#.#... ".repeat(30)));
    let array = writers::TextForm::Array(writers::Language::Python, writers::WallDigit::One);
    let texts = [writers::TextForm::Drawing, writers::TextForm::Csv, array]
        .map(|form| form.write(&maze).into_bytes());
    for bytes in texts.into_iter().chain([native::write_unlimited(&maze)]) {
        let fraction = |bytes: &[u8]| {
            let progress = std::sync::Arc::new(crate::progress::Progress::default());
            progress.watch(|| Source::parse(bytes));
            progress.fraction()
        };
        assert!((0.75..1.0).contains(&fraction(&bytes)), "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn a_damaged_picture_is_described_in_our_own_words() {
    let mut png = Vec::new();
    image::GrayImage::new(9, 9)
        .write_to(&mut std::io::Cursor::new(&mut png), image::ImageFormat::Png)
        .unwrap();
    let error = |bytes: &[u8]| read_maze(bytes).unwrap_err().to_string();
    assert_eq!(error(&png[..20]), "the picture ends too soon; it may have been cut short");
    png[20] ^= 1;
    assert_eq!(error(&png), "the picture cannot be read: it is damaged");
}

#[test]
fn colour_codes_are_named_as_the_cause() {
    assert!(
        read_maze(b"\x1b[1mmaze\x1b[0m = [[0, 1], [0, 0]]").unwrap_err().to_string().contains("colour codes")
    );
}
