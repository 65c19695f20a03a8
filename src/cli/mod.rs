//! The command line. No subcommand needs a display.

mod arguments;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod desktop_entry;
mod report;
mod values;

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

use arguments::{Arguments, Command, Convert, Generate, Input, PictureTheme, Solve};
use clap::Parser;

use crate::export::{Export, Format};
use crate::formats::{Choices, Draft, Notice, Remedy, Source, native};
use crate::generate::{Recipe, fresh_seed};
use crate::maze::{Maze, Size};
use crate::progress::Progress;
use crate::render::{Annotations, InkId, Palette};
use crate::search::Record;
use crate::storage::{read_input, write_atomically};

enum Outcome {
    Done,
    NoPath,
}

/// Runs the `mazelab` program on this process's arguments. The exit status is 0 for done, 1 for no path
/// and 2 for an error.
pub fn run() -> ExitCode {
    let Arguments { file, command } = Arguments::parse();
    let outcome = match command {
        None => open_window(file.as_deref()),
        Some(Command::Solve(arguments)) => solve(&arguments),
        Some(Command::Convert(arguments)) => convert(&arguments),
        Some(Command::Generate(arguments)) => generate(&arguments),
        #[cfg(all(feature = "gui", target_os = "linux"))]
        Some(Command::InstallDesktop) => desktop_entry::install(),
    };
    match outcome {
        Ok(Outcome::Done) => ExitCode::SUCCESS,
        Ok(Outcome::NoPath) => ExitCode::from(1),
        Err(message) => {
            say(&message);
            ExitCode::from(2)
        }
    }
}

#[cfg(feature = "gui")]
fn open_window(file: Option<&Path>) -> Result<Outcome, String> {
    crate::app::launch(file).map(|()| Outcome::Done)
}

#[cfg(not(feature = "gui"))]
fn open_window(_: Option<&Path>) -> Result<Outcome, String> {
    Err("this build has no window. Use a subcommand (see --help), or build with the default features"
        .to_owned())
}

/// Unlike `eprintln!`, survives a closed pipe.
fn say(message: &str) {
    let _ = writeln!(io::stderr(), "mazelab: {message}");
}

fn about(file: &Path, notice: &Notice) -> String {
    let advice = match notice.remedy {
        None => "",
        Some(Remedy::Wall) => ". Use --wall SYMBOLS to say which is wall",
        Some(Remedy::Start) => ". Use --start ROW,COL to set the start",
        Some(Remedy::Goal) => ". Use --goal ROW,COL to set the goal",
        Some(Remedy::Ends) => ". Use --start ROW,COL and --goal ROW,COL to set them",
    };
    let name = if file == Path::new("-") { "standard input".into() } else { file.to_string_lossy() };
    format!("{name}: {}{advice}", notice.text)
}

/// A reader that stops reading has all it wants, so a closed pipe is no error.
fn print(write: impl FnOnce(&mut BufWriter<io::StdoutLock<'_>>) -> io::Result<()>) -> Result<(), String> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(format!("standard output: {error}")),
        _ => Ok(()),
    }
}

fn write_output(path: &Path, bytes: &[u8]) -> Result<Outcome, String> {
    if path == Path::new("-") {
        print(|out| out.write_all(bytes))?;
    } else {
        write_atomically(path, bytes).map_err(|error| format!("{}: {error}", path.display()))?;
    }
    Ok(Outcome::Done)
}

struct Loaded {
    maze: Maze,
    source: Source,
    draft: Draft,
    choices: Choices,
}

fn load(input: &Input) -> Result<Loaded, String> {
    let source = read_input(&input.file)
        .and_then(|bytes| Source::parse(&bytes, &Progress::default()))
        .map_err(|error| about(&input.file, &error.notice))?;
    // `-1` may be one symbol or two, and `#,@` has a comma between its two.
    let symbols =
        |text: &String| text.chars().map(String::from).chain(text.split(',').map(String::from)).collect();
    let whole_or_symbols = |text: &String| {
        if text.starts_with('-') && text.parse::<i32>().is_ok() { vec![text.clone()] } else { symbols(text) }
    };
    let choices = Choices {
        walls: input.wall.as_ref().map(whole_or_symbols),
        start: input.start,
        goals: input.goal.clone(),
    };
    let draft = source.interpret(&choices);
    if draft.question.is_none() {
        draft.notices.iter().for_each(|notice| say(&about(&input.file, notice)));
    }
    let mut maze = draft.maze().map_err(|error| about(&input.file, &error.notice))?;
    maze.rules.order = input.order.unwrap_or(maze.rules.order);
    maze.rules.diagonals = input.diagonals.unwrap_or(maze.rules.diagonals);
    Ok(Loaded { maze, source, draft, choices })
}

fn solve(arguments: &Solve) -> Result<Outcome, String> {
    let Loaded { maze, source, draft, choices } = load(&arguments.input)?;
    let algorithms = &arguments.searches.algorithm;
    // One at a time, so that only one record is in memory.
    let results = algorithms.iter().map(|&algorithm| (algorithm, algorithm.solve(&maze)));
    let mut found = None;
    let results = results.inspect(|(_, record): &(_, Record)| found = Some(record.goal().is_some()));
    print(|out| match arguments.json {
        true => report::json(out, &maze, results, arguments.trace),
        false => report::table(out, &maze, results, arguments.trace),
    })?;
    // The pipe may have closed before any search ran.
    if found.unwrap_or_else(|| algorithms[0].solve(&maze).goal().is_some()) {
        return Ok(Outcome::Done);
    }
    if let Some(doubt) = Progress::unwatched(|progress| source.doubt(&draft, &choices, maze.rules, progress))
    {
        say(&about(&arguments.input.file, &doubt));
    }
    Ok(Outcome::NoPath)
}

fn convert(arguments: &Convert) -> Result<Outcome, String> {
    let out = &arguments.out;
    let format =
        arguments.to.or_else(|| Format::of_path(out)).or((out == Path::new("-")).then_some(Format::Json));
    let format = format.ok_or_else(|| {
        let known = crate::words::listed(Format::ALL.map(|format| format!(".{}", format.extension())));
        format!(
            "{}: the extension does not tell the format. Use --to FORMAT, or one of {known}",
            out.display()
        )
    })?;
    let maze = load(&arguments.input)?.maze;

    let export = Export {
        format,
        wall_digit: arguments.wall_digit,
        searches: InkId::for_each(if arguments.plain { &[] } else { &arguments.searches.algorithm }),
        step: arguments.step,
        annotations: Annotations::default(),
        palette: Palette::of(arguments.theme == PictureTheme::Dark),
    };
    let bytes =
        export.bytes(&maze, &Progress::default()).map_err(|error| format!("{}: {error}", out.display()))?;
    if let Some(left_out) = export.left_out(&maze) {
        say(&format!("{}: {left_out}", out.display()));
    }
    write_output(out, &bytes)
}

fn generate(arguments: &Generate) -> Result<Outcome, String> {
    let size = Size::new(arguments.rows, arguments.cols).map_err(|error| error.to_string())?;
    let recipe = Recipe {
        generator: arguments.algorithm,
        size,
        seed: arguments.seed.unwrap_or_else(fresh_seed),
        loops: arguments.loops,
    };
    let maze = recipe.generate(&Progress::default()).map_err(|error| error.to_string())?;
    if arguments.seed.is_none() {
        say(&format!("the seed was {0}. Use --seed {0} to make this maze again", recipe.seed));
    }
    write_output(&arguments.output, &native::write(&maze).map_err(|error| error.to_string())?)
}
