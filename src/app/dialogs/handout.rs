//! Chooses a handout, with a preview of each page.

use std::sync::Arc;

use eframe::egui::{Button, TextureHandle, Ui};

use super::{Dialog, Outcome, export_as_shown, parts};
use crate::app::job::Preview;
use crate::app::view::AppView;
use crate::app::widgets;
use crate::export::{Export, Format, Handout, MOST_VERSIONS, Page, Paper};
use crate::generate::fresh_seed;
use crate::words::{listed, sentence};

pub(in crate::app) struct HandoutDialog {
    handout: Handout,
    has_versions: bool,
    /// The number of versions and their seed, as they are being typed.
    typed: [String; 2],
    /// With what they leave out.
    pages: Preview<Handout, (Arc<Vec<Page>>, Option<String>)>,
    page: usize,
    picture: Preview<(Handout, usize), TextureHandle>,
}

impl Default for HandoutDialog {
    fn default() -> Self {
        let typed = ["4".to_owned(), fresh_seed().to_string()];
        Self {
            handout: Handout::default(),
            has_versions: false,
            typed,
            pages: Preview::default(),
            page: 0,
            picture: Preview::default(),
        }
    }
}

impl HandoutDialog {
    /// Says whether all that is typed is allowed.
    fn controls(&mut self, ui: &mut Ui, app: &AppView) -> bool {
        let searches = listed(app.playback.panes().map(|pane| pane.algorithm.short()));
        parts::remark(
            ui,
            &format!("A worksheet for {searches}, as in the window. The maze’s name (F2) is its title."),
        );
        widgets::choice(ui, &mut self.handout.paper, &[(Paper::A4, "A4"), (Paper::Letter, "Letter")]);
        widgets::choice(ui, &mut self.handout.lacks_key, &[(false, "With a key"), (true, "No key")]);
        widgets::choice(ui, &mut self.has_versions, &[(false, "This maze"), (true, "Mazes like it")]);
        let mut versions = None;
        if self.has_versions {
            for (name, text) in std::iter::zip(["Versions", "Seed"], &mut self.typed) {
                parts::field(ui, name, |ui| parts::text_field(ui, name, text, 104.0, false));
            }
            let count = self.typed[0].trim().parse().ok().filter(|count| (1..=MOST_VERSIONS).contains(count));
            versions = count.zip(self.typed[1].trim().parse().ok());
            if versions.is_none() {
                parts::problem(
                    ui,
                    &format!(
                        "There can be 1 to {MOST_VERSIONS} versions, and the seed must be a whole number."
                    ),
                );
                return false;
            }
        }
        self.handout.versions = versions;
        if let Some((pages, left_out)) = self.pages.shown().filter(|_| self.pages.failure().is_none()) {
            self.page = self.page.min(pages.len().saturating_sub(1));
            ui.horizontal(|ui| {
                self.page -= usize::from(ui.add_enabled(self.page > 0, Button::new("Back")).clicked());
                self.page +=
                    usize::from(ui.add_enabled(self.page + 1 < pages.len(), Button::new("Next")).clicked());
                parts::remark(ui, &format!("Page {} of {}", self.page + 1, pages.len()));
            });
            left_out.iter().for_each(|left_out| parts::problem(ui, &sentence(left_out)));
        }
        true
    }
}

impl Dialog for HandoutDialog {
    fn title(&self) -> String {
        "Make a handout".to_owned()
    }

    fn width(&self) -> f32 {
        parts::WIDE
    }

    fn show(&mut self, ui: &mut Ui, app: &AppView) -> Option<Outcome> {
        let mut is_valid = true;
        let rect = parts::beside_preview(ui, |ui| is_valid = self.controls(ui, app));
        let export = Export { format: Format::Handout, handout: self.handout, ..export_as_shown(app) };
        let maze = app.workspace.document.committed().clone();
        let wanted = export.clone();
        self.pages.update(app.workers, self.handout, move |progress| {
            Ok((Arc::new(wanted.pages(&maze, progress)?), wanted.left_out(&maze)))
        });
        if let Some((pages, _)) =
            self.pages.shown().filter(|(pages, _)| self.pages.is_current() && !pages.is_empty())
        {
            let index = self.page.min(pages.len() - 1);
            let pages = Arc::clone(pages);
            let ctx = ui.ctx().clone();
            self.picture.update(app.workers, (self.handout, index), move |_| {
                parts::page_texture(&ctx, &pages[index])
            });
        }
        self.picture.shown().into_iter().for_each(|texture| parts::show_texture(ui, rect, texture));
        parts::progress_over(ui, rect, &self.pages);
        parts::confirm(
            ui,
            "Save as PDF…",
            (is_valid && self.pages.failure().is_none()).then(|| Outcome::Export(Box::new(export))),
        )
    }
}
