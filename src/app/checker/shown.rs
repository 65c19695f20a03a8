//! What the panel and the panes show of a program.

use std::sync::Arc;

use crate::app::job::{Failure, JobProgress};
use crate::check::{CheckError, Moment, Report, Trial, WatchError, Watched};
use crate::problem::Misfit;

/// The latest thing that is known about the program.
#[derive(Clone, Copy)]
pub(in crate::app) enum News<'a> {
    None,
    Checking(JobProgress),
    /// A check has found no failure.
    Passed(&'a Report),
    Tried(Tried<'a>),
    /// The judge would never give this drawing, so the program was not run on it.
    NotAllowed(&'a Misfit),
    NotRun(&'a CheckError),
    /// Mazelab itself went wrong.
    Failed(&'a Failure),
}

/// How the program did on one maze.
#[derive(Clone, Copy)]
pub(in crate::app) struct Tried<'a> {
    pub(in crate::app) trial: &'a Trial,
    /// The check that found this failure. It is `None` for a person's own drawing.
    pub(in crate::app) report: Option<&'a Report>,
    pub(in crate::app) watched: Option<&'a Arc<Watched>>,
    /// The reference solution's run on the same maze.
    pub(in crate::app) reference: Option<&'a Arc<Watched>>,
    pub(in crate::app) watch_error: Option<&'a WatchError>,
    /// A run on another maze, where the program has a different fault.
    pub(in crate::app) other_fault: Option<&'a Watched>,
    /// Its maze is the one in the panes.
    pub(in crate::app) is_open: bool,
    /// The program has been changed since.
    pub(in crate::app) is_outdated: bool,
}

impl<'a> Tried<'a> {
    /// Whether it is about the maze in the panes, and the program as it now stands.
    pub(in crate::app) fn is_on_show(self) -> bool {
        self.is_open && !self.is_outdated
    }

    /// The run, if the first pane plays it. Where only the path that the program gave is wrong, that is played instead.
    pub(in crate::app) fn played(self) -> Option<&'a Arc<Watched>> {
        let watched = self.watched.filter(|watched| self.is_open && watched.frontier.is_some())?;
        let has_flawed_route = self.trial.route.as_ref().is_some_and(|route| route.flaw.is_some());
        let blames_search = watched.finding.as_ref().is_some_and(|finding| !finding.spares_search());
        (blames_search || !has_flawed_route).then_some(watched)
    }
}

/// A watched run, and the moment of it that is shown.
#[derive(Clone, Copy)]
pub(in crate::app) struct Watching<'a> {
    pub(in crate::app) watched: &'a Arc<Watched>,
    pub(in crate::app) moment: Moment,
    /// The first pane plays it, so that the timeline and the lines move together.
    pub(in crate::app) is_played: bool,
    /// The code has been changed since, so the lines of the run may no longer be its lines.
    pub(in crate::app) is_outdated: bool,
}
