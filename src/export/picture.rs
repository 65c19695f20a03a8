//! What a picture is to show.

use crate::render::{Annotations, Palette};

/// Something that a picture can have or go without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Title,
    Coordinates,
    Grid,
    /// Of the plain picture. The others always have one.
    Edge,
    Legend,
    /// The stack or the queue.
    Frontier,
    /// The step in words.
    Words,
    Tree,
    /// Both paths on one maze.
    Overlay,
}

impl Part {
    pub(crate) const ALL: [Self; 9] = [
        Self::Title,
        Self::Coordinates,
        Self::Grid,
        Self::Edge,
        Self::Legend,
        Self::Frontier,
        Self::Words,
        Self::Tree,
        Self::Overlay,
    ];
}

/// Which steps are shown, and how.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Pacing {
    /// One picture, or an animation of the whole run in a few seconds.
    Usual,
    /// A picture for each step or, in an animation, a frame that lasts this many seconds.
    EachStep(f32),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Picture {
    pub(crate) parts: Vec<Part>,
    /// In pixels. `None` for what suits the maze.
    pub(crate) width: Option<u32>,
    /// `None` for the end.
    pub(crate) step: Option<usize>,
    pub(crate) pacing: Pacing,
    pub(crate) annotations: Annotations,
    pub(crate) palette: &'static Palette,
}

impl Default for Picture {
    fn default() -> Self {
        Self {
            parts: Vec::new(),
            width: None,
            step: None,
            pacing: Pacing::Usual,
            annotations: Annotations::default(),
            palette: Palette::of(false),
        }
    }
}

impl Picture {
    pub(crate) fn has(&self, part: Part) -> bool {
        self.parts.contains(&part)
            || match part {
                Part::Words => self.pacing != Pacing::Usual,
                // They name cells.
                Part::Coordinates => self.has(Part::Frontier) || self.has(Part::Words),
                _ => false,
            }
    }
}
