//! Numbers that perks and pickups change: (base + added) × multiplied.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::base::time::TICK_SECONDS;

/// One change to one stat, as a data file gives it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Buff<K> {
    pub stat: K,
    #[serde(default)]
    pub add: f32,
    #[serde(default = "unchanged")]
    pub multiply: f32,
    /// How long it has left. Without this it lasts for good.
    pub seconds: Option<f32>,
}

fn unchanged() -> f32 {
    1.0
}

/// Rules and HUD both read from here, so that they cannot disagree.
#[derive(Debug, Clone, PartialEq)]
pub struct Stats<K> {
    base: BTreeMap<K, f32>,
    buffs: Vec<Buff<K>>,
}

impl<K: Ord + Copy> Stats<K> {
    /// A stat that `base` leaves out starts at 0.
    pub fn new(base: BTreeMap<K, f32>) -> Self {
        let buffs = Vec::with_capacity(64);
        Self { base, buffs }
    }

    pub fn get(&self, stat: K) -> f32 {
        let base = self.base.get(&stat).copied().unwrap_or(0.0);
        let buffs = self.buffs.iter().filter(|buff| buff.stat == stat);
        let (sum, product) = buffs.fold((base, 1.0), |(sum, product), buff| {
            (sum + buff.add, product * buff.multiply)
        });
        sum * product
    }

    /// Lasting buffs stack. A timed one replaces its like, so that it is renewed instead.
    pub fn apply(&mut self, buff: Buff<K>) {
        let like = |b: &Buff<K>| (b.stat, b.add, b.multiply, b.seconds.is_some());
        if buff.seconds.is_some() {
            self.buffs.retain(|other| like(other) != like(&buff));
        }
        self.buffs.push(buff);
    }

    pub fn tick(&mut self) {
        self.buffs.retain_mut(|buff| {
            buff.seconds = buff.seconds.map(|left| left - TICK_SECONDS);
            buff.seconds.is_none_or(|left| left > 0.0)
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn buff(add: f32, multiply: f32, seconds: Option<f32>) -> Buff<char> {
        Buff {
            stat: 's',
            add,
            multiply,
            seconds,
        }
    }

    #[test]
    fn additions_come_before_multiplications_in_any_order() {
        let mut stats = Stats::new([('s', 10.0), ('t', 1.0)].into());
        stats.apply(buff(0.0, 2.0, None));
        stats.apply(buff(5.0, 1.0, None));
        stats.apply(buff(0.0, 2.0, None));
        assert_eq!(['s', 't', 'u'].map(|k| stats.get(k)), [60.0, 1.0, 0.0]);
    }

    #[test]
    fn a_timed_buff_is_renewed_and_then_runs_out() {
        let mut stats = Stats::new([('s', 10.0)].into());
        for _ in 0..2 {
            stats.apply(buff(0.0, 2.0, Some(1.0)));
            (0..50).for_each(|_| stats.tick());
            assert_eq!(stats.get('s'), 20.0);
        }
        (0..11).for_each(|_| stats.tick());
        assert_eq!(stats.get('s'), 10.0);
    }
}
