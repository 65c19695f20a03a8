//! What the marks on the maze mean.

use eframe::egui::{Sense, Ui, Vec2};

use crate::app::editor::PixelArea;
use crate::app::playback::Mode;
use crate::app::theme::SMALL;
use crate::app::view::AppView;
use crate::app::{grid, widgets};
use crate::render::LegendEntry;

/// `ui` is filled from right to left, so the last entry is added first.
pub(super) fn show(ui: &mut Ui, app: &AppView) {
    if app.playback.is_hidden() || app.playback.mode() == Mode::Overlay {
        return;
    }
    let solutions: Vec<_> = app.playback.panes().filter_map(|pane| pane.solution).collect();
    let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 6.0);
    for entry in LegendEntry::all(&solutions, app.step(), app.playback.shows_details()).into_iter().rev() {
        let [name, meaning] = entry.words();
        let label = ui.label(widgets::remark(name));
        let (rect, sample) = ui.allocate_exact_size(Vec2::splat(SMALL), Sense::hover());
        let side = SMALL * ui.pixels_per_point();
        let marks = entry.marks([side / 2.0; 2], side, app.palette);
        grid::paint_marks(ui.painter(), PixelArea::new(rect, ui.pixels_per_point()), marks);
        label.union(sample).on_hover_text(meaning);
        ui.add_space(10.0);
    }
    ui.spacing_mut().item_spacing.x = spacing;
}
