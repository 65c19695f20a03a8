//! The folder in which a program is built and run, and the one process that runs there at a time.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::group::ProcessGroup;
use crate::check::CheckError;

pub(super) const INPUT: &str = "input.txt";
pub(super) const OUTPUT: &str = "mazelab-output";
pub(super) const ERRORS: &str = "mazelab-errors";
pub(super) const REPORT: &str = "mazelab-report";
pub(super) const EVENTS: &str = "mazelab-events";
/// What a program writes here counts as printed.
pub(super) const OUTPUT_FILE: &str = "output.txt";
/// The runners send to this folder the writes that may hold the answer.
pub(super) const WRITTEN: &str = "written";
/// It is locked for as long as the folder is in use.
const LOCK: &str = "mazelab-lock";
const PREFIX: &str = "mazelab-";
/// Older versions of Mazelab took no lock, so their folders are removed once they are this old.
const AGE_OF_ABANDONED: Duration = Duration::from_secs(24 * 60 * 60);

// The fields are dropped in this order. Windows cannot remove a folder that anything still has open.
pub(super) struct Scratch {
    pub(super) group: ProcessGroup,
    /// A recorder that is started here stops after this many events.
    pub(super) most_events: usize,
    _lock: File,
    folder: tempfile::TempDir,
}

impl Scratch {
    pub(super) fn new() -> io::Result<Self> {
        remove_abandoned_folders(&std::env::temp_dir());
        let folder = tempfile::Builder::new().prefix(PREFIX).tempdir()?;
        let mut lock = File::create(folder.path().join(LOCK))?;
        // An empty lock file tells another Mazelab that it is too early, or not possible, to trust the lock.
        if lock.lock().is_ok() {
            lock.write_all(b"\n")?;
        }
        fs::create_dir(folder.path().join(WRITTEN))?;
        Ok(Self { group: ProcessGroup::new(folder.path())?, most_events: 0, _lock: lock, folder })
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(super) fn write(&self, name: &str, text: &str) -> io::Result<()> {
        File::create(self.path(name))?.write_all(text.as_bytes())
    }

    pub(super) fn printed_bytes(&self) -> u64 {
        let files =
            [OUTPUT, ERRORS, OUTPUT_FILE, &format!("{WRITTEN}/{OUTPUT_FILE}")].map(|name| self.path(name));
        files.iter().flat_map(|path| path.metadata()).map(|about| about.len()).sum()
    }

    /// The last `most_bytes` of a file. A file that is missing counts as empty.
    pub(super) fn tail(&self, name: &str, most_bytes: u64) -> String {
        let mut bytes = Vec::new();
        if let Ok(mut file) = File::open(self.path(name)) {
            let length = file.metadata().map_or(0, |about| about.len());
            let _ = file.seek(SeekFrom::Start(length.saturating_sub(most_bytes)));
            let _ = file.take(most_bytes).read_to_end(&mut bytes);
        }
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// Like [`Self::tail`], but it also empties the file.
    pub(super) fn take(&self, name: &str, most_bytes: u64) -> String {
        let text = self.tail(name, most_bytes);
        if !text.is_empty() {
            let _ = File::create(self.path(name));
        }
        text
    }

    /// Gives the texts in the order of the files' names, and removes the files.
    pub(super) fn take_written_files(&self, most_bytes: u64) -> Vec<String> {
        let entries = self.path(WRITTEN).read_dir().into_iter().flatten().flatten();
        let mut names: Vec<String> =
            entries.map(|entry| format!("{WRITTEN}/{}", entry.file_name().display())).collect();
        names.sort();
        let texts = names.iter().map(|name| self.take(name, most_bytes)).collect();
        names.iter().for_each(|name| _ = fs::remove_file(self.path(name)));
        texts
    }

    pub(super) fn is_running(&self) -> bool {
        self.group.leader.is_some()
    }

    pub(super) fn start(&mut self, words: &[OsString], input: Stdio) -> Result<(), CheckError> {
        let folder = self.folder.path();
        let appended = |name| File::options().create(true).append(true).open(folder.join(name));
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(folder);
        command.stdin(input).stdout(appended(OUTPUT)?).stderr(appended(ERRORS)?);
        command.envs(["TMPDIR", "TEMP", "TMP"].map(|name| (name, folder)));
        command.envs([("PYTHONHASHSEED", "0"), ("PYTHONUTF8", "1"), ("PYTHONDONTWRITEBYTECODE", "1")]);
        command.env("MAZELAB_MOST_EVENTS", self.most_events.to_string());
        // This lets a command such as `java Main` find its class, though it runs in another folder.
        if let (Ok(here), None) = (std::env::current_dir(), std::env::var_os("CLASSPATH")) {
            command.env("CLASSPATH", here);
        }
        self.group.start(command).map_err(|error| CheckError::CannotBeStarted {
            command: words[0].display().to_string(),
            cause: crate::storage::cause(&error),
        })
    }

    /// Asks a process that is serving to run the program once more. If it has ended, waiting for it will show that.
    pub(super) fn ask_for_a_run(&mut self) {
        if let Some(input) = self.group.leader.as_mut().and_then(|leader| leader.stdin.as_mut()) {
            let _ = input.write_all(b"\n");
        }
    }

    /// See [`ProcessGroup::stop`].
    pub(super) fn stop(&mut self, is_thorough: bool) -> bool {
        self.group.stop(is_thorough)
    }
}

/// Removes the scratch folders that were left behind by a Mazelab that was killed.
fn remove_abandoned_folders(parent: &Path) {
    for entry in parent.read_dir().into_iter().flatten().flatten() {
        let is_named_like_ours = entry.file_name().to_string_lossy().starts_with(PREFIX);
        if is_named_like_ours
            && entry.file_type().is_ok_and(|kind| kind.is_dir())
            && is_abandoned(&entry.path())
        {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

fn is_abandoned(folder: &Path) -> bool {
    match File::open(folder.join(LOCK)) {
        Ok(lock) => lock.metadata().is_ok_and(|about| about.len() > 0) && lock.try_lock().is_ok(),
        Err(_) => {
            let last_written = folder.join(OUTPUT).metadata().and_then(|about| about.modified());
            last_written.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > AGE_OF_ABANDONED))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::put;

    #[test]
    fn only_abandoned_scratch_folders_are_removed() {
        let parent = tempfile::tempdir().unwrap();
        let folder_with = |name: &str, file: &str| {
            let folder = parent.path().join(name);
            fs::create_dir(&folder).unwrap();
            put(&folder.join(file), "\n");
            File::options().write(true).open(folder.join(file)).unwrap()
        };
        let long_ago = std::time::SystemTime::now() - 2 * AGE_OF_ABANDONED;
        folder_with("mazelab-killed", LOCK);
        folder_with("mazelab-old", OUTPUT).set_modified(long_ago).unwrap();
        folder_with("mazelab-recent", OUTPUT);
        folder_with("mazelab-notes", "notes.txt").set_modified(long_ago).unwrap();
        let in_use = folder_with("mazelab-busy", LOCK);
        in_use.lock().unwrap();
        remove_abandoned_folders(parent.path());
        let mut left: Vec<_> =
            parent.path().read_dir().unwrap().map(|entry| entry.unwrap().file_name()).collect();
        left.sort();
        assert_eq!(left, ["mazelab-busy", "mazelab-notes", "mazelab-recent"]);
    }
}
