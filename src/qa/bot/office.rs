//! The bot in the office. It sees what a player could, and has a player's keys, mouse and faults.

use glam::{Quat, Vec2, Vec3};

use super::Bot;
use crate::base::{random::Random, time::ticks};
use crate::game::Chapter;
use crate::office::rules::motion::{angles_of, turn_between};
use crate::office::rules::navigation::{Routes, is_open};
use crate::office::rules::scene::{MannequinKind, PickupKind, WeaponKind};
use crate::office::rules::tuning::Stat;
use crate::office::rules::{Body, Day, Phase, Shooter};
use crate::office::{Office, radians_per_count};
use crate::qa::{Done, Hands, ensure};
use crate::ui::Action;

/// From noticing a new target to starting to turn.
const REACTION_TICKS: u32 = ticks(0.3);
const TURN_RADIANS_A_TICK: f32 = 0.09;
/// How far its aim wanders.
const TREMOR_RADIANS: f32 = 0.022;

/// What the hands do for one tick.
#[derive(Default)]
struct Move {
    held: Vec<Action>,
    look_radians: Vec2,
}

pub struct Fighter {
    routes: Routes,
    random: Random,
    /// The seed of the supervisor in its sights, and for how many ticks.
    target: Option<(u32, u32)>,
    tremor: Vec2,
    /// It walks to the middle of the floor, and waits to be found.
    gives_up: bool,
    ticks: u32,
}

fn day(hands: &mut Hands) -> Option<&Day> {
    let game = hands.game();
    let office = game.part::<Office>().map(Office::day);
    office.filter(|_| game.chapter() == Some(Chapter::Office))
}

impl Bot<'_> {
    /// Plays the shift until it is over, one way or the other.
    pub(super) fn office(&mut self) -> Done {
        let seated = |hands: &mut Hands| day(hands).is_none_or(|day| day.phase == Phase::Seated);
        self.hands.wait_for("the desk", 20.0, seated)?;
        let Some(start) = day(self.hands) else {
            return Ok(());
        };
        let (mut fighter, fresh) = (Fighter::new(start), start.clock.minutes_worked() == 0);
        if fresh {
            self.checkpoint("office")?;
            self.hands.act(Action::Use);
            self.hands.wait(1.0);
        }
        let mut noted = 0;
        while let Some(now) = day(self.hands) {
            let (hour, minute) = now.clock.face();
            if matches!(now.phase, Phase::Results(_)) {
                fighter.let_go(self.hands);
                self.landmark("overtime-results")?;
                return self.press("office-go-home");
            }
            if let Some(review) = &now.review {
                // The middle offer is the one from the week, while there is one.
                let perk = &now.tuning.perks[review.offers[review.offers.len() / 2]];
                let card = format!("office-perk-{}", perk.id);
                fighter.let_go(self.hands);
                self.hands.wait(1.0);
                self.landmark("review")?;
                let label = self.hands.say(&card);
                self.hands.click(label)?;
            } else if (minute == 0 || minute == 42) && noted != hour * 60 + minute {
                noted = hour * 60 + minute;
                match (hour, minute) {
                    (13, 0) => self.checkpoint("office-afternoon")?,
                    (17, 0) => self.checkpoint("office-door")?,
                    (_, 42) => self.landmark("fight")?,
                    _ => {}
                }
            }
            fighter.gives_up = self.route.gives_up;
            fighter.steer(self.hands);
            self.hands.screen.tick();
            let lost = || "the shift has not ended in half an hour".into();
            ensure(fighter.ticks < ticks(1800.0), lost)?;
        }
        fighter.let_go(self.hands);
        Ok(())
    }
}

impl Fighter {
    pub fn new(day: &Day) -> Self {
        Self {
            routes: Routes::new(&day.level.grid),
            random: Random::new(0, "bot's aim"),
            target: None,
            tremor: Vec2::ZERO,
            gives_up: false,
            ticks: 0,
        }
    }

    /// Gives the input for the next tick.
    pub fn steer(&mut self, hands: &mut Hands) {
        self.ticks += 1;
        let next = day(hands).map(|day| self.decide(day)).unwrap_or_default();
        let counts = next.look_radians / radians_per_count(hands.game().settings());
        hands.fight(next.held, counts);
    }

    pub fn let_go(&mut self, hands: &mut Hands) {
        hands.fight(Vec::new(), Vec2::ZERO);
    }

    fn decide(&mut self, day: &Day) -> Move {
        let (player, mut next) = (&day.player, Move::default());
        let target = self.pick_target(day).filter(|_| !self.gives_up);
        let errand = errand(day).filter(|_| !self.gives_up);
        let heading = self.heading(day, errand, target);
        let sight = target.map_or(heading, |body| body.up(1.42) - player.eye());

        if self.ticks.is_multiple_of(15) {
            let random = &mut self.random;
            self.tremor = Vec2::from([(); 2].map(|()| random.between(-1.0, 1.0))) * TREMOR_RADIANS;
        }
        let (wanted, view) = (angles_of(sight) + self.tremor, player.view_radians);
        let error = Vec2::new(turn_between(view.x, wanted.x), wanted.y - view.y);
        let reacted = self.target.is_none_or(|(_, ticks)| ticks > REACTION_TICKS);
        if reacted && sight != Vec3::ZERO {
            next.look_radians = (error * 0.25).clamp_length_max(TURN_RADIANS_A_TICK);
        }

        let local = Quat::from_rotation_y(-view.x) * heading.normalize_or_zero();
        let danger = day.bullets.values().any(|bullet| {
            let at = bullet.flight.path.at(bullet.flight.flown_metres);
            bullet.shooter == Shooter::Supervisor && at.y < 0.3 && at.distance(player.feet) < 1.7
        });
        let mut press = |action, when: bool| next.held.extend(when.then_some(action));
        press(Action::Forward, local.z < -0.38);
        press(Action::Backward, local.z > 0.38);
        press(Action::StrafeLeft, local.x < -0.38);
        press(Action::StrafeRight, local.x > 0.38);
        press(Action::Jump, danger || day.phase == Phase::Seated);
        press(Action::Sprint, target.is_none() && errand.is_some());
        // Buttons are let go between presses.
        let beat = self.ticks % 8 < 4;
        match target {
            Some(body) => {
                let metres = sight.length();
                let on_target = error.length() < 0.03 + 0.3 / metres;
                let weapon = weapon_for(day, body.kind, metres);
                let key = [
                    Action::FirstWeapon,
                    Action::SecondWeapon,
                    Action::ThirdWeapon,
                ];
                press(key[weapon as usize], self.ticks.is_multiple_of(90));
                press(Action::Aim, metres > 9.0);
                press(Action::Fire, reacted && on_target && beat);
            }
            None => press(Action::Reload, beat),
        }
        next
    }

    /// The nearest supervisor in sight. It is slow to give up the one that it has.
    fn pick_target<'a>(&mut self, day: &'a Day) -> Option<&'a Body> {
        let (eye, known) = (day.player.eye(), self.target.map(|(seed, _)| seed));
        let worry = |body: &Body| {
            body.feet.distance(eye) * if known == Some(body.seed) { 0.6 } else { 1.0 }
        };
        let reach = if day.is_door_open() { 5.0 } else { 18.0 };
        let bodies = day.supervisors.values().map(|supervisor| &supervisor.body);
        let seen =
            bodies.filter(|body| worry(body) < reach && day.physics.is_clear(eye, body.up(1.42)));
        let target = seen.min_by(|a, b| worry(a).total_cmp(&worry(b)));
        let armed = day.hands.boxes_left(&day.tuning.feel.weapons) > 0.0;
        let target = target.filter(|_| day.phase == Phase::Working && armed);
        self.target = target.map(|body| match self.target {
            Some((seed, ticks)) if seed == body.seed => (seed, ticks + 1),
            _ => (body.seed, 0),
        });
        target
    }

    /// On an errand if it has one; else side to side, and away from whoever is close.
    fn heading(&mut self, day: &Day, errand: Option<Vec3>, target: Option<&Body>) -> Vec3 {
        let (grid, feet) = (&day.level.grid, day.player.feet.with_y(0.0));
        let middle = day.level.extent().with_y(0.0) / 2.0;
        let goal = match (errand, target) {
            (Some(goal), _) => goal,
            (None, None) if feet.distance(middle) > 3.0 => middle,
            (None, None) => return Vec3::ZERO,
            (None, Some(body)) => {
                let (away, metres) = (feet - body.feet).normalize_and_length();
                let side = away.cross(Vec3::Y) * [1.0, -1.0][(self.ticks / 70 % 2) as usize];
                let back = away * f32::from(metres < 5.0) * 1.5;
                let ways = [side + back, back - side, side, -side].map(Vec3::normalize_or_zero);
                let open = ways
                    .into_iter()
                    .find(|&way| is_open(grid, feet, feet + way * 1.2));
                return open.unwrap_or_default();
            }
        };
        self.routes.lead_to(grid, goal);
        let straight = (goal - feet).with_y(0.0);
        self.routes.heading(grid, feet).unwrap_or(straight)
    }
}

/// Somewhere that it needs to go.
fn errand(day: &Day) -> Option<Vec3> {
    let player = &day.player;
    let nearest = |kind, needed: bool| {
        let lying = day.pickups.lying().filter(|it| needed && it.kind == kind);
        let metres = |at: &Vec3| at.distance(player.feet);
        (lying.map(|it| it.position)).min_by(|a, b| metres(a).total_cmp(&metres(b)))
    };
    let low = player.morale < player.stats.get(Stat::Morale) * 0.6;
    let scarce = day.hands.boxes_left(&day.tuning.feel.weapons) < 1.5;
    let door = day.level.door.centre + day.level.door.normal() * 0.5;
    (day.is_door_open().then_some(door))
        .or_else(|| nearest(PickupKind::Coffee, low))
        .or_else(|| nearest(PickupKind::Ammunition, scarce))
        .or_else(|| Some(day.pickups.weapon()?.1))
}

fn weapon_for(day: &Day, kind: MannequinKind, metres: f32) -> WeaponKind {
    use WeaponKind::*;
    let liking = match () {
        () if metres < 6.0 => [Shotgun, Pistol, Rifle],
        () if metres > 12.0 || kind == MannequinKind::Manager => [Rifle, Pistol, Shotgun],
        () => [Pistol, Rifle, Shotgun],
    };
    let stocked = |&kind: &WeaponKind| {
        (day.hands.ammunition(kind)).is_some_and(|left| left.loaded + left.spare > 0)
    };
    liking.into_iter().find(stocked).unwrap_or(Pistol)
}
