use super::*;

fn copies(window: &Window) -> usize {
    let entries = std::fs::read_dir(window.path("data/recovery")).into_iter().flatten().flatten();
    entries.filter(|entry| entry.path().extension().is_some_and(|it| it == "json")).count()
}

#[test]
fn unsaved_work_is_copied_without_another_frame_and_offered_back() {
    let mut window = Window::with("S..E");
    window.drag(&[[0, 1]]);
    wait_until(|| copies(&window) == 1);
    assert!(
        !Window::launch(&window.folder, None).app().dialogs.is_open(),
        "a running window's copy is its own"
    );

    let mut window = window.relaunch();
    window.click(&["Ask next time"]);
    assert_eq!(window.drawing(), "S..E");
    let mut window = window.relaunch();
    window.click(&["Restore"]);
    assert_eq!((&*window.drawing(), &*window.app().title), ("S#.E", "*maze.json – Mazelab"));
    window.press(CTRL, Key::S);
    assert_eq!(window.drawing_in("maze.json"), "S#.E");
    wait_until(|| copies(&window) == 0);
}

#[test]
fn an_untitled_drawing_survives_two_crashes_and_goes_when_given_up() {
    let mut window = Window::first_launch();
    window.drag(&[[1, 2]]);
    let drawn = window.drawing();
    for _ in 0..2 {
        window = window.relaunch();
        window.click(&["Restore"]);
        assert_eq!(window.drawing(), drawn);
    }
    window.click(&["File", "Quit", "Don’t save"]);
    let mut window = window.relaunch();
    assert!(!window.app().dialogs.is_open() && copies(&window) == 0);

    window.drag(&[[1, 2]]);
    let mut window = window.relaunch();
    window.click(&["Discard"]);
    assert_eq!(copies(&window), 0);
}

#[test]
fn damaged_settings_and_copies_do_not_stop_the_launch() {
    let folder = Arc::new(TempDir::new().unwrap());
    std::fs::create_dir_all(folder.path().join("data/recovery")).unwrap();
    put(&folder.path().join("data/settings.json"), b"{\"theme\": \xff");
    put(&folder.path().join("data/recovery/1-1.json"), "{\"format\":");
    let mut window = Window::launch(&folder, None);
    window.expect("1-1.json");
    window.keys(&[Key::Enter]);
    assert_eq!(copies(&window), 1);
    assert!(!window.app().dialogs.is_open());
}

#[test]
fn the_window_says_when_no_copy_can_be_kept() {
    let mut window = Window::with_file("data", "S..E");
    window.drag(&[[0, 1]]);
    wait_until(|| {
        window.frame([]);
        window.shows("There is no recovery copy")
    });
}

#[test]
fn a_double_click_answers_one_question_and_draws_nothing() {
    for (answer, copies_left) in [("Discard", 1), ("Restore", 2)] {
        let mut first = Window::with(ROOM);
        let mut second = Window::launch(&first.folder, Some(&first.path("maze.json")));
        first.drag(&[[0, 1]]);
        second.drag(&[[0, 1]]);
        drop(second);
        let mut window = first.relaunch();
        window.app_mut().playback.choose_mode(crate::app::playback::Mode::Overlay);
        let button = window.find(answer);
        window.click_at(button, PointerButton::Primary);
        window.click_at_once(button, PointerButton::Primary);
        assert_eq!(copies(&window), copies_left);
        assert!(!window.app().workspace.document.can_undo());
        // The same click, a moment later, does count.
        window.click_at(button, PointerButton::Primary);
        assert!(copies(&window) == 0 || window.app().workspace.document.can_undo());
    }
}

#[test]
fn a_stroke_that_is_still_held_is_in_the_copy() {
    let mut window = Window::with(ROOM);
    window.hold(PointerButton::Primary, &[[1, 0], [1, 2]]);
    wait_until(|| copies(&window) == 1);
    let mut window = window.relaunch();
    window.click(&["Restore"]);
    assert_eq!(window.drawing(), "S.... ###.. ..... ....E");
}

/// Ends the program before it has drawn a frame of what it began to solve, and starts it again.
fn hang(mut window: Window) -> Window {
    let app = window.app_mut();
    let maze = crate::maze::Maze::blank(crate::maze::Size::clamped(1000, 1000));
    app.workspace.document.preview(maze);
    app.bring_up_to_date();
    window.relaunch()
}

#[test]
fn after_a_hang_the_last_file_is_only_offered_and_is_solved_only_when_asked() {
    let mut window = hang(Window::with(ROOM));
    assert_ne!(window.drawing(), ROOM);
    window.expect("“maze.json” was not reopened");
    window.click(&["Open it"]);
    window.expect("The searches are hidden");
    assert!(window.drawing() == ROOM && window.app().playback.last_step().is_none());

    window.app_mut().on_exit(None);
    let mut window = window.relaunch();
    window.click(&["Open it"]);
    window.expect_to_come("BFS cells visited: 20", |window| window.keys(&[Key::H]));
    let window = window.relaunch();
    window.expect("BFS cells visited: 20");
    assert_eq!(std::fs::read_dir(window.path("data/busy")).unwrap().count(), 0);
}

#[test]
fn after_a_hang_a_restored_drawing_is_not_solved() {
    let mut window = Window::with("S..E");
    window.drag(&[[0, 1]]);
    let mut window = hang(window);
    window.click(&["Restore"]);
    window.expect("The searches are hidden");
    assert!(window.drawing() == "S#.E" && window.app().playback.last_step().is_none());
}
