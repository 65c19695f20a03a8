//! Gives each symbol of a table its role: the one that a person chose, or else its usual one.

use super::ends::gaps_in_frame;
use super::legend::symbols_named;
use super::table::{BLANK, BOX_DRAWING, Role, SQUARES, Symbol, Table, USUAL_FLOORS, USUAL_WALLS};
use super::{Cause, Choices, Notice, ReadError, Remark, Remedy};
use crate::maze::{Cell, Tile};
use crate::words::{Message, ToMessage, message, quoted};

const DIGITS: [Symbol; 2] = *b"01";
const MAX_SYMBOLS_IN_MESSAGE: usize = 6;

fn other_digit(digit: Symbol) -> Symbol {
    if digit == b'0' { b'1' } else { b'0' }
}

/// How well the file supports a guess at which of 0 and 1 is the wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Evidence {
    Clear,
    Thin,
    Conflicting,
}

pub(super) struct Roles<'a> {
    pub(super) table: &'a Table,
    by_symbol: [Option<Role>; 256],
    /// The symbols to which the legend gave their roles.
    pub(super) in_legend: Vec<Symbol>,
    /// The digit, 0 or 1, that was guessed to be the wall.
    pub(super) guessed_wall: Option<(char, Evidence)>,
    pub(super) notices: Vec<Notice>,
    pub(super) question: Option<ReadError>,
}

impl<'a> Roles<'a> {
    /// `end_cells` holds the cells of the start and the goal, once for each way of reading their coordinates.
    pub(super) fn new(table: &'a Table, choices: &Choices, end_cells: &[Vec<Cell>]) -> Self {
        let (in_legend, guessed_wall, notices, question) = Default::default();
        let mut roles = Self { table, by_symbol: [None; 256], in_legend, guessed_wall, notices, question };
        roles.apply_choices(choices);
        roles.find_end_marks();
        if choices.walls.is_some() {
            roles.make_the_rest_floor();
        } else {
            roles.guess_squares();
            roles.give_usual_roles(end_cells, choices.regions);
        }
        let costs = roles.symbols_with(Role::Cost);
        if let Some(&symbol) = costs.iter().find(|symbol| !(b'1'..=b'9').contains(symbol)) {
            roles.by_symbol[usize::from(symbol)] = None;
            roles.ask(Cause::NotACost { symbol: table.alphabet.label(symbol) }, &[symbol], false);
        }
        roles
    }

    pub(super) fn role_of(&self, symbol: Symbol) -> Option<Role> {
        self.by_symbol[usize::from(symbol)]
    }

    /// The symbols of the table that have this role, or with `None`, that have no role yet.
    pub(super) fn symbols_with(&self, role: impl Into<Option<Role>> + Copy) -> Vec<Symbol> {
        self.table.symbols().filter(|&symbol| self.role_of(symbol) == role.into()).collect()
    }

    fn has(&self, role: Role) -> bool {
        !self.symbols_with(role).is_empty()
    }

    /// A symbol with no role yet is floor, so that the preview shows no wall that nobody chose.
    pub(super) fn tile(&self, symbol: Symbol) -> Tile {
        match (self.role_of(symbol), symbol) {
            (Some(Role::Cost), b'2'..=b'9') => Tile::terrain(symbol - b'0'),
            (role, _) => Tile::wall_if(role == Some(Role::Wall)),
        }
    }

    /// Whether the walls and the floor are only 0 and 1.
    pub(super) fn is_binary(&self) -> bool {
        let is_end = |&symbol: &Symbol| matches!(self.role_of(symbol), Some(Role::Start | Role::Goal));
        let others: Vec<Symbol> = self.table.symbols().filter(|symbol| !is_end(symbol)).collect();
        !others.is_empty() && others.iter().all(|symbol| DIGITS.contains(symbol))
    }

    /// A symbol that has a role already keeps it.
    fn give(&mut self, symbol: Symbol, role: Role) {
        self.by_symbol[usize::from(symbol)].get_or_insert(role);
    }

    fn labels(&self, symbols: &[Symbol]) -> Message {
        let (named, rest) = symbols.split_at(symbols.len().min(MAX_SYMBOLS_IN_MESSAGE));
        let more = (!rest.is_empty()).then(|| message!("read-more-symbols", count = rest.len()));
        Message::all_of(named.iter().map(|&symbol| self.table.alphabet.label(symbol)).chain(more))
    }

    fn legend_remedy(&self, symbols: &[Symbol], naming_walls_is_enough: bool) -> Remedy {
        let text =
            |&symbol| if symbol == BLANK { "space".to_owned() } else { self.table.alphabet.text(symbol) };
        let symbols = symbols.iter().take(MAX_SYMBOLS_IN_MESSAGE).map(text).collect();
        Remedy::Legend { symbols, naming_walls_is_enough }
    }

    fn ask(&mut self, cause: Cause, symbols: &[Symbol], naming_walls_is_enough: bool) {
        self.question =
            Some(ReadError::with_remedy(cause, self.legend_remedy(symbols, naming_walls_is_enough)));
    }

    fn apply_choices(&mut self, choices: &Choices) {
        let table = self.table;
        for (names, role) in choices.legend.entries(table) {
            let symbols = symbols_named(&names, table);
            // Naming a digit that does not occur still says what the other digit is.
            if !symbols.iter().any(|&symbol| table.has(symbol) || DIGITS.contains(&symbol)) {
                self.notices.push(Remark::LegendSymbolAbsent { symbol: quoted(&names) }.notice());
            }
            symbols.iter().for_each(|&symbol| self.by_symbol[usize::from(symbol)] = Some(role));
            self.in_legend.extend(symbols);
        }
        if let Some(names) = &choices.walls {
            let walls = symbols_named(names, table);
            if !walls.iter().any(|&symbol| table.has(symbol)) {
                self.notices.push(Remark::WallSymbolAbsent.with(Remedy::Wall));
            }
            walls.into_iter().for_each(|symbol| self.give(symbol, Role::Wall));
        }
    }

    /// Finds the symbols that mark the start and the goal, and those that the form says are costs.
    fn find_end_marks(&mut self) {
        let table = self.table;
        let may_be = |symbol, role| {
            table.has(symbol)
                && self.role_of(symbol).is_none_or(|own| own == role)
                && !table.fixed_roles.contains_key(&symbol)
        };
        let is_pair =
            |start, goal| may_be(start, Role::Start) && table.count(start) == 1 && may_be(goal, Role::Goal);
        let is_pair_among_digits = |start, goal| {
            is_pair(start, goal)
                && table.count(goal) == 1
                && table.symbols().all(|symbol| [b'0', b'1', BLANK, start, goal].contains(&symbol))
        };
        let (start, goal) = if table.has(b'%') && may_be(b'P', Role::Start) {
            // Pac-Man and his food.
            (b'P', b'.')
        } else if is_pair_among_digits(b'2', b'3') {
            (b'2', b'3')
        } else if is_pair_among_digits(b'E', b'X') && DIGITS.iter().any(|&digit| table.has(digit)) {
            (b'E', b'X')
        } else if !may_be(b'S', Role::Start) && is_pair(b'A', b'B') {
            (b'A', b'B')
        } else {
            (b'S', if may_be(b'E', Role::Goal) { b'E' } else { b'G' })
        };
        let mut marks = vec![(start, Role::Start), (goal, Role::Goal)];
        marks.retain(|&(symbol, role)| may_be(symbol, role));
        marks.into_iter().for_each(|(symbol, role)| self.give(symbol, role));
        for symbol in self.symbols_with(None) {
            if let Some(role @ (Role::Start | Role::Goal | Role::Cost)) = self.usual_role(symbol) {
                self.give(symbol, role);
            }
        }
    }

    fn usual_role(&self, symbol: Symbol) -> Option<Role> {
        let wall = USUAL_WALLS.contains(&symbol).then_some(Role::Wall);
        let floor = USUAL_FLOORS.contains(&symbol).then_some(Role::Floor);
        let fixed = self.table.fixed_roles.get(&symbol).copied();
        fixed.or(wall).or(floor).or(Role::of_word(&self.table.alphabet.text(symbol)))
    }

    /// For when a person has named the walls. It reports the symbols that are not usually floor.
    fn make_the_rest_floor(&mut self) {
        let mut rest = self.symbols_with(None);
        rest.iter().for_each(|&symbol| self.give(symbol, Role::Floor));
        rest.retain(|&symbol| self.usual_role(symbol) != Some(Role::Floor) && !DIGITS.contains(&symbol));
        if !rest.is_empty() {
            let may_be_costs = rest.len() > 1 && rest.iter().all(u8::is_ascii_digit);
            let remedy = if may_be_costs { Remedy::Costs } else { self.legend_remedy(&rest, false) };
            self.notices.push(Remark::ReadAsFloor { symbols: self.labels(&rest) }.with(remedy));
        }
    }

    /// Where nothing else is a wall, the one square that is dark or frames the grid is. A light square is then floor.
    fn guess_squares(&mut self) {
        let table = self.table;
        let among = |squares: &str| {
            Vec::from_iter(table.symbols().filter(|&each| squares.contains(&table.alphabet.text(each))))
        };
        let [mut walls, light, coloured] = SQUARES.map(among);
        let is_frame = |&&square: &&Symbol| gaps_in_frame(table.size, |cell| table[cell] == square).is_some();
        walls.extend(light.iter().chain(&coloured).filter(is_frame));
        walls.retain(|&square| self.role_of(square).is_none());
        let has_wall = self.has(Role::Wall) || USUAL_WALLS.iter().any(|&wall| table.has(wall));
        if let ([wall], false) = (&walls[..], has_wall) {
            self.guess_wall(*wall, "square");
            light.into_iter().for_each(|square| self.give(square, Role::Floor));
        }
    }

    /// Gives the remaining symbols their usual roles. It asks about a symbol that has none, and about a second wall or
    /// a second floor.
    fn give_usual_roles(&mut self, end_cells: &[Vec<Cell>], has_regions: bool) {
        let has_chosen_wall = self.has(Role::Wall);
        self.table.fixed_roles.iter().for_each(|(&symbol, &role)| self.give(symbol, role));
        let (digits, others): (Vec<_>, Vec<_>) =
            self.symbols_with(None).into_iter().partition(|symbol| DIGITS.contains(symbol));
        let usually =
            |role| Vec::from_iter(others.iter().copied().filter(|&each| self.usual_role(each) == role));
        let [walls, floors, mut unknown] = [Some(Role::Wall), Some(Role::Floor), None].map(usually);
        if let [floor] = floors[..] {
            self.give(floor, Role::Floor);
        }
        if let [wall] = walls[..] {
            self.give(wall, Role::Wall);
            if has_chosen_wall {
                let remedy = self.legend_remedy(&walls, false);
                self.notices.push(Remark::AlsoWall { symbol: self.labels(&walls) }.with(remedy));
            }
        }
        let has_wall = self.has(Role::Wall) || !walls.is_empty();
        let role_of_other = |digit| self.role_of(other_digit(digit));
        match digits[..] {
            [] => {}
            [digit] if has_chosen_wall || role_of_other(digit) == Some(Role::Wall) => {
                self.give(digit, Role::Floor)
            }
            [digit] if !has_wall && role_of_other(digit) == Some(Role::Floor) => self.give(digit, Role::Wall),
            [b'1'] if self.has(Role::Cost) => self.give(b'1', Role::Floor),
            // Ask about the unknown symbols, and not about the digits around them.
            _ if !unknown.is_empty() => {}
            [digit] if others == [BLANK] && !has_wall => self.guess_wall(digit, "among-blanks"),
            _ if others.is_empty()
                && !has_wall
                && DIGITS.iter().all(|&digit| self.role_of(digit).is_none()) =>
            {
                // Exercises on regions nearly all write 1 for land and 0 for water.
                let usual = has_regions.then_some((b'0', "regions", Evidence::Thin));
                let Some((wall, reason, evidence)) = usual.or_else(|| self.likely_wall_digit(end_cells))
                else {
                    self.question = Some(ReadError::with_remedy(Cause::UnknownWallDigit, Remedy::Wall));
                    return;
                };
                self.guess_wall(wall, reason);
                self.give(other_digit(wall), Role::Floor);
                self.guessed_wall = Some((wall.into(), evidence));
            }
            _ => unknown = digits,
        }
        if !unknown.is_empty() {
            self.ask_about_unknown(unknown, !end_cells.is_empty());
        } else if walls.len() > 1 {
            self.ask(Cause::SeveralWalls { symbols: self.labels(&walls) }, &walls, true);
        } else if floors.len() > 1 {
            self.ask(Cause::SeveralFloors { symbols: self.labels(&floors) }, &floors, true);
        }
    }

    fn guess_wall(&mut self, wall: Symbol, reason: &'static str) {
        self.give(wall, Role::Wall);
        self.notices.push(Remark::GuessedWall { symbol: self.labels(&[wall]), reason }.with(Remedy::Wall));
    }

    fn ask_about_unknown(&mut self, mut unknown: Vec<Symbol>, has_coordinates: bool) {
        let table = self.table;
        let is_line = |&&symbol: &&Symbol| table.alphabet.text(symbol).contains(|c| BOX_DRAWING.contains(&c));
        if unknown.iter().filter(is_line).count() > 1 {
            self.question = Some(Cause::BoxDrawing.into());
            return;
        }
        let first_place =
            |symbol| table.cells_with(symbol).next().map_or((0, 0), |cell| (cell.row, cell.col));
        unknown.sort_by_key(|&symbol| first_place(symbol));
        let (row, col) = first_place(unknown[0]);
        let cause = Cause::UnknownSymbols { symbols: self.labels(&unknown), count: unknown.len(), row, col };
        let cause = Cause::TakenFor { form: table.form, cause: cause.to_message() };
        let has_ends = has_coordinates || (self.has(Role::Start) && self.has(Role::Goal));
        // A map editor numbers its tiles, so where there are long numbers the digits are not costs.
        let are_tiles = unknown.iter().any(|&symbol| table.alphabet.number(symbol) > Some(9));
        let may_be_cost_or_end =
            |&symbol: &u8| symbol.is_ascii_digit() || (!has_ends && table.count(symbol) <= 2);
        self.ask(cause, &unknown, are_tiles || !unknown.iter().any(may_be_cost_or_end));
    }

    /// Guesses which of 0 and 1 is the wall, and gives the reason. It never asks which guess has a path, because
    /// a maze may be meant to have none.
    fn likely_wall_digit(&self, end_cells: &[Vec<Cell>]) -> Option<(Symbol, &'static str, Evidence)> {
        let (table, size) = (self.table, self.table.size);
        let all_hold =
            |cells: &[Cell], digit| cells.iter().all(|&cell| size.contains(cell) && table[cell] == digit);
        match DIGITS.map(|digit| end_cells.iter().any(|cells| all_hold(cells, digit))) {
            [true, true] => return None,
            [true, false] => return Some((b'1', "under-ends", Evidence::Clear)),
            [false, true] => return Some((b'0', "under-ends", Evidence::Clear)),
            [false, false] => {}
        }
        let in_corners = DIGITS.into_iter().find(|&digit| all_hold(&[Cell::new(0, 0), size.last()], digit));
        let usual = match (self.symbols_with(Role::Start).first(), self.symbols_with(Role::Goal).first()) {
            (Some(b'S'), Some(b'E')) => Some((b'0', "marks-s-e", Evidence::Thin)),
            (Some(b'2'), Some(b'3')) => Some((b'1', "marks-2-3", Evidence::Clear)),
            (Some(b'E'), Some(b'X')) => Some((b'1', "marks-e-x", Evidence::Clear)),
            _ => in_corners.map(|floor| (other_digit(floor), "corners", Evidence::Clear)),
        };
        let frame_of = |digit| Some((digit, gaps_in_frame(size, |cell| table[cell] == digit)?));
        let Some((frame, gaps)) = DIGITS.into_iter().find_map(frame_of) else { return usual };
        // A frame may also be the open edge of a field, with a few walls in the middle.
        let inside = (size.rows() - 2) * (size.cols() - 2);
        let other = other_digit(frame);
        let others_inside = table.count(other) - gaps.iter().filter(|&&gap| table[gap] == other).count();
        let may_decide = size.rows().min(size.cols()) >= 7 && !table.has_size_line;
        match usual {
            _ if may_decide && gaps.len() <= 2 && 3 * others_inside < inside => {
                Some((frame, "full-frame", Evidence::Conflicting))
            }
            _ if may_decide && (gaps.len() <= 2 || 2 * others_inside >= inside) => {
                Some((frame, "frame", Evidence::Clear))
            }
            Some((wall, reason, _)) if wall == frame => Some((wall, reason, Evidence::Clear)),
            Some((wall, ..)) if others_inside > 1 => Some((wall, "against-frame", Evidence::Conflicting)),
            _ => usual,
        }
    }
}
