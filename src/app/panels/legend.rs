//! What the marks on the maze mean.

use eframe::egui::{Painter, Rect, Sense, Stroke, StrokeKind, Ui, Vec2};

use crate::app::playback::Layout;
use crate::app::theme::SMALL;
use crate::app::view::AppView;
use crate::app::widgets;
use crate::render::Palette;

#[derive(Clone, Copy)]
enum Entry {
    Visited,
    Waiting,
    Path,
}

impl Entry {
    /// Its name, and what that leaves unsaid.
    fn words(self) -> [&'static str; 2] {
        match self {
            Self::Visited => ["visited", "The stronger the tint, the later the search visited the cell."],
            Self::Waiting => ["waiting", "In the stack, queue or heap: seen, but not yet visited."],
            Self::Path => {
                ["path", "From the start to the goal or, while the search runs, to the cell just visited."]
            }
        }
    }

    fn paint(self, painter: &Painter, rect: Rect, palette: &Palette) {
        match self {
            Self::Visited => {
                let (early, late) = rect.split_left_right_at_fraction(0.5);
                painter.rect_filled(early, 0, palette.muted.mix(palette.card, 200));
                painter.rect_filled(late, 0, palette.muted.mix(palette.card, 140))
            }
            Self::Waiting => {
                painter.rect_stroke(rect, 3, Stroke::new(1.4, palette.muted), StrokeKind::Inside)
            }
            Self::Path => painter.hline(rect.x_range(), rect.center().y, Stroke::new(4.0, palette.muted)),
        };
    }
}

/// Into a row that is filled from the right.
pub(super) fn show(ui: &mut Ui, app: &AppView) {
    if app.playback.is_hidden() || app.playback.layout() != Layout::Apart {
        return;
    }
    let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 6.0);
    for entry in [Entry::Visited, Entry::Waiting, Entry::Path].into_iter().rev() {
        let [name, meaning] = entry.words();
        let label = ui.label(widgets::text(name, SMALL, app.palette.muted));
        let (rect, swatch) = ui.allocate_exact_size(Vec2::splat(12.0), Sense::hover());
        entry.paint(ui.painter(), rect, app.palette);
        label.union(swatch).on_hover_text(meaning);
        ui.add_space(10.0);
    }
    ui.spacing_mut().item_spacing.x = spacing;
}
