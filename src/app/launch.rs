//! Opens the native window.

use std::path::Path;

use eframe::egui::{Vec2, ViewportBuilder};

use super::{App, dialogs};
use crate::app::settings::Settings;

const SMALLEST: Vec2 = Vec2::new(900.0, 600.0);

pub(crate) fn launch(file: Option<&Path>) -> Result<(), String> {
    let folders = directories::ProjectDirs::from("", "", "mazelab").ok_or("no home folder was found")?;
    let data_folder = folders.data_local_dir();
    let settings = Settings::load(data_folder);
    let viewport = ViewportBuilder::default()
        .with_app_id("mazelab")
        .with_title("Mazelab")
        .with_icon(
            eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png")).unwrap_or_default(),
        )
        .with_inner_size(Vec2::from(settings.window_size).clamp(SMALLEST, Vec2::splat(8192.0)))
        .with_min_inner_size(SMALLEST);
    let options = eframe::NativeOptions { viewport, dithering: false, ..Default::default() };
    let create = Box::new(|creation: &eframe::CreationContext<'_>| {
        let picker = dialogs::native_picker(creation.winit_window().cloned());
        let app = App::new(&creation.egui_ctx, data_folder, settings, picker, file);
        #[cfg(target_os = "linux")]
        super::system_theme::follow(&creation.egui_ctx);
        Ok(Box::new(app) as _)
    });
    eframe::run_native("Mazelab", options, create).map_err(|error| {
        let advice = match error {
            eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => {
                "It needs a desktop; the solve, convert and generate commands do not"
            }
            _ => {
                "It needs OpenGL 2 or later. Install your graphics driver, or Mesa's software one: on Debian \
                 and Ubuntu, `apt install libgl1 libegl1 libgl1-mesa-dri`"
            }
        };
        // What comes before the cause is a place in a library's source.
        let cause = error.to_string();
        let cause = cause.rsplit(": ").next().unwrap_or_default().trim_end_matches('.');
        format!("the window could not be opened: {cause}. {advice}.")
    })
}
