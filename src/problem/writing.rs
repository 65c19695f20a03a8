//! A maze as a problem's input.

use std::collections::HashSet;

use serde_json::Value;

use super::{Cells, Field, Problem};
use crate::maze::{Cell, Maze};

impl Problem {
    /// Exactly what a program is given: standard input, or a function's arguments as a JSON array.
    pub(crate) fn input(&self, maze: &Maze) -> String {
        self.input_after(None, maze)
    }

    /// Gives the `preceding` maze as an earlier case of the same input. Only a problem that has cases can take one.
    pub(crate) fn input_after(&self, preceding: Option<&Maze>, maze: &Maze) -> String {
        if self.is_function() {
            return Value::from_iter(self.arguments.iter().map(|&field| self.argument(field, maze)))
                .to_string();
        }
        let line = |maze: &Maze, fields: &[Field]| match fields {
            [Field::Grid] => self.grid_text(maze) + "\n",
            _ => {
                let parts = fields.iter().flat_map(|field| field.parts());
                parts.map(|part| self.argument(part, maze).to_string()).collect::<Vec<_>>().join(" ") + "\n"
            }
        };
        let cases: Vec<&Maze> = preceding.into_iter().chain([maze]).collect();
        let lines = cases.iter().flat_map(|maze| self.lines.iter().map(|each| line(maze, &each.0)));
        self.has_cases.then(|| format!("{}\n", cases.len())).into_iter().chain(lines).collect()
    }

    /// A function's arguments, laid out as in a call.
    pub(crate) fn call(&self, maze: &Maze) -> String {
        let spaced = |value: &Value| match value.as_array() {
            Some(items) => format!("[{}]", items.iter().map(Value::to_string).collect::<Vec<_>>().join(", ")),
            None => value.to_string(),
        };
        let laid_out = |&field| match self.argument(field, maze) {
            Value::Array(rows) if field == Field::Grid => {
                format!("[{}]", rows.iter().map(spaced).collect::<Vec<_>>().join(",\n "))
            }
            value => spaced(&value),
        };
        self.arguments.iter().map(laid_out).collect::<Vec<_>>().join(", ")
    }

    fn argument(&self, field: Field, maze: &Maze) -> Value {
        let from = usize::from(self.counts_from);
        let goal = maze.goals().first().copied().unwrap_or_default();
        let table = |cell: fn(&str) -> Value| {
            self.symbols(maze).into_iter().map(|row| Value::from_iter(row.into_iter().map(cell))).collect()
        };
        match field {
            Field::Grid => match self.cells {
                Cells::Joined | Cells::Spaced => self.grid_text(maze).into(),
                Cells::Numbers => table(|symbol| symbol.parse::<i32>().unwrap_or_default().into()),
                Cells::Characters => table(|symbol| symbol.into()),
            },
            Field::Rows | Field::Side => maze.rows().into(),
            Field::Cols => maze.cols().into(),
            Field::Start | Field::Goal => {
                field.parts().into_iter().map(|part| self.argument(part, maze)).collect()
            }
            Field::StartRow => (maze.start().row + from).into(),
            Field::StartCol => (maze.start().col + from).into(),
            Field::GoalRow => (goal.row + from).into(),
            Field::GoalCol => (goal.col + from).into(),
            Field::Breaks => maze.rules.breaks.into(),
        }
    }

    fn grid_text(&self, maze: &Maze) -> String {
        let between = if self.cells == Cells::Spaced { " " } else { "" };
        self.symbols(maze).iter().map(|row| row.join(between)).collect::<Vec<_>>().join("\n")
    }

    fn symbols(&self, maze: &Maze) -> Vec<Vec<&str>> {
        let legend = &self.legend;
        let starts: HashSet<&Cell> = maze.starts().iter().collect();
        let symbol = |cell: Cell| match (&legend.start, &legend.goal) {
            (Some(start), _) if starts.contains(&cell) => start.as_str(),
            (_, Some(goal)) if maze.goals().contains(&cell) => goal,
            _ if maze.is_open(cell) => &legend.floor,
            _ => &legend.wall,
        };
        (0..maze.rows())
            .map(|row| (0..maze.cols()).map(|col| symbol(Cell::new(row, col))).collect())
            .collect()
    }
}
