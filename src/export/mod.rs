//! Writes a maze as text, a picture or a handout, for the window's Export command and for `mazelab convert`.

mod animation;
mod comparison;
mod error;
mod fonts;
mod handout;
mod page;
mod picture;
mod plain;
mod svg;
#[cfg(test)]
mod tests;
mod trace;

use std::path::Path;
use std::sync::Arc;

use comparison::Comparison;
pub(crate) use error::ExportError;
pub(crate) use handout::{Handout, MAX_VERSIONS, Paper};
pub(crate) use page::Page;
use page::Style;
pub(crate) use picture::{Pacing, Part, Picture};

use crate::formats::native;
use crate::formats::writers::{Language, TextForm, WallDigit};
use crate::maze::Maze;
use crate::problem::Problem;
use crate::progress;
use crate::render::{Colour, SearchColoursId};
use crate::search::{Algorithm, Played};
use crate::words::{Locale, Message, ToMessage, label, message};

/// The greatest width or height of a picture, in pixels.
pub(crate) const MAX_PICTURE_SIDE: u32 = 8192;
const PICTURE_TOO_LARGE: ExportError = ExportError::PictureTooLarge { limit: MAX_PICTURE_SIDE };
const MAX_PICTURES: usize = 500;
/// In a maze with more cells than this, drawing each wall as a shape would take too long.
const MAX_DRAWN_CELLS: usize = 1 << 21;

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
    Trace,
    Png,
    Svg,
    Pdf,
    Gif,
    Handout,
}

impl Format {
    /// The formats that `convert` writes. A handout has its own subcommand, so it is not among them.
    pub(crate) const ALL: [Self; 13] = [
        Self::Json,
        Self::Text,
        Self::Csv,
        Self::Contest,
        Self::Python,
        Self::JavaScript,
        Self::Java,
        Self::Cpp,
        Self::Trace,
        Self::Png,
        Self::Svg,
        Self::Pdf,
        Self::Gif,
    ];

    fn title_and_extension(self) -> (&'static str, &'static str) {
        match self {
            Self::Json => (label!("export-format-json"), "json"),
            Self::Text => (label!("export-format-text"), "txt"),
            Self::Csv => (label!("export-format-csv"), "csv"),
            Self::Contest => (label!("export-format-contest"), "in"),
            Self::Python => (label!("export-format-python"), "py"),
            Self::JavaScript => (label!("export-format-javascript"), "js"),
            Self::Java => (label!("export-format-java"), "java"),
            Self::Cpp => (label!("export-format-cpp"), "cpp"),
            Self::Png => (label!("export-format-png"), "png"),
            Self::Svg => (label!("export-format-svg"), "svg"),
            Self::Trace => (label!("export-format-trace"), "csv"),
            Self::Pdf => (label!("export-format-pdf"), "pdf"),
            Self::Handout => (label!("export-format-handout"), "pdf"),
            Self::Gif => (label!("export-format-gif"), "gif"),
        }
    }

    pub(crate) fn title(self) -> &'static str {
        self.title_and_extension().0
    }

    pub(crate) fn extension(self) -> &'static str {
        self.title_and_extension().1
    }

    pub(crate) fn is_picture(self) -> bool {
        matches!(self, Self::Png | Self::Svg | Self::Pdf | Self::Gif)
    }

    pub(crate) fn of_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.into_iter().find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }
}

/// The maze's name, if it has one, cut short enough for a heading.
fn heading(maze: &Maze) -> Option<String> {
    Some(maze.metadata.name.as_ref()?.chars().take(100).collect())
}

/// The title that a viewer shows for the file. It is not drawn in the picture.
fn document_title(maze: &Maze) -> &str {
    maze.metadata.name.as_deref().unwrap_or(label!("picture-untitled"))
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Export {
    pub(crate) format: Format,
    pub(crate) wall_digit: WallDigit,
    /// The searches that a picture, a trace or a handout shows. With none, a picture shows the maze alone.
    pub(crate) searches: Vec<(Played, SearchColoursId)>,
    pub(crate) picture: Picture,
    pub(crate) handout: Handout,
    /// If it is given, [`Format::Contest`] writes the maze as this problem's input.
    pub(crate) problem: Option<Arc<Problem>>,
}

impl Export {
    /// An export of the maze alone, with no searches and the default options.
    pub(crate) fn of_maze(format: Format) -> Self {
        let (wall_digit, searches, picture, handout, problem) = Default::default();
        Self { format, wall_digit, searches, picture, handout, problem }
    }

    fn problem(&self) -> Option<&Problem> {
        self.problem.as_deref().filter(|_| self.format == Format::Contest)
    }

    pub(crate) fn text_form(&self) -> Option<TextForm> {
        let array = |language| TextForm::Array(language, self.wall_digit);
        Some(match self.format {
            Format::Text => TextForm::Drawing,
            Format::Csv => TextForm::Csv,
            Format::Contest if self.problem.is_none() => TextForm::Contest(self.wall_digit),
            Format::Python => array(Language::Python),
            Format::JavaScript => array(Language::JavaScript),
            Format::Java => array(Language::Java),
            Format::Cpp => array(Language::Cpp),
            _ => return None,
        })
    }

    /// What to tell the person if the export works but is not all they may expect, as when it leaves out the terrain.
    pub(crate) fn warning(&self, maze: &Maze) -> Option<Message> {
        if let Some(problem) = self.problem() {
            let cause = problem.check_guarantees(&problem.adapt(maze).ok()?).err()?;
            return Some(message!("export-judge-would-not-give", cause));
        }
        if let Some(form) = self.text_form() {
            return form.warning(maze);
        }
        let (title, caption) = match self.format {
            Format::Json => return native::renamed_keys(maze),
            Format::Handout => (heading(maze), maze.caption()),
            // An SVG is not here, because it is drawn with the fonts of the computer that shows it.
            Format::Png | Format::Pdf | Format::Gif => {
                (self.picture.title(maze), maze.caption().filter(|_| self.picture.has(Part::Caption)))
            }
            _ => (None, None),
        };
        if title
            .iter()
            .chain(&caption)
            .any(|text| Style::plain(10.0, Colour::BLACK).has_missing_letters(text))
        {
            return Some(message!("export-missing-letters"));
        }
        if self.format == Format::Handout {
            return self.handout.warning(maze, self.algorithms().len());
        }
        let is_plain_picture = self.format.is_picture() && self.searches.is_empty();
        (is_plain_picture && maze.grid().has_terrain()).then(|| message!("export-no-terrain"))
    }

    /// Whether it writes a separate file for each step.
    pub(crate) fn is_series(&self) -> bool {
        matches!(self.format, Format::Png | Format::Svg) && self.picture.shows_each_step()
    }

    /// Calls `write_file` with the path and contents of each file. A series is numbered, as in `out-07.png`.
    pub(crate) fn write<E: ToMessage>(
        &self,
        maze: &Maze,
        path: &Path,
        mut write_file: impl FnMut(&Path, &[u8]) -> Result<(), E>,
    ) -> Result<(), ExportError> {
        let not_written = |error: E| ExportError::NotWritten { cause: error.to_message() };
        if !self.is_series() {
            let bytes = self.bytes(maze)?;
            progress::checkpoint();
            return write_file(path, &bytes).map_err(not_written);
        }
        let comparison = self.comparison(maze)?;
        let last_step = comparison.last_step();
        let digits = last_step.to_string().len();
        for step in 0..=last_step {
            let mut name = path.file_stem().unwrap_or_default().to_owned();
            name.push(format!("-{step:0digits$}.{}", self.format.extension()));
            let page = within_size_limit(comparison.page_at(step)?)?;
            write_file(&path.with_file_name(name), &self.encode(page)?).map_err(not_written)?;
            progress::report(step, last_step);
        }
        Ok(())
    }

    pub(crate) fn bytes(&self, maze: &Maze) -> Result<Vec<u8>, ExportError> {
        if let Some(form) = self.text_form() {
            return Ok(form.write(maze).into_bytes());
        }
        if let Some(problem) = self.problem() {
            return Ok(format!("{}\n", problem.text(&problem.adapt(maze)?).trim_end()).into_bytes());
        }
        match self.format {
            Format::Json => Ok(native::write(maze)?),
            Format::Trace if self.searches.is_empty() => Err(ExportError::NoSearch),
            Format::Trace => trace::csv(maze, self.searches.iter().map(|(played, _)| played)),
            Format::Handout => page::pdf(&self.handout_pages(maze)?, handout::WRITING_SHARE),
            Format::Gif => {
                let comparison = self.comparison(maze)?;
                within_size_limit(comparison.page_at(0)?)?;
                animation::gif(&comparison, self.picture.pacing)
            }
            Format::Pdf if self.picture.shows_each_step() => {
                let comparison = self.comparison(maze)?;
                let pages = (0..=comparison.last_step()).map(|step| comparison.page_at(step));
                page::pdf(&pages.collect::<Result<Vec<_>, _>>()?, 0.0..1.0)
            }
            Format::Png if self.searches.is_empty() && plain::has_only_walls(maze, &self.picture) => {
                plain::png_of_walls(maze, &self.picture)
            }
            Format::Png if self.searches.is_empty() => {
                self.single_picture(maze)?.png(plain::grid_hint(maze, &self.picture))
            }
            _ => self.encode(self.single_picture(maze)?),
        }
    }

    /// A single picture, of the step that was asked for or else of the end.
    pub(crate) fn single_picture(&self, maze: &Maze) -> Result<Page, ExportError> {
        if self.searches.is_empty() {
            if maze.size().area() > MAX_DRAWN_CELLS && self.format != Format::Svg {
                return Err(ExportError::TooManyWalls);
            }
            if !self.picture.shows_each_step() && self.format != Format::Gif {
                return Ok(plain::page(maze, &self.picture));
            }
        }
        let step = self.picture.step.unwrap_or(usize::MAX);
        within_size_limit(self.comparison(maze)?.page_at(step)?)
    }

    pub(crate) fn handout_pages(&self, maze: &Maze) -> Result<Vec<Page>, ExportError> {
        check_font()?;
        self.handout.pages(maze, &self.algorithms(), self.picture.annotations.counting)
    }

    fn algorithms(&self) -> Vec<Algorithm> {
        self.searches.iter().filter_map(|(played, _)| played.origin().algorithm()).collect()
    }

    fn comparison<'a>(&'a self, maze: &'a Maze) -> Result<Comparison<'a>, ExportError> {
        if self.searches.is_empty() {
            return Err(ExportError::NoSearch);
        }
        check_font()?;
        // Two pixels per point look sharp on a slide. A GIF has only one, to keep its file small.
        let pixels_per_point = if self.format == Format::Gif { 1.0 } else { 2.0 };
        let comparison = Comparison::new(maze, &self.searches, &self.picture, pixels_per_point)?;
        let steps = comparison.last_step();
        if steps > MAX_PICTURES && self.picture.shows_each_step() {
            return Err(ExportError::TooManyPictures { steps, limit: MAX_PICTURES });
        }
        Ok(comparison)
    }

    fn encode(&self, page: Page) -> Result<Vec<u8>, ExportError> {
        match self.format {
            Format::Svg => Ok(page.svg().into_bytes()),
            Format::Pdf => page::pdf(&[page], 0.0..1.0),
            _ => page.png(None),
        }
    }
}

/// Without a font for the current language, a page would be full of empty boxes. An SVG needs one too, to
/// measure its words.
fn check_font() -> Result<(), ExportError> {
    let locale = Locale::current();
    if Style::plain(10.0, Colour::BLACK).has_missing_letters(locale.own_name()) {
        return Err(ExportError::NoFont(locale.font_advice()));
    }
    Ok(())
}

fn within_size_limit(page: Page) -> Result<Page, ExportError> {
    if page.size().iter().any(|&side| side > MAX_PICTURE_SIDE) { Err(PICTURE_TOO_LARGE) } else { Ok(page) }
}
