//! Chooses a file: in the system's dialog or, where there is none, by typing its path.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use eframe::egui::Ui;

use super::{Dialog, Fate, Question, parts};
use crate::app::App;
use crate::app::jobs::Task;
use crate::document::file_name;
use crate::export::Format;

/// Without a system dialog, rfd answers as Cancel does, only sooner than any person could.
const FASTEST_CANCEL: Duration = Duration::from_millis(400);

#[derive(Clone)]
pub(in crate::app) struct FileRequest {
    title: &'static str,
    folder: PathBuf,
    /// The name to offer and the format, for a file that is to be written.
    to_write: Option<(String, Format)>,
}

impl FileRequest {
    pub(in crate::app) fn to_open(folder: PathBuf) -> Self {
        Self { title: "Open a maze", folder, to_write: None }
    }

    pub(in crate::app) fn to_write(title: &'static str, folder: PathBuf, stem: &str, format: Format) -> Self {
        Self { title, folder, to_write: Some((format!("{stem}.{}", format.extension()), format)) }
    }
}

pub(in crate::app) enum Picked {
    File(PathBuf),
    Cancelled,
    NoDialog,
}

/// Called on the UI thread. What it returns waits for the answer on another.
pub(in crate::app) type Picker = Box<dyn Fn(&FileRequest) -> Box<dyn FnOnce() -> Picked + Send>>;

pub(in crate::app) fn native_picker(window: Option<Arc<winit::window::Window>>) -> Picker {
    Box::new(move |request| {
        let mut dialog = rfd::AsyncFileDialog::new().set_title(request.title).set_directory(&request.folder);
        if let Some(window) = &window {
            dialog = dialog.set_parent(window);
        }
        let answer: std::pin::Pin<Box<dyn Future<Output = _> + Send>> = match &request.to_write {
            Some((name, format)) => Box::pin(
                dialog.set_file_name(name).add_filter(format.title(), &[format.extension()]).save_file(),
            ),
            None => Box::pin(dialog.pick_file()),
        };
        let asked_at = Instant::now();
        Box::new(move || match pollster::block_on(answer) {
            Some(file) => Picked::File(file.into()),
            None if asked_at.elapsed() < FASTEST_CANCEL => Picked::NoDialog,
            None => Picked::Cancelled,
        })
    })
}

type Chosen = Box<dyn FnOnce(&mut App, PathBuf) + Send>;

struct FileDialog {
    request: FileRequest,
    /// The system's dialog, while it is open.
    task: Option<Task<Picked>>,
    typed: String,
    has_focused: bool,
    chosen: Option<Chosen>,
}

impl App {
    pub(in crate::app) fn choose_file(
        &mut self,
        request: FileRequest,
        chosen: impl FnOnce(&mut Self, PathBuf) + Send + 'static,
    ) {
        let wait = (self.picker)(&request);
        let typed = request.to_write.as_ref().map(|(name, _)| name.clone()).unwrap_or_default();
        let task = Some(Task::spawn(&self.ctx, |_| wait()));
        self.open_dialog(FileDialog {
            request,
            task,
            typed,
            has_focused: false,
            chosen: Some(Box::new(chosen)),
        });
    }
}

impl FileDialog {
    /// `is_confirmed` where the system's dialog has already asked about overwriting this path.
    fn choose(&mut self, app: &mut App, path: PathBuf, is_confirmed: bool) -> Fate {
        let Some(chosen) = self.chosen.take() else { return Fate::Close };
        let target = self.request.to_write.as_ref().map(|&(_, format)| with_extension(&path, format));
        match target {
            Some(target) if target.exists() && !(is_confirmed && target == path) => {
                let text = format!("“{}” is already there. What it holds will be lost.", file_name(&target));
                let question =
                    Question::new("Replace the file?", text, ["Choose another…", "Replace", "Cancel"]);
                let request = self.request.clone();
                app.open_dialog(question.answered(|app, answer| match answer {
                    0 => app.choose_file(request, chosen),
                    _ => chosen(app, target),
                }));
            }
            target => chosen(app, target.unwrap_or(path)),
        }
        Fate::Close
    }

    fn typed_path(&self) -> PathBuf {
        let typed = Path::new(self.typed.trim().trim_matches('"'));
        match (typed.strip_prefix("~"), std::env::home_dir()) {
            (Ok(rest), Some(home)) => home.join(rest),
            _ => self.request.folder.join(typed),
        }
    }
}

fn with_extension(path: &Path, format: Format) -> PathBuf {
    match Format::of_path(path) {
        Some(named) if named == format || (named, format) == (Format::Text, Format::Contest) => {
            path.to_owned()
        }
        _ => path.with_added_extension(format.extension()),
    }
}

impl Dialog for FileDialog {
    fn title(&self) -> String {
        self.request.title.to_owned()
    }

    fn awaits_the_system(&self) -> bool {
        self.task.is_some()
    }

    fn width(&self) -> f32 {
        460.0
    }

    fn show(&mut self, ui: &mut Ui, app: &mut App) -> Fate {
        match Task::finish(&mut self.task) {
            Some(Picked::File(path)) => return self.choose(app, path, true),
            Some(Picked::Cancelled) => return Fate::Close,
            Some(Picked::NoDialog) | None => {}
        }
        if self.task.is_some() {
            ui.label("Choose the file in the system’s dialog.");
            match parts::buttons(ui, &["Type a path instead", "Cancel"], true) {
                Some(0) => self.task = None,
                Some(_) => return Fate::Close,
                None => {}
            }
            return Fate::Stay;
        }
        crate::app::widgets::paragraph(
            ui,
            format!("Type its path, or its name in {}.", self.request.folder.display()),
        );
        let takes_focus = parts::is_first_showing(ui, &mut self.has_focused);
        parts::text_field(ui, "Path", &mut self.typed, f32::INFINITY, takes_focus);
        let (path, verb) = (self.typed_path(), if self.request.to_write.is_some() { "Save" } else { "Open" });
        match parts::buttons(ui, &[verb, "Cancel"], !path.is_dir()) {
            None => Fate::Stay,
            Some(0) => self.choose(app, path, false),
            Some(_) => Fate::Close,
        }
    }
}
