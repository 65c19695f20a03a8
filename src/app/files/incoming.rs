//! Reading a maze from a file or the clipboard. The open maze is untouched until the new one is accepted.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::app::job::Failure;
use crate::app::workspace::Drawable;
use crate::document::examples::Example;
use crate::document::recovery::AbandonedCopy;
use crate::document::{Document, Fingerprint, Home};
use crate::formats::{Choices, Draft, Legend, Notice, ReadError, Source};
use crate::generate::Recipe;
use crate::maze::{Background, Maze};
use crate::problem::MOST_INPUT_BYTES;
use crate::progress;
use crate::search::Algorithm;

/// A way of leaving the open document. It waits until any unsaved changes are saved or given up.
pub(in crate::app) enum Departure {
    Quit,
    Open(Box<Drawable<Document>>),
    New(Box<Drawable<Document>>, Background),
    Generated(Box<Drawable<Document>>, Recipe),
    Example(&'static Example),
    Restore(AbandonedCopy, Box<Drawable<Document>>),
}

#[derive(Clone)]
pub(in crate::app) enum Origin {
    File(PathBuf, Fingerprint),
    Clipboard,
}

/// The legends that a person has corrected, by the symbols that each was for.
pub(super) type Legends = BTreeMap<BTreeSet<String>, Legend>;

/// The input split into symbols, before any symbol is given a meaning.
pub(in crate::app) struct Parsed {
    pub(in crate::app) source: Source,
    /// The start of the input: enough to read it as a judge's input, or to see that it is too long for that.
    bytes: Vec<u8>,
}

/// The maze that a source gives under one set of choices.
pub(in crate::app) struct Reading {
    pub(in crate::app) choices: Choices,
    pub(in crate::app) draft: Drawable<Draft>,
    pub(in crate::app) maze: Result<Maze, ReadError>,
    /// A warning that the guess at which symbol is the wall may be wrong.
    pub(in crate::app) doubt: Option<Notice>,
}

impl Reading {
    pub(in crate::app) fn new(Parsed { source, bytes }: &Parsed, choices: &Choices) -> Self {
        let draft = match &choices.problem {
            Some(problem) => Draft::of_problem(problem, bytes, choices.case),
            None => source.interpret(choices),
        };
        progress::advance(0.0..1.0, 9, 10);
        let maze = draft.maze();
        let is_blocked = match &maze {
            _ if draft.guessed_wall.is_none() => false,
            Ok(maze) => Algorithm::BFS.try_solve(maze).is_ok_and(|record| record.goal().is_none()),
            Err(_) => true,
        };
        let doubt = if is_blocked { source.suggest_other_wall(&draft, choices, draft.rules) } else { None };
        Self { choices: choices.clone(), draft: Drawable::new(draft, |draft| &draft.grid), maze, doubt }
    }

    pub(super) fn symbols(&self) -> BTreeSet<String> {
        self.draft.value.symbols.iter().map(|symbol| symbol.text.clone()).collect()
    }
}

/// A maze that has been read, and perhaps still has guesses to be confirmed.
pub(in crate::app) struct Incoming {
    pub(in crate::app) parsed: Arc<Parsed>,
    pub(in crate::app) origin: Origin,
    pub(in crate::app) reading: Reading,
}

impl Incoming {
    pub(super) fn read(bytes: &[u8], origin: Origin, legends: &Legends) -> Result<Self, Failure> {
        let source = Source::parse(bytes)?;
        let parsed = Parsed { source, bytes: bytes[..bytes.len().min(MOST_INPUT_BYTES + 1)].to_vec() };
        progress::checkpoint();
        let mut reading = Reading::new(&parsed, &Choices::default());
        if let Some(legend) = legends.get(&reading.symbols()) {
            reading = Reading::new(&parsed, &Choices { legend: legend.clone(), ..Choices::default() });
        }
        match reading.maze {
            Err(error) if parsed.source.is_native() => Err(error.into()),
            _ => Ok(Self { parsed: Arc::new(parsed), origin, reading }),
        }
    }

    /// Whether something was guessed, so that the person must see the maze before it is used.
    pub(super) fn needs_preview(&self) -> bool {
        self.reading.maze.is_err()
            || !self.reading.choices.legend.is_empty()
            || !self.reading.draft.value.notices.is_empty()
    }

    /// Where the maze belongs. `None` for a pasted one, which goes into the open document.
    pub(super) fn home(&self) -> Option<Home> {
        let Origin::File(path, fingerprint) = &self.origin else { return None };
        Some(match std::path::absolute(path) {
            _ if path == Path::new("-") => Home::untitled(),
            Ok(path) if self.parsed.source.is_native() => Home::File { path, fingerprint: *fingerprint },
            absolute => Home::Imported(absolute.unwrap_or_else(|_| path.clone())),
        })
    }

    pub(in crate::app) fn into_maze(self) -> Result<Drawable<Maze>, ReadError> {
        let Reading { draft, maze, .. } = self.reading;
        maze.map(|maze| draft.map(|_| maze))
    }
}
