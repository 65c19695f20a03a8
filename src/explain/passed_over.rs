//! The moves that a step looked at but did not make, and why.

use crate::maze::{Move, Obstacle};
use crate::search::{Container, Entry, Guarantee, Method, Outcome, Record, Visit};
use crate::words::{Message, ToMessage, message, messages, paragraph, with_commas};

messages! {
    #[derive(Clone, Copy, PartialEq, Eq)]
    enum Reason {
        Marked = "step-reason-marked",
        Visited = "step-reason-visited",
        OnThePath = "step-reason-on-the-path",
        NoCheaper = "step-reason-no-cheaper",
        Wall = "step-reason-wall",
        Outside = "step-reason-outside",
        Corner = "step-reason-corner",
    }
}

pub(super) struct PassedOver {
    groups: Vec<(Reason, Vec<Move>)>,
    /// Diagonal moves and jumps would make a long list, so several of them are only counted.
    names_every_move: bool,
}

impl PassedOver {
    /// `added` is what the step added. `None` where no move was passed over.
    pub(super) fn in_step(record: &Record, step: usize, added: &[Entry]) -> Option<Self> {
        let (maze, algorithm, entry) = (record.maze(), record.origin().algorithm()?, record.taken(step)?);
        let ends_with = |outcome| step == record.steps() && record.outcome() == outcome;
        let is_recursion = algorithm.container() == Container::CallStack;
        let was_stopped = is_recursion && ends_with(Outcome::StepLimit);
        let sides_met = algorithm.method() == Method::Bidirectional && ends_with(Outcome::Found);
        if record.visit(step) == Visit::Skipped || record.is_goal(entry) || was_stopped || sides_met {
            return None;
        }
        let seen_before = match algorithm.method() {
            Method::MarkWhenTaken { .. } | Method::Recursion { unmarks: false } => Reason::Visited,
            Method::Recursion { unmarks: true } => Reason::OnThePath,
            _ if algorithm.guarantee() == Guarantee::Cheapest => Reason::NoCheaper,
            _ => Reason::Marked,
        };
        let may_break =
            |cell| entry.broken < maze.rules.breaks && maze.walled_ends().all(|(_, end)| end != cell);
        // Recursion stops looking at the cell that it enters, and an eager search at the goal that it adds.
        let stops_at_added = is_recursion || ends_with(Outcome::Found);
        let mut groups: Vec<(Reason, Vec<Move>)> = Vec::new();
        for way in maze.rules.moves() {
            let way = if entry.is_backward { way.reversed() } else { way };
            let reason = match maze.landing(entry.cell, way) {
                Ok(cell) if stops_at_added && added.last().is_some_and(|last| last.cell == cell) => break,
                Ok(cell) if added.iter().any(|entry| entry.cell == cell) => continue,
                Ok(cell) if maze.is_open(cell) || may_break(cell) => seen_before,
                Ok(_) => Reason::Wall,
                Err(Obstacle::Edge) => Reason::Outside,
                Err(Obstacle::Corner) => Reason::Corner,
            };
            match groups.iter_mut().find(|group| group.0 == reason) {
                Some((_, moves)) => moves.push(way),
                None => groups.push((reason, vec![way])),
            }
        }
        (!groups.is_empty()).then(|| Self { groups, names_every_move: maze.rules.has_only_straight_moves() })
    }
}

impl ToMessage for PassedOver {
    fn to_message(&self) -> Message {
        paragraph(self.groups.iter().map(|(reason, moves)| {
            if self.names_every_move || moves.len() == 1 {
                message!("step-passed-moves", moves = with_commas(moves), reason)
            } else {
                message!("step-passed-many", count = moves.len(), reason)
            }
        }))
    }
}
