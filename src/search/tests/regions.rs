//! Finding every region, held against union-find and against a slow replay of the stack or queue.

use std::collections::{BTreeMap, HashSet};

use proptest::prelude::*;

use super::oracle;
use crate::maze::{Cell, Grid, Maze, Size, Tile};
use crate::search::{
    Algorithm, Container, Outcome, ProgramEntry, ProgramSearch, Record, Summary, Timeline, fast,
};
use crate::testing::{any_maze, any_variant, maze, regions_of, seeded};

/// A search that may explode is left out, since it would not end.
fn searches() -> impl Iterator<Item = Algorithm> {
    Algorithm::all().filter(|search| search.can_find_regions() && !search.may_explode())
}

/// The record from each engine that can run the search.
fn records(search: Algorithm, maze: &Maze) -> Vec<Record> {
    let maze = &search.maze_as_searched(maze);
    let fast = fast::can_run(search, maze).then(|| fast::run(search, maze));
    fast.into_iter().chain([search.run_plainly(maze).unwrap()]).collect()
}

fn near(maze: &Maze, cell: Cell) -> Vec<Cell> {
    oracle::neighbours(maze, (cell, 0)).into_iter().map(|((near, _), _)| near).collect()
}

/// The cells of each region, with the regions in the order of their first cells. Each move must have its reverse.
fn by_union_find(maze: &Maze) -> Vec<HashSet<Cell>> {
    let size = maze.size();
    let mut leaders: Vec<usize> = (0..size.area()).collect();
    let leader = |leaders: &[usize], cell| {
        let mut index = size.index(cell);
        while leaders[index] != index {
            index = leaders[index];
        }
        index
    };
    for cell in maze.grid().open_cells() {
        for near in near(maze, cell) {
            let [a, b] = [cell, near].map(|each| leader(&leaders, each));
            leaders[a.max(b)] = a.min(b);
        }
    }
    let mut regions: BTreeMap<usize, HashSet<Cell>> = BTreeMap::new();
    for cell in maze.grid().open_cells() {
        regions.entry(leader(&leaders, cell)).or_default().insert(cell);
    }
    regions.into_values().collect()
}

fn cells_of_each_region(record: &Record) -> Vec<HashSet<Cell>> {
    let regions = record.regions().unwrap();
    let cells = |(steps, number): (std::ops::Range<usize>, usize)| {
        assert!(
            steps
                .clone()
                .all(|step| regions.number_at(step) == number && regions.steps_around(step) == steps)
        );
        steps.map(|step| record.taken(step).unwrap().cell).collect()
    };
    regions.all().zip(1..).map(cells).collect()
}

/// Follows the search with a real stack or queue, and holds the timeline to that at every step.
fn assert_replays(search: Algorithm, record: Record) {
    let timeline = Timeline::new(record);
    let (record, maze) = (timeline.record(), timeline.record().maze());
    let (mut waiting, mut marked, mut peak) = (Vec::new(), HashSet::new(), 0);
    assert!(timeline.frontier(0, 9).is_empty() && record.added_by(0).is_empty());
    for step in 1..=record.steps() {
        if waiting.is_empty() {
            waiting.push(maze.grid().open_cells().find(|cell| !marked.contains(cell)).unwrap());
        }
        let is_stack = search.container() == Container::Stack;
        let cell = waiting.remove(if is_stack { waiting.len() - 1 } else { 0 });
        let is_skip = !marked.insert(cell) && search.repeats();
        let mut added = if is_skip { Vec::new() } else { near(maze, cell) };
        added.retain(|&near| if search.repeats() { !marked.contains(&near) } else { marked.insert(near) });
        waiting.extend(&added);
        peak = peak.max(waiting.len()).max(1);

        assert_eq!(record.taken(step).unwrap().cell, cell);
        assert!(record.added_by(step).iter().map(|entry| entry.cell).eq(added));
        let mut frontier: Vec<Cell> = timeline.frontier(step, 999).iter().map(|entry| entry.cell).collect();
        if is_stack {
            frontier.reverse();
        }
        assert_eq!(frontier, waiting, "{search:?} at {step}");
        let counts = timeline.counts(step);
        assert_eq!([counts.waiting, counts.most_waiting], [waiting.len(), peak]);
        for cell in maze.size().cells() {
            let copies = waiting.iter().filter(|&&each| each == cell).count();
            assert_eq!(timeline.tally(cell, step).waiting, copies);
            assert_eq!(timeline.entry_of(cell, step).is_some(), copies > 0 || marked.contains(&cell));
        }
    }
    let is_over = waiting.is_empty() && maze.grid().open_cells().all(|cell| marked.contains(&cell));
    assert_eq!(record.outcome(), if is_over { Outcome::Exhausted } else { Outcome::StepLimit });
    assert_eq!(record.peak_frontier(), peak.max(1));
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn regions_equal_those_of_union_find(maze in any_maze(40), has_knight_moves in prop::bool::weighted(0.2)) {
        let mut maze = regions_of(&maze);
        maze.rules.neighbours = "1,2 2,1 -1,2 -2,1 1,-2 2,-1 -1,-2 -2,-1".parse().ok().filter(|_| has_knight_moves);
        let expected = by_union_find(&maze);
        let sizes: Vec<usize> = expected.iter().map(HashSet::len).collect();
        for record in searches().flat_map(|search| records(search, &maze)) {
            prop_assert_eq!(&cells_of_each_region(&record), &expected);
            prop_assert_eq!(&record.region_sizes(), &sizes);
            prop_assert_eq!((record.outcome(), record.visited()), (Outcome::Exhausted, sizes.iter().sum()));
        }
    }

    #[test]
    fn the_stack_and_the_queue_are_right_at_every_step(maze in prop_oneof![any_maze(8), any_variant(6)], max_steps in 0..90usize) {
        for search in searches().filter(|search| search.container() != Container::CallStack) {
            let search = search.with_max_steps(max_steps);
            records(search, &regions_of(&maze)).into_iter().for_each(|record| assert_replays(search, record));
        }
    }

    #[test]
    fn both_engines_recurse_alike(maze in any_maze(20), max_steps in 0..400usize) {
        let courses = records(Algorithm::RECURSIVE.with_max_steps(max_steps), &regions_of(&maze)).into_iter().map(|record| {
            let (outcome, peak, timeline) = (record.outcome(), record.peak_frontier(), Timeline::new(record));
            (outcome, peak, (0..=timeline.record().steps()).map(|step| timeline.frontier(step, 5)).collect::<Vec<_>>())
        });
        let courses: Vec<_> = courses.collect();
        prop_assert_eq!(&courses[0], &courses[1]);
    }
}

#[test]
fn with_one_way_moves_a_region_is_what_its_first_cell_reaches() {
    let mut maze = regions_of(&maze("#S. ..."));
    maze.rules.neighbours = "0,1 1,0".parse().ok();
    assert!(searches().all(|search| search.solve(&maze).region_sizes() == [4, 1]));
}

#[test]
fn a_grid_of_walls_has_no_region() {
    for side in [3, 200] {
        let maze = Maze::of_regions(Grid::filled(Size::clamped(side, side), Tile::WALL));
        for record in searches().map(|search| search.try_solve(&maze).unwrap()) {
            assert_eq!((record.outcome(), record.region_sizes()), (Outcome::Exhausted, vec![]));
            assert_eq!(Summary::new(&record).regions.unwrap().count, 0);
            assert_eq!(Timeline::new(record).counts(0).waiting, 0);
        }
    }
}

#[test]
fn a_million_regions() {
    let grid = Grid::from_fn(Size::clamped(1415, 1415), |cell| Tile::wall_if((cell.row + cell.col) % 2 == 1));
    assert_eq!(Algorithm::BFS.try_solve(&Maze::of_regions(grid)).unwrap().region_sizes(), vec![1; 1_001_113]);
}

#[test]
fn other_searches_and_breaks_are_refused() {
    let mut maze = regions_of(&maze("S#E"));
    let refused = Algorithm::all().filter(|search| {
        search.try_solve(&maze).is_err_and(|error| error.to_string().contains("cannot find regions"))
    });
    assert!(refused.map(Algorithm::name).eq([
        "dfs-all-paths",
        "bidirectional",
        "dijkstra",
        "astar",
        "greedy"
    ]));
    maze.rules.breaks = 1;
    assert!(Algorithm::BFS.try_solve(&maze).unwrap_err().to_string().contains("walls may be broken"));
}

#[test]
fn a_program_begins_a_region_with_each_entry_that_has_no_parent() {
    let maze = regions_of(&maze("SE#.."));
    let steps = [(0, 0), (1, 1), (3, 0), (4, 3)].map(|(col, parent)| (Cell::new(0, col), parent));
    assert_eq!(Record::retracing(&maze, &steps, Some(2)).region_sizes(), [2, 2]);
    let entry = |(&(cell, parent), step)| ProgramEntry {
        cell,
        broken: 0,
        parent,
        step: Some(step),
        goes_on: true,
        number: None,
    };
    for (container, waiting) in [(Container::Queue, [0, 1, 0, 1, 0]), (Container::CallStack, [0, 1, 2, 1, 2])]
    {
        let search = ProgramSearch { container, entries: steps.iter().zip(1..).map(entry).collect() };
        let timeline = Timeline::new(Record::of_program(&maze, &search));
        assert_eq!((timeline.record().region_sizes(), timeline.record().path()), (vec![2, 2], None));
        assert_eq!([0, 1, 2, 3, 4].map(|step| timeline.frontier(step, 9).len()), waiting);
    }
}
