//! The mazes that a program is tried on. Each keeps its problem's guarantees.

use std::collections::HashSet;

use crate::generate::{Dice, Generator, Recipe};
use crate::maze::{Cell, Grid, MAX_SIDE, Maze, Size, Tile};
use crate::problem::{Field, Goal, Guarantee, Misfit, Problem, Start};

const TINY_AREA: usize = 10;
const LARGE_SIDES: [usize; 8] = [13, 16, 20, 25, 32, 45, 64, 100];

/// Makes mazes of one problem, none of them twice.
pub(crate) struct MazeMaker<'a> {
    problem: &'a Problem,
    dice: Dice,
    made: HashSet<String>,
}

/// Where the ends go, if the problem leaves that open.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ends {
    Anywhere,
    FarApart,
}

impl<'a> MazeMaker<'a> {
    pub(crate) fn new(problem: &'a Problem, seed: u64) -> Self {
        Self { problem, dice: Dice::new(seed), made: HashSet::new() }
    }

    /// Four stages, each from small to large: tiny mazes, scattered walls, corridors, and large mazes.
    pub(super) fn stages(mut self) -> [Vec<Maze>; 4] {
        let tiny = self.tiny(600);
        let scattered = self.scattered(1000 - tiny.len());
        [tiny, scattered, self.with_corridors(250), self.large()]
    }

    /// Some mazes of each stage but the last, in a random order.
    pub(super) fn sample(mut self) -> Vec<Maze> {
        let mut bag = [self.tiny(60), self.scattered(180), self.with_corridors(40)].concat();
        (0..bag.len()).map(|_| self.dice.draw_from(&mut bag)).collect()
    }

    /// How many cells of each row and column are taken by a border of wall.
    fn border_cells(&self) -> usize {
        2 * usize::from(self.problem.guarantees(Guarantee::WallBorder))
    }

    /// The shortest and the longest side, without any border.
    fn sides(&self) -> [usize; 2] {
        self.problem.sides.map(|side| side.saturating_sub(self.border_cells()).max(1))
    }

    /// The size nearest to this one that the problem allows.
    fn size(&self, rows: usize, cols: usize) -> Size {
        let [least, most] = self.sides();
        let cols = if self.problem.guarantees(Guarantee::Square) { rows } else { cols };
        Size::clamped(rows.clamp(least, most), cols.clamp(least, most))
    }

    /// A random size. About a third of them are square.
    fn any_size(&mut self, from: usize, spread: usize) -> Size {
        let [rows, cols] = [(); 2].map(|()| self.sides()[0].max(from) + self.dice.below(spread));
        let is_square = self.dice.chance(28);
        self.size(rows, if is_square { rows } else { cols })
    }

    fn scattered_grid(&mut self, size: Size) -> Grid {
        let may_break = self.problem.may_break();
        let percents = if may_break { [15, 30, 40, 50, 55, 60] } else { [5, 15, 20, 30, 35, 45] };
        let percent = percents[self.dice.below(percents.len())];
        // Without walls along the edge, an exit is nearly always one step away.
        let is_fenced = self.problem.goal == Goal::Border && size.area() > TINY_AREA && self.dice.chance(60);
        Grid::from_fn(size, |cell| {
            Tile::wall_if(self.dice.chance(if is_fenced && size.is_on_border(cell) { 92 } else { percent }))
        })
    }

    fn tiny(&mut self, count: usize) -> Vec<Maze> {
        let mut sizes: Vec<Size> = Size::clamped(TINY_AREA, TINY_AREA)
            .cells()
            .map(|cell| self.size(cell.row + 1, cell.col + 1))
            .collect();
        sizes.sort_by_key(|size| (size.area(), size.rows()));
        sizes.dedup();
        let most = TINY_AREA.max(sizes[0].area());
        sizes.retain(|size| size.area() <= most);
        let is_line = |size: &Size| size.rows().min(size.cols()) == 1;
        let mut mazes = Vec::new();
        for (at, &size) in sizes.iter().enumerate() {
            let sizes_left = sizes[at..].iter().filter(|size| !is_line(size)).count();
            let share =
                if is_line(&size) { count / 80 + 1 } else { count.saturating_sub(mazes.len()) / sizes_left };
            let mut found = Vec::new();
            for attempt in 0..share * 8 {
                let grid =
                    if attempt == 0 { Grid::filled(size, Tile::FLOOR) } else { self.scattered_grid(size) };
                if found.len() < share {
                    found.extend(self.complete_if_new(&grid, Ends::Anywhere));
                }
            }
            found.sort_by_key(|maze| std::cmp::Reverse(maze.grid().open_cells().count()));
            mazes.extend(found);
        }
        mazes
    }

    /// Up to `count` new mazes from the grids that `grid` makes, the smallest first.
    fn several(&mut self, count: usize, grid: fn(&mut Self) -> Grid) -> Vec<Maze> {
        let attempts = (0..count * 4).filter_map(|_| {
            let ends = if self.dice.chance(30) { Ends::FarApart } else { Ends::Anywhere };
            let grid = grid(self);
            self.complete_if_new(&grid, ends)
        });
        let mut mazes: Vec<Maze> = attempts.take(count).collect();
        mazes.sort_by_key(|maze| maze.size().area());
        mazes
    }

    fn scattered(&mut self, count: usize) -> Vec<Maze> {
        self.several(count, |maker| {
            let spread = if maker.dice.chance(70) { 6 } else { 11 };
            let size = maker.any_size(2, spread);
            maker.scattered_grid(size)
        })
    }

    fn with_corridors(&mut self, count: usize) -> Vec<Maze> {
        self.several(count, |maker| {
            let size = maker.any_size(5, 16);
            let mut grid = maker.corridor_grid(maker.size(size.rows() | 1, size.cols() | 1));
            for _ in 0..[0, 0, 1, 3][maker.dice.below(4)] {
                grid.set(grid.size().cell(maker.dice.below(grid.size().area())), Tile::WALL);
            }
            grid
        })
    }

    fn corridor_grid(&mut self, size: Size) -> Grid {
        let recipe = Recipe {
            generator: [Generator::Backtracker, Generator::Prim, Generator::Kruskal][self.dice.below(3)],
            size,
            seed: self.dice.below(1 << 30) as u64,
            loops: [0, 10, 30][self.dice.below(3)],
        };
        self.without_border(recipe)
    }

    /// What lies inside the border of a generated maze.
    fn without_border(&mut self, recipe: Recipe) -> Grid {
        let size = recipe.size;
        let framed = Recipe { size: Size::clamped((size.rows() | 1) + 2, (size.cols() | 1) + 2), ..recipe };
        match framed.generate().ok().filter(|framed| framed.rows().max(framed.cols()) < MAX_SIDE) {
            Some(framed) => Grid::from_fn(size, |cell| framed.grid()[Cell::new(cell.row + 1, cell.col + 1)]),
            None => self.scattered_grid(size),
        }
    }

    fn large(&mut self) -> Vec<Maze> {
        let mut mazes = Vec::new();
        for side in LARGE_SIDES {
            let size = self.size(side, side);
            let last = size.last();
            let sealed = Grid::from_fn(size, |cell| {
                Tile::wall_if((last.row - cell.row).max(last.col - cell.col) == 1)
            });
            let [wide, tall] =
                [self.size(3, side), self.size(side, 3)].map(|size| Grid::filled(size, Tile::FLOOR));
            let [scattered, corridors] = [self.scattered_grid(size), self.corridor_grid(size)];
            for grid in
                [Grid::filled(size, Tile::FLOOR), snake(size), sealed, wide, tall, scattered, corridors]
            {
                mazes.extend(self.complete_if_new(&grid, Ends::FarApart));
            }
        }
        mazes
    }

    /// A maze with no walls, of about this side.
    pub(super) fn open(&mut self, side: usize) -> Option<Maze> {
        self.complete(&Grid::filled(self.size(side, side), Tile::FLOOR), Ends::FarApart)
    }

    pub(super) fn snaking(&mut self, side: usize) -> Option<Maze> {
        self.complete(&snake(self.size(side, side)), Ends::FarApart)
    }

    /// A maze of the problem with the recipe's size and kind of corridors.
    pub(crate) fn like(&mut self, recipe: Recipe) -> Result<Maze, Misfit> {
        let size = recipe.size;
        self.problem.check_size(size)?;
        let inner = Size::clamped(
            size.rows().saturating_sub(self.border_cells()),
            size.cols().saturating_sub(self.border_cells()),
        );
        let mut grid = self.without_border(Recipe { size: inner, ..recipe });
        // With even sides, the last cell is cut off from the corridors.
        grid.open(Cell::new(inner.last().row, inner.last().col.saturating_sub(1)));
        self.complete(&grid, Ends::FarApart)
            .ok_or_else(|| Misfit::NoRoomForEnds { name: self.problem.name.clone() })
    }

    fn complete_if_new(&mut self, inner: &Grid, ends: Ends) -> Option<Maze> {
        self.complete(inner, ends).filter(|maze| self.made.insert(self.problem.input(maze)))
    }

    /// Adds the border, the ends and the breaks, and a path if one is guaranteed.
    fn complete(&mut self, inner: &Grid, ends: Ends) -> Option<Maze> {
        let (problem, frame, size) = (self.problem, self.border_cells(), inner.size());
        let outer = |cell: Cell| Cell::new(cell.row + frame / 2, cell.col + frame / 2);
        let mut grid = Grid::filled(Size::clamped(size.rows() + frame, size.cols() + frame), Tile::WALL);
        inner.open_cells().for_each(|cell| grid.open(outer(cell)));
        let far_start = if problem.goal == Goal::Border {
            Cell::new(size.rows() / 2, size.cols() / 2)
        } else {
            Cell::default()
        };
        let more_starts =
            if problem.start == Start::Several && ends == Ends::Anywhere { self.dice.below(3) } else { 0 };
        let mut place = |is_fixed: bool, far: Cell| {
            outer(if is_fixed || ends == Ends::FarApart {
                far
            } else {
                size.cell(self.dice.below(size.area()))
            })
        };
        let starts: Vec<Cell> =
            (0..=more_starts).map(|_| place(problem.start == Start::Corner, far_start)).collect();
        let goal = place(problem.goal == Goal::Corner, size.last());
        let has_goal = matches!(problem.goal, Goal::Corner | Goal::One);
        if !problem.walled_ends || self.dice.chance(60) {
            starts.iter().chain(has_goal.then_some(&goal)).for_each(|&end| grid.open(end));
        }
        let most_breaks = if self.dice.chance(8) { size.area() } else { size.area().min(3) };
        let breaks = if problem.gives(Field::Breaks) { 1 + self.dice.below(most_breaks) as u32 } else { 0 };
        let mut maze = problem.maze(grid.clone(), &starts, &[goal], breaks).ok()?;
        if problem.guarantees(Guarantee::Path) && problem.has_no_path(&maze) {
            let mut cell = starts[0];
            while cell != goal {
                let toward = |from: usize, to: usize| from + usize::from(to > from) - usize::from(to < from);
                if self.dice.chance(50) {
                    cell.row = toward(cell.row, goal.row)
                } else {
                    cell.col = toward(cell.col, goal.col)
                }
                grid.open(cell);
            }
            maze = problem.maze(grid, &starts, &[goal], breaks).ok()?;
        }
        problem.check_guarantees(&maze).is_ok().then_some(maze)
    }
}

/// One corridor that winds through every other row.
fn snake(size: Size) -> Grid {
    let gap = |row: usize| if row % 4 == 1 { size.cols() - 1 } else { 0 };
    Grid::from_fn(size, |cell| {
        Tile::wall_if(cell.row % 2 == 1 && cell.col != gap(cell.row) && cell.row + 1 < size.rows())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_maze_is_legal_as_the_program_reads_it() {
        for problem in Problem::built_in() {
            let mazes = MazeMaker::new(problem, 3).stages().concat();
            assert!(mazes.len() >= 1200, "{}: {}", problem.name, mazes.len());
            for maze in &mazes {
                let read = problem.read(problem.input(maze).as_bytes()).unwrap();
                assert_eq!(problem.check_guarantees(&read[0]), Ok(()));
            }
            assert_eq!(mazes.iter().map(Maze::rows).max(), Some(problem.sides[1].min(100)));
            let with_path =
                mazes.iter().step_by(5).filter(|maze| problem.solve(maze).unwrap().moves.is_some()).count();
            let without = mazes.len().div_ceil(5) - with_path;
            assert!(
                with_path > 50 && (without > 10 || problem.guarantees(Guarantee::Path)),
                "{}",
                problem.name
            );
        }
    }

    #[test]
    fn the_seed_decides_the_mazes() {
        let problem = Problem::named("cses-1193").unwrap();
        let sample = |seed| MazeMaker::new(&problem, seed).sample();
        assert!(sample(1) == sample(1) && sample(1) != sample(2));
    }
}
