//! Keeps the recovery copy and the settings file in step with the window.

use std::path::{Path, PathBuf};

use eframe::egui::Context;

use super::dialogs::Question;
use super::jobs::JobKind;
use super::{App, then};
use crate::document::{Document, Revision};
use crate::render::Overview;
use crate::storage::Fingerprint;
use crate::storage::recovery::{Orphan, Recovery};
use crate::storage::settings::{Settings, SettingsFile};

pub(super) struct Keeper {
    data_folder: PathBuf,
    recovery: Recovery,
    /// What the recovery copy was last told: the revision, whether it is unsaved, and the file behind it.
    followed: Option<(Revision, bool, Option<Fingerprint>)>,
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
            followed: None,
            settings_file: SettingsFile::new(data_folder, settings),
        }
    }

    pub(super) fn follow(&mut self, document: &Document, settings: &Settings) {
        let file = document.file().map(|(_, fingerprint)| fingerprint);
        let state = (document.committed_revision(), document.is_unsaved(), file);
        if self.followed.replace(state) != Some(state) {
            self.recovery.follow(document);
        }
        self.settings_file.follow(settings);
    }

    pub(super) fn discard_recovery(&self) {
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
        self.jobs.start(JobKind::Recover, "Looking for unsaved work…", move |_| {
            match Orphan::find(&data_folder) {
                Some(orphan) => {
                    let overview = Overview::new(orphan.document.maze().grid());
                    then(|app| app.ask_about(orphan, overview))
                }
                None => then(|_| ()),
            }
        });
    }

    fn ask_about(&mut self, orphan: Orphan, overview: Overview) {
        let (title, size) = (orphan.document.title(), orphan.document.maze().size());
        let text = format!("Mazelab stopped while “{title}” ({size}) had unsaved changes. A copy was kept.");
        let question = Question::new("Restore your drawing?", text, ["Restore", "Discard", "Ask next time"]);
        self.open_dialog(question.answered(move |app, answer| match answer {
            0 => app.once_work_is_safe(then(|app| {
                let (document, recovery) = orphan.restore(waker(&app.ctx));
                std::mem::replace(&mut app.keeper.recovery, recovery).discard();
                app.replace_document(document, overview);
            })),
            _ => match orphan.discard() {
                Ok(()) => app.offer_recovery(),
                Err(error) => app.complain("The copy could not be removed", error),
            },
        }));
    }
}
