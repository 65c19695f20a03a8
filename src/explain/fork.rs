//! Where a search left the best way, and why, in words.

use super::Counting;
use crate::maze::{Cell, Move};
use crate::search::{Algorithm, Cause, Fork, Method, Origin};
use crate::words::{Message, ToMessage, message};

pub(crate) fn fork_sentence(algorithm: Algorithm, fork: &Fork, counting: Counting) -> Message {
    let (search, container, measure) = (Origin::of(algorithm), algorithm.container(), fork.measure);
    let [cell, next, better] = [fork.cell, fork.next, fork.better].map(|cell| counting.cell(cell));
    // A jump has no direction, so it is named by the cell that it lands on.
    let way_to = |to: Cell| match Move::between(cell, to).direction() {
        Some(direction) => direction.to_message(),
        None => to.to_message(),
    };
    let marks_late = matches!(algorithm.method(), Method::MarkWhenTaken { .. });
    let cause = match fork.cause {
        Cause::OtherStart => return message!("fork-other-start", search, measure, cell, better),
        Cause::CountsMoves => message!("fork-counts-moves"),
        Cause::EndedOnAdding => message!("fork-ended-on-adding", next),
        Cause::Marked if marks_late => message!("fork-visited", container, better),
        Cause::Marked => message!("fork-marked", container, better),
        Cause::PushedLater => message!("fork-pushed-later", next = way_to(next), better = way_to(better)),
        Cause::TriedEarlier => message!("fork-tried-earlier", next = way_to(next), better = way_to(better)),
        Cause::LookedNearer => message!("fork-looked-nearer", next, better),
        Cause::AddedEarlier => message!("fork-added-earlier", next, better),
        Cause::Overtaken => message!("fork-overtaken", next, better),
    };
    message!("fork-left-the-way", search, measure, cell, cause)
}
