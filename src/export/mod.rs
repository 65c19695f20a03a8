//! Everything a maze can be written as, for Export and `mazelab convert`.

mod animation;
mod error;
mod figure;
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

pub(crate) use error::ExportError;
use figure::Comparison;
pub(crate) use handout::{Handout, MOST_VERSIONS, Paper};
pub(crate) use page::Page;
use page::Style;
pub(crate) use picture::{Pacing, Part, Picture};

use crate::formats::native;
use crate::formats::writers::{Language, TextForm, WallDigit};

use crate::maze::Maze;
use crate::problem::Problem;
use crate::progress::Progress;
use crate::render::{Colour, InkId};
use crate::search::Algorithm;

/// In pixels.
pub(crate) const LARGEST_SIDE: u32 = 8192;
const MOST_PICTURES: usize = 500;
/// In a plain picture that is drawn, and not just copied to pixels.
const MOST_DRAWN_CELLS: usize = 1 << 21;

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
    /// All that `convert` writes, which is all but a handout.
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
            Self::Trace => ("Table of steps", "csv"),
            Self::Pdf => ("PDF picture", "pdf"),
            Self::Handout => ("Handout", "pdf"),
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

    pub(crate) fn is_picture(self) -> bool {
        matches!(self, Self::Png | Self::Svg | Self::Pdf | Self::Gif)
    }

    pub(crate) fn of_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.into_iter().find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }
}

/// A name, cut to what a heading can hold.
fn shortened(name: &str) -> String {
    name.chars().take(100).collect()
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Export {
    pub(crate) format: Format,
    pub(crate) wall_digit: WallDigit,
    /// What a picture, a trace or a handout shows. With none, a picture is of the plain maze.
    pub(crate) searches: Vec<(Algorithm, InkId)>,
    pub(crate) picture: Picture,
    pub(crate) handout: Handout,
    /// Makes [`Format::Contest`] the input of this problem.
    pub(crate) problem: Option<Arc<Problem>>,
}

impl Export {
    /// With no searches.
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

    /// Says what this form cannot hold, if anything.
    pub(crate) fn left_out(&self, maze: &Maze) -> Option<String> {
        if let Some(problem) = self.problem() {
            let breach = problem.breach(&problem.posed(maze).ok()?);
            return breach.map(|breach| format!("the judge would never give this maze: {breach}"));
        }
        let has_title = self.format == Format::Handout
            || (self.format.is_picture() && self.format != Format::Svg && self.picture.has(Part::Title));
        let name = maze.metadata.name.as_deref().filter(|_| has_title);
        match self.text_form() {
            Some(form) => form.caveat(maze),
            None if self.format == Format::Json => native::renaming(maze),
            None if name
                .is_some_and(|name| Style::plain(10.0, Colour::BLACK).lacks_letters(&shortened(name))) =>
            {
                Some("no font on this computer has every letter of the maze’s name".to_owned())
            }
            None => (self.format.is_picture() && self.searches.is_empty() && maze.grid().has_terrain())
                .then(|| "this form leaves out the terrain".to_owned()),
        }
    }

    /// Whether it is a file for each step.
    pub(crate) fn is_series(&self) -> bool {
        matches!(self.format, Format::Png | Format::Svg) && self.picture.pacing != Pacing::Usual
    }

    /// Gives each file's path and contents to `write`. Those of a series are numbered, as in `out-07.png`.
    pub(crate) fn write(
        &self,
        maze: &Maze,
        path: &Path,
        progress: &Progress,
        mut write: impl FnMut(&Path, &[u8]) -> Result<(), String>,
    ) -> Result<(), ExportError> {
        if !self.is_series() {
            let bytes = self.bytes(maze, progress)?;
            progress.check()?;
            return write(path, &bytes).map_err(ExportError::NotWritten);
        }
        let comparison = self.comparison(maze, progress)?;
        let last = comparison.last_step();
        for step in 0..=last {
            let mut name = path.file_stem().unwrap_or_default().to_owned();
            name.push(format!(
                "-{step:0digits$}.{}",
                self.format.extension(),
                digits = last.to_string().len()
            ));
            write(
                &path.with_file_name(name),
                &self.encode(checked(comparison.at(step, progress)?)?, progress)?,
            )
            .map_err(ExportError::NotWritten)?;
            progress.report(step, last)?;
        }
        Ok(())
    }

    pub(crate) fn bytes(&self, maze: &Maze, progress: &Progress) -> Result<Vec<u8>, ExportError> {
        if let Some(form) = self.text_form() {
            return Ok(form.write(maze).into_bytes());
        }
        if let Some(problem) = self.problem() {
            let input = problem.input(&problem.posed(maze).map_err(ExportError::Misfit)?);
            return Ok(format!("{}\n", input.trim_end()).into_bytes());
        }
        match self.format {
            Format::Json => Ok(native::write(maze)?),
            Format::Trace if self.searches.is_empty() => Err(ExportError::NoSearch),
            Format::Trace => trace::csv(maze, self.searches.iter().map(|search| search.0), progress),
            Format::Handout => page::pdf(&self.pages(maze, progress)?, progress),
            Format::Gif => {
                let comparison = self.comparison(maze, progress)?;
                checked(comparison.at(0, progress)?)?;
                animation::gif(&comparison, self.picture.pacing, progress)
            }
            Format::Pdf if self.picture.pacing != Pacing::Usual => {
                let comparison = self.comparison(maze, progress)?;
                page::pdf(
                    &(0..=comparison.last_step())
                        .map(|step| comparison.at(step, progress))
                        .collect::<Result<Vec<_>, _>>()?,
                    progress,
                )
            }
            Format::Png if self.searches.is_empty() && !plain::needs_page(maze, &self.picture) => {
                plain::bare_png(maze, &self.picture)
            }
            Format::Png if self.searches.is_empty() => {
                self.still(maze, progress)?.png(plain::grid_hint(maze, &self.picture))
            }
            _ => self.encode(self.still(maze, progress)?, progress),
        }
    }

    /// The picture at its step.
    pub(crate) fn still(&self, maze: &Maze, progress: &Progress) -> Result<Page, ExportError> {
        match self.searches[..] {
            [] if maze.size().area() > MOST_DRAWN_CELLS && self.format != Format::Svg => {
                Err(ExportError::TooManyWalls)
            }
            [] if self.picture.pacing == Pacing::Usual && self.format != Format::Gif => {
                Ok(plain::page(maze, &self.picture))
            }
            _ => checked(
                self.comparison(maze, progress)?.at(self.picture.step.unwrap_or(usize::MAX), progress)?,
            ),
        }
    }

    /// Those of a handout.
    pub(crate) fn pages(&self, maze: &Maze, progress: &Progress) -> Result<Vec<Page>, ExportError> {
        let searches: Vec<Algorithm> = self.searches.iter().map(|search| search.0).collect();
        self.handout.pages(maze, &searches, self.picture.annotations.counting, progress)
    }

    fn comparison<'a>(&'a self, maze: &'a Maze, progress: &Progress) -> Result<Comparison<'a>, ExportError> {
        if self.searches.is_empty() {
            return Err(ExportError::NoSearch);
        }
        let unit = if self.format == Format::Gif { figure::ANIMATED } else { figure::STILL };
        let comparison = Comparison::new(maze, &self.searches, &self.picture, unit, progress)?;
        match comparison.last_step() {
            steps if steps > MOST_PICTURES && self.picture.pacing != Pacing::Usual => {
                Err(ExportError::TooManyPictures(steps))
            }
            _ => Ok(comparison),
        }
    }

    fn encode(&self, page: Page, progress: &Progress) -> Result<Vec<u8>, ExportError> {
        match self.format {
            Format::Svg => Ok(page.svg().into_bytes()),
            Format::Pdf => page::pdf(&[page], progress),
            _ => page.png(None),
        }
    }
}

fn checked(page: Page) -> Result<Page, ExportError> {
    if page.size().iter().any(|&side| side > LARGEST_SIDE) { Err(ExportError::TooLarge) } else { Ok(page) }
}
