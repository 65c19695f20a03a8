//! The icons, drawn with lines so that they are sharp at any scale.

use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, vec2};

/// One shape in an icon. Both coordinates run from 0 to 20, starting at the top left.
#[derive(Clone, Copy)]
pub(super) enum Part {
    Line(&'static [[f32; 2]]),
    Outline(&'static [[f32; 2]]),
    /// A filled polygon, which must be convex.
    Solid(&'static [[f32; 2]]),
    /// `Ring` and `Dot` have a centre and a radius.
    Ring([f32; 2], f32),
    Dot([f32; 2], f32),
    /// A rounded rectangle, given by two opposite corners.
    Frame([f32; 2], [f32; 2]),
    /// A centre, a radius, and the first and last angle. An angle is a fraction of a full turn, clockwise from
    /// three o'clock.
    Arc([f32; 2], f32, f32, f32),
}

use Part::{Arc, Dot, Frame, Line, Outline, Ring, Solid};

pub(super) type Icon = &'static [Part];

pub(super) const POINT: Icon = &[Outline(&[[5.0, 2.8], [15.8, 11.2], [10.2, 12.0], [6.6, 16.6]])];
pub(super) const SELECT: Icon = &[
    Line(&[[3.5, 6.0], [3.5, 3.5], [6.0, 3.5]]),
    Line(&[[14.0, 3.5], [16.5, 3.5], [16.5, 6.0]]),
    Line(&[[16.5, 14.0], [16.5, 16.5], [14.0, 16.5]]),
    Line(&[[6.0, 16.5], [3.5, 16.5], [3.5, 14.0]]),
    Line(&[[8.5, 3.5], [11.5, 3.5]]),
    Line(&[[8.5, 16.5], [11.5, 16.5]]),
    Line(&[[3.5, 8.5], [3.5, 11.5]]),
    Line(&[[16.5, 8.5], [16.5, 11.5]]),
];
pub(super) const BRUSH: Icon = &[
    Outline(&[[3.0, 17.0], [4.0, 12.5], [13.5, 3.0], [17.0, 6.5], [7.5, 16.0]]),
    Line(&[[11.3, 5.2], [14.8, 8.7]]),
];
pub(super) const ERASER: Icon = &[
    Outline(&[[2.5, 12.0], [11.0, 3.5], [17.0, 9.5], [10.0, 16.5], [7.0, 16.5]]),
    Line(&[[6.3, 8.2], [12.3, 14.2]]),
    Line(&[[10.0, 16.5], [17.5, 16.5]]),
];
pub(super) const LINE: Icon =
    &[Line(&[[4.0, 16.0], [16.0, 4.0]]), Dot([4.0, 16.0], 1.8), Dot([16.0, 4.0], 1.8)];
pub(super) const RECTANGLE: Icon = &[Frame([3.0, 4.5], [17.0, 15.5])];
pub(super) const FILLED_RECTANGLE: Icon =
    &[Frame([3.0, 4.5], [17.0, 15.5]), Solid(&[[3.5, 5.0], [16.5, 5.0], [16.5, 15.0], [3.5, 15.0]])];
pub(super) const FILL: Icon = &[
    Outline(&[[2.5, 10.5], [8.5, 4.5], [14.5, 10.5], [8.5, 16.5]]),
    Solid(&[[2.5, 10.5], [14.5, 10.5], [8.5, 16.5]]),
    Line(&[[6.0, 2.0], [8.5, 4.5]]),
    Dot([17.0, 15.3], 1.7),
];
pub(super) const TERRAIN: Icon =
    &[Outline(&[[1.5, 15.0], [7.0, 4.5], [10.5, 11.0], [13.0, 8.0], [17.5, 15.0]])];
pub(super) const START: Icon = &[Ring([10.0, 10.0], 7.0), Dot([10.0, 10.0], 2.2)];
pub(super) const GOAL: Icon =
    &[Line(&[[5.0, 17.5], [5.0, 3.5], [16.0, 3.5], [13.5, 7.3], [16.0, 11.0], [5.0, 11.0]])];
pub(super) const UNDO: Icon = &[
    Line(&[[7.0, 3.5], [3.5, 7.0], [7.0, 10.5]]),
    Line(&[[3.5, 7.0], [12.0, 7.0]]),
    Arc([12.0, 11.5], 4.5, -0.25, 0.25),
    Line(&[[12.0, 16.0], [8.0, 16.0]]),
];
pub(super) const REDO: Icon = &[
    Line(&[[13.0, 3.5], [16.5, 7.0], [13.0, 10.5]]),
    Line(&[[16.5, 7.0], [8.0, 7.0]]),
    Arc([8.0, 11.5], 4.5, 0.25, 0.75),
    Line(&[[8.0, 16.0], [12.0, 16.0]]),
];
pub(super) const FIT: Icon = &[
    Line(&[[3.5, 8.5], [3.5, 3.5], [8.5, 3.5]]),
    Line(&[[16.5, 11.5], [16.5, 16.5], [11.5, 16.5]]),
    Line(&[[3.5, 3.5], [8.5, 8.5]]),
    Line(&[[16.5, 16.5], [11.5, 11.5]]),
];
pub(super) const FIRST: Icon =
    &[Line(&[[4.5, 4.5], [4.5, 15.5]]), Outline(&[[15.5, 4.5], [15.5, 15.5], [8.0, 10.0]])];
pub(super) const LAST: Icon =
    &[Line(&[[15.5, 4.5], [15.5, 15.5]]), Outline(&[[4.5, 4.5], [12.0, 10.0], [4.5, 15.5]])];
pub(super) const LEFT: Icon = &[Line(&[[12.5, 4.5], [7.0, 10.0], [12.5, 15.5]])];
pub(super) const RIGHT: Icon = &[Line(&[[7.5, 4.5], [13.0, 10.0], [7.5, 15.5]])];
pub(super) const DOWN: Icon = &[Line(&[[4.5, 7.5], [10.0, 13.0], [15.5, 7.5]])];
pub(super) const PLAY: Icon = &[Solid(&[[6.5, 4.0], [16.5, 10.0], [6.5, 16.0]])];
pub(super) const PAUSE: Icon = &[
    Solid(&[[5.0, 4.0], [8.5, 4.0], [8.5, 16.0], [5.0, 16.0]]),
    Solid(&[[11.5, 4.0], [15.0, 4.0], [15.0, 16.0], [11.5, 16.0]]),
];
pub(super) const CROSS: Icon = &[Line(&[[5.5, 5.5], [14.5, 14.5]]), Line(&[[14.5, 5.5], [5.5, 14.5]])];
pub(super) const TICK: Icon = &[Line(&[[4.0, 10.5], [8.0, 14.5], [16.0, 5.5]])];
pub(super) const COPY: Icon =
    &[Frame([7.5, 7.5], [16.5, 16.5]), Line(&[[3.5, 12.5], [3.5, 3.5], [12.5, 3.5]])];

pub(super) fn paint(painter: &Painter, icon: Icon, centre: Pos2, side: f32, colour: impl Into<Color32>) {
    let colour = colour.into();
    let unit = side / 20.0;
    let stroke = Stroke::new((1.6 * unit).max(1.4), colour);
    let place = |[x, y]: [f32; 2]| centre.round() + vec2(x - 10.0, y - 10.0) * unit;
    let points = |points: &[[f32; 2]]| points.iter().copied().map(place).collect();
    painter.extend(icon.iter().map(|part| match *part {
        Line(corners) => Shape::line(points(corners), stroke),
        Outline(corners) => Shape::closed_line(points(corners), stroke),
        Solid(corners) => Shape::convex_polygon(points(corners), colour, Stroke::NONE),
        Ring(at, radius) => Shape::circle_stroke(place(at), radius * unit - stroke.width / 2.0, stroke),
        Dot(at, radius) => Shape::circle_filled(place(at), radius * unit, colour),
        Frame(min, max) => {
            Shape::rect_stroke(Rect::from_min_max(place(min), place(max)), 1.5, stroke, StrokeKind::Middle)
        }
        Arc([x, y], radius, from, to) => {
            let angles = (0..=12).map(|at| (from + (to - from) * at as f32 / 12.0) * std::f32::consts::TAU);
            let on_circle = |angle: f32| place([x + radius * angle.cos(), y + radius * angle.sin()]);
            Shape::line(angles.map(on_circle).collect(), stroke)
        }
    }));
}
