//! What a search allocates. It has a process to itself, so that nothing else is counted.

use mazelab::{Algorithm, read_maze};

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

#[test]
fn a_record_takes_under_ten_bytes_a_cell_and_only_where_the_search_went() {
    const ROWS: usize = 400;
    const COLS: usize = 512;
    let floor = format!("{}\n", ".".repeat(COLS)).repeat(ROWS);
    let maze = read_maze(format!("S{}E", &floor[1..floor.len() - 2]).as_bytes()).unwrap();
    let bytes = |algorithm: Algorithm| {
        let before = HEAP.current_usage();
        let _record = algorithm.solve(&maze);
        HEAP.current_usage() - before
    };
    assert!((ROWS * COLS..10 * ROWS * COLS).contains(&bytes(Algorithm::BFS)));
    assert!(bytes(Algorithm::DFS) < ROWS * COLS);

    let checkerboard =
        [".#", "#."].map(|pair| pair.repeat(COLS / 2)).map(|row| row + "\n").concat().repeat(ROWS / 2);
    let mut islands = read_maze(checkerboard.as_bytes()).unwrap();
    let mut rules = islands.rules();
    rules.regions = true;
    islands.set_rules(rules);
    let before = HEAP.current_usage();
    let record = Algorithm::BFS.solve(&islands);
    assert!(record.visited() == ROWS * COLS / 2 && HEAP.current_usage() - before < 10 * ROWS * COLS);
}
