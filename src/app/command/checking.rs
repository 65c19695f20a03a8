//! The commands for checking a program.

use super::Command;
use crate::app::checker::Page;
use crate::app::view::AppView;
use crate::problem::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum Check {
    Open,
    Close,
    ChooseProgram,
    PasteProgram,
    /// One of those built in.
    Problem(usize),
    ChooseProblem,
    /// `None` leaves it to be found out.
    Function(Option<usize>),
    Start,
    Cancel,
    OpenFailure,
    CopyInput,
    ShowPrints,
    Live,
    PasteVisits,
}

impl Check {
    pub(in crate::app) fn programs() -> Vec<Command> {
        [Self::ChooseProgram, Self::PasteProgram].map(Command::Check).into()
    }

    pub(in crate::app) fn problems() -> Vec<Command> {
        (0..Problem::built_in().len())
            .map(Self::Problem)
            .chain([Self::ChooseProblem])
            .map(Command::Check)
            .collect()
    }

    pub(in crate::app) fn functions(app: &AppView) -> Vec<Command> {
        let indices = [None].into_iter().chain((0..app.checker.functions().len()).map(Some));
        indices.map(|index| Command::Check(Self::Function(index))).collect()
    }

    pub(super) fn name(self, app: &AppView) -> String {
        let name = match self {
            Self::Open => "Check my program",
            Self::Close => "Close the panel",
            Self::ChooseProgram => "Choose a file",
            Self::PasteProgram => "Paste code",
            Self::Problem(index) => &Problem::built_in()[index].title,
            Self::ChooseProblem => "A problem file of my own",
            Self::Function(index) => index
                .and_then(|index| app.checker.functions().get(index))
                .map_or("The one that fits", |name| name),
            Self::Start if app.checker.outcome().is_some() => "Check again",
            Self::Start => "Check",
            Self::Cancel => "Cancel",
            Self::OpenFailure => "Open that maze",
            Self::CopyInput => "Copy",
            Self::ShowPrints => "What it printed",
            Self::Live => "Run it again as I draw",
            Self::PasteVisits => "My visit order",
        };
        name.to_owned()
    }

    pub(super) fn asks(self) -> bool {
        matches!(self, Self::ChooseProgram | Self::PasteProgram | Self::ChooseProblem | Self::PasteVisits)
    }

    pub(super) fn is_enabled(self, app: &AppView) -> bool {
        match self {
            _ if app.playback.is_presenting() => false,
            Self::Start | Self::Live => app.checker.submission().is_some() && app.checker.pace().is_none(),
            _ => true,
        }
    }

    pub(super) fn is_on(self, app: &AppView) -> Option<bool> {
        let checker = app.checker;
        Some(match self {
            Self::Open => checker.page() == Some(Page::Program),
            Self::Problem(index) => Problem::built_in()[index] == *checker.problem(),
            Self::Function(index) => {
                checker.submission()?.function.as_ref()
                    == index.and_then(|index| checker.functions().get(index))
            }
            Self::ShowPrints => checker.shows_prints,
            Self::Live => checker.is_live(),
            _ => return None,
        })
    }
}
