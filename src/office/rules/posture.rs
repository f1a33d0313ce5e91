//! A mannequin's pose as a few numbers that can be blended, and the bones that follow from them.

use glam::{EulerRot, Quat, Vec3};
use rapier3d::prelude::{Capsule, Ray, RayCast};

use super::{
    scene::Pose,
    skeleton::{BONES, Bone},
};
use crate::combat::{Blend, Sweep};

/// Angles are radians about x, y and z. Positive x swings a limb forwards and leans a trunk
/// back; positive y turns left; positive z swings a limb to the right. Pairs are left, right.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Posture {
    /// How far the pelvis is from where it rests.
    pub hips_metres: Vec3,
    pub pelvis: Vec3,
    pub chest: Vec3,
    pub head: Vec3,
    pub arms: [Vec3; 2],
    pub elbows: [f32; 2],
    /// How far each sole is from where it rests. Knees bend to suit, so that feet do not slide.
    pub feet_metres: [Vec3; 2],
}

impl Blend for Posture {
    fn blend(&self, other: &Self, t: f32) -> Self {
        let pair = |a: [Vec3; 2], b: [Vec3; 2]| [a[0].lerp(b[0], t), a[1].lerp(b[1], t)];
        let elbow = |side: usize| self.elbows[side] + (other.elbows[side] - self.elbows[side]) * t;
        Self {
            hips_metres: self.hips_metres.lerp(other.hips_metres, t),
            pelvis: self.pelvis.lerp(other.pelvis, t),
            chest: self.chest.lerp(other.chest, t),
            head: self.head.lerp(other.head, t),
            arms: pair(self.arms, other.arms),
            elbows: [elbow(0), elbow(1)],
            feet_metres: pair(self.feet_metres, other.feet_metres),
        }
    }
}

fn turned(angles: Vec3) -> Quat {
    Quat::from_euler(EulerRot::YXZ, angles.y, angles.x, angles.z)
}

impl Posture {
    /// Every bone in the world, for a mannequin that stands at `root`.
    pub fn bones(&self, root: Pose, scale: f32) -> [Pose; BONES] {
        use Bone::*;
        let mut bones = [Pose::IDENTITY; BONES];
        let pelvis = Pose::from_parts(Pelvis.shape().joint + self.hips_metres, turned(self.pelvis));
        bones[Pelvis as usize] = pelvis;
        for (bone, rotation) in [
            (Chest, turned(self.chest)),
            (Head, turned(self.head)),
            (LeftArm, turned(self.arms[0])),
            (RightArm, turned(self.arms[1])),
            (LeftForearm, Quat::from_rotation_x(self.elbows[0])),
            (RightForearm, Quat::from_rotation_x(self.elbows[1])),
        ] {
            let shape = bone.shape();
            let parent = bones[shape.parent.unwrap_or(Pelvis) as usize];
            bones[bone as usize] = parent * Pose::from_parts(shape.joint, rotation);
        }
        let legs = [(LeftThigh, LeftShin), (RightThigh, RightShin)];
        for ((thigh, shin), foot) in legs.into_iter().zip(self.feet_metres) {
            let (hip, lower) = (thigh.shape().joint, shin.shape());
            let sole = Vec3::X * hip.x + foot;
            let hip = pelvis.transform_point(hip);
            let (upper, lower) = (-lower.joint.y, lower.radius - lower.ends[1].y);
            let (towards, reach) = (sole - hip).normalize_and_length();
            let corner = |near: f32, far: f32| {
                let cosine = (near * near + reach * reach - far * far) / (2.0 * near * reach);
                cosine.clamp(-1.0, 1.0).acos()
            };
            let line = Quat::from_rotation_arc(Vec3::NEG_Y, towards);
            let raised = line * Quat::from_rotation_x(corner(upper, lower));
            let folded = line * Quat::from_rotation_x(-corner(lower, upper));
            bones[thigh as usize] = Pose::from_parts(hip, raised);
            bones[shin as usize] = Pose::from_parts(hip + raised * Vec3::NEG_Y * upper, folded);
        }
        bones.map(|bone| root * Pose::from_parts(bone.translation * scale, bone.rotation))
    }
}

pub fn capsule(bone: Bone, scale: f32) -> Capsule {
    let shape = bone.shape();
    let [from, to] = shape.ends.map(|end| end * scale);
    Capsule::new(from, to, shape.radius * scale)
}

/// The middle of a bone's flesh, in the world.
pub fn middle(bones: &[Pose; BONES], bone: Bone, scale: f32) -> Vec3 {
    bones[bone as usize].transform_point(capsule(bone, scale).center())
}

/// The first bone along a sweep, how far along it is, and its normal there.
pub fn first_bone(bones: &[Pose; BONES], scale: f32, sweep: &Sweep) -> Option<(Bone, f32, Vec3)> {
    let ray = Ray::new(sweep.origin, sweep.direction);
    let hits = Bone::ALL.into_iter().filter_map(|bone| {
        let (shape, pose) = (capsule(bone, scale), &bones[bone as usize]);
        let reach = shape.half_height() + shape.radius;
        let near = sweep.passes(pose.transform_point(shape.center()), reach);
        let hit = near.then(|| shape.cast_ray_and_get_normal(pose, &ray, sweep.metres, true))??;
        let normal = hit.normal.normalize_or(-sweep.direction);
        Some((bone, hit.time_of_impact, normal))
    });
    hits.min_by(|a, b| a.1.total_cmp(&b.1))
}
