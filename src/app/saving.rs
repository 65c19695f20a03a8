//! Writing the maze out, and the questions that keep work from being lost.

use std::path::{Path, PathBuf};

use super::dialogs::{FileRequest, Question};
use super::jobs::JobKind;
use super::{App, Then, then};
use crate::document::Fingerprint;
use crate::document::file_name;
use crate::export::Format;
use crate::formats::native;
use crate::storage::write_atomically;
use crate::words::sentence;

/// While one of these runs, it is not yet known what there is to save.
const UNSETTLED: &[JobKind] = &[JobKind::Save, JobKind::Edit];

impl App {
    /// Does something that would lose the open maze, once that is saved or given up.
    pub(super) fn once_work_is_safe(&mut self, action: Then) {
        self.after(UNSETTLED, |app| {
            if !app.document.is_unsaved() {
                return action(app);
            }
            let text = format!("“{}” has changes that are not saved.", app.document.title());
            let question = Question::new("Save your changes?", text, ["Save", "Don’t save", "Cancel"]);
            app.open_dialog(question.answered(|app, answer| match answer {
                // The maze may be edited again while it is being written.
                0 => app.save(Some(then(|app| app.once_work_is_safe(action)))),
                _ => action(app),
            }));
        });
    }

    /// `next` happens only if the save succeeds.
    pub(super) fn save(&mut self, next: Option<Then>) {
        self.after(UNSETTLED, |app| match app.document.file() {
            Some((path, on_disk)) => app.write(path.to_owned(), Some(on_disk), next),
            None => app.save_as(next),
        });
    }

    pub(super) fn save_as(&mut self, next: Option<Then>) {
        let is_imported = self.document.path().is_some() && self.document.file().is_none();
        let name = format!("{}{}", self.stem(), if is_imported { "-mazelab" } else { "" });
        let request = FileRequest::to_write("Save the maze", self.folder(), &name, Format::Json);
        self.after(UNSETTLED, |app| app.choose_file(request, |app, path| app.write(path, None, next)));
    }

    /// `on_disk` is what the file must still hold for it to be replaced without asking.
    fn write(&mut self, path: PathBuf, on_disk: Option<Fingerprint>, next: Option<Then>) {
        let (maze, revision) = (self.document.committed().clone(), self.document.committed_revision());
        self.jobs.start(JobKind::Save, "Saving…", move |_| {
            if on_disk.is_some_and(|fingerprint| fingerprint.has_changed_at(&path)) {
                return then(|app| app.ask_before_overwriting(path, next));
            }
            let bytes = native::write_unlimited(&maze);
            let written = write_atomically(&path, &bytes).map(|()| Fingerprint::of(&bytes));
            then(move |app| match written {
                Ok(fingerprint) => {
                    app.document.mark_saved(revision, path, fingerprint);
                    app.settings.note_open(&app.document);
                    if let Some(next) = next {
                        next(app);
                    }
                }
                Err(error) => {
                    app.jobs.forget_waiting();
                    let title = format!("“{}” could not be saved", file_name(&path));
                    let text = format!("{} Your drawing is still open.", sentence(error));
                    let question = Question::new(title, text, ["Save as…", "Close"]);
                    app.open_dialog(question.answered(|app, _| app.save_as(None)));
                }
            })
        });
    }

    fn ask_before_overwriting(&mut self, path: PathBuf, next: Option<Then>) {
        self.jobs.forget_waiting();
        let text =
            format!("Something else has changed “{}” since it was opened or saved here.", file_name(&path));
        let question =
            Question::new("The file has changed on disk", text, ["Save as…", "Overwrite", "Cancel"]);
        self.open_dialog(question.answered(|app, answer| match answer {
            0 => app.save_as(next),
            _ => app.write(path, None, next),
        }));
    }

    /// Where file dialogs begin.
    pub(super) fn folder(&self) -> PathBuf {
        let known =
            self.document.path().into_iter().chain(self.settings.recent_files.iter().map(PathBuf::as_path));
        let folder = known.filter_map(Path::parent).find(|folder| folder.is_dir()).map(Path::to_owned);
        folder.or_else(|| std::env::current_dir().ok()).unwrap_or_default()
    }

    pub(super) fn stem(&self) -> String {
        let stem = self.document.path().and_then(Path::file_stem);
        stem.map_or("maze".to_owned(), |stem| stem.to_string_lossy().into_owned())
    }
}
