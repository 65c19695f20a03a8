//! What a person sees before they have asked for anything, at any size.

use eframe::egui::vec2;

use super::*;

const HEADLINES: [&str; 2] = ["Path: 126 moves · visited 147 cells", "Path: 46 moves · visited 239 cells"];
const DETAILS: [&str; 5] =
    ["wrong turn", "Stack: 19 waiting", "Chart", "Largest stack or queue", "DFS entry 1"];

/// It has as many points as 900×600 pixels have with large text.
fn small_window() -> Window {
    let mut window = Window::first_launch();
    window.harness.set_size(vec2(783.0, 522.0));
    window.settle();
    window
}

#[test]
fn it_tells_both_paths_and_the_details_wait_for_a_step_or_a_question() {
    for ask in ["Why?", "Last step"] {
        let mut window = Window::first_launch();
        HEADLINES.iter().for_each(|text| window.expect(text));
        assert_eq!(DETAILS.into_iter().find(|text| window.shows(text)), None);
        let place = window.at([9, 9]);
        window.click(&[ask]);
        DETAILS.iter().for_each(|text| window.expect(text));
        assert_eq!(window.at([9, 9]), place);
        window.expect_to_go("Chart", |window| window.click(&["File", "Examples", "An open room"]));
    }
}

#[test]
fn the_commonest_commands_need_no_menu() {
    let mut window = Window::first_launch();
    for (button, result) in [
        ("New…", "New maze"),
        ("Generate…", "Generate a maze"),
        ("Open…", "Type its path"),
        ("Save", "Type its path"),
        ("Present", "Esc: leave"),
    ] {
        window.expect_to_come(result, |window| window.click(&[button]));
        window.keys(&[Key::Escape]);
    }
}

#[test]
fn drawing_is_beside_the_searches_and_either_of_its_keys_goes_there_and_back() {
    let mut window = Window::first_launch();
    window.expect_to_go("Timeline", |window| window.click(&["BFS", "Draw", "Draw"]));
    HEADLINES.iter().for_each(|text| window.expect(text));
    assert_eq!(window.app().editor.canvases.len(), 1);
    for key in [Key::D, Key::O] {
        window.expect_to_go("DFS moves", |window| window.keys(&[key]));
        window.expect_to_go("Timeline", |window| window.keys(&[key]));
    }
}

#[test]
fn if_one_header_tells_a_cost_both_do() {
    let mut window = Window::with("S9E ...");
    window.click(&["First search", "Dijkstra"]);
    ["Path: 4 moves, cost 4 ·", "Path: 2 moves, cost 10 ·"].iter().for_each(|text| window.expect(text));
}

#[test]
fn in_a_small_window_the_side_panel_gives_way_and_the_headers_lose_nothing() {
    let mut window = small_window();
    let cell_side = |window: &Window| window.at([0, 1]).x - window.at([0, 0]).x;
    HEADLINES.iter().for_each(|text| window.expect(text));
    assert!(cell_side(&window) >= 10.0, "{}", cell_side(&window));
    window.expect_to_come("DFS left the shortest path", |window| window.click(&["Why?"]));
    ["Path: 126 moves", "visited 147 cells", "Path: 46 moves", "visited 239 cells"]
        .iter()
        .for_each(|text| window.expect(text));
    window.expect_to_go("Results", |window| window.click(&["Side panel"]));
    window.expect_to_come("while todo", |window| window.keys(&[Key::C]));
}

#[test]
fn no_key_in_the_help_sheet_is_under_its_scroll_bar() {
    let mut window = small_window();
    window.keys(&[Key::F1]);
    let bar = window.harness.get_all_by_role(Role::ScrollBar).next_back().unwrap().rect();
    assert!(window.harness.get_by_label("Ctrl+Shift+K").rect().right() < bar.left());
}
