//! Flips and quarter turns.

use super::{Cell, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    LeftToRight,
    TopToBottom,
    Clockwise,
}

/// The result of any number of turns. First the rows and columns may be exchanged, and then each may be reversed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Orientation {
    is_transposed: bool,
    reverses_rows: bool,
    reverses_cols: bool,
}

impl Orientation {
    pub(crate) fn then(self, turn: Turn) -> Self {
        match turn {
            Turn::LeftToRight => Self { reverses_cols: !self.reverses_cols, ..self },
            Turn::TopToBottom => Self { reverses_rows: !self.reverses_rows, ..self },
            Turn::Clockwise => Self {
                is_transposed: !self.is_transposed,
                reverses_rows: self.reverses_cols,
                reverses_cols: !self.reverses_rows,
            },
        }
    }

    pub(crate) fn size(self, size: Size) -> Size {
        if self.is_transposed { Size::clamped(size.cols(), size.rows()) } else { size }
    }

    /// Where a cell goes. `size` is the size before turning.
    pub(crate) fn image(self, cell: Cell, size: Size) -> Cell {
        self.reversed(self.transposed(cell), self.size(size))
    }

    /// Where a cell came from. `size` is the size after turning.
    pub(crate) fn cell_before(self, cell: Cell, size: Size) -> Cell {
        self.transposed(self.reversed(cell, size))
    }

    fn transposed(self, cell: Cell) -> Cell {
        if self.is_transposed { Cell::new(cell.col, cell.row) } else { cell }
    }

    fn reversed(self, cell: Cell, size: Size) -> Cell {
        let last = size.last();
        Cell::new(
            if self.reverses_rows { last.row - cell.row } else { cell.row },
            if self.reverses_cols { last.col - cell.col } else { cell.col },
        )
    }
}

/// The mirrors that repeat whatever is drawn on the other side of the maze.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Mirror {
    pub(crate) left_to_right: bool,
    pub(crate) top_to_bottom: bool,
}

impl Mirror {
    /// One orientation for each copy of the drawing, beginning with the original.
    pub(crate) fn orientations(self) -> impl Iterator<Item = Orientation> {
        let both = |is_mirrored| [false, true].into_iter().filter(move |&reverses| is_mirrored || !reverses);
        both(self.top_to_bottom).flat_map(move |reverses_rows| {
            both(self.left_to_right).map(move |reverses_cols| Orientation {
                is_transposed: false,
                reverses_rows,
                reverses_cols,
            })
        })
    }

    pub(crate) fn images(self, cell: Cell, size: Size) -> impl Iterator<Item = Cell> {
        self.orientations().map(move |orientation| orientation.image(cell, size))
    }
}
