//! Why something could not be exported.

use super::{LARGEST_SIDE, MOST_PICTURES, handout, trace};
use crate::formats::native;
use crate::generate::versions::VersionError;
use crate::maze::Size;
use crate::progress::Cancelled;
use crate::search::{Algorithm, SolveError};
use crate::words::grouped;

#[derive(Debug, thiserror::Error)]
pub(crate) enum ExportError {
    /// Why a problem's input cannot hold the maze.
    #[error("{0}")]
    Misfit(String),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    #[error(transparent)]
    PastLimit(#[from] native::PastLimit),
    #[error(transparent)]
    Solve(#[from] SolveError),
    #[error(transparent)]
    Versions(#[from] VersionError),
    #[error("this form needs a search to show")]
    NoSearch,
    #[error("the picture would be past the limit of {LARGEST_SIDE} pixels a side. Make it narrower")]
    TooLarge,
    #[error(
        "this maze has too many walls to draw one by one. Export it as a plain PNG with nothing around it, or as SVG"
    )]
    TooManyWalls,
    #[error("{0} steps are too many to picture one by one; the limit is {MOST_PICTURES}. Set a step limit")]
    TooManyPictures(usize),
    #[error("the trace of {0:?} is past the limit of {steps} steps or {listed} waiting cells in all. Set a step limit of {1} or less", steps = grouped(trace::MOST_STEPS), listed = grouped(trace::MOST_LISTED))]
    TraceTooLong(Algorithm, usize),
    #[error("{0:?} takes more than the {1} steps that its table has room for. Set a step limit of up to {rows}", rows = handout::MOST_ROWS)]
    TooManyRows(Algorithm, usize),
    #[error("{0} is too large to write in. A handout takes up to {side} rows × {side} columns", side = handout::LARGEST_SIDE)]
    TooLargeToWriteIn(Size),
    #[error("the drawing could not be read back: {0}")]
    Svg(#[from] resvg::usvg::Error),
    #[error("the picture could not be encoded: {0}")]
    Png(#[from] png::EncodingError),
    #[error("the picture could not be encoded: {0}")]
    Image(#[from] image::ImageError),
    #[error("the animation could not be encoded: {0}")]
    Gif(#[from] gif::EncodingError),
    #[error("the PDF could not be encoded: {0}")]
    Pdf(String),
    #[error("the table could not be encoded: {0}")]
    Csv(#[from] csv::Error),
    #[error("{0}")]
    NotWritten(String),
}

impl ExportError {
    pub(crate) fn wants_step_limit(&self) -> bool {
        matches!(self, Self::TooManyPictures(_) | Self::TraceTooLong(..) | Self::TooManyRows(..))
    }
}
