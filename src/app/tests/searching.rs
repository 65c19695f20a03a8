use eframe::egui::{PointerButton::*, vec2};

use super::*;

const OPEN: &str = "S.. ... ..E";

#[test]
fn first_launch_compares_two_searches_that_differ() {
    let mut window = Window::first_launch();
    for text in [
        "DFS moves: 126",
        "BFS moves: 46",
        "BFS found a shortest path. DFS’s path is 80 moves longer",
        "Drag to draw walls",
    ] {
        window.expect(text);
    }
    window.expect_to_go("DFS moves", |window| window.click(&["BFS"]));
    assert!(window.app().editor.canvases.len() == 1);
    window.click(&["Compare", "View", "Draw, with both paths on one maze"]);
    assert!(
        window.shows("DFS moves") && window.shows("BFS moves") && window.app().editor.canvases.len() == 1
    );
}

#[test]
fn the_clock_steps_scrubs_and_plays() {
    let mut window = Window::with(OPEN);
    window.expect("Step 9 of 9");
    window.keys(&[Key::ArrowLeft]);
    window.expect("Step 8 of 9");
    window.keys(&[Key::Home, Key::ArrowRight]);
    window.expect("Step 1 of 9");

    let track = window.harness.get_by_label("Timeline").rect();
    window.frame([Event::PointerMoved(track.center())]);
    window.frame([Window::button(track.center(), Primary, true)]);
    window.send(Event::PointerMoved(track.lerp_inside([0.67, 4.0])));
    window.expect("Step 6 of 9");
    window.expect("Path: 4 moves · visited 5 cells");
    window.expect("Searching · visited 6 cells");
    window.send(Event::PointerMoved(track.lerp_inside([0.23, 0.5])));
    window.send(Window::button(track.lerp_inside([0.23, 0.5]), Primary, false));
    window.expect("Step 2 of 9");
    window.click(&["Last step"]);
    window.click_at(window.find("Chart") - vec2(12.0, 0.0), Primary);
    window.expect("Step 4 of 9");

    window.click(&["Speed", "1 step/s"]);
    window.frame(Window::key_events(Modifiers::NONE, Key::Enter));
    window.wait(2.5);
    window.frame(Window::key_events(Modifiers::NONE, Key::Space));
    window.wait(2.0);
    window.expect("Step 2 of 9");
    window.click(&["Speed", "Instant", "Play"]);
    window.expect("Step 9 of 9");
}

#[test]
fn an_edit_solves_again_in_the_same_frame_and_moves_the_clock_to_the_end() {
    let mut window = Window::with(OPEN);
    window.keys(&[Key::Enter]);
    window.hold(Primary, &[[1, 1]]);
    window.expect("Step 8 of 8");
    assert!(!window.app().playback.is_playing());
}

#[test]
fn a_hidden_search_gives_nothing_away_until_run() {
    let mut window = Window::with(OPEN);
    window
        .expect_to_go("Both found", |window| window.expect_to_go("Path: ", |window| window.keys(&[Key::H])));
    window.expect("DFS moves: –");
    window.click(&["Run"]);
    window.expect("Stack: ");
    assert!(window.app().playback.is_playing());
}

#[test]
fn the_rules_belong_to_the_maze() {
    let mut window = Window::with(OPEN);
    window.click(&["Rules", "Diagonals", "Any"]);
    window.expect("BFS moves: 2");
    window.click(&["Neighbour order", "Up, left, down, right"]);
    window.press(CTRL, Key::S);
    let saved = std::fs::read_to_string(window.path("maze.json")).unwrap();
    assert!(saved.contains(r#""order": "ULDR""#) && saved.contains(r#""diagonals": "any""#), "{saved}");
    window.click(&["Undo", "Undo"]);
    window.expect("BFS moves: 4");
}

#[test]
fn the_strips_list_what_waits_and_light_up_with_the_cells() {
    let mut window = Window::with(OPEN);
    window.keys(&[Key::Home, Key::ArrowRight]);
    for text in [
        "Stack: 2 waiting",
        "DFS entry 1: 1,0",
        "DFS entry 2: 0,1",
        "BFS entry 1: 0,1",
        "Added to the queue: (0, 1), then (1, 0).",
    ] {
        window.expect(text);
    }
    window.send(Event::PointerMoved(window.at([0, 1])));
    assert!(window.is_lit("DFS entry 2") && window.is_lit("BFS entry 1") && !window.is_lit("DFS entry 1"));

    let is_ringed = |window: &Window, pane| {
        let centre = window.at_in(pane, [1, 0]);
        let side = window.at([0, 1]).x - window.at([0, 0]).x;
        let rings = |shape: &eframe::egui::Shape| matches!(shape, eframe::egui::Shape::Rect(it) if it.rect.center() == centre && it.rect.width() == side);
        window.harness.output().shapes.iter().any(|clipped| rings(&clipped.shape))
    };
    assert!(!is_ringed(&window, 0));
    window.send(Event::PointerMoved(window.find("DFS entry 1: 1,0")));
    assert!(is_ringed(&window, 0) && is_ringed(&window, 1));
    window.expect_to_go("DFS entry", |window| window.click(&["View", "Stack and queue"]));
}

#[test]
fn the_inspector_tells_a_cell_s_story_and_its_menu_goes_to_the_visit() {
    let mut window = Window::with(OPEN);
    window.frame([Event::PointerMoved(window.at([1, 0]))]);
    window.wait(0.6);
    window.expect_to_come("Added at", |window| {
        window.keys(&[Key::V]);
        window.drag(&[[1, 1]]);
        window.wait(0.6);
    });
    for text in [
        "Added at step 2, never visited",
        "From (1, 0), at depth 2",
        "Added at step 2, visited at step 5",
        "From (0, 1), at distance 2",
    ] {
        window.expect(text);
    }
    assert!(
        window.app().playback.panes().all(|pane| pane
            .layer(window.app().view().palette)
            .unwrap()
            .inspected_route
            .is_some())
    );
    window.click_at(window.at([2, 0]), Secondary);
    window.click(&["Go to step 6, when BFS visits (2, 0)"]);
    window.expect("Step 6 of 9");
    window.send(Event::PointerMoved(window.at([2, 0])));
    window.keys(&[Key::J]);
    window.expect("Step 3 of 9");
    assert_eq!(window.drawing(), OPEN);
}

#[test]
fn each_header_picks_its_search() {
    let mut window = Window::with("S9E ...");
    window.click(&["First search", "Dijkstra", "Why?"]);
    for text in
        ["Dijkstra moves: 4", "Dijkstra cost: 4", "BFS cost: 10", "Heap: ", "but Dijkstra found a cheapest"]
    {
        window.expect(text);
    }
    window.click(&["File", "Examples", "An open room"]);
    window.expect("DFS moves");
    assert_eq!(window.app().title, "An open room – Mazelab");
}

#[test]
fn the_code_starts_folded_lights_the_step_and_copies_as_a_program() {
    let mut window = Window::with(OPEN);
    window.expect_to_come("while todo", |window| window.click(&["Code"]));
    assert!(window.is_lit("return path_to(cell)") && !window.is_lit("todo.append(near)"));
    window.keys(&[Key::Home, Key::ArrowRight]);
    assert!(!window.is_lit("return path_to(cell)") && window.is_lit("todo.append(near)"));
    window.expect("BFS only: cell = todo.popleft()");
    window.click(&["Language of the code", "JavaScript", "Copy", "Copy BFS as a program"]);
    assert!(
        window.copied.contains("todo.shift()") && window.copied.contains("\"...\","),
        "{}",
        window.copied
    );
}

#[test]
fn panes_stack_for_a_wide_maze_and_strips_give_way_in_a_small_window() {
    let mut window =
        Window::with(&format!("S{0} {1}{0}E", ".".repeat(79), format!(".{} ", ".".repeat(79)).repeat(12)));
    assert_eq!(window.at_in(0, [0, 0]).x, window.at_in(1, [0, 0]).x);
    window.keys(&[Key::ArrowLeft]);
    window.expect_to_go("Stack: ", |window| {
        window.harness.set_size(vec2(900.0, 600.0));
        window.settle();
    });
}

#[test]
fn an_idle_window_asks_for_no_frames_also_after_a_run() {
    let mut window = Window::with(OPEN);
    let is_idle = |window: &Window| {
        window.harness.output().viewport_output[&ViewportId::ROOT].repaint_delay == std::time::Duration::MAX
    };
    window.frame([Event::PointerMoved(window.at([1, 1]))]);
    window.wait(1.5);
    assert!(is_idle(&window));
    window.keys(&[Key::Enter]);
    assert!(!is_idle(&window));
    window.wait(4.0);
    assert!(is_idle(&window));
}

#[test]
fn an_example_s_searches_end_with_it_and_a_person_s_own_are_remembered() {
    let mut window = Window::with(OPEN);
    window.click(&["Second search", "Greedy best-first"]);
    window.expect_to_go("Greedy moves", |window| window.click(&["File", "Examples", "A marsh in the way"]));
    window.expect_to_go("through the marsh", |window| window.press(Modifiers::SHIFT, Key::H));
    window.press(CTRL, Key::Z);
    window.will_pick("maze.json");
    window.expect_to_go("Dijkstra moves", |window| window.press(CTRL, Key::O));
    let window = window.relaunch();
    ["DFS moves", "Greedy moves"].iter().for_each(|text| window.expect(text));
}

#[test]
fn a_file_without_rules_keeps_those_in_use_and_a_maze_file_brings_its_own() {
    let mut window = Window::with(OPEN);
    window.click(&["Rules", "Diagonals", "Any"]);
    put(&window.path("plain.txt"), OPEN.replace(' ', "\n"));
    window.will_pick("plain.txt");
    window.press(CTRL, Key::O);
    window.click(&["Don’t save"]);
    window.expect("BFS moves: 2");
    window.will_pick("maze.json");
    window.press(CTRL, Key::O);
    window.expect("BFS moves: 4");
}

#[test]
fn file_dialogs_begin_where_the_last_one_ended_also_after_a_restart() {
    let mut window = Window::with(OPEN);
    std::fs::create_dir(window.path("slides")).unwrap();
    window.will_pick("slides/one");
    window.click(&["File", "Export…", "Text", "CSV", "Export…"]);
    window.press(CTRL, Key::O);
    window.expect("slides.");
    let mut window = window.relaunch();
    window.press(CTRL, Key::O);
    window.expect("slides.");
}
