//! The fixed light of the level: baked into `assets/office/`, or sketched when that bake is of another map.

mod bake;
mod emitters;
mod probes;
mod trace;

use std::io::Cursor;

use glam::{UVec2, Vec2, Vec3, Vec4};
use image::{ImageError, ImageFormat, Rgba, RgbaImage};
use rayon::prelude::*;
use xxhash_rust::xxh3::Xxh3;

use super::surfaces::{Face, Surfaces};
use crate::base::assets::{self, Generated};
use crate::office::level::Level;
use emitters::Emitter;
pub use probes::{Probe, Probes};

const LIGHTMAP: &str = "office/lightmap.png";
const PROBES: &str = "office/probes.png";
const FINGERPRINT: &str = "office/baked-from.txt";
/// The most light that a texel holds. It stores the square root of its share of this.
const BRIGHTEST: f32 = 4.0;

/// A point that takes light from one side.
#[derive(Clone, Copy)]
pub struct Patch {
    point: Vec3,
    normal: Vec3,
}

pub struct Light {
    /// Alpha is the share of the light that came straight from a lamp.
    pub map: RgbaImage,
    pub probes: Probes,
}

impl Light {
    pub fn load(level: &Level, surfaces: &Surfaces) -> Self {
        let read = |path, size: UVec2| {
            let picture = image::load_from_memory(&assets::get(path)?)
                .ok()?
                .into_rgba8();
            (picture.dimensions() == size.into()).then_some(picture)
        };
        let probes_size = Probes::picture_size(level);
        let baked =
            is_baked(level).then(|| read(LIGHTMAP, surfaces.atlas).zip(read(PROBES, probes_size)));
        let (map, probes) = baked.flatten().unwrap_or_else(|| {
            let sketch = |patches: Vec<_>, size| encode(&sketch(level, &patches), size);
            (
                sketch(patches(surfaces), surfaces.atlas),
                sketch(Probes::patches(level), probes_size),
            )
        });
        let sides: Vec<Vec3> = probes.pixels().map(decode).collect();
        Self {
            map,
            probes: Probes::new(level, &sides),
        }
    }

    pub fn on(&self, face: &Face, point: Vec3) -> Vec3 {
        let texel = face.texel_at(point).round().as_uvec2();
        decode(self.map.get_pixel(texel.x, texel.y))
    }
}

/// Whether the built-in bake is of this level. If not, the level is drawn without shadows or bounce.
pub fn is_baked(level: &Level) -> bool {
    assets::get(FINGERPRINT)
        .is_some_and(|bytes| bytes.trim_ascii() == fingerprint(level).as_bytes())
}

/// Bakes the level's light, which takes some seconds. The same level gives the same bytes.
pub fn generate(level: &Level) -> Result<Vec<Generated>, ImageError> {
    let surfaces = Surfaces::new(level);
    let (map, probes) = bake::bake(level, &surfaces);
    let files = [
        (LIGHTMAP, png(&encode(&map, surfaces.atlas))?),
        (PROBES, png(&encode(&probes, Probes::picture_size(level)))?),
        (
            FINGERPRINT,
            format!("{}\n", fingerprint(level)).into_bytes(),
        ),
    ];
    let generated = |(path, bytes): (&str, _)| Generated {
        path: path.into(),
        bytes,
    };
    Ok(files.map(generated).into())
}

pub fn png(picture: &RgbaImage) -> Result<Vec<u8>, ImageError> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageFormat::Png)?;
    Ok(bytes.into_inner())
}

/// A hash of all that a bake depends on, in whole millimetres so that every machine agrees.
fn fingerprint(level: &Level) -> String {
    let mut hasher = Xxh3::new();
    let mut add = |value: Vec3| {
        for part in (value * 1000.0).round().as_ivec3().to_array() {
            hasher.update(&part.to_le_bytes());
        }
    };
    for block in &level.blocks {
        let finish = Vec3::new(
            (block.colour >> 12) as f32,
            (block.colour & 0xfff) as f32,
            f32::from(block.material as u8),
        );
        [block.min, block.max, finish]
            .into_iter()
            .for_each(&mut add);
    }
    for emitter in Emitter::all(level) {
        [emitter.centre, emitter.normal, emitter.radiance]
            .into_iter()
            .for_each(&mut add);
    }
    format!("{:016x}", hasher.digest())
}

fn encode(light: &[Vec4], size: UVec2) -> RgbaImage {
    RgbaImage::from_fn(size.x, size.y, |x, y| {
        let light = light[(y * size.x + x) as usize];
        let stored = (light / BRIGHTEST).map(f32::sqrt).with_w(light.w);
        Rgba((stored * 255.0 + 0.5).to_array().map(|value| value as u8))
    })
}

fn decode(&Rgba([r, g, b, _]): &Rgba<u8>) -> Vec3 {
    let stored = Vec3::new(r.into(), g.into(), b.into()) / 255.0;
    stored * stored * BRIGHTEST
}

/// Every texel of the lightmap; nothing for those between charts.
fn patches(surfaces: &Surfaces) -> Vec<Option<Patch>> {
    let mut all = vec![None; surfaces.atlas.element_product() as usize];
    for face in &surfaces.faces {
        // Drawn in from the edges, where whatever the face meets would bury it.
        let inset = (0.006 / face.size).min(Vec2::splat(0.25));
        for (index, at) in surfaces.texels(face) {
            let share = (at.as_vec2() / (face.texels - 1).as_vec2()).clamp(inset, 1.0 - inset);
            let (point, normal) = (face.point(share) + face.normal * 0.001, face.normal);
            all[index] = Some(Patch { point, normal });
        }
    }
    all
}

/// Light with no rays traced: the lamps overhead, and a guess at the bounce.
fn sketch(level: &Level, patches: &[Option<Patch>]) -> Vec<Vec4> {
    let mut emitters = Emitter::all(level);
    emitters.retain(|emitter| emitter.radiance.max_element() > 3.0);
    let light = |Patch { point, normal }| {
        let near = emitters
            .iter()
            .filter(|emitter| (emitter.centre.z - point.z).abs() < 7.0);
        let direct: Vec3 = near
            .map(|e| e.radiance * e.reach(e.centre, point, normal))
            .sum();
        (direct * 0.8 + Vec3::new(0.1, 0.18, 0.15)).extend(0.7)
    };
    patches
        .par_iter()
        .map(|patch| patch.map_or(Vec4::ZERO, light))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::office::level::tests::shipped;

    fn room() -> Level {
        Level::parse(&format!(
            "##X##\n{}#PP.L\n#...#\n#####",
            "#...#\n".repeat(8)
        ))
        .unwrap()
    }

    #[test]
    fn the_shipped_bake_is_of_the_shipped_map_and_no_other() {
        assert!(is_baked(&shipped()), "run `malus assets office`");
        assert!(!is_baked(&room()));
    }

    #[test]
    fn a_bake_has_shadows_and_coloured_bounce_and_repeats() {
        let level = room();
        let surfaces = Surfaces::new(&level);
        let baked = bake::bake(&level, &surfaces);
        assert!(baked == bake::bake(&level, &surfaces));
        let at = |point: Vec3, normal: Vec3| {
            let holds = |face: &&Face| face.normal == normal && face.origin.y == point.y;
            let face = surfaces.faces.iter().find(holds).unwrap();
            baked.0[surfaces.index(face.texel_at(point).as_uvec2())]
        };
        let under_desk = at(Vec3::new(2.0, 0.0, 9.4), Vec3::Y);
        let in_the_open = at(Vec3::new(2.0, 0.0, 10.6), Vec3::Y);
        assert!(under_desk.y > 0.0 && under_desk.y < in_the_open.y / 3.0);
        let ceiling = at(Vec3::new(2.5, level.extent().y, 10.5), Vec3::NEG_Y);
        // No lamp shines up, so all of this has bounced, and some has come from the red door.
        assert!(
            ceiling.y > 0.1 && ceiling.x > ceiling.y && ceiling.w < 0.2,
            "{ceiling}"
        );
    }

    #[test]
    fn a_map_with_no_bake_is_still_lit() {
        let level = room();
        let light = Light::load(&level, &Surfaces::new(&level));
        let [up, down, _] = light.probes.at(Vec3::new(2.5, 1.5, 9.5));
        assert!(up.y > 0.5 && down.y > 0.1 && down.y < up.y);
    }
}
