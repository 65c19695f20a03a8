//! `check` and `problems`.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::arguments::Check;
use super::watch::{FindingFields, write_finding};
use super::{CliError, Status, convert, print, say};
use crate::check::{CheckError, Mistake, Program, ReadyProgram, Report, Source, Trial, Verdict, Watched};
use crate::export::{Export, Format};
use crate::problem::Problem;
use crate::progress::Progress;
use crate::words::harmless;

pub(super) fn problems() -> Result<(), CliError> {
    let line =
        |problem: &Arc<Problem>| format!("{:<24}{:<58}{}\n", problem.name, problem.title, problem.outline());
    print(|out| out.write_all(Problem::built_in().iter().map(line).collect::<String>().as_bytes()))
}

pub(super) fn check(arguments: &Check) -> Result<Status, CliError> {
    if arguments.json && arguments.output.as_deref() == Some(Path::new("-")) {
        return Err(CliError::new("with --json, -o needs a file"));
    }
    let name = arguments.program.as_ref().map_or("the command".into(), |path| path.to_string_lossy());
    let about = |error| in_program(&name, &error);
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
        notes(problem, &report).iter().for_each(say);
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

pub(super) fn in_program(name: &str, error: &CheckError) -> CliError {
    let said = error.tool_output().map(|said| format!(":\n{said}")).unwrap_or_default();
    CliError::new(format!("{name}: {}", harmless(&format!("{error}{said}"))))
}

/// Shows progress on a terminal. On Ctrl-C, it lets the work end what it has started, and then ends Mazelab.
pub(super) fn with_progress_bar<T: Send>(
    work: impl FnOnce() -> Result<T, CheckError> + Send,
) -> Result<T, CheckError> {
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

fn notes(problem: &Problem, report: &Report) -> Vec<String> {
    let doubt = report.doubt(problem).map(|doubt| doubt.to_string());
    let unwatched = report.explanation.error.as_ref().map(ToString::to_string);
    doubt.into_iter().chain(report.notes.iter().map(ToString::to_string)).chain(unwatched).collect()
}

fn indented(text: &str, by: usize) -> String {
    harmless(text.trim_end()).replace('\n', &format!("\n{:by$}", ""))
}

/// What the program was given, and the two answers.
fn write_trial(
    out: &mut impl Write,
    problem: &Problem,
    function: Option<&str>,
    trial: &Trial,
) -> io::Result<()> {
    let given = function.map_or("It".to_owned(), harmless);
    writeln!(out, "\n{given} was given\n    {}\n", indented(&trial.readable_input(problem), 4))?;
    write_answers(out, trial)
}

pub(super) fn write_answers(out: &mut impl Write, trial: &Trial) -> io::Result<()> {
    let got = indented(&trial.answer_or_ending().to_string(), 14);
    writeln!(out, "Your program  {got}\nRight answer  {}", indented(&trial.expected, 14))?;
    trial.route.iter().flat_map(|route| &route.flaw).try_for_each(|flaw| writeln!(out, "{}", flaw.fault))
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
        finding: Option<FindingFields>,
        other_finding: Option<FindingFields>,
    }
    let failure = report.failure.as_ref();
    let fields = |watched: &Watched| {
        let is_smallest = failure.is_some_and(|failure| failure.maze == watched.trial.maze);
        FindingFields::of(watched, (!is_smallest).then(|| watched.trial.input(problem)))
    };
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
        notes: notes(problem, report),
        finding: report.explanation.watched.as_deref().and_then(fields),
        other_finding: report.explanation.other_fault.as_deref().and_then(fields),
    };
    serde_json::to_writer(&mut *out, &whole)?;
    writeln!(out)
}

fn text(out: &mut impl Write, problem: &Problem, report: &Report) -> io::Result<()> {
    writeln!(out, "{}. {}", report.headline(), report.caveat())?;
    report.doubt(problem).iter().try_for_each(|doubt| writeln!(out, "\n{doubt}"))?;
    if let Some(failure) = &report.failure {
        write_trial(out, problem, report.function.as_deref(), failure)?;
        let printed = failure.printed();
        if !printed.is_empty() && printed != failure.answer_or_ending().to_string() {
            writeln!(out, "\nIt printed\n    {}", indented(&printed, 4))?;
        }
        report.explanation.other_fault.iter().try_for_each(|watched| write_finding(out, watched))?;
        if let Some(watched) = report.explanation.watched.as_ref().filter(|watched| watched.finding.is_some())
        {
            if watched.trial.maze != failure.maze {
                let why = if report.explanation.other_fault.is_some() {
                    "has a different fault"
                } else {
                    "shows the fault better"
                };
                writeln!(
                    out,
                    "\nThis {}×{} maze {why}.",
                    watched.trial.maze.rows(),
                    watched.trial.maze.cols()
                )?;
                write_trial(out, problem, report.function.as_deref(), &watched.trial)?;
            }
            write_finding(out, watched)?;
        }
        if let Some(named) = &report.named {
            writeln!(out, "\n{}\n{}", named.title(), named.explanation())?;
        }
    } else if let Some(function) = &report.function {
        writeln!(out, "The function checked was {}.", harmless(function))?;
    }
    report.notes.iter().try_for_each(|note| writeln!(out, "\n{note}"))?;
    report.explanation.error.iter().try_for_each(|error| writeln!(out, "\n{error}"))
}
