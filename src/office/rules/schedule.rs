//! The clock and what it brings: arrivals on the curve, meetings, lunch, reviews and the door.

use glam::Vec3;

use super::{
    day::Day,
    feedback::Announcement,
    progress::{FIRST_HOUR, LAST_HOUR, Progress, Shift},
    scene::MannequinKind,
    supervisor::Mind,
    tuning::{Pressure, Timetable},
};
use crate::{
    base::time::{TICK_SECONDS, ticks},
    office::level::{Entrance, Grid, Spot},
    sound::Cue,
    story::Effect,
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Clock {
    first_hour: u8,
    ticks_per_hour: u64,
    worked_ticks: u64,
    seconds_to_spawn: f32,
}

impl Clock {
    pub(super) fn new(shift: Shift, hours_worked: u8, timetable: &Timetable) -> Self {
        let ticks_per_hour = ticks(timetable.seconds_per_hour).max(1).into();
        Self {
            first_hour: match shift {
                Shift::Day => FIRST_HOUR,
                Shift::Overtime => LAST_HOUR,
            },
            ticks_per_hour,
            worked_ticks: u64::from(hours_worked) * ticks_per_hour,
            seconds_to_spawn: 1.5,
        }
    }

    pub fn hour(&self) -> f32 {
        f32::from(self.first_hour) + self.worked_ticks as f32 / self.ticks_per_hour as f32
    }

    pub fn hours_worked(&self) -> u8 {
        (self.minutes_worked() / 60).min(200) as u8
    }

    pub fn minutes_worked(&self) -> u32 {
        (self.worked_ticks * 60 / self.ticks_per_hour) as u32
    }

    /// Hours and minutes, as a wall clock shows them.
    pub fn face(&self) -> (u32, u32) {
        let minutes = u32::from(self.first_hour) * 60 + self.minutes_worked();
        (minutes / 60 % 24, minutes % 60)
    }
}

impl Day {
    pub fn is_door_open(&self) -> bool {
        self.shift == Shift::Day && self.clock.hour() >= LAST_HOUR.into()
    }

    pub fn is_lunch(&self) -> bool {
        let [from, to] = self.tuning.day.lunch_hours;
        (from..to).contains(&self.clock.hour())
    }

    pub(super) fn pressure(&self) -> Pressure {
        let Timetable {
            curve, overtime, ..
        } = &self.tuning.day;
        let hour = match self.shift {
            Shift::Day => self.clock.hour(),
            Shift::Overtime => self.clock.hour() - f32::from(LAST_HOUR) + overtime.from_hour,
        };
        curve.at(hour, overtime.growth)
    }

    pub(super) fn tick_schedule(&mut self, progress: &mut Progress) {
        if !self.is_door_open() {
            self.advance_clock(progress);
        }
        if self.is_lunch() {
            return;
        }
        let pressure = self.pressure();
        // An empty floor refills sooner, so that a good player is never left waiting.
        let hurry = if self.supervisors.len() < 2 { 2.0 } else { 1.0 };
        self.clock.seconds_to_spawn -= TICK_SECONDS * hurry;
        if self.clock.seconds_to_spawn <= 0.0 && self.supervisors.len() < pressure.most_alive {
            self.clock.seconds_to_spawn = pressure.spawn_seconds;
            let mut share = self.random.unit() * pressure.mix.iter().sum::<f32>();
            let drawn = MannequinKind::ALL.into_iter().find(|&kind| {
                share -= pressure.mix[kind as usize];
                share < 0.0
            });
            self.summon(drawn.as_slice());
        }
    }

    fn advance_clock(&mut self, progress: &mut Progress) {
        let (before, was_lunch) = (self.clock.hour(), self.is_lunch());
        self.clock.worked_ticks += 1;
        let (tuning, now) = (self.tuning.clone(), self.clock.hour());
        let meetings = tuning.day.meetings.iter();
        for meeting in meetings.filter(|meeting| (before..now).contains(&meeting.hour)) {
            self.summon(&meeting.who);
            if meeting.who.contains(&MannequinKind::Manager) {
                self.announce(Announcement::Manager);
            }
        }
        if self.is_lunch() && !was_lunch {
            self.bullets.release_all();
            self.pickups.restock();
            for (_, supervisor) in self.supervisors.iter_mut() {
                supervisor.minds.push(Mind::Break);
            }
            self.announce(Announcement::Lunch);
        }
        if (self.clock.worked_ticks).is_multiple_of(self.clock.ticks_per_hour) {
            self.strike_hour(progress);
        }
    }

    fn strike_hour(&mut self, progress: &mut Progress) {
        self.reprieves_used = 0;
        // Saved from before the draw, so that loading offers the same perks.
        let random = self.random.clone();
        if self.is_door_open() {
            self.play(Cue::DoorOpen, self.level.door.centre);
        } else {
            self.review = self.draw_review();
        }
        if self.review.is_some() {
            // Nobody should come out of a review into a memo that they had forgotten.
            self.bullets.release_all();
            self.effects.push(Cue::Phone.into());
        } else {
            self.announce_hour();
        }
        self.save(progress, random);
        self.effects.push(Effect::Save);
    }

    pub(super) fn announce_hour(&mut self) {
        self.announce(Announcement::Hour(self.clock.face().0 as u8));
    }

    /// Brings supervisors in by one entrance: of two drawn, the nearer that is not too near.
    pub(super) fn summon(&mut self, who: &[MannequinKind]) {
        let (spawns, feet) = (&self.level.spawns, self.player.feet);
        let metres = |spot: Spot| spot.position.distance(feet);
        let clear = self.tuning.day.spawn_clear_metres;
        let open = || spawns.iter().filter(|spawn| metres(spawn.spot) > clear);
        let count = open().count();
        let drawn = [(); 2].map(|()| open().nth(self.random.below(count)));
        let nearer =
            (drawn.into_iter().flatten()).min_by(|a, b| metres(a.spot).total_cmp(&metres(b.spot)));
        let Some(&spawn) = nearer.or(spawns.first()) else {
            return;
        };
        if spawn.entrance == Entrance::Lift {
            self.play(Cue::Lift, spawn.doors.centre);
        }
        for &kind in who {
            self.hire(kind, spawn.spot);
        }
    }

    /// Sets a few supervisors strolling on the line from the camera to the door.
    pub(super) fn start_patrols(&mut self) {
        let timetable = &self.tuning.day;
        let (from, count) = (self.vantage().position, timetable.patrols);
        for n in 0..count {
            let along = 0.3 + 0.6 * f32::from(n) / f32::from(count);
            let aside = Vec3::X * [-0.7, 0.8][usize::from(n % 2)];
            let position = from.lerp(self.level.door.centre, along).with_y(0.0) + aside;
            let yaw = std::f32::consts::PI;
            let kind = [MannequinKind::Single, MannequinKind::Rusher][usize::from(n > 0)];
            if self.level.grid.walkable(Grid::cell_at(position)) {
                let heading = Vec3::Z;
                let hired = self.hire(kind, Spot { position, yaw });
                if let Some(supervisor) = self.supervisors.get_mut(hired) {
                    supervisor.minds.push(Mind::Patrol { heading });
                }
            }
        }
    }
}
