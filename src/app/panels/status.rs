//! The status bar: how to draw or what is going on, where the pointer is, and whether the work is saved.

use eframe::egui::{Align, Button, Label, Layout, Rect, Ui, vec2};

use crate::app::command::Command;
use crate::app::jobs::JobKind;
use crate::app::theme::SMALL;
use crate::app::{App, widgets};

const KEYBOARD_HINT: &str = "Arrows move. Space draws; hold it to draw as you move. Esc leaves the grid.";

pub(super) fn show(ui: &mut Ui, app: &App, rect: Rect) {
    let ui = &mut widgets::region(
        ui,
        "status",
        rect.shrink2(vec2(16.0, 0.0)),
        Layout::right_to_left(Align::Center),
    );
    let (palette, document) = (app.palette(), &app.document);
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
    let job =
        app.jobs.newest().and_then(|job| Some((job.label, job.task.shown_progress(ui)?, Some(job.kind))));
    if let Some((label, fraction, kind)) =
        job.or_else(|| Some(("Solving…", app.solver.shown_progress(ui)?, None)))
    {
        ui.label(widgets::text(label, SMALL, palette.text));
        widgets::progress_bar(ui, fraction);
        // A save is all or nothing, and hiding the search is what stops a solve.
        let stop = kind.map_or(Some(Command::ShowSearch), |kind| {
            (kind != JobKind::Save).then_some(Command::Cancel(kind))
        });
        if let Some(stop) = stop
            && ui.add(Button::new(widgets::text("Cancel", SMALL, palette.text)).small()).clicked()
        {
            app.send(stop);
        }
        return;
    }
    let message = match (app.keeper.recovery_failure(), &app.note) {
        (Some(failure), _) => widgets::text(
            format!("Save soon. There is no recovery copy, as {failure}."),
            SMALL,
            palette.error,
        ),
        (None, Some(note)) => widgets::text(note, SMALL, palette.text),
        (None, None) => quiet(if app.editor.has_focus() { KEYBOARD_HINT } else { app.editor.tool.hint() }),
    };
    ui.add(Label::new(message).truncate());
}
