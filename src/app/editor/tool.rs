//! The drawing tools, as they are presented.

use crate::maze::shapes::Shape;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum Tool {
    Brush,
    Eraser,
    Line,
    Rectangle,
    FilledRectangle,
    Fill,
    Terrain,
    Start,
    Goal,
}

impl Tool {
    fn describe(self) -> (&'static str, &'static str) {
        match self {
            Self::Brush => ("Brush", "Drag to draw walls. Right-drag erases. Drag S or E to move it."),
            Self::Eraser => ("Eraser", "Drag to erase walls and terrain."),
            Self::Line => ("Line", "Drag to draw a straight wall. Right-drag erases one. Esc cancels."),
            Self::Rectangle => {
                ("Rectangle", "Drag from corner to corner to wall in a room. Right-drag erases.")
            }
            Self::FilledRectangle => {
                ("Filled rectangle", "Drag to draw a block of wall. Right-drag clears one.")
            }
            Self::Fill => ("Fill", "Click open cells to fill them with wall, or a wall to open it."),
            Self::Terrain => {
                ("Terrain", "Drag to paint ground that costs more to enter. Keys 2 to 9 set the cost.")
            }
            Self::Start => ("Place the start", "Click a cell to put the start there."),
            Self::Goal => (
                "Add or remove goals",
                "Click a cell to add a goal, or a goal to remove it. The last goal stays.",
            ),
        }
    }

    pub(in crate::app) fn title(self) -> &'static str {
        self.describe().0
    }

    pub(in crate::app) fn hint(self) -> &'static str {
        self.describe().1
    }

    pub(super) fn shape(self) -> Option<Shape> {
        match self {
            Self::Line => Some(Shape::Line),
            Self::Rectangle => Some(Shape::Rectangle),
            Self::FilledRectangle => Some(Shape::FilledRectangle),
            Self::Fill => Some(Shape::Fill),
            _ => None,
        }
    }
}
