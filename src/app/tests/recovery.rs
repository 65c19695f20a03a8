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
    assert!(!Window::launch(&window.folder, None).shows("Restore"), "a running window's copy is its own");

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
    assert!(!window.shows("Restore") && copies(&window) == 0);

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
    let window = Window::launch(&folder, None);
    window.expect("DFS moves");
    assert!(window.app().dialogs.is_empty());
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
