//! Makes a failing maze smaller and emptier for as long as it still fails.

use std::collections::HashSet;
use std::ops::Range;

use crate::maze::{Cell, Grid, Maze, Size};
use crate::problem::{Guarantee, Problem};

/// Of two mazes, the one with the lesser value is the simpler.
pub(super) fn complexity(maze: &Maze) -> impl Ord + use<> {
    let area = maze.size().area();
    (area, area - maze.grid().open_cells().count(), maze.starts().len(), maze.rules.breaks)
}

/// Asks `fails` at most `tries` times, and only about mazes that keep the problem's guarantees.
pub(super) fn shrink<E>(
    problem: &Problem,
    mut maze: Maze,
    tries: usize,
    mut fails: impl FnMut(&Maze) -> Result<bool, E>,
) -> Result<Maze, E> {
    let mut tried = HashSet::new();
    'smaller: loop {
        let current = maze.clone();
        for simpler in cuts(problem, &current).chain(clearings(problem, &current)) {
            if tried.len() == tries {
                break;
            }
            let is_new = complexity(&simpler) < complexity(&current)
                && problem.check_guarantees(&simpler).is_ok()
                && tried.insert(problem.input(&simpler));
            if is_new && fails(&simpler)? {
                maze = simpler;
                continue 'smaller;
            }
        }
        return Ok(maze);
    }
}

/// Ranges within `0..count`: the halves first, then the quarters, and single places last.
fn ranges(count: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    let lengths =
        std::iter::successors(Some(count.div_ceil(2)), |&length| (length > 1).then_some(length / 2));
    lengths.flat_map(move |length| {
        (0..count).step_by(length.max(1)).map(move |from| from..count.min(from + length))
    })
}

/// The maze with some rows or columns cut out, the largest cuts first.
fn cuts<'a>(problem: &'a Problem, maze: &'a Maze) -> impl Iterator<Item = Maze> {
    let (rows, cols) = (ranges(maze.rows()), ranges(maze.cols()));
    let is_square = problem.guarantees(Guarantee::Square);
    let mut either: Vec<_> =
        rows.clone().map(|rows| (rows, 0..0)).chain(cols.clone().map(|cols| (0..0, cols))).collect();
    either.retain(|_| !is_square);
    either.sort_by_key(|(rows, cols)| std::cmp::Reverse(rows.len() * maze.cols() + cols.len() * maze.rows()));
    let both = rows.flat_map(move |rows| cols.clone().map(move |cols| (rows.clone(), cols))).filter(
        move |(rows, cols)| {
            rows.len() == cols.len()
                && (maze.size().area() <= 64
                    || (is_square && (rows == cols || rows.len() * 4 >= maze.rows())))
        },
    );
    either.into_iter().chain(both).filter_map(|(rows, cols)| without(problem, maze, &rows, &cols))
}

/// The maze without these rows and columns. An end that loses its cell moves to the nearest cell that is left.
fn without(problem: &Problem, maze: &Maze, rows: &Range<usize>, cols: &Range<usize>) -> Option<Maze> {
    let size = Size::new(maze.rows() - rows.len(), maze.cols() - cols.len()).ok()?;
    let old = |at: usize, gap: &Range<usize>| if at < gap.start { at } else { at + gap.len() };
    let new = |at: usize, gap: &Range<usize>, last: usize| {
        (at - at.saturating_sub(gap.start).min(gap.len())).min(last)
    };
    let moved = |ends: &[Cell]| -> Vec<Cell> {
        ends.iter()
            .map(|end| Cell::new(new(end.row, rows, size.last().row), new(end.col, cols, size.last().col)))
            .collect()
    };
    let mut grid =
        Grid::from_fn(size, |cell| maze.grid()[Cell::new(old(cell.row, rows), old(cell.col, cols))]);
    let breaks = maze.rules.breaks.min(size.area() as u32);
    let cut = problem.maze(grid.clone(), &moved(maze.starts()), &moved(maze.goals()), breaks).ok()?;
    cut.walled_ends().filter(|_| !problem.walled_ends).for_each(|(_, end)| grid.open(end));
    problem.maze(grid, cut.starts(), cut.goals(), breaks).ok()
}

/// The maze with fewer starts, breaks or walls.
fn clearings<'a>(problem: &'a Problem, maze: &'a Maze) -> impl Iterator<Item = Maze> {
    let rebuilt = |grid: Grid, starts: &[Cell], breaks| problem.maze(grid, starts, maze.goals(), breaks).ok();
    let (starts, breaks) = (maze.starts(), maze.rules.breaks);
    let framing: HashSet<Cell> =
        maze.size().border().filter(|_| problem.guarantees(Guarantee::WallBorder)).collect();
    let walls: Vec<Cell> =
        maze.size().cells().filter(|cell| !maze.is_open(*cell) && !framing.contains(cell)).collect();
    let cleared = ranges(walls.len()).map(move |some| {
        let mut grid = maze.grid().clone();
        walls[some].iter().for_each(|&wall| grid.open(wall));
        rebuilt(grid, starts, breaks)
    });
    let fewer_starts = (0..starts.len())
        .map(move |at| rebuilt(maze.grid().clone(), &[&starts[..at], &starts[at + 1..]].concat(), breaks));
    let fewer_breaks = [1, breaks / 2, breaks.saturating_sub(1)]
        .into_iter()
        .map(move |breaks| rebuilt(maze.grid().clone(), starts, breaks));
    fewer_starts.chain(fewer_breaks).chain(cleared).flatten()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::mazes::MazeMaker;
    use crate::testing::{drawing, maze};

    #[test]
    fn only_what_the_failure_needs_is_left() {
        let problem = Problem::named("steps").unwrap();
        let lacks_path = |maze: &Maze| Ok::<_, ()>(problem.has_no_path(maze));
        let large = problem.adapt(&maze("S..#.. .#.#.# ...#.. #..#.E")).unwrap();
        assert_eq!(drawing(&shrink(&problem, large, 600, lacks_path).unwrap()), "S#E");
    }

    #[test]
    fn every_maze_tried_keeps_the_guarantees_and_the_tries_are_limited() {
        for problem in Problem::built_in() {
            for large in MazeMaker::new(problem, 5)
                .sample()
                .into_iter()
                .filter(|maze| maze.size().area() > 100)
                .take(2)
            {
                let mut tries = 0;
                let small = shrink(problem, large.clone(), 80, |maze| {
                    tries += 1;
                    assert_eq!(
                        problem.check_guarantees(&problem.read(problem.input(maze).as_bytes()).unwrap()[0]),
                        Ok(())
                    );
                    Ok::<_, ()>(tries % 3 == 0)
                });
                assert!(
                    tries <= 80 && small.unwrap().size().area() < large.size().area(),
                    "{}",
                    problem.name
                );
            }
        }
    }
}
