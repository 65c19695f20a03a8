//! The fork, the trees, and the further searches and rules.

use super::*;

const OPEN: &str = "S.. ... ..E";

#[test]
fn the_fork_is_told_and_its_link_leads_to_the_step() {
    let mut window = Window::with("S.E .#. ...");
    window.expect("DFS left the shortest way at (0, 0): it pushed down after right, and a stack gives back the newest first.");
    window.expect_to_go("BFS found a shortest", |window| window.click(&["Go to step 1"]));
    ["Step 1 of", "pushed down after right", "DFS moves: –", "BFS cells visited: 1"]
        .iter()
        .for_each(|text| window.expect(text));
}

#[test]
fn a_node_of_the_tree_finds_its_cell() {
    let mut window = Window::with("S...E");
    window.expect_to_come("4 deep", |window| window.keys(&[Key::Y]));
    let plot = window.harness.get_by_label("BFS tree").rect();
    let is_ringed = |window: &Window| {
        let rings = |shape: &eframe::egui::Shape| matches!(shape, eframe::egui::Shape::Rect(it) if it.rect.center() == window.at([0, 2]) && it.stroke.width > 0.0 && it.rect.width() == window.at([0, 1]).x - window.at([0, 0]).x);
        window.harness.output().shapes.iter().any(|clipped| rings(&clipped.shape))
    };
    assert!(!is_ringed(&window));
    window.send(Event::PointerMoved(plot.center() - eframe::egui::vec2(0.0, 9.0)));
    assert!(is_ringed(&window));
}

#[test]
fn a_pane_has_its_own_order_and_goal_test_and_says_so() {
    let mut window = Window::with(OPEN);
    window.click(&["Second search", "Eager: stop on adding a goal"]);
    window.expect("Eager BFS cells visited: 7");
    window.click(&["First search", "An order of its own", "Up, down, left, right"]);
    assert_eq!(window.harness.get_by_label("First search").value().unwrap(), "Depth-first, UDLR");
    window.click(&["Search", "Copy", "Copy DFS UDLR’s directions"]);
    assert_eq!(window.copied, "RRDD");
    assert!(!window.app().workspace.document.is_unsaved());
}

#[test]
fn breaks_pasted_neighbours_and_more_starts_are_saved_with_the_maze() {
    let mut window = Window::with("S#.#E .....");
    window.click(&["More rules", "May break", "2 walls"]);
    window.expect("BFS moves: 4");
    window.click(&["Diagonals", "Listed neighbours…"]);
    window.send(Event::Paste("dx = [0, 1, 0]\ndy = [2, 0, -1]".to_owned()));
    window.click(&["Use these"]);
    window.expect("BFS moves: 2");
    window.keys(&[Key::S]);
    window.drag_holding(CTRL, [0, 2], [0, 2]);
    window.expect("BFS moves: 1");
    window.press(CTRL, Key::S);
    window.relaunch().expect("BFS moves: 1");
}

#[test]
fn with_no_goal_the_depths_can_be_copied_counting_from_one() {
    let mut window = Window::with("S.# ..E");
    window.click(&["Maze", "Starts and goals", "No goal", "View", "Numbers", "Count distances from 1"]);
    window.click(&["Search", "Copy", "Copy BFS’s distance table"]);
    assert_eq!(window.copied, " 1  2 -1\n 2  3  4\n");
    window.expect_to_come("Dequeued (2, 3)", |window| {
        window.click(&["View", "Numbers", "Count rows and columns from 1"])
    });
}

#[test]
fn a_search_that_is_stopped_or_refuses_leaves_the_other_s_answer_standing() {
    let mut window = Window::with(OPEN);
    window.click(&["First search", "DFS of all paths", "More rules", "Step limit", "Another number…"]);
    window.send(Event::Text("20".to_owned()));
    window.keys(&[Key::Enter]);
    window.expect("All paths was stopped after 20 steps, with no answer. BFS found a shortest path");
    window.click(&["First search", "Bidirectional BFS", "May break", "1 wall"]);
    ["bidirectional cannot take breaks", "BFS moves: 4"].iter().for_each(|text| window.expect(text));
}

#[test]
fn a_start_on_a_wall_takes_no_step_and_every_view_bears_it() {
    let file =
        r##"{"format": "mazelab", "version": 2, "starts": [[0, 0]], "goals": [[0, 1]], "grid": ["#."]}"##;
    let mut window = Window::with_file("maze.json", file);
    window.keys(&[Key::Y, Key::Enter]);
    window.click(&["Code"]);
    window.expect("There is no path: the start is on a wall");
}
