//! Small changes to a maze.

use std::sync::Arc;

use super::{Cell, Direction, End, Grid, Maze, Metadata, Rectangle, Rules, Size, Tile};

/// What a new maze is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Background {
    Empty,
    Framed,
    Solid,
}

impl Maze {
    /// All floor, to be solved from corner to corner.
    pub(crate) fn blank(size: Size) -> Self {
        Self::opening_ends(Grid::filled(size, Tile::FLOOR), Cell::new(0, 0), &[size.last()])
    }

    /// A new maze with its start and goal in opposite corners, inside the outer wall if there is room for one.
    pub(crate) fn with_background(size: Size, background: Background) -> Self {
        if background == Background::Empty {
            return Self::blank(size);
        }
        let inset = Cell::new(usize::from(size.rows() > 2), usize::from(size.cols() > 2));
        let goal = Cell::new(size.last().row - inset.row, size.last().col - inset.col);
        let mut grid = Grid::filled(size, Tile::WALL);
        if background == Background::Framed {
            grid.fill(Rectangle::between(inset, goal), Tile::FLOOR);
        }
        Self::opening_ends(grid, inset, &[goal])
    }

    /// This maze on another grid, with each start and goal where `moved` puts it. One that was not on a wall is kept
    /// off walls, and a goal that would land on the first start is put beside it.
    pub(super) fn rearranged(&self, mut grid: Grid, moved: impl Fn(Cell) -> Cell) -> Self {
        let start = moved(self.start());
        let beside_start = Direction::STRAIGHT.into_iter().find_map(|way| grid.size().neighbour(start, way));
        let starts: Vec<Cell> = self.starts.iter().map(|&start| moved(start)).collect();
        let moved_goal = |&goal: &Cell| match moved(goal) {
            cell if cell == start && goal != self.start() => beside_start.unwrap_or(cell),
            cell => cell,
        };
        let goals: Vec<Cell> = self.goals.iter().map(moved_goal).collect();
        for ((_, old), &new) in self.ends_in_force().zip(starts.iter().chain(&goals)) {
            if self.is_open(old) {
                grid.open(new);
            }
        }
        self.with_layout_of(Self::unchecked(grid, &starts, &goals))
    }

    /// This maze's rules and metadata on the grid and ends of another.
    pub(crate) fn with_layout_of(&self, other: Self) -> Self {
        Self { rules: self.rules, metadata: Arc::clone(&self.metadata), ..other }
    }

    /// Changes tiles but not the size. No wall is drawn on a start or a goal that plays a part.
    pub(crate) fn draw(&mut self, change: impl FnOnce(&mut Grid)) {
        let before = self.grid.clone();
        change(&mut self.grid);
        if self.rules.regions {
            return;
        }
        for &end in self.goals.iter().chain(&*self.starts) {
            if self.grid[end].is_wall() {
                self.grid.set(end, before[end]);
            }
        }
    }

    /// Changes to finding every region. That cannot be done with breaks, so there are none from then on.
    pub(crate) fn ask_for_regions(&mut self) {
        self.rules = Rules { regions: true, breaks: 0, ..self.rules };
    }

    /// Changes back to finding a path. An end that was walled over while it was hidden is dropped. If no start or no
    /// goal is then left, the first or the last open cell becomes one.
    pub(crate) fn ask_for_path(&mut self) {
        if !std::mem::take(&mut self.rules.regions) {
            return;
        }
        for end in [End::Start, End::Goal] {
            let cells = Arc::clone(self.end_cells_mut(end));
            let mut kept: Vec<Cell> = cells.iter().copied().filter(|&cell| self.is_open(cell)).collect();
            if kept.is_empty() && !cells.is_empty() {
                let open = if end == End::Start {
                    self.grid.open_cells().next()
                } else {
                    self.grid.open_cells().next_back()
                };
                kept.push(open.unwrap_or(cells[0]));
                self.grid.open(kept[0]);
            }
            *self.end_cells_mut(end) = kept.into();
        }
    }

    fn end_cells_mut(&mut self, end: End) -> &mut Arc<[Cell]> {
        if end == End::Start { &mut self.starts } else { &mut self.goals }
    }

    /// Moves the nearest start or goal here, or makes the first goal.
    pub(crate) fn place(&mut self, end: End, cell: Cell) {
        self.grid.open(cell);
        let distance = |other: &Cell| other.distance(cell);
        match self.end_cells_mut(end).iter().copied().min_by_key(distance) {
            Some(nearest) => self.move_end(end, nearest, cell),
            None => self.toggle(end, cell),
        }
    }

    /// Adds a start or a goal, or removes the one that is there. The only start, or the only goal, is not removed.
    pub(crate) fn toggle(&mut self, end: End, cell: Cell) {
        let cells = self.end_cells_mut(end);
        if !cells.contains(&cell) {
            *cells = cells.iter().copied().chain([cell]).collect();
            self.grid.open(cell);
        } else if cells.len() > 1 {
            *cells = cells.iter().copied().filter(|&other| other != cell).collect();
        }
    }

    /// Does nothing where `to` is a wall or already such an end.
    pub(crate) fn move_end(&mut self, end: End, from: Cell, to: Cell) {
        if self.is_open(to) && !self.end_cells_mut(end).contains(&to) {
            let cells = self.end_cells_mut(end);
            *cells = cells.iter().map(|&cell| if cell == from { to } else { cell }).collect();
        }
    }

    /// The cells must be distinct, and inside the maze.
    pub(crate) fn set_goals(&mut self, goals: &[Cell]) {
        self.goals = goals.into();
    }

    /// Exchanges the first start with the first goal.
    pub(crate) fn swap_ends(&mut self) {
        let [mut starts, mut goals] = [&self.starts, &self.goals].map(|cells| cells.to_vec());
        if let Some(goal) = goals.first_mut() {
            std::mem::swap(goal, &mut starts[0]);
            *self = self.with_layout_of(Self::unchecked(self.grid.clone(), &starts, &goals));
        }
    }

    /// A blank name removes the name.
    pub(crate) fn rename(&mut self, name: &str) {
        Arc::make_mut(&mut self.metadata).name = Some(name.trim().to_owned()).filter(|name| !name.is_empty());
    }

    /// For the undo history, which stores grids separately. Only put together parts that came from the same maze.
    pub(crate) fn into_parts(self) -> (Grid, MazeWithoutGrid) {
        let Self { grid, starts, goals, rules, metadata } = self;
        (grid, MazeWithoutGrid { starts, goals, rules, metadata })
    }

    pub(crate) fn from_parts(
        grid: Grid,
        MazeWithoutGrid { starts, goals, rules, metadata }: MazeWithoutGrid,
    ) -> Self {
        Self { grid, starts, goals, rules, metadata }
    }
}

/// Everything in a maze but its grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MazeWithoutGrid {
    starts: Arc<[Cell]>,
    goals: Arc<[Cell]>,
    rules: Rules,
    metadata: Arc<Metadata>,
}

impl MazeWithoutGrid {
    pub(crate) fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.starts) + size_of_val(&*self.goals)
    }
}
