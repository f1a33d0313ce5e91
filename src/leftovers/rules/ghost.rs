//! Ghosts and the appliances that they pour out of: how they come on, fire, and take a blow.

use glam::Vec2;

use super::Night;
use super::bullets::{Bullet, Missile};
use super::cleaner::fall;
use super::floor::slide;
use super::sparks::Glint;
use super::tuning::{Haunt, Tuning};
use crate::base::time::{TICK_SECONDS, ticks};
use crate::combat::{Handle, Handling, Pool, Reaction, Weapon, WeaponEvent};
use crate::sound::Cue;

/// A ghost does nothing for this long after it appears.
pub const RISING_TICKS: u32 = ticks(0.6);
/// It swells for this long before it fires.
pub const WIND_UP_TICKS: u32 = ticks(0.5);
/// Appliances wait while there are this many ghosts about.
const MOST_POURED: usize = 60;

#[derive(Debug, Clone, Copy)]
pub struct Blow {
    pub way: Vec2,
    pub damage: f32,
    pub force: f32,
    /// What it would do to something light.
    pub reaction: Reaction,
}

#[derive(Debug, Clone, Default)]
pub struct Ghost {
    /// Its place in [`Tuning::ghosts`].
    pub kind: usize,
    pub at: Vec2,
    pub was: Vec2,
    pub velocity: Vec2,
    pub height: f32,
    pub health: f32,
    pub full_health: f32,
    pub age_ticks: u32,
    /// What it is getting over, and the ticks of that left once it is on the floor.
    pub reeling: Option<(Reaction, u32)>,
    pub wound_ticks: u32,
    /// Counts down from the last hit.
    pub smart_ticks: u32,
    rising: f32,
    weapon: Weapon,
}

impl Ghost {
    pub fn is_toppled(&self) -> bool {
        matches!(self.reeling, Some((Reaction::Topple, _)))
    }

    pub(super) fn react(&mut self, tuning: &Tuning, blow: Blow) {
        let weight = tuning.ghosts[self.kind].weight;
        let poise = weight.and_then(|weight| tuning.poise.get(&weight)).copied();
        let (reaction, aloft) = (
            poise.unwrap_or_default().suffer(blow.reaction, blow.force),
            self.height > 0.0,
        );
        let (reaction, speed, rising, seconds) = match reaction {
            Reaction::Flinch => return,
            Reaction::Slam if aloft => (reaction, 0.0, -16.0, 0.0),
            // In the air anything else keeps it there.
            _ if aloft => (Reaction::Launch, 1.0, 4.0, 0.3),
            Reaction::Stagger | Reaction::KnockBack if self.is_toppled() => return,
            Reaction::Stagger => (reaction, 2.5, 0.0, 0.25),
            Reaction::KnockBack => (reaction, 11.0, 0.0, 0.45),
            Reaction::Launch => (reaction, 1.0, 9.5, 0.3),
            Reaction::Slam | Reaction::Topple => (Reaction::Topple, 3.0, 0.0, 1.8),
        };
        self.reeling = Some((reaction, ticks(seconds)));
        (self.velocity, self.rising, self.wound_ticks) = (blow.way * speed, rising, 0);
        self.weapon.interrupt();
    }
}

impl Night {
    pub fn haunt(&self, ghost: &Ghost) -> &Haunt {
        &self.tuning.ghosts[ghost.kind]
    }

    pub fn appliances(&self) -> impl Iterator<Item = &Ghost> {
        self.ghosts
            .values()
            .filter(|ghost| self.haunt(ghost).weight.is_none())
    }

    /// What most needs hitting from a place: a ghost that is close, or else an appliance.
    pub fn quarry(&self, from: Vec2) -> Option<&Ghost> {
        let mut best = (f32::MAX, None);
        for ghost in self.ghosts.values() {
            let metres = ghost.at.distance(from);
            let cost = if self.haunt(ghost).weight.is_some() {
                metres * 2.0
            } else {
                6.0 + metres * 0.1
            };
            if cost < best.0 && self.floor.sees(from, ghost.at) {
                best = (cost, Some(ghost));
            }
        }
        best.1
    }

    pub(super) fn raise(&mut self, kind: usize, at: Vec2, velocity: Vec2) -> Handle<Ghost> {
        let (haunt, toughness) = (
            &self.tuning.ghosts[kind],
            self.storey().toughness.unwrap_or(1.0),
        );
        let health = haunt.health
            * if haunt.weight.is_some() {
                toughness.sqrt()
            } else {
                toughness
            };
        self.ghosts.spawn(Ghost {
            kind,
            at,
            was: at,
            velocity,
            health,
            full_health: health,
            ..Ghost::default()
        })
    }

    pub(super) fn strike(&mut self, handle: Handle<Ghost>, blow: Blow) {
        let Some(ghost) = self.ghosts.get_mut(handle) else {
            return;
        };
        ghost.health -= blow.damage
            * if ghost.is_toppled() {
                self.tuning.toppled_damage
            } else {
                1.0
            };
        ghost.smart_ticks = 8;
        ghost.react(&self.tuning, blow);
        self.sparks
            .burst(Glint::Star, ghost.at - Vec2::Y * ghost.height, 1, 4.0);
        self.play(Cue::GhostHit);
    }

    pub(super) fn tick_ghosts(&mut self) {
        let (tuning, count) = (self.tuning.clone(), self.ghosts.len());
        let mut ghosts = std::mem::replace(&mut self.ghosts, Pool::empty());
        let mut poured = Vec::new();
        ghosts.retain(|ghost| {
            let haunt = &tuning.ghosts[ghost.kind];
            if ghost.health <= 0.0 {
                self.mop_up(ghost, haunt);
                return false;
            }
            self.drift(ghost, haunt);
            if ghost.age_ticks > RISING_TICKS && ghost.reeling.is_none() {
                self.menace(ghost, haunt);
                poured.extend(self.due(ghost, haunt).filter(|_| count < MOST_POURED));
            }
            true
        });
        self.ghosts = ghosts;
        for (kind, at) in poured {
            let way = Vec2::from_angle(self.random.between(0.0, std::f32::consts::TAU));
            self.raise(kind, at, way * 7.0);
            self.sparks.burst(Glint::Wisp, at, 3, 2.0);
        }
    }

    /// The ghost that an appliance lets out on this tick.
    fn due(&self, ghost: &Ghost, haunt: &Haunt) -> Option<(usize, Vec2)> {
        let every = ticks(haunt.pour_seconds / self.storey().crowding.unwrap_or(1.0)).max(1);
        let age = ghost.age_ticks - RISING_TICKS - 1;
        let turn = ((age / every) as usize).checked_rem(haunt.pours.len())?;
        age.is_multiple_of(every).then_some(())?;
        Some((self.tuning.haunt(&haunt.pours[turn])?, ghost.at))
    }

    fn drift(&mut self, ghost: &mut Ghost, haunt: &Haunt) {
        ghost.age_ticks += 1;
        ghost.smart_ticks = ghost.smart_ticks.saturating_sub(1);
        let (way, metres) = (self.cleaners[self.lead].at - ghost.at).normalize_and_length();
        let comes_on =
            ghost.reeling.is_none() && ghost.wound_ticks == 0 && metres > haunt.holds_metres;
        let mut wanted = way * haunt.speed * f32::from(comes_on);
        if haunt.weight.is_some() {
            wanted += self
                .crowd
                .jostle(&self.floor, ghost.was, haunt.radius_metres);
        }
        ghost.velocity = ghost.velocity.lerp(wanted, 0.1);
        ghost.at = slide(ghost.at, ghost.velocity * TICK_SECONDS, |tile| {
            self.floor.is_clear(tile)
        });
        let landed = fall(
            &mut ghost.height,
            &mut ghost.rising,
            self.tuning.gravity * 0.8,
        );
        ghost.reeling = match ghost.reeling {
            Some((Reaction::Slam, _)) if landed => {
                ghost.health -= self.tuning.slam_damage;
                self.sparks.ring(ghost.at);
                self.play(Cue::Land);
                self.flag("slammed-ghost");
                Some((Reaction::Topple, ticks(1.2)))
            }
            reeling if ghost.height > 0.0 => reeling,
            reeling => reeling.and_then(|(reaction, left)| Some((reaction, left.checked_sub(1)?))),
        };
    }

    fn menace(&mut self, ghost: &mut Ghost, haunt: &Haunt) {
        let (way, metres) = (self.cleaners[self.lead].at - ghost.at).normalize_and_length();
        if haunt.weight.is_some() && metres < haunt.radius_metres + 0.15 && self.hurt() {
            ghost.react(
                &self.tuning,
                Blow {
                    way: -way,
                    damage: 0.0,
                    force: 10.0,
                    reaction: Reaction::KnockBack,
                },
            );
        }
        let Some(spec) = &haunt.weapon else { return };
        if ghost.weapon.is_idle() {
            ghost.wound_ticks = (ghost.wound_ticks + 1) % WIND_UP_TICKS;
            if ghost.wound_ticks == 0 {
                ghost.weapon.pull_trigger(spec);
            }
        }
        if ghost.weapon.tick(spec, Handling::PLAIN) == Some(WeaponEvent::Shot) {
            for pellet in 0..spec.pellets {
                let turn = Vec2::from_angle(spec.stray(pellet, 1.0, &mut self.random).x);
                self.bullets
                    .spawn(Bullet::new(Missile::Moan, spec, ghost.at, turn.rotate(way)));
            }
            self.play(Cue::GhostShot);
        }
    }

    fn mop_up(&mut self, ghost: &Ghost, haunt: &Haunt) {
        self.scatter(ghost.at, haunt.experience.unwrap_or(1));
        if haunt.weight.is_some() {
            self.kit.mopped = self.kit.mopped.saturating_add(1);
            self.sparks.burst(Glint::Wisp, ghost.at, 6, 3.0);
            return self.play(Cue::GhostPop);
        }
        self.husks.push((ghost.kind, ghost.at));
        self.sparks.burst(Glint::Wisp, ghost.at, 18, 6.0);
        self.sparks.ring(ghost.at);
        self.sparks.rise(Glint::Heart, ghost.at);
        (self.shake, self.freeze_ticks) = (0.35, 6);
        self.play(Cue::Exorcise);
    }
}
