//! The typefaces, the sizes, and the egui style that is made from our palette.

use std::sync::Arc;

use eframe::egui::epaint::text::{FontTweak, VariationCoords};
use eframe::egui::{
    self, Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Margin, Shadow,
    Stroke, Style, TextStyle, ThemePreference, Vec2, vec2,
};

use crate::app::fonts::{BOLD_WEIGHT, PLAIN_WEIGHT};
use crate::app::settings::{TEXT_SIZES, Theme};
use crate::render::{Colour, Palette};

/// The size in points of the smallest window in which everything fits.
pub(super) const SMALLEST_WINDOW: Vec2 = Vec2::new(780.0, 460.0);
/// In a window that is narrower than this, the side panel gives way to the mazes.
pub(super) const NARROW_WINDOW: f32 = 1000.0;
/// The three sizes of text, in points.
pub(super) const BODY: f32 = 13.0;
pub(super) const SMALL: f32 = 12.0;
pub(super) const HEADING: f32 = 15.0;
pub(super) const CONTROL_HEIGHT: f32 = 28.0;
/// The radius of a control's corners.
pub(super) const RADIUS: u8 = 6;

impl From<Colour> for Color32 {
    fn from(Colour([red, green, blue, opacity]): Colour) -> Self {
        Self::from_rgba_unmultiplied(red, green, blue, opacity)
    }
}

pub(super) fn palette(ctx: &Context) -> &'static Palette {
    Palette::of(ctx.theme() == egui::Theme::Dark)
}

pub(super) fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub(super) fn choose(ctx: &Context, theme: Theme) {
    ctx.set_theme(match theme {
        Theme::System => ThemePreference::System,
        Theme::Light => ThemePreference::Light,
        Theme::Dark => ThemePreference::Dark,
    });
}

/// A presentation is zoomed until this many points fill the screen. On a screen that is 1080 pixels high,
/// small text is then 28.8 pixels high.
const PRESENTATION_SIZE: Vec2 = Vec2::new(600.0, 450.0);

pub(super) fn presentation_zoom(ctx: &Context) -> f32 {
    let screen = (ctx.viewport_rect().size() * ctx.zoom_factor()).round();
    ((screen / PRESENTATION_SIZE).min_elem() * 100.0).round() / 100.0
}

/// The largest text size, up to the one wanted, at which everything still fits in the window.
pub(super) fn text_size_that_fits(ctx: &Context, wanted: u16) -> u16 {
    let window = ctx.viewport_rect().size() * ctx.zoom_factor() + Vec2::splat(1.0);
    let largest = f32::from(wanted).min(100.0 * (window / SMALLEST_WINDOW).min_elem());
    TEXT_SIZES.into_iter().rfind(|&size| f32::from(size) <= largest).unwrap_or(100)
}

pub(super) fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::empty();
    for (name, bytes, weight, family) in [
        ("text", damascene_fonts_inter::INTER_VARIABLE, PLAIN_WEIGHT, FontFamily::Proportional),
        ("bold", damascene_fonts_inter::INTER_VARIABLE, BOLD_WEIGHT, bold(BODY).family),
        (
            "code",
            damascene_fonts_jetbrains_mono::JETBRAINS_MONO_VARIABLE,
            PLAIN_WEIGHT,
            FontFamily::Monospace,
        ),
    ] {
        let tweak = FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..FontTweak::default() };
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes).tweak(tweak)));
        fonts.families.insert(family, vec![name.to_owned()]);
    }
    ctx.set_fonts(fonts);
    ctx.options_mut(|options| {
        // egui must leave these keys to us. We zoom the maze, and ask about unsaved changes before quitting.
        options.zoom_with_keyboard = false;
        options.quit_shortcuts.clear();
        options.fallback_theme = egui::Theme::Light;
    });
    for theme in [egui::Theme::Light, egui::Theme::Dark] {
        ctx.style_mut_of(theme, |style| apply_palette(style, Palette::of(theme == egui::Theme::Dark)));
    }
}

/// The background of a control that is under the pointer.
pub(super) fn hovered(palette: &Palette) -> Colour {
    palette.control.mix(palette.text, 18)
}

pub(super) fn focus_ring(palette: &Palette) -> Stroke {
    Stroke::new(1.5, palette.focus)
}

fn apply_palette(style: &mut Style, palette: &Palette) {
    style.text_styles = [
        (TextStyle::Small, FontId::proportional(SMALL)),
        (TextStyle::Body, FontId::proportional(BODY)),
        (TextStyle::Button, FontId::proportional(BODY)),
        (TextStyle::Heading, bold(HEADING)),
        (TextStyle::Monospace, FontId::monospace(SMALL)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.35;

    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(8.0, 8.0);
    spacing.button_padding = vec2(12.0, 4.0);
    spacing.interact_size = vec2(64.0, CONTROL_HEIGHT);
    spacing.menu_margin = Margin::same(6);
    spacing.slider_rail_height = 6.0;
    spacing.tooltip_width = 360.0;
    // A scroll bar is always visible, so that a person sees that there is more to scroll to.
    spacing.scroll.dormant_handle_opacity = 0.4;
    spacing.scroll.floating_width = 4.0;
    // It has room of its own, also for when it grows under the pointer, so that it never covers anything.
    spacing.scroll.floating_allocated_width = spacing.scroll.bar_width + 2.0;

    let visuals = &mut style.visuals;
    let opacity = if visuals.dark_mode { 110 } else { 28 };
    let shadow = Shadow { offset: [0, 6], blur: 20, spread: 0, color: Color32::from_black_alpha(opacity) };
    visuals.window_shadow = shadow;
    visuals.popup_shadow = shadow;
    visuals.window_fill = palette.card.into();
    visuals.panel_fill = palette.card.into();
    visuals.window_stroke = Stroke::new(1.0, palette.line.mix(palette.text, 12));
    visuals.menu_corner_radius = CornerRadius::same(8);
    visuals.weak_text_color = Some(palette.muted.into());
    visuals.extreme_bg_color = palette.backdrop.into();
    visuals.selection.bg_fill = palette.muted.mix(palette.card, 150).into();
    visuals.selection.stroke = Stroke::new(1.0, palette.text);
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = egui::style::HandleShape::Circle;
    visuals.text_cursor.stroke = Stroke::new(1.5, palette.text);
    // A blinking cursor would make an idle window redraw itself all the time.
    visuals.text_cursor.blink = false;

    let widgets = &mut visuals.widgets;
    for (widget, fill, outline) in [
        (&mut widgets.noninteractive, palette.control, Stroke::new(1.0, palette.line)),
        (&mut widgets.inactive, palette.control, Stroke::NONE),
        (&mut widgets.hovered, hovered(palette), Stroke::NONE),
        (&mut widgets.open, hovered(palette), Stroke::NONE),
        (&mut widgets.active, hovered(palette), focus_ring(palette)),
    ] {
        widget.bg_fill = fill.into();
        widget.weak_bg_fill = fill.into();
        widget.bg_stroke = outline;
        widget.fg_stroke = Stroke::new(1.0, palette.text);
        widget.corner_radius = CornerRadius::same(RADIUS);
        widget.expansion = 0.0;
    }
}

pub(super) fn menu_style(style: &mut Style) {
    egui::containers::menu::menu_style(style);
    style.spacing.button_padding = vec2(8.0, 3.0);
    style.spacing.item_spacing.y = 0.0;
    style.spacing.interact_size.y = 26.0;
    style.visuals.widgets.noninteractive.weak_bg_fill = Color32::TRANSPARENT;
    style.wrap_mode = Some(egui::TextWrapMode::Extend);
}
