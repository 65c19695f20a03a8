use super::*;
use crate::check::judge::judge;
use crate::check::mazes::MazeMaker;
use crate::check::running::Run;
use crate::maze::Maze;
use crate::problem::Input;

/// What is said of a program that prints, or returns, this.
fn mistake_of_answers(problem: &str, program: impl Fn(&Problem, &Input) -> String) -> Option<Mistake> {
    let problem = Problem::named(problem).unwrap();
    let trial = |input: &Input| {
        let output = program(&problem, input);
        let value = problem.is_function().then(|| output.clone());
        judge(&problem, &[], input, Run { output, value, ..Run::default() }, None).unwrap()
    };
    let trials: Vec<Trial> = MazeMaker::new(&problem, 1).sample().iter().map(trial).collect();
    let shown = trials.iter().find(|trial| trial.has_failed()).expect("the program is wrong");
    name(&problem, Some(Language::Python), shown, &trials).map(|named| named.mistake)
}

/// What is said of a program that finds these numbers of moves.
fn mistake_of(problem: &str, program: impl Fn(&Problem, &Maze) -> Option<isize>) -> Option<Mistake> {
    mistake_of_answers(problem, |problem, input| {
        let solved = program(problem, input.maze().unwrap()).map_or(Solved::NoPath, Solved::Count);
        answer_without_route(problem, &solved, 1, None)
    })
}

fn by(search: Algorithm) -> impl Fn(&Problem, &Maze) -> Option<isize> {
    move |_, maze| search.solve(maze).path().map(|path| path.len() as isize - 1)
}

fn right(problem: &Problem, maze: &Maze) -> Option<isize> {
    by(Algorithm::BFS)(problem, maze)
}

fn never_up() -> Algorithm {
    Algorithm::BFS.with_quirk(Quirk::Moves("0,1 1,0 0,-1".parse().unwrap()))
}

#[test]
fn each_model_is_known_by_its_answers() {
    let recursive = Algorithm::RECURSIVE.with_order("DLUR".parse().ok());
    let unchecked_start = Algorithm::BFS.with_quirk(Quirk::IgnoresWallOn { start: true, goal: false });
    let wrapping = Wrapping::all().next().unwrap();
    let is_square = |maze: &Maze| maze.rows() == maze.cols();
    let found = [
        (mistake_of("boj-2178", by(recursive)), Mistake::FirstPath),
        (mistake_of("leetcode-1091", by(Algorithm::DFS)), Mistake::FirstPath),
        (mistake_of("steps", |problem, maze| Some(right(problem, maze)? + 1)), Mistake::OffByOne),
        (mistake_of("atcoder-atc001a", by(never_up())), Mistake::MissingDirection),
        (mistake_of("steps", |problem, maze| right(problem, maze).or(Some(0))), Mistake::NoPathValue),
        (
            mistake_of(
                "leetcode-1091",
                by(Algorithm::BFS.with_quirk(Quirk::Moves("0,1 1,0 0,-1 -1,0".parse().unwrap()))),
            ),
            Mistake::MissingDirection,
        ),
        (mistake_of("leetcode-1091", by(unchecked_start)), Mistake::BlockedEnds),
        (
            mistake_of("steps", |problem, maze| right(problem, maze).filter(|_| is_square(maze))),
            Mistake::RowsForColumns,
        ),
        (
            mistake_of("steps", |_, maze| Some(wrapping.search(maze, &maze.rules.moves()).moves? as isize)),
            Mistake::NegativeIndex,
        ),
        (
            mistake_of("leetcode-1293", by(Algorithm::BFS.with_quirk(Quirk::OneVisitedTable))),
            Mistake::OneVisitedTable,
        ),
    ];
    for (found, mistake) in found {
        assert_eq!(found, Some(mistake));
    }
}

#[test]
fn what_no_one_model_explains_has_no_name() {
    assert_eq!(mistake_of("steps", |problem, maze| Some(right(problem, maze)? + 2)), None);
    assert_eq!(mistake_of("cses-1193", |problem, maze| Some(by(never_up())(problem, maze)? + 1)), None);
    assert_eq!(mistake_of("steps", |problem, maze| right(problem, maze).filter(|_| maze.rows() > 1)), None);
    assert_eq!(mistake_of("steps", |_, _| None), None);
    assert_eq!(mistake_of("programmers-1844", |_, _| None), None);
    assert_eq!(mistake_of("boj-2178", |_, _| Some(-7)), None);
    assert_eq!(mistake_of("atcoder-atc001a", |_, _| Some(1)), None);
}

#[test]
fn the_usual_faults_in_counting_regions_are_known_by_their_answers() {
    let with_sizes = |name, moves: &str, counted: fn(usize) -> usize| {
        mistake_of_answers(name, |problem, input| {
            let search = Algorithm::BFS.with_quirk(Quirk::Moves(moves.parse().unwrap()));
            let sizes = search.solve(input.maze().unwrap()).region_sizes();
            problem.answer(&Solved::Regions(sizes.into_iter().map(counted).collect()), 1, None)
        })
    };
    let (four, eight) = ("0,1 1,0 0,-1 -1,0", "0,1 1,0 0,-1 -1,0 1,1 1,-1 -1,1 -1,-1");
    let unsorted = mistake_of_answers("boj-2667", |_, input| {
        let sizes = Algorithm::BFS.solve(input.maze().unwrap()).region_sizes();
        [sizes.len()].iter().chain(&sizes).map(|number| format!("{number}\n")).collect()
    });
    let found = [
        (with_sizes("boj-4963", four, |size| size), Some(Mistake::MissingDirection)),
        (with_sizes("leetcode-200", eight, |size| size), Some(Mistake::ExtraDiagonals)),
        (with_sizes("boj-2667", four, |size| size + usize::from(size > 1)), Some(Mistake::UnmarkedFirstCell)),
        (
            with_sizes("boj-1926", four, |size| size - usize::from(size == 1)),
            Some(Mistake::UnmarkedFirstCell),
        ),
        (with_sizes("leetcode-695", four, |size| size - 1), Some(Mistake::OffByOne)),
        (with_sizes("leetcode-695", four, |size| size * 2), None),
        (unsorted, Some(Mistake::SizesUnsorted)),
    ];
    for (index, (found, mistake)) in found.into_iter().enumerate() {
        assert_eq!(found, mistake, "case {index}");
    }
}

#[test]
fn a_wrong_number_for_unreached_cells_is_named() {
    let found = mistake_of_answers("boj-14940", |problem, input| {
        problem.answer(&problem.solve(input).unwrap(), 1, None).replace("-1", "0")
    });
    assert_eq!(found, Some(Mistake::NoPathValue));
}
