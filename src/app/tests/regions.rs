//! Finding every region, in the window.

use super::*;

const ISLANDS: &str = "S..#. ...#. ####E .#...";

fn islands() -> Window {
    let mut window = Window::with(ISLANDS);
    window.click(&["Maze", "What to find", "Every region"]);
    window
}

#[test]
fn the_rule_waits_under_rules_and_is_an_edit_like_any_other() {
    let mut window = Window::with(ISLANDS);
    window.expect_to_come("What to find", |window| window.click(&["Rules"]));
    window.expect_to_go("S and E", |window| window.click(&["What to find", "Every region"]));
    [
        "DFS regions: 3",
        "BFS largest region: 6",
        "3 regions · visited 13 cells",
        "Both filled the same 3 regions, but in different orders.",
    ]
    .iter()
    .for_each(|text| window.expect(text));
    window.expect_to_come("every region", |window| window.click(&["Rules"]));
    window.expect_to_go("DFS regions", |window| window.press(CTRL, Key::Z));
    window.press(CTRL, Key::Y);
    let mut window = window.relaunch();
    window.click(&["Restore"]);
    window.expect("DFS regions: 3");
    window.press(CTRL, Key::S);
    window.relaunch().expect("DFS regions: 3");
}

#[test]
fn the_replay_tells_the_scan_and_lists_the_sizes() {
    let mut window = islands();
    window.click(&["Why?"]);
    ["6, 6, 1", "It fills a region in rings"].iter().for_each(|text| window.expect(text));
    window.keys(&[Key::Home, Key::C, Key::Y]);
    window.expect_to_come("1 region so far · visited 6 cells", |window| window.keys(&[Key::ArrowRight; 6]));
    assert!(
        window.shows("A search tree for each region")
            && window.is_lit("return size")
            && !window.is_lit("if is_new")
    );
    window.keys(&[Key::Y, Key::ArrowRight]);
    window.expect("The scan found (0, 4). Visited it, and began region 2.");
    assert!(window.is_lit("if is_new"));
    window.keys(&[Key::V]);
    window.expect_to_come("The only cell of region 3", |window| {
        window.send(Event::PointerMoved(window.at([3, 0])))
    });
}

#[test]
fn hidden_ends_can_be_drawn_over_and_come_back_on_open_cells() {
    let mut window = Window::with(ISLANDS);
    window.keys(&[Key::S]);
    window.click(&["Maze", "What to find", "Every region"]);
    // The start tool has given way to the brush, and cannot be chosen again.
    window.keys(&[Key::G]);
    window.drag(&[[0, 0], [1, 0]]);
    window.expect("visited 11 cells");
    window.click(&["Maze", "What to find", "A path"]);
    assert_eq!(window.drawing(), "#S.#. #..#. ####E .#...");
}

#[test]
fn a_search_that_cannot_find_regions_gives_way_and_comes_back() {
    let mut window = Window::with(ISLANDS);
    window.click(&["Second search", "Dijkstra", "Maze", "A path may break", "1 wall"]);
    window.click(&["Maze", "What to find", "Every region"]);
    ["Dijkstra cannot find regions, so BFS is shown in its place.", "BFS regions: 3"]
        .iter()
        .for_each(|text| window.expect(text));
    window.click(&["Second search", "Dijkstra"]);
    window.expect("BFS regions: 3");
    window.keys(&[Key::Escape]);
    window.press(CTRL, Key::Z);
    window.expect("Dijkstra moves: 6");
}

#[test]
fn a_file_that_also_has_breaks_says_why_nothing_runs() {
    let file = r##"{"format": "mazelab", "version": 3, "starts": [[0, 0]], "goals": [], "breaks": 1, "regions": true, "grid": [".#."]}"##;
    let mut window = Window::with_file("maze.json", file);
    window.expect_to_go("cannot be found while walls may be broken", |window| {
        window.click(&["Rules", "May break", "No walls"])
    });
    window.expect("DFS regions: 2");
}

#[test]
fn the_class_predicts_where_the_scan_stops() {
    let mut window = Window::with("S#.#E");
    window.click(&["Maze", "What to find", "Every region"]);
    window.keys(&[Key::P]);
    let mut guess = |cell, answer| {
        window.expect_to_come(answer, |window| window.click_at(window.at(cell), PointerButton::Primary))
    };
    guess([0, 0], "Right! It was (0, 0).");
    guess([0, 4], "Not (0, 4): the scan comes to another new cell first.");
    guess([0, 2], "Right! It was (0, 2).");
}

#[test]
fn a_grid_of_walls_has_no_region_and_every_view_bears_it() {
    let mut window = Window::with("S.E");
    window.click(&["Maze", "What to find", "Every region", "Maze", "Swap walls and floor", "Why?"]);
    window.keys(&[Key::Y, Key::C, Key::Enter]);
    window.expect("There is no region, because every cell is a wall.");
}

#[test]
fn a_pasted_maze_with_a_start_is_searched_for_a_path() {
    let mut window = islands();
    window.expect_to_come("BFS moves: 2", |window| window.send(Event::Paste("S.\n#E".to_owned())));
}
