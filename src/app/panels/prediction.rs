//! While a person predicts the steps: the question, and the bar of buttons that replaces the timeline.

use eframe::egui::{Align, Label, Layout, Rect, Ui, vec2};

use super::{paint_card, results};
use crate::app::command::Command;
use crate::app::theme::BODY;
use crate::app::view::AppView;
use crate::app::widgets;
use crate::words::{Message, label, message};

pub(super) fn step_and_score(app: &AppView) -> Message {
    let step = app.step();
    match app.playback.prediction().filter(|prediction| prediction.asked > 0) {
        Some(score) => message!("predict-step-and-score", step, right = score.right, asked = score.asked),
        None => message!("predict-step", step),
    }
}

pub(super) fn question(ui: &mut Ui, app: &AppView, heading_size: f32) {
    let palette = app.palette;
    let Some(prediction) = app.playback.prediction() else { return };
    let panes: Vec<_> = app.playback.panes().collect();
    if panes.iter().any(|pane| pane.finished.is_some() || pane.failure.is_some()) {
        ui.label(widgets::strong(label!("predict-over"), heading_size, palette.text));
        return results::conclusion(ui, app, &panes);
    }
    ui.add(Label::new(widgets::strong(label!("predict-question"), heading_size, palette.text)).wrap());
    match &prediction.miss {
        Some(miss) => {
            widgets::prose(ui, &miss.words[0], BODY, palette.error);
            widgets::prose(ui, &miss.words[1], BODY, palette.text);
        }
        None => widgets::prose(ui, label!("predict-how"), BODY, palette.muted),
    }
}

pub(super) fn bar(ui: &mut Ui, app: &AppView, rect: Rect) {
    paint_card(ui.painter(), rect, app.palette);
    let ui = &mut widgets::horizontal(ui, "prediction", rect.shrink2(vec2(13.0, 0.0)));
    let button = |ui: &mut Ui, command: Command, name: &str| {
        if widgets::with_tooltip(ui.button(name), app, command).clicked() {
            app.send(command);
        }
    };
    let is_wide = rect.width() > 700.0;
    button(ui, Command::StepForward, label!("play-reveal"));
    if is_wide {
        button(ui, Command::StepBack, label!("predict-back"));
        button(ui, Command::FirstStep, label!("play-again"));
    }
    let mut skips = app.settings.skips_forced_steps;
    let name = if is_wide { label!("play-skip-forced") } else { label!("predict-skip-forced-short") };
    if widgets::checkbox(ui, &mut skips, name).changed() {
        app.send(Command::SkipForcedSteps);
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        button(ui, Command::Predict, label!("predict-leave"));
        ui.add(Label::new(widgets::strong(step_and_score(app), BODY, app.palette.text)).truncate());
    });
}
