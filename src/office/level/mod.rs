//! The floor as plain data, read from a text map. Metres, +Y up; yaw 0 faces -Z and positive turns left.

mod furniture;
mod map;
mod plan;

use glam::{IVec2, Quat, Vec2, Vec3, Vec3Swizzles};

pub use map::{LevelError, Mistake};

pub const CEILING_M: f32 = 2.9;
/// The side of one character of the map.
pub const CELL_M: f32 = 1.0;

/// What a surface is made of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Material {
    Carpet,
    Lino,
    CeilingTile,
    Plaster,
    Fabric,
    Laminate,
    Wood,
    Metal,
    Plastic,
}

/// An upright box that is drawn exactly where it collides.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Block {
    pub min: Vec3,
    pub max: Vec3,
    pub material: Material,
    /// sRGB, as `0xRRGGBB`.
    pub colour: u32,
    /// False for trim too thin to be worth a collider.
    pub solid: bool,
}

impl Block {
    pub fn centre(&self) -> Vec3 {
        (self.min + self.max) / 2.0
    }

    pub fn half_size(&self) -> Vec3 {
        (self.max - self.min) / 2.0
    }

    /// Whether it meets the box between two corners.
    pub fn touches(&self, min: Vec3, max: Vec3) -> bool {
        let (low, high) = (self.min, self.max);
        (low.x <= max.x && high.x >= min.x)
            && (low.z <= max.z && high.z >= min.z)
            && (low.y <= max.y && high.y >= min.y)
    }
}

/// A place, and the way that whatever stands there faces.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Spot {
    pub position: Vec3,
    pub yaw: f32,
}

impl Spot {
    pub fn rotation(&self) -> Quat {
        Quat::from_rotation_y(self.yaw)
    }

    pub fn forward(&self) -> Vec3 {
        self.rotation() * Vec3::NEG_Z
    }

    /// A point given in this spot's own frame.
    pub fn point(&self, local: Vec3) -> Vec3 {
        self.position + self.rotation() * local
    }
}

/// An upright rectangle: a screen, a sign, a door.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Panel {
    pub centre: Vec3,
    /// The yaw of someone looking straight at it.
    pub yaw: f32,
    pub size: Vec2,
}

impl Panel {
    /// Points out of the panel, at whoever looks at it.
    pub fn normal(&self) -> Vec3 {
        Quat::from_rotation_y(self.yaw) * Vec3::Z
    }

    /// To the right, for whoever looks at it.
    pub fn right(&self) -> Vec3 {
        Quat::from_rotation_y(self.yaw) * Vec3::X
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Desk {
    /// On the floor under the sitter, facing the monitor.
    pub seat: Spot,
    /// The lit part of the monitor.
    pub monitor: Panel,
    /// The top of the desk's one button.
    pub button: Vec3,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Entrance {
    Lift,
    Stairs,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Spawn {
    pub entrance: Entrance,
    /// On the floor just outside the doors, facing into the room.
    pub spot: Spot,
    pub doors: Panel,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Supply {
    Health,
    Ammunition,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PickupSpot {
    pub supply: Supply,
    /// On the floor.
    pub position: Vec3,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumIter)]
pub enum PropKind {
    Chair,
    Bin,
    Box,
}

impl PropKind {
    /// Half the size of the box around it. A prop's origin is the centre of that box.
    pub fn half_size(self) -> Vec3 {
        match self {
            Self::Chair => Vec3::new(0.26, 0.48, 0.26),
            Self::Bin => Vec3::new(0.15, 0.19, 0.15),
            Self::Box => Vec3::new(0.24, 0.17, 0.19),
        }
    }
}

/// Something that can be knocked about, where it starts.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Prop {
    pub kind: PropKind,
    /// Its centre.
    pub spot: Spot,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumIter)]
pub enum OrnamentKind {
    Button,
    Keyboard,
    Mug,
    Phone,
    Pencils,
    Sheet,
    Plant,
    Bottle,
}

/// A small or rounded thing that is only looked at.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Ornament {
    pub kind: OrnamentKind,
    /// The middle of its base.
    pub spot: Spot,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Sign {
    /// The digit that stands for it in the map.
    pub number: usize,
    pub panel: Panel,
}

/// A fluorescent panel in the ceiling.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Lamp {
    pub centre: Vec3,
    pub lit: bool,
}

impl Lamp {
    /// Along X and Z: one ceiling tile.
    pub const SIZE_M: Vec2 = Vec2::new(2.0 / 3.0, 1.0);
}

/// Which cells can be walked on. Cell (x, y) is the map's column and row, and lies along +X and +Z.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Grid {
    pub size: IVec2,
    open: Vec<bool>,
}

impl Grid {
    /// False outside the map.
    pub fn walkable(&self, cell: IVec2) -> bool {
        cell.cmpge(IVec2::ZERO).all()
            && cell.cmplt(self.size).all()
            && self.open[(cell.y * self.size.x + cell.x) as usize]
    }

    pub fn cell_at(position: Vec3) -> IVec2 {
        (position.xz() / CELL_M).floor().as_ivec2()
    }

    /// The middle of a cell, on the floor.
    pub fn centre_of(cell: IVec2) -> Vec3 {
        let centre = (cell.as_vec2() + 0.5) * CELL_M;
        Vec3::new(centre.x, 0.0, centre.y)
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Level {
    /// Everything fixed, the floor and the ceiling included.
    pub blocks: Vec<Block>,
    pub grid: Grid,
    /// The player's.
    pub desk: Desk,
    pub other_desks: Vec<Desk>,
    /// The red door. The wall behind it stays solid.
    pub door: Panel,
    pub spawns: Vec<Spawn>,
    pub pickups: Vec<PickupSpot>,
    pub props: Vec<Prop>,
    pub ornaments: Vec<Ornament>,
    pub signs: Vec<Sign>,
    pub clocks: Vec<Panel>,
    pub lamps: Vec<Lamp>,
    /// The lit fronts of machines, each with its sRGB colour.
    pub glows: Vec<(Panel, u32)>,
}

impl Level {
    pub fn parse(text: &str) -> Result<Self, LevelError> {
        plan::build(&map::Map::read(text)?)
    }

    /// The blocks that bodies and bullets meet.
    pub fn solids(&self) -> impl Iterator<Item = &Block> {
        self.blocks.iter().filter(|block| block.solid)
    }

    /// The far corner of the level; the near one is the origin.
    pub fn extent(&self) -> Vec3 {
        let size = self.grid.size.as_vec2() * CELL_M;
        Vec3::new(size.x, CEILING_M, size.y)
    }
}

#[cfg(test)]
pub(crate) mod tests;
