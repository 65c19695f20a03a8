//! Decides which symbols of a table are wall, floor, start and goal.

use super::table::{BLANK, FLOORS, Symbol, Table, WALLS};
use super::{Candidate, Choices, Draft, Notice, ReadError, Remedy, ends};
use crate::maze::{Cell, Grid, Tile};
use crate::words::listed;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Markers {
    pub(super) start: Option<Symbol>,
    pub(super) goal: Option<Symbol>,
}

impl Markers {
    fn pair(start: Symbol, goal: Symbol) -> Self {
        Self { start: Some(start), goal: Some(goal) }
    }

    fn contains(self, symbol: Symbol) -> bool {
        [self.start, self.goal].contains(&Some(symbol))
    }

    fn find(table: &Table, chosen_walls: &[Symbol]) -> Self {
        let floors = table.legend.as_ref().map_or(&[][..], |legend| &legend.floors);
        let has = |symbol| table.has(symbol) && !chosen_walls.contains(&symbol) && !floors.contains(&symbol);
        let once = |symbol| has(symbol) && table.count(symbol) == 1;
        if table.has(b'%') && has(b'P') {
            Self { start: Some(b'P'), goal: has(b'.').then_some(b'.') }
        } else if once(b'2') && once(b'3') && table.symbols().all(|symbol| b"0123 ".contains(&symbol)) {
            Self::pair(b'2', b'3')
        } else if !has(b'S') && once(b'A') && has(b'B') {
            Self::pair(b'A', b'B')
        } else {
            Self {
                start: has(b'S').then_some(b'S'),
                goal: [b'E', b'G'].into_iter().find(|&symbol| has(symbol)),
            }
        }
    }
}

enum Walls {
    Known(Vec<Symbol>),
    /// With the reason.
    Guessed(Symbol, &'static str),
    /// With a stand-in to show meanwhile.
    Unknown(Symbol, String),
}

pub(super) fn interpret(table: &Table, choices: &Choices) -> Draft {
    let is_named = |symbol, names: &[String]| {
        names.iter().any(|name| name.eq_ignore_ascii_case(&table.alphabet.text(symbol)))
    };
    let chosen: Option<Vec<Symbol>> = choices
        .walls
        .as_ref()
        .map(|names| table.symbols().filter(|&symbol| is_named(symbol, names)).collect());
    let markers = Markers::find(table, chosen.as_deref().unwrap_or_default());
    let plain: Vec<Symbol> = table.symbols().filter(|&symbol| !markers.contains(symbol)).collect();
    let is_binary = plain.iter().all(|symbol| b"01".contains(symbol)) && !plain.is_empty();
    let start = choices.starts.first().copied().or(table.ends.start);
    let goals = choices.goals.as_ref().unwrap_or(&table.ends.goals);

    let mut notices = table.notices.clone();
    let mut question = None;
    let mut other_digit = None;
    let walls = match chosen {
        Some(walls) => {
            if walls.is_empty() {
                notices.push(
                    Notice::new("the symbol given as wall does not occur, so there are no walls")
                        .with(Remedy::Wall),
                );
            }
            Walls::Known(walls)
        }
        None if is_binary => wall_digit(table, markers, start, goals),
        None => wall_symbol(table, &plain),
    };
    let walls = match walls {
        Walls::Known(walls) => walls,
        Walls::Guessed(wall, reason) => {
            notices.push(
                Notice::new(format!("took {} as the wall, because {reason}", table.alphabet.label(wall)))
                    .with(Remedy::Wall),
            );
            other_digit = is_binary.then_some(char::from(wall ^ 1));
            vec![wall]
        }
        Walls::Unknown(stand_in, problem) => {
            question = Some(ReadError::new(problem).with(Remedy::Wall));
            vec![stand_in]
        }
    };

    let tiles: [Tile; 256] = std::array::from_fn(|symbol| Tile::wall_if(walls.contains(&(symbol as u8))));
    let grid = Grid::from_fn(table.size, |cell| tiles[usize::from(table[cell])]);
    let ends = ends::find(
        table,
        &grid,
        markers,
        start,
        Some(&goals[..]).filter(|goals| choices.goals.is_some() || !goals.is_empty()),
        is_binary,
    );
    notices.extend(ends.notices);
    let offered = if is_binary { b"01".to_vec() } else { plain };
    let candidate = |symbol| Candidate {
        symbol: table.alphabet.text(symbol),
        label: table.alphabet.label(symbol),
        is_wall: walls.contains(&symbol)
            || choices.walls.as_ref().is_some_and(|names| is_named(symbol, names)),
    };
    Draft {
        form: table.form,
        grid,
        starts: if choices.starts.is_empty() { vec![ends.start] } else { choices.starts.clone() },
        allows_walled_ends: false,
        goals: ends.goals,
        rules: Default::default(),
        metadata: Default::default(),
        candidates: offered.into_iter().map(candidate).collect(),
        notices,
        question: question.or(ends.question),
        other_digit,
    }
}

/// Whether 0 or 1 is the wall. Never by which reading has a path: a maze without one is a fair question.
fn wall_digit(table: &Table, markers: Markers, start: Option<Cell>, goals: &[Cell]) -> Walls {
    let size = table.size;
    let shared_digit = |cells: &[Cell]| {
        let holds = |digit| cells.iter().all(|&cell| size.contains(cell) && table[cell] == digit);
        [b'0', b'1'].into_iter().find(|&digit| holds(digit))
    };
    let named_ends = start.filter(|_| !goals.is_empty()).map(|start| [&[start], goals].concat());
    let frames = |&digit: &Symbol| size.border().filter(|&cell| table[cell] != digit).nth(2).is_none();
    let may_be_framed = size.rows().min(size.cols()) >= 7 && !table.has_size_line;

    if let Some(floor) = named_ends.and_then(|ends| shared_digit(&ends)) {
        Walls::Guessed(floor ^ 1, "the start and the goal are on the other digit")
    } else if let Some(wall) = [b'0', b'1'].into_iter().find(|digit| may_be_framed && frames(digit)) {
        Walls::Guessed(wall, "it frames the grid")
    } else if markers == Markers::pair(b'S', b'E') {
        Walls::Guessed(b'0', "that is usual where the ends are marked S and E")
    } else if markers == Markers::pair(b'2', b'3') {
        Walls::Guessed(b'1', "that is usual where the ends are marked 2 and 3")
    } else if let Some(floor) = shared_digit(&[Cell::new(0, 0), size.last()]) {
        Walls::Guessed(floor ^ 1, "the top-left and bottom-right cells hold the other digit")
    } else {
        Walls::Unknown(b'1', "nothing shows whether 0 or 1 is the wall".to_owned())
    }
}

fn wall_symbol(table: &Table, plain: &[Symbol]) -> Walls {
    let (known_walls, known_floors) =
        table.legend.as_ref().map_or((&WALLS[..], &FLOORS[..]), |legend| (&legend.walls, &legend.floors));
    let among =
        |known: &[Symbol]| plain.iter().copied().filter(|symbol| known.contains(symbol)).collect::<Vec<_>>();
    let walls = among(known_walls);
    let floors = among(known_floors);
    // The odd one out is the one to name, not the digits around it.
    let unknown = plain.iter().copied().filter(|symbol| !walls.contains(symbol) && !floors.contains(symbol));
    let unknown = unknown.min_by_key(|&symbol| (b"01".contains(&symbol), table.count(symbol)));
    let labels = |symbols: &[Symbol]| listed(symbols.iter().map(|&symbol| table.alphabet.label(symbol)));

    let problem = match (unknown, plain) {
        (_, &[BLANK, digit @ (b'0' | b'1')]) => return Walls::Guessed(digit, "the other cells are blank"),
        (Some(symbol), _) => {
            let cell = table.cells_with(symbol).next().unwrap_or_default();
            format!(
                "no rule covers {} at row {}, column {}",
                table.alphabet.label(symbol),
                cell.row,
                cell.col
            )
        }
        _ if table.legend.is_some() => return Walls::Known(walls),
        _ if walls.len() > 1 => format!("{} could each be the wall", labels(&walls)),
        _ if floors.len() > 1 => format!("{} could each be the floor", labels(&floors)),
        _ => return Walls::Known(walls),
    };
    let likely = if walls.is_empty() { plain } else { &walls };
    let stand_in = likely.iter().copied().max_by_key(|&symbol| (symbol != BLANK, table.count(symbol)));
    Walls::Unknown(
        stand_in.unwrap_or(BLANK),
        format!("{problem}, so it is not clear which symbols are walls"),
    )
}
