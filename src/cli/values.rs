//! How the library's choices are spelled on the command line.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::export::{Format, Paper, Part};
use crate::formats::writers::WallDigit;
use crate::generate::Generator;
use crate::render::Numbers;
use crate::search::GoalTest;

/// Lets clap parse an enum. Each variant has the name that `--help` lists, and then any others that are accepted.
macro_rules! spellings {
    ($enum:ty { $($variant:ident = $name:literal $(| $alias:literal)*),* $(,)? } $(except $hidden:ident)?) => {
        impl ValueEnum for $enum {
            fn value_variants<'a>() -> &'a [Self] {
                &[$(Self::$variant),*]
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                match self {
                    $(Self::$variant => Some(PossibleValue::new($name)$(.alias($alias))*),)*
                    $(Self::$hidden => None,)?
                }
            }
        }
    };
}

spellings!(Format {
    Json = "json" | "maze" | "mazelab",
    Text = "text" | "txt",
    Csv = "csv",
    Contest = "contest",
    Python = "python" | "py",
    JavaScript = "javascript" | "js",
    Java = "java",
    Cpp = "cpp" | "c++",
    Trace = "trace",
    Png = "png",
    Svg = "svg",
    Pdf = "pdf",
    Gif = "gif",
} except Handout);

spellings!(Generator {
    Backtracker = "backtracker",
    Prim = "prim",
    Kruskal = "kruskal",
    Wilson = "wilson",
    Division = "division",
    Scatter = "scatter",
    Caves = "caves",
});

spellings!(Part {
    Title = "title",
    Coordinates = "coordinates",
    Grid = "grid",
    Edge = "edge",
    Legend = "legend",
    Frontier = "frontier" | "stack" | "queue",
    Words = "words",
    Tree = "tree",
    Why = "why",
    Caption = "caption",
    Overlay = "overlay",
});

spellings!(WallDigit { Zero = "0", One = "1" });
spellings!(GoalTest { Take = "take", Add = "add" });
spellings!(Numbers { Off = "off", Distance = "distance" | "depth", Order = "order" });
spellings!(Paper { A4 = "a4", Letter = "letter" });
