//! What a person says about a file, and the reading that comes of it.

use std::sync::Arc;

use super::legend::Legend;
use super::table::Role;
use super::{Notice, ReadError, Remedy, Source};
use crate::maze::{Cell, Diagonals, End, Grid, Maze, MazeError, Metadata, Rules, Size, Tile};
use crate::problem::Problem;
use crate::progress::Progress;
use crate::words::counted;

/// Each choice overrides both the file and the guesses.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Choices {
    /// The only walls, as typed.
    pub(crate) walls: Option<String>,
    pub(crate) legend: Legend,
    /// Which of several mazes, counted from zero.
    pub(crate) case: Option<usize>,
    /// How many rows a picture has.
    pub(crate) rows: Option<usize>,
    pub(crate) starts: Vec<Cell>,
    /// `Some` of none asks for no goal.
    pub(crate) goals: Option<Vec<Cell>>,
    /// Every open cell of the border that is not a start is a goal, besides any in `goals`.
    pub(crate) has_border_goals: bool,
    pub(crate) diagonals: Option<Diagonals>,
    pub(crate) breaks: Option<u32>,
    /// Read it as this problem's input, by [`Draft::of_problem`].
    pub(crate) problem: Option<Arc<Problem>>,
}

impl Choices {
    pub(crate) fn applied_to(&self, rules: Rules) -> Rules {
        Rules {
            diagonals: self.diagonals.unwrap_or(rules.diagonals),
            neighbours: rules.neighbours.filter(|_| self.diagonals.is_none()),
            breaks: self.breaks.unwrap_or(rules.breaks),
            ..rules
        }
    }

    /// Whether what a notice offers has been chosen already.
    pub(super) fn answers(&self, notice: &Notice) -> bool {
        match notice.remedy {
            Some(Remedy::Case) => self.case.is_some(),
            Some(Remedy::Diagonals(_)) => self.diagonals.is_some(),
            Some(Remedy::Breaks(_)) => self.breaks.is_some(),
            _ => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SymbolUse {
    pub(crate) text: String,
    /// How to name it to a person.
    pub(crate) label: String,
    pub(crate) count: usize,
    /// `None` while that is a question.
    pub(crate) role: Option<Role>,
}

/// One reading of a source. It can be shown even where it is not yet a valid maze.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "some fields are for the preview"))]
pub(crate) struct Draft {
    pub(crate) form: &'static str,
    pub(crate) grid: Grid,
    pub(crate) starts: Vec<Cell>,
    pub(crate) goals: Vec<Cell>,
    pub(crate) allows_walled_ends: bool,
    /// How many mazes the source holds.
    pub(crate) cases: usize,
    pub(crate) rules: Rules,
    pub(crate) metadata: Arc<Metadata>,
    /// The commonest first.
    pub(crate) symbols: Vec<SymbolUse>,
    /// The first of the lines that were not read, each with its number.
    pub(crate) unread: Vec<(usize, String)>,
    /// Everything that was guessed or skipped.
    pub(crate) notices: Vec<Notice>,
    /// What a person must settle first.
    pub(crate) question: Option<ReadError>,
    /// The one of 0 and 1 that was guessed to be the wall.
    pub(crate) guessed_wall: Option<char>,
}

impl Draft {
    pub(super) fn new(form: &'static str, grid: Grid, starts: Vec<Cell>, goals: Vec<Cell>) -> Self {
        let (rules, metadata, symbols, unread, notices, question, guessed_wall) = Default::default();
        Self {
            form,
            grid,
            starts,
            goals,
            allows_walled_ends: false,
            cases: 1,
            rules,
            metadata,
            symbols,
            unread,
            notices,
            question,
            guessed_wall,
        }
    }

    /// As a problem's input, with nothing guessed. A maze file is put under the problem's rules.
    pub(crate) fn of_problem(problem: &Problem, bytes: &[u8], case: Option<usize>) -> Self {
        let mazes = problem.read(bytes).or_else(|why| match Source::parse(bytes, &Progress::default()) {
            Ok(Source::Native(draft)) => {
                Ok(vec![problem.posed(&draft.maze().map_err(|error| error.to_string())?)?])
            }
            _ => Err(why),
        });
        let (maze, count) = match mazes {
            Ok(mazes) => (mazes.get(case.unwrap_or(0)).cloned(), mazes.len()),
            Err(why) => return Self::asking(ReadError::new(why)),
        };
        let Some(maze) = maze else { return Self::without_case(case.unwrap_or(0), count) };
        let breach = problem
            .breach(&maze)
            .map(|breach| Notice::new(format!("the judge would never give this maze: {breach}")));
        let others = (count > 1 && case.is_none()).then(|| Notice::of_cases(0, count));
        Self {
            allows_walled_ends: true,
            rules: maze.rules,
            metadata: maze.metadata.clone(),
            notices: others.into_iter().chain(breach).collect(),
            cases: count,
            ..Self::new(
                "A problem’s input",
                maze.grid().clone(),
                maze.starts().to_vec(),
                maze.goals().to_vec(),
            )
        }
    }

    pub(super) fn without_case(case: usize, count: usize) -> Self {
        let why =
            format!("it holds {}, so there is no case {}", counted(count, "maze"), case.saturating_add(1));
        Self::asking(ReadError::new(why))
    }

    /// With no maze to show.
    pub(super) fn asking(question: ReadError) -> Self {
        let grid = Grid::filled(Size::clamped(1, 1), Tile::wall_if(false));
        Self { question: Some(question), ..Self::new("", grid, Vec::new(), Vec::new()) }
    }

    /// For a maze file, in which nothing is guessed.
    pub(super) fn overridden(&self, choices: &Choices) -> Self {
        let mut draft = self.clone();
        if !choices.starts.is_empty() {
            draft.starts.clone_from(&choices.starts);
        }
        if let Some(goals) = &choices.goals {
            draft.goals.clone_from(goals);
            draft.question = None;
        }
        if let Some(walls) = &choices.walls {
            draft.grid = draft.grid.map(|tile| match walls.as_bytes().contains(&tile.symbol()) {
                false if !tile.is_wall() => tile,
                is_wall => Tile::wall_if(is_wall),
            });
        }
        if !choices.legend.is_empty() {
            draft.notices.push(Notice::new("a maze file has its own symbols, so the legend was not used"));
        }
        // Only the file may put an end on a wall.
        let mut chosen = choices.starts.iter().chain(choices.goals.iter().flatten());
        draft.allows_walled_ends &=
            !chosen.any(|&cell| draft.grid.size().contains(cell) && draft.grid[cell].is_wall());
        draft
    }

    #[cfg(feature = "gui")]
    pub(crate) fn has_all_roles(&self) -> bool {
        !self.starts.is_empty() && self.symbols.iter().all(|symbol| symbol.role.is_some())
    }

    /// Which of 0 and 1 is the wall, if one is.
    #[cfg(feature = "gui")]
    pub(crate) fn wall_digit(&self) -> Option<super::writers::WallDigit> {
        use super::writers::WallDigit;
        let walls = self.symbols.iter().filter(|symbol| symbol.role == Some(Role::Wall));
        walls
            .map(|symbol| &*symbol.text)
            .find_map(|text| {
                [("0", WallDigit::Zero), ("1", WallDigit::One)].into_iter().find(|each| each.0 == text)
            })
            .map(|each| each.1)
    }

    pub(crate) fn maze(&self) -> Result<Maze, ReadError> {
        if let Some(question) = &self.question {
            return Err(question.clone());
        }
        let checked = Maze::new(self.grid.clone(), &self.starts, &self.goals).and_then(|maze| {
            let walled = maze.walled_ends().next().filter(|_| !self.allows_walled_ends);
            walled.map_or(Ok(maze), |(end, cell)| Err(MazeError::OnWall { end, cell }))
        });
        let mut maze = checked.map_err(|error| match error {
            MazeError::OnWall { end, .. } | MazeError::Outside { end, .. } => {
                ReadError::from(error).with(if end == End::Start { Remedy::Start } else { Remedy::Goal })
            }
            _ => error.into(),
        })?;
        maze.rules = self.rules;
        maze.metadata = Arc::clone(&self.metadata);
        Ok(maze)
    }
}
