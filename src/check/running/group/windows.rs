//! On Windows the processes are in a job object, which ends them when its owner closes it or dies.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};
use std::time::Duration;

use sysinfo::{Pid, ProcessesToUpdate};
use win32job::{ExtendedLimitInfo, Job};

use super::{Usage, list_processes};

const CREATE_NO_WINDOW: u32 = 0x0800_0000;
/// Windows itself starts this beside each console program, and ends it a moment later.
const CONSOLE_HOST: &str = "conhost.exe";
/// Windows ends a process some time after it is asked to. Until then, its files cannot be removed.
const MOST_MILLISECONDS_TO_END: usize = 2000;

pub(in crate::check::running) struct ProcessGroup {
    pub(in crate::check::running) leader: Option<Child>,
    job: Option<Job>,
}

impl ProcessGroup {
    pub(in crate::check::running) fn new(_folder: &Path) -> io::Result<Self> {
        Ok(Self { leader: None, job: None })
    }

    pub(in crate::check::running) fn start(&mut self, mut command: Command) -> io::Result<()> {
        let job =
            self.job.insert(Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?);
        let leader = self.leader.insert(command.creation_flags(CREATE_NO_WINDOW).spawn()?);
        match job.assign_process(leader.as_raw_handle() as isize) {
            // A process that has ended already cannot be put in a job.
            Err(error) if leader.try_wait()?.is_none() => Err(error.into()),
            _ => Ok(()),
        }
    }

    fn members(&self) -> Vec<Pid> {
        let ids = self.job.iter().flat_map(|job| job.query_process_id_list().unwrap_or_default());
        ids.map(Pid::from).collect()
    }

    pub(in crate::check::running) fn usage(&mut self) -> Usage {
        usage_of(&self.members())
    }

    /// Ends the job, which no process can leave. It says whether any process was still running.
    pub(in crate::check::running) fn stop(&mut self, _is_thorough: bool) -> bool {
        let mut others = self.members();
        others.retain(|member| Some(member.as_u32()) != self.leader.as_ref().map(Child::id));
        let was_running = usage_of(&others).processes > 0;
        self.job = None;
        if let Some(mut leader) = self.leader.take() {
            let _ = leader.kill();
            let _ = leader.wait();
        }
        for _ in (0..MOST_MILLISECONDS_TO_END).take_while(|_| was_running && usage_of(&others).processes > 0)
        {
            std::thread::sleep(Duration::from_millis(1));
        }
        was_running
    }
}

fn usage_of(members: &[Pid]) -> Usage {
    let mut usage = Usage::default();
    if !members.is_empty()
        && let Some(system) = list_processes(ProcessesToUpdate::Some(members))
    {
        let processes = members.iter().filter_map(|&member| system.process(member));
        processes
            .filter(|process| !process.name().eq_ignore_ascii_case(CONSOLE_HOST))
            .for_each(|process| usage.add(process));
    }
    usage
}
