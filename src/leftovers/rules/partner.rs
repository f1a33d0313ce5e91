//! Cleaners who play themselves: the one whom the player is not, and a pilot for a whole run.

use glam::{IVec2, Vec2};

use super::bullets::Missile;
use super::cleaner::{ASH, Cleaner, Intent};
use super::floor::{Fixture, fits, middle_of, tile_of};
use super::plan::STEPS;
use super::{Night, Stat};
use crate::combat::Controller;

/// Plays whoever the player is not. Nothing hurts it, so it has only to be useful and keep up.
pub struct Partner {
    pub who: usize,
}

impl Controller<Cleaner> for Partner {
    type Senses<'a> = &'a Night;

    fn want(&mut self, cleaner: &Cleaner, night: &&Night) -> Option<Intent> {
        let lead = night.cleaners[night.lead].at;
        let quarry = night.quarry(cleaner.at);
        let (goal, near_metres) = match quarry {
            Some(ghost) if self.who != ASH => (ghost.at, 1.0 + night.haunt(ghost).radius_metres),
            _ => (lead, 1.6),
        };
        let (way, metres) = (goal - cleaner.at).normalize_and_length();
        Some(Intent {
            walk: way
                * (metres - near_metres + 0.4).clamp(0.0, 1.0)
                * f32::from(metres > near_metres),
            attack: quarry.is_some() && (self.who == ASH || metres < near_metres + 0.8),
            reload: quarry.is_none(),
            ..Intent::default()
        })
    }
}

/// Plays Ash from the lobby to the top floor, by the eight ways that keys allow.
#[derive(Debug, Default)]
pub struct Pilot {
    /// The weapon to pick in the lobby.
    pub gun: usize,
    /// The goal, the depth and the state of the doors that `steps` were counted for.
    counted: Option<(IVec2, usize, bool)>,
    steps: Vec<u16>,
}

impl Pilot {
    pub fn with_gun(gun: usize) -> Self {
        Self {
            gun,
            ..Self::default()
        }
    }

    /// The place of the upgrade that it likes best: the one listed earliest in the tuning.
    pub fn favourite(offer: [usize; 3]) -> usize {
        (0..3).min_by_key(|place| offer[*place]).unwrap_or(0)
    }

    /// What it is on its way to, when there is no fight on.
    fn errand(&self, night: &Night) -> Option<(Vec2, Fixture)> {
        let kit = &night.kit;
        let wanted = |fixture: Fixture| match fixture {
            Fixture::Gun(gun) => gun == self.gun && gun != kit.gun,
            Fixture::Charm(charm) => kit.charm.is_none() && charm == self.gun,
            Fixture::Ware(ware) => {
                let ware = &night.tuning.wares[ware];
                kit.coins >= ware.price && (ware.hearts == 0 || kit.lost_hearts > 1)
            }
            Fixture::Lift | Fixture::Home | Fixture::Bin => false,
        };
        let mut fixtures = night.floor.fixtures.iter().copied();
        let first = fixtures.clone().find(|(_, fixture)| wanted(*fixture));
        first.or_else(|| {
            fixtures.find(|(_, fixture)| matches!(fixture, Fixture::Lift | Fixture::Home))
        })
    }

    fn way_to(&mut self, goal: Vec2, from: Vec2, night: &Night) -> Vec2 {
        let (floor, here) = (&night.floor, tile_of(from));
        let key = (tile_of(goal), night.kit.depth, floor.sealed);
        if self.counted.replace(key) != Some(key) {
            self.steps = floor.steps_to(key.0);
        }
        let steps = |tile: &IVec2| {
            floor
                .index(*tile)
                .map_or(u16::MAX, |index| self.steps[index])
        };
        let next = STEPS
            .map(|step| here + step)
            .into_iter()
            .chain([here])
            .min_by_key(steps);
        (middle_of(next.unwrap_or(here)) - from).normalize_or_zero()
    }
}

/// How much is likely to hit someone who sets off from `at` with a velocity.
fn danger(night: &Night, at: Vec2, velocity: Vec2) -> f32 {
    let threat = |from: Vec2, coming: Vec2, wide_metres: f32| {
        let (offset, closing) = (from - at, coming - velocity);
        let seconds = (-offset.dot(closing) / closing.length_squared().max(0.01)).clamp(0.05, 0.45);
        (1.0 - (offset + closing * seconds).length() / wide_metres).max(0.0) * (1.0 - seconds)
    };
    let moans = night
        .bullets
        .values()
        .filter(|bullet| bullet.missile == Missile::Moan);
    let ghosts = night
        .ghosts
        .values()
        .map(|ghost| threat(ghost.at, ghost.velocity, 1.7));
    moans
        .map(|moan| threat(moan.at(), moan.velocity(), 0.9))
        .chain(ghosts)
        .sum()
}

impl Controller<Cleaner> for Pilot {
    type Senses<'a> = &'a Night;

    fn want(&mut self, ash: &Cleaner, night: &&Night) -> Option<Intent> {
        let quarry = night.quarry(ash.at);
        let errand = self.errand(night).filter(|_| !night.floor.sealed);
        let appliance = night.appliances().next().map(|ghost| ghost.at);
        let goal = appliance.or(errand.map(|(at, _)| at)).unwrap_or(ash.at);
        let in_range =
            appliance.is_some() && goal.distance(ash.at) < 4.5 && night.floor.sees(ash.at, goal);
        let wanted = if in_range {
            Vec2::ZERO
        } else {
            self.way_to(goal, ash.at, night)
        };
        let speed = night.stats.get(Stat::Speed);
        let ways = (0..9)
            .map(|way| Vec2::new((way % 3 - 1) as f32, (way / 3 - 1) as f32).normalize_or_zero());
        let open =
            ways.filter(|way| fits(ash.at + *way * 0.25, |tile| night.floor.is_walkable(tile)));
        let costed = open.map(|way| {
            let risk = danger(night, ash.at, (way * speed).lerp(ash.velocity, 0.2));
            (way, risk, risk * 8.0 + way.distance(wanted) * 0.4)
        });
        let (walk, risk, _) = costed.min_by(|a, b| a.2.total_cmp(&b.2))?;
        Some(Intent {
            walk,
            aim: quarry.map(|ghost| ghost.at - ash.at),
            attack: quarry.is_some(),
            evade: risk > 0.5,
            swap: night.lead != ASH,
            interact: errand.is_some_and(|(_, fixture)| night.in_reach() == Some(fixture)),
            ..Intent::default()
        })
    }
}
