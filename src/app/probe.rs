//! The whole app with no window around it, for the benchmarks to time its frames.

#![expect(missing_docs, reason = "hidden, and only for the benchmarks")]

use std::path::Path;
use std::time::{Duration, Instant};

use eframe::App as _;
use eframe::egui::{Context, Event, RawInput, Rect, vec2};

use super::App;
use super::command::Command;
use super::dialogs::Picked;
use crate::app::settings::Settings;

pub struct Probe {
    app: App,
    time: f64,
}

impl Probe {
    pub fn new(data_folder: &Path) -> Self {
        let picker: super::Picker = Box::new(|_| Box::new(|| Picked::Cancelled));
        Self { app: App::new(&Context::default(), data_folder, Settings::default(), picker, None), time: 0.0 }
    }

    /// One sixtieth of a second in a 1440×860 window, up to the triangles that would go to the GPU.
    pub fn frame(&mut self, events: Vec<Event>) -> Duration {
        self.time += 1.0 / 60.0;
        let screen_rect = Some(Rect::from_min_size(Default::default(), vec2(1440.0, 860.0)));
        let input = RawInput { screen_rect, time: Some(self.time), events, ..RawInput::default() };
        let (ctx, mut frame, started) = (self.app.ctx.clone(), eframe::Frame::_new_kittest(), Instant::now());
        let mut output = ctx.run_ui(input, |ui| {
            self.app.logic(ui, &mut frame);
            self.app.ui(ui, &mut frame);
        });
        std::hint::black_box(ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point));
        output.drop_without_applying_deltas();
        started.elapsed()
    }

    pub fn is_busy(&self) -> bool {
        self.app.jobs.is_busy()
    }

    pub fn open(&mut self, path: &Path) {
        self.app.open(path.to_owned());
    }

    pub fn seek(&mut self, share: f64) {
        self.app.send(Command::Seek((share * self.app.solver.last_step().unwrap_or(0) as f64) as usize));
    }

    /// Where the maze is in the first pane.
    pub fn maze_rect(&self) -> Rect {
        let (editor, size) = (&self.app.editor, self.app.document.maze().size());
        let frame = editor.canvases[0].frame;
        frame.maze_rect(editor.camera.viewport(frame, size), size)
    }

    pub fn is_unsaved(&self) -> bool {
        self.app.document.is_unsaved()
    }
}
