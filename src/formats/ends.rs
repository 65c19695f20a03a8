//! Finds the start and the goals of a foreign maze: as named, as marked, or by the usual customs.

use super::roles::Markers;
use super::table::Table;
use super::{Notice, ReadError, Remedy};
use crate::maze::{Cell, Grid};
use crate::words::{counted, listed};

pub(super) struct Ends {
    pub(super) start: Cell,
    pub(super) goals: Vec<Cell>,
    pub(super) notices: Vec<Notice>,
    pub(super) question: Option<ReadError>,
}

pub(super) fn find(
    table: &Table,
    grid: &Grid,
    markers: Markers,
    mut start: Option<Cell>,
    given_goals: Option<&[Cell]>,
    is_binary: bool,
) -> Ends {
    let marked = |marker: Option<u8>| marker.into_iter().flat_map(|symbol| table.cells_with(symbol));
    let mut notices = Vec::new();
    let mut question = None;
    let mut goals = given_goals.unwrap_or_default().to_vec();
    if start.is_none() {
        let starts: Vec<Cell> = marked(markers.start).take(2).collect();
        if starts.len() > 1 {
            let problem = format!("the start is marked more than once, at {}", listed(&starts));
            question = Some(ReadError::new(problem).with(Remedy::Start));
        }
        start = starts.first().copied();
    }
    if given_goals.is_none() {
        goals = marked(markers.goal).collect();
        // Some courses write E for "empty".
        if goals.len() > 4 && 4 * goals.len() > table.size.area() {
            notices
                .push(Notice::new(format!("{} are marked", counted(goals.len(), "goal"))).with(Remedy::Goal));
        }
    }
    let lacks_goal = goals.is_empty() && given_goals.is_none();
    if let Some(start) = start.filter(|_| !lacks_goal) {
        return Ends { start, goals, notices, question };
    }

    let taken = start.or(goals.first().copied());
    let (usual_start, usual_goals, custom) = customary(table, grid, taken, is_binary);
    let (what, remedy) = match (start, lacks_goal) {
        (None, true) => {
            (format!("{usual_start} as the start and {} as the goal", listed(&usual_goals)), Remedy::Ends)
        }
        (None, false) => (format!("{usual_start} as the start"), Remedy::Start),
        (Some(_), _) => (format!("{} as the goal", listed(&usual_goals)), Remedy::Goal),
    };
    notices.push(Notice::new(format!("took {what}, going by {custom}")).with(remedy));
    Ends {
        start: start.unwrap_or(usual_start),
        goals: if lacks_goal { usual_goals } else { goals },
        notices,
        question,
    }
}

/// `taken` is an end that is already known.
fn customary(
    table: &Table,
    grid: &Grid,
    taken: Option<Cell>,
    is_binary: bool,
) -> (Cell, Vec<Cell>, &'static str) {
    let size = grid.size();
    let gaps: Vec<Cell> = size.border().filter(|&cell| !grid[cell].is_wall()).take(3).collect();
    let is_framed = gaps.len() <= 2 && size.rows().min(size.cols()) >= 3;
    let free_gaps: Vec<Cell> = gaps.iter().copied().filter(|&gap| Some(gap) != taken).collect();
    let corners = [Cell::new(0, 0), size.last()];
    match free_gaps[..] {
        [first, second]
            if is_framed && first.row.abs_diff(second.row) + first.col.abs_diff(second.col) > 1 =>
        {
            (first, vec![second], "the two gaps in the border")
        }
        [gap] if is_framed && taken.is_some() => (gap, vec![gap], "the gap in the border"),
        [] if table.has_rooms
            && gaps.is_empty()
            && size.rows() == size.cols()
            && [33, 65].contains(&size.rows()) =>
        {
            let middle = [size.rows() / 2 - 1, size.rows() / 2 + 1];
            let centre = middle.into_iter().flat_map(|row| middle.map(|col| Cell::new(row, col)));
            (Cell::new(size.rows() - 2, 1), centre.collect(), "the micromouse rules")
        }
        // To an exercise, a wall in the corner means "no path", so it is reported and not stepped around.
        _ if (is_binary && !is_framed) || corners.iter().all(|&corner| !grid[corner].is_wall()) => {
            let free = |wanted: Cell, other: Cell| if Some(wanted) == taken { other } else { wanted };
            (free(corners[0], corners[1]), vec![free(corners[1], corners[0])], "the corners")
        }
        _ => {
            let free = || grid.open_cells().filter(|&cell| Some(cell) != taken);
            let fallback = taken.unwrap_or_default();
            (
                free().next().unwrap_or(fallback),
                vec![free().next_back().unwrap_or(fallback)],
                "the first and last open cells",
            )
        }
    }
}
