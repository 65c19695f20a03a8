//! Makes a grid into an input: adds the border, the ends, the breaks, other symbols, and a path if one is guaranteed.

use super::MazeMaker;
use crate::maze::{Cell, Grid, Size, Tile};
use crate::problem::{Field, Goal, Guarantee, Input, OtherSymbols, Parts, Start};

/// Where the ends go, if the problem leaves that open.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ends {
    Anywhere,
    FarApart,
    /// Every cell but the last is a start.
    Everywhere,
    /// There is no start.
    Nowhere,
}

impl MazeMaker<'_> {
    /// It is `None` if the result does not keep the problem's guarantees.
    pub(super) fn complete(&mut self, inner: &Grid, ends: Ends) -> Option<Input> {
        let (problem, frame, size) = (self.problem, self.border_cells(), inner.size());
        let outer = |cell: Cell| Cell::new(cell.row + frame / 2, cell.col + frame / 2);
        let mut grid = if problem.has_walls() { inner.clone() } else { Grid::filled(size, Tile::FLOOR) };
        if frame > 0 {
            grid = Grid::filled(Size::clamped(size.rows() + frame, size.cols() + frame), Tile::WALL);
            inner.open_cells().for_each(|cell| grid.open(outer(cell)));
        }
        let starts: Vec<Cell> = self.starts(inner, ends).into_iter().map(outer).collect();
        let goal = outer(if problem.goal == Goal::One && ends == Ends::Anywhere {
            self.any_cell(size)
        } else {
            size.last()
        });
        let has_goal = matches!(problem.goal, Goal::Corner | Goal::One);
        if !problem.walled_ends || self.dice.chance(60) {
            starts.iter().chain(has_goal.then_some(&goal)).for_each(|&end| grid.open(end));
        }
        let others = self.other_symbols(inner, &mut grid, outer)?;
        let breaks = self.breaks(inner, ends);
        let mut parts = Parts { grid, starts, goals: vec![goal], breaks, others };
        let mut input = problem.input(parts.clone());
        if problem.guarantees(Guarantee::Path) && problem.has_no_path(&input) {
            self.dig(&mut parts.grid, *parts.starts.first()?, goal);
            input = problem.input(parts);
        }
        problem.check_guarantees(&input).is_ok().then_some(input)
    }

    fn any_cell(&mut self, size: Size) -> Cell {
        size.cell(self.dice.below(size.area()))
    }

    /// In reading order, which is the order in which a program finds them.
    fn starts(&mut self, inner: &Grid, ends: Ends) -> Vec<Cell> {
        let (problem, size) = (self.problem, inner.size());
        let mut starts = match (problem.start, ends) {
            (Start::None, _) | (_, Ends::Nowhere) => Vec::new(),
            (Start::Corner, _) => vec![Cell::default()],
            (_, Ends::FarApart) if problem.goal == Goal::Border => {
                vec![Cell::new(size.rows() / 2, size.cols() / 2)]
            }
            (_, Ends::FarApart) => vec![Cell::default()],
            (_, Ends::Everywhere) => size.cells().take(size.area() - 1).collect(),
            (Start::One, Ends::Anywhere) => vec![self.any_cell(size)],
            (Start::Any, Ends::Anywhere) if self.dice.chance(8) => Vec::new(),
            (_, Ends::Anywhere) => {
                let most =
                    if self.dice.chance(if problem.has_walls() { 20 } else { 60 }) { size.area() } else { 3 };
                (0..=self.dice.below(most)).map(|_| self.any_cell(size)).collect()
            }
        };
        starts.sort();
        starts.dedup();
        starts
    }

    /// Mostly a few. A maze that is mostly wall gets more, but seldom enough to walk straight through.
    fn breaks(&mut self, inner: &Grid, ends: Ends) -> u32 {
        // The dice are rolled for every problem, because a seed must give the maze that it gave in earlier releases.
        let (size, has_very_many) = (inner.size(), self.dice.chance(8));
        if !self.problem.gives(Field::Breaks) {
            return 0;
        }
        let is_dense = ends == Ends::Anywhere && inner.open_cells().count() * 2 < size.area();
        let most = match (has_very_many, is_dense) {
            (true, _) => size.area(),
            (false, true) => size.rows() + size.cols(),
            (false, false) => 3,
        };
        1 + self.dice.below(most.min(size.area())) as u32
    }

    /// Scatters the symbols whose meaning is not known. It is `None` if there is no room for the unique ones.
    fn other_symbols(
        &mut self,
        inner: &Grid,
        grid: &mut Grid,
        outer: impl Fn(Cell) -> Cell,
    ) -> Option<OtherSymbols> {
        let (symbols, size) = (self.problem.other_symbols(), grid.size());
        if symbols.is_empty() {
            return Some(Vec::new());
        }
        let mut others = vec![None; size.area()];
        let (unique, common): (Vec<_>, Vec<_>) =
            symbols.iter().zip(0..=u8::MAX).partition(|(symbol, _)| symbol.is_unique);
        // Each maze has its own mixture, from none of a symbol to three times as much as the sample has.
        let (mut running_totals, mut total) = (Vec::new(), 0);
        for (symbol, _) in &common {
            total += symbol.percent * [0, 1, 1, 3][self.dice.below(4)];
            running_totals.push(total);
        }
        let total = total.max(100);
        // Any symbol may be the one that blocks the way, so in some mazes one of them is laid out as walls are.
        let as_wall =
            self.dice.pick(common.iter()).filter(|_| !self.problem.has_walls() && self.dice.chance(50));
        for cell in inner.size().cells().filter(|&cell| !grid[outer(cell)].is_wall()) {
            let roll = self.dice.below(total);
            let rolled = running_totals.iter().position(|&so_far| roll < so_far);
            let symbol = as_wall.filter(|_| inner[cell].is_wall()).or(rolled.map(|index| &common[index]));
            others[size.index(outer(cell))] = symbol.map(|&(_, index)| index);
        }
        let mut free: Vec<Cell> = inner.size().cells().map(outer).collect();
        for (_, index) in unique {
            let cell = (!free.is_empty()).then(|| self.dice.draw_from(&mut free))?;
            grid.open(cell);
            others[size.index(cell)] = Some(index);
        }
        Some(others)
    }

    /// Opens a random staircase of cells between two.
    fn dig(&mut self, grid: &mut Grid, mut cell: Cell, goal: Cell) {
        let toward = |from: usize, to: usize| from + usize::from(to > from) - usize::from(to < from);
        while cell != goal {
            if self.dice.chance(50) {
                cell.row = toward(cell.row, goal.row)
            } else {
                cell.col = toward(cell.col, goal.col)
            }
            grid.open(cell);
        }
    }
}
