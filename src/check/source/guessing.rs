//! Guesses the language of pasted code, and the problem that a program is for.

use super::Source;
use crate::check::CheckError;
use crate::problem::Problem;
use crate::words::{Language, message};

fn count_typical_words(text: &str, language: Language) -> usize {
    let typical_words = match language {
        Language::Python => {
            &["def ", "elif ", "input()", " in range(", "import sys", "print(", "):\n", "len("][..]
        }
        Language::JavaScript => {
            &["function", "=>", "let ", "const [", "require(", "console.", "===", ".length", "Array"]
        }
        Language::Java => &[
            "public ",
            "static ",
            "[][] ",
            "import java",
            "System.",
            "new int[",
            "boolean",
            ".length",
            "Array",
        ],
        Language::Cpp => &[
            "#include",
            "vector<",
            "std::",
            "using namespace",
            "public:",
            "queue<",
            "int main(",
            ">& ",
            "> &",
            ".size()",
        ],
    };
    typical_words.iter().filter(|word| text.contains(*word)).count()
}

impl Source {
    pub(crate) fn likely_language(text: &str) -> Language {
        Language::ALL
            .into_iter()
            .rev()
            .max_by_key(|&language| count_typical_words(text, language))
            .unwrap_or(Language::Python)
    }

    pub(crate) fn pasted(language: Language, text: &str) -> Result<Self, CheckError> {
        Self::new(&message!("check-pasted-program", language).to_string(), language, text)
    }

    /// Takes pasted text as a program, unless it could just as well be a maze, such as an array.
    pub(crate) fn recognised(text: &str) -> Option<Self> {
        let language = Self::likely_language(text.get(..super::MOST_BYTES).unwrap_or(text));
        Self::pasted(language, text)
            .ok()
            .filter(|source| count_typical_words(text, language) > 2 || !source.functions().is_empty())
    }

    /// Whether its file is named after the problem's number, or it has a function that only this judge calls.
    pub(crate) fn suggests(&self, problem: &Problem) -> bool {
        let number =
            problem.name.rsplit('-').next().filter(|last| last.len() > 3 && last.contains(char::is_numeric));
        let function = problem.function.as_ref().filter(|name| name.contains(char::is_uppercase));
        number.is_some_and(|number| self.name.to_lowercase().contains(number))
            || self
                .functions_that_fit(problem)
                .iter()
                .any(|each| Some(&each.name) == function && each.arity.contains(&problem.arguments.len()))
    }
}
