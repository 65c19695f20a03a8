//! The mazes that a program is tried on. Each keeps its problem's guarantees.

mod filling;
mod shapes;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use filling::Ends;
pub(super) use shapes::Shape;

use crate::generate::{Dice, Generator, Recipe};
use crate::maze::{Cell, Grid, MAX_SIDE, Size, Tile};
use crate::problem::{Goal, Guarantee, Input, Misfit, Problem, Question, Start};

const TINY_AREA: usize = 10;
/// Ends that are placed at random may break a guarantee, and are then placed again.
const MOST_ATTEMPTS: usize = 20;
/// The sides of the last stage. The mazes that are larger still are made one by one, from a [`Shape`].
const LARGE_SIDES: [usize; 8] = [13, 16, 20, 25, 32, 45, 64, 100];
/// No maze of the stages has a longer side than this.
pub(super) const MOST_USUAL_SIDE: usize = LARGE_SIDES[LARGE_SIDES.len() - 1];

/// Makes mazes of one problem, none of them twice.
pub(crate) struct MazeMaker<'a> {
    problem: &'a Problem,
    dice: Dice,
    made: HashSet<String>,
}

impl<'a> MazeMaker<'a> {
    pub(crate) fn new(problem: &'a Problem, seed: u64) -> Self {
        Self { problem, dice: Dice::new(seed), made: HashSet::new() }
    }

    /// Five stages, each from small to large: tiny mazes, scattered walls, dense walls, corridors, and large mazes.
    pub(super) fn stages(mut self) -> [Vec<Input>; 5] {
        let tiny = self.tiny(600);
        let scattered = self.scattered(1000 - tiny.len());
        [tiny, scattered, self.dense(150), self.with_corridors(250), self.large()]
    }

    /// Some mazes of each stage but the last, in a random order.
    pub(super) fn sample(mut self) -> Vec<Input> {
        let mut bag = [self.tiny(60), self.scattered(180), self.dense(30), self.with_corridors(40)].concat();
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
    pub(super) fn size(&self, rows: usize, cols: usize) -> Size {
        let [least, most] = self.sides();
        let cols = if self.problem.guarantees(Guarantee::Square) { rows } else { cols };
        let [mut rows, mut cols] = [rows, cols].map(|side| side.clamp(least, most));
        while rows * cols > self.problem.most_cells.unwrap_or(usize::MAX) && rows.max(cols) > least {
            (rows, cols) = (rows - usize::from(rows >= cols), cols - usize::from(cols >= rows));
        }
        Size::clamped(rows, cols)
    }

    /// A random size. About a third of them are square.
    fn any_size(&mut self, from: usize, spread: usize) -> Size {
        let [rows, cols] = [(); 2].map(|()| self.sides()[0].max(from) + self.dice.below(spread));
        let is_square = self.dice.chance(28);
        self.size(rows, if is_square { rows } else { cols })
    }

    fn scattered_grid(&mut self, size: Size) -> Grid {
        let percents = match self.problem.question {
            Question::Regions => [15, 35, 45, 55, 70, 85],
            _ if self.problem.may_break() => [15, 30, 40, 50, 55, 60],
            _ => [5, 15, 20, 30, 35, 45],
        };
        let percent = percents[self.dice.below(percents.len())];
        // Without walls along the edge, an exit is nearly always one step away.
        let is_fenced = self.problem.goal == Goal::Border && size.area() > TINY_AREA && self.dice.chance(60);
        Grid::from_fn(size, |cell| {
            Tile::wall_if(self.dice.chance(if is_fenced && size.is_on_border(cell) { 92 } else { percent }))
        })
    }

    fn tiny(&mut self, count: usize) -> Vec<Input> {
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
            if self.problem.start == Start::Any {
                for shape in [Shape::Open, Shape::Solid] {
                    found.extend(self.complete_if_new(&shape.grid(size), Ends::Nowhere));
                }
            }
            for attempt in 0..share * 8 {
                let grid = match attempt {
                    0 => Shape::Open.grid(size),
                    1 => Shape::Solid.grid(size),
                    _ => self.scattered_grid(size),
                };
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
    fn several(&mut self, count: usize, grid: fn(&mut Self) -> Grid) -> Vec<Input> {
        let attempts = (0..count * 4).filter_map(|_| {
            let ends = if self.dice.chance(30) { Ends::FarApart } else { Ends::Anywhere };
            let grid = grid(self);
            self.complete_if_new(&grid, ends)
        });
        let mut mazes: Vec<Input> = attempts.take(count).collect();
        mazes.sort_by_key(|maze| maze.size().area());
        mazes
    }

    fn scattered(&mut self, count: usize) -> Vec<Input> {
        self.several(count, |maker| {
            let spread = if maker.dice.chance(70) { 6 } else { 11 };
            let size = maker.any_size(2, spread);
            maker.scattered_grid(size)
        })
    }

    fn with_corridors(&mut self, count: usize) -> Vec<Input> {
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

    /// Long thin mazes that are mostly wall. On these, a short cut that counts on having enough breaks goes wrong.
    fn dense(&mut self, count: usize) -> Vec<Input> {
        let count = if self.problem.may_break() { count } else { 0 };
        self.several(count, |maker| {
            let (long, short) = (4 + maker.dice.below(17), 1 + maker.dice.below(3));
            let size = if maker.dice.chance(50) { maker.size(long, short) } else { maker.size(short, long) };
            let percent = [60, 75, 90, 100][maker.dice.below(4)];
            Grid::from_fn(size, |_| Tile::wall_if(maker.dice.chance(percent)))
        })
    }

    fn large(&mut self) -> Vec<Input> {
        let (mut mazes, mut largest_open) = (Vec::new(), None);
        for side in LARGE_SIDES {
            let size = self.size(side, side);
            if let Some(open) = self.complete_if_new(&Shape::Open.grid(size), Ends::FarApart) {
                largest_open = Some(mazes.len());
                mazes.push(open);
            }
            let shapes = self.shapes().into_iter().filter(|&shape| shape != Shape::Open);
            let mut grids: Vec<Grid> = shapes.map(|shape| shape.grid(size)).collect();
            let thin = [self.size(3, side), self.size(side, 3)].map(|size| Shape::Open.grid(size));
            grids.extend([Shape::Sealed.grid(size)].into_iter().chain(thin));
            grids.extend([self.scattered_grid(size), self.corridor_grid(size)]);
            mazes.extend(grids.iter().filter_map(|grid| self.complete_if_new(grid, Ends::FarApart)));
            if self.problem.has_several_starts() {
                mazes.extend(self.complete_if_new(&Shape::Open.grid(size), Ends::Everywhere));
            }
        }
        // A stage that is short of time still tries its last maze, and this is the one that shows a slow program.
        if let Some(place) = largest_open {
            mazes[place..].rotate_left(1);
        }
        mazes
    }

    /// A maze of the problem with the recipe's size and kind of corridors.
    pub(crate) fn like(&mut self, recipe: Recipe) -> Result<Input, Misfit> {
        let size = recipe.size;
        self.problem.check_size(size)?;
        let inner = Size::clamped(
            size.rows().saturating_sub(self.border_cells()),
            size.cols().saturating_sub(self.border_cells()),
        );
        let mut grid = self.without_border(Recipe { size: inner, ..recipe });
        if self.problem.question == Question::Regions {
            // The corridors are all one region until they are cut.
            grid = Grid::from_fn(inner, |cell| if self.dice.chance(20) { Tile::WALL } else { grid[cell] });
        }
        // With even sides, the last cell is cut off from the corridors.
        grid.open(Cell::new(inner.last().row, inner.last().col.saturating_sub(1)));
        // Where there are no walls, the ends are all that makes one maze differ from another.
        let ends = if self.problem.has_walls() { Ends::FarApart } else { Ends::Anywhere };
        let with_start = (0..MOST_ATTEMPTS)
            .find_map(|_| self.complete(&grid, ends).filter(|input| input.maze().is_some()));
        with_start.ok_or_else(|| Misfit::NoRoomForEnds { name: self.problem.name.clone() })
    }

    fn complete_if_new(&mut self, inner: &Grid, ends: Ends) -> Option<Input> {
        self.complete(inner, ends).filter(|input| self.made.insert(self.problem.text(input)))
    }
}
