//! What each command that copies puts on the clipboard.

use super::App;
use super::clipboard::{Content, Copied};
use super::job::Failure;
use super::playback::PaneId;
use crate::explain::listing::Language;
use crate::explain::{depth_word, number_table};
use crate::export::Export;
use crate::formats::piece;
use crate::formats::writers::TextForm;
use crate::maze::directions;
use crate::words::sentence;

impl App {
    pub(super) fn copy_export(&mut self, export: Export) {
        if let Some(form) = export.text_form() {
            return self.copy_as(form);
        }
        let maze = self.workspace.document.committed().clone();
        self.clipboard.copy(move |progress| {
            if !export.format.is_picture() {
                let text = String::from_utf8(export.bytes(&maze, progress)?)?;
                return Ok(Copied::text(
                    text,
                    format!("Copied the {}.", export.format.title().to_lowercase()),
                ));
            }
            let picture = super::grid::image_of(&export.still(&maze, progress)?.pixels(1.0)?);
            Ok(Copied { content: Content::Picture(picture), note: "Copied the picture.".to_owned() })
        });
    }

    pub(super) fn copy_program(&mut self, pane: PaneId) {
        let algorithm = self.playback.pane(pane).algorithm;
        let language = self.settings.language;
        let maze = self.workspace.document.committed().clone();
        let note = match language {
            Language::Pseudocode => "Copied the pseudocode.".to_owned(),
            _ => format!("Copied a whole {} program, with this maze in it.", language.name()),
        };
        self.clipboard.copy(move |_| Ok(Copied::text(language.program(algorithm, &maze), note)));
    }

    pub(super) fn copy_depths(&mut self, pane: PaneId) {
        let Some(solution) = self.playback.solution(pane) else { return };
        let first = self.settings.counting.depth(0) as i32;
        self.clipboard.copy(move |_| {
            let record = solution.record();
            let depths: Vec<i32> = record
                .distances()
                .into_iter()
                .map(|depth| if depth < 0 { depth } else { depth + first })
                .collect();
            let note = format!(
                "Copied each cell’s {}, with -1 where it was not visited.",
                depth_word(record.algorithm())
            );
            Ok(Copied::text(number_table(&depths, record.maze().cols()), note))
        });
    }

    pub(super) fn copy_directions(&mut self, pane: PaneId) {
        let Some(solution) = self.playback.solution(pane) else { return };
        self.clipboard.copy(move |_| {
            let text = solution.record().path().as_deref().and_then(directions);
            let text =
                text.ok_or_else(|| Failure::new("the path has moves other than up, right, down and left"))?;
            Ok(Copied::text(text, "Copied the path as U, R, D and L.".to_owned()))
        });
    }

    /// Says whether the clipboard can hold it.
    pub(super) fn copy_selection(&mut self) -> bool {
        let Some(selected) = self.editor.selection().map(|selection| selection.piece(&self.workspace)) else {
            return false;
        };
        let size = selected.region().size;
        self.clipboard
            .copy(move |_| Ok(Copied::text(piece::write(&selected.tiles()), format!("Copied {size}."))));
        self.clipboard.holds(piece::text_length(size))
    }

    pub(super) fn copy_as(&mut self, form: TextForm) {
        let maze = self.workspace.document.committed().clone();
        self.clipboard.copy(move |_| {
            let note = format!("Copied the maze. {}", form.caveat(&maze).map(sentence).unwrap_or_default());
            Ok(Copied::text(form.write(&maze), note))
        });
    }
}
