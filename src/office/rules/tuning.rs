//! The numbers of the office, as `content/tuning/office*.toml` give them.

use std::{collections::BTreeMap, ops::Index};

use glam::Vec3;
use serde::Deserialize;

use super::bounds;
use super::scene::{MannequinKind, WeaponKind};
use crate::combat::{Buff, Poise, Urgency, WeaponSpec, Weight};
use crate::content::{Diagnostic, Library};

#[derive(Debug, Clone)]
pub struct Tuning {
    pub feel: Feel,
    pub day: Timetable,
    pub perks: Vec<Perk>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Stat {
    Morale,
    MoraleRegain,
    MoralePerKill,
    Hustle,
    HustleRegain,
    Speed,
    Damage,
    HeadDamage,
    Force,
    FireRate,
    ReloadRate,
    Magazine,
    Spread,
    DamageTaken,
    MemoSpeed,
    DropChance,
    Reprieves,
}

impl Tuning {
    pub fn read(library: &Library) -> Result<Self, Diagnostic> {
        Ok(Self {
            feel: bounds::read(library, "office")?,
            day: bounds::read(library, "office-day")?,
            perks: bounds::read::<Perks>(library, "office-perks")?.perks,
        })
    }
}

/// `office.toml`.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Feel {
    pub stats: BTreeMap<Stat, f32>,
    pub movement: Movement,
    pub presses: Presses,
    pub hands: Grip,
    pub weapons: Armoury,
    pub poise: BTreeMap<Weight, Poise>,
    pub supervisors: Staff,
    pub pickups: Supplies,
    pub limits: Limits,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Movement {
    pub sprint_factor: f32,
    pub crouch_factor: f32,
    pub aim_factor: f32,
    pub ground_acceleration: f32,
    pub air_acceleration: f32,
    pub gravity: f32,
    pub jump_metres: f32,
    pub coyote_seconds: f32,
    pub step_metres: f32,
    pub sprint_hustle_per_second: f32,
    pub jump_hustle: f32,
    pub hustle_delay_seconds: f32,
    pub second_wind_hustle: f32,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Presses {
    pub jump: Urgency,
    pub fire: Urgency,
    pub reload: Urgency,
    pub swap: Urgency,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Grip {
    pub swap_seconds: f32,
    pub aim_seconds: f32,
    pub moving_spread: f32,
    pub crouched_spread: f32,
    pub limb_damage: f32,
    pub aim_help_degrees: f32,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Armoury {
    pistol: Gun,
    shotgun: Gun,
    rifle: Gun,
}

impl Index<WeaponKind> for Armoury {
    type Output = Gun;

    fn index(&self, kind: WeaponKind) -> &Gun {
        match kind {
            WeaponKind::Pistol => &self.pistol,
            WeaponKind::Shotgun => &self.shotgun,
            WeaponKind::Rifle => &self.rifle,
        }
    }
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gun {
    /// The next supervisor to fall after this hour drops it. Without one it is in the desk.
    pub from_hour: Option<f32>,
    /// Whether holding the trigger keeps it firing.
    #[serde(default)]
    pub automatic: bool,
    pub recoil_degrees: f32,
    pub zoom: f32,
    pub aimed_spread: f32,
    pub spare: u32,
    pub most_spare: u32,
    pub refill: u32,
    pub spec: WeaponSpec,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Staff {
    rusher: Role,
    single: Role,
    burst: Role,
    fan: Role,
    manager: Role,
}

impl Index<MannequinKind> for Staff {
    type Output = Role;

    fn index(&self, kind: MannequinKind) -> &Role {
        match kind {
            MannequinKind::Rusher => &self.rusher,
            MannequinKind::Single => &self.single,
            MannequinKind::Burst => &self.burst,
            MannequinKind::Fan => &self.fan,
            MannequinKind::Manager => &self.manager,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Attack {
    /// By hand, at arm's length.
    Swipe,
    /// Memos, overarm.
    Throw,
    /// Memos, backhand.
    Sweep,
    /// A ring of memos along the floor, which can be jumped.
    Slam,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Role {
    pub morale: f32,
    pub weight: Weight,
    pub scale: f32,
    pub speed: f32,
    pub attack: Attack,
    /// It attacks from within this distance.
    pub attack_metres: f32,
    /// It closes to this distance, and no further.
    pub keep_metres: f32,
    pub wind_up_seconds: f32,
    pub recover_seconds: f32,
    pub weapon: WeaponSpec,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Supplies {
    pub coffee_morale: f32,
    pub coffee_buff: Buff<Stat>,
    pub restock_seconds: f32,
    pub dropped_seconds: f32,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Limits {
    pub ragdolls: u8,
    pub ragdoll_seconds: f32,
    pub decals: u16,
    pub particles: u16,
    pub casings: u16,
}

/// `office-day.toml`.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Timetable {
    pub seconds_per_hour: f32,
    pub lunch_hours: [f32; 2],
    pub desk_metres: f32,
    pub spawn_clear_metres: f32,
    pub grace_seconds: f32,
    pub review_morale: f32,
    pub patrols: u8,
    pub way_in: WayIn,
    pub curve: Curve,
    pub meetings: Vec<Meeting>,
    pub overtime: Overtime,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WayIn {
    pub feed: Vec3,
    pub via: Vec3,
    pub seconds: f32,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Meeting {
    pub hour: f32,
    pub who: Vec<MannequinKind>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Overtime {
    pub from_hour: f32,
    pub growth: f32,
}

/// At least one point, in order of hour.
#[derive(Debug, Clone, Deserialize)]
#[serde(try_from = "Vec<Point>")]
pub struct Curve(Vec<Point>);

impl TryFrom<Vec<Point>> for Curve {
    type Error = &'static str;

    fn try_from(points: Vec<Point>) -> Result<Self, Self::Error> {
        let ordered = !points.is_empty() && points.is_sorted_by(|a, b| a.hour < b.hour);
        let complaint = "the curve needs at least one point, each later than the last";
        ordered.then_some(Self(points)).ok_or(complaint)
    }
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Point {
    hour: f32,
    spawn_seconds: f32,
    most_alive: u8,
    most_attacking: u8,
    speed: f32,
    pace: f32,
    damage: f32,
    mix: BTreeMap<MannequinKind, f32>,
}

/// How hard the day is at one moment.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pressure {
    pub spawn_seconds: f32,
    pub most_alive: usize,
    pub most_attacking: usize,
    pub speed: f32,
    pub pace: f32,
    pub damage: f32,
    /// Multiplies the morale that supervisors arrive with.
    pub toughness: f32,
    /// In the order of [`MannequinKind::ALL`].
    pub mix: [f32; 5],
}

impl Curve {
    /// Each hour past the last point adds `growth`.
    pub fn at(&self, hour: f32, growth: f32) -> Pressure {
        let next = self.0.partition_point(|point| point.hour <= hour);
        let from = &self.0[next.saturating_sub(1)];
        let to = self.0.get(next).unwrap_or(from);
        let amount = (hour - from.hour) / (to.hour - from.hour);
        let amount = if amount.is_finite() { amount } else { 0.0 };
        let mixed = |read: &dyn Fn(&Point) -> f32| read(from) + (read(to) - read(from)) * amount;
        let past_end = self.0.last().map_or(0.0, |last| hour - last.hour);
        let grown = 1.0 + growth * past_end.max(0.0);
        Pressure {
            spawn_seconds: mixed(&|point| point.spawn_seconds) / grown,
            most_alive: (mixed(&|point| point.most_alive.into()) * grown).min(200.0) as usize,
            most_attacking: (mixed(&|point| point.most_attacking.into()) * grown) as usize,
            speed: mixed(&|point| point.speed),
            pace: mixed(&|point| point.pace),
            damage: mixed(&|point| point.damage),
            toughness: grown,
            mix: MannequinKind::ALL
                .map(|kind| mixed(&|point| point.mix.get(&kind).copied().unwrap_or(0.0))),
        }
    }
}

/// `office-perks.toml`.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
struct Perks {
    perks: Vec<Perk>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Perk {
    pub id: String,
    /// The flag from the week that makes it available.
    pub needs: Option<String>,
    pub times: Option<usize>,
    pub buffs: Vec<Buff<Stat>>,
}
