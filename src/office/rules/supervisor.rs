//! A supervisor is a body and a stack of minds: the one on top decides where it goes.

use glam::Vec3;

use super::{
    body::{Body, Orders},
    navigation::{Routes, is_open},
    physics::Physics,
    tuning::Attack,
};
use crate::{
    combat::{Controller, Controllers},
    office::level::Grid,
};

/// Looking costs a ray, so each supervisor looks only once in this many ticks.
const LOOK_TICKS: u32 = 12;
/// A patrol turns back this far from the player, which leaves them time to get up.
const TACT_METRES: f32 = 6.5;

#[derive(Debug, Clone)]
pub struct Supervisor {
    pub body: Body,
    pub minds: Controllers<Mind>,
}

/// What a mind knows.
pub struct Senses<'a> {
    pub grid: &'a Grid,
    pub physics: &'a Physics,
    /// These lead to the player.
    pub routes: &'a Routes,
    /// The part of the player to aim at.
    pub target: Vec3,
    pub tick: u32,
    /// Whether the player is away from their desk.
    pub alarmed: bool,
    pub on_break: bool,
    /// Whether few enough others are attacking.
    pub may_attack: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Mind {
    /// Closes in and attacks. It never finishes.
    Hunt { sees: bool },
    /// Strolls up and down until the alarm.
    Patrol { heading: Vec3 },
    /// Stands still until the break is over.
    Break,
}

impl Controller<Body> for Mind {
    type Senses<'a> = Senses<'a>;

    fn want(&mut self, body: &Body, senses: &Senses) -> Option<Orders> {
        match self {
            Self::Hunt { sees } => {
                if senses
                    .tick
                    .wrapping_add(body.seed)
                    .is_multiple_of(LOOK_TICKS)
                {
                    *sees = senses.physics.is_clear(body.up(1.5), senses.target);
                }
                Some(hunt(body, *sees, senses))
            }
            Self::Patrol { heading } => (!senses.alarmed).then(|| {
                let ahead = body.feet + *heading * 1.2;
                let nearness = |point: Vec3| point.distance(senses.target).min(TACT_METRES);
                if !is_open(senses.grid, body.feet, ahead) || nearness(ahead) < nearness(body.feet)
                {
                    *heading = -*heading;
                }
                Orders {
                    walk: *heading * (1.1 / body.role.speed).min(1.0),
                    ..Orders::default()
                }
            }),
            Self::Break => senses.on_break.then_some(Orders {
                rest: true,
                ..Orders::default()
            }),
        }
    }
}

fn hunt(body: &Body, sees: bool, senses: &Senses) -> Orders {
    let role = &body.role;
    let target = senses.target.with_y(0.0);
    let (towards, metres) = (target - body.feet).normalize_and_length();
    let in_range = sees && metres < role.attack_metres;
    let ranged = matches!(role.attack, Attack::Throw | Attack::Sweep);
    let walk = if !sees || metres > role.keep_metres {
        let direct = metres < 6.0 && is_open(senses.grid, body.feet, target);
        let route = (!direct).then(|| senses.routes.heading(senses.grid, body.feet));
        // Those far behind hurry, so that the fight does not thin out.
        let hurry = if ranged && !in_range { 1.5 } else { 1.0 };
        route.flatten().unwrap_or(towards) * hurry
    } else if ranged {
        // Sidestep, changing direction every few seconds, and back off when crowded.
        let beat = senses.tick.wrapping_add(body.seed.wrapping_mul(53)) / 140;
        let side = [0.5, 0.0, -0.5][beat as usize % 3];
        let retreat = if metres < role.keep_metres * 0.5 {
            0.6
        } else {
            0.0
        };
        let step = towards.cross(Vec3::Y) * side - towards * retreat;
        step * f32::from(is_open(senses.grid, body.feet, body.feet + step * 1.5))
    } else {
        Vec3::ZERO
    };
    Orders {
        walk,
        face: (in_range || body.is_attacking()).then_some(senses.target),
        attack: in_range && senses.may_attack,
        rest: false,
    }
}
