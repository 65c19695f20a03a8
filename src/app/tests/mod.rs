//! The real app, driven through its pointer, keys and screen-reader names.

mod checking;
mod drawing;
mod files;
mod first_screen;
mod importing;
mod keys;
mod languages;
mod large;
mod monkey;
mod offers;
mod recovery;
mod regions;
mod searching;
mod selecting;
mod teaching;
mod variants;
mod watching;

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use eframe::App as _;
use eframe::egui::{
    Event, Key, Modifiers, OutputCommand, PointerButton, Pos2, RawInput, Role, Ui, ViewportCommand,
    ViewportEvent, ViewportId,
};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use tempfile::TempDir;

use super::files::Picked;
use super::{App, Desktop};
use crate::app::settings::Settings;
use crate::formats::{native, read_maze};
use crate::maze::Cell;
use crate::testing::{drawing, maze, put, wait_until};

const CTRL: Modifiers = Modifiers::COMMAND;
const CLIPBOARD_LIMIT: usize = 100_000;
const ROOM: &str = "S.... ..... ..... ....E";

struct Window {
    harness: Harness<'static, Option<App>>,
    /// What the system's file dialog will answer. With nothing here, there is no such dialog.
    picks: Arc<Mutex<VecDeque<Picked>>>,
    copied: String,
    copied_picture: Option<eframe::egui::ColorImage>,
    /// The time by which double clicks are told. It stands still but for a pause before each click.
    hand_time: f64,
    close_was_cancelled: bool,
    /// Holds the person's files, and the data folder.
    folder: Arc<TempDir>,
}

impl Window {
    fn first_launch() -> Self {
        Self::launch(&Arc::new(TempDir::new().unwrap()), None)
    }

    /// With `maze.json` open.
    fn with(rows: &str) -> Self {
        Self::with_file("maze.json", native::write_unlimited(&maze(rows)))
    }

    fn with_file(name: &str, contents: impl AsRef<[u8]>) -> Self {
        let folder = Arc::new(TempDir::new().unwrap());
        put(&folder.path().join(name), contents);
        Self::launch(&folder, Some(&folder.path().join(name)))
    }

    fn launch(folder: &Arc<TempDir>, file: Option<&Path>) -> Self {
        Self::launch_on(|desktop| desktop, folder, file)
    }

    fn launch_on(
        change: impl FnOnce(Desktop) -> Desktop,
        folder: &Arc<TempDir>,
        file: Option<&Path>,
    ) -> Self {
        let picks = Arc::<Mutex<VecDeque<Picked>>>::default();
        let data = folder.path().join("data");
        let shared = Arc::clone(&picks);
        let picker: super::Picker = Box::new(move |_| {
            let picked = shared.lock().unwrap().pop_front().unwrap_or(Picked::NoDialog);
            Box::new(|| picked)
        });
        let builder = Harness::builder().with_size([1440.0, 860.0]).with_step_dt(0.05).allow_missing_glyphs();
        // Not `build_eframe`: a feature of ours cannot turn on a test dependency's without breaking `cargo install`.
        let mut frame = eframe::Frame::_new_kittest();
        let draw = move |ui: &mut Ui, app: &mut Option<App>| {
            if let Some(app) = app {
                app.logic(ui, &mut frame);
                app.ui(ui, &mut frame);
            }
        };
        let mut harness = builder.build_ui_state(draw, None);
        *harness.state_mut() = Some(App::new(
            &harness.ctx,
            &data,
            Settings::load(&data),
            change(Desktop { clipboard_limit: CLIPBOARD_LIMIT, ..Desktop::plain(picker) }),
            file,
        ));
        let mut window = Self {
            harness,
            picks,
            copied: String::new(),
            copied_picture: None,
            hand_time: 0.0,
            close_was_cancelled: false,
            folder: Arc::clone(folder),
        };
        window.settle();
        window
    }

    /// Ends the program without a word, as a crash does, and starts it again.
    fn relaunch(self) -> Self {
        let folder = Arc::clone(&self.folder);
        drop(self);
        Self::launch(&folder, None)
    }

    fn app(&self) -> &App {
        self.harness.state().as_ref().unwrap()
    }

    fn app_mut(&mut self) -> &mut App {
        self.harness.state_mut().as_mut().unwrap()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn drawing(&self) -> String {
        drawing(self.app().workspace.document.maze())
    }

    fn drawing_in(&self, name: &str) -> String {
        drawing(&read_maze(&std::fs::read(self.path(name)).unwrap()).unwrap())
    }

    fn frame(&mut self, events: impl IntoIterator<Item = Event>) {
        let mut input = RawInput {
            events: events.into_iter().collect(),
            time: Some(self.hand_time),
            ..RawInput::default()
        };
        let ctx = self.harness.ctx.clone();
        // The harness does not call this hook.
        self.app_mut().raw_input_hook(&ctx, &mut input);
        self.harness.input_mut().events.extend(input.events);
        self.harness.step();
        let output = self.harness.output();
        for command in &output.platform_output.commands {
            match command {
                OutputCommand::CopyText(text) => self.copied.clone_from(text),
                OutputCommand::CopyImage(picture) => self.copied_picture = Some(picture.clone()),
                _ => {}
            }
        }
        self.close_was_cancelled |=
            output.viewport_output[&ViewportId::ROOT].commands.contains(&ViewportCommand::CancelClose);
    }

    /// Draws frames until all background work has been taken in.
    fn settle(&mut self) {
        let mut quiet_frames = 0;
        wait_until(|| {
            let was_busy = self.app().workers.is_busy();
            self.frame([]);
            quiet_frames = if was_busy || self.app().workers.is_busy() { 0 } else { quiet_frames + 1 };
            quiet_frames == 3
        });
    }

    fn send(&mut self, event: Event) {
        self.frame([event]);
        self.settle();
    }

    fn wait(&mut self, seconds: f32) {
        (0..(seconds / 0.05).round() as usize).for_each(|_| self.frame([]));
    }

    fn key_events(modifiers: Modifiers, key: Key) -> [Event; 4] {
        let event = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        [
            Event::ModifiersChanged(modifiers),
            event(true),
            event(false),
            Event::ModifiersChanged(Modifiers::NONE),
        ]
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.frame(Self::key_events(modifiers, key));
        self.settle();
    }

    fn keys(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.press(Modifiers::NONE, key));
    }

    /// The middle of the control with this name. Of several, the one in front.
    #[track_caller]
    fn find(&self, name: &str) -> Pos2 {
        let mut controls = self
            .harness
            .get_all_by_label(name)
            .filter(|node| !matches!(node.accesskit_node().role(), Role::Label | Role::Menu | Role::Dialog));
        controls.next_back().unwrap_or_else(|| panic!("no control is named {name}")).rect().center()
    }

    fn button(position: Pos2, button: PointerButton, pressed: bool) -> Event {
        Event::PointerButton { pos: position, button, pressed, modifiers: Modifiers::NONE }
    }

    fn click_at(&mut self, position: Pos2, button: PointerButton) {
        self.hand_time += 1.0;
        self.click_at_once(position, button);
    }

    fn click_at_once(&mut self, position: Pos2, button: PointerButton) {
        self.frame([Event::PointerMoved(position)]);
        self.frame([Self::button(position, button, true)]);
        self.send(Self::button(position, button, false));
    }

    #[track_caller]
    fn click(&mut self, names: &[&str]) {
        for name in names {
            self.click_at(self.find(name), PointerButton::Primary);
        }
    }

    #[track_caller]
    fn type_into(&mut self, name: &str, text: &str) {
        self.click(&[name]);
        self.press(CTRL, Key::A);
        self.send(Event::Text(text.to_owned()));
    }

    fn shows(&self, text: &str) -> bool {
        let nodes = self
            .harness
            .query_all(egui_kittest::kittest::by().predicate(|_| true))
            .map(|node| node.accesskit_node());
        let mut words =
            nodes.filter_map(|node| if node.role() == Role::Label { node.value() } else { node.label() });
        words.any(|words| words.replace('\u{a0}', " ").contains(text))
    }

    #[track_caller]
    fn expect(&self, text: &str) {
        let labels = self.harness.query_all_by_role(Role::Label).filter_map(|node| node.value());
        assert!(self.shows(text), "“{text}” is not among {:#?}", labels.collect::<Vec<_>>());
    }

    /// Words must be seen before their absence means anything.
    #[track_caller]
    fn expect_to_go(&mut self, text: &str, action: impl FnOnce(&mut Self)) {
        self.expect(text);
        action(self);
        assert!(!self.shows(text), "“{text}” is still shown");
    }

    #[track_caller]
    fn expect_to_come(&mut self, text: &str, action: impl FnOnce(&mut Self)) {
        assert!(!self.shows(text), "“{text}” is already shown");
        action(self);
        self.expect(text);
    }

    fn is_lit(&self, name: &str) -> bool {
        let node = self.harness.get_by_label_contains(name);
        node.accesskit_node().toggled() == Some(true.into())
            || node.accesskit_node().is_selected() == Some(true)
    }

    fn at_in(&self, pane: usize, [row, col]: [usize; 2]) -> Pos2 {
        let editor = &self.app().editor;
        let size = self.app().workspace.document.maze().size();
        editor.cell_rect(editor.canvases[pane].area, size, Cell::new(row, col)).center()
    }

    fn at(&self, cell: [usize; 2]) -> Pos2 {
        self.at_in(0, cell)
    }

    /// Presses on the first cell and jumps to each of the others, leaving the button down.
    fn hold(&mut self, button: PointerButton, cells: &[[usize; 2]]) {
        self.hand_time += 1.0;
        self.frame([Event::PointerMoved(self.at(cells[0])), Self::button(self.at(cells[0]), button, true)]);
        cells[1..].iter().for_each(|&cell| self.frame([Event::PointerMoved(self.at(cell))]));
    }

    fn drag_with(&mut self, button: PointerButton, cells: &[[usize; 2]]) {
        self.hold(button, cells);
        self.send(Self::button(self.at(cells[cells.len() - 1]), button, false));
    }

    fn drag(&mut self, cells: &[[usize; 2]]) {
        self.drag_with(PointerButton::Primary, cells);
    }

    /// A press and a release, with these keys held.
    fn drag_holding(&mut self, modifiers: Modifiers, from: [usize; 2], to: [usize; 2]) {
        self.hand_time += 1.0;
        for (pos, pressed) in [(self.at(from), true), (self.at(to), false)] {
            self.frame([
                Event::PointerMoved(pos),
                Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers },
            ]);
        }
        self.settle();
    }

    fn will_pick(&self, name: &str) {
        self.picks.lock().unwrap().push_back(Picked::File(self.path(name)));
    }

    fn will_cancel(&self) {
        self.picks.lock().unwrap().push_back(Picked::Cancelled);
    }

    fn request_close(&mut self) {
        self.harness
            .input_mut()
            .viewports
            .entry(ViewportId::ROOT)
            .or_default()
            .events
            .push(ViewportEvent::Close);
        self.settle();
    }
}
