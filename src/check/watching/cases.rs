//! Finds the last case in a run that was given several, by comparing its lines with those of other runs.

use super::recording::{Action, Moment, Recording};

/// A case is looked for at this many of the places where its first line runs.
const MOST_PLACES: usize = 8;

fn lines_from(recording: &Recording, first: Moment) -> impl Iterator<Item = (Moment, usize)> {
    let moments = recording.with_action(Action::Line, first..recording.events.len());
    moments.map(|moment| (moment, recording[moment].line))
}

/// The last case is the longest stretch of lines that the program does not run when that case is left out.
/// A program that reads all its input first has a shorter one too.
pub(super) fn beginning_of_last_case(whole: &Recording, without_last: &Recording) -> Option<Moment> {
    let mut expected = lines_from(without_last, 0).map(|(_, line)| line).peekable();
    let mut stretches: Vec<(usize, Moment)> = Vec::new();
    let mut is_in_stretch = false;
    for (moment, line) in lines_from(whole, 0) {
        let is_extra = expected.next_if_eq(&line).is_none();
        match stretches.last_mut() {
            Some((length, _)) if is_extra && is_in_stretch => *length += 1,
            _ if is_extra => stretches.push((1, moment)),
            _ => {}
        }
        is_in_stretch = is_extra;
    }
    stretches.into_iter().max().map(|(_, moment)| moment)
}

/// Each moment of the last case, with the same moment of a run on that case `alone`. It ends where the two part.
pub(super) fn side_by_side(whole: &Recording, alone: &Recording) -> Vec<(Moment, Moment)> {
    let is_alike = |&(own, other): &(Moment, Moment)| {
        let (own, other) = (&whole[own], &alone[other]);
        (own.action, own.line, &own.name) == (other.action, other.line, &other.name)
    };
    let first_line = lines_from(whole, whole.first).next().map(|(_, line)| line);
    let beginnings = lines_from(alone, 0).filter(|&(_, line)| Some(line) == first_line).take(MOST_PLACES);
    let mut longest = Vec::new();
    for (beginning, _) in beginnings {
        let pairs: Vec<_> = whole.all().zip(beginning..alone.events.len()).take_while(is_alike).collect();
        if pairs.len() > longest.len() {
            longest = pairs;
        }
    }
    longest
}
