//! How two searches compare, in a sentence or two. A path is called shortest or cheapest only where one of the
//! searches guarantees that.

use std::cmp::Ordering;

use super::status::visited_count;
use crate::search::{
    Container, Cost, Guarantee, Method, Origin, Outcome, PathLength, Reach, RegionsFound, Summary,
};
use crate::words::{Message, message, messages, paragraph};

messages! {
    /// One sentence of a verdict. With `is_both` it speaks of both searches, and not of `search` alone.
    enum Finding {
        Stopped { search: Origin, steps: usize } = "verdict-stopped",
        StartIsGoal = "verdict-start-is-goal",
        Found { search: Origin, path: Message, visited: Message } = "verdict-found",
        ReachedAll { search: Origin, is_both: bool, farthest: usize } = "verdict-reached-all",
        ReachedSome { search: Origin, is_both: bool, farthest: usize, unreached: usize } = "verdict-reached-some",
        ModelFoundNone { search: Origin, visited: Message } = "verdict-model-found-none",
        OneSideRanOut { search: Origin, is_both: bool, visited: Message } = "verdict-one-side-ran-out",
        StartOnWall = "verdict-start-on-wall",
        StartWalledIn { search: Origin, is_both: bool } = "verdict-start-walled-in",
        VisitedAll { search: Origin, is_both: bool, visited: Message } = "verdict-visited-all",
        RepeatedWork { search: Origin, steps: usize } = "verdict-repeated-work",
        DiagonalsWouldHelp = "verdict-diagonals-would-help",
        NoRegion = "verdict-no-region",
        Regions { search: Origin, count: usize, largest: Message } = "verdict-regions",
        SameRegions { count: usize, is_same_order: bool } = "verdict-same-regions",
        Peaks { first: Message, second: Message } = "verdict-peaks",
        Tie { path: Message, visited: Message } = "verdict-tie",
        TieWithLessWork { path: Message, search: Origin, gap: Message } = "verdict-tie-with-less-work",
        ShortestButNotCheapest { winner: Origin, cheapest: Message, other: Origin, shortest: Message } = "verdict-shortest-but-not-cheapest",
        PaidMore { winner: Origin, path: Message, other: Origin, paid: Cost, least: Cost, gap: Message, visited_fewer: bool } = "verdict-paid-more",
        WentFurther { winner: Origin, path: Message, other: Origin, extra: usize, gap: Message, visited_fewer: bool } = "verdict-went-further",
    }
}

/// It says nothing of a person's program, since too little is known of its search.
pub(crate) fn verdict(summaries: &[Summary]) -> Message {
    let mut searches: Vec<&Summary> = summaries.iter().filter(|each| !each.origin.is_a_program()).collect();
    searches.dedup_by_key(|each| each.origin);
    let mut findings = match searches[..] {
        [] => Vec::new(),
        [first, second] => of_two(first, second),
        [first, ..] => with_repeated_work(of_one(first, false), &[first]),
    };
    if searches.iter().any(|each| each.diagonals_would_help) {
        findings.push(Finding::DiagonalsWouldHelp);
    }
    paragraph(findings)
}

fn of_two(first: &Summary, second: &Summary) -> Vec<Finding> {
    if let (Some(regions), Some(others)) = (first.regions, second.regions) {
        return compare_regions((first, regions), (second, others));
    }
    let ending = |each: &Summary| (each.outcome, each.visited, each.reach);
    match (first.path, second.path) {
        (Some(path), Some(other)) if path.moves + other.moves > 0 => {
            with_repeated_work(compare((first, path), (second, other)), &[first, second])
        }
        _ if ending(first) == ending(second) && first.outcome != Outcome::StepLimit => {
            with_repeated_work(of_one(first, true), &[first, second])
        }
        _ => vec![of_one(first, false), of_one(second, false)],
    }
}

fn of_one(summary: &Summary, is_both: bool) -> Finding {
    let (search, visited) = (summary.origin, visited_count(summary, summary.visited));
    if summary.outcome == Outcome::StepLimit {
        return Finding::Stopped { search, steps: summary.steps };
    }
    if let Some(RegionsFound { count, largest, .. }) = summary.regions {
        let largest = visited_count(summary, largest);
        return if count == 0 { Finding::NoRegion } else { Finding::Regions { search, count, largest } };
    }
    match (summary.path, summary.reach, search) {
        (Some(path), ..) if path.moves == 0 => Finding::StartIsGoal,
        (Some(path), ..) => Finding::Found { search, path: described(summary, path), visited },
        (_, Some(Reach { farthest, unreached: 0 }), _) => Finding::ReachedAll { search, is_both, farthest },
        (_, Some(Reach { farthest, unreached }), _) => {
            Finding::ReachedSome { search, is_both, farthest, unreached }
        }
        (.., Origin::Model(_)) => Finding::ModelFoundNone { search, visited },
        (.., Origin::Search(algorithm)) if algorithm.method() == Method::Bidirectional => {
            Finding::OneSideRanOut { search, is_both, visited }
        }
        _ if summary.visited == 0 => Finding::StartOnWall,
        _ if summary.visited == 1 => Finding::StartWalledIn { search, is_both },
        _ => Finding::VisitedAll { search, is_both, visited },
    }
}

/// Adds a sentence for each search that took cells more than once, which its count of visited cells would hide.
fn with_repeated_work(finding: Finding, searches: &[&Summary]) -> Vec<Finding> {
    let mut findings = vec![finding];
    for summary in searches {
        if summary.steps > summary.visited && summary.outcome != Outcome::StepLimit {
            findings.push(Finding::RepeatedWork { search: summary.origin, steps: summary.steps });
        }
    }
    findings
}

/// Such as "a shortest path of 4 moves".
fn described(summary: &Summary, path: PathLength) -> Message {
    match summary.origin.guarantee() {
        Guarantee::Cheapest if path.cost_differs() => message!("verdict-path-of-cost", cost = path.cost),
        guarantee => message!("verdict-path-of-moves", guarantee, moves = path.moves),
    }
}

/// Such as "4 fewer cells": how much `one` visited, compared with `other`.
fn visited_gap(one: &Summary, other: &Summary) -> Message {
    let (count, counts_states) = (one.visited.abs_diff(other.visited), one.counts_states);
    match one.visited.cmp(&other.visited) {
        Ordering::Less => message!("verdict-gap-fewer", count, counts_states),
        Ordering::Equal => message!("verdict-gap-none", counts_states),
        Ordering::Greater => message!("verdict-gap-more", count, counts_states),
    }
}

/// Two searches that are right and have ended always find the same regions. They differ in how they fill them.
fn compare_regions(a: (&Summary, RegionsFound), b: (&Summary, RegionsFound)) -> Vec<Finding> {
    let searches = [a.0, b.0];
    if !searches
        .iter()
        .all(|each| each.outcome == Outcome::Exhausted && matches!(each.origin, Origin::Search(_)))
    {
        return searches.map(|each| of_one(each, false)).into();
    }
    if a.1.count == 0 {
        return vec![Finding::NoRegion];
    }
    let is_same_order = a.1.order_fingerprint == b.1.order_fingerprint;
    let mut findings =
        with_repeated_work(Finding::SameRegions { count: a.1.count, is_same_order }, &searches);
    let [first, second] = searches.map(|each| {
        let container = each.origin.container().unwrap_or(Container::Stack);
        message!(
            "verdict-peak",
            search = each.origin,
            container,
            cells = visited_count(each, each.peak_frontier)
        )
    });
    findings.push(Finding::Peaks { first, second });
    findings
}

/// Compares two searches that each found a path.
fn compare(a: (&Summary, PathLength), b: (&Summary, PathLength)) -> Finding {
    let costs_matter = a.1.cost_differs() || b.1.cost_differs();
    // The winner is the search with the stronger guarantee or, where neither has one, with the shorter path.
    let weakness = |(summary, path): (&Summary, PathLength)| match summary.origin.guarantee() {
        Guarantee::Cheapest if costs_matter => (0, 0),
        Guarantee::FewestMoves => (1, 0),
        Guarantee::Cheapest => (2, 0),
        Guarantee::None => (3, path.moves),
    };
    let ((winning, best), (losing, worse)) = if weakness(b) < weakness(a) { (b, a) } else { (a, b) };
    let (winner, other) = (winning.origin, losing.origin);
    let is_by_cost = costs_matter && winner.guarantee() == Guarantee::Cheapest;
    let is_tie = if is_by_cost { best.cost == worse.cost } else { best.moves == worse.moves };
    if is_tie {
        return tie(described(winning, best), winning, losing);
    }
    if is_by_cost && other.guarantee() == Guarantee::FewestMoves && worse.moves < best.moves {
        let [cheapest, shortest] =
            [best, worse].map(|PathLength { moves, cost }| message!("verdict-moves-and-cost", moves, cost));
        return Finding::ShortestButNotCheapest { winner, cheapest, other, shortest };
    }
    let path = match winner.guarantee() {
        Guarantee::None => described(winning, best),
        guarantee => message!("verdict-best-path", guarantee),
    };
    let (gap, visited_fewer) = (visited_gap(losing, winning), losing.visited < winning.visited);
    if is_by_cost {
        Finding::PaidMore { winner, path, other, paid: worse.cost, least: best.cost, gap, visited_fewer }
    } else {
        let extra = worse.moves.abs_diff(best.moves);
        Finding::WentFurther { winner, path, other, extra, gap, visited_fewer }
    }
}

/// The two paths are equally good, so the searches are compared by how much they visited.
fn tie(path: Message, a: &Summary, b: &Summary) -> Finding {
    match a.visited.cmp(&b.visited) {
        Ordering::Equal => Finding::Tie { path, visited: visited_count(a, a.visited) },
        Ordering::Less => Finding::TieWithLessWork { path, search: a.origin, gap: visited_gap(a, b) },
        Ordering::Greater => Finding::TieWithLessWork { path, search: b.origin, gap: visited_gap(b, a) },
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::maze::Maze;
    use crate::search::Algorithm;
    use crate::testing::{any_maze, any_variant, maze, regions_of, seeded};
    use crate::words::ToMessage;

    fn summary(name: &str, maze: &Maze) -> Summary {
        let algorithm = Algorithm::named(name).unwrap();
        Summary::new(&algorithm.with_max_steps(200).solve(maze))
    }

    #[test]
    fn each_outcome_has_its_sentence() {
        for (names, rows, sentence) in [
            ("dfs bfs", "S.. ... ..E", "Both found a shortest path of 4 moves. DFS visited 4 fewer cells."),
            (
                "dfs bfs",
                "S.E .#. ...",
                "BFS found a shortest path. DFS’s path is 4 moves longer, and DFS visited 3 more cells.",
            ),
            ("dfs bfs", "S.#E", "There is no path: both searches visited all 2 cells that can be reached."),
            (
                "dfs",
                "S.# ##E",
                "There is no path: DFS visited all 2 cells that can be reached. With diagonal moves there would be a path.",
            ),
            ("dfs greedy", "S.E", "Both found a path of 2 moves, and both visited 3 cells."),
            (
                "bfs dijkstra",
                "S9E ...",
                "BFS found a shortest path (2 moves, cost 10), but Dijkstra found a cheapest path (4 moves, cost 4).",
            ),
            (
                "greedy astar",
                "S9E ...",
                "A* found a cheapest path. Greedy’s path costs 10 instead of 4, but Greedy visited 2 fewer cells.",
            ),
            ("dfs", "S.E", "DFS found a path of 2 moves, and visited 3 cells."),
        ] {
            assert_eq!(
                verdict(&names.split(' ').map(|name| summary(name, &maze(rows))).collect::<Vec<_>>())
                    .to_string(),
                sentence
            );
        }
    }

    #[test]
    fn regions_are_compared_by_how_they_were_filled() {
        for (names, rows, sentence) in [
            (
                "dfs bfs",
                "S..#. ...#. ...#.",
                "Both filled the same 2 regions, but in different orders. DFS’s stack held at most 3 cells, and BFS’s queue held at most 3 cells.",
            ),
            (
                "dfs-recursive bfs",
                "S..",
                "Both filled the same region, and here in the same order. Rec. DFS’s call stack held at most 3 cells, and BFS’s queue held at most 1 cell.",
            ),
            ("bfs", "S#E.", "BFS found 2 regions. The largest has 2 cells."),
        ] {
            let maze = regions_of(&maze(rows));
            let summaries: Vec<_> = names.split(' ').map(|name| summary(name, &maze)).collect();
            assert_eq!(verdict(&summaries).to_string(), sentence);
        }
    }

    #[test]
    fn a_model_of_a_mistake_is_named_so_and_proves_nothing() {
        let model = Algorithm::BFS.with_quirk(crate::search::Quirk::Moves("0,1".parse().unwrap()));
        let summaries = [model, Algorithm::BFS].map(|search| Summary::new(&search.solve(&maze("S. .E"))));
        assert_eq!(
            verdict(&summaries).to_string(),
            "BFS like yours found no path, and visited 2 cells. BFS found a shortest path of 2 moves, and visited 4 cells."
        );
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn shortest_and_cheapest_are_said_only_where_they_hold(maze in prop_oneof![any_maze(8), any_variant(5)]) {
            let all: Vec<Summary> = Algorithm::all().filter(|algorithm| algorithm.check(&maze).is_ok()).map(|algorithm| summary(algorithm.name(), &maze)).collect();
            let fewest = summary("bfs", &maze).path.map(|path| path.moves);
            let cheapest = summary("dijkstra", &maze).path.map(|path| path.cost);
            for pair in all.iter().flat_map(|&a| all.iter().map(move |&b| [a, b])) {
                let sentence = verdict(&pair).to_string();
                for each in pair {
                    let says = |what: &str| {
                        let alone = format!("{} found a {what}", each.origin.to_message());
                        sentence.starts_with(&alone) || sentence.contains(&format!(". {alone}")) || sentence.contains(&format!("but {alone}")) || sentence.starts_with(&format!("Both found a {what}"))
                    };
                    prop_assert!(!says("shortest") || each.path.map(|path| path.moves) == fewest, "{}", sentence);
                    prop_assert!(!says("cheapest") || each.path.map(|path| path.cost) == cheapest, "{}", sentence);
                }
                let has_ended = pair.iter().any(|each| each.outcome != Outcome::StepLimit);
                prop_assert_eq!(sentence.contains("There is no path"), has_ended && fewest.is_none() && !maze.goals().is_empty(), "{}", sentence);
                prop_assert_eq!(sentence.contains("was stopped"), pair.iter().any(|each| each.outcome == Outcome::StepLimit));
            }
        }
    }
}
