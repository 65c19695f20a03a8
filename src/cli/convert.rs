//! The subcommands `convert` and `handout`.

use std::path::Path;

use super::arguments::{self, Convert, Input, PictureTheme};
use super::input::load;
use super::{CliError, NO_EXIT, say, write_output};
use crate::export::{Export, ExportError, Format, Handout, Pacing, Part, Picture};
use crate::generate::fresh_seed;
use crate::maze::Maze;
use crate::render::{Annotations, Palette, SearchColoursId};
use crate::words::Message;

const DEFAULT_STEP_SECONDS: f32 = 2.0;

pub(super) fn convert(arguments: &Convert) -> Result<(), CliError> {
    let out = &arguments.out;
    if let Some(problem) = &arguments.problem {
        let export = Export { problem: Some(problem.clone()), ..Export::of_maze(Format::Contest) };
        return load_and_write(&arguments.input, &export, out);
    }
    let default_format = (out == Path::new("-")).then_some(Format::Json);
    let Some(format) = arguments.to.or(Format::of_path(out)).or(default_format) else {
        // A trace is left out of the list, because its extension is the same as that of CSV.
        let formats = Format::ALL.into_iter().filter(|&format| format != Format::Trace);
        let extensions = Message::all_of(formats.map(|format| format!(".{}", format.extension())));
        let cause =
            format!("the extension does not tell the format. Use --to FORMAT, or one of {extensions}");
        return Err(CliError::in_file(out, cause));
    };
    let has_grid = !arguments.plain && !arguments.no_grid;
    let step_time = arguments.step_time.or(arguments.each_step.then_some(DEFAULT_STEP_SECONDS));
    let picture = Picture {
        parts: arguments.show.iter().copied().chain(has_grid.then_some(Part::Grid)).collect(),
        width: arguments.width,
        step: arguments.step,
        pacing: step_time.map_or(Pacing::Usual, Pacing::EachStep),
        annotations: Annotations { numbers: arguments.numbers, ..Annotations::default() },
        palette: Palette::of(arguments.theme == PictureTheme::Dark),
    };
    let searches =
        if arguments.plain { Vec::new() } else { SearchColoursId::for_each(&arguments.searches.all()) };
    let export = Export { wall_digit: arguments.wall_digit, searches, picture, ..Export::of_maze(format) };
    load_and_write(&arguments.input, &export, out)
}

pub(super) fn handout(arguments: &arguments::Handout) -> Result<(), CliError> {
    let seed = arguments.seed.unwrap_or_else(fresh_seed);
    let export = Export {
        searches: SearchColoursId::for_each(&arguments.searches.all()),
        handout: Handout {
            paper: arguments.paper,
            lacks_key: arguments.no_key,
            versions: arguments.versions.map(|count| (count.into(), seed)),
        },
        ..Export::of_maze(Format::Handout)
    };
    load_and_write(&arguments.input, &export, &arguments.output)?;
    if arguments.versions.is_some() && arguments.seed.is_none() {
        say(format!("the seed was {seed}. Use --seed {seed} to make these versions again"));
    }
    Ok(())
}

fn load_and_write(input: &Input, export: &Export, out: &Path) -> Result<(), CliError> {
    if export.is_series() && out == Path::new("-") {
        return Err(CliError::new("a picture for each step needs a file name to number"));
    }
    let (maze, reading) = load(input)?;
    if reading.choices.has_border_goals && maze.goals().is_empty() {
        return Err(CliError::new(format!("{NO_EXIT}, so there is no maze to write")));
    }
    write_maze(&maze, export, out)
}

pub(super) fn write_maze(maze: &Maze, export: &Export, out: &Path) -> Result<(), CliError> {
    let write_file = |path: &Path, bytes: &[u8]| write_output(path, bytes).map_err(|error| error.to_string());
    export.write(maze, out, write_file).map_err(|error| match error {
        // This cause already names its file, which in a series is not `out`.
        ExportError::NotWritten { cause } => CliError::new(cause),
        _ if error.needs_step_limit() => CliError::in_file(out, format!("{error} with --max-steps")),
        _ => CliError::in_file(out, error),
    })?;
    if let Some(warning) = export.warning(maze) {
        say(format!("{}: {warning}", out.display()));
    }
    Ok(())
}
