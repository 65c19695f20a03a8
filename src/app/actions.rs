//! Carries out commands, the answers of dialogs, and the events of `files`. `checking` and `copying` do their own
//! part.

use std::ops::Range;

use eframe::egui::ViewportCommand;

use super::App;
use super::command::{Command, menus};
use super::dialogs::{
    self, DialogResult, ExportDialog, GenerateDialog, HandoutDialog, HelpSheet, ImportDialog, KeepViewDialog,
    NameDialog, NeighboursDialog, NewDialog, NumberDialog, Question, ResizeDialog,
};
use super::editor::Tool;
use super::files::{Departure, Event, Request};
use super::job::Activity;
use super::playback::Mode;
use super::theme;
use super::view::Note;
use crate::document::examples::EXAMPLES;
use crate::document::{Document, Home, UndoOrRedo, folder};
use crate::export::{Export, Format};
use crate::formats::writers::TextForm;
use crate::maze::{Axis, Background, Cell, KeptSearch, Maze, MazeError, Rules};
use crate::render::Numbers;
use crate::search::GoalTest;
use crate::words::{Locale, Message, label, message};

const ZOOM_STEP: f32 = 1.5;

impl App {
    pub(super) fn apply(&mut self, command: Command) {
        if !command.keeps_gesture() {
            self.editor.end_gesture(&mut self.workspace);
        }
        // Several events may arrive in one frame, and each must see what the one before it did.
        self.bring_up_to_date();
        if !command.is_enabled(&self.view()) {
            return;
        }
        if command.drops_piece() && self.editor.has_floating_piece() {
            self.editor.drop_piece(&mut self.workspace);
            self.bring_up_to_date();
            if !command.is_enabled(&self.view()) {
                return;
            }
        }
        self.note = None;

        let step = self.playback.step();
        let size = self.workspace.maze().size();
        let is_predicting = self.playback.prediction().is_some();
        if command.ends_prediction() {
            self.playback.predict(false);
        }
        if command.hides_stand_ins() {
            self.make_way_for(command);
        }
        if command.opens_side_panel() && !self.view().has_side_panel() && !self.playback.is_presenting() {
            self.wants_side_panel = true;
            // What was unfolded in the hidden panel stays so, because the person has asked to see it.
            if command.is_on(&self.view()) == Some(true) {
                return;
            }
        }
        match command {
            Command::New => self.dialogs.open(NewDialog::default()),
            Command::Open => self.files.request(Request::ChooseToOpen),
            Command::OpenRecent(index) => self.files.open(self.settings.recent_files[index].clone()),
            Command::Example(index) => {
                self.files.request(Request::Depart(Departure::Example(&EXAMPLES[index])))
            }
            Command::Save => self.files.request(Request::Save),
            Command::SaveAs => self.files.request(Request::SaveAs),
            Command::AcceptOffer => self.files.accept_offer(),
            Command::DeclineOffer => self.files.decline_offer(),
            Command::TypePath => self.files.request(Request::TypePath),
            Command::KeepView => self.dialogs.open(KeepViewDialog::new(&self.view())),
            Command::Export => {
                self.playback.pause();
                let (last, wall_digit) = (self.dialogs.last_export.as_ref(), self.dialogs.wall_digit);
                self.dialogs.open(ExportDialog::new(&self.view(), last, wall_digit));
            }
            Command::Handout => self.dialogs.open(HandoutDialog::default()),
            Command::NextMaze => self.go_through_folder(1),
            Command::PreviousMaze => self.go_through_folder(-1),
            Command::CopyPicture => self.copy_export(dialogs::export_as_shown(&self.view())),
            Command::CopyTrace => {
                self.copy_export(Export { format: Format::Trace, ..dialogs::export_as_shown(&self.view()) })
            }
            Command::Present => {
                let is_presenting = !self.playback.is_presenting();
                self.editor.deselect(&mut self.workspace);
                self.playback.present(is_presenting);
                self.ctx.memory_mut(|memory| memory.stop_text_input());
                self.ctx.send_viewport_cmd(ViewportCommand::Fullscreen(is_presenting));
            }
            Command::Predict => {
                self.editor.deselect(&mut self.workspace);
                self.editor.space_controls_playback = false;
                self.playback.predict(self.playback.prediction().is_none());
            }
            Command::SkipForcedSteps => self.settings.skips_forced_steps ^= true,
            Command::HideWaiting => self.settings.hides_waiting ^= true,
            Command::NextPane => self.playback.show_next_pane(),
            Command::PointAt(cell) if is_predicting => self.guess(Some(cell)),
            Command::PointAt(cell) if self.playback.is_presenting() => self.editor.toggle_mark(cell),
            Command::PointAt(cell) if self.view().played_program().is_some() => {
                self.go_in_program(|watched, _| watched.moment_for(cell))
            }
            Command::PointAt(_) => {}
            Command::StepForward if self.playback.next_part().is_some() => self.playback.go_to_next_part(),
            Command::StepForward if is_predicting => self.guess(None),
            Command::FirstStep if is_predicting => self.playback.restart_prediction(),
            Command::Quit => self.files.request(Request::Depart(Departure::Quit)),

            Command::Undo => {
                self.editor.undo(&mut self.workspace);
                self.workspace.translate_example();
            }
            Command::Redo => {
                self.editor.redo(&mut self.workspace);
                self.workspace.translate_example();
            }
            Command::Cut => {
                if self.copy_selection() {
                    self.editor.clear_selection(&mut self.workspace);
                }
            }
            Command::Copy if self.editor.selection().is_some() => {
                self.copy_selection();
            }
            Command::Copy => self.copy_as(TextForm::Drawing),
            Command::Paste => self.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::PasteAsPiece => {
                let pasted = self.workspace.maze().grid().clone();
                self.workspace.document.undo_or_redo(UndoOrRedo::Undo);
                self.files.request(Request::Place(pasted));
            }
            Command::SelectAll => self.editor.select_all(self.workspace.maze()),
            Command::Stamp => self.editor.stamp(&mut self.workspace),
            Command::DropSelection => self.editor.deselect(&mut self.workspace),
            Command::EraseSelection => self.editor.clear_selection(&mut self.workspace),
            Command::Deselect => {
                self.editor.put_back(&mut self.workspace);
                self.editor.deselect(&mut self.workspace);
            }
            Command::Turn(turn) => self.editor.turn(turn, &mut self.workspace),
            Command::InsertLines(axis) => self.change_lines(axis, Maze::with_inserted),
            Command::DeleteLines(axis) => self.change_lines(axis, Maze::with_deleted),
            Command::ToggleEnd(end) => match self.editor.target_cell() {
                Some(cell) => self.workspace.document.edit(|maze| maze.toggle(end, cell)),
                None => self.say(message!("note-point-first")),
            },
            Command::Mirror(mirror) => self.editor.mirror = mirror,
            Command::Tool(tool) => self.editor.choose(tool, &mut self.workspace),
            Command::TerrainCost(cost) => {
                self.editor.choose(Tool::Terrain, &mut self.workspace);
                self.editor.terrain_cost = cost;
            }
            Command::ZoomIn => self.editor.zoom_by(ZOOM_STEP, size),
            Command::ZoomOut => self.editor.zoom_by(1.0 / ZOOM_STEP, size),
            Command::Fit => self.editor.camera.fit(),
            Command::Overlay => self.playback.toggle_overlay(),
            Command::SidePanel => self.wants_side_panel ^= true,
            Command::Numbers(numbers) => {
                self.settings.numbers = numbers;
                if numbers != Numbers::Off {
                    self.say(message!("note-numbers-need-room"));
                }
            }
            Command::Arrows => {
                self.settings.arrows ^= true;
                if self.settings.arrows {
                    self.say(message!("note-arrows-need-room"));
                }
            }
            Command::ParentLines => self.settings.parent_lines ^= true,
            Command::CellsFromOne => self.settings.counting.cells_from_one ^= true,
            Command::DepthsFromOne => self.settings.counting.depths_from_one ^= true,
            Command::ShowTree => {
                self.settings.show_tree ^= true;
                self.playback.stop_drawing();
            }
            Command::MoreRules => self.settings.show_more_rules ^= true,
            Command::ShowFrontiers => self.settings.show_frontiers ^= true,
            Command::ShowChart => self.settings.show_chart ^= true,
            Command::ShowCode => self.settings.show_code ^= true,
            Command::Theme(theme) => self.settings.theme = theme,
            Command::Locale(choice) => self.choose_locale(choice),
            Command::TextSize(size) => {
                self.settings.text_size = size;
                if theme::text_size_that_fits(&self.ctx, size) < size {
                    self.say(message!("note-text-size-limited"));
                }
            }
            Command::Rename => self.dialogs.open(NameDialog::new(self.workspace.document.name())),
            Command::Generate => self.dialogs.open(GenerateDialog::new(size, self.dialogs.last_recipe)),
            Command::Resize => self.dialogs.open(ResizeDialog::new(size)),
            Command::AddBorder => self.workspace.reshape(0, |maze| maze.with_border()),
            Command::Invert => self.workspace.edit(Maze::invert),
            Command::Clear => self.workspace.edit(Maze::clear),
            Command::SwapEnds => self.workspace.document.edit(Maze::swap_ends),
            Command::Order(order) => self.change_rules(|rules| Rules { order, neighbours: None, ..rules }),
            Command::Diagonals(diagonals) => {
                self.change_rules(|rules| Rules { diagonals, neighbours: None, ..rules })
            }
            Command::Neighbours(neighbours) => self.change_rules(|rules| Rules { neighbours, ..rules }),
            Command::Regions(true) => {
                if self.workspace.maze().rules.breaks > 0 {
                    self.say(message!("note-breaks-turned-off"));
                }
                self.workspace.document.edit(Maze::ask_for_regions);
            }
            Command::Regions(false) => self.workspace.edit(Maze::ask_for_path),
            Command::Breaks(breaks) => self.change_rules(|rules| Rules { breaks, ..rules }),
            Command::AskNeighbours => self.dialogs.open(NeighboursDialog::new(self.workspace.maze().rules)),
            Command::AskBreaks => {
                self.dialogs.open(NumberDialog::for_breaks(self.workspace.maze().rules.breaks))
            }
            Command::NoGoal => self.workspace.document.edit(|maze| maze.set_goals(&[])),
            Command::BorderGoals => {
                let exits = self.workspace.maze().grid().exits(self.workspace.maze().starts());
                if exits.is_empty() {
                    self.say(message!("note-no-exits"));
                } else {
                    self.workspace.document.edit(|maze| maze.set_goals(&exits));
                }
            }

            Command::Run => {
                self.playback.run();
                self.editor.space_controls_playback = true;
            }
            Command::Why => self.playback.toggle_why(),
            Command::PlayPause => {
                self.playback.play_or_pause();
                self.editor.space_controls_playback = true;
            }
            Command::ShowSearch => self.playback.show_or_hide(),
            Command::StepBack => self.playback.seek(step.saturating_sub(1)),
            Command::StepForward => self.playback.seek(step + 1),
            Command::FirstStep => self.playback.seek(0),
            Command::LastStep => self.playback.seek(usize::MAX),
            Command::Seek(step) => self.playback.seek(step),
            Command::SeekFork(step) => self.playback.go_to_fork(step),
            Command::SeekPointed => self.playback.seek(self.view().first_visit_of_pointed().unwrap_or(step)),
            Command::SeekVisit { pane, cell } => {
                self.playback.seek(self.playback.pane(pane).visit_step(cell).unwrap_or(step))
            }
            Command::Speed(speed) => self.settings.speed = speed,
            Command::Mode(Mode::Overlay) if self.playback.mode() != Mode::Overlay => {
                self.apply(Command::Overlay)
            }
            Command::Mode(mode) => self.playback.choose_mode(mode),
            Command::Search { pane, algorithm } => {
                self.playback.change_search(pane, |old| old.with_preset_of(algorithm));
                self.settings.note_searches(self.playback.searches());
            }
            Command::Variant { pane, algorithm } => {
                let is_on = command.is_on(&self.view()) == Some(true);
                let algorithm = if is_on { menus::plain_form(algorithm) } else { algorithm };
                self.apply(Command::Search { pane, algorithm });
            }
            Command::OwnOrder { pane, order } => {
                self.playback.change_search(pane, |old| old.with_order(order))
            }
            Command::TestWhenAdding(pane) => self.playback.change_search(pane, |old| {
                let is_eager = old.goal_test == GoalTest::Add;
                old.with_goal_test(if is_eager { GoalTest::Take } else { GoalTest::Add })
            }),
            Command::StepLimit(steps) => self.playback.limit_steps(steps),
            Command::AskStepLimit => {
                self.dialogs.open(NumberDialog::for_step_limit(self.playback.searches()[0].max_steps))
            }
            Command::Check(command) => self.apply_check(command),
            Command::Group(_) => {}
            Command::CodeLanguage(language) => {
                self.settings.code_language = language;
                self.settings.show_code = true;
            }
            Command::CopyProgram(pane) => self.copy_program(pane),
            Command::CopyDepths(pane) => self.copy_depths(pane),
            Command::CopyDirections(pane) => self.copy_directions(pane),

            Command::Cancel(Activity::Editing) => self.workspace.cancel_edit(),
            Command::Cancel(Activity::Copying) => self.clipboard.cancel(),
            Command::Cancel(Activity::Solving) => self.playback.show_or_hide(),
            Command::Cancel(activity) => self.files.cancel(activity),
            Command::Help => self.dialogs.open(HelpSheet),
            Command::Manual => self.dialogs.open(dialogs::Manual::default()),
            Command::About => {
                let text = message!("about-text", version = env!("CARGO_PKG_VERSION"));
                self.dialogs.open(Question::notice(label!("about-title"), text.to_string()));
            }
        }
        if self.dialogs.has_form() {
            self.files.note_action();
        }
        self.update_files();
    }

    pub(super) fn take_outcome(&mut self, outcome: DialogResult) {
        match outcome {
            DialogResult::Dismissed => {}
            DialogResult::Do(command) => self.apply(command),
            DialogResult::Answered(answer) => self.files.answer(answer, &mut self.workspace),
            DialogResult::Create(size, sheet) => self.files.create(size, sheet, self.workspace.maze().rules),
            DialogResult::Rename(name) => self.workspace.document.edit(|maze| maze.rename(&name)),
            DialogResult::KeepView(view) => self.workspace.document.edit(|maze| maze.keep_view(view)),
            DialogResult::Place(reading) => self.files.place(*reading),
            DialogResult::Resize(size, anchor) => {
                self.workspace.reshape(size.area(), move |maze| Ok(maze.resized(size, anchor)))
            }
            DialogResult::Generated(recipe, maze) => {
                self.dialogs.last_recipe = Some(recipe);
                let document = maze.map(|mut maze| {
                    maze.rules = self.workspace.maze().rules;
                    Document::unsaved(maze, Home::untitled())
                });
                self.files.request(Request::Depart(Departure::Generated(Box::new(document), recipe)));
            }
            DialogResult::Program(source) => self.checker.choose_program(source, None),
            DialogResult::Reference(source) => self.checker.choose_reference(source, None),
            DialogResult::Layout(layout, problem) => self.checker.choose_layout(layout, problem),
            DialogResult::Visits(printed) => {
                self.playback.predict(false);
                self.checker.take_visits(printed);
            }
            DialogResult::Import(incoming) => self.files.request(Request::Accept(incoming)),
            DialogResult::Export(export) => {
                self.dialogs.remember(&export);
                self.files.request(Request::Export(*export));
            }
            DialogResult::Copy(export) => {
                self.dialogs.remember(&export);
                self.copy_export(*export);
            }
        }
    }

    pub(super) fn take_file_event(&mut self, event: Event) {
        match event {
            Event::Opened => self.set_up_for_document(),
            Event::Created(sheet) => {
                self.set_up_for_document();
                self.playback.choose_mode(Mode::Overlay);
                let tool = if sheet == Background::Solid { Tool::Eraser } else { Tool::Brush };
                self.editor.choose(tool, &mut self.workspace);
            }
            Event::Generated(recipe) => {
                self.forget_last_document();
                self.playback.forget_interest();
                let (generator, _) = recipe.generator.describe();
                let seed = recipe.seed.to_string();
                self.say(message!("note-generated", generator, seed, loops = recipe.loops));
            }
            Event::Saved => self.settings.note_open(&self.workspace.document),
            Event::Chosen(wanted, path) => self.take_chosen(wanted, &path),
            Event::Pasted => {
                self.checker.note_opened(&self.workspace.document);
                self.editor.deselect(&mut self.workspace);
                self.note = Some(Note::Pasted);
            }
            Event::Piece(grid) => self.editor.place(grid, &mut self.workspace),
            Event::Preview(incoming) => self.dialogs.open(ImportDialog::new(*incoming)),
            Event::WallDigit(digit) => self.dialogs.wall_digit = digit,
            Event::NoFileChosen => self.note = Some(Note::NoFileChosen),
            Event::Note(text) => self.say(text),
            Event::Failed(title, cause) => self.dialogs.show_failure(title, cause),
            Event::Close => self.ctx.send_viewport_cmd(ViewportCommand::Close),
        }
    }

    /// A language for which there is no font is not chosen, because it could not be read.
    fn choose_locale(&mut self, choice: Option<Locale>) {
        let locale = choice.unwrap_or(self.system_locale);
        if !self.fonts.can_show(locale) {
            return self.dialogs.show_failure(message!("failed-locale"), locale.font_advice().into());
        }
        self.settings.locale = choice;
        locale.make_current();
        self.workspace.translate_example();
    }

    /// Shows a note in the status bar.
    pub(super) fn say(&mut self, text: Message) {
        self.note = Some(Note::Text(text));
    }

    fn forget_last_document(&mut self) {
        self.hang_guard.note_heavy_work();
        if self.hang_guard.is_cautious {
            self.say(message!("note-searches-hidden"));
        }
        self.editor.forget_maze();
        self.checker.note_opened(&self.workspace.document);
        self.settings.note_open(&self.workspace.document);
    }

    /// Sets the window up for a document that was just opened. A kept view or an example brings its own searches, which
    /// last only as long as it is open.
    fn set_up_for_document(&mut self) {
        self.forget_last_document();
        let (searches, mode) = match (self.workspace.maze().kept_view(), self.workspace.example()) {
            (Some(view), _) => (view.searches.map(KeptSearch::algorithm), Some(view.shown.into())),
            (None, Some(example)) => (example.searches, Some(Mode::Compare)),
            (None, None) => (self.settings.searches(), None),
        };
        self.playback.begin_maze(searches, mode);
    }

    fn guess(&mut self, cell: Option<Cell>) {
        self.playback.guess(cell, self.settings.skips_forced_steps, self.settings.counting);
    }

    /// Opens the next maze in the folder if `by` is 1, and the one before if it is -1. The examples count as a folder.
    fn go_through_folder(&mut self, by: isize) {
        if let Some(path) = self.workspace.document.path() {
            return match folder::neighbour_of(path, by) {
                Some(next) => self.files.open(next),
                None if by > 0 => self.say(message!("note-last-maze")),
                None => self.say(message!("note-first-maze")),
            };
        }
        let Some(index) = self.workspace.example().and_then(|example| EXAMPLES.element_offset(example))
        else {
            return self.say(message!("note-no-folder"));
        };
        match index.checked_add_signed(by).filter(|&next| next < EXAMPLES.len()) {
            Some(next) => self.apply(Command::Example(next)),
            None if by > 0 => self.say(message!("note-last-example")),
            None => self.say(message!("note-first-example")),
        }
    }

    /// Puts aside the tool and the searches that cannot be used under the maze's rules.
    pub(super) fn follow_rules(&mut self) {
        let rules = self.workspace.maze().rules;
        if rules.regions && self.editor.tool().places_ends() {
            self.editor.choose(Tool::Brush, &mut self.workspace);
        }
        if let Some([search, other]) = self.playback.suit_searches_to(rules) {
            self.say(message!("note-search-put-aside", search, other));
        }
    }

    fn change_rules(&mut self, change: impl FnOnce(Rules) -> Rules) {
        self.workspace.document.edit(|maze| maze.rules = change(maze.rules));
    }

    /// Inserts or deletes the rows or columns that are selected or pointed at.
    fn change_lines(&mut self, axis: Axis, change: fn(&Maze, Axis, Range<usize>) -> Result<Maze, MazeError>) {
        let Some(rectangle) = self.editor.target_rectangle() else {
            return self.say(message!("note-select-first"));
        };
        let [rows, cols] = rectangle.spans_in(self.workspace.maze().size());
        let lines = if axis == Axis::Rows { rows } else { cols };
        self.workspace.reshape(0, move |maze| change(&maze, axis, lines));
    }
}
