//! Opens the native window, and connects it to the desktop.

mod picker;
#[cfg(unix)]
mod signals;
#[cfg(target_os = "linux")]
mod system_theme;

use std::path::Path;

use eframe::egui::{Vec2, ViewportBuilder};
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};

use super::settings::Settings;
use super::theme::SMALLEST_WINDOW;
use super::{App, Desktop};

/// What a title bar and a task bar may take of a screen's height, in points.
const DESKTOP_BARS: f64 = 80.0;
/// The clipboard library cannot hand over more than one X11 request holds.
const X11_CLIPBOARD_LIMIT: usize = (16 << 20) - 64;

pub(crate) fn launch(file: Option<&Path>) -> Result<(), String> {
    let folders = directories::ProjectDirs::from("", "", "mazelab").ok_or("no home folder was found")?;
    let data_folder = folders.data_local_dir();
    let settings = Settings::load(data_folder);
    let viewport = ViewportBuilder::default()
        .with_app_id("mazelab")
        .with_title("Mazelab")
        .with_icon(
            eframe::icon_data::from_png_bytes(include_bytes!("../../../assets/icon.png")).unwrap_or_default(),
        )
        .with_inner_size(Vec2::from(settings.window_size).clamp(SMALLEST_WINDOW, Vec2::splat(8192.0)))
        .with_min_inner_size(SMALLEST_WINDOW);
    let options = eframe::NativeOptions {
        viewport,
        dithering: false,
        // The default menu's Cmd+Q would end the program without asking about unsaved changes.
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(|builder| {
            winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
        })),
        ..Default::default()
    };
    let create = Box::new(|creation: &eframe::CreationContext<'_>| {
        creation.winit_window().into_iter().for_each(|window| keep_on_screen(window));
        let handle = creation.window_handle().map(|handle| handle.as_raw());
        let is_x11 = matches!(handle, Ok(RawWindowHandle::Xlib(_) | RawWindowHandle::Xcb(_)));
        let desktop = Desktop {
            picker: picker::native(creation.winit_window().cloned()),
            clipboard_limit: if is_x11 { X11_CLIPBOARD_LIMIT } else { usize::MAX },
        };
        let app = App::new(&creation.egui_ctx, data_folder, settings, desktop, file);
        #[cfg(unix)]
        signals::flush_before_ending([app.files.recovery().flusher(), app.settings_file.flusher()])?;
        #[cfg(target_os = "linux")]
        system_theme::watch(&creation.egui_ctx);
        Ok(Box::new(app) as _)
    });
    eframe::run_native("Mazelab", options, create).map_err(|error| {
        let advice = match error {
            eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => {
                "It needs a desktop and, on X11, the libraries in Debian’s packages libxkbcommon-x11-0, libxcursor1 and \
                 libxi6. The solve, convert and generate commands need none of these"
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

/// eframe shrinks a window only to the whole screen, which leaves its bottom under the edge.
fn keep_on_screen(window: &winit::window::Window) {
    let screen = window.current_monitor().or_else(|| window.primary_monitor());
    let Some(screen) = screen else { return };
    let most = screen.size().height.saturating_sub((DESKTOP_BARS * window.scale_factor()) as u32);
    if window.inner_size().height > most {
        let _ = window.request_inner_size(winit::dpi::PhysicalSize::new(window.inner_size().width, most));
    }
}
