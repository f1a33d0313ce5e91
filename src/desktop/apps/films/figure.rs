//! Somebody's head and shoulders, 100 units tall about the origin. They blink, and they talk.

use tiny_skia::{PathBuilder, Rect};

use super::canvas::{Canvas, rounded};
use crate::content::film::{Figure, Hairstyle, Rgb};

const FEATURES: Rgb = [0.16, 0.1, 0.13];

/// A rounded shape given by its centre, size and corner.
fn blob(canvas: &mut Canvas, [x, y, width, height, corner]: [f32; 5], ink: Rgb) {
    let bounds = Rect::from_xywh(x - width / 2.0, y - height / 2.0, width, height);
    if let Some(path) = bounds.and_then(|bounds| rounded(bounds, corner)) {
        canvas.fill(&path, ink);
    }
}

/// A line through three points, bent towards the middle one.
fn curve(canvas: &mut Canvas, [from, by, to]: [[f32; 2]; 3], width: f32, ink: Rgb) {
    let mut path = PathBuilder::new();
    path.move_to(from[0], from[1]);
    path.quad_to(by[0], by[1], to[0], to[1]);
    if let Some(path) = path.finish() {
        canvas.stroke(&path, width, ink);
    }
}

/// `smile` is from -1 to 1.
pub fn draw(
    canvas: &mut Canvas,
    who: &Figure,
    clothes: Rgb,
    smile: f32,
    seconds: f32,
    talks: bool,
) {
    let shaded = who.skin.map(|part| part * 0.84);
    if who.style == Hairstyle::Bob {
        blob(canvas, [0.0, -20.0, 54.0, 58.0, 24.0], who.hair);
    }
    let mut body = PathBuilder::new();
    body.move_to(-38.0, 50.0);
    body.cubic_to(-38.0, 22.0, -30.0, 11.0, -8.0, 9.0);
    body.line_to(8.0, 9.0);
    body.cubic_to(30.0, 11.0, 38.0, 22.0, 38.0, 50.0);
    body.close();
    if let Some(body) = body.finish() {
        canvas.fill(&body, clothes);
    }
    blob(canvas, [0.0, 6.0, 15.0, 22.0, 7.5], shaded);

    // The head nods with the words.
    let nod = if talks {
        (seconds * 7.0).sin() * 2.0
    } else {
        0.0
    };
    canvas.place = canvas.place.pre_rotate(nod + (seconds * 0.9).sin());
    match who.style {
        Hairstyle::Bun => blob(canvas, [5.0, -51.0, 19.0, 18.0, 9.0], who.hair),
        Hairstyle::Bald => blob(canvas, [0.0, -26.0, 48.0, 16.0, 7.0], who.hair),
        _ => {}
    }
    if matches!(who.style, Hairstyle::Short | Hairstyle::Bun) {
        blob(canvas, [0.0, -30.0, 47.0, 36.0, 18.0], who.hair);
    }
    if !matches!(who.style, Hairstyle::Bob | Hairstyle::Blank) {
        blob(canvas, [0.0, -18.0, 49.0, 10.0, 5.0], shaded);
    }
    blob(canvas, [0.0, -20.0, 41.0, 48.0, 20.0], who.skin);
    if who.style == Hairstyle::Blank {
        return;
    }
    canvas.edge = None;
    if who.style != Hairstyle::Bald {
        curve(
            canvas,
            [[-17.0, -32.0], [-10.0, -42.0], [6.0, -41.0]],
            10.0,
            who.hair,
        );
        curve(
            canvas,
            [[3.0, -41.0], [14.0, -41.0], [18.0, -32.0]],
            8.0,
            who.hair,
        );
    }
    // Each face blinks at its own times.
    let blinks = (seconds + who.hair[0] * 7.0 + clothes[1] * 5.0) % 3.7 < 0.13;
    for side in [-1.0, 1.0] {
        let eye_height = if blinks { 1.2 } else { 5.0 };
        blob(canvas, [side * 8.5, -20.0, 3.8, eye_height, 1.9], FEATURES);
        let inner = -26.0 + smile.min(0.0) * 2.5;
        let brow = [
            [side * 5.5, inner],
            [side * 8.5, -27.0 - smile.max(0.0) * 2.0],
            [side * 12.0, -26.0],
        ];
        curve(canvas, brow, 1.3, who.hair.map(|part| part * 0.7));
    }
    curve(
        canvas,
        [[0.0, -18.0], [3.5, -12.0], [-0.5, -12.0]],
        1.3,
        shaded,
    );
    if talks {
        let open = 2.0 + 4.5 * ((seconds * 17.0).sin() * (seconds * 7.3).cos()).abs();
        blob(
            canvas,
            [0.0, -5.5, 8.0 + 3.0 * smile.max(0.0), open, 3.5],
            FEATURES,
        );
    } else {
        let half = 4.5 + 3.0 * smile.max(0.0);
        let corner = -6.0 - smile * 1.5;
        curve(
            canvas,
            [[-half, corner], [0.0, -6.0 + smile * 6.0], [half, corner]],
            1.6,
            FEATURES,
        );
    }
}
