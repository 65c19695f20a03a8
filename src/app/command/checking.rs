//! The commands for checking a program.

use super::Command;
use super::description::{Description, plain};
use crate::app::checker::Page;
use crate::app::view::AppView;
use crate::problem::Problem;
use crate::words::{Message, ToMessage, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum Check {
    Open,
    Close,
    ChooseProgram,
    PasteProgram,
    /// Picks the built-in problem with this index.
    Problem(usize),
    ChooseProblem,
    /// `None` leaves it to Mazelab to find the function.
    Function(Option<usize>),
    Start,
    Cancel,
    OpenFailure,
    CopyInput,
    ShowPrints,
    Live,
    PasteVisits,
}

fn function_named<'a>(app: &'a AppView, index: Option<usize>) -> Option<&'a String> {
    app.checker.check.functions().get(index?)
}

fn can_run(app: &AppView) -> bool {
    app.checker.check.submission().is_some() && app.checker.check.progress().is_none()
}

fn name_of_start(app: &AppView) -> Message {
    if app.checker.check.outcome().is_some() {
        message!("check-command-again")
    } else {
        message!("check-command-start")
    }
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
        let indices = [None].into_iter().chain((0..app.checker.check.functions().len()).map(Some));
        indices.map(|index| Command::Check(Self::Function(index))).collect()
    }

    pub(super) fn description(self) -> Description {
        let description = match self {
            Self::Open => plain(|_| message!("check-command-open"))
                .on_if(|app| app.checker.page() == Some(Page::Program)),
            Self::Close => plain(|_| message!("check-command-close")),
            Self::ChooseProgram => plain(|_| message!("check-command-choose-program")).asks(),
            Self::PasteProgram => plain(|_| message!("check-command-paste-program")).asks(),
            Self::Problem(index) => plain(move |_| Problem::built_in()[index].title.to_message())
                .on_if(move |app| Problem::built_in()[index] == *app.checker.check.problem()),
            Self::ChooseProblem => plain(|_| message!("check-command-choose-problem")).asks(),
            Self::Function(index) => plain(move |app| {
                function_named(app, index).map_or(message!("check-any-function"), String::to_message)
            })
            .on_if(move |app| {
                app.checker
                    .check
                    .submission()
                    .is_some_and(|chosen| chosen.function.as_ref() == function_named(app, index))
            }),
            Self::Start => plain(name_of_start).only_if(can_run),
            Self::Cancel => plain(|_| message!("command-cancel")),
            Self::OpenFailure => plain(|_| message!("check-command-show-maze")),
            Self::CopyInput => plain(|_| message!("check-command-copy")),
            Self::ShowPrints => {
                plain(|_| message!("check-command-prints")).on_if(|app| app.checker.check.shows_prints)
            }
            Self::Live => plain(|_| message!("check-command-live"))
                .only_if(can_run)
                .on_if(|app| app.checker.check.live().is_some()),
            Self::PasteVisits => plain(|_| message!("check-command-visits")).asks(),
        };
        description.only_if(|app| !app.playback.is_presenting())
    }
}
