use super::*;
use crate::check::judge::judge;
use crate::check::mazes::MazeMaker;
use crate::check::running::Run;

/// What is said of a program that finds these numbers of moves.
fn mistake_of(problem: &str, program: impl Fn(&Problem, &Maze) -> Option<isize>) -> Option<Mistake> {
    let problem = Problem::named(problem).unwrap();
    let trial = |maze: &Maze| {
        let output = answer_without_route(&problem, program(&problem, maze), 1, None);
        let value = problem.is_function().then(|| output.clone());
        judge(&problem, None, maze, Run { output, value, ..Run::default() }, None).unwrap()
    };
    let trials: Vec<Trial> = MazeMaker::new(&problem, 1).sample().iter().map(trial).collect();
    let shown = trials.iter().find(|trial| trial.has_failed()).expect("the program is wrong");
    name(&problem, Some(Language::Python), shown, &trials).map(|named| named.mistake)
}

fn by(search: Algorithm) -> impl Fn(&Problem, &Maze) -> Option<isize> {
    move |problem, maze| problem.solved_by(&search.solve(maze)).moves.map(|moves| moves as isize)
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
            mistake_of("steps", |_, maze| Some(wrapping.search(maze, &maze.rules.moves()).0? as isize)),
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
