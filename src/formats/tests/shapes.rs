//! Tables are found by their shape, whatever their letters and whatever stands around them.

use super::*;
use crate::testing::seeded;

fn between() -> impl Strategy<Value = &'static str> {
    prop::sample::select(vec!["", " ", ",", "\t", "; "])
}

fn notices(draft: &Draft) -> String {
    draft.notices.iter().map(|notice| notice.text.to_string()).collect::<Vec<_>>().join("\n")
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn under_a_size_line_any_four_letters_are_a_maze(
        maze in simple_maze(2..9),
        letters in Just(('a'..='z').map(String::from).collect::<Vec<_>>()).prop_shuffle(),
        between in between(),
        is_turned: bool,
        is_upper: bool,
        footer in prop::sample::select(vec!["", "\n12\n", "0 0\n", "Answer: 7\n"]),
    ) {
        let [wall, floor, start, goal] = [0, 1, 2, 3].map(|index| &*letters[index]);
        let size = if is_turned { [maze.cols(), maze.rows()] } else { [maze.rows(), maze.cols()] };
        let text = format!("{} {}\n{}{footer}", size[0], size[1], spelled(&maze, [wall, floor, start, goal], between));
        let text = if is_upper { text.to_uppercase() } else { text };
        let choices = legend(&format!("{wall}=wall {floor}=floor {start}=start {goal}=goal"));
        prop_assert_eq!(read_with(&text, &choices), Ok(drawing(&maze)), "{}", text);
    }

    #[test]
    fn a_title_and_a_footer_are_pointed_out_and_never_cost_a_row(
        maze in simple_maze(3..10),
        symbols in prop::sample::select(vec![["#", ".", "J", "F"], ["X", "O", "S", "L"], ["W", "F", "S", "E"], ["1", "0", "K", "T"], ["⬛", "⬜", "🐭", "🧀"]]),
        between in between(),
        title in prop::sample::select(vec!["Crypt", "Input", "Try it:", "My hard maze", "미로", "Maze\n===="]),
        footer in prop::sample::select(vec!["", "--------------------\nresult: 12\n--------------------", "That is all."]),
    ) {
        let text = format!("{title}\n{}{footer}", spelled(&maze, symbols, between));
        let choices = legend(&format!("{}=wall {}=floor {}=start {}=goal", symbols[0], symbols[1], symbols[2], symbols[3]));
        prop_assert_eq!(read_with(&text, &choices), Ok(drawing(&maze)), "{}", text);
        prop_assert!(notices(&draft_with(&text, &choices)).contains("not read as cells"));
    }

    #[test]
    fn lines_of_ends_count_from_zero_or_from_one_or_are_asked_about(maze in simple_maze(3..8), first in 0..2usize, between in between(), gap in prop::sample::select(vec![" ", "\n"])) {
        let [start, goal] = [maze.start(), maze.goals()[0]].map(|cell| format!("{} {}", cell.row + first, cell.col + first));
        let text = format!("{} {}\n{start}{gap}{goal}\n{}", maze.rows(), maze.cols(), spelled(&maze, ["#", ".", ".", "."], between));
        match draft(&text).maze() {
            Ok(read) => prop_assert_eq!(drawing(&read), drawing(&maze), "{}", text),
            Err(error) => {
                let Some(Remedy::ChooseCounting(readings)) = error.notice.remedy else { panic!("{error}\n{text}") };
                prop_assert_eq!(&readings[first], &[maze.starts(), maze.goals()]);
                prop_assert!(readings[1 - first].iter().flatten().all(|&cell| maze.is_open(cell)));
            }
        }
    }

    #[test]
    fn several_tables_are_several_cases(mazes in prop::collection::vec(simple_maze(3..7), 2..5), between in between(), style in 0..7usize) {
        let case = |(index, maze): (usize, &Maze)| {
            let rows = spelled(maze, ["#", ".", "S", "E"], between);
            let list = format!("{:?}", drawing(maze).split(' ').collect::<Vec<_>>());
            match style {
                0 => format!("{} {}\n{rows}", maze.rows(), maze.cols()),
                1 => format!("{rows}\n"),
                2 => format!("Case {}:\n{rows}", index + 1),
                3 => format!("Try:\n```\n{rows}```\nAnswer:\n```\n4\n```\n"),
                4 => format!("steps = [(0, 1), (1, 0)]\nlevel{index} = {list}\nprint(level{index}[0][0])\n"),
                5 => format!("{}{{\"id\": {index}, \"grid\": {list}}}{}", if index == 0 { "[" } else { "," }, if index + 1 == mazes.len() { "]" } else { "" }),
                _ => format!("{}{} {}\n{rows}", if index == 0 { format!("{}\n", mazes.len()) } else { String::new() }, maze.cols(), maze.rows()),
            }
        };
        let text: String = mazes.iter().enumerate().map(case).collect();
        prop_assert_eq!(read_with(&text, &Choices::default()), Ok(drawing(&mazes[0])), "{}", text);
        let Notice { text: said, remedy } = draft(&text).notices.remove(0);
        prop_assert_eq!((said.to_string(), remedy), (format!("it holds {} mazes; read number 1", mazes.len()), Some(Remedy::Case)));
        for (index, maze) in mazes.iter().enumerate() {
            prop_assert_eq!(read_with(&text, &Choices { case: Some(index), ..Choices::default() }), Ok(drawing(maze)), "{}", text);
        }
        let past = read_with(&text, &Choices { case: Some(mazes.len()), ..Choices::default() });
        prop_assert!(past.unwrap_err().contains("there is no case"));
    }

    #[test]
    fn matrices_and_ends_in_any_spelling(maze in simple_maze(3..8), row_end in prop::sample::select(vec!["; ", ";\n  ", "\n", "; % a row\n"]), between in prop::sample::select(vec![" ", ", "]), style in 0..4usize) {
        let rows = spelled(&maze, ["1", "0", "0", "0"], between);
        let (start, goal) = (maze.start(), maze.goals()[0]);
        let matrix = format!("% Week 3\nA = [{}];\n", rows.trim_end().replace('\n', row_end));
        let placed = Choices { starts: vec![start], goals: Some(vec![goal]), ..Choices::default() };
        prop_assert_eq!(read_with(&matrix, &placed), Ok(drawing(&maze)), "{}", matrix);
        let ends = match style {
            0 => format!("start_row = {}\nstart_col = {}\nend_row = {}\nend_col = {}", start.row, start.col, goal.row, goal.col),
            1 => format!("int startX = {}, startY = {}; int exitX = {}; int exitY = {};", start.col, start.row, goal.col, goal.row),
            2 => format!("sr, sc = {}, {}\ngoal_r, goal_c = ({}, {})", start.row, start.col, goal.row, goal.col),
            _ => format!("source: Point = Point({}, {})\ntarget = [{}, {}]", start.row, start.col, goal.row, goal.col),
        };
        let code = format!("field = [[{}]]\n{ends}", spelled(&maze, ["1", "0", "0", "0"], ",").trim_end().replace('\n', "],["));
        prop_assert_eq!(read_with(&code, &Choices::default()), Ok(drawing(&maze)), "{}", code);
    }

    #[test]
    fn digits_are_costs_and_long_numbers_are_cells(costs in prop::collection::vec(prop::collection::vec(1..10u8, 4), 3..6), between in between(), maze in simple_maze(3..7), apart in prop::sample::select(vec![" ", ",", "\t"])) {
        let rows = costs.iter().map(|row| row.iter().map(u8::to_string).collect::<Vec<_>>().join(between) + "\n");
        let text = format!("{} 4\n{}", costs.len(), rows.collect::<String>());
        let grid = draft_with(&text, &legend("1-9=cost")).maze().unwrap().grid().clone();
        prop_assert_eq!(grid.rows().iter().map(|row| row.iter().map(|tile| tile.cost()).collect::<Vec<_>>()).collect::<Vec<_>>(), costs);

        let tiles = spelled(&maze, ["17", "1", "7", "171"], apart);
        let by_wall = draft_with(&tiles, &Choices { walls: Some("17".into()), ..Choices::default() });
        prop_assert_eq!(&by_wall.grid, maze.grid(), "{}", tiles);
        prop_assert!(notices(&by_wall).contains("read 7 and 171 as plain floor"));
    }
}

#[test]
fn a_line_as_wide_as_the_table_is_a_row_if_it_shares_a_wall_or_a_floor() {
    assert_reads("Level\nS...#\n#...E", "S...# #...E");
    assert_reads("Base\nS..#\n#..E", "S..# #..E");
    assert_reads("SE\n..\n.#", "SE .. .#");
    assert_eq!(read_with("SOOOL\nXXXXO\nEOOOO", &legend("L=floor")).unwrap(), "S.... ####. E....");
    assert_eq!(
        read_with("####\n#JF#\n#..#\n#..#", &legend("J=start F=goal")).unwrap(),
        "#### #SE# #..# #..#"
    );
    assert_reads("2 3\nS..\n..E\n###", "S.. ..E");
    assert_eq!(draft("2 3\nS..\n..E\n###").unread, [(4, "“###”".to_owned())]);
    assert_reads("S.#\n...\n\n#..\n#.E", "S.# ... #.. #.E");
    assert_reads("e 0 1\n1 0 x", "S.# #.E");
}

#[test]
fn nothing_that_could_change_the_answer_goes_in_silence() {
    for (text, notice) in [
        ("Input: grid = [[0,0,1],[1,0,0]], k = 1", "k = 1 on line 1"),
        ("2 3 1\n001\n100", "the 1 on line 1"),
        ("[[0,0,1],[1,0,0]]\n1", "“1” after the grid"),
        ("{\"grid\": [[0,0,0],[0,0,0]], \"start\": [0,1], \"end\": [2,0]}", "[x, y]"),
        ("S..\n..E\ngoal = (0, 2)", "read “E” as floor"),
        ("type octile\nheight 1\nwidth 2\nmap\n..", "assume diagonals"),
    ] {
        assert!(notices(&draft(text)).contains(notice), "{text}");
    }
    assert_reads("{\"grid\": [[0,0,0],[0,0,0]], \"start\": [0,1], \"end\": [2,0]}", "..E S..");
    assert_refused(r#"{"grid": [[0,0,0],[0,0,0]], "start": [0,0], "end": {"row": 2, "col": 0}}"#, "outside");
    let posts = format!("{}o\n", "o---".repeat(32));
    assert!(
        !notices(&draft(&(format!("{posts}{}|\n", "|   ".repeat(32)).repeat(32) + &posts)))
            .contains("micromouse")
    );
}

#[test]
fn forms_that_are_not_read_are_named_and_offered_no_option() {
    let mouse: String = (0..16).map(|at| format!("{} {} 1 0 0 1\n", at / 4, at % 4)).collect();
    for (text, name) in [
        ("walls = [(1, 2), (3, 4), (5, 0)]", "list of coordinates"),
        ("6 6\n1 2\n3 4\n5 0\n2 2", "list of coordinates"),
        ("x,y\n1,2\n3,4\n5,0", "list of coordinates"),
        (r#"{"width": 5, "obstacles": [{"x": 1, "y": 2}, {"x": 3, "y": 3}]}"#, "list of coordinates"),
        (r#"{"size": [5, 5], "walls": [[1, 0], [1, 1]]}"#, "list of coordinates"),
        (&mouse, "x y N E S W"),
        ("<?xml version=\"1.0\"?>\n<map tilewidth=\"16\"><data>\n1,2,\n2,1\n</data></map>", "TMX"),
        (r#"{"layers": [{"width": 2, "encoding": "base64", "data": "AQAAAA=="}]}"#, "Base64"),
        (r#"[{"name": "Anna"}, {"name": "Curt"}]"#, "it is JSON, but holds no maze"),
    ] {
        let error = read_maze(text.as_bytes()).map(|maze| drawing(&maze)).unwrap_err();
        assert!(error.to_string().contains(name) && error.notice.remedy.is_none(), "{text}: {error}");
    }
}

#[test]
fn a_legend_is_read_as_people_type_it() {
    let text = "WWJW\nW 5W\nW9WW";
    for spelling in [
        "W=wall J=start 9=goal 1-9=cost",
        "w = Wall, j=START, space=floor; 2-9=cost 9=end",
        "W,K=wall J=start 5=cost 9=exit",
    ] {
        assert_eq!(read_with(text, &legend(spelling)).unwrap(), "##S# #.5# #E##", "{spelling}");
    }
    assert_eq!(
        read_with("1 0 -1\n0 0 1", &Choices { goals: Some(Vec::new()), ..legend("-1=wall 1=start") })
            .unwrap(),
        "S.# ..S"
    );
    assert!(read_with(text, &legend("W=cost J=start 1-9=cost")).unwrap_err().contains("cannot be a cost"));
    for (bad, cause) in [("#", "SYMBOL=ROLE"), ("#=lava", "not a role"), ("a=wall A=floor", "two roles")] {
        assert!(bad.parse::<Legend>().unwrap_err().to_string().contains(cause));
    }
}
