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
