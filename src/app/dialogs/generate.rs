//! Generates a maze, with a live preview.

use eframe::egui::{Slider, TextureHandle, Ui};

use super::{Dialog, Fate, parts};
use crate::app::App;
use crate::app::jobs::{Task, drop_elsewhere};
use crate::generate::{DEFAULT_LOOPS, GenerateError, Generator, MIN_SIDE, Recipe, fresh_seed};
use crate::maze::{Maze, Size};
use crate::render::{Overview, View};

pub(in crate::app) struct GenerateDialog {
    recipe: Recipe,
    size_fields: parts::SizeFields,
    seed_text: String,
    /// The recipe that `task` is making, or that `made` came from.
    asked: Option<Recipe>,
    task: Option<Task<Result<(Maze, Overview), GenerateError>>>,
    made: Option<(Maze, Overview)>,
    /// Generate was pressed, and takes effect as soon as the maze is made.
    is_accepted: bool,
    texture: Option<TextureHandle>,
}

impl GenerateDialog {
    pub(in crate::app) fn new(app: &App) -> Self {
        let (maze, last) = (app.document.maze(), app.remembered.recipe);
        let recipe = Recipe {
            generator: last.map_or(Generator::Backtracker, |last| last.generator),
            size: Size::clamped(maze.rows().max(MIN_SIDE), maze.cols().max(MIN_SIDE)),
            seed: fresh_seed(),
            loops: last.map_or(DEFAULT_LOOPS, |last| last.loops),
        };
        Self {
            recipe,
            size_fields: parts::SizeFields::new(recipe.size),
            seed_text: recipe.seed.to_string(),
            asked: None,
            task: None,
            made: None,
            is_accepted: false,
            texture: None,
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
        (recipe.size, recipe.seed) = (size.unwrap_or(recipe.size), seed.unwrap_or(recipe.seed));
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

    fn show(&mut self, ui: &mut Ui, app: &mut App) -> Fate {
        let mut is_valid = true;
        let preview = parts::beside_preview(ui, |ui| is_valid = self.controls(ui));
        let recipe = self.recipe;
        if self.asked.replace(recipe) != Some(recipe) {
            self.is_accepted = false;
            self.task = Some(Task::spawn(ui, move |progress| {
                let maze = recipe.generate(progress)?;
                let overview = Overview::new(maze.grid());
                Ok((maze, overview))
            }));
        }
        if let Some(result) = Task::finish(&mut self.task)
            && let Some(old) = std::mem::replace(&mut self.made, result.ok())
        {
            let area = old.0.size().area();
            drop_elsewhere(old, area);
        }
        if let Some((maze, overview)) = &self.made {
            parts::maze_preview(ui, preview, &View::plain(maze, overview, app.palette()), &mut self.texture);
        }
        parts::progress_over(ui, preview, self.task.as_ref().and_then(|task| task.shown_progress(ui)));

        match parts::buttons(ui, &["Generate", "Cancel"], is_valid && !self.is_accepted) {
            Some(0) => self.is_accepted = true,
            Some(_) => return Fate::Close,
            None => {}
        }
        let Some((maze, overview)) = self.made.take_if(|_| self.is_accepted && self.task.is_none()) else {
            return Fate::Stay;
        };
        app.commit(app.document.committed().with_layout_of(maze), overview);
        app.note = Some(format!(
            "{}, seed {}, {}% loops. Undo brings the old maze back.",
            recipe.generator.describe().0,
            recipe.seed,
            recipe.loops
        ));
        app.remembered.recipe = Some(recipe);
        Fate::Close
    }
}
