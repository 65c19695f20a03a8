//! Mazes like a given one, so that neighbours in a class get different worksheets.

use super::dice::Dice;
use crate::maze::{Cell, Maze, Tile};
use crate::progress::{Cancelled, Progress};
use crate::search::Algorithm;

/// How many times a version is drawn anew before giving up.
const TRIES: usize = 60;

#[derive(Debug, thiserror::Error)]
pub(crate) enum VersionError {
    #[error("versions need a maze that has a path, whose length they keep to")]
    NoPath,
    #[error(
        "only {0} different versions were found on which DFS and BFS find different paths. Ask for fewer, or use a larger maze"
    )]
    TooFew(usize),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// Each has the maze's size, ends and rules, about as many walls, a shortest path within a fifth of its length or
/// two moves, and different paths for DFS and BFS.
pub(crate) fn versions(
    original: &Maze,
    count: usize,
    seed: u64,
    progress: &Progress,
) -> Result<Vec<Maze>, VersionError> {
    let length = |maze: &Maze| Some(Algorithm::BFS.solve(maze).path()?.len());
    let wanted = length(original).ok_or(VersionError::NoPath)?;
    let cells = changeable(original);
    let mut dice = Dice::new(seed);
    let mut maze = original.clone();
    let mut more_walls: isize = 0;
    let mut versions: Vec<Maze> = Vec::new();
    let mut tries = 0;
    while versions.len() < count {
        if tries == TRIES || cells.is_empty() {
            return Err(VersionError::TooFew(versions.len()));
        }
        tries += 1;
        // A random walk through the mazes that qualify, one cell at a time.
        for _ in 0..2 * cells.len() {
            let cell = cells[dice.below(cells.len())];
            let was_open = maze.is_open(cell);
            let walls = more_walls + if was_open { 1 } else { -1 };
            let mut grid = maze.grid().clone();
            grid.set(
                cell,
                if original.is_open(cell) && !was_open {
                    original.grid()[cell]
                } else {
                    Tile::wall_if(was_open)
                },
            );
            let changed = maze.with_grid(grid);
            if walls.unsigned_abs() <= cells.len() / 12 + 1
                && length(&changed).is_some_and(|length| length.abs_diff(wanted) <= (wanted / 5).max(2))
            {
                (maze, more_walls) = (changed, walls);
            }
        }
        if !versions.contains(&maze)
            && Algorithm::DFS.solve(&maze).path() != Algorithm::BFS.solve(&maze).path()
        {
            versions.push(maze.clone());
            tries = 0;
        }
        progress.report(versions.len(), count)?;
    }
    Ok(versions)
}

/// Leaves the ends, any frame and, in a maze of corridors, the posts and the rooms.
fn changeable(maze: &Maze) -> Vec<Cell> {
    let size = maze.size();
    let is_inner =
        |cell: &Cell| (1..size.rows() - 1).contains(&cell.row) && (1..size.cols() - 1).contains(&cell.col);
    let is_framed = size.border().filter(|&cell| maze.is_open(cell)).count() <= size.border().count() / 8;
    let is_door = |cell: &Cell| (cell.row + cell.col) % 2 == 1;
    let has_corridors = is_framed
        && size
            .cells()
            .filter(|cell| is_inner(cell) && !is_door(cell))
            .all(|cell| maze.is_open(cell) == (cell.row % 2 == 1));
    let cells =
        size.cells().filter(|cell| (!is_framed || is_inner(cell)) && (!has_corridors || is_door(cell)));
    cells.filter(|&cell| maze.ends().all(|(_, end)| end != cell)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::maze;

    #[test]
    fn versions_differ_are_alike_in_length_and_part_dfs_from_bfs() {
        for rows in [
            "S...# .#... ...#. #...E",
            "######### #S..#...# ###.#.#.# #...#.#.# #.###.#.# #.....#E# #########",
        ] {
            let original = maze(rows);
            let made = versions(&original, 6, 3, &Progress::default()).unwrap();
            let moves = |maze| Algorithm::BFS.solve(maze).path().unwrap().len();
            for (index, version) in made.iter().enumerate() {
                assert!(!made[..index].contains(version) && version.size() == original.size());
                assert!(moves(version).abs_diff(moves(&original)) <= 4);
                assert_ne!(Algorithm::DFS.solve(version).path(), Algorithm::BFS.solve(version).path());
            }
            assert_eq!(made, versions(&original, 6, 3, &Progress::default()).unwrap());
        }
        assert!(matches!(versions(&maze("S.E"), 2, 1, &Progress::default()), Err(VersionError::TooFew(0))));
    }
}
