//! The app's own time a frame, on a large maze against a modest one.

use std::time::Duration;

use eframe::egui::{Event, Key, Modifiers, PointerButton};
use mazelab::Probe;
use tempfile::TempDir;

use crate::mazes::{KINDS, Mazes};
use crate::{percentile, table};

const FRAMES: usize = 360;
const FRAME: Duration = Duration::from_micros(16_667);
const ZOOMED_CELL_POINTS: f32 = 16.0;

struct Trial {
    probe: Probe,
    side: usize,
    /// In milliseconds, since they were last taken.
    times: Vec<f64>,
    _folder: TempDir,
}

impl Trial {
    /// Opens a copy, which saving may change.
    fn open(mazes: &Mazes, kind: &str, side: usize) -> Self {
        let folder = TempDir::new().expect("a temporary folder");
        let file = folder.path().join("maze.json");
        std::fs::copy(mazes.file(kind, side), &file).expect("room for a copy");
        let mut trial = Self { probe: Probe::new(folder.path()), side, times: Vec::new(), _folder: folder };
        trial.settle();
        trial.times.clear();
        trial.probe.open(&file);
        trial.settle();
        trial
    }

    /// Keeps the pace of a screen while background work is going on.
    fn frame(&mut self, events: Vec<Event>) {
        let time = self.probe.frame(events);
        self.times.push(time.as_secs_f64() * 1e3);
        if self.probe.is_busy() {
            std::thread::sleep(FRAME.saturating_sub(time));
        }
    }

    fn settle(&mut self) {
        let mut quiet = 0;
        while quiet < 3 {
            self.frame(Vec::new());
            quiet = if self.probe.is_busy() { 0 } else { quiet + 1 };
        }
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.frame(
            [true, false]
                .map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers })
                .into(),
        );
    }

    fn measure(&mut self, work: impl FnOnce(&mut Self)) -> Vec<f64> {
        self.times.clear();
        work(self);
        std::mem::take(&mut self.times)
    }

    fn play(&mut self) {
        self.press(Modifiers::NONE, Key::Enter);
        (0..FRAMES).for_each(|_| self.frame(Vec::new()));
    }

    fn scrub(&mut self) {
        for frame in 0..FRAMES {
            self.probe.seek((frame as f64 * 0.618).fract());
            self.frame(Vec::new());
        }
    }

    fn zoom_in(&mut self) {
        let rect = self.probe.maze_rect();
        self.frame(vec![Event::PointerMoved(rect.center())]);
        self.frame(vec![Event::Zoom(1.01 * ZOOMED_CELL_POINTS * self.side as f32 / rect.width())]);
        self.frame(vec![Event::PointerGone]);
        self.settle();
    }

    /// Three quick strokes, each across most of the maze in half a second, and the solving after each.
    fn draw(&mut self) {
        let rect = self.probe.maze_rect();
        for stroke in 0..3 {
            let at = |frame: usize| {
                rect.lerp_inside([
                    0.2 + 0.2 * stroke as f32 + frame as f32 / 300.0,
                    0.1 + frame as f32 / 40.0,
                ])
            };
            let button = |pos, pressed| Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: Modifiers::NONE,
            };
            self.frame(vec![button(at(0), true)]);
            (1..=30).for_each(|frame| self.frame(vec![Event::PointerMoved(at(frame))]));
            self.frame(vec![button(at(30), false)]);
            self.settle();
        }
        assert!(self.probe.is_unsaved());
    }

    /// The whole maze is lifted, nudged, rotated, dropped and taken back.
    fn select(&mut self) {
        self.press(Modifiers::COMMAND, Key::A);
        (0..30).for_each(|_| self.press(Modifiers::NONE, Key::ArrowRight));
        for (modifiers, key) in
            [(Modifiers::SHIFT, Key::R), (Modifiers::NONE, Key::Enter), (Modifiers::COMMAND, Key::Z)]
        {
            self.press(modifiers, key);
            self.settle();
        }
    }

    fn save(&mut self) {
        self.press(Modifiers::COMMAND, Key::S);
        self.settle();
        assert!(!self.probe.is_unsaved());
    }
}

pub fn all(mazes: &Mazes) {
    let mut longest = Vec::new();
    table("95th percentile of a frame", &["Maze", "Doing", "511², ms", "4095², ms", "Ratio"]);
    for kind in KINDS {
        let mut trials = [511, 4095].map(|side| Trial::open(mazes, kind, side));
        let opening = std::mem::take(&mut trials[1].times);
        let ordinary = percentile(trials[0].measure(Trial::play), 0.5);
        for view in ["fitted", "zoomed in"] {
            for (name, work) in [("playing", Trial::play as fn(&mut Trial)), ("scrubbing", Trial::scrub)] {
                let [small, large] = trials.each_mut().map(|trial| percentile(trial.measure(work), 0.95));
                println!("| {kind} | {name}, {view} | {small:.2} | {large:.2} | {:.2}× |", large / small);
            }
            if view == "fitted" {
                trials.iter_mut().for_each(Trial::zoom_in);
            }
        }
        let large = &mut trials[1];
        large.press(Modifiers::COMMAND, Key::Num0);
        let ratios =
            [opening, large.measure(Trial::draw), large.measure(Trial::select), large.measure(Trial::save)];
        let ratios = ratios.map(|times| format!("{:.1}×", percentile(times, 1.0) / ordinary));
        longest.push(format!("| {kind} | {ordinary:.2} | {} |", ratios.join(" | ")));
    }
    table(
        "Longest frame at 4095², against the median frame at 511²",
        &["Maze", "511², ms", "Opening", "Drawing", "Selecting", "Saving"],
    );
    println!("{}", longest.join("\n"));
}
