//! A drawing as a problem's input, and what keeps an input from being one that the judge would give.

use super::{Field, Goal, Guarantee, Input, Parts, Problem, Question, Start};
use crate::maze::{Cell, Maze, Size, Tile};
use crate::words::{Message, messages, quoted};

messages! {
    /// Why a problem's input has no way to describe a maze.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub(crate) enum Misfit {
        StartNotInCorner { title: Message } = "misfit-start-not-in-corner",
        SeveralStarts { title: Message } = "misfit-several-starts",
        GoalNotInCorner { title: Message } = "misfit-goal-not-in-corner",
        NotOneGoal { title: Message } = "misfit-not-one-goal",
        EndsInOneCell { title: Message } = "misfit-ends-in-one-cell",
        EndOnWall { title: Message } = "misfit-end-on-wall",
        NotSquare { title: Message } = "misfit-not-square",
        NoRoomForEnds { name: String } = "misfit-no-room-for-ends",
        HasWalls { title: Message } = "misfit-has-walls",
        NoEnds { title: Message } = "misfit-no-ends",
        UnknownSymbols = "misfit-unknown-symbols",
        Guarantee(cause: BrokenGuarantee),
    }
}

messages! {
    /// Why the judge would never give a maze, though its input could describe it.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub(crate) enum BrokenGuarantee {
        Sides { title: Message, least: usize, most: usize } = "guarantee-sides",
        Square { title: Message } = "guarantee-square",
        TwoCells { title: Message } = "guarantee-two-cells",
        WallBorder { title: Message } = "guarantee-wall-border",
        OpenEnds { title: Message } = "guarantee-open-ends",
        EndsApart { title: Message } = "guarantee-ends-apart",
        Breaks { title: Message } = "guarantee-breaks",
        Path { title: Message } = "guarantee-path",
        MostCells { title: Message, most: usize } = "guarantee-most-cells",
        SomeFloor { title: Message } = "guarantee-some-floor",
        SomeStart { title: Message } = "guarantee-some-start",
        Unique { symbol: String } = "guarantee-unique",
    }
}

impl Problem {
    /// Someone's maze with this problem's rules, and without its terrain.
    pub(crate) fn adapt(&self, drawn: &Maze) -> Result<Input, Misfit> {
        let title = self.title();
        let are_ends_marked = self.legend.start.is_some() && self.legend.goal.is_some();
        if self.question == Question::Unknown {
            Err(Misfit::UnknownSymbols)
        } else if drawn.rules.regions && self.start != Start::None {
            Err(Misfit::NoEnds { title })
        } else if !self.has_walls() && drawn.grid().open_cells().count() < drawn.size().area() {
            Err(Misfit::HasWalls { title })
        } else if self.start == Start::Corner && drawn.starts() != [Cell::new(0, 0)] {
            Err(Misfit::StartNotInCorner { title })
        } else if self.start == Start::One && drawn.starts().len() > 1 {
            Err(Misfit::SeveralStarts { title })
        } else if self.goal == Goal::Corner && drawn.goals() != [drawn.size().last()] {
            Err(Misfit::GoalNotInCorner { title })
        } else if self.goal == Goal::One && drawn.goals().len() != 1 {
            Err(Misfit::NotOneGoal { title })
        } else if are_ends_marked && drawn.goals().contains(&drawn.start()) {
            Err(Misfit::EndsInOneCell { title })
        } else if self.legend.start.is_some() && drawn.walled_ends().next().is_some() {
            Err(Misfit::EndOnWall { title })
        } else if self.gives(Field::Side) && drawn.rows() != drawn.cols() {
            Err(Misfit::NotSquare { title })
        } else {
            let grid = drawn.grid().map(|tile| Tile::wall_if(tile.is_wall()));
            let (starts, goals) = (drawn.starts().to_vec(), drawn.goals().to_vec());
            let mut input =
                self.input(Parts { grid, starts, goals, breaks: drawn.rules.breaks, ..Parts::default() });
            if let Some(maze) = &mut input.maze {
                maze.rules.order = drawn.rules.order;
                maze.metadata = drawn.metadata.clone();
            }
            Ok(input)
        }
    }

    /// The same, but only if the judge might really give it.
    pub(crate) fn allowed_input(&self, drawn: &Maze) -> Result<Input, Misfit> {
        self.check_size(drawn.size())?;
        let input = self.adapt(drawn)?;
        self.check_guarantees(&input)?;
        Ok(input)
    }

    pub(crate) fn check_size(&self, size: Size) -> Result<(), BrokenGuarantee> {
        let (title, [least, most]) = (self.title(), self.sides);
        if [size.rows(), size.cols()].iter().any(|side| !(least..=most).contains(side)) {
            Err(BrokenGuarantee::Sides { title, least, most })
        } else if let Some(most) = self.most_cells.filter(|&most| size.area() > most) {
            Err(BrokenGuarantee::MostCells { title, most })
        } else if self.guarantees(Guarantee::Square) && size.rows() != size.cols() {
            Err(BrokenGuarantee::Square { title })
        } else if self.guarantees(Guarantee::TwoCells) && size.area() == 1 {
            Err(BrokenGuarantee::TwoCells { title })
        } else {
            Ok(())
        }
    }

    pub(crate) fn check_guarantees(&self, input: &Input) -> Result<(), BrokenGuarantee> {
        let (title, size, grid) = (self.title(), input.size(), input.grid());
        self.check_size(size)?;
        let may_ends_meet = self.ends_may_meet || (self.start, self.goal) == (Start::Corner, Goal::Corner);
        let is_not_once =
            |index: u8| input.others().iter().filter(|&&other| other == Some(index)).count() != 1;
        let mut others = self.other_symbols().iter().zip(0..=u8::MAX);
        if self.guarantees(Guarantee::WallBorder) && size.border().any(|cell| !grid[cell].is_wall()) {
            Err(BrokenGuarantee::WallBorder { title })
        } else if self.guarantees(Guarantee::SomeFloor) && grid.open_cells().next().is_none() {
            Err(BrokenGuarantee::SomeFloor { title })
        } else if input.starts().is_empty() && !matches!(self.start, Start::Any | Start::None) {
            Err(BrokenGuarantee::SomeStart { title })
        } else if !self.walled_ends && input.has_end_on_wall() {
            Err(BrokenGuarantee::OpenEnds { title })
        } else if !may_ends_meet && input.starts().iter().any(|start| input.goals().contains(start)) {
            Err(BrokenGuarantee::EndsApart { title })
        } else if self.gives(Field::Breaks) && !(1..=size.area()).contains(&(input.breaks() as usize)) {
            Err(BrokenGuarantee::Breaks { title })
        } else if let Some((other, _)) = others.find(|&(other, index)| other.is_unique && is_not_once(index))
        {
            Err(BrokenGuarantee::Unique { symbol: quoted(&other.text) })
        } else if self.guarantees(Guarantee::Path) && self.has_no_path(input) {
            Err(BrokenGuarantee::Path { title })
        } else {
            Ok(())
        }
    }
}
