//! A floor: rooms joined doorway to doorway as a flow graph asks, and the tiles that they make.

use std::collections::VecDeque;

use glam::{IVec2, Vec2};

use super::plan::{Doorway, Plan, RoomKind, STEPS};
use super::tuning::Node;
use crate::base::random::Random;

/// A flow graph that cannot be laid out is given up after this many rooms have been tried.
const MOST_TRIES: u32 = 20_000;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Tile {
    #[default]
    Nothing,
    Wall,
    /// Shut while there is a fight on.
    Door,
    Boards,
    Rug,
    /// It stops cleaners, and neither ghosts nor bullets.
    Furniture,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Room {
    pub kind: RoomKind,
    pub corner: IVec2,
    pub size: IVec2,
    /// Its own doorway to the room that it opens off.
    pub entrance: Option<Doorway>,
    /// Where its appliances stand, until they are woken.
    pub appliances: Vec<Vec2>,
    pub seen: bool,
    plan: usize,
}

impl Room {
    pub fn holds(&self, tile: IVec2) -> bool {
        tile.cmpge(self.corner).all() && tile.cmplt(self.corner + self.size).all()
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.corner.cmplt(other.corner + other.size).all()
            && other.corner.cmplt(self.corner + self.size).all()
    }
}

/// Something that is stood at.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fixture {
    Gun(usize),
    Charm(usize),
    Ware(usize),
    Lift,
    Home,
    Bin,
}

#[derive(Debug, Clone, Default)]
pub struct Floor {
    pub size: IVec2,
    pub rooms: Vec<Room>,
    pub fixtures: Vec<(Vec2, Fixture)>,
    pub start: Vec2,
    pub sealed: bool,
    tiles: Vec<Tile>,
}

pub fn tile_of(point: Vec2) -> IVec2 {
    point.floor().as_ivec2()
}

pub fn middle_of(tile: IVec2) -> Vec2 {
    tile.as_vec2() + 0.5
}

/// Places the rooms that `rooms` still lacks, going back on a choice that leads nowhere.
fn lay_out(
    plans: &[Plan],
    flow: &[Node],
    rooms: &mut Vec<Room>,
    random: &mut Random,
    tries: &mut u32,
) -> bool {
    let Some(node) = flow.get(rooms.len()) else {
        return true;
    };
    let parent = rooms.get(node.from.unwrap_or(rooms.len().saturating_sub(1)));
    let mut ways = Vec::new();
    for (index, plan) in plans
        .iter()
        .enumerate()
        .filter(|(_, plan)| plan.kind == node.kind)
    {
        if rooms.is_empty() {
            ways.push((index, IVec2::ZERO, None));
        }
        for (parent, exit) in parent.iter().flat_map(|room| {
            plans[room.plan]
                .doorways
                .iter()
                .map(move |exit| (room, exit))
        }) {
            let at = parent.corner + exit.at + exit.out;
            let facing = plan.doorways.iter().filter(|own| own.out == -exit.out);
            ways.extend(facing.map(|own| (index, at - own.at, Some(Doorway { at, ..*own }))));
        }
    }
    while !ways.is_empty() && *tries < MOST_TRIES {
        *tries += 1;
        // Of two draws a room that is new to this floor is preferred, so that few repeat.
        let mut pick = random.below(ways.len());
        if rooms.iter().any(|room| room.plan == ways[pick].0) {
            pick = random.below(ways.len());
        }
        let (plan, corner, entrance) = ways.swap_remove(pick);
        let room = Room {
            kind: node.kind,
            corner,
            size: plans[plan].size,
            entrance,
            appliances: Vec::new(),
            seen: false,
            plan,
        };
        if !rooms.iter().any(|other| other.overlaps(&room)) {
            rooms.push(room);
            if lay_out(plans, flow, rooms, random, tries) {
                return true;
            }
            rooms.pop();
        }
    }
    false
}

impl Floor {
    pub fn generate(plans: &[Plan], flow: &[Node], random: &mut Random) -> Option<Self> {
        let mut rooms = Vec::new();
        lay_out(plans, flow, &mut rooms, random, &mut 0).then_some(())?;
        let least = rooms.iter().map(|room| room.corner).reduce(IVec2::min)?;
        let size = (rooms.iter().map(|room| room.corner + room.size)).reduce(IVec2::max)? - least;
        let mut floor = Self {
            size,
            tiles: vec![Tile::Nothing; size.element_product() as usize],
            ..Self::default()
        };
        for mut room in rooms {
            room.corner -= least;
            floor.furnish(&plans[room.plan], &mut room);
            if let Some(Doorway { at, out }) = &mut room.entrance {
                *at -= least;
                for side in -1..=1 {
                    floor.set(*at + out.perp() * side, Tile::Door);
                    floor.set(*at + out.perp() * side + *out, Tile::Door);
                }
            }
            floor.rooms.push(room);
        }
        Some(floor)
    }

    fn furnish(&mut self, plan: &Plan, room: &mut Room) {
        let mut wares = (0..3).cycle();
        for (within, mark) in plan.marks() {
            let (tile, at) = (room.corner + within, middle_of(room.corner + within));
            let beside = self.tile(tile - IVec2::X);
            self.set(
                tile,
                match mark {
                    b'#' | b'+' => Tile::Wall,
                    b',' => Tile::Rug,
                    b'o' => Tile::Furniture,
                    b'A' | b'$' if beside == Tile::Rug => Tile::Rug,
                    _ => Tile::Boards,
                },
            );
            match mark {
                b'A' => room.appliances.push(at),
                b'S' => self.start = at,
                b'1'..=b'3' => self.fixtures.push((at, Fixture::Gun((mark - b'1').into()))),
                b'a'..=b'c' => self
                    .fixtures
                    .push((at, Fixture::Charm((mark - b'a').into()))),
                b'$' => self
                    .fixtures
                    .extend(wares.next().map(|ware| (at, Fixture::Ware(ware)))),
                b'X' => self.fixtures.push((at, Fixture::Lift)),
                b'H' => self.fixtures.push((at, Fixture::Home)),
                b'B' => self.fixtures.push((at, Fixture::Bin)),
                _ => {}
            }
        }
    }

    /// A tile's place in a list that has an entry for each.
    pub fn index(&self, IVec2 { x, y }: IVec2) -> Option<usize> {
        (x >= 0 && y >= 0 && x < self.size.x && y < self.size.y)
            .then(|| (y * self.size.x + x) as usize)
    }

    fn set(&mut self, at: IVec2, tile: Tile) {
        if let Some(index) = self.index(at) {
            self.tiles[index] = tile;
        }
    }

    pub fn tile(&self, at: IVec2) -> Tile {
        self.index(at)
            .map_or(Tile::Nothing, |index| self.tiles[index])
    }

    /// Whether a ghost or a bullet can be here.
    pub fn is_clear(&self, at: IVec2) -> bool {
        match self.tile(at) {
            Tile::Nothing | Tile::Wall => false,
            Tile::Door => !self.sealed,
            Tile::Boards | Tile::Rug | Tile::Furniture => true,
        }
    }

    pub fn is_walkable(&self, at: IVec2) -> bool {
        self.is_clear(at) && self.tile(at) != Tile::Furniture
    }

    /// Whether there is nothing but clear tiles between two points.
    pub fn sees(&self, from: Vec2, to: Vec2) -> bool {
        let steps = (from.distance(to) * 3.0) as u32 + 1;
        (1..steps).all(|step| self.is_clear(tile_of(from.lerp(to, step as f32 / steps as f32))))
    }

    /// How many steps each tile is from `goal`, by [`Self::index`].
    pub fn steps_to(&self, goal: IVec2) -> Vec<u16> {
        let (mut steps, mut edge) = (
            vec![u16::MAX; self.tiles.len()],
            VecDeque::from([(goal, 0)]),
        );
        self.index(goal)
            .into_iter()
            .for_each(|index| steps[index] = 0);
        while let Some((tile, count)) = edge.pop_front() {
            for next in STEPS.map(|step| tile + step) {
                if let Some(index) = self.index(next)
                    && steps[index] == u16::MAX
                    && self.is_walkable(next)
                {
                    steps[index] = count + 1;
                    edge.push_back((next, count + 1));
                }
            }
        }
        steps
    }
}

/// Whether a body is wholly on tiles that are `free`.
pub fn fits(at: Vec2, free: impl Fn(IVec2) -> bool) -> bool {
    const HALF_METRES: f32 = 0.3;
    let (low, high) = (tile_of(at - HALF_METRES), tile_of(at + HALF_METRES));
    free(low) && free(high) && free(low.with_x(high.x)) && free(high.with_x(low.x))
}

/// Where a body ends up after a step, sliding along whatever is not `free`.
pub fn slide(mut at: Vec2, step: Vec2, free: impl Fn(IVec2) -> bool) -> Vec2 {
    // An edited move can cover metres in a frame, and must not carry anyone through a wall.
    let parts = (step.length() * 2.0) as u32 + 1;
    let step = step / parts as f32;
    for _ in 0..parts {
        let ways = [step, step.with_y(0.0), step.with_x(0.0)];
        at += ways
            .into_iter()
            .find(|way| fits(at + *way, &free))
            .unwrap_or_default();
    }
    at
}
