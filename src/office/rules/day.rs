//! One shift in the office: all of its state, and the order of a tick.

use std::sync::Arc;

use glam::{Vec2, Vec3};

use super::{
    bullets::Bullet,
    camera::View,
    crowd::Crowd,
    feedback::{Announcement, Feedback},
    hands::Hands,
    intent::{Assists, Intent},
    mess::Mess,
    motion::{angles_of, approach, turn_between},
    navigation::Routes,
    physics::Physics,
    pickups::Pickups,
    player::Player,
    progress::{Checkpoint, Progress, Record, Shift, Tally},
    ragdoll::Ragdoll,
    review::Review,
    scene::WeaponKind,
    schedule::Clock,
    supervisor::Supervisor,
    tuning::Tuning,
};
use crate::{
    base::{random::Random, time::TICK_SECONDS},
    combat::{Controller, Controllers, Handle, LiveSet, Pool, Stats},
    office::level::Level,
    sound::{Cue, Sound},
    story::Effect,
};

/// How long a death or the walk through the door takes.
pub const ENDING_SECONDS: f32 = 3.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Phase {
    /// Seen through the window, before the camera starts for the desk.
    Watching,
    /// From 0 to 1 along the camera's way to the chair.
    Arriving(f32),
    Seated,
    /// Up, but still by the desk: the clock has not started.
    Standing,
    Working,
    /// With the seconds since morale ran out.
    Fallen(f32),
    /// With the seconds since reaching the door.
    Leaving(f32),
    /// Overtime has ended, and took this place in the records.
    Results(Option<usize>),
}

/// Who is in charge of the player's body.
#[derive(Debug, Clone, Copy)]
enum Driver {
    Hands,
    /// Walks it up to a point.
    Usher(Vec3),
}

impl Controller<Player> for Driver {
    type Senses<'a> = Intent;

    fn want(&mut self, player: &Player, input: &Intent) -> Option<Intent> {
        Some(match *self {
            Self::Hands => *input,
            Self::Usher(point) => {
                let yaw = angles_of(point - player.feet).x;
                let view = player.view_radians;
                Intent {
                    walk: Vec2::Y * 0.17,
                    look_radians: Vec2::new(turn_between(view.x, yaw), -view.y) * 0.06,
                    ..Intent::default()
                }
            }
        })
    }
}

pub struct Day {
    pub tuning: Arc<Tuning>,
    pub level: Arc<Level>,
    pub shift: Shift,
    pub phase: Phase,
    /// While there is one, the world waits.
    pub review: Option<Review>,
    pub player: Player,
    pub hands: Hands,
    pub supervisors: Pool<Supervisor>,
    pub bullets: Pool<Bullet>,
    pub pickups: Pickups,
    pub physics: Physics,
    pub feedback: Feedback,
    pub tally: Tally,
    pub clock: Clock,
    /// Indices into the tuning's perks: those taken, and those that the week allows.
    pub perks: Vec<usize>,
    pub(super) allowed_perks: Vec<usize>,
    pub(super) assists: Assists,
    pub(super) attackers: LiveSet<Supervisor>,
    /// Those whose attack lands this tick.
    pub(super) strikers: Vec<Handle<Supervisor>>,
    pub(super) ragdolls: Pool<Ragdoll>,
    pub(super) crowd: Crowd,
    pub(super) routes: Routes,
    pub(super) mess: Mess,
    pub(super) view: View,
    pub(super) random: Random,
    pub(super) ticks: u32,
    pub(super) hired: u32,
    pub(super) reprieves_used: u32,
    /// What this tick asks of the outside.
    pub(super) effects: Vec<Effect>,
    drivers: Controllers<Driver>,
    button_presses: u32,
    button_held: bool,
}

impl Day {
    /// `is_set` answers for the week's flags.
    pub fn new(
        tuning: Arc<Tuning>,
        level: Arc<Level>,
        from: &Checkpoint,
        is_set: impl Fn(&str) -> bool,
    ) -> Self {
        let (feel, perks) = (&tuning.feel, &tuning.perks);
        let allowed = |&index: &usize| perks[index].needs.as_deref().is_none_or(&is_set);
        let mut day = Self {
            shift: from.shift,
            phase: Phase::Watching,
            review: None,
            player: Player::new(level.desk.seat, Stats::new(feel.stats.clone())),
            hands: Hands::new(&from.weapons),
            supervisors: Pool::growing(32),
            bullets: Pool::growing(256),
            pickups: Pickups::new(&level),
            physics: Physics::new(&level),
            feedback: Feedback::default(),
            tally: from.tally,
            clock: Clock::new(from.shift, from.hours_worked, &tuning.day),
            perks: Vec::with_capacity(32),
            allowed_perks: (0..perks.len()).filter(allowed).collect(),
            assists: Assists::default(),
            attackers: LiveSet::with_capacity(256),
            strikers: Vec::with_capacity(256),
            ragdolls: Pool::capped(feel.limits.ragdolls.into()),
            crowd: Crowd::new(level.extent()),
            routes: Routes::new(&level.grid),
            mess: Mess::new(&feel.limits),
            view: View::default(),
            random: from.random.clone(),
            ticks: 0,
            hired: 0,
            reprieves_used: 0,
            effects: Vec::with_capacity(1024),
            drivers: Controllers::new(Driver::Hands),
            button_presses: 0,
            button_held: false,
            tuning: tuning.clone(),
            level,
        };
        day.resume(from);
        day
    }

    fn resume(&mut self, from: &Checkpoint) {
        let tuning = self.tuning.clone();
        let known = |id: &String| tuning.perks.iter().position(|perk| perk.id == *id);
        for perk in from.perks.iter().filter_map(known) {
            self.take_perk(perk);
        }
        let saved = from.morale.unwrap_or(f32::MAX);
        self.player.morale = self.player.morale.min(saved).max(1.0);
        let armoury = &tuning.feel.weapons;
        for kind in WeaponKind::ALL {
            let issued = self.shift == Shift::Overtime || armoury[kind].from_hour.is_none();
            if issued && self.hands.ammunition(kind).is_none() {
                self.hands.give(kind, armoury, &self.player.stats);
            }
        }
        self.hands.wanted = WeaponKind::Pistol;
        if from.in_review {
            self.review = self.draw_review();
        }
        if from.hours_worked == 0 {
            self.start_patrols();
        }
        if from.arrived {
            self.sit_down();
        }
        self.frame_view();
        self.view.settle();
    }

    pub(super) fn save(&self, progress: &mut Progress, random: Random) {
        let id = |&perk: &usize| self.tuning.perks[perk].id.clone();
        progress.checkpoint = Some(Checkpoint {
            shift: self.shift,
            arrived: true,
            hours_worked: self.clock.hours_worked(),
            in_review: self.review.is_some(),
            morale: Some(self.player.morale.ceil()),
            weapons: self.hands.carried().collect(),
            perks: self.perks.iter().map(id).collect(),
            tally: self.tally,
            random,
        });
    }

    /// A hash of what the save leaves out.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = xxhash_rust::xxh3::Xxh3Default::new();
        let mut add = |point: Vec3| hasher.update(bytemuck::bytes_of(&point));
        add(self.player.feet);
        add(self.player.view_radians.extend(self.player.morale));
        add(Vec3::new(
            self.clock.hour(),
            self.random.clone().unit(),
            0.0,
        ));
        for Supervisor { body, .. } in self.supervisors.values() {
            add(body.feet.with_y(body.morale));
        }
        for bullet in self.bullets.values() {
            add(bullet.flight.path.at(bullet.flight.flown_metres));
        }
        let limbs = self.ragdolls.values().flat_map(|ragdoll| ragdoll.bones[1]);
        let props = self.physics.props.iter().map(|prop| prop.poses[1]);
        limbs.chain(props).for_each(|pose| add(pose.translation));
        hasher.digest()
    }

    /// Starts the camera on its way to the desk, or puts it there `at_once`.
    pub fn pull_back(&mut self, at_once: bool) {
        if self.phase == Phase::Watching {
            self.phase = Phase::Arriving(f32::from(at_once));
            self.frame_view();
            self.view.settle();
        }
    }

    /// The assist that goes straight to the red door.
    pub fn skip(&mut self, progress: &mut Progress, effects: &mut Vec<Effect>) {
        effects.push(Effect::flag("left-desk"));
        self.finish("reached-door", progress);
        effects.append(&mut self.effects);
    }

    pub fn tick(
        &mut self,
        input: &Intent,
        assists: Assists,
        progress: &mut Progress,
        effects: &mut Vec<Effect>,
    ) {
        (self.assists, self.mess.ink) = (assists, assists.ink);
        match &mut self.review {
            Some(review) => review.seconds += TICK_SECONDS,
            None => self.advance(input, progress),
        }
        effects.append(&mut self.effects);
    }

    fn advance(&mut self, input: &Intent, progress: &mut Progress) {
        self.ticks = self.ticks.wrapping_add(1);
        self.feedback.tick();
        let intent = self.drivers.intent(&self.player, input);
        self.play_part(&intent, progress);
        self.tick_supervisors();
        self.tick_bodies();
        self.tick_bullets();
        self.mess.tick(&self.physics, &mut self.effects);
        self.frame_view();
    }

    /// The player's share of a tick, which depends on the phase.
    fn play_part(&mut self, intent: &Intent, progress: &mut Progress) {
        match self.phase {
            Phase::Watching | Phase::Results(_) => {}
            Phase::Arriving(1.0) => {
                self.sit_down();
                self.save(progress, self.random.clone());
            }
            Phase::Arriving(done) => {
                // A player who wants to get on is not kept waiting.
                let haste = if intent.walk != Vec2::ZERO || intent.jump {
                    3.0
                } else {
                    1.0
                };
                let rate = haste / self.tuning.day.way_in.seconds;
                self.phase = Phase::Arriving(approach(done, 1.0, rate));
            }
            Phase::Seated => self.sit(intent),
            Phase::Standing => {
                self.act(intent);
                let metres = self.player.feet.distance(self.level.desk.seat.position);
                if metres > self.tuning.day.desk_metres || self.hands.held.shots > 0 {
                    self.leave_desk();
                }
            }
            Phase::Working => {
                self.act(intent);
                self.tick_pickups();
                self.tick_schedule(progress);
                self.try_door();
            }
            Phase::Fallen(seconds) | Phase::Leaving(seconds) => {
                let later = seconds + TICK_SECONDS;
                let ends = seconds < ENDING_SECONDS && later >= ENDING_SECONDS;
                if self.phase == Phase::Leaving(seconds) {
                    self.phase = Phase::Leaving(later);
                    self.act(intent);
                } else {
                    self.phase = Phase::Fallen(later);
                }
                if ends {
                    self.end_shift(progress);
                }
            }
        }
    }

    fn sit_down(&mut self) {
        self.phase = Phase::Seated;
        self.announce(match (self.clock.hours_worked(), self.shift) {
            (0, Shift::Day) => Announcement::Welcome,
            (0, Shift::Overtime) => Announcement::Overtime,
            _ => Announcement::Resumed,
        });
    }

    fn sit(&mut self, intent: &Intent) {
        self.player.view_radians = self.looked(intent.look_radians);
        let pressing = intent.interact || intent.fire;
        if pressing && !self.button_held {
            self.button_presses += 1;
            let tenths = match self.random.chance(0.5) {
                true => 10 + self.random.below(90),
                false => self.random.below(10),
            };
            let verdict = Announcement::Verdict {
                presses: self.button_presses,
                work: 10_000 + self.random.below(90_000) as u32,
                tenths: tenths as u32,
            };
            self.feedback.announcement = Some(verdict);
            self.play(Cue::DeskButton, self.level.desk.button);
        }
        self.button_held = pressing;
        if intent.walk.length() > 0.3 || intent.jump {
            (self.phase, self.button_held) = (Phase::Standing, false);
            self.effects.push(Cue::WeaponSwap.into());
        }
    }

    pub(super) fn is_pressing_button(&self) -> bool {
        self.button_held
    }

    fn act(&mut self, intent: &Intent) {
        self.player.view_radians = self.looked(intent.look_radians);
        let feel = &self.tuning.feel;
        let jostle = self.jostle_on_player();
        let (player, effects) = (&mut self.player, &mut self.effects);
        player.tick(intent, jostle, feel, &self.physics, effects);
        if (self.hands).tick(intent, player, feel, &mut self.random, effects) {
            self.shoot();
        }
    }

    fn leave_desk(&mut self) {
        self.phase = Phase::Working;
        self.effects.push(Effect::flag("left-desk"));
        if self.clock.hours_worked() == 0 {
            self.announce(Announcement::LeftDesk);
        }
    }

    fn try_door(&mut self) {
        let door = self.level.door;
        let near = (door.centre - self.player.feet).with_y(0.0).length() < 2.2;
        if near && self.phase == Phase::Working && self.is_door_open() {
            self.phase = Phase::Leaving(0.0);
            self.bullets.release_all();
            (self.drivers).push(Driver::Usher(door.centre - door.normal() * 0.5));
        }
    }

    fn end_shift(&mut self, progress: &mut Progress) {
        match (self.shift, self.phase) {
            (Shift::Day, Phase::Leaving(_)) => self.finish("reached-door", progress),
            (Shift::Day, _) => self.finish("died-in-office", progress),
            (Shift::Overtime, _) => {
                progress.checkpoint = None;
                self.phase = Phase::Results(progress.enter(Record {
                    minutes: self.clock.minutes_worked(),
                    felled: self.tally.felled,
                }));
                self.effects.push(Effect::Save);
            }
        }
    }

    fn finish(&mut self, flag: &str, progress: &mut Progress) {
        progress.checkpoint = None;
        self.effects.extend([Effect::flag(flag), Effect::Finish]);
    }

    pub(super) fn announce(&mut self, announcement: Announcement) {
        self.feedback.announcement = Some(announcement);
        self.effects.push(Cue::Announcement.into());
    }

    pub(super) fn play(&mut self, cue: Cue, at: Vec3) {
        self.effects.push(Effect::Play(Sound::At(cue, at)));
    }
}
