//! The depth of each step's entry, in about a byte a step.

const RUN: usize = 64;

#[derive(Clone, Copy)]
enum Run {
    /// Each depth of the run is this number plus its byte in `offsets`.
    Above(u32),
    /// The depths differ too much to fit in a byte. They are in `whole`, from this index on.
    Whole(u32),
}

/// Steps that follow each other are mostly about as deep, so a run of them is kept as small offsets.
#[derive(Default)]
pub(super) struct Depths {
    runs: Vec<Run>,
    offsets: Vec<u8>,
    whole: Vec<u32>,
    /// The newest depths, which do not yet fill a run.
    last: Vec<u32>,
}

impl Depths {
    pub(super) fn with_capacity(steps: usize) -> Self {
        Self { runs: Vec::with_capacity(steps / RUN), offsets: Vec::with_capacity(steps), ..Self::default() }
    }

    #[inline]
    pub(super) fn push(&mut self, depth: u32) {
        self.last.push(depth);
        if self.last.len() == RUN {
            let least = self.last.iter().copied().fold(u32::MAX, u32::min);
            let most = self.last.iter().copied().fold(0, u32::max);
            self.offsets.extend(self.last.iter().map(|depth| (depth - least) as u8));
            if most - least <= u8::MAX.into() {
                self.runs.push(Run::Above(least));
            } else {
                self.runs.push(Run::Whole(self.whole.len() as u32));
                self.whole.extend(&self.last);
            }
            self.last.clear();
        }
    }

    #[inline]
    pub(super) fn get(&self, index: usize) -> u32 {
        match self.runs.get(index / RUN) {
            Some(&Run::Above(least)) => least + u32::from(self.offsets[index]),
            Some(&Run::Whole(first)) => self.whole[first as usize + index % RUN],
            None => self.last[index % RUN],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn near_and_far_depths_come_back() {
        let given: Vec<u32> =
            (0..300).map(|step| [7, 9000 + step, step * 4, step * 5, 0][step as usize / RUN]).collect();
        let mut depths = Depths::default();
        given.iter().for_each(|&depth| depths.push(depth));
        assert_eq!((0..300).map(|index| depths.get(index)).collect::<Vec<_>>(), given);
        assert_eq!(depths.whole.len(), RUN);
    }
}
