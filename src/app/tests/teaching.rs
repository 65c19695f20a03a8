//! Presenting, predicting and handing out.

use super::*;
use crate::app::command::Command;
use crate::app::playback::PaneId;
use crate::search::Algorithm;

const OPEN: &str = "S.. ... ..E";

#[test]
fn a_right_guess_advances_a_wrong_one_is_explained_and_only_a_first_guess_counts() {
    let mut window = Window::with(OPEN);
    window.keys(&[Key::P]);
    window.drag(&[[0, 0]]);
    window.drag(&[[0, 1]]);
    [
        "Not (0, 1): 1 cell was added after it.",
        "A stack gives back",
        "Step 1\u{2003}1 of 2 right",
        "DFS entry 1: 0,1",
        "DFS entry 2: 1,0",
        "oldest first",
    ]
    .iter()
    .for_each(|text| window.expect(text));
    window.expect_to_go("Not (0, 1)", |window| window.drag(&[[1, 0]]));
    window.expect("Right! It was (1, 0).");
    window.expect_to_come("DFS entry 1: ?", |window| {
        window.expect_to_go("Added to the stack", |window| window.keys(&[Key::Q]))
    });
    window.expect_to_go("Right!", |window| window.keys(&[Key::PageDown]));
    window.expect("It was (2, 0).");
    window.keys(&[Key::PageUp, Key::End]);
    window.drag(&[[2, 0]]);
    window.expect("Step 3\u{2003}1 of 2 right");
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
    window.expect_to_go("Results", |window| window.keys(&[Key::F5]));
    window.keys(&[Key::PageDown, Key::B]);
    window.drag(&[[1, 1]]);
    window.press(Modifiers::SHIFT, Key::H);
    ["(1, 1)\u{2003}Step 1", "Visited (0, 0)", "BFS entry 2: 1,0"]
        .iter()
        .for_each(|text| window.expect(text));
    assert_eq!(window.drawing(), OPEN);
    window.keys(&[Key::N]);
    assert_eq!((&*window.drawing(), window.app().playback.step()), ("S.E", 0));
    window.expect_to_come("the last maze", |window| window.keys(&[Key::N]));
    window.expect_to_come("Results", |window| window.keys(&[Key::Escape]));
}

#[test]
fn leaving_a_prediction_or_a_presentation_brings_back_what_was_there() {
    let mut window = Window::with(OPEN);
    for keys in [&[Key::P, Key::PageDown][..], &[Key::F5, Key::W, Key::PageDown], &[Key::F5, Key::P, Key::W]]
    {
        window.keys(keys);
        assert_eq!(window.app().editor.canvases.len(), 1);
        window.keys(&[Key::Escape]);
        assert!(window.is_lit("Compare") && window.shows("Step 9 of 9"), "{keys:?}");
    }
    window.keys(&[Key::H, Key::F5, Key::End, Key::Escape]);
    window.expect("The searches are hidden");
}

#[test]
fn a_prediction_begins_again_if_its_search_has_ended_while_the_other_goes_on() {
    let mut window = Window::with(OPEN);
    window.keys(&[Key::ArrowLeft, Key::P]);
    ["Which cell is visited next?", "Step 0"].iter().for_each(|text| window.expect(text));
}

const CONCLUSION: [&str; 5] = [
    "Path: 12 moves",
    "Path: 4 moves",
    "DFS keeps the first path",
    "BFS found a shortest path",
    "DFS left the shortest path",
];

fn second_lesson() -> Window {
    let mut window = Window::first_launch();
    window.click(&["File", "First lesson", "Lesson 2: Two paths"]);
    window
}

#[test]
fn a_presentation_keeps_its_conclusion_for_the_end_and_its_stack_beside_the_code() {
    let mut window = second_lesson();
    window.keys(&[Key::F5, Key::PageDown]);
    assert!(CONCLUSION.iter().all(|text| !window.shows(text)));
    window.keys(&[Key::End]);
    CONCLUSION.iter().for_each(|text| window.expect(text));
    window.keys(&[Key::C]);
    for key in [Key::End, Key::Home] {
        window.keys(&[key]);
        ["while todo", "DFS entry 1", "BFS entry 1"].iter().for_each(|text| window.expect(text));
    }
}

#[test]
fn a_clicker_alone_goes_through_one_search_then_the_other_and_then_compares_them() {
    let mut window = second_lesson();
    window.keys(&[Key::F5, Key::P]);
    window.keys(&[Key::PageDown; 13]);
    window.expect("Page Down: go on to BFS");
    assert!(CONCLUSION[1..].iter().all(|text| !window.shows(text)));
    window.expect_to_come("Which cell is visited next?", |window| window.keys(&[Key::PageDown]));
    window.keys(&[Key::PageDown; 9]);
    CONCLUSION.iter().for_each(|text| window.expect(text));
}

#[test]
fn after_hiding_nothing_tells_the_end_until_it_is_reached() {
    let mut window = second_lesson();
    window.click(&["Why?"]);
    let telling = ["DFS keeps the first path", "Two paths", "DFS left the shortest path", " of 13", "Chart"];
    let place = window.at([0, 0]);
    for key in [Key::H, Key::ArrowRight] {
        window.keys(&[key]);
        assert_eq!(telling.into_iter().find(|text| window.shows(text)), None);
    }
    window.keys(&[Key::End]);
    telling.iter().for_each(|text| window.expect(text));
    assert_eq!(window.at([0, 0]), place);
}

#[test]
fn a_kept_view_is_an_unsaved_change_and_comes_back_with_its_file_alone() {
    let mut window = Window::with(OPEN);
    let file = |window: &Window| std::fs::read_to_string(window.path("maze.json")).unwrap();
    window.click(&["Second search", "Options of this search", "Eager", "Eager BFS"]);
    assert!(!window.app().workspace.document.is_unsaved());
    window.click(&["File", "Keep this view with the maze…"]);
    window.send(Event::Text("x".repeat(201)));
    window.keys(&[Key::Enter]);
    window.expect("A caption has at most 200 letters.");
    window.type_into("Caption", " It stops early. ");
    window.click(&["Keep"]);
    assert!(window.app().workspace.document.is_unsaved());
    window.press(CTRL, Key::S);
    assert!(file(&window).contains("\"version\": 3"));

    let mut window = window.relaunch();
    ["It stops early.", "Eager BFS moves"].iter().for_each(|text| window.expect(text));
    assert_eq!(window.app().editor.canvases.len(), 1);
    put(&window.path("next.json"), native::write_unlimited(&maze("S.E")));
    window.expect_to_go("Eager BFS", |window| window.keys(&[Key::N]));
    window.press(Modifiers::SHIFT, Key::N);
    window.expect_to_go("It stops early.", |window| {
        window.click(&["File", "Keep this view with the maze…", "Remove the kept view"])
    });
    window.press(CTRL, Key::S);
    assert!(file(&window).contains("\"version\": 1"));
}

#[test]
fn the_worksheet_dialog_counts_the_pages_and_a_picture_can_be_a_slide() {
    let mut window = Window::with(&format!("S......{} ......E", " .......".repeat(5)));
    window.press(CTRL, Key::P);
    window.expect_to_go("The PDF will have 2 pages.", |window| window.click(&["Every step"]));
    window.expect("The PDF will have ");
    window.click(&["Cancel", "File", "Export…", "1280", "16:9, for a slide", "Copy"]);
    assert_eq!(window.copied_picture.take().unwrap().resolution(), [1280, 720]);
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
    window.expect("The PDF will have 2 pages.");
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
