//! A maze under a problem's rules, and what keeps a maze from being one of the problem's.

use super::{Field, Goal, Guarantee, Problem, Start};
use crate::maze::{Cell, Grid, Maze, MazeError, Rules, Size, Tile};
use crate::words::messages;

messages! {
    /// Why a problem's input has no way to describe a maze.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub(crate) enum Misfit {
        StartNotInCorner { title: String } = "misfit-start-not-in-corner",
        SeveralStarts { title: String } = "misfit-several-starts",
        GoalNotInCorner { title: String } = "misfit-goal-not-in-corner",
        NotOneGoal { title: String } = "misfit-not-one-goal",
        EndsInOneCell { title: String } = "misfit-ends-in-one-cell",
        EndOnWall { title: String } = "misfit-end-on-wall",
        NotSquare { title: String } = "misfit-not-square",
        NoRoomForEnds { name: String } = "misfit-no-room-for-ends",
        Maze(cause: MazeError),
        Guarantee(cause: BrokenGuarantee),
    }
}

messages! {
    /// Why the judge would never give a maze, though its input could describe it.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub(crate) enum BrokenGuarantee {
        Sides { title: String, least: usize, most: usize } = "guarantee-sides",
        Square { title: String } = "guarantee-square",
        TwoCells { title: String } = "guarantee-two-cells",
        WallBorder { title: String } = "guarantee-wall-border",
        OpenEnds { title: String } = "guarantee-open-ends",
        EndsApart { title: String } = "guarantee-ends-apart",
        Breaks { title: String } = "guarantee-breaks",
        Path { title: String } = "guarantee-path",
    }
}

impl Problem {
    /// The given ends and breaks are used only where the problem does not fix them itself.
    pub(crate) fn maze(
        &self,
        grid: Grid,
        starts: &[Cell],
        goals: &[Cell],
        breaks: u32,
    ) -> Result<Maze, MazeError> {
        let starts = if self.start == Start::Corner { &[Cell::new(0, 0)] } else { starts };
        let goals = match self.goal {
            Goal::Corner => vec![grid.size().last()],
            Goal::One => goals.to_vec(),
            Goal::Border => grid.exits(starts),
            Goal::None => Vec::new(),
        };
        let mut maze = Maze::new(grid, starts, &goals)?;
        let breaks = if self.gives(Field::Breaks) { breaks } else { self.breaks };
        maze.rules = Rules { diagonals: self.diagonals, breaks, ..Rules::default() };
        Ok(maze)
    }

    /// Someone's maze with this problem's rules, and without its terrain.
    pub(crate) fn adapt(&self, drawn: &Maze) -> Result<Maze, Misfit> {
        let title = self.title.clone();
        let are_ends_marked = self.legend.start.is_some() && self.legend.goal.is_some();
        if self.start == Start::Corner && drawn.starts() != [Cell::new(0, 0)] {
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
            let mut maze = self.maze(grid, drawn.starts(), drawn.goals(), drawn.rules.breaks)?;
            maze.rules.order = drawn.rules.order;
            maze.metadata = drawn.metadata.clone();
            Ok(maze)
        }
    }

    /// The same, but only if the judge might really give it.
    pub(crate) fn allowed_maze(&self, drawn: &Maze) -> Result<Maze, Misfit> {
        self.check_size(drawn.size())?;
        let maze = self.adapt(drawn)?;
        self.check_guarantees(&maze)?;
        Ok(maze)
    }

    pub(crate) fn check_size(&self, size: Size) -> Result<(), BrokenGuarantee> {
        let (title, [least, most]) = (self.title.clone(), self.sides);
        if [size.rows(), size.cols()].iter().any(|side| !(least..=most).contains(side)) {
            Err(BrokenGuarantee::Sides { title, least, most })
        } else if self.guarantees(Guarantee::Square) && size.rows() != size.cols() {
            Err(BrokenGuarantee::Square { title })
        } else if self.guarantees(Guarantee::TwoCells) && size.area() == 1 {
            Err(BrokenGuarantee::TwoCells { title })
        } else {
            Ok(())
        }
    }

    /// The maze must be under this problem's rules already.
    pub(crate) fn check_guarantees(&self, maze: &Maze) -> Result<(), BrokenGuarantee> {
        let (title, size) = (self.title.clone(), maze.size());
        self.check_size(size)?;
        let are_ends_in_corners = (self.start, self.goal) == (Start::Corner, Goal::Corner);
        if self.guarantees(Guarantee::WallBorder) && size.border().any(|cell| maze.is_open(cell)) {
            Err(BrokenGuarantee::WallBorder { title })
        } else if !self.walled_ends && maze.walled_ends().next().is_some() {
            Err(BrokenGuarantee::OpenEnds { title })
        } else if !are_ends_in_corners && maze.starts().iter().any(|start| maze.goals().contains(start)) {
            Err(BrokenGuarantee::EndsApart { title })
        } else if self.gives(Field::Breaks) && !(1..=size.area()).contains(&(maze.rules.breaks as usize)) {
            Err(BrokenGuarantee::Breaks { title })
        } else if self.guarantees(Guarantee::Path) && self.has_no_path(maze) {
            Err(BrokenGuarantee::Path { title })
        } else {
            Ok(())
        }
    }
}
