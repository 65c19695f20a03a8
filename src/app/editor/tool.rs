//! The tools, as they are presented.

use crate::maze::shapes::Shape;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum Tool {
    Point,
    Select,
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
    pub(in crate::app) const ALL: [Self; 11] = [
        Self::Point,
        Self::Select,
        Self::Brush,
        Self::Eraser,
        Self::Line,
        Self::Rectangle,
        Self::FilledRectangle,
        Self::Fill,
        Self::Terrain,
        Self::Start,
        Self::Goal,
    ];

    pub(in crate::app) fn title(self) -> &'static str {
        match self {
            Self::Point => "Point",
            Self::Select => "Select",
            Self::Brush => "Brush",
            Self::Eraser => "Eraser",
            Self::Line => "Line",
            Self::Rectangle => "Rectangle",
            Self::FilledRectangle => "Filled rectangle",
            Self::Fill => "Fill",
            Self::Terrain => "Terrain",
            Self::Start => "Place the start",
            Self::Goal => "Place the goal",
        }
    }

    /// Sentences, of which the later are left out where room is short.
    pub(in crate::app) fn hints(self) -> &'static [&'static str] {
        match self {
            Self::Point => {
                &["Point at a cell for its story.", "Right-click goes to its visit.", "Drag pans."]
            }
            Self::Select => &["Drag a rectangle to select it.", "Ctrl+A selects all."],
            Self::Brush => &["Drag to draw walls.", "Right-drag erases.", "Drag S or E to move it."],
            Self::Eraser => &["Drag to erase walls and terrain.", "Shift-click goes on in a line."],
            Self::Line => &["Drag to draw a wall.", "Then Shift keeps it straight.", "Right-drag erases."],
            Self::Rectangle => {
                &["Drag to wall in a room.", "Then Shift keeps it square.", "Right-drag erases."]
            }
            Self::FilledRectangle => &["Drag to draw a block of wall.", "Right-drag clears one."],
            Self::Fill => &["Click open cells to fill them.", "Click a wall to open it."],
            Self::Terrain => &["Drag to lay costly ground.", "Keys 2 to 9 set the cost."],
            Self::Start => &["Click to put the start there.", "Ctrl-click adds or removes one."],
            Self::Goal => &["Click to put the goal there.", "Ctrl-click adds or removes one."],
        }
    }

    pub(super) fn draws(self) -> bool {
        !matches!(self, Self::Point | Self::Select)
    }

    /// Whether a Shift-click goes on from the last cell drawn.
    pub(super) fn draws_lines(self) -> bool {
        matches!(self, Self::Brush | Self::Eraser | Self::Terrain | Self::Line)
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
