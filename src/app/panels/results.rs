//! The searches' numbers side by side, the verdict, and the reason for it.

use eframe::egui::{Frame, Label, Rect, RichText, Role, Ui, WidgetInfo, vec2};

use crate::app::command::Command;
use crate::app::playback::PaneView;
use crate::app::theme::{self, BODY, HEADING};
use crate::app::view::AppView;
use crate::app::widgets;
use crate::explain::{fork_sentence, region_sizes, rules, verdict};
use crate::search::{Cost, Outcome, Summary};
use crate::words::{Message, grouped, label, message};

const NARROWEST_COLUMN: f32 = 32.0;
const COLUMN_GAP: f32 = 12.0;
pub(super) const MORE_NUMBERS_HEIGHT: f32 = 93.0;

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
    Regions,
    LargestRegion,
    Visited,
    Steps,
    MostWaiting,
}

impl Row {
    /// The rows that make sense for this maze and these searches.
    fn for_panes(app: &AppView, panes: &[PaneView]) -> Vec<Self> {
        let (has_regions, has_goal) = (app.maze().rules.regions, !app.maze().goals().is_empty());
        let has_cost = panes.iter().any(|pane| {
            pane.solution.and_then(|solution| solution.summary.path).is_some_and(|path| path.cost_differs())
        });
        let rows = [
            (Self::Moves, !has_regions && has_goal),
            (Self::Cost, has_cost),
            (Self::Farthest, !has_regions && !has_goal),
            (Self::Unreached, !has_regions && !has_goal),
            (Self::Regions, has_regions),
            (Self::LargestRegion, has_regions),
            (Self::Visited, true),
            (Self::Steps, panes.iter().any(|pane| pane.algorithm.repeats())),
            // With no path to compare, this is where the searches differ.
            (Self::MostWaiting, has_regions),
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
            Self::Regions => [label!("table-regions"); 2],
            Self::LargestRegion => [label!("table-largest-region"); 2],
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
            Self::Farthest => app.counting().depth(end?.reach?.farthest),
            Self::Unreached => end?.reach?.unreached,
            Self::Regions => solution.record().regions()?.number_at(step),
            Self::LargestRegion => end?.regions?.largest,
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
    let title = widgets::strong(label!("table-title"), HEADING, app.palette.text);
    table(ui, app, title, &panes, &Row::for_panes(app, &panes));
    ui.add_space(4.0);
    let frame = Frame::new().fill(app.palette.control.into()).corner_radius(8).inner_margin(vec2(12.0, 9.0));
    frame.show(ui, |ui| {
        ui.set_min_size(vec2(ui.available_width(), 54.0));
        ui.spacing_mut().item_spacing.y = 4.0;
        show_verdict(ui, app, &panes);
    });
    let heading = widgets::row(ui, 26.0);
    widgets::folding_heading(ui, app, heading, Command::Why);
    if app.playback.asks_why() {
        panes.iter().for_each(|&pane| show_reason(ui, app, pane));
    }
}

pub(super) fn more_numbers(ui: &mut Ui, app: &AppView) {
    let panes: Vec<PaneView> = app.playback.panes().collect();
    if app.maze().rules.regions {
        return show_region_sizes(ui, app, &panes);
    }
    let has_goal = !app.maze().goals().is_empty();
    let rows = if has_goal { &[Row::PathCells, Row::MostWaiting][..] } else { &[Row::MostWaiting] };
    table(ui, app, widgets::caption(label!("table-more")), &panes, rows);
}

/// Lists the sizes of the regions that are full at this step. Every right search finds the same ones.
fn show_region_sizes(ui: &mut Ui, app: &AppView, panes: &[PaneView]) {
    let heading = widgets::row(ui, 24.0);
    widgets::label_left(ui, heading, widgets::caption(label!("table-region-sizes")));
    let solution = panes.iter().filter(|pane| !pane.origin.is_a_program()).find_map(|pane| pane.solution);
    let sizes = solution.map(|solution| region_sizes(&solution.timeline, app.step()));
    widgets::prose(
        ui,
        sizes.flatten().map_or("–".to_owned(), |sizes| sizes.to_string()),
        BODY,
        app.palette.text,
    );
}

pub(super) fn show_verdict(ui: &mut Ui, app: &AppView, panes: &[PaneView]) {
    for text in verdict_texts(app, panes) {
        ui.add(Label::new(text).wrap());
    }
}

/// The verdict on the searches, or the reason that there is none yet.
pub(super) fn verdict_texts(app: &AppView, panes: &[PaneView]) -> Vec<RichText> {
    let palette = app.palette;
    let failures = panes.iter().filter_map(|pane| pane.failure);
    let mut texts: Vec<_> =
        failures.map(|failure| (message!("table-failure", cause = failure.0), palette.error)).collect();
    let summaries: Vec<Summary> = panes.iter().filter_map(|pane| Some(pane.solution?.summary)).collect();
    if app.playback.is_hidden() {
        texts = vec![(message!("table-hidden", has_regions = app.maze().rules.regions), palette.muted)];
    } else if app.playback.last_step().is_none() {
        texts.push((message!("busy-solving"), palette.muted));
    } else if !app.playback.is_at_end() {
        texts.push((message!("table-verdict-later"), palette.muted));
    } else if !summaries.is_empty() {
        texts.push((verdict(&summaries), palette.text));
    }
    texts.into_iter().map(|(text, colour)| widgets::prose_text(text, BODY, colour)).collect()
}

/// Why a search has the path that it has: what it did at its fork, or else how it chooses. A fork comes with its step.
/// It is told at the end, and to someone who has followed the link to that step.
pub(super) fn reason(app: &AppView, pane: PaneView) -> Option<(Message, Option<usize>)> {
    let algorithm = pane.origin.algorithm()?;
    let fork = pane.solution.and_then(|solution| solution.fork.as_ref());
    Some(match fork.filter(|fork| app.playback.is_at_end() || app.playback.is_at_fork(fork.step)) {
        Some(fork) => (fork_sentence(algorithm, fork, app.counting()), Some(fork.step)),
        None => (rules::in_short(algorithm, app.maze().rules), None),
    })
}

fn show_reason(ui: &mut Ui, app: &AppView, pane: PaneView) {
    let Some((words, fork_step)) = reason(app, pane) else { return };
    widgets::prose(ui, words, BODY, app.palette.text);
    if let Some(step) = fork_step {
        widgets::link(ui, app, if step == app.step() { Command::LastStep } else { Command::SeekFork(step) });
    }
    ui.add_space(2.0);
}

fn table(ui: &mut Ui, app: &AppView, title: RichText, panes: &[PaneView], rows: &[Row]) {
    let palette = app.palette;
    // A column is as wide as its final numbers need, so that it does not move while they count up.
    let width_of = |&pane: &PaneView| {
        let step = if app.playback.keeps_end_secret() { app.step() } else { usize::MAX };
        let finals = rows.iter().map(|row| figure_text(row.figure(app, pane, step)));
        let texts = finals.chain([pane.short_name().to_string()]);
        texts.map(|text| widgets::text_width(ui, text, theme::bold(BODY))).fold(NARROWEST_COLUMN, f32::max)
    };
    let widths: Vec<f32> = panes.iter().map(|pane| width_of(pane) + COLUMN_GAP).collect();
    let heading = widgets::row(ui, 24.0);
    let left_of = |column: usize| heading.right() - widths[column..].iter().sum::<f32>();
    let cell = |line: Rect, column: usize| line.with_min_x(left_of(column)).with_max_x(left_of(column + 1));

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
