//! The status bar: how to draw or what is going on, where the pointer is, and whether the work is saved.

use eframe::egui::{Align, Button, Label, Layout, Rect, Ui, vec2};

use crate::app::command::Command;
use crate::app::job::Activity;
use crate::app::theme::SMALL;
use crate::app::view::AppView;
use crate::app::view::Note;
use crate::app::widgets;

const KEYBOARD_HINT: &str = "Arrows move. Space draws; hold it to draw as you move. Esc leaves the grid.";

pub(super) fn show(ui: &mut Ui, app: &AppView, rect: Rect) {
    let ui = &mut widgets::region(
        ui,
        "status",
        rect.shrink2(vec2(16.0, 0.0)),
        Layout::right_to_left(Align::Center),
    );
    let palette = app.palette;
    let document = &app.workspace.document;
    let quiet = |text: &str| widgets::text(text, SMALL, palette.muted);
    ui.spacing_mut().item_spacing.x = 20.0;
    ui.label(match document.file() {
        _ if document.is_unsaved() => widgets::strong("Unsaved changes", SMALL, palette.text),
        Some(_) => quiet("Saved"),
        None if document.path().is_some() => quiet("Imported"),
        None => quiet("No changes"),
    });
    ui.label(quiet(&document.maze().size().to_string()));
    if let Some(cell) = app.editor.pointed() {
        ui.label(quiet(&format!("Row {}, column {}", cell.row, cell.col)));
    }

    let ui = &mut widgets::region(
        ui,
        "message",
        ui.available_rect_before_wrap(),
        Layout::left_to_right(Align::Center),
    );
    ui.spacing_mut().item_spacing.x = 10.0;
    if let Some((activity, pace)) = app.status.activity
        && let Some(fraction) = widgets::shown_progress(ui, pace)
    {
        ui.label(widgets::text(describe(activity), SMALL, palette.text));
        widgets::progress_bar(ui, fraction);
        return small_button(ui, app, Command::Cancel(activity));
    }
    let message = match (&app.status.recovery_failure, app.status.note) {
        (Some(failure), _) => widgets::text(
            format!("Save soon. There is no recovery copy, as {failure}."),
            SMALL,
            palette.error,
        ),
        (None, Some(Note::Text(note))) => widgets::text(note, SMALL, palette.text),
        (None, Some(Note::NoFileChosen)) => {
            ui.label(quiet("No file was chosen."));
            return small_button(ui, app, Command::TypePath);
        }
        (None, None) => quiet(if app.editor.has_focus() { KEYBOARD_HINT } else { app.editor.tool.hint() }),
    };
    ui.add(Label::new(message).truncate());
}

fn small_button(ui: &mut Ui, app: &AppView, command: Command) {
    let button = Button::new(widgets::text(command.title(app), SMALL, app.palette.text)).small();
    if command.is_enabled(app) && ui.add(button).clicked() {
        app.send(command);
    }
}

fn describe(activity: Activity) -> &'static str {
    match activity {
        Activity::Opening => "Opening…",
        Activity::Pasting => "Pasting…",
        Activity::Editing => "Working…",
        Activity::Saving => "Saving…",
        Activity::Exporting => "Exporting…",
        Activity::Copying => "Copying…",
        Activity::Recovering => "Looking for unsaved work…",
        Activity::Solving => "Solving…",
    }
}
