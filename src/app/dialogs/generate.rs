//! Generates a maze, with a live preview.

use eframe::egui::{Slider, Ui};

use super::{Dialog, DialogResult, parts};
use crate::app::job::{LatestResult, drop_in_background};
use crate::app::view::AppView;
use crate::app::workspace::Drawable;
use crate::generate::{DEFAULT_LOOPS, Generator, MIN_SIDE, Recipe, fresh_seed};
use crate::maze::{Maze, Size};
use crate::render::View;
use crate::words::{Message, label, message};

pub(in crate::app) struct GenerateDialog {
    recipe: Recipe,
    size_fields: parts::SizeFields,
    seed_text: String,
    preview: LatestResult<Recipe, Drawable<Maze>>,
    /// Generate has been pressed. The dialog closes as soon as the maze is ready.
    is_accepted: bool,
}

impl GenerateDialog {
    pub(in crate::app) fn new(size: Size, last: Option<Recipe>) -> Self {
        let recipe = Recipe {
            generator: last.map_or(Generator::Backtracker, |last| last.generator),
            size: Size::clamped(size.rows().max(MIN_SIDE), size.cols().max(MIN_SIDE)),
            seed: fresh_seed(),
            loops: last.map_or(DEFAULT_LOOPS, |last| last.loops),
        };
        Self {
            recipe,
            size_fields: parts::SizeFields::new(recipe.size),
            seed_text: recipe.seed.to_string(),
            preview: LatestResult::default(),
            is_accepted: false,
        }
    }

    /// Returns whether everything that was typed is allowed. If not, the recipe keeps its last good values.
    fn controls(&mut self, ui: &mut Ui) -> bool {
        let recipe = &mut self.recipe;
        let generators = Generator::ALL.map(|generator| (generator, generator.describe().0, String::new()));
        parts::list(ui, &mut recipe.generator, &generators);
        parts::remark(ui, recipe.generator.describe().1);
        ui.add_space(6.0);
        let size = self.size_fields.show(ui, MIN_SIDE, false);
        parts::field(ui, label!("generating-loops"), |ui| {
            ui.spacing_mut().slider_width = 120.0;
            let slider = ui.add(Slider::new(&mut recipe.loops, 0..=100).suffix("%"));
            slider.accessible_name(label!("generating-loops")).on_hover_text(label!("generating-loops-hint"));
        });
        parts::field(ui, label!("dialog-seed"), |ui| {
            parts::text_field(ui, label!("dialog-seed"), &mut self.seed_text, 104.0, false);
            if ui.button(label!("generating-shuffle")).clicked() {
                self.seed_text = fresh_seed().to_string();
            }
        });
        let seed = self.seed_text.trim().parse().ok();
        if seed.is_none() {
            parts::error(ui, label!("generating-seed-wrong"));
        }
        recipe.size = size.unwrap_or(recipe.size);
        recipe.seed = seed.unwrap_or(recipe.seed);
        size.is_some() && seed.is_some()
    }
}

impl Dialog for GenerateDialog {
    fn title_and_width(&self) -> (Message, f32) {
        (message!("generating-title"), parts::WIDE)
    }

    fn show(&mut self, ui: &mut Ui, app: &AppView) -> Option<DialogResult> {
        let mut is_valid = true;
        let rect = parts::beside_preview(ui, |ui| is_valid = self.controls(ui));
        let recipe = self.recipe;
        self.is_accepted &= self.preview.is_for(&recipe);
        if let Some(old) = self.preview.update(app.workers, recipe, move || Ok(recipe.generate()?.into())) {
            drop_in_background(old);
        }
        if let Some(maze) = self.preview.shown() {
            parts::maze_preview(ui, rect, &View::plain(&maze.value, &maze.overview, app.palette));
        }
        parts::progress_over(ui, rect, &self.preview);

        match parts::is_confirmed(ui, label!("change-generate"), is_valid && !self.is_accepted) {
            Some(true) => self.is_accepted = true,
            Some(false) => return Some(DialogResult::Dismissed),
            None => {}
        }
        let maze = if self.is_accepted { self.preview.take_current() } else { None };
        maze.map(|maze| DialogResult::Generated(recipe, Box::new(maze)))
    }
}
