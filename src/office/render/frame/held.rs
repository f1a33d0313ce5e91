//! The weapon in hand: how it is carried, how it kicks, how it is reloaded, and its flash.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Affine3A, EulerRot, Mat3, Quat, Vec3, vec3};

use super::effects::FIRE;
use super::{Filling, Look, PointLight};
use crate::office::render::models::weapons::{Piece, RAKE_RADIANS, layout};
use crate::office::render::models::{Detail, Model, Thing, WRIST};
use crate::office::render::paint::{hash, ramp};
use crate::office::render::textures::Mark;
use crate::office::rules::scene::{Held, WeaponKind};

const FRAME_SECONDS: f32 = 1.0 / 60.0;
/// Where the arms come from, in the eye's frame.
const RIGHT_ELBOW: Vec3 = vec3(0.3, -0.42, 0.0);
const LEFT_ELBOW: Vec3 = vec3(-0.22, -0.5, -0.2);
/// Where the left hand fetches a round from, out of sight.
const POCKET: Vec3 = vec3(-0.12, -0.5, -0.3);

/// A value that eases from key to key, each a time and a value.
fn track(time: f32, keys: &[(f32, f32)]) -> f32 {
    let steps = keys
        .windows(2)
        .map(|pair| (pair[1].1 - pair[0].1) * ramp(pair[0].0, pair[1].0, time));
    keys[0].1 + steps.sum::<f32>()
}

/// Pitch, yaw and roll.
fn turned(angles: Vec3) -> Quat {
    Quat::from_euler(EulerRot::YXZ, angles.y, angles.x, angles.z)
}

/// `open` is 0 at rest, 1 for loading, and below 0 as it fires.
fn action(kind: WeaponKind, open: f32) -> Affine3A {
    let hinge = Affine3A::from_translation(layout(kind).hinge);
    match kind {
        WeaponKind::Pistol => {
            hinge * Affine3A::from_rotation_x(open * if open > 0.0 { 1.15 } else { 0.05 })
        }
        WeaponKind::Shotgun => {
            hinge * Affine3A::from_rotation_x(-0.04 - open * if open > 0.0 { 0.8 } else { 0.16 })
        }
        // The band is drawn from its slack place by the compasses.
        WeaponKind::Rifle => {
            let slack = open.abs() * 0.9;
            hinge
                * Affine3A::from_translation(Vec3::Z * -0.39 * slack)
                * Affine3A::from_scale(vec3(1.0, 1.0, 1.0 - slack))
        }
    }
}

/// The parts of a weapon at rest.
pub fn assembled(kind: WeaponKind) -> [(Model, Affine3A); 3] {
    let parts = [
        (Piece::Body, Affine3A::IDENTITY),
        (Piece::Action, action(kind, 0.0)),
        (Piece::Round, Affine3A::IDENTITY),
    ];
    parts.map(|(piece, transform)| (Model::Weapon(kind, piece), transform))
}

/// From the weapon's frame to the eye's.
fn carriage(held: &Held, seconds: f32) -> Affine3A {
    let (grip, loose) = (layout(held.kind).grip, 1.0 - 0.85 * held.aim);
    let (kick, settle_per_s) = match held.kind {
        WeaponKind::Pistol => (1.0, 20.0),
        WeaponKind::Shotgun => (1.9, 9.0),
        WeaponKind::Rifle => (1.1, 10.0),
    };
    let since = held.seconds_since_shot.min(10.0) * settle_per_s;
    let recoil = kick * (1.0 + since) * (-since * 1.4).exp() * ramp(-0.3, 0.3, since);
    let (bob, stride) = (held.bob_amount * loose, held.bob_radians);
    let reload = held.reload.unwrap_or(0.0);
    let shown = track(reload, &[(0.0, 0.0), (0.16, 1.0), (0.84, 1.0), (1.0, 0.0)]);
    let slap = track(reload, &[(0.76, 0.0), (0.8, 1.0), (0.9, 0.0)]);
    let away = ramp(0.0, 1.0, held.lowered);
    let shift = held.sway_metres * loose
        + vec3(stride.cos() * 0.009, stride.sin().abs() * 0.01 - 0.005, 0.0) * bob
        + Vec3::Y * (seconds * 1.6).sin() * 0.0015 * loose
        + vec3(0.0, 0.003, 0.032) * recoil
        + vec3(-0.02, -0.035, 0.0) * held.sprint
        + vec3(-0.04, 0.035, -0.03) * shown
        + vec3(0.0, -0.012 * slap - 0.3 * away, 0.0);
    let angles = vec3(
        held.sway_radians.y,
        held.sway_radians.x,
        held.sway_radians.x * 0.8,
    ) * loose
        + vec3(
            0.13 * (0.3 + 0.7 * loose),
            0.0,
            (hash(held.shots, 0) - 0.5) * 0.08,
        ) * recoil
        + vec3(-0.2, 0.6, 0.2) * held.sprint
        + vec3(0.22, 0.5, 0.3) * shown
        + vec3(-0.08 * slap - 0.7 * away, 0.0, 0.0);
    // At the hip it is toed in about its muzzle, which shows its side and leaves the muzzle where tracers start.
    let rest = Affine3A::from_rotation_translation(
        turned(vec3(0.0, 0.07, 0.0) * (1.0 - held.aim)),
        held.kind.muzzle(held.aim),
    );
    rest * Affine3A::from_rotation_translation(turned(angles), grip + shift)
        * Affine3A::from_translation(-grip)
}

/// Calls `put` with every part of the weapon and of both arms, in the eye's frame.
fn arrange(held: &Held, weapon: Affine3A, mut put: impl FnMut(Model, Affine3A)) {
    let (kind, layout) = (held.kind, layout(held.kind));
    let reload = held.reload.unwrap_or(0.0);
    let snap = -track(held.seconds_since_shot, &[(0.04, 1.0), (0.16, 0.0)]);
    let open = match (kind, held.reload) {
        (WeaponKind::Rifle, Some(_)) => track(reload, &[(0.62, 1.0), (0.8, 0.0)]),
        (WeaponKind::Rifle, None) if !held.loaded => 1.0,
        (WeaponKind::Rifle, None) => track(held.seconds_since_shot, &[(0.25, 1.0), (0.6, 0.0)]),
        _ => {
            snap + track(
                reload,
                &[(0.08, 0.0), (0.22, 1.0), (0.72, 1.0), (0.79, 0.0)],
            )
        }
    };
    put(Model::Weapon(kind, Piece::Body), weapon);
    put(
        Model::Weapon(kind, Piece::Action),
        weapon * action(kind, open),
    );

    // The left hand goes to the pocket, brings a round up, sets it in, and shuts the action.
    let over = track(reload, &[(0.46, 1.0), (0.6, 0.0)]);
    let lift = if kind == WeaponKind::Shotgun {
        vec3(-0.1, 0.01, 0.0)
    } else {
        vec3(-0.015, 0.055, 0.0)
    };
    let seat = weapon.transform_point3(layout.round);
    let fetched = POCKET.lerp(
        weapon.transform_point3(layout.round + lift * over),
        ramp(0.2, 0.44, reload),
    );
    if held.reload.is_some() {
        put(
            Model::Weapon(kind, Piece::Round),
            Affine3A::from_translation(fetched - seat) * weapon,
        );
    } else if held.loaded && (kind != WeaponKind::Rifle || open < 0.5) {
        put(
            Model::Weapon(kind, Piece::Round),
            weapon * Affine3A::from_translation(Vec3::Z * -0.35 * open.max(0.0)),
        );
    }
    let shut = match kind {
        WeaponKind::Rifle => Vec3::Z * track(reload, &[(0.6, 0.0), (0.64, -0.12), (0.8, 0.14)]),
        _ => Vec3::Y * track(reload, &[(0.6, 0.0), (0.71, 0.09), (0.79, 0.03)]),
    };
    let busy = track(reload, &[(0.0, 0.0), (0.18, 1.0), (0.82, 1.0), (1.0, 0.0)]);
    let under = Quat::from_mat3(&Mat3::from_cols(Vec3::Y, Vec3::NEG_Z, Vec3::NEG_X));
    let (idle, idle_turn) = match layout.support {
        Some(support) => (
            weapon.transform_point3(support),
            Quat::from_rotation_y(0.35) * under,
        ),
        None => (POCKET, Quat::IDENTITY),
    };
    let working = fetched + weapon.transform_vector3(shut + vec3(-0.042, 0.0, 0.0));
    let pinching = Quat::from_rotation_y(-0.9) * Quat::from_rotation_z(-1.1);
    let turn = Quat::from_mat3a(&weapon.matrix3) * idle_turn.slerp(pinching, busy);
    let left = Affine3A::from_rotation_translation(turn, idle.lerp(working, busy));
    let right = weapon
        * Affine3A::from_rotation_translation(Quat::from_rotation_x(RAKE_RADIANS), layout.grip);
    let arms = [
        (Thing::RightHand, right, WRIST, RIGHT_ELBOW),
        (Thing::LeftHand, left, WRIST.with_x(-WRIST.x), LEFT_ELBOW),
    ];
    for (hand, transform, wrist, elbow) in arms {
        let wrist = transform.transform_point3(wrist);
        let reach = Quat::from_rotation_arc(
            Vec3::Y,
            (elbow - Vec3::Y * held.lowered * 0.4 - wrist).normalize(),
        );
        put(Model::Thing(hand), transform);
        put(
            Model::Thing(Thing::Sleeve),
            Affine3A::from_rotation_translation(reach, wrist),
        );
    }
}

/// The flash lasts three frames, or for some shots two.
fn is_flashing(held: &Held) -> bool {
    let frames = if hash(held.shots, 1) < 0.35 { 2.0 } else { 3.0 };
    held.shots > 0 && held.seconds_since_shot < (frames - 0.1) * FRAME_SECONDS
}

impl Filling<'_> {
    pub(super) fn held(&mut self) {
        let Some(held) = &self.scene.held else {
            return;
        };
        let (eye, weapon) = (self.camera.frame, carriage(held, self.scene.seconds));
        arrange(held, weapon, |model, transform| {
            let mesh = model.at(Detail::Fine);
            let extent = self.stage.models.extent(mesh);
            if self.camera.frames(
                (eye * transform).transform_point3(extent.centre),
                extent.radius,
            ) {
                let instance = self.instance(
                    eye * transform,
                    self.camera.position - Vec3::Y * 0.1,
                    Vec3::ZERO,
                );
                self.lists.held.push((mesh, instance));
            }
        });
        if is_flashing(held) {
            self.flash(held, eye * weapon);
        }
    }

    /// Two sprites: a star that faces the eye, and a tongue of flame along the line of fire.
    fn flash(&mut self, held: &Held, weapon: Affine3A) {
        let size = match held.kind {
            WeaponKind::Pistol => 0.1,
            WeaponKind::Shotgun => 0.19,
            WeaponKind::Rifle => 0.13,
        } * (0.8 + 0.4 * hash(held.shots, 2))
            * (1.0 - 0.35 * held.aim);
        let (muzzle, fading) = (
            Vec3::from(weapon.translation),
            1.0 - held.seconds_since_shot * 12.0,
        );
        let ahead = weapon.transform_vector3(Vec3::NEG_Z);
        let turn = hash(held.shots, 3) * TAU + held.seconds_since_shot / FRAME_SECONDS * FRAC_PI_2;
        self.sprite(
            muzzle + ahead * 0.03,
            size,
            turn,
            Look::glowing(Mark::Star, FIRE * 4.0 * fading),
        );
        self.streak(
            muzzle,
            muzzle + ahead * size * 5.0,
            size * 0.6,
            Look::glowing(Mark::Flame, FIRE * 3.0 * fading),
        );
        self.lists.flash = PointLight {
            position: muzzle + ahead * 0.1 + Vec3::Y * 0.12,
            colour: FIRE * size * 11.0 * fading,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at_rest(kind: WeaponKind) -> Held {
        Held {
            kind,
            loaded: true,
            seconds_since_shot: 9.0,
            ..Held::default()
        }
    }

    #[test]
    fn the_muzzle_is_where_tracers_start() {
        for (kind, aim) in WeaponKind::ALL.into_iter().zip([0.0, 0.5, 1.0]) {
            let muzzle = Vec3::from(
                carriage(
                    &Held {
                        aim,
                        ..at_rest(kind)
                    },
                    0.0,
                )
                .translation,
            );
            assert!(muzzle.distance(kind.muzzle(aim)) < 1e-4);
        }
    }

    #[test]
    fn a_reload_ends_in_the_pose_that_follows_it() {
        for kind in WeaponKind::ALL {
            let [ending, ready] = [Some(1.0), None].map(|reload| {
                let (held, mut parts) = (
                    Held {
                        reload,
                        ..at_rest(kind)
                    },
                    Vec::new(),
                );
                arrange(&held, carriage(&held, 0.0), |_, transform| {
                    parts.push(transform)
                });
                parts
            });
            assert_eq!(ending.len(), ready.len());
            assert!(
                ending
                    .iter()
                    .zip(ready)
                    .all(|(a, b)| a.abs_diff_eq(b, 1e-3)),
                "{kind:?}"
            );
        }
    }

    #[test]
    fn some_flashes_are_a_frame_shorter() {
        let lit_at = |frame: f32| {
            let shot = |shots| Held {
                shots,
                seconds_since_shot: frame * FRAME_SECONDS,
                ..Held::default()
            };
            (1..=100).filter(|&shots| is_flashing(&shot(shots))).count()
        };
        assert_eq!((lit_at(1.0), lit_at(3.0)), (100, 0));
        assert!((40..90).contains(&lit_at(2.0)));
    }
}
