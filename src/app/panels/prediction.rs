//! The question that is being asked, and the controls that stand in for the timeline meanwhile.

use eframe::egui::{Align, Button, Layout, Rect, Ui, vec2};

use super::{card, results};
use crate::app::command::Command;
use crate::app::theme::BODY;
use crate::app::view::AppView;
use crate::app::widgets;
use crate::words::grouped;

/// The step, and the score if there is one.
pub(super) fn standing(app: &AppView) -> String {
    let scored = app.playback.prediction().filter(|prediction| prediction.asked > 0);
    let score =
        scored.map(|prediction| format!("\u{2003}{} of {} right", prediction.right, prediction.asked));
    format!("Step {}{}", grouped(app.step()), score.unwrap_or_default())
}

pub(super) fn question(ui: &mut Ui, app: &AppView, heading_size: f32) {
    let palette = app.palette;
    let Some(prediction) = app.playback.prediction() else { return };
    let panes: Vec<_> = app.playback.panes().collect();
    if panes.iter().any(|pane| pane.finished.is_some() || pane.failure.is_some()) {
        ui.label(widgets::strong("That was the last step", heading_size, palette.text));
        return results::conclusion(ui, app, &panes);
    }
    ui.add(
        eframe::egui::Label::new(widgets::strong("Which cell is taken next?", heading_size, palette.text))
            .wrap(),
    );
    match &prediction.miss {
        Some(miss) => {
            widgets::prose(ui, &miss.words[0], BODY, palette.error);
            widgets::prose(ui, &miss.words[1], BODY, palette.text);
        }
        None => widgets::prose(ui, "Click it, or press Page Down to reveal it.", BODY, palette.muted),
    }
}

pub(super) fn bar(ui: &mut Ui, app: &AppView, rect: Rect) {
    card(ui.painter(), rect, app.palette);
    let ui = &mut widgets::region(
        ui,
        "prediction",
        rect.shrink2(vec2(13.0, 0.0)),
        Layout::left_to_right(Align::Center),
    );
    let button = |ui: &mut Ui, command: Command, name: &str| {
        if widgets::explain_on_hover(ui.add(Button::new(name)), app, command).clicked() {
            app.send(command);
        }
    };
    let is_roomy = rect.width() > 700.0;
    button(ui, Command::StepForward, "Reveal");
    if is_roomy {
        button(ui, Command::StepBack, "Back");
        button(ui, Command::FirstStep, "Begin again");
    }
    let mut skips = app.settings.skips_forced_steps;
    if widgets::checkbox(
        ui,
        &mut skips,
        if is_roomy { Command::SkipForcedSteps.title(app) } else { "Skip forced".to_owned() },
    )
    .changed()
    {
        app.send(Command::SkipForcedSteps);
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        button(ui, Command::Predict, "Leave");
        ui.add(eframe::egui::Label::new(widgets::strong(standing(app), BODY, app.palette.text)).truncate());
    });
}
