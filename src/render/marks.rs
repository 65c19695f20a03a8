//! The shapes and text that a picture is made of. The window paints them, and the exporters write them as SVG.
//!
//! All lengths are in pixels.

use super::{Colour, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Mark {
    /// Straight lines from each point to the next.
    Line { points: Vec<Point>, width: f32, colour: Colour },
    /// A rounded rectangle. It is filled, unless `outline` gives the width of a line just inside its edge.
    Box { centre: Point, size: Point, radius: f32, outline: Option<f32>, colour: Colour },
    /// `at` is halfway up the capital letters.
    Text { at: Point, align: Align, text: String, size: f32, is_bold: bool, colour: Colour },
}

impl Mark {
    pub(crate) fn line(points: impl Into<Vec<Point>>, width: f32, colour: Colour) -> Self {
        Self::Line { points: points.into(), width, colour }
    }

    pub(crate) fn rectangle(centre: Point, size: Point, radius: f32, colour: Colour) -> Self {
        Self::Box { centre, size, radius, outline: None, colour }
    }

    pub(crate) fn disc(centre: Point, diameter: f32, colour: Colour) -> Self {
        Self::rectangle(centre, [diameter; 2], diameter / 2.0, colour)
    }

    /// Turns a filled rectangle into its outline.
    pub(crate) fn outlined(mut self, width: f32) -> Self {
        if let Self::Box { outline, .. } = &mut self {
            *outline = Some(width);
        }
        self
    }

    pub(crate) fn text(at: Point, align: Align, text: impl ToString, size: f32, colour: Colour) -> Self {
        Self::Text { at, align, text: text.to_string(), size, is_bold: false, colour }
    }

    /// Text that is centred on a point.
    pub(crate) fn label(at: Point, text: impl ToString, size: f32, is_bold: bool, colour: Colour) -> Self {
        Self::Text { at, align: Align::Centre, text: text.to_string(), size, is_bold, colour }
    }
}
