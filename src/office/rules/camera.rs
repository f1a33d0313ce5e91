//! Where the eye is in each phase, and the scene that it sees between two ticks.

use std::f32::consts::PI;

use glam::{FloatExt, Vec2, Vec3};

use super::{
    day::Day,
    feedback::WOUND_SECONDS,
    motion::{Spring, angles_of, approach, ease, turn_between},
    phase::Phase,
    scene::{Eye, Held, Scene},
    tuning::Stat,
};
use crate::{
    base::time::TICK_SECONDS,
    sound::{Listener, Mood, Music},
};

/// How much lower the eye is in the chair.
const SITTING_METRES: f32 = 0.24;
const MOST_PITCH_RADIANS: f32 = 1.5;

/// The camera's own memory.
#[derive(Debug, Clone, Default)]
pub struct View {
    /// Knocks the picture without moving the aim: y is pitch and z is roll, in radians.
    pub jolt: Spring,
    /// A tick ago, and now.
    eyes: [Eye; 2],
    held: [Held; 2],
    looks: [Vec2; 2],
    arrival: [f32; 2],
    /// From 0 (in the chair) to 1.
    risen: f32,
    lean_radians: f32,
    door_open: f32,
    button_pressed: f32,
    tension: f32,
}

impl View {
    /// Forgets the last tick, so that nothing is drawn moving from it.
    pub fn settle(&mut self) {
        (self.eyes[0], self.held[0]) = (self.eyes[1], self.held[1]);
        (self.looks[0], self.arrival[0]) = (self.looks[1], self.arrival[1]);
    }
}

impl Day {
    /// From 0 (in the chair) to 1 (standing).
    pub fn risen(&self) -> f32 {
        ease(self.view.risen)
    }

    /// The eye that the player aims with.
    pub fn eye(&self) -> Eye {
        let aim = self.player.view_radians + self.hands.recoil.value.truncate();
        let sunk = SITTING_METRES * (1.0 - self.risen());
        Eye {
            position: self.player.eye() - Vec3::Y * sunk,
            yaw_radians: aim.x,
            pitch_radians: aim.y,
            roll_radians: 0.0,
            zoom: self.hands.zoom(&self.tuning.feel.weapons),
        }
    }

    /// The eye of the feed in the desktop's window: in the aisle, facing the red door.
    pub fn vantage(&self) -> Eye {
        let position = self.level.desk.seat.point(self.tuning.day.way_in.feed);
        Eye {
            position,
            yaw_radians: angles_of(self.level.door.centre - position).x,
            ..Eye::default()
        }
    }

    /// From 0 to 1 through the way in, `alpha` of the way from the last tick to this one.
    pub fn arrival(&self, alpha: f32) -> f32 {
        self.view.arrival[0].lerp(self.view.arrival[1], alpha)
    }

    /// The eye on its way back `from` the monitor, out over the floor, and down `to` the chair.
    pub fn way_in(&self, from: Eye, to: Eye, done: f32) -> Eye {
        // It creeps at first, so that the edge of the screen has time to be noticed.
        let t = ease(done).powf(1.6);
        let via = self.level.desk.seat.point(self.tuning.day.way_in.via);
        let straight_back = from.position.lerp(to.position.with_y(from.position.y), t);
        let [near, far] = [straight_back.lerp(via, t), via.lerp(to.position, t)];
        let position = from.position.lerp(near, t).lerp(near.lerp(far, t), t);
        let glance = angles_of(self.level.desk.monitor.centre - position);
        let interest = 0.55 * (done * PI).sin();
        let yaw = from.yaw_radians + turn_between(from.yaw_radians, to.yaw_radians) * t;
        let pitch = from.pitch_radians.lerp(to.pitch_radians, t);
        Eye {
            position,
            yaw_radians: yaw + turn_between(yaw, glance.x) * interest,
            pitch_radians: pitch.lerp(glance.y, interest),
            ..to
        }
    }

    /// Turns a scene's eye to where the mouse is now, which the rules have yet to hear of, so
    /// that looking answers within a frame at any refresh rate.
    pub fn lead_look(&self, eye: &mut Eye, alpha: f32, unheard_radians: Vec2) {
        let looking = matches!(self.phase, Phase::Seated | Phase::Standing | Phase::Working);
        if looking && self.review.is_none() {
            let [before, now] = self.view.looks;
            let lead = self.looked(unheard_radians) - before.lerp(now, alpha);
            eye.yaw_radians += lead.x;
            eye.pitch_radians += lead.y;
        }
    }

    /// The player's yaw and pitch after a turn, which is slower through a zoom.
    pub(super) fn looked(&self, by_radians: Vec2) -> Vec2 {
        let zoom = self.hands.zoom(&self.tuning.feel.weapons).max(1.0);
        let view = self.player.view_radians + by_radians / zoom;
        view.with_y(view.y.clamp(-MOST_PITCH_RADIANS, MOST_PITCH_RADIANS))
    }

    /// Runs a tick of everything that is only seen or heard.
    pub(super) fn frame_view(&mut self) {
        let seated = matches!(
            self.phase,
            Phase::Watching | Phase::Arriving(_) | Phase::Seated
        );
        let (door_open, pressing) = (self.is_door_open(), self.button_held);
        let (tension, strafe) = (self.tension(), self.eye().rotation() * Vec3::X);
        let view = &mut self.view;
        view.risen = approach(view.risen, f32::from(!seated), 2.2);
        view.door_open = approach(view.door_open, f32::from(door_open), 0.5);
        view.button_pressed = approach(view.button_pressed, f32::from(pressing), 14.0);
        view.tension = approach(view.tension, tension, 0.35);
        let lean = self.player.velocity.dot(strafe) * -0.003;
        view.lean_radians = view.lean_radians.lerp(lean, 0.15);
        view.jolt.tick(15.0, 0.6);

        let mut eye = self.eye();
        match self.phase {
            Phase::Fallen(_) | Phase::Results(_) => {
                let fallen = match self.phase {
                    Phase::Fallen(seconds) => ease(seconds / 0.9),
                    _ => 1.0,
                };
                eye.position.y = eye
                    .position
                    .y
                    .lerp(self.player.feet.y + 0.25, fallen * fallen);
                eye.pitch_radians = eye.pitch_radians.lerp(0.45, fallen);
                eye.zoom = eye.zoom.lerp(1.0, fallen);
                eye.roll_radians = 0.7 * fallen;
            }
            _ if self.assists.steady_camera => {}
            _ => {
                let (player, view) = (&self.player, &self.view);
                let bob = player.bob_amount * (1.0 - self.hands.held.aim);
                eye.position.y += (player.bob_radians.sin().abs() - 0.6) * 0.03 * bob;
                eye.pitch_radians += view.jolt.value.y;
                eye.roll_radians = view.jolt.value.z + view.lean_radians;
            }
        }
        self.view.eyes = [self.view.eyes[1], eye];
        self.view.held = [self.view.held[1], self.hands.held];
        self.view.looks = [self.view.looks[1], self.player.view_radians];
        let arrival = match self.phase {
            Phase::Watching => 0.0,
            Phase::Arriving(done) => done,
            _ => 1.0,
        };
        self.view.arrival = [self.view.arrival[1], arrival];
    }

    /// How hard the fight is pressing, from 0 to 1.
    fn tension(&self) -> f32 {
        if self.phase != Phase::Working || self.is_lunch() {
            return 0.0;
        }
        let threats = self.supervisors.values().map(|supervisor| {
            let metres = supervisor.body.feet.distance(self.player.feet);
            (1.0 - metres / 24.0).max(0.0) * supervisor.body.role.scale.powi(3)
        });
        let hours = self.clock.minutes_worked() as f32 / 60.0;
        (0.2 + hours * 0.04 + threats.sum::<f32>() * 0.16).min(1.0)
    }

    pub fn mood(&self) -> Mood {
        let eye = self.view.eyes[1];
        Mood {
            music: Some(Music::Office),
            tension: self.view.tension,
            listener: Listener {
                position: eye.position,
                yaw_radians: eye.yaw_radians,
            },
            paused: self.review.is_some(),
        }
    }

    /// Fills `out` with the world as it is `alpha` of the way from the last tick to this one.
    pub fn scene(&self, alpha: f32, out: &mut Scene) {
        let alpha = if self.review.is_some() { 1.0 } else { alpha };
        let ([before, now], behind_seconds) = (self.view.eyes, (1.0 - alpha) * TICK_SECONDS);
        out.eye = Eye {
            position: before.position.lerp(now.position, alpha),
            yaw_radians: before.yaw_radians.lerp(now.yaw_radians, alpha),
            pitch_radians: before.pitch_radians.lerp(now.pitch_radians, alpha),
            roll_radians: before.roll_radians.lerp(now.roll_radians, alpha),
            zoom: before.zoom.lerp(now.zoom, alpha),
        };
        out.held = self.held(alpha);
        out.door_open = ease(self.view.door_open);
        out.button_pressed = self.view.button_pressed;
        out.hour = self.clock.hour();
        out.seconds = (self.ticks as f32 * TICK_SECONDS - behind_seconds).max(0.0);
        let pulse = 1.0 - self.feedback.seconds_since_wound() / WOUND_SECONDS * 2.5;
        let low = 1.0 - self.player.morale / self.player.stats.get(Stat::Morale) * 3.0;
        out.hurt = (pulse * 0.7).max(low * 0.8).clamp(0.0, 1.0);

        out.mannequins.clear();
        let living = self.supervisors.values().map(|it| it.body.mannequin(alpha));
        let fallen = self.ragdolls.values().map(|it| it.mannequin(alpha));
        out.mannequins.extend(living.chain(fallen));
        out.props.clear();
        let poses = self.physics.props.iter().map(|prop| prop.poses);
        (out.props).extend(poses.map(|[before, now]| before.lerp(&now, alpha)));
        out.pickups.clear();
        out.pickups.extend(self.pickups.lying());
        out.tracers.clear();
        out.projectiles.clear();
        (self.bullets.values()).for_each(|bullet| bullet.show(alpha, out));
        self.mess.show(alpha, out);
    }

    fn held(&self, alpha: f32) -> Option<Held> {
        let put_away = match self.phase {
            Phase::Standing | Phase::Working => 0.0,
            Phase::Fallen(seconds) | Phase::Leaving(seconds) if seconds < 0.4 => seconds / 0.4,
            _ => return None,
        };
        let [before, now] = self.view.held;
        let reload_before = before.reload.unwrap_or(0.0);
        Some(Held {
            aim: before.aim.lerp(now.aim, alpha),
            reload: now.reload.map(|done| reload_before.lerp(done, alpha)),
            lowered: before.lowered.lerp(now.lowered, alpha).max(put_away),
            sprint: before.sprint.lerp(now.sprint, alpha),
            seconds_since_shot: now.seconds_since_shot + alpha * TICK_SECONDS + put_away,
            bob_radians: before.bob_radians.lerp(now.bob_radians, alpha),
            bob_amount: before.bob_amount.lerp(now.bob_amount, alpha),
            sway_radians: before.sway_radians.lerp(now.sway_radians, alpha),
            sway_metres: before.sway_metres.lerp(now.sway_metres, alpha),
            ..now
        })
    }
}
