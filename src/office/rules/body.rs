//! A supervisor's body: the states that it goes through, and how it moves and looks in each.

use glam::{Quat, Vec3};

use super::{
    animation,
    motion::{Spring, angles_of, approach, ease, turn_between},
    navigation::keep_clear,
    physics::WALKER_RADIUS_METRES,
    posture::Posture,
    scene::{Mannequin, MannequinKind, Pose},
    skeleton::{BONES, Bone},
    tuning::{Attack, Pressure, Role},
};
use crate::{
    base::time::TICK_SECONDS,
    combat::{
        Blend, CrossFade, Handling, Machine, Pawn, Poise, Reaction, Transition, Weapon, WeaponEvent,
    },
    office::level::{Grid, Spot},
};

const STRIKE_SECONDS: f32 = 0.09;

/// What a supervisor's mind asks of its body.
#[derive(Debug, Clone, Copy, Default)]
pub struct Orders {
    /// At length 1, full speed.
    pub walk: Vec3,
    /// A point to keep facing. Without one it faces the way that it walks.
    pub face: Option<Vec3>,
    pub attack: bool,
    pub rest: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum State {
    Move,
    Rest,
    WindUp,
    /// The arm is coming down. A burst comes back here for each shot.
    Strike {
        since_shot: Option<f32>,
    },
    Reel {
        shove: Vec3,
        seconds: f32,
    },
}

/// What the transitions are guarded by.
struct Cues {
    orders: Orders,
    role: Role,
    armed: bool,
    reel: Option<State>,
}

const TRANSITIONS: [Transition<State, Cues>; 5] = [
    Transition {
        priority: 3,
        guard: |_, cues| cues.reel,
    },
    Transition {
        priority: 2,
        guard: |now, cues| match (now.state, cues.orders.rest) {
            (State::Move | State::WindUp, true) => Some(State::Rest),
            (State::Rest, false) => Some(State::Move),
            _ => None,
        },
    },
    Transition {
        priority: 1,
        guard: |now, cues| {
            let ready = now.state == State::Move && cues.armed;
            (ready && cues.orders.attack).then_some(State::WindUp)
        },
    },
    Transition {
        priority: 1,
        guard: |now, cues| {
            let wound = now.state == State::WindUp && now.seconds >= cues.role.wind_up_seconds;
            wound.then_some(State::Strike { since_shot: None })
        },
    },
    Transition {
        priority: 0,
        guard: |now, cues| {
            let over = match now.state {
                State::Strike { since_shot } => since_shot > Some(cues.role.recover_seconds),
                State::Reel { seconds, .. } => now.seconds >= seconds,
                _ => false,
            };
            over.then_some(State::Move)
        },
    },
];

/// What the rest of the office must know about a supervisor's tick.
#[derive(Debug, Clone, Copy, Default)]
pub struct Deeds {
    pub stepped: bool,
    pub wound_up: bool,
    pub attacked: bool,
}

/// All that is needed to draw it at one tick.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Frame {
    root: Pose,
    posture: Posture,
}

#[derive(Debug, Clone)]
pub struct Body {
    pub kind: MannequinKind,
    /// With the day's pressure allowed for.
    pub role: Role,
    /// Its identity, which it keeps as a ragdoll.
    pub seed: u32,
    pub morale: f32,
    pub feet: Vec3,
    pub velocity: Vec3,
    pub machine: Machine<State>,
    yaw: f32,
    weapon: Weapon,
    pace: f32,
    /// The force taken since its last tick.
    pub blow: Vec3,
    flash: f32,
    chest_flinch: Spring,
    head_flinch: Spring,
    phase: f32,
    age_seconds: f32,
    fade: CrossFade<Posture>,
    /// A tick ago, and now.
    frames: [Frame; 2],
}

impl Pawn for Body {
    type Intent = Orders;
}

impl Body {
    pub fn new(kind: MannequinKind, mut role: Role, at: Spot, seed: u32, day: &Pressure) -> Self {
        // No two keep quite the same pace, so that a crowd strings out and never marches in step.
        let quirk = (seed.wrapping_mul(37) % 100) as f32 / 100.0;
        role.speed *= day.speed * (0.92 + 0.16 * quirk);
        role.wind_up_seconds /= day.pace;
        role.weapon.damage *= day.damage;
        let posture = animation::gait(Vec3::ZERO, 0.0, 0.0);
        let root = Pose::from_parts(at.position, at.rotation());
        Self {
            kind,
            role,
            seed,
            morale: role.morale * day.toughness,
            feet: at.position,
            velocity: Vec3::ZERO,
            machine: Machine::new(State::Move),
            yaw: at.yaw,
            weapon: Weapon::default(),
            pace: day.pace,
            blow: Vec3::ZERO,
            flash: 0.0,
            chest_flinch: Spring::default(),
            head_flinch: Spring::default(),
            phase: quirk,
            age_seconds: quirk * 4.0,
            fade: CrossFade::new(posture),
            frames: [Frame { root, posture }; 2],
        }
    }

    pub fn radius(&self) -> f32 {
        (WALKER_RADIUS_METRES * self.role.scale).min(0.45)
    }

    /// The point at a height given for scale 1.
    pub fn up(&self, metres: f32) -> Vec3 {
        self.feet + Vec3::Y * metres * self.role.scale
    }

    pub fn forward(&self) -> Vec3 {
        self.frames[1].root.rotation * Vec3::NEG_Z
    }

    pub fn is_attacking(&self) -> bool {
        matches!(self.machine.state, State::WindUp | State::Strike { .. })
    }

    pub fn bones(&self) -> [Pose; BONES] {
        let Frame { root, posture } = &self.frames[1];
        posture.bones(*root, self.role.scale)
    }

    pub fn mannequin(&self, alpha: f32) -> Mannequin {
        let [before, now] = &self.frames;
        let posture = before.posture.blend(&now.posture, alpha);
        Mannequin {
            kind: self.kind,
            scale: self.role.scale,
            bones: posture.bones(before.root.lerp(&now.root, alpha), self.role.scale),
            telegraph: self.wound(),
            flash: self.flash,
            seed: self.seed,
        }
    }

    fn wound(&self) -> f32 {
        match self.machine.state {
            State::WindUp => (self.machine.seconds / self.role.wind_up_seconds).min(1.0),
            _ => 0.0,
        }
    }

    pub fn take_hit(&mut self, bone: Bone, damage: f32, force: Vec3) {
        self.morale -= damage;
        self.blow += force;
        self.flash = 1.0;
        let local = self.frames[1].root.rotation.inverse() * force;
        let knock = Vec3::new(local.z, local.x, -local.x) * 0.5 / self.role.scale.powi(3);
        let flinch = match bone {
            Bone::Head => &mut self.head_flinch,
            _ => &mut self.chest_flinch,
        };
        flinch.velocity = (flinch.velocity + knock).clamp_length_max(14.0);
    }

    /// `jostle` is the velocity that other bodies press on it with.
    pub fn tick(&mut self, orders: Orders, jostle: Vec3, poise: Poise, grid: &Grid) -> Deeds {
        let cues = Cues {
            orders,
            role: self.role,
            armed: self.weapon.is_idle(),
            reel: self.react(poise),
        };
        let mut wound_up = false;
        self.machine.tick(&TRANSITIONS, &cues, |_, entered| {
            wound_up = *entered == State::WindUp;
            self.weapon.interrupt();
            self.fade.begin(match entered {
                State::Move | State::Rest => 0.3,
                State::WindUp => 0.15,
                State::Strike { .. } => STRIKE_SECONDS,
                State::Reel { .. } => 0.08,
            });
        });
        let attacked = self.strike();
        self.travel(&orders, jostle, grid);
        Deeds {
            stepped: self.animate(),
            wound_up,
            attacked,
        }
    }

    fn react(&mut self, poise: Poise) -> Option<State> {
        let (direction, force) = std::mem::take(&mut self.blow).normalize_and_length();
        let (speed, seconds, tilt) = match poise.react(force) {
            Reaction::Flinch => return None,
            Reaction::Stagger => (1.6, 0.36, 0.6),
            _ => (6.0, 0.8, 1.0),
        };
        let direction = direction.with_y(0.0);
        self.velocity = direction * speed;
        let shove = Quat::from_rotation_y(-self.yaw) * direction * tilt;
        Some(State::Reel { shove, seconds })
    }

    fn strike(&mut self) -> bool {
        let (spec, seconds) = (&self.role.weapon, self.machine.seconds);
        if self.machine.state == (State::Strike { since_shot: None }) && seconds >= STRIKE_SECONDS {
            self.weapon.pull_trigger(spec);
        }
        let handling = Handling {
            fire_rate: self.pace,
            ..Handling::PLAIN
        };
        let shot = self.weapon.tick(spec, handling) == Some(WeaponEvent::Shot);
        if let State::Strike { since_shot } = &mut self.machine.state {
            let later = since_shot.map(|seconds| seconds + TICK_SECONDS);
            *since_shot = if shot { Some(0.0) } else { later };
        }
        shot
    }

    fn travel(&mut self, orders: &Orders, jostle: Vec3, grid: &Grid) {
        let (share, acceleration, turn_rate) = match self.machine.state {
            State::Move => (1.0, 11.0, 7.0),
            // A rusher keeps coming, or a step back would beat every swipe.
            State::WindUp if self.role.attack == Attack::Swipe => (0.9, 11.0, 6.0),
            State::WindUp => (0.0, 9.0, 7.0),
            State::Strike { .. } => (0.0, 9.0, 2.0),
            State::Rest | State::Reel { .. } => (0.0, 8.0, 0.0),
        };
        let wanted = orders.walk * self.role.speed * share + jostle;
        let velocity = self.velocity;
        self.velocity = velocity.move_towards(wanted, acceleration * TICK_SECONDS);
        let next = self.feet + self.velocity * TICK_SECONDS;
        self.feet = keep_clear(grid, next, self.radius());

        let facing = orders.face.map_or(orders.walk, |point| point - self.feet);
        if facing.with_y(0.0).length_squared() > 0.01 {
            let turn = turn_between(self.yaw, angles_of(facing).x);
            self.yaw += approach(0.0, turn * 0.25, turn_rate);
        }
    }

    /// True if a foot landed.
    fn animate(&mut self) -> bool {
        let root = Pose::from_parts(self.feet, Quat::from_rotation_y(self.yaw));
        let local = root.rotation.inverse() * self.velocity / self.role.scale;
        let speed = local.length();
        let phase = self.phase + speed * TICK_SECONDS / animation::cycle_metres(speed);
        let stepped = (phase * 2.0) as u32 != (self.phase * 2.0) as u32;
        self.phase = phase.fract();
        self.age_seconds += TICK_SECONDS;
        self.flash = approach(self.flash, 0.0, 7.0);

        let gait = animation::gait(local, self.phase, self.age_seconds);
        let attack = self.role.attack;
        let mut posture = self.fade.tick(match self.machine.state {
            State::Move => gait,
            State::Rest => animation::resting(&gait),
            State::WindUp => gait.blend(&animation::wound(attack, &gait), ease(self.wound() * 1.4)),
            State::Strike { since_shot } => {
                // In a burst the arm draws back between shots.
                let spec = &self.role.weapon;
                let gap = since_shot.unwrap_or(0.0) / spec.burst_gap_seconds;
                let drawn = f32::from(spec.burst > 1) * (gap * (1.0 - gap) * 1.8).max(0.0);
                animation::struck(attack, &gait).blend(&animation::wound(attack, &gait), drawn)
            }
            State::Reel { shove, seconds } => {
                animation::reeling(&gait, shove, self.machine.seconds / seconds)
            }
        });
        self.chest_flinch.tick(16.0, 0.5);
        self.head_flinch.tick(15.0, 0.35);
        posture.chest += self.chest_flinch.value;
        posture.head += self.head_flinch.value - self.chest_flinch.value * 0.5;
        self.frames = [self.frames[1], Frame { root, posture }];
        stepped
    }
}
