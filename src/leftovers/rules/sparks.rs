//! The specks that every shot and hit throws off. They change nothing.

use std::f32::consts::TAU;

use glam::Vec2;

use crate::base::random::Random;
use crate::base::time::TICK_SECONDS;
use crate::combat::Pool;

const MOST: usize = 256;

/// Each is the name of a sprite.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Glint {
    Grain,
    Dust,
    Star,
    #[strum(serialize = "bubble")]
    Wisp,
    Note,
    Heart,
    Coin,
    Ring,
}

#[derive(Debug, Clone, Copy)]
pub struct Spark {
    pub glint: Glint,
    pub at: Vec2,
    /// From 0 to 1 through its life.
    pub age: f32,
    velocity: Vec2,
    seconds: f32,
}

#[derive(Debug)]
pub struct Sparks {
    pub all: Pool<Spark>,
    random: Random,
}

impl Default for Sparks {
    fn default() -> Self {
        Self {
            all: Pool::capped(MOST),
            random: Random::default(),
        }
    }
}

impl Sparks {
    fn add(&mut self, glint: Glint, at: Vec2, velocity: Vec2, seconds: f32) {
        self.all.spawn(Spark {
            glint,
            at,
            age: 0.0,
            velocity,
            seconds,
        });
    }

    pub fn burst(&mut self, glint: Glint, at: Vec2, count: u32, speed: f32) {
        for _ in 0..count {
            let (turn, pace) = (self.random.between(0.0, TAU), self.random.between(0.5, 1.5));
            self.add(
                glint,
                at,
                Vec2::from_angle(turn) * speed * pace,
                0.15 + 0.06 * speed * pace,
            );
        }
    }

    pub fn rise(&mut self, glint: Glint, from: Vec2) {
        self.add(glint, from - Vec2::Y, Vec2::NEG_Y * 4.0, 0.9);
    }

    pub fn ring(&mut self, at: Vec2) {
        self.add(Glint::Ring, at, Vec2::ZERO, 0.35);
    }

    pub fn tick(&mut self) {
        self.all.retain(|spark| {
            spark.at += spark.velocity * TICK_SECONDS;
            spark.velocity *= 0.93;
            spark.age += TICK_SECONDS / spark.seconds;
            spark.age < 1.0
        });
    }
}
