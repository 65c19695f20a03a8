use std::rc::Rc;

use eframe::egui::epaint::{ClippedShape, TextShape};
use eframe::egui::{FontFamily, ImeEvent, Rect, Shape, vec2};

use super::*;
use crate::app::command::menus::Item;
use crate::app::command::{Check, Command, MENUS};
use crate::app::editor::Tool;
use crate::app::playback::Mode;
use crate::document::examples::EXAMPLES;
use crate::words::Locale;

/// Names and keys that every language writes as English does.
const UNTRANSLATED: &str = "Mazelab Language English Ctrl Shift Alt Esc Enter Space Tab Home End Page Up Down Delete \
    Python JavaScript Java LeetCode AtCoder Codeforces Expert Academy Codewars Kattis maze \
    py grid fewest dx dy false true";

fn korean() -> Locale {
    "ko".parse().unwrap()
}

fn is_hangul(letter: char) -> bool {
    ('가'..='힣').contains(&letter)
}

fn speaking(locale: Locale) -> impl FnOnce(Desktop) -> Desktop {
    move |desktop| Desktop { locale, has_fonts: true, ..desktop }
}

fn small_window_in(locale: Locale) -> Window {
    let mut window = Window::launch_on(speaking(locale), &Arc::new(TempDir::new().unwrap()), None);
    assert_eq!(Locale::current(), locale, "{}", locale.font_advice());
    // The harness leaves a margin of 8 points.
    window.harness.set_size(vec2(916.0, 616.0));
    window.settle();
    window
}

impl Window {
    fn apply(&mut self, command: Command) {
        self.app_mut().apply(command);
        self.settle();
    }

    /// Each text that the last frame painted, with the rectangle outside which it is not seen.
    fn painted_texts(&self) -> Vec<(&TextShape, Rect)> {
        fn add<'a>(shape: &'a Shape, clip: Rect, texts: &mut Vec<(&'a TextShape, Rect)>) {
            match shape {
                Shape::Text(text) => texts.push((text, clip)),
                Shape::Vec(shapes) => shapes.iter().for_each(|shape| add(shape, clip, texts)),
                _ => {}
            }
        }
        let mut texts = Vec::new();
        for ClippedShape { shape, clip_rect, .. } in &self.harness.output().shapes {
            add(shape, *clip_rect, &mut texts);
        }
        texts
    }

    fn painted_hangul(&self) -> Vec<&str> {
        let texts = self.painted_texts().into_iter().map(|(text, _)| text.galley.text());
        texts.filter(|text| text.contains(is_hangul)).collect()
    }

    /// Texts that are cut short, cut off, broken inside a word, or left in English.
    fn flaws(&self) -> Vec<String> {
        let mut flaws = Vec::new();
        for (text, clip) in self.painted_texts() {
            let (galley, area) = (&text.galley, text.visual_bounding_rect());
            // Code scrolls sideways, and is in a language of its own.
            if galley.job.sections.iter().any(|part| part.format.font_id.family == FontFamily::Monospace) {
                continue;
            }
            let is_cut_off = area.intersects(clip)
                && (area.left() < clip.left() - 1.0 || area.right() > clip.right() + 1.0);
            let breaks_a_word = galley.rows.windows(2).any(|rows| {
                !rows[0].ends_with_newline
                    && rows[0].text().ends_with(is_hangul)
                    && !rows[1].text().starts_with(' ')
            });
            let is_english = |word: &str| {
                word.len() > 1
                    && word.contains(char::is_lowercase)
                    && !UNTRANSLATED.split(' ').any(|name| name == word)
            };
            let has_english = Locale::current() == korean()
                && galley.text().split(|letter: char| !letter.is_ascii_alphabetic()).any(is_english);
            let found = [
                (galley.elided, "cut short"),
                (is_cut_off, "cut off"),
                (breaks_a_word, "broken inside a word"),
                (has_english, "in English"),
            ];
            flaws.extend(
                found.iter().filter(|each| each.0).map(|(_, flaw)| format!("{flaw}: {}", galley.text())),
            );
        }
        flaws
    }
}

/// Goes through the examples, the menus, the dialogs and the modes, and lets `look` see each.
fn tour(window: &mut Window, mut look: impl FnMut(&mut Window)) {
    let mut show = |window: &mut Window, commands: &[Command]| {
        for &command in commands {
            window.apply(command);
            look(window);
        }
    };
    for example in 0..EXAMPLES.len() {
        show(window, &[Command::Example(example), Command::SidePanel, Command::Why, Command::Seek(3)]);
        show(window, &[Command::SidePanel, Command::Present, Command::LastStep, Command::Present]);
    }
    show(window, &[Command::Example(0), Command::ShowTree, Command::ShowTree, Command::Mode(Mode::Overlay)]);
    show(window, &[Command::MoreRules, Command::MoreRules, Command::ShowCode, Command::ShowCode]);
    show(window, &[Command::Mode(Mode::Compare), Command::Predict, Command::PointAt(Cell::new(4, 4))]);
    show(window, &[Command::Predict, Command::Tool(Tool::Terrain), Command::Tool(Tool::Brush)]);
    // A changed example has no caption, which would scroll in its field.
    window.apply(Command::AddBorder);
    let checks = [Check::ChooseLayout, Check::PasteProgram, Check::PasteVisits].map(Command::Check);
    let dialogs = [Command::New, Command::Generate, Command::Resize, Command::Rename, Command::KeepView];
    let more_dialogs =
        [Command::Export, Command::Handout, Command::AskNeighbours, Command::AskBreaks, Command::Help];
    for dialog in [&checks[..], &dialogs, &more_dialogs, &[Command::AskStepLimit, Command::About]].concat() {
        show(window, &[dialog]);
        assert!(window.app().dialogs.is_open(), "{dialog:?}");
        window.app_mut().dialogs.close_all();
    }
    window.apply(Command::Undo);
    window.send(Event::Paste("#####\n#J.F#\n#####".to_owned()));
    show(window, &[Command::Fit]);
    window.app_mut().dialogs.close_all();

    window.apply(Command::Check(Check::Open));
    put(&window.path("maze.py"), checking::program(window, "pop()"));
    window.will_pick("maze.py");
    show(window, &[Check::ChooseProgram, Check::Start, Check::ShowDetails, Check::Close].map(Command::Check));

    for menu in &MENUS {
        for item in menu.items {
            if let Item::Submenu(title, _) = item {
                window.click(&[&menu.title_in_bar(), &title.to_string()]);
                look(window);
                window.keys(&[Key::Escape]);
            }
        }
    }
}

#[test]
#[ignore = "needs Python, and a font for each language"]
fn in_the_smallest_window_every_language_is_whole_and_unmixed() {
    let mut flaws = std::collections::BTreeSet::new();
    for locale in Locale::all() {
        tour(&mut small_window_in(locale), |window| flaws.extend(window.flaws()));
    }
    assert!(flaws.is_empty(), "{flaws:#?}");
}

#[test]
#[ignore = "needs Python, and a Korean font"]
fn a_change_of_language_leaves_no_word_behind_and_is_remembered() {
    let mut window = small_window_in(korean());
    window.harness.set_size(vec2(1440.0, 860.0));
    let code = checking::program(&window, "pop()");
    let steps: [&dyn Fn(&mut Window); 4] = [
        &|window| {
            [Command::Why, Command::ShowTree, Command::Seek(5)]
                .into_iter()
                .for_each(|each| window.apply(each))
        },
        &|window| window.apply(Command::ShowCode),
        &|window| {
            [Command::Predict, Command::PointAt(Cell::new(0, 0))]
                .into_iter()
                .for_each(|each| window.apply(each))
        },
        &|window| {
            [Command::Predict, Command::Check(Check::Open)].into_iter().for_each(|each| window.apply(each));
            window.send(Event::Paste(code.clone()));
            [Check::Start, Check::ShowDetails]
                .into_iter()
                .for_each(|each| window.apply(Command::Check(each)));
            window.expect("5번 줄에서 칸을 잘못된 순서로 꺼냅니다");
        },
    ];
    for step in steps {
        window.apply(Command::Locale(None));
        step(&mut window);
        assert!(window.painted_hangul().len() > 20);
        window.click(&["보기(V)", "언어(Language)", "English"]);
        assert_eq!(window.painted_hangul(), [""; 0]);
        assert!(!window.app().title.contains(is_hangul) && !window.app().workspace.document.is_unsaved());
    }
    window.app().settings_file.flusher().flush();
    let folder = Arc::clone(&window.folder);
    drop(window);
    Window::launch_on(speaking(korean()), &folder, None).expect("Search tree");
}

#[test]
#[ignore = "needs a Korean font"]
fn undo_does_not_bring_back_the_name_of_an_example_in_another_language() {
    let mut window = small_window_in(korean());
    for command in
        [Command::Example(0), Command::AddBorder, Command::Locale(Some(Locale::ENGLISH)), Command::Undo]
    {
        window.apply(command);
    }
    assert_eq!(window.app().title, format!("{} – Mazelab", EXAMPLES[0].title));
}

#[test]
fn without_a_font_the_window_stays_english_and_names_the_package() {
    let mut window = Window::launch_on(
        |desktop| Desktop { locale: korean(), ..desktop },
        &Arc::new(TempDir::new().unwrap()),
        None,
    );
    window.expect("There is no font for Korean. Install fonts-noto-cjk");
    window.expect_to_go("fonts-noto-cjk", |window| window.keys(&[Key::E]));
    window.click(&["View", "Language"]);
    assert_eq!(window.painted_hangul(), [""; 0]);
    window.expect_to_come("fonts-noto-cjk", |window| window.click(&["Korean"]));
    assert_eq!((Locale::current(), window.app().settings.locale), (Locale::ENGLISH, None));

    window.click(&["Close"]);
    window.keys(&[Key::F2]);
    window.expect_to_come("fonts-noto-cjk", |window| window.send(Event::Text("미로".to_owned())));
}

fn composing(text: &str) -> Event {
    Event::Ime(ImeEvent::Preedit { text: text.to_owned(), active_range_chars: None })
}

fn composed(text: &str) -> [Event; 2] {
    [composing(""), Event::Ime(ImeEvent::Commit(text.to_owned()))]
}

#[test]
fn a_syllable_that_is_being_composed_is_kept_when_done_is_clicked() {
    let mut window = Window::with(ROOM);
    window.keys(&[Key::F2]);
    window.frame(composed("미"));
    window.send(composing("로"));
    window.click(&["Done"]);
    assert_eq!(window.app().workspace.document.name().as_deref(), Some("미로"));
}

#[test]
fn a_click_waits_for_a_syllable_that_the_input_method_has_kept_to_itself() {
    let is_asked = Rc::new(std::cell::Cell::new(false));
    let shared = Rc::clone(&is_asked);
    let end_syllable = Some(Box::new(move || shared.set(true)) as _);
    let folder = Arc::new(TempDir::new().unwrap());
    let mut window = Window::launch_on(|desktop| Desktop { end_syllable, ..desktop }, &folder, None);
    window.click(&["Maze", "Name the maze…"]);
    assert!(!is_asked.get(), "only a click that leaves a text field waits");
    window.frame(composed("미"));
    window.click(&["Done"]);
    assert!(is_asked.get());
    window.frame(composed("로"));
    window.hand_time += 0.2;
    window.settle();
    assert_eq!(window.app().workspace.document.name().as_deref(), Some("미로"));
}
