//! Under a pane: the stack, queue or heap in the order it will be taken, and the step in words.

use eframe::egui::{Align, Align2, FontId, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use crate::app::playback::PaneView;
use crate::app::theme::{BODY, RADIUS, SMALL};
use crate::app::view::AppView;
use crate::app::widgets;
use crate::explain::{Narration, frontier_caption};
use crate::maze::Cell;
use crate::render::Solution;
use crate::search::Container;
use crate::words::grouped;

pub(super) const HEIGHT: f32 = 138.0;
const SPACING: f32 = 6.0;
const CAPTION_HEIGHT: f32 = 23.0;
const ENTRY_HEIGHT: f32 = 28.0;
/// How many of the entries that do not fit are listed on hovering their count.
const MOST_LISTED: usize = 120;

/// Returns the cell whose entry is under the pointer.
pub(super) fn show(ui: &mut Ui, app: &AppView, pane: PaneView) -> Option<Cell> {
    let rect = ui.max_rect();
    let palette = app.palette;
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
    let Narration { taken, then, passed } = match pane.guest {
        Some(guest) if app.playback.last_step() == Some(app.step()) => {
            let [then, passed] = guest.caption.clone();
            Narration { taken: String::new(), then, passed }
        }
        _ if pane.is_given() => {
            let visited = solution
                .record()
                .taken(app.step())
                .map(|entry| format!("Visited {}.", app.counted(entry.cell)));
            Narration { taken: visited.unwrap_or_default(), then: String::new(), passed: String::new() }
        }
        _ => narration(app, solution),
    };
    let fits = |text: &str| widgets::text_width(ui, text, FontId::proportional(BODY)) <= rect.width();
    let size = if fits(&taken) && fits(&then) { BODY } else { SMALL };
    for (top, text, size, colour) in [
        (70.0, taken, size, palette.text),
        (89.0, then, size, palette.text),
        (108.0, passed, SMALL, palette.muted),
    ] {
        widgets::label_in(ui, line(top, 20.0), Align::Min, widgets::text(text, size, colour));
    }
    // What waited in a program of one's own is not known.
    if pane.is_given() { None } else { strip(ui, app, pane, solution, line(10.0, strip_height(1)), 1) }
}

/// While predicting, without what would give the next step away.
pub(super) fn narration(app: &AppView, solution: &Solution) -> Narration {
    let narration = Narration::new(&solution.summary, &solution.timeline, app.step(), app.settings.counting);
    let looks_ahead =
        solution.summary.algorithm.container() == Container::CallStack && !solution.is_over(app.step());
    if looks_ahead && app.playback.prediction().is_some() {
        Narration { then: String::new(), passed: String::new(), ..narration }
    } else {
        narration
    }
}

pub(super) fn strip_height(rows: usize) -> f32 {
    CAPTION_HEIGHT + rows as f32 * (ENTRY_HEIGHT + SPACING) - SPACING
}

/// The caption, and this many rows of entries. Returns the cell whose entry is under the pointer.
pub(super) fn strip(
    ui: &mut Ui,
    app: &AppView,
    pane: PaneView,
    solution: &Solution,
    rect: Rect,
    rows: usize,
) -> Option<Cell> {
    let (caption, first) = frontier_caption(&solution.summary, &solution.timeline, app.step());
    let line = rect.with_max_y(rect.top() + 18.0);
    let caption = widgets::label_in(ui, line, Align::Min, widgets::strong(caption, SMALL, app.palette.muted));
    if caption.rect.width() + widgets::text_width(ui, first, FontId::proportional(SMALL)) + 8.0 < line.width()
    {
        widgets::label_in(ui, line, Align::Max, widgets::text(first, SMALL, app.palette.muted));
    }
    entries(ui, app, pane, solution, rect.with_min_y(rect.top() + CAPTION_HEIGHT), rows)
}

fn entries(
    ui: &mut Ui,
    app: &AppView,
    pane: PaneView,
    solution: &Solution,
    rect: Rect,
    rows: usize,
) -> Option<Cell> {
    let palette = app.palette;
    let step = app.step();
    let ink = pane.ink(palette);
    let total = solution.timeline.counts(step).waiting;
    // The order of a stack, queue or heap is the answer to a prediction. A call stack is only the past.
    let is_secret = app.playback.prediction().is_some()
        && pane.finished.is_none()
        && solution.summary.algorithm.container() != Container::CallStack;
    let name = |entry| if is_secret { "?".to_owned() } else { app.settings.counting.entry(entry) };
    let width =
        (widgets::text_width(ui, &app.settings.counting.longest_entry(app.maze()), FontId::monospace(SMALL))
            + 18.0)
            .round();
    let fitting = |room: f32| ((room + SPACING) / (width + SPACING)) as usize;
    let a_row = fitting(rect.width()).max(1);
    let count_width = widgets::text_width(ui, &grouped(total), FontId::monospace(SMALL)) + 22.0;
    let shown = if total <= a_row * rows {
        total
    } else {
        a_row * (rows - 1) + fitting(rect.width() - count_width).min(a_row - 1)
    };
    let slot = |index: usize, span: f32| {
        let offset = vec2(
            (index % a_row) as f32 * (width + SPACING),
            (index / a_row) as f32 * (ENTRY_HEIGHT + SPACING),
        );
        Rect::from_min_size(rect.min + offset, vec2(span, ENTRY_HEIGHT))
    };
    if total == 0 {
        ui.painter().rect_stroke(slot(0, width), RADIUS, Stroke::new(1.0, palette.line), StrokeKind::Inside);
    }

    let entries = solution.timeline.frontier(step, shown);
    let mut hovered = None;
    for (index, &entry) in entries.iter().enumerate() {
        let cell = entry.cell;
        let response = ui.interact(slot(index, width), ui.scope_id().with(index), Sense::hover());
        hovered = hovered.or((response.hovered() && !is_secret).then_some(cell));
        let is_lit = !is_secret && (response.hovered() || app.editor.pointed() == Some(cell));
        let label = || format!("{} entry {}: {}", solution.summary.algorithm.short(), index + 1, name(entry));
        response.widget_info(|| WidgetInfo::selected(Role::ListItem, true, is_lit, label()));
        let (fill, outline) = match index {
            _ if is_lit => (ink.late, Stroke::new(1.5, palette.text)),
            0 if !is_secret => (ink.early.mix(ink.late, 90), Stroke::new(1.0, ink.accent)),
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
        if !is_secret && app.editor.pointed().is_some_and(is_among_rest) {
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
