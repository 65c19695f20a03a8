//! While a person predicts the steps: the question, and the bar of buttons that replaces the timeline.

use eframe::egui::{Align, Label, Layout, Rect, Separator, Ui, vec2};

use super::{paint_card, results};
use crate::app::command::Command;
use crate::app::playback::Answer;
use crate::app::theme::BODY;
use crate::app::view::AppView;
use crate::app::widgets;
use crate::explain::rules;
use crate::maze::Rules;
use crate::words::{Message, label, message};

pub(super) fn step_and_score(app: &AppView) -> Message {
    let step = app.step();
    match app.playback.prediction().filter(|prediction| prediction.guessed > 0) {
        Some(score) => message!("predict-step-and-score", step, right = score.right, guessed = score.guessed),
        None => message!("predict-step", step),
    }
}

pub(super) fn question(ui: &mut Ui, app: &AppView, heading_size: f32) {
    let palette = app.palette;
    let Some(prediction) = app.playback.prediction() else { return };
    let panes: Vec<_> = app.playback.panes().collect();
    let is_over = panes.iter().any(|pane| pane.finished.is_some() || pane.failure.is_some());
    let heading = if is_over { label!("predict-over") } else { label!("predict-question") };
    ui.add(Label::new(widgets::strong(heading, heading_size, palette.text)).wrap());
    match &prediction.answer {
        Some(Answer::Wrong(_, [fault, rule])) => {
            widgets::prose(ui, fault, BODY, palette.error);
            return widgets::prose(ui, rule, BODY, palette.text);
        }
        Some(Answer::Right(cell)) => {
            let words = message!("predict-right", cell = app.cell_as_shown(*cell));
            ui.label(widgets::strong(words, BODY, palette.start));
        }
        Some(Answer::Revealed(cell)) => widgets::prose(
            ui,
            message!("predict-revealed", cell = app.cell_as_shown(*cell)),
            BODY,
            palette.text,
        ),
        None if is_over => {}
        None => widgets::prose(ui, label!("predict-how"), BODY, palette.muted),
    }
    if is_over {
        results::show_verdict(ui, app, &panes);
    } else if app.settings.hides_waiting || !panes[0].origin.has_waiting_entries() {
        // With no list of waiting cells to go by, the order is needed to work out the answer.
        let of_maze = app.maze().rules;
        let order = panes[0].algorithm.order.unwrap_or(of_maze.order);
        widgets::prose(ui, rules::neighbour_order(Rules { order, ..of_maze }), BODY, palette.muted);
    }
}

/// The two options, which are in the side panel.
pub(super) fn options(ui: &mut Ui, app: &AppView) {
    for command in [Command::HideWaiting, Command::SkipForcedSteps] {
        if widgets::checkbox(ui, &mut (command.is_on(app) == Some(true)), command.name(app)).changed() {
            app.send(command);
        }
    }
    ui.add(Separator::default().spacing(7.0));
}

pub(super) fn bar(ui: &mut Ui, app: &AppView, rect: Rect) {
    paint_card(ui.painter(), rect, app.palette);
    let ui = &mut widgets::horizontal(ui, "prediction", rect.shrink2(vec2(13.0, 0.0)));
    let button = |ui: &mut Ui, command: Command, name: &str| {
        if widgets::with_tooltip(ui.button(name), app, command).clicked() {
            app.send(command);
        }
    };
    button(ui, Command::StepForward, label!("play-reveal"));
    if rect.width() > 560.0 {
        button(ui, Command::StepBack, label!("predict-back"));
        button(ui, Command::FirstStep, label!("play-again"));
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        button(ui, Command::Predict, label!("predict-leave"));
        ui.add(Label::new(widgets::strong(step_and_score(app), BODY, app.palette.text)).truncate());
    });
}
