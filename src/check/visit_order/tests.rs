use proptest::prelude::*;

use super::*;
use crate::testing::{any_maze, maze, seeded};

fn compare(text: &str, maze: &Maze) -> Result<Comparison, VisitsError> {
    PrintedVisits::parse(text)?.compare(maze)
}

#[test]
fn every_usual_spelling_gives_the_same_cells() {
    for text in [
        "(0, 0)\r\n(0, 1)\r\n\r\n(1, 1)\r\n",
        "[[0,0],[0,1],[1,1]]",
        "[(0, 0, 0), (0, 1, 1), (1, 1, 2)]",
        "Visit order:\n0 0\n0 1\n1 1\nanswer 2",
        "0,0 -> 0,1 -> 1,1",
        "0-0 0-1 1-1",
        "0 0\n0 1\n1 1\n#1 0",
        "#1 0 0\n#2 0 1\n#3 1 1\nCase #1: 2",
        "0;0\n0\t1\n1,1",
        "step 1: 0 0\nstep 2: 0 1\nstep 3: 1 1",
        "#1 pop (0,0) size=0\n#2 pop (0,1) size=1\n#3 pop (1,1) size=0",
        "r=0 c=0 d=0\nr=0 c=1 d=1\nr=1 c=1 d=2",
        "Point[x=0,y=0] Point[x=0,y=1] Point[x=1,y=1]",
        "{ row: 0, col: 0 }\n{ row: 0, col: 1 }\n{ row: 1, col: 1 }",
        "seen[0][0]\nseen[0][1]\nseen[1][1]",
    ] {
        assert_eq!(spelling::pairs(text), Ok(vec![[0, 0], [0, 1], [1, 1]]), "{text}");
    }
    assert!(
        spelling::pairs("done").is_err()
            && spelling::pairs("0 0\n0 1 1 1 2").unwrap_err().to_string().starts_with("line 2")
    );
}

#[test]
fn the_search_the_order_and_the_convention_are_told() {
    let room = maze("S... .... ...E");
    let found = compare("1 1\n1 2\n2 1\n1 3\n2 2\n3 1\n2 3\n3 2\n4 1", &room).unwrap();
    assert_eq!(found.headline().to_string(), "It matches BFS");
    assert!(found.convention.is_from_one && found.convention.is_x_first);
    assert_eq!(
        compare("0,0 0,1 1,0 0,2 1,1 0,0 2,0 0,3", &room).unwrap().headline().to_string(),
        "It matches BFS"
    );
    assert_eq!(found.parents(&room), [0, 1, 1, 2, 2, 3, 4, 5, 6]);
}

#[test]
fn visits_that_fit_both_searches_are_not_called_either() {
    for (cells, rows) in [("0,0 0,1 0,2", "S.E"), ("0,1 0,0 0,2", ".SE"), ("0,0 0,1", "S. .E")] {
        assert_eq!(
            compare(cells, &maze(rows)).unwrap().headline().to_string(),
            "It matches both DFS and BFS"
        );
    }
    assert_eq!(
        compare("0,0 1,0 1,1 1,2", &maze("S.. ..E")).unwrap().headline().to_string(),
        "It matches DFS"
    );
}

#[test]
fn the_first_step_apart_is_told() {
    let room = maze("S... .... ...E");
    let found = compare("0,0 0,1 1,0 0,2 1,1 2,0 2,3", &room).unwrap();
    assert_eq!(found.headline().to_string(), "It parts from BFS at step 7");
    assert!(
        found
            .sentences(&room, Counting::default())
            .iter()
            .any(|each| each.to_string()
                == "Then your program visits (2, 3), where that search visits (0, 3).")
    );
    let at_once = compare("2,2 0,0", &maze("S..... ...... ...... .....E")).unwrap();
    assert!(
        at_once.sentences(&room, Counting::default())[0]
            .to_string()
            .starts_with("Then your program visits (2, 2)")
    );
    assert!(compare("0 0\n-1 0", &room).unwrap_err().to_string().starts_with("(-1, 0) is outside"));
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn a_searchs_own_visits_always_match(maze in any_maze(5), search in 0..4usize, order in 0..24usize, convention in 0..4usize) {
        let search = Algorithm::all().nth(search).unwrap().with_order(Order::all().nth(order));
        let Convention { is_from_one, is_x_first } = Convention::all()[convention];
        let spelled = |cell: Cell| {
            let [first, second] = if is_x_first { [cell.col, cell.row] } else { [cell.row, cell.col] }.map(|at| at + usize::from(is_from_one));
            format!("({first}, {second})\n")
        };
        let text: String = search.solve(&maze).visit_order().map(spelled).collect();
        prop_assert_eq!(compare(&text, &maze).unwrap().first_difference(), None);
    }
}
