//! `check` and `problems`.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::arguments::Check;
use super::{CliError, Status, convert, print, say};
use crate::check::{CheckError, Mistake, Program, ReadyProgram, Report, Source, Verdict};
use crate::export::{Export, Format};
use crate::problem::Problem;
use crate::progress::Progress;
use crate::words::harmless;

pub(super) fn problems() -> Result<(), CliError> {
    let line =
        |problem: &Arc<Problem>| format!("{:<24}{:<28}{}\n", problem.name, problem.title, problem.outline());
    print(|out| out.write_all(Problem::built_in().iter().map(line).collect::<String>().as_bytes()))
}

pub(super) fn check(arguments: &Check) -> Result<Status, CliError> {
    if arguments.json && arguments.output.as_deref() == Some(Path::new("-")) {
        return Err(CliError::new("with --json, -o needs a file"));
    }
    let name = arguments.program.as_ref().map_or("the command".into(), |path| path.to_string_lossy());
    let about = |error: CheckError| {
        let said = error.tool_output().map(|said| format!(":\n{said}")).unwrap_or_default();
        CliError::new(format!("{name}: {}", harmless(&format!("{error}{said}"))))
    };
    let program = match &arguments.program {
        Some(path) => Program::Source(Source::read(path).map_err(about)?, arguments.function.clone()),
        None => Program::Command(arguments.command.clone()),
    };
    let problem = &arguments.problem;
    let report = with_progress_bar(|| {
        let time_limit = Duration::from_secs_f32(arguments.time_limit);
        ReadyProgram::new(&program, problem, time_limit)?.check(arguments.seed, &[])
    });
    let report = report.map_err(about)?;
    if arguments.json {
        report.notes.iter().for_each(say);
    }
    print(|out| if arguments.json { json(out, problem, &report) } else { text(out, problem, &report) })?;
    let Some(failure) = &report.failure else { return Ok(Status::Done) };
    if let Some(out) = &arguments.output {
        convert::write_maze(
            &failure.maze,
            &Export::of_maze(Format::of_path(out).unwrap_or(Format::Json)),
            out,
        )?;
    }
    Ok(Status::CheckFailed)
}

/// Shows progress on a terminal. On Ctrl-C, it lets the work end what it has started, and then ends Mazelab.
fn with_progress_bar(work: impl FnOnce() -> Result<Report, CheckError> + Send) -> Result<Report, CheckError> {
    let received = Arc::new(AtomicUsize::new(0));
    #[cfg(unix)]
    let signals = [signal_hook::consts::TERM_SIGNALS, &[signal_hook::consts::SIGHUP]].concat();
    #[cfg(not(unix))]
    let signals = signal_hook::consts::TERM_SIGNALS.to_vec();
    for signal in signals {
        signal_hook::flag::register_usize(signal, received.clone(), signal as usize)?;
    }
    let style = ProgressStyle::with_template("Checking {bar:30} {percent:>3}% {elapsed}");
    let bar = ProgressBar::new(100).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let progress = Arc::new(Progress::default());
    let report = std::thread::scope(|scope| {
        let worker = scope.spawn(|| progress.watch(work));
        while !worker.is_finished() {
            if received.load(Relaxed) != 0 {
                progress.cancel();
            }
            bar.set_position((progress.fraction() * 100.0) as u64);
            std::thread::sleep(Duration::from_millis(20));
        }
        worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    });
    bar.finish_and_clear();
    if let signal @ 1.. = received.load(Relaxed) {
        signal_hook::low_level::emulate_default_handler(signal as i32)?;
    }
    report.unwrap_or(Err(CheckError::OwnFault))
}

fn json(out: &mut impl Write, problem: &Problem, report: &Report) -> io::Result<()> {
    #[derive(Serialize)]
    struct Whole<'a> {
        verdict: Verdict,
        mistake: Option<Mistake>,
        tried: usize,
        seed: u64,
        rows: Option<usize>,
        cols: Option<usize>,
        input: Option<String>,
        expected: Option<&'a str>,
        got: Option<String>,
        function: Option<&'a str>,
        errors: Option<&'a str>,
        notes: Vec<String>,
    }
    let failure = report.failure.as_ref();
    let whole = Whole {
        verdict: failure.map_or(Verdict::Passed, |failure| failure.verdict),
        mistake: report.named.as_ref().map(|named| named.mistake),
        tried: report.tried,
        seed: report.seed,
        rows: failure.map(|failure| failure.maze.rows()),
        cols: failure.map(|failure| failure.maze.cols()),
        input: failure.map(|failure| failure.input(problem)),
        expected: failure.map(|failure| &*failure.expected),
        got: failure.map(|failure| {
            if failure.has_finished() {
                failure.answer.clone()
            } else {
                failure.answer_or_ending().to_string()
            }
        }),
        function: report.function.as_deref(),
        errors: failure.map(|failure| &*failure.run.errors),
        notes: report.notes.iter().map(ToString::to_string).collect(),
    };
    serde_json::to_writer(&mut *out, &whole)?;
    writeln!(out)
}

fn text(out: &mut impl Write, problem: &Problem, report: &Report) -> io::Result<()> {
    let indented = |text: &str, by: usize| harmless(text.trim_end()).replace('\n', &format!("\n{:by$}", ""));
    writeln!(out, "{}. {}", report.headline(), report.caveat())?;
    if let Some(failure) = &report.failure {
        let given = report.function.as_ref().map_or("It".to_owned(), |name| harmless(name));
        writeln!(out, "\n{given} was given\n    {}\n", indented(&failure.readable_input(problem), 4))?;
        let got = &failure.answer_or_ending().to_string();
        writeln!(
            out,
            "Your program  {}\nRight answer  {}",
            indented(got, 14),
            indented(&failure.expected, 14)
        )?;
        if let Some(flaw) = failure.route.as_ref().and_then(|route| route.flaw.as_ref()) {
            writeln!(out, "{}", flaw.fault)?;
        }
        if let Some(named) = &report.named {
            writeln!(out, "\n{}\n{}", named.title(), named.explanation())?;
        }
        let printed = failure.printed();
        if !printed.is_empty() && printed != *got {
            writeln!(out, "\nIt printed\n    {}", indented(&printed, 4))?;
        }
    } else if let Some(function) = &report.function {
        writeln!(out, "The function checked was {}.", harmless(function))?;
    }
    report.notes.iter().try_for_each(|note| writeln!(out, "\n{note}"))
}
