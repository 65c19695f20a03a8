//! What the marks on the maze mean.

use eframe::egui::{Align2, FontId, Painter, Rect, Sense, Stroke, StrokeKind, Ui, Vec2};

use crate::app::playback::Layout;
use crate::app::theme::SMALL;
use crate::app::view::AppView;
use crate::app::widgets;
use crate::render::Palette;
use crate::search::Measure;

#[derive(Clone, Copy)]
enum Entry {
    Visited,
    Waiting,
    Path,
    Fork,
    BetterWay(Measure),
    Layers,
    Broken,
    Times,
}

impl Entry {
    /// Its name, and what that leaves unsaid.
    fn words(self) -> [&'static str; 2] {
        match self {
            Self::Visited => ["visited", "The stronger the tint, the later the search visited the cell."],
            Self::Fork => ["fork", "The last cell from which the path could still have been a best one."],
            Self::BetterWay(Measure::Moves) => ["shorter way", "A shortest way on from the fork."],
            Self::BetterWay(Measure::Cost) => ["cheaper way", "A cheapest way on from the fork."],
            Self::Layers => ["layers", "From the left: visited with no wall broken, with one, and so on."],
            Self::Broken => ["broken", "A wall that the path breaks."],
            Self::Times => ["copies", "How many times the cell has been visited, or is waiting."],
            Self::Waiting => ["waiting", "In the stack, queue or heap: seen, but not yet visited."],
            Self::Path => {
                ["path", "From the start to the goal or, while the search runs, to the cell just visited."]
            }
        }
    }

    fn paint(self, painter: &Painter, rect: Rect, palette: &Palette) {
        let colour = palette.muted;
        let middle = rect.center();
        match self {
            Self::Visited => {
                let (early, late) = rect.split_left_right_at_fraction(0.5);
                painter.rect_filled(early, 0, colour.mix(palette.card, 200));
                painter.rect_filled(late, 0, colour.mix(palette.card, 140));
            }
            Self::Waiting => _ = painter.rect_stroke(rect, 3, Stroke::new(1.4, colour), StrokeKind::Inside),
            Self::Path => _ = painter.hline(rect.x_range(), middle.y, Stroke::new(4.0, colour)),
            Self::Fork => _ = painter.circle_stroke(middle, 5.0, Stroke::new(2.0, palette.text)),
            Self::BetterWay(_) => [-4.5, 0.0, 4.5]
                .into_iter()
                .for_each(|x| _ = painter.circle_filled(middle + Vec2::X * x, 1.3, palette.text)),
            Self::Layers => {
                painter.hline(rect.left()..=middle.x - 1.0, middle.y, Stroke::new(3.0, colour));
                painter.hline(
                    middle.x + 1.0..=rect.right(),
                    middle.y,
                    Stroke::new(3.0, colour.mix(palette.card, 170)),
                );
            }
            Self::Broken => {
                painter.line_segment([rect.left_top(), rect.right_bottom()], Stroke::new(1.5, colour));
                painter.line_segment([rect.left_bottom(), rect.right_top()], Stroke::new(1.5, colour));
            }
            Self::Times => {
                _ = painter.text(
                    middle,
                    Align2::CENTER_CENTER,
                    "×2",
                    FontId::proportional(10.5),
                    colour.into(),
                )
            }
        }
    }
}

fn entries(app: &AppView) -> Vec<Entry> {
    let mut entries = vec![Entry::Visited, Entry::Waiting, Entry::Path];
    let finished = || app.playback.panes().filter_map(|pane| pane.finished);
    entries.extend(
        finished()
            .find_map(|solution| solution.fork.as_ref())
            .into_iter()
            .flat_map(|fork| [Entry::Fork, Entry::BetterWay(fork.measure)]),
    );
    entries.extend(app.playback.panes().any(|pane| pane.algorithm.repeats()).then_some(Entry::Times));
    entries.extend((app.maze().rules.breaks > 0).then_some(Entry::Layers));
    entries.extend(finished().any(|solution| !solution.broken.is_empty()).then_some(Entry::Broken));
    entries
}

/// Into a row that is filled from the right.
pub(super) fn show(ui: &mut Ui, app: &AppView) {
    if app.playback.is_hidden() || app.playback.layout() != Layout::Apart {
        return;
    }
    let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 6.0);
    for entry in entries(app).into_iter().rev() {
        let [name, meaning] = entry.words();
        let label = ui.label(widgets::text(name, SMALL, app.palette.muted));
        let (rect, swatch) = ui.allocate_exact_size(Vec2::splat(12.0), Sense::hover());
        entry.paint(ui.painter(), rect, app.palette);
        label.union(swatch).on_hover_text(meaning);
        ui.add_space(10.0);
    }
    ui.spacing_mut().item_spacing.x = spacing;
}
