//! Why a program could not be checked. None of these is a verdict on its search.

use crate::formats::ReadError;
use crate::search::SolveError;
use crate::words::{Language, Message, ToMessage, messages};

messages! {
    /// Each is worded to follow the program's name. `said` is what a compiler or an interpreter printed.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub(crate) enum CheckError {
        Unreadable(cause: ReadError),
        UnknownLanguage = "check-unknown-language",
        TooLarge { mebibytes: usize } = "check-too-large",
        NeedsFunction { problem: String } = "check-needs-function",
        CallsNoFunction { problem: String } = "check-calls-no-function",
        NoFunction { count: usize, outline: Message } = "check-no-function",
        NoFunctionNamed { name: String, count: usize, outline: Message, has_others: bool, others: Vec<String> } = "check-no-function-named",
        NoMain = "check-no-main",
        DoesNotCompile { compiler: String, said: String } = "check-does-not-compile",
        CompilerStopped = "check-compiler-stopped",
        CannotBeRun { said: String } = "check-cannot-be-run",
        CannotBeStarted { command: String, cause: Message } = "check-cannot-be-started",
        NotInstalled { language: Language, tool: &'static str } = "check-not-installed",
        BrokenToolchain { language: Language, tool: String, said: String } = "check-broken-toolchain",
        JavaOlderThanCompiler { tool: String, said: String } = "check-java-older-than-compiler",
        Scratch { cause: Message } = "check-scratch-folder",
        NoMazes { problem: Message } = "check-no-mazes",
        InReference { name: Message, cause: Message, said: String } = "check-in-reference",
        ReferenceNeverAnswers { said: String } = "check-reference-never-answers",
        ReferenceFailsOnSample { said: String } = "check-reference-fails-on-sample",
NeedsReference = "check-needs-reference",
        OwnFault = "cause-own-fault",
        Unsolved(cause: SolveError),
    }
}

impl std::error::Error for CheckError {}

impl From<std::io::Error> for CheckError {
    fn from(error: std::io::Error) -> Self {
        Self::Scratch { cause: crate::storage::cause(&error) }
    }
}

impl CheckError {
    /// This error, said of the reference solution of this name.
    pub(crate) fn in_reference(self, name: &Message) -> Self {
        let said = self.tool_output().unwrap_or_default().to_owned();
        Self::InReference { name: name.clone(), cause: self.to_message(), said }
    }

    /// What a tool printed. It is shown under the error, exactly as it is.
    pub(crate) fn tool_output(&self) -> Option<&str> {
        match self {
            Self::DoesNotCompile { said, .. }
            | Self::CannotBeRun { said }
            | Self::InReference { said, .. }
            | Self::ReferenceNeverAnswers { said }
            | Self::ReferenceFailsOnSample { said }
            | Self::BrokenToolchain { said, .. }
            | Self::JavaOlderThanCompiler { said, .. } => {
                Some(said.trim_end()).filter(|said| !said.is_empty())
            }
            _ => None,
        }
    }
}
