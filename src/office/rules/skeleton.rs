//! The one skeleton that animation, hit shapes, ragdolls and meshes all share.
//!
//! At rest every bone has no rotation: the mannequin stands on the origin with its arms down,
//! facing -Z, with +X on its right. A bone's origin is the joint that it hangs from.

use glam::{Vec3, vec3};

/// How many bones a mannequin has.
pub const BONES: usize = 11;

/// Parents come before their children. Hands belong to the forearms and shoes to the shins.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bone {
    Pelvis,
    Chest,
    Head,
    LeftArm,
    LeftForearm,
    RightArm,
    RightForearm,
    LeftThigh,
    LeftShin,
    RightThigh,
    RightShin,
}

/// A bone's dimensions in metres, for a mannequin of scale 1, which is 1.8 m tall.
#[derive(Debug, Clone, Copy)]
pub struct Shape {
    pub parent: Option<Bone>,
    /// Where the bone's origin is in its parent's frame; for the pelvis, above the floor.
    pub joint: Vec3,
    /// The two ends of the capsule's axis, in the bone's own frame.
    pub ends: [Vec3; 2],
    pub radius: f32,
}

impl Bone {
    pub const ALL: [Self; BONES] = [
        Self::Pelvis,
        Self::Chest,
        Self::Head,
        Self::LeftArm,
        Self::LeftForearm,
        Self::RightArm,
        Self::RightForearm,
        Self::LeftThigh,
        Self::LeftShin,
        Self::RightThigh,
        Self::RightShin,
    ];

    pub const fn shape(self) -> Shape {
        const fn upright(parent: Bone, joint: Vec3, from: f32, to: f32, radius: f32) -> Shape {
            Shape {
                parent: Some(parent),
                joint,
                ends: [vec3(0.0, from, 0.0), vec3(0.0, to, 0.0)],
                radius,
            }
        }
        let side = match self {
            Self::LeftArm | Self::LeftThigh => -1.0,
            _ => 1.0,
        };
        let (elbow, knee) = (vec3(0.0, -0.29, 0.0), vec3(0.0, -0.44, 0.0));
        match self {
            Self::Pelvis => Shape {
                parent: None,
                joint: vec3(0.0, 0.96, 0.0),
                ends: [vec3(-0.05, 0.01, 0.0), vec3(0.05, 0.01, 0.0)],
                radius: 0.12,
            },
            Self::Chest => upright(Self::Pelvis, vec3(0.0, 0.08, 0.0), 0.13, 0.3, 0.17),
            Self::Head => upright(Self::Chest, vec3(0.0, 0.47, 0.0), 0.13, 0.19, 0.105),
            Self::LeftArm | Self::RightArm => {
                let shoulder = vec3(side * 0.225, 0.39, 0.0);
                upright(Self::Chest, shoulder, -0.02, -0.25, 0.055)
            }
            Self::LeftForearm => upright(Self::LeftArm, elbow, -0.03, -0.33, 0.045),
            Self::RightForearm => upright(Self::RightArm, elbow, -0.03, -0.33, 0.045),
            Self::LeftThigh | Self::RightThigh => {
                let hip = vec3(side * 0.09, -0.04, 0.0);
                upright(Self::Pelvis, hip, -0.05, -0.39, 0.08)
            }
            Self::LeftShin => upright(Self::LeftThigh, knee, -0.04, -0.42, 0.06),
            Self::RightShin => upright(Self::RightThigh, knee, -0.04, -0.42, 0.06),
        }
    }
}
