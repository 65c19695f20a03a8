//! The searches' numbers side by side, and the verdict.

use eframe::egui::{Align, FontId, Frame, Rect, Role, Ui, WidgetInfo, vec2};

use crate::app::playback::PaneView;
use crate::app::theme::{self, BODY, HEADING};
use crate::app::view::AppView;
use crate::app::widgets;
use crate::explain::verdict;
use crate::search::{Cost, Summary};
use crate::words::{grouped, sentence};

const LEAST_COLUMN: f32 = 52.0;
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
    Visited,
    MostWaiting,
}

impl Row {
    const ALL: [Self; 5] = [Self::Moves, Self::Cost, Self::PathCells, Self::Visited, Self::MostWaiting];

    /// In full, and for a narrow column.
    fn names(self) -> [&'static str; 2] {
        match self {
            Self::Moves => ["Moves"; 2],
            Self::Cost => ["Cost"; 2],
            Self::PathCells => ["Cells on the path", "Path cells"],
            Self::Visited => ["Cells visited", "Visited"],
            Self::MostWaiting => ["Most waiting", "Waiting"],
        }
    }

    fn figure(self, pane: PaneView) -> Option<Figure> {
        let summary = pane.solution?.summary;
        Some(match self {
            Self::Moves => Figure::Count(summary.path?.moves),
            Self::Cost => Figure::Cost(summary.path?.cost),
            Self::PathCells => Figure::Count(summary.path?.moves + 1),
            Self::Visited => Figure::Count(summary.visited),
            Self::MostWaiting => Figure::Count(summary.peak_frontier),
        })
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
    let summaries: Vec<Summary> = panes.iter().filter_map(|pane| Some(pane.solution?.summary)).collect();
    let has_cost = summaries.iter().any(|summary| summary.path.is_some_and(|path| path.cost_differs()));
    let rows: Vec<Row> = Row::ALL.into_iter().filter(|&row| has_cost || row != Row::Cost).collect();
    table(ui, app, &panes, &rows);
    ui.add_space(6.0);
    let palette = app.palette;
    Frame::new().fill(palette.control.into()).corner_radius(8).inner_margin(vec2(12.0, 9.0)).show(ui, |ui| {
        ui.set_min_size(vec2(ui.available_width(), 36.0));
        let (text, colour) = match panes.iter().find_map(|pane| Some((pane.algorithm, pane.failure?))) {
            Some((algorithm, failure)) => {
                (format!("{} could not run. {}", algorithm.about().short, sentence(failure)), palette.error)
            }
            None if app.playback.is_hidden() => {
                ("The search is hidden. Make a guess, then press Run.".to_owned(), palette.muted)
            }
            None if summaries.is_empty() => ("Solving…".to_owned(), palette.muted),
            None => (verdict(&summaries), palette.text),
        };
        widgets::paragraph(ui, widgets::text(text, BODY, colour));
    });
}

fn table(ui: &mut Ui, app: &AppView, panes: &[PaneView], rows: &[Row]) {
    let palette = app.palette;
    let width_of = |pane: &PaneView| {
        let texts = rows.iter().map(|row| written(row.figure(*pane))).chain([pane
            .algorithm
            .about()
            .short
            .to_owned()]);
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
        let name = widgets::strong(pane.algorithm.about().short, BODY, pane.ink(palette).text);
        widgets::label_in(ui, column(heading, index), Align::Max, name);
    }
    for row in rows {
        let line = widgets::row(ui, 19.0);
        let room = line.with_max_x(edge(line, 0) + COLUMN_GAP / 2.0);
        let [name, short_name] = row.names();
        let fits = widgets::text_width(ui, name, FontId::proportional(BODY)) <= room.width();
        widgets::label_in(
            ui,
            room,
            Align::Min,
            widgets::text(if fits { name } else { short_name }, BODY, palette.muted),
        );
        for (index, &pane) in panes.iter().enumerate() {
            let own = row.figure(pane);
            let is_better = own.is_some() && panes.iter().any(|&other| row.figure(other) > own);
            let styled = if is_better {
                widgets::strong(written(own), BODY, palette.text)
            } else {
                widgets::text(written(own), BODY, palette.text)
            };
            let spoken =
                || format!("{} {}: {}", pane.algorithm.about().short, name.to_lowercase(), written(own));
            widgets::label_in(ui, column(line, index), Align::Max, styled)
                .widget_info(|| WidgetInfo::labeled(Role::Label, true, spoken()));
        }
    }
}
