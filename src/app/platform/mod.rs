//! Opens the native window, and connects it to the desktop.

mod file_dialog;
#[cfg(target_os = "linux")]
mod input_method;
mod launch_error;
#[cfg(target_os = "macos")]
mod mac_menus;
#[cfg(unix)]
mod signals;
#[cfg(target_os = "linux")]
mod system_theme;

use std::path::Path;

use eframe::egui::{Vec2, ViewportBuilder};
use eframe::{CreationContext, NativeOptions};
use winit::dpi::PhysicalSize;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;

use super::files::FileKind;
use super::settings::Settings;
use super::theme::SMALLEST_WINDOW;
use super::{App, Desktop};
use crate::words::Locale;
use launch_error::LaunchError;

const ICON: &[u8] = include_bytes!("../../../assets/icon.png");
const LARGEST_WINDOW: Vec2 = Vec2::splat(8192.0);
/// The height that is left free for the title bar and the task bar, in points.
const DESKTOP_BARS_HEIGHT: f64 = 80.0;
/// The clipboard library sends its text in one X11 request, which holds at most this many bytes.
const X11_CLIPBOARD_LIMIT: usize = (16 << 20) - 64;

/// Opens the window, and returns when it has been closed. The `program` is chosen for checking, and not run.
pub(crate) fn run_window(file: Option<&Path>, program: Option<&Path>) -> Result<(), LaunchError> {
    let folders = directories::ProjectDirs::from("", "", "mazelab").ok_or(LaunchError::NoHomeFolder)?;
    let data_folder = folders.data_local_dir();
    let settings = Settings::load(data_folder);
    let options = window_options(&settings);
    settings.locale.unwrap_or_else(system_locale).make_current();
    let create_app = Box::new(|creation: &CreationContext<'_>| {
        if let Some(window) = creation.winit_window() {
            keep_on_screen(window);
        }
        let mut app = App::new(&creation.egui_ctx, data_folder, settings, desktop(creation), file);
        if let Some(program) = program {
            app.take_chosen(FileKind::Program, program);
        }
        #[cfg(unix)]
        signals::flush_before_ending([app.files.recovery().flusher(), app.settings_file.flusher()])?;
        #[cfg(target_os = "linux")]
        system_theme::watch(&creation.egui_ctx);
        #[cfg(target_os = "macos")]
        mac_menus::install(&creation.egui_ctx)?;
        Ok(Box::new(app) as _)
    });
    let outcome = eframe::run_native("Mazelab", options, create_app);
    let outcome = outcome.map_err(LaunchError::from).inspect_err(LaunchError::show_in_message_box);
    // What the command line says next is in English.
    Locale::ENGLISH.make_current();
    outcome
}

fn window_options(settings: &Settings) -> NativeOptions {
    let viewport = ViewportBuilder::default()
        .with_app_id("mazelab")
        .with_title("Mazelab")
        .with_icon(eframe::icon_data::from_png_bytes(ICON).unwrap_or_default())
        .with_inner_size(Vec2::from(settings.window_size).clamp(SMALLEST_WINDOW, LARGEST_WINDOW))
        .with_min_inner_size(SMALLEST_WINDOW);
    NativeOptions {
        viewport,
        dithering: false,
        // `fonts` does this instead.
        system_font_fallback: false,
        // `mac_menus` makes the menu bar instead.
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(|builder| {
            winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
        })),
        ..Default::default()
    }
}

fn desktop(creation: &CreationContext<'_>) -> Desktop {
    let handle = creation.window_handle().map(|handle| handle.as_raw());
    let is_x11 = matches!(handle, Ok(RawWindowHandle::Xlib(_) | RawWindowHandle::Xcb(_)));
    Desktop {
        picker: file_dialog::picker(creation.winit_window().cloned()),
        clipboard_limit: if is_x11 { X11_CLIPBOARD_LIMIT } else { usize::MAX },
        locale: system_locale(),
        has_fonts: true,
        #[cfg(target_os = "linux")]
        end_syllable: handle.ok().and_then(input_method::syllable_ender),
        #[cfg(not(target_os = "linux"))]
        end_syllable: None,
    }
}

fn system_locale() -> Locale {
    sys_locale::get_locale().and_then(|tag| Locale::with_tag(&tag)).unwrap_or(Locale::ENGLISH)
}

/// Makes a tall window shorter. eframe lets it be as tall as the screen, so its bottom would be hidden.
fn keep_on_screen(window: &Window) {
    let Some(screen) = window.current_monitor().or_else(|| window.primary_monitor()) else { return };
    let bars_height = (DESKTOP_BARS_HEIGHT * window.scale_factor()) as u32;
    let max_height = screen.size().height.saturating_sub(bars_height);
    if window.inner_size().height > max_height {
        let _ = window.request_inner_size(PhysicalSize::new(window.inner_size().width, max_height));
    }
}
