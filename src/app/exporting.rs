//! Taking the maze out in another form: to a file or to the clipboard.

use super::dialogs::FileRequest;
use super::jobs::JobKind;
use super::{App, then};
use crate::document::file_name;
use crate::export::Export;
use crate::formats::writers::TextForm;
use crate::maze::Maze;
use crate::storage::write_atomically;
use crate::words::sentence;

impl App {
    pub(super) fn export(&mut self, export: Export) {
        let request =
            FileRequest::to_write("Export", self.folder(), &format!("{}-export", self.stem()), export.format);
        self.choose_file(request, |app, path| {
            let maze = app.document.committed().clone();
            app.jobs.start(JobKind::Export, "Exporting…", move |progress| {
                let name = file_name(&path);
                let write = || -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
                    let bytes = export.bytes(&maze, progress)?;
                    progress.check()?;
                    Ok(write_atomically(&path, &bytes)?)
                };
                match write() {
                    Ok(()) => {
                        let left_out = export.left_out(&maze).map(sentence).unwrap_or_default();
                        then(move |app| {
                            app.note = Some(format!("Exported “{name}”. {left_out}").trim_end().to_owned())
                        })
                    }
                    Err(error) => {
                        then(move |app| app.complain(format!("“{name}” could not be exported"), error))
                    }
                }
            });
        });
    }

    pub(super) fn copy_as(&mut self, form: TextForm) {
        self.copy(move |maze| {
            let note = format!("Copied the maze. {}", form.caveat(maze).map(sentence).unwrap_or_default());
            (form.write(maze), note)
        });
    }

    /// `write` gives the text, and what to say about it.
    pub(super) fn copy(&mut self, write: impl FnOnce(&Maze) -> (String, String) + Send + 'static) {
        let maze = self.document.committed().clone();
        self.jobs.restart(JobKind::Copy, "Copying…", move |_| {
            let (text, note) = write(&maze);
            then(|app| {
                app.ctx.copy_text(text);
                app.note = Some(note);
            })
        });
    }
}
