//! Reading a maze from a file or the clipboard. The open maze is untouched until the new one is accepted.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::app::job::Failure;
use crate::app::settings::Legends;
use crate::app::workspace::Drawable;
use crate::document::examples::Example;
use crate::document::recovery::AbandonedCopy;
use crate::document::{Document, Fingerprint, Home};
use crate::formats::writers::WallDigit;
use crate::formats::{Choices, Draft, Evidence, Legend, Notice, ReadError, Remedy, Role, Source};
use crate::generate::Recipe;
use crate::maze::{Background, Cell, Maze};
use crate::problem::MOST_INPUT_BYTES;
use crate::progress;
use crate::search::Algorithm;
use crate::words::{Message, message};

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
    /// If there is one, the maze is not used until the person has answered it.
    pub(in crate::app) question: Option<Question>,
}

/// Two ways of reading the input, between which the person must choose.
pub(in crate::app) struct Question {
    pub(in crate::app) text: Message,
    pub(in crate::app) candidates: [Candidate; 2],
}

pub(in crate::app) struct Candidate {
    /// The text of the button that chooses it.
    pub(in crate::app) title: Message,
    pub(in crate::app) choices: Choices,
    pub(in crate::app) draft: Drawable<Draft>,
}

impl Candidate {
    fn new(title: Message, source: &Source, choices: Choices) -> Self {
        Self { title, draft: Drawable::new(source.interpret(&choices), |draft| &draft.grid), choices }
    }
}

impl Question {
    fn which_wall(source: &Source, choices: &Choices) -> Self {
        let candidates = ["0", "1"].map(|digit| {
            let mut choices = choices.clone();
            choices.legend.set(digit, Role::Wall);
            Candidate::new(message!("importing-use-wall", digit), source, choices)
        });
        Self { text: message!("importing-which-wall"), candidates }
    }

    fn which_counting(
        source: &Source,
        choices: &Choices,
        [from_zero, from_one]: [[Vec<Cell>; 2]; 2],
    ) -> Self {
        let candidate = |title, [starts, goals]: [Vec<Cell>; 2]| {
            let goals = (!goals.is_empty()).then_some(goals);
            Candidate::new(title, source, Choices { starts, goals, ..choices.clone() })
        };
        let candidates = [
            candidate(message!("importing-from-zero"), from_zero),
            candidate(message!("importing-from-one"), from_one),
        ];
        Self { text: message!("importing-which-counting"), candidates }
    }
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
        let doubt = if is_blocked { source.try_other_wall(&draft, choices, draft.rules) } else { None };
        let is_unclear = draft.guessed_wall.is_some_and(|(_, evidence)| evidence != Evidence::Clear);
        let question = match draft.question.as_ref().and_then(|error| error.notice.remedy.as_ref()) {
            Some(Remedy::Wall) => Some(Question::which_wall(source, choices)),
            _ if is_unclear || doubt.is_some() => Some(Question::which_wall(source, choices)),
            Some(Remedy::ChooseCounting(ends)) => {
                Some(Question::which_counting(source, choices, *ends.clone()))
            }
            _ => None,
        };
        let draft = Drawable::new(draft, |draft| &draft.grid);
        Self { choices: choices.clone(), draft, maze, doubt, question }
    }

    /// Reads the input again with a legend from an earlier maze. Mazes of 0s and 1s all have the same symbols, so
    /// there the person is asked if this maze speaks against the legend.
    fn with_remembered(mut self, parsed: &Parsed, legend: &Legend) -> Self {
        let remembered = Self::new(parsed, &Choices { legend: legend.clone(), ..Choices::default() });
        let agrees = remembered.wall_digit() == self.wall_digit();
        match self.draft.value.guessed_wall {
            Some((_, Evidence::Conflicting)) if agrees => self,
            Some((_, Evidence::Clear)) if !agrees => {
                self.doubt = Some(Notice { text: message!("importing-against-remembered"), remedy: None });
                self.question = Some(Question::which_wall(&parsed.source, &self.choices));
                self
            }
            _ => remembered,
        }
    }

    pub(in crate::app) fn has_all_roles(&self) -> bool {
        let Draft { starts, symbols, .. } = &self.draft.value;
        !starts.is_empty() && symbols.iter().all(|symbol| symbol.role.is_some())
    }

    /// Which of 0 and 1 is the wall, if one is.
    pub(super) fn wall_digit(&self) -> Option<WallDigit> {
        self.draft.value.symbols.iter().find_map(|symbol| match (symbol.text.as_str(), symbol.role?) {
            ("0", Role::Wall) => Some(WallDigit::Zero),
            ("1", Role::Wall) => Some(WallDigit::One),
            _ => None,
        })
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
            reading = reading.with_remembered(&parsed, legend);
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
