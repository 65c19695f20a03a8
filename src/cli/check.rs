//! `check` and `problems`.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::arguments::Check;
use super::{Outcome, convert, print, say};
use crate::check::{CheckError, Mistake, Program, Report, Source, Subject, Verdict};
use crate::export::{Export, Format};
use crate::problem::Problem;
use crate::progress::Progress;
use crate::words::harmless;

pub(super) fn problems() -> Result<Outcome, String> {
    let line =
        |problem: &Arc<Problem>| format!("{:<24}{:<28}{}\n", problem.name, problem.title, problem.outline());
    print(|out| out.write_all(Problem::built_in().iter().map(line).collect::<String>().as_bytes()))?;
    Ok(Outcome::Done)
}

pub(super) fn check(arguments: &Check) -> Result<Outcome, String> {
    if arguments.json && arguments.output.as_deref() == Some(Path::new("-")) {
        return Err("with --json, -o needs a file".to_owned());
    }
    let name = arguments.program.as_ref().map_or("the command".into(), |path| path.to_string_lossy());
    let about = |why: String| format!("{name}: {}", harmless(&why));
    let program = match &arguments.program {
        Some(path) => Program::Source(Source::read(path).map_err(about)?, arguments.function.clone()),
        None => Program::Command(arguments.command.clone()),
    };
    let problem = &arguments.problem;
    let report = watched(|progress| {
        let time_limit = Duration::from_secs_f32(arguments.time_limit);
        Subject::new(&program, problem, time_limit, progress)?.check(arguments.seed, &[], progress)
    });
    let report = report.map_err(|error| about(error.to_string()))?;
    if arguments.json {
        report.notes.iter().for_each(|note| say(note));
    }
    print(|out| if arguments.json { json(out, problem, &report) } else { text(out, problem, &report) })?;
    let Some(failure) = &report.failure else { return Ok(Outcome::Done) };
    if let Some(out) = &arguments.output {
        convert::write_maze(
            &failure.maze,
            &Export::of_maze(Format::of_path(out).unwrap_or(Format::Json)),
            out,
        )?;
    }
    Ok(Outcome::Negative)
}

/// Shows progress on a terminal. On Ctrl-C, it lets the work end what it has started, and then ends Mazelab.
fn watched(work: impl FnOnce(&Progress) -> Result<Report, CheckError> + Send) -> Result<Report, CheckError> {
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
    let progress = Progress::default();
    let report = std::thread::scope(|scope| {
        let worker = scope.spawn(|| work(&progress));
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
    report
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
        got: Option<&'a str>,
        function: Option<&'a str>,
        errors: Option<&'a str>,
        notes: &'a [&'a str],
    }
    let failure = report.failure.as_ref();
    let whole = Whole {
        verdict: failure.map_or(Verdict::Passed, |failure| failure.verdict),
        mistake: report.finding.as_ref().map(|finding| finding.mistake),
        tried: report.tried,
        seed: report.seed,
        rows: failure.map(|failure| failure.maze.rows()),
        cols: failure.map(|failure| failure.maze.cols()),
        input: failure.map(|failure| failure.input(problem)),
        expected: failure.map(|failure| &*failure.expected),
        got: failure.map(|failure| &*failure.got),
        function: report.function.as_deref(),
        errors: failure.map(|failure| &*failure.run.errors),
        notes: &report.notes,
    };
    serde_json::to_writer(&mut *out, &whole)?;
    writeln!(out)
}

fn text(out: &mut impl Write, problem: &Problem, report: &Report) -> io::Result<()> {
    let indented = |text: &str, by: usize| harmless(text.trim_end()).replace('\n', &format!("\n{:by$}", ""));
    writeln!(out, "{}. {}", report.headline(), report.caveat())?;
    if let Some(failure) = &report.failure {
        let given = report.function.as_ref().map_or("It".to_owned(), |name| harmless(name));
        writeln!(out, "\n{given} was given\n    {}\n", indented(&failure.legible_input(problem), 4))?;
        let got = if failure.got.is_empty() { "nothing" } else { &failure.got };
        writeln!(
            out,
            "Your program  {}\nRight answer  {}",
            indented(got, 14),
            indented(&failure.expected, 14)
        )?;
        if let Some(flaw) = failure.route.as_ref().and_then(|route| route.flaw.as_ref()) {
            writeln!(out, "{}", flaw.sentence)?;
        }
        if let Some(finding) = &report.finding {
            writeln!(out, "\n{}\n{}", finding.mistake.title(), finding.explanation)?;
        }
        let printed = failure.printed();
        if !printed.is_empty() && printed != failure.got {
            writeln!(out, "\nIt printed\n    {}", indented(&printed, 4))?;
        }
    } else if let Some(function) = &report.function {
        writeln!(out, "The function checked was {}.", harmless(function))?;
    }
    report.notes.iter().try_for_each(|note| writeln!(out, "\n{note}"))
}
