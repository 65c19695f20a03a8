//! The rules in the side panel, under one heading that folds them away.

use eframe::egui::{Response, Ui};

use crate::app::command::{Command, Group, menus};
use crate::app::theme::{BODY, CONTROL_HEIGHT, SMALL};
use crate::app::view::AppView;
use crate::app::widgets;
use crate::maze::{Diagonals, Rules};
use crate::words::{Message, label, message, with_commas};

const CONTROL_WIDTH: f32 = 158.0;

pub(super) fn show(ui: &mut Ui, app: &AppView) {
    let row = widgets::row(ui, 26.0);
    widgets::folding_heading(ui, app, row, Command::MoreRules);
    if app.settings.show_more_rules {
        return show_rules(ui, app);
    }
    // A rule that is in force must be visible, even while it is folded away.
    let in_force = with_commas(unusual_rules(app)).to_string();
    if !in_force.is_empty() {
        let summary = widgets::strong(in_force, SMALL, app.palette.text);
        widgets::label_right(ui, row.with_min_x(row.left() + 72.0), summary);
    }
}

fn unusual_rules(app: &AppView) -> Vec<Message> {
    let rules = app.maze().rules;
    let unusual = [
        rules.regions.then(|| message!("rule-in-force-regions")),
        (rules.order != Rules::default().order && rules.neighbours.is_none())
            .then(|| message!("rule-in-force-order", order = rules.order)),
        rules.neighbours.map(|list| message!("rule-listed-moves", moves = list.moves().len())),
        (rules.diagonals_in_force() != Diagonals::Off).then(|| message!("rule-in-force-diagonals")),
        (rules.breaks > 0).then(|| message!("rule-in-force-breaks", breaks = rules.breaks)),
        (app.maze().goals().is_empty() && !rules.regions).then(|| message!("rule-in-force-no-goal")),
        app.playback.searches()[0].max_steps.map(|steps| message!("choose-step-limit", steps)),
    ];
    unusual.into_iter().flatten().collect()
}

fn show_rules(ui: &mut Ui, app: &AppView) {
    let maze = app.maze();
    let mut choices = menus::orders(app);
    let mut order = Command::Order(maze.rules.order).name(app);
    if let Some(list) = maze.rules.neighbours {
        choices.insert(0, Command::AskNeighbours);
        order = message!("rule-listed-moves", moves = list.moves().len());
    }
    rule(ui, app, [label!("menu-neighbour-order"), label!("rule-order-short")], order, &choices);
    widgets::prose(ui, label!("rule-order-hint"), SMALL, app.palette.muted);

    let diagonals = match maze.rules.neighbours {
        Some(_) => message!("rule-diagonals-as-listed"),
        None => Command::Diagonals(maze.rules.diagonals).name(app),
    };
    let choices = [menus::diagonals(app), vec![Command::AskNeighbours]].concat();
    rule(ui, app, [label!("menu-diagonals"); 2], diagonals, &choices)
        .on_hover_text(label!("rule-diagonals-hint"));

    let to_find = Command::Regions(maze.rules.regions).name(app);
    rule(ui, app, [label!("menu-find"), label!("rule-find-short")], to_find, &menus::things_to_find(app));
    if maze.rules.regions {
        widgets::prose(ui, label!("rule-regions-hint"), SMALL, app.palette.muted);
    }

    // Only a file can ask for breaks together with regions. They must then be there to be turned off.
    if !maze.rules.regions || maze.rules.breaks > 0 {
        let breaks = Command::Breaks(maze.rules.breaks).name(app);
        rule(ui, app, [label!("rule-breaks"); 2], breaks, &Group::Breaks.commands(app))
            .on_hover_text(label!("rule-breaks-hint"));
    }
    if !maze.rules.regions {
        let ends = message!("rule-ends-count", starts = maze.starts().len(), goals = maze.goals().len());
        rule(ui, app, [label!("rule-ends"); 2], ends, &menus::ends(app))
            .on_hover_text(label!("rule-ends-hint"));
    }

    let limit = Command::StepLimit(app.playback.searches()[0].max_steps).name(app);
    rule(ui, app, [label!("menu-step-limit"); 2], limit, &Group::StepLimits.commands(app))
        .on_hover_text(label!("rule-step-limit-hint"));
}

/// A name with a dropdown. The second of `names` is a shorter one, for when the first does not fit.
fn rule(ui: &mut Ui, app: &AppView, names: [&str; 2], value: Message, choices: &[Command]) -> Response {
    let row = widgets::row(ui, CONTROL_HEIGHT);
    let (label, control) = row.split_left_right_at_x(row.right() - CONTROL_WIDTH);
    let name = if widgets::fits(ui, names[0], BODY, label.width() - 4.0) { names[0] } else { names[1] };
    widgets::label_left(ui, label, widgets::text(name, BODY, app.palette.muted));
    widgets::dropdown(ui, app, control, names[0], value, choices)
}
