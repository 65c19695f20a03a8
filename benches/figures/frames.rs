//! The app's own time a frame, on a large maze against a modest one.

use eframe::egui::{Event, Key, Modifiers};

use crate::mazes::{KINDS, Mazes};
use crate::window::Window;
use crate::{percentile, table};

const FRAMES: usize = 360;

const ZOOMED_CELL_POINTS: f32 = 16.0;

impl Window {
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
            self.set_button(at(0), true);
            (1..=30).for_each(|frame| self.frame(vec![Event::PointerMoved(at(frame))]));
            self.set_button(at(30), false);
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

    /// Back through several changes to the whole maze and the strokes before them, and forward again.
    fn undo(&mut self) {
        let turns = [Key::H, Key::V, Key::R].map(|key| (Modifiers::SHIFT, key));
        let undo = (Modifiers::COMMAND, Key::Z);
        let redo = (Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
        for (modifiers, key) in
            [(Modifiers::NONE, Key::Escape)].into_iter().chain(turns).chain([undo; 6]).chain([redo; 4])
        {
            self.press(modifiers, key);
            (0..10).for_each(|_| self.frame(Vec::new()));
        }
        self.settle();
    }

    fn save(&mut self) {
        self.press(Modifiers::COMMAND, Key::S);
        self.settle();
        assert!(!self.probe.is_unsaved());
    }
}

pub fn all(mazes: &Mazes) {
    let mut longest = Vec::new();
    let doings = ["Playing, fitted", "Scrubbing, fitted", "Playing, zoomed in", "Scrubbing, zoomed in"];
    table("95th percentile of a frame, in ms", &[&["Maze"], &doings[..]].concat());
    for kind in KINDS {
        let mut ordinary = None;
        for side in [511, 4095, 8192] {
            let mut window = Window::open(mazes, kind, side);
            let opening = std::mem::take(&mut window.times);
            let fitted = [Window::play, Window::scrub].map(|work| window.measure(work));
            let ordinary = *ordinary.get_or_insert_with(|| percentile(fitted[0].clone(), 0.5));
            window.zoom_in();
            let zoomed = [Window::play, Window::scrub].map(|work| window.measure(work));
            let usual =
                [fitted, zoomed].concat().into_iter().map(|times| format!("{:.1}", percentile(times, 0.95)));
            println!("| {kind} {side}² | {} |", usual.collect::<Vec<_>>().join(" | "));
            window.press(Modifiers::COMMAND, Key::Num0);
            let others =
                [Window::draw, Window::select, Window::undo, Window::save].map(|work| window.measure(work));
            let ratios = [opening]
                .into_iter()
                .chain(others)
                .map(|times| format!("{:.1}×", percentile(times, 1.0) / ordinary));
            longest.push(format!("| {kind} {side}² | {} |", ratios.collect::<Vec<_>>().join(" | ")));
        }
    }
    table(
        "Longest frame, against the median frame at 511²",
        &["Maze", "Opening", "Drawing", "Selecting", "Deep undo", "Saving"],
    );
    println!("{}", longest.join("\n"));
}

pub fn manual(mazes: &Mazes) {
    table("The median frame with the manual, in ms", &["Closed", "Open", "Ratio"]);
    let mut window = Window::open(mazes, "scattered", 41);
    let median = |window: &mut Window| {
        percentile(window.measure(|window| (0..FRAMES).for_each(|_| window.frame(Vec::new()))), 0.5)
    };
    let closed = median(&mut window);
    window.probe.open_manual();
    let open = median(&mut window);
    println!("| {closed:.2} | {open:.2} | {:.1}× |", open / closed);
}

/// Only Linux tells a process's peak and lets it be reset.
pub fn memory(mazes: &Mazes) {
    table("Peak resident memory, comparing DFS and BFS at 8192²", &["Maze", "GiB"]);
    for kind in KINDS {
        mazes.file(kind, 8192);
        #[expect(clippy::disallowed_methods, reason = "no file")]
        let _ = std::fs::write("/proc/self/clear_refs", "5");
        let window = Window::open(mazes, kind, 8192);
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        let peak = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse::<f64>().ok());
        println!("| {kind} | {:.2} |", peak.unwrap_or(f64::NAN) / f64::from(1 << 20));
        drop(window);
    }
}
