//! What each command that copies puts on the clipboard.

use eframe::egui::OutputCommand;

use super::App;
use super::clipboard::Copied;
use super::job::Failure;
use super::playback::PaneId;
use crate::explain::listing::ListingLanguage;
use crate::explain::number_table;
use crate::export::Export;
use crate::formats::piece;
use crate::formats::writers::TextForm;
use crate::maze::directions;
use crate::words::{message, sentence};

impl App {
    pub(super) fn copy_export(&mut self, export: Export) {
        if let Some(form) = export.text_form() {
            return self.copy_as(form);
        }
        let maze = self.workspace.document.committed().clone();
        self.clipboard.copy(move || {
            if !export.format.is_picture() {
                let text = String::from_utf8_lossy(&export.bytes(&maze)?).into_owned();
                let format = export.format.title();
                return Ok(Copied::text(text, message!("note-copied-export", format)));
            }
            let picture = super::grid::image_of(&export.single_picture(&maze)?.pixels(1.0)?);
            Ok(Copied { content: OutputCommand::CopyImage(picture), note: message!("note-copied-picture") })
        });
    }

    pub(super) fn copy_program(&mut self, pane: PaneId) {
        let algorithm = self.playback.pane(pane).algorithm;
        let language = self.settings.code_language;
        let maze = self.workspace.document.committed().clone();
        let note = match language {
            ListingLanguage::Pseudocode => message!("note-copied-pseudocode"),
            _ => message!("note-copied-program", language = language.name()),
        };
        self.clipboard.copy(move || Ok(Copied::text(language.program(algorithm, &maze), note)));
    }

    pub(super) fn copy_depths(&mut self, pane: PaneId) {
        let Some(solution) = self.playback.solution(pane) else { return };
        let first = self.settings.counting.depth(0) as i32;
        self.clipboard.copy(move || {
            let record = solution.record();
            let mut depths = record.distances();
            depths.iter_mut().filter(|depth| **depth >= 0).for_each(|depth| *depth += first);
            let are_distances = record.origin().algorithm().is_some_and(|search| search.depth_is_distance());
            let note = if are_distances {
                message!("note-copied-distances")
            } else {
                message!("note-copied-depths")
            };
            Ok(Copied::text(number_table(&depths, record.maze().cols()), note))
        });
    }

    pub(super) fn copy_directions(&mut self, pane: PaneId) {
        let Some(solution) = self.playback.solution(pane) else { return };
        self.clipboard.copy(move || {
            let text = solution.record().path().as_deref().and_then(directions);
            let text = text.ok_or_else(|| Failure(message!("cause-not-four-directions")))?;
            Ok(Copied::text(text, message!("note-copied-directions")))
        });
    }

    /// Returns whether the selection fits on the clipboard.
    pub(super) fn copy_selection(&mut self) -> bool {
        let Some(selected) = self.editor.selection().map(|selection| selection.piece(&self.workspace)) else {
            return false;
        };
        let size = selected.rectangle().size;
        let note = message!("note-copied-selection", size);
        self.clipboard.copy(move || Ok(Copied::text(piece::write(&selected.tiles()), note)));
        self.clipboard.holds(piece::text_length(size))
    }

    pub(super) fn copy_as(&mut self, form: TextForm) {
        let maze = self.workspace.document.committed().clone();
        self.clipboard.copy(move || {
            let remark = form.warning(&maze).map(sentence).unwrap_or_default();
            Ok(Copied::text(form.write(&maze), message!("note-copied-maze", remark)))
        });
    }
}
