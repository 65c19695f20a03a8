//! Waits for a process, and says when it has passed a limit.

use std::process::{Child, ExitStatus};
use std::time::{Duration, Instant};

use super::scratch::Scratch;
use crate::check::CheckError;
use crate::progress;

pub(in crate::check) const MOST_MEMORY: u64 = 1 << 30;
pub(in crate::check) const MOST_OUTPUT: u64 = 16 << 20;
pub(in crate::check) const MOST_PROCESSES: usize = 64;
/// A language may take this long to start. The time is not counted against the program.
const MOST_TIME_TO_START: Duration = Duration::from_secs(30);
/// Measuring the processes takes milliseconds, and most runs are over sooner than this.
const TIME_BETWEEN_MEASUREMENTS: Duration = Duration::from_millis(50);
/// The same work takes more processor time on a busy computer, whose programs share caches and cores.
const MOST_EXTRA_WORK: f64 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    Time,
    /// It neither worked nor ended.
    Waiting,
    Memory,
    Output,
    Processes,
}

/// How much processor time a run may use.
#[derive(Clone, Copy)]
pub(in crate::check) enum TimeLimit {
    /// Passing it steers the search for a failure, and is never reported.
    Brief(Duration),
    /// Passing it accuses the program. So it is stretched if the computer turns out to be busy at that moment.
    Fair(Duration),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    Starting,
    Working,
    /// The process has finished one run, and waits for the next input.
    Answered,
}

pub(super) enum Waited {
    Answered,
    Exited(ExitStatus),
    Stopped(Limit),
}

pub(super) fn wait(
    scratch: &mut Scratch,
    time_limit: TimeLimit,
    stage_of: impl Fn(&Scratch) -> Stage,
) -> Result<Waited, CheckError> {
    let launched = Instant::now();
    let (mut began, mut last_measured) = (launched, launched);
    let (mut work_at_first, mut slowdown) = (None, 1.0);
    loop {
        std::thread::sleep(
            (launched.elapsed() / 8).clamp(Duration::from_micros(100), Duration::from_millis(10)),
        );
        progress::checkpoint();
        let stage = stage_of(scratch);
        if stage == Stage::Answered {
            return Ok(Waited::Answered);
        }
        if let Some(status) = scratch.group.leader.as_mut().map(Child::try_wait).transpose()?.flatten() {
            return Ok(Waited::Exited(status));
        }
        if stage == Stage::Starting && launched.elapsed() < MOST_TIME_TO_START {
            began = Instant::now();
            continue;
        }
        if last_measured.elapsed() < TIME_BETWEEN_MEASUREMENTS {
            continue;
        }
        let usage = scratch.group.usage();
        last_measured = Instant::now();
        if scratch.printed_bytes() > MOST_OUTPUT {
            return Ok(Waited::Stopped(Limit::Output));
        }
        if usage.processes > MOST_PROCESSES {
            return Ok(Waited::Stopped(Limit::Processes));
        }
        if usage.memory_bytes > MOST_MEMORY {
            return Ok(Waited::Stopped(Limit::Memory));
        }
        // What was used before the first measurement belongs to starting, or to earlier inputs.
        let work = usage.processor_time.saturating_sub(*work_at_first.get_or_insert(usage.processor_time));
        let (TimeLimit::Brief(time) | TimeLimit::Fair(time)) = time_limit;
        let waited = began.elapsed();
        if time_limit_passed(time, work, waited, slowdown).is_some()
            && matches!(time_limit, TimeLimit::Fair(_))
        {
            slowdown = slowdown_now().max(slowdown);
        }
        if let Some(limit) = time_limit_passed(time, work, waited, slowdown) {
            // It may have ended while the computer was being measured.
            let status = scratch.group.leader.as_mut().map(Child::try_wait).transpose()?.flatten();
            return Ok(status.map_or(Waited::Stopped(limit), Waited::Exited));
        }
    }
}

fn time_limit_passed(limit: Duration, work: Duration, waited: Duration, slowdown: f64) -> Option<Limit> {
    let is_late = waited > (limit * 3 + Duration::from_secs(2)).mul_f64(slowdown);
    if work > limit.mul_f64(slowdown.min(MOST_EXTRA_WORK)) || (is_late && work > limit / 4) {
        Some(Limit::Time)
    } else {
        is_late.then_some(Limit::Waiting)
    }
}

/// How many times longer work takes now than on an idle computer. It reads the clock without rest, and adds up the
/// gaps between two readings in which other programs had the processor.
fn slowdown_now() -> f64 {
    const LEAST_GAP: Duration = Duration::from_micros(500);
    /// A very busy computer needs longer than this to give the measurement enough turns.
    const RUNNING_TIME: Duration = Duration::from_millis(60);
    const MOST_TIME: Duration = Duration::from_secs(2);
    let began = Instant::now();
    let (mut last, mut running) = (began, Duration::from_millis(1));
    while running < RUNNING_TIME && last - began < MOST_TIME {
        let step = last.elapsed();
        last += step;
        running += if step < LEAST_GAP { step } else { Duration::ZERO };
    }
    let slowdown = (last - began).div_duration_f64(running);
    // A few gaps are no sign of a busy computer.
    if slowdown < 1.2 { 1.0 } else { slowdown }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_busy_computer_stretches_both_limits() {
        let passed = |work, waited, slowdown| {
            time_limit_passed(
                Duration::from_secs(3),
                Duration::from_secs(work),
                Duration::from_secs(waited),
                slowdown,
            )
        };
        assert_eq!(
            [passed(4, 4, 1.0), passed(4, 8, 2.0), passed(5, 50, 10.0)],
            [Some(Limit::Time), None, Some(Limit::Time)]
        );
        assert_eq!([passed(0, 12, 1.0), passed(0, 12, 20.0)], [Some(Limit::Waiting), None]);
        assert_eq!([passed(1, 12, 1.0), passed(1, 12, 12.0)], [Some(Limit::Time), None]);
    }
}
