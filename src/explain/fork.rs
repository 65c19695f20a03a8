//! Where a search left the best way, and why, in words.

use super::Counting;
use crate::maze::Move;
use crate::search::{Algorithm, Cause, Container, Fork, Measure, Method};

pub(crate) fn fork_sentence(algorithm: Algorithm, fork: &Fork, counting: Counting) -> String {
    let name = algorithm.short();
    let best = if fork.measure == Measure::Moves { "shortest" } else { "cheapest" };
    let [here, next, better] = [fork.cell, fork.next, fork.better].map(|cell| counting.cell(cell));
    let [next_way, better_way] = [(fork.next, next), (fork.better, better)].map(|(cell, shown)| {
        Move::between(fork.cell, cell)
            .direction()
            .map_or(shown.to_string(), |direction| Move::from(direction).to_string())
    });
    let marked =
        if matches!(algorithm.method(), Method::MarkWhenTaken { .. }) { "visited" } else { "marked" };
    let add = match algorithm.container() {
        Container::Stack => "push",
        Container::CallStack => "enter",
        _ => "add",
    };
    let cause = match fork.cause {
        Cause::OtherStart => {
            return format!("{name}’s path begins at {here}, but the {best} begins at {better}.");
        }
        Cause::CountsMoves => "it counts moves, and ignores what they cost".to_owned(),
        Cause::EndedOnAdding => format!("it stopped as soon as it added the goal, {next}"),
        Cause::Marked => format!("{better} was already {marked}, so it could not {add} it from there"),
        Cause::PushedLater => {
            format!("it pushed {next_way} after {better_way}, and a stack gives back the newest first")
        }
        Cause::TriedEarlier => {
            format!("it tries {next_way} before {better_way}, and follows the first to its end")
        }
        Cause::LookedNearer => format!("{next} looked nearer to a goal than {better}"),
        Cause::AddedEarlier => format!("{next} looked as near to a goal as {better}, and was added first"),
        Cause::Overtaken => {
            format!("it took {better} first, but the way through {next} reached a goal sooner")
        }
    };
    format!("{name} left the {best} way at {here}: {cause}.")
}
