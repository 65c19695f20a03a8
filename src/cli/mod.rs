//! The command line. No subcommand needs a display.

mod arguments;
mod convert;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod desktop_entry;
mod generate;
mod input;
mod report;
mod values;

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

use arguments::{Arguments, Command, Solve};
use clap::Parser;
use input::{Loaded, about, load};

use crate::progress::Progress;

use crate::search;
use crate::storage::write_atomically;

const NO_EXIT: &str = "the border has no open cell that is not a start";

enum Outcome {
    Done,
    NoPath,
}

/// Runs the `mazelab` program on this process's arguments. The exit status is 0 for done, 1 for no path
/// and 2 for an error.
pub fn run() -> ExitCode {
    let Arguments { file, command } = Arguments::parse();
    let outcome = match command {
        None => open_window(file.as_deref()),
        Some(Command::Solve(arguments)) => solve(&arguments),
        Some(Command::Convert(arguments)) => convert::convert(&arguments),
        Some(Command::Handout(arguments)) => convert::handout(&arguments),
        Some(Command::Generate(arguments)) => generate::generate(&arguments),
        #[cfg(all(feature = "gui", target_os = "linux"))]
        Some(Command::InstallDesktop) => desktop_entry::install(),
    };
    match outcome {
        Ok(Outcome::Done) => ExitCode::SUCCESS,
        Ok(Outcome::NoPath) => ExitCode::from(1),
        Err(message) => {
            say(&message);
            ExitCode::from(2)
        }
    }
}

#[cfg(feature = "gui")]
fn open_window(file: Option<&Path>) -> Result<Outcome, String> {
    crate::app::launch(file).map(|()| Outcome::Done)
}

#[cfg(not(feature = "gui"))]
fn open_window(_: Option<&Path>) -> Result<Outcome, String> {
    Err("this build has no window. Use a subcommand (see --help), or build with the default features"
        .to_owned())
}

/// Unlike `eprintln!`, survives a closed pipe.
fn say(message: &str) {
    let _ = writeln!(io::stderr(), "mazelab: {message}");
}

/// A reader that stops reading has all it wants, so a closed pipe is no error.
fn print(write: impl FnOnce(&mut BufWriter<io::StdoutLock<'_>>) -> io::Result<()>) -> Result<(), String> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(format!("standard output: {error}")),
        _ => Ok(()),
    }
}

fn write_output(path: &Path, bytes: &[u8]) -> Result<Outcome, String> {
    if path == Path::new("-") {
        print(|out| out.write_all(bytes))?;
    } else {
        write_atomically(path, bytes).map_err(|error| format!("{}: {error}", path.display()))?;
    }
    Ok(Outcome::Done)
}

fn solve(arguments: &Solve) -> Result<Outcome, String> {
    let Loaded { maze, source, draft, choices } = load(&arguments.input)?;
    let lacks_exit = choices.has_border_goals && maze.goals().is_empty();
    let wanted = report::Wanted {
        is_json: arguments.json,
        trace: arguments.trace,
        distances: arguments.distances,
        broken: arguments.input.breaks.is_some() || maze.rules.breaks > 0,
        path: lacks_exit || !maze.goals().is_empty(),
    };
    let searches = arguments.searches.all();
    if lacks_exit {
        say(NO_EXIT);
    }
    // A search that needs a goal cannot run, but that there is no path is known all the same.
    if lacks_exit && searches.iter().any(|search| search.check(&maze).is_err()) {
        return Ok(Outcome::NoPath);
    }
    searches.iter().try_for_each(|search| search.check(&maze)).map_err(|error| error.to_string())?;
    let mut answers = Vec::new();
    for search in searches {
        // One at a time, so that only one record is in memory.
        let record = search.try_solve(&maze);
        answers.push(report::Answer::new(&record.map_err(|error| error.to_string())?, wanted));
    }
    print(|out| {
        if arguments.json { report::json(out, &maze, &answers) } else { report::table(out, &maze, &answers) }
    })?;
    let has = |outcome| answers.iter().any(|answer| answer.outcome() == outcome);
    if has(search::Outcome::StepLimit) {
        say("a search was stopped before its end. Use --max-steps N to let it go further");
    }
    if !wanted.path || !(has(search::Outcome::StepLimit) || has(search::Outcome::Exhausted)) {
        return Ok(Outcome::Done);
    }
    if let Some(doubt) = Progress::unwatched(|progress| source.doubt(&draft, &choices, maze.rules, progress))
        .filter(|_| has(search::Outcome::Exhausted))
    {
        say(&about(&arguments.input.file, &doubt));
    }
    Ok(Outcome::NoPath)
}
