//! Shows what was guessed about a maze in another form, and lets each guess be mended.

use std::sync::Arc;

use eframe::egui::{Align, Button, DragValue, Layout, ScrollArea, Ui};

use super::{Dialog, Outcome, legend, parts};
use crate::app::files::{Incoming, Origin, Parsed, Reading};
use crate::app::job::Preview;
use crate::app::view::AppView;
use crate::app::widgets;
use crate::document::file_name;
use crate::formats::{Choices, Draft, Legend, Notice, Remedy, Role, Source};
use crate::maze::{Cell, End, MAX_SIDE};
use crate::render::{Annotations, View};
use crate::words::{counted, listed, sentence};

const MESSAGES_HEIGHT: f32 = 104.0;

pub(in crate::app) struct ImportDialog {
    parsed: Arc<Parsed>,
    origin: Origin,
    choices: Choices,
    /// The legend that it began with.
    remembered: Legend,
    reading: Preview<Choices, Reading>,
    /// What a click in the preview places.
    placing: End,
}

#[derive(Clone)]
enum Verb {
    Import,
    Place,
    Cancel,
}

impl ImportDialog {
    pub(in crate::app) fn new(Incoming { parsed, origin, reading }: Incoming) -> Self {
        let choices = reading.choices.clone();
        let reading = Preview::showing(choices.clone(), reading);
        Self { parsed, origin, remembered: choices.legend.clone(), choices, reading, placing: End::Start }
    }
}

/// The walls and the other end stay as they are shown, although they may have been guessed from this one.
fn place(choices: &mut Choices, draft: &Draft, end: End, cell: Cell) {
    if let Some(wall) = draft.guessed_wall {
        choices.legend.set(&wall.to_string(), Role::Wall);
    }
    match end {
        End::Start => choices.starts = vec![cell],
        End::Goal => choices.goals = Some(vec![cell]),
    }
    if draft.question.is_none() {
        if choices.starts.is_empty() {
            choices.starts.clone_from(&draft.starts);
        }
        choices.goals.get_or_insert_with(|| draft.goals.clone());
    }
}

/// Steps through the mazes of a file that has several. Each has its own ends.
fn cases(ui: &mut Ui, (case, count): (usize, usize), choices: &mut Choices) {
    let mut number = case + 1;
    parts::field(ui, "Maze", |ui| {
        number -= usize::from(
            ui.add_enabled(case > 0, Button::new("‹")).accessible_name("Previous maze").clicked(),
        );
        ui.add(DragValue::new(&mut number).range(1..=count).speed(0.1).suffix(format!(" of {count}")))
            .accessible_name("Maze number");
        number += usize::from(
            ui.add_enabled(case + 1 < count, Button::new("›")).accessible_name("Next maze").clicked(),
        );
    });
    if number != case + 1 {
        *choices = Choices {
            case: Some(number - 1),
            starts: Vec::new(),
            goals: None,
            breaks: None,
            ..choices.clone()
        };
    }
}

fn rows(ui: &mut Ui, draft: &Draft, choices: &mut Choices) {
    let before = choices.rows.unwrap_or(draft.grid.size().rows());
    let mut rows = before;
    parts::field(ui, "Rows", |ui| {
        ui.add(DragValue::new(&mut rows).range(1..=MAX_SIDE).speed(0.1))
            .accessible_name("Rows in the picture")
    });
    if rows != before {
        *choices = Choices { rows: Some(rows), starts: Vec::new(), goals: None, ..choices.clone() };
    }
}

fn controls(ui: &mut Ui, source: &Source, draft: &Draft, choices: &mut Choices, placing: &mut End) {
    let size = draft.grid.size();
    let has_maze = !draft.starts.is_empty();
    if has_maze {
        widgets::paragraph(ui, format!("{}\n{size}", draft.form));
    }
    let mut problem = choices.problem.clone();
    if !matches!(source, Source::Picture(_)) {
        parts::problem_field(ui, "Read as", "Whatever it looks like", &mut problem);
    }
    if problem != choices.problem {
        *choices = Choices { problem, ..Choices::default() };
    }
    if draft.cases > 1 {
        let case = if choices.problem.is_some() { choices.case.unwrap_or(0) } else { source.case(choices).0 };
        cases(ui, (case, draft.cases), choices);
    }
    if matches!(source, Source::Picture(_)) {
        rows(ui, draft, choices);
    }
    if !has_maze || choices.problem.is_some() {
        return;
    }
    legend::show(ui, &draft.symbols, &mut choices.legend);
    ui.add_space(2.0);
    for (name, end, shown) in [
        ("Start", End::Start, draft.starts[0]),
        ("Goal", End::Goal, draft.goals.first().copied().unwrap_or_default()),
    ] {
        let chosen =
            if end == End::Start { choices.starts.first() } else { choices.goals.iter().flatten().next() }
                .copied();
        let before = chosen.unwrap_or(shown);
        let mut cell = before;
        parts::field(ui, name, |ui| {
            for (axis, value, count) in
                [("row", &mut cell.row, size.rows()), ("column", &mut cell.col, size.cols())]
            {
                ui.add(
                    DragValue::new(value)
                        .range(0..=count - 1)
                        .clamp_existing_to_range(false)
                        .speed(0.2)
                        .prefix(format!("{axis} ")),
                )
                .accessible_name(format!("{name} {axis}"));
            }
        });
        if cell != before {
            place(choices, draft, end, cell);
        }
    }
    for (count, noun) in [(draft.starts.len(), "more start"), (draft.goals.len(), "more goal")]
        .into_iter()
        .filter(|each| each.0 > 1)
    {
        parts::remark(ui, &format!("And {}.", counted(count - 1, noun)));
    }
    parts::caption(ui, "A click in the preview places");
    widgets::choice(ui, placing, &[(End::Start, "the start"), (End::Goal, "the goal")]);
}

/// What must be settled, then what was guessed or left out, each with what can be done about it.
fn messages(ui: &mut Ui, reading: &Reading, is_remembered: bool, choices: &mut Choices) {
    let draft = &reading.draft.value;
    ui.spacing_mut().item_spacing.y = 4.0;
    for notice in reading.maze.as_ref().err().map(|error| &error.notice).into_iter().chain(&reading.doubt) {
        let advice = match notice.remedy {
            Some(Remedy::Wall | Remedy::Legend { .. }) => " Choose the roles on the left.",
            Some(Remedy::Start | Remedy::Starts(_) | Remedy::Goal | Remedy::Ends) => {
                " Click a cell above to place it."
            }
            Some(Remedy::Rows) => " Count its rows of cells, or of rooms, and give the number on the left.",
            _ => "",
        };
        parts::problem(ui, &(sentence(&notice.text) + advice));
        offers(ui, notice, choices);
    }
    if is_remembered {
        parts::remark(ui, "The roles are as you last chose them for these symbols.");
    }
    for notice in
        draft.notices.iter().filter(|notice| draft.question.is_none() && notice.remedy != Some(Remedy::Case))
    {
        parts::remark(ui, &sentence(&notice.text));
        offers(ui, notice, choices);
    }
    let rules = [
        choices.diagonals.map(|_| "diagonal moves".to_owned()),
        choices.breaks.map(|breaks| counted(breaks as usize, "break")),
    ];
    if rules.iter().any(Option::is_some) {
        parts::remark(ui, &format!("The rules will allow {}.", listed(rules.into_iter().flatten())));
    }
    if draft.unread.len() > usize::from(draft.question.is_none()) {
        parts::caption(ui, "Lines not read");
        draft.unread.iter().for_each(|(number, text)| parts::remark(ui, &format!("{number}: {text}")));
    }
}

fn offers(ui: &mut Ui, notice: &Notice, choices: &mut Choices) {
    match &notice.remedy {
        Some(Remedy::Diagonals(diagonals)) if parts::offer(ui, "Allow diagonals") => {
            choices.diagonals = Some(*diagonals)
        }
        Some(Remedy::Breaks(breaks))
            if parts::offer(ui, &format!("Allow {}", counted(*breaks as usize, "break"))) =>
        {
            choices.breaks = Some(*breaks)
        }
        Some(Remedy::Starts(symbol)) if parts::offer(ui, "Start from them all") => {
            choices.legend.set(symbol, Role::Start)
        }
        Some(Remedy::Either(readings)) => {
            _ = ui.horizontal(|ui| {
                for (ends, title) in readings.iter().zip(["Count from zero", "Count from one"]) {
                    if parts::offer(ui, title) {
                        let of = |end| {
                            ends.iter().filter(|each| each.0 == end).map(|each| each.1).collect::<Vec<_>>()
                        };
                        choices.starts = of(End::Start);
                        choices.goals = Some(of(End::Goal)).filter(|goals| !goals.is_empty());
                    }
                }
            })
        }
        _ => {}
    }
}

impl Dialog for ImportDialog {
    fn title(&self) -> String {
        match &self.origin {
            Origin::File(path, _) => format!("Open “{}” like this?", file_name(path)),
            Origin::Clipboard => "Replace the drawing with this, or place it as a piece?".to_owned(),
        }
    }

    fn width(&self) -> f32 {
        parts::WIDE
    }

    fn show(&mut self, ui: &mut Ui, app: &AppView) -> Option<Outcome> {
        let Some(reading) = self.reading.shown() else { return Some(Outcome::Dismissed) };
        let draft = &reading.draft.value;
        let room = parts::beside_preview(ui, |ui| {
            controls(ui, &self.parsed.source, draft, &mut self.choices, &mut self.placing)
        });
        let (preview, below) = room.split_top_bottom_at_y(room.bottom() - MESSAGES_HEIGHT);
        let is_remembered = !self.remembered.is_empty() && self.remembered == self.choices.legend;
        let below = &mut widgets::region(
            ui,
            "messages",
            below.with_min_y(below.top() + 10.0),
            Layout::top_down(Align::Min),
        );
        ScrollArea::vertical()
            .auto_shrink(false)
            .show(below, |ui| messages(ui, reading, is_remembered, &mut self.choices));
        let view = View {
            overview: &reading.draft.overview,
            starts: &reading.draft.value.starts,
            goals: &reading.draft.value.goals,
            layers: &[],
            step: 0,
            annotations: Annotations::default(),
            palette: app.palette,
        };
        if !draft.starts.is_empty()
            && let Some(cell) = parts::maze_preview(ui, preview, &view)
            && self.choices.problem.is_none()
        {
            place(&mut self.choices, draft, self.placing, cell);
        }
        let parsed = Arc::clone(&self.parsed);
        let choices = self.choices.clone();
        if self
            .reading
            .update(app.workers, choices.clone(), move |progress| {
                Ok(Reading::new(&parsed, &choices, progress)?)
            })
            .is_some()
        {
            ui.request_repaint();
        }
        parts::progress_over(ui, preview, &self.reading);

        let is_maze =
            self.reading.is_current() && self.reading.shown().is_some_and(|reading| reading.maze.is_ok());
        let mut buttons = match self.origin {
            Origin::Clipboard => {
                vec![("Replace the drawing", Verb::Import), ("Place as a piece", Verb::Place)]
            }
            Origin::File(..) => vec![("Open", Verb::Import)],
        };
        if app.editor.selection().is_some() {
            buttons.reverse();
        }
        buttons.push(("Cancel", Verb::Cancel));
        // A piece needs no start and no goal.
        let is_enabled = |verb: &Verb| match verb {
            Verb::Import => is_maze,
            Verb::Place => {
                self.reading.is_current()
                    && self.reading.shown().is_some_and(|reading| reading.draft.value.has_all_roles())
            }
            Verb::Cancel => true,
        };
        let reading = match parts::buttons(ui, &buttons, is_enabled)? {
            Verb::Import => self.reading.take_current()?,
            Verb::Place => return Some(Outcome::Place(self.reading.take_current()?.draft.value.grid)),
            Verb::Cancel => return Some(Outcome::Dismissed),
        };
        Some(Outcome::Import(Box::new(Incoming {
            parsed: Arc::clone(&self.parsed),
            origin: self.origin.clone(),
            reading,
        })))
    }
}
