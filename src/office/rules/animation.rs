//! How supervisors move: a gait for the legs, and key poses over it for everything else.

use std::f32::consts::{PI, TAU};

use glam::{Vec3, vec3};

use super::{motion::ease, posture::Posture, tuning::Attack};
use crate::combat::Blend;

/// How far a mannequin of scale 1 goes in two steps.
pub fn cycle_metres(speed: f32) -> f32 {
    0.75 + 0.38 * speed
}

/// Standing, walking or running at `velocity`, which is in its own frame and for scale 1.
/// The left foot lands at `phase` 0 and the right at 0.5.
pub fn gait(velocity: Vec3, phase: f32, seconds: f32) -> Posture {
    let (heading, speed) = velocity.normalize_and_length();
    let (moving, run) = (ease(speed / 0.7), ease((speed - 2.0) / 1.2));
    let mix = |walking: f32, running: f32| walking + (running - walking) * run;
    let planted = mix(0.58, 0.34);
    let stride = cycle_metres(speed) * planted * moving;
    let foot = |phase: f32| {
        let swing = ((phase - planted) / (1.0 - planted)).max(0.0);
        let along = match phase < planted {
            true => 0.5 - phase / planted,
            false => ease(swing) - 0.5,
        };
        // A runner's heel kicks up early.
        let lift = (swing.powf(mix(0.9, 0.65)) * PI).sin() * mix(0.11, 0.36) * moving;
        heading * (along - 0.1 * run) * stride + Vec3::Y * lift
    };
    // A sidestep sets the feet apart, so that they close up and never cross.
    let apart = Vec3::X * (heading.x.abs() * stride * 0.5 - 0.03).clamp(0.0, 0.3);
    let (sway, reach) = (phase * TAU).sin_cos();
    let (sway, reach) = (sway * moving, reach * moving * -heading.z);
    let dip = mix(0.045, 0.1) + mix(0.028, 0.04) * ((phase - mix(0.02, 0.17)) * 2.0 * TAU).cos();
    let breath = (seconds * 1.7).sin() * 0.015;
    let (lean, twist) = (mix(0.03, 0.26) * moving * heading.z, reach * mix(0.1, 0.18));
    let swing = reach * mix(0.42, 0.85);
    let elbow = |forwards: f32| mix(0.18 + 0.2 * moving, 1.45) + 0.3 * forwards;
    Posture {
        hips_metres: vec3(-sway * mix(0.025, 0.01), -0.008 - dip * moving, 0.0),
        pelvis: vec3(lean * 0.5, -twist, -sway * 0.04),
        chest: vec3(lean * 0.7 + breath, twist * 2.2, sway * 0.06),
        head: vec3(-lean * 0.9 - breath, -twist * 1.2, 0.0),
        arms: [vec3(-swing, 0.0, -0.1), vec3(swing, 0.0, 0.1)],
        elbows: [elbow(-swing), elbow(swing)],
        feet_metres: [foot(phase) - apart, foot((phase + 0.5).fract()) + apart],
    }
}

/// The pose at the top of an attack's wind-up, over a `gait`.
pub fn wound(attack: Attack, gait: &Posture) -> Posture {
    let (chest, arms, elbows) = match attack {
        Attack::Swipe => (
            vec3(0.25, -0.6, 0.1),
            [vec3(1.1, 0.0, -0.3), vec3(2.5, 0.0, 0.7)],
            [0.6, 1.0],
        ),
        Attack::Throw => (
            vec3(0.18, -0.7, 0.0),
            [vec3(1.5, 0.6, -0.1), vec3(2.6, 0.0, 0.45)],
            [0.1, 1.5],
        ),
        Attack::Sweep => (
            vec3(-0.1, 0.85, 0.0),
            [vec3(-0.3, 0.0, -0.5), vec3(1.6, 0.9, 0.0)],
            [0.5, 1.6],
        ),
        Attack::Slam => (
            vec3(0.3, 0.0, 0.0),
            [vec3(2.75, 0.0, -0.1), vec3(2.75, 0.0, 0.1)],
            [0.7, 0.7],
        ),
    };
    braced(gait, vec3(0.0, -0.03, 0.05), chest, arms, elbows)
}

/// The pose that an attack ends in.
pub fn struck(attack: Attack, gait: &Posture) -> Posture {
    let (drop, chest, arms, elbows) = match attack {
        Attack::Swipe => (
            0.12,
            vec3(-0.4, 0.65, -0.1),
            [vec3(-0.6, 0.0, -0.4), vec3(1.3, 0.3, -0.3)],
            [0.8, 0.2],
        ),
        Attack::Throw => (
            0.08,
            vec3(-0.28, 0.5, 0.0),
            [vec3(-0.5, 0.0, -0.25), vec3(1.65, -0.45, 0.0)],
            [1.0, 0.1],
        ),
        Attack::Sweep => (
            0.08,
            vec3(0.05, -0.6, 0.0),
            [vec3(0.3, 0.0, -0.7), vec3(1.5, -0.45, 0.0)],
            [0.3, 0.05],
        ),
        Attack::Slam => (
            0.42,
            vec3(-1.0, 0.0, 0.0),
            [vec3(1.35, 0.0, 0.05), vec3(1.35, 0.0, -0.05)],
            [0.15, 0.15],
        ),
    };
    braced(gait, vec3(0.0, -drop, -0.08), chest, arms, elbows)
}

/// An upper body over a gait, with the head kept on the target and the feet set apart.
fn braced(gait: &Posture, hips: Vec3, chest: Vec3, arms: [Vec3; 2], elbows: [f32; 2]) -> Posture {
    let stance = vec3(0.05, 0.0, 0.14);
    Posture {
        hips_metres: gait.hips_metres + hips,
        pelvis: gait.pelvis * 0.5 + chest * 0.3,
        chest: chest * 0.7,
        head: chest * -0.7,
        arms,
        elbows,
        feet_metres: [gait.feet_metres[0] - stance, gait.feet_metres[1] + stance],
    }
}

/// Off balance after a blow along `shove`, which is in its own frame and no longer than 1.
/// `progress` runs from 0 to 1.
pub fn reeling(gait: &Posture, shove: Vec3, progress: f32) -> Posture {
    let flail = (progress * 9.0).sin() * 0.35;
    let tilt = vec3(shove.z, shove.x * 0.6, -shove.x);
    let thrown = Posture {
        hips_metres: gait.hips_metres + shove * 0.08 - Vec3::Y * 0.07,
        pelvis: tilt * 0.2,
        chest: tilt * 0.42,
        head: tilt * 0.3,
        arms: [vec3(1.0 + flail, 0.0, -0.7), vec3(0.8 - flail, 0.0, 0.8)],
        elbows: [0.9, 0.6],
        feet_metres: gait.feet_metres,
    };
    thrown.blend(gait, ease(progress * 2.0 - 1.0))
}

/// At lunch: slumped over its wrist, watching the time.
pub fn resting(gait: &Posture) -> Posture {
    Posture {
        chest: gait.chest + vec3(-0.12, 0.15, 0.0),
        head: vec3(-0.6, 0.2, 0.1),
        arms: [vec3(0.75, -0.9, -0.3), vec3(0.05, 0.0, 0.06)],
        elbows: [1.55, 0.1],
        ..*gait
    }
}
