//! Five ways to join all the rooms without loops. None uses recursion, so none can overflow the stack.

use super::dice::Dice;
use super::rooms::{Room, Rooms};
use crate::maze::Cell;
use crate::progress;

/// Walks to a random new room, and backs up when there is none.
pub(super) fn backtracker(rooms: &mut Rooms, dice: &mut Dice) {
    let mut is_joined = vec![false; rooms.count()];
    let mut trail = vec![dice.below(rooms.count()) as Room];
    let mut joined = 0;
    while let Some(&room) = trail.last() {
        is_joined[room as usize] = true;
        if let Some(next) = dice.pick(rooms.neighbours(room).filter(|&near| !is_joined[near as usize])) {
            rooms.join(room, next);
            trail.push(next);
            joined += 1;
            progress::tick(joined, rooms.count());
        } else {
            trail.pop();
        }
    }
}

/// Joins a random room from the edge of what has been carved.
pub(super) fn prim(rooms: &mut Rooms, dice: &mut Dice) {
    let mut is_joined = vec![false; rooms.count()];
    let mut is_seen = is_joined.clone();
    let mut edge = vec![dice.below(rooms.count()) as Room];
    is_seen[edge[0] as usize] = true;
    for joined in 0..rooms.count() {
        let room = dice.draw_from(&mut edge);
        if let Some(inside) = dice.pick(rooms.neighbours(room).filter(|&near| is_joined[near as usize])) {
            rooms.join(room, inside);
        }
        is_joined[room as usize] = true;
        for near in rooms.neighbours(room) {
            if !is_seen[near as usize] {
                is_seen[near as usize] = true;
                edge.push(near);
            }
        }
        progress::tick(joined, rooms.count());
    }
}

/// Opens walls in random order, unless that would close a loop.
pub(super) fn kruskal(rooms: &mut Rooms, dice: &mut Dice) {
    /// Union-find: rooms that are already joined have the same root.
    fn root(leaders: &mut [Room], mut room: Room) -> Room {
        while leaders[room as usize] != room {
            leaders[room as usize] = leaders[leaders[room as usize] as usize];
            room = leaders[room as usize];
        }
        room
    }
    let mut leaders: Vec<Room> = (0..rooms.count() as Room).collect();
    let pairs =
        |&room: &Room| rooms.neighbours(room).filter(move |&near| near > room).map(move |near| (room, near));
    let mut walls: Vec<(Room, Room)> = leaders.iter().flat_map(pairs).collect();
    let total = walls.len();
    for done in 0..total {
        let (a, b) = dice.draw_from(&mut walls);
        let root_a = root(&mut leaders, a);
        let root_b = root(&mut leaders, b);
        if root_a != root_b {
            leaders[root_a.max(root_b) as usize] = root_a.min(root_b);
            rooms.join(a, b);
        }
        progress::tick(done, total);
    }
}

/// Wanders from each room until it meets the tree, and keeps the walk without its loops.
pub(super) fn wilson(rooms: &mut Rooms, dice: &mut Dice) {
    let mut is_joined = vec![false; rooms.count()];
    // Remembering only the last way out of each room is what erases the loops.
    let mut way_out: Vec<Room> = vec![0; rooms.count()];
    is_joined[rooms.size.index(Cell::new(rooms.size.rows() / 2, rooms.size.cols() / 2))] = true;
    for first in 0..rooms.count() {
        let mut room = first;
        while !is_joined[room] {
            way_out[room] = dice.pick(rooms.neighbours(room as Room)).unwrap_or_default();
            room = way_out[room] as usize;
            progress::checkpoint();
        }
        room = first;
        while !std::mem::replace(&mut is_joined[room], true) {
            rooms.join(room as Room, way_out[room]);
            room = way_out[room] as usize;
        }
        progress::tick(first, rooms.count());
    }
}

/// Splits a chamber with a wall that has one door, and then each half.
pub(super) fn division(rooms: &mut Rooms, dice: &mut Dice) {
    let size = rooms.size;
    let mut chambers = vec![(0..size.rows(), 0..size.cols())];
    let mut doors = 0;
    while let Some((rows, cols)) = chambers.pop() {
        if rows.len() == 1 && cols.len() == 1 {
            continue;
        }
        let door = if rows.len() > cols.len() || (rows.len() == cols.len() && dice.chance(50)) {
            let (row, col) =
                (rows.start + 1 + dice.below(rows.len() - 1), cols.start + dice.below(cols.len()));
            chambers.extend([(rows.start..row, cols.clone()), (row..rows.end, cols)]);
            [Cell::new(row - 1, col), Cell::new(row, col)]
        } else {
            let (row, col) =
                (rows.start + dice.below(rows.len()), cols.start + 1 + dice.below(cols.len() - 1));
            chambers.extend([(rows.clone(), cols.start..col), (rows, col..cols.end)]);
            [Cell::new(row, col - 1), Cell::new(row, col)]
        };
        rooms.join(size.index(door[0]) as Room, size.index(door[1]) as Room);
        doors += 1;
        progress::tick(doors, rooms.count());
    }
}
