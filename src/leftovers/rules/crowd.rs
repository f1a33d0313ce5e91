//! The ghosts sorted by tile, so that thousands of bullets need look only at those near them.

use glam::{IVec2, Vec2};

use super::floor::{Floor, tile_of};
use super::ghost::Ghost;
use super::tuning::Tuning;
use crate::combat::{Handle, Pool};

/// A ghost is pushed by this many neighbours at most, so that a heap costs no more than a crowd.
const MOST_JOSTLERS: usize = 8;

#[derive(Debug, Clone, Copy)]
pub struct Member {
    pub handle: Handle<Ghost>,
    pub at: Vec2,
    pub radius_metres: f32,
}

#[derive(Debug, Default)]
pub struct Crowd {
    /// By [`Floor::index`]: every ghost that comes within `MARGIN_METRES` of the tile.
    tiles: Vec<Vec<Member>>,
    used: Vec<usize>,
}

/// Half of the longest sweep of a bullet, and its radius.
const MARGIN_METRES: f32 = 0.45;

impl Crowd {
    pub fn gather(&mut self, floor: &Floor, ghosts: &Pool<Ghost>, tuning: &Tuning) {
        self.used
            .drain(..)
            .for_each(|index| self.tiles[index].clear());
        self.tiles
            .resize_with(floor.size.element_product() as usize, Vec::new);
        for (handle, &Ghost { at, kind, .. }) in ghosts.iter() {
            let radius_metres = tuning.ghosts[kind].radius_metres;
            let reach = radius_metres + MARGIN_METRES;
            let (low, high) = (tile_of(at - reach), tile_of(at + reach));
            let tiles =
                (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| IVec2::new(x, y)));
            for index in tiles.filter_map(|tile| floor.index(tile)) {
                self.tiles[index].push(Member {
                    handle,
                    at,
                    radius_metres,
                });
                self.used.push(index);
            }
        }
    }

    pub fn near(&self, floor: &Floor, at: Vec2) -> &[Member] {
        let members = floor
            .index(tile_of(at))
            .and_then(|index| self.tiles.get(index));
        members.map_or(&[], Vec::as_slice)
    }

    /// The velocity with which a body's neighbours push it away.
    pub fn jostle(&self, floor: &Floor, at: Vec2, radius_metres: f32) -> Vec2 {
        let push = |other: &Member| {
            let (way, metres) = (at - other.at).normalize_and_length();
            let overlap = radius_metres + other.radius_metres - metres;
            way * overlap.max(0.0) * 8.0 * f32::from(metres > 0.0)
        };
        self.near(floor, at)
            .iter()
            .take(MOST_JOSTLERS)
            .map(push)
            .sum()
    }
}
