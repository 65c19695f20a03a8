//! The mistakes of a program that finds the right regions, and then gives their sizes wrongly.

use super::{Evidence, Mistake, NamedMistake, named};
use crate::check::Trial;
use crate::problem::Solved;
use crate::words::message;

impl Evidence<'_> {
    /// Whether the program always answered as if each region had the size that `counted` makes of its real one.
    fn counts_sizes_as(&self, counted: fn(usize) -> Option<usize>) -> bool {
        self.trials.iter().all(|trial| match &trial.solved {
            Solved::Regions(sizes) => self
                .answers_with(trial, &Solved::Regions(sizes.iter().copied().filter_map(counted).collect())),
            _ => false,
        })
    }

    /// If the first cell is not marked, a neighbour adds it again. A region of one cell has no neighbour to do that.
    pub(super) fn unmarked_first_cell(&self) -> Option<NamedMistake> {
        let symptom = if self.counts_sizes_as(|size| Some(size + usize::from(size > 1))) {
            message!("symptom-first-cell-twice")
        } else if self.counts_sizes_as(|size| Some(size - usize::from(size == 1)))
            || self.counts_sizes_as(|size| Some(size).filter(|&size| size > 1))
        {
            message!("symptom-lone-cell-missed")
        } else {
            return None;
        };
        Some(named(Mistake::UnmarkedFirstCell, symptom, None))
    }

    pub(super) fn sizes_off_by_one(&self) -> Option<NamedMistake> {
        let is_more = self.counts_sizes_as(|size| Some(size + 1));
        (is_more || self.counts_sizes_as(|size| Some(size - 1)))
            .then(|| named(Mistake::OffByOne, message!("symptom-sizes-off-by-one", is_more), None))
    }

    pub(super) fn sizes_unsorted(&self) -> Option<NamedMistake> {
        let has_right_lines = |trial: &Trial| {
            let [mut given, mut right] =
                [&trial.answer, &trial.expected].map(|text| text.lines().collect::<Vec<_>>());
            let has_right_count = given.first() == right.first();
            given.sort_unstable();
            right.sort_unstable();
            trial.has_finished() && has_right_count && given == right
        };
        let is_sorted_as_text = self.failures().all(|trial| trial.answer.lines().skip(1).is_sorted());
        (self.problem.lists_sizes() && self.failures().all(has_right_lines)).then(|| {
            named(Mistake::SizesUnsorted, message!("symptom-sizes-unsorted", is_sorted_as_text), None)
        })
    }
}
