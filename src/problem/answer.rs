//! The answer to a problem, spelled as its judge wants it.

use std::fmt::Write;

use super::{Problem, Question, Solved};
use crate::maze::directions;
use crate::words::Language;

/// How the last line of an answer spells a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RouteForm {
    /// Any list of cells from the start to the goal.
    Walk,
    /// The letters of any shortest path.
    Directions,
}

/// A part of an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Piece {
    Text(String),
    /// The number of the case, counting from one.
    Case,
    /// The number of moves, with this added to it.
    Moves(isize),
    Route(RouteForm),
    Walls,
    /// The number of regions.
    Regions,
    /// The size of the largest region.
    Largest,
    /// The sizes of the regions from the smallest, a line each.
    Sizes,
    Distances,
}

/// What a problem file writes between braces, and the piece that each stands for.
const PLACEHOLDERS: [(&str, Piece); 11] = [
    ("case", Piece::Case),
    ("moves", Piece::Moves(0)),
    ("moves+1", Piece::Moves(1)),
    ("moves-1", Piece::Moves(-1)),
    ("walk", Piece::Route(RouteForm::Walk)),
    ("directions", Piece::Route(RouteForm::Directions)),
    ("walls", Piece::Walls),
    ("regions", Piece::Regions),
    ("largest", Piece::Largest),
    ("sizes", Piece::Sizes),
    ("distances", Piece::Distances),
];

impl Piece {
    fn is_known_from(&self, question: Question) -> bool {
        match self {
            Self::Text(_) | Self::Case => true,
            Self::Moves(_) => matches!(question, Question::Path | Question::Farthest),
            Self::Route(_) => question == Question::Path,
            Self::Walls => question == Question::FewestWalls,
            Self::Regions | Self::Largest | Self::Sizes => question == Question::Regions,
            Self::Distances => question == Question::Distances,
        }
    }

    /// Such a piece has no fixed length, so it must come last, on a line of its own.
    fn is_long(&self) -> bool {
        matches!(self, Self::Route(_) | Self::Sizes | Self::Distances)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Spelling(pub(super) Vec<Piece>);

impl Spelling {
    /// Reads text such as `#{case} {moves}`. It is `None` if a placeholder is unknown or out of place, or does not
    /// belong to the question.
    pub(super) fn parse(template: &str, question: Question) -> Option<Self> {
        let mut parts = template.split('{');
        let mut pieces = vec![Piece::Text(parts.next()?.to_owned())];
        for part in parts {
            let (name, text) = part.split_once('}')?;
            let (_, piece) = PLACEHOLDERS.iter().find(|(each, _)| *each == name)?;
            let is_last_line = template.rsplit('\n').next() == Some(&format!("{{{name}}}"));
            if !piece.is_known_from(question)
                || (piece.is_long() && (!is_last_line || pieces.contains(piece)))
            {
                return None;
            }
            pieces.extend([piece.clone(), Piece::Text(text.to_owned())]);
        }
        pieces.retain(|piece| *piece != Piece::Text(String::new()));
        Some(Self(pieces))
    }

    pub(super) fn has(&self, piece: &Piece) -> bool {
        self.0.contains(piece)
    }
}

impl Problem {
    /// `case` counts from one. The language matters only for the answer that means no path.
    pub(crate) fn answer(&self, solved: &Solved, case: usize, language: Option<Language>) -> String {
        let spelling = match (solved, &self.typed_no_path) {
            (Solved::NoPath, Some(typed)) if language.is_some_and(Language::is_typed) => typed,
            (Solved::NoPath, _) => &self.no_path,
            _ => &self.answer,
        };
        let text: String = spelling.0.iter().map(|piece| self.spell(piece, solved, case)).collect();
        // With no regions there are no sizes, and no line for them.
        if spelling.has(&Piece::Sizes) { text.trim_end().to_owned() } else { text }
    }

    /// A piece that cannot be made from `solved` is left out. So a [`Solved::Count`] gives an answer without its route.
    fn spell(&self, piece: &Piece, solved: &Solved, case: usize) -> String {
        match (piece, solved) {
            (Piece::Text(text), _) => text.clone(),
            (Piece::Case, _) => case.to_string(),
            (Piece::Moves(more), _) => {
                solved.count().map(|moves| (moves + more).to_string()).unwrap_or_default()
            }
            (Piece::Walls, Solved::Count(walls)) => walls.to_string(),
            (Piece::Route(RouteForm::Directions), Solved::Path(cells)) => {
                directions(cells).unwrap_or_default()
            }
            (Piece::Route(RouteForm::Walk), Solved::Path(cells)) => {
                let from = usize::from(self.counts_from);
                serde_json::Value::from_iter(cells.iter().map(|cell| [cell.row + from, cell.col + from]))
                    .to_string()
            }
            (Piece::Regions, Solved::Regions(sizes)) => sizes.len().to_string(),
            (Piece::Largest, Solved::Regions(sizes)) => sizes.iter().max().unwrap_or(&0).to_string(),
            (Piece::Sizes, Solved::Regions(sizes)) => {
                let mut sizes = sizes.clone();
                sizes.sort_unstable();
                joined(&sizes, "\n")
            }
            (Piece::Distances, Solved::Distances(rows)) if self.is_function() => {
                serde_json::to_string(rows).unwrap_or_default()
            }
            (Piece::Distances, Solved::Distances(rows)) => {
                rows.iter().map(|row| joined(row, " ")).collect::<Vec<_>>().join("\n")
            }
            _ => String::new(),
        }
    }

    pub(crate) fn route_form(&self) -> Option<RouteForm> {
        if let Some(Piece::Route(form)) = self.answer.0.last() { Some(*form) } else { None }
    }

    /// Whether the answer is the number of regions and then their sizes, so that it says how many lines it has.
    pub(crate) fn lists_sizes(&self) -> bool {
        self.answer.0 == [Piece::Regions, Piece::Text("\n".to_owned()), Piece::Sizes]
    }

    /// Whether the answer is wrong unless the search finds the shortest ways.
    pub(crate) fn asks_for_length(&self) -> bool {
        self.answer.0.iter().any(|piece| {
            matches!(piece, Piece::Moves(_) | Piece::Distances | Piece::Route(RouteForm::Directions))
        })
    }
}

fn joined(numbers: &[impl std::fmt::Display], between: &str) -> String {
    let mut text = String::new();
    for (index, number) in numbers.iter().enumerate() {
        let _ = write!(text, "{}{number}", if index == 0 { "" } else { between });
    }
    text
}
