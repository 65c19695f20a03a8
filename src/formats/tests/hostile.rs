//! Input past the limits is refused, and no input panics.

use proptest::prelude::*;

use super::{VERSION_1, assert_refused};
use crate::formats::{Choices, Source, read_maze};
use crate::testing::seeded;

#[test]
fn every_form_keeps_the_limits() {
    let native = |grid: &str| {
        format!(r#"{{"format":"mazelab","version":1,"start":[0,0],"goals":[[0,0]],"grid":[{grid}]}}"#)
    };
    for text in [
        ".".repeat(8193),
        "..\n".repeat(8193),
        "0 ".repeat(8193),
        ".,".repeat(8193),
        format!("[[{}]]", "0,".repeat(8193)),
        format!("[{}]", "[0,0],".repeat(8193)),
        format!("maze = [{}]", "'..',".repeat(8193)),
        format!("{}+\n|\n+", "+-".repeat(4096)),
        format!("m = [{}]", "0 0;".repeat(8193)),
        format!(r#"{{"width": 8193, "data": [{}0]}}"#, "0,".repeat(8192)),
        format!("[[{}{{}}]]", r#"{"wall":true},"#.repeat(8193)).replace(",{}", ""),
        "100000 100000\n00\n00".to_owned(),
        "type octile\nheight 99999999999999999999999\nwidth 9\nmap\n.".to_owned(),
        native(&format!("\"{}\"", ".".repeat(8193))),
        native(&["\".\""; 8193].join(",")),
    ] {
        assert_refused(&text, "8192×8192");
    }
    assert_refused(&"[".repeat(1 << 20), "nested past the limit");
    assert!(read_maze(format!("name = \"{}\"", "`".repeat(1 << 18)).as_bytes()).is_err());
    assert_refused(&format!("{}\n{}", "#".repeat(8000), "#\n".repeat(8000)), "past the limit of 16 cells");
    assert_eq!(read_maze("..\n".repeat(8192).as_bytes()).unwrap().rows(), 8192);
    assert_eq!(read_maze("0 ".repeat(8192).as_bytes()).unwrap().cols(), 8192);
}

const SEEDS: [&str; 18] = [
    "Example 1:\n**Input:** grid = [[0,1],[0,0]]\nOutput: 2\n입력：\n2 2\n10\n11",
    "| | 0 | 1 | 2 |\n|-|:-:|---|---|\n| 0 | **S** | # | . |\n| 1 | . | . | E |",
    "cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(2, 1)\",1,0,0,0\n\"(1, 2)\",0,1,0,1\n\"(2, 2)\",0,1,1,0",
    "■■■■\n■S  ■\n■  E■\n■■■■",
    "2\n2 3\n1 1\n2 3\n..#\n#..\n\n2 2 1\n01\n00\nk = 1",
    "A = [0 1; 0 0]; % x\nstart_row, start_col = 1, 1\ngoal = [2 2]",
    r#"{"start":[0,0],"m":[[{"walls":[1,0,1,1],"x":0,"y":0},{"n":1,"e":1,"s":1,"w":0,"x":1,"y":0}]]}"#,
    r#"[[{"wall":false,"start":true},{"type":"wall","weight":3}]]"#,
    r#"{"layers":[{"width":2,"data":[17,4,4,4]}],"walls":[[1,2]]}"#,
    r##"[{"line":"S.#"},{"line":"#.E"}]"##,
    "Title\nS.# a remark\n#.E\n\n#.S\nE..\n-----\n12",
    VERSION_1,
    "m = [[0, 0, 1], # a\n ['S', \"1\", 0.0]]\nstart = {x: 0, y: 1}",
    "2 3\n0 0 1\n1 0 0",
    "Title\n█S█\n█ █\n█E█",
    "+--+--+\n|S |  |\n+--+  +",
    "type octile\nheight 1\nwidth 2\nmap\n..",
    "```\nS;\"#\";\n;;E\n```",
];

proptest! {
    #![proptest_config(seeded(8000))]

    #[test]
    fn mutated_input_gives_a_maze_or_a_message(
        seed in prop::sample::select(&SEEDS[..]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..3usize, prop_oneof![
            prop::collection::vec(any::<u8>(), 0..3),
            "[\\[\\]{}()\"'`\\\\#/*,;:= \t\r\n019SE+|é█-]{1,3}".prop_map(String::into_bytes),
        ]), 1..8),
    ) {
        let mut bytes = seed.as_bytes().to_vec();
        for (at, removed, inserted) in edits {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..(at + removed).min(bytes.len()), inserted);
        }
        if let Ok(source) = Source::parse(&bytes) {
            let legend = String::from_utf8_lossy(&bytes).chars().take(3).collect::<String>() + "=cost 1-9=goal";
            let choices = Choices { case: Some(1), legend: legend.parse().unwrap_or_default(), walls: Some(legend), ..Choices::default() };
            [choices.case, None].into_iter().for_each(|case| drop(source.interpret(&Choices { case, ..choices.clone() }).maze()));
        }
        match read_maze(&bytes) {
            Ok(maze) => prop_assert!(maze.is_open(maze.start()) && maze.goals().iter().all(|&goal| maze.is_open(goal))),
            Err(error) => prop_assert!(!error.to_string().is_empty()),
        }
    }
}
