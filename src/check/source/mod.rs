//! A person's program as text: its language, and which of its functions may be the answer.

mod functions;
#[cfg(feature = "gui")]
mod guessing;
#[cfg(test)]
mod tests;
mod tokens;

use std::path::{Path, PathBuf};

pub(crate) use functions::Function;
pub(super) use tokens::{Token, nesting, tokens};

use crate::problem::{Language, Problem};
use crate::words::{counted, listed, quoted};

const MOST_BYTES: usize = 1 << 20;
/// Each is built and tried, so that the best can be taken.
const MOST_CANDIDATES: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Source {
    /// What messages call it.
    pub(crate) name: String,
    pub(crate) language: Language,
    pub(crate) text: String,
    /// Where it may keep modules of its own.
    pub(super) home: Option<PathBuf>,
}

impl Source {
    pub(crate) fn language_of(path: &Path) -> Option<Language> {
        match path.extension()?.to_str()?.to_lowercase().as_str() {
            "py" => Some(Language::Python),
            "js" | "mjs" | "cjs" => Some(Language::JavaScript),
            "java" => Some(Language::Java),
            "cpp" | "cc" | "cxx" | "c++" => Some(Language::Cpp),
            _ => None,
        }
    }

    pub(crate) fn read(path: &Path) -> Result<Self, String> {
        let language = Self::language_of(path).ok_or(
            "it is no .py, .js, .java or .cpp file. Other languages run through mazelab check --problem NAME -- COMMAND",
        )?;
        let bytes = crate::storage::read_input(path).map_err(|error| error.to_string())?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let home = std::path::absolute(path).ok().and_then(|path| Some(path.parent()?.to_owned()));
        Ok(Self { home, ..Self::new(&name, language, &encoding_rs::UTF_8.decode(&bytes).0)? })
    }

    fn new(name: &str, language: Language, text: &str) -> Result<Self, String> {
        if text.len() > MOST_BYTES {
            return Err(format!("it is past the limit of {} MiB for a program", MOST_BYTES >> 20));
        }
        Ok(Self { name: name.to_owned(), language, text: text.to_owned(), home: None })
    }

    pub(super) fn functions(&self) -> Vec<Function> {
        functions::functions(&self.text, self.language)
    }

    /// Those that can take the problem's arguments.
    pub(crate) fn fitting(&self, problem: &Problem) -> Vec<Function> {
        let count = problem.arguments.len();
        let mut all = self.functions();
        all.retain(|function| function.name != "main" && function.owners.last() != Some(&function.name));
        // JavaScript may leave arguments unused.
        let is_lenient =
            self.language == Language::JavaScript && !all.iter().any(|each| each.arity.contains(&count));
        all.retain(|each| {
            each.arity.contains(&count) || (is_lenient && (1..count).contains(each.arity.end()))
        });
        all
    }

    /// The one that is `wanted`, the one that the judge calls, or else those that are nobody's helpers; and then
    /// the helpers. Not both are empty.
    pub(super) fn candidates(
        &self,
        problem: &Problem,
        wanted: Option<&str>,
    ) -> Result<[Vec<Function>; 2], String> {
        let mut fitting = self.fitting(problem);
        let arguments =
            format!("{}, as in {}", counted(problem.arguments.len(), "argument"), problem.outline());
        if let Some(wanted) = wanted {
            let is_wanted = |each: &&Function| each.name == wanted || each.full_name() == wanted;
            return fitting
                .iter()
                .rfind(is_wanted)
                .map(|found| [vec![found.clone()], Vec::new()])
                .ok_or_else(|| {
                    let others = listed(fitting.iter().map(Function::full_name));
                    let others = if fitting.is_empty() { others } else { format!(". These do: {others}") };
                    format!("no function named {} takes {arguments}{others}", quoted(wanted))
                });
        }
        let plain = |name: &str| name.replace('_', "").to_lowercase();
        if let Some(named) =
            fitting.iter().rfind(|each| Some(plain(&each.name)) == problem.function.as_deref().map(plain))
        {
            return Ok([vec![named.clone()], Vec::new()]);
        }
        if fitting.iter().any(|each| each.returns) {
            fitting.retain(|each| each.returns);
        }
        let is_helper = |helper: &Function| {
            fitting.iter().any(|user| user.name != helper.name && user.mentions.contains(&helper.name))
        };
        let (helpers, users): (Vec<&Function>, Vec<&Function>) =
            fitting.iter().rev().take(64).partition(|each| is_helper(each));
        if fitting.is_empty() {
            return Err(format!("no function takes {arguments}"));
        }
        Ok([users, helpers].map(|functions| functions.into_iter().take(MOST_CANDIDATES).cloned().collect()))
    }
}

impl Function {
    pub(crate) fn full_name(&self) -> String {
        self.owners.iter().map(|owner| format!("{owner}.")).collect::<String>() + &self.name
    }
}
