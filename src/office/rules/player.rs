//! The player's body: walking, sprinting, crouching and jumping, and where that puts the eye.

use std::f32::consts::PI;

use glam::{Quat, Vec2, Vec3};

use super::{
    intent::Intent,
    motion::{Spring, approach, ease},
    physics::Physics,
    tuning::{Feel, Movement, Stat},
};
use crate::{
    base::time::TICK_SECONDS,
    combat::{InputBuffer, Pawn, Stats},
    office::level::Spot,
    sound::Cue,
    story::Effect,
};

const STANDING_METRES: f32 = 1.66;
const CROUCHED_METRES: f32 = 1.1;
/// From the top of the head down to the eye.
const BROW_METRES: f32 = 0.12;
const STRIDE_METRES: f32 = 1.75;

pub struct Player {
    pub feet: Vec3,
    pub velocity: Vec3,
    /// Yaw and pitch.
    pub view_radians: Vec2,
    pub stats: Stats<Stat>,
    pub morale: f32,
    pub hustle: f32,
    /// Out of hustle, and not yet recovered enough to sprint.
    pub winded: bool,
    pub sprinting: bool,
    /// From 0 (standing) to 1.
    pub crouch: f32,
    pub bob_radians: f32,
    pub bob_amount: f32,
    /// Carries the eye smoothly over steps and dips it on landing.
    pub dip: Spring,
    airborne_seconds: f32,
    jumped: bool,
    rested_seconds: f32,
    jumps: InputBuffer<()>,
    jump_held: bool,
}

impl Pawn for Player {
    type Intent = Intent;
}

impl Player {
    pub fn new(spot: Spot, stats: Stats<Stat>) -> Self {
        Self {
            feet: spot.position,
            velocity: Vec3::ZERO,
            view_radians: Vec2::new(spot.yaw, -0.2),
            morale: stats.get(Stat::Morale),
            hustle: stats.get(Stat::Hustle),
            stats,
            winded: false,
            sprinting: false,
            crouch: 0.0,
            bob_radians: 0.0,
            bob_amount: 0.0,
            dip: Spring::default(),
            airborne_seconds: 0.0,
            jumped: false,
            rested_seconds: 0.0,
            jumps: InputBuffer::default(),
            jump_held: false,
        }
    }

    pub fn height(&self) -> f32 {
        STANDING_METRES + (CROUCHED_METRES - STANDING_METRES) * ease(self.crouch)
    }

    pub fn eye(&self) -> Vec3 {
        self.feet + Vec3::Y * (self.height() - BROW_METRES) + self.dip.value
    }

    /// What supervisors look for and aim at.
    pub fn throat(&self) -> Vec3 {
        self.eye() - Vec3::Y * 0.15
    }

    pub fn is_grounded(&self) -> bool {
        self.airborne_seconds == 0.0
    }

    pub fn cheer(&mut self, morale: f32) {
        self.morale = (self.morale + morale).min(self.stats.get(Stat::Morale));
    }

    /// `jostle` is the velocity that other bodies press on it with.
    pub fn tick(
        &mut self,
        intent: &Intent,
        jostle: Vec3,
        feel: &Feel,
        physics: &Physics,
        effects: &mut Vec<Effect>,
    ) {
        self.stats.tick();
        self.cheer(self.stats.get(Stat::MoraleRegain) * TICK_SECONDS);
        let stays_down = self.crouch > 0.0 && !physics.has_headroom(self.feet, STANDING_METRES);
        self.crouch = approach(self.crouch, f32::from(intent.crouch || stays_down), 6.0);
        self.spend_hustle(intent, &feel.movement);
        self.accelerate(intent, &feel.movement);
        self.jump(intent, feel, effects);
        self.travel(jostle, &feel.movement, physics, effects);
        self.dip.tick(13.0, 0.8);
    }

    fn spend_hustle(&mut self, intent: &Intent, movement: &Movement) {
        let busy = intent.aim || intent.fire || self.crouch > 0.5;
        self.sprinting = intent.sprint && intent.walk.y > 0.3 && !busy && !self.winded;
        self.rested_seconds += TICK_SECONDS;
        if self.sprinting {
            self.hustle = approach(self.hustle, 0.0, movement.sprint_hustle_per_second);
            self.rested_seconds = 0.0;
        } else if self.rested_seconds > movement.hustle_delay_seconds {
            let (most, rate) = (Stat::Hustle, Stat::HustleRegain);
            self.hustle = approach(self.hustle, self.stats.get(most), self.stats.get(rate));
        }
        self.winded =
            self.hustle <= 0.0 || self.winded && self.hustle < movement.second_wind_hustle;
    }

    fn accelerate(&mut self, intent: &Intent, movement: &Movement) {
        let factor = match () {
            () if self.sprinting => movement.sprint_factor,
            () if self.crouch > 0.5 => movement.crouch_factor,
            () if intent.aim => movement.aim_factor,
            () => 1.0,
        };
        let walk = intent.walk.clamp_length_max(1.0) * self.stats.get(Stat::Speed) * factor;
        let wanted = Quat::from_rotation_y(self.view_radians.x) * Vec3::new(walk.x, 0.0, -walk.y);
        let acceleration = match self.is_grounded() {
            true => movement.ground_acceleration,
            false => movement.air_acceleration,
        };
        let level = self.velocity.with_y(0.0);
        let level = level.move_towards(wanted, acceleration * TICK_SECONDS);
        self.velocity = level.with_y(self.velocity.y - movement.gravity * TICK_SECONDS);
    }

    fn jump(&mut self, intent: &Intent, feel: &Feel, effects: &mut Vec<Effect>) {
        if intent.jump && !self.jump_held {
            self.jumps.press((), feel.presses.jump);
        }
        self.jump_held = intent.jump;
        let movement = &feel.movement;
        let footing = !self.jumped && self.airborne_seconds <= movement.coyote_seconds;
        if self.jumps.take(|()| footing).is_some() {
            self.velocity.y = (2.0 * movement.gravity * movement.jump_metres).abs().sqrt();
            self.hustle = (self.hustle - movement.jump_hustle).max(0.0);
            (self.jumped, self.rested_seconds) = (true, 0.0);
            effects.push(Cue::Jump.into());
        }
        self.jumps.tick();
    }

    fn travel(
        &mut self,
        jostle: Vec3,
        movement: &Movement,
        physics: &Physics,
        effects: &mut Vec<Effect>,
    ) {
        let wanted = (self.velocity + jostle) * TICK_SECONDS;
        let (feet, down) = physics.walk(self.feet, self.height(), wanted, movement.step_metres);
        let moved = feet - std::mem::replace(&mut self.feet, feet);
        if down && self.velocity.y <= 0.0 {
            if self.is_grounded() {
                self.dip.value.y -= moved.y;
            } else if self.velocity.y < -2.5 {
                self.dip.velocity.y += self.velocity.y * 0.4;
                effects.push(Cue::Land.into());
            }
            (self.velocity.y, self.airborne_seconds, self.jumped) = (0.0, 0.0, false);
        } else {
            self.airborne_seconds += TICK_SECONDS;
            if wanted.y > 0.0 && moved.y < wanted.y * 0.1 {
                // The ceiling.
                self.velocity.y = 0.0;
            }
        }

        let paced = moved.with_y(0.0).length() * f32::from(self.is_grounded());
        let steps = (self.bob_radians / PI).floor();
        self.bob_radians += paced / STRIDE_METRES * PI;
        if (self.bob_radians / PI).floor() > steps && self.crouch < 0.5 {
            effects.push(Cue::Footstep.into());
        }
        let pace = paced / TICK_SECONDS / self.stats.get(Stat::Speed).max(0.1);
        self.bob_amount = approach(self.bob_amount, pace, 6.0);
    }
}
