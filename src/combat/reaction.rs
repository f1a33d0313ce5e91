//! How a body takes a blow, by its weight class.

use serde::Deserialize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Weight {
    Light,
    Medium,
    Heavy,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reaction {
    /// It shows, and interrupts nothing.
    Flinch,
    /// Whatever it was doing is lost.
    Stagger,
    /// Staggered, and thrown back.
    KnockBack,
}

/// The force that each reaction takes. A weight class never has one that is left out.
#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Poise {
    pub stagger: Option<f32>,
    pub knock_back: Option<f32>,
}

impl Poise {
    pub fn react(&self, force: f32) -> Reaction {
        let reaches = |needed: Option<f32>| needed.is_some_and(|needed| force >= needed);
        if reaches(self.knock_back) {
            Reaction::KnockBack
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
            };
            [1.0, 5.0, 1e6].map(|force| poise.react(force))
        };
        assert_eq!(react(Some(5.0), Some(9.0)), [Flinch, Stagger, KnockBack]);
        assert_eq!(react(Some(50.0), None), [Flinch, Flinch, Stagger]);
    }
}
