//! Mazes too large to solve within a frame.

use super::*;
use crate::app::command::Command;
use crate::app::job::{Activity, SMALL_AREA};
use crate::maze::{Maze, Size};

const SIDE: usize = 400;
const _: () = assert!(SIDE * SIDE > SMALL_AREA);

fn large() -> Window {
    Window::with_file("large.json", native::write_unlimited(&Maze::blank(Size::clamped(SIDE, SIDE))))
}

#[test]
fn an_edit_takes_the_old_results_away_at_once() {
    let mut window = large();
    window.expect("BFS cells visited: 160,000");
    window.hold(PointerButton::Primary, &[[200, 0], [200, 399]]);
    window.expect("BFS cells visited: –");
    window.send(Window::button(window.at([200, 399]), PointerButton::Primary, false));
    window.expect("BFS cells visited: 80,000");

    // Each of these cancels the solve of the one before.
    window.expect_to_go("80,000", |window| {
        [Key::Z, Key::Y, Key::Z].into_iter().for_each(|key| window.frame(Window::key_events(CTRL, key)))
    });
    window.settle();
    window.expect("BFS cells visited: 160,000");
}

#[test]
fn a_shape_is_drawn_by_a_job_on_release() {
    let mut window = large();
    window.press(Modifiers::SHIFT, Key::U);
    window.drag(&[[100, 100], [199, 199]]);
    window.expect("BFS cells visited: 150,000");
}

#[test]
fn nothing_else_edits_during_a_job_and_a_cancelled_one_changes_nothing() {
    let mut window = large();
    let (release, held) = std::sync::mpsc::channel::<()>();
    let app = window.app_mut();
    app.workspace.edit(move |maze| {
        let _ = held.recv();
        maze.invert();
    });
    [Command::SwapEnds, Command::Cancel(Activity::Editing)]
        .into_iter()
        .for_each(|command| app.apply(command));
    drop(release);
    window.settle();
    assert!(!window.app().workspace.document.can_undo());
}

#[test]
fn saving_and_quitting_wait_for_an_edit_that_is_under_way() {
    let mut window = large();
    [Command::Invert, Command::Quit].into_iter().for_each(|command| window.app_mut().apply(command));
    window.settle();
    window.click(&["Cancel"]);
    assert!(!window.app().files.is_closing());
    [Command::AddBorder, Command::Save].into_iter().for_each(|command| window.app_mut().apply(command));
    window.settle();
    assert!(
        window.drawing_in("large.json") == window.drawing()
            && window.app().workspace.document.maze().rows() == SIDE + 2
    );
}

#[test]
fn an_edit_that_dies_is_reported_and_changes_nothing() {
    let mut window = large();
    window.app_mut().workspace.edit(|_| panic!("injected"));
    window.settle();
    window.expect("The maze was left as it is");
    assert!(!window.app().workspace.document.can_undo());
}

#[test]
fn a_copy_that_no_program_could_paste_is_refused() {
    let mut window = large();
    window.send(Event::Copy);
    window.expect("Export it to a file instead");
    assert!(window.copied.is_empty());
}

#[test]
fn a_large_piece_is_previewed_by_a_job_and_dropped_where_it_was_last() {
    let mut window = large();
    window.press(CTRL, Key::A);
    [Key::ArrowRight, Key::ArrowRight, Key::ArrowDown]
        .into_iter()
        .for_each(|key| window.frame(Window::key_events(Modifiers::NONE, key)));
    window.settle();
    assert_eq!(window.app().workspace.maze().start(), Cell::new(1, 2));
    window.frame(
        [Key::ArrowDown, Key::Enter].into_iter().flat_map(|key| Window::key_events(Modifiers::NONE, key)),
    );
    window.settle();
    assert_eq!(window.app().workspace.document.committed().start(), Cell::new(2, 2));
    window.press(CTRL, Key::Z);
    assert!(!window.app().workspace.document.can_undo());
}

#[test]
fn what_the_clipboard_cannot_hold_is_not_cut() {
    let mut window = large();
    window.drag(&[[200, 0], [200, 399]]);
    window.press(CTRL, Key::A);
    window.send(Event::Cut);
    window.expect("Nothing was copied");
    assert!(!window.app().workspace.maze().is_open(Cell::new(200, 200)));
}

#[test]
fn undos_of_a_very_large_maze_are_made_by_jobs_and_none_is_lost() {
    let mut window = Window::with(
        &format!("S{0} {1}.{0}E", ".".repeat(1099), format!("#{} ", ".".repeat(1099)).repeat(998))
            .replace("..E", ".E"),
    );
    window.keys(&[Key::H]);
    let before = window.app().workspace.maze().clone();
    [Key::H, Key::V].into_iter().for_each(|key| window.press(Modifiers::SHIFT, key));
    let after = window.app().workspace.maze().clone();
    (0..2).for_each(|_| window.app_mut().apply(crate::app::command::Command::Undo));
    assert!(window.app().workspace.is_undoing_or_redoing());
    window.settle();
    assert!(
        *window.app().workspace.maze() == before && window.app().workspace.overview().grid() == before.grid()
    );
    (0..2).for_each(|_| window.frame(Window::key_events(CTRL | Modifiers::SHIFT, Key::Z)));
    window.settle();
    assert!(*window.app().workspace.maze() == after && before != after);
}

#[test]
fn a_path_that_is_longer_than_its_maze_is_not_drawn_move_by_move() {
    use crate::generate::{Generator, Recipe};
    let recipe = Recipe { generator: Generator::Scatter, size: Size::clamped(61, 61), seed: 1, loops: 10 };
    let mut maze = recipe.generate().unwrap();
    maze.rules.breaks = 1500;
    let window = Window::with_file("breaks.json", native::write_unlimited(&maze));
    let dfs = window.app().playback.panes().next().unwrap().solution.unwrap();
    assert!(dfs.record().path().unwrap().len() > 2 * maze.size().area());
    let points = window.harness.output().shapes.iter().map(|clipped| match &clipped.shape {
        eframe::egui::Shape::Path(line) => line.points.len(),
        _ => 0,
    });
    assert!(points.max().unwrap() < 1000);
}
