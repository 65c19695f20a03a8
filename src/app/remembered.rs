//! The last program, problem and reference solution, as the settings keep them between launches.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::check::Source;
use crate::problem::Problem;
use crate::storage::read_input;
use crate::words::{Language, Message, ToMessage, message};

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
    /// It stays when a problem is chosen, because its sample may be kept nowhere else.
    #[serde(rename = "reference_layout")]
    layout: Option<Layout>,
    /// Whether the layout and the reference are used, and not the problem.
    has_reference: bool,
    reference_file: Option<PathBuf>,
    pasted_reference: Option<Pasted>,
}

/// The inputs on which a program is compared with a reference solution.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Layout {
    /// The name of the built-in problem whose inputs they are. Without it, they are like the sample.
    pub(super) problem: Option<String>,
    pub(super) sample: String,
    pub(super) least_side: Option<usize>,
    pub(super) most_side: Option<usize>,
}

impl Layout {
    pub(super) fn problem(&self) -> Result<Arc<Problem>, Message> {
        let problem = match self.problem.as_deref().and_then(Problem::named) {
            Some(problem) => Arc::unwrap_or_clone(problem),
            None => Problem::like(Problem::PASTED_SAMPLE, self.sample.as_bytes())
                .map_err(|error| error.to_message())?,
        };
        let [least, most] = problem.sides;
        let sides = [self.least_side.unwrap_or(least), self.most_side.unwrap_or(most)];
        problem.within_sides(sides).map(Arc::new).ok_or(message!("layout-no-such-sides"))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Pasted {
    language: Language,
    code: String,
}

impl Pasted {
    fn of(source: &Source) -> Self {
        Self { language: source.language, code: source.text.clone() }
    }

    fn source(&self) -> Option<Source> {
        Source::pasted(self.language, &self.code).ok()
    }
}

/// The file's code or, where no file is given, the pasted code.
fn source_of(file: Option<&PathBuf>, pasted: Option<&Pasted>) -> Option<Source> {
    match file {
        Some(path) => Source::read(Some(path).filter(|path| path.is_file())?).ok(),
        None => pasted?.source(),
    }
}

/// JSON cannot hold a path that is not text.
fn if_text(path: Option<&Path>) -> Option<PathBuf> {
    path?.to_str().map(PathBuf::from)
}

impl Remembered {
    pub(super) fn pasted(&self) -> Option<Source> {
        self.pasted.as_ref()?.source()
    }

    pub(super) fn pasted_reference(&self) -> Option<Source> {
        self.pasted_reference.as_ref()?.source()
    }

    pub(super) fn reference(&self) -> Option<Source> {
        source_of(self.reference_file.as_ref(), self.pasted_reference.as_ref())
    }

    pub(super) fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    pub(super) fn layout_in_use(&self) -> Option<&Layout> {
        self.layout().filter(|_| self.has_reference)
    }

    /// Pasted code comes with no path.
    pub(super) fn program(&self) -> Option<(Source, Option<PathBuf>)> {
        let source = source_of(self.program_file.as_ref(), self.pasted.as_ref())?;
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
            self.pasted = Some(Pasted::of(source));
        }
    }

    pub(super) fn note_reference(&mut self, source: &Source, path: Option<&Path>) {
        self.reference_file = if_text(path);
        if path.is_none() {
            self.pasted_reference = Some(Pasted::of(source));
        }
    }

    pub(super) fn note_layout(&mut self, layout: Layout) {
        (self.layout, self.has_reference) = (Some(layout), true);
    }

    pub(super) fn note_problem(&mut self, problem: &Problem, file: Option<&Path>) {
        (self.problem, self.has_reference) = (Some(problem.name.clone()), false);
        self.problem_file = if_text(file);
    }
}
