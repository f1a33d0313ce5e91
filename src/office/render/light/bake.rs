//! The baker: soft direct light and several bounces, traced for every texel and probe.

use std::f32::consts::TAU;

use glam::{UVec2, Vec2, Vec3, Vec4};
use rayon::prelude::*;

use super::emitters::Emitter;
use super::trace::Tracer;
use super::{Patch, Probes, patches};
use crate::office::level::Level;
use crate::office::render::paint::hash;
use crate::office::render::surfaces::{Face, Surfaces};

const SHADOW_RAYS: u32 = 96;
const BOUNCE_RAYS: u32 = 96;
const BOUNCES: usize = 4;
/// More than is true to life, so that the undersides of things can be made out.
const BOUNCE_GAIN: f32 = 1.1;
/// Less than is true to life, or the carpet would turn the whole room green.
const BOUNCE_SATURATION: f32 = 0.6;

/// What one patch sees, traced once and used for every bounce.
struct Sight {
    direct: Vec3,
    /// The texel that each bounce ray met.
    met: Vec<u32>,
}

struct Baker<'a> {
    surfaces: &'a Surfaces,
    tracer: Tracer,
    emitters: Vec<Emitter>,
}

/// The light of every texel, with the share of it that is direct, and of every side of every probe.
pub fn bake(level: &Level, surfaces: &Surfaces) -> (Vec<Vec4>, Vec<Vec4>) {
    let baker = Baker {
        surfaces,
        tracer: Tracer::new(level),
        emitters: Emitter::all(level),
    };
    let sights = baker.look_from(&patches(surfaces));
    let mut albedo = vec![Vec3::ZERO; sights.len()];
    for face in &surfaces.faces {
        let colour = face.paint.albedo() * BOUNCE_GAIN;
        let colour =
            Vec3::splat(colour.dot(Vec3::new(0.3, 0.6, 0.1))).lerp(colour, BOUNCE_SATURATION);
        surfaces
            .texels(face)
            .for_each(|(index, _)| albedo[index] = colour);
    }
    let mut leaving = vec![Vec3::ZERO; sights.len()];
    let mut light = Vec::new();
    for _ in 0..=BOUNCES {
        light = gather(&sights, &leaving);
        for face in &surfaces.faces {
            mend(surfaces, face, &mut light);
        }
        let reflect =
            |(light, &albedo): (&Option<Vec4>, _)| light.unwrap_or_default().truncate() * albedo;
        leaving = light.iter().zip(&albedo).map(reflect).collect();
    }
    let mut probes = gather(&baker.look_from(&Probes::patches(level)), &leaving);
    Probes::mend(level, &mut probes);
    let finish = |all: Vec<Option<Vec4>>| all.into_iter().map(Option::unwrap_or_default).collect();
    (finish(light), finish(probes))
}

fn gather(sights: &[Option<Sight>], leaving: &[Vec3]) -> Vec<Option<Vec4>> {
    let light = |sight: &Sight| {
        let bounced: Vec3 = sight.met.iter().map(|&texel| leaving[texel as usize]).sum();
        let total = sight.direct + bounced / BOUNCE_RAYS as f32;
        total.extend(sight.direct.y / total.y.max(1e-4))
    };
    sights
        .par_iter()
        .map(|sight| sight.as_ref().map(light))
        .collect()
}

/// Blurs away the noise within one chart, and spreads light a texel into its buried parts so that
/// filtering does not draw darkness out of them.
fn mend(surfaces: &Surfaces, face: &Face, light: &mut [Option<Vec4>]) {
    let blur = |(index, at): (usize, UVec2)| {
        let (mut sum, mut weights) = (Vec4::ZERO, 0.0);
        for y in at.y.saturating_sub(1)..(at.y + 2).min(face.texels.y) {
            for x in at.x.saturating_sub(1)..(at.x + 2).min(face.texels.x) {
                if let Some(value) = light[surfaces.index(face.chart + UVec2::new(x, y))] {
                    let weight = 0.6_f32.powi((x.abs_diff(at.x) + y.abs_diff(at.y)) as i32);
                    (sum, weights) = (sum + value * weight, weights + weight);
                }
            }
        }
        (index, (weights > 0.0).then(|| sum / weights))
    };
    let blurred: Vec<_> = surfaces.texels(face).map(blur).collect();
    for (index, value) in blurred {
        light[index] = value;
    }
}

/// The `index`th of `count` evenly spread points of the unit square, shifted by `shift`.
fn spread(index: u32, count: u32, shift: Vec2) -> Vec2 {
    let index = index as f32;
    Vec2::new(
        (index + shift.x) / count as f32,
        (index * 0.618_034 + shift.y).fract(),
    )
}

impl Baker<'_> {
    fn look_from(&self, patches: &[Option<Patch>]) -> Vec<Option<Sight>> {
        let look = |(seed, patch): (usize, &Option<Patch>)| {
            let patch = patch.filter(|patch| !self.tracer.buried(patch.point))?;
            let shift = Vec2::new(hash(seed as u32, 0), hash(seed as u32, 1));
            Some(Sight {
                direct: self.direct(patch, shift),
                met: self.bounce_rays(patch, shift),
            })
        };
        patches.par_iter().enumerate().map(look).collect()
    }

    /// Shares the shadow rays among the emitters by how much each could give.
    fn direct(&self, Patch { point, normal }: Patch, shift: Vec2) -> Vec3 {
        let weigh = |emitter: &Emitter| {
            // Moved towards the patch's own side, so that an emitter half under its horizon still counts.
            let source = emitter.centre + normal.reject_from_normalized(emitter.normal) * 0.4;
            emitter.reach(source, point, normal) * emitter.radiance.element_sum()
        };
        let weights: Vec<f32> = self.emitters.iter().map(weigh).collect();
        let per_ray = weights.iter().sum::<f32>() / SHADOW_RAYS as f32;
        let (mut light, mut passed, mut ray) = (Vec3::ZERO, 0.0, 0);
        for (emitter, weight) in self.emitters.iter().zip(weights) {
            passed += weight;
            while ray < SHADOW_RAYS && (ray as f32 + shift.x) * per_ray < passed {
                let share = (Vec2::new(0.754_877_7, 0.569_840_3) * ray as f32 + shift).fract();
                let source = emitter.point(share);
                let (direction, distance) = (source - point).normalize_and_length();
                if self.tracer.cast(point, direction, distance).is_none() {
                    light +=
                        emitter.radiance * emitter.reach(source, point, normal) * per_ray / weight;
                }
                ray += 1;
            }
        }
        light
    }

    fn bounce_rays(&self, Patch { point, normal }: Patch, shift: Vec2) -> Vec<u32> {
        let (right, up) = normal.any_orthonormal_pair();
        let follow = |ray| {
            let pick = spread(ray, BOUNCE_RAYS, shift);
            let disc = Vec2::from_angle(pick.y * TAU) * pick.x.sqrt();
            let direction = right * disc.x + up * disc.y + normal * (1.0 - pick.x).max(0.0).sqrt();
            let hit = self.tracer.cast(point, direction, f32::MAX)?;
            let faces = &self.surfaces.faces[self.surfaces.of_block[hit.block].clone()];
            let face = faces
                .iter()
                .find(|face| face.normal.dot(hit.normal) > 0.5)?;
            let texel = face.texel_at(point + direction * hit.distance).round();
            Some(self.surfaces.index(texel.as_uvec2()) as u32)
        };
        (0..BOUNCE_RAYS).filter_map(follow).collect()
    }
}
