//! The bundled typefaces.

use std::sync::{Arc, Once, PoisonError};

use iced::{Font, Size};
use iced_wgpu::graphics::text::{cosmic_text, font_system};

use cosmic_text::fontdb;

/// The interface.
pub const SANS: Font = Font::with_name("Inter Variable");
/// Reading.
pub const SERIF: Font = Font::with_name("Libertinus Serif");
/// Logs, receipts and code.
pub const MONO: Font = Font::with_name("JetBrains Mono");
/// The tube's bitmap face. It is sharp at whole multiples of [`TUBE_SIZE`] pixels.
pub const TUBE: Font = Font::with_name(TUBE_NAME);
pub const TUBE_SIZE: f32 = 15.0;
/// The room that each of its letters takes at that size.
pub const TUBE_CELL: Size = Size::new(9.0, 18.0);
pub(super) const TUBE_NAME: &str = "MalusTube";
pub(super) const TUBE_FILE: &str = "fonts/tube.ttf";
pub(super) const ICONS: Font = Font::with_name("lucide");

macro_rules! serif {
    ($($index:literal)*) => {
        [$(include_bytes!(concat!(env!("OUT_DIR"), "/serif-", $index, ".otf")).as_slice()),*]
    };
}

/// The monospace face is only ever drawn at its regular weight. The rasteriser keeps one font's
/// axis settings for the next, so a bold glyph of it would change the shape of Inter's that follow.
pub(super) fn drawable(font: Font) -> Font {
    if font.family == MONO.family {
        MONO
    } else {
        font
    }
}

/// Lends the text engine, which has the bundled fonts.
pub(super) fn with<T>(use_fonts: impl FnOnce(&mut cosmic_text::FontSystem) -> T) -> T {
    static INSTALLED: Once = Once::new();
    let mut system = (font_system().write()).unwrap_or_else(PoisonError::into_inner);
    INSTALLED.call_once(|| install(system.raw()));
    use_fonts(system.raw())
}

/// Whether a face has a character of its own, with no other standing in.
pub fn has(font: Font, letter: char) -> bool {
    let attributes = iced_wgpu::graphics::text::to_attributes(font);
    with(|fonts| {
        let query = fontdb::Query {
            families: &[attributes.family],
            style: attributes.style,
            ..fontdb::Query::default()
        };
        let face = fonts.db().query(&query);
        let face = face.and_then(|id| fonts.get_font(id, fontdb::Weight::NORMAL));
        face.is_some_and(|face| face.as_swash().charmap().map(letter) != 0)
    })
}

fn install(system: &mut cosmic_text::FontSystem) {
    let mut db = fontdb::Database::new();
    let mut load =
        |bytes: &'static [u8]| db.load_font_source(fontdb::Source::Binary(Arc::new(bytes)));
    let variable = [
        damascene_fonts_inter::INTER_VARIABLE,
        damascene_fonts_inter::INTER_VARIABLE_ITALIC,
        damascene_fonts_jetbrains_mono::JETBRAINS_MONO_VARIABLE,
    ];
    let variable: Vec<_> = variable.into_iter().flat_map(&mut load).collect();
    for bytes in serif!(0 1 2 3 4 5) {
        load(bytes);
    }
    load(lucide_icons::LUCIDE_FONT_BYTES);
    if let Some(tube) = crate::base::assets::get(TUBE_FILE) {
        db.load_font_source(fontdb::Source::Binary(Arc::new(tube)));
    }

    // A variable font is listed at its regular weight alone, and no other would be matched.
    let variable: Vec<_> = (variable.into_iter().filter_map(|id| db.face(id).cloned())).collect();
    for face in variable {
        for weight in [300, 500, 600, 700, 800, 900] {
            db.push_face_info(fontdb::FaceInfo {
                weight: fontdb::Weight(weight),
                ..face.clone()
            });
        }
    }

    // The player's own fonts come last, for names typed in scripts that ours do not have.
    let ours: Vec<_> = db.faces().map(|face| face.families.clone()).collect();
    for face in system.db().faces() {
        if !ours.contains(&face.families) {
            db.push_face_info(face.clone());
        }
    }
    *system = cosmic_text::FontSystem::new_with_locale_and_db("en".into(), db);
}
