//! A folder in which processes run, within limits, and with which they all end.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use sysinfo::{ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System, UpdateKind};

use super::{Limit, MOST_MEMORY, MOST_OUTPUT, MOST_PROCESSES};
use crate::check::CheckError;
use crate::progress::Progress;

pub(super) const OUTPUT: &str = "mazelab-output";
/// What a program writes here counts as printed.
pub(super) const OUTPUT_FILE: &str = "output.txt";
pub(super) const ERRORS: &str = "mazelab-errors";
/// Every process that a program starts inherits this, and so is found even after it has left its group.
const TAG: &str = "MAZELAB_RUN";
/// Counting all processes takes milliseconds, and most runs are over sooner.
const COUNT_EVERY: Duration = Duration::from_millis(50);

#[cfg(target_os = "linux")]
const LAST_RESORT_SECONDS: u64 = 180;

static HAS_STOPPED: AtomicBool = AtomicBool::new(false);
static IN_USE: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn in_use() -> MutexGuard<'static, Vec<PathBuf>> {
    IN_USE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// For when Mazelab ends without waiting for its threads.
#[cfg(feature = "gui")]
pub(crate) fn stop_all() {
    HAS_STOPPED.store(true, Relaxed);
    for folder in in_use().drain(..) {
        sweep(&folder);
        let _ = std::fs::remove_dir_all(folder);
    }
}

pub(super) struct Scratch {
    folder: tempfile::TempDir,
    /// One process at a time.
    child: Option<Child>,
}

pub(super) enum Waited {
    Answered,
    Exited(ExitStatus),
    Stopped(Limit),
}

impl Scratch {
    pub(super) fn new() -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix("mazelab-").tempdir()?;
        in_use().push(folder.path().to_owned());
        Ok(Self { folder, child: None })
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(super) fn put(&self, name: &str, text: &str) -> io::Result<()> {
        File::create(self.path(name))?.write_all(text.as_bytes())
    }

    fn length(&self, name: &str) -> u64 {
        self.path(name).metadata().map_or(0, |file| file.len())
    }

    /// The last `most` bytes of a file. One that is missing is empty.
    pub(super) fn tail(&self, name: &str, most: u64) -> String {
        let mut bytes = Vec::new();
        if let Ok(mut file) = File::open(self.path(name)) {
            let _ = file.seek(SeekFrom::Start(self.length(name).saturating_sub(most)));
            let _ = file.take(most).read_to_end(&mut bytes);
        }
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// Like [`Self::tail`], and empties it.
    pub(super) fn take(&self, name: &str, most: u64) -> String {
        let text = self.tail(name, most);
        if !text.is_empty() {
            let _ = File::create(self.path(name));
        }
        text
    }

    pub(super) fn is_running(&self) -> bool {
        self.child.is_some()
    }

    pub(super) fn start(&mut self, words: &[OsString], input: Stdio) -> Result<(), CheckError> {
        let folder = self.folder.path();
        let appended = |name| File::options().create(true).append(true).open(folder.join(name));
        let mut command = Command::new(&words[0]);
        command
            .args(&words[1..])
            .current_dir(folder)
            .stdin(input)
            .stdout(appended(OUTPUT)?)
            .stderr(appended(ERRORS)?);
        command.envs([TAG, "TMPDIR", "TEMP", "TMP"].map(|name| (name, folder)));
        command.envs([("PYTHONHASHSEED", "0"), ("PYTHONUTF8", "1"), ("PYTHONDONTWRITEBYTECODE", "1")]);
        // So that `java Main` finds its class from another folder.
        command.envs(
            std::env::current_dir()
                .ok()
                .filter(|_| std::env::var_os("CLASSPATH").is_none())
                .map(|here| ("CLASSPATH", here)),
        );
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        // CREATE_NO_WINDOW
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(&mut command, 0x0800_0000);
        // Held while it starts, so that nothing starts after `stop_all`.
        let _in_use = in_use();
        if HAS_STOPPED.load(Relaxed) {
            return Err(crate::progress::Cancelled.into());
        }
        self.child = Some(command.spawn().map_err(|error| {
            format!("{} cannot be started: {}", words[0].display(), crate::storage::cause(&error))
        })?);
        // Should Mazelab itself be killed, a loop still ends some time.
        #[cfg(target_os = "linux")]
        {
            use rustix::process::{Pid, Resource, Rlimit, prlimit};
            let limit = Rlimit { current: Some(LAST_RESORT_SECONDS), maximum: Some(LAST_RESORT_SECONDS) };
            let _ = prlimit(self.child.as_ref().map(Pid::from_child), Resource::Cpu, limit);
        }
        Ok(())
    }

    /// Asks a process that serves for one more maze. That it has ended shows when it is waited for.
    pub(super) fn nudge(&mut self) {
        if let Some(input) = self.child.as_mut().and_then(|child| child.stdin.as_mut()) {
            let _ = input.write_all(b"\n");
        }
    }

    pub(super) fn wait(
        &mut self,
        time: Duration,
        has_answered: impl Fn(&Self) -> bool,
        progress: &Progress,
    ) -> Result<Waited, CheckError> {
        let began = Instant::now();
        let (mut next_count, mut earlier_work) = (COUNT_EVERY, None);
        loop {
            std::thread::sleep(
                (began.elapsed() / 8).clamp(Duration::from_micros(100), Duration::from_millis(10)),
            );
            progress.check()?;
            if self.length(OUTPUT) + self.length(ERRORS) + self.length(OUTPUT_FILE) > MOST_OUTPUT {
                return Ok(Waited::Stopped(Limit::Output));
            }
            if has_answered(self) {
                return Ok(Waited::Answered);
            }
            if let Some(status) = self.child.as_mut().map(Child::try_wait).transpose()?.flatten() {
                return Ok(Waited::Exited(status));
            }
            if began.elapsed() < next_count {
                continue;
            }
            let (mut count, mut memory, mut work) = (0, 0, Duration::ZERO);
            for_each_process(self.folder.path(), |process| {
                count += 1;
                memory += process.memory();
                work += Duration::from_millis(process.accumulated_cpu_time());
            });
            next_count = began.elapsed() + COUNT_EVERY;
            let work = work.saturating_sub(*earlier_work.get_or_insert(work));
            let is_late = began.elapsed() > time * 3 + Duration::from_secs(2);
            return Ok(Waited::Stopped(match () {
                () if count > MOST_PROCESSES => Limit::Processes,
                () if memory > MOST_MEMORY => Limit::Memory,
                () if work > time => Limit::Time,
                // On a busy computer, the clock runs out first.
                () if is_late && work > time / 4 => Limit::Time,
                () if is_late => Limit::Waiting,
                () => continue,
            }));
        }
    }

    /// Ends the process and its group and, if `is_thorough`, whatever has left the group. Says whether there was
    /// anything besides a process that had ended by itself.
    pub(super) fn stop(&mut self, is_thorough: bool) -> bool {
        #[cfg_attr(not(unix), allow(unused_mut, reason = "only Unix has groups"))]
        let mut has_killed = false;
        if let Some(mut child) = self.child.take() {
            #[cfg(unix)]
            {
                use rustix::process::{Pid, Signal, kill_process_group};
                has_killed = kill_process_group(Pid::from_child(&child), Signal::KILL).is_ok();
            }
            let _ = child.kill();
            let _ = child.wait();
        }
        has_killed | (is_thorough && sweep(self.folder.path()))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        self.stop(true);
        in_use().retain(|each| each != self.folder.path());
    }
}

fn for_each_process(folder: &Path, visit: impl FnMut(&sysinfo::Process)) {
    let Ok(mut system) = System::new() else { return };
    let wanted = ProcessRefreshKind::nothing()
        .without_tasks()
        .with_cpu()
        .with_memory()
        .with_environ(UpdateKind::Always);
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
    let tag = [OsStr::new(TAG), folder.as_os_str()].join(OsStr::new("="));
    let living = system.processes().values().filter(|process| process.status() != ProcessStatus::Zombie);
    living.filter(|process| process.environ().contains(&tag)).for_each(visit);
}

/// Says whether it found any. It goes round again, since a process may have started another meanwhile.
fn sweep(folder: &Path) -> bool {
    let finds_any = |_: &usize| {
        let mut has_killed = false;
        for_each_process(folder, |process| has_killed |= process.kill());
        has_killed
    };
    (0..50).take_while(finds_any).count() > 0
}
