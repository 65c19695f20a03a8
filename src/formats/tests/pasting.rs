//! What people copy from pages, chats and map editors becomes the right maze or a question, never a wrong maze.

use super::*;
use crate::problem::Problem;
use crate::testing::seeded;

fn of_problem(name: &str, text: &str, case: usize) -> Draft {
    let problem = Problem::built_in().iter().find(|problem| problem.name == name).unwrap();
    Draft::of_problem(problem, text.as_bytes(), Some(case))
}

#[test]
fn the_examples_on_a_judge_s_page_are_its_cases() {
    let leetcode = "Find the shortest clear path.\n\nExample 1:\n\nInput: grid = [[0,1],[0,0]]\nOutput: 2\n\
        Explanation: 1) go from [0,0] to [1,1].\n\n**Example 2:**\n**Input:** grid = [[0,0,0],[1,1,0],[1,1,0]]\n\
        **Output:** 4\n\nConstraints:\n1 <= n <= 100";
    let baekjoon = "문제\n미로가 있다.\n입력\n첫째 줄에 두 정수 N, M이 주어진다.\n출력\n최소의 칸 수를 출력한다.\n\
        예제 입력 1 \n2 2\n10\n11\n예제 출력 1 \n3\n예제 입력 2 \n3 3\n111\n001\n001\n예제 출력 2 \n5";
    let atcoder = "Sample Input 1\r\nCopy\r\n2 2\r\n10\r\n11\r\nSample Output 1\r\nCopy\r\n3\r\n\
        入力例 2Copy\r\n3 3\r\n111\r\n001\r\n001\r\n出力例 2Copy\r\n5\r\n";
    let markdown = "### Input\n```text\n2 2\n10\n11\n```\n### Output\n```\n3\n```\n\
        ### Input\n```\n3 3\n111\n001\n001\n```\n### Output\n```\n5\n```";
    for (name, page) in
        [("leetcode-1091", leetcode), ("boj-2178", baekjoon), ("boj-2178", atcoder), ("boj-2178", markdown)]
    {
        for (case, expected) in ["S# .E", "S.. ##. ##E"].into_iter().enumerate() {
            let draft = of_problem(name, page, case);
            assert_eq!((drawing(&draft.maze().unwrap()).as_str(), draft.cases), (expected, 2), "{page}");
            let guessed = read_with(page, &Choices { case: Some(case), ..Choices::default() });
            assert_eq!(guessed.as_deref(), Ok(expected), "{page}");
        }
    }
    let from_the_middle = of_problem("leetcode-1091", "grid = [[0,1],[0,0]]\nOutput: 2", 0);
    assert_eq!(drawing(&from_the_middle.maze().unwrap()), "S# .E");
    let damaged = of_problem("boj-2178", "Input:\n2 2\n10\n1\nOutput:\n3", 0);
    assert!(damaged.maze().unwrap_err().to_string().starts_with("line 4: 1 cell where"));
}

#[test]
fn an_example_s_output_is_not_taken_for_the_maze() {
    assert_reads("Input:\n0 0 1\n1 0 0\nOutput:\n[[1, 1, 0], [0, 1, 1], [0, 0, 0]]", "S.# #.E");
    assert_reads("Output:\nS.#\n#.E", "S.# #.E");
    assert_reads("{\n\"input\": {\"grid\":\n[[0,0,1],[1,0,0]]},\n\"output\": 3\n}", "S.# #.E");
}

#[test]
fn a_frame_decides_the_wall_or_is_named_as_a_conflict() {
    let field = "0000000 0000000 0010000 0011000 0000100 0000000 0000000";
    for (rows, wall, evidence) in [
        ("1111 1001 1011 1111", '0', Evidence::Conflicting),
        ("00000 01110 00010 01110 00000", '1', Evidence::Conflicting),
        ("1S111 10001 111E1", '0', Evidence::Conflicting),
        ("0S000 01110 000E0", '0', Evidence::Clear),
        ("S01 11E", '0', Evidence::Thin),
        ("000 010 000", '1', Evidence::Clear),
        (field, '0', Evidence::Conflicting),
        ("0011000 0000000 0010000 0011000 0000100 0000000 0001100", '1', Evidence::Conflicting),
        ("1111111 0000001 0000001 1111001 1000000 1000000 1111111", '1', Evidence::Clear),
    ] {
        let draft = draft(&rows.replace(' ', "\n"));
        assert_eq!(draft.guessed_wall, Some((wall, evidence)), "{rows}");
        let names_conflict = draft.notices[0].text.to_string().contains("; but");
        assert_eq!(names_conflict, evidence == Evidence::Conflicting, "{rows}");
    }
    assert_reads(
        "1111111\n0000001\n0000001\n1111001\n1000000\n1000000\n1111111",
        "####### S.....# ......# ####..# #...... #.....E #######",
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn dark_and_light_squares_are_read_or_asked_about(
        maze in simple_maze(3..8),
        [wall, floor] in prop::sample::select(vec![["■", "□"], ["⬛", "⬜"], ["⬛\u{fe0f}", "⬜"], ["▓", "░"], ["■", "."]]),
        between in prop::sample::select(vec!["", " "]),
    ) {
        let text = spelled(&maze, [wall, floor, "S", "E"], between);
        match read_with(&text, &Choices::default()) {
            Ok(read) => prop_assert_eq!(read, drawing(&maze), "{}", text),
            Err(_) => prop_assert!(ends::gaps_in_frame(maze.size(), |cell| maze.is_open(cell)).is_some(), "{}", text),
        }
    }

    #[test]
    fn a_markdown_table_is_a_spreadsheet(maze in simple_maze(3..8), style in 0..7usize, floor in prop::sample::select(vec![".", " ", "`.`"])) {
        let numbers: Vec<String> = (0..maze.cols()).map(|col| col.to_string()).collect();
        let rows = spelled(&maze, ["#", floor, "**S**", "E"], " | ");
        let mut lines: Vec<String> = rows.lines().enumerate().map(|(index, row)| match style {
            3 | 4 => format!("| {index} | {row} |"),
            _ => format!("| {row} |"),
        }).collect();
        match style {
            0 => lines.insert(0, format!("| {} |", numbers.join(" | "))),
            1 => lines.insert(0, format!("|{}", "   |".repeat(maze.cols()))),
            2 => lines.insert(0, format!("| Col {} |", numbers.join(" | Col "))),
            3 => lines.insert(0, format!("|   | {} |", numbers.join(" | "))),
            4 => lines.insert(0, format!("| row\\col | {} |", numbers.join(" | "))),
            _ => {}
        }
        lines.insert(1, format!("|{}", [":-:|", " --- |"][style % 2].repeat(lines[0].matches('|').count() - 1)));
        // Without headings, an empty first row could not be told from empty headings.
        prop_assume!(style < 5 || lines[0].contains(|c| !"| ".contains(c)));
        let text = format!("Here is your maze:\n{}\nGood luck!", lines.join("\n"));
        prop_assert_eq!(read_with(&text, &Choices::default()), Ok(drawing(&maze)), "{}", text);
    }
}

#[test]
fn a_wide_square_takes_the_room_of_two_blanks() {
    for text in [
        "⬛⬛⬛⬛⬛\n⬛S     ⬛\n⬛⬛⬛  ⬛\n⬛E     ⬛\n⬛⬛⬛⬛⬛",
        "  🟦🟦🟦🟦🟦\n  🟦S    🟦\n  🟦🟦🟦  🟦\n  🟦E    🟦\n  🟦🟦🟦🟦🟦",
        "■■■■■\n■S  ■\n■■■ ■\n■E  ■\n■■■■■",
    ] {
        assert_reads(text, "##### #S..# ###.# #E..# #####");
    }
    assert_reads("█████\nS   █\n███ █\n█E   \n█████", "##### S...# ###.# #E... #####");
    assert_refused("⬜⬜⬜⬜\n⬜⬛⬛⬜\n⬜⬛⬜⬜\n⬜⬜⬜⬜", "cannot tell what they stand for");
    assert_refused("S.■\n#.E", "found “■”");
}

#[test]
fn a_table_of_words_does_not_hide_the_maze_beside_it() {
    assert_reads("| Symbol | Meaning |\n|---|---|\n| # | a wall |\n\nS.#\n#..\n#.E", "S.# #.. #.E");
    assert_reads("+--+--+\n|S |  |\n|--|--|\n|  | E|\n+--+--+", "##### #S#.# ##### #.#E# #####");
}

#[test]
fn rooms_may_be_listed_with_their_sides() {
    for text in [
        "cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(2, 1)\",1,0,0,0\n\"(1, 2)\",0,1,0,1\n\"(2, 2)\",0,1,1,0",
        "My rooms\n\nrow;col;top;right;bottom;left\n0;0;TRUE;FALSE;TRUE;TRUE\n0;1;TRUE;TRUE;FALSE;FALSE\n\
         1;0;TRUE;FALSE;TRUE;TRUE\n1;1;FALSE;TRUE;TRUE;FALSE",
        "x\ty\topen\n0\t0\tE\n1\t0\tSW\n0\t1\teast\n1\t1\tnorth west",
        r#"[{"cell": [0, 0], "open": ["E"]}, {"cell": [0, 1], "open": ["W", "S"]},
            {"cell": [1, 0], "open": ["right"]}, {"cell": [1, 1], "open": ["up", "left"]}]"#,
    ] {
        assert_reads(text, "##### #S..# ###.# #..E# #####");
    }
    assert_reads("x,y,wall\n0,0,0\n1,0,1\n0,1,0\n1,1,0", "S# .E");
    assert_refused("x,y,open\n0,0,E\n1,0,SW\n1,1,N", "read as a list of rooms or cells");
    assert_refused("x,y,wall\n0,0,?\n1,0,1\n0,1,0\n1,1,0", "read as a list of rooms or cells");
    assert_refused("x,y,open\n0,0,E\n1,0,S\n0,1,E\n1,1,NW", "disagree");
}

#[test]
fn each_layer_of_a_map_is_a_case_and_the_ground_is_not_read_first() {
    let (ground, walls) = ("\"data\": [3, 3, 3, 3, 3, 3]", "\"data\": [0, 0, 12, 12, 0, 0]");
    for text in [
        format!(r#"{{"layers": [{{"width": 3, {ground}}}, {{"width": 3, {walls}}}]}}"#),
        format!(r#"{{"width": 3, "layers": [{{{ground}}}, {{{walls}}}, {{"objects": []}}]}}"#),
        format!(r#"{{"width": 3, "layers": [{{{ground}}}, {{"type": "group", "layers": [{{{walls}}}]}}]}}"#),
    ] {
        assert_eq!(read_with(&text, &legend("12=wall")).as_deref(), Ok("S.# #.E"), "{text}");
        assert_eq!(draft(&text).notices[0].text.to_string(), "it holds 2 mazes; read number 2");
    }
    let as_text =
        r#"{"width": "2", "layers": [{"data": ["3", "3", "3", "3"]}, {"data": ["12", "0", "0", "0"]}]}"#;
    assert_eq!(read_with(as_text, &legend("12=wall")).as_deref(), Ok("#S .E"));
}

#[test]
fn a_small_maze_of_letters_is_read_with_its_legend() {
    for text in ["Jfw\nffw\nwfK", "J f w\nf f w\nw f K", "Level 1:\nJ.w\n..w\nw.K", "['J.w', '..w', 'w.K']"] {
        let read = read_with(text, &legend("J=start K=goal w=wall f=floor"));
        assert_eq!(read.as_deref(), Ok("S.# ..# #.E"), "{text}");
    }
    assert_refused("hello\nworld", "holds no maze");
}

#[test]
fn a_refusal_says_what_the_text_was_taken_for() {
    for (text, taken_for) in [
        ("┌─┬─┐\n│ │ │\n│ ╵ │\n└───┘", "box-drawing"),
        ("╔═══╦═══╗\n║ S ║   ║\n║   ╨   ║\n║     E ║\n╚═══════╝", "box-drawing"),
        ("┏━━━┓\n┃\n┗━┻━━━┛", "box-drawing"),
        ("S..#\n.#.\n...E", "(read as: Text drawing)"),
        ("[[0,0,1],\n[1,0]]", "(read as: Array"),
        ("4,7,2\n5,8,3", "(read as: Spreadsheet)"),
        ("[[0,0,1],[1,0,0],", "read as source code"),
        ("3 4\n0000\n0000", "contest input"),
    ] {
        assert_refused(text, taken_for);
    }
}
