//! Mazes like a given one, so that neighbours in a class get different worksheets.

use super::dice::Dice;
use crate::maze::{Cell, Maze, Tile};
use crate::progress;
use crate::search::{Algorithm, Regions};
use crate::words::messages;

/// How many times a version is made again before giving up.
const TRIES: usize = 60;

messages! {
    #[derive(Debug)]
    pub(crate) enum VersionError {
        NoPath = "generator-versions-need-a-path",
        TooFew { found: usize } = "generator-too-few-versions",
    }
}

/// Each version has the original's size, ends and rules, and about as many walls. Its shortest path differs in length
/// by at most a fifth, or two moves, and DFS and BFS find different paths in it. Where every region is to be found, the
/// same holds for the number of regions and for the order of the visits.
pub(crate) fn versions(original: &Maze, count: usize, seed: u64) -> Result<Vec<Maze>, VersionError> {
    let wanted = answer(original).ok_or(VersionError::NoPath)?;
    let cells = changeable(original);
    let mut dice = Dice::new(seed);
    let mut maze = original.clone();
    let mut more_walls: isize = 0;
    let mut versions: Vec<Maze> = Vec::new();
    let mut tries = 0;
    while versions.len() < count {
        if tries == TRIES || cells.is_empty() {
            return Err(VersionError::TooFew { found: versions.len() });
        }
        tries += 1;
        // Change one random cell at a time, and keep the change if the maze is still like the original.
        for _ in 0..2 * cells.len() {
            let cell = cells[dice.below(cells.len())];
            let was_open = maze.is_open(cell);
            let walls = more_walls + if was_open { 1 } else { -1 };
            let mut grid = maze.grid().clone();
            let is_restored = original.is_open(cell) && !was_open;
            grid.set(cell, if is_restored { original.grid()[cell] } else { Tile::wall_if(was_open) });
            let changed = maze.with_grid(grid);
            if walls.unsigned_abs() <= cells.len() / 12 + 1
                && answer(&changed).is_some_and(|answer| answer.abs_diff(wanted) <= (wanted / 5).max(2))
            {
                (maze, more_walls) = (changed, walls);
            }
        }
        if !versions.contains(&maze) && searches_differ(&maze) {
            versions.push(maze.clone());
            tries = 0;
        }
        // Making the pages fills the rest of the bar.
        progress::advance(0.0..0.3, versions.len(), count);
    }
    Ok(versions)
}

/// The number of regions, or of the cells on a shortest path.
fn answer(maze: &Maze) -> Option<usize> {
    let record = Algorithm::BFS.solve(maze);
    record.regions().map(Regions::count).or_else(|| Some(record.path()?.len()))
}

fn searches_differ(maze: &Maze) -> bool {
    let [dfs, bfs] = [Algorithm::DFS, Algorithm::BFS].map(|search| search.solve(maze));
    if maze.rules.regions { dfs.visit_order().ne(bfs.visit_order()) } else { dfs.path() != bfs.path() }
}

/// The cells that may change. The ends and any outer wall may not. In a maze of corridors, only the doors between
/// rooms may.
fn changeable(maze: &Maze) -> Vec<Cell> {
    let size = maze.size();
    let is_inner = |cell: &Cell| !size.is_on_border(*cell);
    let is_framed = size.border().filter(|&cell| maze.is_open(cell)).count() <= size.border().count() / 8;
    let is_door = |cell: &Cell| (cell.row + cell.col) % 2 == 1;
    let has_corridors = is_framed
        && size
            .cells()
            .filter(|cell| is_inner(cell) && !is_door(cell))
            .all(|cell| maze.is_open(cell) == (cell.row % 2 == 1));
    let cells =
        size.cells().filter(|cell| (!is_framed || is_inner(cell)) && (!has_corridors || is_door(cell)));
    cells.filter(|&cell| maze.ends_in_force().all(|(_, end)| end != cell)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::maze;

    #[test]
    fn versions_have_about_as_many_regions() {
        let original = crate::testing::regions_of(&maze("S..#.. ..##.. ###### .#..#. .#..#E"));
        for version in versions(&original, 6, 3).unwrap() {
            assert!((3..=7).contains(&Algorithm::BFS.solve(&version).region_sizes().len()));
            assert!(version != original && version.rules == original.rules);
        }
    }

    #[test]
    fn versions_differ_are_alike_in_length_and_part_dfs_from_bfs() {
        for rows in [
            "S...# .#... ...#. #...E",
            "######### #S..#...# ###.#.#.# #...#.#.# #.###.#.# #.....#E# #########",
        ] {
            let original = maze(rows);
            let made = versions(&original, 6, 3).unwrap();
            let moves = |maze| Algorithm::BFS.solve(maze).path().unwrap().len();
            for (index, version) in made.iter().enumerate() {
                assert!(!made[..index].contains(version) && version.size() == original.size());
                assert!(moves(version).abs_diff(moves(&original)) <= 4);
                assert_ne!(Algorithm::DFS.solve(version).path(), Algorithm::BFS.solve(version).path());
            }
            assert_eq!(made, versions(&original, 6, 3).unwrap());
        }
        assert!(matches!(versions(&maze("S.E"), 2, 1), Err(VersionError::TooFew { found: 0 })));
    }
}
