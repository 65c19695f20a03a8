//! What is under a maze: the stack, queue or heap in the order in which it will be emptied, and the step in words.

use eframe::egui::{
    Align2, FontId, Rect, Role, Sense, Stroke, StrokeKind, TextStyle, TextWrapMode, Ui, WidgetInfo,
    WidgetText, vec2,
};

use crate::app::playback::PaneView;
use crate::app::theme::{BODY, RADIUS, SMALL};
use crate::app::view::AppView;
use crate::app::widgets;
use crate::explain::{Narration, frontier_caption, rules};
use crate::maze::Cell;
use crate::render::Solution;
use crate::search::{Container, Entry, Method, Origin};
use crate::words::{grouped, label, message, sentence};

/// The height without the step in words.
pub(super) const SHORT_HEIGHT: f32 = 66.0;
const SPACING: f32 = 6.0;
const CAPTION_HEIGHT: f32 = 23.0;
const ENTRY_HEIGHT: f32 = 28.0;
/// The entries that do not fit are shown as a count. Its tooltip lists at most this many of them.
const MOST_IN_TOOLTIP: usize = 120;

/// The height with the step in words. In a narrow column, each of its sentences may need two lines.
pub(super) fn full_height(width: f32) -> f32 {
    if width < 340.0 { 174.0 } else { 138.0 }
}

/// Returns the cell whose entry is under the pointer.
pub(super) fn show(ui: &mut Ui, app: &AppView, pane: PaneView) -> Option<Cell> {
    let rect = ui.max_rect();
    let palette = app.palette;
    let line = |top: f32, height| Rect::from_min_size(rect.min + vec2(0.0, top), vec2(rect.width(), height));
    let solution = pane.solution.filter(|_| !pane.is_blank())?;
    if pane.finished.is_some() && !app.playback.shows_details() {
        ui.add_space(20.0);
        widgets::prose(
            ui,
            rules::in_short(pane.algorithm, solution.record().maze().rules),
            BODY,
            palette.text,
        );
        return None;
    }
    if rect.height() > SHORT_HEIGHT + 1.0 {
        show_step(ui, app, pane, solution, line(72.0, rect.height() - 74.0));
    }
    // We cannot know what was in the stack or queue of a person's own program.
    if pane.origin == Origin::Program { None } else { strip(ui, app, pane, line(8.0, strip_height(1)), 1) }
}

fn show_step(ui: &mut Ui, app: &AppView, pane: PaneView, solution: &Solution, rect: Rect) {
    let palette = app.palette;
    let [mut taken, then, mut passed] = match pane.stand_in {
        Some(stand_in) if app.playback.is_at_end() && !stand_in.caption.is_empty() => {
            let caption =
                |index: usize| stand_in.caption.get(index).map(ToString::to_string).unwrap_or_default();
            [String::new(), caption(0), caption(1)]
        }
        _ => narration(app, solution),
    };
    if let Some(remark) = pane.stand_in.and_then(|stand_in| stand_in.remark.as_ref()) {
        passed = remark.to_string();
    }
    if let Some(watched) = app.program_in(pane) {
        let step = app.step().min(watched.step_count());
        if let Some(step) = watched.step(step) {
            taken = message!("step-program-visited-on-line", cell = step.cell, line = step.line).to_string();
        }
        let finding = watched.finding.as_ref().filter(|finding| finding.step == step);
        passed = finding.map(|finding| sentence(finding.title())).unwrap_or_default();
    }
    let both_fit = [&taken, &then].iter().all(|text| widgets::fits(ui, text, BODY, rect.width()));
    let size = if both_fit { BODY } else { SMALL };
    let ui = &mut widgets::vertical(ui, "step", rect);
    ui.spacing_mut().item_spacing.y = if both_fit { 3.0 } else { 1.0 };
    for (words, size, colour) in
        [(taken, size, palette.text), (then, size, palette.text), (passed, SMALL, palette.muted)]
    {
        let words = WidgetText::from(widgets::prose_text(words, size, colour).line_height(Some(size + 3.0)));
        let words = words.into_galley(ui, Some(TextWrapMode::Wrap), rect.width(), TextStyle::Body);
        // The last sentence matters least. It is left out if there is no room for all of it.
        if words.size().y <= ui.available_height() {
            ui.label(words);
        }
    }
}

/// The three lines that tell this step: which cell was visited, what happened then, and what was not added.
pub(super) fn narration(app: &AppView, solution: &Solution) -> [String; 3] {
    let [taken, then, passed] =
        Narration::new(&solution.summary, &solution.timeline, app.step(), app.counting())
            .lines()
            .map(|line| line.to_string());
    // The last two lines name the next cell of a recursive search, and the waiting cells of any other.
    let tells_too_much = !solution.summary.origin.has_waiting_entries() || app.settings.hides_waiting;
    if tells_too_much && !solution.is_over(app.step()) && app.playback.prediction().is_some() {
        return [taken, String::new(), String::new()];
    }
    [taken, then, passed]
}

pub(super) fn strip_height(rows: usize) -> f32 {
    CAPTION_HEIGHT + rows as f32 * (ENTRY_HEIGHT + SPACING) - SPACING
}

#[derive(Clone, Copy, PartialEq)]
enum EntryOrder {
    NextFirst,
    OldestFirst,
    ByRow,
}

impl EntryOrder {
    /// While a person predicts, the order must not tell which entry is next. A call stack shows only the past.
    fn of(app: &AppView, pane: PaneView) -> Self {
        let is_guessing = app.playback.prediction().is_some() && pane.finished.is_none();
        match pane.algorithm.method() {
            _ if !is_guessing || !pane.origin.has_waiting_entries() => Self::NextFirst,
            Method::BestFirst(_) | Method::Bidirectional => Self::ByRow,
            _ => Self::OldestFirst,
        }
    }
}

/// Shows a caption and this many rows of waiting entries. Returns the cell whose entry is under the pointer.
pub(super) fn strip(ui: &mut Ui, app: &AppView, pane: PaneView, rect: Rect, rows: usize) -> Option<Cell> {
    let solution = pane.solution?;
    let (caption, which_is_first) = frontier_caption(&solution.summary, &solution.timeline, app.step());
    let order = EntryOrder::of(app, pane);
    let which_is_first = match order {
        EntryOrder::NextFirst => which_is_first,
        EntryOrder::OldestFirst => label!("container-oldest-first"),
        EntryOrder::ByRow => label!("container-by-row"),
    };
    let frontier = app.program_in(pane).and_then(|watched| watched.frontier.as_ref());
    let caption = match frontier {
        Some(frontier) => message!("container-of-program", caption, name = frontier.name),
        None => caption,
    };
    let line = rect.with_max_y(rect.top() + 18.0);
    let caption = widgets::label_left(ui, line, widgets::caption(caption));
    if widgets::fits(ui, which_is_first, SMALL, line.width() - caption.rect.width() - 8.0) {
        // An order that is not the usual one must not be overlooked.
        let words = if order == EntryOrder::NextFirst {
            widgets::remark(which_is_first)
        } else {
            widgets::strong(which_is_first, SMALL, app.palette.text)
        };
        widgets::label_right(ui, line, words);
    }
    entries(ui, app, pane, rect.with_min_y(rect.top() + CAPTION_HEIGHT), rows)
}

fn entries(ui: &mut Ui, app: &AppView, pane: PaneView, rect: Rect, rows: usize) -> Option<Cell> {
    let Solution { summary, timeline, .. } = pane.solution?;
    let (palette, step, counting) = (app.palette, app.step(), app.counting());
    let colours = pane.colours(palette);
    let font = FontId::monospace(SMALL);
    let total = timeline.counts(step).waiting;
    let order = EntryOrder::of(app, pane);
    let is_secret = order != EntryOrder::NextFirst && app.settings.hides_waiting;
    // The oldest entries of a stack are those that do not fit, so their count then comes first.
    let is_reversed = order == EntryOrder::OldestFirst && pane.algorithm.container() == Container::Stack;
    let text_of = |entry| if is_secret { "?".to_owned() } else { counting.entry(entry) };

    let entry_width =
        (widgets::text_width(ui, counting.longest_entry(app.maze()), font.clone()) + 18.0).round();
    let count_width = widgets::text_width(ui, grouped(total), font.clone()) + 22.0;
    let count_width = if is_reversed { entry_width + SPACING } else { count_width };
    let pitch = vec2(entry_width + SPACING, ENTRY_HEIGHT + SPACING);
    let entries_in = |width: f32| ((width + SPACING) / pitch.x) as usize;
    let per_row = entries_in(rect.width()).max(1);
    let in_row_with_count = entries_in(rect.width() - count_width).min(per_row - 1);
    let shown = if total <= per_row * rows { total } else { per_row * (rows - 1) + in_row_with_count };
    let slot = |index: usize, width: f32| {
        let offset = vec2((index % per_row) as f32, (index / per_row) as f32) * pitch;
        Rect::from_min_size(rect.min + offset, vec2(width, ENTRY_HEIGHT))
    };
    if total == 0 {
        let outline = Stroke::new(1.0, palette.line);
        ui.painter().rect_stroke(slot(0, entry_width), RADIUS, outline, StrokeKind::Inside);
    }

    let mut entries: Vec<Entry> = timeline.frontier(step, shown);
    if is_reversed {
        entries.reverse();
    } else if order == EntryOrder::ByRow {
        entries.sort_by_key(|entry| entry.cell);
    }
    let (count_slot, first_slot) = if is_reversed && total > shown { (0, 1) } else { (shown, 0) };
    let highlight = Stroke::new(1.5, palette.text);
    let mut hovered = None;
    for (index, &entry) in entries.iter().enumerate() {
        let (rect, text) = (slot(first_slot + index, entry_width), text_of(entry));
        let response = ui.interact(rect, ui.scope_id().with(index), Sense::hover());
        hovered = hovered.or((response.hovered() && !is_secret).then_some(entry.cell));
        let is_highlighted = !is_secret && (response.hovered() || app.editor.pointed() == Some(entry.cell));
        response.widget_info(|| {
            let name = message!("strip-entry", search = summary.origin, place = index + 1, text);
            WidgetInfo::selected(Role::ListItem, true, is_highlighted, name)
        });
        let (fill, outline) = match index {
            _ if is_highlighted => (colours.late, highlight),
            0 if order == EntryOrder::NextFirst => {
                (colours.early.mix(colours.late, 90), Stroke::new(1.0, colours.accent))
            }
            _ => (colours.faint, Stroke::NONE),
        };
        ui.painter().rect(rect, RADIUS, fill, outline, StrokeKind::Inside);
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, text, font.clone(), palette.text.into());
    }
    if total > shown {
        let rect = slot(count_slot, count_width - SPACING);
        let has_unseen_entry =
            |cell| timeline.tally(cell, step).waiting > entries.iter().filter(|it| it.cell == cell).count();
        if !is_secret && app.editor.pointed().is_some_and(has_unseen_entry) {
            ui.painter().rect(rect, RADIUS, colours.late, highlight, StrokeKind::Inside);
        }
        let count = widgets::remark(format!("+{}", grouped(total - shown)));
        widgets::label_left(ui, rect.with_min_x(rect.left() + 4.0), count).on_hover_ui(|ui| {
            let unseen = timeline.frontier(step, shown + MOST_IN_TOOLTIP).into_iter().skip(shown);
            let dots = (total > shown + MOST_IN_TOOLTIP).then(|| "…".to_owned());
            ui.monospace(unseen.map(text_of).chain(dots).collect::<Vec<_>>().join("  "));
        });
    }
    hovered
}
