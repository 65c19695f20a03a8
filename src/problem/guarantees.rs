//! A maze under a problem's rules, and what keeps it from being one of the problem's.

use super::{Field, Goal, Guarantee, Problem, Start};
use crate::maze::{Cell, Grid, Maze, MazeError, Rules, Size, Tile};

impl Problem {
    /// The ends and the breaks are used only where the problem leaves them open.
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

    /// Someone's maze under this problem's rules. An error says why the problem's input cannot hold it.
    pub(crate) fn posed(&self, drawn: &Maze) -> Result<Maze, String> {
        let last = drawn.size().last();
        let is_marked = self.legend.start.is_some() && self.legend.goal.is_some();
        let misfit = match () {
            () if self.start == Start::Corner && drawn.starts() != [Cell::new(0, 0)] => {
                "starts in the top-left cell"
            }
            () if self.start == Start::One && drawn.starts().len() > 1 => "has one start only",
            () if self.goal == Goal::Corner && drawn.goals() != [last] => "ends in the bottom-right cell",
            () if self.goal == Goal::One && drawn.goals().len() != 1 => "has exactly one goal",
            () if is_marked && drawn.goals().contains(&drawn.start()) => {
                "marks its start and its goal in different cells"
            }
            () if self.legend.start.is_some() && drawn.walled_ends().next().is_some() => {
                "has no end on a wall"
            }
            () if self.gives(Field::Side) && drawn.rows() != drawn.cols() => "is always square",
            () => {
                let grid = drawn.grid().map(|tile| Tile::wall_if(tile.is_wall()));
                let posed = self.maze(grid, drawn.starts(), drawn.goals(), drawn.rules.breaks);
                let mut maze = posed.map_err(|error| error.to_string())?;
                maze.rules.order = drawn.rules.order;
                maze.metadata = drawn.metadata.clone();
                return Ok(maze);
            }
        };
        Err(format!("a maze of “{}” {misfit}", self.title))
    }

    /// The guarantee that rules out a size.
    pub(crate) fn size_breach(&self, size: Size) -> Option<String> {
        let [least, most] = self.sides;
        let promise = match () {
            () if [size.rows(), size.cols()].iter().any(|side| !(least..=most).contains(side)) => {
                &format!("sides from {least} to {most}")
            }
            () if self.guarantees(Guarantee::Square) && size.rows() != size.cols() => "a square maze",
            () if self.guarantees(Guarantee::TwoCells) && size.area() == 1 => "more than one cell",
            () => return None,
        };
        Some(format!("“{}” guarantees {promise}", self.title))
    }

    /// The first of the problem's guarantees that one of its mazes does not keep.
    pub(crate) fn breach(&self, maze: &Maze) -> Option<String> {
        let size = maze.size();
        if let Some(breach) = self.size_breach(size) {
            return Some(breach);
        }
        let promise = match () {
            () if self.guarantees(Guarantee::WallBorder) && size.border().any(|cell| maze.is_open(cell)) => {
                "a border of wall"
            }
            () if !self.walled_ends && maze.walled_ends().next().is_some() => "open ends",
            () if (self.start, self.goal) != (Start::Corner, Goal::Corner)
                && maze.starts().iter().any(|start| maze.goals().contains(start)) =>
            {
                "a goal apart from the start"
            }
            () if self.gives(Field::Breaks) && !(1..=size.area()).contains(&(maze.rules.breaks as usize)) => {
                "from 1 to rows × columns breaks"
            }
            () if self.guarantees(Guarantee::Path) && self.solved(maze).moves.is_none() => "a path",
            () => return None,
        };
        Some(format!("“{}” guarantees {promise}", self.title))
    }
}
