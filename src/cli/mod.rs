//! The command line. No subcommand needs a display.

mod arguments;
mod check;
mod convert;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod desktop_entry;
mod generate;
mod input;
mod reference;
mod report;
mod solve;
mod values;

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

use arguments::{Arguments, Command};
use clap::Parser;

use crate::storage::write_atomically;

const NO_EXIT: &str = "the border has no open cell that is not a start";

enum Outcome {
    Done,
    /// There is no path, or a program has failed.
    Negative,
}

/// Runs the `mazelab` program on this process's arguments. The exit status is 0 for done, 1 for no path
/// or a failed check, and 2 for an error.
pub fn run() -> ExitCode {
    let Arguments { file, command } = Arguments::parse();
    let outcome = match command {
        None => open_window(file.as_deref()),
        Some(Command::Solve(arguments)) => solve::solve(&arguments),
        Some(Command::Check(arguments)) => check::check(&arguments),
        Some(Command::Completions { shell }) => reference::completions(shell),
        Some(Command::Man) => reference::man(),
        Some(Command::Problems) => check::problems(),
        Some(Command::Convert(arguments)) => convert::convert(&arguments),
        Some(Command::Handout(arguments)) => convert::handout(&arguments),
        Some(Command::Generate(arguments)) => generate::generate(&arguments),
        #[cfg(all(feature = "gui", target_os = "linux"))]
        Some(Command::InstallDesktop) => desktop_entry::install(),
    };
    match outcome {
        Ok(Outcome::Done) => ExitCode::SUCCESS,
        Ok(Outcome::Negative) => ExitCode::from(1),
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
