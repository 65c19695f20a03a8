//! What a pane shows in place of its own search while a program is being checked.

use crate::maze::{Cell, Maze};
use crate::search::Played;
use crate::words::Message;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::app) struct StandIn {
    /// The pane shows this and the next in place of the search's own names.
    pub(in crate::app) title: Option<Message>,
    pub(in crate::app) short_name: Option<Message>,
    pub(in crate::app) played: Played,
    /// The open maze under a problem's rules. Without it, the open maze is searched as it is.
    pub(in crate::app) maze: Option<Maze>,
    /// Up to two lines, which are shown under the pane at the last step.
    pub(in crate::app) caption: Vec<Message>,
    /// A line that is shown under the pane at every step.
    pub(in crate::app) remark: Option<Message>,
    /// What the header says at the last step, in place of the length of the path.
    pub(in crate::app) ending: Option<Message>,
    /// The cell where it goes wrong.
    pub(in crate::app) cross: Option<Cell>,
    /// The step at which a watched program goes wrong. The timeline marks it, and opens there.
    pub(in crate::app) wrong_step: Option<usize>,
}

impl StandIn {
    /// It plays nothing, and only its `ending` is shown.
    pub(in crate::app) fn is_blank(&self) -> bool {
        matches!(&self.played, Played::Cells(cells, _) if cells.is_empty()) && self.caption.is_empty()
    }

    pub(in crate::app) fn new(played: Played) -> Self {
        let (title, short_name, maze, caption, remark, ending, cross, wrong_step) = Default::default();
        Self { title, short_name, played, maze, caption, remark, ending, cross, wrong_step }
    }
}
