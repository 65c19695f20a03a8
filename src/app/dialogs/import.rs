//! Shows what was guessed about a maze in another form, and lets each guess be mended.

use std::sync::Arc;

use eframe::egui::{Button, DragValue, ScrollArea, TextureHandle, Ui, vec2};

use super::{Dialog, Fate, parts};
use crate::app::jobs::Task;
use crate::app::opening::Origin;
use crate::app::theme::BODY;
use crate::app::{App, widgets};
use crate::document::file_name;
use crate::formats::{Choices, Draft, Notice, ReadError, Remedy, Source};
use crate::maze::{Cell, End, Maze};
use crate::render::{Annotations, Overview, View};
use crate::search::Algorithm;
use crate::words::{counted, sentence};

/// One reading of a source, ready to be shown.
pub(in crate::app) struct Reading {
    pub(in crate::app) draft: Draft,
    pub(in crate::app) overview: Overview,
    pub(in crate::app) maze: Result<Maze, ReadError>,
    doubt: Option<Notice>,
}

impl Reading {
    pub(in crate::app) fn new(source: &Source, choices: &Choices) -> Self {
        let draft = source.interpret(choices);
        let maze = draft.maze();
        let is_blocked = || !maze.as_ref().is_ok_and(|maze| Algorithm::BFS.solve(maze).goal().is_some());
        let doubt =
            (draft.other_digit.is_some() && is_blocked()).then(|| source.doubt(&draft, choices, draft.rules));
        Self { overview: Overview::new(&draft.grid), doubt: doubt.flatten(), maze, draft }
    }

    /// The symbols taken as wall. None while that is still a question.
    fn walls(&self) -> Option<Vec<String>> {
        let is_open_question =
            self.draft.question.as_ref().is_some_and(|question| question.notice.remedy == Some(Remedy::Wall));
        let walls = self.draft.candidates.iter().filter(|candidate| candidate.is_wall);
        (!is_open_question).then(|| walls.map(|candidate| candidate.symbol.clone()).collect())
    }
}

pub(in crate::app) struct ImportDialog {
    source: Arc<Source>,
    origin: Origin,
    choices: Choices,
    /// Those that `task` is reading by, or that `reading` came from.
    asked: Choices,
    /// `None` only once it has been handed to the app.
    reading: Option<Reading>,
    task: Option<Task<Reading>>,
    /// What a click in the preview places.
    placing: End,
    texture: Option<TextureHandle>,
}

impl ImportDialog {
    pub(in crate::app) fn new(source: Source, reading: Reading, origin: Origin) -> Self {
        let (source, choices) = (Arc::new(source), Choices::default());
        Self {
            source,
            origin,
            asked: choices.clone(),
            choices,
            reading: Some(reading),
            task: None,
            placing: End::Start,
            texture: None,
        }
    }
}

/// The walls and the other end stay as they are shown, although they may have been guessed from this one.
fn place(choices: &mut Choices, reading: &Reading, end: End, cell: Cell) {
    let draft = &reading.draft;
    choices.walls = choices.walls.take().or_else(|| reading.walls());
    match end {
        End::Start => choices.start = Some(cell),
        End::Goal => choices.goals = vec![cell],
    }
    if choices.walls.is_some() && draft.question.is_none() {
        choices.start = choices.start.or(Some(draft.start));
        if choices.goals.is_empty() {
            choices.goals.clone_from(&draft.goals);
        }
    }
}

fn wall_buttons(ui: &mut Ui, reading: &Reading, choices: &mut Choices) {
    let (palette, walls) = (crate::app::theme::palette(ui), reading.walls().unwrap_or_default());
    let candidates = &reading.draft.candidates;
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
    let (draft, size) = (&reading.draft, reading.draft.grid.size());
    widgets::paragraph(ui, format!("{}\n{size}", sentence(draft.form).trim_end_matches('.')));
    wall_buttons(ui, reading, choices);
    ui.add_space(2.0);
    for (name, end, shown) in [
        ("Start", End::Start, draft.start),
        ("Goal", End::Goal, draft.goals.first().copied().unwrap_or_default()),
    ] {
        let chosen = if end == End::Start { choices.start } else { choices.goals.first().copied() };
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
            Origin::Clipboard => "Paste it like this?".to_owned(),
        }
    }

    fn width(&self) -> f32 {
        parts::WIDE
    }

    fn show(&mut self, ui: &mut Ui, app: &mut App) -> Fate {
        let Some(reading) = Task::finish(&mut self.task).or(self.reading.take()) else { return Fate::Close };

        let preview = parts::beside_preview(ui, |ui| {
            ScrollArea::vertical()
                .show(ui, |ui| controls(ui, &reading, &mut self.choices, &mut self.placing));
        });
        let view = View {
            overview: &reading.overview,
            start: reading.draft.start,
            goals: &reading.draft.goals,
            layers: &[],
            step: 0,
            annotations: Annotations::default(),
            palette: app.palette(),
        };
        if let Some(cell) = parts::maze_preview(ui, preview, &view, &mut self.texture) {
            place(&mut self.choices, &reading, self.placing, cell);
        }
        // One reading at a time, since it cannot be stopped halfway.
        if self.choices != self.asked && self.task.is_none() {
            self.asked = self.choices.clone();
            let (source, choices) = (Arc::clone(&self.source), self.choices.clone());
            self.task = Some(Task::spawn(ui, move |_| Reading::new(&source, &choices)));
        }
        parts::progress_over(ui, preview, self.task.as_ref().and_then(|task| task.shown_progress(ui)));

        let verb = if matches!(self.origin, Origin::Clipboard) { "Paste" } else { "Open" };
        match (
            parts::buttons(ui, &[verb, "Cancel"], reading.maze.is_ok() && self.task.is_none()),
            &reading.maze,
        ) {
            (Some(0), Ok(maze)) => app.accept(maze.clone(), reading.overview, self.origin.clone(), false),
            (None, _) => {
                self.reading = Some(reading);
                return Fate::Stay;
            }
            _ => {}
        }
        Fate::Close
    }
}
