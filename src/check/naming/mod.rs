//! Names a mistake, where exactly one explains everything that a program did.

mod by_size;
mod mistake;
mod regions;
#[cfg(test)]
mod tests;
mod wrapping;

pub(super) use by_size::{grows_too_fast, right_up_to, too_much_work};
pub(crate) use mistake::{Mistake, NamedMistake};
use wrapping::Wrapping;

use super::judge::answer_without_route;
use super::mazes::MOST_USUAL_SIDE;
use super::running::Ending;
use super::{Trial, Verdict};
use crate::maze::{Diagonals, Direction, Grid, Move, Neighbours, Order, Rules, Tile};
use crate::problem::{Guarantee, Problem, Question, RouteForm, Solved};
use crate::search::{Algorithm, GoalTest, Quirk, fewest_walls};
use crate::words::{Language, Message, message};

/// How a run ended, and what it answered without any route.
type Behaviour<'a> = (Ending, &'a str);

fn behaviour(trial: &Trial) -> Behaviour<'_> {
    (trial.run.ending, &trial.answer_without_route)
}

fn named(mistake: Mistake, symptom: Message, model: Option<Algorithm>) -> NamedMistake {
    NamedMistake { mistake, symptom, model }
}

/// `shown` is the failure that is reported, and one of the `trials`. `language` is `None` for a command.
pub(super) fn name(
    problem: &Problem,
    language: Option<Language>,
    shown: &Trial,
    trials: &[Trial],
) -> Option<NamedMistake> {
    if shown.run.ending == Ending::Overflowed {
        return Some(named(Mistake::RecursionDepth, message!("symptom-recursion-depth"), None));
    }
    if let Some(named) = by_size::size_limit(shown, trials) {
        return Some(named);
    }
    // A model would take too long on the large mazes, and one that is wrong only there has no other name.
    if shown.input.longest_side() > MOST_USUAL_SIDE {
        return None;
    }
    // Small failures come first, because they rule out a wrong model soonest.
    let mut trials: Vec<&Trial> = trials.iter().filter(|trial| trial.verdict != Verdict::Slow).collect();
    trials.sort_by_key(|trial| (!trial.has_failed(), trial.size().area()));
    let failures: Vec<_> =
        trials.iter().filter(|trial| trial.has_failed()).map(|trial| behaviour(trial)).collect();
    let commonest =
        failures.iter().copied().max_by_key(|one| failures.iter().filter(|other| *other == one).count());
    let when_no_path =
        commonest.filter(|_| problem.guarantees(Guarantee::Path) && failures.len() + 3 <= trials.len());
    let rules = trials.iter().find_map(|trial| trial.input.maze())?.rules;
    let evidence = Evidence { problem, language, rules, trials, when_no_path };
    let mut fitting = [
        evidence.first_path(),
        evidence.off_by_one(),
        evidence.missing_direction(),
        evidence.no_path_value(),
        evidence.blocked_ends(),
        evidence.rows_for_columns(),
        evidence.negative_index(),
        evidence.one_visited_table(),
        evidence.extra_diagonals(),
        evidence.unreached_cells(),
        evidence.unmarked_first_cell(),
        evidence.sizes_off_by_one(),
        evidence.sizes_unsorted(),
    ]
    .into_iter()
    .flatten();
    let only = fitting.next().filter(|_| fitting.next().is_none())?;
    // No search that a pane can play counts walls as such a program does.
    Some(NamedMistake { model: only.model.filter(|_| problem.question != Question::FewestWalls), ..only })
}

/// For a program that is right on each of several cases alone, but not on all of them in one input.
pub(super) fn left_over_state() -> NamedMistake {
    named(Mistake::LeftOverState, message!("symptom-left-over-state"), None)
}

/// What a program did on the mazes that were tried. A method that is named after a mistake tests for that mistake.
struct Evidence<'a> {
    problem: &'a Problem,
    language: Option<Language>,
    rules: Rules,
    trials: Vec<&'a Trial>,
    /// A problem that guarantees a path does not say what to answer without one. So the program's commonest failure is
    /// taken to be what it does when it finds none.
    when_no_path: Option<Behaviour<'a>>,
}

impl Evidence<'_> {
    fn failures(&self) -> impl Iterator<Item = &Trial> {
        self.trials.iter().copied().filter(|trial| trial.has_failed())
    }

    /// Whether the program gave the answer that is made from this.
    fn answers_with(&self, trial: &Trial, solved: &Solved) -> bool {
        let has_sound_route = match &trial.route {
            Some(route) => route.flaw.is_none(),
            None => *solved == Solved::NoPath || self.problem.route_form().is_none(),
        };
        trial.run.ending == Ending::Finished
            && has_sound_route
            && trial.answer_without_route == answer_without_route(self.problem, solved, 1, self.language)
    }

    fn agrees(&self, trial: &Trial, solved: &Solved) -> bool {
        let finds_no_path = *solved == Solved::NoPath && self.when_no_path == Some(behaviour(trial));
        finds_no_path || self.answers_with(trial, solved)
    }

    /// A program that never finds a path agrees with many models, and so tells us nothing.
    fn finds_paths(&self) -> bool {
        let finds = |trial: &&&Trial| {
            let has_way_to_go = trial.solved != Solved::NoPath && trial.moves().is_none_or(|moves| moves > 1);
            trial.run.ending == Ending::Finished && has_way_to_go && !self.agrees(trial, &Solved::NoPath)
        };
        self.trials.iter().filter(finds).nth(2).is_some()
    }

    fn agrees_with_search(&self, trial: &Trial, search: Algorithm) -> bool {
        // With nowhere to start, every search does the same.
        let Some(maze) = trial.input.maze() else { return !trial.has_failed() };
        let solved = match self.problem.question {
            // Here only the search's moves are taken for the program's.
            Question::FewestWalls if search.quirk.is_some() => {
                Ok(fewest_walls(&search.maze_as_searched(maze))
                    .map_or(Solved::NoPath, |walls| Solved::Count(walls as isize)))
            }
            // A program that counts walls goes through any number of them.
            Question::FewestWalls => {
                let mut open = maze.with_grid(Grid::filled(maze.size(), Tile::FLOOR));
                open.rules.breaks = 0;
                search.try_solve(&open).map(|record| self.problem.solved_by(&trial.input, &record))
            }
            _ => search.try_solve(maze).map(|record| self.problem.solved_by(&trial.input, &record)),
        };
        solved.is_ok_and(|solved| self.agrees(trial, &solved))
    }

    /// Whether the program answered as this search would in every trial.
    fn fits(&self, search: Algorithm) -> bool {
        self.trials.iter().all(|trial| self.agrees_with_search(trial, search))
    }

    /// The orders in which a program may list its moves. Eight moves have too many, so only the usual ones are given.
    fn orders(&self) -> Vec<Vec<Move>> {
        let straight: Vec<Vec<Move>> =
            Order::all().map(|order| order.directions().map(Move::from).to_vec()).collect();
        if let Some(list) = self.rules.neighbours {
            return vec![list.moves().to_vec()];
        } else if self.rules.diagonals == Diagonals::Off {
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
            // This is the order in which two nested loops give them.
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

    fn first_path(&self) -> Option<NamedMistake> {
        let has_other_fault =
            |trial: &Trial| trial.verdict != Verdict::Wrong || trial.solved == Solved::NoPath;
        if self.rules.regions || self.failures().any(has_other_fault) {
            return None;
        }
        if self.problem.question == Question::FewestWalls {
            let fits = self.in_every_order(&[Algorithm::BFS]).into_iter().any(|search| self.fits(search));
            return fits
                .then(|| named(Mistake::FirstPath, message!("symptom-first-path-through-walls"), None));
        }
        let late = Algorithm::named("dfs-late-mark")?;
        let searches = [Algorithm::DFS, Algorithm::RECURSIVE, late, late.with_goal_test(GoalTest::Add)];
        let model = self.in_every_order(&searches).into_iter().find(|&search| self.fits(search))?;
        Some(named(Mistake::FirstPath, message!("symptom-first-path"), Some(model)))
    }

    fn off_by_one(&self) -> Option<NamedMistake> {
        let is_off = |by: isize| {
            self.trials.iter().all(|trial| match trial.moves() {
                // With no start there is nothing to count, so the answer may be right.
                Some(_) if trial.input.maze().is_none() && !trial.has_failed() => true,
                Some(moves) => self.answers_with(trial, &Solved::Count(moves + by)),
                None => !trial.has_failed(),
            })
        };
        let by = [1, -1].into_iter().find(|&by| is_off(by))?;
        Some(named(Mistake::OffByOne, message!("symptom-off-by-one", is_more = by > 0), None))
    }

    fn missing_direction(&self) -> Option<NamedMistake> {
        let all = self.rules.moves();
        // Every part of the list is tried, and a longer list has too many parts.
        (self.finds_paths() && all.len() <= 8).then_some(())?;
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
            let missing = part(missing, true);
            // Rows that are all one list mark a whole column at once, and so the search never moves down either.
            let may_be_shared_rows = missing.contains(&Move { down: 1, right: 0 })
                && !self.language.is_some_and(Language::is_typed);
            let symptom = if missing == Direction::DIAGONAL.map(Move::from) {
                message!("symptom-missing-diagonals")
            } else {
                message!("symptom-missing-direction", missing = Message::any_of(missing), may_be_shared_rows)
            };
            Some(named(Mistake::MissingDirection, symptom, Some(model)))
        })
    }

    fn extra_diagonals(&self) -> Option<NamedMistake> {
        let all = Rules { diagonals: Diagonals::Any, ..self.rules }.moves();
        let model = with_moves(Algorithm::BFS, &all)
            .filter(|&search| self.rules.has_only_straight_moves() && self.fits(search))?;
        Some(named(Mistake::ExtraDiagonals, message!("symptom-extra-diagonals"), Some(model)))
    }

    /// The distances are right, but not what is given for a wall or for a cell that cannot be reached.
    fn unreached_cells(&self) -> Option<NamedMistake> {
        let is_only_there = |trial: &Trial| {
            let wrong = trial.wrong_distances().filter(|wrong| !wrong.is_empty());
            wrong.is_some_and(|wrong| {
                wrong.iter().all(|&(cell, _, right)| right < 0 || trial.input.grid()[cell].is_wall())
            })
        };
        // A program that walks through walls gives many different numbers there.
        let wrong = self.failures().filter_map(Trial::wrong_distances).flatten();
        let values: std::collections::HashSet<&str> = wrong.map(|(_, given, _)| given).collect();
        (self.failures().all(is_only_there) && values.len() <= 2)
            .then(|| named(Mistake::NoPathValue, message!("symptom-unreached-cells"), None))
    }

    fn no_path_value(&self) -> Option<NamedMistake> {
        // Claiming a path where there is none is a different mistake.
        let claims_path = |trial: &Trial| {
            trial.route.is_some()
                || (!self.problem.asks_for_length() && self.answers_with(trial, &Solved::Count(1)))
        };
        let is_about_the_value = |trial: &Trial| {
            trial.verdict == Verdict::Wrong && trial.solved == Solved::NoPath && !claims_path(trial)
        };
        let without_path = self
            .trials
            .iter()
            .filter(|trial| trial.solved == Solved::NoPath && !trial.input.has_end_on_wall());
        let (failed, passed): (Vec<&Trial>, Vec<&Trial>) = without_path.partition(|trial| trial.has_failed());
        let has_found_paths = self.trials.iter().filter(|trial| trial.moves() > Some(1)).nth(9).is_some();
        (self.failures().all(is_about_the_value)
            && has_found_paths
            && failed.len() >= 3.max(passed.len() * 3))
        .then(|| named(Mistake::NoPathValue, message!("symptom-no-path-value"), None))
    }

    fn blocked_ends(&self) -> Option<NamedMistake> {
        let kinds = [(true, false), (false, true), (true, true)];
        kinds.into_iter().filter(|_| self.problem.walled_ends).find_map(|(start, goal)| {
            let model = Algorithm::BFS.with_quirk(Quirk::IgnoresWallOn { start, goal });
            // A single cell is both ends, so a test of either may catch it.
            let agrees = |trial: &&Trial| {
                self.agrees_with_search(trial, model) || (trial.size().area() == 1 && !trial.has_failed())
            };
            self.trials.iter().all(agrees).then(|| {
                named(Mistake::BlockedEnds, message!("symptom-blocked-ends", start, goal), Some(model))
            })
        })
    }

    fn rows_for_columns(&self) -> Option<NamedMistake> {
        let two_wide = self.trials.iter().filter(|trial| trial.size().rows().min(trial.size().cols()) > 1);
        let (squares, oblongs): (Vec<&Trial>, Vec<&Trial>) =
            two_wide.partition(|trial| trial.size().rows() == trial.size().cols());
        let failed = oblongs.iter().filter(|trial| trial.has_failed()).count();
        let spares_squares =
            squares.len() >= 30 && self.failures().all(|trial| trial.size().rows() != trial.size().cols());
        let symptom = message!("symptom-rows-for-columns", squares = squares.len());
        (spares_squares && failed >= 3.max(oblongs.len() / 10))
            .then(|| named(Mistake::RowsForColumns, symptom, None))
    }

    fn negative_index(&self) -> Option<NamedMistake> {
        if !matches!(self.language, None | Some(Language::Python)) || self.problem.may_break() {
            return None;
        }
        let has_negative = |trial: &Trial| trial.route.as_ref().is_some_and(|route| route.steps_below_zero);
        let shows_it =
            self.problem.route_form() == Some(RouteForm::Walk) && self.failures().any(has_negative);
        let fits = |search: Wrapping, moves: &[Move]| {
            let agrees = |trial: &&Trial| {
                let Some(maze) = trial.input.maze().filter(|_| !trial.input.has_end_on_wall()) else {
                    return !trial.has_failed();
                };
                let seen = search.search(maze, moves);
                match self.problem.question {
                    _ if trial.verdict == Verdict::Crash => {
                        seen.overruns && trial.run.ending == Ending::BadIndex
                    }
                    Question::Regions => self.agrees(trial, &Solved::Regions(seen.region_sizes)),
                    Question::Distances => {
                        self.agrees(trial, &self.problem.solved_with(&trial.input, &seen.distances))
                    }
                    _ => self.agrees(
                        trial,
                        &seen.moves.map_or(Solved::NoPath, |moves| Solved::Count(moves as isize)),
                    ),
                }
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
        (shows_it || is_modelled())
            .then(|| named(Mistake::NegativeIndex, message!("symptom-negative-index"), None))
    }

    fn one_visited_table(&self) -> Option<NamedMistake> {
        let searches = [Algorithm::BFS, Algorithm::named("bfs-late-mark")?]
            .map(|search| search.with_quirk(Quirk::OneVisitedTable));
        let model = self
            .in_every_order(&searches)
            .into_iter()
            .find(|&search| self.problem.may_break() && self.fits(search))?;
        Some(named(Mistake::OneVisitedTable, message!("symptom-one-visited-table"), Some(model)))
    }
}

fn with_moves(search: Algorithm, moves: &[Move]) -> Option<Algorithm> {
    let list = Neighbours::new(moves.iter().map(|way| [way.down.into(), way.right.into()])).ok()?;
    Some(search.with_quirk(Quirk::Moves(list)))
}
