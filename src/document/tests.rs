use proptest::prelude::*;

use super::*;
use crate::generate::{Generator, Recipe};
use crate::maze::shapes::Shape;
use crate::maze::{Anchor, Diagonals, End, Side, Size, Tile};
use crate::testing::{any_maze, maze, seeded};

fn untitled(maze: Maze) -> Document {
    Document::new(maze, Home::untitled())
}

fn apply(maze: &mut Maze, (kind, a, b): (u8, usize, usize)) {
    let size = maze.size();
    let [from, to] = [a, b].map(|pick| size.cell(pick % size.area()));
    let tile = [Tile::WALL, Tile::FLOOR, Tile::terrain(7)][a % 3];
    let other_size = Size::clamped(5 + a % 9, 5 + b % 150);
    match kind {
        0..4 => maze.draw(|grid| {
            [Shape::Line, Shape::Rectangle, Shape::FilledRectangle, Shape::Fill][usize::from(kind)]
                .draw(grid, from, to, tile)
        }),
        4 => maze.place(End::Start, from),
        5 => maze.toggle([End::Start, End::Goal][b % 2], from),
        6 => maze.swap_ends(),
        7 => maze.invert(),
        8 => maze.clear(),
        9 => maze.rules.diagonals = Diagonals::ALL[a % 3],
        10 => *maze = maze.with_border().unwrap(),
        11 => {
            *maze =
                maze.resized(other_size, Anchor { vertical: Side::ALL[a % 3], horizontal: Side::ALL[b % 3] })
        }
        _ => {
            let recipe =
                Recipe { generator: Generator::ALL[a % 7], size: other_size, seed: b as u64, loops: 10 };
            *maze = maze.with_layout_of(recipe.generate().unwrap());
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn random_edits_undo_to_the_first_maze_and_redo_to_the_last(
        first in any_maze(12),
        edits in prop::collection::vec((0..13u8, 0..9999usize, 0..9999usize), 1..25),
    ) {
        let mut document = untitled(first.clone());
        let mut states = vec![first];
        for edit in edits {
            document.edit(|maze| apply(maze, edit));
            let maze = document.maze();
            prop_assert!(maze.ends().all(|(_, end)| maze.is_open(end)));
            states.push(maze.clone());
        }
        states.dedup();
        for state in states.iter().rev().skip(1) {
            document.undo_or_redo(UndoOrRedo::Undo);
            prop_assert_eq!(document.maze(), state);
        }
        prop_assert!(!document.can_undo() && !document.is_unsaved());
        for state in &states[1..] {
            document.undo_or_redo(UndoOrRedo::Redo);
            prop_assert_eq!(document.maze(), state);
        }
        prop_assert!(!document.can_redo());
    }
}

#[test]
fn only_the_revision_that_was_written_counts_as_saved() {
    let mut document = untitled(maze("S..E"));
    document.commit(maze("S#.E"));
    let being_saved = document.revision();
    document.commit(maze("S##E"));
    document.mark_saved(being_saved, "a.json".into(), Fingerprint::of(b""));
    assert!(document.is_unsaved());
    document.undo_or_redo(UndoOrRedo::Undo);
    assert!(!document.is_unsaved());
    document.undo_or_redo(UndoOrRedo::Undo);
    document.commit(maze("S.#E"));
    assert!(document.is_unsaved());
}
