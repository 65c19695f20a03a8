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
    for text in built_in::FILES {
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
        ("boj-7576", "2 2\n0 0\n0 -1", "-1"),
        ("boj-2667", "3\n110\n001\n101", "3\n1\n2\n2"),
        ("boj-2667", "2\n00\n00", "0"),
        ("boj-1012", "2\n3 2 2\n2 0\n0 1\n1 1 1\n0 0", "2|1"),
        ("boj-1926", "2 3\n1 0 1\n1 0 0", "2\n2"),
        ("boj-1926", "1 1\n0", "0\n0"),
        ("boj-4963", "2 2\n1 0\n0 1\n3 1\n1 0 1\n0 0\n", "1|2"),
        ("boj-4963", "2 1\n0 0\n0 0", "0"),
        ("boj-4963", "2 1\n0 1", "1"),
        ("cses-1192", "1 3\n.#.", "2"),
        ("leetcode-200", r#"grid = [["1","0"],["0","1"]]"#, "2"),
        ("leetcode-695", "[[1,1,0,1]]", "2"),
        ("leetcode-994", "[[2,1,1],[0,0,1]]", "3"),
        ("leetcode-994", "[[0]]", "0"),
        ("leetcode-994", "[[1]]", "-1"),
        ("leetcode-542", "mat = [[0,1,1],[1,1,0]]", "[[0,1,1],[1,1,0]]"),
        ("boj-14940", "2 3\n2 0 1\n1 0 1", "0 0 -1\n1 0 -1"),
        ("boj-1261", "3 3\n011\n111\n110", "3"),
        ("boj-1261", "4 3\n0100\n0101\n0000", "0"),
        ("boj-7562", "2\n8\n0 0\n7 0\n10\n1 1\n1 1", "5|0"),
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
        ("boj-1012", "1\n2 1 1\n0 1", "line 3: “0 1” should be the two numbers of a cell inside the grid"),
        ("boj-1012", "1\n2 1 2\n1 0", "it ends before listed cell 2 of 2"),
        ("boj-7562", "2\n8192\n0 0\n1 1\n4\n0 0\n1 1", "past the limit of"),
        ("leetcode-542", "[[1]]", "at least one start"),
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
    assert_eq!(drawing(problem.adapt(&maze("S5 .E")).unwrap().maze().unwrap()), "S. .E");
    assert_eq!(
        problem.check_guarantees(&problem.adapt(&maze("S# #E")).unwrap()).unwrap_err().to_string(),
        "“Baekjoon 2178: Maze search” guarantees a path"
    );
    assert_eq!(
        problem.check_guarantees(&problem.adapt(&maze("SE")).unwrap()).unwrap_err().to_string(),
        "“Baekjoon 2178: Maze search” guarantees sides from 2 to 100"
    );
    assert_eq!(problem.check_guarantees(&problem.adapt(&maze("S. #E")).unwrap()), Ok(()));
}

#[test]
fn a_problem_file_that_makes_no_sense_says_why() {
    for (from, to, expected) in [
        ("\"rows cols\"", "\"rows\"", "must come before the grid"),
        ("\"rows cols\"", "\"rows width\"", "\"lines\" cannot have “rows width”"),
        ("{moves+1}", "{cells}", "\"answer\" knows that and {moves}"),
        ("\"title\"", "\"command\": \"x\", \"title\"", "a problem file has no field “command”"),
        ("\"sides\"", "\"sizes\"", "it has no \"sides\""),
        ("\"cells\":", "\"cells\"", "line 5, column 11"),
        ("\"title\"", "\"question\": \"regions\", \"title\"", "knows that and {regions} and {largest}"),
        ("\"title\"", "\"start\": \"any\", \"title\"", "the question path needs a start and a goal"),
        ("\"grid\"", "\"floor_row_col\"", "after floor_count"),
        ("\"floor\": \"1\"", "\"floor\": \"0\"", "are the same"),
    ] {
        let error = Problem::from_json(
            include_str!("../../assets/problems/boj-2178.json").replace(from, to).as_bytes(),
        )
        .unwrap_err()
        .to_string();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn the_frozen_problem_file_keeps_its_meaning() {
    let problem = Problem::from_json(include_bytes!("../../tests/samples/problem-v1.json")).unwrap();
    let mazes = problem.read(b"1\n2 3\n1 1\n. # #\n# # G\n").unwrap();
    assert_eq!((drawing(mazes[0].maze().unwrap()), mazes[0].breaks()), ("S## ##E".to_owned(), 1));
    assert_eq!(problem.answer(&problem.solve(&mazes[0]).unwrap(), 1, None), "#1 3");
    assert_eq!(problem.answer(&Solved::NoPath, 2, Some(Language::Java)), "#2 -1");
}

#[test]
fn the_frozen_problem_file_with_a_question_keeps_its_meaning() {
    let problem = Problem::from_json(include_bytes!("../../tests/samples/problem-v2.json")).unwrap();
    let cases = problem.read(b"3 3 3\n1 1\n2 3\n3 3\n1 1 1\n1 1\n-1\n").unwrap();
    assert_eq!((cases.len(), problem.most_cells), (2, Some(900)));
    assert_eq!(problem.answer(&problem.solve(&cases[0]).unwrap(), 1, None), "Case 1: 2 (2)\n1\n2");
}

#[test]
fn a_search_that_is_refused_is_no_answer() {
    let problem = Problem::named("leetcode-1293").unwrap();
    let solid = crate::maze::Grid::filled(crate::maze::Size::clamped(300, 300), crate::maze::Tile::WALL);
    let maze = problem.input(Parts { grid: solid, breaks: 600, ..Parts::default() });
    assert!(problem.solve(&maze).is_err() && !problem.has_no_path(&maze));
}

#[test]
fn a_problem_is_found_by_its_number() {
    let names = |text| {
        Problem::numbered_in(text).iter().map(|problem| problem.name.clone()).collect::<Vec<_>>().join(" ")
    };
    let found =
        ["2178", "my_0200.py", "1926", "BOJ1926.java", "baekjoon 1926", "ABC007C.cpp", "21780", "1.py"]
            .map(names);
    assert_eq!(
        found,
        [
            "boj-2178",
            "leetcode-200",
            "boj-1926 leetcode-1926",
            "boj-1926",
            "boj-1926",
            "atcoder-abc007c",
            "",
            ""
        ]
    );
}

#[test]
fn a_sample_shows_its_layout_and_reads_back() {
    for (sample, outline) in [
        ("2 3\n#J.\n.FF\n", "standard input: rows cols; grid"),
        ("3 2\n1 0 0\n10 2 0\n", "standard input: cols rows; grid"),
        ("2\n1 2\naa\n2 1\na\nb\n", "standard input: cases; rows cols; grid"),
        ("2\n1 2\n2 2\n", "standard input: side; grid"),
        ("2\n3\n.S.\n..E\n", "standard input: rows; cols; grid"),
        ("3 1\n0 1 0\n2 1\n1 1\n0 0\n", "standard input: cols rows; grid; and so on until 0 0"),
        ("..S\n#.E\n", "standard input: grid"),
        (r#"[["@.a","b.#"]]"#, "f(grid)"),
        ("[[[1,20],[3,1]]]", "f(grid)"),
    ] {
        // People copy a sample with other line endings, and a call without its outer brackets.
        let typed = sample.strip_prefix('[').map_or_else(
            || sample.replace('\n', " \r\n\r\n"),
            |rest| format!("grid = {}", &rest[..rest.len() - 1]),
        );
        let problem = Problem::like("sample", typed.as_bytes()).unwrap();
        assert_eq!(problem.outline().to_string(), outline);
        if problem.lines.len() != 1 {
            let cases = problem.read(sample.as_bytes()).unwrap();
            assert_eq!(cases, problem.sample_cases);
        }
        let (last, earlier) = problem.sample_cases.split_last().unwrap();
        assert_eq!(problem.text_after(earlier, last), sample);
    }
}

#[test]
fn a_sample_keeps_what_may_be_a_guarantee() {
    let summary =
        |sample: &str| Problem::like("sample", sample.as_bytes()).unwrap().input_in_words().to_string();
    let fire = summary("4 4\n####\n#JF#\n#..#\n####");
    assert!(
        ["“F” and “J” exactly once", "border of wall", "square, as the sample is"]
            .iter()
            .all(|words| fire.contains(words)),
        "{fire}"
    );
    assert!(
        summary("3 4\n1111\n1001\n1111").contains("border of wall")
            && summary("[[0,1],[1,0]]").contains("square")
    );
    assert!(!summary("2\n1 2\nJF\n1 3\nJFF").contains("has “F”"));
}

#[test]
fn a_sample_that_is_not_understood_names_its_line_and_points_to_problem_files() {
    for (sample, cause) in [
        ("", "line 1: the sample is empty"),
        ("2 4 1\n0110\n0010", "line 1: “2 4 1” is not the size"),
        ("2 3\n...\n\n.#.\n1 1", "line 5: “1 1” comes after the grid"),
        ("3 4\n....\n.#.\n....", "line 3: “.#.” is not a row of 4 cells"),
        ("3 3 2\n0 1 0\n0 0 0\n1 1 0", "line 1: “3 3 2” is not the size"),
        ("3 4\n####\n#SE#\n####", "line 1: the sample has no floor"),
        ("3 4\n....\n.#..", "line 3: the sample ends before"),
        ("\ngrid = [[0,1],[1]]", "line 2: this is not one grid"),
        ("grid = [[0,1]], k = 2", "line 1: this is not one grid"),
    ] {
        let error = Problem::like("sample", sample.as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(cause) && error.contains("problem file"), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_text_makes_reading_panic(pieces in prop::collection::vec(prop::sample::select(
        &["0", "1", "2", "3", "-1", " ", "\n", "[", "]", ",", "\"", "=", ".", "#", "A", "é", "18446744073709551615"][..]), 0..24)) {
        let _ = Problem::like("sample", pieces.concat().as_bytes());
        for problem in Problem::built_in() {
            if let Ok(mazes) = problem.read(pieces.concat().as_bytes()) {
                prop_assert!(!problem.answer(&problem.solve(&mazes[0]).unwrap(), 1, None).is_empty());
            }
        }
    }
}
