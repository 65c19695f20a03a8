//! Grids in JSON that are not plain arrays.

use serde_json::{Value, json};

use super::*;
use crate::generate::{Generator, Recipe};
use crate::maze::Size;
use crate::testing::seeded;

fn cells(maze: &Maze, cell: impl Fn(Cell) -> Value) -> Vec<Vec<Value>> {
    (0..maze.rows()).map(|row| (0..maze.cols()).map(|col| cell(Cell::new(row, col))).collect()).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn cells_rows_and_flat_layers(maze in simple_maze(3..9), style in 0..8usize, is_pretty: bool) {
        let (start, goal) = (maze.start(), maze.goals()[0]);
        let kind = |cell| if cell == start { "start" } else if cell == goal { "end" } else if maze.is_open(cell) { "path" } else { "wall" };
        let placed = |cell: Cell| json!({"x": cell.col, "y": cell.row, "type": kind(cell)});
        let digits = cells(&maze, |cell| u8::from(!maze.is_open(cell)).into());
        let json = match style {
            0 => json!(cells(&maze, |cell| json!({"isWall": !maze.is_open(cell), "isStart": cell == start, "isFinish": cell == goal}))),
            1 => json!({"start": start, "tiles": cells(&maze, |cell| json!({"walkable": maze.is_open(cell), "seen": false})), "goal": goal}),
            2 => json!({"nodes": cells(&maze, placed).concat().into_iter().rev().collect::<Vec<_>>()}),
            3 => json!((0..maze.cols()).map(|col| (0..maze.rows()).map(|row| placed(Cell::new(row, col))).collect::<Vec<_>>()).collect::<Vec<_>>()),
            4 => json!({"rows": drawing(&maze).split(' ').enumerate().map(|(index, row)| json!({"n": index, "text": row})).collect::<Vec<_>>()}),
            5 => json!({"start": start, "end": goal, "rows": digits.iter().map(|row| json!({"cells": row})).collect::<Vec<_>>()}),
            6 => json!({"start": start, "end": goal, "layers": [{"width": maze.cols(), "data": digits.concat()}], "tilesets": [{"firstgid": 1}]}),
            _ => json!({"cols": maze.cols(), "grid": cells(&maze, |cell| json!({"wall": u8::from(!maze.is_open(cell))})).concat(), "start": start, "end": goal}),
        };
        let text = if is_pretty { format!("{json:#}") } else { json.to_string() };
        prop_assert_eq!(read_with(&text, &Choices::default()), Ok(drawing(&maze)), "{}", text);
    }

    #[test]
    fn rooms_with_four_sides(rows in 2..6usize, cols in 2..6usize, seed: u64, style in 0..4usize, true_is_wall: bool) {
        let size = Size::clamped(2 * rows + 1, 2 * cols + 1);
        let maze = Recipe { generator: Generator::Prim, size, seed, loops: 20 }.generate().unwrap();
        let room = |row: usize, col: usize| {
            let (row, col) = (2 * row + 1, 2 * col + 1);
            let [n, e, s, w] = [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)].map(|(row, col)| maze.is_open(Cell::new(row, col)) != true_is_wall);
            match style {
                0 => json!({"N": n, "E": e, "S": s, "W": w}),
                1 => json!({"walls": {"top": n, "right": e, "bottom": s, "left": w}, "visited": true}),
                2 => json!({"walls": [n, e, s, w]}),
                _ => json!({"north_wall": n, "east_wall": e, "south_wall": s, "west_wall": w}),
            }
        };
        let rooms: Vec<Vec<Value>> = (0..rows).map(|row| (0..cols).map(|col| room(row, col)).collect()).collect();
        let [start, end] = [maze.start(), maze.goals()[0]].map(|cell| [cell.row / 2, cell.col / 2]);
        let text = json!({"maze": rooms, "start": start, "end": end}).to_string();
        prop_assert_eq!(read_with(&text, &Choices::default()), Ok(drawing(&maze)), "{}", text);
    }
}

#[test]
fn weights_are_kept_and_faults_are_placed() {
    assert_reads(r#"[[{"wall":false},{"wall":false,"weight":5}],[{"wall":true},{"wall":false}]]"#, "S5 #E");
    assert_refused(r#"[[{"wall":false},{"wall":false}],[{"colour":1},{"wall":false}]]"#, "row 1, column 0");
    assert_refused(r#"[[{"wall":false},{"wall":false}],[{"wall":false}]]"#, "differ in length");
    assert_refused(r#"[[{"walls":[1,0,1,1]},{"walls":[1,1,1,1]}]]"#, "disagree");
    assert_refused(r#"{"width": 2, "data": [0, 0, 1]}"#, "row 1 has 1 cell");
}
