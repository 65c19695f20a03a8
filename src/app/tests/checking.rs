use super::*;
use crate::app::checker::Page;
use crate::maze::Cell;

const OPEN: [&str; 2] = ["Search", "Check my program"];

/// Leaves a trace each time that it is loaded.
fn program(window: &Window, take: &str) -> String {
    format!(
        "open({:?}, 'a').close()
def fewest(grid):
    todo, seen = [(0, 0, 0)], {{(0, 0)}}
    while todo:
        r, c, d = todo.{take}
        if (r, c) == (len(grid) - 1, len(grid[0]) - 1): return d
        for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= y < len(grid) and 0 <= x < len(grid[0]) and not grid[y][x] and (y, x) not in seen:
                seen.add((y, x)); todo.append((y, x, d + 1))
    return -1
",
        window.path("ran")
    )
}

fn titles(window: &Window) -> Vec<String> {
    let titles = window.app().playback.panes().filter_map(|pane| pane.stand_in?.title.as_ref());
    titles.map(ToString::to_string).collect()
}

#[test]
fn choosing_or_pasting_a_program_runs_nothing_and_leaves_the_maze() {
    let mut window = Window::with(ROOM);
    window.click(&OPEN);
    window.send(Event::Paste(program(&window, "pop()")));
    window.expect("over a thousand mazes");
    put(&window.path("2178.py"), program(&window, "pop()"));
    window.will_pick("2178.py");
    window.click(&["Program", "Choose a file…"]);
    assert_eq!(window.app().checker.check.problem().name, "boj-2178");
    assert_eq!((window.path("ran").exists(), &*window.drawing()), (false, ROOM));
    window.will_pick("2178.py");
    window.click(&["Problem", "CSES 1193", "Program", "Choose a file…"]);
    assert_eq!(window.app().checker.check.problem().name, "cses-1193");
    window.expect_to_come("Results", |window| window.click(&["Close the panel"]));
}

#[test]
#[ignore = "needs Python"]
fn a_failure_opens_beside_its_model_and_is_tried_first_next_time() {
    let mut window = Window::with(ROOM);
    window.drag(&[[0, 1]]);
    let drawn = window.drawing();
    put(&window.path("maze.py"), program(&window, "pop()"));
    window.will_pick("maze.py");
    window.click(&OPEN);
    window.click(&["Program", "Choose a file…", "Check"]);
    window.expect("Wrong on this");
    assert!(!window.app().dialogs.is_open(), "a check that finishes must not ask a question");
    window.click(&["Show this maze"]);
    window.expect("Save your changes?");
    window.click(&["Cancel"]);
    assert_eq!((window.drawing(), titles(&window)), (drawn, vec![]));
    window.click(&["Show this maze", "Don’t save"]);
    window.expect("The first path is not the shortest");
    assert_eq!(titles(&window), ["A search like yours", "A right search"]);
    let moves = |pane: usize| {
        window
            .app()
            .playback
            .panes()
            .nth(pane)
            .unwrap()
            .solution
            .unwrap()
            .summary
            .path
            .unwrap()
            .moves
            .to_string()
    };
    let failure = window.app().checker.check.failure().unwrap().clone();
    assert_eq!([moves(0), moves(1)], [failure.answer, failure.expected]);
    window.click(&["Copy"]);
    assert!(window.copied.starts_with("[[0, "));

    put(
        &window.path("maze.py"),
        program(&window, "pop()").replace("return d", "return d if len(grid) * len(grid[0]) < 6 else 1 / 0"),
    );
    window.click(&["Check again"]);
    window.expect("ZeroDivisionError");
    put(&window.path("maze.py"), program(&window, "pop(0)"));
    window.click(&["Check again"]);
    window.expect("No failure in");
    assert!(titles(&window).is_empty());
}

#[test]
#[ignore = "needs Python"]
fn it_runs_as_one_draws_until_another_maze_is_opened() {
    let mut window = Window::with("S.. ... ..E");
    window.click(&OPEN);
    window.send(Event::Paste(program(&window, "pop(0)")));
    window.click(&["Run it again as I draw"]);
    window.expect("Right on this 3×3 maze");
    window.expect_to_come("-1", |window| window.drag(&[[1, 0], [1, 2]]));
    window.click(&["Maze", "Add a border"]);
    window.expect("since a maze of “Fewest steps” starts in the top-left cell");
    window.send(Event::Paste("S.\n.E".to_owned()));
    assert!(window.app().checker.check.live().is_none() && window.drawing() == "S. .E");
}

#[test]
#[ignore = "needs Python"]
fn a_failure_with_no_name_shows_only_a_right_search_and_only_when_asked() {
    let mut window = Window::with(ROOM);
    window.click(&OPEN);
    window.send(Event::Paste(program(&window, "pop(0)").replace("return d", "return d + 2")));
    window.click(&["Check"]);
    window.expect("cannot tell what the mistake is");
    assert_eq!(window.drawing(), ROOM);
    window.click(&["Show this maze"]);
    assert_eq!(
        (titles(&window), window.app().playback.panes().count()),
        (vec!["A right search".to_owned()], 1)
    );
    window.click(&["Close the panel"]);
    assert_eq!(window.app().playback.panes().count(), 2);
}

#[test]
#[ignore = "needs Python"]
fn drawing_runs_the_file_as_it_now_stands_and_drops_what_was_found_in_the_old_one() {
    let mut window = Window::with("S.. ... ..E");
    put(&window.path("maze.py"), program(&window, "pop()"));
    window.will_pick("maze.py");
    window.click(&OPEN);
    window.click(&["Program", "Choose a file…", "Check", "Run it again as I draw"]);
    assert_eq!(titles(&window), ["A search like yours", "A right search"]);
    put(&window.path("maze.py"), "def fewest(grid): return 777");
    window.expect_to_come("777", |window| window.drag(&[[1, 1]]));
    assert_eq!(titles(&window), ["A right search"]);
}

#[test]
#[ignore = "needs Python"]
fn a_returned_path_is_drawn_up_to_its_flaw() {
    let mut window = Window::with("S#E");
    window.click(&OPEN);
    window.send(Event::Paste("def f(grid, row, col):\n    return [[0, 0], [0, 1], [0, 2]]\n".to_owned()));
    window.click(&["Problem", "Any path", "Run it again as I draw"]);
    window.expect("Its path enters the wall at (0, 1).");
    let pane = window.app().playback.panes().next().unwrap();
    assert_eq!(
        (pane.stand_in.unwrap().cross, pane.solution.unwrap().summary.steps),
        (Some(Cell::new(0, 1)), 3)
    );
}

#[test]
fn pasted_visits_play_beside_the_nearest_search() {
    let mut window = Window::with("S... .... ...E");
    window.click(&["Search", "My visit order…"]);
    window.send(Event::Paste("(1,1) (1,2) (2,1) (1,3) (2,2) (3,1) (3,4)".to_owned()));
    window.click(&["Play"]);
    window.expect("It parts from BFS at step 7");
    window.expect("It counts from 1");
    window.expect_to_come("Visited (2, 3).", |window| window.click(&["Go to step 7"]));
    assert_eq!(
        (titles(&window), window.app().checker.page()),
        (vec!["Your visits".to_owned()], Some(Page::VisitOrder))
    );
    window.click(&["Close the panel"]);
    assert!(titles(&window).is_empty());
}

#[test]
fn a_judges_input_goes_in_and_out_with_no_guessing() {
    let input = "3 2\n1 0 -1\n0 0 1\n";
    let mut window = Window::with_file("tomatoes.in", input);
    window.click(&["Read as", "Baekjoon 7576", "Open"]);
    assert_eq!(window.drawing(), "S.# ..S");
    window.click(&["File", "Export…", "Text", "Contest input", "Problem", "Baekjoon 7576", "Copy"]);
    assert_eq!(window.copied, input);
}
