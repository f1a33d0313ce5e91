//! The fallen: jointed bodies that tumble, settle, and at last sink through the carpet.

use glam::Vec3;
use rapier3d::prelude::*;

use super::{
    body::Body,
    motion::approach,
    physics::{LIMBS, Physics},
    posture::capsule,
    scene::{Mannequin, MannequinKind},
    skeleton::{BONES, Bone},
};
use crate::base::time::TICK_SECONDS;

const SINK_SECONDS: f32 = 1.5;
/// One that is still twitching this long after it was last disturbed is put to sleep.
const SETTLE_SECONDS: f32 = 4.0;

#[derive(Debug, Clone)]
pub struct Ragdoll {
    kind: MannequinKind,
    pub scale: f32,
    pub seed: u32,
    pub age_seconds: f32,
    /// A tick ago, and now.
    pub bones: [[Pose; BONES]; 2],
    limbs: [RigidBodyHandle; BONES],
    still_seconds: f32,
    flash: f32,
}

/// A bone's mass at scale 1, and how far its joint bends about x, and about y and z if it does.
fn build(bone: Bone) -> (f32, [f32; 2], Option<[[f32; 2]; 2]>) {
    use Bone::*;
    match bone {
        Pelvis => (9.0, [0.0; 2], None),
        Chest => (12.0, [-0.8, 0.45], Some([[-0.6, 0.6], [-0.4, 0.4]])),
        Head => (4.0, [-0.7, 0.6], Some([[-0.9, 0.9], [-0.5, 0.5]])),
        LeftArm => (2.5, [-1.0, 2.8], Some([[-0.9, 0.9], [-1.7, 0.2]])),
        RightArm => (2.5, [-1.0, 2.8], Some([[-0.9, 0.9], [-0.2, 1.7]])),
        LeftForearm | RightForearm => (2.0, [0.0, 2.2], None),
        LeftThigh => (5.0, [-0.5, 1.6], Some([[-0.4, 0.4], [-0.7, 0.1]])),
        RightThigh => (5.0, [-0.5, 1.6], Some([[-0.4, 0.4], [-0.1, 0.7]])),
        LeftShin | RightShin => (3.5, [-2.0, 0.0], None),
    }
}

impl Ragdoll {
    /// Takes over from a body in just the pose and motion that it had.
    pub fn new(body: &Body, physics: &mut Physics) -> Self {
        let (scale, bones) = (body.role.scale, body.bones());
        // A twist, one way or the other, so that no two fall alike and none folds neatly in half.
        let twist = [-1.0, 0.6, 1.0, -0.6][body.seed as usize % 4];
        let spin = Vec3::Y * twist * 5.0 + body.forward() * twist * 1.2;
        let mut limbs = [RigidBodyHandle::invalid(); BONES];
        for bone in Bone::ALL {
            let (kilograms, bend, twist) = build(bone);
            let Capsule { segment, radius } = capsule(bone, scale);
            let collider = ColliderBuilder::capsule_from_endpoints(segment.a, segment.b, radius)
                .mass(kilograms * scale.powi(3))
                .friction(0.7)
                .collision_groups(LIMBS);
            let limb = RigidBodyBuilder::dynamic()
                .pose(bones[bone as usize])
                .linvel(
                    body.velocity * 0.6
                        + spin.cross(bones[bone as usize].translation - body.up(0.7)),
                )
                .angvel(spin)
                .linear_damping(0.25)
                .angular_damping(3.0);
            (limbs[bone as usize], _) = physics.world.insert(limb, collider);

            let shape = bone.shape();
            let Some(parent) = shape.parent else { continue };
            let joint = match twist {
                Some([y, z]) => GenericJointBuilder::new(JointAxesMask::LOCKED_SPHERICAL_AXES)
                    .limits(JointAxis::AngY, y)
                    .limits(JointAxis::AngZ, z),
                None => GenericJointBuilder::new(JointAxesMask::LOCKED_REVOLUTE_AXES),
            };
            let joint = joint
                .limits(JointAxis::AngX, bend)
                .local_anchor1(shape.joint * scale);
            let (parent, child) = (limbs[parent as usize], limbs[bone as usize]);
            physics.world.insert_impulse_joint(parent, child, joint);
        }
        Self {
            kind: body.kind,
            scale,
            seed: body.seed,
            age_seconds: 0.0,
            bones: [bones; 2],
            limbs,
            still_seconds: 0.0,
            flash: 1.0,
        }
    }

    /// Carries the upper body along with a blow, and the bone that took it furthest.
    pub fn shove(&mut self, struck: Bone, force: Vec3, physics: &mut Physics) {
        self.still_seconds = 0.0;
        for (bone, limb) in Bone::ALL.into_iter().zip(self.limbs) {
            let share = match bone {
                _ if bone == struck => 0.24,
                Bone::Chest | Bone::Head | Bone::Pelvis => 0.11,
                _ => 0.04,
            };
            let lifted = force + Vec3::Y * force.length() * 0.25;
            let limb = &mut physics.world.bodies[limb];
            let velocity = limb.linvel() + lifted * share / self.scale.powi(2);
            limb.set_linvel(velocity.clamp_length_max(9.0), true);
        }
    }

    /// Follows the physics. False once it has sunk out of sight.
    pub fn tick(&mut self, life_seconds: f32, physics: &mut Physics) -> bool {
        self.age_seconds += TICK_SECONDS;
        self.still_seconds += TICK_SECONDS;
        self.flash = approach(self.flash, 0.0, 7.0);
        let sunk = ((self.age_seconds - life_seconds) / SINK_SECONDS).max(0.0);
        let down = Vec3::NEG_Y * sunk * sunk * 0.6 * self.scale;
        let bodies = &mut physics.world.bodies;
        let bones = self.limbs.map(|limb| *bodies[limb].position());
        self.bones = [self.bones[1], bones.map(|b| b.append_translation(down))];
        if self.still_seconds > SETTLE_SECONDS {
            self.still_seconds = 0.0;
            self.limbs.iter().for_each(|&limb| bodies[limb].sleep());
        }
        sunk < 1.0
    }

    pub fn remove(&self, physics: &mut Physics) {
        for limb in self.limbs {
            physics.world.remove_body(limb);
        }
    }

    pub fn mannequin(&self, alpha: f32) -> Mannequin {
        let [before, now] = &self.bones;
        Mannequin {
            kind: self.kind,
            scale: self.scale,
            bones: std::array::from_fn(|bone| before[bone].lerp(&now[bone], alpha)),
            telegraph: 0.0,
            flash: self.flash,
            seed: self.seed,
        }
    }
}
