//! The mistakes that have a name, and what is said about each.

use crate::search::Algorithm;
use crate::words::{Message, ToMessage, label, messages};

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
}

messages! {
    /// What was seen of a program. Each entry goes on to say what to do about it.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub(in crate::check) enum Symptom {
        FirstPath = "symptom-first-path",
        OffByOne { is_more: bool } = "symptom-off-by-one",
        MissingDirection { missing: Message, may_be_shared_rows: bool } = "symptom-missing-direction",
        NoPathValue = "symptom-no-path-value",
        BlockedEnds { start: bool, goal: bool } = "symptom-blocked-ends",
        RowsForColumns { squares: usize } = "symptom-rows-for-columns",
        NegativeIndex = "symptom-negative-index",
        OneVisitedTable = "symptom-one-visited-table",
        TooMuchWork { side: usize } = "symptom-too-much-work",
        RecursionDepth = "symptom-recursion-depth",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct NamedMistake {
    pub(crate) mistake: Mistake,
    pub(in crate::check) symptom: Symptom,
    /// A search that does what the program does.
    pub(crate) model: Option<Algorithm>,
}

impl NamedMistake {
    pub(crate) fn explanation(&self) -> Message {
        self.symptom.to_message()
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
        }
    }
}
