//! The whole app with no window around it, for the benchmarks to time its frames.

#![expect(missing_docs, reason = "hidden, and only for the benchmarks")]

use std::path::Path;
use std::time::{Duration, Instant};

use eframe::App as _;
use eframe::egui::{Context, Event, RawInput, Rect, vec2};

use super::command::Command;
use super::files::{Picked, Picker, Request};
use super::{App, Desktop};
use crate::app::settings::Settings;
use crate::export::{Export, Format};
use crate::search::{Fork, Measure, Record, Summary};

pub struct Probe {
    app: App,
    time: f64,
}

impl Probe {
    pub fn new(data_folder: &Path) -> Self {
        let export = data_folder.join("export");
        let picker: Picker = Box::new(move |_| {
            let path = export.clone();
            Box::new(|| Picked::File(path))
        });
        let desktop = Desktop::plain(picker);
        Self {
            app: App::new(&Context::default(), data_folder, Settings::load(data_folder), desktop, None),
            time: 0.0,
        }
    }

    /// Times one frame of a 1440×860 window, up to the triangles that would go to the GPU.
    pub fn frame(&mut self, events: Vec<Event>) -> Duration {
        self.time += 1.0 / 60.0;
        let screen_rect = Some(Rect::from_min_size(Default::default(), vec2(1440.0, 860.0)));
        let input = RawInput { screen_rect, time: Some(self.time), events, ..RawInput::default() };
        let ctx = self.app.ctx.clone();
        let mut frame = eframe::Frame::_new_kittest();
        let started = Instant::now();
        let mut output = ctx.run_ui(input, |ui| {
            self.app.logic(ui, &mut frame);
            self.app.ui(ui, &mut frame);
        });
        std::hint::black_box(ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point));
        output.drop_without_applying_deltas();
        started.elapsed()
    }

    pub fn is_busy(&self) -> bool {
        self.app.workers.is_busy()
    }

    pub fn open(&mut self, path: &Path) {
        self.app.files.open(path.to_owned());
    }

    /// Whether any thread is at work, even for a job that has been cancelled.
    pub fn is_running(&self) -> bool {
        self.app.workers.is_running()
    }

    /// Cancels the work that the status bar shows.
    pub fn cancel(&mut self) {
        if let Some((activity, _)) = self.app.view().status.activity {
            self.app.apply(Command::Cancel(activity));
        }
    }

    /// Exports in the format that belongs to the name's extension.
    pub fn export(&mut self, name: &str) {
        let format = Format::of_path(name.as_ref()).unwrap_or(Format::Json);
        let export = Export { format, ..super::dialogs::export_as_shown(&self.app.view()) };
        self.app.files.request(Request::Export(export));
    }

    pub fn seek(&mut self, share: f64) {
        let step = share * self.app.playback.last_step().unwrap_or(0) as f64;
        self.app.view().send(Command::Seek(step as usize));
    }

    /// Where the maze is in the first pane.
    pub fn maze_rect(&self) -> Rect {
        let editor = &self.app.editor;
        let size = self.app.workspace.document.maze().size();
        let area = editor.canvases[0].area;
        area.maze_rect(editor.camera.viewport(area, size), size)
    }

    /// Which state of the maze is open, once every pane shows its finished search.
    pub fn solved_revision(&self) -> Option<impl PartialEq + use<>> {
        let is_solved = self.app.playback.panes().all(|pane| pane.finished.is_some());
        is_solved.then(|| self.app.workspace.document.revision())
    }

    pub fn open_manual(&mut self) {
        self.app.apply(Command::Manual);
    }

    /// Whether the path has a fork, judged by moves or by cost.
    pub fn find_fork(record: &Record, is_by_cost: bool) -> bool {
        let measure = if is_by_cost { Measure::Cost } else { Measure::Moves };
        Fork::find(record, &Summary::new(record), measure).is_some()
    }

    pub fn is_unsaved(&self) -> bool {
        self.app.workspace.document.is_unsaved()
    }
}
