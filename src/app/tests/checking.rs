use super::*;
use crate::app::checker::Page;
use crate::app::editor::Tool;
use crate::maze::Cell;
use crate::search::{Algorithm, Origin};

pub(super) const OPEN: [&str; 2] = ["Search", "Check my program"];
pub(super) const LIVE: &str = "Run it again as I draw or save";
pub(super) const SHOW_MAZE: &str = "Show the maze on which it fails";

/// Leaves a trace each time that it is loaded.
pub(super) fn program(window: &Window, take: &str) -> String {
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

pub(super) fn titles(window: &Window) -> Vec<String> {
    let panes = window.app().playback.panes().filter(|pane| pane.stand_in.is_some());
    panes.map(|pane| pane.title().to_string()).collect()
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
    window.click(&["Problem", "Baekjoon 7576: Tomatoes", "Program", "Choose a file…"]);
    assert_eq!(window.app().checker.check.problem().name, "boj-7576");
    window.expect_to_come("Results", |window| window.click(&["Close the panel"]));
}

#[test]
fn problems_are_found_by_a_word_or_a_number() {
    let mut window = Window::with(ROOM);
    window.click(&OPEN);
    window.click(&["Problem"]);
    window.expect_to_go("Labyrinth", |window| window.send(Event::Text("TOMATO".to_owned())));
    window.keys(&[Key::Enter]);
    assert_eq!(window.app().checker.check.problem().name, "boj-7576");
    window.click(&["Problem"]);
    window.send(Event::Text("99999".to_owned()));
    window.expect("No built-in problem has all of those words.");
}

#[test]
fn pasted_code_is_edited_in_place_and_comes_back_after_a_restart_without_being_run() {
    let mut window = Window::with(ROOM);
    window.click(&OPEN);
    let code = program(&window, "pop()").trim_end().to_owned();
    window.send(Event::Paste(code.clone()));
    window.click(&["Problem", "Baekjoon 2178: Maze search", "Your code"]);
    window.press(CTRL, Key::A);
    window.keys(&[Key::ArrowRight]);
    window.keys(&[Key::Enter, Key::Tab]);
    // These would choose the eraser and replace the maze if the code did not have the keys.
    window.keys(&[Key::E]);
    window.send(Event::Paste("S.E".to_owned()));
    assert_eq!((window.app().editor.tool(), &*window.drawing()), (Tool::Brush, ROOM));
    window.app().settings_file.flusher().flush();

    let mut window = window.relaunch();
    window.click(&OPEN);
    window.expect_to_come("takes the place of any code", |window| {
        window.send(Event::Paste("def f(grid): return 1".to_owned()))
    });
    let check = &window.app().checker.check;
    assert_eq!(check.submission().unwrap().source.text, code + "\n        S.E");
    assert_eq!((&*check.problem().name, window.path("ran").exists()), ("boj-2178", false));
}

#[test]
fn a_file_that_is_saved_is_shown_as_it_now_stands_and_is_not_run() {
    let mut window = Window::with(ROOM);
    put(&window.path("maze.py"), program(&window, "pop()"));
    window.will_pick("maze.py");
    window.click(&OPEN);
    window.click(&["Program", "Choose a file…"]);
    put(&window.path("maze.py"), program(&window, "pop(0)"));
    wait_until(|| {
        window.settle();
        window.app().checker.check.submission().unwrap().source.text.contains("pop(0)")
    });
    window.app().settings_file.flusher().flush();
    let window = window.relaunch();
    assert_eq!(window.app().checker.check.submission().unwrap().path, Some(window.path("maze.py")));
    assert!(!window.path("ran").exists());
}

#[test]
#[ignore = "needs Python"]
fn a_failure_waits_for_a_changed_drawing_and_replaces_only_an_earlier_failure() {
    let mut window = Window::with(ROOM);
    window.drag(&[[0, 1]]);
    let drawn = window.drawing();
    put(&window.path("maze.py"), program(&window, "pop()"));
    window.will_pick("maze.py");
    window.click(&OPEN);
    window.click(&["Program", "Choose a file…", "Check"]);
    window.expect("It fails on another maze");
    assert!(!window.app().dialogs.is_open(), "a check that finishes must not ask a question");
    window.click(&[SHOW_MAZE]);
    window.expect("Save your changes?");
    window.click(&["Cancel"]);
    assert_eq!((window.drawing(), titles(&window)), (drawn, vec![]));
    window.click(&[SHOW_MAZE, "Don’t save"]);
    window.expect("Line 5 takes cells in the wrong order");
    assert_eq!(titles(&window), ["Your program", "A right search"]);
    window.click(&["Copy input"]);
    assert!(window.copied.starts_with("[[0, "));
    window.expect_to_come("The first path is not the shortest", |window| {
        window.click(&["Its input and output"])
    });

    let crashing = program(&window, "pop(0)").replace("return d", "return d if len(grid) < 6 else 1 / 0");
    put(&window.path("maze.py"), crashing);
    window.click(&["Check again"]);
    window.expect("ZeroDivisionError");
    window.expect("Line 6 crashes");
    assert!(window.app().workspace.maze().rows() >= 6, "the maze on which it crashes is open");
    put(&window.path("maze.py"), program(&window, "pop(0)"));
    window.click(&["Check again"]);
    window.expect("No failure in");
    window.expect("It is right on the open maze too.");
    assert_eq!(titles(&window), ["Your program", "A right search"]);
}

#[test]
#[ignore = "needs Python"]
fn it_runs_as_one_draws_until_another_maze_is_opened() {
    let mut window = Window::with("S.. ... ..E");
    window.click(&OPEN);
    window.send(Event::Paste(program(&window, "pop(0)")));
    window.click(&[LIVE]);
    window.expect("Right on this 3×3 maze");
    window.hold(PointerButton::Primary, &[[1, 0], [1, 2]]);
    let origins: Vec<_> = window.app().playback.panes().map(|pane| pane.origin).collect();
    assert_eq!(
        origins,
        [Origin::Program, Origin::Search(Algorithm::BFS)],
        "the last run is not played on a new drawing"
    );
    window.expect_to_come("-1", |window| {
        window.send(Window::button(window.at([1, 2]), PointerButton::Primary, false))
    });
    window.click(&["Maze", "Add a border"]);
    window.expect("since a maze of “Fewest steps” starts in the top-left cell");
    window.send(Event::Paste("S.\n.E".to_owned()));
    assert!(!window.app().checker.check.is_live() && window.drawing() == "S. .E");
}

#[test]
#[ignore = "needs Python"]
fn saving_checks_again_while_that_is_switched_on() {
    let mut window = Window::with("S.. ... ..E");
    put(&window.path("maze.py"), program(&window, "pop(0)"));
    window.will_pick("maze.py");
    window.click(&OPEN);
    window.click(&["Program", "Choose a file…", LIVE]);
    let mut save = |take: &str, verdict: &str| {
        put(&window.path("maze.py"), program(&window, take));
        wait_until(|| {
            window.settle();
            window.shows(verdict)
        });
    };
    save("pop(0) ", "No failure in");
    save("pop()", "It fails on another maze");
    window.click(&[SHOW_MAZE]);
    assert!(window.app().checker.check.is_live(), "showing the failing maze leaves it on");
    window.expect("The smallest found");
}

#[test]
#[ignore = "needs Python"]
fn a_returned_path_is_drawn_up_to_its_flaw() {
    let mut window = Window::with("S#E");
    window.click(&OPEN);
    window.send(Event::Paste("def f(grid, row, col):\n    return [[0, 0], [0, 1], [0, 2]]\n".to_owned()));
    window.click(&["Problem", "Any path", LIVE]);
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
        (vec!["Your visits".to_owned(), "Breadth-first".to_owned()], Some(Page::VisitOrder))
    );
    window.click(&["Close the panel"]);
    assert!(titles(&window).is_empty());
}

#[test]
fn the_search_beside_pasted_visits_tells_its_cost() {
    let mut window = Window::with("S5E");
    window.click(&["Search", "My visit order…"]);
    window.send(Event::Paste("(0,0) (0,1) (0,2)".to_owned()));
    window.click(&["Play"]);
    window.keys(&[Key::End]);
    assert_eq!(titles(&window).len(), 2);
    window.expect("Path: 2 moves, cost 6");
}

#[test]
fn a_judges_input_goes_in_and_out_with_no_guessing() {
    let input = "3 2\n1 0 -1\n0 0 1\n";
    let mut window = Window::with_file("tomatoes.in", input);
    window.click(&["Read as", "Baekjoon 7576: Tomatoes", "Open"]);
    assert_eq!(window.drawing(), "S.# ..S");
    window.click(&["File", "Export…", "Text", "Contest input", "Problem", "Baekjoon 7576: Tomatoes", "Copy"]);
    assert_eq!(window.copied, input);
}

const OTHER_PROBLEM: [&str; 2] = ["Problem", "Any other problem, from an accepted solution…"];

/// A script that counts the cells which `J` can reach, without entering these symbols.
fn reaching(blocked: &str) -> String {
    format!(
        "from collections import deque
n, m = map(int, input().split())
grid = [input() for _ in range(n)]
todo = deque((r, c) for r in range(n) for c in range(m) if grid[r][c] == 'J')
seen = set(todo)
while todo:
    r, c = todo.popleft()
    for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= y < n and 0 <= x < m and grid[y][x] not in '{blocked}' and (y, x) not in seen:
            seen.add((y, x))
            todo.append((y, x))
print(len(seen))
"
    )
}

fn compare_on_a_sample(window: &mut Window) {
    window.click(&OPEN);
    window.send(Event::Paste(reaching("#")));
    window.click(&OTHER_PROBLEM);
    window.send(Event::Paste("2 4\nJ.#F\n..#F".to_owned()));
    window.expect("Every maze has “J” exactly once");
    put(&window.path("accepted.py"), reaching("#F"));
    window.will_pick("accepted.py");
    window.click(&["Use this", "Reference", "Choose a file…"]);
}

#[test]
fn a_sample_and_its_reference_come_back_after_a_restart_and_give_way_to_a_built_in_problem() {
    let mut window = Window::with(ROOM);
    compare_on_a_sample(&mut window);
    window.app().settings_file.flusher().flush();
    let mut window = window.relaunch();
    window.click(&OPEN);
    window.expect("Every maze has “J” exactly once");
    let exercise = window.app().checker.check.exercise();
    assert!(exercise.has_reference() && !exercise.lacks_reference());
    window.click(&["Problem", "Any path"]);
    assert!(!window.app().checker.check.exercise().has_reference());
    window.click(&OTHER_PROBLEM);
    window.send(Event::Paste("2 3\nJ.F\n#.".to_owned()));
    window.expect("Line 3: “#.” is not a row of 3 cells.");
}

#[test]
#[ignore = "needs Python"]
fn a_program_and_its_reference_play_side_by_side_where_they_differ() {
    let mut window = Window::with(ROOM);
    compare_on_a_sample(&mut window);
    window.click(&["Check", SHOW_MAZE]);
    window.expect("The two differ on this 2×2 maze");
    window.expect("is this input allowed?");
    assert_eq!(titles(&window), ["Your program", "The reference"]);
    let steps: Vec<usize> =
        window.app().playback.panes().map(|pane| pane.solution.unwrap().summary.steps).collect();
    assert_eq!(steps, [4, 3]);
}
