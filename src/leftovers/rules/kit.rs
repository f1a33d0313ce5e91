//! What the cleaners carry from floor to floor, and how they come by it and lose it.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::cleaner::{ASH, all_round};
use super::floor::Fixture;
use super::sparks::Glint;
use super::{Ending, Night, Stat};
use crate::base::time::{TICK_SECONDS, ticks};
use crate::combat::{Ammunition, Guard, Pool, Stats, Weapon};
use crate::sound::Cue;

/// A fixture is in reach from this near.
const REACH_METRES: f32 = 0.95;
const MAGNET_METRES: f32 = 2.8;
/// Further upgrades are kept and do nothing, so that no save can ask for endless bullets.
const MOST_UPGRADES: usize = 64;

/// All that a run needs to carry on from the start of a floor.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Kit {
    pub seed: u32,
    /// 0 in the lobby.
    pub depth: usize,
    pub gun: usize,
    pub charm: Option<usize>,
    pub upgrades: Vec<String>,
    pub lost_hearts: u32,
    pub coins: u32,
    pub experience: u32,
    pub level: u32,
    pub mopped: u32,
    pub ticks: u32,
}

/// A coin or a crumb of experience, lying on the floor.
#[derive(Debug, Clone, Copy)]
pub struct Crumb {
    pub at: Vec2,
    pub is_coin: bool,
    pub age_ticks: u32,
    velocity: Vec2,
}

impl Night {
    pub fn full_hearts(&self) -> u32 {
        self.stats.get(Stat::Hearts) as u32
    }

    pub fn hearts(&self) -> u32 {
        self.full_hearts().saturating_sub(self.kit.lost_hearts)
    }

    /// The experience that the next upgrade takes.
    pub fn next_level(&self) -> u32 {
        let [first, more] = self.tuning.experience;
        first
            .saturating_add(more.saturating_mul(self.kit.level))
            .max(1)
    }

    /// Works the stats out again from the kit, and fills the shaker.
    pub(super) fn equip(&mut self) {
        let (tuning, kit) = (&self.tuning, &self.kit);
        let upgrades = kit
            .upgrades
            .iter()
            .take(MOST_UPGRADES)
            .filter_map(|name| tuning.upgrade(name));
        let charm = kit.charm.and_then(|charm| tuning.charms.get(charm));
        self.stats = Stats::new(tuning.stats.clone());
        (upgrades.chain(charm).flat_map(|upgrade| &upgrade.buffs))
            .for_each(|buff| self.stats.apply(*buff));
        let loaded = self.handling().magazine_of(&tuning.guns[kit.gun].spec);
        self.cleaners[ASH].weapon = Weapon::new(Ammunition { loaded, spare: 0 });
    }

    pub(super) fn heal(&mut self, hearts: u32) {
        if hearts.min(self.kit.lost_hearts) > 0 {
            self.kit.lost_hearts = self.kit.lost_hearts.saturating_sub(hearts);
            self.sparks.rise(Glint::Heart, self.cleaners[self.lead].at);
        }
    }

    /// Something has reached whoever is being played. Returns whether it touched them.
    pub(super) fn hurt(&mut self) -> bool {
        let lead = &self.cleaners[self.lead];
        let at = lead.at;
        match self.guard() {
            Some(Guard::Parry) => {
                self.play(Cue::Parry);
                return true;
            }
            Some(Guard::Dodge) => return false,
            None if lead.height > 0.4 || self.mercy_ticks > 0 || self.ending.is_some() => {
                return false;
            }
            None => {}
        }
        (self.mercy_ticks, self.shake, self.freeze_ticks) =
            (ticks(self.tuning.mercy_seconds), 0.4, 5);
        self.sparks.burst(Glint::Star, at, 8, 5.0);
        self.play(Cue::Hurt);
        if self.hearts() <= 1 && self.random.chance(self.stats.get(Stat::Luck)) {
            self.sparks.burst(Glint::Coin, at, 24, 8.0);
            self.sparks.ring(at);
            (self.freeze_ticks, self.mercy_ticks) = (ticks(0.4), self.mercy_ticks * 2);
            self.remark("lucky");
            self.play(Cue::CoinWon);
            self.flag("cheated-death");
        } else if !self.invulnerable {
            self.kit.lost_hearts += 1;
            self.ending = (self.hearts() == 0).then_some(Ending::Lost);
        }
        true
    }

    /// Drops experience, and perhaps money.
    pub(super) fn scatter(&mut self, at: Vec2, experience: u32) {
        let first = Vec2::from_angle(self.random.between(0.0, std::f32::consts::TAU));
        for way in all_round(first, experience) {
            let coin = self
                .random
                .chance(self.tuning.coin_chance)
                .then_some((true, -2.5));
            for (is_coin, speed) in [(false, 4.0)].into_iter().chain(coin) {
                self.crumbs.spawn(Crumb {
                    at,
                    is_coin,
                    age_ticks: 0,
                    velocity: way * speed,
                });
            }
        }
    }

    pub(super) fn tick_crumbs(&mut self) {
        let mut crumbs = std::mem::replace(&mut self.crumbs, Pool::empty());
        crumbs.retain(|crumb| {
            let (way, metres) = (self.cleaners[self.lead].at - crumb.at).normalize_and_length();
            crumb.age_ticks += 1;
            let drawn = crumb.age_ticks > 20 && (metres < MAGNET_METRES || !self.floor.sealed);
            crumb.velocity = crumb.velocity.lerp(way * 16.0 * f32::from(drawn), 0.12);
            crumb.at += crumb.velocity * TICK_SECONDS;
            let taken = drawn && metres < 0.5;
            if taken {
                let purse = if crumb.is_coin {
                    &mut self.kit.coins
                } else {
                    &mut self.kit.experience
                };
                *purse = purse.saturating_add(1);
                self.play(Cue::Crumb);
            }
            !taken
        });
        self.crumbs = crumbs;
        if self.offer.is_none() && self.kit.experience >= self.next_level() {
            self.kit.experience -= self.next_level();
            self.kit.level = self.kit.level.saturating_add(1);
            self.make_offer();
        }
    }

    fn make_offer(&mut self) {
        let mut left: Vec<_> = (0..self.tuning.upgrades.len()).collect();
        self.offer = Some([(); 3].map(|()| left.swap_remove(self.random.below(left.len()))));
        self.play(Cue::Spell);
    }

    /// Takes one of the three upgrades on offer.
    pub fn choose(&mut self, place: usize) {
        if let Some(&upgrade) = self
            .offer
            .take()
            .as_ref()
            .and_then(|offer| offer.get(place))
        {
            self.gain(self.tuning.upgrades[upgrade].name.clone());
            self.mercy_ticks = self.mercy_ticks.max(ticks(0.6));
        }
    }

    fn gain(&mut self, upgrade: String) {
        self.kit.upgrades.push(upgrade);
        self.equip();
        self.sparks.ring(self.cleaners[self.lead].at);
        self.play(Cue::Pickup);
    }

    /// What whoever is being played is standing at.
    pub fn in_reach(&self) -> Option<Fixture> {
        let near =
            |(at, _): &&(Vec2, Fixture)| at.distance(self.cleaners[self.lead].at) < REACH_METRES;
        self.floor
            .fixtures
            .iter()
            .find(near)
            .map(|(_, fixture)| *fixture)
    }

    pub(super) fn tick_fixtures(&mut self, interact: bool) {
        match self.in_reach() {
            Some(Fixture::Gun(gun)) if self.kit.gun != gun => {
                self.kit.gun = gun;
                self.equip();
                self.play(Cue::WeaponSwap);
            }
            Some(Fixture::Charm(charm)) if self.kit.charm != Some(charm) => {
                self.kit.charm = Some(charm);
                self.equip();
                self.sparks.ring(self.cleaners[self.lead].at);
                self.play(Cue::Pickup);
            }
            Some(Fixture::Ware(ware)) if interact => self.buy(ware),
            Some(Fixture::Lift | Fixture::Home) if interact => self.go_up(),
            _ => {}
        }
    }

    fn buy(&mut self, place: usize) {
        let tuning = self.tuning.clone();
        let ware = &tuning.wares[place];
        let Some(change) = self.kit.coins.checked_sub(ware.price) else {
            self.remark("short");
            return self.play(Cue::Refuse);
        };
        self.kit.coins = change;
        (self.floor.fixtures).retain(|(_, fixture)| *fixture != Fixture::Ware(place));
        self.play(Cue::Cash);
        self.heal(ware.hearts);
        ware.upgrade
            .iter()
            .for_each(|upgrade| self.gain(upgrade.clone()));
        if ware.choice {
            self.make_offer();
        }
    }
}
