//! On Unix the processes form a process group. A group outlives whoever made it, so a guard ends it if Mazelab dies.

use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, WaitOptions, kill_process_group, waitpgid, waitpid};
use sysinfo::{Process, ProcessStatus, ProcessesToUpdate};

use super::{Usage, list_processes};

/// Each line that it reads lists what to kill. Its input ends when Mazelab does, however that comes about.
///
/// Mazelab may die just after it has started a program, before it can tell the guard the program's number. So it first
/// sends `starting`, and on Linux the guard then knows the program by its working folder.
const GUARD_SCRIPT: &str = r#"while read -r line; do targets=$line; done
if [ "$targets" = starting ]; then
    targets=
    for process in /proc/[0-9]*; do
        [ "$process/cwd" -ef "$0" ] && targets="$targets -${process#/proc/}"
    done
fi
[ -n "$targets" ] && kill -s KILL -- $targets
rm -rf -- "$0""#;
/// While some processes are being killed, they may start others.
const MOST_ROUNDS_OF_KILLING: usize = 50;

struct Guard(Child);

impl Guard {
    fn watch_over(&mut self, targets: impl IntoIterator<Item = i32>) {
        let line: String = targets.into_iter().map(|target| format!("{target} ")).collect();
        self.tell(&line);
    }

    fn tell(&mut self, line: &str) {
        if let Some(input) = &mut self.0.stdin {
            let _ = input.write_all(format!("{line}\n").as_bytes());
        }
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub(in crate::check::running) struct ProcessGroup {
    pub(in crate::check::running) leader: Option<Child>,
    guard: Guard,
    folder: PathBuf,
}

impl ProcessGroup {
    /// If Mazelab dies, the guard also removes the scratch `folder`.
    pub(in crate::check::running) fn new(folder: &Path) -> io::Result<Self> {
        // A process that leaves its group, and whose parent then ends, becomes our child and can still be found.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        let folder = folder.canonicalize()?;
        let mut guard = Command::new("/bin/sh");
        guard
            .args(["-c", GUARD_SCRIPT])
            .arg(&folder)
            .env("PATH", "/bin:/usr/bin")
            .current_dir("/")
            .process_group(0);
        let guard = guard.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        Ok(Self { leader: None, guard: Guard(guard), folder })
    }

    pub(in crate::check::running) fn start(&mut self, mut command: Command) -> io::Result<()> {
        self.guard.tell("starting");
        let leader = self.leader.insert(command.process_group(0).spawn()?);
        // To `kill`, a negative number means a whole group.
        self.guard.watch_over([-leader.id().cast_signed()]);
        Ok(())
    }

    pub(in crate::check::running) fn usage(&mut self) -> Usage {
        let (mut usage, mut targets) = (Usage::default(), Vec::new());
        self.for_each_process(|process| {
            usage.add(process);
            // A process that has begun a session of its own has left the group, so the guard must be told of it.
            if process.session_id() == Some(process.pid()) {
                targets.push(-process.pid().as_u32().cast_signed());
            }
        });
        targets.extend(self.leader.as_ref().map(|leader| -leader.id().cast_signed()));
        self.guard.watch_over(targets);
        usage
    }

    /// Visits the leader, the orphans that we have adopted from it, and whatever any of those has started.
    fn for_each_process(&self, mut visit: impl FnMut(&Process)) {
        let Some(system) = list_processes(ProcessesToUpdate::All) else { return };
        let is_leader_or_orphan = |process: &Process| {
            let works_here = || {
                let folder = std::fs::read_link(format!("/proc/{}/cwd", process.pid()));
                folder.is_ok_and(|folder| folder.starts_with(&self.folder))
            };
            let is_our_child = process.parent().is_some_and(|parent| parent.as_u32() == std::process::id());
            let is_leader = self.leader.as_ref().is_some_and(|leader| leader.id() == process.pid().as_u32());
            is_our_child && (is_leader || works_here())
        };
        for process in system.processes().values().filter(|process| process.status() != ProcessStatus::Zombie)
        {
            let ancestors = std::iter::successors(Some(process), |child| system.process(child.parent()?));
            if ancestors.take(system.processes().len()).any(is_leader_or_orphan) {
                visit(process);
            }
        }
    }

    /// Ends the group and, if `is_thorough`, the processes that have left it. It says whether any was still running.
    pub(in crate::check::running) fn stop(&mut self, is_thorough: bool) -> bool {
        let group = self.leader.as_ref().map(Pid::from_child);
        let mut killed = Vec::new();
        for _ in (0..MOST_ROUNDS_OF_KILLING).take_while(|_| is_thorough) {
            let killed_before = killed.len();
            self.for_each_process(|process| {
                process.kill();
                killed.extend(Pid::from_raw(process.pid().as_u32().cast_signed()));
            });
            if killed.len() == killed_before {
                break;
            }
        }
        let mut was_running = !killed.is_empty();
        if let Some((mut leader, group)) = self.leader.take().zip(group) {
            // Members that have ended stay in the group until they are waited for.
            let has_ended = leader.try_wait().is_ok_and(|status| status.is_some());
            while has_ended && matches!(waitpgid(group, WaitOptions::NOHANG), Ok(Some(_))) {}
            was_running |= kill_process_group(group, Signal::KILL).is_ok();
            let _ = leader.kill();
            let _ = leader.wait();
            while waitpgid(group, WaitOptions::empty()).is_ok() {}
        }
        killed.into_iter().for_each(|member| _ = waitpid(Some(member), WaitOptions::NOHANG));
        self.guard.watch_over([]);
        was_running
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn the_guard_ends_a_program_that_it_had_not_been_told_of_yet() {
        let folder = tempfile::tempdir().unwrap();
        let mut group = ProcessGroup::new(folder.path()).unwrap();
        group.guard.tell("starting");
        let mut program =
            Command::new("sleep").arg("60").current_dir(&folder).process_group(0).spawn().unwrap();
        drop(group.guard.0.stdin.take());
        assert!(!program.wait().unwrap().success());
    }
}
