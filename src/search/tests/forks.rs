//! Each claim about a fork, held against the oracle.

use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::*;

/// Gives the cause, if there is a fork.
fn check(algorithm: Algorithm, maze: &Maze, measure: Measure) -> Option<Cause> {
    let record = algorithm.solve(maze);
    let cells = record.path()?;
    let fork = Fork::find(&record, &Summary::new(&record), measure);
    let by_cost = measure == Measure::Cost;
    let best = oracle::least(maze, &oracle::starts(maze), by_cost).unwrap();
    let path = oracle::walk(maze, ((cells[0], 0), 0), &cells[1..], by_cost);
    let last_good = path.iter().rposition(|&(state, paid)| {
        oracle::least(maze, &[state], by_cost).map(|rest| paid + rest) == Some(best)
    });
    assert_eq!(fork.is_none(), last_good == Some(path.len() - 1), "{algorithm:?} on {maze:?}");
    let fork = fork?;

    let from = last_good.map_or(((fork.better, 0), 0), |at| path[at]);
    let way = oracle::walk(maze, from, &fork.way[1..], by_cost);
    assert!(
        fork.way[0] == from.0.0
            && way[way.len() - 1].1 == best
            && maze.goals().contains(&way[way.len() - 1].0.0)
    );
    let Some(at) = last_good else {
        assert!(fork.cause == Cause::OtherStart && maze.starts().contains(&fork.better));
        return Some(fork.cause);
    };
    let [here, next, better] = [path[at].0, path[at + 1].0, way[1].0];
    assert_eq!([fork.cell, fork.next, fork.better], [here.0, next.0, better.0]);
    if fork.cause == Cause::CountsMoves {
        assert!(by_cost && algorithm.guarantee() == Guarantee::FewestMoves);
        return Some(fork.cause);
    }

    let moments = oracle::run(algorithm, maze);
    assert_eq!(moments[fork.step].taken.unwrap().0, here);
    let turn = |state| oracle::neighbours(maze, here).iter().position(|near| near.0 == state).unwrap();
    let was_added = |state| moments.iter().any(|moment| moment.frontier.contains(&(state, fork.step)));
    let taken = |state| {
        moments.iter().position(|moment| moment.taken == Some((state, fork.step))).unwrap_or(usize::MAX)
    };
    let [next_estimate, better_estimate] = [next, better].map(|state| oracle::estimate(maze, state.0));
    let is_true = match fork.cause {
        Cause::EndedOnAdding => fork.step + 1 == moments.len() && maze.goals().contains(&next.0),
        Cause::Marked => {
            let before = &moments[..taken(next).min(moments.len())];
            !was_added(better)
                && (oracle::starts(maze).contains(&better)
                    || before.iter().any(|moment| moment.frontier.iter().any(|entry| entry.0 == better)))
        }
        Cause::PushedLater => was_added(better) && turn(better) < turn(next) && taken(next) < taken(better),
        Cause::TriedEarlier => turn(next) < turn(better) && !was_added(better),
        Cause::LookedNearer => was_added(better) && next_estimate < better_estimate,
        Cause::AddedEarlier => {
            was_added(better) && next_estimate == better_estimate && turn(next) < turn(better)
        }
        Cause::Overtaken => taken(better) < taken(next),
        Cause::OtherStart | Cause::CountsMoves => false,
    };
    assert!(is_true, "{fork:?} of {algorithm:?} on {maze:?}");
    Some(fork.cause)
}

#[test]
fn a_model_with_one_table_of_marks_is_not_said_to_ignore_costs() {
    // The way along the top breaks a wall and marks the cells that the way below needs for its one break.
    let mut maze = maze("S#..#E ...#.. .####. ......");
    maze.rules.breaks = 1;
    let record = Algorithm::BFS.with_quirk(Quirk::OneVisitedTable).solve(&maze);
    let fork = Fork::find(&record, &Summary::new(&record), Measure::Moves);
    assert_ne!(fork.unwrap().cause, Cause::CountsMoves);
}

#[test]
fn the_fork_is_the_last_good_cell_and_its_cause_is_true() {
    let mut runner = TestRunner::new(seeded(1));
    let mut causes = Vec::new();
    // Only where a detour is cheaper than a move can the better cell be marked already, which chance hardly meets.
    let mut steep = maze("S.999E #9##.# ##..##");
    steep.rules.diagonals = Diagonals::Any;
    causes.extend(check(Algorithm::named("greedy").unwrap(), &steep, Measure::Cost));
    for _ in 0..600 {
        let maze = prop_oneof![any_maze(9), any_variant(6)].new_tree(&mut runner).unwrap().current();
        for algorithm in searches(&maze, 300) {
            causes.extend(check(algorithm, &maze, Measure::Cost));
            causes.extend(
                (algorithm.guarantee() != Guarantee::Cheapest)
                    .then(|| check(algorithm, &maze, Measure::Moves))
                    .flatten(),
            );
        }
    }
    for cause in [
        Cause::OtherStart,
        Cause::CountsMoves,
        Cause::Marked,
        Cause::PushedLater,
        Cause::TriedEarlier,
        Cause::LookedNearer,
        Cause::AddedEarlier,
        Cause::EndedOnAdding,
    ] {
        assert!(causes.contains(&cause), "{cause:?} was never met");
    }
}
