//! Work that ends in the background after the person has gone on drawing.

use super::*;
use crate::app::command::Command;

const DRAWN: &str = "S.... .#... ..... ....E";

/// A click on a cell, within one frame. Jobs that have ended are taken in only after it.
fn draw_before_jobs_are_taken_in(window: &mut Window, start_job: impl FnOnce(&mut App)) {
    let click =
        [true, false].map(|pressed| Window::button(window.at([1, 1]), PointerButton::Primary, pressed));
    let app = window.app_mut();
    start_job(app);
    let ctx = app.ctx.clone();
    for event in &click {
        app.editor.take_event(&ctx, &mut app.workspace, event);
    }
    window.settle();
    assert!(!window.app().dialogs.is_open());
    assert_eq!(window.drawing(), DRAWN);
}

#[test]
fn a_slow_paste_waits_for_its_button_however_much_is_drawn() {
    for (text, shown_next) in
        [("S#\n.E", "The pasted maze has replaced the drawing"), ("[[0,0,1],[1,0,0]]", "Place as a piece")]
    {
        let mut window = Window::with(ROOM);
        let (release, held) = std::sync::mpsc::channel::<()>();
        window.app_mut().files.paste(false, move || {
            let _ = held.recv();
            Ok(text.into())
        });
        window.hold(PointerButton::Primary, &[[1, 1], [1, 1]]);
        drop(release);
        window.send(Window::button(window.at([1, 1]), PointerButton::Primary, false));
        window.drag(&[[2, 2]]);
        assert_eq!(window.drawing(), "S.... .#... ..#.. ....E");
        window.expect_to_come(shown_next, |window| window.click(&["Paste it now"]));
    }
}

#[test]
fn a_slow_file_asks_about_unsaved_work_only_after_its_button() {
    let mut window = Window::with(ROOM);
    let other = window.path("other.json");
    put(&other, native::write_unlimited(&maze("SE")));
    draw_before_jobs_are_taken_in(&mut window, |app| app.files.open(other));
    window.expect("“other.json” is ready to open.");
    window.click(&["Open it", "Don’t save"]);
    assert_eq!(window.drawing(), "SE");
}

#[test]
fn a_slow_failure_is_told_in_the_status_bar() {
    let mut window = Window::with(ROOM);
    let missing = window.path("missing.json");
    draw_before_jobs_are_taken_in(&mut window, |app| app.files.open(missing));
    window.expect("“missing.json” could not be opened.");
    window.click(&["Show why…"]);
    assert!(window.app().dialogs.is_open());
}

#[test]
fn a_slow_save_asks_nothing_about_a_file_that_has_changed() {
    let mut window = Window::with(ROOM);
    put(&window.path("maze.json"), "changed elsewhere");
    draw_before_jobs_are_taken_in(&mut window, |app| app.apply(Command::Save));
    window.click(&["Save…", "Overwrite"]);
    assert_eq!(window.drawing_in("maze.json"), DRAWN);
}

#[test]
fn a_slow_search_for_unsaved_work_offers_what_it_finds() {
    let mut crashed = Window::with(ROOM);
    let mut window = Window::launch(&crashed.folder, Some(&crashed.path("maze.json")));
    crashed.drag(&[[0, 1]]);
    drop(crashed);
    draw_before_jobs_are_taken_in(&mut window, |app| app.files.find_abandoned_copy());
    window.expect_to_come("Restore your drawing?", |window| window.click(&["Show it…"]));
}

#[test]
fn an_offer_goes_when_it_is_dismissed_or_another_maze_is_asked_for() {
    for clicks in [&["Dismiss"][..], &["File", "Examples", "An open room", "Don’t save"]] {
        let mut window = Window::with(ROOM);
        draw_before_jobs_are_taken_in(&mut window, |app| app.files.paste(false, || Ok("SE".into())));
        window.expect_to_go("What you pasted is ready.", |window| window.click(clicks));
    }
}
