//! Shows how a maze in another format was read, and lets the person correct each guess.

use std::sync::Arc;

use eframe::egui::{Button, DragValue, Rect, ScrollArea, Stroke, Ui};

use super::{Dialog, DialogResult, legend, parts};
use crate::app::files::{Incoming, Origin, Parsed, Question, Reading};
use crate::app::job::LatestResult;
use crate::app::view::AppView;
use crate::app::widgets;
use crate::app::workspace::Drawable;
use crate::document::file_name;
use crate::formats::{Choices, Draft, Legend, Notice, Remedy, Role, Source};
use crate::maze::{Cell, End, MAX_SIDE};
use crate::render::{Annotations, View};
use crate::words::{Message, label, message, sentence};

const NOTICES_HEIGHT: f32 = 104.0;
/// The room for the button under each candidate.
const ANSWER_HEIGHT: f32 = 40.0;

pub(in crate::app) struct ImportDialog {
    parsed: Arc<Parsed>,
    origin: Origin,
    choices: Choices,
    /// The roles of the symbols when the dialog opened. They were remembered from an earlier import.
    remembered: Legend,
    reading: LatestResult<Choices, Reading>,
    /// The end that a click in the preview places.
    placing: End,
}

/// What the buttons at the bottom do.
enum Action {
    Import,
    Place,
    Cancel,
}

impl ImportDialog {
    pub(in crate::app) fn new(Incoming { parsed, origin, reading }: Incoming) -> Self {
        let choices = reading.choices.clone();
        let reading = LatestResult::showing(choices.clone(), reading);
        Self { parsed, origin, remembered: choices.legend.clone(), choices, reading, placing: End::Start }
    }
}

/// Moves the start or the goal. The walls and the other end may have been guessed from it, so they are first
/// turned into choices. That keeps them as they are shown.
fn place_end(choices: &mut Choices, draft: &Draft, end: End, cell: Cell) {
    if let Some((wall, _)) = draft.guessed_wall {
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

/// Chooses one maze from a file that has several. `case` counts from zero.
fn case_field(ui: &mut Ui, case: usize, count: usize, choices: &mut Choices) {
    let mut number = case + 1;
    parts::field(ui, label!("importing-maze"), |ui| {
        let previous =
            ui.add_enabled(case > 0, Button::new("‹")).accessible_name(label!("importing-previous"));
        let suffix = message!("importing-maze-count", count).to_string();
        ui.add(DragValue::new(&mut number).range(1..=count).speed(0.1).suffix(suffix))
            .accessible_name(label!("importing-maze-number"));
        let next =
            ui.add_enabled(case + 1 < count, Button::new("›")).accessible_name(label!("importing-next"));
        number = number + usize::from(next.clicked()) - usize::from(previous.clicked());
    });
    if number != case + 1 {
        // Each maze has its own start, goal and breaks.
        choices.case = Some(number - 1);
        (choices.starts, choices.goals, choices.breaks) = (Vec::new(), None, None);
    }
}

fn picture_rows_field(ui: &mut Ui, draft: &Draft, choices: &mut Choices) {
    let before = choices.rows.unwrap_or(draft.grid.size().rows());
    let mut rows = before;
    let field = DragValue::new(&mut rows).range(1..=MAX_SIDE).speed(0.1);
    parts::field(ui, label!("dialog-rows"), |ui| {
        ui.add(field).accessible_name(label!("importing-picture-rows"))
    });
    if rows != before {
        *choices = Choices { rows: Some(rows), starts: Vec::new(), goals: None, ..choices.clone() };
    }
}

/// The row and the column of the first start or the first goal.
fn end_field(ui: &mut Ui, draft: &Draft, choices: &mut Choices, end: End) {
    let before = match end {
        End::Start => choices.starts.iter().chain(&draft.starts).next(),
        End::Goal => choices.goals.iter().flatten().chain(&draft.goals).next(),
    };
    let [name, row_name, column_name] = match end {
        End::Start => {
            [label!("importing-start"), label!("importing-start-row"), label!("importing-start-col")]
        }
        End::Goal => [label!("importing-goal"), label!("importing-goal-row"), label!("importing-goal-col")],
    };
    let before = before.copied().unwrap_or_default();
    let (mut cell, size) = (before, draft.grid.size());
    let number = |value, count: usize, prefix: &'static str| {
        DragValue::new::<usize>(value)
            .range(0..=count - 1)
            .clamp_existing_to_range(false)
            .speed(0.2)
            .prefix(prefix)
    };
    let row = number(&mut cell.row, size.rows(), label!("importing-row"));
    let column = number(&mut cell.col, size.cols(), label!("importing-col"));
    parts::field(ui, name, |ui| {
        ui.add(row).accessible_name(row_name);
        ui.add(column).accessible_name(column_name);
    });
    if cell != before {
        place_end(choices, draft, end, cell);
    }
}

fn controls(ui: &mut Ui, source: &Source, reading: &Reading, choices: &mut Choices, placing: &mut End) {
    let draft = &reading.draft.value;
    let has_maze = !draft.starts.is_empty();
    let is_picture = matches!(source, Source::Picture(_));
    if has_maze {
        widgets::paragraph(ui, format!("{}\n{}", draft.form, draft.grid.size()));
    }
    let mut problem = choices.problem.clone();
    if !is_picture {
        parts::problem_field(ui, label!("importing-problem"), label!("importing-no-problem"), &mut problem);
    }
    if problem != choices.problem {
        *choices = Choices { problem, ..Choices::default() };
    }
    if draft.cases > 1 {
        case_field(ui, choices.case.unwrap_or(draft.case), draft.cases, choices);
    }
    if is_picture {
        picture_rows_field(ui, draft, choices);
    }
    if !has_maze || choices.problem.is_some() {
        return;
    }
    legend::show(ui, &draft.symbols, &mut choices.legend);
    // Placing an end would turn the guess at the wall into a choice, and so answer the question by accident.
    if reading.question.is_some() {
        return;
    }
    ui.add_space(2.0);
    end_field(ui, draft, choices, End::Start);
    end_field(ui, draft, choices, End::Goal);
    if draft.starts.len() > 1 {
        parts::remark(ui, message!("importing-more-starts", count = draft.starts.len() - 1));
    }
    if draft.goals.len() > 1 {
        parts::remark(ui, message!("importing-more-goals", count = draft.goals.len() - 1));
    }
    ui.label(widgets::caption(label!("importing-click")));
    let ends = [(End::Start, label!("importing-click-start")), (End::Goal, label!("importing-click-goal"))];
    widgets::choice(ui, placing, &ends);
}

/// Shows what the person must decide, and then what was guessed or left out.
fn show_notices(ui: &mut Ui, reading: &Reading, are_roles_remembered: bool, choices: &mut Choices) {
    let draft = &reading.draft.value;
    ui.spacing_mut().item_spacing.y = 4.0;
    let error = reading.maze.as_ref().err().map(|error| &error.notice);
    if let Some(question) = &reading.question {
        widgets::paragraph(ui, &question.text);
        // These are the reasons for asking. The other guesses depend on the answer.
        let about_wall = draft.notices.iter().filter(|notice| notice.remedy == Some(Remedy::Wall));
        let reasons = about_wall.chain(error).chain(&reading.doubt);
        return reasons.for_each(|notice| parts::remark(ui, sentence(&notice.text)));
    }
    if let Some(notice) = error {
        let error = sentence(&notice.text);
        let with_advice = match notice.remedy {
            Some(Remedy::Wall | Remedy::Legend { .. }) => message!("importing-advice-roles", error),
            Some(Remedy::Place(_) | Remedy::Starts(_) | Remedy::Ends) => {
                message!("importing-advice-ends", error)
            }
            Some(Remedy::Rows) => message!("importing-advice-rows", error),
            _ => Message::Text(error),
        };
        parts::error(ui, with_advice);
        remedy_buttons(ui, notice, choices);
    }
    if are_roles_remembered {
        parts::remark(ui, label!("importing-remembered"));
        if parts::suggestion(ui, label!("importing-not-remembered")) {
            choices.legend = Legend::default();
        }
    }
    for notice in &draft.notices {
        if draft.question.is_none() && notice.remedy != Some(Remedy::Case) {
            parts::remark(ui, sentence(&notice.text));
            remedy_buttons(ui, notice, choices);
        }
    }
    match (choices.diagonals, choices.breaks) {
        (Some(_), Some(breaks)) => parts::remark(ui, message!("importing-allows-both", breaks)),
        (Some(_), None) => parts::remark(ui, label!("importing-allows-diagonals")),
        (None, Some(breaks)) => parts::remark(ui, message!("importing-allows-breaks", breaks)),
        (None, None) => {}
    }
    // If only one line was not read, a notice above has already quoted it.
    let already_quoted = usize::from(draft.question.is_none());
    if draft.unread.len() > already_quoted {
        ui.label(widgets::caption(label!("importing-unread")));
        draft
            .unread
            .iter()
            .for_each(|(number, text)| parts::remark(ui, message!("importing-unread-line", number, text)));
    }
}

fn remedy_buttons(ui: &mut Ui, notice: &Notice, choices: &mut Choices) {
    match &notice.remedy {
        Some(Remedy::Diagonals(diagonals)) if parts::suggestion(ui, label!("importing-allow-diagonals")) => {
            choices.diagonals = Some(*diagonals)
        }
        Some(Remedy::Breaks(breaks)) if parts::suggestion(ui, message!("importing-allow-breaks", breaks)) => {
            choices.breaks = Some(*breaks)
        }
        Some(Remedy::Starts(symbol)) if parts::suggestion(ui, label!("importing-all-starts")) => {
            choices.legend.set(symbol, Role::Start)
        }
        _ => {}
    }
}

/// Returns the cell that was clicked. A draft with no start has only an error to show, so nothing is drawn.
fn show_draft(ui: &mut Ui, rect: Rect, draft: &Drawable<Draft>, app: &AppView) -> Option<Cell> {
    let view = View {
        overview: &draft.overview,
        starts: &draft.value.starts,
        goals: &draft.value.goals,
        layers: &[],
        step: 0,
        annotations: Annotations::default(),
        palette: app.palette,
    };
    if draft.value.starts.is_empty() { None } else { parts::maze_preview(ui, rect, &view) }
}

/// Shows the two candidates side by side. A click on one, or on the button under it, chooses it.
fn show_candidates(ui: &mut Ui, rect: Rect, question: &Question, app: &AppView, choices: &mut Choices) {
    let (left, right) = rect.split_left_right_at_fraction(0.5);
    let halves = [left.with_max_x(left.right() - 8.0), right.with_min_x(right.left() + 8.0)];
    for (index, (candidate, half)) in question.candidates.iter().zip(halves).enumerate() {
        let (picture, below) = half.split_top_bottom_at_y(half.bottom() - ANSWER_HEIGHT);
        let ui = &mut widgets::vertical(ui, ("candidate", index), below.with_min_y(below.top() + 8.0));
        // Without an outline, a button is hard to see on the preview's backdrop.
        ui.visuals_mut().widgets.inactive.bg_stroke = Stroke::new(1.0, app.palette.maze_edge());
        let is_picture_clicked = show_draft(ui, picture, &candidate.draft, app).is_some();
        if ui.vertical_centered_justified(|ui| parts::suggestion(ui, &candidate.title)).inner
            || is_picture_clicked
        {
            choices.clone_from(&candidate.choices);
        }
    }
}

impl Dialog for ImportDialog {
    fn title_and_width(&self) -> (Message, f32) {
        let title = match &self.origin {
            Origin::File(path, _) => message!("importing-file-title", file = file_name(path)),
            Origin::Clipboard => message!("importing-paste-title"),
        };
        (title, parts::WIDE)
    }

    fn show(&mut self, ui: &mut Ui, app: &AppView) -> Option<DialogResult> {
        let Some(reading) = self.reading.shown() else { return Some(DialogResult::Dismissed) };
        let draft = &reading.draft.value;
        let rect = parts::beside_preview(ui, |ui| {
            controls(ui, &self.parsed.source, reading, &mut self.choices, &mut self.placing)
        });
        let (preview, below) = rect.split_top_bottom_at_y(rect.bottom() - NOTICES_HEIGHT);
        let is_remembered = !self.remembered.is_empty() && self.remembered == self.choices.legend;
        let below = &mut widgets::vertical(ui, "notices", below.with_min_y(below.top() + 10.0));
        ScrollArea::vertical()
            .auto_shrink(false)
            .show(below, |ui| show_notices(ui, reading, is_remembered, &mut self.choices));
        if let Some(question) = &reading.question {
            show_candidates(ui, preview, question, app, &mut self.choices);
        } else if let Some(cell) = show_draft(ui, preview, &reading.draft, app)
            && self.choices.problem.is_none()
        {
            place_end(&mut self.choices, draft, self.placing, cell);
        }
        let parsed = Arc::clone(&self.parsed);
        let choices = self.choices.clone();
        let read = move || Ok(Reading::new(&parsed, &choices));
        if self.reading.update(app.workers, self.choices.clone(), read).is_some() {
            ui.request_repaint();
        }
        parts::progress_over(ui, preview, &self.reading);

        let current =
            self.reading.shown().filter(|shown| self.reading.is_current() && shown.question.is_none());
        let import = current.is_some_and(|reading| reading.maze.is_ok()).then_some(Action::Import);
        // A piece needs no start and no goal, so it can be placed even if it is not a whole maze.
        let place = current.is_some_and(|reading| reading.has_all_roles()).then_some(Action::Place);
        let mut buttons = match self.origin {
            Origin::Clipboard => {
                vec![(label!("importing-replace"), import), (label!("importing-place"), place)]
            }
            Origin::File(..) => vec![(label!("file-open"), import)],
        };
        if app.editor.selection().is_some() {
            buttons.reverse();
        }
        buttons.push((label!("command-cancel"), Some(Action::Cancel)));
        Some(match parts::buttons(ui, buttons)? {
            Action::Import => {
                let (parsed, origin) = (Arc::clone(&self.parsed), self.origin.clone());
                let reading = self.reading.take_current()?;
                DialogResult::Import(Box::new(Incoming { parsed, origin, reading }))
            }
            Action::Place => DialogResult::Place(Box::new(self.reading.take_current()?)),
            Action::Cancel => DialogResult::Dismissed,
        })
    }
}
