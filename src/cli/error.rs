//! Why a subcommand could not do its work.

use std::fmt::{self, Display};
use std::path::Path;

/// It holds the text to print, because the command line is always in English and does nothing else with an error.
#[derive(Debug)]
pub(super) struct CliError(String);

impl CliError {
    pub(super) fn new(cause: impl Display) -> Self {
        Self(cause.to_string())
    }

    pub(super) fn in_file(path: &Path, cause: impl Display) -> Self {
        Self(format!("{}: {cause}", path.display()))
    }
}

impl Display for CliError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for CliError {}
