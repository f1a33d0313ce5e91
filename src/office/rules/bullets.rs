//! Bullets and memos: firing them, sweeping them along, and what they do when they land.

use glam::Vec3;
use rapier3d::prelude::{Cuboid, Ray, RayCast};

use super::{
    crowd::Who,
    day::{Day, Phase},
    feedback::{Announcement, Marker, Recent},
    mess::Anchor,
    motion::{angles_of, direction_of},
    physics::{Physics, Surface, walker},
    posture::first_bone,
    scene::{DecalKind, ParticleKind, Pose, Projectile, Scene, Tracer, WeaponKind},
    skeleton::Bone,
    tuning::Stat,
};
use crate::{
    base::time::TICK_SECONDS,
    combat::{Flight, Pool, Sweep},
    sound::{Cue, Sound},
    story::Effect,
};

const MEMO_RADIUS_METRES: f32 = 0.11;
/// A tracer is as long as its bullet flies in this time.
const TRACER_SECONDS: f32 = 0.03;
/// After one blow the player cannot take another for this long, so that a ring of memos hits once.
const MERCY_SECONDS: f32 = 0.15;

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

/// Where a sweep met something that moves.
struct Hit {
    who: Who,
    anchor: (Anchor, Pose),
    metres: f32,
    normal: Vec3,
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
    /// player's own aim already hits somebody.
    fn helped_aim(&self, eye: Vec3, forward: Vec3) -> Option<Vec3> {
        let cone = self.tuning.feel.hands.aim_help_degrees.to_radians();
        let own = Sweep::between(eye, eye + forward * 60.0);
        let on_target = || {
            let hit = self.first_hit(&own);
            hit.is_some_and(|hit| {
                matches!(hit.who, Who::Living(_)) && self.physics.is_clear(eye, own.at(hit.metres))
            })
        };
        if !self.assists.aim_help || on_target() {
            return None;
        }
        let off = |point: &Vec3| (*point - eye).angle_between(forward);
        let chests = self.supervisors.values().map(|it| it.body.up(1.36));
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

    fn first_hit(&self, sweep: &Sweep) -> Option<Hit> {
        let mut first: Option<Hit> = None;
        let (end, margin) = (sweep.at(sweep.metres), self.crowd.widest_metres);
        self.crowd.near(sweep.origin, end, margin, |member| {
            if sweep.passes(member.centre, member.radius)
                && let Some(hit) = self.hit_on(member.who, sweep)
                && first.as_ref().is_none_or(|first| hit.metres < first.metres)
            {
                first = Some(hit);
            }
        });
        first
    }

    fn hit_on(&self, who: Who, sweep: &Sweep) -> Option<Hit> {
        let on_body = |bones: &_, scale, seed| {
            let (bone, metres, normal) = first_bone(bones, scale, sweep)?;
            Some((
                (Anchor::Bone(seed, bone), bones[bone as usize]),
                metres,
                normal,
            ))
        };
        let (anchor, metres, normal) = match who {
            Who::Living(handle) => {
                let body = &self.supervisors.get(handle)?.body;
                // Posing the bones is the costly part, and most sweeps pass well to one side.
                let level = (body.feet - sweep.origin).dot(sweep.direction.cross(Vec3::Y));
                let wide = level.abs() > 0.75 * body.role.scale;
                (!wide).then(|| on_body(&body.bones(), body.role.scale, body.seed))??
            }
            Who::Fallen(handle) => {
                let ragdoll = self.ragdolls.get(handle)?;
                on_body(&ragdoll.bones[1], ragdoll.scale, ragdoll.seed)?
            }
            Who::Prop(index) => {
                let prop = &self.physics.props[index];
                let (shape, pose) = (Cuboid::new(prop.kind.half_size()), prop.poses[1]);
                let ray = Ray::new(sweep.origin, sweep.direction);
                let hit = shape.cast_ray_and_get_normal(&pose, &ray, sweep.metres, true)?;
                let normal = hit.normal.normalize_or(-sweep.direction);
                ((Anchor::Prop(index), pose), hit.time_of_impact, normal)
            }
        };
        Some(Hit {
            who,
            anchor,
            metres,
            normal,
        })
    }

    fn land(&mut self, hit: &Hit, point: Vec3, damage: f32, force: Vec3) {
        let bone = match hit.anchor.0 {
            Anchor::Bone(_, bone) => {
                let amount = (damage / 20.0).sqrt().min(2.5);
                (self.mess).mark(
                    DecalKind::Splat,
                    hit.anchor,
                    point,
                    hit.normal,
                    0.07 * amount,
                );
                (self.mess).bleed(point, force.normalize_or_zero(), amount, &self.physics);
                bone
            }
            _ => Bone::Pelvis,
        };
        (self.mess).mark(
            DecalKind::Hole,
            hit.anchor,
            point,
            hit.normal,
            hole(damage) * 0.7,
        );
        match hit.who {
            Who::Prop(index) => {
                self.physics.push_prop(index, force * 0.6, point);
                (self.mess).spray(ParticleKind::Splinter, 3, point, hit.normal * 2.5);
                self.play_once(Cue::HitWall, point);
            }
            Who::Fallen(handle) => {
                if let Some(ragdoll) = self.ragdolls.get_mut(handle) {
                    ragdoll.shove(bone, force, &mut self.physics);
                }
                self.play_once(Cue::InkSplat, point);
            }
            Who::Living(handle) => {
                let Some(supervisor) = self.supervisors.get_mut(handle) else {
                    return;
                };
                let head = self.player.stats.get(Stat::HeadDamage);
                let (zone, force, marker, cue) = match bone {
                    Bone::Head => (head, force * 2.0, Marker::Head, Cue::HitHead),
                    Bone::Chest | Bone::Pelvis => (1.0, force, Marker::Hit, Cue::HitWood),
                    _ => (
                        self.tuning.feel.hands.limb_damage,
                        force,
                        Marker::Hit,
                        Cue::HitWood,
                    ),
                };
                supervisor.body.take_hit(bone, damage * zone, force);
                let felled = supervisor.body.morale <= 0.0;
                self.tally.hits = self.tally.hits.saturating_add(1);
                (self.feedback).mark(if felled { Marker::Felled } else { marker });
                self.play_once(cue, point);
                if felled {
                    self.fell(handle, bone);
                }
            }
        }
    }

    /// Plays a cue unless this tick already has, as it would for each pellet of a blast.
    fn play_once(&mut self, cue: Cue, at: Vec3) {
        let same = |effect: &Effect| matches!(effect, Effect::Play(Sound::At(c, _)) if *c == cue);
        if !self.effects.iter().any(same) {
            self.play(cue, at);
        }
    }

    /// A blow to the player.
    pub(super) fn wound(&mut self, damage: f32, from: Vec3) {
        if self.phase != Phase::Working || self.feedback.seconds_since_wound() < MERCY_SECONDS {
            return;
        }
        self.feedback.wounds.spawn(Recent::now(from));
        self.effects.push(Cue::Hurt.into());
        let damage = damage * self.player.stats.get(Stat::DamageTaken);
        self.tally.morale_lost = self.tally.morale_lost.saturating_add(damage.round() as u32);
        let right = self.eye().rotation() * Vec3::X;
        let side = (from - self.player.feet).normalize_or_zero().dot(right);
        self.view.jolt.velocity += Vec3::new(0.0, 0.5, side * 1.2);
        if self.assists.invulnerable {
            return;
        }
        self.player.morale = (self.player.morale - damage).max(0.0);
        if self.player.morale > 0.0 {
            return;
        }
        if (self.reprieves_used as f32) < self.player.stats.get(Stat::Reprieves) {
            self.reprieves_used += 1;
            self.player.cheer(self.tuning.feel.pickups.coffee_morale);
            self.announce(Announcement::Reprieve);
        } else {
            (self.phase, self.player.velocity) = (Phase::Fallen(0.0), Vec3::ZERO);
            self.effects.push(Cue::Collapse.into());
        }
    }
}

fn hole(damage: f32) -> f32 {
    (0.022 + damage * 0.0002).min(0.05)
}
