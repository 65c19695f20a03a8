//! The command line. No subcommand needs a display.

mod arguments;
mod check;
mod convert;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod desktop_entry;
mod error;
mod generate;
mod input;
mod problems;
mod progress_bar;
mod reference;
mod report;
mod solve;
mod values;
mod watch;

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

use arguments::{Arguments, Command};
use clap::Parser;
use error::CliError;

use crate::storage::write_atomically;

const NO_EXIT: &str = "the border has no open cell that is not a start";

/// How a subcommand ended, if it did not end in an error.
enum Status {
    Done,
    NoPath,
    CheckFailed,
}

/// Runs the `mazelab` program on this process's arguments. The exit status is 0 for done, 1 for no path
/// or a failed check, and 2 for an error.
pub fn run() -> ExitCode {
    match run_command(Arguments::parse()) {
        Ok(Status::Done) => ExitCode::SUCCESS,
        Ok(Status::NoPath | Status::CheckFailed) => ExitCode::from(1),
        Err(error) => {
            say(error);
            ExitCode::from(2)
        }
    }
}

fn run_command(Arguments { file, program, command }: Arguments) -> Result<Status, CliError> {
    match command {
        None => open_window(file.as_deref(), program.as_deref())?,
        Some(Command::Solve(arguments)) => return solve::solve(&arguments),
        Some(Command::Check(arguments)) => return check::check(&arguments),
        Some(Command::Watch(arguments)) => return watch::watch(&arguments),
        Some(Command::Problems) => problems::list()?,
        Some(Command::Completions { shell }) => reference::completions(shell)?,
        Some(Command::Man) => reference::man()?,
        Some(Command::Convert(arguments)) => convert::convert(&arguments)?,
        Some(Command::Handout(arguments)) => convert::handout(&arguments)?,
        Some(Command::Generate(arguments)) => generate::generate(&arguments)?,
        #[cfg(all(feature = "gui", target_os = "linux"))]
        Some(Command::InstallDesktop) => desktop_entry::install()?,
    }
    Ok(Status::Done)
}

#[cfg(feature = "gui")]
fn open_window(file: Option<&Path>, program: Option<&Path>) -> Result<(), CliError> {
    crate::app::run_window(file, program).map_err(CliError::new)
}

#[cfg(not(feature = "gui"))]
fn open_window(_: Option<&Path>, _: Option<&Path>) -> Result<(), CliError> {
    Err(CliError::new(
        "this build has no window. Use a subcommand (see --help), or build with the default features",
    ))
}

/// Prints a line on standard error. Unlike `eprintln!`, it does not panic if that has been closed.
fn say(message: impl Display) {
    let _ = writeln!(io::stderr(), "mazelab: {message}");
}

/// Prints on standard output. A closed pipe is no error, because a reader such as `head` closes it on purpose.
fn print(write: impl FnOnce(&mut BufWriter<io::StdoutLock<'_>>) -> io::Result<()>) -> Result<(), CliError> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(CliError::new(format!("standard output: {error}")))
        }
        _ => Ok(()),
    }
}

/// Writes a file. The path `-` means standard output.
fn write_output(path: &Path, bytes: &[u8]) -> Result<(), CliError> {
    if path == Path::new("-") {
        return print(|out| out.write_all(bytes));
    }
    write_atomically(path, bytes).map_err(|error| CliError::in_file(path, error))
}
