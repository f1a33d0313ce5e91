//! How far the player has got: the part of the save that every feature shares.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::tree::OwnFile;
use super::{Case, Chat, Clipping, Effect};
use crate::content::{Kind, Library, Meta, Notice, Variable};

/// One toss of the coin in the Aptitude Test.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Flip {
    pub won: bool,
    /// The Matter score that it drew, from 0 to 99.
    pub score_tenths: u8,
    /// Since midnight.
    pub second: u32,
}

impl Flip {
    /// Such as `07:42:19`.
    pub fn time(&self) -> String {
        let (minutes, seconds) = (self.second / 60, self.second % 60);
        format!("{:02}:{:02}:{seconds:02}", minutes / 60 % 24, minutes % 60)
    }

    /// Such as `0.4`.
    pub fn score(&self) -> String {
        format!("{}.{}", self.score_tenths / 10, self.score_tenths % 10)
    }
}

/// Content is named by id. An id that the library lacks is kept and ignored, and one that has
/// become an alias still counts.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Progress {
    pub player: String,
    /// From 1 (Monday) to 5.
    pub day: u8,
    /// The story's clock, since midnight.
    pub minute: u32,
    /// The last day whose morning has come, so that none is paid twice.
    pub begun_day: u8,
    pub cash: u32,
    pub flags: BTreeSet<String>,
    pub read: BTreeSet<String>,
    pub flips: Vec<Flip>,
    /// Oldest first.
    pub clippings: Vec<Clipping>,
    /// In the order in which they began.
    pub chats: Vec<Chat>,
    pub appeals: BTreeMap<String, Case>,
    /// For each Studio job that is decided, the place of the chosen option.
    pub decisions: BTreeMap<String, usize>,
    /// What Studio has set on the moves of Leftovers, by `move.dial`.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub edits: BTreeMap<String, f32>,
    /// Those edits as they stood at the latest build.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub build: BTreeMap<String, f32>,
    /// The notices that have been delivered.
    pub notices: BTreeSet<String>,
    pub achievements: BTreeSet<String>,
    /// The achievements that this week cannot earn, having begun with them met.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub forgone: BTreeSet<String>,
    /// The player's own notes and folders, by path.
    pub files: BTreeMap<String, OwnFile>,
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            player: String::new(),
            day: 1,
            minute: 0,
            begun_day: 0,
            cash: 0,
            flags: BTreeSet::new(),
            read: BTreeSet::new(),
            flips: Vec::new(),
            clippings: Vec::new(),
            chats: Vec::new(),
            appeals: BTreeMap::new(),
            decisions: BTreeMap::new(),
            edits: BTreeMap::new(),
            build: BTreeMap::new(),
            notices: BTreeSet::new(),
            achievements: BTreeSet::new(),
            forgone: BTreeSet::new(),
            files: BTreeMap::new(),
        }
    }
}

/// Whether a set holds a file under its id or a former one.
pub(super) fn holds(ids: &BTreeSet<String>, meta: &Meta) -> bool {
    meta.names().any(|name| ids.contains(name))
}

/// What a map holds for a file under its id or a former one.
pub(super) fn kept_for<'a, T>(map: &'a BTreeMap<String, T>, meta: &Meta) -> Option<&'a T> {
    meta.names().find_map(|name| map.get(name))
}

impl Progress {
    pub fn has(&self, flag: &str) -> bool {
        self.flags.contains(flag)
    }

    pub fn has_all(&self, flags: &[String]) -> bool {
        flags.iter().all(|flag| self.has(flag))
    }

    /// Returns whether the flag is new.
    pub fn set(&mut self, flag: impl Into<String>) -> bool {
        self.flags.insert(flag.into())
    }

    /// Returns an effect for each flag that is new.
    pub fn set_all(&mut self, flags: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<Effect> {
        let new = flags.into_iter().filter(|flag| self.set(flag.as_ref()));
        new.map(|flag| Effect::flag(flag.as_ref())).collect()
    }

    /// Whether its day has come and its `needs` and `unless` are met.
    pub fn is_available(&self, meta: &Meta) -> bool {
        let readable = matches!(meta.kind, Kind::News | Kind::Wax | Kind::Files);
        let due = meta.day <= self.day
            && self.has_all(&meta.needs)
            && !meta.unless.iter().any(|flag| self.has(flag));
        due || (readable && self.is_finished())
    }

    /// After the credits, the desktop is a sandbox in which everything can be read.
    pub fn is_finished(&self) -> bool {
        self.has("finished")
    }

    pub fn is_read(&self, meta: &Meta) -> bool {
        holds(&self.read, meta)
    }

    /// Also sets the flags that reading it sets.
    pub fn mark_read(&mut self, meta: &Meta) -> Vec<Effect> {
        self.read.insert(meta.id.clone());
        self.set_all(&meta.sets)
    }

    /// Fills in `{player}` and the other variables. What is filled in stays plain text.
    pub fn fill(&self, text: &str) -> String {
        let wins = || self.flips.iter().filter(|flip| flip.won).count();
        let numbered = || (1..).zip(&self.flips);
        let first_loss = |show: fn(usize, &Flip) -> String| {
            let loss = numbered().find(|(_, flip)| !flip.won);
            loss.map_or("–".into(), |(number, flip)| show(number, flip))
        };
        Variable::fill(text, |variable| match variable {
            Variable::Player => self.player.clone(),
            Variable::Flips => self.flips.len().to_string(),
            Variable::Wins => wins().to_string(),
            Variable::Losses => (self.flips.len() - wins()).to_string(),
            Variable::Cash => self.cash.to_string(),
            Variable::FirstLoss => first_loss(|number, _| number.to_string()),
            Variable::FirstLossTime => first_loss(|_, flip| flip.time()),
            Variable::FirstLossScore => first_loss(|_, flip| flip.score()),
            Variable::FlipList => {
                let line = |(number, flip): (usize, &Flip)| {
                    format!("{number:02}   {}   {}", flip.time(), flip.score())
                };
                numbered().map(line).collect::<Vec<_>>().join("\n")
            }
        })
    }

    /// The notices whose time has come and that have not been delivered. Each should wait its
    /// `after_seconds` from first being listed, and be dropped if it leaves the list meanwhile.
    pub fn due_notices<'a>(&self, library: &'a Library) -> Vec<&'a Notice> {
        // Yesterday's news is no longer news, unless a flag has only now made it so.
        let fresh = |meta: &Meta| meta.day == self.day || !meta.needs.is_empty();
        let due =
            |meta: &Meta| fresh(meta) && self.is_available(meta) && !holds(&self.notices, meta);
        library
            .notices
            .iter()
            .filter(|notice| due(&notice.meta))
            .collect()
    }

    pub fn deliver(&mut self, notice: &Notice) -> Vec<Effect> {
        self.notices.insert(notice.meta.id.clone());
        self.set_all(&notice.meta.sets)
    }
}
