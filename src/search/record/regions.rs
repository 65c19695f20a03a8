//! Which steps of a search belong to which region, in three bits a step.

use std::ops::Range;

use crate::progress;

const RUN: usize = u64::BITS as usize;

/// What is known of [`RUN`] steps that follow each other.
struct Run {
    /// One bit for each step, which is set if the step begins a region.
    beginnings: u64,
    earlier_regions: u32,
    /// The nearest steps before and after the run that begin a region. The step after the last counts as one.
    beginning_before: u32,
    beginning_after: u32,
}

/// A region is filled before the next one begins, so its steps follow each other. Regions are numbered from 1.
#[derive(Default)]
pub(crate) struct Regions {
    runs: Vec<Run>,
    steps: usize,
}

impl Regions {
    /// `begins_a_region` answers for each step in turn.
    pub(in crate::search) fn new(begins_a_region: impl ExactSizeIterator<Item = bool>) -> Self {
        let steps = begins_a_region.len();
        let mut runs = Vec::with_capacity(steps.div_ceil(RUN));
        let (mut count, mut latest) = (0, 1);
        for (index, begins) in begins_a_region.enumerate() {
            if index % RUN == 0 {
                runs.push(Run {
                    beginnings: 0,
                    earlier_regions: count,
                    beginning_before: latest,
                    beginning_after: 0,
                });
                progress::checkpoint();
            }
            if begins {
                runs[index / RUN].beginnings |= 1 << (index % RUN);
                (count, latest) = (count + 1, index as u32 + 1);
            }
        }
        let mut next = steps as u32 + 1;
        for (index, run) in runs.iter_mut().enumerate().rev() {
            run.beginning_after = next;
            if run.beginnings != 0 {
                next = (index * RUN) as u32 + run.beginnings.trailing_zeros() + 1;
            }
        }
        Self { runs, steps }
    }

    pub(crate) fn count(&self) -> usize {
        self.number_at(self.steps)
    }

    /// The step's run, and its place within it. A step past the last counts as the last.
    #[inline]
    fn run_of(&self, step: usize) -> Option<(&Run, usize)> {
        let index = step.min(self.steps).checked_sub(1)?;
        Some((&self.runs[index / RUN], index % RUN))
    }

    /// The number of the region that this step fills, which is also how many have been found by then.
    #[inline]
    pub(crate) fn number_at(&self, step: usize) -> usize {
        let Some((run, place)) = self.run_of(step) else { return 0 };
        (run.earlier_regions + (run.beginnings << (RUN - 1 - place)).count_ones()) as usize
    }

    /// All the steps of the region that this step fills. There are none for step 0.
    #[inline]
    pub(crate) fn steps_around(&self, step: usize) -> Range<usize> {
        let Some((run, place)) = self.run_of(step) else { return 0..0 };
        let step = step.min(self.steps);
        let first = match run.beginnings << (RUN - 1 - place) {
            0 => run.beginning_before as usize,
            so_far => step - so_far.leading_zeros() as usize,
        };
        let end = match run.beginnings >> place >> 1 {
            0 => run.beginning_after as usize,
            later => step + 1 + later.trailing_zeros() as usize,
        };
        first..end
    }

    pub(crate) fn is_first_step(&self, step: usize) -> bool {
        step > 0 && self.steps_around(step).start == step
    }

    pub(crate) fn is_last_step(&self, step: usize) -> bool {
        step > 0 && self.steps_around(step).end == step + 1
    }

    /// The steps of each region in turn.
    pub(crate) fn all(&self) -> impl Iterator<Item = Range<usize>> {
        let beginning_at = |step: usize| (step <= self.steps).then(|| self.steps_around(step));
        std::iter::successors(beginning_at(1), move |before| beginning_at(before.end))
    }
}
