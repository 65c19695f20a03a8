use super::*;
use crate::generate::{Generator, Recipe};
use crate::maze::{Size, Tile};
use crate::search::{Algorithm, Measure, Played};
use crate::testing::maze;

fn bfs_colours() -> &'static SearchColours {
    Palette::of(false).colours(SearchColoursId::new(Algorithm::BFS, [].into_iter()))
}

fn scene(maze: &Maze, step: usize, viewport: Viewport) -> Scene {
    let solution = Solution::new(&Played::Search(Algorithm::BFS), maze, Measure::Moves).unwrap();
    let palette = Palette::of(false);
    let route = solution.path.as_deref().filter(|_| solution.is_over(step));
    let layers = [Layer { solution: &solution, colours: bfs_colours(), route, inspected_route: None }];
    View { layers: &layers, step, ..View::plain(maze, &Overview::new(maze.grid()), palette) }.scene(viewport)
}

#[test]
fn cells_are_tinted_once_visited_and_outlined_while_waiting() {
    let maze = maze("S..#E");
    let viewport = Viewport::fitted(maze.size(), [100.0, 20.0], 1.0, 20.0);
    let Scene { bitmap, marks, .. } = scene(&maze, 2, viewport);
    let palette = Palette::of(false);
    assert!(
        bitmap.colours[..2].iter().all(|&colour| colour != palette.floor)
            && bitmap.colours[0] != bitmap.colours[1]
    );
    assert_eq!(bitmap.colours[2..], [palette.floor, palette.wall, palette.floor]);
    let outlined = marks.iter().filter_map(|mark| match mark {
        Mark::Box { centre, outline: Some(_), .. } => Some(*centre),
        _ => None,
    });
    assert_eq!(outlined.collect::<Vec<_>>(), [[50.0, 10.0]]);
}

#[test]
fn a_scene_is_as_large_as_the_view_and_still_shows_the_path_and_the_ends() {
    let recipe =
        Recipe { generator: Generator::Backtracker, size: Size::clamped(601, 601), seed: 1, loops: 0 };
    let maze = recipe.generate().unwrap();
    let fitted = Viewport::fitted(maze.size(), [100.0; 2], 1.0, 20.0);
    let path = bfs_colours().path;
    for viewport in [fitted, Viewport { scale: 10.0, ..fitted }] {
        let Scene { bitmap, marks, ends } = scene(&maze, 1 << 30, viewport);
        let points = |mark: &Mark| {
            if let Mark::Line { points, colour, .. } = mark
                && *colour == path
            {
                points.len()
            } else {
                0
            }
        };
        let stroked: usize = marks.iter().map(points).sum();
        assert!(bitmap.colours.len() <= 100 * 100 && stroked < 1000, "{stroked}");
        assert!(stroked > 0 || bitmap.colours.contains(&path));
        assert!(
            ends.iter()
                .any(|mark| matches!(mark, Mark::Text { text, size, .. } if text == "S" && *size > 8.0))
        );
    }
}

#[test]
fn stripes_average_to_one_colour_when_zoomed_out() {
    let size = Size::clamped(512, 512);
    let maze = Maze::opening_ends(
        Grid::from_fn(size, |cell| Tile::wall_if(cell.col % 2 == 1)),
        Cell::new(0, 0),
        &[Cell::new(1, 0)],
    );
    for extent in [97.0, 300.0, 511.0] {
        let colours = scene(&maze, 0, Viewport::fitted(size, [extent; 2], 1.0, 20.0)).bitmap.colours;
        assert!(colours.iter().all(|&colour| colour == colours[0]));
    }
}

#[test]
fn an_overview_follows_edits() {
    let mut grid = Grid::filled(Size::clamped(37, 21), Tile::FLOOR);
    let mut overview = Overview::new(&grid);
    for (cell, tile) in [(Cell::new(36, 20), Tile::WALL), (Cell::new(3, 4), Tile::terrain(5))] {
        grid.set(cell, tile);
        overview.catch_up(&grid);
        let fresh = Overview::new(&grid);
        for level in 1..=4 {
            let row = cell.row >> level;
            assert_eq!(overview.walls.level(level).row(row), fresh.walls.level(level).row(row));
            assert_eq!(overview.terrain.level(level).row(row), fresh.terrain.level(level).row(row));
        }
    }
    assert_eq!((overview.walls.level(1).row(18)[10], overview.terrain.level(1).row(1)[2]), (255, 64));
}

#[test]
fn every_goal_shows_however_many_there_are_and_the_one_reached_is_marked() {
    let size = Size::clamped(60, 60);
    let goals: Vec<Cell> = size.cells().rev().take(59 * 60).collect();
    let maze = Maze::opening_ends(Grid::filled(size, Tile::FLOOR), Cell::new(0, 0), &goals);
    let viewport = Viewport::fitted(size, [600.0; 2], 1.0, 20.0);
    let Scene { bitmap, ends, .. } = scene(&maze, usize::MAX, viewport);
    assert!(goals.iter().all(|&goal| bitmap.colours[size.index(goal)] == Palette::of(false).goal));
    let reached = viewport.centre(Cell::new(1, 0));
    assert!(
        ends.iter().any(|mark| matches!(mark, Mark::Text { text, at, .. } if text == "E" && *at == reached))
    );
}

#[test]
fn every_number_and_cost_is_shown_and_nothing_is_drawn_through_one() {
    let mut maze = maze("S.5 .7. ..E");
    maze.draw(|grid| grid.set(Cell::new(2, 2), Tile::terrain(9)));
    let solution = Solution::new(&Played::Search(Algorithm::BFS), &maze, Measure::Moves).unwrap();
    let trace = solution.route_to(solution.timeline.entry_of(Cell::new(2, 1), 9).unwrap());
    let layers = [Layer {
        solution: &solution,
        colours: bfs_colours(),
        route: solution.path.as_deref(),
        inspected_route: Some(&trace),
    }];
    let overview = Overview::new(maze.grid());
    let annotations =
        Annotations { numbers: Numbers::Distance, arrows: true, tree: true, ..Annotations::default() };
    let view =
        View { layers: &layers, step: 9, annotations, ..View::plain(&maze, &overview, Palette::of(false)) };
    let Scene { marks, ends, .. } = view.scene(Viewport::fitted(maze.size(), [120.0; 2], 1.0, 40.0));
    let marks = [marks, ends].concat();
    let covers = |mark: &Mark, at: Point| matches!(mark, Mark::Box { centre, size, outline: None, .. } if (0..2).all(|axis| (centre[axis] - at[axis]).abs() < size[axis] / 2.0));
    let last_line = marks.iter().rposition(|mark| matches!(mark, Mark::Line { .. })).unwrap();
    let mut texts = Vec::new();
    for (index, mark) in marks.iter().enumerate() {
        if let Mark::Text { at, text, .. } = mark {
            assert!(marks[last_line..index].iter().any(|mark| covers(mark, *at)), "{text} has no plate");
            assert!(!marks[index..].iter().any(|mark| covers(mark, *at)), "{text} is hidden");
            texts.push(text.as_str());
        }
    }
    texts.sort_unstable();
    assert_eq!(texts.concat(), "011222334579ES");
}

#[test]
fn a_cell_that_is_visited_again_says_how_often() {
    let maze = maze("S.. ... ..E");
    let unchecked = Algorithm::named("bfs-unchecked").unwrap();
    let solution = Solution::new(&Played::Search(unchecked), &maze, Measure::Moves).unwrap();
    let layers = [Layer { solution: &solution, colours: bfs_colours(), route: None, inspected_route: None }];
    let overview = Overview::new(maze.grid());
    let view = View { layers: &layers, step: 99, ..View::plain(&maze, &overview, Palette::of(false)) };
    let Scene { marks, ends, .. } = view.scene(Viewport::fitted(maze.size(), [120.0; 2], 1.0, 40.0));
    let texts = marks
        .iter()
        .chain(&ends)
        .filter_map(|mark| if let Mark::Text { text, .. } = mark { Some(text.as_str()) } else { None });
    assert_eq!(texts.collect::<Vec<_>>(), ["×2", "×3", "×3", "E", "×6", "S"]);
}

#[test]
fn a_tree_grows_with_the_clock_and_a_wide_one_shows_its_widths() {
    let plot = Plot { origin: [0.0; 2], extent: [400.0, 200.0], unit: 1.0, deepest: 10, first_depth: 0 };
    for (side, title) in [(4, "Search tree"), (200, "The tree’s width")] {
        let solution = Solution::new(
            &Played::Search(Algorithm::BFS),
            &Maze::blank(Size::clamped(side, side)),
            Measure::Moves,
        )
        .unwrap();
        let tree = Tree::new(&solution);
        let marks = [0, side * side / 2, side * side]
            .map(|step| tree.marks(&solution, plot, step, None, bfs_colours(), Palette::of(false)).len());
        assert!(marks.is_sorted_by(|earlier, later| earlier < later));
        let [shown, depth] = tree.caption(&solution, plot, side * side);
        assert!(shown.starts_with(title) && depth == format!("{} deep", 2 * side - 2));
    }
}

#[test]
fn a_finished_search_keeps_its_waiting_cells_and_its_fork_until_they_are_asked_for() {
    let maze = maze("S.E .#. ...");
    let solution = Solution::new(&Played::Search(Algorithm::DFS), &maze, Measure::Moves).unwrap();
    let layers = [Layer { solution: &solution, colours: bfs_colours(), route: None, inspected_route: None }];
    let overview = Overview::new(maze.grid());
    let has_outline_and_dots = |shows_why| {
        let annotations = Annotations { shows_why, ..Annotations::default() };
        let view = View {
            layers: &layers,
            step: 99,
            annotations,
            ..View::plain(&maze, &overview, Palette::of(false))
        };
        let marks = view.scene(Viewport::fitted(maze.size(), [120.0; 2], 1.0, 40.0)).marks;
        [true, false].map(|is_outline| {
            marks
                .iter()
                .any(|mark| matches!(mark, Mark::Box { outline, .. } if outline.is_some() == is_outline))
        })
    };
    assert_eq!([false, true].map(has_outline_and_dots), [[false; 2], [true; 2]]);
}

#[test]
fn two_paths_on_one_maze_differ_in_width_and_the_grid_shows_on_walls() {
    let maze = maze("S.E .#. ...");
    let solutions = [Algorithm::DFS, Algorithm::BFS]
        .map(|search| Solution::new(&Played::Search(search), &maze, Measure::Moves).unwrap());
    let layers = solutions.each_ref().map(|solution| Layer {
        solution,
        colours: bfs_colours(),
        route: solution.path.as_deref(),
        inspected_route: None,
    });
    let overview = Overview::new(maze.grid());
    for palette in [false, true].map(Palette::of) {
        let view = View { layers: &layers, step: 99, ..View::plain(&maze, &overview, palette) };
        let marks = view.scene(Viewport::fitted(maze.size(), [120.0; 2], 1.0, 40.0)).marks;
        let lines: Vec<(f32, Colour)> = marks
            .iter()
            .filter_map(|mark| {
                if let Mark::Line { width, colour, .. } = mark { Some((*width, *colour)) } else { None }
            })
            .collect();
        let [(_, grid), .., (first, _), _, (second, _)] = lines[..] else { panic!("{lines:?}") };
        assert!(first > 3.0 * second);
        for under in [palette.wall, palette.floor] {
            assert!(under.mix(grid, grid.0[3]).0[1].abs_diff(under.0[1]) > 12);
        }
    }
}

#[test]
fn each_region_has_its_tint_and_its_number_and_the_scan_shows_until_the_end() {
    let maze = crate::testing::regions_of(&maze("S#.#E"));
    let viewport = Viewport::fitted(maze.size(), [100.0, 20.0], 1.0, 20.0);
    let palette = Palette::of(false);
    let [during, after] = [2, 3].map(|step| scene(&maze, step, viewport));
    let tints = palette.regions.map(|[_, strongest]| strongest);
    assert_eq!(after.bitmap.colours, [tints[0], palette.wall, tints[1], palette.wall, tints[2]]);
    assert_eq!(during.bitmap.colours[4], palette.floor);
    let texts = |scene: &Scene| {
        let text = |mark: &Mark| if let Mark::Text { text, .. } = mark { Some(text.clone()) } else { None };
        scene.ends.iter().filter_map(text).collect::<String>()
    };
    assert_eq!([texts(&during), texts(&after)], ["12", "123"]);
    let scan_line = |scene: &Scene| {
        scene.marks.iter().find_map(|mark| match mark {
            Mark::Line { points, colour, .. } if *colour == palette.start => Some(points.clone()),
            _ => None,
        })
    };
    assert_eq!(scan_line(&during).unwrap(), [[0.0, 20.0], [60.0, 20.0], [60.0, 0.0], [100.0, 0.0]]);
    assert_eq!(scan_line(&after), None);
}

#[test]
fn zoomed_out_a_large_region_keeps_its_tint_and_its_number() {
    let size = Size::clamped(400, 400);
    let maze = Maze::of_regions(Grid::from_fn(size, |cell| {
        Tile::wall_if(cell.row == 200 || (cell.row < 8 && cell.col % 8 == 7) || cell.row == 8)
    }));
    let Scene { bitmap, ends, .. } = scene(&maze, usize::MAX, Viewport::fitted(size, [100.0; 2], 1.0, 20.0));
    // Fifty small regions come before the two large ones.
    let [_, strongest] = Palette::of(false).regions[51 % 7];
    let last = bitmap.colours[bitmap.colours.len() - 1];
    assert!(std::iter::zip(last.0, strongest.0).all(|(a, b)| a.abs_diff(b) < 8), "{last:?}");
    let numbers =
        ends.iter().filter_map(|mark| if let Mark::Text { text, .. } = mark { Some(text) } else { None });
    assert_eq!(numbers.collect::<Vec<_>>(), ["52", "51"]);
}
