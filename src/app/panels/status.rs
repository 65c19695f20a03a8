//! The status bar: how to draw or what is going on, where the pointer is, and whether the work is saved.

use eframe::egui::{Align, Button, Label, Layout, Rect, Ui, vec2};

use super::legend;
use crate::app::command::Command;
use crate::app::editor::Tool;
use crate::app::job::Activity;
use crate::app::theme::SMALL;
use crate::app::view::{AppView, Note};
use crate::app::widgets::{self, remark};
use crate::words::{label, message};

/// A bar that is narrower than this leaves out the size of the maze. It also hides the legend for a message.
const WIDE_BAR: f32 = 1100.0;

pub(super) fn show(ui: &mut Ui, app: &AppView, rect: Rect) {
    let from_the_right = Layout::right_to_left(Align::Center);
    let ui = &mut widgets::region(ui, "status", rect.shrink2(vec2(16.0, 0.0)), from_the_right);
    let document = &app.workspace.document;
    ui.spacing_mut().item_spacing.x = 20.0;
    ui.label(match document.file() {
        _ if document.is_unsaved() => widgets::strong(label!("bar-unsaved"), SMALL, app.palette.text),
        Some(_) => remark(label!("bar-saved")),
        None if document.path().is_some() => remark(label!("bar-imported")),
        None => remark(label!("bar-unchanged")),
    });
    let is_wide = rect.width() >= WIDE_BAR;
    if is_wide {
        ui.label(remark(document.maze().size()));
    }
    if is_wide || (app.status.note.is_none() && app.editor.selection().is_none()) {
        legend::show(ui, app);
    }
    if let Some(cell) = app.editor.pointed().map(|cell| app.cell_as_shown(cell)) {
        let in_words = message!("bar-cell", row = cell.row, column = cell.col);
        ui.label(if is_wide { remark(in_words) } else { remark(cell) });
    }
    show_message(&mut widgets::horizontal(ui, "message", ui.available_rect_before_wrap()), app);
}

/// Shows the most urgent of these: work in progress, a warning, a note or the hints.
fn show_message(ui: &mut Ui, app: &AppView) {
    let palette = app.palette;
    ui.spacing_mut().item_spacing.x = 10.0;
    if let Some((activity, pace)) = app.status.activity
        && let Some(fraction) = widgets::shown_progress(ui, pace)
    {
        ui.label(widgets::text(describe(activity), SMALL, palette.text));
        widgets::progress_bar(ui, fraction);
        if fraction > 0.0 {
            ui.label(remark(format!("{:2.0}%", (fraction * 100.0).floor())).monospace());
        }
        return small_button(ui, app, Command::Cancel(activity));
    }
    if let (Some(offer), None) = (&app.status.offer, app.status.note) {
        // The buttons come first, so that a long sentence cannot push them out of the bar.
        small_button(ui, app, Command::AcceptOffer);
        small_button(ui, app, Command::DeclineOffer);
        ui.add(Label::new(widgets::text(&offer.text, SMALL, palette.text)).truncate());
        return;
    }
    let text = match (&app.status.recovery_failure, app.status.note) {
        (Some(cause), _) => widgets::text(message!("bar-no-recovery", cause), SMALL, palette.error),
        (None, Some(Note::Text(note))) => widgets::text(note, SMALL, palette.text),
        (None, Some(Note::NoFileChosen)) => {
            ui.label(remark(label!("bar-no-file")));
            return small_button(ui, app, Command::TypePath);
        }
        (None, Some(Note::Pasted)) => {
            ui.label(widgets::text(label!("bar-pasted"), SMALL, palette.text));
            small_button(ui, app, Command::Undo);
            return small_button(ui, app, Command::PasteAsPiece);
        }
        (None, None) => remark(widgets::hints_that_fit(ui, &hints(app), " ", ui.available_width())),
    };
    ui.add(Label::new(text).truncate());
}

/// What a person can do next. The most useful hint comes first, because the last ones may not fit.
fn hints(app: &AppView) -> Vec<&'static str> {
    let editor = app.editor;
    if app.playback.prediction().is_some() && app.playback.is_at_end() {
        vec![label!("bar-predict-over")]
    } else if app.playback.prediction().is_some() {
        vec![label!("bar-predict-click"), label!("bar-predict-keys")]
    } else if editor.has_floating_piece() {
        vec![label!("bar-piece-place"), label!("bar-selection-stamp")]
    } else if editor.selection().is_some() {
        vec![label!("bar-selection-move"), label!("bar-selection-stamp"), label!("bar-selection-turn")]
    } else if editor.has_focus() && editor.is_drawing() {
        vec![label!("bar-stroke-move"), label!("bar-stroke-end"), label!("bar-stroke-cancel")]
    } else if editor.has_focus() {
        vec![
            label!("bar-grid-move"),
            label!("bar-grid-use"),
            label!("bar-grid-hold"),
            label!("bar-grid-leave"),
        ]
    } else if app.played_program().is_some() && editor.tool() == Tool::Point {
        let is_file = app.checker.check.submission().is_some_and(|submission| submission.path.is_some());
        let mend = if is_file { label!("bar-mend-file") } else { label!("bar-mend-pasted") };
        vec![mend, label!("bar-watch-keys"), label!("bar-watch-click"), label!("bar-watch-draw")]
    } else if app.checker.check.is_live() {
        vec![label!("bar-live-check")]
    } else {
        editor.tool().hints(app.maze().rules)
    }
}

fn small_button(ui: &mut Ui, app: &AppView, command: Command) {
    let button = Button::new(widgets::text(command.title(app), SMALL, app.palette.text)).small();
    if command.is_enabled(app) && ui.add(button).clicked() {
        app.send(command);
    }
}

fn describe(activity: Activity) -> &'static str {
    match activity {
        Activity::Opening => label!("busy-opening"),
        Activity::Pasting => label!("busy-pasting"),
        Activity::Editing => label!("busy-editing"),
        Activity::Saving => label!("busy-saving"),
        Activity::Exporting => label!("busy-exporting"),
        Activity::Copying => label!("busy-copying"),
        Activity::Recovering => label!("busy-recovering"),
        Activity::Solving => label!("busy-solving"),
    }
}
