//! The two textures that the office makes for itself: the grain of materials, and a sheet of marks.

use std::f32::consts::TAU;

use glam::{Vec2, Vec4, vec2};
use image::{Rgba, RgbaImage};
use strum::{EnumIter, IntoEnumIterator};

use super::paint::{hash, ramp};

const GRAIN_PX: u32 = 256;
const MARK_PX: u32 = 128;
const MARKS_ACROSS: u32 = 4;

pub fn pixel(value: Vec4) -> Rgba<u8> {
    Rgba((value * 255.0 + 0.5).to_array().map(|part| part as u8))
}

/// Smooth noise in `0.0..1.0` that repeats over the unit square, with this many cells each way.
fn noise(at: Vec2, across: u32, down: u32) -> f32 {
    let place = at * vec2(across as f32, down as f32);
    let (x, y) = (place.x as u32, place.y as u32);
    let corner = |dx, dy| hash((x + dx) % across + across * 1000, (y + dy) % down);
    let (u, v) = (
        ramp(0.0, 1.0, place.x - x as f32),
        ramp(0.0, 1.0, place.y - y as f32),
    );
    let row = |dy| corner(0, dy) * (1.0 - u) + corner(1, dy) * u;
    row(0) * (1.0 - v) + row(1) * v
}

/// Speckle, weave, wood and mottle, a channel each, all centred on a half.
pub fn grain() -> RgbaImage {
    RgbaImage::from_fn(GRAIN_PX, GRAIN_PX, |x, y| {
        let at = vec2(x as f32, y as f32) / GRAIN_PX as f32;
        let speckle = hash(x, y) * 0.5 + noise(at, 96, 96) * 0.32 + noise(at, 40, 40) * 0.18;
        let weave = (noise(at, 256, 24) + noise(at, 24, 256)) / 2.0;
        let broad = noise(at, 5, 3);
        let wood = (at.x * 18.0 + broad * 3.0).fract() * 0.45 + noise(at, 128, 6) * 0.55;
        let mottle = broad * 0.3 + noise(at, 7, 8) * 0.4 + noise(at, 17, 17) * 0.3;
        pixel(Vec4::new(speckle, weave, wood, mottle))
    })
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumIter)]
pub enum Mark {
    Splat,
    Spray,
    Spatter,
    Pool,
    Hole,
    Drop,
    Chip,
    Glow,
    Smoke,
    Star,
    Flame,
    Diffuser,
    Eye,
}

impl Mark {
    /// From a place in the mark, 0 to 1 each way, to the sheet.
    pub fn uv(self, share: Vec2) -> Vec2 {
        let cell = vec2(
            (self as u32 % MARKS_ACROSS) as f32,
            (self as u32 / MARKS_ACROSS) as f32,
        );
        (cell + 0.02 + share * 0.96) / MARKS_ACROSS as f32
    }

    /// Whether its alpha is a distance from its outline, which keeps that outline sharp at any size.
    pub fn is_crisp(self) -> bool {
        self as u32 <= Self::Chip as u32
    }

    /// The discs that a mark of ink is run together from.
    fn blobs(self) -> Vec<(Vec2, f32)> {
        let (core, arms, reach) = match self {
            Self::Splat => (0.3, 12, 0.88),
            Self::Spray => (0.17, 15, 0.9),
            Self::Spatter => (0.38, 9, 0.86),
            Self::Pool => (0.56, 8, 0.0),
            Self::Drop => (0.7, 0, 0.0),
            _ => return Vec::new(),
        };
        let mut blobs = vec![(Vec2::ZERO, core)];
        for arm in 0..arms {
            let dice = |throw| hash(self as u32 * 100 + arm, throw);
            let way = Vec2::from_angle((arm as f32 + dice(0)) / arms as f32 * TAU);
            blobs.push((way * core * 0.85, core * (0.15 + 0.35 * dice(1))));
            if reach > 0.0 {
                // A thread of ink runs some way after the drop that pulled it out.
                let end = core + (reach - core) * (0.3 + 0.7 * dice(2));
                let thread = (0..(dice(4) * 11.0) as u32).map(|bead| core + 0.05 * bead as f32);
                let beads = thread.filter(|&out| out < end);
                blobs.extend(beads.map(|out| (way * out, 0.04 * (1.0 - out / end))));
                blobs.push((way * end, 0.018 + 0.04 * dice(3)));
            }
        }
        blobs
    }

    /// Shade, highlight and alpha at a point from -1 to 1 each way.
    fn at(self, at: Vec2, blobs: &[(Vec2, f32)]) -> (f32, f32, f32) {
        let (radius, inside) = (at.length(), |depth: f32| 0.5 + depth * 5.0);
        let round = |count| noise(vec2(at.to_angle() / TAU + 0.5, 0.0), count, 1);
        let cloud = |count| noise(at * 0.5 + 0.5, count, count);
        match self {
            Self::Splat | Self::Spray | Self::Spatter | Self::Pool | Self::Drop => {
                let (mut field, mut slope) = (1e-20, Vec2::ZERO);
                for &(centre, size) in blobs {
                    let offset = at - centre;
                    if offset.length_squared() < (size + 0.12) * (size + 0.12) {
                        let pull = ((size - offset.length()) * 40.0).exp();
                        (field, slope) = (field + pull, slope + offset.normalize_or_zero() * pull);
                    }
                }
                let depth = field.ln() / 40.0;
                // A wet rim that catches the light on one side.
                let rim = ramp(0.01, 0.04, depth) * ramp(0.09, 0.04, depth);
                let lit = ramp(0.6, 1.0, (slope / field).dot(vec2(-0.6, 0.8)));
                (
                    1.0 - 0.45 * ramp(0.0, 0.4, depth),
                    rim * lit * 0.12,
                    inside(depth),
                )
            }
            Self::Hole => {
                let torn = radius + round(11) * 0.16;
                let shade = ramp(0.4, 0.52, torn) * (0.45 + 0.55 * round(29));
                (shade, 0.0, inside(0.62 + round(17) * 0.34 - torn))
            }
            Self::Chip => (
                1.0,
                0.0,
                inside(0.75 - (at.abs() * vec2(1.3, 1.0)).max_element()),
            ),
            Self::Glow => (1.0, 0.0, ramp(0.95, 0.0, radius).powf(1.5)),
            Self::Smoke => {
                let wisps = cloud(5) * 0.65 + cloud(11) * 0.35;
                (
                    0.7 + 0.3 * wisps,
                    0.0,
                    ramp(0.95, 0.1, radius) * ramp(0.1, 0.8, wisps),
                )
            }
            Self::Star => {
                let spike = ((at.to_angle() * 3.5).cos().abs()).powi(5) * (0.4 + 0.6 * round(7));
                let alpha = ramp(0.34 + spike * 0.62, 0.08, radius);
                (1.0, alpha.powi(3), alpha)
            }
            Self::Flame => {
                let along = at.x * 0.5 + 0.5;
                let width = along.sqrt() * (1.0 - along) * (1.3 + cloud(9));
                let alpha = ramp(width + 1e-3, 0.0, at.y.abs())
                    * ramp(0.98, 0.7, along)
                    * ramp(0.02, 0.1, along);
                (1.0, alpha.powi(3) * (1.0 - along), alpha)
            }
            Self::Eye => {
                let white = ramp(0.0, 0.04, 0.62 * (1.0 - (at.x / 0.8).powi(2)) - at.y.abs());
                (1.0 - 0.4 * radius, white, 1.0)
            }
            Self::Diffuser => {
                let tubes = 0.7 + 0.3 * (at.x * TAU * 1.5).cos();
                let frame = ramp(0.9, 0.87, at.x.abs()) * ramp(0.93, 0.9, at.y.abs());
                (0.17 + 0.83 * frame * tubes, 0.0, 1.0)
            }
        }
    }
}

/// Red is shade, green is a white highlight, and alpha is cover.
pub fn marks() -> RgbaImage {
    let mut sheet = RgbaImage::new(MARK_PX * MARKS_ACROSS, MARK_PX * MARKS_ACROSS);
    for mark in Mark::iter() {
        let (cell, blobs) = (mark as u32, mark.blobs());
        for (x, y) in (0..MARK_PX * MARK_PX).map(|index| (index % MARK_PX, index / MARK_PX)) {
            let at = (vec2(x as f32, y as f32) + 0.5) / MARK_PX as f32 * 2.0 - 1.0;
            let (shade, highlight, alpha) = mark.at(at, &blobs);
            let (left, top) = (cell % MARKS_ACROSS * MARK_PX, cell / MARKS_ACROSS * MARK_PX);
            sheet.put_pixel(
                left + x,
                top + y,
                pixel(Vec4::new(shade, highlight, shade, alpha)),
            );
        }
    }
    sheet
}

/// The bytes of a picture, then of each of `count` - 1 halvings of it.
pub fn with_mips(picture: &RgbaImage, count: u32) -> Vec<u8> {
    let mut bytes = picture.as_raw().clone();
    let (mut start, mut row, mut rows) =
        (0, picture.width() as usize * 4, picture.height() as usize);
    for _ in 1..count {
        for y in (0..rows).step_by(2) {
            for x in 0..row / 2 {
                let at = start + y * row + x / 4 * 8 + x % 4;
                let pair = |at: usize| u16::from(bytes[at]) + u16::from(bytes[at + 4]);
                bytes.push(((pair(at) + pair(at + row) + 2) / 4) as u8);
            }
        }
        (start, row, rows) = (start + row * rows, row / 2, rows / 2);
    }
    bytes
}
