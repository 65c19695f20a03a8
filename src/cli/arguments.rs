//! The subcommands and their flags. People's scripts depend on them, so never rename or remove one.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;

use clap::{Args, Parser, Subcommand, ValueEnum};

use super::CliError;
use super::problems::{parse_problem, parse_sides};
use crate::check::USUAL_SEED;
use crate::export::{Format, MAX_PICTURE_SIDE, MAX_VERSIONS, Paper, Part};
use crate::formats::Legend;
use crate::formats::writers::WallDigit;
use crate::generate::{DEFAULT_LOOPS, Generator};
use crate::maze::{Cell, Diagonals, MAX_SIDE, Maze, Neighbours, Order};
use crate::problem::Problem;
use crate::render::Numbers;
use crate::search::{Algorithm, GoalTest};

use crate::words::{Locale, Message};

/// Draw a maze and watch depth-first and breadth-first search solve it side by side.
#[derive(Parser)]
#[command(name = "mazelab", version, args_conflicts_with_subcommands = true)]
#[command(
    after_help = "With no subcommand, the window opens.\nExit status: 0 done, 1 no path or a failed check, 2 error."
)]
pub(super) struct Arguments {
    /// A maze to open in the window
    pub(super) file: Option<PathBuf>,
    /// Your own program, to choose in the window. It is not run.
    #[arg(long, value_name = "PROGRAM")]
    pub(super) program: Option<PathBuf>,
    #[command(subcommand)]
    pub(super) command: Option<Command>,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Solve a maze and print the results
    Solve(Solve),
    /// Write a maze in another form, or as a picture
    Convert(Convert),
    /// Make a worksheet and its key, as PDF
    Handout(Handout),
    /// Make a maze from a seed
    Generate(Generate),
    /// Look for a small maze on which your own program is wrong
    #[command(after_help = "The program runs on this computer with your rights: this is no sandbox.\n\
        Exit status: 0 no failure found, 1 a failure found, 2 it could not be run.")]
    Check(Check),
    /// Run your own program on one maze, list its steps, and show the line where it goes wrong
    #[command(after_help = "The program runs on this computer with your rights: this is no sandbox.\n\
        Exit status: 0 its answer is right, 1 it is not, 2 it could not be run or watched.")]
    Watch(Watch),
    /// List the problems that a program can be checked against
    Problems,
    /// Print the completions for a shell
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    Man,
    /// Add Mazelab to this user's application menu
    #[cfg(all(feature = "gui", target_os = "linux"))]
    InstallDesktop,
}

#[derive(Args)]
pub(super) struct Input {
    /// The maze, in any form that Mazelab reads; - for standard input
    pub(super) file: PathBuf,
    /// Start here instead, counting from zero; repeat for several starts
    #[arg(long, value_name = "ROW,COL")]
    pub(super) start: Vec<Cell>,
    /// End here instead, or at any open cell of the border; repeat for several goals
    #[arg(long, value_name = "ROW,COL|border", value_parser = parse_goal)]
    pub(super) goal: Vec<Goal>,
    /// Search until nothing waits
    #[arg(long, conflicts_with = "goal")]
    pub(super) no_goal: bool,
    /// The order in which neighbours are added, such as URDL; a stack visits them backwards
    #[arg(long)]
    pub(super) order: Option<Order>,
    /// off, clear (no cutting corners) or any
    #[arg(long, value_name = "RULE")]
    pub(super) diagonals: Option<Diagonals>,
    /// Row and column offsets from -2 to 2, in place of the order and diagonals, such as "-1,0 0,1 1,2"
    #[arg(long, alias = "neighbors", value_name = "MOVES", allow_hyphen_values = true, conflicts_with_all = ["order", "diagonals"])]
    pub(super) neighbours: Option<Neighbours>,
    /// How many walls a path may enter
    #[arg(long, value_name = "K")]
    pub(super) breaks: Option<u32>,
    /// Find every region: scan the grid, and search afresh from each open cell that is not yet marked
    #[arg(long, conflicts_with_all = ["start", "goal", "no_goal"])]
    pub(super) regions: bool,
    /// The symbols in FILE that are walls; all others but the markers are floor
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    pub(super) wall: Option<String>,
    /// What symbols stand for, such as "#=wall J=start space=floor 9=goal 1-9=cost"; others keep their usual roles
    #[arg(long, allow_hyphen_values = true)]
    pub(super) legend: Option<Legend>,
    /// Which of several mazes in FILE, counting from one
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub(super) case: Option<u32>,
    /// How many rows of cells, or of rooms between thin walls, a picture has
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MAX_SIDE as i64))]
    pub(super) rows: Option<u16>,
}

#[derive(Args)]
pub(super) struct Searches {
    #[arg(long, value_name = "NAMES", value_delimiter = ',', value_parser = parse_algorithm)]
    #[arg(help = format!("Searches, separated by commas, from {} [default: those that FILE keeps, or dfs,bfs]", algorithm_names()))]
    algorithm: Vec<Algorithm>,
    /// Test for the goal when a cell is visited (take), or already when it is added [default: take]
    #[arg(long, value_name = "WHEN", ignore_case = true)]
    goal_test: Option<GoalTest>,
    /// Stop each search after this many steps [default: 5000000 for bfs-unchecked and dfs-all-paths]
    #[arg(long, value_name = "N")]
    max_steps: Option<usize>,
}

impl Searches {
    pub(super) fn for_maze(&self, maze: &Maze) -> Vec<Algorithm> {
        let mut searches = match maze.kept_view() {
            _ if !self.algorithm.is_empty() => self.algorithm.clone(),
            Some(view) => view.shown_searches(),
            None => vec![Algorithm::DFS, Algorithm::BFS],
        };
        for search in &mut searches {
            search.goal_test = self.goal_test.unwrap_or(search.goal_test);
            search.max_steps = self.max_steps.or(search.max_steps);
        }
        searches
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    At(Cell),
    Border,
}

fn parse_goal(text: &str) -> Result<Goal, CliError> {
    if text.trim().eq_ignore_ascii_case("border") {
        return Ok(Goal::Border);
    }
    text.parse().map(Goal::At).map_err(CliError::new)
}

fn algorithm_names() -> Message {
    Message::all_of(Algorithm::all().map(Algorithm::name))
}

fn parse_algorithm(name: &str) -> Result<Algorithm, CliError> {
    Algorithm::named(name.trim())
        .ok_or_else(|| CliError::new(format!("the searches are {}", algorithm_names())))
}

#[derive(Args)]
pub(super) struct Solve {
    #[command(flatten)]
    pub(super) searches: Searches,
    /// Print one JSON object and nothing else
    #[arg(long)]
    pub(super) json: bool,
    /// Read FILE as this problem's input, and add its answer
    #[arg(long, value_name = "NAME", value_parser = parse_problem)]
    #[arg(conflicts_with_all = ["start", "goal", "no_goal", "diagonals", "neighbours", "breaks", "regions", "wall", "legend", "rows"])]
    pub(super) problem: Option<Arc<Problem>>,
    /// Also print the order in which cells were visited
    #[arg(long)]
    pub(super) trace: bool,
    /// Also print each cell's depth at its first visit
    #[arg(long)]
    pub(super) distances: bool,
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
    /// Write the maze as this problem's input
    #[arg(long, value_name = "NAME", value_parser = parse_problem, conflicts_with_all = ["to", "wall_digit"])]
    pub(super) problem: Option<Arc<Problem>>,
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
    /// What else a picture shows, separated by commas
    #[arg(long, value_name = "PARTS", value_delimiter = ',', ignore_case = true)]
    pub(super) show: Vec<Part>,
    /// Leave the grid out of a picture of the searches
    #[arg(long)]
    pub(super) no_grid: bool,
    /// What to number the cells by
    #[arg(long, default_value = "off", ignore_case = true)]
    pub(super) numbers: Numbers,
    /// The width of a picture
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(100..=i64::from(MAX_PICTURE_SIDE)))]
    pub(super) width: Option<u32>,
    /// Make the picture 16:9, for a slide; 1920 pixels wide unless --width says otherwise
    #[arg(long)]
    pub(super) slide: bool,
    /// A numbered picture, a page or a frame for each step, with the step in words
    #[arg(long, conflicts_with_all = ["plain", "step"])]
    pub(super) each_step: bool,
    /// How long each step lasts in a GIF; implies --each-step [default: 2]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, conflicts_with_all = ["plain", "step"])]
    pub(super) step_time: Option<f32>,
    #[command(flatten)]
    pub(super) pages: Pages,
}

#[derive(Args)]
pub(super) struct Pages {
    #[arg(long, value_name = "TAG", default_value = "en", value_parser = parse_locale)]
    #[arg(help = format!("The language of the words in a picture or a handout: {}", Message::any_of(Locale::all().map(Locale::tag))))]
    pub(super) language: Locale,
}

fn parse_locale(tag: &str) -> Result<Locale, CliError> {
    tag.parse().map_err(CliError::new)
}

fn parse_seconds(text: &str) -> Result<f32, CliError> {
    let seconds = text.parse().ok().filter(|seconds| (0.05..=60.0).contains(seconds));
    seconds.ok_or_else(|| CliError::new("it must be from 0.05 to 60"))
}

#[derive(Args)]
pub(super) struct Handout {
    #[command(flatten)]
    pub(super) input: Input,
    /// The PDF to write; - for standard output
    #[arg(short, long, value_name = "OUT")]
    pub(super) output: PathBuf,
    #[command(flatten)]
    pub(super) searches: Searches,
    /// The size of the pages
    #[arg(long, default_value = "a4", ignore_case = true)]
    pub(super) paper: Paper,
    /// Leave out the key
    #[arg(long)]
    pub(super) no_key: bool,
    /// Give the tables every step, on as many pages as that takes [default: the steps that fit on one page]
    #[arg(long)]
    pub(super) full_table: bool,
    /// Make this many different mazes like it instead
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MAX_VERSIONS as i64))]
    pub(super) versions: Option<u16>,
    /// The same seed always gives the same versions [default: a new one, which is shown]
    #[arg(long, value_name = "N", requires = "versions")]
    pub(super) seed: Option<u64>,
    #[command(flatten)]
    pub(super) pages: Pages,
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
    /// Make a legal input of this problem, at any size that it allows
    #[arg(long, value_name = "NAME", value_parser = parse_problem, conflicts_with = "wall_digit")]
    pub(super) problem: Option<Arc<Problem>>,
    /// The form to write [default: a maze file]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    pub(super) to: Option<Format>,
    /// The digit to write for a wall, in contest input and arrays
    #[arg(long, value_name = "DIGIT", default_value = "1")]
    pub(super) wall_digit: WallDigit,
    /// Where to write; - for standard output
    #[arg(short, long, value_name = "OUT", default_value = "-")]
    pub(super) output: PathBuf,
}

#[derive(Args)]
pub(super) struct Check {
    /// A Python, JavaScript, Java or C++ file, as you would hand it in
    #[arg(required_unless_present = "command")]
    pub(super) program: Option<PathBuf>,
    /// One that `mazelab problems` lists, its number, or a problem file [default: guessed from the name of PROGRAM or of its function]
    #[arg(long, value_name = "NAME", value_parser = parse_problem)]
    pub(super) problem: Option<Arc<Problem>>,
    /// The function to call [default: the one that fits]
    #[arg(long, value_name = "NAME")]
    pub(super) function: Option<String>,
    /// Somebody's accepted solution, from which the right answers come
    #[arg(long, value_name = "OTHER")]
    pub(super) reference: Option<PathBuf>,
    /// In place of --problem: a sample input, from which the layout and the symbols come
    #[arg(long, value_name = "SAMPLE_INPUT", requires = "reference", conflicts_with = "problem")]
    pub(super) like: Option<PathBuf>,
    /// Try only mazes whose sides are within these
    #[arg(long, value_name = "MIN..MAX", value_parser = parse_sides)]
    pub(super) sides: Option<[usize; 2]>,
    /// Another seed gives other mazes
    #[arg(long, value_name = "N", default_value_t = USUAL_SEED)]
    pub(super) seed: u64,
    /// Processor time for each maze, at every size [default: 3, up to 100 a side]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub(super) time_limit: Option<f32>,
    /// Print one JSON object and nothing else
    #[arg(long)]
    pub(super) json: bool,
    /// Save the maze on which it fails
    #[arg(short, long, value_name = "MAZE")]
    pub(super) output: Option<PathBuf>,
    /// In place of PROGRAM, any command that reads standard input
    #[arg(last = true, conflicts_with_all = ["program", "function"])]
    pub(super) command: Vec<OsString>,
}

#[derive(Args)]
pub(super) struct Watch {
    /// A Python, JavaScript, Java or C++ file, as you would hand it in
    pub(super) program: PathBuf,
    /// The problem's own input, or a maze in any form that Mazelab reads; - for standard input
    pub(super) maze: PathBuf,
    /// One that `mazelab problems` lists, its number, or a problem file [default: guessed from the name of PROGRAM or of its function]
    #[arg(long, value_name = "NAME", value_parser = parse_problem)]
    pub(super) problem: Option<Arc<Problem>>,
    /// The function to call [default: the one that fits]
    #[arg(long, value_name = "NAME")]
    pub(super) function: Option<String>,
    /// Print one JSON object and nothing else
    #[arg(long)]
    pub(super) json: bool,
}
