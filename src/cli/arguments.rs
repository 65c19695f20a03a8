//! The flags. Scripts depend on them: add freely, and never rename or remove.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::export::Format;
use crate::formats::writers::WallDigit;
use crate::generate::{DEFAULT_LOOPS, Generator};
use crate::maze::{Cell, Diagonals, Order};
use crate::search::Algorithm;

/// Draw a maze and watch depth-first and breadth-first search solve it side by side.
#[derive(Parser)]
#[command(name = "mazelab", version, args_conflicts_with_subcommands = true)]
#[command(after_help = "With no subcommand, the window opens.\nExit status: 0 done, 1 no path, 2 error.")]
pub(super) struct Arguments {
    /// A maze to open in the window
    pub(super) file: Option<PathBuf>,
    #[command(subcommand)]
    pub(super) command: Option<Command>,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Solve a maze and print the results
    Solve(Solve),
    /// Write a maze in another form, or as a picture
    Convert(Convert),
    /// Make a maze from a seed
    Generate(Generate),
    /// Add Mazelab to this user's application menu
    #[cfg(all(feature = "gui", target_os = "linux"))]
    InstallDesktop,
}

#[derive(Args)]
pub(super) struct Input {
    /// The maze, in any form that Mazelab reads; - for standard input
    pub(super) file: PathBuf,
    /// Start here instead, counting from zero
    #[arg(long, value_name = "ROW,COL")]
    pub(super) start: Option<Cell>,
    /// End here instead; repeat for several goals
    #[arg(long, value_name = "ROW,COL")]
    pub(super) goal: Vec<Cell>,
    /// The order in which neighbours are looked at, such as URDL
    #[arg(long)]
    pub(super) order: Option<Order>,
    /// off, clear (no cutting corners) or any
    #[arg(long, value_name = "RULE")]
    pub(super) diagonals: Option<Diagonals>,
    /// The symbols in FILE that are walls; all others but the markers are floor
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    pub(super) wall: Option<String>,
}

#[derive(Args)]
pub(super) struct Searches {
    #[arg(long, value_name = "NAMES", value_delimiter = ',', default_value = "dfs,bfs", value_parser = algorithm)]
    #[arg(help = format!("Searches, separated by commas, from {}", algorithm_names()))]
    pub(super) algorithm: Vec<Algorithm>,
}

fn algorithm_names() -> String {
    crate::words::listed(Algorithm::all().map(Algorithm::name))
}

fn algorithm(name: &str) -> Result<Algorithm, String> {
    Algorithm::named(name.trim()).ok_or_else(|| format!("the searches are {}", algorithm_names()))
}

#[derive(Args)]
pub(super) struct Solve {
    #[command(flatten)]
    pub(super) searches: Searches,
    /// Print one JSON object and nothing else
    #[arg(long)]
    pub(super) json: bool,
    /// Also print the order in which cells were visited
    #[arg(long)]
    pub(super) trace: bool,
    #[command(flatten)]
    pub(super) input: Input,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum PictureTheme {
    Light,
    Dark,
}

#[derive(Args)]
pub(super) struct Convert {
    #[command(flatten)]
    pub(super) input: Input,
    /// Where to write; - for standard output
    pub(super) out: PathBuf,
    /// The format, where the extension of OUT does not tell it
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    pub(super) to: Option<Format>,
    /// The digit to write for a wall, in contest input and arrays
    #[arg(long, value_name = "DIGIT", default_value = "1")]
    pub(super) wall_digit: WallDigit,
    #[command(flatten)]
    pub(super) searches: Searches,
    /// Picture the maze alone, black on white
    #[arg(long, conflicts_with_all = ["algorithm", "step"])]
    pub(super) plain: bool,
    /// Picture the searches at this step instead of their end
    #[arg(long, value_name = "N")]
    pub(super) step: Option<usize>,
    /// The colours of a picture of the searches
    #[arg(long, default_value = "light", ignore_case = true)]
    pub(super) theme: PictureTheme,
}

#[derive(Args)]
pub(super) struct Generate {
    /// From 5 to 8192
    #[arg(long, value_name = "N")]
    pub(super) rows: usize,
    /// From 5 to 8192
    #[arg(long, value_name = "N")]
    pub(super) cols: usize,
    /// How to make it
    #[arg(long, value_name = "NAME", default_value = "backtracker", ignore_case = true)]
    pub(super) algorithm: Generator,
    /// The same seed always gives the same maze [default: a new one, which is shown]
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
    /// The percentage of the walls between corridors to open
    #[arg(long, value_name = "PERCENT", default_value_t = DEFAULT_LOOPS, value_parser = clap::value_parser!(u8).range(0..=100))]
    pub(super) loops: u8,
    /// Where to write the maze file; - for standard output
    #[arg(short, long, value_name = "OUT", default_value = "-")]
    pub(super) output: PathBuf,
}
