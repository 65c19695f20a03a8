//! A person's program as text: its language, and which of its functions may be the solver.

mod functions;
mod guessing;
#[cfg(test)]
mod tests;
mod tokens;

use std::path::{Path, PathBuf};

pub(crate) use functions::Function;
pub(super) use tokens::{Token, first_outside_brackets, tokens};

use super::CheckError;
use crate::problem::Problem;
use crate::words::{Language, Message, ToMessage, decoded, quoted};

const MOST_BYTES: usize = 1 << 20;
/// Each candidate has to be built and tried, which takes time.
const MOST_CANDIDATES: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Source {
    /// What messages call it.
    pub(crate) name: Message,
    pub(crate) language: Language,
    pub(crate) text: String,
    /// The folder of its file, where it may keep modules of its own.
    pub(super) home: Option<PathBuf>,
}

/// The functions that may be the solver. At least one of the lists has a function.
pub(super) struct Candidates {
    pub(super) likely: Vec<Function>,
    /// Those that another candidate calls.
    pub(super) helpers: Vec<Function>,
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

    pub(crate) fn read(path: &Path) -> Result<Self, CheckError> {
        let language = Self::language_of(path).ok_or(CheckError::UnknownLanguage)?;
        let bytes = crate::storage::read_input(path)?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let home = std::path::absolute(path).ok().and_then(|path| Some(path.parent()?.to_owned()));
        Ok(Self { home, ..Self::new(&*name, language, &decoded(&bytes).0)? })
    }

    pub(super) fn new(name: impl ToMessage, language: Language, text: &str) -> Result<Self, CheckError> {
        if text.len() > MOST_BYTES {
            return Err(CheckError::TooLarge { mebibytes: MOST_BYTES >> 20 });
        }
        Ok(Self { name: name.to_message(), language, text: text.to_owned(), home: None })
    }

    fn functions(&self) -> Vec<Function> {
        functions::functions(&self.text, self.language)
    }

    pub(super) fn has_unbalanced_brackets(&self) -> bool {
        tokens(&self.text, self.language).iter().map(Token::nesting).sum::<i32>() != 0
    }

    /// Where several classes have a `main`, judges run that of `Main`.
    pub(super) fn java_main(&self) -> Option<Function> {
        self.functions()
            .into_iter()
            .filter(|each| each.name == "main")
            .min_by_key(|main| main.owners != ["Main"])
    }

    /// The functions that can take the problem's arguments.
    pub(crate) fn functions_that_fit(&self, problem: &Problem) -> Vec<Function> {
        let count = problem.arguments.len();
        let mut all = self.functions();
        all.retain(|function| function.name != "main" && function.owners.last() != Some(&function.name));
        // JavaScript may leave arguments unused.
        let may_take_fewer =
            self.language == Language::JavaScript && !all.iter().any(|each| each.arity.contains(&count));
        all.retain(|each| {
            each.arity.contains(&count) || (may_take_fewer && (1..count).contains(each.arity.end()))
        });
        all
    }

    /// The function that is `wanted`, or else the one that the judge calls, or else any that fits.
    pub(super) fn candidates(
        &self,
        problem: &Problem,
        wanted: Option<&str>,
    ) -> Result<Candidates, CheckError> {
        let mut fitting = self.functions_that_fit(problem);
        let (count, outline) = (problem.arguments.len(), problem.outline());
        let only = |function: &Function| Candidates { likely: vec![function.clone()], helpers: Vec::new() };
        if let Some(wanted) = wanted {
            let found = last_definition(&fitting, |each| each.name == wanted || each.full_name() == wanted);
            let others: Vec<String> = fitting.iter().map(Function::full_name).collect();
            let (name, has_others) = (quoted(wanted), !others.is_empty());
            return found.map(only).ok_or(CheckError::NoFunctionNamed {
                name,
                count,
                outline,
                has_others,
                others,
            });
        }
        let without_case = |name: &str| name.replace('_', "").to_lowercase();
        let judges_name = problem.function.as_deref().map(without_case);
        if let Some(named) = last_definition(&fitting, |each| Some(without_case(&each.name)) == judges_name) {
            return Ok(only(named));
        }
        if fitting.is_empty() {
            return Err(CheckError::NoFunction { count, outline });
        }
        if fitting.iter().any(|each| each.returns_a_value) {
            fitting.retain(|each| each.returns_a_value);
        }
        let is_helper = |helper: &Function| {
            fitting
                .iter()
                .any(|caller| caller.name != helper.name && caller.words_in_body.contains(&helper.name))
        };
        let (mut helpers, mut likely): (Vec<_>, Vec<_>) =
            fitting.iter().rev().take(64).cloned().partition(is_helper);
        helpers.truncate(MOST_CANDIDATES);
        likely.truncate(MOST_CANDIDATES);
        Ok(Candidates { likely, helpers })
    }
}

/// A later definition replaces an earlier one. But judges look at the top level and in `Solution` before anywhere else.
fn last_definition(functions: &[Function], is_wanted: impl Fn(&Function) -> bool) -> Option<&Function> {
    functions
        .iter()
        .filter(|each| is_wanted(each))
        .max_by_key(|each| each.owners.is_empty() || each.owners == ["Solution"])
}

impl Function {
    pub(crate) fn full_name(&self) -> String {
        self.owners.iter().map(|owner| format!("{owner}.")).collect::<String>() + &self.name
    }
}
