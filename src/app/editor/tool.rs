//! The drawing tools, with their names and hints.

use crate::maze::Rules;
use crate::maze::shapes::Shape;
use crate::words::label;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::app) enum Tool {
    Point,
    Select,
    #[default]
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

    fn title_and_hints(self) -> (&'static str, &'static str) {
        match self {
            Self::Point => (label!("tool-point"), label!("tool-point-hints")),
            Self::Select => (label!("tool-select"), label!("tool-select-hints")),
            Self::Brush => (label!("tool-brush"), label!("tool-brush-hints")),
            Self::Eraser => (label!("tool-eraser"), label!("tool-eraser-hints")),
            Self::Line => (label!("tool-line"), label!("tool-line-hints")),
            Self::Rectangle => (label!("tool-rectangle"), label!("tool-rectangle-hints")),
            Self::FilledRectangle => (label!("tool-filled-rectangle"), label!("tool-filled-rectangle-hints")),
            Self::Fill => (label!("tool-fill"), label!("tool-fill-hints")),
            Self::Terrain => (label!("tool-terrain"), label!("tool-terrain-hints")),
            Self::Start => (label!("tool-start"), label!("tool-start-hints")),
            Self::Goal => (label!("tool-goal"), label!("tool-goal-hints")),
        }
    }

    pub(in crate::app) fn title(self) -> &'static str {
        self.title_and_hints().0
    }

    /// Sentences on how to use the tool, the most useful first.
    pub(in crate::app) fn hints(self, rules: Rules) -> Vec<&'static str> {
        let on_ends = (self == Self::Brush && !rules.regions).then_some(label!("tool-brush-hint-on-ends"));
        self.title_and_hints().1.lines().chain(on_ends).collect()
    }

    pub(in crate::app) fn places_ends(self) -> bool {
        matches!(self, Self::Start | Self::Goal)
    }

    pub(super) fn draws(self) -> bool {
        !matches!(self, Self::Point | Self::Select)
    }

    /// Whether it draws a straight line with Shift: along a drag, or from the last cell that was drawn to a click.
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
