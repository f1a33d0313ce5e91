//! Everything that flies: Ash's salt, Bo's notes, and what ghosts have to say.

use glam::{Vec2, Vec3Swizzles};

use super::floor::tile_of;
use super::ghost::{Blow, Ghost};
use super::sparks::Glint;
use super::{Night, Stat};
use crate::combat::{Flight, Guard, Handle, Pool, Reaction, Stats, Sweep, WeaponSpec};
use crate::sound::Cue;

const RADIUS_METRES: f32 = 0.12;
/// Smaller than a cleaner looks, so that a near miss is a miss.
const HURT_METRES: f32 = 0.3;
const PARRY_METRES: f32 = 1.3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Missile {
    Salt,
    Note,
    Moan,
}

#[derive(Debug, Clone, Copy)]
pub struct Bullet {
    pub missile: Missile,
    pub flight: Flight,
    damage: f32,
    force: f32,
    pierces: u32,
    bounces: u32,
    /// The latest ghosts that it has gone through, which it does not hit again.
    through: [Option<Handle<Ghost>>; 2],
}

fn flight(from: Vec2, way: Vec2, metres: f32, metres_per_second: f32) -> Flight {
    let (origin, direction) = (from.extend(0.0), way.extend(0.0));
    Flight::new(
        Sweep {
            origin,
            direction,
            metres,
        },
        metres_per_second,
    )
}

impl Bullet {
    pub fn new(missile: Missile, spec: &WeaponSpec, from: Vec2, way: Vec2) -> Self {
        Self {
            missile,
            flight: flight(from, way, spec.range_metres, spec.metres_per_second),
            damage: spec.damage,
            force: spec.force,
            pierces: 0,
            bounces: 0,
            through: [None; 2],
        }
    }

    pub fn improved(self, stats: &Stats<Stat>, strength: f32, pierces: u32) -> Self {
        Self {
            damage: self.damage * strength,
            pierces: pierces + stats.get(Stat::Pierce) as u32,
            bounces: stats.get(Stat::Bounces) as u32,
            ..self
        }
    }

    pub fn at(&self) -> Vec2 {
        self.flight.path.at(self.flight.flown_metres).xy()
    }

    pub fn velocity(&self) -> Vec2 {
        self.flight.path.direction.xy() * self.flight.metres_per_second
    }
}

impl Night {
    pub(super) fn tick_bullets(&mut self) {
        let mut bullets = std::mem::replace(&mut self.bullets, Pool::empty());
        let parrying = self.guard() == Some(Guard::Parry);
        bullets.retain(|bullet| {
            let sweep = bullet.flight.advance();
            let spent = match bullet.missile {
                Missile::Moan => self.threaten(bullet, sweep, parrying),
                Missile::Salt | Missile::Note => self.sting(bullet, sweep),
            };
            !spent && !bullet.flight.is_over() && self.clears_walls(bullet, sweep)
        });
        self.bullets = bullets;
    }

    /// Returns whether the bullet is spent.
    fn threaten(&mut self, bullet: &mut Bullet, sweep: Sweep, parrying: bool) -> bool {
        let lead = self.cleaners[self.lead].at.extend(0.0);
        if parrying && sweep.passes(lead, PARRY_METRES) {
            let (at, back) = (bullet.at(), -sweep.direction.xy());
            *bullet = Bullet::new(Missile::Note, &self.tuning.note, at, back).improved(
                &self.stats,
                2.0 * self.stats.get(Stat::Damage),
                0,
            );
            self.sparks.ring(at);
            self.play(Cue::Parry);
            return false;
        }
        sweep.passes(lead, HURT_METRES) && self.hurt()
    }

    /// Returns whether the bullet is spent.
    fn sting(&mut self, bullet: &mut Bullet, sweep: Sweep) -> bool {
        let near = self
            .crowd
            .near(&self.floor, sweep.at(sweep.metres / 2.0).xy());
        let hit = near.iter().find(|ghost| {
            sweep.passes(ghost.at.extend(0.0), ghost.radius_metres + RADIUS_METRES)
                && !bullet.through.contains(&Some(ghost.handle))
        });
        let Some(handle) = hit.map(|ghost| ghost.handle) else {
            return false;
        };
        let Bullet {
            damage,
            force,
            pierces,
            ..
        } = *bullet;
        let (way, reaction) = (sweep.direction.xy(), Reaction::KnockBack);
        self.strike(
            handle,
            Blow {
                way,
                damage,
                force,
                reaction,
            },
        );
        bullet.through = [Some(handle), bullet.through[0]];
        bullet.pierces = pierces.saturating_sub(1);
        pierces == 0
    }

    /// Bounces it off a wall if it can. Returns whether it flies on.
    fn clears_walls(&mut self, bullet: &mut Bullet, sweep: Sweep) -> bool {
        let (from, to) = (sweep.origin.xy(), bullet.at());
        if self.floor.is_clear(tile_of(to)) {
            return true;
        }
        self.sparks.burst(Glint::Grain, from, 1, 2.0);
        let Some(bounces) = bullet.bounces.checked_sub(1) else {
            return false;
        };
        let sideways = !self.floor.is_clear(tile_of(from.with_x(to.x)));
        let way = sweep.direction.xy()
            * if sideways {
                Vec2::new(-1.0, 1.0)
            } else {
                Vec2::new(1.0, -1.0)
            };
        let Flight {
            path,
            metres_per_second,
            ..
        } = bullet.flight;
        bullet.flight = flight(from, way, path.metres, metres_per_second);
        (bullet.bounces, bullet.through) = (bounces, [None; 2]);
        true
    }
}
