//! Keeps the recovery copy and the settings file in step with the window.

use std::path::{Path, PathBuf};

use eframe::egui::Context;

use super::dialogs::Question;
use super::jobs::JobKind;
use super::{App, then};
use crate::app::settings::{Settings, SettingsFile};
use crate::document::Document;
use crate::document::recovery::{Orphan, Recovery};
use crate::render::Overview;

pub(super) struct Keeper {
    data_folder: PathBuf,
    recovery: Recovery,
    settings_file: SettingsFile,
}

fn waker(ctx: &Context) -> impl Fn() + Send + 'static {
    let ctx = ctx.clone();
    move || ctx.request_repaint()
}

impl Keeper {
    pub(super) fn new(ctx: &Context, data_folder: &Path, settings: &Settings) -> Self {
        Self {
            data_folder: data_folder.to_owned(),
            recovery: Recovery::new(data_folder, waker(ctx)),
            settings_file: SettingsFile::new(data_folder, settings),
        }
    }

    pub(super) fn follow(&mut self, document: &Document, settings: &Settings) {
        self.recovery.keep(document);
        self.settings_file.keep(settings);
    }

    pub(super) fn discard_recovery(&mut self) {
        self.recovery.discard();
    }

    pub(super) fn recovery_failure(&self) -> Option<String> {
        self.recovery.failure()
    }
}

impl App {
    /// Offers the newest drawing that a dead window left, if there is one.
    pub(super) fn offer_recovery(&mut self) {
        let data_folder = self.keeper.data_folder.clone();
        self.jobs.start(JobKind::Recover, "Looking for unsaved work…", move |progress| match Orphan::newest(
            &data_folder,
        )
        .and_then(|orphan| Some((orphan.read(progress).ok()?, orphan)))
        {
            Some((document, orphan)) => {
                let overview = Overview::new(document.maze().grid());
                then(|app| app.ask_about(orphan, document, overview))
            }
            None => then(|_| ()),
        });
    }

    fn ask_about(&mut self, orphan: Orphan, document: Document, overview: Overview) {
        let (title, size) = (document.title(), document.maze().size());
        let text = format!("Mazelab stopped while “{title}” ({size}) had unsaved changes. A copy was kept.");
        let question = Question::new("Restore your drawing?", text, ["Restore", "Discard", "Ask next time"]);
        self.open_dialog(question.answered(move |app, answer| match answer {
            0 => app.once_work_is_safe(then(|app| {
                app.keeper.recovery.adopt(orphan, &document);
                app.replace_document(document, overview);
            })),
            _ => match orphan.discard() {
                Ok(()) => app.offer_recovery(),
                Err(error) => app.complain("The copy could not be removed", error),
            },
        }));
    }
}
