//! How `Files` goes from one state to the next: on a request, on an answer, and when a save or a file dialog ends.

use std::path::{Path, PathBuf};

use super::choice::{Choice, Picked, Purpose};
use super::incoming::{Departure, Incoming};
use super::state::{Answer, Event, Request, Save, State, Written};
use super::{DocumentNumber, Files};
use crate::app::job::{Failure, Job};
use crate::app::workspace::Workspace;
use crate::document::{Fingerprint, file_name};
use crate::formats::Role;
use crate::formats::native;
use crate::storage::{cause, write_atomically};
use crate::words::{ToMessage, label, message, sentence};

impl Files {
    pub(super) fn begin(&mut self, request: Request, workspace: &mut Workspace) -> State {
        match request {
            Request::ChooseToOpen => self.choose(Purpose::Open, workspace),
            Request::Reopen(path) => {
                self.reopen(path);
                State::Idle
            }
            Request::Choose(kind) => self.choose(Purpose::Read(kind), workspace),
            Request::Save => self.save(None, workspace),
            Request::SaveAs => self.choose(Purpose::Save(None), workspace),
            Request::Export(export) => {
                let maze = workspace.document.committed().clone();
                self.choose(Purpose::Export(Box::new((export, maze))), workspace)
            }
            Request::TypePath => self.cancelled_choice.take().map_or(State::Idle, State::Typing),
            Request::LateChoice(choice, path) => self.take_path(choice, &path, true, workspace),
            Request::Depart(departure) => self.depart_once_safe(departure, workspace),
            Request::Preview(incoming) => self.idle_after(Event::Preview(incoming)),
            Request::Accept(incoming) => self.accept(*incoming, workspace),
            Request::Place(grid) => self.idle_after(Event::Piece(grid)),
            Request::Report(title, cause) => self.idle_after(Event::Failed(title, cause)),
            Request::AskToRestore(copy, Ok(document)) => State::AskingToRestore(copy, document),
            Request::AskToRestore(copy, Err(error)) => State::ReportingDamage(copy, error),
        }
    }

    pub(in crate::app) fn answer(&mut self, answer: Answer, workspace: &mut Workspace) {
        self.state = match (std::mem::take(&mut self.state), answer) {
            (State::AskingToSave(_, departure), Answer::Save) => self.save(Some(departure), workspace),
            (State::AskingToSave(_, departure), Answer::DontSave) => self.depart(departure, workspace),

            (State::Choosing(mut job), answer @ (Answer::TypePath | Answer::Dismiss)) => {
                // The system's dialog may be answered much later, and must not quit or open another maze then.
                let typed = job.input_mut().take_with_departure();
                self.dialogs_left_open.push((job, self.document_number));
                if answer == Answer::TypePath { State::Typing(typed) } else { State::Idle }
            }
            (State::Typing(choice), Answer::Path(path)) => self.take_path(choice, &path, false, workspace),
            (State::AskingToReplace(choice, path), Answer::Replace) => {
                self.use_path(choice.purpose, path, workspace)
            }
            (State::AskingToReplace(choice, _), Answer::ChooseAnother) => self.open_system_dialog(choice),

            (State::AskingToOverwrite(save), Answer::Overwrite) => {
                self.write(save.path, None, save.then, workspace)
            }
            (State::AskingToOverwrite(save), Answer::SaveAs) => {
                self.choose(Purpose::Save(save.then), workspace)
            }
            (State::SaveFailed(..), Answer::SaveAs) => self.choose(Purpose::Save(None), workspace),

            (State::AskingToRestore(copy, document), Answer::Restore) => {
                self.depart_once_safe(Departure::Restore(copy, document), workspace)
            }
            (State::AskingToRestore(copy, _) | State::ReportingDamage(copy, _), Answer::Discard) => {
                match copy.discard() {
                    Ok(()) => self.find_abandoned_copy(),
                    Err(error) => self.report(message!("failed-recovery-removal"), Failure(cause(&error))),
                }
                State::Idle
            }
            (State::ReportingDamage(copy, _), Answer::Dismiss) => {
                self.reported.push(copy);
                self.find_abandoned_copy();
                State::Idle
            }

            (state @ (State::Saving(_) | State::Closing), _) => state,
            (_, Answer::Dismiss) => State::Idle,
            (state, _) => state,
        };
    }

    pub(super) fn poll_choice(&mut self, mut job: Job<Choice, Picked>, workspace: &Workspace) -> State {
        if !job.poll() {
            return State::Choosing(job);
        }
        match job.finish() {
            (choice, Ok(Picked::File(path))) => self.take_path(choice, &path, true, workspace),
            (choice, Ok(Picked::NoDialog) | Err(_)) => State::Typing(choice),
            (mut choice, Ok(Picked::Cancelled)) => {
                // A path that is typed later must not quit or open another maze, so the departure is dropped.
                choice.take_with_departure();
                self.cancelled_choice = Some(choice);
                self.idle_after(Event::NoFileChosen)
            }
        }
    }

    /// Takes a path from a system dialog that was left open.
    pub(super) fn take_late_choice(&mut self, choice: Choice, path: PathBuf, number: DocumentNumber) {
        if matches!(choice.purpose, Purpose::Save(_)) && number != self.document_number {
            return self.refuse_late_save(&path);
        }
        if matches!(self.state, State::Typing(_)) {
            self.state = State::Idle;
        }
        self.waiting.push_front(Request::LateChoice(choice, path));
    }

    fn refuse_late_save(&mut self, path: &Path) {
        let cause = Failure(message!("cause-maze-no-longer-open"));
        self.report(message!("failed-late-save", name = file_name(path)), cause);
    }

    pub(super) fn poll_save(&mut self, mut job: Job<Save, Written>, workspace: &mut Workspace) -> State {
        if !job.poll() {
            return State::Saving(job);
        }
        let is_late = self.workers.is_late(&job);
        let (save, outcome) = job.finish();
        self.offered.retain(|request| !matches!(request, Request::Save));
        if let Ok(Written::Done(fingerprint)) = outcome {
            workspace.document.mark_saved(save.revision, save.path, fingerprint);
            self.has_saved_since_reading = true;
            match save.then {
                Some(departure) if is_late => self.offered.push(Request::Depart(departure)),
                Some(departure) => self.waiting.push_front(Request::Depart(departure)),
                None => {}
            }
            let renaming = native::renamed_keys(workspace.document.committed()).map(sentence);
            self.events.extend(renaming.map(|remark| Event::Note(message!("note-saved", remark))));
            return self.idle_after(Event::Saved);
        }
        self.forget_quitting();
        let request = match outcome {
            Err(cause) if !is_late => return State::SaveFailed(save.path, cause),
            Ok(_) if !is_late => return State::AskingToOverwrite(save),
            Err(cause) => Request::Report(message!("failed-save", name = file_name(&save.path)), cause),
            Ok(_) => Request::Save,
        };
        self.offered.push(request);
        State::Idle
    }

    fn idle_after(&mut self, event: Event) -> State {
        self.events.push(event);
        State::Idle
    }

    /// A maze from a file opens as a new document. A pasted one replaces the drawing, as one undo step.
    fn accept(&mut self, incoming: Incoming, workspace: &mut Workspace) -> State {
        let home = incoming.home();
        let has_rules = incoming.parsed.source.is_native() || incoming.reading.choices.problem.is_some();
        let choices = incoming.reading.choices.clone();
        let marks_a_start =
            incoming.reading.draft.value.symbols.iter().any(|symbol| symbol.role == Some(Role::Start));
        self.legends.remember(incoming.reading.symbols(), &choices.legend);
        self.events.extend(incoming.reading.wall_digit().map(Event::WallDigit));
        let Ok(maze) = incoming.into_maze() else { return State::Idle };
        let mut open = workspace.document.committed().clone();
        open.rules = choices.applied_to(open.rules);
        // The rule would hide the start, which shows that this maze is meant for a path.
        open.rules.regions &= !marks_a_start;
        if let Some(home) = home {
            let maze = maze.map(|mut maze| {
                // Only a maze file and a problem have rules of their own.
                if !has_rules {
                    maze.rules = open.rules;
                }
                maze
            });
            return self.depart_once_safe(Departure::Open(Box::new(maze.into_document(home))), workspace);
        }
        workspace.commit(maze.map(|maze| if has_rules { maze } else { open.with_layout_of(maze) }));
        self.idle_after(Event::Pasted)
    }

    /// Asks about unsaved changes first, if there are any.
    fn depart_once_safe(&mut self, departure: Departure, workspace: &mut Workspace) -> State {
        // Someone who generates one maze after another is not asked about each of them.
        let is_generating_again = matches!(departure, Departure::Generated(..))
            && self.generated == Some(workspace.document.revision());
        if workspace.document.is_unsaved() && !is_generating_again {
            State::AskingToSave(workspace.document.title(), departure)
        } else {
            self.depart(departure, workspace)
        }
    }

    fn depart(&mut self, departure: Departure, workspace: &mut Workspace) -> State {
        let mut event = Event::Opened;
        match departure {
            Departure::Quit => {
                self.events.push(Event::Close);
                return State::Closing;
            }
            Departure::Open(document) => match document.value.file() {
                Some((path, _)) if self.has_saved_since_reading => {
                    self.open(path.to_owned());
                    return State::Idle;
                }
                _ => workspace.replace(*document),
            },
            Departure::New(document, background) => {
                workspace.replace(*document);
                event = Event::Created(background);
            }
            Departure::Generated(document, recipe) => {
                workspace.replace(*document);
                self.generated = Some(workspace.document.revision());
                event = Event::Generated(recipe);
            }
            Departure::Example(example) => workspace.open_example(example),
            Departure::Restore(copy, document) => {
                workspace.replace(*document);
                self.recovery.adopt(copy, &workspace.document);
            }
        }
        // Requests from before this maze came are dropped. An opening would replace it, and a save would write it in
        // place of the maze that was meant.
        self.forget_incoming();
        self.forget_requests(|request| {
            matches!(request, Request::Save | Request::SaveAs | Request::Export(_))
        });
        for request in std::mem::take(&mut self.waiting) {
            match request {
                Request::LateChoice(Choice { purpose: Purpose::Save(_), .. }, path) => {
                    self.refuse_late_save(&path)
                }
                request => self.waiting.push_back(request),
            }
        }
        self.document_number += 1;
        self.cancelled_choice = None;
        self.seen_revision = None;
        self.idle_after(event)
    }

    fn save(&mut self, then: Option<Departure>, workspace: &Workspace) -> State {
        match workspace.document.file() {
            Some((path, on_disk)) => self.write(path.to_owned(), Some(on_disk), then, workspace),
            None => self.choose(Purpose::Save(then), workspace),
        }
    }

    /// Starts the save. If the file no longer has the fingerprint `on_disk`, the person is asked before it is
    /// replaced.
    fn write(
        &self,
        path: PathBuf,
        on_disk: Option<Fingerprint>,
        then: Option<Departure>,
        workspace: &Workspace,
    ) -> State {
        let maze = workspace.document.committed().clone();
        let save = Save { path: path.clone(), revision: workspace.document.committed_revision(), then };
        State::Saving(self.workers.start(save, move || {
            if on_disk.is_some_and(|fingerprint| fingerprint.has_changed_at(&path)) {
                return Ok(Written::ChangedOnDisk);
            }
            let bytes = native::write(&maze)?;
            write_atomically(&path, &bytes)?;
            Ok(Written::Done(Fingerprint::of(&bytes)))
        }))
    }

    fn choose(&self, purpose: Purpose, workspace: &Workspace) -> State {
        let folder = self.folder.clone().filter(|folder| folder.is_dir());
        let folder = folder.or_else(|| std::env::current_dir().ok()).unwrap_or_default();
        self.open_system_dialog(Choice::new(purpose, folder, &workspace.document))
    }

    fn open_system_dialog(&self, choice: Choice) -> State {
        let wait = (self.picker)(&choice);
        State::Choosing(self.workers.start(choice, || Ok(wait())))
    }

    /// `is_confirmed` means that the system's dialog has already asked about replacing this path.
    fn take_path(&mut self, choice: Choice, path: &Path, is_confirmed: bool, workspace: &Workspace) -> State {
        let target = choice.completed(path);
        if choice.to_write.is_some() && target.exists() && !(is_confirmed && target == path) {
            return State::AskingToReplace(choice, target);
        }
        self.use_path(choice.purpose, target, workspace)
    }

    fn use_path(&mut self, purpose: Purpose, path: PathBuf, workspace: &Workspace) -> State {
        self.note_folder_of(&path);
        match purpose {
            Purpose::Save(then) => return self.write(path, None, then, workspace),
            Purpose::Open => self.open(path),
            Purpose::Read(kind) => self.events.push(Event::Chosen(kind, path)),
            Purpose::Export(export_and_maze) => {
                self.exports.push(self.workers.start(file_name(&path), move || {
                    let (export, maze) = *export_and_maze;
                    export.write(&maze, &path, |file, bytes| {
                        // The person was asked about replacing the chosen file, but not about the numbered ones.
                        if file != path && file.exists() {
                            return Err(message!("cause-file-exists", name = file_name(file)));
                        }
                        write_atomically(file, bytes).map_err(|error| error.to_message())
                    })?;
                    let numbered_files = if export.is_series() { label!("note-numbered-files") } else { "" };
                    Ok(export.warning(&maze).map_or(numbered_files.to_owned(), sentence))
                }))
            }
        }
        State::Idle
    }
}
