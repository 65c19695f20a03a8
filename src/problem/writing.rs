//! An input as the text that a program is given.

use serde_json::Value;

use super::{Cases, Cells, Field, Input, Problem};
use crate::maze::Cell;

impl Problem {
    /// Exactly what a program is given: standard input, or a function's arguments as a JSON array.
    pub(crate) fn text(&self, input: &Input) -> String {
        self.text_after(&[], input)
    }

    /// Gives the `preceding` inputs as earlier cases. Only a problem that has cases can take any.
    pub(crate) fn text_after(&self, preceding: &[Input], input: &Input) -> String {
        if self.is_function() {
            return Value::from_iter(self.arguments.iter().map(|&field| self.argument(field, input)))
                .to_string();
        }
        let cases = preceding.iter().chain([input]);
        let cases: String =
            cases.flat_map(|case| self.lines.iter().map(|line| self.text_of_line(&line.0, case))).collect();
        match &self.cases {
            Cases::One => cases,
            Cases::Counted => format!("{}\n{cases}", preceding.len() + 1),
            Cases::Until(last_line) => format!("{cases}{last_line}\n"),
        }
    }

    fn text_of_line(&self, fields: &[Field], input: &Input) -> String {
        let from = usize::from(self.counts_from);
        let floor = input.grid().open_cells().map(|cell| (cell.row + from, cell.col + from));
        match fields {
            [Field::Grid] => self.rows_as_text(input).join("\n") + "\n",
            [Field::FloorRowCol] => floor.map(|(row, col)| format!("{row} {col}\n")).collect(),
            [Field::FloorColRow] => floor.map(|(row, col)| format!("{col} {row}\n")).collect(),
            _ => {
                let parts = fields.iter().flat_map(|field| field.parts());
                parts.map(|part| self.argument(part, input).to_string()).collect::<Vec<_>>().join(" ") + "\n"
            }
        }
    }

    /// A function's arguments, laid out as in a call.
    pub(crate) fn call(&self, input: &Input) -> String {
        let spaced = |value: &Value| match value.as_array() {
            Some(items) => format!("[{}]", items.iter().map(Value::to_string).collect::<Vec<_>>().join(", ")),
            None => value.to_string(),
        };
        let laid_out = |&field| match self.argument(field, input) {
            Value::Array(rows) if field == Field::Grid => {
                format!("[{}]", rows.iter().map(spaced).collect::<Vec<_>>().join(",\n "))
            }
            value => spaced(&value),
        };
        self.arguments.iter().map(laid_out).collect::<Vec<_>>().join(", ")
    }

    fn argument(&self, field: Field, input: &Input) -> Value {
        let from = usize::from(self.counts_from);
        let [start, goal] =
            [input.starts(), input.goals()].map(|ends| ends.first().copied().unwrap_or_default());
        let table = |cell: fn(&str) -> Value| {
            let symbols = self.symbols(input);
            symbols
                .chunks(input.size().cols())
                .map(|row| Value::from_iter(row.iter().copied().map(cell)))
                .collect()
        };
        match field {
            Field::Grid | Field::FloorRowCol | Field::FloorColRow => match self.cells {
                Cells::Joined | Cells::Spaced => self.rows_as_text(input).join("\n").into(),
                Cells::Strings => self.rows_as_text(input).into(),
                Cells::Numbers => table(|symbol| symbol.parse::<i32>().unwrap_or_default().into()),
                Cells::Characters => table(|symbol| symbol.into()),
            },
            Field::FloorCount => input.grid().open_cells().count().into(),
            Field::Rows | Field::Side => input.size().rows().into(),
            Field::Cols => input.size().cols().into(),
            Field::Start | Field::Goal => {
                field.parts().into_iter().map(|part| self.argument(part, input)).collect()
            }
            Field::StartRow => (start.row + from).into(),
            Field::StartCol => (start.col + from).into(),
            Field::GoalRow => (goal.row + from).into(),
            Field::GoalCol => (goal.col + from).into(),
            Field::Breaks => input.breaks().into(),
        }
    }

    fn rows_as_text(&self, input: &Input) -> Vec<String> {
        let between = if self.cells == Cells::Spaced { " " } else { "" };
        self.symbols(input).chunks(input.size().cols()).map(|row| row.join(between)).collect()
    }

    /// The symbol of a cell of a sample's problem, unless it is a wall or a dot. Those tell nothing that a picture does not.
    pub(crate) fn telling_symbol_at(&self, input: &Input, cell: Cell) -> Option<&str> {
        let symbol =
            input.other_symbol_at(cell).map_or(&self.legend.floor, |index| &self.legend.others[index].text);
        (!input.grid()[cell].is_wall() && symbol != ".").then_some(symbol)
    }

    /// Each cell's symbol, in reading order.
    fn symbols(&self, input: &Input) -> Vec<&str> {
        let (legend, size) = (&self.legend, input.size());
        let (wall, floor) = (legend.wall.as_deref().unwrap_or_default(), legend.floor.as_str());
        let tiles = input.grid().rows().iter().flat_map(|row| row.iter());
        let mut symbols: Vec<&str> = tiles.map(|tile| if tile.is_wall() { wall } else { floor }).collect();
        for (symbol, other) in symbols.iter_mut().zip(input.others()) {
            *symbol = other.map_or(*symbol, |index| &legend.others[usize::from(index)].text);
        }
        for (symbol, ends) in [(&legend.goal, input.goals()), (&legend.start, input.starts())] {
            if let Some(symbol) = symbol {
                ends.iter().for_each(|&end| symbols[size.index(end)] = symbol);
            }
        }
        symbols
    }
}
