//! The programming languages that Mazelab reads, writes and runs.

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Language {
    Python,
    JavaScript,
    Java,
    Cpp,
}

impl super::ToMessage for Language {
    fn to_message(&self) -> super::Message {
        super::Message::Text(self.name().to_owned())
    }
}

impl Language {
    pub(crate) const ALL: [Self; 4] = [Self::Python, Self::JavaScript, Self::Java, Self::Cpp];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::JavaScript => "JavaScript",
            Self::Java => "Java",
            Self::Cpp => "C++",
        }
    }

    /// Whether each of its functions returns values of one type only.
    pub(crate) fn is_typed(self) -> bool {
        matches!(self, Self::Java | Self::Cpp)
    }
}
