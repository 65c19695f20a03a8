use super::*;
use crate::problem::Solved;

fn assert_reads_back(problem: &Problem, input: &Input) {
    let read = problem.read(problem.text(input).as_bytes()).unwrap();
    assert!(read == [input.clone()], "{}: {}", problem.name, problem.text(input));
    assert_eq!(problem.check_guarantees(input), Ok(()));
}

#[test]
fn every_maze_is_legal_as_the_program_reads_it() {
    for problem in Problem::built_in() {
        let mazes = MazeMaker::new(problem, 3).stages().concat();
        assert!(mazes.len() >= 1200, "{}: {}", problem.name, mazes.len());
        mazes.iter().step_by(3).for_each(|input| assert_reads_back(problem, input));
        assert_eq!(mazes.iter().map(Input::longest_side).max(), Some(problem.sides[1].min(MOST_USUAL_SIDE)));
        let answers: Vec<Solved> =
            mazes.iter().step_by(5).map(|input| problem.solve(input).unwrap()).collect();
        let without_path = answers.iter().filter(|&solved| *solved == Solved::NoPath).count();
        let may_lack_path = matches!(problem.question, Question::Path | Question::Farthest)
            && !problem.guarantees(Guarantee::Path);
        assert!(
            answers.len() - without_path > 50 && (without_path > 10 || !may_lack_path),
            "{}",
            problem.name
        );
    }
}

#[test]
fn the_edges_of_what_a_problem_allows_are_tried() {
    let has = |name: &str, is_edge: fn(&Input) -> bool| {
        MazeMaker::new(&Problem::named(name).unwrap(), 1).stages().concat().iter().any(is_edge)
    };
    assert!(has("boj-2667", |input| input.grid().open_cells().count() == 0));
    assert!(has("leetcode-994", |input| input.size().area() == 1 && input.grid().open_cells().count() == 0));
    assert!(has("boj-7562", |input| input.starts() == input.goals()));
    assert!(has("leetcode-1293", |input| {
        let size = input.size();
        size.rows() <= 3 && input.breaks() >= 3 && input.grid().open_cells().count() * 4 < size.area()
    }));
}

#[test]
fn a_shape_keeps_within_the_most_cells() {
    let problem = Problem::named("leetcode-542").unwrap();
    let size =
        |rows, cols| MazeMaker::new(&problem, 1).shaped(Shape::Open, rows, cols).unwrap().size().to_string();
    assert_eq!(
        [size(1, 9000), size(2, 8192), size(500, 500)],
        [(1, 8192), (2, 5000), (100, 100)].map(|(rows, cols)| Size::clamped(rows, cols).to_string())
    );
}

#[test]
fn mazes_like_a_sample_keep_its_unique_symbols_and_vary_the_others() {
    let problem = Problem::like("fire", b"3 4\n#J.F\n#..F\n....\n").unwrap();
    let mazes = MazeMaker::new(&problem, 1).sample();
    mazes.iter().for_each(|input| assert_reads_back(&problem, input));
    let counts = |symbol| {
        mazes.iter().map(|input| problem.text(input).matches(symbol).count()).collect::<HashSet<_>>()
    };
    assert_eq!(counts('J'), [1].into());
    assert!(counts('F').is_superset(&[0, 1, 2, 3].into()));
}

#[test]
fn the_seed_decides_the_mazes() {
    let problem = Problem::named("cses-1193").unwrap();
    let sample = |seed| MazeMaker::new(&problem, seed).sample();
    assert!(sample(1) == sample(1) && sample(1) != sample(2));
}
