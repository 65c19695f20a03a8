//! Where a search left the best path, and why, in words.

use super::Counting;
use crate::maze::{Cell, Direction, Move};
use crate::search::{Algorithm, Cause, Fork, Origin};
use crate::words::{Message, ToMessage, message, paragraph};

pub(crate) fn fork_sentence(algorithm: Algorithm, fork: &Fork, counting: Counting) -> Message {
    let (search, measure) = (Origin::of(algorithm), fork.measure);
    let [cell, next, better] = [fork.cell, fork.next, fork.better].map(|cell| counting.cell(cell));
    let cause = match fork.cause {
        Cause::OtherStart => return message!("fork-other-start", search, measure, cell, better),
        Cause::CountsMoves => message!("fork-counts-moves"),
        Cause::EndedOnAdding => message!("fork-ended-on-adding", next),
        Cause::Marked => message!("fork-marked", better),
        Cause::PushedLater => {
            let [first, second] = [better, next].map(|to| neighbour(cell, to));
            match Move::between(cell, next).direction() {
                Some(direction) => message!("fork-added-later", first, second, direction),
                None => message!("fork-added-later-jump", first, second),
            }
        }
        Cause::TriedEarlier => {
            message!("fork-tried-earlier", first = neighbour(cell, next), second = neighbour(cell, better))
        }
        Cause::LookedNearer => message!("fork-looked-nearer", next, better),
        Cause::AddedEarlier => message!("fork-added-earlier", next, better),
        Cause::Overtaken => message!("fork-overtaken", next, better),
    };
    paragraph([message!("fork-left-the-path", search, measure, cell), cause])
}

/// Such as "the cell below". A jump has no direction, so it is named by the cell that it lands on.
fn neighbour(from: Cell, to: Cell) -> Message {
    match Move::between(from, to).direction() {
        Some(Direction::Up) => message!("fork-cell-above"),
        Some(Direction::Right) => message!("fork-cell-right"),
        Some(Direction::Down) => message!("fork-cell-below"),
        Some(Direction::Left) => message!("fork-cell-left"),
        _ => to.to_message(),
    }
}
