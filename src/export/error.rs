//! Why something could not be exported.

use crate::formats::native::PastLimit;
use crate::generate::versions::VersionError;
use crate::maze::Size;
use crate::problem::Misfit;
use crate::search::SolveError;
use crate::words::{Message, messages};

messages! {
    #[derive(Debug)]
    pub(crate) enum ExportError {
        NoSearch = "export-no-search",
        PictureTooLarge { limit: u32 } = "export-picture-too-large",
        TooManyWalls = "export-too-many-walls",
        TooManyPictures { steps: usize, limit: usize } = "export-too-many-pictures",
        TraceTooLong { search: &'static str, max_steps: usize, max_cells: usize, steps_that_fit: usize } =
            "export-trace-too-long",
        TooManyRows { search: &'static str, rows: usize, limit: usize } = "export-too-many-rows",
        TooLargeToWriteIn { size: Size, limit: usize } = "export-too-large-to-write-in",
        SvgNotRead { cause: String } = "export-svg-not-read",
        PictureNotEncoded { cause: String } = "export-picture-not-encoded",
        GifNotEncoded { cause: String } = "export-gif-not-encoded",
        PdfNotEncoded { cause: String } = "export-pdf-not-encoded",
        CsvNotEncoded { cause: String } = "export-csv-not-encoded",
        NotProblemInput(cause: Misfit),
        NoFont(advice: Message),
        NotWritten { cause: Message } = "export-cause",
        PastLimit(cause: PastLimit),
        Solve(cause: SolveError),
        Versions(cause: VersionError),
    }
}

impl std::error::Error for ExportError {}

impl ExportError {
    /// Whether the export would work if the searches were stopped sooner.
    pub(crate) fn needs_step_limit(&self) -> bool {
        matches!(self, Self::TooManyPictures { .. } | Self::TraceTooLong { .. } | Self::TooManyRows { .. })
    }
}

/// Lets `?` turn a library's error into a variant that keeps the library's words as its cause.
macro_rules! from_library_error {
    ($error:ty => $variant:ident) => {
        impl From<$error> for ExportError {
            fn from(error: $error) -> Self {
                Self::$variant { cause: error.to_string() }
            }
        }
    };
}

from_library_error!(resvg::usvg::Error => SvgNotRead);
from_library_error!(png::EncodingError => PictureNotEncoded);
from_library_error!(image::ImageError => PictureNotEncoded);
from_library_error!(gif::EncodingError => GifNotEncoded);
from_library_error!(csv::Error => CsvNotEncoded);
