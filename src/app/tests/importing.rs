use super::*;

const ARRAY: &str = "[[0,0,1],[1,0,0]]";

#[test]
fn an_array_is_previewed_and_saved_under_another_name() {
    let mut window = Window::with_file("array.json", ARRAY);
    ["2 rows × 3 columns", "Took 1 as the wall"].iter().for_each(|text| window.expect(text));
    window.click(&["Open"]);
    assert_eq!(window.drawing(), "S.# #.E");
    window.press(CTRL, Key::S);
    window.keys(&[Key::Enter]);
    assert_eq!(window.drawing_in("array-mazelab.json"), "S.# #.E");
    assert_eq!(std::fs::read_to_string(window.path("array.json")).unwrap(), ARRAY);
}

#[test]
fn each_guess_can_be_mended_with_a_click() {
    let mut window = Window::with_file("array.json", "[[0,1,1],[1,1,0]]");
    window.click(&["0 is wall"]);
    window.expect("is on a wall");
    window.keys(&[Key::Enter]);
    let preview = window.harness.get_by_label("Preview").rect();
    window.click_at(preview.lerp_inside([0.9, 0.1]), PointerButton::Primary);
    window.click(&["the goal"]);
    window.click_at(preview.lerp_inside([0.1, 0.9]), PointerButton::Primary);
    window.click(&["Open"]);
    assert_eq!(window.drawing(), "#.S E.#");
}

#[test]
fn what_cannot_be_guessed_must_be_answered() {
    let mut window = Window::with(ROOM);
    window.send(Event::Paste("[[0,0,1],[0,1,1]]".to_owned()));
    window.keys(&[Key::Enter]);
    window.expect("Nothing shows whether 0 or 1 is the wall");
    window.click(&["1 is wall"]);
    window.type_into("Goal column", "0");
    window.click(&["Replace the drawing"]);
    assert_eq!(window.drawing(), "S.# E##");
}

#[test]
fn a_paste_is_one_undo_step_and_cancel_changes_nothing() {
    let mut window = Window::with(ROOM);
    window.send(Event::Paste(ARRAY.to_owned()));
    window.click(&["Cancel"]);
    window.send(Event::Paste("Dear class, bring a pencil.".to_owned()));
    window.expect("Mazelab reads");
    window.click(&["Close"]);
    assert!(!window.app().workspace.document.can_undo());

    window.send(Event::Copy);
    window.send(Event::Paste("S#\n.E".to_owned()));
    assert_eq!(window.drawing(), "S# .E");
    window.send(Event::Paste(window.copied.clone()));
    assert_eq!(window.drawing(), ROOM);
    window.press(CTRL, Key::Z);
    assert_eq!(window.drawing(), "S# .E");
}

#[test]
fn a_picture_can_be_pasted() {
    let mut window = Window::with(ROOM);
    let rows = ["#.###", "#...#", "###.#", "#...#", "#.###"];
    let grey: Vec<u8> =
        (0..2500).map(|at| if rows[at / 500].as_bytes()[at % 50 / 10] == b'#' { 0 } else { 255 }).collect();
    window.send(Event::PasteImage(Arc::new(eframe::egui::ColorImage::from_gray([50, 50], &grey))));
    window.click(&["Replace the drawing"]);
    assert_eq!(window.drawing(), "#S### #...# ###.# #...# #E###");
}

#[test]
fn a_dropped_file_opens() {
    #[derive(Debug)]
    struct Dropped(PathBuf);
    impl eframe::egui::DroppedFile for Dropped {
        fn path(&self) -> &Path {
            &self.0
        }
        fn bytes(&self) -> Result<Vec<u8>, String> {
            std::fs::read(&self.0).map_err(|error| error.to_string())
        }
    }
    let mut window = Window::with(ROOM);
    let path = window.path("sheet.csv");
    put(&path, "S;#\n.;E\n");
    window.harness.input_mut().dropped_files.push(Arc::new(Dropped(path)));
    window.settle();
    assert_eq!((&*window.drawing(), &*window.app().title), ("S# .E", "sheet.csv – Mazelab"));
}

#[test]
fn export_writes_or_copies_the_chosen_form_and_says_what_it_leaves_out() {
    let mut window = Window::with("S5# ..E");
    window.press(CTRL, Key::E);
    window.click(&["Text", "Contest input", "0 is wall"]);
    window.expect("leaves out the terrain");
    window.click(&["Copy"]);
    assert_eq!(window.copied, "2 3\n110\n111\n");

    window.keys(&[Key::Home, Key::ArrowRight]);
    window.will_pick("slide");
    window.click(&["File", "Export…", "Picture", "SVG", "Export…"]);
    window.expect("Exported “slide.svg”");
    let svg = std::fs::read_to_string(window.path("slide.svg")).unwrap();
    assert!(svg.contains("Breadth-first") && svg.contains("visited 1 cell"), "{svg}");

    window.will_pick("missing/slide");
    window.click(&["File", "Export…", "Text", "CSV", "Export…"]);
    window.expect("“slide.csv” could not be exported");
    assert!(!window.app().workspace.document.is_unsaved());
}

#[test]
fn the_picture_that_is_saved_is_of_the_step_that_was_previewed() {
    let mut window = Window::first_launch();
    window.keys(&[Key::Enter]);
    window.press(CTRL, Key::E);
    let step = window.app().playback.step();
    window.wait(1.0);
    window.will_pick("slide");
    window.click(&["SVG", &format!("Step {step}"), "Export…"]);
    let svg = std::fs::read_to_string(window.path("slide.svg")).unwrap();
    assert!(step > 1 && svg.contains(&format!("visited {step} cells")), "{step}");
}

#[test]
fn roles_are_set_in_one_click_each_and_offered_again_for_the_same_symbols() {
    let mut window = Window::with(ROOM);
    window.send(Event::Paste("Crypt\nby night\nJ.#\n#.F".to_owned()));
    ["Found “J” and “F”", "×2", "2: “by night”"].iter().for_each(|text| window.expect(text));
    window.click(&["“J” is start", "“F” is goal", "Replace the drawing"]);
    assert_eq!(window.drawing(), "S.# #.E");
    window.send(Event::Paste("F.\n#J".to_owned()));
    window.expect("as you last chose them");
    window.click(&["Replace the drawing"]);
    assert_eq!(window.drawing(), "E. #S");
}

#[test]
fn the_preview_steps_through_cases_and_takes_up_what_messages_offer() {
    let mut window = Window::with(ROOM);
    window.send(Event::Paste("2\n2 3\n110\n011\n2 4 1\n1101\n0111".to_owned()));
    window.expect_to_come("2 rows × 4 columns", |window| window.click(&["Next maze"]));
    window.click(&["Allow 1 break", "Replace the drawing"]);
    assert_eq!((&*window.drawing(), window.app().workspace.maze().rules.breaks), ("S.#. #..E", 1));
    window.press(CTRL, Key::E);
    window.click(&["Text", "Contest input", "Copy"]);
    assert_eq!(window.copied, "2 4\n1101\n0111\n");

    window.send(Event::Paste("3 4\n1 1\n2 3\n....\n....\n#...".to_owned()));
    window.click(&["Count from one", "Replace the drawing"]);
    assert_eq!(window.drawing(), "S... ..E. #...");
    window.send(Event::Paste("type octile\nheight 1\nwidth 2\nmap\n..".to_owned()));
    window.click(&["Allow diagonals", "Replace the drawing"]);
    assert_eq!(window.app().workspace.maze().rules.diagonals, crate::maze::Diagonals::Clear);
}

const SMALL_FRAME: &str = "11111\n10001\n10101\n10001\n11111";

#[test]
fn where_the_evidence_conflicts_both_mazes_are_shown_and_one_must_be_chosen() {
    let mut window = Window::with(ROOM);
    window.send(Event::Paste(SMALL_FRAME.to_owned()));
    window.keys(&[Key::Enter]);
    ["Which digit is the wall?", "the other digit frames the grid"]
        .iter()
        .for_each(|text| window.expect(text));
    let previews: Vec<_> = window.harness.get_all_by_label("Preview").map(|preview| preview.rect()).collect();
    assert_eq!((previews.len(), &*window.drawing()), (2, ROOM));
    window.click_at(previews[1].center(), PointerButton::Primary);
    window.click(&["Replace the drawing"]);
    assert_eq!(window.drawing(), "##### #S..# #.#.# #..E# #####");
}

#[test]
fn a_thin_guess_is_asked_about_once() {
    let mut window = Window::with(ROOM);
    window.send(Event::Paste("S01\n11E".to_owned()));
    window.click(&["Use 1 as the wall", "Replace the drawing"]);
    window.send(Event::Paste("S1\n0E".to_owned()));
    window.expect("as you last chose them");
    window.click(&["Replace the drawing"]);
    assert_eq!(window.drawing(), "S# .E");
}

#[test]
fn a_remembered_wall_digit_is_not_used_against_the_maze_without_asking() {
    let mut window = Window::with(ROOM);
    window.send(Event::Paste(SMALL_FRAME.to_owned()));
    window.click(&["Use 0 as the wall", "Replace the drawing"]);
    window.send(Event::Paste(SMALL_FRAME.to_owned()));
    window.expect("Which digit is the wall?");
    window.click(&["Cancel"]);
    window.send(Event::Paste(ARRAY.to_owned()));
    window.expect("You last chose the other digit");
    window.click(&["Use 1 as the wall", "Replace the drawing"]);
    assert_eq!(window.drawing(), "S.# #.E");
}

#[test]
fn a_legend_is_remembered_after_a_restart_and_can_be_set_aside() {
    let mut window = Window::with(ROOM);
    window.send(Event::Paste("J.w\n..w\nw.F".to_owned()));
    window.click(&["“J” is start", "“F” is goal", "“W” is wall", "Replace the drawing"]);
    window.press(CTRL, Key::S);
    let mut window = window.relaunch();
    window.send(Event::Paste("F..\nww.\nJ..".to_owned()));
    window.click(&["Replace the drawing"]);
    assert_eq!(window.drawing(), "E.. ##. S..");
    window.send(Event::Paste("F..\nww.\nJ..".to_owned()));
    window.expect_to_come("cannot tell what they stand for", |window| {
        window.click(&["Do not use these roles"])
    });
}

#[test]
fn a_legend_is_remembered_when_the_maze_is_placed_as_a_piece() {
    let mut window = Window::with(ROOM);
    window.send(Event::Paste("S01\n11E".to_owned()));
    window.click(&["Use 1 as the wall", "Place as a piece"]);
    window.keys(&[Key::Escape]);
    window.send(Event::Paste("S1\n0E".to_owned()));
    window.expect("as you last chose them");
}

#[test]
fn a_problems_input_opens_with_its_rule_unless_it_has_no_start() {
    let read_as = |text: &str, title| {
        let mut window = Window::with(ROOM);
        window.send(Event::Paste(text.to_owned()));
        window.click(&["Read as", title]);
        window
    };
    read_as("3 2\n0 0 0\n-1 0 0\n", "Baekjoon 7576: Tomatoes").expect("The problem’s answer is -1");
    let mut window = read_as("2 3\n1 0 1\n1 0 0\n", "Baekjoon 1926: Paintings");
    window.keys(&[Key::Enter]);
    assert!(window.app().workspace.maze().rules.regions);
}
