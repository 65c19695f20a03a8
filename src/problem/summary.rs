//! A problem in a few words.

use super::answer::{Piece, Spelling};
use super::{Cases, Field, Guarantee, Problem, Question, RouteForm};
use crate::maze::Diagonals;
use crate::words::{Message, joined, label, message, paragraph, quoted};

impl Problem {
    /// A few sentences on what a program is given.
    pub(crate) fn input_in_words(&self) -> Message {
        let mut sentences = vec![message!("problem-summary-input", outline = self.outline())];
        if self.question == Question::Unknown {
            sentences.extend(self.what_the_sample_shows());
        } else {
            sentences.extend(self.legend.wall.as_ref().map(|wall| message!("problem-summary-wall", wall)));
            sentences
                .extend(self.legend.start.as_ref().map(|start| message!("problem-summary-start", start)));
            sentences.extend(self.legend.goal.as_ref().map(|goal| message!("problem-summary-goal", goal)));
        }
        paragraph(sentences)
    }

    /// A sentence or two on how a program may move, and what it must answer.
    pub(crate) fn question_in_words(&self) -> Message {
        let moves = match self.neighbours {
            Some(moves) => Some(message!("problem-summary-moves", moves = moves.to_string())),
            None => (self.diagonals != Diagonals::Off).then(|| message!("problem-summary-diagonals")),
        };
        let has_path = self.guarantees(Guarantee::Path) || self.no_path.0.is_empty();
        let [answer, no_path] =
            [&self.answer, &self.no_path].map(|spelling| in_words(spelling, self.question));
        paragraph(moves.into_iter().chain([message!("problem-summary-answer", answer, no_path, has_path)]))
    }

    fn what_the_sample_shows(&self) -> Vec<Message> {
        let unique = self.legend.others.iter().filter(|other| other.is_unique);
        let unique: Vec<String> = unique.map(|other| quoted(&other.text)).collect();
        let mut symbols: Vec<String> = self.legend.all().into_iter().map(quoted).collect();
        symbols.sort();
        let [least, most] = self.sides;
        let sentences = [
            Some(message!("sample-symbols", cells = self.cells, symbols)),
            (!unique.is_empty()).then(|| message!("sample-unique", unique)),
            self.guarantees(Guarantee::WallBorder).then(|| message!("sample-border")),
            self.guarantees(Guarantee::Square).then(|| message!("sample-square")),
            Some(message!("sample-sides", least, most)),
        ];
        sentences.into_iter().flatten().collect()
    }

    /// How the answer comes from a right search, where it is not simply the number of moves.
    pub(crate) fn way_of_counting(&self) -> Option<Message> {
        match self.question {
            Question::Path if self.answer.has(&Piece::Moves(1)) => Some(message!("problem-counts-cells")),
            Question::Path if self.answer.has(&Piece::Moves(-1)) => {
                Some(message!("problem-counts-cells-between"))
            }
            Question::Path | Question::Unknown => None,
            question => Some(message!("problem-counts-otherwise", question)),
        }
    }

    /// How a program is given the maze, in a few words.
    pub(crate) fn outline(&self) -> Message {
        if self.is_function() {
            let function = self.function.as_deref().unwrap_or("f");
            let arguments: Vec<_> = self.arguments.iter().map(|field| field.name()).collect();
            return Message::Text(format!("{function}({})", arguments.join(", ")));
        }
        let name = |field: &Field| message!("problem-outline-field", field = field.name());
        let lines = self.lines.iter().map(|line| paragraph(line.0.iter().map(name)));
        let lines = joined(lines, |before, next| message!("problem-outline-lines", before, next));
        match &self.cases {
            Cases::Until(last_line) => message!("problem-outline-until", lines, last_line),
            cases => message!("problem-outline", lines, has_cases = *cases == Cases::Counted),
        }
    }
}

fn in_words(spelling: &Spelling, question: Question) -> String {
    let words = |piece: &Piece| match piece {
        Piece::Text(text) => text.replace('\n', ", "),
        Piece::Case => label!("problem-answer-case").to_owned(),
        Piece::Moves(_) if question == Question::Farthest => label!("problem-answer-farthest").to_owned(),
        Piece::Moves(1) => label!("problem-answer-cells").to_owned(),
        Piece::Moves(-1) => label!("problem-answer-cells-between").to_owned(),
        Piece::Moves(_) => label!("problem-answer-moves").to_owned(),
        Piece::Route(RouteForm::Walk) => label!("problem-answer-walk").to_owned(),
        Piece::Route(RouteForm::Directions) => label!("problem-answer-directions").to_owned(),
        Piece::Walls => label!("problem-answer-walls").to_owned(),
        Piece::Regions => label!("problem-answer-regions").to_owned(),
        Piece::Largest => label!("problem-answer-largest").to_owned(),
        Piece::Sizes => label!("problem-answer-sizes").to_owned(),
        Piece::Distances => label!("problem-answer-distances").to_owned(),
    };
    spelling.0.iter().map(words).collect()
}
