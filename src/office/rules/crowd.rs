//! An index of what moves, so that a bullet or a walker looks only at what is near it.

use glam::{IVec2, Vec3, Vec3Swizzles};

use super::{ragdoll::Ragdoll, supervisor::Supervisor};
use crate::combat::Handle;

const CELL_METRES: f32 = 2.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Who {
    Living(Handle<Supervisor>),
    Fallen(Handle<Ragdoll>),
    Prop(usize),
}

/// A sphere round one thing.
#[derive(Debug, Clone, Copy)]
pub struct Member {
    pub who: Who,
    pub centre: Vec3,
    pub radius: f32,
    next: Option<u32>,
}

/// Filled afresh every tick.
pub struct Crowd {
    size: IVec2,
    /// The head of each cell's chain of members.
    firsts: Vec<Option<u32>>,
    members: Vec<Member>,
    pub widest_metres: f32,
}

impl Crowd {
    pub fn new(extent: Vec3) -> Self {
        let size = (extent.xz() / CELL_METRES).as_ivec2() + 1;
        Self {
            size,
            firsts: vec![None; size.element_product() as usize],
            members: Vec::with_capacity(512),
            widest_metres: 0.0,
        }
    }

    pub fn clear(&mut self) {
        self.firsts.fill(None);
        self.members.clear();
        self.widest_metres = 0.0;
    }

    fn cell(&self, point: Vec3) -> IVec2 {
        let cell = (point.xz() / CELL_METRES).as_ivec2();
        cell.clamp(IVec2::ZERO, self.size - 1)
    }

    pub fn add(&mut self, who: Who, centre: Vec3, radius: f32) {
        let cell = self.cell(centre);
        let first = &mut self.firsts[(cell.y * self.size.x + cell.x) as usize];
        let next = first.replace(self.members.len() as u32);
        self.widest_metres = self.widest_metres.max(radius);
        self.members.push(Member {
            who,
            centre,
            radius,
            next,
        });
    }

    /// Visits at least everything whose centre is within `margin` of the line between two points.
    pub fn near(&self, from: Vec3, to: Vec3, margin: f32, mut visit: impl FnMut(&Member)) {
        let low = self.cell(from.min(to) - margin);
        let high = self.cell(from.max(to) + margin);
        for row in low.y..high.y + 1 {
            for column in low.x..high.x + 1 {
                let mut next = self.firsts[(row * self.size.x + column) as usize];
                while let Some(index) = next {
                    let member = &self.members[index as usize];
                    visit(member);
                    next = member.next;
                }
            }
        }
    }
}
