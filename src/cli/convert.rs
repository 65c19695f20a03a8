//! The subcommands `convert` and `handout`.

use std::path::Path;

use super::arguments::{self, Convert, Input, PictureTheme};
use super::input::{ForProblem, Reading, load, load_to_convert};
use super::progress_bar::with_progress_bar;
use super::{CliError, NO_EXIT, say, write_output};
use crate::export::{Export, ExportError, Format, Handout, Pacing, Part, Picture};
use crate::generate::fresh_seed;
use crate::maze::Maze;
use crate::render::{Annotations, Palette, SearchColoursId};
use crate::words::{Locale, Message, label};

const DEFAULT_STEP_SECONDS: f32 = 2.0;

pub(super) fn convert(arguments: &Convert) -> Result<(), CliError> {
    let out = &arguments.out;
    if let Some(problem) = &arguments.problem {
        let export = Export { problem: Some(problem.clone()), ..Export::of_maze(Format::Contest) };
        return match load_to_convert(problem, &arguments.input)? {
            ForProblem::Input(input) => write_input(&problem.text(&input), out),
            ForProblem::Drawing(maze, reading) => write_maze(&with_an_exit(maze, &reading)?, &export, out),
        };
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
        is_slide: arguments.slide,
        step: arguments.step,
        pacing: step_time.map_or(Pacing::Usual, Pacing::EachStep),
        annotations: Annotations { numbers: arguments.numbers, ..Annotations::default() },
        palette: Palette::of(arguments.theme == PictureTheme::Dark),
    };
    let mut export = Export { wall_digit: arguments.wall_digit, picture, ..Export::of_maze(format) };
    if export.is_series() && out == Path::new("-") {
        return Err(CliError::new("a picture for each step needs a file name to number"));
    }
    let maze = load_maze(&arguments.input)?;
    if !arguments.plain {
        export.searches = SearchColoursId::for_each(&arguments.searches.for_maze(&maze));
    }
    write_in(arguments.pages.language, &maze, &export, out)
}

pub(super) fn handout(arguments: &arguments::Handout) -> Result<(), CliError> {
    let seed = arguments.seed.unwrap_or_else(fresh_seed);
    let maze = load_maze(&arguments.input)?;
    let export = Export {
        searches: SearchColoursId::for_each(&arguments.searches.for_maze(&maze)),
        handout: Handout {
            paper: arguments.paper,
            lacks_key: arguments.no_key,
            has_full_table: arguments.full_table,
            versions: arguments.versions.map(|count| (count.into(), seed)),
        },
        ..Export::of_maze(Format::Handout)
    };
    let out = &arguments.output;
    let pdf = with_progress_bar("Making the handout", || {
        arguments.pages.language.while_current(|| export.bytes(&maze))
    });
    let pdf = pdf.ok_or_else(|| CliError::new(label!("cause-own-fault")))?;
    write_output(out, &pdf.map_err(|error| failure(error, out))?)?;
    warn(&maze, &export, out);
    if arguments.versions.is_some() && arguments.seed.is_none() {
        say(format!("the seed was {seed}. Use --seed {seed} to make these versions again"));
    }
    Ok(())
}

fn load_maze(input: &Input) -> Result<Maze, CliError> {
    let (maze, reading) = load(input)?;
    with_an_exit(maze, &reading)
}

fn with_an_exit(maze: Maze, reading: &Reading) -> Result<Maze, CliError> {
    if reading.choices.has_border_goals && maze.goals().is_empty() {
        return Err(CliError::new(format!("{NO_EXIT}, so there is no maze to write")));
    }
    Ok(maze)
}

/// Writes the text of a problem's input.
pub(super) fn write_input(text: &str, out: &Path) -> Result<(), CliError> {
    write_output(out, format!("{}\n", text.trim_end()).as_bytes())
}

pub(super) fn write_maze(maze: &Maze, export: &Export, out: &Path) -> Result<(), CliError> {
    write_in(Locale::ENGLISH, maze, export, out)
}

/// Only the pages are in this language. Errors and warnings stay in English.
fn write_in(locale: Locale, maze: &Maze, export: &Export, out: &Path) -> Result<(), CliError> {
    let write_file = |path: &Path, bytes: &[u8]| {
        Locale::ENGLISH.while_current(|| write_output(path, bytes).map_err(|error| error.to_string()))
    };
    locale.while_current(|| export.write(maze, out, write_file)).map_err(|error| failure(error, out))?;
    warn(maze, export, out);
    Ok(())
}

fn failure(error: ExportError, out: &Path) -> CliError {
    match error {
        // This cause already names its file, which in a series is not `out`.
        ExportError::NotWritten { cause } => CliError::new(cause),
        _ if error.needs_step_limit() => CliError::in_file(out, format!("{error} with --max-steps")),
        _ => CliError::in_file(out, error),
    }
}

fn warn(maze: &Maze, export: &Export, out: &Path) {
    if let Some(warning) = export.warning(maze) {
        say(format!("{}: {warning}", out.display()));
    }
}
