//! Generates a maze, with a live preview.

use eframe::egui::{Align, Layout, Slider, TextEdit, TextureHandle, Ui};

use super::{Dialog, Fate, parts};
use crate::app::jobs::{Task, drop_elsewhere};
use crate::app::{App, theme, widgets};
use crate::generate::{DEFAULT_LOOPS, GenerateError, Generator, MIN_SIDE, Recipe, fresh_seed};
use crate::maze::{Maze, Size};
use crate::render::{Overview, View};

pub(in crate::app) struct GenerateDialog {
    recipe: Recipe,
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
            seed_text: recipe.seed.to_string(),
            asked: None,
            task: None,
            made: None,
            is_accepted: false,
            texture: None,
        }
    }

    fn controls(&mut self, ui: &mut Ui) {
        let recipe = &mut self.recipe;
        ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
            theme::menu_style(ui.style_mut());
            for generator in Generator::ALL {
                if widgets::list_item(
                    ui,
                    generator.describe().0,
                    None,
                    "",
                    Some(recipe.generator == generator),
                )
                .clicked()
                {
                    recipe.generator = generator;
                }
            }
        });
        parts::remark(ui, recipe.generator.describe().1);
        ui.add_space(6.0);
        parts::size_fields(ui, &mut recipe.size, MIN_SIDE, false);
        parts::field(ui, "Loops", |ui| {
            ui.spacing_mut().slider_width = 120.0;
            let slider = ui.add(Slider::new(&mut recipe.loops, 0..=100).suffix("%")).accessible_name("Loops");
            slider.on_hover_text("The share of walls between corridors to open. Without loops, DFS and BFS find the same path.");
        });
        parts::field(ui, "Seed", |ui| {
            let seed = TextEdit::singleline(&mut self.seed_text)
                .desired_width(104.0)
                .margin(eframe::egui::vec2(8.0, 5.0));
            ui.add(seed).accessible_name("Seed");
            if ui.button("Shuffle").clicked() {
                self.seed_text = fresh_seed().to_string();
            }
        });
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
        let preview = parts::beside_preview(ui, |ui| self.controls(ui));
        let seed = self.seed_text.trim().parse().ok();
        self.recipe.seed = seed.unwrap_or(self.recipe.seed);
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
        if seed.is_none() {
            parts::problem(ui, "The seed must be a whole number of up to 19 digits.");
        }

        match parts::buttons(ui, &["Generate", "Cancel"], seed.is_some() && !self.is_accepted) {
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
