use Key::*;

use super::*;
use crate::app::command::MENUS;

#[test]
fn no_two_commands_share_a_shortcut() {
    let window = Window::first_launch();
    let shortcuts: Vec<_> = MENUS
        .iter()
        .flat_map(|menu| menu.commands(&window.app().view()))
        .filter(|command| !command.needs_selection())
        .flat_map(|command| command.shortcuts())
        .collect();
    assert!(shortcuts.len() > 40);
    for (index, shortcut) in shortcuts.iter().enumerate() {
        assert!(!shortcuts[..index].contains(shortcut), "{shortcut:?}");
    }
}

#[test]
fn the_help_sheet_lists_the_keys() {
    let mut window = Window::first_launch();
    window.keys(&[F1]);
    ["Ctrl+Shift+S", "Filled rectangle", "Play or pause"].iter().for_each(|text| window.expect(text));
    window.expect_to_go("Play or pause", |window| window.keys(&[Escape]));
}

#[test]
fn a_maze_can_be_drawn_by_keyboard_alone() {
    let mut window = Window::with(ROOM);
    window.keys(&[Tab, ArrowRight, Space]);
    window.expect("Maze, row 0, column 1: wall");
    assert!(!window.app().playback.is_playing());

    window.keys(&[ArrowDown, ArrowDown]);
    let [_, down, up, _] = Window::key_events(Modifiers::NONE, Space);
    window.send(down);
    window.keys(&[ArrowRight, ArrowRight]);
    window.send(up);
    assert_eq!(window.drawing(), "S#... ..... .###. ....E");

    window.keys(&[L, ArrowUp, Space, ArrowUp, Space]);
    assert_eq!(window.drawing(), "S#.#. ...#. .###. ....E");
    window.keys(&[Space, ArrowRight, Escape, B, ArrowDown, ArrowDown, ArrowDown, Space, ArrowLeft, Space]);
    assert_eq!(window.drawing(), "S#.#. ...#. .###. ...E.");
    window.keys(&[Escape, Space]);
    assert!(window.app().playback.is_playing());
}

#[test]
fn bare_keys_do_nothing_in_a_text_field_and_space_works_only_the_focused_button() {
    let mut window = Window::with(ROOM);
    window.press(CTRL, G);
    window.click(&["Seed"]);
    window.keys(&[E, H, Escape]);
    assert!(window.is_lit("Brush") && !window.app().playback.is_hidden());

    window.harness.get_by_label("Eraser").focus();
    window.settle();
    window.keys(&[Space]);
    assert!(window.is_lit("Eraser") && !window.app().playback.is_playing());
}

#[test]
fn enter_answers_a_question_whatever_had_the_focus() {
    let mut window = Window::with(ROOM);
    window.keys(&[Tab, ArrowRight, Space]);
    window.press(CTRL, Q);
    window.keys(&[Enter]);
    assert!(window.app().files.is_closing());
    assert_eq!(window.drawing_in("maze.json"), "S#... ..... ..... ....E");
}

#[test]
fn menus_and_lists_are_worked_by_keys() {
    let mut window = Window::with("S#E");
    window.press(Modifiers::ALT, V);
    window.keys(&[ArrowRight]);
    window.expect("Add a border");
    window.keys(&[ArrowDown, ArrowDown, ArrowDown, ArrowDown, ArrowDown, ArrowDown, ArrowDown, Enter]);
    assert_eq!(window.drawing(), "S.E");

    window.click(&["Rules"]);
    let dropdown =
        |window: &Window| window.harness.get_by_role_and_label(Role::ComboBox, "Diagonals").value();
    window.harness.get_by_role_and_label(Role::ComboBox, "Diagonals").focus();
    window.settle();
    window.keys(&[Enter, ArrowDown, ArrowDown, ArrowDown, Enter]);
    assert!(
        window.harness.get_by_role_and_label(Role::ComboBox, "Diagonals").is_focused()
            && dropdown(&window).unwrap() == "Any"
    );
    window.press(CTRL, E);
    window.click(&["Text"]);
    window.keys(&[ArrowDown]);
    assert!(window.is_lit("CSV"));
}

#[test]
fn a_wrong_size_is_refused_and_fast_typing_reaches_the_right_field() {
    let mut window = Window::with(ROOM);
    window.press(CTRL, R);
    window.send(Event::Text("0".to_owned()));
    window.keys(&[Enter]);
    window.expect("Must be 1 to 8192");
    window.keys(&[Escape]);
    assert_eq!(window.drawing(), ROOM);

    window.press(CTRL, R);
    let [rows, cols] = ["2", "3"].map(|text| Event::Text(text.to_owned()));
    window.frame([rows].into_iter().chain(Window::key_events(Modifiers::NONE, Tab)).chain([cols]));
    window.settle();
    window.keys(&[Enter]);
    assert_eq!(window.drawing(), "S.. ..E");
}

#[test]
fn digits_are_found_by_their_place_on_a_french_keyboard() {
    let mut window = Window::with(ROOM);
    window.send(Event::Key {
        key: Minus,
        physical_key: Some(Num6),
        pressed: true,
        repeat: false,
        modifiers: Modifiers::NONE,
    });
    assert_eq!(window.app().editor.terrain_cost, 6);
}

#[test]
fn space_belongs_to_the_clock_from_a_run_until_the_cursor_moves() {
    let mut window = Window::with(ROOM);
    window.keys(&[Tab, ArrowRight, Enter, Space]);
    assert!(!window.app().playback.is_playing() && window.drawing() == ROOM);
    window.keys(&[Space]);
    assert!(window.app().playback.is_playing());
    window.keys(&[ArrowRight, Space]);
    assert_eq!(window.drawing(), "S.#.. ..... ..... ....E");
}

#[test]
fn help_leads_to_the_manual() {
    let mut window = Window::with(ROOM);
    window.keys(&[Key::F1]);
    window.expect_to_come("Right-drag erases. Drag S or E to move it; walls", |window| {
        window.click(&["Manual"])
    });
    window.expect_to_come("This is no sandbox.", |window| window.click(&["Your program"]));
    assert!(!window.shows("A program that takes the first path for the shortest"));
}
