//! Ash and Bo: walking, moves, salt and notes.

use std::f32::consts::TAU;

use glam::Vec2;

use super::bullets::{Bullet, Missile};
use super::floor::slide;
use super::ghost::{Blow, Ghost};
use super::sparks::Glint;
use super::{Night, Stat};
use crate::base::time::{TICK_SECONDS, ticks};
use crate::combat::{
    Guard, Handle, Handling, InputBuffer, Move, Pawn, Phase, Playing, Press, Weapon, WeaponEvent,
    next_move,
};
use crate::sound::Cue;

pub const ASH: usize = 0;
pub const BO: usize = 1;
pub const NOTES: [Press; 3] = [Press::Low, Press::Middle, Press::High];

const GUN_CUES: [Cue; 3] = [Cue::SaltPistol, Cue::SaltSniper, Cue::SaltShotgun];
const NOTE_CUES: [Cue; 3] = [Cue::PluckLow, Cue::PluckMiddle, Cue::PluckHigh];
/// A swing reaches this far above and below Bo.
const SWING_HEIGHT_METRES: f32 = 1.7;
/// The angle between shots that leave together.
const ABREAST_RADIANS: f32 = 0.13;

/// What is wanted of a cleaner in one tick. Down the screen is positive.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Intent {
    pub walk: Vec2,
    /// With none, at whatever most needs it.
    pub aim: Option<Vec2>,
    pub attack: bool,
    /// Ash rolls and Bo jumps.
    pub evade: bool,
    pub reload: bool,
    /// Its place in [`NOTES`].
    pub note: Option<usize>,
    pub swap: bool,
    pub interact: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Cleaner {
    pub at: Vec2,
    /// Where it was a tick ago.
    pub was: Vec2,
    pub velocity: Vec2,
    pub facing: Vec2,
    pub height: f32,
    pub rising: f32,
    pub playing: Option<Playing>,
    pub weapon: Weapon,
    /// Ticks since it last fired or landed, for squash and recoil.
    pub jolt_ticks: u32,
    /// The way that the move under way is going.
    pub heading: Vec2,
    buffer: InputBuffer<Press>,
    /// Those whom the move under way has hit already.
    struck: Vec<Handle<Ghost>>,
}

impl Pawn for Cleaner {
    type Intent = Intent;
}

/// The notes that Bo has just played, and the spells that they make.
#[derive(Debug, Clone, Default)]
pub struct Tune {
    pub notes: Vec<Press>,
    /// Ticks until each spell can be cast again.
    pub resting: [u32; 3],
    ticks_left: u32,
    coming: usize,
}

impl Tune {
    pub(super) fn tick(&mut self) {
        self.resting = self.resting.map(|left| left.saturating_sub(1));
        self.ticks_left = self.ticks_left.saturating_sub(1);
        if self.ticks_left == 0 {
            self.notes.clear();
        }
    }
}

impl Night {
    /// The move that a cleaner is in, and how far through it.
    pub fn move_of(&self, who: usize) -> Option<(&Move, Phase)> {
        let Playing { index, frame } = self.cleaners[who].playing?;
        let playing = &self.moves.moves[index];
        Some((playing, playing.phase(frame)?))
    }

    pub(super) fn guard(&self) -> Option<Guard> {
        let (playing, phase) = self.move_of(self.lead)?;
        playing.guard.filter(|_| phase == Phase::Active)
    }

    pub fn handling(&self) -> Handling {
        Handling {
            fire_rate: self.stats.get(Stat::FireRate),
            reload_rate: self.stats.get(Stat::ReloadRate),
            magazine: self.stats.get(Stat::Magazine),
        }
    }

    fn strength(&self, who: usize) -> f32 {
        let share = if who == self.lead {
            1.0
        } else {
            self.tuning.partner_damage
        };
        self.stats.get(Stat::Damage) * share
    }

    pub(super) fn tick_cleaner(&mut self, who: usize, intent: Intent) {
        let at = self.cleaners[who].at;
        let aim = intent.aim.or_else(|| Some(self.quarry(at)?.at - at));
        let cleaner = &mut self.cleaners[who];
        cleaner.facing = aim.unwrap_or(intent.walk).normalize_or(cleaner.facing);
        cleaner.jolt_ticks = cleaner.jolt_ticks.saturating_add(1);
        self.hear(who, intent);
        self.advance_move(who, intent.walk);
        self.walk(who, intent.walk);
        if who == ASH {
            self.work_gun(intent);
        }
        self.cleaners[who].buffer.tick();
    }

    fn hear(&mut self, who: usize, intent: Intent) {
        let note = intent
            .note
            .filter(|_| who == BO)
            .map(|note| self.pluck(note));
        let evade = intent.evade.then_some([Press::Roll, Press::Jump][who]);
        let attack = (intent.attack && who == BO).then_some(Press::Attack);
        for press in [attack, evade, note].into_iter().flatten() {
            if let Some(urgency) = self.tuning.urgency.get(&press) {
                self.cleaners[who].buffer.press(press, *urgency);
            }
        }
    }

    /// Sounds a note. The one that completes a spell asks for the spell instead.
    fn pluck(&mut self, note: usize) -> Press {
        self.play(NOTE_CUES[note]);
        self.sparks.rise(Glint::Note, self.cleaners[BO].at);
        let tune = &mut self.tune;
        tune.notes.drain(..tune.notes.len().saturating_sub(2));
        tune.notes.push(NOTES[note]);
        tune.ticks_left = ticks(self.tuning.tune_seconds);
        let mut spells = self.tuning.spells.iter().zip(tune.resting);
        match spells.position(|(spell, resting)| resting == 0 && spell.notes == tune.notes) {
            Some(spell) => {
                (tune.coming, tune.ticks_left) = (spell, 0);
                Press::Spell
            }
            None => NOTES[note],
        }
    }

    fn advance_move(&mut self, who: usize, walk: Vec2) {
        let (cleaner, moves) = (&mut self.cleaners[who], &self.moves.moves);
        let now = (cleaner.playing)
            .map(|playing| Playing {
                frame: playing.frame + 1,
                ..playing
            })
            .filter(|playing| moves[playing.index].phase(playing.frame).is_some());
        let air = cleaner.height > 0.0;
        let next = |press| next_move(moves, now, press, air);
        let begun = cleaner
            .buffer
            .take(|press| next(press).is_some())
            .and_then(next);
        cleaner.playing = begun.map(|index| Playing { index, frame: 0 }).or(now);
        if begun.is_some() {
            cleaner.struck.clear();
            cleaner.heading = if who == ASH {
                walk.normalize_or(cleaner.facing)
            } else {
                cleaner.facing
            };
        }
        let Some(Playing { index, frame }) = cleaner.playing else {
            return;
        };
        let set = self.moves.clone();
        let playing = &set.moves[index];
        if frame == playing.frames[Phase::StartUp as usize] {
            self.unleash(who, playing);
        }
        if playing.damage > 0.0 && playing.phase(frame) == Some(Phase::Active) {
            self.swing(who, playing);
        }
    }

    /// What happens once, on a move's first active frame.
    fn unleash(&mut self, who: usize, playing: &Move) {
        let cleaner = &mut self.cleaners[who];
        cleaner.rising = playing.rise_metres_per_second.unwrap_or(cleaner.rising);
        let (at, heading) = (cleaner.at, cleaner.heading);
        if playing.on.contains(&Press::Spell) {
            self.cast(at);
        } else if playing.damage > 0.0 {
            self.play(Cue::Swish);
            let echoes = self.stats.get(Stat::Echo) as u32;
            self.throw_notes(at, abreast(heading, echoes, ABREAST_RADIANS * 1.5));
        } else if playing.guard != Some(Guard::Parry) {
            self.play(Cue::Tumble);
            self.sparks.burst(Glint::Dust, at, 4, 1.5);
        }
    }

    fn swing(&mut self, who: usize, playing: &Move) {
        let cleaner = &mut self.cleaners[who];
        let before = cleaner.struck.len();
        for (handle, ghost) in self.ghosts.iter() {
            let radius = self.tuning.ghosts[ghost.kind].radius_metres;
            if playing.reaches(cleaner.heading, ghost.at - cleaner.at, radius)
                && (ghost.height - cleaner.height).abs() < SWING_HEIGHT_METRES
                && !cleaner.struck.contains(&handle)
            {
                cleaner.struck.push(handle);
            }
        }
        let blow = Blow {
            way: cleaner.heading,
            damage: playing.damage * self.strength(who),
            force: playing.force,
            reaction: playing.reaction,
        };
        for place in before..self.cleaners[who].struck.len() {
            self.strike(self.cleaners[who].struck[place], blow);
            self.play(Cue::Strum);
            if who == self.lead {
                self.freeze_ticks = 3;
                self.shake = self.shake.max(0.03 * playing.force);
            }
        }
    }

    fn cast(&mut self, at: Vec2) {
        let tuning = self.tuning.clone();
        let spell = &tuning.spells[self.tune.coming];
        self.tune.resting[self.tune.coming] = ticks(spell.rest_seconds);
        self.throw_notes(at, all_round(Vec2::X, spell.ring));
        self.heal(spell.hearts);
        if let Some(reaction) = spell.reaction {
            for (_, ghost) in self.ghosts.iter_mut() {
                let way = (ghost.at - at).normalize_or_zero();
                ghost.react(
                    &tuning,
                    Blow {
                        way,
                        damage: 0.0,
                        force: f32::MAX,
                        reaction,
                    },
                );
            }
        }
        self.sparks.burst(Glint::Note, at, 12, 5.0);
        self.sparks.ring(at);
        self.play(Cue::Spell);
        self.flag("cast-spell");
    }

    pub(super) fn throw_notes(&mut self, from: Vec2, ways: impl Iterator<Item = Vec2>) {
        let strength = self.strength(BO);
        for way in ways {
            let note = Bullet::new(Missile::Note, &self.tuning.note, from, way);
            self.bullets.spawn(note.improved(&self.stats, strength, 0));
        }
    }

    fn walk(&mut self, who: usize, walk: Vec2) {
        let cleaner = &mut self.cleaners[who];
        let playing = (cleaner.playing).map(|now| (&self.moves.moves[now.index], now.frame as f32));
        let root = playing.map_or(0.0, |(playing, frame)| {
            playing.travelled_metres(frame + 1.0) - playing.travelled_metres(frame)
        });
        // On the ground a move that has root motion has the legs too.
        let rooted = playing.is_some_and(|(playing, _)| playing.root_metres > 0.0);
        let pace = if rooted && cleaner.height == 0.0 {
            0.0
        } else {
            self.stats.get(Stat::Speed)
        };
        let wanted = walk.clamp_length_max(1.0) * pace;
        cleaner.velocity = cleaner.velocity.lerp(wanted, self.tuning.ease);
        let step = cleaner.velocity * TICK_SECONDS + cleaner.heading * root;
        // Ghosts can be walked through, and appliances cannot.
        let push = |ghost: &Ghost| {
            let haunt = &self.tuning.ghosts[ghost.kind];
            let (way, metres) = (cleaner.at + step - ghost.at).normalize_and_length();
            haunt
                .weight
                .is_none()
                .then(|| way * (haunt.radius_metres + 0.3 - metres).max(0.0))
        };
        let step = step + self.ghosts.values().filter_map(push).sum::<Vec2>();
        cleaner.at = slide(cleaner.at, step, |tile| self.floor.is_walkable(tile));
        if fall(
            &mut cleaner.height,
            &mut cleaner.rising,
            self.tuning.gravity,
        ) {
            cleaner.jolt_ticks = 0;
            self.sparks.burst(Glint::Dust, cleaner.at, 6, 2.5);
            self.play(Cue::Land);
        }
    }

    fn work_gun(&mut self, intent: Intent) {
        let (tuning, handling) = (self.tuning.clone(), self.handling());
        let (gun, ash) = (&tuning.guns[self.kit.gun], &mut self.cleaners[ASH]);
        // The salt never runs out: only the shaker does.
        ash.weapon.ammunition.spare = handling.magazine_of(&gun.spec);
        let reloads = (intent.reload || ash.weapon.is_empty(&gun.spec))
            && ash.weapon.can_reload(&gun.spec, handling);
        if reloads {
            ash.weapon.start_reload();
        } else if intent.attack && ash.playing.is_none() {
            ash.weapon.pull_trigger(&gun.spec);
        }
        match ash.weapon.tick(&gun.spec, handling) {
            Some(WeaponEvent::Shot) => self.shoot(),
            Some(WeaponEvent::Reloaded) => self.play(Cue::ReloadIn),
            None if reloads => self.play(Cue::ReloadOut),
            None => {}
        }
    }

    fn shoot(&mut self) {
        let (gun, strength) = (&self.tuning.guns[self.kit.gun], self.strength(ASH));
        let Cleaner { at, facing, .. } = self.cleaners[ASH];
        let shots = 1 + self.stats.get(Stat::Shots) as u32;
        // Each further shot adds less than the last, so that the screen fills and fights still last.
        let (each, grains) = (
            strength / (shots as f32).sqrt(),
            self.stats.get(Stat::Ring) as u32,
        );
        let mut throw = |way, strength| {
            let salt = Bullet::new(Missile::Salt, &gun.spec, at, way);
            self.bullets
                .spawn(salt.improved(&self.stats, strength, gun.pierce));
        };
        for way in abreast(facing, shots, ABREAST_RADIANS) {
            for pellet in 0..gun.spec.pellets {
                let stray = gun.spec.stray(pellet, 1.0, &mut self.random).x;
                throw(Vec2::from_angle(stray).rotate(way), each);
            }
        }
        let first = Vec2::from_angle(self.kit.ticks as f32 * 0.05);
        all_round(first, grains * gun.spec.pellets.isqrt())
            .for_each(|way| throw(way, strength / 2.0));
        if self.lead == ASH {
            self.shake = self.shake.max(0.015 * gun.spec.force);
        }
        self.cleaners[ASH].jolt_ticks = 0;
        self.sparks.burst(Glint::Grain, at + facing * 0.8, 2, 2.0);
        self.play(GUN_CUES[self.kit.gun]);
    }
}

/// Runs a tick of gravity on a body, and says whether it has just landed.
pub(super) fn fall(height: &mut f32, rising: &mut f32, gravity: f32) -> bool {
    let was_up = *height > 0.0;
    *rising -= gravity * TICK_SECONDS;
    *height += *rising * TICK_SECONDS;
    if *height <= 0.0 {
        (*height, *rising) = (0.0, 0.0);
    }
    was_up && *height == 0.0
}

/// `count` ways, evenly either side of one.
fn abreast(way: Vec2, count: u32, gap_radians: f32) -> impl Iterator<Item = Vec2> {
    let turn = move |place| (place as f32 - (count - 1) as f32 / 2.0) * gap_radians;
    (0..count).map(move |place| Vec2::from_angle(turn(place)).rotate(way))
}

pub(super) fn all_round(first: Vec2, count: u32) -> impl Iterator<Item = Vec2> {
    abreast(first, count, TAU / count as f32)
}
