//! The subcommand `check`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::arguments::Check;
use super::watch::{FindingFields, write_finding};
use super::{CliError, Status, convert, print, problems, say};
use crate::check::{CheckError, Mistake, Program, ReadyProgram, Report, Source, Trial, Verdict, Watched};
use crate::export::{Export, Format};
use crate::problem::Problem;
use crate::progress::Progress;
use crate::words::{clipped, harmless};

/// A larger input is not printed, and of a longer answer only the beginning is.
const MOST_CELLS_PRINTED: usize = 10_000;
const MOST_ANSWER_LINES: usize = 30;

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
    let read_reference =
        |path: &PathBuf| Source::read(path).map_err(|error| in_program(&path.to_string_lossy(), &error));
    let reference = arguments.reference.as_ref().map(read_reference).transpose()?;
    let problem = &problem_of(arguments, &program)?;
    let report = with_progress_bar(|| {
        let mut ready =
            ReadyProgram::new(&program, problem, arguments.time_limit.map(Duration::from_secs_f32))?;
        if let Some(reference) = &reference {
            ready = ready.with_reference(reference)?;
        }
        ready.check(arguments.seed, &[])
    });
    let report = report.map_err(about)?;
    if arguments.json {
        notes(problem, &report).iter().for_each(say);
    }
    print(|out| if arguments.json { json(out, problem, &report) } else { text(out, problem, &report) })?;
    let Some(failure) = &report.failure else { return Ok(Status::Done) };
    if let Some(out) = &arguments.output {
        save(problem, failure, out)?;
    }
    Ok(Status::CheckFailed)
}

/// What a sample was taken to mean is said before anything runs.
fn problem_of(arguments: &Check, program: &Program) -> Result<Arc<Problem>, CliError> {
    let source = if let Program::Source(source, _) = program { Some(source) } else { None };
    let problem = match &arguments.like {
        Some(sample) => problems::like(sample)?,
        None => problems::given_or_likely(arguments.problem.as_ref(), source)?,
    };
    let problem = problems::within_sides(problem, arguments.sides)?;
    if arguments.like.is_some() {
        say(problem.input_in_words());
    }
    Ok(problem)
}

fn save(problem: &Problem, failure: &Trial, out: &Path) -> Result<(), CliError> {
    match failure.input.whole_maze().filter(|_| failure.preceding.is_empty()) {
        Some(maze) => {
            convert::write_maze(maze, &Export::of_maze(Format::of_path(out).unwrap_or(Format::Json)), out)
        }
        None => {
            say(format!(
                "{}: no maze file can hold this input, so it is written as the judge gives it",
                out.display()
            ));
            convert::write_input(&failure.text(problem), out)
        }
    }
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
    let text = trial.readable_text(problem);
    if trial.size().area().min(text.len()) > MOST_CELLS_PRINTED {
        writeln!(out, "\n{given} was given a maze that is too large to print. -o FILE saves it.\n")?;
    } else {
        writeln!(out, "\n{given} was given\n    {}\n", indented(&text, 4))?;
    }
    write_answers(out, trial)
}

pub(super) fn write_answers(out: &mut impl Write, trial: &Trial) -> io::Result<()> {
    let shown = |answer: &str| indented(&clipped(answer, MOST_ANSWER_LINES, MOST_CELLS_PRINTED), 14);
    let other = if trial.verdict == Verdict::Differs { "Reference" } else { "Right answer" };
    let (got, expected) = (shown(&trial.answer_or_ending().to_string()), shown(&trial.expected));
    writeln!(out, "Your program  {got}\n{other:<14}{expected}")?;
    trial.first_difference().iter().try_for_each(|difference| writeln!(out, "{difference}"))?;
    trial.route.iter().flat_map(|route| &route.flaw).try_for_each(|flaw| writeln!(out, "{}", flaw.fault))
}

fn json(out: &mut impl Write, problem: &Problem, report: &Report) -> io::Result<()> {
    #[derive(Serialize)]
    struct Whole<'a> {
        verdict: Verdict,
        mistake: Option<Mistake>,
        tried: usize,
        passed_over: usize,
        largest: [usize; 2],
        right_up_to: Option<usize>,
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
        let is_smallest = failure.is_some_and(|failure| failure.input == watched.trial.input);
        FindingFields::of(watched, (!is_smallest).then(|| watched.trial.text(problem)))
    };
    let whole = Whole {
        verdict: failure.map_or(Verdict::Passed, |failure| failure.verdict),
        mistake: report.named.as_ref().map(|named| named.mistake),
        tried: report.tried,
        passed_over: report.passed_over,
        largest: [report.largest.rows(), report.largest.cols()],
        right_up_to: report.right_up_to,
        seed: report.seed,
        rows: failure.map(|failure| failure.size().rows()),
        cols: failure.map(|failure| failure.size().cols()),
        input: failure.map(|failure| failure.text(problem)),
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
        if !printed.is_empty() && !failure.answer_or_ending().to_string().ends_with(&printed) {
            writeln!(out, "\nIt printed\n    {}", indented(&printed, 4))?;
        }
        report.explanation.other_fault.iter().try_for_each(|watched| write_finding(out, watched))?;
        if let Some(watched) = report.explanation.watched.as_ref().filter(|watched| watched.finding.is_some())
        {
            if watched.trial.input != failure.input {
                let why = if report.explanation.other_fault.is_some() {
                    "has a different fault"
                } else {
                    "shows the fault better"
                };
                writeln!(out, "\nThis {}×{} maze {why}.", watched.maze.rows(), watched.maze.cols())?;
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
