//! Small pieces of arithmetic for things that move.

use std::f32::consts::{PI, TAU};

use glam::{EulerRot, Quat, Vec2, Vec3};

use crate::base::{random::Random, time::TICK_SECONDS};

/// The yaw and pitch that face along a direction.
pub fn angles_of(direction: Vec3) -> Vec2 {
    let level = direction.x.hypot(direction.z);
    Vec2::new((-direction.x).atan2(-direction.z), direction.y.atan2(level))
}

/// The direction that a yaw and a pitch face.
pub fn direction_of(angles: Vec2) -> Vec3 {
    Quat::from_euler(EulerRot::YXZ, angles.x, angles.y, 0.0) * Vec3::NEG_Z
}

/// The shortest turn from one yaw to another.
pub fn turn_between(from: f32, to: f32) -> f32 {
    (to - from + PI).rem_euclid(TAU) - PI
}

/// Moves towards `target` by one tick at `per_second`, without passing it.
pub fn approach(value: f32, target: f32, per_second: f32) -> f32 {
    let step = per_second * TICK_SECONDS;
    target.max(value - step).min(value + step)
}

/// From 0 to 1 with gentle ends, as `amount` goes from 0 to 1.
pub fn ease(amount: f32) -> f32 {
    let t = amount.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// A point in the cube from -1 to 1.
pub fn scatter(random: &mut Random) -> Vec3 {
    Vec3::from_array([(); 3].map(|()| random.between(-1.0, 1.0)))
}

/// Something that is knocked and settles back to zero.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Spring {
    pub value: Vec3,
    pub velocity: Vec3,
}

impl Spring {
    /// `stiffness` is in radians a second. It overshoots when `damping` is under 1.
    pub fn tick(&mut self, stiffness: f32, damping: f32) {
        let pull = self.value * stiffness + self.velocity * 2.0 * damping;
        self.velocity -= pull * stiffness * TICK_SECONDS;
        self.value += self.velocity * TICK_SECONDS;
    }
}
