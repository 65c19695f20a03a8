//! The searches' numbers side by side, and the verdict.

use eframe::egui::{Align, FontId, Frame, Rect, Role, Ui, WidgetInfo, vec2};

use crate::app::command::Command;
use crate::app::playback::PaneView;
use crate::app::theme::{self, BODY, HEADING};
use crate::app::view::AppView;
use crate::app::widgets;
use crate::explain::{fork_sentence, verdict};
use crate::search::{Cost, Fork, Outcome, Summary};
use crate::words::grouped;

const LEAST_COLUMN: f32 = 44.0;
const COLUMN_GAP: f32 = 12.0;

/// Less is better. A row holds only one kind.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Figure {
    Count(usize),
    Cost(Cost),
}

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Moves,
    Cost,
    PathCells,
    Farthest,
    Unreached,
    Visited,
    Steps,
    MostWaiting,
}

impl Row {
    /// Those that say something of these searches.
    fn for_panes(app: &AppView, panes: &[PaneView]) -> Vec<Self> {
        let has_goal = !app.maze().goals().is_empty();
        let has_cost = panes.iter().any(|pane| {
            pane.solution.and_then(|solution| solution.summary.path).is_some_and(|path| path.cost_differs())
        });
        let rows = [
            (Self::Moves, has_goal),
            (Self::Cost, has_cost),
            (Self::PathCells, has_goal),
            (Self::Farthest, !has_goal),
            (Self::Unreached, !has_goal),
            (Self::Visited, true),
            (Self::Steps, panes.iter().any(|pane| pane.algorithm.repeats())),
            (Self::MostWaiting, true),
        ];
        rows.into_iter().filter_map(|(row, is_wanted)| is_wanted.then_some(row)).collect()
    }

    /// In full, and for a narrow column.
    fn names(self, app: &AppView) -> [&'static str; 2] {
        match self {
            Self::Moves => ["Moves"; 2],
            Self::Cost => ["Cost"; 2],
            Self::PathCells => ["Cells on the path", "Path cells"],
            Self::Farthest => ["Greatest depth", "Depth"],
            Self::Unreached => ["Cells not reached", "Unreached"],
            Self::Visited => {
                [if app.maze().rules.breaks > 0 { "States visited" } else { "Cells visited" }, "Visited"]
            }
            Self::Steps => ["Steps"; 2],
            Self::MostWaiting => ["Most waiting", "Waiting"],
        }
    }

    /// As it stands at a step. What is known only at the end is `None` until then.
    fn figure(self, app: &AppView, pane: PaneView, step: usize) -> Option<Figure> {
        let solution = pane.solution?;
        let end = Some(solution.summary).filter(|_| solution.is_over(step));
        Some(Figure::Count(match self {
            Self::Moves => end?.path?.moves,
            Self::Cost => return Some(Figure::Cost(end?.path?.cost)),
            Self::PathCells => end?.path?.moves + 1,
            Self::Farthest => app.settings.counting.depth(end?.reach?.farthest),
            Self::Unreached => end?.reach?.unreached,
            Self::Visited => solution.timeline.counts(step).visited,
            Self::Steps => step.min(solution.summary.steps),
            Self::MostWaiting => solution.timeline.counts(step).most_waiting,
        }))
    }
}

fn written(figure: Option<Figure>) -> String {
    match figure {
        Some(Figure::Count(count)) => grouped(count),
        Some(Figure::Cost(cost)) => cost.to_string(),
        None => "–".to_owned(),
    }
}

pub(super) fn show(ui: &mut Ui, app: &AppView) {
    let panes: Vec<PaneView> = app.playback.panes().collect();
    table(ui, app, &panes, &Row::for_panes(app, &panes));
    ui.add_space(6.0);
    Frame::new().fill(app.palette.control.into()).corner_radius(8).inner_margin(vec2(12.0, 9.0)).show(
        ui,
        |ui| {
            ui.set_min_size(vec2(ui.available_width(), 36.0));
            ui.spacing_mut().item_spacing.y = 4.0;
            conclusion(ui, app, &panes);
        },
    );
}

pub(super) fn conclusion(ui: &mut Ui, app: &AppView, panes: &[PaneView]) {
    let palette = app.palette;
    let say = |ui: &mut Ui, text: &str, colour| widgets::prose(ui, text, BODY, colour);
    let failures: Vec<String> = panes.iter().filter_map(|pane| Some(format!("{}.", pane.failure?))).collect();
    let solved = || panes.iter().filter_map(|pane| pane.solution);
    if app.playback.is_hidden() {
        return say(ui, "The search is hidden. Make a guess, then press Run.", palette.muted);
    }
    failures.iter().for_each(|failure| say(ui, failure, palette.error));
    if app.playback.last_step().is_none() {
        return say(ui, "Solving…", palette.muted);
    }
    if solved().all(|solution| solution.is_over(app.step())) {
        let summaries: Vec<Summary> = solved().map(|solution| solution.summary).collect();
        summaries.first().into_iter().for_each(|_| say(ui, &verdict(&summaries), palette.text));
    } else if solved().all(|solution| solution.fork.as_ref().is_none_or(|fork| fork.step != app.step())) {
        say(ui, "The verdict comes when the clock reaches the end.", palette.muted);
    }
    // A fork is told at its own step too, so that the link leads to its explanation.
    for solution in solved().filter(|_| !app.playback.is_for_drawing()) {
        let is_told = |fork: &&Fork| {
            solution.is_over(app.step()) || (fork.step == app.step() && !app.playback.is_playing())
        };
        let Some(fork) = solution.fork.as_ref().filter(is_told) else { continue };
        say(ui, &fork_sentence(solution.summary.algorithm, fork, app.settings.counting), palette.text);
        widgets::link(
            ui,
            app,
            if fork.step == app.step() { Command::LastStep } else { Command::Seek(fork.step) },
        );
    }
}

fn table(ui: &mut Ui, app: &AppView, panes: &[PaneView], rows: &[Row]) {
    let palette = app.palette;
    // As wide as they will get, so that the columns stay still while the figures count up.
    let width_of = |pane: &PaneView| {
        let texts = rows
            .iter()
            .map(|row| written(row.figure(app, *pane, usize::MAX)))
            .chain([pane.algorithm.short()]);
        texts.map(|text| widgets::text_width(ui, &text, theme::bold(BODY))).fold(LEAST_COLUMN, f32::max)
            + COLUMN_GAP
    };
    let widths: Vec<f32> = panes.iter().map(width_of).collect();
    let edge = |line: Rect, index: usize| line.right() - widths[index..].iter().sum::<f32>();
    let column =
        |line: Rect, index: usize| line.with_min_x(edge(line, index)).with_max_x(edge(line, index + 1));

    let heading = widgets::row(ui, 24.0);
    widgets::label_in(
        ui,
        heading.with_max_x(edge(heading, 0) + COLUMN_GAP),
        Align::Min,
        widgets::strong("Results", HEADING, palette.text),
    );
    for (index, pane) in panes.iter().enumerate() {
        let name = widgets::strong(pane.algorithm.short(), BODY, pane.ink(palette).text);
        widgets::label_in(ui, column(heading, index), Align::Max, name);
    }
    for row in rows {
        let line = widgets::row(ui, 19.0);
        let room = line.with_max_x(edge(line, 0) + COLUMN_GAP / 2.0);
        let [name, short_name] = row.names(app);
        let fits = widgets::text_width(ui, name, FontId::proportional(BODY)) <= room.width();
        widgets::label_in(
            ui,
            room,
            Align::Min,
            widgets::text(if fits { name } else { short_name }, BODY, palette.muted),
        );
        for (index, &pane) in panes.iter().enumerate() {
            let own = row.figure(app, pane, app.step());
            let is_better = own.is_some()
                && panes.iter().all(|pane| {
                    pane.finished.is_some_and(|solution| solution.summary.outcome != Outcome::StepLimit)
                })
                && panes.iter().any(|&other| row.figure(app, other, app.step()) > own);
            let styled = if is_better {
                widgets::strong(written(own), BODY, palette.text)
            } else {
                widgets::text(written(own), BODY, palette.text)
            };
            let spoken = || format!("{} {}: {}", pane.algorithm.short(), name.to_lowercase(), written(own));
            widgets::label_in(ui, column(line, index), Align::Max, styled)
                .widget_info(|| WidgetInfo::labeled(Role::Label, true, spoken()));
        }
    }
}
