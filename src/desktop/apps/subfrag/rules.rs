//! The disk that subscriptions are kept on, and how it is put in order.

use serde::{Deserialize, Serialize};

use crate::base::random::Random;
use crate::content::Subscription;

pub const BLOCKS: usize = 360;
/// How many blocks every subscription there is would fill together.
const RENTED_BLOCKS: usize = 300;
/// Sorts after every owner, so that free space gathers at the end.
const FREE: u8 = b'~';
const FIRST_OWNER: u8 = b'A';

/// A letter for each block: `A` for the first subscription, and so on.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
struct Blocks(Vec<u8>);

impl From<String> for Blocks {
    fn from(letters: String) -> Self {
        Self(
            letters
                .bytes()
                .map(|letter| letter.clamp(FIRST_OWNER, FREE))
                .collect(),
        )
    }
}

impl From<Blocks> for String {
    fn from(blocks: Blocks) -> Self {
        blocks.0.into_iter().map(char::from).collect()
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pass {
    #[default]
    Idle,
    /// With the two blocks that were last exchanged.
    Running(Option<[usize; 2]>),
    Complete,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Disk {
    /// The day on which it was last scattered.
    day: u8,
    blocks: Blocks,
    pub pass: Pass,
}

/// How many blocks each subscription fills: in proportion to its price, and none once it is gone.
pub fn shares(all: &[Subscription], is_live: impl Fn(&Subscription) -> bool) -> Vec<usize> {
    let total: usize = all.iter().map(|each| each.price as usize).sum();
    let share = |each: &Subscription| match is_live(each) {
        true => (each.price as usize * RENTED_BLOCKS / total.max(1)).max(1),
        false => 0,
    };
    all.iter()
        .take((FREE - FIRST_OWNER).into())
        .map(share)
        .collect()
}

impl Disk {
    /// Makes the disk agree with `shares`, and returns whether it had to. What has gone leaves
    /// holes; anything else, and every night, scatters the lot.
    pub fn mount(&mut self, shares: &[usize], day: u8, seed: u32) -> bool {
        let letters = (FIRST_OWNER..).zip(shares);
        let mut wanted: Vec<u8> = letters
            .flat_map(|(letter, share)| vec![letter; *share])
            .collect();
        wanted.resize(BLOCKS, FREE);
        let before = self.blocks.clone();
        for block in self
            .blocks
            .0
            .iter_mut()
            .filter(|block| !wanted.contains(block))
        {
            *block = FREE;
        }
        if self.day != day || self.in_order() != wanted {
            let mut random = Random::new(seed, &format!("subfrag-{day}"));
            // In short runs, as files are.
            let mut runs: Vec<_> = wanted.chunks(3).collect();
            for place in (1..runs.len()).rev() {
                runs.swap(place, random.below(place + 1));
            }
            *self = Self {
                day,
                blocks: Blocks(runs.concat()),
                pass: Pass::Idle,
            };
        }
        self.blocks != before
    }

    fn in_order(&self) -> Vec<u8> {
        let mut blocks = self.blocks.0.clone();
        blocks.sort_unstable();
        blocks
    }

    /// For each block, the place of its subscription in the library.
    pub fn owners(&self) -> impl Iterator<Item = Option<usize>> {
        let owner = |block: &u8| (*block != FREE).then(|| usize::from(block - FIRST_OWNER));
        self.blocks.0.iter().map(owner)
    }

    /// The share of the rented blocks that are not where they belong, rounded up.
    pub fn fragmented_percent(&self) -> usize {
        let rented = self
            .blocks
            .0
            .iter()
            .zip(self.in_order())
            .filter(|(block, _)| **block != FREE);
        let misplaced = rented
            .clone()
            .filter(|(block, wanted)| *block != wanted)
            .count();
        (100 * misplaced).div_ceil(rented.count().max(1))
    }

    pub fn is_running(&self) -> bool {
        matches!(self.pass, Pass::Running(_))
    }

    /// Moves the furthest misplaced block that belongs in the first wrong place. Returns whether
    /// the pass has just ended.
    pub fn tick(&mut self) -> bool {
        if !self.is_running() {
            return false;
        }
        let (wanted, blocks) = (self.in_order(), &mut self.blocks.0);
        let mut misplaced = (0..blocks.len()).filter(|place| blocks[*place] != wanted[*place]);
        let exchange = misplaced
            .next()
            .and_then(|to| Some([to, misplaced.rfind(|from| blocks[*from] == wanted[to])?]));
        self.pass = match exchange {
            Some([to, from]) => {
                blocks.swap(to, from);
                Pass::Running(exchange)
            }
            None => Pass::Complete,
        };
        exchange.is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn defragment(disk: &mut Disk) {
        disk.pass = Pass::Running(None);
        assert!((0..=BLOCKS).any(|_| disk.tick()));
    }

    #[test]
    fn a_pass_leaves_each_subscription_in_one_piece() {
        let mut disk = Disk::default();
        disk.mount(&[100, 50, 7], 1, 9);
        assert!(disk.fragmented_percent() > 50);
        defragment(&mut disk);
        let wanted = [
            (Some(0), 100),
            (Some(1), 50),
            (Some(2), 7),
            (None, BLOCKS - 157),
        ];
        let wanted = wanted
            .into_iter()
            .flat_map(|(owner, count)| vec![owner; count]);
        assert!(disk.owners().eq(wanted));
        assert_eq!(disk.fragmented_percent(), 0);
    }

    #[test]
    fn cancelling_leaves_a_hole_and_the_night_scatters() {
        let mut disk = Disk::default();
        disk.mount(&[100, 50], 1, 9);
        defragment(&mut disk);
        assert!(!disk.mount(&[100, 50], 1, 9));
        assert!(disk.mount(&[0, 50], 1, 9));
        assert_eq!(disk.owners().position(|owner| owner.is_some()), Some(100));
        defragment(&mut disk);
        assert!(disk.mount(&[0, 50], 2, 9) && disk.fragmented_percent() > 0);
    }

    #[test]
    fn a_mangled_disk_is_made_anew() {
        let saved = r#"{"day":1,"blocks":"é !","pass":{"running":[9000,1]}}"#;
        let mut disk: Disk = serde_json::from_str(saved).unwrap();
        disk.mount(&[10], 1, 9);
        assert_eq!(disk.owners().count(), BLOCKS);
        assert_eq!(disk.owners().flatten().count(), 10);
    }
}
