//! Works out where a program keeps its search: which of its numbers are the cells that it takes, adds and looks at.
//!
//! Names are never trusted. Every spelling is tried, and the one that makes the most sense on the maze is believed.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::code::Code;
use super::place::Place;
use super::recording::{Action, Moment};
use super::search::Search;
use super::spelling::{Column, Role, SortedRun, Spelling, spellings};
use crate::progress;

/// A spelling is judged by this many of its places in each run.
const SAMPLE: usize = 150;
/// This many of the best spellings of taken cells are looked at closely.
const SHORTLIST: usize = 24;

#[derive(Clone, Debug)]
pub(super) struct Reading<'a> {
    pub(super) taken: Spelling<'a>,
    /// For recursion, and where nothing that is added can be seen, there is none.
    pub(super) added: Option<Spelling<'a>>,
    /// The neighbours that are considered, whether or not they are then added.
    pub(super) looked_at: Vec<Spelling<'a>>,
    /// The row and the column could be exchanged, and would make as much sense.
    pub(super) is_ambiguous: bool,
}

impl<'a> Reading<'a> {
    pub(super) fn name_of_frontier(&self) -> &'a str {
        let is_a_variable = self.taken.role() == Role::Variable;
        self.added.filter(|_| is_a_variable).unwrap_or(self.taken).row.site.name
    }
}

/// Reads one program from one or more of its runs. It gives `None` if it finds no search.
pub(super) fn read<'a>(runs: &[SortedRun<'a>], code: &Code) -> Option<Reading<'a>> {
    let roles = [Role::Taken, Role::Arguments, Role::Read, Role::Variable];
    let mut candidates: Vec<(usize, Spelling)> = [0, 1]
        .into_iter()
        .flat_map(|counts_from| spellings(runs, &roles, counts_from, code))
        .filter(|&taken| taken.role() != Role::Arguments || is_recursive(runs, taken, code))
        .map(|taken| (sense(runs, taken), taken))
        .filter(|&(sense, _)| sense > 0)
        .collect();
    candidates.sort_by_cached_key(|&(sense, taken)| (Reverse(sense), plainness(runs, taken)));
    let mut best: Option<(usize, Reading)> = None;
    for &(sense, taken) in candidates.iter().take(SHORTLIST) {
        // Its score can be no more than this, so nothing further down can win.
        if best.as_ref().is_some_and(|(score, _)| *score >= sense * 100) {
            break;
        }
        progress::checkpoint();
        let is_ambiguous = !taken.is_packed() && candidates.contains(&(sense, taken.transposed()));
        let reading =
            Reading { taken, added: adding_of(runs, taken, code), looked_at: Vec::new(), is_ambiguous };
        let score = match has_frontier(runs, &reading, code) {
            true if begins_anywhere(runs) => sense * score_of_spreading(runs, &reading),
            true => sense * score_of_moves(runs, &reading),
            false => 0,
        };
        if score > best.as_ref().map_or(0, |(score, _)| *score) {
            best = Some((score, reading));
        }
    }
    let (_, mut reading) = best?;
    reading.looked_at = looks_of(runs, &reading, code);
    (!begins_anywhere(runs) || has_a_fork(runs, &reading)).then_some(reading)
}

fn begins_anywhere(runs: &[SortedRun]) -> bool {
    runs.iter().any(|run| run.course.begins_anywhere)
}

/// A search has several neighbours to choose from. The `find` of a union-find only ever goes to one parent.
fn has_a_fork<'a>(runs: &[SortedRun<'a>], reading: &Reading<'a>) -> bool {
    runs.iter().map(|run| Search::new(run, reading)).any(|search| {
        search.turns.iter().any(|turn| {
            let added = turn.children.iter().map(|&child| search.entries[child].place);
            added.chain(turn.looks.iter().map(|look| look.place)).collect::<HashSet<_>>().len() > 1
        })
    })
}

fn is_recursive<'a>(runs: &[SortedRun<'a>], taken: Spelling<'a>, code: &Code) -> bool {
    let site = taken.row.site;
    runs.iter().any(|run| match *run.moments(site) {
        [] => false,
        _ if site.name.is_empty() => false,
        [first, second, ..] if run.recording.calls[run.recording[first].call].moments.contains(&second) => {
            true
        }
        [first, ..] => code.calls_itself(site.name, run.recording[first].line),
    })
}

/// How much the places look like those of a search. Above all, it counts the open cells that are reached from the
/// first one by legal moves.
fn sense<'a>(runs: &[SortedRun<'a>], taken: Spelling<'a>) -> usize {
    let mut total = 0;
    for run in runs {
        let maze = run.maze;
        let mut places = run.places(taken).take(SAMPLE).map(|(_, place)| place).peekable();
        let Some(&first) = places.peek() else { continue };
        let is_free = run.course.begins_anywhere;
        let begins_at_an_end = if is_free { first.cell_in(maze).is_some() } else { first.is_end_of(maze) };
        if !begins_at_an_end && taken.role() > Role::Arguments {
            return 0;
        }
        let (moves, mut reached, mut inside) = (maze.rules.moves(), HashSet::from([first]), HashSet::new());
        for place in places.filter(|place| place.cell_in(maze).is_some()) {
            let is_joined = is_free
                || place.is_among(maze.starts())
                || moves.iter().any(|&way| reached.contains(&place.after(way.reversed())));
            if is_joined && (place.is_open_in(maze) || maze.rules.breaks > 0) {
                reached.insert(place);
            }
            inside.insert(place);
        }
        let reached_open = reached.iter().filter(|place| place.is_open_in(maze)).count();
        // Nearly every program reads its grid with the row first.
        let is_read =
            |row: i64, col: i64| run.keys_read.contains(&[row + taken.counts_from, col + taken.counts_from]);
        total += 3 * inside
            .iter()
            .filter(|place| is_read(place.row, place.col) && !is_read(place.col, place.row))
            .count();
        total += inside.len() + if begins_at_an_end { 4 * reached_open + 4 } else { reached_open };
    }
    total
}

/// Among spellings that make as much sense, the one for which this is least is believed.
fn plainness<'a>(runs: &[SortedRun<'a>], spelling: Spelling<'a>) -> impl Ord + use<'a> {
    let moments = || runs.iter().map(|run| run.moments(spelling.row.site));
    (
        spelling.role(),
        spelling.counts_from,
        moments().map(<[Moment]>::len).sum::<usize>(),
        spelling.is_packed(),
        !spelling.has_one_site(),
        spelling.has_column_first(runs),
        moments().find_map(|moments| moments.first().copied()),
    )
}

/// The spelling whose places are later taken.
fn adding_of<'a>(runs: &[SortedRun<'a>], taken: Spelling<'a>, code: &Code) -> Option<Spelling<'a>> {
    if taken.role() == Role::Arguments {
        return None;
    }
    let takes: Vec<Vec<_>> = runs.iter().map(|run| run.places(taken).take(SAMPLE).collect()).collect();
    let explained = |added: Spelling<'a>| -> usize {
        let in_run = |(run, takes): (&SortedRun<'a>, &Vec<(Moment, Place)>)| {
            let (mut adds, mut waiting) = (run.places(added).peekable(), HashMap::<Place, usize>::new());
            let was_added = |&(index, &(now, place)): &(usize, &(Moment, Place))| {
                while let Some((_, place)) = adds.next_if(|&(moment, _)| moment < now) {
                    *waiting.entry(place).or_default() += 1;
                }
                // The first entry is often put in as the container is made, and so proves nothing.
                waiting.get_mut(&place).filter(|count| **count > 0).map(|count| *count -= 1).is_some()
                    && index > 0
            };
            takes.iter().enumerate().filter(was_added).count()
        };
        runs.iter().zip(&takes).map(in_run).sum()
    };
    let is_same_container = |added: Spelling| {
        let same =
            |first: Column, second: Column| first.site.name == second.site.name && first.part == second.part;
        added.role() != Role::KeysWritten && same(added.row, taken.row) && same(added.col, taken.col)
    };
    let to_explain: usize = takes.iter().map(|takes| takes.len().saturating_sub(1)).sum();
    spellings(runs, &[Role::Added, Role::Written, Role::KeysWritten], taken.counts_from, code)
        .into_iter()
        .map(|added| (explained(added), added))
        .filter(|&(count, added)| 2 * count > to_explain || (is_same_container(added) && count == to_explain))
        .min_by_key(|&(count, added)| (Reverse(count), !is_same_container(added), plainness(runs, added)))
        .map(|(_, added)| added)
}

/// A loop over all cells also gives one cell after another, but it takes them from nowhere.
fn has_frontier<'a>(runs: &[SortedRun<'a>], reading: &Reading<'a>, code: &Code) -> bool {
    let taken = reading.taken;
    let follows_a_take = |run: &SortedRun<'a>| {
        let takes = run.recording.with_action(Action::Take, run.recording.all()).count();
        takes > 0 && takes == run.moments(taken.row.site).len()
    };
    let is_only_entry = taken.role() == Role::Read
        && taken.has_one_site()
        && !taken.is_packed()
        && (taken.row.site.line.saturating_sub(1)..=taken.row.site.line).any(|line| code.begins_loop(line))
        && runs.iter().all(|run| run.moments(taken.row.site).len() <= 1);
    // Where a search may begin anywhere, variables that come to cells after those were marked are more likely a scan.
    let is_a_scan = taken.role() == Role::Variable
        && reading.added.is_some_and(|added| added.role() == Role::KeysWritten)
        && begins_anywhere(runs);
    // Two items of a whole grid may look like a row and a column.
    let is_a_grid = runs.iter().any(|run| run.holds_a_table(taken.row.site));
    let is_an_array_of_moves = taken.role() == Role::Read && holds_moves(runs, taken.row.site.name, code);
    taken.role() <= Role::Arguments
        || (reading.added.is_some()
            && !is_an_array_of_moves
            && !is_a_scan
            && !is_a_grid
            && runs.iter().all(|run| is_read_in_turn(run, taken)))
        || is_only_entry
        || runs.iter().any(follows_a_take)
}

/// Near the top left corner, the items of an array such as `dx` look like cells. But it has a -1, and never changes.
fn holds_moves(runs: &[SortedRun], name: &str, code: &Code) -> bool {
    let never_changes = |run: &SortedRun| {
        let events = || run.recording.events.iter().filter(|event| event.name == name);
        !events().any(|event| matches!(event.action, Action::Add | Action::Put))
            && events().filter(|event| event.action == Action::Set).count() <= 1
    };
    code.first_line_with(name).is_some_and(|line| code.line(line).contains("-1"))
        && runs.iter().all(never_changes)
}

/// An array that serves as a queue or a stack is read at an index that seldom jumps back, except to its beginning.
/// That tells it from a table that only holds cells, such as the parents of a union-find.
fn is_read_in_turn<'a>(run: &SortedRun<'a>, taken: Spelling<'a>) -> bool {
    let reads = run.moments(taken.row.site).iter().take(SAMPLE);
    let indices: Vec<i64> = reads.filter_map(|&read| run.recording[read].keys[0].as_i64()).collect();
    10 * indices.windows(2).filter(|pair| pair[1] > 1 && pair[1] < pair[0] - 1).count() <= indices.len()
}

/// From 40 to 100, by how many entries are one legal move from the cell that they come from. This tells a column from
/// a distance, and shows whether `q.front()` or `q.pop()` comes before the neighbours are added.
fn score_of_moves<'a>(runs: &[SortedRun<'a>], reading: &Reading<'a>) -> usize {
    let (mut all, mut legal, mut standing) = (1, 1, 0);
    for run in runs {
        let search = Search::new(run, reading);
        for entry in search.entries.iter().skip(1).take(SAMPLE) {
            let parent = search.parent_of(entry).filter(|_| entry.added.is_some() || reading.added.is_none());
            let is_start = entry.parent.is_none() && entry.place.is_end_of(run.maze);
            all += 1;
            legal += usize::from(
                is_start || parent.is_some_and(|from| from.place.move_to(entry.place, run.maze).is_some()),
            );
            standing += usize::from(parent.is_some_and(|from| from.place == entry.place));
        }
    }
    // Numbers that are only read from a table, and often stay where they are, are no cells.
    if reading.taken.role() >= Role::Read && 6 * standing > all { 0 } else { 40 + 60 * legal / all }
}

/// The same where a search may begin anywhere, so that its first cell proves nothing. It goes up to 100, by how many
/// entries were seen to be added from an open cell nearby. A scan of the grid or of a list of cells gets 0.
fn score_of_spreading<'a>(runs: &[SortedRun<'a>], reading: &Reading<'a>) -> usize {
    let (mut all, mut children, mut near, mut from_open) = (0, 0, 0, 0);
    for run in runs {
        let search = Search::new(run, reading);
        for entry in search.entries.iter().take(4 * SAMPLE) {
            all += usize::from(entry.parent.is_some() || !search.is_recursive);
            let Some(from) = search.parent_of(entry).filter(|_| entry.added.is_some()) else { continue };
            let is_near = from.place != entry.place && from.place.is_near(entry.place, run.maze);
            children += 1;
            near += usize::from(is_near);
            from_open += usize::from(is_near && from.place.is_open_in(run.maze));
        }
    }
    if 2 * near <= children {
        return 0;
    }
    // A set of the cells that are left gives up the same cells as the frontier, but is not added to.
    let has_one_name = reading.added.is_none_or(|added| added.row.site.name == reading.taken.row.site.name);
    10 + 89 * from_open / all + usize::from(has_one_name)
}

/// The spellings whose places are nearly always beside the cell that was last taken.
fn looks_of<'a>(runs: &[SortedRun<'a>], reading: &Reading<'a>, code: &Code) -> Vec<Spelling<'a>> {
    let searches: Vec<Search> = runs.iter().map(|run| Search::new(run, reading)).collect();
    let nearness = |looked_at: Spelling<'a>| {
        let (mut all, mut beside, mut same) = (0, 0, 0);
        for (run, search) in runs.iter().zip(&searches) {
            for (moment, place) in run.places(looked_at).take(SAMPLE) {
                let Some(turn) = search.turn_at(moment) else { continue };
                let here = search.place_of(turn);
                all += 1;
                beside += usize::from(place != here && here.is_near(place, run.maze));
                same += usize::from(place == here);
            }
        }
        (10 * (beside + same) >= 8 * all && 2 * beside > same).then_some(beside)
    };
    let has_column_first = reading.taken.has_column_first(runs);
    let is_believed = |&looked_at: &Spelling<'a>| {
        let rank = |spelling: Spelling<'a>| {
            (nearness(spelling), spelling.has_column_first(runs) == has_column_first)
        };
        nearness(looked_at).is_some() && rank(looked_at) >= rank(looked_at.transposed())
    };
    let roles = [Role::Variable, Role::Arguments, Role::KeysRead];
    let mut found = spellings(runs, &roles, reading.taken.counts_from, code);
    found.retain(|looked_at| (!looked_at.is_packed() || reading.taken.is_packed()) && is_believed(looked_at));
    // While a search stays near the top left corner, the moves themselves look like cells. Such a spelling is
    // right less often than the true one.
    let variables = found.iter().filter(|each| each.role() == Role::Variable);
    // A neighbour's variables are assigned several times in a turn.
    let turns: usize = searches
        .iter()
        .map(|search| search.turns.iter().filter(|turn| !turn.children.is_empty()).count())
        .sum();
    let count = |each: &Spelling<'a>| runs.iter().map(|run| run.moments(each.row.site).len()).sum::<usize>();
    let variables = variables.filter(|each| {
        count(each) > turns && count(each) != searches.iter().map(|search| search.turns.len()).sum::<usize>()
    });
    let best =
        variables.max_by_key(|&&each| (nearness(each), each.row.site.line + each.col.site.line)).copied();
    found.retain(|&each| each.role() != Role::Variable || Some(each) == best);
    found
}
