//! What a bullet meets, and what a hit does to a supervisor, a prop or the player.

use glam::Vec3;
use rapier3d::prelude::{Cuboid, Ray, RayCast};

use super::{
    crowd::Who,
    day::Day,
    feedback::{Announcement, Marker, Recent},
    mess::Anchor,
    phase::Phase,
    posture::first_bone,
    scene::{DecalKind, ParticleKind, Pose},
    skeleton::Bone,
    tuning::Stat,
};
use crate::{
    combat::Sweep,
    sound::{Cue, Sound},
    story::Effect,
};

/// After one blow the player cannot take another for this long, so that a ring of memos hits
/// once and the screen never flashes more than three times a second.
const MERCY_SECONDS: f32 = 0.34;

/// Where a sweep met something that moves.
pub struct Hit {
    who: Who,
    pub anchor: (Anchor, Pose),
    pub metres: f32,
    normal: Vec3,
}

impl Day {
    pub(super) fn first_hit(&self, sweep: &Sweep) -> Option<Hit> {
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

    pub(super) fn land(&mut self, hit: &Hit, point: Vec3, damage: f32, force: Vec3) {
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
    pub(super) fn play_once(&mut self, cue: Cue, at: Vec3) {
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

/// The radius of the hole that a bullet leaves.
pub fn hole(damage: f32) -> f32 {
    (0.022 + damage * 0.0002).min(0.05)
}
