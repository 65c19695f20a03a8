//! The searches' numbers side by side, and the verdict.

use eframe::egui::{Align, Frame, Rect, Role, Ui, WidgetInfo, vec2};

use crate::app::theme::{BODY, HEADING};
use crate::app::{App, widgets};
use crate::explain::verdict;
use crate::search::{Cost, Summary};
use crate::words::grouped;

/// Less is better. A row holds only one kind.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Figure {
    Count(usize),
    Cost(Cost),
}

type Row = (&'static str, fn(&Summary) -> Option<Figure>);

const ROWS: [Row; 5] = [
    ("Moves", |summary| Some(Figure::Count(summary.path?.moves))),
    ("Cost", |summary| Some(Figure::Cost(summary.path?.cost))),
    ("Cells on the path", |summary| Some(Figure::Count(summary.path?.moves + 1))),
    ("Cells visited", |summary| Some(Figure::Count(summary.visited))),
    ("Most waiting", |summary| Some(Figure::Count(summary.peak_frontier))),
];

pub(super) fn show(ui: &mut Ui, app: &App) {
    let (palette, panes) = (app.palette(), app.solver.panes());
    let summaries: Vec<Summary> =
        panes.clone().filter_map(|pane| Some(app.solver.solution(pane)?.summary)).collect();
    let is_wide = summaries.iter().any(|summary| summary.visited > 999_999)
        || panes.clone().any(|pane| app.solver.algorithms[pane].about().short.len() > 6);
    let width = if is_wide { 84.0 } else { 64.0 };
    let column = |row: Rect, pane: usize| {
        let right = row.right() - (panes.end - 1 - pane) as f32 * width;
        row.with_min_x(right - width + 2.0).with_max_x(right)
    };
    let names =
        |row: Rect| row.with_max_x(column(row, panes.start).left() + if is_wide { 14.0 } else { 0.0 });

    let heading = widgets::row(ui, 24.0);
    widgets::label_in(ui, names(heading), Align::Min, widgets::strong("Results", HEADING, palette.text));
    for pane in panes.clone() {
        let name = widgets::strong(app.solver.algorithms[pane].about().short, BODY, palette.inks[pane].text);
        widgets::label_in(ui, column(heading, pane), Align::Max, name);
    }
    let has_cost = summaries.iter().any(|summary| summary.path.is_some_and(|path| path.cost_differs()));
    for (name, figure) in ROWS.into_iter().filter(|(name, _)| has_cost || *name != "Cost") {
        let row = widgets::row(ui, 19.0);
        widgets::label_in(
            ui,
            names(row),
            Align::Min,
            widgets::text(
                if is_wide { name.replace("Cells on the path", "Path cells") } else { name.to_owned() },
                BODY,
                palette.muted,
            ),
        );
        for (index, pane) in panes.clone().enumerate() {
            let own = summaries.get(index).and_then(figure);
            let text = match own {
                Some(Figure::Count(count)) => grouped(count),
                Some(Figure::Cost(cost)) => cost.to_string(),
                None => "–".to_owned(),
            };
            let is_better = summaries.iter().any(|other| figure(other) > own);
            let styled = if is_better {
                widgets::strong(&text, BODY, palette.text)
            } else {
                widgets::text(&text, BODY, palette.text)
            };
            let spoken =
                || format!("{} {}: {text}", app.solver.algorithms[pane].about().short, name.to_lowercase());
            widgets::label_in(ui, column(row, pane), Align::Max, styled)
                .widget_info(|| WidgetInfo::labeled(Role::Label, true, spoken()));
        }
    }

    ui.add_space(6.0);
    Frame::new().fill(palette.control.into()).corner_radius(8).inner_margin(vec2(12.0, 9.0)).show(ui, |ui| {
        ui.set_min_size(vec2(ui.available_width(), 36.0));
        let text = match &summaries[..] {
            [] if app.solver.is_shown => widgets::text("Solving…", BODY, palette.muted),
            [] => widgets::text("The search is hidden. Make a guess, then press Run.", BODY, palette.muted),
            summaries => widgets::text(verdict(summaries), BODY, palette.text),
        };
        widgets::paragraph(ui, text);
    });
}
