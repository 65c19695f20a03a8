//! What was found, as something for each pane to play.

use crate::app::playback::{Course, Guest};
use crate::check::{Likeness, Mistake, Report, Route};
use crate::maze::{Maze, Move};
use crate::search::{Algorithm, Container};
use crate::words::{counted, grouped};

/// Enough to see a search explode, and soon over.
const MOST_WASTED_STEPS: usize = 100_000;

fn search(algorithm: Algorithm, caption: [String; 2]) -> Guest {
    Guest { title: None, course: Course::Search(algorithm), caption, ending: None, cross: None }
}

fn right() -> Guest {
    search(
        Algorithm::BFS,
        ["A queue takes the nearest cell first,", "so its first path is a shortest one."].map(String::from),
    )
}

pub(super) fn of_finding(report: &Report, maze: &Maze) -> Option<[Guest; 2]> {
    let finding = report.finding.as_ref()?;
    let mut model = finding.model?;
    let container = match model.container() {
        Container::Stack => "A stack",
        Container::CallStack => "Recursion",
        _ => "A queue",
    };
    let moves = model.view_of(maze).rules.moves();
    let looking = match moves.len() {
        ..=4 => moves.iter().map(Move::to_string).collect::<Vec<_>>().join(", "),
        count => format!("in {count} directions"),
    };
    let mut evidence = format!("It agrees with yours on all {} mazes.", grouped(report.tried));
    if finding.mistake == Mistake::TooMuchWork {
        model = model.with_max_steps(MOST_WASTED_STEPS);
        evidence = "Its work grows as your program’s does.".to_owned();
    }
    Some([
        Guest {
            title: Some("A search like yours"),
            ..search(model, [format!("{container}, looking {looking}."), evidence])
        },
        right(),
    ])
}

pub(super) fn of_route(route: &Route, maze: &Maze) -> [Guest; 2] {
    let moves = maze.rules.moves();
    let is_move = |pair: &&[_]| moves.iter().any(|&way| maze.landing(pair[0], way) == Ok(pair[1]));
    let drawable = 1 + route.cells.windows(2).take_while(is_move).count();
    let steps: Vec<_> = route.cells.iter().copied().zip(0..drawable).collect();
    let told = route.flaw.as_ref().map_or_else(
        || format!("Its path has {}.", counted(drawable - 1, "move")),
        |flaw| flaw.sentence.clone(),
    );
    let end = Some(steps.len()).filter(|&end| end > 0);
    let cross = route.flaw.as_ref().map(|flaw| flaw.cell);
    [
        Guest {
            title: Some("Your path"),
            course: Course::Given(steps.into(), end),
            caption: [told, String::new()],
            ending: cross.map(|_| "Goes wrong"),
            cross,
        },
        right(),
    ]
}

pub(super) fn of_visits(likeness: &Likeness, maze: &Maze) -> [Guest; 2] {
    let steps = likeness.cells.iter().copied().zip(likeness.parents(maze)).collect();
    let end = likeness.cells.iter().position(|cell| maze.goals().contains(cell)).map(|at| at + 1);
    let caption = [
        format!("{}, as your program printed them.", counted(likeness.cells.len(), "cell")),
        format!("{}.", likeness.headline()),
    ];
    let nearest =
        search(likeness.nearest, ["The search that is nearest to yours.".to_owned(), String::new()]);
    [
        Guest {
            title: Some("Your visits"),
            course: Course::Given(steps, end),
            caption,
            ending: Some(if likeness.parting().is_some() { "Differs" } else { "Matches" }),
            cross: likeness.parting(),
        },
        nearest,
    ]
}
