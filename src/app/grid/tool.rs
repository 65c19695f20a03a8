//! The drawing tools, as they are presented.

use crate::app::icons::{self, Icon};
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
    fn describe(self) -> (&'static str, Icon, &'static str) {
        match self {
            Self::Brush => {
                ("Brush", icons::BRUSH, "Drag to draw walls. Right-drag erases. Drag S or E to move it.")
            }
            Self::Eraser => ("Eraser", icons::ERASER, "Drag to erase walls and terrain."),
            Self::Line => {
                ("Line", icons::LINE, "Drag to draw a straight wall. Right-drag erases one. Esc cancels.")
            }
            Self::Rectangle => (
                "Rectangle",
                icons::RECTANGLE,
                "Drag from corner to corner to wall in a room. Right-drag erases.",
            ),
            Self::FilledRectangle => (
                "Filled rectangle",
                icons::FILLED_RECTANGLE,
                "Drag to draw a block of wall. Right-drag clears one.",
            ),
            Self::Fill => {
                ("Fill", icons::FILL, "Click open cells to fill them with wall, or a wall to open it.")
            }
            Self::Terrain => (
                "Terrain",
                icons::TERRAIN,
                "Drag to paint ground that costs more to enter. Keys 2 to 9 set the cost.",
            ),
            Self::Start => ("Place the start", icons::START, "Click a cell to put the start there."),
            Self::Goal => (
                "Add or remove goals",
                icons::GOAL,
                "Click a cell to add a goal, or a goal to remove it. The last goal stays.",
            ),
        }
    }

    pub(in crate::app) fn title(self) -> &'static str {
        self.describe().0
    }

    pub(in crate::app) fn icon(self) -> Icon {
        self.describe().1
    }

    pub(in crate::app) fn hint(self) -> &'static str {
        self.describe().2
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
