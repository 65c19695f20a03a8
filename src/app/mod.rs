//! The window: the only module that knows egui.
//!
//! A frame takes in events, brings everything derived from the maze up to date, draws, and then applies
//! the commands that widgets sent while it drew.

mod actions;
mod clock;
mod command;
mod dialogs;
mod editing;
mod exporting;
mod grid;
mod icons;
mod input;
mod jobs;
mod keeper;
mod launch;
mod opening;
mod panels;
#[cfg(feature = "bench")]
pub(crate) mod probe;
mod saving;
mod settings;
mod solver;
#[cfg(target_os = "linux")]
mod system_theme;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

use std::cell::RefCell;
use std::path::Path;
use std::time::Duration;

use eframe::egui::{Context, Event, RawInput, Ui, ViewportCommand};

use clock::Clock;
use command::Command;
use dialogs::{Dialog, Picker};
use grid::Editor;
use jobs::{JobKind, Jobs};
use keeper::Keeper;
pub(crate) use launch::launch;
use solver::Solver;

use crate::app::settings::Settings;
use crate::document::Document;
use crate::document::examples::EXAMPLES;
use crate::explain::program::Language;
use crate::render::{Annotations, Overview, Palette};

/// What to do once a job has finished or a question has been answered.
type Then = Box<dyn FnOnce(&mut App) + Send>;

fn then(action: impl FnOnce(&mut App) + Send + 'static) -> Then {
    Box::new(action)
}

struct App {
    ctx: Context,
    document: Document,
    overview: Overview,
    /// From before the last change to the whole maze, so that undoing that need not build one.
    earlier_overview: Option<Overview>,
    editor: Editor,
    solver: Solver,
    clock: Clock,
    settings: Settings,
    keeper: Keeper,
    jobs: Jobs,

    /// Only the last is shown.
    dialogs: Vec<Box<dyn Dialog>>,
    remembered: dialogs::Remembered,
    picker: Picker,
    code_language: Language,
    code_pane: usize,
    /// Shown in the status bar until the person does something else.
    note: Option<String>,
    title: String,
    is_closing: bool,
    sent: RefCell<Vec<Command>>,
    /// Held over for the next frame.
    unread_events: Vec<Event>,
}

impl App {
    fn new(
        ctx: &Context,
        data_folder: &Path,
        settings: Settings,
        picker: Picker,
        file: Option<&Path>,
    ) -> Self {
        theme::install(ctx);
        theme::choose(ctx, settings.theme);
        let document = EXAMPLES[0].open();
        let mut app = Self {
            ctx: ctx.clone(),
            overview: Overview::new(document.maze().grid()),
            earlier_overview: None,
            document,
            editor: Editor::default(),
            solver: Solver::default(),
            clock: Clock::default(),
            keeper: Keeper::new(ctx, data_folder, &settings),
            settings,
            jobs: Jobs::new(ctx),

            dialogs: Vec::new(),
            remembered: dialogs::Remembered::default(),
            picker,
            code_language: Language::default(),
            code_pane: 0,
            note: None,
            title: String::new(),
            is_closing: false,
            sent: RefCell::default(),
            unread_events: Vec::new(),
        };
        app.open_at_launch(file);
        app.offer_recovery();
        app
    }

    /// Widgets only read the app. What they send is applied when the frame has been drawn.
    fn send(&self, command: Command) {
        self.sent.borrow_mut().push(command);
    }

    fn palette(&self) -> &'static Palette {
        theme::palette(&self.ctx)
    }

    fn annotations(&self) -> Annotations {
        Annotations { numbers: self.settings.numbers, arrows: self.settings.arrows }
    }

    fn step(&self) -> usize {
        self.clock.step(self.solver.last_step())
    }

    fn catch_up(&mut self) {
        let maze = self.document.maze();
        self.editor.camera.follow(maze.size());
        if let Some(earlier) = &mut self.earlier_overview
            && earlier.cells_behind(maze.grid()) < self.overview.cells_behind(maze.grid())
        {
            std::mem::swap(earlier, &mut self.overview);
        }
        self.overview.follow(maze.grid());
        let now = self.ctx.input(|input| input.time);
        if self.solver.follow(&self.document, self.editor.is_drawing(), &self.ctx) {
            self.clock.go_to_end();
        }
        if self.clock.advance(now, self.settings.speed, self.solver.last_step()) {
            self.ctx.request_repaint();
        }
    }

    /// What must happen even while the window is minimised and not drawn.
    fn keep_house(&mut self) {
        if self.is_closing {
            return;
        }
        self.keeper.follow(&self.document, &self.settings);
        let mark = if self.document.is_unsaved() { "*" } else { "" };
        let title = format!("{mark}{} – Mazelab", self.document.title());
        if title != self.title {
            self.title.clone_from(&title);
            self.ctx.send_viewport_cmd(ViewportCommand::Title(title));
        }
    }

    fn quit(&mut self) {
        self.after(&[JobKind::Export], |app| {
            app.once_work_is_safe(then(|app| {
                app.keep_house();
                app.is_closing = true;
                app.keeper.discard_recovery();
                app.ctx.send_viewport_cmd(ViewportCommand::Close);
            }))
        });
    }
}

impl eframe::App for App {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        theme::choose(ctx, self.settings.theme);
        self.take_in_jobs(Duration::ZERO);
        if ctx.input(|input| input.viewport().close_requested()) && !self.is_closing {
            self.end_gesture();
            // The system's file dialog has to be answered first. Any other is dismissed, as by Esc.
            self.dialogs.retain(|dialog| dialog.awaits_the_system());
            if self.dialogs.is_empty() {
                self.quit();
            }
            if !self.is_closing {
                ctx.send_viewport_cmd(ViewportCommand::CancelClose);
                ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            }
        }
        self.keep_house();
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.take_input();
        self.catch_up();
        self.solver.trace(self.step(), self.editor.inspected(ui), ui);
        panels::show(ui, self);
        dialogs::show(self);
        for command in self.sent.take() {
            self.apply(command);
            ui.request_repaint();
        }
        if ui.input(|input| {
            input.viewport().maximized != Some(true) && input.viewport().fullscreen != Some(true)
        }) {
            self.settings.window_size = (ui.viewport_rect().size().round()).into();
        }
        self.keep_house();
    }

    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        self.pace_typing(&mut input.events);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        // A write cut short would leave its temporary file behind.
        self.jobs.wind_up(&[JobKind::Save, JobKind::Export]);
    }
}
