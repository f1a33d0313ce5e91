//! Lists what flies: particles, tracers, casings and thrown memos.

use std::f32::consts::TAU;

use glam::{Affine3A, Quat, Vec3, vec3};

use super::decals::INK;
use super::{Filling, Look, affine, scale};
use crate::office::render::models::weapons::Piece;
use crate::office::render::models::{Model, Thing};
use crate::office::render::paint::{hash, ramp};
use crate::office::render::textures::Mark;
use crate::office::rules::scene::{Particle, ParticleKind, WeaponKind};

pub const FIRE: Vec3 = vec3(1.0, 0.56, 0.2);

impl Filling<'_> {
    pub(super) fn effects(&mut self) {
        let scene = self.scene;
        for casing in &scene.casings {
            self.model(
                Model::Weapon(casing.weapon, Piece::Casing),
                affine(&casing.pose),
            );
        }
        scene.particles.iter().for_each(|each| self.particle(each));
        for memo in &scene.projectiles {
            let way = memo.velocity.normalize_or(Vec3::NEG_Z);
            let turn = Quat::from_rotation_arc(Vec3::NEG_Z, way)
                * Quat::from_rotation_z(memo.age_seconds * 5.0);
            let transform =
                Affine3A::from_rotation_translation(turn, memo.position) * scale(memo.radius * 3.0);
            self.model(Model::Thing(Thing::Memo), transform);
            // The halo shows it from afar, and would dazzle from near.
            let far = ramp(0.8, 3.5, memo.position.distance(self.camera.position));
            let look = Look::glowing(Mark::Glow, vec3(1.1, 0.26, 0.05) * far);
            self.sprite(memo.position, memo.radius * 2.2 * far, 0.0, look);
            let tail = memo.position - memo.velocity * memo.age_seconds.min(0.12);
            self.streak(memo.position, tail, memo.radius * 0.6, look);
        }
        for tracer in &scene.tracers {
            let (colour, radius) = match tracer.weapon {
                WeaponKind::Pistol => (FIRE * 4.0, 0.012),
                WeaponKind::Shotgun => (vec3(2.4, 2.2, 1.8), 0.008),
                WeaponKind::Rifle => (vec3(5.0, 4.0, 0.8), 0.018),
            };
            // Never thinner than a pixel or so, or it would break up in the distance.
            let radius = f32::max(
                radius,
                1.5 / self.camera.pixels_per_m(tracer.tail.midpoint(tracer.head)),
            );
            self.streak(
                tracer.head,
                tracer.tail,
                radius,
                Look::glowing(Mark::Flame, colour),
            );
        }
    }

    fn particle(&mut self, particle: &Particle) {
        let &Particle {
            position,
            velocity,
            radius,
            life,
            seed,
            ..
        } = particle;
        if !self.camera.frames(position, radius * 3.0 + 0.2) {
            return;
        }
        let (light, fade) = (self.ambient(position), ramp(1.0, 0.7, life));
        let turn = hash(seed, 0) * TAU + life * (hash(seed, 1) - 0.5) * 24.0;
        // Stretched along its flight as the eye sees it, so that one coming straight on stays round.
        let sight = (position - self.camera.position).normalize_or_zero();
        let across = velocity.reject_from_normalized(sight);
        let stretch = |seconds: f32| across * seconds + across.normalize_or(Vec3::Y) * radius;
        match particle.kind {
            ParticleKind::Ink => {
                let look = Look::lit(Mark::Drop, INK * light * 1.5, fade);
                self.streak(
                    position - stretch(0.008),
                    position + stretch(0.004),
                    radius,
                    look,
                );
            }
            ParticleKind::Spark => {
                let look = Look::glowing(Mark::Glow, FIRE * 9.0 * (1.0 - life));
                self.streak(
                    position - stretch(0.025),
                    position + stretch(0.0),
                    radius,
                    look,
                );
            }
            ParticleKind::Smoke => {
                // Thinned out near the eye, where it would hide the target.
                let alpha =
                    0.45 * (1.0 - life) * ramp(0.2, 1.2, position.distance(self.camera.position));
                self.sprite(
                    position,
                    radius * (1.0 + life),
                    turn * 0.1 + seed as f32 % TAU,
                    Look::lit(Mark::Smoke, light * 0.8, alpha),
                );
            }
            ParticleKind::Splinter | ParticleKind::Paper => {
                let (colour, width) = match particle.kind {
                    ParticleKind::Paper => (Vec3::splat(1.1), 1.0),
                    _ => (vec3(0.9, 0.58, 0.26), 0.35),
                };
                let tumble = Quat::from_scaled_axis(vec3(turn, turn * 0.7, hash(seed, 2) * TAU));
                let spans = [
                    position,
                    tumble * Vec3::X * radius * width,
                    tumble * Vec3::Y * radius,
                ];
                self.quad(spans, Look::lit(Mark::Chip, colour * light, fade));
            }
        }
    }
}
