//! The numbers of Leftovers, read from content and checked against each other.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::floor::Floor;
use super::plan::{Plan, RoomKind};
use crate::base::random::Random;
use crate::combat::{Buff, MoveSet, Poise, Press, Reaction, Urgency, WeaponSpec, Weight};
use crate::content::{Diagnostic, Library};

const FILE: &str = "tuning/leftovers.toml";
const ROOMS: &str = "levels/leftovers.txt";

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stat {
    Hearts,
    Speed,
    Damage,
    FireRate,
    ReloadRate,
    Magazine,
    /// Further shots beside each of Ash's.
    Shots,
    /// Grains thrown all round with each.
    Ring,
    Pierce,
    Bounces,
    /// Notes thrown by each of Bo's blows.
    Echo,
    /// The chance of surviving a lethal hit.
    Luck,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Upgrade {
    pub name: String,
    pub buffs: Vec<Buff<Stat>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gun {
    pub name: String,
    #[serde(default)]
    pub pierce: u32,
    pub spec: WeaponSpec,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Ware {
    pub name: String,
    pub price: u32,
    pub hearts: u32,
    /// It buys a choice of three upgrades.
    pub choice: bool,
    pub upgrade: Option<String>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Spell {
    pub name: String,
    pub notes: Vec<Press>,
    pub ring: u32,
    /// What it does to every ghost.
    pub reaction: Option<Reaction>,
    pub hearts: u32,
    pub rest_seconds: f32,
}

/// A kind of ghost or appliance.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Haunt {
    pub name: String,
    pub weight: Option<Weight>,
    pub health: f32,
    pub experience: Option<u32>,
    pub radius_metres: f32,
    pub speed: f32,
    pub holds_metres: f32,
    pub weapon: Option<WeaponSpec>,
    pub pours: Vec<String>,
    pub pour_seconds: f32,
}

/// A room in a flow graph.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Node {
    pub kind: RoomKind,
    pub from: Option<usize>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Storey {
    pub number: u32,
    pub boss: Option<String>,
    pub appliances: Vec<String>,
    pub toughness: Option<f32>,
    pub crowding: Option<f32>,
    pub flow: Vec<Node>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub ease: f32,
    pub gravity: f32,
    pub mercy_seconds: f32,
    pub partner_damage: f32,
    pub toppled_damage: f32,
    pub slam_damage: f32,
    pub experience: [u32; 2],
    pub coin_chance: f32,
    pub tune_seconds: f32,
    pub test_seconds: f32,
    pub offer_seconds: f32,
    pub chest_coins: u32,
    pub wait_seconds: f32,
    pub bucket_seconds: f32,
    pub stats: BTreeMap<Stat, f32>,
    pub urgency: BTreeMap<Press, Urgency>,
    pub poise: BTreeMap<Weight, Poise>,
    pub guns: [Gun; 3],
    pub charms: [Upgrade; 3],
    pub wares: [Ware; 3],
    pub spells: [Spell; 3],
    pub note: WeaponSpec,
    pub upgrades: Vec<Upgrade>,
    pub ghosts: Vec<Haunt>,
    /// The lobby first.
    pub floors: Vec<Storey>,
    #[serde(skip)]
    pub plans: Vec<Plan>,
    #[serde(skip)]
    pub moves: MoveSet,
}

impl Tuning {
    pub fn read(library: &Library) -> Result<Self, Diagnostic> {
        let mut tuning: Self = library.toml(FILE)?;
        tuning.moves = MoveSet::read(library)?;
        let rooms = library.text(ROOMS)?;
        tuning.plans = Plan::parse_all(rooms).map_err(|(byte, error)| {
            let fix = "see the key at the top of the file";
            Diagnostic::error(library.path(ROOMS), error.to_string(), fix).at_byte(rooms, byte)
        })?;
        match tuning.fault() {
            Some((cause, fix)) => Err(Diagnostic::error(library.path(FILE), cause, fix)),
            None => Ok(tuning),
        }
    }

    fn fault(&self) -> Option<(String, &'static str)> {
        let poured = self.ghosts.iter().flat_map(|haunt| &haunt.pours);
        let placed =
            (self.floors.iter()).flat_map(|floor| floor.appliances.iter().chain(&floor.boss));
        if let Some(name) = poured.chain(placed).find(|name| self.haunt(name).is_none()) {
            return Some((
                format!("there is no ghost `{name}`"),
                "correct the name, or add it",
            ));
        }
        let mut sold = self.wares.iter().filter_map(|ware| ware.upgrade.as_ref());
        if let Some(name) = sold.find(|name| self.upgrade(name).is_none()) {
            return Some((
                format!("there is no upgrade `{name}`"),
                "correct the name, or add it",
            ));
        }
        if self.floors.len() < 2 || self.upgrades.len() < 3 {
            let fix = "give a lobby, a floor and three upgrades at least";
            return Some(("there is too little for a run".into(), fix));
        }
        let fails = |floor: &&Storey| {
            Floor::generate(&self.plans, &floor.flow, &mut Random::default()).is_none()
        };
        let cause = format!(
            "floor {} cannot be laid out",
            self.floors.iter().find(fails)?.number
        );
        Some((
            cause,
            "open each room off an earlier one that has a doorway to spare",
        ))
    }

    pub fn haunt(&self, name: &str) -> Option<usize> {
        self.ghosts.iter().position(|haunt| haunt.name == name)
    }

    pub fn upgrade(&self, name: &str) -> Option<&Upgrade> {
        self.upgrades.iter().find(|upgrade| upgrade.name == name)
    }
}
