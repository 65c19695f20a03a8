//! Guesses the language of pasted code, and the problem that a program is for.

use std::sync::Arc;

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
        Self::new(message!("check-pasted-program", language), language, text)
    }

    /// Takes pasted text as a program, unless it could just as well be a maze, such as an array.
    pub(crate) fn recognised(text: &str) -> Option<Self> {
        let language = Self::likely_language(text.get(..super::MOST_BYTES).unwrap_or(text));
        Self::pasted(language, text)
            .ok()
            .filter(|source| count_typical_words(text, language) > 2 || !source.functions().is_empty())
    }

    /// The built-in problems that it seems to be for. Its file may be named after a problem's number, and it may have a
    /// function that only one judge calls. A problem with both signs is chosen over those with one.
    pub(crate) fn likely_problems(&self) -> Vec<Arc<Problem>> {
        let has_its_function = |problem: &Arc<Problem>| {
            let function = problem.function.as_ref().filter(|name| name.contains(char::is_uppercase));
            let mut fitting = self.functions_that_fit(problem).into_iter();
            fitting.any(|each| Some(&each.name) == function && each.arity.contains(&problem.arguments.len()))
        };
        let numbered = Problem::numbered_in(&self.name.to_string());
        let signs = |problem: &Arc<Problem>| {
            usize::from(numbered.contains(problem)) + usize::from(has_its_function(problem))
        };
        let counted: Vec<_> = Problem::built_in().iter().map(|problem| (signs(problem), problem)).collect();
        let most = counted.iter().map(|(signs, _)| *signs).fold(1, usize::max);
        counted.into_iter().filter(|(signs, _)| *signs == most).map(|(_, problem)| problem.clone()).collect()
    }
}
