//! The player's way through a shift: arriving, sitting, working, and leaving one way or another.

use glam::{Vec2, Vec3};

use super::{
    day::Day,
    feedback::Announcement,
    intent::Intent,
    motion::{angles_of, approach, turn_between},
    player::Player,
    progress::{FIRST_HOUR, Progress, Record, Shift},
};
use crate::{base::time::TICK_SECONDS, combat::Controller, sound::Cue, story::Effect};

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
pub enum Driver {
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

impl Day {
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

    /// The player's share of a tick, which depends on the phase.
    pub(super) fn play_part(&mut self, intent: &Intent, progress: &mut Progress) {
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
                // The gaze comes up from the desk with the rest of the body.
                self.player.view_radians.y += 0.012 * (1.0 - self.risen());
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

    pub(super) fn sit_down(&mut self) {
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
        self.grace_seconds = self.tuning.day.grace_seconds;
        self.effects.push(Effect::flag("left-desk"));
        if self.clock.hour() == f32::from(FIRST_HOUR) {
            self.announce(Announcement::LeftDesk);
        }
    }

    fn try_door(&mut self) {
        let door = self.level.door;
        let near = (door.centre - self.player.feet).with_y(0.0).length() < 3.0;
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
                self.effects
                    .extend([Effect::flag("worked-overtime"), Effect::Save]);
            }
        }
    }

    fn finish(&mut self, flag: &str, progress: &mut Progress) {
        progress.checkpoint = None;
        self.effects.extend([Effect::flag(flag), Effect::Finish]);
    }
}
