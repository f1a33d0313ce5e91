//! The sprites, painted from their shapes in `assets/leftovers/sprites.txt` into one picture.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use glam::{UVec2, Vec2};
use iced::{Color, color};
use tiny_skia::{BlendMode, FillRule, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform};

pub const INK: Color = color!(0x2b1b2e);
pub const PLUM: Color = color!(0x4d3050);
pub const RUST: Color = color!(0xa2483a);
pub const ORANGE: Color = color!(0xe8833a);
pub const GOLD: Color = color!(0xf7c548);
pub const CREAM: Color = color!(0xfff1d0);
pub const TEAL: Color = color!(0x2f7f86);
pub const MINT: Color = color!(0xa8e6cf);
pub const ROSE: Color = color!(0xf0719b);
pub const SLATE: Color = color!(0x8d92b8);

const PALETTE: [(&str, Color); 14] = [
    ("ink", INK),
    ("plum", PLUM),
    ("rust", RUST),
    ("orange", ORANGE),
    ("gold", GOLD),
    ("cream", CREAM),
    ("tan", color!(0xd9a273)),
    ("moss", color!(0x4f8f6a)),
    ("teal", TEAL),
    ("mint", MINT),
    ("rose", ROSE),
    ("slate", SLATE),
    ("white", Color::WHITE),
    ("none", Color::TRANSPARENT),
];

pub const SIZE: UVec2 = UVec2::splat(512);

/// A sprite's place in the atlas, in pixels.
#[derive(Debug, Clone, Copy, Default)]
pub struct Sprite {
    pub corner: Vec2,
    pub size: Vec2,
}

pub struct Atlas {
    pub pixels: Pixmap,
    sprites: BTreeMap<&'static str, Sprite>,
}

pub static ATLAS: LazyLock<Atlas> = LazyLock::new(|| {
    Atlas::paint(include_str!("../../../assets/leftovers/sprites.txt"))
        .expect("the built-in sprites are well formed")
});

/// A name that content has made up gets a star, so that the thing can at least be seen.
pub fn sprite(name: &str) -> Sprite {
    *ATLAS.sprites.get(name).unwrap_or(&ATLAS.sprites["star"])
}

impl Atlas {
    fn paint(source: &'static str) -> Option<Self> {
        let mut atlas = Self {
            pixels: Pixmap::new(SIZE.x, SIZE.y)?,
            sprites: BTreeMap::new(),
        };
        let (mut at, mut shelf) = (UVec2::ONE, 0);
        for entry in source.split("\n= ").skip(1) {
            let (head, shapes) = entry.split_once('\n')?;
            let head: Vec<_> = head.split_whitespace().collect();
            let margin = u32::from(head.get(3) != Some(&"flat"));
            let size =
                UVec2::new(head.get(1)?.parse().ok()?, head.get(2)?.parse().ok()?) + 2 * margin;
            let mut picture = Pixmap::new(size.x, size.y)?;
            for shape in shapes
                .split(['\n', '|'])
                .filter(|shape| !shape.trim().is_empty())
            {
                draw(&mut picture, shape, margin as f32)?;
            }
            if at.x + size.x >= SIZE.x {
                at = UVec2::new(1, shelf + 1);
            }
            let mut stamp = |x: i32, y: i32, picture: &Pixmap| {
                let (x, y, plain) = (at.x as i32 + x, at.y as i32 + y, Transform::identity());
                (atlas.pixels).draw_pixmap(
                    x,
                    y,
                    picture.as_ref(),
                    &Default::default(),
                    plain,
                    None,
                );
            };
            if margin > 0 {
                let (mut outline, whole) =
                    (picture.clone(), Rect::from_xywh(0.0, 0.0, 99.0, 99.0)?);
                outline.fill_rect(
                    whole,
                    &brush(INK, BlendMode::SourceIn),
                    Transform::identity(),
                    None,
                );
                [(1, 0), (-1, 0), (0, 1), (0, -1)]
                    .into_iter()
                    .for_each(|(x, y)| stamp(x, y, &outline));
            }
            stamp(0, 0, &picture);
            atlas.sprites.insert(
                head[0],
                Sprite {
                    corner: at.as_vec2(),
                    size: size.as_vec2(),
                },
            );
            (at.x, shelf) = (at.x + size.x + 2, shelf.max(at.y + size.y + 1));
        }
        (shelf < SIZE.y).then_some(atlas)
    }
}

fn brush(colour: Color, blend_mode: BlendMode) -> Paint<'static> {
    let mut paint = Paint {
        anti_alias: false,
        blend_mode,
        ..Paint::default()
    };
    let [red, green, blue, alpha] = colour.into_rgba8();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

fn through(points: &[f32]) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(*points.first()?, *points.get(1)?);
    points
        .as_chunks()
        .0
        .iter()
        .skip(1)
        .for_each(|[x, y]| path.line_to(*x, *y));
    path.finish()
}

fn draw(picture: &mut Pixmap, shape: &str, margin: f32) -> Option<()> {
    let mut words = shape.split_whitespace();
    let (colour, kind) = (words.next()?, words.next()?);
    let paint = brush(
        PALETTE.iter().find(|(name, _)| *name == colour)?.1,
        BlendMode::Source,
    );
    let numbers: Vec<f32> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let place = Transform::from_translate(margin, margin);
    let path = match (kind, &numbers[..]) {
        ("oval", &[x, y, a, b]) => {
            PathBuilder::from_oval(Rect::from_ltrb(x - a, y - b, x + a, y + b)?)?
        }
        ("box", &[x, y, width, height, radius]) => {
            // At this size a cut corner reads as a round one.
            let (right, bottom, cut) = (x + width, y + height, radius * 0.7 + 0.4);
            let corners = [
                [x + cut, y],
                [right - cut, y],
                [right, y + cut],
                [right, bottom - cut],
                [right - cut, bottom],
                [x + cut, bottom],
                [x, bottom - cut],
                [x, y + cut],
            ];
            through(corners.as_flattened())?
        }
        ("poly", points) => through(points)?,
        ("line", &[width, ref points @ ..]) => {
            let (line_cap, line_join) = (tiny_skia::LineCap::Round, tiny_skia::LineJoin::Round);
            through(points)?.stroke(
                &Stroke {
                    width,
                    line_cap,
                    line_join,
                    ..Stroke::default()
                },
                1.0,
            )?
        }
        _ => return None,
    };
    picture.fill_path(&path, &paint, FillRule::Winding, place, None);
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn everything_that_the_tuning_names_has_a_sprite() {
        let tuning = crate::leftovers::rules::tests::tuning();
        let names = (tuning.ghosts.iter().map(|ghost| &ghost.name))
            .chain(tuning.guns.iter().map(|gun| &gun.name))
            .chain(tuning.charms.iter().map(|charm| &charm.name))
            .chain(tuning.wares.iter().map(|ware| &ware.name));
        let missing: Vec<_> = names
            .filter(|name| !ATLAS.sprites.contains_key(name.as_str()))
            .collect();
        assert!(missing.is_empty(), "{missing:?}");
    }
}
