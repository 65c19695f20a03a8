//! The subcommand `generate`.

use clap::ValueEnum;

use super::arguments::Generate;
use super::{CliError, convert, say};
use crate::check::MazeMaker;
use crate::export::{Export, Format};
use crate::generate::{Recipe, fresh_seed};
use crate::maze::Size;
use crate::render::SearchColoursId;
use crate::search::Algorithm;
use crate::words::label;

pub(super) fn generate(arguments: &Generate) -> Result<(), CliError> {
    let size = Size::new(arguments.rows, arguments.cols).map_err(CliError::new)?;
    let recipe = Recipe {
        generator: arguments.algorithm,
        size,
        seed: arguments.seed.unwrap_or_else(fresh_seed),
        loops: arguments.loops,
    };
    let input = arguments.problem.as_ref().map(|problem| MazeMaker::new(problem, recipe.seed).like(recipe));
    let input = input.transpose().map_err(CliError::new)?;
    let maze = match &input {
        Some(input) => input.maze().cloned().ok_or_else(|| CliError::new(label!("cause-own-fault")))?,
        None => recipe.generate().map_err(CliError::new)?,
    };
    if arguments.seed.is_none() {
        say(format!("the seed was {0}. Use --seed {0} to make this maze again", recipe.seed));
    }
    let out = &arguments.output;
    let wanted = arguments.to.or(arguments.problem.as_ref().map(|_| Format::Contest));
    let suggested = Format::of_path(out).filter(|&format| format != Format::Json && wanted.is_none());
    if let Some(name) = suggested.and_then(|format| format.to_possible_value()) {
        say(format!(
            "{}: wrote a maze file, though its extension suggests another form. Use --to {} for that",
            out.display(),
            name.get_name()
        ));
    }
    let format = wanted.unwrap_or(Format::Json);
    let needs_searches = matches!(format, Format::Trace | Format::Gif);
    let searches = if needs_searches {
        SearchColoursId::for_each(&[Algorithm::DFS, Algorithm::BFS])
    } else {
        Vec::new()
    };
    let export = Export {
        wall_digit: arguments.wall_digit,
        searches,
        problem: arguments.problem.clone(),
        ..Export::of_maze(format)
    };
    convert::write_maze(&maze, &export, out)
}
