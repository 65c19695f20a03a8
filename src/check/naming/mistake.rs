//! The mistakes that have a name, and what is said about each.

use crate::search::Algorithm;
use crate::words::{Message, label};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Mistake {
    FirstPath,
    OffByOne,
    MissingDirection,
    NoPathValue,
    BlockedEnds,
    RowsForColumns,
    NegativeIndex,
    OneVisitedTable,
    TooMuchWork,
    RecursionDepth,
    ExtraDiagonals,
    UnmarkedFirstCell,
    SizesUnsorted,
    LeftOverState,
    SizeLimit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct NamedMistake {
    pub(crate) mistake: Mistake,
    /// What was seen of the program, and what to do about it.
    pub(super) symptom: Message,
    /// A search that does what the program does.
    pub(crate) model: Option<Algorithm>,
}

impl NamedMistake {
    pub(crate) fn explanation(&self) -> Message {
        self.symptom.clone()
    }

    pub(crate) fn title(&self) -> &'static str {
        match self.mistake {
            Mistake::FirstPath => label!("mistake-first-path"),
            Mistake::OffByOne => label!("mistake-off-by-one"),
            Mistake::MissingDirection => label!("mistake-missing-direction"),
            Mistake::NoPathValue => label!("mistake-no-path-value"),
            Mistake::BlockedEnds => label!("mistake-blocked-ends"),
            Mistake::RowsForColumns => label!("mistake-rows-for-columns"),
            Mistake::NegativeIndex => label!("mistake-negative-index"),
            Mistake::OneVisitedTable => label!("mistake-one-visited-table"),
            Mistake::TooMuchWork => label!("mistake-too-much-work"),
            Mistake::RecursionDepth => label!("mistake-recursion-depth"),
            Mistake::ExtraDiagonals => label!("mistake-extra-diagonals"),
            Mistake::UnmarkedFirstCell => label!("mistake-unmarked-first-cell"),
            Mistake::SizesUnsorted => label!("mistake-sizes-unsorted"),
            Mistake::LeftOverState => label!("mistake-left-over-state"),
            Mistake::SizeLimit => label!("mistake-size-limit"),
        }
    }
}
