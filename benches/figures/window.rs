//! The whole app with a maze open, and no screen.

use std::time::Duration;

use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2};
use mazelab::Probe;
use tempfile::TempDir;

use crate::mazes::Mazes;

const FRAME: Duration = Duration::from_micros(16_667);

pub struct Window {
    pub probe: Probe,
    pub side: usize,
    /// In milliseconds, since they were last taken.
    pub times: Vec<f64>,
    folder: TempDir,
}

impl Window {
    /// Opens a copy, which saving may change.
    pub fn open(mazes: &Mazes, kind: &str, side: usize) -> Self {
        let folder = TempDir::new().expect("a temporary folder");
        let file = folder.path().join("maze.json");
        std::fs::copy(mazes.file(kind, side), &file).expect("room for a copy");
        let mut trial = Self { probe: Probe::new(folder.path()), side, times: Vec::new(), folder };
        trial.settle();
        trial.times.clear();
        trial.probe.open(&file);
        trial.settle();
        trial
    }

    /// Keeps the pace of a screen while background work is going on.
    pub fn frame(&mut self, events: Vec<Event>) {
        let time = self.probe.frame(events);
        self.times.push(time.as_secs_f64() * 1e3);
        if self.probe.is_busy() {
            std::thread::sleep(FRAME.saturating_sub(time));
        }
    }

    pub fn settle(&mut self) {
        let mut quiet = 0;
        while quiet < 3 {
            self.frame(Vec::new());
            quiet = if self.probe.is_busy() { 0 } else { quiet + 1 };
        }
    }

    pub fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.frame(
            [true, false]
                .map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers })
                .into(),
        );
    }

    pub fn set_button(&mut self, pos: Pos2, pressed: bool) {
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        self.frame(vec![Event::PointerButton { pos, button, pressed, modifiers }]);
    }

    /// Or the next would ask about replacing them.
    pub fn remove_exports(&self) {
        let files = self.folder.path().read_dir().expect("the folder").flatten().map(|entry| entry.path());
        files
            .filter(|file| file.file_stem().is_some_and(|stem| stem == "export"))
            .for_each(|file| _ = std::fs::remove_file(file));
    }

    pub fn measure(&mut self, work: impl FnOnce(&mut Self)) -> Vec<f64> {
        self.times.clear();
        work(self);
        std::mem::take(&mut self.times)
    }
}
