//! Words and icons as paths, for pictures that are drawn with tiny-skia.

use iced::Font;
use iced_wgpu::graphics::text::{cosmic_text, to_attributes};
use tiny_skia::{Path, PathBuilder};

use cosmic_text::{Buffer, CacheKeyFlags, Command, Metrics, Shaping, SwashCache};

use super::{Icon, fonts};

/// The font size that outlines are made at.
pub const EM: f32 = 100.0;

/// One line of words, centred on the origin, with `tracking` ems between letters. A variable font
/// comes at its regular weight. Nothing, if the words leave no ink.
pub fn words(words: &str, font: Font, tracking: f32) -> Option<Path> {
    fonts::with(|fonts| {
        let mut buffer = Buffer::new_empty(Metrics::new(EM, EM));
        let attributes = to_attributes(font).letter_spacing(tracking);
        buffer.set_text(fonts, words, &attributes, Shaping::Advanced, None);
        let (mut outlines, mut path) = (SwashCache::new(), PathBuilder::new());
        let line = buffer.layout_runs().next()?;
        for glyph in line.glyphs {
            let mut key = glyph.physical((0.0, 0.0), 1.0).cache_key;
            key.flags |= CacheKeyFlags::DISABLE_HINTING;
            let left = glyph.x + glyph.x_offset * EM - line.line_w / 2.0;
            let base = line.line_y - glyph.y_offset * EM - EM / 2.0;
            for command in outlines.get_outline_commands(fonts, key).unwrap_or(&[]) {
                match *command {
                    Command::MoveTo(to) => path.move_to(left + to.x, base - to.y),
                    Command::LineTo(to) => path.line_to(left + to.x, base - to.y),
                    Command::QuadTo(by, to) => {
                        path.quad_to(left + by.x, base - by.y, left + to.x, base - to.y);
                    }
                    Command::CurveTo(a, b, to) => {
                        let [a, b, to] = [a, b, to].map(|at| (left + at.x, base - at.y));
                        path.cubic_to(a.0, a.1, b.0, b.1, to.0, to.1);
                    }
                    Command::Close => path.close(),
                }
            }
        }
        path.finish()
    })
}

pub fn icon(icon: Icon) -> Option<Path> {
    words(&icon.unicode().to_string(), fonts::ICONS, 0.0)
}
