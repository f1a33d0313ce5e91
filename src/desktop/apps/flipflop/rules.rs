//! A block, two flip-flops and gravity. The physics world is built afresh from the state for each
//! tick, so a saved flight goes on exactly as it would have.

use glam::{Quat, Vec2, Vec3};
use rapier3d::prelude::*;
use serde::{Deserialize, Serialize};

use crate::base::random::Random;
use crate::base::time::{TICK_SECONDS, ticks};
use crate::sound::Cue;
use crate::story::Effect;

/// In metres, with x from the middle and y up from the floor.
pub const ROOM: Vec2 = Vec2::new(7.2, 9.0);
pub const BLOCK_METRES: f32 = 0.9;
pub const SOLE_RADIUS_METRES: f32 = 0.2;
pub const PEG_RADIUS_METRES: f32 = 0.28;
const HEEL: Vec2 = Vec2::new(3.4, 2.1);
const REST_RADIANS: f32 = -0.4;
const SWING_RADIANS: f32 = 0.75;
const RISE_TICKS: u8 = 9;
const FALL_TICKS: u8 = 13;
/// A toe moves too far in a whole tick for one step to catch what it hits.
const STEPS_PER_TICK: u8 = 2;
const FASTEST_METRES_PER_SECOND: f32 = 13.0;
const FASTEST_RADIANS_PER_SECOND: f32 = 12.0;
/// A block that has been all but still for this long is no longer in the air.
const SETTLED_TICKS: u32 = ticks(1.5);

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Tuning {
    pub seconds_per_level: f32,
    /// How long a flight earns the achievement.
    pub feat_seconds: f32,
    pub levels: [Level; 6],
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Level {
    pub gravity: f32,
    pub sole_metres: f32,
    pub wind: f32,
    pub pegs: Vec<Vec2>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Foot {
    Left,
    Right,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Flight {
    pub at: Vec2,
    pub radians: f32,
    pub velocity: Vec2,
    spin: f32,
    pub ticks: u32,
    /// For each foot, the ticks left of its swing.
    swings: [u8; 2],
    still_ticks: u32,
    pub over: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Game {
    pub flight: Option<Flight>,
    pub best_ticks: u32,
    flights: u32,
}

impl Foot {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// The way along x that its toe points.
    pub fn inwards(self) -> f32 {
        if self == Self::Left { 1.0 } else { -1.0 }
    }

    pub fn heel(self) -> Vec2 {
        HEEL * Vec2::new(-self.inwards(), 1.0)
    }

    /// Its turn from level, anticlockwise, with this much of a swing to go.
    fn radians(self, ticks_left: u8) -> f32 {
        let [left, rise, fall] = [ticks_left, RISE_TICKS, FALL_TICKS].map(f32::from);
        let raised = (left / fall).min((rise + fall - left) / rise).max(0.0);
        self.inwards() * (REST_RADIANS + SWING_RADIANS * raised)
    }
}

impl Flight {
    pub fn level(&self, tuning: &Tuning) -> usize {
        ((self.ticks / ticks(tuning.seconds_per_level).max(1)) as usize)
            .min(tuning.levels.len() - 1)
    }

    pub fn sole_radians(&self, foot: Foot) -> f32 {
        foot.radians(self.swings[foot as usize])
    }

    /// Sideways acceleration, which swings from one way to the other every four seconds.
    pub fn wind(&self, tuning: &Tuning) -> f32 {
        let phase = (self.ticks % ticks(8.0)) as f32 / ticks(8.0) as f32;
        tuning.levels[self.level(tuning)].wind * (4.0 * (phase - 0.5).abs() - 1.0)
    }

    fn scenery(&self, level: &Level) -> PhysicsWorld {
        let mut world = PhysicsWorld::new();
        world.integration_parameters.dt = TICK_SECONDS / f32::from(STEPS_PER_TICK);
        let edges = [
            Vec2::new(-ROOM.x, 0.0) / 2.0,
            Vec2::new(ROOM.x, 0.0) / 2.0,
            Vec2::new(0.0, ROOM.y),
        ];
        for edge in edges {
            let wall = SharedShape::halfspace(-edge.normalize().extend(0.0));
            world.insert_collider(
                ColliderBuilder::new(wall)
                    .translation(edge.extend(0.0))
                    .restitution(0.6),
                None,
            );
        }
        for peg in &level.pegs {
            world.insert_collider(
                ColliderBuilder::ball(PEG_RADIUS_METRES)
                    .translation(peg.extend(0.0))
                    .restitution(0.9),
                None,
            );
        }
        for foot in Foot::BOTH {
            let now = self.sole_radians(foot);
            let turn = foot.radians(self.swings[foot as usize].saturating_sub(1)) - now;
            // A body turns about its middle, so that has to move as well for the heel to stay still.
            let half = level.sole_metres / 2.0;
            let (middle, spin) = (
                Vec2::from_angle(now) * half * foot.inwards(),
                turn / TICK_SECONDS,
            );
            let body = RigidBodyBuilder::kinematic_velocity_based()
                .translation((foot.heel() + middle).extend(0.0))
                .rotation(Vec3::Z * now)
                .linvel((middle.perp() * spin).extend(0.0))
                .angvel(Vec3::Z * spin);
            world.insert(
                body,
                ColliderBuilder::capsule_x(half, SOLE_RADIUS_METRES).friction(0.1),
            );
        }
        world
    }

    /// Returns whether the block was knocked.
    fn step(&mut self, tuning: &Tuning) -> bool {
        let level = &tuning.levels[self.level(tuning)];
        let mut world = self.scenery(level);
        world.gravity = Vec3::new(self.wind(tuning), -level.gravity, 0.0);
        let flat = LockedAxes::TRANSLATION_LOCKED_Z
            | LockedAxes::ROTATION_LOCKED_X
            | LockedAxes::ROTATION_LOCKED_Y;
        let body = RigidBodyBuilder::dynamic()
            .pose(Pose::from_parts(
                self.at.extend(0.0),
                Quat::from_rotation_z(self.radians),
            ))
            .linvel(self.velocity.extend(0.0))
            .angvel(Vec3::Z * self.spin)
            .locked_axes(flat);
        let half = BLOCK_METRES / 2.0;
        // Deep, so that the shortest way out of anything is always within the plane.
        let (block, _) = world.insert(
            body,
            ColliderBuilder::cuboid(half, half, 2.0)
                .friction(0.2)
                .restitution(0.3),
        );
        (0..STEPS_PER_TICK).for_each(|_| world.step());

        let (block, before) = (&world.bodies[block], self.velocity);
        self.at = block.translation().truncate();
        self.radians = 2.0 * block.rotation().z.atan2(block.rotation().w);
        self.velocity = block
            .linvel()
            .truncate()
            .clamp_length_max(FASTEST_METRES_PER_SECOND);
        self.spin = block
            .angvel()
            .z
            .clamp(-FASTEST_RADIANS_PER_SECOND, FASTEST_RADIANS_PER_SECOND);
        self.swings = self.swings.map(|left| left.saturating_sub(1));
        self.ticks = self.ticks.saturating_add(1);
        self.still_ticks = if self.velocity.length() < 0.4 {
            self.still_ticks.saturating_add(1)
        } else {
            0
        };
        self.over = !(0.0..ROOM.y * 2.0).contains(&self.at.y) || self.still_ticks >= SETTLED_TICKS;
        before.distance(self.velocity) > 2.0
    }
}

impl Game {
    pub fn is_aloft(&self) -> bool {
        self.flight.is_some_and(|flight| !flight.over)
    }

    /// Drops a new block over one foot or the other.
    pub fn start(&mut self, seed: u32) {
        let mut random = Random::new(seed, &format!("flipflop {}", self.flights));
        self.flights = self.flights.wrapping_add(1);
        let side = if random.chance(0.5) { 1.0 } else { -1.0 };
        self.flight = Some(Flight {
            at: Vec2::new(side * random.between(1.4, 2.2), ROOM.y * 0.75),
            velocity: Vec2::Y * 2.5,
            spin: random.between(-4.0, 4.0),
            ..Flight::default()
        });
    }

    /// A foot that is still swinging cannot kick again.
    pub fn kick(&mut self, foot: Foot) -> Option<Effect> {
        let swing = &mut self.flight.as_mut().filter(|flight| !flight.over)?.swings[foot as usize];
        (*swing == 0).then(|| {
            *swing = RISE_TICKS + FALL_TICKS;
            Cue::Swipe.into()
        })
    }

    pub fn tick(&mut self, tuning: &Tuning) -> Vec<Effect> {
        let Some(flight) = self.flight.as_mut().filter(|flight| !flight.over) else {
            return Vec::new();
        };
        let level = flight.level(tuning);
        let mut effects = Vec::from_iter(flight.step(tuning).then_some(Cue::HitWood.into()));
        self.best_ticks = self.best_ticks.max(flight.ticks);
        effects.extend((flight.level(tuning) > level).then_some(Cue::LevelUp.into()));
        effects.extend(
            (flight.ticks == ticks(tuning.feat_seconds)).then(|| Effect::flag("flipflop-aloft")),
        );
        if flight.over {
            effects.extend([Cue::Collapse.into(), Effect::Save]);
        }
        effects
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tuning() -> Tuning {
        toml::from_str(include_str!("../../../../content/tuning/flipflop.toml")).unwrap()
    }

    fn flown(game: &mut Game, count: u32) -> Flight {
        let tuning = tuning();
        (0..count).for_each(|_| drop(game.tick(&tuning)));
        game.flight.unwrap()
    }

    #[test]
    fn left_alone_it_is_soon_over_and_the_best_is_kept() {
        let mut game = Game::default();
        let mut longest = 0;
        for _ in 0..6 {
            game.start(1);
            let flight = flown(&mut game, ticks(10.0));
            assert!(flight.over, "{flight:?}");
            longest = longest.max(flight.ticks);
        }
        assert_eq!(game.best_ticks, longest);
    }

    #[test]
    fn only_the_foot_under_it_sends_it_up() {
        let rise = |foot| {
            let flight = Flight {
                at: Vec2::new(-1.4, 2.1),
                ..Flight::default()
            };
            let mut game = Game {
                flight: Some(flight),
                ..Game::default()
            };
            assert!(game.kick(foot).is_some() && game.kick(foot).is_none());
            flown(&mut game, 30).at.y - flight.at.y
        };
        let [near, far] = Foot::BOTH.map(rise);
        assert!(near > 2.0 && far < 0.0, "{near} {far}");
    }

    #[test]
    fn a_saved_flight_goes_on_exactly_as_it_would_have() {
        let mut game = Game::default();
        game.start(3);
        flown(&mut game, 85);
        Foot::BOTH
            .into_iter()
            .for_each(|foot| drop(game.kick(foot)));
        flown(&mut game, 4);
        let mut loaded: Game =
            serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
        assert_eq!(flown(&mut loaded, 120), flown(&mut game, 120));
    }

    #[test]
    fn each_level_is_harder_than_the_last() {
        let measures = tuning().levels.map(|level| {
            [
                level.gravity,
                -level.sole_metres,
                level.wind,
                level.pegs.len() as f32,
            ]
        });
        for pair in measures.windows(2) {
            assert!(
                pair[0] != pair[1] && pair[0].iter().zip(pair[1]).all(|(old, new)| *old <= new)
            );
        }
    }
}
