//! Under a pane: the stack, queue or heap in the order it will be taken, and the step in words.

use eframe::egui::{Align, Align2, FontId, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use crate::app::playback::PaneView;
use crate::app::theme::{BODY, RADIUS, SMALL};
use crate::app::view::AppView;
use crate::app::widgets;
use crate::explain::{Narration, frontier_caption};
use crate::maze::Cell;
use crate::render::Solution;
use crate::search::Entry;
use crate::words::grouped;

pub(super) const HEIGHT: f32 = 138.0;
const SPACING: f32 = 6.0;
/// How many of the entries that do not fit are listed on hovering their count.
const MOST_LISTED: usize = 120;

/// Returns the cell whose entry is under the pointer.
pub(super) fn show(ui: &mut Ui, app: &AppView, pane: PaneView) -> Option<Cell> {
    let rect = ui.max_rect();
    let palette = app.palette;
    let step = app.step();
    let line =
        |top: f32, height: f32| Rect::from_min_size(rect.min + vec2(0.0, top), vec2(rect.width(), height));
    let Some(solution) = pane.solution else {
        if app.playback.is_hidden() {
            widgets::label_in(
                ui,
                line(36.0, 28.0),
                Align::Min,
                widgets::text("Run shows the search again.", BODY, palette.muted),
            );
        }
        return None;
    };
    let (caption, first) = frontier_caption(&solution.summary, &solution.timeline, step);
    widgets::label_in(ui, line(10.0, 18.0), Align::Min, widgets::strong(caption, SMALL, palette.muted));
    widgets::label_in(ui, line(10.0, 18.0), Align::Max, widgets::text(first, SMALL, palette.muted));
    let Narration { taken, then, passed } =
        Narration::new(&solution.summary, &solution.timeline, step, app.settings.counting);
    let fits = |text: &str| widgets::text_width(ui, text, FontId::proportional(BODY)) <= rect.width();
    let size = if fits(&taken) && fits(&then) { BODY } else { SMALL };
    widgets::label_in(ui, line(70.0, 20.0), Align::Min, widgets::text(taken, size, palette.text));
    widgets::label_in(ui, line(89.0, 20.0), Align::Min, widgets::text(then, size, palette.text));
    widgets::label_in(ui, line(108.0, 20.0), Align::Min, widgets::text(passed, SMALL, palette.muted));
    entries(ui, app, pane, solution, line(33.0, 28.0))
}

fn entries(ui: &mut Ui, app: &AppView, pane: PaneView, solution: &Solution, rect: Rect) -> Option<Cell> {
    let palette = app.palette;
    let step = app.step();
    let ink = pane.ink(palette);
    let total = solution.timeline.counts(step).waiting;
    let name = |entry| app.settings.counting.entry(entry);
    let widest = Entry {
        cell: app.maze().size().last(),
        broken: app.maze().rules.breaks,
        parent: 0,
        is_backward: false,
    };
    let width = (widgets::text_width(ui, &name(widest), FontId::monospace(SMALL)) + 20.0).round();
    let fitting = |room: f32| ((room + SPACING) / (width + SPACING)) as usize;
    let count_width = widgets::text_width(ui, &grouped(total), FontId::monospace(SMALL)) + 22.0;
    let shown = if total <= fitting(rect.width()) { total } else { fitting(rect.width() - count_width) };
    let slot = |index: usize, span: f32| {
        Rect::from_min_size(rect.min + vec2(index as f32 * (width + SPACING), 0.0), vec2(span, rect.height()))
    };
    if total == 0 {
        ui.painter().rect_stroke(slot(0, width), RADIUS, Stroke::new(1.0, palette.line), StrokeKind::Inside);
    }

    let entries = solution.timeline.frontier(step, shown);
    let mut hovered = None;
    for (index, &entry) in entries.iter().enumerate() {
        let cell = entry.cell;
        let response = ui.interact(slot(index, width), ui.scope_id().with(index), Sense::hover());
        hovered = hovered.or(response.hovered().then_some(cell));
        let is_lit = response.hovered() || app.editor.pointed() == Some(cell);
        let label = || format!("{} entry {}: {}", solution.summary.algorithm.short(), index + 1, name(entry));
        response.widget_info(|| WidgetInfo::selected(Role::ListItem, true, is_lit, label()));
        let (fill, outline) = match index {
            _ if is_lit => (ink.late, Stroke::new(1.5, palette.text)),
            0 => (ink.early.mix(ink.late, 90), Stroke::new(1.0, ink.accent)),
            _ => (ink.faint, Stroke::NONE),
        };
        ui.painter().rect(response.rect, RADIUS, fill, outline, StrokeKind::Inside);
        ui.painter().text(
            response.rect.center(),
            Align2::CENTER_CENTER,
            name(entry),
            FontId::monospace(SMALL),
            palette.text.into(),
        );
    }
    if total > shown {
        let rest = slot(shown, count_width - SPACING);
        let is_among_rest = |cell| {
            solution.timeline.tally(cell, step).waiting
                > entries.iter().filter(|entry| entry.cell == cell).count()
        };
        if app.editor.pointed().is_some_and(is_among_rest) {
            ui.painter().rect(rest, RADIUS, ink.late, Stroke::new(1.5, palette.text), StrokeKind::Inside);
        }
        let count = widgets::text(format!("+{}", grouped(total - shown)), SMALL, palette.muted);
        widgets::label_in(ui, rest.with_min_x(rest.left() + 4.0), Align::Min, count).on_hover_ui(|ui| {
            let next =
                solution.timeline.frontier(step, shown + MOST_LISTED).into_iter().skip(shown).map(name);
            let more = (total > shown + MOST_LISTED).then(|| "…".to_owned());
            ui.monospace(next.chain(more).collect::<Vec<_>>().join("  "));
        });
    }
    hovered
}
