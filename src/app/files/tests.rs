//! The flow alone, with no window.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};

use tempfile::TempDir;

use super::*;
use crate::document::Document;
use crate::formats::{native, read_maze};
use crate::maze::{Diagonals, Metadata};
use crate::testing::{drawing, maze, put, wait_until};

struct Flow {
    files: Files,
    workspace: Workspace,
    /// Answers the system's newest dialog.
    dialog: Arc<Mutex<Option<Sender<Picked>>>>,
    problems: Vec<Message>,
    folder: Arc<TempDir>,
}

impl Flow {
    fn launch(folder: &Arc<TempDir>) -> Self {
        let workers = Workers::new(|| ());
        let dialog = Arc::new(Mutex::new(None));
        let shared = Arc::clone(&dialog);
        let picker: Picker = Box::new(move |_| {
            let (sender, answer) = mpsc::channel();
            *shared.lock().unwrap() = Some(sender);
            Box::new(move || answer.recv().unwrap_or(Picked::Cancelled))
        });
        let files = Files::new(&folder.path().join("data"), None, picker, &workers);
        let workspace = Workspace::new(Document::new(maze("S..E"), Home::untitled()).into(), &workers);
        let mut flow = Self { files, workspace, dialog, problems: Vec::new(), folder: Arc::clone(folder) };
        flow.settle();
        flow
    }

    fn edited(rows: &str) -> Self {
        let mut flow = Self::launch(&Arc::new(TempDir::new().unwrap()));
        flow.workspace.document.commit(maze(rows));
        flow.settle();
        flow
    }

    /// Ends without a word, as a crash does, and starts again.
    fn relaunch(self) -> Self {
        let folder = Arc::clone(&self.folder);
        drop(self);
        Self::launch(&folder)
    }

    fn update(&mut self) {
        for event in self.files.update(&mut self.workspace, true) {
            if let Event::Failed(title, _) = event {
                self.problems.push(title);
            }
        }
    }

    fn settle(&mut self) {
        wait_until(|| {
            self.update();
            self.files.activity().is_none()
        });
    }

    fn request(&mut self, request: Request) {
        self.files.request(request);
        self.settle();
    }

    fn answer(&mut self, answer: Answer) {
        self.files.answer(answer, &mut self.workspace);
        self.settle();
    }

    fn pick(&mut self, picked: Picked) {
        self.dialog.lock().unwrap().take().unwrap().send(picked).unwrap();
        wait_until(|| {
            self.update();
            !self.files.workers.is_busy()
        });
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn drawing_in(&self, name: &str) -> String {
        drawing(&read_maze(&std::fs::read(self.path(name)).unwrap()).unwrap())
    }

    fn copies(&self) -> usize {
        self.files.recovery.flusher().flush();
        let entries = std::fs::read_dir(self.path("data/recovery")).unwrap().flatten();
        entries.filter(|entry| entry.path().extension().is_some_and(|it| it == "json")).count()
    }
}

const QUIT: Request = Request::Depart(Departure::Quit);

#[test]
fn only_dont_save_gives_a_drawing_up() {
    let mut flow = Flow::edited("S#.E");
    flow.request(QUIT);
    for answer in [Answer::Overwrite, Answer::Discard, Answer::Replace, Answer::Restore] {
        flow.answer(answer);
        assert!(matches!(flow.files.state, State::AskingToSave(_, Departure::Quit)));
    }
    flow.answer(Answer::Dismiss);
    assert!(!flow.files.is_closing() && flow.copies() == 1);
    flow.request(QUIT);
    flow.answer(Answer::DontSave);
    assert!(flow.files.is_closing() && flow.copies() == 0);
}

#[test]
fn quitting_follows_a_save_that_succeeds_and_no_other() {
    let mut flow = Flow::edited("S#.E");
    for (picked, is_closing) in [
        (Picked::Cancelled, false),
        (Picked::File(flow.path("missing/a")), false),
        (Picked::File(flow.path("a")), true),
    ] {
        flow.request(QUIT);
        flow.answer(Answer::Save);
        flow.pick(picked);
        flow.answer(Answer::Dismiss);
        assert_eq!(flow.files.is_closing(), is_closing);
    }
    assert_eq!(flow.drawing_in("a.json"), "S#.E");
}

#[test]
fn a_name_given_to_a_dialog_that_was_left_open_still_saves_but_does_not_quit() {
    let mut flow = Flow::edited("S#.E");
    flow.request(QUIT);
    flow.answer(Answer::Save);
    flow.answer(Answer::Dismiss);
    flow.pick(Picked::File(flow.path("late")));
    assert_eq!(flow.drawing_in("late.json"), "S#.E");
    assert!(!flow.workspace.document.is_unsaved() && !flow.files.is_closing());
}

#[test]
fn a_late_name_is_never_given_to_another_maze() {
    let mut flow = Flow::edited("S#.E");
    flow.request(Request::SaveAs);
    flow.answer(Answer::Dismiss);
    flow.files.create(crate::maze::Size::clamped(1, 2), crate::maze::Background::Empty, Default::default());
    flow.settle();
    flow.answer(Answer::DontSave);
    flow.pick(Picked::File(flow.path("late")));
    assert!(flow.problems.len() == 1 && !flow.path("late.json").exists());
}

#[test]
fn a_path_can_be_typed_however_the_system_s_dialog_failed() {
    for (picked, name) in [(Picked::NoDialog, "a.json"), (Picked::Cancelled, "b.json")] {
        let mut flow = Flow::edited("S#.E");
        flow.request(Request::Save);
        flow.pick(picked);
        flow.request(Request::TypePath);
        flow.answer(Answer::Path(flow.path(name)));
        assert_eq!(flow.drawing_in(name), "S#.E");
    }
}

#[test]
fn a_file_that_was_opening_does_not_replace_what_is_restored() {
    for has_been_read in [false, true] {
        let mut flow = Flow::edited("S#.E").relaunch();
        put(&flow.path("large.json"), native::write(&maze("SE")).unwrap());
        flow.files.open(flow.path("large.json"));
        if has_been_read {
            flow.settle();
        }
        flow.answer(Answer::Restore);
        assert!(matches!(flow.files.state, State::Idle));
        assert_eq!((&*drawing(flow.workspace.maze()), flow.copies()), ("S#.E", 1));
    }
}

#[test]
fn a_copy_that_cannot_be_read_is_reported_and_kept_and_the_next_is_offered() {
    let flow = Flow::edited("S#.E");
    assert_eq!(flow.copies(), 1);
    put(&flow.path("data/recovery/damaged.json"), "{");
    let later = std::time::SystemTime::now() + Duration::from_secs(60);
    let damaged = std::fs::File::options().write(true).open(flow.path("data/recovery/damaged.json"));
    damaged.unwrap().set_modified(later).unwrap();
    let mut flow = flow.relaunch();
    assert!(matches!(flow.files.state, State::ReportingDamage(..)));
    flow.answer(Answer::Dismiss);
    assert!(matches!(flow.files.state, State::AskingToRestore(..)) && flow.copies() == 2);
}

#[test]
fn a_maze_that_could_not_be_reopened_is_not_saved_but_is_recovered() {
    let mut flow = Flow::edited("S#.E");
    flow.workspace.document.edit(|maze| {
        let unknown_keys = (0..9995).map(|key| (key.to_string(), "0".to_owned())).collect();
        maze.metadata = Metadata { name: None, view: None, unknown_keys }.into();
        maze.rules.diagonals = Diagonals::Any;
    });
    flow.request(Request::Save);
    flow.pick(Picked::File(flow.path("full")));
    assert!(matches!(flow.files.state, State::SaveFailed(..)) && !flow.path("full.json").exists());
    let drawn = flow.workspace.maze().clone();
    let mut flow = flow.relaunch();
    flow.answer(Answer::Restore);
    assert!(*flow.workspace.maze() == drawn);
}

#[test]
fn a_job_that_dies_is_reported_and_only_the_last_paste_counts() {
    let mut flow = Flow::edited("S#.E");
    flow.files.paste(false, || panic!("injected"));
    flow.settle();
    assert_eq!(flow.problems.len(), 1);
    for rows in ["S.E", "SE"] {
        flow.files.paste(false, move || Ok(rows.into()));
    }
    flow.settle();
    flow.workspace.document.undo_or_redo(crate::document::UndoOrRedo::Undo);
    assert_eq!(drawing(flow.workspace.maze()), "S#.E");
}
