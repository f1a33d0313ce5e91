//! The moves that Studio edits and Leftovers plays, the dials on them, and the week's chores.

use std::collections::BTreeMap;

use serde::Deserialize;
use strum::IntoEnumIterator;

use super::{Move, Reaction};
use crate::content::{Diagnostic, Library};

const FILE: &str = "tuning/leftovers-moves.toml";

/// The values that the player has set, by `move.dial`.
pub type Edits = BTreeMap<String, f32>;

/// One number of a move that can be edited.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, strum::EnumIter, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Dial {
    StartUp,
    Active,
    Cancel,
    Recovery,
    Ahead,
    Length,
    Width,
    Damage,
    Reaction,
    Distance,
    Early,
    Late,
}

impl Dial {
    /// Its least, its most, and the step between its values.
    pub fn range(self) -> [f32; 3] {
        match self {
            Self::StartUp | Self::Cancel | Self::Recovery => [0.0, 30.0, 1.0],
            Self::Active => [1.0, 30.0, 1.0],
            Self::Ahead => [0.0, 2.0, 0.25],
            Self::Length | Self::Width | Self::Distance => [0.0, 5.0, 0.25],
            Self::Damage => [0.0, 40.0, 1.0],
            Self::Reaction => [0.0, Reaction::ALL.len() as f32 - 1.0, 1.0],
            Self::Early | Self::Late => [0.0, 1.0, 0.125],
        }
    }

    /// The nearest value that it can take.
    pub fn snap(self, value: f32) -> f32 {
        let [least, most, step] = self.range();
        ((value / step).round() * step).max(least).min(most)
    }

    pub fn key(self, of: &Move) -> String {
        format!("{}.{self}", of.name)
    }

    pub fn read(self, of: &Move) -> f32 {
        match self {
            Self::StartUp | Self::Active | Self::Cancel | Self::Recovery => {
                of.frames[self as usize] as f32
            }
            Self::Ahead => of.ahead_metres,
            Self::Length => of.box_metres.x,
            Self::Width => of.box_metres.y,
            Self::Damage => of.damage,
            Self::Reaction => of.reaction as usize as f32,
            Self::Distance => of.root_metres,
            Self::Early => of.curve[0],
            Self::Late => of.curve[1],
        }
    }

    fn write(self, of: &mut Move, value: f32) {
        let value = self.snap(value);
        match self {
            Self::StartUp | Self::Active | Self::Cancel | Self::Recovery => {
                of.frames[self as usize] = value as u32;
            }
            Self::Ahead => of.ahead_metres = value,
            Self::Length => of.box_metres.x = value,
            Self::Width => of.box_metres.y = value,
            Self::Damage => of.damage = value,
            Self::Reaction => of.reaction = Reaction::ALL[value as usize],
            Self::Distance => of.root_metres = value,
            Self::Early => of.curve[0] = value,
            Self::Late => of.curve[1] = value,
        }
    }
}

/// The edit that a day asks for. Its words are the string `studio-chore-<name>`.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chore {
    /// Playing a build that has it done sets the flag `tested-<name>`.
    pub name: String,
    pub day: u8,
    pub of: String,
    pub dial: Dial,
    /// The least and the most that will do.
    pub within: [f32; 2],
}

#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MoveSet {
    pub moves: Vec<Move>,
    pub chores: Vec<Chore>,
}

impl MoveSet {
    pub fn read(library: &Library) -> Result<Self, Diagnostic> {
        let set: Self = library.toml(FILE)?;
        let fault =
            |cause: String, fix: &str| Err(Diagnostic::error(library.path(FILE), cause, fix));
        let cancels = set.moves.iter().flat_map(|each| &each.cancels);
        let mut names = cancels.chain(set.chores.iter().map(|chore| &chore.of));
        if let Some(name) = names.find(|name| set.position(name).is_none()) {
            return fault(
                format!("there is no move `{name}`"),
                "correct the name, or add it",
            );
        }
        for (each, dial) in
            (set.moves.iter()).flat_map(|each| Dial::iter().map(move |dial| (each, dial)))
        {
            let [least, most, step] = dial.range();
            if dial.snap(dial.read(each)) != dial.read(each) {
                let fix = format!("use {least} to {most}, in steps of {step}");
                return fault(
                    format!("Studio has no such value for `{}`", dial.key(each)),
                    &fix,
                );
            }
        }
        Ok(set)
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        self.moves.iter().position(|each| each.name == name)
    }

    pub fn edited(&self, edits: &Edits) -> Self {
        let mut set = self.clone();
        for each in &mut set.moves {
            for dial in Dial::iter() {
                if let Some(value) = edits.get(&dial.key(each)) {
                    dial.write(each, *value);
                }
            }
        }
        set
    }

    pub fn chore(&self, day: u8) -> Option<&Chore> {
        self.chores.iter().find(|chore| chore.day == day)
    }

    /// How far a chore's dial still has to turn: 0 once it is done.
    pub fn shortfall(&self, chore: &Chore) -> f32 {
        let value = (self.position(&chore.of)).map_or(0.0, |at| chore.dial.read(&self.moves[at]));
        value.max(chore.within[0]).min(chore.within[1]) - value
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_dial_reads_what_was_set_and_stops_at_its_ends() {
        let moves = vec![Move::default()];
        let set = MoveSet {
            moves,
            chores: Vec::new(),
        };
        for dial in Dial::iter() {
            let [least, most, step] = dial.range();
            for (asked, kept) in [
                (least + step, least + step),
                (1e30, most),
                (-4.0, least),
                (f32::NAN, least),
            ] {
                let edited = set.edited(&[(dial.key(&set.moves[0]), asked)].into());
                assert_eq!(dial.read(&edited.moves[0]), kept, "{dial}");
            }
        }
    }
}
