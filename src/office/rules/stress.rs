//! A load far beyond any real shift, for the benchmark and the test of allocation.

use glam::{IVec2, Vec2, Vec3};

use super::{
    bullets::{Bullet, Shooter},
    day::Day,
    intent::{Assists, Intent},
    motion::direction_of,
    phase::Phase,
    progress::Progress,
    scene::{MannequinKind, WeaponKind},
    skeleton::Bone,
};
use crate::{
    combat::Sweep,
    office::level::{Grid, Spot},
    story::Effect,
};

const SUPERVISORS: usize = 200;
const BULLETS: usize = 2000;
/// At this rate all twenty ragdolls are under two seconds old, so none has gone to sleep.
const TICKS_TO_A_FALL: u32 = 6;

impl Day {
    /// Tops the floor up to the full load, then runs an ordinary tick in which the player runs in
    /// a circle, firing.
    pub fn tick_under_load(&mut self, effects: &mut Vec<Effect>) {
        self.phase = Phase::Working;
        let oldest = self.supervisors.iter().next().map(|(handle, _)| handle);
        if let Some(oldest) = oldest.filter(|_| self.ticks.is_multiple_of(TICKS_TO_A_FALL)) {
            self.fell(oldest, Bone::Chest);
        }
        while self.supervisors.len() < SUPERVISORS {
            let (kind, spot) = (MannequinKind::ALL[self.random.below(5)], self.anywhere());
            self.hire(kind, spot);
        }
        while self.bullets.len() < BULLETS {
            let spot = self.anywhere();
            let muzzle = spot.position + Vec3::Y * self.random.between(1.0, 1.8);
            let end = muzzle + direction_of(Vec2::X * spot.yaw) * 60.0;
            let weapon = WeaponKind::Pistol;
            let (by, speed) = match self.random.chance(0.65) {
                true => (Shooter::Player { weapon, muzzle }, 30.0),
                false => (Shooter::Supervisor, 13.0),
            };
            let bullet = Bullet::new(by, Sweep::between(muzzle, end), speed, 4.0, &self.physics);
            self.bullets.spawn(bullet);
        }
        let intent = Intent {
            walk: Vec2::Y,
            look_radians: Vec2::X * 0.02,
            fire: true,
            ..Intent::default()
        };
        let assists = Assists {
            invulnerable: true,
            ..Assists::default()
        };
        self.tick(&intent, assists, &mut Progress::default(), effects);
    }

    fn anywhere(&mut self) -> Spot {
        let grid = &self.level.grid;
        loop {
            let cell = IVec2::from(
                grid.size
                    .to_array()
                    .map(|n| self.random.below(n as usize) as i32),
            );
            if grid.walkable(cell) {
                let yaw = self.random.between(0.0, std::f32::consts::TAU);
                let position = Grid::centre_of(cell);
                return Spot { position, yaw };
            }
        }
    }
}
