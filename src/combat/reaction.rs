//! How a body takes a blow, by its weight class.

use serde::Deserialize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Weight {
    Light,
    Medium,
    Heavy,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Reaction {
    /// It shows, and interrupts nothing.
    #[default]
    Flinch,
    /// Whatever it was doing is lost.
    Stagger,
    /// Staggered, and thrown back.
    KnockBack,
    /// Thrown into the air.
    Launch,
    /// Thrown out of it.
    Slam,
    /// Laid flat.
    Topple,
}

impl Reaction {
    pub const ALL: [Self; 6] = [
        Self::Flinch,
        Self::Stagger,
        Self::KnockBack,
        Self::Launch,
        Self::Slam,
        Self::Topple,
    ];
}

/// The force that each reaction takes. A weight class never has one that is left out.
#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Poise {
    pub stagger: Option<f32>,
    pub knock_back: Option<f32>,
    pub launch: Option<f32>,
    pub slam: Option<f32>,
    pub topple: Option<f32>,
}

impl Poise {
    /// To a plain shove.
    pub fn react(&self, force: f32) -> Reaction {
        self.suffer(Reaction::KnockBack, force)
    }

    /// To a blow that is `meant` to cause a reaction. Failing that, it may still stagger.
    pub fn suffer(&self, meant: Reaction, force: f32) -> Reaction {
        let needed = match meant {
            Reaction::Flinch => return meant,
            Reaction::Stagger => self.stagger,
            Reaction::KnockBack => self.knock_back,
            Reaction::Launch => self.launch,
            Reaction::Slam => self.slam,
            Reaction::Topple => self.topple,
        };
        let reaches = |needed: Option<f32>| needed.is_some_and(|needed| force >= needed);
        if reaches(needed) {
            meant
        } else if reaches(self.stagger) {
            Reaction::Stagger
        } else {
            Reaction::Flinch
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Reaction::*, *};

    #[test]
    fn a_reaction_needs_its_force_and_a_class_that_allows_it() {
        let react = |stagger, knock_back| {
            let poise = Poise {
                stagger,
                knock_back,
                ..Poise::default()
            };
            [1.0, 5.0, 1e6].map(|force| poise.react(force))
        };
        assert_eq!(react(Some(5.0), Some(9.0)), [Flinch, Stagger, KnockBack]);
        assert_eq!(react(Some(50.0), None), [Flinch, Flinch, Stagger]);
    }
}
