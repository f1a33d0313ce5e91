//! Keeps the pictures that views make, so that each is drawn and uploaded once.

use std::cell::RefCell;
use std::hash::Hash;

use iced::advanced::image::Handle;
use image::RgbaImage;

use super::key;

const MOST_BYTES: usize = 96 << 20;

thread_local! {
    /// Each picture's key, size in bytes and handle, with the one used last at the end.
    static KEPT: RefCell<Vec<(u64, usize, Handle)>> = RefCell::default();
}

/// The picture for `recipe`, which must name everything that `make` depends on.
pub fn cached(recipe: impl Hash, make: impl FnOnce() -> RgbaImage) -> Handle {
    let wanted = key(recipe);
    let found = KEPT.with_borrow_mut(|kept| {
        let place = kept.iter().rposition(|(key, ..)| *key == wanted)?;
        Some(kept.remove(place))
    });
    let entry = found.unwrap_or_else(|| {
        let pixels = make();
        let (width, height) = pixels.dimensions();
        (
            wanted,
            pixels.len(),
            Handle::from_rgba(width, height, pixels.into_raw()),
        )
    });
    let handle = entry.2.clone();
    KEPT.with_borrow_mut(|kept| {
        let mut bytes = entry.1 + kept.iter().map(|(_, bytes, _)| bytes).sum::<usize>();
        while bytes > MOST_BYTES && !kept.is_empty() {
            bytes -= kept.remove(0).1;
        }
        kept.push(entry);
    });
    handle
}

/// The pixels of a drawing, or one clear pixel where it could not be made.
pub fn from_drawing(drawing: Option<tiny_skia::Pixmap>) -> RgbaImage {
    let Some(pixmap) = drawing else {
        return RgbaImage::new(1, 1);
    };
    RgbaImage::from_fn(pixmap.width(), pixmap.height(), |x, y| {
        let pixel = pixmap.pixels()[(y * pixmap.width() + x) as usize].demultiply();
        image::Rgba([pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()])
    })
}

/// Draws a line with round ends and corners through some points.
pub fn stroke(
    pixmap: &mut tiny_skia::Pixmap,
    points: impl IntoIterator<Item = (f32, f32)>,
    width: f32,
    color: iced::Color,
    place: tiny_skia::Transform,
) {
    use tiny_skia::{LineCap, LineJoin, Paint, PathBuilder, Stroke};
    let mut path = PathBuilder::new();
    for (x, y) in points {
        if path.is_empty() {
            path.move_to(x, y);
        }
        path.line_to(x, y);
    }
    let (mut paint, [r, g, b, a]) = (Paint::default(), color.into_rgba8());
    paint.set_color_rgba8(r, g, b, a);
    let stroke = Stroke {
        width,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        ..Stroke::default()
    };
    if let Some(path) = path.finish() {
        pixmap.stroke_path(&path, &paint, &stroke, place, None);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_is_made_once_until_newer_ones_crowd_it_out() {
        let small = || cached("small", || RgbaImage::new(2, 2)).id();
        let first = small();
        assert_eq!(small(), first);
        for large in 0..2 {
            cached(large, || RgbaImage::new(4096, 4096));
        }
        assert_ne!(small(), first);
    }
}
