//! Makes a failing maze smaller and emptier for as long as it still fails.

use std::collections::HashSet;
use std::ops::Range;

use crate::maze::{Cell, Grid, Size, Tile};
use crate::problem::{Guarantee, Input, Parts, Problem, Question, Start};

/// Of two mazes, the one with the lesser value is the simpler.
pub(super) fn complexity(maze: &Input) -> impl Ord + use<> {
    let has_regions = maze.maze().is_some_and(|maze| maze.rules.regions);
    (maze.size().area(), features(maze, has_regions).count(), maze.starts().len(), maze.breaks())
}

/// The cells that are not blank. A blank cell is plain floor but, where regions are counted, it is wall.
fn features(maze: &Input, has_regions: bool) -> impl Iterator<Item = Cell> {
    maze.size().cells().filter(move |&cell| {
        maze.grid()[cell].is_wall() != has_regions || maze.other_symbol_at(cell).is_some()
    })
}

/// Asks `fails` at most `tries` times, and only about mazes that keep the problem's guarantees.
pub(super) fn shrink<E>(
    problem: &Problem,
    mut maze: Input,
    tries: usize,
    mut fails: impl FnMut(&Input) -> Result<bool, E>,
) -> Result<Input, E> {
    let mut tried = HashSet::new();
    'smaller: loop {
        let current = maze.clone();
        for simpler in cuts(problem, &current).chain(clearings(problem, &current)) {
            if tried.len() == tries {
                break;
            }
            let is_new = complexity(&simpler) < complexity(&current)
                && problem.check_guarantees(&simpler).is_ok()
                && tried.insert(problem.text(&simpler));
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
fn cuts<'a>(problem: &'a Problem, maze: &'a Input) -> impl Iterator<Item = Input> {
    let (rows, cols) = (ranges(maze.size().rows()), ranges(maze.size().cols()));
    let is_square = problem.guarantees(Guarantee::Square);
    let mut either: Vec<_> =
        rows.clone().map(|rows| (rows, 0..0)).chain(cols.clone().map(|cols| (0..0, cols))).collect();
    either.retain(|_| !is_square);
    either.sort_by_key(|(rows, cols)| {
        std::cmp::Reverse(rows.len() * maze.size().cols() + cols.len() * maze.size().rows())
    });
    let both = rows.flat_map(move |rows| cols.clone().map(move |cols| (rows.clone(), cols))).filter(
        move |(rows, cols)| {
            rows.len() == cols.len()
                && (maze.size().area() <= 64
                    || (is_square && (rows == cols || rows.len() * 4 >= maze.size().rows())))
        },
    );
    either.into_iter().chain(both).filter_map(|(rows, cols)| without(problem, maze, &rows, &cols))
}

/// The maze without these rows and columns. An end or a unique symbol that loses its cell moves to the nearest cell that
/// is left, unless the maze can do without it.
fn without(problem: &Problem, maze: &Input, rows: &Range<usize>, cols: &Range<usize>) -> Option<Input> {
    let size = Size::new(maze.size().rows() - rows.len(), maze.size().cols() - cols.len()).ok()?;
    let before = |at: usize, gap: &Range<usize>| if at < gap.start { at } else { at + gap.len() };
    let after = |at: usize, gap: &Range<usize>, last: usize| {
        (at - at.saturating_sub(gap.start).min(gap.len())).min(last)
    };
    let old = |cell: Cell| Cell::new(before(cell.row, rows), before(cell.col, cols));
    let new = |cell: Cell| {
        Cell::new(after(cell.row, rows, size.last().row), after(cell.col, cols, size.last().col))
    };
    let is_cut_out = |cell: &Cell| rows.contains(&cell.row) || cols.contains(&cell.col);
    let mut starts: Vec<Cell> =
        maze.starts().iter().filter(|start| !is_cut_out(start)).copied().map(new).collect();
    if starts.is_empty() && problem.start != Start::Any {
        starts.extend(maze.starts().first().copied().map(new));
    }
    let mut parts = Parts {
        grid: Grid::from_fn(size, |cell| maze.grid()[old(cell)]),
        starts,
        goals: maze.goals().iter().copied().map(new).collect(),
        breaks: maze.breaks().min(size.area() as u32),
        others: size
            .cells()
            .map_while(|cell| maze.others().get(maze.size().index(old(cell))).copied())
            .collect(),
    };
    for cell in maze.size().cells().filter(|cell| has_unique_symbol(problem, maze, *cell) && is_cut_out(cell))
    {
        parts.grid.open(new(cell));
        parts.others[size.index(new(cell))] = maze.others()[maze.size().index(cell)];
    }
    let cut = problem.input(parts.clone());
    if problem.walled_ends || !cut.has_end_on_wall() {
        return Some(cut);
    }
    cut.starts().iter().chain(cut.goals()).for_each(|&end| parts.grid.open(end));
    Some(problem.input(parts))
}

fn has_unique_symbol(problem: &Problem, maze: &Input, cell: Cell) -> bool {
    maze.other_symbol_at(cell).is_some_and(|index| problem.other_symbols()[index].is_unique)
}

/// The maze with fewer starts, fewer breaks or more blank cells.
fn clearings<'a>(problem: &'a Problem, maze: &'a Input) -> impl Iterator<Item = Input> {
    let (size, starts, breaks) = (maze.size(), maze.starts(), maze.breaks());
    let has_regions = problem.question == Question::Regions;
    let must_stay = |&cell: &Cell| {
        has_unique_symbol(problem, maze, cell)
            || (size.is_on_border(cell) && problem.guarantees(Guarantee::WallBorder))
    };
    let cells: Vec<Cell> = features(maze, has_regions).filter(|cell| !must_stay(cell)).collect();
    let cleared = ranges(cells.len()).map(move |some| {
        let mut parts = maze.parts();
        for &cell in &cells[some] {
            parts.grid.set(cell, Tile::wall_if(has_regions));
            if let Some(other) = parts.others.get_mut(size.index(cell)) {
                *other = None;
            }
        }
        parts
    });
    let fewer_starts = ranges(starts.len()).map(move |some| Parts {
        starts: [&starts[..some.start], &starts[some.end..]].concat(),
        ..maze.parts()
    });
    let fewer_breaks =
        [1, breaks / 2, breaks.saturating_sub(1)].map(|breaks| Parts { breaks, ..maze.parts() });
    fewer_starts.chain(fewer_breaks).chain(cleared).map(|parts| problem.input(parts))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::mazes::MazeMaker;
    use crate::testing::{drawing, maze};

    #[test]
    fn only_what_the_failure_needs_is_left() {
        let problem = Problem::named("steps").unwrap();
        let lacks_path = |maze: &Input| Ok::<_, ()>(problem.has_no_path(maze));
        let large = problem.adapt(&maze("S..#.. .#.#.# ...#.. #..#.E")).unwrap();
        assert_eq!(drawing(shrink(&problem, large, 600, lacks_path).unwrap().maze().unwrap()), "S#E");
    }

    #[test]
    fn regions_shrink_towards_wall_and_unique_symbols_stay() {
        let shrunk = |problem: &Problem, text: &str, fails: fn(&str) -> bool| {
            let large = problem.read(text.as_bytes()).unwrap().remove(0);
            problem
                .text(&shrink(problem, large, 600, |maze| Ok::<_, ()>(fails(&problem.text(maze)))).unwrap())
        };
        let houses = Problem::named("boj-2667").unwrap();
        assert_eq!(
            shrunk(&houses, &format!("6\n{}", "110111\n".repeat(6)), |text| text.contains('1'))
                .matches('1')
                .count(),
            1
        );
        let sample = "3 5\n#F..F\n.#.#.\n....J\n";
        let small =
            shrunk(&Problem::like("fire", sample.as_bytes()).unwrap(), sample, |text| text.contains('F'));
        assert!(
            small.starts_with("2 2\n")
                && ['F', 'J', '#'].map(|symbol| small.matches(symbol).count()) == [1, 1, 0],
            "{small}"
        );
    }

    #[test]
    fn every_maze_tried_keeps_the_guarantees_and_the_tries_are_limited() {
        for problem in Problem::built_in() {
            for large in
                MazeMaker::new(problem, 5).sample().into_iter().filter(|maze| maze.size().area() > 60).take(2)
            {
                let mut tries = 0;
                let small = shrink(problem, large.clone(), 80, |maze| {
                    tries += 1;
                    assert_eq!(
                        problem.check_guarantees(&problem.read(problem.text(maze).as_bytes()).unwrap()[0]),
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
