//! Work that ends after the person has gone on drawing does not interrupt them. It is offered, with a button.

use super::{Departure, Files, Origin, Request};
use crate::app::workspace::Workspace;
use crate::document::file_name;
use crate::words::{Message, label, message};

/// What the status bar shows of a request that waits for a click.
pub(in crate::app) struct Offer {
    pub(in crate::app) text: Message,
    pub(in crate::app) button: &'static str,
}

impl Offer {
    fn of(request: &Request) -> Self {
        let open = |name: String| (message!("offer-open", name), label!("offer-open-button"));
        let paste = || (message!("offer-paste"), label!("offer-paste-button"));
        let (text, button) = match request {
            Request::Preview(incoming) | Request::Accept(incoming) => match &incoming.origin {
                Origin::File(path, _) => open(file_name(path)),
                Origin::Clipboard => paste(),
            },
            Request::Reopen(path) => {
                (message!("offer-reopen", name = file_name(path)), label!("offer-open-button"))
            }
            Request::Place(_) => paste(),
            Request::Depart(Departure::Open(document) | Departure::New(document, _)) => {
                open(document.value.title())
            }
            Request::Depart(Departure::Quit) => (message!("offer-quit"), label!("offer-quit-button")),
            Request::AskToRestore(..) => (message!("offer-recovery"), label!("offer-recovery-button")),
            Request::Save => (message!("offer-save"), label!("offer-save-button")),
            Request::Report(title, _) => (message!("offer-report", title), label!("offer-report-button")),
            _ => (message!("offer-continue"), label!("offer-continue-button")),
        };
        Self { text, button }
    }
}

impl Files {
    /// The newest offer. The one before it shows once that is accepted or declined.
    pub(in crate::app) fn offer(&self) -> Option<Offer> {
        self.offered.last().map(Offer::of)
    }

    pub(in crate::app) fn accept_offer(&mut self) {
        self.waiting.extend(self.offered.pop());
    }

    pub(in crate::app) fn decline_offer(&mut self) {
        self.offered.pop();
    }

    /// Goes on with the result of a job or, if the job was late, offers to.
    pub(in crate::app) fn deliver(&mut self, request: Request, is_late: bool) {
        if matches!(request, Request::Report(..)) {
            self.forget_quitting();
        }
        if is_late { self.offered.push(request) } else { self.waiting.push_back(request) }
    }

    /// Notices whether the person has changed the maze since the last call.
    pub(in crate::app) fn watch_for_edits(&mut self, workspace: &Workspace) {
        let revision = workspace.document.revision();
        let has_changed = self.seen_revision.replace(revision).is_some_and(|seen| seen != revision);
        // An edit that is made by a job counts when it begins, and not when it ends.
        let is_editing = !workspace.may_edit() || workspace.is_making_a_preview();
        let was_editing = std::mem::replace(&mut self.was_editing, is_editing);
        if !was_editing && (has_changed || is_editing) {
            self.note_action();
        }
    }

    /// The person is working on, so whatever they asked for before must not interrupt them.
    pub(in crate::app) fn note_action(&mut self) {
        self.workers.note_action();
        if !self.exports.is_empty()
            && let Some(index) = self.waiting.iter().position(Request::is_quit)
        {
            self.offered.extend(self.waiting.remove(index));
        }
    }
}
