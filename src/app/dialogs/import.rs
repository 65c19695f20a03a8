//! Shows what was guessed about a maze in another form, and lets each guess be mended.

use std::sync::Arc;

use eframe::egui::{Button, DragValue, Ui, vec2};

use super::{Dialog, Outcome, parts};
use crate::app::files::{Incoming, Origin, Reading};
use crate::app::job::Preview;
use crate::app::theme::BODY;
use crate::app::view::AppView;
use crate::app::widgets;
use crate::document::file_name;
use crate::formats::{Choices, Draft, Remedy, Source};
use crate::maze::{Cell, End};
use crate::render::{Annotations, View};
use crate::words::{counted, sentence};

pub(in crate::app) struct ImportDialog {
    source: Arc<Source>,
    origin: Origin,
    choices: Choices,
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
    pub(in crate::app) fn new(Incoming { source, origin, reading }: Incoming) -> Self {
        let reading = Preview::showing(Choices::default(), reading);
        Self { source, origin, choices: Choices::default(), reading, placing: End::Start }
    }
}

/// The symbols taken as wall. None while that is still a question.
fn walls(draft: &Draft) -> Option<Vec<String>> {
    let is_open_question =
        draft.question.as_ref().is_some_and(|question| question.notice.remedy == Some(Remedy::Wall));
    let walls = draft.candidates.iter().filter(|candidate| candidate.is_wall);
    (!is_open_question).then(|| walls.map(|candidate| candidate.symbol.clone()).collect())
}

/// The walls and the other end stay as they are shown, although they may have been guessed from this one.
fn place(choices: &mut Choices, reading: &Reading, end: End, cell: Cell) {
    let draft = &reading.draft.value;
    choices.walls = choices.walls.take().or_else(|| walls(&reading.draft.value));
    match end {
        End::Start => choices.starts = vec![cell],
        End::Goal => choices.goals = Some(vec![cell]),
    }
    if choices.walls.is_some() && draft.question.is_none() {
        if choices.starts.is_empty() {
            choices.starts.clone_from(&draft.starts);
        }
        choices.goals.get_or_insert_with(|| draft.goals.clone());
    }
}

fn wall_buttons(ui: &mut Ui, reading: &Reading, choices: &mut Choices) {
    let palette = crate::app::theme::palette(ui);
    let walls = walls(&reading.draft.value).unwrap_or_default();
    let candidates = &reading.draft.value.candidates;
    parts::caption(ui, "Wall");
    ui.horizontal_wrapped(|ui| {
        for candidate in candidates {
            let is_wall = walls.contains(&candidate.symbol);
            let (fill, ink) =
                if is_wall { (palette.text, palette.card) } else { (palette.control, palette.text) };
            let button = Button::new(widgets::text(&candidate.label, BODY, ink))
                .fill(fill)
                .selected(is_wall)
                .min_size(vec2(44.0, 0.0));
            let response = ui.add(button).accessible_name(format!("{} is wall", candidate.label));
            widgets::show_focus(ui, &response, crate::app::theme::RADIUS);
            if response.clicked() {
                // Of two symbols, one is the wall. Of more, any may be.
                let others = walls.iter().filter(|&wall| candidates.len() > 2 && *wall != candidate.symbol);
                let this = (!is_wall || candidates.len() == 2).then_some(&candidate.symbol);
                choices.walls = Some(others.chain(this).cloned().collect());
            }
        }
    });
}

fn controls(ui: &mut Ui, reading: &Reading, choices: &mut Choices, placing: &mut End) {
    let draft = &reading.draft.value;
    let size = reading.draft.value.grid.size();
    widgets::paragraph(ui, format!("{}\n{size}", sentence(draft.form).trim_end_matches('.')));
    wall_buttons(ui, reading, choices);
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
            place(choices, reading, end, cell);
        }
    }
    if draft.goals.len() > 1 {
        parts::remark(ui, &format!("And {}.", counted(draft.goals.len() - 1, "more goal")));
    }
    parts::caption(ui, "A click in the preview places");
    widgets::choice(ui, placing, &[(End::Start, "the start"), (End::Goal, "the goal")]);
    ui.add_space(2.0);
    let problem = reading.maze.as_ref().err().map(|error| &error.notice);
    problem.into_iter().chain(&reading.doubt).for_each(|notice| parts::problem(ui, &sentence(&notice.text)));
    if draft.question.is_none() {
        draft.notices.iter().for_each(|notice| parts::remark(ui, &sentence(&notice.text)));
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
        let preview =
            parts::beside_preview(ui, |ui| controls(ui, reading, &mut self.choices, &mut self.placing));
        let view = View {
            overview: &reading.draft.overview,
            starts: &reading.draft.value.starts,
            goals: &reading.draft.value.goals,
            layers: &[],
            step: 0,
            annotations: Annotations::default(),
            palette: app.palette,
        };
        if let Some(cell) = parts::maze_preview(ui, preview, &view) {
            place(&mut self.choices, reading, self.placing, cell);
        }
        let source = Arc::clone(&self.source);
        let choices = self.choices.clone();
        if self
            .reading
            .update(app.workers, choices.clone(), move |progress| {
                Ok(Reading::new(&source, &choices, progress)?)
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
            Verb::Place => self.reading.is_current(),
            Verb::Cancel => true,
        };
        let reading = match parts::buttons(ui, &buttons, is_enabled)? {
            Verb::Import => self.reading.take_current()?,
            Verb::Place => return Some(Outcome::Place(self.reading.take_current()?.draft.value.grid)),
            Verb::Cancel => return Some(Outcome::Dismissed),
        };
        Some(Outcome::Import(Box::new(Incoming {
            source: Arc::clone(&self.source),
            origin: self.origin.clone(),
            reading,
        })))
    }
}
