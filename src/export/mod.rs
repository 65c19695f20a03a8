//! Everything a maze can be written as, for Export and `mazelab convert`.

mod animation;
mod figure;
mod plain;
mod raster;
mod svg;
#[cfg(test)]
mod tests;

use std::path::Path;

use figure::Comparison;

use crate::formats::native;
use crate::formats::writers::{Language, TextForm, WallDigit};
use crate::maze::Maze;
use crate::progress::{Cancelled, Progress};
use crate::render::{Annotations, InkId, Palette};
use crate::search::{Algorithm, SolveError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Json,
    Text,
    Csv,
    Contest,
    Python,
    JavaScript,
    Java,
    Cpp,
    Png,
    Svg,
    Gif,
}

impl Format {
    pub(crate) const ALL: [Self; 11] = [
        Self::Json,
        Self::Text,
        Self::Csv,
        Self::Contest,
        Self::Python,
        Self::JavaScript,
        Self::Java,
        Self::Cpp,
        Self::Png,
        Self::Svg,
        Self::Gif,
    ];

    /// Its name for people, and its extension.
    fn describe(self) -> (&'static str, &'static str) {
        match self {
            Self::Json => ("Maze file", "json"),
            Self::Text => ("Text drawing", "txt"),
            Self::Csv => ("CSV", "csv"),
            Self::Contest => ("Contest input", "in"),
            Self::Python => ("Python array", "py"),
            Self::JavaScript => ("JavaScript array", "js"),
            Self::Java => ("Java array", "java"),
            Self::Cpp => ("C++ array", "cpp"),
            Self::Png => ("PNG picture", "png"),
            Self::Svg => ("SVG picture", "svg"),
            Self::Gif => ("Animated GIF", "gif"),
        }
    }

    #[cfg(feature = "gui")]
    pub(crate) fn title(self) -> &'static str {
        self.describe().0
    }

    pub(crate) fn extension(self) -> &'static str {
        self.describe().1
    }

    pub(crate) fn of_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.into_iter().find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum ExportError {
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    #[error(transparent)]
    PastLimit(#[from] native::PastLimit),
    #[error(transparent)]
    Solve(#[from] SolveError),
    #[error("an animation needs a search to show")]
    NothingToAnimate,
    #[error("the picture could not be encoded: {0}")]
    Png(#[from] png::EncodingError),
    #[error("the animation could not be encoded: {0}")]
    Gif(#[from] gif::EncodingError),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Export {
    pub(crate) format: Format,
    pub(crate) wall_digit: WallDigit,
    /// The searches that a picture shows. None gives the plain maze.
    pub(crate) searches: Vec<(Algorithm, InkId)>,
    /// `None` for the end.
    pub(crate) step: Option<usize>,
    pub(crate) annotations: Annotations,
    pub(crate) palette: &'static Palette,
}

impl Export {
    pub(crate) fn text_form(&self) -> Option<TextForm> {
        let array = |language| TextForm::Array(language, self.wall_digit);
        Some(match self.format {
            Format::Text => TextForm::Drawing,
            Format::Csv => TextForm::Csv,
            Format::Contest => TextForm::Contest(self.wall_digit),
            Format::Python => array(Language::Python),
            Format::JavaScript => array(Language::JavaScript),
            Format::Java => array(Language::Java),
            Format::Cpp => array(Language::Cpp),
            Format::Json | Format::Png | Format::Svg | Format::Gif => return None,
        })
    }

    /// Says what this form cannot hold, if anything.
    pub(crate) fn left_out(&self, maze: &Maze) -> Option<String> {
        let is_plain = matches!(self.format, Format::Png | Format::Svg) && self.searches.is_empty();
        match self.text_form() {
            Some(form) => form.caveat(maze),
            None if self.format == Format::Json => native::renaming(maze),
            None => {
                (is_plain && maze.grid().has_terrain()).then(|| "this form leaves out the terrain".to_owned())
            }
        }
    }

    pub(crate) fn bytes(&self, maze: &Maze, progress: &Progress) -> Result<Vec<u8>, ExportError> {
        if let Some(form) = self.text_form() {
            return Ok(form.write(maze).into_bytes());
        }
        let figure = || {
            let comparison = Comparison::new(maze, self, figure::STILL, progress)?;
            Ok::<_, ExportError>(comparison.at(self.step.unwrap_or(usize::MAX), progress)?)
        };
        let name = maze.metadata.name.as_deref();
        Ok(match (self.format, self.searches.is_empty()) {
            (Format::Png, true) => plain::png(maze)?,
            (Format::Png, false) => raster::png(&figure()?)?,
            (Format::Svg, true) => plain::svg(maze).into_bytes(),
            (Format::Svg, false) => svg::figure(&figure()?, name).into_bytes(),
            (Format::Gif, true) => return Err(ExportError::NothingToAnimate),
            (Format::Gif, false) => {
                animation::gif(&Comparison::new(maze, self, figure::ANIMATED, progress)?, progress)?
            }
            _ => native::write(maze)?,
        })
    }
}
