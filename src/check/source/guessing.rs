//! What the window can tell of a program without asking.

use super::Source;
use crate::problem::{Language, Problem};

/// How many of a language's own words the text uses.
fn signs(text: &str, language: Language) -> usize {
    let signs = match language {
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
    signs.iter().filter(|sign| text.contains(*sign)).count()
}

impl Source {
    pub(crate) fn likely_language(text: &str) -> Language {
        Language::ALL
            .into_iter()
            .rev()
            .max_by_key(|&language| signs(text, language))
            .unwrap_or(Language::Python)
    }

    pub(crate) fn pasted(language: Language, text: &str) -> Result<Self, String> {
        Self::new(&format!("Pasted {}", language.name()), language, text)
    }

    /// `None` for text that may as well be a maze, such as an array.
    pub(crate) fn recognised(text: &str) -> Option<Self> {
        let language = Self::likely_language(text.get(..super::MOST_BYTES).unwrap_or(text));
        Self::pasted(language, text)
            .ok()
            .filter(|source| signs(text, language) > 2 || !source.functions().is_empty())
    }

    /// Whether it has the problem's number in its name, or the function that only this judge calls.
    pub(crate) fn suggests(&self, problem: &Problem) -> bool {
        let number =
            problem.name.rsplit('-').next().filter(|last| last.len() > 3 && last.contains(char::is_numeric));
        let function = problem.function.as_ref().filter(|name| name.contains(char::is_uppercase));
        number.is_some_and(|number| self.name.to_lowercase().contains(number))
            || self
                .fitting(problem)
                .iter()
                .any(|each| Some(&each.name) == function && each.arity.contains(&problem.arguments.len()))
    }
}
