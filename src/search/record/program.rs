//! The record of a person's program that was watched.

use std::collections::{HashMap, HashSet};

use super::Record;
use crate::maze::{Cell, Maze};
use crate::search::graph::{MazeGraph, State};
use crate::search::trace::Trace;
use crate::search::{Container, Origin};

/// The timeline counts the entries that one step adds in a byte.
const MOST_ADDED_IN_A_STEP: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ProgramSearch {
    pub(crate) container: Container,
    /// They are in the order that they were added.
    pub(crate) entries: Vec<ProgramEntry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ProgramEntry {
    pub(crate) cell: Cell,
    pub(crate) broken: u32,
    /// The step that added it, or 0 if it was there before the first.
    pub(crate) parent: usize,
    /// The step that took it. Each step takes one entry.
    pub(crate) step: Option<usize>,
    /// The program looked at its neighbours.
    pub(crate) goes_on: bool,
    /// The program's own number for it, such as its distance.
    pub(crate) number: Option<i64>,
}

/// The numbers that a program gave to each cell, each with the step from which it holds.
pub(crate) struct OwnNumbers(HashMap<Cell, Vec<(usize, i64)>>);

impl OwnNumbers {
    pub(crate) fn at(&self, cell: Cell, step: usize) -> Option<i64> {
        let numbers = self.0.get(&cell)?;
        Some(numbers[..numbers.partition_point(|&(from, _)| from <= step)].last()?.1)
    }
}

impl ProgramSearch {
    /// It is `None` if the program keeps no numbers.
    pub(crate) fn numbers(&self) -> Option<OwnNumbers> {
        let mut numbers: HashMap<Cell, Vec<(usize, i64)>> = HashMap::new();
        for entry in &self.entries {
            let from = entry.step.filter(|_| self.container == Container::CallStack).unwrap_or(entry.parent);
            if let Some(number) = entry.number {
                numbers.entry(entry.cell).or_default().push((from, number));
            }
        }
        numbers.values_mut().for_each(|numbers| numbers.sort_by_key(|&(from, _)| from));
        (!numbers.is_empty()).then_some(OwnNumbers(numbers))
    }

    /// Whether some cell was added more than once.
    pub(crate) fn repeats_cells(&self) -> bool {
        let mut cells = HashSet::new();
        !self.entries.iter().all(|entry| cells.insert(entry.cell))
    }

    /// The number that the program gives to its start.
    pub(crate) fn first_number(&self) -> Option<i64> {
        self.entries.first()?.number
    }
}

impl Record {
    /// Where regions are to be found, each entry with no parent begins one, in the step that takes it.
    pub(crate) fn of_program(maze: &Maze, search: &ProgramSearch) -> Self {
        // A wrong program may break more walls than the rules allow.
        let mut maze = maze.without_idle_goals();
        maze.rules.breaks = search.entries.iter().map(|entry| entry.broken).max().unwrap_or(0);
        let maze = &maze;
        let graph = MazeGraph::new(maze);
        let mut trace = Trace::new(&graph, usize::MAX);
        let steps = search.entries.iter().filter(|entry| entry.step.is_some()).count();
        let mut added_by = vec![Vec::new(); steps + 1];
        for entry in &search.entries {
            let parent = Some(entry.parent).filter(|&parent| {
                added_by.get(parent).is_some_and(|added| added.len() < MOST_ADDED_IN_A_STEP)
            });
            added_by[parent.unwrap_or(0)].push(entry);
        }
        if maze.rules.regions {
            added_by[0].clear();
        }
        let mut taken_by = vec![None; steps + 1];
        let (mut waiting, mut arrival) = (Vec::new(), None);
        let is_recursion = search.container == Container::CallStack;
        let mut by_step: Vec<_> = search.entries.iter().filter(|entry| entry.step.is_some()).collect();
        by_step.sort_by_key(|entry| entry.step);
        let mut depths = vec![0; steps + 1];
        for step in 0..=steps {
            if let Some(entry) = step.checked_sub(1).map(|index| by_step[index]) {
                depths[step] = depths[entry.parent] + 1;
                let state = State::new(entry.cell, entry.broken);
                let id = match taken_by[step] {
                    Some(id) => trace.take(id).map(|_| id),
                    None if maze.rules.regions && !is_recursion => {
                        trace.begin_region(state).and_then(|id| trace.take(id).map(|_| id))
                    }
                    None => trace.enter(state, entry.parent, depths[step]),
                };
                if !entry.goes_on && trace.visits.last() == Some(&super::Visit::Again) {
                    trace.skip();
                }
                arrival = arrival.or(id.ok().filter(|_| maze.goals().contains(&entry.cell)));
            }
            for entry in added_by[step].iter().filter(|_| !is_recursion) {
                let id = trace.add(State::new(entry.cell, entry.broken));
                match entry.step {
                    Some(step) => taken_by[step] = Some(id),
                    None => waiting.push((id, entry.cell)),
                }
            }
        }
        let waiting_goal = waiting.iter().find(|(_, cell)| maze.goals().contains(cell)).map(|&(id, _)| id);
        if let Some(goal) = arrival.or(waiting_goal) {
            trace.found(goal);
        }
        if search.container == Container::Stack {
            waiting.reverse();
        }
        trace.left_waiting(waiting.into_iter().map(|(id, _)| id));
        Self::of_trace(Origin::Watched(search.container), maze, trace, false)
    }
}
