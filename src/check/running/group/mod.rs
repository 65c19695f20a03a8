//! A process and everything that it starts. They all end together, even if Mazelab is killed.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::time::Duration;

#[cfg(unix)]
pub(super) use unix::ProcessGroup;
#[cfg(windows)]
pub(super) use windows::ProcessGroup;

/// What the processes of a group that are alive use between them.
#[derive(Default)]
pub(super) struct Usage {
    pub(super) processes: usize,
    pub(super) memory_bytes: u64,
    pub(super) processor_time: Duration,
}

impl Usage {
    fn add(&mut self, process: &sysinfo::Process) {
        self.processes += 1;
        self.memory_bytes += process.memory();
        self.processor_time += Duration::from_millis(process.accumulated_cpu_time());
    }
}

fn list_processes(which: sysinfo::ProcessesToUpdate) -> Option<sysinfo::System> {
    let mut system = sysinfo::System::new().ok()?;
    let facts = sysinfo::ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
    system.refresh_processes_specifics(which, true, facts);
    Some(system)
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        self.stop(true);
    }
}
