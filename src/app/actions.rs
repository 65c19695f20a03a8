//! The one place where commands take effect.

use eframe::egui::ViewportCommand;

use super::command::Command;
use super::dialogs::{ExportDialog, GenerateDialog, HelpSheet, Question, SizeDialog};
use super::grid::Tool;
use super::solver::Mode;
use super::{App, then};
use crate::document::examples::EXAMPLES;
use crate::explain::program::Listing;
use crate::formats::writers::TextForm;
use crate::maze::{Cell, Maze};
use crate::render::{Numbers, Overview};

const ZOOM_STEP: f32 = 1.5;

impl App {
    pub(super) fn apply(&mut self, command: Command) {
        if !matches!(command, Command::ZoomIn | Command::ZoomOut | Command::Fit) {
            self.end_gesture();
        }
        if !command.is_enabled(self) {
            return;
        }
        // Several events may arrive in one frame, and each must see what the one before it did.
        self.catch_up();
        self.note = None;
        self.editor.stop_inspecting();
        let (step, last_step) = (self.step(), self.solver.last_step());
        match command {
            Command::New => self.open_dialog(SizeDialog::for_new()),
            Command::Open => self.choose_and_open(),
            Command::OpenRecent(index) => self.open(self.settings.recent_files[index].clone()),
            Command::Example(index) => self.once_work_is_safe(then(move |app| {
                let example = EXAMPLES[index].open();
                let overview = Overview::new(example.maze().grid());
                app.replace_document(example, overview);
                app.solver.algorithms = EXAMPLES[index].searches();
                app.solver.mode = Mode::Compare;
                app.note = Some(EXAMPLES[index].point.to_owned());
            })),
            Command::Save => self.save(None),
            Command::SaveAs => self.save_as(None),
            Command::Export => self.open_dialog(ExportDialog::new(self)),
            Command::Quit => self.quit(),

            Command::Undo => self.document.undo(),
            Command::Redo => self.document.redo(),
            Command::Copy => self.copy_as(TextForm::Drawing),
            Command::Paste => self.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::Tool(tool) => self.editor.tool = tool,
            Command::TerrainCost(cost) => {
                (self.editor.tool, self.editor.terrain_cost) = (Tool::Terrain, cost)
            }

            Command::ZoomIn => self.editor.zoom_by(ZOOM_STEP, self.document.maze().size()),
            Command::ZoomOut => self.editor.zoom_by(1.0 / ZOOM_STEP, self.document.maze().size()),
            Command::Fit => self.editor.camera.fit(),
            Command::Overlay => {
                self.solver.is_overlaid = command.is_on(self) == Some(false);
                self.solver.mode = Mode::Compare;
            }
            Command::Numbers(numbers) => {
                self.settings.numbers = numbers;
                self.note = (numbers != Numbers::Off)
                    .then(|| "Numbers show where there is room. Zoom in for more.".to_owned());
            }
            Command::Arrows => {
                self.settings.arrows ^= true;
                self.note = self
                    .settings
                    .arrows
                    .then(|| "Arrows show where there is room. Zoom in for more.".to_owned());
            }
            Command::ShowFrontiers => self.settings.show_frontiers ^= true,
            Command::ShowChart => self.settings.show_chart ^= true,
            Command::ShowCode => self.settings.show_code ^= true,
            Command::Theme(theme) => self.settings.theme = theme,

            Command::Generate => self.open_dialog(GenerateDialog::new(self)),
            Command::Resize => self.open_dialog(SizeDialog::for_resize(self)),
            Command::AddBorder => self.try_edit(|maze| maze.with_border()),
            Command::Invert => self.edit(Maze::invert),
            Command::Clear => self.edit(Maze::clear),
            Command::SwapEnds => self.document.edit(Maze::swap_ends),
            Command::Order(order) => self.document.edit(|maze| maze.rules.order = order),
            Command::Diagonals(diagonals) => self.document.edit(|maze| maze.rules.diagonals = diagonals),

            Command::PlayPause if self.clock.is_playing() => self.clock.seek(step),
            Command::PlayPause if last_step.is_some_and(|last| step < last) => self.clock.play_from(step),
            Command::Run | Command::PlayPause => {
                self.solver.is_shown = true;
                self.clock.play_from(0);
            }
            Command::ShowSearch => {
                self.solver.is_shown ^= true;
                if self.clock.is_playing() {
                    self.clock.seek(step);
                }
            }
            Command::StepBack => self.seek(step.saturating_sub(1)),
            Command::StepForward => self.seek(step + 1),
            Command::FirstStep => self.seek(0),
            Command::LastStep => self.seek(usize::MAX),
            Command::Seek(step) => self.seek(step),
            Command::SeekPointed => self.seek(self.first_visit_of_pointed().unwrap_or(step)),
            Command::SeekVisit { pane, cell } => self.seek(self.visit_step(pane, cell).unwrap_or(step)),
            Command::Speed(speed) => self.settings.speed = speed,
            Command::Mode(mode) => self.solver.mode = mode,
            Command::Search { pane, algorithm } => {
                // Taking the other pane's search exchanges the two.
                let old = std::mem::replace(&mut self.solver.algorithms[pane], algorithm);
                if self.solver.algorithms[1 - pane] == algorithm {
                    self.solver.algorithms[1 - pane] = old;
                }
                self.code_pane = pane;
            }
            Command::Listing { pane, language } => {
                (self.code_pane, self.code_language, self.settings.show_code) = (pane, language, true);
            }
            Command::CopyProgram => {
                let listing = self.listing();
                let note =
                    format!("Copied a whole {} program, with this maze in it.", listing.language.name());
                self.copy(move |maze| (listing.program(maze), note));
            }

            Command::Cancel(kind) => self.jobs.cancel(kind),
            Command::Help => self.open_dialog(HelpSheet),
            Command::About => {
                let text =
                    format!("Version {}. {}.", env!("CARGO_PKG_VERSION"), env!("CARGO_PKG_DESCRIPTION"));
                self.open_dialog(Question::new("About Mazelab", text, ["Close"]));
            }
        }
    }

    fn seek(&mut self, step: usize) {
        self.solver.is_shown = true;
        if step >= self.solver.last_step().unwrap_or(usize::MAX) {
            self.clock.go_to_end();
        } else {
            self.clock.seek(step);
        }
    }

    pub(super) fn visit_step(&self, pane: usize, cell: Cell) -> Option<usize> {
        let record = self.solver.solution(pane)?.record();
        record.maze().is_open(cell).then(|| record.visit_step(cell))?
    }

    pub(super) fn first_visit_of_pointed(&self) -> Option<usize> {
        let (pane, cell) = self.editor.pointed_in_pane()?;
        [pane].into_iter().chain(self.solver.panes()).find_map(|pane| self.visit_step(pane, cell))
    }

    pub(super) fn code_pane(&self) -> usize {
        if let Mode::Single(pane) = self.solver.mode { pane } else { self.code_pane }
    }

    pub(super) fn listing(&self) -> Listing {
        Listing::new(self.solver.algorithms[self.code_pane()], self.code_language)
    }
}
