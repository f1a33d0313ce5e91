//! One night's work: two cleaners go up a building.

mod bullets;
mod cleaner;
mod crowd;
mod floor;
mod ghost;
mod kit;
mod partner;
mod plan;
mod sparks;
mod stress;
#[cfg(test)]
pub mod tests;
mod tuning;

use std::sync::Arc;

use glam::Vec2;

pub use bullets::Missile;
pub use cleaner::{ASH, BO, Cleaner, Intent, NOTES};
pub use floor::{Fixture, Floor, Tile, middle_of, tile_of};
pub use ghost::{Ghost, RISING_TICKS, WIND_UP_TICKS};
pub use kit::Kit;
pub use partner::Pilot;
pub use plan::RoomKind;
pub use sparks::Glint;
pub use tuning::{Stat, Storey, Tuning};

use crate::base::random::Random;
use crate::base::time::ticks;
use crate::combat::{Controller, Edits, MoveSet, Pool, Stats};
use crate::sound::Cue;
use crate::story::Effect;
use bullets::Bullet;
use partner::Partner;

const REMARK_TICKS: u32 = ticks(4.5);
/// A partner who has fallen further behind than this catches up at once.
const LEASH_METRES: f32 = 9.0;
/// This many of the cleaners' own bullets at once is a full screen.
const BLIZZARD: usize = 120;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Won,
    Lost,
}

pub struct Night {
    pub tuning: Arc<Tuning>,
    pub moves: Arc<MoveSet>,
    pub kit: Kit,
    /// The kit as it was on arriving at this floor, which is what is saved.
    pub checkpoint: Kit,
    pub stats: Stats<Stat>,
    pub floor: Floor,
    /// The room that the lead is in.
    pub room: usize,
    pub cleaners: [Cleaner; 2],
    /// Who is being played.
    pub lead: usize,
    pub tune: cleaner::Tune,
    pub ghosts: Pool<Ghost>,
    /// The appliances that have been exorcised on this floor: the kind of each, and its place.
    pub husks: Vec<(usize, Vec2)>,
    pub bullets: Pool<Bullet>,
    pub crumbs: Pool<kit::Crumb>,
    pub sparks: sparks::Sparks,
    /// Three places in [`Tuning::upgrades`]. Nothing moves until one is chosen.
    pub offer: Option<[usize; 3]>,
    pub ending: Option<Ending>,
    /// The end of the key of something that is being said, and its ticks left.
    pub remark: Option<(String, u32)>,
    /// What the camera looks at, a tick ago and now.
    pub camera: [Vec2; 2],
    pub shake: f32,
    pub mercy_ticks: u32,
    /// Ticks on this floor.
    pub floor_ticks: u32,
    pub invulnerable: bool,
    pub effects: Vec<Effect>,
    /// A heavy hit holds everything still for a moment.
    freeze_ticks: u32,
    /// Presses made during that moment.
    early: Intent,
    crowd: crowd::Crowd,
    random: Random,
}

impl Night {
    pub fn new(tuning: Arc<Tuning>, edits: &Edits, mut kit: Kit) -> Self {
        kit.gun %= tuning.guns.len();
        kit.depth = kit.depth.min(tuning.floors.len() - 1);
        let mut night = Self {
            moves: tuning.moves.edited(edits).into(),
            tuning,
            checkpoint: Kit::default(),
            kit,
            stats: Stats::new(Default::default()),
            floor: Floor::default(),
            room: 0,
            cleaners: Default::default(),
            lead: ASH,
            tune: Default::default(),
            ghosts: Pool::growing(64),
            husks: Vec::new(),
            bullets: Pool::growing(1024),
            crumbs: Pool::growing(128),
            sparks: Default::default(),
            offer: None,
            ending: None,
            remark: None,
            camera: Default::default(),
            shake: 0.0,
            mercy_ticks: 0,
            floor_ticks: 0,
            invulnerable: false,
            effects: Vec::new(),
            freeze_ticks: 0,
            early: Intent::default(),
            crowd: Default::default(),
            random: Random::default(),
        };
        night.arrive();
        night
    }

    pub fn storey(&self) -> &Storey {
        &self.tuning.floors[self.kit.depth]
    }

    /// Steps out of the lift on the kit's floor.
    fn arrive(&mut self) {
        let mut random = Random::new(self.kit.seed, &format!("leftovers-{}", self.kit.depth));
        let generate =
            |random: &mut _| Floor::generate(&self.tuning.plans, &self.storey().flow, random);
        // Reading the tuning has shown that the default stream finds a layout.
        let floor = generate(&mut random).or_else(|| generate(&mut Random::default()));
        (self.floor, self.random) = (floor.unwrap_or_default(), random);
        self.cleaners = [-0.55, 0.55].map(|aside| {
            let mut cleaner = Cleaner::default();
            cleaner.at = self.floor.start + Vec2::X * aside;
            (cleaner.was, cleaner.facing, cleaner.jolt_ticks) = (cleaner.at, Vec2::Y, u32::MAX);
            cleaner
        });
        (self.room, self.floor_ticks, self.camera) = (0, 0, [self.floor.start + Vec2::Y * 2.0; 2]);
        self.floor
            .rooms
            .iter_mut()
            .take(1)
            .for_each(|room| room.seen = true);
        self.ghosts.release_all();
        self.bullets.release_all();
        self.crumbs.release_all();
        self.husks.clear();
        self.equip();
        self.kit.lost_hearts = self
            .kit
            .lost_hearts
            .min(self.full_hearts().saturating_sub(1));
        self.checkpoint = self.kit.clone();
        self.remark(&format!("floor-{}", self.storey().number));
    }

    fn go_up(&mut self) {
        if self.kit.depth + 1 == self.tuning.floors.len() {
            self.ending = Some(Ending::Won);
            self.flag("cleared-leftovers");
            self.flag(&format!(
                "cleared-with-{}",
                self.tuning.guns[self.kit.gun].name
            ));
            return self.play(Cue::Ukulele);
        }
        self.kit.depth += 1;
        self.heal(1);
        self.arrive();
        self.play(Cue::Lift);
    }

    fn request(&mut self, effect: Effect) {
        if !self.effects.contains(&effect) {
            self.effects.push(effect);
        }
    }

    fn play(&mut self, cue: Cue) {
        self.request(cue.into());
    }

    fn flag(&mut self, flag: &str) {
        self.request(Effect::flag(flag));
    }

    pub fn remark(&mut self, about: &str) {
        self.remark = Some((about.into(), REMARK_TICKS));
    }

    /// Runs a tick, in which `intent` is what is wanted of the lead. What it asks of the world
    /// outside is left in `effects`.
    pub fn tick(&mut self, intent: Intent) {
        self.camera[0] = self.camera[1];
        self.cleaners
            .iter_mut()
            .for_each(|cleaner| cleaner.was = cleaner.at);
        self.ghosts
            .iter_mut()
            .for_each(|(_, ghost)| ghost.was = ghost.at);
        if self.offer.is_some() || self.ending.is_some() {
            return;
        }
        self.sparks.tick();
        self.shake *= 0.85;
        let early = std::mem::take(&mut self.early);
        let intent = Intent {
            attack: intent.attack || (early.attack && self.lead == BO),
            evade: intent.evade || early.evade,
            reload: intent.reload || early.reload,
            swap: intent.swap || early.swap,
            note: intent.note.or(early.note),
            ..intent
        };
        if let Some(left) = self.freeze_ticks.checked_sub(1) {
            (self.freeze_ticks, self.early) = (left, intent);
            return;
        }
        self.count_down();
        if intent.swap {
            self.lead = 1 - self.lead;
            self.sparks.ring(self.cleaners[self.lead].at);
            self.play(Cue::WeaponSwap);
        }
        let who = 1 - self.lead;
        let helps = Partner { who }.want(&self.cleaners[who], &&*self);
        self.tick_cleaner(self.lead, intent);
        self.tick_cleaner(who, helps.unwrap_or_default());
        self.crowd.gather(&self.floor, &self.ghosts, &self.tuning);
        self.tick_bullets();
        self.tick_ghosts();
        self.tick_crumbs();
        self.tick_room();
        self.follow();
        self.tick_fixtures(intent.interact);
    }

    /// Whether bullets are hanging in the air.
    pub fn is_still(&self) -> bool {
        self.freeze_ticks > 0 || self.offer.is_some() || self.ending.is_some()
    }

    fn count_down(&mut self) {
        self.kit.ticks = self.kit.ticks.saturating_add((self.kit.depth > 0).into());
        self.floor_ticks = self.floor_ticks.saturating_add(1);
        self.mercy_ticks = self.mercy_ticks.saturating_sub(1);
        self.tune.tick();
        self.remark.take_if(|(_, left)| {
            *left -= 1;
            *left == 0
        });
        let own = |bullet: &&Bullet| bullet.missile != Missile::Moan;
        if self.floor_ticks.is_multiple_of(10)
            && self.bullets.values().filter(own).nth(BLIZZARD).is_some()
        {
            self.flag("salted-everything");
        }
    }

    fn follow(&mut self) {
        let [lead, partner] = [self.lead, 1 - self.lead].map(|who| self.cleaners[who].at);
        let lost = lead.distance(partner) > LEASH_METRES && !self.floor.sealed;
        let shut_out = self.floor.sealed
            && !(self.floor.rooms[self.room].holds(tile_of(partner))
                && floor::fits(partner, |tile| self.floor.is_walkable(tile)));
        if lost || shut_out {
            let partner = &mut self.cleaners[1 - self.lead];
            (partner.at, partner.was) = (lead, lead);
            self.sparks.burst(Glint::Dust, lead, 6, 2.5);
        }
        if let Some(room) = self.floor.rooms.get(self.room) {
            let middle = room.corner.as_vec2() + room.size.as_vec2() / 2.0;
            self.camera[1] = self.camera[1].lerp(lead.lerp(middle, 0.4), 0.09);
        }
    }

    /// Shuts the doors on a haunted room, and opens them once its appliances are at peace.
    fn tick_room(&mut self) {
        if self.floor.sealed {
            if self.appliances().next().is_none() {
                self.clear_room();
            }
            return;
        }
        let at = self.cleaners[self.lead].at;
        let room = self
            .floor
            .rooms
            .iter()
            .position(|room| room.holds(tile_of(at)));
        let Some(room) = room else { return };
        (self.room, self.floor.rooms[room].seen) = (room, true);
        if !floor::fits(at, |tile| self.floor.tile(tile) != Tile::Door) {
            return;
        }
        for place in std::mem::take(&mut self.floor.rooms[room].appliances) {
            let (tuning, is_boss) = (
                self.tuning.clone(),
                self.floor.rooms[room].kind == RoomKind::Boss,
            );
            let storey = &tuning.floors[self.kit.depth];
            let boss = storey.boss.as_ref().filter(|_| is_boss);
            let name = boss.or_else(|| self.random.pick(&storey.appliances));
            if let Some(kind) = name.and_then(|name| tuning.haunt(name)) {
                self.raise(kind, place, Vec2::ZERO);
                self.floor.sealed = true;
                self.play(Cue::Wake);
            }
            boss.into_iter()
                .for_each(|boss| self.remark(&format!("{boss}-wakes")));
        }
    }

    fn clear_room(&mut self) {
        self.ghosts
            .iter_mut()
            .for_each(|(_, ghost)| ghost.health = 0.0);
        self.bullets
            .retain(|bullet| bullet.missile != Missile::Moan);
        self.floor.sealed = false;
        self.play(Cue::DoorOpen);
        if let (RoomKind::Boss, Some(boss)) =
            (self.floor.rooms[self.room].kind, self.storey().boss.clone())
        {
            self.remark(&format!("{boss}-rests"));
            self.flag(&format!("heard-{boss}"));
            self.heal(1);
        }
    }
}
