//! `convert` and `handout`.

use std::path::Path;

use super::arguments::{self, Convert, Input, PictureTheme};
use super::input::load;
use super::{NO_EXIT, Outcome, say, write_output};
use crate::export::{Export, Format, Handout, Pacing, Part, Picture};
use crate::generate::fresh_seed;
use crate::maze::Maze;
use crate::progress::Progress;
use crate::render::{Annotations, InkId, Palette};

const USUAL_STEP_SECONDS: f32 = 2.0;

pub(super) fn convert(arguments: &Convert) -> Result<Outcome, String> {
    let out = &arguments.out;
    if let Some(problem) = &arguments.problem {
        let export = Export { problem: Some(problem.clone()), ..Export::of_maze(Format::Contest) };
        return write(&arguments.input, &export, out);
    }
    let format =
        arguments.to.or_else(|| Format::of_path(out)).or((out == Path::new("-")).then_some(Format::Json));
    let format = format.ok_or_else(|| {
        let known = Format::ALL
            .into_iter()
            .filter(|&format| format != Format::Trace)
            .map(|format| format!(".{}", format.extension()));
        format!(
            "{}: the extension does not tell the format. Use --to FORMAT, or one of {}",
            out.display(),
            crate::words::listed(known)
        )
    })?;
    let has_grid = !arguments.plain && !arguments.no_grid;
    let step_time = arguments.step_time.or(arguments.each_step.then_some(USUAL_STEP_SECONDS));
    let picture = Picture {
        parts: arguments.show.iter().copied().chain(has_grid.then_some(Part::Grid)).collect(),
        width: arguments.width,
        step: arguments.step,
        pacing: step_time.map_or(Pacing::Usual, Pacing::EachStep),
        annotations: Annotations { numbers: arguments.numbers, ..Annotations::default() },
        palette: Palette::of(arguments.theme == PictureTheme::Dark),
    };
    let searches = if arguments.plain { Vec::new() } else { InkId::for_each(&arguments.searches.all()) };
    write(
        &arguments.input,
        &Export { wall_digit: arguments.wall_digit, searches, picture, ..Export::of_maze(format) },
        out,
    )
}

pub(super) fn handout(arguments: &arguments::Handout) -> Result<Outcome, String> {
    let seed = arguments.seed.unwrap_or_else(fresh_seed);
    let export = Export {
        searches: InkId::for_each(&arguments.searches.all()),

        handout: Handout {
            paper: arguments.paper,
            lacks_key: arguments.no_key,
            versions: arguments.versions.map(|count| (count.into(), seed)),
        },
        ..Export::of_maze(Format::Handout)
    };
    write(&arguments.input, &export, &arguments.output)?;
    if arguments.versions.is_some() && arguments.seed.is_none() {
        say(&format!("the seed was {seed}. Use --seed {seed} to make these versions again"));
    }
    Ok(Outcome::Done)
}

fn write(input: &Input, export: &Export, out: &Path) -> Result<Outcome, String> {
    if export.is_series() && out == Path::new("-") {
        return Err("a picture for each step needs a file name to number".to_owned());
    }
    let (maze, guesses) = load(input)?;
    if guesses.choices.has_border_goals && maze.goals().is_empty() {
        return Err(format!("{NO_EXIT}, so there is no maze to write"));
    }
    write_maze(&maze, export, out)
}

pub(super) fn write_maze(maze: &Maze, export: &Export, out: &Path) -> Result<Outcome, String> {
    export
        .write(maze, out, &Progress::default(), |path, bytes| write_output(path, bytes).map(drop))
        .map_err(|error| match error {
            crate::export::ExportError::NotWritten(message) => message,
            error => format!(
                "{}: {error}{}",
                out.display(),
                if error.wants_step_limit() { " with --max-steps" } else { "" }
            ),
        })?;
    if let Some(left_out) = export.left_out(maze) {
        say(&format!("{}: {left_out}", out.display()));
    }
    Ok(Outcome::Done)
}
