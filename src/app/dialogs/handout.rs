//! Chooses a handout, with a preview of each page.

use std::sync::Arc;

use eframe::egui::{Button, TextureHandle, Ui};

use super::{Dialog, DialogResult, export_as_shown, parts};
use crate::app::job::LatestResult;
use crate::app::theme::BODY;
use crate::app::view::AppView;
use crate::app::widgets;
use crate::export::{Export, Format, Handout, MAX_VERSIONS, Page, Paper};
use crate::generate::fresh_seed;
use crate::words::{Message, label, message, sentence};

pub(in crate::app) struct HandoutDialog {
    handout: Handout,
    has_versions: bool,
    versions_text: String,
    seed_text: String,
    /// The pages, and a warning about anything that they leave out.
    pages: LatestResult<Handout, (Arc<Vec<Page>>, Option<Message>)>,
    page: usize,
    picture: LatestResult<(Handout, usize), TextureHandle>,
}

impl Default for HandoutDialog {
    fn default() -> Self {
        Self {
            handout: Handout::default(),
            has_versions: false,
            versions_text: "4".to_owned(),
            seed_text: fresh_seed().to_string(),
            pages: LatestResult::default(),
            page: 0,
            picture: LatestResult::default(),
        }
    }
}

impl HandoutDialog {
    /// Returns whether everything that was typed is allowed.
    fn controls(&mut self, ui: &mut Ui, app: &AppView) -> bool {
        let searches = Message::all_of(app.playback.panes().map(|pane| pane.algorithm));
        parts::remark(ui, message!("worksheet-remark", searches));
        let papers = [(Paper::A4, label!("worksheet-a4")), (Paper::Letter, label!("worksheet-letter"))];
        widgets::choice(ui, &mut self.handout.paper, &papers);
        let keys = [(false, label!("worksheet-with-key")), (true, label!("worksheet-no-key"))];
        widgets::choice(ui, &mut self.handout.lacks_key, &keys);
        let tables = [(false, label!("worksheet-first-steps")), (true, label!("worksheet-every-step"))];
        widgets::choice(ui, &mut self.handout.has_full_table, &tables);
        let mazes = [(false, label!("worksheet-this-maze")), (true, label!("worksheet-similar-mazes"))];
        widgets::choice(ui, &mut self.has_versions, &mazes);
        let mut versions = None;
        if self.has_versions {
            let fields = [
                (label!("worksheet-versions"), &mut self.versions_text),
                (label!("dialog-seed"), &mut self.seed_text),
            ];
            for (name, text) in fields {
                parts::field(ui, name, |ui| parts::text_field(ui, name, text, 104.0, false));
            }
            let count =
                self.versions_text.trim().parse().ok().filter(|count| (1..=MAX_VERSIONS).contains(count));
            versions = count.zip(self.seed_text.trim().parse().ok());
            if versions.is_none() {
                parts::error(ui, message!("worksheet-versions-wrong", most = MAX_VERSIONS));
                return false;
            }
        }
        self.handout.versions = versions;
        if let Some((pages, left_out)) = self.pages.shown().filter(|_| self.pages.is_current()) {
            ui.label(widgets::strong(
                message!("worksheet-page-count", pages = pages.len()),
                BODY,
                app.palette.text,
            ));
            self.page = self.page.min(pages.len().saturating_sub(1));
            ui.horizontal(|ui| {
                let (back, next) =
                    (Button::new(label!("worksheet-back")), Button::new(label!("worksheet-next")));
                self.page -= usize::from(ui.add_enabled(self.page > 0, back).clicked());
                self.page += usize::from(ui.add_enabled(self.page + 1 < pages.len(), next).clicked());
                parts::remark(ui, message!("worksheet-page", page = self.page + 1, pages = pages.len()));
            });
            if let Some(left_out) = left_out {
                parts::error(ui, sentence(left_out));
            }
        }
        true
    }
}

impl Dialog for HandoutDialog {
    fn title_and_width(&self) -> (Message, f32) {
        (message!("worksheet-title"), parts::WIDE)
    }

    fn show(&mut self, ui: &mut Ui, app: &AppView) -> Option<DialogResult> {
        let mut is_valid = true;
        let rect = parts::beside_preview(ui, |ui| is_valid = self.controls(ui, app));
        let export = Export { format: Format::Handout, handout: self.handout, ..export_as_shown(app) };
        let maze = app.workspace.document.committed().clone();
        let wanted = export.clone();
        self.pages.update(app.workers, self.handout, move || {
            Ok((Arc::new(wanted.handout_pages(&maze)?), wanted.warning(&maze)))
        });
        if let Some((pages, _)) = self.pages.shown()
            && self.pages.is_current()
            && !pages.is_empty()
        {
            let index = self.page.min(pages.len() - 1);
            let pages = Arc::clone(pages);
            let ctx = ui.ctx().clone();
            self.picture
                .update(app.workers, (self.handout, index), move || parts::page_texture(&ctx, &pages[index]));
        }
        if let Some(texture) = self.picture.shown() {
            parts::show_texture(ui, rect, texture);
        }
        parts::progress_over(ui, rect, &self.pages);
        // Nothing is written before the person has seen how many pages there are.
        let can_save = is_valid && self.pages.is_current();
        parts::confirm(ui, label!("worksheet-save"), can_save.then(|| DialogResult::Export(Box::new(export))))
    }
}
