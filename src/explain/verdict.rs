//! One sentence on how two searches compare. It calls a path shortest or cheapest only where one of the
//! searches guarantees that.

use std::cmp::Ordering;

use crate::search::{Guarantee, Method, Outcome, PathLength, Reach, Summary};
use crate::words::{capitalised, counted, grouped};

pub(crate) fn verdict(summaries: &[Summary]) -> String {
    let wants_diagonals = summaries.iter().any(|summary| summary.wants_diagonals);
    outcomes(summaries) + if wants_diagonals { " With diagonal moves there would be a path." } else { "" }
}

fn outcomes(summaries: &[Summary]) -> String {
    match summaries {
        [first, second] if first.algorithm != second.algorithm => match (first.path, second.path) {
            (Some(path), Some(other)) if path.moves + other.moves > 0 => {
                compare((first, path), (second, other)) + &repeated_work(summaries)
            }
            _ if [first, second]
                .map(|each| (each.outcome, each.visited, each.reach))
                .windows(2)
                .all(|pair| pair[0] == pair[1])
                && first.outcome != Outcome::StepLimit =>
            {
                alone(first, "both searches") + &repeated_work(summaries)
            }
            _ => format!(
                "{} {}",
                alone(first, &first.algorithm.short()),
                alone(second, &second.algorithm.short())
            ),
        },
        [first, ..] => alone(first, &first.algorithm.short()) + &repeated_work(&summaries[..1]),
        [] => String::new(),
    }
}

fn alone(summary: &Summary, who: &str) -> String {
    let visited = counted(summary.visited, summary.unit);
    let subject = capitalised(who);
    match (summary.path, summary.reach) {
        _ if summary.outcome == Outcome::StepLimit => {
            format!("{subject} was stopped after {}, with no answer.", counted(summary.steps, "step"))
        }
        (Some(path), _) if path.moves == 0 => "The start is a goal, so no move is needed.".to_owned(),
        (Some(path), _) => format!("{subject} found {}, and visited {visited}.", described(summary, path)),
        (None, Some(Reach { farthest, unreached: 0 })) => {
            format!("{subject} reached every cell, and went {} deep.", grouped(farthest))
        }
        (None, Some(Reach { farthest, unreached })) => format!(
            "{subject} went {} deep, and could not reach {}.",
            grouped(farthest),
            counted(unreached, "cell")
        ),
        _ if summary.algorithm.method() == Method::Bidirectional => {
            format!("There is no path: one side of {who} ran out after {visited}.")
        }
        _ if summary.visited == 0 => "There is no path: the start is on a wall.".to_owned(),
        _ if summary.visited == 1 => {
            format!("There is no path: {who} stopped at the start, which is walled in.")
        }
        _ => format!("There is no path: {who} visited all {visited} that can be reached."),
    }
}

/// Counting distinct cells would hide it.
fn repeated_work(summaries: &[Summary]) -> String {
    let wasteful = summaries
        .iter()
        .filter(|summary| summary.steps > summary.visited && summary.outcome != Outcome::StepLimit);
    wasteful
        .map(|summary| {
            format!(" {} took {} to do so.", summary.algorithm.short(), counted(summary.steps, "step"))
        })
        .collect()
}

fn kind(summary: &Summary) -> &'static str {
    match summary.guarantee {
        Guarantee::FewestMoves => "a shortest path",
        Guarantee::Cheapest => "a cheapest path",
        Guarantee::None => "a path",
    }
}

fn described(summary: &Summary, path: PathLength) -> String {
    match summary.guarantee {
        Guarantee::Cheapest if path.cost_differs() => format!("{} of cost {}", kind(summary), path.cost),
        _ => format!("{} of {}", kind(summary), counted(path.moves, "move")),
    }
}

fn compare(a: (&Summary, PathLength), b: (&Summary, PathLength)) -> String {
    let costs_matter = a.1.cost_differs() || b.1.cost_differs();
    let rank = |(summary, path): (&Summary, PathLength)| match summary.guarantee {
        Guarantee::Cheapest if costs_matter => (0, 0),
        Guarantee::FewestMoves => (1, 0),
        Guarantee::Cheapest => (2, 0),
        Guarantee::None => (3, path.moves),
    };
    let ((lead, best), (other, path)) = if rank(b) < rank(a) { (b, a) } else { (a, b) };
    let [lead_name, other_name] = [lead, other].map(|summary| summary.algorithm.short());
    let is_by_cost = rank((lead, best)).0 == 0;
    let cells = |comparison: &str| {
        let gap = lead.visited.abs_diff(other.visited);
        format!("{} {comparison} {}{}", grouped(gap), lead.unit, if gap == 1 { "" } else { "s" })
    };

    if if is_by_cost { best.cost == path.cost } else { best.moves == path.moves } {
        let effort = match other.visited.cmp(&lead.visited) {
            Ordering::Equal => format!(", and both visited {}", counted(lead.visited, lead.unit)),
            Ordering::Less => format!("; {other_name} visited {}", cells("fewer")),
            Ordering::Greater => format!("; {lead_name} visited {}", cells("fewer")),
        };
        return format!("Both found {}{effort}.", described(lead, best));
    }
    if is_by_cost && other.guarantee == Guarantee::FewestMoves && path.moves < best.moves {
        let both = |path: PathLength| format!("{}, cost {}", counted(path.moves, "move"), path.cost);
        return format!(
            "{other_name} found a shortest path ({}), but {lead_name} found a cheapest ({}).",
            both(path),
            both(best)
        );
    }
    let excess = match path.moves.abs_diff(best.moves) {
        _ if is_by_cost => format!("paid {} instead of {}", path.cost, best.cost),
        1 => "took 1 more move".to_owned(),
        moves => format!("took {} more moves", grouped(moves)),
    };
    let effort = match other.visited.cmp(&lead.visited) {
        Ordering::Less => format!("but visited {}", cells("fewer")),
        Ordering::Equal => format!("and visited as many {}s", lead.unit),
        Ordering::Greater => format!("and visited {}", cells("more")),
    };
    let found = if lead.guarantee == Guarantee::None { described(lead, best) } else { kind(lead).to_owned() };
    format!("{lead_name} found {found}; {other_name} {excess}, {effort}.")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::maze::Maze;
    use crate::search::Algorithm;
    use crate::testing::{any_maze, any_variant, maze, seeded};

    fn summary(name: &str, maze: &Maze) -> Summary {
        let algorithm = Algorithm::named(name).unwrap();
        Summary::new(&algorithm.with_max_steps(200).solve(maze))
    }

    #[test]
    fn each_outcome_has_its_sentence() {
        for (names, rows, sentence) in [
            ("dfs bfs", "S.. ... ..E", "Both found a shortest path of 4 moves; DFS visited 4 fewer cells."),
            (
                "dfs bfs",
                "S.E .#. ...",
                "BFS found a shortest path; DFS took 4 more moves, and visited 3 more cells.",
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
                "BFS found a shortest path (2 moves, cost 10), but Dijkstra found a cheapest (4 moves, cost 4).",
            ),
            (
                "greedy astar",
                "S9E ...",
                "A* found a cheapest path; Greedy paid 10 instead of 4, but visited 2 fewer cells.",
            ),
            ("dfs", "S.E", "DFS found a path of 2 moves, and visited 3 cells."),
        ] {
            assert_eq!(
                verdict(&names.split(' ').map(|name| summary(name, &maze(rows))).collect::<Vec<_>>()),
                sentence
            );
        }
    }

    proptest! {
           #![proptest_config(seeded(100))]

           #[test]
           fn shortest_and_cheapest_are_said_only_where_they_hold(maze in prop_oneof![any_maze(8), any_variant(5)]) {
               let all: Vec<Summary> = Algorithm::all().filter(|algorithm| algorithm.check(&maze).is_ok()).map(|algorithm| summary(algorithm.name(), &maze)).collect();
               let fewest = summary("bfs", &maze).path.map(|path| path.moves);
               let cheapest = summary("dijkstra", &maze).path.map(|path| path.cost);
               for pair in all.iter().flat_map(|&a| all.iter().map(move |&b| [a, b])) {
                   let sentence = verdict(&pair);
                   for each in pair {
                       let says = |what: &str| {
                           let alone = format!("{} found a {what}", each.algorithm.short());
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
