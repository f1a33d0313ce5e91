//! How an opponent drafts and plays. It is handed the board and its own cards, and never the battle,
//! so it cannot see the other hand.

use std::array::from_fn;

use serde::{Deserialize, Serialize};

use super::battle::{FOE, Lane, Line, Order, Round, Scoring, Unit, YOU};
use crate::base::random::Random;

const ORDERS: usize = Unit::ALL.len() * Lane::ALL.len();
/// What a lane is worth beyond this round's points, since its holder may well keep it.
const LANE_WORTH: f32 = 0.5;
/// Orders that are worth within this much of each other are chosen between by whim.
const WHIM: f32 = 0.3;
/// Even an order that a habit would never give leaves that habit some credit.
const LEAST_CHANCE: f32 = 0.02;

/// A number for each order that could be given.
type Spread = [f32; ORDERS];

/// A weight for each habit that the other side might have: playing at random, raiding (the answer
/// to that), ambushing (the answer to raids) and bluffing (the answer to ambushes).
pub type Habits = [f32; 4];

#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Style {
    pub expects: Habits,
    /// Whether what it expects follows what it sees.
    pub learns: bool,
    /// The chance of acting without thinking.
    pub slips: f32,
    pub favourite: Option<Unit>,
    pub haunt: Option<Lane>,
}

/// What an opponent has come to believe in this battle.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Mind(Option<Habits>);

fn order(index: usize) -> Order {
    Order {
        unit: Unit::ALL[index / 3],
        lane: Lane::ALL[index % 3],
    }
}

/// What each order of one side (the row) gains against each order of the other.
struct Payoffs([Spread; ORDERS]);

impl Payoffs {
    fn new(own: Line, other: Line, scoring: Scoring) -> Self {
        let gain = |round: Round, lane| {
            let worth = |side| {
                let fate = round.fate(side, lane);
                fate.points(scoring) as f32 + fate.survivor().map_or(0.0, |_| LANE_WORTH)
            };
            worth(YOU) - worth(FOE)
        };
        Self(from_fn(|mine| {
            from_fn(|theirs| {
                let round = Round {
                    lines: [own, other],
                    orders: [order(mine), order(theirs)],
                };
                Lane::ALL.iter().map(|lane| gain(round, *lane)).sum()
            })
        }))
    }

    fn own_gains(&self, theirs: &Spread) -> Spread {
        from_fn(|mine| {
            self.0[mine]
                .iter()
                .zip(theirs)
                .map(|(gain, chance)| gain * chance)
                .sum()
        })
    }

    fn their_gains(&self, own: &Spread) -> Spread {
        from_fn(|theirs| {
            self.0
                .iter()
                .zip(own)
                .map(|(row, chance)| -row[theirs] * chance)
                .sum()
        })
    }

    /// How likely each order of the other side is, under each of [`Habits`].
    fn habits(&self) -> [Spread; 4] {
        let any = [1.0 / ORDERS as f32; ORDERS];
        let raid = likely(self.their_gains(&any));
        let answer = |to: &Spread| likely(self.their_gains(&likely(self.own_gains(to))));
        [any, raid, answer(&any), answer(&raid)]
    }
}

/// The best orders are the likeliest, but not certain, since the cards for them may be missing.
fn likely(gains: Spread) -> Spread {
    let best = gains.into_iter().fold(f32::MIN, f32::max);
    shares(gains.map(|gain| (1.0 + best - gain).powi(-4)))
}

fn shares<const N: usize>(weights: [f32; N]) -> [f32; N] {
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total.max(f32::MIN_POSITIVE))
}

fn best<T>(choices: impl Iterator<Item = (f32, T)>) -> Option<T> {
    choices
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, choice)| choice)
}

impl Style {
    /// Takes what its hand has least of.
    pub fn draft(&self, hand: &[Unit], offer: &[Unit], random: &mut Random) -> Option<Unit> {
        let care = f32::from(!random.chance(self.slips));
        best(offer.iter().map(|&unit| {
            let held = hand.iter().filter(|own| **own == unit).count() as f32;
            let fondness = f32::from(self.favourite == Some(unit)) * 0.8;
            (random.unit() * WHIM + fondness - held * care, unit)
        }))
    }
}

impl Mind {
    /// `lines` are its own, then the other side's.
    pub fn order(
        &self,
        style: &Style,
        hand: &[Unit],
        [own, other]: [Line; 2],
        scoring: Scoring,
        random: &mut Random,
    ) -> Option<Order> {
        let gains = if random.chance(style.slips) {
            [0.0; ORDERS]
        } else {
            let payoffs = Payoffs::new(own, other, scoring);
            let (habits, belief) = (payoffs.habits(), shares(self.0.unwrap_or(style.expects)));
            let chance = |at: usize| {
                habits
                    .iter()
                    .zip(belief)
                    .map(|(habit, share)| habit[at] * share)
                    .sum()
            };
            payoffs.own_gains(&from_fn(chance))
        };
        let possible = (0..ORDERS).filter(|index| hand.contains(&order(*index).unit));
        best(possible.map(|index| {
            let order = order(index);
            let leanings = f32::from(style.favourite == Some(order.unit))
                + f32::from(style.haunt == Some(order.lane));
            (
                gains[index] + WHIM * (random.unit() + leanings * 0.3),
                order,
            )
        }))
    }

    /// Gives more weight to the habits that explain what the other side just did.
    pub fn watch(&mut self, style: &Style, round: &Round, side: usize, scoring: Scoring) {
        if !style.learns {
            return;
        }
        let habits = Payoffs::new(round.lines[side], round.lines[1 - side], scoring).habits();
        let (seen, belief) = (round.orders[1 - side], self.0.unwrap_or(style.expects));
        let at = seen.unit as usize * 3 + seen.lane as usize;
        self.0 = Some(shares(from_fn(|habit| {
            belief[habit] * (habits[habit][at] + LEAST_CHANCE)
        })));
    }
}
