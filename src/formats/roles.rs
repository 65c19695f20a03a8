//! Gives each symbol of a table its role: the one that was chosen, or else its usual one.

use super::draft::Choices;
use super::table::{BLANK, FLOORS, Role, Symbol, Table, WALLS};
use super::{Notice, ReadError, Remedy, legend};
use crate::maze::{Cell, Tile};
use crate::words::{counted, listed};

const DIGITS: [Symbol; 2] = *b"01";
/// In one message.
const MOST_NAMED: usize = 6;

pub(super) struct Roles<'a> {
    table: &'a Table,
    of: [Option<Role>; 256],
    /// The symbols to which the legend gave their roles.
    chosen: Vec<Symbol>,
    /// The one of 0 and 1 that was guessed to be the wall.
    pub(super) guessed_wall: Option<Symbol>,
    pub(super) notices: Vec<Notice>,
    pub(super) question: Option<ReadError>,
}

impl<'a> Roles<'a> {
    /// `ends` are the ways in which coordinates place both ends, if they do.
    pub(super) fn new(table: &'a Table, choices: &Choices, ends: &[Vec<Cell>]) -> Self {
        let (chosen, guessed_wall, notices, question) = Default::default();
        let mut roles = Self { table, of: [None; 256], chosen, guessed_wall, notices, question };
        roles.obey(choices);
        roles.find_markers();
        if choices.walls.is_some() {
            roles.open_the_rest()
        } else {
            roles.follow_usage(ends)
        }
        if let Some(symbol) = roles.with(Role::Cost).find(|symbol| !(b'1'..=b'9').contains(symbol)) {
            roles.of[usize::from(symbol)] = None;
            roles.ask(
                format!("{} cannot be a cost, which is a digit from 1 to 9", roles.labels(&[symbol])),
                &[symbol],
                false,
            );
        }
        roles
    }

    pub(super) fn of(&self, symbol: Symbol) -> Option<Role> {
        self.of[usize::from(symbol)]
    }

    pub(super) fn with(&self, role: Role) -> impl Iterator<Item = Symbol> + use<> {
        self.table.symbols().filter(|&symbol| self.of(symbol) == Some(role)).collect::<Vec<_>>().into_iter()
    }

    pub(super) fn is_chosen(&self, symbol: Symbol) -> bool {
        self.chosen.contains(&symbol)
    }

    /// A symbol with no role yet is floor, so that no wall is shown that nobody chose.
    pub(super) fn tile(&self, symbol: Symbol) -> Tile {
        match (self.of(symbol), symbol) {
            (Some(Role::Cost), b'2'..=b'9') => Tile::terrain(symbol - b'0'),
            (role, _) => Tile::wall_if(role == Some(Role::Wall)),
        }
    }

    /// Whether the walls and the floor are only 0 and 1.
    pub(super) fn is_binary(&self) -> bool {
        let mut ground = self
            .table
            .symbols()
            .filter(|&symbol| !matches!(self.of(symbol), Some(Role::Start | Role::Goal)))
            .peekable();
        ground.peek().is_some() && ground.all(|symbol| DIGITS.contains(&symbol))
    }

    fn give(&mut self, symbols: impl IntoIterator<Item = Symbol>, role: Role) {
        symbols.into_iter().for_each(|symbol| _ = self.of[usize::from(symbol)].get_or_insert(role));
    }

    fn undecided(&self) -> Vec<Symbol> {
        self.table.symbols().filter(|&symbol| self.of(symbol).is_none()).collect()
    }

    fn labels(&self, symbols: &[Symbol]) -> String {
        let more = (symbols.len() > MOST_NAMED).then(|| counted(symbols.len() - MOST_NAMED, "more symbol"));
        listed(symbols.iter().take(MOST_NAMED).map(|&symbol| self.table.alphabet.label(symbol)).chain(more))
    }

    fn remedy(&self, symbols: &[Symbol], wall_serves: bool) -> Remedy {
        let text = |&symbol: &Symbol| {
            if symbol == BLANK { "space".to_owned() } else { self.table.alphabet.text(symbol) }
        };
        Remedy::Legend { symbols: symbols.iter().take(MOST_NAMED).map(text).collect(), wall_serves }
    }

    fn ask(&mut self, problem: String, symbols: &[Symbol], wall_serves: bool) {
        self.question = Some(ReadError::new(problem).with(self.remedy(symbols, wall_serves)));
    }

    fn obey(&mut self, choices: &Choices) {
        let table = self.table;
        let is_absent = |symbols: &[Symbol]| !symbols.iter().any(|&symbol| table.has(symbol));
        for (names, symbols, role) in choices.legend.entries(table) {
            if is_absent(&symbols) && !symbols.iter().any(|symbol| DIGITS.contains(symbol)) {
                self.notices.push(Notice::new(format!(
                    "{} is in the legend, but not in the maze",
                    crate::words::quoted(names)
                )));
            }
            symbols.iter().for_each(|&symbol| self.of[usize::from(symbol)] = Some(role));
            self.chosen.extend(symbols);
        }
        if let Some(walls) = choices.walls.as_ref().map(|names| legend::named(names, table)) {
            if is_absent(&walls) {
                self.notices.push(
                    Notice::new("the symbol given as wall does not occur, so there are no walls")
                        .with(Remedy::Wall),
                );
            }
            self.give(walls, Role::Wall);
        }
    }

    fn find_markers(&mut self) {
        let table = self.table;
        let may_be = |symbol, role| {
            table.has(symbol)
                && self.of(symbol).is_none_or(|own| own == role)
                && table.fixed.iter().all(|fixed| fixed.0 != symbol)
        };
        let is_pair =
            |start, goal| may_be(start, Role::Start) && table.count(start) == 1 && may_be(goal, Role::Goal);
        let among_digits = |start, goal| {
            is_pair(start, goal)
                && table.count(goal) == 1
                && table.symbols().all(|symbol| [b'0', b'1', BLANK, start, goal].contains(&symbol))
        };
        let (start, goal) = if table.has(b'%') && may_be(b'P', Role::Start) {
            (b'P', b'.')
        } else if among_digits(b'2', b'3') {
            (b'2', b'3')
        } else if among_digits(b'E', b'X') && DIGITS.iter().any(|&digit| table.has(digit)) {
            (b'E', b'X')
        } else if !may_be(b'S', Role::Start) && is_pair(b'A', b'B') {
            (b'A', b'B')
        } else {
            (b'S', if may_be(b'E', Role::Goal) { b'E' } else { b'G' })
        };
        let markers = [(start, Role::Start), (goal, Role::Goal)]
            .map(|(symbol, role)| (may_be(symbol, role).then_some(symbol), role));
        markers.into_iter().for_each(|(symbol, role)| self.give(symbol, role));
        for symbol in self.undecided() {
            if let Some(role @ (Role::Start | Role::Goal | Role::Cost)) = self.usual(symbol) {
                self.give([symbol], role);
            }
        }
    }

    fn usual(&self, symbol: Symbol) -> Option<Role> {
        let fixed = self.table.fixed.iter().find(|fixed| fixed.0 == symbol).map(|fixed| fixed.1);
        let by_custom =
            WALLS.contains(&symbol).then_some(Role::Wall).or(FLOORS.contains(&symbol).then_some(Role::Floor));
        fixed.or(by_custom).or_else(|| Role::of_word(&self.table.alphabet.text(symbol)))
    }

    /// Where the walls were named, all else is floor.
    fn open_the_rest(&mut self) {
        let mut turned = self.undecided();
        self.give(turned.clone(), Role::Floor);
        turned.retain(|&symbol| self.usual(symbol) != Some(Role::Floor) && !DIGITS.contains(&symbol));
        if !turned.is_empty() {
            let are_costs = turned.len() > 1 && turned.iter().all(u8::is_ascii_digit);
            let remedy = if are_costs { Remedy::Costs } else { self.remedy(&turned, false) };
            self.notices
                .push(Notice::new(format!("read {} as plain floor", self.labels(&turned))).with(remedy));
        }
    }

    fn follow_usage(&mut self, ends: &[Vec<Cell>]) {
        let table = self.table;
        let has_chosen_wall = self.with(Role::Wall).next().is_some();
        table.fixed.iter().for_each(|&(symbol, role)| self.give([symbol], role));
        let (digits, others): (Vec<_>, Vec<_>) =
            self.undecided().into_iter().partition(|symbol| DIGITS.contains(symbol));
        let [walls, floors, mut unknown] = [Some(Role::Wall), Some(Role::Floor), None].map(|role| {
            others.iter().copied().filter(|&symbol| self.usual(symbol) == role).collect::<Vec<_>>()
        });
        for (symbols, role) in [(&walls, Role::Wall), (&floors, Role::Floor)] {
            self.give(symbols.iter().copied().filter(|_| symbols.len() == 1), role);
        }
        if has_chosen_wall && walls.len() == 1 {
            self.notices.push(
                Notice::new(format!("took {} as a wall too", self.labels(&walls)))
                    .with(self.remedy(&walls, false)),
            );
        }
        let has_wall = self.with(Role::Wall).next().is_some() || !walls.is_empty();
        match digits[..] {
            [] => {}
            [digit] if has_chosen_wall || self.of(digit ^ 1) == Some(Role::Wall) => {
                self.give([digit], Role::Floor)
            }
            [digit] if !has_wall && self.of(digit ^ 1) == Some(Role::Floor) => self.give([digit], Role::Wall),
            [b'1'] if self.with(Role::Cost).next().is_some() => self.give([b'1'], Role::Floor),
            // The odd one out is the one to ask about, not the digits around it.
            _ if !unknown.is_empty() => {}
            [digit] if others == [BLANK] && !has_wall => self.guess(digit, "the other cells are blank"),
            _ if others.is_empty() && !has_wall && DIGITS.iter().all(|&digit| self.of(digit).is_none()) => {
                match self.wall_digit(ends) {
                    Some((wall, reason)) => {
                        self.guess(wall, reason);
                        self.give([wall ^ 1], Role::Floor);
                        self.guessed_wall = Some(wall);
                    }
                    None => {
                        self.question = Some(
                            ReadError::new("nothing shows whether 0 or 1 is the wall").with(Remedy::Wall),
                        )
                    }
                }
            }
            _ => unknown = digits,
        }
        if !unknown.is_empty() {
            self.ask_about_unknown(unknown, !ends.is_empty());
        } else if let Some((symbols, role)) =
            [(walls, Role::Wall), (floors, Role::Floor)].into_iter().find(|each| each.0.len() > 1)
        {
            self.ask(format!("{} could each be the {}", self.labels(&symbols), role.name()), &symbols, true);
        }
    }

    fn guess(&mut self, wall: Symbol, reason: &str) {
        self.give([wall], Role::Wall);
        self.notices.push(
            Notice::new(format!("took {} as the wall, because {reason}", self.labels(&[wall])))
                .with(Remedy::Wall),
        );
    }

    fn ask_about_unknown(&mut self, mut unknown: Vec<Symbol>, has_named_ends: bool) {
        let table = self.table;
        unknown.sort_by_key(|&symbol| table.cells_with(symbol).next().map(|cell| (cell.row, cell.col)));
        let first = table.cells_with(unknown[0]).next().unwrap_or_default();
        let place = format!("at row {}, column {}", first.row, first.col);
        let problem = match unknown.len() {
            1 => format!("found {} {place}, and cannot tell what it stands for", self.labels(&unknown)),
            _ => format!(
                "found {}, the first {place}, and cannot tell what they stand for",
                self.labels(&unknown)
            ),
        };
        let has_ends =
            has_named_ends || [Role::Start, Role::Goal].iter().all(|&role| self.with(role).next().is_some());
        let are_tiles =
            unknown.iter().any(|&symbol| table.alphabet.number(symbol).is_some_and(|number| number > 9));
        let could_be_lost =
            |&symbol: &Symbol| symbol.is_ascii_digit() || (!has_ends && table.count(symbol) <= 2);
        self.ask(problem, &unknown, are_tiles || !unknown.iter().any(could_be_lost));
    }

    /// With the reason. Never by which reading has a path: a maze without one is a fair question.
    fn wall_digit(&self, ends: &[Vec<Cell>]) -> Option<(Symbol, &'static str)> {
        let (table, size) = (self.table, self.table.size);
        let is_under =
            |cells: &[Cell], digit| cells.iter().all(|&cell| size.contains(cell) && table[cell] == digit);
        let under_ends: Vec<Symbol> =
            DIGITS.into_iter().filter(|&digit| ends.iter().any(|cells| is_under(cells, digit))).collect();
        let frames = |&digit: &Symbol| size.border().filter(|&cell| table[cell] != digit).nth(2).is_none();
        let may_be_framed = size.rows().min(size.cols()) >= 7 && !table.has_size_line;
        let markers = (self.with(Role::Start).next(), self.with(Role::Goal).next());
        Some(
            match (&under_ends[..], DIGITS.into_iter().find(|digit| may_be_framed && frames(digit)), markers)
            {
                ([floor], ..) => (floor ^ 1, "the start and the goal are on the other digit"),
                ([_, _], ..) => return None,
                (_, Some(wall), _) => (wall, "it frames the grid"),
                (.., (Some(b'S'), Some(b'E'))) => (b'0', "that is usual where the ends are marked S and E"),
                (.., (Some(b'2'), Some(b'3'))) => (b'1', "that is usual where the ends are marked 2 and 3"),
                (.., (Some(b'E'), Some(b'X'))) => {
                    (b'1', "that is usual where e is the entrance and x the exit")
                }
                _ => {
                    let floor =
                        DIGITS.into_iter().find(|&digit| is_under(&[Cell::new(0, 0), size.last()], digit))?;
                    (floor ^ 1, "the top-left and bottom-right cells hold the other digit")
                }
            },
        )
    }
}
