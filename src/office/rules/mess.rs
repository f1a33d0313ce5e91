//! What a fight leaves behind: decals, particles and casings. None of it changes the fight.

use std::f32::consts::TAU;

use glam::{Quat, Vec3};

use super::{
    motion::{ease, scatter},
    physics::Physics,
    scene::{self, DecalKind, Host, ParticleKind, Pose, Scene, WeaponKind},
    skeleton::Bone,
    tuning::Limits,
};
use crate::{
    base::{random::Random, time::TICK_SECONDS},
    combat::{Pool, Sweep},
    office::level::Material,
    sound::{Cue, Sound},
    story::Effect,
};

const POOL_SPREAD_SECONDS: f32 = 5.0;
const CASING_SECONDS: f32 = 12.0;

/// What a decal is stuck to. A body is named by its seed, which outlasts its death.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Anchor {
    World,
    Bone(u32, Bone),
    Prop(usize),
}

struct Decal {
    kind: DecalKind,
    anchor: Anchor,
    /// In its anchor's frame.
    pose: Pose,
    radius: f32,
    seed: u32,
    born_seconds: f32,
}

struct Particle {
    shown: scene::Particle,
    life_seconds: f32,
}

struct Casing {
    weapon: WeaponKind,
    /// A tick ago, and now.
    poses: [Pose; 2],
    velocity: Vec3,
    spin: Vec3,
    age_seconds: f32,
}

pub struct Mess {
    /// The player's setting.
    pub ink: bool,
    decals: Pool<Decal>,
    particles: Pool<Particle>,
    casings: Pool<Casing>,
    /// Its own stream, so that the ink setting cannot change a fight.
    random: Random,
    made: u32,
    seconds: f32,
}

impl Mess {
    pub fn new(limits: &Limits) -> Self {
        Self {
            ink: true,
            decals: Pool::capped(limits.decals.into()),
            particles: Pool::capped(limits.particles.into()),
            casings: Pool::capped(limits.casings.into()),
            random: Random::new(0, "office mess"),
            made: 0,
            seconds: 0.0,
        }
    }

    /// `frame` is where the anchor is now; `point` and `normal` are in the world.
    pub fn mark(
        &mut self,
        kind: DecalKind,
        (anchor, frame): (Anchor, Pose),
        point: Vec3,
        normal: Vec3,
        radius: f32,
    ) {
        if !self.ink && kind != DecalKind::Hole {
            return;
        }
        let roll = Quat::from_rotation_z(self.random.between(0.0, TAU));
        let pose = Pose::from_parts(point, Quat::from_rotation_arc(Vec3::Z, normal) * roll);
        self.made = self.made.wrapping_add(1);
        self.decals.spawn(Decal {
            kind,
            anchor,
            pose: frame.inv_mul(&pose),
            radius: radius * self.random.between(0.8, 1.2),
            seed: self.made,
            born_seconds: self.seconds,
        });
    }

    /// Marks the first fixed thing along a path.
    pub fn stain(&mut self, kind: DecalKind, path: &Sweep, radius: f32, physics: &Physics) {
        if let Some(surface) = physics.cast(path) {
            let (world, point) = ((Anchor::World, Pose::IDENTITY), path.at(surface.metres));
            self.mark(kind, world, point, surface.normal, radius);
        }
    }

    /// Removes the decals on a body that has gone.
    pub fn forget(&mut self, body: u32) {
        self.decals
            .retain(|decal| !matches!(decal.anchor, Anchor::Bone(seed, _) if seed == body));
    }

    /// Throws particles at about `velocity`.
    pub fn spray(&mut self, kind: ParticleKind, count: u32, position: Vec3, velocity: Vec3) {
        let (radius, life_seconds) = match kind {
            ParticleKind::Ink if !self.ink => return,
            ParticleKind::Ink => (0.016, 1.0),
            ParticleKind::Spark => (0.007, 0.22),
            ParticleKind::Smoke => (0.05, 0.7),
            ParticleKind::Splinter => (0.014, 0.7),
            ParticleKind::Paper => (0.035, 1.6),
        };
        for _ in 0..count {
            let random = &mut self.random;
            let stray = scatter(random) * velocity.length() * 0.55;
            self.made = self.made.wrapping_add(1);
            self.particles.spawn(Particle {
                shown: scene::Particle {
                    kind,
                    position,
                    velocity: (velocity + stray) * random.between(0.4, 1.2),
                    radius: radius * random.between(0.6, 1.4),
                    life: 0.0,
                    seed: self.made,
                },
                life_seconds: life_seconds * random.between(0.7, 1.3),
            });
        }
    }

    /// The dust and chips of a bullet meeting a material.
    pub fn chip(&mut self, material: Material, point: Vec3, normal: Vec3) {
        let (kind, speed) = match material {
            Material::Metal => (ParticleKind::Spark, 5.0),
            Material::Wood | Material::Laminate | Material::Plastic => {
                (ParticleKind::Splinter, 2.5)
            }
            _ => (ParticleKind::Splinter, 1.2),
        };
        let point = point + normal * 0.02;
        self.spray(kind, 3, point, normal * speed);
        self.spray(ParticleKind::Spark, 1, point, normal * 4.0);
        self.spray(ParticleKind::Smoke, 1, point, normal * 0.6);
    }

    /// Ink from a wound: a spray, and a splat on whatever is behind or below.
    pub fn bleed(&mut self, point: Vec3, direction: Vec3, amount: f32, physics: &Physics) {
        let drops = (amount * 6.0) as u32;
        self.spray(ParticleKind::Ink, drops, point, direction * 3.5 + Vec3::Y);
        self.spray(ParticleKind::Ink, drops / 2, point, Vec3::Y - direction);
        self.spray(ParticleKind::Splinter, 2, point, Vec3::Y - direction * 2.0);
        let falling = direction + scatter(&mut self.random) * 0.2 - Vec3::Y * 0.45;
        let path = Sweep::between(point, point + falling * 4.0);
        self.stain(DecalKind::Splat, &path, 0.1 + 0.11 * amount, physics);
    }

    pub fn eject(&mut self, weapon: WeaponKind, from: Pose, carried: Vec3) {
        let thrown = Vec3::new(1.5, 1.7, -0.5) + scatter(&mut self.random) * 0.4;
        self.casings.spawn(Casing {
            weapon,
            poses: [from; 2],
            velocity: carried + from.rotation * thrown,
            spin: scatter(&mut self.random) * 25.0,
            age_seconds: 0.0,
        });
    }

    pub fn tick(&mut self, physics: &Physics, effects: &mut Vec<Effect>) {
        self.seconds += TICK_SECONDS;
        if !self.ink {
            self.decals.retain(|decal| decal.kind == DecalKind::Hole);
        }
        let mut landed = None;
        self.particles.retain(|particle| {
            let shown = &mut particle.shown;
            let (gravity, drag) = match shown.kind {
                ParticleKind::Ink | ParticleKind::Splinter => (9.8, 0.8),
                ParticleKind::Spark => (5.0, 2.0),
                ParticleKind::Smoke => (-0.6, 3.0),
                ParticleKind::Paper => (3.5, 3.5),
            };
            shown.velocity -= (Vec3::Y * gravity + shown.velocity * drag) * TICK_SECONDS;
            shown.position += shown.velocity * TICK_SECONDS;
            shown.life += TICK_SECONDS / particle.life_seconds;
            let grounded = shown.position.y < 0.0;
            if grounded && shown.kind == ParticleKind::Ink && shown.seed.is_multiple_of(5) {
                landed = Some(shown.position.with_y(0.0));
            }
            shown.life < 1.0 && !grounded
        });
        if let Some(point) = landed {
            let world = (Anchor::World, Pose::IDENTITY);
            self.mark(DecalKind::Splat, world, point, Vec3::Y, 0.06);
        }
        self.casings.retain(|casing| casing.tick(physics, effects));
    }

    /// Call after the scene's mannequins and props are in, since decals ride on them.
    pub fn show(&self, alpha: f32, scene: &mut Scene) {
        let behind_seconds = (1.0 - alpha) * TICK_SECONDS;
        scene.particles.clear();
        scene.casings.clear();
        scene.decals.clear();
        let particles = self.particles.values().map(|particle| scene::Particle {
            position: particle.shown.position - particle.shown.velocity * behind_seconds,
            ..particle.shown
        });
        scene.particles.extend(particles);
        let casings = self.casings.values().map(|casing| scene::Casing {
            weapon: casing.weapon,
            pose: casing.poses[0].lerp(&casing.poses[1], alpha),
        });
        scene.casings.extend(casings);
        let decals = self.decals.values().filter_map(|decal| {
            let (host, frame) = match decal.anchor {
                Anchor::World => (Host::World, Pose::IDENTITY),
                Anchor::Prop(index) => (Host::Prop(index), scene.props[index]),
                Anchor::Bone(seed, bone) => {
                    let index = scene.mannequins.iter().position(|m| m.seed == seed)?;
                    let frame = scene.mannequins[index].bones[bone as usize];
                    (Host::Bone(index, bone), frame)
                }
            };
            let age_seconds = self.seconds - decal.born_seconds;
            let grown = match decal.kind {
                DecalKind::Pool => 0.1 + 0.9 * ease(age_seconds / POOL_SPREAD_SECONDS).sqrt(),
                _ => 1.0,
            };
            Some(scene::Decal {
                kind: decal.kind,
                host,
                pose: frame * decal.pose,
                radius: decal.radius * grown,
                seed: decal.seed,
                age_seconds,
            })
        });
        scene.decals.extend(decals);
    }
}

impl Casing {
    fn tick(&mut self, physics: &Physics, effects: &mut Vec<Effect>) -> bool {
        self.age_seconds += TICK_SECONDS;
        let mut pose = self.poses[1];
        if self.velocity != Vec3::ZERO {
            self.velocity.y -= 9.8 * TICK_SECONDS;
            let next = pose.translation + self.velocity * TICK_SECONDS;
            let path = Sweep::between(pose.translation, next);
            pose.translation = next;
            pose.rotation = Quat::from_scaled_axis(self.spin * TICK_SECONDS) * pose.rotation;
            if let Some(surface) = physics.cast(&path) {
                pose.translation = path.at(surface.metres) + surface.normal * 0.004;
                self.velocity = self.velocity.reflect(surface.normal) * 0.38;
                self.spin *= -0.6;
                let speed = self.velocity.length();
                if speed > 1.0 {
                    effects.push(Effect::Play(Sound::At(Cue::Casing, pose.translation)));
                } else if speed < 0.3 {
                    self.velocity = Vec3::ZERO;
                    pose.rotation = Quat::from_rotation_y(self.spin.x * 9.0);
                }
            }
        }
        self.poses = [self.poses[1], pose];
        self.age_seconds < CASING_SECONDS
    }
}
