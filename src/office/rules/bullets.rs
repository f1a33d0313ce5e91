//! Bullets and memos: firing them, and sweeping them along.

use glam::Vec3;
use rapier3d::prelude::{Ray, RayCast};

use super::{
    day::Day,
    hits::{Hit, hole},
    mess::Anchor,
    motion::{angles_of, direction_of},
    physics::{Physics, Surface, walker},
    scene::{DecalKind, ParticleKind, Pose, Projectile, Scene, Tracer, WeaponKind},
    skeleton::Bone,
    tuning::Stat,
};
use crate::{
    base::time::TICK_SECONDS,
    combat::{Flight, Pool, Sweep},
    sound::Cue,
};

const MEMO_RADIUS_METRES: f32 = 0.11;
/// A tracer is as long as its bullet flies in this time.
const TRACER_SECONDS: f32 = 0.03;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Shooter {
    /// The bullet leaves the eye, and its tracer leaves the `muzzle`.
    Player {
        weapon: WeaponKind,
        muzzle: Vec3,
    },
    Supervisor,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Bullet {
    pub shooter: Shooter,
    pub flight: Flight,
    damage: f32,
    /// The fixed thing at the end of its path. Walls do not move, so one ray at the shot serves
    /// for the whole flight and each tick's sweep need only look at what does.
    wall: Option<Surface>,
    age_seconds: f32,
    landed: bool,
}

impl Bullet {
    pub fn new(by: Shooter, mut path: Sweep, speed: f32, damage: f32, physics: &Physics) -> Self {
        let wall = physics.cast(&path);
        path.metres = wall.map_or(path.metres, |wall| wall.metres);
        Self {
            shooter: by,
            flight: Flight::new(path, speed.max(1.0)),
            damage,
            wall,
            age_seconds: 0.0,
            landed: false,
        }
    }

    pub(super) fn show(&self, alpha: f32, scene: &mut Scene) {
        let (path, speed) = (self.flight.path, self.flight.metres_per_second);
        let age_seconds = (self.age_seconds - (1.0 - alpha) * TICK_SECONDS).max(0.0);
        let metres_at = |seconds: f32| (speed * seconds).min(path.metres).max(0.0);
        match self.shooter {
            Shooter::Player { weapon, muzzle } => {
                let end = path.at(path.metres);
                let at = |seconds| muzzle.lerp(end, metres_at(seconds) / path.metres.max(0.01));
                scene.tracers.push(Tracer {
                    weapon,
                    tail: at(age_seconds - TRACER_SECONDS),
                    head: at(age_seconds),
                });
            }
            Shooter::Supervisor => scene.projectiles.push(Projectile {
                position: path.at(metres_at(age_seconds)),
                velocity: path.direction * speed,
                radius: MEMO_RADIUS_METRES,
                age_seconds,
            }),
        }
    }
}

impl Day {
    /// Fires the weapon in the player's hands.
    pub(super) fn shoot(&mut self) {
        let (weapon, feel) = (self.hands.held.kind, &self.tuning.feel);
        let spec = &feel.weapons[weapon].spec;
        let eye = self.eye();
        let frame = Pose::from_parts(eye.position, eye.rotation());
        let muzzle = frame.transform_point(weapon.muzzle(self.hands.held.aim));
        let forward = frame.rotation * Vec3::NEG_Z;
        let aim = angles_of(self.helped_aim(eye.position, forward).unwrap_or(forward));
        let spread = self.hands.spread(&self.player, feel);
        let damage = spec.damage * self.player.stats.get(Stat::Damage);
        for pellet in 0..spec.pellets {
            let direction = direction_of(aim + spec.stray(pellet, spread, &mut self.random));
            let path = Sweep::between(eye.position, eye.position + direction * spec.range_metres);
            let (by, speed) = (Shooter::Player { weapon, muzzle }, spec.metres_per_second);
            (self.bullets).spawn(Bullet::new(by, path, speed, damage, &self.physics));
        }
        self.tally.bullets = self.tally.bullets.saturating_add(spec.pellets);
        let breech = frame.prepend_translation(weapon.muzzle(self.hands.held.aim).with_z(-0.4));
        self.mess.eject(weapon, breech, self.player.velocity);
        let carried = self.player.velocity;
        (self.mess).spray(ParticleKind::Spark, 3, muzzle, forward * 6.0 + carried);
        (self.mess).spray(ParticleKind::Smoke, 1, muzzle, forward * 1.2 + carried);
    }

    /// With aim help on, the way to the visible supervisor nearest the crosshair, unless the
    /// player's own aim already finds a head.
    fn helped_aim(&self, eye: Vec3, forward: Vec3) -> Option<Vec3> {
        let on_head = |hit: Hit| matches!(hit.anchor.0, Anchor::Bone(_, Bone::Head));
        let own = Sweep::between(eye, eye + forward * 60.0);
        if !self.assists.aim_help || self.first_hit(&own).is_some_and(on_head) {
            return None;
        }
        let cone = self.tuning.feel.hands.aim_help_degrees.to_radians();
        // Measured from the edge of the body, which is wide when it is near.
        let off = |point: &Vec3| (*point - eye).angle_between(forward) - 0.35 / point.distance(eye);
        let chests = self.supervisors.values().map(|it| it.body.up(1.3));
        let seen = chests.filter(|point| off(point) < cone && self.physics.is_clear(eye, *point));
        Some(seen.min_by(|a, b| off(a).total_cmp(&off(b)))? - eye)
    }

    pub(super) fn tick_bullets(&mut self) {
        // Lent out, so that each bullet can change the rest of the day as it lands.
        let mut bullets = std::mem::replace(&mut self.bullets, Pool::empty());
        bullets.retain(|bullet| self.fly(bullet));
        self.bullets = bullets;
    }

    /// False once nothing is left of it to see.
    fn fly(&mut self, bullet: &mut Bullet) -> bool {
        bullet.age_seconds += TICK_SECONDS;
        if bullet.landed {
            let tail_seconds = bullet.age_seconds - TRACER_SECONDS - TICK_SECONDS;
            return tail_seconds * bullet.flight.metres_per_second < bullet.flight.path.metres;
        }
        let sweep = bullet.flight.advance();
        let end = sweep.at(sweep.metres);
        let Shooter::Player { weapon, .. } = bullet.shooter else {
            if self.meets_player(&sweep) {
                self.wound(bullet.damage, bullet.flight.path.origin);
                return false;
            }
            if bullet.flight.is_over() {
                let normal = bullet.wall.map_or(sweep.direction, |wall| wall.normal);
                self.mess.spray(ParticleKind::Paper, 2, end, normal * 2.0);
            }
            return !bullet.flight.is_over();
        };
        if let Some(hit) = self.first_hit(&sweep) {
            bullet.flight.stop(&sweep, hit.metres);
            let force = self.tuning.feel.weapons[weapon].spec.force;
            let force = sweep.direction * force * self.player.stats.get(Stat::Force);
            self.land(&hit, sweep.at(hit.metres), bullet.damage, force);
        } else if let Some(wall) = bullet.wall.filter(|_| bullet.flight.is_over()) {
            let world = (Anchor::World, Pose::IDENTITY);
            (self.mess).mark(
                DecalKind::Hole,
                world,
                end,
                wall.normal,
                hole(bullet.damage),
            );
            self.mess.chip(wall.material, end, wall.normal);
            self.play_once(Cue::HitWall, end);
        }
        bullet.landed = bullet.flight.is_over();
        true
    }

    fn meets_player(&self, sweep: &Sweep) -> bool {
        let (shape, pose) = walker(self.player.feet, self.player.height());
        let ray = Ray::new(sweep.origin, sweep.direction);
        sweep.passes(pose.translation, 1.0) && shape.intersects_ray(&pose, &ray, sweep.metres)
    }
}
