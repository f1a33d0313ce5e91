//! Coffee, supplies and weapons: where they wait, who drops them, and what they do.

use glam::Vec3;

use super::{
    day::Day,
    feedback::Recent,
    motion::ease,
    scene::{self, PickupKind, WeaponKind},
    tuning::Stat,
};
use crate::{
    base::time::TICK_SECONDS,
    combat::Pool,
    office::level::{Level, Supply},
    sound::Cue,
};

const REACH_METRES: f32 = 1.15;

#[derive(Debug, Clone, Copy, PartialEq)]
struct Pickup {
    kind: PickupKind,
    position: Vec3,
    /// Negative while its spot waits to be restocked.
    age_seconds: f32,
    /// How long a dropped one lies there. Without this it belongs to its spot, and comes back.
    life_seconds: Option<f32>,
}

pub struct Pickups(Pool<Pickup>);

impl Pickups {
    pub(super) fn new(level: &Level) -> Self {
        let mut pool = Pool::growing(64);
        for spot in &level.pickups {
            pool.spawn(Pickup {
                kind: match spot.supply {
                    Supply::Health => PickupKind::Coffee,
                    Supply::Ammunition => PickupKind::Ammunition,
                },
                position: spot.position,
                age_seconds: 1.0,
                life_seconds: None,
            });
        }
        Self(pool)
    }

    pub(super) fn restock(&mut self) {
        for (_, pickup) in self.0.iter_mut() {
            pickup.age_seconds = pickup.age_seconds.max(0.0);
        }
    }

    /// A weapon that is waiting to be picked up, and where.
    pub fn weapon(&self) -> Option<(WeaponKind, Vec3)> {
        self.0.values().find_map(|pickup| match pickup.kind {
            PickupKind::Weapon(kind) => Some((kind, pickup.position)),
            _ => None,
        })
    }

    /// Those that can be taken.
    pub fn lying(&self) -> impl Iterator<Item = scene::Pickup> {
        let there = self.0.values().filter(|pickup| pickup.age_seconds >= 0.0);
        there.map(|pickup| {
            let left = pickup.life_seconds.unwrap_or(f32::MAX) - pickup.age_seconds;
            scene::Pickup {
                kind: pickup.kind,
                position: pickup.position,
                size: ease(pickup.age_seconds * 4.0) * ease(left),
            }
        })
    }
}

impl Day {
    pub(super) fn tick_pickups(&mut self) {
        let (feel, player, hands) = (&self.tuning.feel, &mut self.player, &mut self.hands);
        self.pickups.0.retain(|pickup| {
            pickup.age_seconds += TICK_SECONDS;
            let near = pickup.position.distance(player.feet) < REACH_METRES;
            let taken = near
                && pickup.age_seconds >= 0.0
                && match pickup.kind {
                    PickupKind::Coffee if player.morale >= player.stats.get(Stat::Morale) => false,
                    PickupKind::Coffee => {
                        player.cheer(feel.pickups.coffee_morale);
                        player.stats.apply(feel.pickups.coffee_buff);
                        true
                    }
                    PickupKind::Ammunition => hands.refill(&feel.weapons),
                    PickupKind::Weapon(kind) => {
                        hands.give(kind, &feel.weapons, &player.stats);
                        true
                    }
                };
            if taken {
                pickup.age_seconds = -feel.pickups.restock_seconds;
                self.feedback.pickup = Some(Recent::now(pickup.kind));
                self.effects.push(Cue::Pickup.into());
            }
            (pickup.life_seconds).is_none_or(|life| !taken && pickup.age_seconds < life)
        });
    }

    /// What a fallen supervisor leaves: a weapon that is due, or perhaps what the player lacks most.
    pub(super) fn drop_loot(&mut self, position: Vec3, generous: bool) {
        let (feel, stats) = (&self.tuning.feel, &self.player.stats);
        let lying = |kind| self.pickups.lying().any(|pickup| pickup.kind == kind);
        let due = WeaponKind::ALL.into_iter().find(|&kind| {
            let missing = self.hands.ammunition(kind).is_none() && !lying(PickupKind::Weapon(kind));
            missing && feel.weapons[kind].from_hour <= Some(self.clock.hour())
        });
        let boxes = self.hands.boxes_left(&feel.weapons);
        let thirst = 1.0 - self.player.morale / stats.get(Stat::Morale);
        let lucky = generous || boxes < 1.0 || self.random.chance(stats.get(Stat::DropChance));
        let (kind, life_seconds) = match due {
            Some(kind) => (PickupKind::Weapon(kind), f32::MAX),
            None if !lucky => return,
            None if boxes >= 1.0 && self.random.chance(thirst) => {
                (PickupKind::Coffee, feel.pickups.dropped_seconds)
            }
            None => (PickupKind::Ammunition, feel.pickups.dropped_seconds),
        };
        self.pickups.0.spawn(Pickup {
            kind,
            position,
            age_seconds: 0.0,
            life_seconds: Some(life_seconds),
        });
    }
}
