//! Weapons, the same for both sides: cadence, bursts, spread, magazines and reloading.

use std::f32::consts::TAU;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::base::{
    random::Random,
    time::{TICK_SECONDS, ticks},
};

/// A kind of weapon, as a data file gives it.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct WeaponSpec {
    /// Of each pellet.
    pub damage: f32,
    /// How hard each pellet shoves what it hits.
    pub force: f32,
    pub metres_per_second: f32,
    pub range_metres: f32,
    /// From the last shot of one pull of the trigger to the first of the next.
    pub cooldown_seconds: f32,
    /// Shots to a pull of the trigger.
    pub burst: u32,
    pub burst_gap_seconds: f32,
    /// Bullets to a shot.
    pub pellets: u32,
    /// The half-angle of the cone that each pellet strays within.
    pub spread_degrees: f32,
    /// The whole angle that the pellets are laid out evenly across.
    pub fan_degrees: f32,
    /// Without one, it never runs out.
    pub magazine: Option<u32>,
    pub reload_seconds: f32,
}

impl Default for WeaponSpec {
    fn default() -> Self {
        Self {
            damage: 1.0,
            force: 0.0,
            metres_per_second: 100.0,
            range_metres: 60.0,
            cooldown_seconds: 1.0,
            burst: 1,
            burst_gap_seconds: 0.1,
            pellets: 1,
            spread_degrees: 0.0,
            fan_degrees: 0.0,
            magazine: None,
            reload_seconds: 1.0,
        }
    }
}

impl WeaponSpec {
    /// How far pellet number `pellet` leaves the aim, as yaw and pitch in radians.
    /// `spread` multiplies the weapon's own.
    pub fn stray(&self, pellet: u32, spread: f32, random: &mut Random) -> Vec2 {
        let across = match self.pellets {
            0 | 1 => 0.0,
            count => pellet as f32 / (count - 1) as f32 - 0.5,
        };
        // Each pellet keeps to its own sector, so that a blast never clumps on one side.
        let sector = (pellet as f32 + random.unit()) / self.pellets.max(1) as f32;
        let radius = self.spread_degrees.to_radians() * spread * random.unit().sqrt();
        Vec2::from_angle(sector * TAU) * radius + Vec2::X * across * self.fan_degrees.to_radians()
    }
}

/// What the bearer's stats make of a weapon. Each is a factor.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Handling {
    pub fire_rate: f32,
    pub reload_rate: f32,
    pub magazine: f32,
}

impl Handling {
    pub const PLAIN: Self = Self {
        fire_rate: 1.0,
        reload_rate: 1.0,
        magazine: 1.0,
    };

    pub fn magazine_of(&self, spec: &WeaponSpec) -> u32 {
        (spec.magazine.unwrap_or(0) as f32 * self.magazine).round() as u32
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ammunition {
    pub loaded: u32,
    pub spare: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum WeaponEvent {
    Shot,
    Reloaded,
}

/// One weapon in someone's hands.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Weapon {
    pub ammunition: Ammunition,
    wait_ticks: u32,
    shots_owed: u32,
    reload: Option<f32>,
}

impl Weapon {
    pub fn new(ammunition: Ammunition) -> Self {
        Self {
            ammunition,
            ..Self::default()
        }
    }

    /// From 0 to 1 through a reload, if there is one.
    pub fn reload_progress(&self) -> Option<f32> {
        self.reload
    }

    /// Whether it is between pulls of the trigger and not being reloaded.
    pub fn is_idle(&self) -> bool {
        self.wait_ticks == 0 && self.shots_owed == 0 && self.reload.is_none()
    }

    pub fn is_empty(&self, spec: &WeaponSpec) -> bool {
        spec.magazine.is_some() && self.ammunition.loaded == 0
    }

    /// Starts a burst if it is idle. The shots come out of [`Self::tick`].
    pub fn pull_trigger(&mut self, spec: &WeaponSpec) {
        if self.is_idle() {
            self.shots_owed = spec.burst;
        }
    }

    pub fn can_reload(&self, spec: &WeaponSpec, handling: Handling) -> bool {
        let Ammunition { loaded, spare } = self.ammunition;
        self.reload.is_none() && spare > 0 && loaded < handling.magazine_of(spec)
    }

    pub fn start_reload(&mut self) {
        (self.reload, self.shots_owed) = (Some(0.0), 0);
    }

    /// Abandons a burst or a reload. No ammunition is lost.
    pub fn interrupt(&mut self) {
        (self.reload, self.shots_owed) = (None, 0);
    }

    pub fn tick(&mut self, spec: &WeaponSpec, handling: Handling) -> Option<WeaponEvent> {
        let event = match self.reload {
            Some(progress) => self.load(progress, spec, handling),
            None => self.shoot(spec, handling),
        };
        self.wait_ticks = self.wait_ticks.saturating_sub(1);
        event
    }

    fn load(&mut self, done: f32, spec: &WeaponSpec, handling: Handling) -> Option<WeaponEvent> {
        let done = done + TICK_SECONDS * handling.reload_rate / spec.reload_seconds;
        self.reload = (done < 1.0).then_some(done);
        self.reload.is_none().then(|| {
            let Ammunition { loaded, spare } = &mut self.ammunition;
            let room = handling.magazine_of(spec).saturating_sub(*loaded);
            let moved = room.min(*spare);
            (*loaded, *spare) = (*loaded + moved, *spare - moved);
            WeaponEvent::Reloaded
        })
    }

    fn shoot(&mut self, spec: &WeaponSpec, handling: Handling) -> Option<WeaponEvent> {
        if self.is_empty(spec) {
            self.shots_owed = 0;
        }
        if self.shots_owed == 0 || self.wait_ticks > 0 {
            return None;
        }
        self.shots_owed -= 1;
        self.ammunition.loaded = self.ammunition.loaded.saturating_sub(1);
        self.wait_ticks = ticks(match self.shots_owed {
            0 => spec.cooldown_seconds / handling.fire_rate,
            _ => spec.burst_gap_seconds,
        });
        Some(WeaponEvent::Shot)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spec(source: &str) -> WeaponSpec {
        toml::from_str(source).unwrap()
    }

    /// The ticks on which shots leave while the trigger is held.
    fn shots(weapon: &mut Weapon, spec: &WeaponSpec, ticks: u32) -> Vec<u32> {
        let fired = |_: &u32| {
            weapon.pull_trigger(spec);
            weapon.tick(spec, Handling::PLAIN) == Some(WeaponEvent::Shot)
        };
        (0..ticks).filter(fired).collect()
    }

    #[test]
    fn bursts_keep_their_cadence() {
        let spec = spec("burst = 3\nburst_gap_seconds = 0.1\ncooldown_seconds = 0.5");
        assert_eq!(shots(&mut Weapon::default(), &spec, 50), [0, 6, 12, 42, 48]);
    }

    #[test]
    fn a_magazine_runs_dry_and_reloads_from_what_is_spare() {
        let spec = spec("magazine = 4\ncooldown_seconds = 0.1\nreload_seconds = 0.5");
        let (loaded, spare) = (2, 3);
        let mut weapon = Weapon::new(Ammunition { loaded, spare });
        assert_eq!(shots(&mut weapon, &spec, 60).len(), 2);
        weapon.start_reload();
        assert!(shots(&mut weapon, &spec, 29).is_empty());
        assert_eq!(shots(&mut weapon, &spec, 60).len(), 3);
        assert!(!weapon.can_reload(&spec, Handling::PLAIN));
    }

    #[test]
    fn a_fan_is_even_and_a_spread_stays_in_its_cone() {
        let mut random = Random::new(1, "stray");
        let fan = spec("pellets = 3\nfan_degrees = 40");
        let yaws = [0, 1, 2].map(|n| fan.stray(n, 1.0, &mut random).x.to_degrees().round());
        assert_eq!(yaws, [-20.0, 0.0, 20.0]);
        let cone = spec("pellets = 200\nspread_degrees = 4");
        let strays = (0..200).map(|n| cone.stray(n, 0.5, &mut random).length().to_degrees());
        assert!((1.8..=2.0).contains(&strays.fold(0.0, f32::max)));
    }
}
