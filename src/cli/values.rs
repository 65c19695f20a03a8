//! How the library's choices are spelled on the command line.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::export::{Format, Paper, Part};
use crate::formats::writers::WallDigit;
use crate::generate::Generator;
use crate::render::Numbers;
use crate::search::GoalTest;

impl ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Json => PossibleValue::new("json").aliases(["maze", "mazelab"]),
            Self::Text => PossibleValue::new("text").alias("txt"),
            Self::Csv => PossibleValue::new("csv"),
            Self::Contest => PossibleValue::new("contest"),
            Self::Python => PossibleValue::new("python").alias("py"),
            Self::JavaScript => PossibleValue::new("javascript").alias("js"),
            Self::Java => PossibleValue::new("java"),
            Self::Cpp => PossibleValue::new("cpp").alias("c++"),
            Self::Trace => PossibleValue::new("trace"),
            Self::Pdf => PossibleValue::new("pdf"),
            Self::Handout => return None,
            Self::Png => PossibleValue::new("png"),
            Self::Svg => PossibleValue::new("svg"),
            Self::Gif => PossibleValue::new("gif"),
        })
    }
}

impl ValueEnum for WallDigit {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Zero, Self::One]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Zero => "0",
            Self::One => "1",
        }))
    }
}

impl ValueEnum for Generator {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Backtracker => "backtracker",
            Self::Prim => "prim",
            Self::Kruskal => "kruskal",
            Self::Wilson => "wilson",
            Self::Division => "division",
            Self::Scatter => "scatter",
            Self::Caves => "caves",
        }))
    }
}

impl ValueEnum for GoalTest {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Take, Self::Add]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Take => "take",
            Self::Add => "add",
        }))
    }
}

impl ValueEnum for Part {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Title => PossibleValue::new("title"),
            Self::Coordinates => PossibleValue::new("coordinates"),
            Self::Grid => PossibleValue::new("grid"),
            Self::Edge => PossibleValue::new("edge"),
            Self::Legend => PossibleValue::new("legend"),
            Self::Frontier => PossibleValue::new("frontier").aliases(["stack", "queue"]),
            Self::Words => PossibleValue::new("words"),
            Self::Tree => PossibleValue::new("tree"),
            Self::Overlay => PossibleValue::new("overlay"),
        })
    }
}

impl ValueEnum for Numbers {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Off, Self::Distance, Self::Order]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Off => PossibleValue::new("off"),
            Self::Distance => PossibleValue::new("distance").alias("depth"),
            Self::Order => PossibleValue::new("order"),
        })
    }
}

impl ValueEnum for Paper {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::A4, Self::Letter]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
        }))
    }
}
