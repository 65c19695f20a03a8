//! The command line. No subcommand needs a display.

mod arguments;
mod convert;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod desktop_entry;
mod report;
mod values;

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

use arguments::{Arguments, Command, Generate, Goal, Input, Solve};
use clap::Parser;

use crate::formats::{Choices, Draft, Notice, Remedy, Source, native};
use crate::generate::{Recipe, fresh_seed};
use crate::maze::{Maze, Size};
use crate::progress::Progress;

use crate::search;
use crate::storage::{read_input, write_atomically};

const NO_EXIT: &str = "the border has no open cell that is not a start";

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
        Some(Command::Convert(arguments)) => convert::convert(&arguments),
        Some(Command::Handout(arguments)) => convert::handout(&arguments),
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
    let goals =
        input.goal.iter().filter_map(|&goal| if let Goal::At(cell) = goal { Some(cell) } else { None });
    let choices = Choices {
        walls: input.wall.as_ref().map(whole_or_symbols),
        starts: input.start.clone(),
        goals: (input.no_goal || !input.goal.is_empty()).then(|| goals.collect()),
        has_border_goals: input.goal.contains(&Goal::Border),
    };
    let draft = source.interpret(&choices);
    if draft.question.is_none() {
        draft.notices.iter().for_each(|notice| say(&about(&input.file, notice)));
    }
    let mut maze = draft.maze().map_err(|error| about(&input.file, &error.notice))?;
    maze.rules.order = input.order.unwrap_or(maze.rules.order);
    maze.rules.diagonals = input.diagonals.unwrap_or(maze.rules.diagonals);
    maze.rules.breaks = input.breaks.unwrap_or(maze.rules.breaks);
    // An order or a rule for diagonals overrides a file's list of neighbours.
    maze.rules.neighbours = input
        .neighbours
        .or(maze.rules.neighbours.filter(|_| input.order.is_none() && input.diagonals.is_none()));
    Ok(Loaded { maze, source, draft, choices })
}

fn solve(arguments: &Solve) -> Result<Outcome, String> {
    let Loaded { maze, source, draft, choices } = load(&arguments.input)?;
    let lacks_exit = choices.has_border_goals && maze.goals().is_empty();
    let wanted = report::Wanted {
        is_json: arguments.json,
        trace: arguments.trace,
        distances: arguments.distances,
        broken: arguments.input.breaks.is_some() || maze.rules.breaks > 0,
        path: lacks_exit || !maze.goals().is_empty(),
    };
    let searches = arguments.searches.all();
    if lacks_exit {
        say(NO_EXIT);
    }
    // A search that needs a goal cannot run, but that there is no path is known all the same.
    if lacks_exit && searches.iter().any(|search| search.check(&maze).is_err()) {
        return Ok(Outcome::NoPath);
    }
    searches.iter().try_for_each(|search| search.check(&maze)).map_err(|error| error.to_string())?;
    let mut answers = Vec::new();
    for search in searches {
        // One at a time, so that only one record is in memory.
        let record = search.try_solve(&maze);
        answers.push(report::Answer::new(&record.map_err(|error| error.to_string())?, wanted));
    }
    print(|out| {
        if arguments.json { report::json(out, &maze, &answers) } else { report::table(out, &maze, &answers) }
    })?;
    let has = |outcome| answers.iter().any(|answer| answer.outcome() == outcome);
    if has(search::Outcome::StepLimit) {
        say("a search was stopped before its end. Use --max-steps N to let it go further");
    }
    if !wanted.path || !(has(search::Outcome::StepLimit) || has(search::Outcome::Exhausted)) {
        return Ok(Outcome::Done);
    }
    if let Some(doubt) = Progress::unwatched(|progress| source.doubt(&draft, &choices, maze.rules, progress))
        .filter(|_| has(search::Outcome::Exhausted))
    {
        say(&about(&arguments.input.file, &doubt));
    }
    Ok(Outcome::NoPath)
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
