//! `watch`, and how a finding is printed.

use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;

use super::arguments::Watch;
use super::check::{in_program, with_progress_bar, write_answers};
use super::{CliError, Status, print, problems, say};
use crate::check::{Program, ReadyProgram, Source, Verdict, Watched};
use crate::formats::{self, Choices, Draft};
use crate::maze::Cell;
use crate::problem::{Input, Problem, Question};
use crate::search::Container;
use crate::storage::read_input;
use crate::words::{ToMessage, harmless, label};

pub(super) fn watch(arguments: &Watch) -> Result<Status, CliError> {
    let name = arguments.program.to_string_lossy();
    let source = Source::read(&arguments.program).map_err(|error| in_program(&name, &error))?;
    let problem = problems::given_or_likely(arguments.problem.as_ref(), Some(&source))?;
    let input = read_case(&arguments.maze, &problem)?;
    let watched = with_progress_bar(|| {
        let mut program =
            ReadyProgram::new(&Program::Source(source, arguments.function.clone()), &problem, None)?;
        let trial = program.try_in_new_process(&input)?;
        Ok(program.watch(trial))
    });
    let watched = watched.map_err(|error| in_program(&name, &error))?.map_err(CliError::new)?;
    if watched.is_cut_off() {
        say(label!("watch-cut-off"));
    }
    print(|out| if arguments.json { json(out, &watched) } else { text(out, &watched) })?;
    Ok(if watched.trial.has_failed() { Status::CheckFailed } else { Status::Done })
}

/// The problem's own input is tried first, because it needs no guess about which symbol is a wall.
fn read_case(path: &Path, problem: &Problem) -> Result<Input, CliError> {
    let bytes = read_input(path).map_err(|error| CliError::in_file(path, error))?;
    if let Some(input) = Draft::of_problem(problem, &bytes, None).input {
        problem.check_guarantees(&input).map_err(|broken| CliError::in_file(path, broken))?;
        return Ok(input);
    }
    let choices = Choices { regions: problem.question == Question::Regions, ..Choices::default() };
    let drawn = formats::Source::parse(&bytes).and_then(|source| source.interpret(&choices).maze());
    problem
        .allowed_input(&drawn.map_err(|error| CliError::in_file(path, error))?)
        .map_err(|misfit| CliError::in_file(path, misfit))
}

#[derive(Serialize)]
pub(super) struct FindingFields {
    kind: &'static str,
    step: usize,
    cell: Option<Cell>,
    lines: Vec<usize>,
    text: String,
    /// The maze that it was made on, where that is not the one which the rest of the report is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    input: Option<String>,
}

impl FindingFields {
    pub(super) fn of(watched: &Watched, input: Option<String>) -> Option<Self> {
        let finding = watched.finding.as_ref()?;
        let text = format!("{}. {}", finding.title(), story(watched).join(" "));
        Some(Self {
            kind: finding.fault.kind(),
            step: finding.step,
            cell: finding.cell,
            lines: finding.lines.clone(),
            text,
            input,
        })
    }
}

fn story(watched: &Watched) -> Vec<String> {
    let sentences = watched.finding.iter().flat_map(|finding| {
        let test = finding.test.as_ref().map(|test| test.sentence());
        [Some(finding.fault.to_message()), test, finding.other_lines()]
    });
    sentences.flatten().map(|sentence| sentence.to_string()).collect()
}

pub(super) fn write_finding(out: &mut impl Write, watched: &Watched) -> io::Result<()> {
    let Some(finding) = &watched.finding else { return Ok(()) };
    writeln!(out, "\n{}, at step {}\n{}", finding.title(), finding.step, story(watched).join("\n"))?;
    finding
        .lines
        .iter()
        .try_for_each(|&line| writeln!(out, "{line:>5}  {}", harmless(watched.text_of_line(line))))
}

fn kind_of(container: Container) -> &'static str {
    match container {
        Container::Stack => "stack",
        Container::Queue => "queue",
        Container::Heap => "heap",
        Container::CallStack => "recursion",
    }
}

fn json(out: &mut impl Write, watched: &Watched) -> io::Result<()> {
    #[derive(Serialize)]
    struct Frontier<'a> {
        kind: &'static str,
        name: &'a str,
    }
    #[derive(Serialize)]
    struct Whole<'a> {
        verdict: Verdict,
        expected: &'a str,
        got: String,
        frontier: Option<Frontier<'a>>,
        visits: &'a [Cell],
        finding: Option<FindingFields>,
        cut_off: bool,
    }
    let trial = &watched.trial;
    let whole = Whole {
        verdict: trial.verdict,
        expected: &trial.expected,
        got: if trial.has_finished() { trial.answer.clone() } else { trial.answer_or_ending().to_string() },
        frontier: watched
            .frontier
            .as_ref()
            .map(|frontier| Frontier { kind: kind_of(frontier.container), name: &frontier.name }),
        visits: &watched.visits,
        finding: FindingFields::of(watched, None),
        cut_off: watched.is_cut_off(),
    };
    serde_json::to_writer(&mut *out, &whole)?;
    writeln!(out)
}

fn text(out: &mut impl Write, watched: &Watched) -> io::Result<()> {
    match &watched.frontier {
        Some(frontier) if frontier.container == Container::CallStack => {
            writeln!(out, "It searches by recursion, in {}.", frontier.name)?
        }
        Some(frontier) => writeln!(out, "It uses {} as a {}.", frontier.name, kind_of(frontier.container))?,
        None => writeln!(out, "No stack, queue, heap or recursion was recognised in it.")?,
    }
    if watched.step_count() > 0 {
        writeln!(out, "\n Step  Line  Visits    Adds")?;
    }
    for (number, step) in (1..).map_while(|number| Some((number, watched.step(number)?))) {
        let added: Vec<String> = step.added.iter().map(|cell| cell.to_message().to_string()).collect();
        let row = format!("{number:>5} {:>5}  {:<9} {}", step.line, step.cell.to_message(), added.join(" "));
        writeln!(out, "{}", row.trim_end())?;
    }
    writeln!(out, "\n{}.", watched.trial.headline())?;
    write_answers(out, &watched.trial)?;
    write_finding(out, watched)
}
