//! The neighbour order and, folded away, the other rules.

use eframe::egui::{Align, FontId, Ui};

use crate::app::command::{Command, Group, menus};
use crate::app::theme::{BODY, CONTROL_HEIGHT, SMALL};
use crate::app::view::AppView;
use crate::app::widgets;
use crate::maze::Diagonals;
use crate::words::counted;

const CONTROL_WIDTH: f32 = 158.0;

pub(super) fn show(ui: &mut Ui, app: &AppView) {
    let maze = app.maze();
    let rules = maze.rules;
    let order =
        rules.neighbours.map_or(rules.order.in_words(), |list| counted(list.moves().len(), "listed move"));
    let choices: Vec<Command> = [Command::AskNeighbours]
        .into_iter()
        .filter(|_| rules.neighbours.is_some())
        .chain(menus::orders(app))
        .collect();
    let hint = "The order in which neighbours are added. A stack gives back the last first, so DFS explores them in reverse.";
    rule(ui, app, ["Neighbour order", "Order"], &order, &choices, hint);

    let max_steps = app.playback.searches()[0].max_steps;
    let row = widgets::row(ui, 22.0);
    widgets::disclosure(
        ui,
        app,
        row,
        "More rules",
        FontId::proportional(BODY),
        app.palette.muted,
        Command::MoreRules,
    );
    if !app.settings.show_more_rules {
        // A rule that is in force is never out of sight.
        let in_force = [
            (rules.diagonals_in_force() != Diagonals::Off).then(|| "diagonals".to_owned()),
            (rules.breaks > 0).then(|| counted(rules.breaks as usize, "break")),
            maze.goals().is_empty().then(|| "no goal".to_owned()),
            max_steps.map(|steps| counted(steps, "step")),
        ];
        let in_force = in_force.into_iter().flatten().collect::<Vec<_>>().join(", ");
        if !in_force.is_empty() {
            widgets::label_in(
                ui,
                row.with_min_x(row.left() + 96.0),
                Align::Max,
                widgets::strong(in_force, SMALL, app.palette.text),
            );
        }
        return;
    }
    let diagonals = if rules.neighbours.is_some() {
        "As listed".to_owned()
    } else {
        Command::Diagonals(rules.diagonals).title(app)
    };
    let choices: Vec<Command> = menus::diagonals(app).into_iter().chain([Command::AskNeighbours]).collect();
    rule(
        ui,
        app,
        ["Diagonals"; 2],
        &diagonals,
        &choices,
        "Diagonal neighbours are added after the four straight ones. Or list any neighbours.",
    );
    let hint = "A cell is then marked once for each number of walls broken on the way to it.";
    rule(
        ui,
        app,
        ["May break"; 2],
        &Command::Breaks(rules.breaks).title(app),
        &Group::Breaks.commands(),
        hint,
    );
    let goals =
        if maze.goals().is_empty() { "no goal".to_owned() } else { counted(maze.goals().len(), "goal") };
    let ends = format!("{}, {goals}", counted(maze.starts().len(), "start"));
    rule(
        ui,
        app,
        ["Ends"; 2],
        &ends,
        &menus::ends(app),
        "With the start or the goal tool, Ctrl-click adds or removes one.",
    );
    rule(
        ui,
        app,
        ["Step limit"; 2],
        &Command::StepLimit(max_steps).title(app),
        &Group::StepLimits.commands(),
        "A search that is stopped has found nothing.",
    );
}

/// `names` are its name in full, and for a narrow panel.
fn rule(
    ui: &mut Ui,
    app: &AppView,
    [name, short_name]: [&str; 2],
    value: &str,
    choices: &[Command],
    hint: &str,
) {
    let row = widgets::row(ui, CONTROL_HEIGHT);
    let (label, control) = row.split_left_right_at_x(row.right() - CONTROL_WIDTH);
    let fits = widgets::text_width(ui, name, FontId::proportional(BODY)) < label.width() - 4.0;
    widgets::label_in(
        ui,
        label,
        Align::Min,
        widgets::text(if fits { name } else { short_name }, BODY, app.palette.muted),
    );
    widgets::dropdown(ui, app, control, name, value, choices).on_hover_text(hint);
}
