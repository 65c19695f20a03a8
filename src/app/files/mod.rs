//! Opening, saving, exporting, quitting and recovery, as one state machine.
//!
//! There is one current [`State`]. A [`Request`] waits until that is idle, no edit is being worked out, and the person
//! is neither drawing nor in a dialog. Reading and exporting run beside it, because neither can lose any work.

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

pub(super) use choice::{Choice, FileKind, Picked, Picker};
pub(super) use incoming::{Departure, Incoming, Origin, Parsed, Question, Reading};
pub(super) use offers::Offer;
pub(super) use state::{Answer, Event, Request, State};

use super::job::{Activity, Failure, Job, JobProgress, Workers};
use super::settings::Legends;
use super::workspace::{Drawable, Workspace};
use crate::document::recovery::{AbandonedCopy, Recovery};
use crate::document::{Fingerprint, Home, Revision, file_name};
use crate::formats::piece;
use crate::maze::{Background, Maze, Rules, Size};
use crate::storage::read_input;
use crate::words::{Message, message};

pub(super) struct Files {
    state: State,
    waiting: VecDeque<Request>,
    /// Requests that wait for the person to click their button.
    offered: Vec<Request>,
    /// What `watch_for_edits` saw the last time.
    seen_revision: Option<Revision>,
    was_editing: bool,
    events: Vec<Event>,
    /// A maze that is being read or made, with the title to show if that fails.
    reading: Option<Job<(Activity, Message), Request>>,
    finding_copy: Option<Job<(), Option<Request>>>,
    /// Each job's input is the file's name. Its result is a remark, such as what the format left out.
    exports: Vec<Job<String, String>>,
    /// System dialogs that were cancelled in our window but cannot be closed, each with the document that it was for.
    dialogs_left_open: Vec<(Job<Choice, Picked>, DocumentNumber)>,
    /// The last choice for which the system's dialog gave no file. The person may still type a path for it.
    cancelled_choice: Option<Choice>,
    document_number: DocumentNumber,
    /// A save while a file was being opened may have replaced that very file, which must then be read again.
    has_saved_since_reading: bool,
    /// The revision of the last generated maze, before any edit.
    generated: Option<Revision>,
    /// Unreadable recovery copies that were reported. Keeping them locked stops them from being found again.
    reported: Vec<AbandonedCopy>,
    pub(super) legends: Legends,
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
    /// Also starts to look for unsaved work that a dead window left.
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
            finding_copy: None,
            exports: Vec::new(),
            dialogs_left_open: Vec::new(),
            cancelled_choice: None,
            document_number: 0,
            has_saved_since_reading: false,
            generated: None,
            reported: Vec::new(),
            legends: Legends::default(),
            recovery: Recovery::new(data_folder, move || waker.wake()),
            folder,
            data_folder: data_folder.to_owned(),
            picker,
            workers: workers.clone(),
        };
        files.find_abandoned_copy();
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

    pub(super) fn activity(&self) -> Option<(Activity, JobProgress)> {
        let saving = if let State::Saving(job) = &self.state { job.progress() } else { None };
        let reading = self.reading.as_ref();
        let activities = [
            (Activity::Saving, saving),
            (reading.map_or(Activity::Opening, |job| job.input().0), reading.and_then(Job::progress)),
            (Activity::Exporting, self.exports.last().and_then(Job::progress)),
            (Activity::Recovering, self.finding_copy.as_ref().and_then(Job::progress)),
        ];
        activities.into_iter().find_map(|(activity, progress)| Some((activity, progress?)))
    }

    /// A save is all or nothing, and cannot be cancelled.
    pub(super) fn cancel(&mut self, activity: Activity) {
        match activity {
            Activity::Opening | Activity::Pasting => self.reading = None,
            Activity::Exporting => self.exports.clear(),
            Activity::Recovering => self.finding_copy = None,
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

    /// Like [`Self::open`], but does not change the folder in which file dialogs begin.
    pub(super) fn reopen(&mut self, path: PathBuf) {
        let legends = self.legends.clone();
        self.read(Activity::Opening, message!("failed-open", name = file_name(&path)), move || {
            let bytes = read_input(&path)?;
            let origin = Origin::File(path, Fingerprint::of(&bytes));
            Ok(Incoming::read(&bytes, origin, &legends)?.into())
        });
    }

    /// Reads what was pasted. A copied selection floats as a piece. So does a whole maze if `as_piece` is set.
    pub(super) fn paste(
        &mut self,
        as_piece: bool,
        bytes: impl FnOnce() -> Result<Vec<u8>, Failure> + Send + 'static,
    ) {
        let legends = self.legends.clone();
        self.read(Activity::Pasting, message!("failed-paste"), move || {
            let bytes = bytes()?;
            if let Some(grid) = piece::read(&bytes) {
                return Ok(Request::Place(grid?));
            }
            Ok(match Incoming::read(&bytes, Origin::Clipboard, &legends)? {
                incoming if as_piece && !incoming.needs_preview() => {
                    Request::Place(incoming.reading.draft.value.grid)
                }
                incoming => incoming.into(),
            })
        });
    }

    /// Lets a maze from the preview float as a piece, and remembers the legend that it was given.
    pub(super) fn place(&mut self, reading: Reading) {
        self.legends.remember(reading.symbols(), &reading.choices.legend);
        self.request(Request::Place(reading.draft.value.grid));
    }

    pub(super) fn create(&mut self, size: Size, background: Background, rules: Rules) {
        self.read(Activity::Opening, message!("failed-new-maze"), move || {
            let mut maze = Maze::with_background(size, background);
            maze.rules = rules;
            let document = Drawable::from(maze).into_document(Home::untitled());
            Ok(Request::Depart(Departure::New(Box::new(document), background)))
        });
    }

    /// Waits at most this long for the maze that is being read.
    pub(super) fn wait_for_reading(&mut self, limit: Duration) {
        self.reading.as_mut().map(|job| job.wait(limit));
    }

    /// Takes in the jobs that have ended. If the person `is_free`, also begins the requests that are waiting.
    pub(super) fn update(&mut self, workspace: &mut Workspace, is_free: bool) -> Vec<Event> {
        self.take_in_jobs(workspace);
        // Some events open a dialog, and nothing may happen behind it.
        while matches!(self.state, State::Idle)
            && is_free
            && workspace.may_edit()
            && !self.events.iter().any(|event| matches!(event, Event::Preview(_) | Event::Failed(..)))
            && let Some(request) = self.next_request()
        {
            self.state = self.begin(request, workspace);
        }
        if self.is_closing() {
            self.recovery.discard();
        } else {
            self.recovery.keep(&workspace.document);
        }
        std::mem::take(&mut self.events)
    }

    /// Waits until no file is half written, and the recovery copy has every edit.
    pub(super) fn shut_down(&mut self) {
        self.recovery.flusher().flush();
        self.exports.drain(..).for_each(Job::stop);
        if let State::Saving(job) = std::mem::replace(&mut self.state, State::Closing) {
            job.stop();
        }
    }

    /// The first waiting request that may begin. Quitting has to wait until the exports have ended.
    fn next_request(&mut self) -> Option<Request> {
        let may_begin = |request: &Request| self.exports.is_empty() || !request.is_quit();
        self.waiting.remove(self.waiting.iter().position(may_begin)?)
    }

    fn read(
        &mut self,
        activity: Activity,
        failure_title: Message,
        work: impl FnOnce() -> Result<Request, Failure> + Send + 'static,
    ) {
        self.forget_incoming();
        self.has_saved_since_reading = false;
        self.reading = Some(self.workers.start((activity, failure_title), work));
    }

    /// Gives up any maze that is on its way in, because only the one that was asked for last is wanted.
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

    pub(super) fn find_abandoned_copy(&mut self) {
        let data_folder = self.data_folder.clone();
        self.finding_copy = Some(self.workers.start((), move || {
            Ok(AbandonedCopy::newest(&data_folder).map(|copy| {
                let document = copy.read().map(|document| Box::new(document.into()));
                Request::AskToRestore(copy, document)
            }))
        }));
    }

    fn report(&mut self, title: Message, cause: Failure) {
        self.forget_quitting();
        self.events.push(Event::Failed(title, cause));
    }

    fn take_in_jobs(&mut self, workspace: &mut Workspace) {
        if let Some(job) = self.reading.take_if(Job::poll) {
            let is_late = self.workers.is_late(&job);
            let ((_, title), outcome) = job.finish();
            self.deliver(outcome.unwrap_or_else(|cause| Request::Report(title, cause)), is_late);
        }
        if let Some(job) = self.finding_copy.take_if(Job::poll) {
            let is_late = self.workers.is_late(&job);
            let failed = |cause| Some(Request::Report(message!("failed-recovery-search"), cause));
            if let Some(request) = job.finish().1.unwrap_or_else(failed) {
                self.deliver(request, is_late);
            }
        }
        for job in self.exports.extract_if(.., Job::poll).collect::<Vec<_>>() {
            let is_late = self.workers.is_late(&job);
            match job.finish() {
                (name, Ok(remark)) => self.events.push(Event::Note(message!("note-exported", name, remark))),
                (name, Err(cause)) => {
                    self.deliver(Request::Report(message!("failed-export", name), cause), is_late)
                }
            }
        }
        for (job, number) in self.dialogs_left_open.extract_if(.., |(job, _)| job.poll()).collect::<Vec<_>>()
        {
            if let (choice, Ok(Picked::File(path))) = job.finish() {
                self.take_late_choice(choice, path, number);
            }
        }
        self.state = match std::mem::take(&mut self.state) {
            State::Choosing(job) => self.poll_choice(job, workspace),
            State::Saving(job) => self.poll_save(job, workspace),
            state => state,
        };
    }
}

impl From<Incoming> for Request {
    fn from(incoming: Incoming) -> Self {
        let incoming = Box::new(incoming);
        if incoming.needs_preview() { Self::Preview(incoming) } else { Self::Accept(incoming) }
    }
}
