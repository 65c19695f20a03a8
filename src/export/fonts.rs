//! The fonts of a page: our own, Inter, and the system's for the letters that Inter does not have.

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use resvg::usvg::fontdb::{Database, FaceInfo, ID, Source, Style, Weight};
use resvg::usvg::{FontResolver, Options};

const WEIGHTS: [Weight; 2] = [Weight::NORMAL, Weight::SEMIBOLD];

static FONTS: LazyLock<Arc<Database>> = LazyLock::new(|| {
    let mut inter = Database::new();
    inter.load_font_source(Source::Binary(Arc::new(damascene_fonts_inter::INTER_VARIABLE)));
    let mut fonts = Database::new();
    // Inter has every weight in one file. It is listed once for each, so that `fallback` can see which a text has.
    for weight in WEIGHTS {
        inter.faces().for_each(|face| _ = fonts.push_face_info(FaceInfo { weight, ..face.clone() }));
    }
    let mut system = Database::new();
    system.load_system_fonts();
    // Our own Inter must be the one that is found by that name.
    let is_inter = |face: &FaceInfo| inter.faces().any(|own| own.families == face.families);
    system.faces().filter(|face| !is_inter(face)).for_each(|face| _ = fonts.push_face_info(face.clone()));
    Arc::new(fonts)
});

/// The fonts in the order in which they are tried, for plain text and for bold text.
static CANDIDATES: LazyLock<[Mutex<Vec<ID>>; 2]> = LazyLock::new(|| {
    WEIGHTS.map(|weight| {
        let mut faces: Vec<&FaceInfo> = FONTS.faces().skip(WEIGHTS.len()).collect();
        faces.sort_by_key(|face| {
            let name = &face.post_script_name;
            let is_sans = name.contains("Sans") || name.contains("Gothic");
            (
                !is_sans,
                name.contains("Mono"),
                face.style != Style::Normal,
                // Of two weights that are equally near, the heavier is taken.
                face.weight.0.abs_diff(weight.0 + 20),
            )
        });
        Mutex::new(faces.iter().map(|face| face.id).collect())
    })
});

pub(super) fn options() -> Options<'static> {
    let select_fallback = Box::new(|letter, tried: &[ID], _: &mut _| fallback(letter, tried));
    let font_resolver = FontResolver { select_fallback, ..FontResolver::default() };
    Options { fontdb: Arc::clone(&FONTS), font_resolver, ..Options::default() }
}

/// A font that has this letter. The first of the fonts that were `tried` is the text's own.
fn fallback(letter: char, tried: &[ID]) -> Option<ID> {
    let is_bold = FONTS.face(*tried.first()?)?.weight != Weight::NORMAL;
    let mut candidates = CANDIDATES[usize::from(is_bold)].lock().unwrap_or_else(PoisonError::into_inner);
    let place = candidates.iter().position(|id| !tried.contains(id) && has_letter(*id, letter))?;
    // Each try opens a file, and the next letter is likely to be in the same font. So it moves to the front.
    candidates[..=place].rotate_right(1);
    Some(candidates[0])
}

fn has_letter(font: ID, letter: char) -> bool {
    let glyph = |bytes: &[u8], index| ttf_parser::Face::parse(bytes, index).ok()?.glyph_index(letter);
    FONTS.with_face_data(font, glyph).flatten().is_some()
}
