//! The searches' numbers side by side, and the verdict.

use eframe::egui::{Frame, Rect, Role, Ui, WidgetInfo, vec2};

use crate::app::command::Command;
use crate::app::playback::PaneView;
use crate::app::theme::{self, BODY, HEADING};
use crate::app::view::AppView;
use crate::app::widgets;
use crate::explain::{fork_sentence, verdict};
use crate::search::{Cost, Outcome, Summary};
use crate::words::{grouped, label, message};

const NARROWEST_COLUMN: f32 = 44.0;
const COLUMN_GAP: f32 = 12.0;

/// A number in the table. The smaller one in a row is the better one.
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
    /// The rows that make sense for this maze and these searches.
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

    /// The full name, and a shorter one for a narrow panel.
    fn names(self, app: &AppView) -> [&'static str; 2] {
        match self {
            Self::Moves => [label!("table-moves"); 2],
            Self::Cost => [label!("table-cost"); 2],
            Self::PathCells => [label!("table-path-cells"), label!("table-path-cells-short")],
            Self::Farthest => [label!("table-farthest"), label!("table-farthest-short")],
            Self::Unreached => [label!("table-unreached"), label!("table-unreached-short")],
            Self::Visited if app.maze().rules.breaks > 0 => {
                [label!("table-states"), label!("table-visited-short")]
            }
            Self::Visited => [label!("table-visited"), label!("table-visited-short")],
            Self::Steps => [label!("table-steps"); 2],
            Self::MostWaiting => [label!("table-waiting"), label!("table-waiting-short")],
        }
    }

    /// The number at this step. One that is known only when the search ends is `None` until then.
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

fn figure_text(figure: Option<Figure>) -> String {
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
    let frame = Frame::new().fill(app.palette.control.into()).corner_radius(8).inner_margin(vec2(12.0, 9.0));
    frame.show(ui, |ui| {
        ui.set_min_size(vec2(ui.available_width(), 36.0));
        ui.spacing_mut().item_spacing.y = 4.0;
        conclusion(ui, app, &panes);
    });
}

/// The verdict on the searches, or the reason that there is none yet.
pub(super) fn conclusion(ui: &mut Ui, app: &AppView, panes: &[PaneView]) {
    let (palette, step) = (app.palette, app.step());
    if app.playback.is_hidden() {
        return widgets::prose(ui, label!("table-hidden"), BODY, palette.muted);
    }
    for failure in panes.iter().filter_map(|pane| pane.failure) {
        widgets::prose(ui, message!("table-failure", cause = failure.0), BODY, palette.error);
    }
    if app.playback.last_step().is_none() {
        return widgets::prose(ui, label!("busy-solving"), BODY, palette.muted);
    }
    let solutions: Vec<_> = panes.iter().filter_map(|pane| pane.solution).collect();
    let are_all_over = solutions.iter().all(|solution| solution.is_over(step));
    let is_at_a_fork = solutions.iter().flat_map(|solution| &solution.fork).any(|fork| fork.step == step);
    if are_all_over && !solutions.is_empty() {
        let summaries: Vec<Summary> = solutions.iter().map(|solution| solution.summary).collect();
        widgets::prose(ui, verdict(&summaries), BODY, palette.text);
    } else if !are_all_over && !is_at_a_fork {
        widgets::prose(ui, label!("table-verdict-later"), BODY, palette.muted);
    }
    for solution in solutions.into_iter().filter(|_| !app.playback.is_for_drawing()) {
        let Some((fork, algorithm)) = solution.fork.as_ref().zip(solution.summary.origin.algorithm()) else {
            continue;
        };
        // A fork is explained at the end, with a link to its step. It is explained at that step too.
        if solution.is_over(step) || (fork.step == step && !app.playback.is_playing()) {
            let explanation = fork_sentence(algorithm, fork, app.settings.counting);
            widgets::prose(ui, explanation, BODY, palette.text);
            widgets::link(
                ui,
                app,
                if fork.step == step { Command::LastStep } else { Command::Seek(fork.step) },
            );
        }
    }
}

fn table(ui: &mut Ui, app: &AppView, panes: &[PaneView], rows: &[Row]) {
    let palette = app.palette;
    // A column is as wide as its final numbers need, so that it does not move while they count up.
    let width_of = |&pane: &PaneView| {
        let finals = rows.iter().map(|row| figure_text(row.figure(app, pane, usize::MAX)));
        let texts = finals.chain([pane.short_name().to_string()]);
        texts.map(|text| widgets::text_width(ui, text, theme::bold(BODY))).fold(NARROWEST_COLUMN, f32::max)
    };
    let widths: Vec<f32> = panes.iter().map(|pane| width_of(pane) + COLUMN_GAP).collect();
    let heading = widgets::row(ui, 24.0);
    let left_of = |column: usize| heading.right() - widths[column..].iter().sum::<f32>();
    let cell = |line: Rect, column: usize| line.with_min_x(left_of(column)).with_max_x(left_of(column + 1));

    let title = widgets::strong(label!("table-title"), HEADING, palette.text);
    widgets::label_left(ui, heading.with_max_x(left_of(0) + COLUMN_GAP), title);
    for (column, pane) in panes.iter().enumerate() {
        let name = widgets::strong(pane.short_name(), BODY, pane.colours(palette).text);
        widgets::label_right(ui, cell(heading, column), name);
    }
    let can_compare =
        panes.iter().all(|pane| pane.finished.is_some_and(|it| it.summary.outcome != Outcome::StepLimit));
    for row in rows {
        let line = widgets::row(ui, 19.0);
        let label = line.with_max_x(left_of(0) + COLUMN_GAP / 2.0);
        let [name, short_name] = row.names(app);
        let shown_name = if widgets::fits(ui, name, BODY, label.width()) { name } else { short_name };
        widgets::label_left(ui, label, widgets::text(shown_name, BODY, palette.muted));
        let figures: Vec<_> = panes.iter().map(|&pane| row.figure(app, pane, app.step())).collect();
        for (column, (pane, &figure)) in panes.iter().zip(&figures).enumerate() {
            let is_better = can_compare && figure.is_some() && figures.iter().any(|&other| other > figure);
            let value = figure_text(figure);
            let style = if is_better { widgets::strong } else { widgets::text };
            widgets::label_right(ui, cell(line, column), style(&value, BODY, palette.text)).widget_info(
                || {
                    let (search, row) = (pane.origin, name.to_lowercase());
                    WidgetInfo::labeled(Role::Label, true, message!("table-cell", search, row, value))
                },
            );
        }
    }
}
