use Key::*;

use super::*;

const ROOMS: &str = "S........ .##...... .#5...... ........E";

fn with_the_room_selected() -> Window {
    let mut window = Window::with(ROOMS);
    window.keys(&[M]);
    window.drag(&[[2, 2], [1, 1]]);
    window.expect("2 rows × 2 columns selected from row 1, column 1");
    window
}

#[test]
fn paths_bend_while_a_piece_floats_and_one_undo_brings_back_both_it_and_the_selection() {
    let mut window = with_the_room_selected();
    window.drag(&[[1, 1], [0, 3]]);
    window.keys(&[ArrowRight]);
    window.press(Modifiers::SHIFT, R);
    assert_eq!(window.drawing(), "S...##... ....5#... ......... ........E");
    let path = window.app().playback.panes().last().unwrap().solution.unwrap().record().path().unwrap();
    assert!(!path.contains(&Cell::new(0, 4)) && !window.app().workspace.document.can_undo());
    window.expect_to_go("selected from", |window| window.keys(&[Enter]));
    assert!(!window.app().playback.is_playing());
    window.press(CTRL, Z);
    assert!(window.drawing() == ROOMS && !window.app().workspace.document.can_undo());
    window.expect("selected from row 1, column 1");
}

#[test]
fn escape_and_undo_put_a_piece_back() {
    for (modifiers, key) in [(Modifiers::NONE, Escape), (CTRL, Z)] {
        let mut window = with_the_room_selected();
        window.expect_to_come("Unsaved changes", |window| window.keys(&[ArrowDown]));
        window.press(modifiers, key);
        assert_eq!((&*window.drawing(), window.shows("selected from")), (ROOMS, key == Z));
    }
}

#[test]
fn redo_floats_an_undone_piece_again_until_something_else_is_drawn() {
    let mut window = Window::with(ROOMS);
    window.drag(&[[0, 8]]);
    window.keys(&[M]);
    window.drag(&[[2, 2], [1, 1]]);
    window.keys(&[ArrowDown]);
    let moved = window.drawing();
    for presses in [1, 2] {
        (0..presses).for_each(|_| window.press(CTRL, Z));
        assert_ne!(window.drawing(), moved);
        (0..presses).for_each(|_| window.press(CTRL, Y));
        assert!(window.drawing() == moved && window.app().editor.has_floating_piece());
    }
    window.press(CTRL, Z);
    window.keys(&[B]);
    window.drag(&[[0, 7]]);
    window.press(CTRL, Z);
    window.press(CTRL, Y);
    assert_eq!(window.drawing(), "S......## .##...... .#5...... ........E");
}

#[test]
fn redo_brings_back_a_pasted_piece() {
    let mut window = with_the_room_selected();
    window.send(Event::Copy);
    window.keys(&[B]);
    window.send(Event::PointerMoved(window.at([0, 5])));
    window.send(Event::Paste(window.copied.clone()));
    window.press(CTRL, Z);
    assert_eq!(window.drawing(), ROOMS);
    window.press(CTRL, Y);
    window.keys(&[Enter]);
    assert_eq!(window.drawing(), "S....##.. .##..#5.. .#5...... ........E");
}

#[test]
fn stamps_go_on_at_the_same_distance_and_ctrl_drags_a_copy() {
    let mut window = with_the_room_selected();
    window.press(CTRL, D);
    window.keys(&[ArrowRight]);
    window.press(CTRL, D);
    window.keys(&[Enter]);
    assert_eq!(window.drawing(), "S........ .##.##.## .#5.#5.#5 ........E");
    let mut window = with_the_room_selected();
    window.drag_holding(CTRL, [1, 1], [2, 5]);
    window.drag(&[[0, 8]]);
    assert_eq!(
        drawing(window.app().workspace.document.committed()),
        "S........ .##...... .#5..##.. .....#5.E"
    );
    assert!(window.app().editor.selection().is_none());
}

#[test]
fn a_piece_cut_in_one_window_floats_in_another() {
    let mut window = with_the_room_selected();
    window.send(Event::Cut);
    assert_eq!(window.drawing(), "S........ ......... ......... ........E");
    let mut other = Window::with(ROOM);
    other.send(Event::PointerMoved(other.at([0, 4])));
    other.send(Event::Paste(window.copied.clone()));
    assert_eq!(other.drawing(), "S..## ...#5 ..... ....E");
    other.keys(&[Delete]);
    assert_eq!(other.drawing(), ROOM);
}

#[test]
fn a_pasted_maze_can_be_placed_as_a_piece() {
    for (text, button) in
        [("[[0,0,1],[1,0,0]]", "Place as a piece"), ("S.#\n#.E", "Place it as a piece instead")]
    {
        let mut window = Window::with(ROOM);
        window.send(Event::Paste(text.to_owned()));
        window.click(&[button]);
        window.keys(&[Enter]);
        assert_eq!(window.drawing(), "S.#.. #.... ..... ....E");
    }
}

#[test]
fn saving_quitting_another_tool_and_a_crash_all_keep_a_floating_piece() {
    const MOVED: &str = "S........ ..##..... ..#5..... ........E";
    for (modifiers, key) in [(CTRL, S), (CTRL, Q), (CTRL, E), (Modifiers::NONE, B)] {
        let mut window = with_the_room_selected();
        window.keys(&[ArrowRight]);
        window.press(modifiers, key);
        assert_eq!(drawing(window.app().workspace.document.committed()), MOVED);
        assert!(key != S || window.drawing_in("maze.json") == MOVED);
        assert!(!window.app().files.is_closing());
    }
    let mut window = with_the_room_selected();
    window.keys(&[ArrowRight]);
    window.app().files.recovery().flusher().flush();
    let mut window = window.relaunch();
    window.click(&["Restore"]);
    assert_eq!(window.drawing(), MOVED);
}

#[test]
fn selecting_flipping_and_moving_the_start_need_no_mouse() {
    let mut window = Window::with(ROOMS);
    window.keys(&[M, Tab, Space, ArrowRight, ArrowDown, Space]);
    window.press(Modifiers::SHIFT, H);
    window.keys(&[ArrowRight, ArrowRight, ArrowRight, Enter]);
    assert_eq!(window.drawing(), "....S.... ..##..... .#5...... ........E");
    window.expect("Maze, row 0, column 3");
}
