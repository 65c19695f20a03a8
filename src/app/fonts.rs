//! Finds a font of the system for each language whose letters our own typefaces do not have, such as Korean.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use eframe::egui::epaint::text::{
    FallbackRequest, FontInsert, FontProvider, FontTweak, GlyphBitmap, GlyphRasterizer,
    GlyphRasterizerRequest, RasterizedGlyph, VariationCoords,
};
use eframe::egui::mutex::Mutex;
use eframe::egui::{Color32, ColorImage, Context, FontData, FontFamily, vec2};
use fontique::{
    Attributes, Collection, CollectionOptions, FallbackKey, FontWeight, GenericFamily, QueryStatus,
    SourceCache,
};
use unicode_script::{Script, UnicodeScript};

use crate::words::Locale;

pub(super) const PLAIN_WEIGHT: f32 = 400.0;
pub(super) const BOLD_WEIGHT: f32 = 600.0;

/// Where the fonts come from. Listing them takes time, so that waits until a letter needs one.
type Installed =
    LazyLock<Mutex<(Collection, SourceCache)>, Box<dyn FnOnce() -> Mutex<(Collection, SourceCache)> + Send>>;

pub(super) struct SystemFonts {
    installed: Installed,
    has_font: Mutex<HashMap<Locale, bool>>,
    /// A language whose letters have been drawn as dots.
    lacking: Mutex<Option<Locale>>,
}

impl SystemFonts {
    /// With `false`, it behaves as if the computer had no fonts.
    pub(super) fn install(ctx: &Context, system_fonts: bool) -> Arc<Self> {
        let options = CollectionOptions { system_fonts, shared: false };
        let fonts = Arc::new(Self {
            installed: LazyLock::new(Box::new(move || {
                Mutex::new((Collection::new(options), SourceCache::default()))
            })),
            has_font: Mutex::default(),
            lacking: Mutex::default(),
        });
        ctx.add_font_provider(fonts.clone());
        if system_fonts {
            // This one is for all other letters and signs. It is no good for a whole window, because it has no bold.
            ctx.add_font_provider(Arc::new(egui_system_font_provider::SystemFontProvider::new()));
        }
        let shared = Arc::clone(&fonts);
        ctx.add_glyph_rasterizer(GlyphRasterizer::new("dots", move |request| shared.stand_in_for(request)));
        fonts
    }

    pub(super) fn can_show(&self, locale: Locale) -> bool {
        let has_letter =
            |letter: char| letter.script() == Script::Latin || self.find(letter, PLAIN_WEIGHT).is_some();
        *self.has_font.lock().entry(locale).or_insert_with(|| locale.own_name().chars().all(has_letter))
    }

    /// A language in which the person has written something that could not be shown, if there is one since the last call.
    pub(super) fn take_lacking(&self) -> Option<Locale> {
        self.lacking.lock().take()
    }

    fn find(&self, letter: char, weight: f32) -> Option<FontInsert> {
        let script = fontique::Script::parse(letter.script().short_name()).ok()?;
        let (collection, cache) = &mut *self.installed.lock();
        let mut query = collection.query(cache);
        query.set_attributes(Attributes { weight: FontWeight::new(weight), ..Attributes::default() });
        query.set_families([GenericFamily::SansSerif]);
        query.set_fallbacks(FallbackKey::new(script, None));
        let mut found = None;
        query.matches_with(|font| {
            found = font
                .charmap()
                .and_then(|letters| letters.map(letter))
                .filter(|&glyph| glyph != 0)
                .map(|_| font.clone());
            if found.is_some() { QueryStatus::Stop } else { QueryStatus::Continue }
        });
        let font = found?;
        // One file may hold every weight.
        let tweak = FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..FontTweak::default() };
        Some(FontInsert {
            name: format!("{:?} at {weight}", font.family),
            data: FontData::from_blob(font.blob.into_raw_parts().0, font.index).tweak(tweak),
            families: Vec::new(),
        })
    }

    /// A letter that no font has would be an empty box, which looks like a damaged file. It gets a dot instead.
    fn stand_in_for(&self, request: &GlyphRasterizerRequest) -> Option<RasterizedGlyph> {
        let letter = request.cluster.chars().next().filter(|letter| letter.is_alphabetic())?;
        if let Some(locale) = locale_written_with(letter) {
            *self.lacking.lock() = Some(locale);
        }
        let size = request.font_size_px;
        let image = ColorImage::filled([(size / 6.0).ceil() as usize; 2], Color32::WHITE);
        let offset_px = (vec2(0.2, -0.45) * size).round();
        Some(RasterizedGlyph {
            bitmap: GlyphBitmap { image, offset_px, is_color: false },
            advance_px: 0.6 * size,
        })
    }
}

impl FontProvider for SystemFonts {
    fn font_for(&self, request: &FallbackRequest) -> Option<FontInsert> {
        let letter =
            request.cluster.chars().next().filter(|&letter| locale_written_with(letter).is_some())?;
        let is_bold = matches!(request.family, FontFamily::Name(_));
        self.find(letter, if is_bold { BOLD_WEIGHT } else { PLAIN_WEIGHT })
    }
}

/// One of our languages that is written in this letter's script, unless that is the script of our own typefaces.
fn locale_written_with(letter: char) -> Option<Locale> {
    let script = Some(letter.script()).filter(|&script| script != Script::Latin)?;
    Locale::all().find(|locale| locale.own_name().starts_with(|first: char| first.script() == script))
}
