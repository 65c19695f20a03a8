//! Generates a maze, with a live preview.

use eframe::egui::{Slider, Ui};

use super::{Dialog, Outcome, parts};
use crate::app::job::{Preview, drop_elsewhere};
use crate::app::view::AppView;
use crate::app::workspace::Drawable;
use crate::generate::{DEFAULT_LOOPS, Generator, MIN_SIDE, Recipe, fresh_seed};
use crate::maze::{Maze, Size};
use crate::render::View;

pub(in crate::app) struct GenerateDialog {
    recipe: Recipe,
    size_fields: parts::SizeFields,
    seed_text: String,
    made: Preview<Recipe, Drawable<Maze>>,
    /// Generate was pressed, and takes effect as soon as the maze is made.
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
            made: Preview::default(),
            is_accepted: false,
        }
    }

    /// Says whether all that is typed is allowed. The recipe keeps the last values that were.
    fn controls(&mut self, ui: &mut Ui) -> bool {
        let recipe = &mut self.recipe;
        parts::list(
            ui,
            &mut recipe.generator,
            &Generator::ALL.map(|each| (each, each.describe().0, String::new())),
        );
        parts::remark(ui, recipe.generator.describe().1);
        ui.add_space(6.0);
        let size = self.size_fields.show(ui, MIN_SIDE, false);
        parts::field(ui, "Loops", |ui| {
            ui.spacing_mut().slider_width = 120.0;
            let slider = ui.add(Slider::new(&mut recipe.loops, 0..=100).suffix("%")).accessible_name("Loops");
            slider.on_hover_text("The share of walls between corridors to open. Without loops, DFS and BFS find the same path.");
        });
        parts::field(ui, "Seed", |ui| {
            parts::text_field(ui, "Seed", &mut self.seed_text, 104.0, false);
            if ui.button("Shuffle").clicked() {
                self.seed_text = fresh_seed().to_string();
            }
        });
        let seed = self.seed_text.trim().parse().ok();
        if seed.is_none() {
            parts::problem(ui, "The seed must be a whole number.");
        }
        recipe.size = size.unwrap_or(recipe.size);
        recipe.seed = seed.unwrap_or(recipe.seed);
        size.is_some() && seed.is_some()
    }
}

impl Dialog for GenerateDialog {
    fn title(&self) -> String {
        "Generate a maze".to_owned()
    }

    fn width(&self) -> f32 {
        parts::WIDE
    }

    fn show(&mut self, ui: &mut Ui, app: &AppView) -> Option<Outcome> {
        let mut is_valid = true;
        let preview = parts::beside_preview(ui, |ui| is_valid = self.controls(ui));
        let recipe = self.recipe;
        self.is_accepted &= self.made.is_for(&recipe);
        if let Some(old) =
            self.made.update(app.workers, recipe, move |progress| Ok(recipe.generate(progress)?.into()))
        {
            let area = old.value.size().area();
            drop_elsewhere(old, area);
        }
        if let Some(maze) = self.made.shown() {
            parts::maze_preview(ui, preview, &View::plain(&maze.value, &maze.overview, app.palette));
        }
        parts::progress_over(ui, preview, &self.made);

        match parts::is_confirmed(ui, "Generate", is_valid && !self.is_accepted) {
            Some(true) => self.is_accepted = true,
            Some(false) => return Some(Outcome::Dismissed),
            None => {}
        }
        let maze = if self.is_accepted { self.made.take_current() } else { None };
        maze.map(|maze| Outcome::Generated(recipe, Box::new(maze)))
    }
}
