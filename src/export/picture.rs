//! The options of an exported picture.

use crate::maze::Maze;
use crate::render::{Annotations, Palette};

const USUAL_SLIDE_WIDTH: u32 = 1920;

/// A part of a picture that can be shown or left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Title,
    Coordinates,
    Grid,
    /// A line around the maze in a plain picture. A picture of searches always has one.
    Edge,
    Legend,
    /// The stack or the queue.
    Frontier,
    /// The step in words.
    Words,
    Tree,
    /// The fork of a finished search, and the cells that it left waiting.
    Why,
    /// The caption of the kept view. It is shown at the last step only, because it may tell the answer.
    Caption,
    /// Both paths on one maze.
    Overlay,
}

/// Which steps are shown, and how.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Pacing {
    /// One picture, or an animation of the whole run in a few seconds.
    #[default]
    Usual,
    /// A picture for each step or, in an animation, a frame that lasts this many seconds.
    EachStep(f32),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Picture {
    pub(crate) parts: Vec<Part>,
    /// The width in pixels. With `None`, a width is chosen that suits the maze.
    pub(crate) width: Option<u32>,
    /// The picture is widened or heightened to 16:9.
    pub(crate) is_slide: bool,
    /// The step to show. With `None`, the end is shown.
    pub(crate) step: Option<usize>,
    pub(crate) pacing: Pacing,
    pub(crate) annotations: Annotations,
    pub(crate) palette: &'static Palette,
}

impl Picture {
    /// Whether the part was asked for, or is needed by something else that was.
    pub(crate) fn has(&self, part: Part) -> bool {
        let is_needed = match part {
            Part::Words => self.shows_each_step(),
            Part::Why => self.has(Part::Frontier),
            // These two parts name cells by their row and column.
            Part::Coordinates => self.has(Part::Frontier) || self.has(Part::Words),
            _ => false,
        };
        is_needed || self.parts.contains(&part)
    }

    pub(super) fn shows_each_step(&self) -> bool {
        self.pacing != Pacing::Usual
    }

    /// The width and the height in pixels, if the picture is a slide.
    pub(super) fn slide_size(&self) -> Option<[u32; 2]> {
        let width = self.width.unwrap_or(USUAL_SLIDE_WIDTH);
        self.is_slide.then_some([width, (width * 9 + 8) / 16])
    }

    /// The title to draw above the maze, if one is wanted and the maze has a name.
    pub(super) fn title(&self, maze: &Maze) -> Option<String> {
        super::heading(maze).filter(|_| self.has(Part::Title))
    }
}
