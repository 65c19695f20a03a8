//! Bringing a maze in: from a file, a drop or the clipboard. The open maze is untouched until the new one
//! has been read and accepted.

use std::path::{Path, PathBuf};
use std::time::Duration;

use eframe::egui::ColorImage;

use super::dialogs::{FileRequest, ImportDialog, Reading};
use super::jobs::JobKind;
use super::{App, Then, then};
use crate::document::Fingerprint;
use crate::document::{Document, Home, file_name};
use crate::formats::{Choices, ReadError, Source};
use crate::maze::{Maze, Size};
use crate::render::Overview;
use crate::storage::read_input;

/// Long enough for most files to be open in the first frame, with no glimpse of the example.
const LAUNCH_WAIT: Duration = Duration::from_millis(300);

#[derive(Clone)]
pub(super) enum Origin {
    File(PathBuf, Fingerprint),
    Clipboard,
}

impl App {
    pub(super) fn open_at_launch(&mut self, file: Option<&Path>) {
        let last_file = self.settings.last_file.clone().filter(|path| path.is_file());
        let Some(path) = file.map(Path::to_owned).or(last_file) else { return };
        self.open(path);
        self.take_in_jobs(LAUNCH_WAIT);
    }

    pub(super) fn choose_and_open(&mut self) {
        self.choose_file(FileRequest::to_open(self.folder()), Self::open);
    }

    pub(super) fn open(&mut self, path: PathBuf) {
        self.jobs.restart(JobKind::Open, "Opening…", move |_| {
            let outcome = read_input(&path)
                .and_then(|bytes| read(&bytes, Origin::File(path.clone(), Fingerprint::of(&bytes))));
            outcome.unwrap_or_else(|error| {
                then(move |app| app.complain(format!("“{}” could not be opened", file_name(&path)), error))
            })
        });
    }

    pub(super) fn open_blank(&mut self, size: Size) {
        self.jobs.restart(JobKind::Open, "Creating…", move |_| {
            let document = Document::new(Maze::blank(size), Home::untitled());
            let overview = Overview::new(document.maze().grid());
            then(|app| app.once_work_is_safe(then(|app| app.replace_document(document, overview))))
        });
    }

    pub(super) fn paste_text(&mut self, text: String) {
        self.paste(|| Ok(text.into_bytes()));
    }

    pub(super) fn paste_picture(&mut self, picture: std::sync::Arc<ColorImage>) {
        self.paste(move || {
            let pixels: Vec<u8> =
                picture.pixels().iter().flat_map(|pixel| pixel.to_srgba_unmultiplied()).collect();
            let (mut png, [width, height]) =
                (std::io::Cursor::new(Vec::new()), picture.resolution().map(|side| side as u32));
            image::write_buffer_with_format(
                &mut png,
                &pixels,
                width,
                height,
                image::ColorType::Rgba8,
                image::ImageFormat::Png,
            )
            .map_err(|error| ReadError::new(error.to_string()))?;
            Ok(png.into_inner())
        });
    }

    fn paste(&mut self, bytes: impl FnOnce() -> Result<Vec<u8>, ReadError> + Send + 'static) {
        self.jobs.restart(JobKind::Open, "Pasting…", |_| {
            let outcome = bytes().and_then(|bytes| read(&bytes, Origin::Clipboard));
            outcome
                .unwrap_or_else(|error| then(|app| app.complain("The clipboard could not be pasted", error)))
        });
    }

    pub(super) fn accept(&mut self, maze: Maze, overview: Overview, origin: Origin, is_native: bool) {
        let Origin::File(path, fingerprint) = origin else {
            let maze = if is_native { maze } else { self.document.committed().with_layout_of(maze) };
            self.note = Some(format!("Pasted {}. Undo brings the old maze back.", maze.size()));
            return self.commit(maze, overview);
        };
        let on_disk = |app: &Self| app.document.file().map(|(_, fingerprint)| fingerprint);
        let before = on_disk(self);
        self.once_work_is_safe(then(move |app| {
            let home = match std::path::absolute(&path) {
                _ if path == Path::new("-") => Home::untitled(),
                // The answer was to save, perhaps over the very file that had been read.
                _ if is_native && on_disk(app) != before => return app.open(path),
                Ok(path) if is_native => Home::File { path, fingerprint },
                absolute => Home::Imported(absolute.unwrap_or(path)),
            };
            app.replace_document(Document::new(maze, home), overview);
        }));
    }
}

/// Anything that was guessed is shown before it is used.
fn read(bytes: &[u8], origin: Origin) -> Result<Then, ReadError> {
    let source = Source::parse(bytes, &Default::default())?;
    let (reading, is_native) = (Reading::new(&source, &Choices::default()), source.is_native());
    Ok(match reading.maze.clone() {
        Err(error) if is_native => return Err(error),
        Ok(maze) if reading.draft.notices.is_empty() => {
            then(move |app| app.accept(maze, reading.overview, origin, is_native))
        }
        _ => then(|app| app.open_dialog(ImportDialog::new(source, reading, origin))),
    })
}
