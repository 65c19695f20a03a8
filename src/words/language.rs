//! The programming languages that Mazelab reads, writes and runs.

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Language {
    Python,
    JavaScript,
    Java,
    Cpp,
}

super::names!(Language { Python = "Python", JavaScript = "JavaScript", Java = "Java", Cpp = "C++" });

impl Language {
    pub(crate) const ALL: [Self; 4] = [Self::Python, Self::JavaScript, Self::Java, Self::Cpp];

    /// Whether each of its functions returns values of one type only.
    pub(crate) fn is_typed(self) -> bool {
        matches!(self, Self::Java | Self::Cpp)
    }
}
