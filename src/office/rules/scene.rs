//! Everything there is to see in one frame, as plain data: rules fill it and the renderer draws it.
//!
//! Metres, +Y up. A yaw of 0 faces -Z and positive turns left; positive pitch looks up.

use glam::{EulerRot, Quat, Vec3};
pub use rapier3d::math::Pose;
use serde::{Deserialize, Serialize};

use super::skeleton::{BONES, Bone};

/// Kept from frame to frame, so that its lists keep their room.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Scene {
    pub eye: Eye,
    /// Nothing while the player is seated or dead.
    pub held: Option<Held>,
    /// The living, then the fallen.
    pub mannequins: Vec<Mannequin>,
    pub tracers: Vec<Tracer>,
    pub projectiles: Vec<Projectile>,
    pub casings: Vec<Casing>,
    pub particles: Vec<Particle>,
    pub decals: Vec<Decal>,
    /// The centre of each of the level's movable props, in the level's order.
    pub props: Vec<Pose>,
    pub pickups: Vec<Pickup>,
    /// The red door, from 0 (shut) to 1.
    pub door_open: f32,
    /// How far down the button on the player's desk is, from 0 to 1.
    pub button_pressed: f32,
    /// From 9.0 to 17.0, and onwards in overtime.
    pub hour: f32,
    /// Game time, for whatever flickers, spins or bobs.
    pub seconds: f32,
    /// From 0 to 1: a pulse on being hit, which stays up when morale is low.
    pub hurt: f32,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Eye {
    pub position: Vec3,
    pub yaw_radians: f32,
    pub pitch_radians: f32,
    pub roll_radians: f32,
    /// Divides the tangent of the field of view: over 1 when aiming, under 1 when sprinting.
    pub zoom: f32,
}

impl Default for Eye {
    fn default() -> Self {
        Self {
            position: Vec3::ZERO,
            yaw_radians: 0.0,
            pitch_radians: 0.0,
            roll_radians: 0.0,
            zoom: 1.0,
        }
    }
}

impl Eye {
    pub fn rotation(&self) -> Quat {
        let (yaw, pitch, roll) = (self.yaw_radians, self.pitch_radians, self.roll_radians);
        Quat::from_euler(EulerRot::YXZ, yaw, pitch, roll)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum WeaponKind {
    /// The stapler.
    #[default]
    Pistol,
    /// The hole punch.
    Shotgun,
    /// The ruler and pencil.
    Rifle,
}

impl WeaponKind {
    pub const ALL: [Self; 3] = [Self::Pistol, Self::Shotgun, Self::Rifle];

    /// Where tracers start, in the eye's frame, for an `aim` from 0 (at the hip) to 1.
    pub fn muzzle(self, aim: f32) -> Vec3 {
        let reach = match self {
            Self::Pistol => 0.55,
            Self::Shotgun => 0.65,
            Self::Rifle => 0.85,
        };
        Vec3::new(0.16, -0.13, -reach).lerp(Vec3::new(0.0, -0.05, -reach), aim)
    }
}

/// The weapon in the player's hands.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Held {
    pub kind: WeaponKind,
    /// From 0 (at the hip) to 1 (down the sights).
    pub aim: f32,
    /// From 0 to 1 through a reload, if there is one.
    pub reload: Option<f32>,
    /// From 0 (ready) to 1 (out of sight). A swap goes up to 1, changes `kind` and comes back.
    pub lowered: f32,
    /// From 0 to 1: how far into the running pose.
    pub sprint: f32,
    pub seconds_since_shot: f32,
    /// Shots so far, which seeds each flash.
    pub shots: u32,
    /// Whether a round is in it.
    pub loaded: bool,
    /// A foot lands at every multiple of π.
    pub bob_radians: f32,
    /// From 0 (still) to 1 (walking), and over when sprinting.
    pub bob_amount: f32,
    /// How far the weapon lags the view: x is yaw and y is pitch, in radians.
    pub sway_radians: glam::Vec2,
    /// How far it lags the body, in the eye's frame.
    pub sway_metres: Vec3,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MannequinKind {
    /// Runs in and swipes.
    Rusher,
    /// Throws one memo at a time.
    Single,
    /// Throws a quick run of them.
    Burst,
    /// Throws a spread of them.
    Fan,
    /// Large and slow.
    Manager,
}

impl MannequinKind {
    pub const ALL: [Self; 5] = [
        Self::Rusher,
        Self::Single,
        Self::Burst,
        Self::Fan,
        Self::Manager,
    ];
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Mannequin {
    pub kind: MannequinKind,
    /// Multiplies every dimension of the skeleton. The bones' places already allow for it.
    pub scale: f32,
    /// In the world, indexed by [`Bone`].
    pub bones: [Pose; BONES],
    /// Rises from 0 to 1 as an attack is wound up.
    pub telegraph: f32,
    /// 1 on being hit, falling to 0.
    pub flash: f32,
    pub seed: u32,
}

/// The streak behind one of the player's bullets.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Tracer {
    pub weapon: WeaponKind,
    pub tail: Vec3,
    pub head: Vec3,
}

/// A memo that a supervisor threw: slow enough to dodge, so it must be easy to see.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Projectile {
    pub position: Vec3,
    pub velocity: Vec3,
    pub radius: f32,
    pub age_seconds: f32,
}

/// What a weapon spits out: a bent staple, a paper disc, a pencil shaving.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Casing {
    pub weapon: WeaponKind,
    pub pose: Pose,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ParticleKind {
    Ink,
    Spark,
    Smoke,
    Splinter,
    Paper,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Particle {
    pub kind: ParticleKind,
    pub position: Vec3,
    pub velocity: Vec3,
    pub radius: f32,
    /// From 0 (new) to 1 (gone).
    pub life: f32,
    pub seed: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DecalKind {
    Hole,
    /// Thrown ink, with droplets round it.
    Splat,
    /// Ink that spreads under a body: rules grow its radius.
    Pool,
}

/// What a decal is stuck to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Host {
    World,
    /// An index into [`Scene::mannequins`], and which of its bones.
    Bone(usize, Bone),
    /// An index into [`Scene::props`].
    Prop(usize),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Decal {
    pub kind: DecalKind,
    pub host: Host,
    /// In the world, wherever its host has moved to. Its +Z points out of the surface.
    pub pose: Pose,
    pub radius: f32,
    /// Different for every decal, so it also serves as an identity.
    pub seed: u32,
    pub age_seconds: f32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PickupKind {
    /// A mug of coffee, for morale.
    Coffee,
    /// A box of supplies, for every weapon carried.
    Ammunition,
    Weapon(WeaponKind),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pickup {
    pub kind: PickupKind,
    /// The point of the floor or desk that it hovers over.
    pub position: Vec3,
    /// From 0 to 1, as it appears and as it expires.
    pub size: f32,
}
