//! The fork, the trees, and the further searches and rules.

use super::*;

const OPEN: &str = "S.. ... ..E";
const OPTIONS: &str = "Options of this search";

#[test]
fn the_fork_is_told_and_its_link_leads_to_the_step() {
    let mut window = Window::with("S.E .#. ...");
    let reason = "DFS left the shortest path at (0, 0). It added the cell to the right, then the cell below. \
        A stack gives back the newest first, so it went down.";
    window.expect_to_come(reason, |window| window.click(&["Why?"]));
    window.expect_to_go("BFS found a shortest", |window| window.click(&["Watch it happen, at step 1"]));
    ["Step 1 of", reason, "DFS moves: –", "BFS cells visited: 1"].iter().for_each(|text| window.expect(text));
    // Someone who only steps is not told the end at step 1.
    window.expect_to_go(reason, |window| window.keys(&[Key::Home, Key::ArrowRight]));
}

#[test]
fn variants_are_options_of_their_search() {
    let mut window = Window::with(OPEN);
    window.click(&["Second search"]);
    assert!(window.shows("Dijkstra") && !window.shows("marking late") && !window.shows("Eager"));
    window.expect_to_come("Late BFS moves", |window| window.click(&[OPTIONS, "Mark late"]));
    window.click(&["Second search"]);
    assert!(
        window
            .harness
            .query_all_by_label("Breadth-first")
            .any(|node| node.accesskit_node().toggled() == Some(true.into()))
    );
    window.expect_to_go("Late BFS moves", |window| window.click(&[OPTIONS, "Mark late"]));
    window.expect("BFS moves");
}

#[test]
fn wherever_an_order_is_chosen_it_says_that_a_stack_goes_backwards() {
    let mut window = Window::with(OPEN);
    for way in [
        &["Maze", "Neighbour order"][..],
        &["First search", OPTIONS, "Its own neighbour order"],
        &["Maze", "List the neighbours…"],
        &["Rules"],
    ] {
        window.expect_to_come("A stack visits them backwards", |window| window.click(way));
        window.keys(&[Key::Escape]);
    }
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
    window.click(&["Second search", OPTIONS, "Eager"]);
    window.expect("Eager BFS cells visited: 7");
    window.click(&["First search", OPTIONS, "Its own neighbour order", "Up, down, left, right"]);
    assert_eq!(window.harness.get_by_label("First search").value().unwrap(), "Depth-first, UDLR");
    window.click(&["Search", "Copy", "Copy DFS UDLR’s directions"]);
    assert_eq!(window.copied, "RRDD");
    assert!(!window.app().workspace.document.is_unsaved());
}

#[test]
fn breaks_pasted_neighbours_and_more_starts_are_saved_with_the_maze() {
    let mut window = Window::with("S#.#E .....");
    window.click(&["Rules", "May break", "2 walls"]);
    window.expect("BFS moves: 4");
    window.click(&["Diagonals", "List the neighbours…"]);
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
    window.click(&["Why?"]);
    window.expect_to_come("Visited (2, 3)", |window| {
        window.click(&["View", "Numbers", "Count rows and columns from 1"])
    });
}

#[test]
fn a_search_that_is_stopped_or_refuses_leaves_the_other_s_answer_standing() {
    let mut window = Window::with(OPEN);
    window.click(&[
        "First search",
        "Recursive depth-first",
        "First search",
        OPTIONS,
        "Try every path",
        "Rules",
        "Step limit",
        "Another number…",
    ]);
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
