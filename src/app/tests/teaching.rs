//! Presenting, predicting and handing out.

use super::*;
use crate::app::command::Command;
use crate::app::playback::PaneId;
use crate::search::Algorithm;

const OPEN: &str = "S.. ... ..E";

#[test]
fn a_right_guess_advances_a_wrong_one_is_explained_and_each_step_counts_once() {
    let mut window = Window::with(OPEN);
    window.keys(&[Key::P]);
    window.drag(&[[0, 0]]);
    window.drag(&[[0, 1]]);
    [
        "Not (0, 1): 1 cell was pushed after it.",
        "A stack gives back",
        "Step 1\u{2003}1 of 2 right",
        "DFS entry 1: ?",
    ]
    .iter()
    .for_each(|text| window.expect(text));
    window.expect_to_go("Not (0, 1)", |window| window.drag(&[[1, 0]]));
    window.keys(&[Key::PageDown, Key::PageUp, Key::End]);
    window.drag(&[[2, 0]]);
    window.expect("Step 3\u{2003}1 of 3 right");
    assert_eq!(window.drawing(), OPEN);
}

#[test]
fn steps_with_one_candidate_can_be_skipped_and_a_guess_needs_no_mouse() {
    let mut window = Window::with("S... ###. ..E.");
    window.keys(&[Key::P]);
    window.click(&["Skip steps with no choice"]);
    window.keys(&[Key::Tab, Key::Space]);
    ["That was the last step", "1 of 1 right"].iter().for_each(|text| window.expect(text));
}

/// Every word that is shown or spoken, and where.
fn all_that_is_said(window: &Window) -> Vec<String> {
    let nodes = window.harness.query_all(egui_kittest::kittest::by().predicate(|_| true));
    nodes
        .map(|node| node.accesskit_node())
        .map(|node| {
            format!(
                "{:?} {:?} {:?} {:?} {:?}",
                node.label(),
                node.value(),
                node.numeric_value(),
                node.toggled(),
                node.bounding_box()
            )
        })
        .collect()
}

#[test]
fn nothing_that_is_said_depends_on_the_part_not_yet_reached() {
    let mut windows =
        ["S...#... ........ .#...... .......E", "S...#.#. ......#. .#...##. .....#.E"].map(Window::with);
    for window in &mut windows {
        window.keys(&[Key::V, Key::Y, Key::C, Key::P]);
    }
    for algorithm in Algorithm::all().filter(|algorithm| algorithm.name() != "bidirectional") {
        let [first, second] = windows.each_mut().map(|window| {
            window.app().view().send(Command::Search { pane: PaneId::FIRST, algorithm });
            window.settle();
            window.keys(&[Key::PageDown, Key::PageDown]);
            window.drag(&[[3, 7]]);
            window.expect("Not (3, 7)");
            window.click_at(window.at([0, 2]), PointerButton::Secondary);
            all_that_is_said(window)
        });
        assert!(first.len() > 40);
        assert_eq!(first, second, "{algorithm:?}");
    }
}

#[test]
fn presenting_begins_at_step_0_never_draws_and_goes_through_the_folder() {
    let mut window = Window::with_file("week 2.json", native::write_unlimited(&maze(OPEN)));
    put(&window.path("Week 10.json"), native::write_unlimited(&maze("S.E")));
    window.expect_to_go("Solver", |window| window.keys(&[Key::F5]));
    window.keys(&[Key::PageDown, Key::B]);
    window.drag(&[[1, 1]]);
    window.press(Modifiers::SHIFT, Key::H);
    ["(1, 1)\u{2003}Step 1", "Popped (0, 0)", "BFS entry 2: 1,0"].iter().for_each(|text| window.expect(text));
    assert_eq!(window.drawing(), OPEN);
    window.keys(&[Key::N]);
    assert_eq!((&*window.drawing(), window.app().playback.step()), ("S.E", 0));
    window.expect_to_come("the last maze", |window| window.keys(&[Key::N]));
    window.expect_to_come("Solver", |window| window.keys(&[Key::Escape]));
}

#[test]
fn a_zoomed_presentation_keeps_each_search_s_cell_in_view() {
    let mut window = Window::first_launch();
    window.keys(&[Key::F5]);
    (0..4).for_each(|_| window.press(CTRL, Key::Plus));
    for step in [1, 60, 140] {
        window.app().view().send(Command::Seek(step));
        window.settle();
        for (index, pane) in window.app().playback.panes().enumerate() {
            let view = window.app().editor.canvases[index].area.rect;
            assert!(
                view.contains(window.at_in(index, pane.solution.unwrap().current(step).unwrap().cell.into()))
            );
            assert!(
                !view.contains(window.at_in(index, [0, 0])) || !view.contains(window.at_in(index, [24, 22]))
            );
        }
    }
}

#[test]
fn a_handout_is_previewed_and_saved_and_the_picture_and_the_table_are_copied() {
    let mut window = Window::with(OPEN);
    window.press(CTRL, Key::P);
    window.expect("Page 1 of 2");
    window.will_pick("sheet");
    window.click(&["No key", "Save as PDF…"]);
    assert!(std::fs::read(window.path("sheet.pdf")).unwrap().starts_with(b"%PDF"));
    window.click(&["Search", "Copy", "Copy the table of steps"]);
    assert_eq!(window.copied.lines().count(), 1 + 5 + 9);
    window.click(&["Edit", "Copy the picture"]);
    assert!(window.copied_picture.take().is_some());
    window.keys(&[Key::O]);
    window.will_pick("slide");
    window.click(&["File", "Export…", "SVG", "Export…"]);
    assert_eq!(std::fs::read_to_string(window.path("slide.svg")).unwrap().matches(">S</text>").count(), 1);
}
