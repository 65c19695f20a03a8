//! The commands for checking a program.

use eframe::egui::Key;

use super::Command;
use super::description::{Description, plain, uses_maze};
use super::keys::bare;
use crate::app::checker::Page;
use crate::app::view::AppView;
use crate::check::{Moment, Watched};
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
    /// Asks for the inputs on which the program is to be compared with a reference solution.
    ChooseLayout,
    ChooseReference,
    PasteReference,
    /// `None` leaves it to Mazelab to find the function.
    Function(Option<usize>),
    Start,
    Cancel,
    OpenFailure,
    /// Shows the check's other fault, and opens its maze.
    OtherFault,
    WatchOnDrawing,
    /// Goes to the step and the line of the finding.
    GoToFinding,
    PreviousLine,
    NextLine,
    CopyInput,
    ShowDetails,
    Live,
    PasteVisits,
}

fn function_named<'a>(app: &'a AppView, index: Option<usize>) -> Option<&'a String> {
    app.checker.check.functions().get(index?)
}

fn can_run(app: &AppView) -> bool {
    has_all_it_needs(app) && !app.checker.check.is_checking()
}

fn has_all_it_needs(app: &AppView) -> bool {
    app.checker.check.submission().is_some() && !app.checker.check.exercise().lacks_reference()
}

fn line_after(app: &AppView, moving: fn(&Watched, Moment) -> Option<Moment>) -> Option<Moment> {
    app.watching()
        .filter(|watching| !watching.is_outdated)
        .and_then(|watching| moving(watching.watched, watching.moment))
}

fn name_of_start(app: &AppView) -> Message {
    if app.checker.check.has_been_checked() {
        message!("check-command-again")
    } else {
        message!("check-command-start")
    }
}

impl Check {
    /// These have keys, and are in no menu.
    pub(in crate::app) const LINE_STEPS: [Command; 2] =
        [Command::Check(Self::PreviousLine), Command::Check(Self::NextLine)];

    pub(in crate::app) fn programs() -> Vec<Command> {
        [Self::ChooseProgram, Self::PasteProgram].map(Command::Check).into()
    }

    pub(in crate::app) fn references() -> Vec<Command> {
        [Self::ChooseReference, Self::PasteReference].map(Command::Check).into()
    }

    /// The built-in problems that match these words.
    pub(in crate::app) fn problems(words: &str) -> Vec<Command> {
        let matching = Problem::built_in().iter().enumerate().filter(|(_, problem)| problem.matches(words));
        matching.map(|(index, _)| Command::Check(Self::Problem(index))).collect()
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
            Self::ChooseProgram | Self::ChooseReference => {
                plain(|_| message!("check-command-choose-program")).asks()
            }
            Self::PasteProgram | Self::PasteReference => {
                plain(|_| message!("check-command-paste-program")).asks()
            }
            Self::Problem(index) => plain(move |_| Problem::built_in()[index].title()).on_if(move |app| {
                let exercise = app.checker.check.exercise();
                Problem::built_in()[index] == exercise.problem && !exercise.has_reference()
            }),
            Self::ChooseProblem => plain(|_| message!("check-command-choose-problem")).asks(),
            Self::ChooseLayout => plain(|_| message!("check-command-choose-layout"))
                .asks()
                .on_if(|app| app.checker.check.exercise().has_reference()),
            Self::Function(index) => plain(move |app| {
                function_named(app, index).map_or(message!("check-any-function"), String::to_message)
            })
            .on_if(move |app| {
                app.checker
                    .check
                    .submission()
                    .is_some_and(|chosen| chosen.function.as_ref() == function_named(app, index))
            }),
            Self::Start => plain(name_of_start).only_if(has_all_it_needs),
            Self::Cancel => plain(|_| message!("command-cancel")),
            Self::OpenFailure => plain(|_| message!("check-command-show-maze")),
            Self::CopyInput => plain(|_| message!("check-command-copy")),
            Self::OtherFault => plain(|_| message!("check-command-other-fault")),
            Self::WatchOnDrawing => uses_maze(|_| message!("check-command-watch")).only_if(can_run),
            Self::GoToFinding => plain(|_| message!("check-command-go-to-finding")),
            Self::PreviousLine => plain(|_| message!("check-command-previous-line"))
                .keys([bare(Key::ArrowUp)])
                .repeats()
                .only_if(|app| line_after(app, Watched::previous_line).is_some()),
            Self::NextLine => plain(|_| message!("check-command-next-line"))
                .keys([bare(Key::ArrowDown)])
                .repeats()
                .only_if(|app| line_after(app, Watched::next_line).is_some()),
            Self::ShowDetails => {
                plain(|_| message!("check-command-details")).on_if(|app| app.checker.check.shows_details)
            }
            Self::Live => plain(|_| message!("check-command-live"))
                .only_if(has_all_it_needs)
                .on_if(|app| app.checker.check.is_live()),
            Self::PasteVisits => plain(|_| message!("check-command-visits")).asks(),
        };
        description.only_if(|app| !app.playback.is_presenting())
    }
}
