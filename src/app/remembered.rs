//! The last program and problem, as the settings keep them between launches.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::check::Source;
use crate::problem::Problem;
use crate::storage::read_input;
use crate::words::Language;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Remembered {
    program_file: Option<PathBuf>,
    /// It stays when a file is chosen, because it may be kept nowhere else.
    #[serde(rename = "pasted_code")]
    pasted: Option<Pasted>,
    /// The name of a built-in problem.
    problem: Option<String>,
    problem_file: Option<PathBuf>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Pasted {
    language: Language,
    code: String,
}

/// JSON cannot hold a path that is not text.
fn if_text(path: Option<&Path>) -> Option<PathBuf> {
    path?.to_str().map(PathBuf::from)
}

impl Remembered {
    pub(super) fn pasted(&self) -> Option<Source> {
        self.pasted.as_ref().and_then(|pasted| Source::pasted(pasted.language, &pasted.code).ok())
    }

    /// Pasted code comes with no path.
    pub(super) fn program(&self) -> Option<(Source, Option<PathBuf>)> {
        let source = match &self.program_file {
            Some(path) => Source::read(Some(path).filter(|path| path.is_file())?).ok()?,
            None => self.pasted()?,
        };
        Some((source, self.program_file.clone()))
    }

    pub(super) fn problem(&self) -> Option<Arc<Problem>> {
        match self.problem_file.as_ref().filter(|path| path.is_file()) {
            Some(path) => Problem::from_json(&read_input(path).ok()?).ok().map(Arc::new),
            None => {
                Problem::built_in().iter().find(|each| Some(&each.name) == self.problem.as_ref()).cloned()
            }
        }
    }

    pub(super) fn note_program(&mut self, source: &Source, path: Option<&Path>) {
        self.program_file = if_text(path);
        if path.is_none() {
            self.pasted = Some(Pasted { language: source.language, code: source.text.clone() });
        }
    }

    pub(super) fn note_problem(&mut self, problem: &Problem, file: Option<&Path>) {
        self.problem = Some(problem.name.clone());
        self.problem_file = if_text(file);
    }
}
