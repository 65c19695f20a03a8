//! Opening, saving, exporting, quitting and recovery, as one state machine.
//!
//! One [`State`] is current. A [`Request`] waits until that is idle, no edit is being worked out and the person is
//! free. Reading and exporting go on beside it, since neither can lose anything.

mod choice;
mod incoming;
mod offers;
mod state;
#[cfg(test)]
mod tests;
mod transitions;

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub(super) use choice::{Choice, Picked, Picker, Wanted};
pub(super) use incoming::{Departure, Incoming, Origin, Parsed, Reading};
pub(super) use offers::Offer;
pub(super) use state::{Answer, Event, Request, State};

use super::job::{Activity, Failure, Job, Pace, Workers};
use super::workspace::{Drawable, Workspace};
use crate::document::recovery::{Orphan, Recovery};
use crate::document::{Document, Fingerprint, Home, Revision, file_name};
use crate::formats::piece;
use crate::maze::{Maze, Rules, Sheet, Size};
use crate::progress::Progress;
use crate::storage::read_input;

/// What is being read.
enum Input {
    File(PathBuf),
    Clipboard,
    NewMaze,
}

pub(super) struct Files {
    state: State,
    waiting: VecDeque<Request>,
    /// Requests that wait for the person to click their button.
    offered: Vec<Request>,
    /// How the workspace stood when it was last watched for edits.
    seen_revision: Option<Revision>,
    was_editing: bool,
    events: Vec<Event>,
    reading: Option<Job<Input, Request>>,
    finding_orphan: Option<Job<(), Option<Request>>>,
    /// Each gives what its form left out.
    exports: Vec<Job<PathBuf, Option<String>>>,
    /// Dialogs of the system's that were given up here but cannot be closed, each with the document that it was for.
    left_open: Vec<(Job<Choice, Picked>, DocumentNumber)>,
    /// The last choice for which the system's dialog gave no file.
    unchosen: Option<Choice>,
    document_number: DocumentNumber,
    /// A save since the last read began may have been over the very file that was read.
    has_saved_since_reading: bool,
    /// The revision of the last generated maze, before any edit.
    generated: Option<Revision>,
    /// Unreadable copies that were reported, held so that they are not found again.
    reported: Vec<Orphan>,
    legends: incoming::Legends,
    recovery: Recovery,
    /// Where the last file was chosen.
    folder: Option<PathBuf>,
    data_folder: PathBuf,
    picker: Picker,
    workers: Workers,
}

/// Counts the documents that this window has opened.
type DocumentNumber = u64;

impl Files {
    /// Begins by looking for work that a dead window left.
    pub(super) fn new(
        data_folder: &Path,
        folder: Option<PathBuf>,
        picker: Picker,
        workers: &Workers,
    ) -> Self {
        let waker = workers.clone();
        let mut files = Self {
            state: State::Idle,
            waiting: VecDeque::new(),
            offered: Vec::new(),
            seen_revision: None,
            was_editing: false,
            events: Vec::new(),
            reading: None,
            finding_orphan: None,
            exports: Vec::new(),
            left_open: Vec::new(),
            unchosen: None,
            document_number: 0,
            has_saved_since_reading: false,
            generated: None,
            reported: Vec::new(),
            legends: incoming::Legends::new(),
            recovery: Recovery::new(data_folder, move || waker.wake()),
            folder,
            data_folder: data_folder.to_owned(),
            picker,
            workers: workers.clone(),
        };
        files.find_orphan();
        files
    }

    pub(super) fn state(&self) -> &State {
        &self.state
    }

    pub(super) fn is_closing(&self) -> bool {
        matches!(self.state, State::Closing)
    }

    pub(super) fn has_waiting_request(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub(super) fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    pub(super) fn recovery(&self) -> &Recovery {
        &self.recovery
    }

    pub(super) fn activity(&self) -> Option<(Activity, Pace)> {
        let saving = if let State::Saving(job) = &self.state { job.progress() } else { None };
        let is_pasting = self.reading.as_ref().is_some_and(|job| matches!(job.input(), Input::Clipboard));
        let activities = [
            (Activity::Saving, saving),
            (
                if is_pasting { Activity::Pasting } else { Activity::Opening },
                self.reading.as_ref().and_then(Job::progress),
            ),
            (Activity::Exporting, self.exports.last().and_then(Job::progress)),
            (Activity::Recovering, self.finding_orphan.as_ref().and_then(Job::progress)),
        ];
        activities.into_iter().find_map(|(activity, pace)| Some((activity, pace?)))
    }

    /// A save is all or nothing, and cannot be cancelled.
    pub(super) fn cancel(&mut self, activity: Activity) {
        match activity {
            Activity::Opening | Activity::Pasting => self.reading = None,
            Activity::Exporting => self.exports.clear(),
            Activity::Recovering => self.finding_orphan = None,
            _ => {}
        }
    }

    pub(super) fn request(&mut self, request: Request) {
        if request.brings_in_a_maze() {
            self.forget_incoming();
        }
        if request.is_quit() {
            self.forget_quitting();
        }
        self.waiting.push_back(request);
    }

    pub(super) fn open(&mut self, path: PathBuf) {
        self.note_folder_of(&path);
        self.reopen(path);
    }

    fn note_folder_of(&mut self, path: &Path) {
        let folder = std::path::absolute(path).ok().and_then(|path| Some(path.parent()?.to_owned()));
        self.folder = folder.filter(|folder| folder.is_dir()).or(self.folder.take());
    }

    /// Like [`Self::open`], but file dialogs still begin where they did.
    pub(super) fn reopen(&mut self, path: PathBuf) {
        let legends = self.legends.clone();
        self.read(Input::File(path.clone()), move |progress| {
            let bytes = read_input(&path)?;
            Ok(Incoming::read(&bytes, Origin::File(path, Fingerprint::of(&bytes)), &legends, progress)?
                .into())
        });
    }

    /// A piece is always pasted as one. A whole maze is if `as_piece`, or if the person says so in its preview.
    pub(super) fn paste(
        &mut self,
        as_piece: bool,
        bytes: impl FnOnce() -> Result<Vec<u8>, Failure> + Send + 'static,
    ) {
        let legends = self.legends.clone();
        self.read(Input::Clipboard, move |progress| {
            let bytes = bytes()?;
            if let Some(grid) = piece::read(&bytes) {
                return Ok(Request::Place(grid?));
            }
            Ok(match Incoming::read(&bytes, Origin::Clipboard, &legends, progress)? {
                incoming if as_piece && !incoming.needs_preview() => {
                    Request::Place(incoming.reading.draft.value.grid)
                }
                incoming => incoming.into(),
            })
        });
    }

    pub(super) fn create(&mut self, size: Size, sheet: Sheet, rules: Rules) {
        self.read(Input::NewMaze, move |_| {
            let mut maze = Maze::on_sheet(size, sheet);
            maze.rules = rules;
            Ok(Request::Depart(Departure::New(
                Box::new(Drawable::from(maze).at_home(Home::untitled())),
                sheet,
            )))
        });
    }

    /// Gives a read that has just begun this long to end.
    pub(super) fn wait_for_reading(&mut self, limit: Duration) {
        self.reading.as_mut().map(|job| job.wait(limit));
    }

    /// Takes in what has ended and, if the person `is_free`, goes on with what waits.
    pub(super) fn update(&mut self, workspace: &mut Workspace, is_free: bool) -> Vec<Event> {
        self.take_in_jobs(workspace);
        // An event may open a dialog, behind which nothing is to happen.
        while matches!(self.state, State::Idle)
            && is_free
            && workspace.may_edit()
            && !self.events.iter().any(|event| matches!(event, Event::Preview(_) | Event::Problem { .. }))
            && let Some(request) = self.next_request()
        {
            self.state = self.begin(request, workspace);
        }
        self.keep_recovery_copy(&workspace.document);
        std::mem::take(&mut self.events)
    }

    /// Leaves no write half done, and no edit out of the recovery copy.
    pub(super) fn shut_down(&mut self) {
        self.recovery.flusher().flush();
        self.exports.drain(..).for_each(Job::stop);
        if let State::Saving(job) = std::mem::replace(&mut self.state, State::Closing) {
            job.stop();
        }
    }

    fn keep_recovery_copy(&mut self, document: &Document) {
        if self.is_closing() { self.recovery.discard() } else { self.recovery.keep(document) }
    }

    /// Quitting waits for the exports.
    fn next_request(&mut self) -> Option<Request> {
        let may_begin = |request: &Request| self.exports.is_empty() || !request.is_quit();
        self.waiting.remove(self.waiting.iter().position(may_begin)?)
    }

    fn read(
        &mut self,
        input: Input,
        work: impl FnOnce(&Progress) -> Result<Request, Failure> + Send + 'static,
    ) {
        self.forget_incoming();
        self.has_saved_since_reading = false;
        self.reading = Some(self.workers.start(input, work));
    }

    /// Only the maze that was asked for last is wanted.
    fn forget_incoming(&mut self) {
        self.reading = None;
        self.forget_requests(Request::brings_in_a_maze);
    }

    fn forget_quitting(&mut self) {
        self.forget_requests(Request::is_quit);
    }

    fn forget_requests(&mut self, is_unwanted: fn(&Request) -> bool) {
        self.waiting.retain(|request| !is_unwanted(request));
        self.offered.retain(|request| !is_unwanted(request));
    }

    pub(super) fn find_orphan(&mut self) {
        let data_folder = self.data_folder.clone();
        self.finding_orphan = Some(self.workers.start((), move |progress| {
            Ok(Orphan::newest(&data_folder).map(|orphan| {
                let document = orphan.read(progress).map(|document| Box::new(document.into()));
                Request::Offer(orphan, document)
            }))
        }));
    }

    fn report(&mut self, title: String, cause: Failure) {
        self.forget_quitting();
        self.events.push(Event::Problem { title, cause });
    }

    fn take_in_jobs(&mut self, workspace: &mut Workspace) {
        if let Some(job) = self.reading.take_if(Job::poll) {
            let is_late = self.workers.is_late(&job);
            let (input, outcome) = job.finish();
            let title = match input {
                Input::File(path) => format!("“{}” could not be opened", file_name(&path)),
                Input::Clipboard => "The clipboard could not be pasted".to_owned(),
                Input::NewMaze => "The maze could not be made".to_owned(),
            };
            self.deliver(outcome.unwrap_or_else(|cause| Request::Report(title, cause)), is_late);
        }
        if let Some(job) = self.finding_orphan.take_if(Job::poll) {
            let is_late = self.workers.is_late(&job);
            match job.finish().1 {
                Ok(None) => {}
                Ok(Some(request)) => self.deliver(request, is_late),
                Err(cause) => self.deliver(
                    Request::Report("Unsaved work could not be looked for".to_owned(), cause),
                    is_late,
                ),
            }
        }
        for job in self.exports.extract_if(.., Job::poll).collect::<Vec<_>>() {
            let is_late = self.workers.is_late(&job);
            match job.finish() {
                (path, Ok(left_out)) => {
                    let left_out = left_out.map(crate::words::sentence).unwrap_or_default();
                    self.events.push(Event::Note(format!("Exported “{}”. {left_out}", file_name(&path))));
                }
                (path, Err(cause)) => {
                    let title = format!("“{}” could not be exported", file_name(&path));
                    self.deliver(Request::Report(title, cause), is_late);
                }
            }
        }
        for (job, number) in self.left_open.extract_if(.., |(job, _)| job.poll()).collect::<Vec<_>>() {
            if let (choice, Ok(Picked::File(path))) = job.finish() {
                self.take_late_choice(choice, path, number);
            }
        }
        self.state = match std::mem::take(&mut self.state) {
            State::Choosing(job) => self.await_choice(job, workspace),
            State::Saving(job) => self.await_save(job, workspace),
            state => state,
        };
    }
}

impl From<Incoming> for Request {
    fn from(incoming: Incoming) -> Self {
        if incoming.needs_preview() {
            Self::Preview(Box::new(incoming))
        } else {
            Self::Accept(Box::new(incoming))
        }
    }
}
