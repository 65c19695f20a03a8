use proptest::prelude::*;

use super::*;
use crate::search::Algorithm;
use crate::testing::{drawing, seeded};

fn generate(generator: Generator, rows: usize, cols: usize, seed: u64, loops: u8) -> Maze {
    Recipe { generator, size: Size::clamped(rows, cols), seed, loops }.generate().unwrap()
}

/// These are a promise to anyone who has written a seed down. Never change them.
#[test]
fn seeds_are_pinned() {
    let checksum = |maze: &Maze| {
        drawing(maze).bytes().fold(0u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
    };
    let checksums = Generator::ALL.map(|generator| {
        [generate(generator, 41, 30, 7, 10), generate(generator, 6, 25, u64::MAX, 0)].each_ref().map(checksum)
    });
    assert_eq!(
        checksums,
        [
            [3117454380, 3200568551],
            [1369096492, 2199168497],
            [3891410156, 1579749051],
            [942128876, 2027920871],
            [883482796, 2175175311],
            [2793447168, 1130205313],
            [3036215035, 3283574336]
        ]
    );
}

#[test]
fn too_small_is_refused() {
    let recipe = Recipe { generator: Generator::Prim, size: Size::clamped(4, 9), seed: 0, loops: 0 };
    assert!(recipe.generate().unwrap_err().to_string().contains("at least 5 rows"));
}

#[test]
fn loops_open_that_share_of_the_walls_between_rooms() {
    // 20×20 rooms have 760 walls between them, of which a tree opens 399.
    for generator in &Generator::ALL[..5] {
        let open = |loops| generate(*generator, 41, 41, 3, loops).grid().open_cells().count() - 400 - 399;
        assert_eq!([0, 10, 50, 100].map(open), [0, 37, 181, 361], "{generator:?}");
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_maze_has_its_size_and_a_path(rows in 5..24usize, cols in 5..24usize, seed: u64, loops in 0..=100u8) {
        for generator in Generator::ALL {
            let maze = generate(generator, rows, cols, seed, loops);
            prop_assert_eq!((maze.rows(), maze.cols()), (rows, cols));
            prop_assert!(Algorithm::BFS.solve(&maze).path().is_some_and(|path| path.len() > 1), "{:?}", generator);
        }
    }

    #[test]
    fn without_loops_corridor_mazes_are_spanning_trees(rows in 2..12usize, cols in 2..12usize, seed: u64) {
        for generator in &Generator::ALL[..5] {
            let maze = generate(*generator, 2 * rows + 1, 2 * cols + 1, seed, 0);
            let open: Vec<Cell> = maze.grid().open_cells().collect();
            let after = open.iter().flat_map(|cell| [Cell::new(cell.row + 1, cell.col), Cell::new(cell.row, cell.col + 1)]);
            prop_assert_eq!(after.filter(|&cell| maze.is_open(cell)).count(), open.len() - 1);
            prop_assert_eq!(maze.grid().clone().flood(maze.start(), Tile::WALL), open.len());
        }
    }
}
