//! Decals: each is cut out of the triangles that it lands on, once, and then follows its host.

use std::collections::HashMap;

use glam::{Affine3A, Vec2, Vec3, Vec3Swizzles, vec3};

use super::{Filling, FlatVertex, Look, Stage, affine, scale};
use crate::office::render::models::{MeshId, Model};
use crate::office::render::paint::ramp;
use crate::office::render::textures::Mark;
use crate::office::rules::scene::{Decal, DecalKind, Host};

pub const INK: Vec3 = vec3(0.46, 0.004, 0.014);
/// How far a decal floats over its surface.
const LIFT_M: f32 = 0.003;
/// A surface turned further from the decal than this cosine takes none of it.
const LEAST_FACING: f32 = 0.3;
/// Hit shapes are capsules and boxes, so a mesh may lie this far from where it was struck.
const BODY_DEPTH_M: f32 = 0.13;

/// A corner of a cut-out, in the decal's own frame.
#[derive(Debug, Clone, Copy)]
struct Corner {
    position: Vec3,
    /// From -1 to 1 across the decal's box.
    in_box: Vec3,
    opacity: f32,
    /// The baked light, on a decal that lies on the level.
    light: Vec3,
}

#[derive(Default)]
struct Cutout {
    /// What it was cut for: its radius, and its host's mesh.
    made_for: (f32, Option<MeshId>),
    corners: Vec<Corner>,
    in_use: bool,
}

/// By the seed of each decal.
#[derive(Default)]
pub struct Projections(HashMap<u32, Cutout>);

/// The part of a convex polygon inside the box with this half size, by Sutherland and Hodgman's method.
fn clip(polygon: &mut Vec<Vec3>, half: Vec3) {
    for (axis, sign) in (0..3).flat_map(|axis| [(axis, 1.0), (axis, -1.0)]) {
        let (count, beyond) = (polygon.len(), |point: Vec3| point[axis] * sign - half[axis]);
        for index in 0..count {
            let (from, to) = (polygon[index], polygon[(index + 1) % count]);
            if beyond(from) <= 0.0 {
                polygon.push(from);
            }
            if (beyond(from) <= 0.0) != (beyond(to) <= 0.0) {
                polygon.push(from.lerp(to, beyond(from) / (beyond(from) - beyond(to))));
            }
        }
        polygon.drain(..count);
    }
}

impl Cutout {
    /// Adds what falls on one polygon, which is given in the decal's frame and is used up.
    fn add(&mut self, polygon: &mut Vec<Vec3>, half: Vec3, light: impl Fn(Vec3) -> Vec3) {
        let normal = (polygon[1] - polygon[0])
            .cross(polygon[2] - polygon[0])
            .normalize_or_zero();
        if normal.z > LEAST_FACING {
            clip(polygon, half);
            let corner = |point: Vec3| Corner {
                position: point + normal * LIFT_M,
                in_box: point / half,
                opacity: ramp(LEAST_FACING, 0.55, normal.z),
                light: light(point),
            };
            for index in 2..polygon.len() {
                self.corners
                    .extend([0, index - 1, index].map(|index| corner(polygon[index])));
            }
        }
        polygon.clear();
    }

    fn cut(&mut self, stage: &Stage, decal: &Decal, host: Option<(MeshId, Affine3A)>) {
        let (to_world, mut polygon) = (affine(&decal.pose), Vec::with_capacity(20));
        let to_decal = to_world.inverse();
        self.corners.clear();
        if let Some((mesh, transform)) = host {
            let (half, transform) = (
                Vec2::splat(decal.radius).extend(BODY_DEPTH_M),
                to_decal * transform,
            );
            for triangle in stage.models.triangles(mesh) {
                polygon.extend(triangle.map(|vertex| transform.transform_point3(vertex.position)));
                self.add(&mut polygon, half, |_| Vec3::ONE);
            }
            return;
        }
        let half = Vec2::splat(decal.radius).extend((decal.radius * 0.3).clamp(0.04, 0.12));
        let (centre, reach) = (decal.pose.translation, half.length());
        let blocks = stage.level.blocks.iter().zip(&stage.surfaces.of_block);
        for (_, faces) in blocks.filter(|(block, _)| block.touches(centre - reach, centre + reach))
        {
            for face in &stage.surfaces.faces[faces.clone()] {
                polygon.extend(
                    face.corners()
                        .map(|corner| to_decal.transform_point3(corner)),
                );
                // Sampled well inside the box, whose corners may be under a desk that the ink is not.
                let light = |point: Vec3| {
                    stage
                        .light
                        .on(face, to_world.transform_point3(point * vec3(0.5, 0.5, 1.0)))
                };
                self.add(&mut polygon, half, light);
            }
        }
    }
}

impl Filling<'_> {
    /// The mesh that a decal is on, as it is drawn this frame; nothing for the level or a host that has gone.
    fn host(&self, host: Host) -> Option<(MeshId, Affine3A)> {
        match host {
            Host::World => None,
            Host::Bone(index, bone) => {
                let mannequin = self.scene.mannequins.get(index)?;
                let mesh = Model::Figure(mannequin.kind, bone.into())
                    .at(self.detail(mannequin.bones[0].translation));
                Some((
                    mesh,
                    affine(&mannequin.bones[bone as usize]) * scale(mannequin.scale),
                ))
            }
            Host::Prop(index) => {
                let (prop, pose) = self
                    .stage
                    .level
                    .props
                    .get(index)
                    .zip(self.scene.props.get(index))?;
                Some((
                    Model::Prop(prop.kind).at(self.detail(pose.translation)),
                    affine(pose),
                ))
            }
        }
    }

    pub(super) fn decals(&mut self, Projections(cutouts): &mut Projections) {
        for decal in &self.scene.decals {
            let centre = decal.pose.translation;
            if !self.sees(centre, decal.radius) {
                continue;
            }
            let host = self.host(decal.host);
            if host.is_none() && decal.host != Host::World {
                continue;
            }
            let cutout = cutouts.entry(decal.seed).or_default();
            let wanted = (decal.radius, host.map(|(mesh, _)| mesh));
            if cutout.made_for != wanted {
                cutout.made_for = wanted;
                cutout.cut(self.stage, decal, host);
            }
            cutout.in_use = true;
            let light = host.map_or(self.mood.tint, |_| self.ambient(centre));
            // Ink darkens as it dries, and loses its gloss.
            let dry = ramp(2.0, 40.0, decal.age_seconds);
            let (mark, colour) = match decal.kind {
                DecalKind::Hole => (Mark::Hole, vec3(0.2, 0.18, 0.15)),
                DecalKind::Splat => (
                    [Mark::Splat, Mark::Spray, Mark::Spatter][decal.seed as usize % 3],
                    INK,
                ),
                DecalKind::Pool => (Mark::Pool, INK * 0.85),
            };
            let (to_world, colour) = (affine(&decal.pose), colour * light * (1.0 - 0.35 * dry));
            self.lists
                .flats
                .extend(cutout.corners.iter().map(|corner| FlatVertex {
                    depth: corner.in_box.z,
                    shine: corner.light.y * light.y * (1.0 - 0.8 * dry),
                    ..Look::lit(mark, colour * corner.light, corner.opacity).vertex(
                        to_world.transform_point3(corner.position),
                        corner.in_box.xy() * 0.5 + 0.5,
                    )
                }));
        }
        // Cut-outs of decals that have gone are swept out once they are the greater part.
        if cutouts.len() > self.scene.decals.len() * 2 {
            cutouts.retain(|_, cutout| std::mem::take(&mut cutout.in_use));
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::Quat;

    use super::*;
    use crate::office::level::Level;
    use crate::office::level::tests::SMALL;
    use crate::office::rules::scene::Pose;

    #[test]
    fn ink_thrown_at_the_edge_of_a_pillar_stops_at_that_edge() {
        let stage = Stage::new(&Level::parse(&SMALL.replacen(".....", "...O.", 1)).unwrap());
        let (edge, front) = (4.8, 1.8);
        let decal = Decal {
            kind: DecalKind::Splat,
            host: Host::World,
            pose: Pose::from_parts(vec3(edge - 0.05, 1.5, front), Quat::from_rotation_y(0.1)),
            radius: 0.3,
            seed: 1,
            age_seconds: 0.0,
        };
        let mut cutout = Cutout::default();
        cutout.cut(&stage, &decal, None);
        assert!(!cutout.corners.is_empty());
        for corner in cutout.corners {
            let point = affine(&decal.pose).transform_point3(corner.position);
            assert!(
                point.x < edge + 1e-3 && (point.z - front - LIFT_M).abs() < 1e-3,
                "{point}"
            );
            assert!(corner.in_box.abs().max_element() < 1.001);
        }
    }
}
