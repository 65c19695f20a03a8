//! The status bar: how to draw or what is going on, where the pointer is, and whether the work is saved.

use eframe::egui::{Align, Button, FontId, Label, Layout, Rect, Ui, vec2};

use super::legend;
use crate::app::command::Command;
use crate::app::job::Activity;
use crate::app::theme::SMALL;
use crate::app::view::{AppView, Note};
use crate::app::widgets;

/// In a narrower bar, the size of the maze and the legend give way to what is being said.
const ROOMY_WIDTH: f32 = 1100.0;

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
    let is_roomy = rect.width() >= ROOMY_WIDTH;
    if is_roomy {
        ui.label(quiet(&document.maze().size().to_string()));
    }
    if is_roomy || (app.status.note.is_none() && app.editor.selection().is_none()) {
        legend::show(ui, app);
    }
    if let Some(cell) = app.editor.pointed().map(|cell| app.counted(cell)) {
        ui.label(quiet(&if is_roomy {
            format!("Row {}, column {}", cell.row, cell.col)
        } else {
            cell.to_string()
        }));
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
        if fraction > 0.0 {
            ui.label(quiet(&format!("{:2.0}%", (fraction * 100.0).floor())).monospace());
        }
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
        (None, Some(Note::Pasted)) => {
            ui.label(widgets::text("The pasted maze has replaced the drawing.", SMALL, palette.text));
            small_button(ui, app, Command::Undo);
            return small_button(ui, app, Command::PasteAsPiece);
        }
        (None, None) => {
            let hints = hints(app);
            let fits = |text: &String| {
                widgets::text_width(ui, text, FontId::proportional(SMALL)) <= ui.available_width()
            };
            quiet(
                &(1..=hints.len()).rev().map(|count| hints[..count].join(" ")).find(fits).unwrap_or_default(),
            )
        }
    };
    ui.add(Label::new(message).truncate());
}

/// Sentences, of which the later are left out where room is short.
fn hints(app: &AppView) -> Vec<&'static str> {
    let editor = app.editor;
    let hints: &[&str] = match editor.selection() {
        _ if app.playback.prediction().is_some() => {
            &["Click the cell that is taken next.", "Or Tab to the grid, and use the arrows and Space."]
        }
        Some(selection) if selection.is_floating() => {
            &["Enter drops it.", "Ctrl+D stamps another.", "Esc puts it back."]
        }
        Some(_) => {
            &["Drag it, or use the arrows.", "Ctrl+D stamps a copy.", "Shift+H, V and R flip and rotate."]
        }
        None if editor.has_focus() && editor.is_drawing() => {
            &["Arrows move, by ten with Shift.", "Space ends it.", "Esc cancels."]
        }
        None if editor.has_focus() => {
            &["Arrows move.", "Space uses the tool.", "Hold it to draw as you move.", "Esc leaves the grid."]
        }
        None if app.checker.is_live() => &["Draw to try your program on another maze."],
        None => editor.tool().hints(),
    };
    let way_out = (app.playback.is_for_drawing() && editor.selection().is_none())
        .then_some("D or Run shows the searches.");
    hints.iter().copied().chain(way_out).collect()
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
