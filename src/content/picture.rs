//! Decoding the pictures that documents show.

use std::io::Cursor;

use image::{ImageReader, RgbaImage};

use super::{Diagnostic, source};

const LONGEST_SIDE_PIXELS: u32 = 8192;

/// One that is too large is refused from its header, before any pixel is decoded.
pub(super) fn decode(path: &str, bytes: &[u8]) -> Result<RgbaImage, Diagnostic> {
    source::within_limit(path, bytes)?;
    let damaged = |error: image::ImageError| {
        let cause = format!("the picture cannot be read: {error}");
        Diagnostic::error(path, cause, "export it again as PNG or JPEG")
    };
    let reader = || {
        ImageReader::new(Cursor::new(bytes))
            .with_guessed_format()
            .map_err(|error| damaged(error.into()))
    };
    let (width, height) = reader()?.into_dimensions().map_err(damaged)?;
    if width.max(height) > LONGEST_SIDE_PIXELS {
        let cause = format!(
            "the picture is {width}×{height}, over the limit of {LONGEST_SIDE_PIXELS} pixels a side"
        );
        return Err(Diagnostic::error(path, cause, "scale it down"));
    }
    Ok(reader()?.decode().map_err(damaged)?.into_rgba8())
}
