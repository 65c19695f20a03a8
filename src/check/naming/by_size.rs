//! The mistakes that show only when a maze is large enough.

use std::time::Duration;

use super::{Mistake, NamedMistake, named};
use crate::check::Trial;
use crate::maze::Size;
use crate::search::Algorithm;
use crate::words::message;

/// Nearly any fault needs a few cells to show, so being right below this side says nothing about size.
const LEAST_TELLING_SIDE: usize = 16;

/// The side up to which every maze passed, if the failure has a side that is longer by just one.
pub(in crate::check) fn right_up_to(shown: &Trial, trials: &[Trial]) -> Option<usize> {
    let right = shown.input.longest_side() - 1;
    let mut smaller = trials.iter().filter(|trial| trial.input.longest_side() <= right);
    let is_clear = smaller.clone().any(|trial| trial.has_passed() && trial.input.longest_side() == right)
        && !smaller.any(Trial::has_failed);
    (is_clear && right >= LEAST_TELLING_SIDE && !shown.was_stopped() && shown.preceding.is_empty())
        .then_some(right)
}

/// A maze that is all floor or all wall has nothing but its size to make a program fail.
pub(super) fn size_limit(shown: &Trial, trials: &[Trial]) -> Option<NamedMistake> {
    let is_plain = [0, shown.size().area()].contains(&shown.input.grid().open_cells().count());
    let side = right_up_to(shown, trials).filter(|_| is_plain)?;
    Some(named(Mistake::SizeLimit, message!("symptom-size-limit", side), None))
}

/// For a program that ran out of time on an open maze of this side, but not on smaller ones or on one long corridor.
pub(in crate::check) fn too_much_work(side: usize) -> NamedMistake {
    // Trying every path becomes too slow at a side of about 7, and adding cells again and again at about 14.
    let search = Algorithm::named(if side <= 9 { "dfs-all-paths" } else { "bfs-unchecked" });
    named(Mistake::TooMuchWork, message!("symptom-too-much-work", side), search)
}

/// For a program that needed this time on a maze of this size, and was stopped on a larger one of the same shape.
pub(in crate::check) fn grows_too_fast(size: Size, time: Duration, stopped: &Trial) -> NamedMistake {
    let more_cells = stopped.size().area() / size.area();
    let more_time = stopped.run.time.div_duration_f64(time) as usize;
    named(
        Mistake::TooMuchWork,
        message!("symptom-grows-too-fast", side = size.rows(), more_cells, more_time),
        None,
    )
}
