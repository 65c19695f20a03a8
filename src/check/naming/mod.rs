//! Names a mistake, where exactly one explains everything that a program did.

mod mistake;
#[cfg(test)]
mod tests;
mod wrapping;

pub(crate) use mistake::Mistake;
use wrapping::Wrapping;

use super::judge::{Trial, Verdict, gist};
use super::running::Ending;
use crate::maze::{Diagonals, Maze, Move, Neighbours, Order, Rules};
use crate::problem::{Guarantee, Language, Problem};
use crate::search::{Algorithm, GoalTest, Quirk};
use crate::words::listed;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Finding {
    pub(crate) mistake: Mistake,
    /// What was seen, and what to do about it.
    pub(crate) explanation: String,
    /// A search that does what the program does.
    pub(crate) model: Option<Algorithm>,
}

impl Finding {
    pub(super) fn new(mistake: Mistake, seen: &str, model: Option<Algorithm>) -> Self {
        Self { mistake, explanation: format!("{seen} {}", mistake.advice()), model }
    }
}

/// `shown` is the failure that is reported, and one of the `trials`. `language` is `None` for a command.
pub(super) fn name<'a>(
    problem: &Problem,
    language: Option<Language>,
    shown: &Trial,
    trials: &'a [Trial],
) -> Option<Finding> {
    if shown.run.ending == Ending::Overflowed {
        return Some(Finding::new(
            Mistake::RecursionDepth,
            "It made more calls at once than the judge allows.",
            None,
        ));
    }
    // A false model most likely differs on a failure, and costs least on a small maze.
    let mut trials: Vec<&Trial> = trials.iter().filter(|trial| trial.verdict != Verdict::Slow).collect();
    trials.sort_by_key(|trial| (!trial.has_failed(), trial.maze.size().area()));
    let conduct = |trial: &&'a Trial| (trial.run.ending, &*trial.gist);
    let failures: Vec<_> = trials.iter().filter(|trial| trial.has_failed()).map(conduct).collect();
    let commonest =
        failures.iter().copied().max_by_key(|one| failures.iter().filter(|other| *other == one).count());
    let lost =
        commonest.filter(|_| problem.guarantees(Guarantee::Path) && failures.len() + 3 <= trials.len());
    let evidence = Evidence { problem, language, rules: shown.maze.rules, trials, lost };
    let mut findings = [
        evidence.first_path(),
        evidence.off_by_one(),
        evidence.missing_direction(),
        evidence.no_path_value(),
        evidence.blocked_ends(),
        evidence.rows_for_columns(),
        evidence.negative_index(),
        evidence.one_visited_table(),
    ]
    .into_iter()
    .flatten();
    findings.next().filter(|_| findings.next().is_none())
}

struct Evidence<'a> {
    problem: &'a Problem,
    language: Option<Language>,
    rules: Rules,
    trials: Vec<&'a Trial>,
    /// Where a path is guaranteed, no answer is laid down for there being none. This may be the program's.
    lost: Option<(Ending, &'a str)>,
}

impl Evidence<'_> {
    fn failures(&self) -> impl Iterator<Item = &Trial> {
        self.trials.iter().copied().filter(|trial| trial.has_failed())
    }

    /// Whether the program answered as one that finds this many moves.
    fn says(&self, trial: &Trial, moves: Option<isize>) -> bool {
        let has_sound_route = match &trial.route {
            Some(route) => route.flaw.is_none(),
            None => moves.is_none() || self.problem.route_form().is_none(),
        };
        let is_typed = self.language.is_some_and(Language::is_typed);
        trial.run.ending == Ending::Finished
            && has_sound_route
            && trial.gist == gist(self.problem, moves, 1, is_typed)
    }

    fn agrees(&self, trial: &Trial, moves: Option<usize>) -> bool {
        let is_lost = moves.is_none() && self.lost == Some((trial.run.ending, &trial.gist));
        is_lost || self.says(trial, moves.map(|moves| moves as isize))
    }

    /// One that never does agrees with many models.
    fn finds_paths(&self) -> bool {
        let finds = |trial: &&&Trial| {
            trial.run.ending == Ending::Finished && trial.moves > Some(1) && !self.agrees(trial, None)
        };
        self.trials.iter().filter(finds).nth(2).is_some()
    }

    fn moves_by(&self, search: Algorithm, maze: &Maze) -> Option<usize> {
        self.problem.solved_by(&search.solve(maze)).moves
    }

    fn fits(&self, search: Algorithm) -> bool {
        self.trials.iter().all(|trial| self.agrees(trial, self.moves_by(search, &trial.maze)))
    }

    /// The orders in which programs list their moves: with four all, and with eight the usual ones.
    fn orders(&self) -> Vec<Vec<Move>> {
        let straight: Vec<Vec<Move>> =
            Order::all().map(|order| order.directions().map(Move::from).to_vec()).collect();
        if self.rules.diagonals == Diagonals::Off {
            return straight;
        }
        let turned = |way: &Move| Move { down: way.down + way.right, right: way.right - way.down };
        let mut orders = Vec::new();
        for first in &straight {
            for diagonal in straight.iter().map(|order| order.iter().map(turned).collect::<Vec<_>>()) {
                let round: Vec<Move> =
                    first.iter().zip(&diagonal).flat_map(|(&one, &other)| [one, other]).collect();
                let back = round.iter().rev().copied().collect();
                orders.extend([
                    [&first[..], &diagonal].concat(),
                    [&diagonal[..], first].concat(),
                    round,
                    back,
                ]);
            }
            // As two nested loops give them.
            let along = |way: &Move, axis: Move| way.down * axis.down + way.right * axis.right;
            let mut nested = self.rules.moves();
            nested.sort_by_key(|way| (along(way, first[0]), along(way, first[1])));
            orders.push(nested);
        }
        orders
    }

    /// Each of the searches, in each order.
    fn in_every_order(&self, searches: &[Algorithm]) -> Vec<Algorithm> {
        let reordered = |search: Algorithm| -> Vec<Algorithm> {
            if self.rules.diagonals == Diagonals::Any && search.quirk.is_none() {
                self.orders().iter().filter_map(|order| with_moves(search, order)).collect()
            } else {
                Order::all().map(|order| search.with_order(Some(order))).collect()
            }
        };
        searches.iter().copied().flat_map(reordered).collect()
    }

    fn first_path(&self) -> Option<Finding> {
        if self.failures().any(|trial| trial.verdict != Verdict::Wrong || trial.moves.is_none()) {
            return None;
        }
        let late = Algorithm::named("dfs-late-mark")?;
        let searches = [Algorithm::DFS, Algorithm::RECURSIVE, late, late.with_goal_test(GoalTest::Add)];
        let model = self.in_every_order(&searches).into_iter().find(|&search| self.fits(search))?;
        let seen = "Its answers are those of a depth-first search that stops at the first path.";
        Some(Finding::new(Mistake::FirstPath, seen, Some(model)))
    }

    fn off_by_one(&self) -> Option<Finding> {
        let is_off = |by: isize| {
            self.trials.iter().all(|trial| self.says(trial, trial.moves.map(|moves| moves as isize + by)))
        };
        let (_, word) = [(1, "more"), (-1, "less")].into_iter().find(|&(by, _)| is_off(by))?;
        Some(Finding::new(
            Mistake::OffByOne,
            &format!("Wherever there is a path, its answer is one {word} than is right."),
            None,
        ))
    }

    fn missing_direction(&self) -> Option<Finding> {
        self.finds_paths().then_some(())?;
        let all = self.rules.moves();
        let part = |mask: u32, is_in: bool| -> Vec<Move> {
            all.iter()
                .zip(0..)
                .filter(|(_, at)| (mask >> at & 1 == 1) == is_in)
                .map(|(&way, _)| way)
                .collect()
        };
        let mut masks: Vec<u32> = (1..(1 << all.len()) - 1).collect();
        masks.sort_by_key(|mask| mask.count_ones());
        masks.into_iter().find_map(|missing| {
            let model =
                with_moves(Algorithm::BFS, &part(missing, false)).filter(|&search| self.fits(search))?;
            let ways = listed(part(missing, true)).replace(" and ", " or ");
            let seen = format!("Its answers are those of a search that never moves {ways}.");
            let mut finding = Finding::new(Mistake::MissingDirection, &seen, Some(model));
            if part(missing, true).contains(&Move { down: 1, right: 0 })
                && !self.language.is_some_and(Language::is_typed)
            {
                finding.explanation +=
                    " If those are right: are the rows of a table all one list, as [[0] * m] * n makes them?";
            }
            Some(finding)
        })
    }

    fn no_path_value(&self) -> Option<Finding> {
        // To claim a path is another mistake.
        let claims_path = |trial: &Trial| {
            trial.route.is_some() || (!self.problem.asks_for_length() && self.says(trial, Some(1)))
        };
        let is_about_the_value =
            |trial: &Trial| trial.verdict == Verdict::Wrong && trial.moves.is_none() && !claims_path(trial);
        let without_path = self
            .trials
            .iter()
            .filter(|trial| trial.moves.is_none() && trial.maze.walled_ends().next().is_none());
        let (failed, passed): (Vec<&Trial>, Vec<&Trial>) = without_path.partition(|trial| trial.has_failed());
        let has_found_paths = self.trials.iter().filter(|trial| trial.moves > Some(1)).nth(9).is_some();
        let seen = "It is right wherever there is a path.";
        (self.failures().all(is_about_the_value)
            && has_found_paths
            && failed.len() >= 3.max(passed.len() * 3))
        .then(|| Finding::new(Mistake::NoPathValue, seen, None))
    }

    fn blocked_ends(&self) -> Option<Finding> {
        let kinds = [(true, false, "starts"), (false, true, "ends"), (true, true, "starts or ends")];
        kinds.into_iter().filter(|_| self.problem.walled_ends).find_map(|(start, goal, verb)| {
            let model = Algorithm::BFS.with_quirk(Quirk::Opens { start, goal });
            // A single cell is both ends, so a test of either may catch it.
            let agrees = |trial: &&Trial| {
                self.agrees(trial, self.moves_by(model, &trial.maze))
                    || (trial.maze.size().area() == 1 && !trial.has_failed())
            };
            let seen = format!(
                "Its answers are those of a search that {verb} inside a wall, where there is no path."
            );
            self.trials.iter().all(agrees).then(|| Finding::new(Mistake::BlockedEnds, &seen, Some(model)))
        })
    }

    fn rows_for_columns(&self) -> Option<Finding> {
        let two_wide = self.trials.iter().filter(|trial| trial.maze.rows().min(trial.maze.cols()) > 1);
        let (squares, oblongs): (Vec<&Trial>, Vec<&Trial>) =
            two_wide.partition(|trial| trial.maze.rows() == trial.maze.cols());
        let failed = oblongs.iter().filter(|trial| trial.has_failed()).count();
        let spares_squares =
            squares.len() >= 30 && self.failures().all(|trial| trial.maze.rows() != trial.maze.cols());
        let seen =
            format!("It is right on all {} square mazes tried, and fails on many others.", squares.len());
        (spares_squares && failed >= 3.max(oblongs.len() / 10))
            .then(|| Finding::new(Mistake::RowsForColumns, &seen, None))
    }

    fn negative_index(&self) -> Option<Finding> {
        if !matches!(self.language, None | Some(Language::Python)) || self.problem.may_break() {
            return None;
        }
        let has_negative = |trial: &Trial| trial.route.as_ref().is_some_and(|route| route.steps_below_zero);
        let shows_it = self.problem.route_form() == Some(crate::problem::RouteForm::Walk)
            && self.failures().any(has_negative);
        let fits = |search: Wrapping, moves: &[Move]| {
            let agrees = |trial: &&Trial| match search.search(&trial.maze, moves) {
                _ if trial.maze.walled_ends().next().is_some() => !trial.has_failed(),
                (_, overruns) if trial.verdict == Verdict::Crash => {
                    overruns && trial.run.ending == Ending::BadIndex
                }
                (moves, _) => self.agrees(trial, moves),
            };
            self.trials.iter().all(agrees)
        };
        let has_wrong_answers = self.failures().any(|trial| trial.verdict == Verdict::Wrong);
        let orders = self.orders();
        let is_modelled = || {
            has_wrong_answers
                && self.finds_paths()
                && Wrapping::all().any(|search| orders.iter().take(48).any(|moves| fits(search, moves)))
        };
        let seen = "It steps off the top or the left of the maze, and comes in again on the far side.";
        (shows_it || is_modelled()).then(|| Finding::new(Mistake::NegativeIndex, seen, None))
    }

    fn one_visited_table(&self) -> Option<Finding> {
        let searches = [Algorithm::BFS, Algorithm::named("bfs-late-mark")?]
            .map(|search| search.with_quirk(Quirk::OneTable));
        let model = self
            .in_every_order(&searches)
            .into_iter()
            .find(|&search| self.problem.may_break() && self.fits(search))?;
        let seen = "Its answers are those of a search in which a way that broke a wall shuts out a later one that did not.";
        Some(Finding::new(Mistake::OneVisitedTable, seen, Some(model)))
    }
}

fn with_moves(search: Algorithm, moves: &[Move]) -> Option<Algorithm> {
    let list = Neighbours::new(moves.iter().map(|way| [way.down.into(), way.right.into()])).ok()?;
    Some(search.with_quirk(Quirk::Moves(list)))
}

/// For a program that ran out of time on the `open` maze but not on the smaller ones, nor on a snake as large.
pub(super) fn too_much_work(open: &Maze) -> Finding {
    // Trying every path gives out at a side of about 7, and adding cells again and again at about 14.
    let search = Algorithm::named(if open.rows() <= 9 { "dfs-all-paths" } else { "bfs-unchecked" });
    let seen = format!(
        "It cannot finish an empty {0}×{0} maze, though it can a corridor that fills one, so it visits cells again and again.",
        open.rows()
    );
    Finding::new(Mistake::TooMuchWork, &seen, search)
}
