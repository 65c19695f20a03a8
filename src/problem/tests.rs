use proptest::prelude::*;

use super::*;
use crate::testing::{drawing, maze, seeded};

fn answers(name: &str, input: &str) -> Result<Vec<String>, String> {
    let problem = Problem::named(name).unwrap();
    let mazes = problem.read(input.as_bytes()).map_err(|error| error.to_string())?;
    Ok(mazes
        .iter()
        .zip(1..)
        .map(|(maze, case)| problem.answer(&problem.solve(maze).unwrap(), case, None))
        .collect())
}

#[test]
fn every_built_in_problem_loads() {
    for text in BUILT_IN {
        Problem::from_json(text.as_bytes()).unwrap();
    }
}

#[test]
fn each_problem_answers_in_its_own_way() {
    let cases = [
        ("steps", "[[[0,0],[1,0]]]", "2"),
        ("steps", "[[0,1],[1,0]]", "-1"),
        ("any-path", r#"[[["S","1"],["0","E"]],0,0]"#, "[[0,0],[0,1],[1,1]]"),
        ("any-path", "[['S','0','E']], 0, 0", "null"),
        ("boj-2178", "2 3\r\n110\r\n\r\n011 \r\n", "4"),
        ("boj-2206", "1 4\n0110", "-1"),
        ("boj-2206", "1 3\n010", "3"),
        ("boj-7576", "3 2\n1 0 0\n-1 -1 0", "3"),
        ("boj-7576", "3 2\n1 -1 0\n0 -1 0", "-1"),
        ("programmers-1844", "[[1,1],[0,1]]", "3"),
        ("swea-4875", "2\n2\n20\n13\n2\n21\n13", "#1 1|#2 0"),
        ("swea-5105", "1\n2\n20\n13", "#1 1"),
        ("leetcode-1091", "grid = [[0,1],[1,0]]", "2"),
        ("leetcode-1091", "[[1]]", "-1"),
        ("leetcode-1293", "grid = [[0,1,1,0]], k = 2", "3"),
        ("leetcode-1926", r#"maze = [[".","+"]], entrance = [0,0]"#, "-1"),
        ("leetcode-1926", r#"[[[".","."]],[0,0]]"#, "1"),
        ("cses-1193", "2 2\nA#\n.B", "YES\n2\nDR"),
        ("atcoder-abc007c", "3 5\n2 2\n2 4\n#####\n#...#\n#####", "2"),
        ("atcoder-atc001a", "1 3\nS#g", "No"),
        ("codewars-path-finder-1", ".W\n..", "true"),
        ("codewars-path-finder-2", r#"[".W\nW."]"#, "false"),
    ];
    for (name, input, expected) in cases {
        assert_eq!(answers(name, input).unwrap().join("|"), expected, "{name}: {input}");
    }
}

#[test]
fn wrong_input_is_refused_with_its_place() {
    let cases = [
        ("boj-2178", "2 3\n110\n01", "line 3: 2 cells where there should be 3"),
        ("boj-2178", "2 3\n110\n0x1", "line 3: “x” is none of “0” and “1”"),
        ("boj-2178", "Maze\n1 1\n1", "line 1: “Maze” should be rows and cols"),
        ("boj-2178", "3 1\n1\n1", "it ends before row 3 of 3"),
        ("boj-2178", "1 1\n1\n7", "line 3: “7” comes after the last row"),
        ("boj-2178", "9000 1\n1", "past the limit"),
        ("cses-1193", "1 3\nA.A", "it marks 2 starts"),
        ("atcoder-abc007c", "1 2\n0 1\n1 2\n..", "the start (0, 1) is outside the grid, counting from 1"),
        ("leetcode-1293", "[[0,0]], 1, 2", "it must hold 2 arguments"),
    ];
    for (name, input, expected) in cases {
        let error = answers(name, input).unwrap_err();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn a_drawing_is_adapted_or_told_why_not() {
    let problem = Problem::named("boj-2178").unwrap();
    assert_eq!(
        problem.adapt(&maze(".S .E")).unwrap_err().to_string(),
        "a maze of “Baekjoon 2178: Maze search” starts in the top-left cell"
    );
    assert_eq!(drawing(&problem.adapt(&maze("S5 .E")).unwrap()), "S. .E");
    assert_eq!(
        problem.check_guarantees(&maze("S# #E")).unwrap_err().to_string(),
        "“Baekjoon 2178: Maze search” guarantees a path"
    );
    assert_eq!(
        problem.check_guarantees(&maze("SE")).unwrap_err().to_string(),
        "“Baekjoon 2178: Maze search” guarantees sides from 2 to 100"
    );
    assert_eq!(problem.check_guarantees(&maze("S. #E")), Ok(()));
}

#[test]
fn a_problem_file_that_makes_no_sense_says_why() {
    for (from, to, expected) in [
        ("\"rows cols\"", "\"rows\"", "must come before the grid"),
        ("\"rows cols\"", "\"rows width\"", "\"lines\" cannot have “rows width”"),
        ("{moves+1}", "{cells}", "\"answer\" knows"),
        ("\"title\"", "\"command\": \"x\", \"title\"", "a problem file has no field “command”"),
        ("\"sides\"", "\"sizes\"", "it has no \"sides\""),
        ("\"cells\":", "\"cells\"", "line 5, column 11"),
        ("\"floor\": \"1\"", "\"floor\": \"0\"", "are the same"),
    ] {
        let error = Problem::from_json(BUILT_IN[2].replace(from, to).as_bytes()).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn the_frozen_problem_file_keeps_its_meaning() {
    let problem = Problem::from_json(include_bytes!("../../tests/samples/problem-v1.json")).unwrap();
    let mazes = problem.read(b"1\n2 3\n1 1\n. # #\n# # G\n").unwrap();
    assert_eq!((drawing(&mazes[0]), mazes[0].rules.breaks), ("S## ##E".to_owned(), 1));
    assert_eq!(problem.answer(&problem.solve(&mazes[0]).unwrap(), 1, None), "#1 3");
    assert_eq!(problem.answer_for_no_path(2, Some(Language::Java)), "#2 -1");
}

#[test]
fn a_search_that_is_refused_is_no_answer() {
    let problem = Problem::named("leetcode-1293").unwrap();
    let solid = crate::maze::Grid::filled(crate::maze::Size::clamped(300, 300), crate::maze::Tile::WALL);
    let maze = problem.maze(solid, &[], &[], 600).unwrap();
    assert!(problem.solve(&maze).is_err() && !problem.has_no_path(&maze));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_text_makes_reading_panic(pieces in prop::collection::vec(prop::sample::select(
        &["0", "1", "2", "3", "-1", " ", "\n", "[", "]", ",", "\"", "=", ".", "#", "A", "é", "18446744073709551615"][..]), 0..24)) {
        for problem in Problem::built_in() {
            if let Ok(mazes) = problem.read(pieces.concat().as_bytes()) {
                prop_assert!(!problem.answer(&problem.solve(&mazes[0]).unwrap(), 1, None).is_empty());
            }
        }
    }
}
