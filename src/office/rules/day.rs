//! One shift in the office: all of its state, and the order of a tick.

use std::sync::Arc;

use glam::Vec3;

use super::{
    bullets::Bullet,
    camera::View,
    crowd::Crowd,
    feedback::{Announcement, Feedback},
    hands::Hands,
    intent::{Assists, Intent},
    mess::Mess,
    navigation::Routes,
    phase::{Driver, Phase},
    physics::Physics,
    pickups::Pickups,
    player::Player,
    progress::{Checkpoint, Progress, Shift, Tally},
    ragdoll::Ragdoll,
    review::Review,
    scene::WeaponKind,
    schedule::Clock,
    supervisor::Supervisor,
    tuning::Tuning,
};
use crate::{
    base::{random::Random, time::TICK_SECONDS},
    combat::{Controllers, Handle, LiveSet, Pool, Stats},
    office::level::Level,
    sound::{Cue, Sound},
    story::Effect,
};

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
    /// How long until supervisors may start an attack.
    pub(super) grace_seconds: f32,
    pub(super) hired: u32,
    pub(super) reprieves_used: u32,
    /// What this tick asks of the outside.
    pub(super) effects: Vec<Effect>,
    pub(super) drivers: Controllers<Driver>,
    pub(super) button_presses: u32,
    pub(super) button_held: bool,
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
            grace_seconds: 0.0,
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

    pub(super) fn announce(&mut self, announcement: Announcement) {
        self.feedback.announcement = Some(announcement);
        self.effects.push(Cue::Announcement.into());
    }

    pub(super) fn play(&mut self, cue: Cue, at: Vec3) {
        self.effects.push(Effect::Play(Sound::At(cue, at)));
    }
}
