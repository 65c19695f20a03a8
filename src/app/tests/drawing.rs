use eframe::egui::{MouseWheelSource, MouseWheelUnit, PointerButton::*, TouchPhase, pos2, vec2};

use super::*;

#[test]
fn a_click_toggles_and_a_drag_draws_even_from_a_wall() {
    let mut window = Window::with(ROOM);
    window.drag(&[[1, 1]]);
    assert_eq!(window.drawing(), "S.... .#... ..... ....E");
    window.drag(&[[1, 1], [1, 3]]);
    assert_eq!(window.drawing(), "S.... .###. ..... ....E");
    window.click_at(window.at_in(1, [1, 2]), Primary);
    assert_eq!(window.drawing(), "S.... .#.#. ..... ....E");
    window.drag_with(Secondary, &[[1, 0], [1, 2]]);
    assert_eq!(window.drawing(), "S.... ...#. ..... ....E");
    window.keys(&[Key::E]);
    window.drag(&[[1, 3]]);
    assert_eq!(window.drawing(), ROOM);
}

#[test]
fn a_whole_stroke_in_one_frame_has_no_gaps_and_is_one_undo_step() {
    let mut window = Window::with(ROOM);
    let [from, corner, to] = [[3, 0], [1, 2], [1, 4]].map(|cell| window.at(cell));
    window.frame([
        Window::button(from, Primary, true),
        Event::PointerMoved(corner),
        Window::button(to, Primary, false),
    ]);
    assert_eq!(window.drawing(), "S.... .#### ##... #...E");
    window.press(CTRL, Key::Z);
    assert_eq!(window.drawing(), ROOM);
    window.expect("Saved");
    window.press(CTRL | Modifiers::SHIFT, Key::Z);
    assert_eq!(window.drawing(), "S.... .#### ##... #...E");
    assert_eq!(window.app().title, "*maze.json – Mazelab");
}

#[test]
fn escape_cancels_a_stroke_and_a_release_outside_the_window_ends_one() {
    let mut window = Window::with(ROOM);
    window.hold(Primary, &[[1, 0], [1, 4]]);
    window.expect("There is no path");
    window.keys(&[Key::Escape]);
    window.send(Window::button(window.at([2, 4]), Primary, false));
    assert_eq!(window.drawing(), ROOM);

    window.hold(Primary, &[[2, 2]]);
    window.send(Window::button(pos2(-300.0, window.at([2, 2]).y), Primary, false));
    window.send(Event::PointerMoved(window.at([0, 3])));
    assert_eq!(drawing(window.app().workspace.document.committed()), "S.... ..... ###.. ....E");
    assert_eq!(window.drawing(), "S.... ..... ###.. ....E");
}

#[test]
fn the_ends_can_be_dragged_and_walls_pass_around_them() {
    let mut window = Window::with("S..#. ..... ..... ....E");
    window.drag(&[[0, 0], [0, 3]]);
    window.drag(&[[3, 4], [3, 1]]);
    assert_eq!(window.drawing(), "..S#. ..... ..... .E...");
    window.drag(&[[3, 0], [3, 2], [0, 2]]);
    assert_eq!(window.drawing(), "..S#. ..#.. ..#.. #E#..");
}

#[test]
fn shapes_show_while_dragged_and_only_the_last_one_stays() {
    for (tool, drawn) in [
        ("Line", "S.#.. ..##. ...## ....E"),
        ("Rectangle", "S.### ..#.# ..### ....E"),
        ("Filled rectangle", "S.### ..### ..### ....E"),
    ] {
        let mut window = Window::with(ROOM);
        window.click(&[tool]);
        window.hold(Primary, &[[0, 2], [3, 0], [2, 4]]);
        assert_eq!(
            (window.drawing(), drawing(window.app().workspace.document.committed())),
            (drawn.to_owned(), ROOM.to_owned())
        );
        window.send(Window::button(window.at([2, 4]), Primary, false));
        assert_eq!(drawing(window.app().workspace.document.committed()), drawn);
        window.drag_with(Secondary, &[[0, 2], [2, 4]]);
        assert_eq!(window.drawing(), ROOM);
    }
}

#[test]
fn fill_walls_in_a_region_or_opens_one() {
    let mut window = Window::with("S.#.. ..#.. ..### #...E");
    window.keys(&[Key::F]);
    window.drag(&[[0, 4]]);
    assert_eq!(window.drawing(), "S.### ..### ..### #...E");
    window.drag(&[[0, 4]]);
    assert_eq!(window.drawing(), "S.... ..... ..... #...E");
}

#[test]
fn tools_place_the_start_and_the_goals_and_the_last_goal_stays() {
    let mut window = Window::with("S.#.E");
    window.keys(&[Key::S]);
    window.drag(&[[0, 2]]);
    window.keys(&[Key::G]);
    window.drag(&[[0, 3]]);
    assert_eq!(window.drawing(), "..SE.");
    window.drag_holding(CTRL, [0, 0], [0, 0]);
    window.drag(&[[0, 1]]);
    assert_eq!(window.drawing(), ".ESE.");
    window.drag_holding(CTRL, [0, 3], [0, 3]);
    window.drag_holding(CTRL, [0, 1], [0, 1]);
    assert_eq!(window.drawing(), ".ES..");
    window.send(Event::PointerMoved(window.at([0, 4])));
    window.press(Modifiers::SHIFT, Key::G);
    assert_eq!(window.drawing(), ".ES.E");
}

#[test]
fn terrain_is_laid_between_walls_and_brings_cost_into_the_results() {
    let mut window = Window::with("S#. ... ##E");
    window.keys(&[Key::Num7]);
    window.expect_to_come("DFS cost", |window| window.drag(&[[1, 1], [0, 1]]));
    window.click(&["Terrain", "Cost 3"]);
    window.drag(&[[1, 2]]);
    assert_eq!(window.drawing(), "S#. .73 ##E");
    window.expect("BFS cost: 12");
}

#[test]
fn each_change_to_the_whole_maze_is_one_undo_step() {
    let mut window = Window::with("S#. ..E");
    for (item, changed) in [
        ("Add a border", "##### #S#.# #..E# #####"),
        ("Swap walls and floor", "S.# ##E"),
        ("Erase all walls", "S.. ..E"),
        ("Swap start and goal", "E#. ..S"),
    ] {
        window.click(&if item.starts_with("Swap") {
            vec!["Maze", "Starts and goals", item]
        } else {
            vec!["Maze", item]
        });
        assert_eq!(window.drawing(), changed);
        window.click(&["Undo"]);
        assert_eq!(window.drawing(), "S#. ..E");
    }
    window.press(CTRL, Key::R);
    window.send(Event::Text("3".to_owned()));
    window.type_into("Columns", "4");
    window.click(&["Bottom right", "Resize"]);
    assert_eq!(window.drawing(), ".... .S#. ...E");
    window.press(CTRL, Key::Z);
    assert_eq!(window.drawing(), "S#. ..E");
}

#[test]
fn a_new_maze_has_the_size_that_was_typed() {
    let mut window = Window::first_launch();
    window.press(CTRL, Key::N);
    window.send(Event::Text("2".to_owned()));
    window.keys(&[Key::Tab]);
    window.send(Event::Text("3".to_owned()));
    window.keys(&[Key::Enter]);
    assert_eq!(window.drawing(), "S.. ..E");
    assert!(!window.app().playback.is_playing());
}

#[test]
fn generate_gives_the_maze_of_the_seed_shown() {
    use crate::generate::{DEFAULT_LOOPS, Generator, Recipe};
    let mut window = Window::with(ROOM);
    window.press(CTRL, Key::G);
    window.click(&["Prim"]);
    window.type_into("Rows", "9");
    window.type_into("Seed", "seven");
    window.keys(&[Key::Enter]);
    window.expect("The seed must be a whole number");
    window.type_into("Seed", "7");
    assert_eq!(window.drawing(), ROOM);
    window.click(&["Generate"]);
    let recipe = Recipe {
        generator: Generator::Prim,
        size: crate::maze::Size::clamped(9, 5),
        seed: 7,
        loops: DEFAULT_LOOPS,
    };
    assert_eq!(window.drawing(), drawing(&recipe.generate().unwrap()));
    window.expect("seed 7");
}

#[test]
fn zoom_keeps_the_cell_under_the_pointer_and_both_panes_share_the_camera() {
    let mut window = Window::first_launch();
    let before = window.at([5, 7]);
    let neighbour = window.at([5, 8]);
    let drawn = window.drawing();
    let offset = window.at_in(1, [5, 7]) - before;
    window.frame([Event::PointerMoved(before)]);
    let unit = MouseWheelUnit::Line;
    let phase = TouchPhase::Move;
    let source = MouseWheelSource::Wheel;
    window.frame([Event::MouseWheel {
        unit,
        delta: vec2(0.0, 3.0),
        phase,
        source,
        modifiers: Modifiers::NONE,
    }]);
    window.wait(0.5);
    assert!(window.at([5, 7]).distance(before) < 2.0);
    assert!(window.at([5, 8]).x > neighbour.x + 5.0);

    let moved = before + vec2(-40.0, 25.0);
    window.frame([Window::button(before, Middle, true), Window::button(moved, Middle, false)]);
    let [_, space_down, space_up, _] = Window::key_events(Modifiers::NONE, Key::Space);
    window.frame([space_down]);
    window.frame([
        Window::button(moved, Primary, true),
        Window::button(moved + vec2(0.0, 30.0), Primary, false),
    ]);
    window.send(space_up);
    assert!(!window.app().playback.is_playing());
    assert!(window.at([5, 7]).distance(before + vec2(-40.0, 55.0)) < 3.0);
    assert_eq!(window.at_in(1, [5, 7]) - window.at([5, 7]), offset);
    window.press(CTRL, Key::Num0);
    assert_eq!((window.at([5, 7]), window.drawing()), (before, drawn));
}

#[test]
fn a_click_that_closes_a_menu_draws_nothing() {
    let mut window = Window::with(ROOM);
    window.click(&["File"]);
    window.click_at(window.at([3, 2]), Primary);
    assert_eq!(window.drawing(), ROOM);
}

#[test]
fn control_click_erases_on_a_mac() {
    let mut window = Window::with("S##E");
    window.harness.ctx.set_os(eframe::egui::os::OperatingSystem::Mac);
    let press = Event::PointerButton {
        pos: window.at([0, 1]),
        button: Primary,
        pressed: true,
        modifiers: Modifiers::CTRL,
    };
    window.frame([press, Window::button(window.at([0, 2]), Primary, false)]);
    assert_eq!(window.drawing(), "S..E");
}

#[test]
fn a_pinch_on_a_touchscreen_draws_nothing() {
    use eframe::egui::{TouchDeviceId, TouchId};
    let mut window = Window::with(ROOM);
    let touch = |finger, pos| Event::Touch {
        device_id: TouchDeviceId(0),
        id: TouchId(finger),
        phase: TouchPhase::Start,
        pos,
        force: None,
    };
    window.frame([touch(0, window.at([1, 1]))]);
    window.hold(Primary, &[[1, 1]]);
    assert_ne!(window.drawing(), ROOM);
    window.send(touch(1, window.at([2, 3])));
    window.send(Window::button(window.at([1, 2]), Primary, false));
    assert_eq!(window.drawing(), ROOM);
}

#[test]
fn shift_goes_on_in_a_line_and_keeps_shapes_straight_or_square() {
    let mut window = Window::with(ROOM);
    window.drag(&[[1, 0]]);
    window.drag_holding(Modifiers::SHIFT, [1, 3], [1, 3]);
    assert_eq!(window.drawing(), "S.... ####. ..... ....E");
    for (tool, size, drawn) in
        [(Key::L, "1 × 3", "S.### ..... ..... ....E"), (Key::U, "3 × 3", "S.### ..#.# ..### ....E")]
    {
        let mut window = Window::with(ROOM);
        window.keys(&[tool]);
        window.hold(Primary, &[[0, 2], [1, 4]]);
        window.expect("2 × 3");
        window.expect_to_come(size, |window| window.send(Event::ModifiersChanged(Modifiers::SHIFT)));
        assert_eq!(window.drawing(), drawn);
    }
}

#[test]
fn a_drag_that_begins_with_shift_is_a_straight_line_of_what_the_tool_draws() {
    let mut window = Window::with(ROOM);
    for (tool, from, to, drawn) in [
        (Key::B, [1, 0], [2, 4], "S.... ##### ..... ....E"),
        (Key::Num5, [0, 2], [3, 3], "S.5.. ##### ..5.. ..5.E"),
        (Key::E, [1, 1], [0, 4], "S.5.. #.... ..5.. ..5.E"),
    ] {
        window.keys(&[tool]);
        window.frame([Event::ModifiersChanged(Modifiers::SHIFT)]);
        window.drag_holding(Modifiers::SHIFT, from, to);
        assert_eq!(window.drawing(), drawn);
    }
}

#[test]
fn a_drag_with_space_draws_nothing_also_while_the_grid_has_the_keyboard() {
    let mut window = Window::with(ROOM);
    window.keys(&[Key::Tab, Key::ArrowRight]);
    let before = window.at([0, 0]);
    let [_, space_down, space_up, _] = Window::key_events(Modifiers::NONE, Key::Space);
    window.frame([space_down]);
    window.drag(&[[1, 1], [2, 1]]);
    window.send(space_up);
    assert!(window.drawing() == ROOM && window.at([0, 0]) != before && !window.app().playback.is_playing());
}

#[test]
fn resizing_shows_the_new_maze_before_it_changes_anything() {
    let mut window = Window::with(ROOM);
    let shape = |window: &Window| window.harness.get_by_label("Preview").rect().aspect_ratio();
    window.press(CTRL, Key::R);
    assert_eq!(shape(&window), 5.0 / 4.0);
    window.send(Event::Text("10".to_owned()));
    assert_eq!((shape(&window), &*window.drawing()), (0.5, ROOM));
}

#[test]
fn a_mirror_repeats_strokes_shapes_and_clicks() {
    let mut window = Window::with(ROOM);
    window.click(&["Edit", "Mirror as you draw", "All four quarters"]);
    window.drag(&[[0, 1], [1, 1]]);
    assert_eq!(window.drawing(), "S#.#. .#.#. .#.#. .#.#E");
    window.drag(&[[1, 1]]);
    assert_eq!(window.drawing(), "S#.#. ..... ..... .#.#E");
    window.click(&["Edit", "Mirror as you draw", "Left and right", "Line"]);
    window.drag(&[[1, 0], [2, 0]]);
    assert_eq!(window.drawing(), "S#.#. #...# #...# .#.#E");
}

#[test]
fn rows_and_columns_come_and_go_where_one_points_and_the_maze_turns() {
    let mut window = Window::with("S#. .#E");
    window.click_at(window.at([1, 0]), Secondary);
    window.click(&["Insert rows above"]);
    assert_eq!(window.drawing(), "S#. .#. .#E");
    window.send(Event::PointerMoved(window.at([0, 1])));
    window.press(CTRL | Modifiers::SHIFT, Key::K);
    window.press(Modifiers::SHIFT, Key::R);
    assert_eq!(window.drawing(), "..S E..");
}

#[test]
fn a_new_sheet_opens_on_one_quiet_pane_with_room_for_forty_one_cells() {
    for (sheet, tool, row) in
        [("With a border", "Brush", ".".repeat(39)), ("All wall", "Eraser", "#".repeat(39))]
    {
        let mut window = Window::first_launch();
        window.press(CTRL, Key::N);
        ["Rows", "Columns"].iter().for_each(|side| window.type_into(side, "41"));
        window.expect_to_go("Timeline", |window| window.click(&[sheet, "Create"]));
        assert_eq!(window.drawing().split(' ').nth(2).unwrap(), format!("#{row}#"));
        assert!(window.is_lit(tool) && window.app().editor.canvases.len() == 1);
        assert!(window.at([0, 1]).x - window.at([0, 0]).x >= 17.0);
        window.keys(&[Key::Enter]);
        assert!(window.app().playback.is_playing() && window.app().editor.canvases.len() == 2);
    }
}

#[test]
fn a_name_is_shown_saved_and_undone() {
    let mut window = Window::with(ROOM);
    window.keys(&[Key::F2]);
    window.send(Event::Text(" Week 3 ".to_owned()));
    window.keys(&[Key::Enter]);
    window.press(CTRL, Key::S);
    assert!(std::fs::read_to_string(window.path("maze.json")).unwrap().contains(r#""name": "Week 3""#));
    window.expect_to_go("Week 3", |window| window.press(CTRL, Key::Z));
}

#[test]
fn undo_returns_the_clock_to_where_it_was() {
    let mut window = Window::with(ROOM);
    window.keys(&[Key::Home, Key::ArrowRight, Key::ArrowRight]);
    window.expect_to_go("Step 2 of", |window| window.drag(&[[1, 1], [1, 2]]));
    window.expect_to_come("Step 2 of", |window| window.press(CTRL, Key::Z));
}
