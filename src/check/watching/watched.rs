//! One watched run, as the command line and the window show it.

use std::sync::Arc;

use super::code::Code;
use super::course::Course;
use super::distances::{Numbered, find_keeper};
use super::findings::{Accusation, Evidence, Fault, Judging, accuse, answering};
use super::reading::read;
use super::recording::{Action, Moment, Recording};
use super::search::{Search, TurnId, container_of};
use super::spelling::SortedRun;
use super::steps::{beginnings, right_search_like, steps_of, to_play};
use crate::check::Trial;
use crate::maze::{Cell, Maze};
use crate::problem::{Problem, Question};
use crate::search::{Algorithm, Container, ProgramSearch};
use crate::words::{Message, harmless, message};

pub(crate) struct Watched {
    /// How the program did with no recorder. Only this gives the verdict.
    pub(crate) trial: Trial,
    /// The maze of the trial's input. If the question is unknown, it has the rule of regions where the program finds those.
    pub(crate) maze: Maze,
    pub(crate) finding: Option<Finding>,
    /// It is `None` if no search was recognised.
    pub(crate) frontier: Option<Frontier>,
    /// The open cells, in the order that they were first taken.
    pub(crate) visits: Vec<Cell>,
    pub(crate) played: Arc<ProgramSearch>,
    /// What the program calls the numbers that it keeps for its cells, where they have a name.
    pub(crate) name_of_numbers: Option<String>,
    pub(crate) right_search: Algorithm,
    /// Another run on a larger maze would tell more of how the program keeps its cells.
    pub(super) is_uncertain: bool,
    pub(super) code: Arc<Code>,
    pub(super) recording: Recording,
    pub(super) search: Search,
    pub(super) steps: Vec<TurnId>,
    pub(super) step_beginnings: Vec<Moment>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Frontier {
    pub(crate) container: Container,
    /// The name of the container, or of the recursive function.
    pub(crate) name: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Finding {
    pub(crate) fault: Fault,
    pub(crate) step: usize,
    pub(crate) moment: Moment,
    pub(crate) cell: Option<Cell>,
    /// From one to three lines of the person's file, the likeliest first.
    pub(crate) lines: Vec<usize>,
    pub(crate) test: Option<Test>,
}

/// The part of a condition that decided, with the values that it had.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Test {
    pub(crate) text: String,
    pub(crate) is_true: bool,
    pub(crate) values: Vec<Variable>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Variable {
    pub(crate) name: String,
    pub(crate) value: String,
}

impl Finding {
    /// Whether the search did all that it should, so that the fault is in the answer alone.
    pub(crate) fn spares_search(&self) -> bool {
        self.fault.kind() == "search-right"
    }

    pub(crate) fn title(&self) -> Message {
        self.fault.title(self.lines[0])
    }

    /// The sentence that names the other lines, if there are any.
    pub(crate) fn other_lines(&self) -> Option<Message> {
        let others = Some(&self.lines[1..]).filter(|others| !others.is_empty())?;
        Some(message!("fault-other-lines", count = others.len(), lines = Message::all_of(others)))
    }
}

impl Test {
    pub(crate) fn sentence(&self) -> Message {
        message!("fault-test", test = self.text, outcome = self.outcome())
    }

    /// The words that follow the test's own text, such as "was true, with x = 0."
    pub(crate) fn outcome(&self) -> Message {
        let values: Vec<String> =
            self.values.iter().map(|each| format!("{} = {}", each.name, each.value)).collect();
        message!("fault-test-outcome", is_true = self.is_true, has_values = !values.is_empty(), values)
    }
}

impl Watched {
    /// Reads a recording. `other` is the same program on another maze.
    pub(super) fn new(
        problem: &Problem,
        code: Arc<Code>,
        trial: Trial,
        maze: &Maze,
        recording: Recording,
        other: Option<&(Course, Recording)>,
        judging: Judging,
    ) -> Self {
        let course = &Course::new(problem, maze);
        let all =
            [(course, &recording)].into_iter().chain(other.map(|(course, recording)| (course, recording)));
        let runs: Vec<SortedRun> = all.map(|(course, recording)| SortedRun::new(recording, course)).collect();
        let reading = read(&runs, &code);
        let mut searches: Vec<Search> = runs
            .iter()
            .map(|run| reading.as_ref().map_or_else(Search::default, |reading| Search::new(run, reading)))
            .collect();
        let counts_from = reading.as_ref().map_or(0, |reading| reading.taken.counts_from);
        let numbered: Vec<Numbered> = runs
            .iter()
            .zip(&searches)
            .map(|(run, search)| Numbered {
                recording: run.recording,
                course: run.course,
                search,
                counts_from,
            })
            .collect();
        let answer_lines =
            runs.iter().filter_map(|run| Some(run.recording[answering(run.recording, problem, &code)?].line));
        let keeper = find_keeper(&numbered, &answer_lines.collect::<Vec<_>>(), problem, &code);
        let evidence = Evidence {
            problem,
            trial: &trial,
            code: &code,
            run: numbered[0],
            other_run: numbered.get(1).copied(),
            keeper,
            is_search_recognised: reading.is_some(),
        };
        let accusation = accuse(&evidence, judging);
        let mut container = container_of(&searches);
        // A heap of distances may happen to give its entries back in the order of a queue.
        if container == Container::Queue && is_a_library_heap(&recording, &searches[0], &code) {
            container = Container::Heap;
        }
        let steps = steps_of(&searches[0], &course.maze);
        let number = |entry: &_| Some(numbered[0].number(keeper?, entry)?.value);
        let played = Arc::new(to_play(&searches[0], &steps, course, container, number));
        let with_mazes: Vec<_> = searches.iter().zip(runs.iter().map(|run| run.maze)).collect();
        let right_search = right_search_like(&with_mazes, container, problem);
        let frontier = reading
            .as_ref()
            .map(|reading| Frontier { container, name: harmless(reading.name_of_frontier()) });
        let name_of_numbers = keeper.and_then(|keeper| numbered[0].name_of(keeper)).map(harmless);
        let has_shown_its_order = searches[0].is_recursive || searches[0].departures_from_order() != (0, 0);
        let is_uncertain = reading.is_none_or(|reading| reading.is_ambiguous) || !has_shown_its_order;
        let search = searches.swap_remove(0);
        let mut shown_maze = maze.clone();
        // Two searches are more often one for a fire and one for a person than one for each region.
        shown_maze.rules.regions |= problem.question == Question::Unknown && search.fresh_beginnings() >= 2;
        let mut watched = Self {
            visits: search.visits(maze),
            step_beginnings: beginnings(&search, &steps),
            finding: None,
            trial,
            maze: shown_maze,
            frontier,
            played,
            name_of_numbers,
            right_search,
            is_uncertain,
            code,
            recording,
            search,
            steps,
        };
        watched.finding = accusation.map(|accusation| watched.finding_from(accusation));
        watched
    }

    pub(super) fn into_recording(self) -> (Trial, Recording) {
        (self.trial, self.recording)
    }

    fn finding_from(&self, Accusation { fault, moment, place, lines, test }: Accusation) -> Finding {
        let test = test.map(|test| {
            let event = &self.recording[test];
            let reads = (0..test).rev().take_while(|&before| self.recording[before].action == Action::Get);
            let mut values = self.variables(self.code.names(&event.name), test);
            values.retain(|variable| !variable.value.starts_with('['));
            values.extend(reads.filter_map(|read| self.item_read(read)));
            Test { text: harmless(&event.name), is_true: event.value == true, values }
        });
        Finding {
            fault,
            step: self.step_at(moment),
            moment,
            cell: place.and_then(|place| place.cell_in(&self.maze)),
            lines,
            test,
        }
    }

    /// Whether the recorder reached its limit. What it had recorded by then still plays.
    pub(crate) fn is_cut_off(&self) -> bool {
        self.recording.is_cut_off
    }
}

fn is_a_library_heap(recording: &Recording, search: &Search, code: &Code) -> bool {
    let taken = search.turns.first().map(|turn| turn.began);
    let made = taken.and_then(|taken| recording.making_of(&recording[taken].name, taken));
    let words = ["heappop", "PriorityQueue", "MinPriorityQueue", "priority_queue"];
    taken.into_iter().chain(made).any(|moment| code.has_any(recording[moment].line, &words))
}

impl std::fmt::Debug for Watched {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Watched").field("finding", &self.finding).finish_non_exhaustive()
    }
}
