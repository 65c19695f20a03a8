use super::*;

const EDITED: &str = "S#... ..... ..... ....E";

fn edited() -> Window {
    let mut window = Window::with(ROOM);
    window.drag(&[[0, 1]]);
    window
}

fn generate(window: &mut Window) {
    window.press(CTRL, Key::G);
    window.click(&["Generate"]);
}

#[test]
fn a_generated_maze_is_a_new_document_under_the_same_rules() {
    let mut window = Window::with(ROOM);
    window.app_mut().workspace.document.edit(|maze| {
        maze.rules.breaks = 1;
        maze.rename("Week 3");
    });
    window.press(CTRL, Key::S);
    generate(&mut window);
    assert_eq!(
        (&*window.app().title, window.app().workspace.maze().rules.breaks),
        ("*Untitled – Mazelab", 1)
    );
    window.will_pick("generated.json");
    window.press(CTRL, Key::S);
    assert_eq!(
        [window.drawing_in("maze.json"), window.drawing_in("generated.json")],
        [ROOM, &window.drawing()]
    );
}

#[test]
fn only_generating_again_gives_up_a_generated_maze_unasked() {
    let mut window = Window::with(ROOM);
    generate(&mut window);
    generate(&mut window);
    assert!(!window.app().dialogs.is_open());
    window.expect_to_come("Save your changes?", |window| window.press(CTRL, Key::Q));
    window.click(&["Cancel"]);
    window.app_mut().workspace.document.edit(crate::maze::Maze::swap_ends);
    window.expect_to_come("Save your changes?", generate);
}

#[test]
fn a_saved_maze_reopens_by_dialog_from_recent_files_and_at_launch() {
    let mut window = Window::first_launch();
    window.drag(&[[1, 2]]);
    let drawn = window.drawing();
    window.will_pick("내 미로 1.2");
    window.press(CTRL, Key::S);
    assert_eq!(window.drawing_in("내 미로 1.2.json"), drawn);
    assert_eq!(window.app().title, "내 미로 1.2.json – Mazelab");

    window.click(&["File", "Examples", "An open room"]);
    window.will_pick("내 미로 1.2.json");
    window.press(CTRL, Key::O);
    assert_eq!(window.drawing(), drawn);
    window.click(&["File", "Examples", "An open room", "File", "Recent files", "내 미로 1.2.json"]);
    window.click(&["View", "Theme", "Light", "Speed", "10 steps/s"]);

    let window = window.relaunch();
    assert_eq!(window.drawing(), drawn);
    assert_eq!(window.harness.ctx.theme(), eframe::egui::Theme::Light);
    assert_eq!(window.harness.get_by_label("Speed").value().unwrap(), "10 steps/s");
}

#[test]
fn without_a_system_dialog_a_path_is_typed_and_overwriting_is_asked_about() {
    let mut window = edited();
    put(&window.path("other.json"), "precious");
    for (answer, is_replaced) in [("Cancel", false), ("Replace", true)] {
        window.press(CTRL | Modifiers::SHIFT, Key::S);
        window.type_into("Path", "other");
        window.keys(&[Key::Enter]);
        window.click(&[answer]);
        assert_eq!(std::fs::read(window.path("other.json")).unwrap() != b"precious", is_replaced);
    }
    assert_eq!([window.drawing_in("maze.json"), window.drawing_in("other.json")], [ROOM, EDITED]);
}

#[test]
fn closing_asks_and_each_answer_does_what_it_says() {
    for (answer, is_closing, on_disk) in
        [("Save", true, EDITED), ("Don’t save", true, ROOM), ("Cancel", false, ROOM)]
    {
        let mut window = edited();
        window.request_close();
        window.request_close();
        assert!(window.close_was_cancelled && !window.app().files.is_closing());
        window.click(&[answer]);
        assert_eq!(
            (window.app().files.is_closing(), &*window.drawing_in("maze.json")),
            (is_closing, on_disk)
        );
        assert!(!window.app().dialogs.is_open());
    }
    let mut window = Window::with(ROOM);
    window.request_close();
    assert!(window.app().files.is_closing() && !window.close_was_cancelled);
}

#[test]
fn everything_that_replaces_the_maze_asks_first() {
    let mut window = edited();
    put(&window.path("other.json"), native::write_unlimited(&maze("SE")));
    let ways: [fn(&mut Window); 5] = [
        generate,
        |window| window.click(&["File", "New…", "Create"]),
        |window| window.click(&["File", "Examples", "An open room"]),
        |window| window.click(&["File", "Recent files", "maze.json"]),
        |window| {
            window.will_pick("other.json");
            window.press(CTRL, Key::O);
        },
    ];
    for way in ways {
        way(&mut window);
        window.expect("Save your changes?");
        window.keys(&[Key::Escape]);
        assert_eq!(window.drawing(), EDITED);
    }
}

#[test]
fn saving_over_the_file_being_opened_shows_what_was_saved() {
    let mut window = edited();
    window.click(&["File", "Recent files", "maze.json", "Save"]);
    assert_eq!([window.drawing(), window.drawing_in("maze.json")], [EDITED, EDITED]);
}

#[test]
fn a_cancelled_or_failed_save_cancels_the_action_behind_it() {
    let mut window = Window::first_launch();
    window.drag(&[[1, 2]]);
    window.will_cancel();
    window.press(CTRL, Key::Q);
    window.click(&["Save"]);
    assert!(!window.app().files.is_closing() && !window.app().dialogs.is_open());

    window.will_pick("missing/maze.json");
    window.press(CTRL, Key::Q);
    window.click(&["Save"]);
    window.expect("its folder does not exist");
    window.will_pick("maze.json");
    window.expect("Unsaved changes");
    window.click(&["Save as…"]);
    window.expect("Saved");
    assert!(!window.app().files.is_closing());
}

#[test]
fn a_read_only_file_or_a_full_disk_leaves_the_work_unsaved_and_says_why() {
    let mut window = edited();
    let mut permissions = window.path("maze.json").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(window.path("maze.json"), permissions).unwrap();
    window.press(CTRL, Key::S);
    window.expect("it is read-only");
    #[cfg(target_os = "linux")]
    {
        std::os::unix::fs::symlink("/dev/full", window.path("full.json")).unwrap();
        window.will_pick("full.json");
        window.click(&["Save as…"]);
        window.expect("no space left");
    }
    window.expect("Unsaved changes");
    assert_eq!(window.drawing_in("maze.json"), ROOM);
}

#[test]
fn a_file_changed_on_disk_is_asked_about_and_a_deleted_one_is_written_again() {
    let mut window = edited();
    put(&window.path("maze.json"), native::write_unlimited(&maze("S.E")));
    window.press(CTRL, Key::S);
    window.click(&["Cancel"]);
    assert_eq!(window.drawing_in("maze.json"), "S.E");
    window.click(&["File", "Save", "Overwrite"]);
    assert_eq!(window.drawing_in("maze.json"), EDITED);
    std::fs::remove_file(window.path("maze.json")).unwrap();
    window.press(CTRL, Key::S);
    assert_eq!(window.drawing_in("maze.json"), EDITED);
}

#[test]
fn an_edit_made_during_a_save_is_not_counted_as_saved() {
    let mut window = edited();
    let click =
        [true, false].map(|pressed| Window::button(window.at([1, 1]), PointerButton::Primary, pressed));
    // A finished save is taken in only at the start of the next frame.
    window.frame(
        Window::key_events(CTRL, Key::S).into_iter().chain(click).chain(Window::key_events(CTRL, Key::Q)),
    );
    window.settle();
    assert_eq!(window.drawing_in("maze.json"), EDITED);
    window.click(&["Cancel"]);
    window.expect("Unsaved changes");
    window.press(CTRL, Key::Z);
    window.expect("Saved");
}

#[test]
fn a_bad_file_names_the_cause_and_the_place_and_changes_nothing() {
    let mut window = edited();
    let file =
        r#"{"format": "mazelab", "version": 1, "start": [0, 0], "goals": [[0, 1]], "grid": ["..", ".?"]}"#;
    put(&window.path("bad.json"), file);
    window.will_pick("bad.json");
    window.press(CTRL, Key::O);
    ["“bad.json” could not be opened", "“?”", "ow 1, column 1"].iter().for_each(|text| window.expect(text));
    window.keys(&[Key::Enter]);
    assert_eq!((&*window.drawing(), &*window.app().title), (EDITED, "*maze.json – Mazelab"));
}

#[test]
fn a_file_that_finishes_opening_waits_behind_the_save_dialog() {
    let mut window = edited();
    let other = window.path("other.json");
    put(&other, native::write_unlimited(&maze("SE")));
    window.app_mut().files.request(crate::app::files::Request::SaveAs);
    window.app_mut().update_files();
    window.app_mut().files.open(other);
    window.settle();
    window.type_into("Path", "copy");
    window.keys(&[Key::Enter]);
    assert_eq!([window.drawing_in("copy.json"), window.drawing()], [EDITED, "SE"]);
}

#[test]
fn a_maze_first_saved_on_the_way_out_is_remembered() {
    let mut window = Window::first_launch();
    window.drag(&[[1, 2]]);
    window.will_pick("late.json");
    window.click(&["File", "Quit", "Save"]);
    assert_eq!(window.relaunch().app().title, "late.json – Mazelab");
}

#[test]
fn a_dialog_that_gave_no_file_leaves_a_way_to_type_one() {
    let mut window = edited();
    window.will_cancel();
    window.click(&["File", "Save as…", "Type a path…"]);
    window.type_into("Path", "typed");
    window.keys(&[Key::Enter]);
    assert_eq!(window.drawing_in("typed.json"), EDITED);
}
