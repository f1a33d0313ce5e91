//! The faces of the level's blocks that can be seen, each with a chart of its own in the lightmap.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2, Vec3};

use super::paint::Paint;
use crate::office::level::{Block, Level, Material};

const ATLAS_WIDTH: u32 = 1024;
/// Two triangles from four corners given anticlockwise.
pub const QUAD: [u32; 6] = [0, 1, 2, 0, 2, 3];
/// A face's normal, then its right and up as seen from outside.
const SIDES: [[Vec3; 3]; 6] = [
    [Vec3::X, Vec3::NEG_Z, Vec3::Y],
    [Vec3::NEG_X, Vec3::Z, Vec3::Y],
    [Vec3::Y, Vec3::X, Vec3::NEG_Z],
    [Vec3::NEG_Y, Vec3::X, Vec3::Z],
    [Vec3::Z, Vec3::X, Vec3::Y],
    [Vec3::NEG_Z, Vec3::NEG_X, Vec3::Y],
];

/// Which shader draws a face, in the order that they are drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shading {
    Block,
    Floor,
    Ceiling,
}

#[derive(Debug, Clone, Copy)]
pub struct Face {
    /// The bottom left corner.
    pub origin: Vec3,
    pub normal: Vec3,
    pub right: Vec3,
    pub up: Vec3,
    pub size: Vec2,
    pub paint: Paint,
    pub shading: Shading,
    /// The first texel of its chart. The outermost texels' centres lie on the face's edges.
    pub chart: UVec2,
    pub texels: UVec2,
}

impl Face {
    /// The point at a share of the way across and up.
    pub fn point(&self, share: Vec2) -> Vec3 {
        self.origin + self.right * (share.x * self.size.x) + self.up * (share.y * self.size.y)
    }

    pub fn corners(&self) -> [Vec3; 4] {
        CORNERS.map(|share| self.point(share))
    }

    /// Where a point of the face is in the lightmap, in texels from the first texel's centre.
    pub fn texel_at(&self, point: Vec3) -> Vec2 {
        let offset = point - self.origin;
        let share = Vec2::new(offset.dot(self.right), offset.dot(self.up)) / self.size;
        self.chart.as_vec2() + share.clamp(Vec2::ZERO, Vec2::ONE) * (self.texels - 1).as_vec2()
    }
}

pub const CORNERS: [Vec2; 4] = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct SurfaceVertex {
    pub position: Vec3,
    pub normal: Vec3,
    pub light_uv: Vec2,
    /// Metres from the middle of the face, then half its size: all that a bevel needs.
    edge: [f32; 4],
    paint: Paint,
}

pub struct Surfaces {
    pub faces: Vec<Face>,
    /// The faces of each of the level's blocks.
    pub of_block: Vec<Range<usize>>,
    pub atlas: UVec2,
}

impl Surfaces {
    pub fn new(level: &Level) -> Self {
        let (mut faces, mut of_block) = (Vec::new(), Vec::new());
        let mut neighbours = Vec::new();
        for block in &level.blocks {
            neighbours.clear();
            neighbours.extend(
                level
                    .solids()
                    .filter(|other| other.touches(block.min, block.max)),
            );
            let first = faces.len();
            let all = SIDES.iter().map(|side| face(block, side));
            faces.extend(all.filter(|face| !hidden(face, &neighbours, level.extent())));
            of_block.push(first..faces.len());
        }
        let atlas = pack(&mut faces);
        Self {
            faces,
            of_block,
            atlas,
        }
    }

    pub fn index(&self, texel: UVec2) -> usize {
        (texel.y * self.atlas.x + texel.x) as usize
    }

    /// Each texel of a face: its index in the lightmap, and its place in the chart.
    pub fn texels(&self, face: &Face) -> impl Iterator<Item = (usize, UVec2)> {
        let places =
            (0..face.texels.y).flat_map(|y| (0..face.texels.x).map(move |x| UVec2::new(x, y)));
        places.map(|at| (self.index(face.chart + at), at))
    }

    /// Four for each face, in order.
    pub fn vertices(&self) -> Vec<SurfaceVertex> {
        let vertex = |face: &Face, share: Vec2| {
            let (position, offset) = (face.point(share), (share - 0.5) * face.size);
            SurfaceVertex {
                position,
                normal: face.normal,
                light_uv: (face.texel_at(position) + 0.5) / self.atlas.as_vec2(),
                edge: [offset.x, offset.y, face.size.x / 2.0, face.size.y / 2.0],
                paint: face.paint,
            }
        };
        let corners = |face| CORNERS.map(|share| vertex(face, share));
        self.faces.iter().flat_map(corners).collect()
    }
}

fn face(block: &Block, &[normal, right, up]: &[Vec3; 3]) -> Face {
    let size = Vec2::from([right, up].map(|axis| (block.max - block.min).dot(axis.abs())));
    let (shading, texels_per_m) = match block.material {
        Material::Carpet | Material::Lino => (Shading::Floor, 9.0),
        Material::CeilingTile => (Shading::Ceiling, 3.0),
        _ if size.x > 2.5 => (Shading::Block, 5.0),
        _ => (Shading::Block, 8.0),
    };
    Face {
        origin: block.centre() + (normal - right - up) * block.half_size(),
        normal,
        right,
        up,
        size,
        paint: Paint::new(block.material, block.colour),
        shading,
        chart: UVec2::ZERO,
        // The bias keeps a size that is a whole number of texels from rounding either way.
        texels: (size * texels_per_m + 0.013).ceil().as_uvec2() + 1,
    }
}

/// Whether a face looks out of the level, or straight into another block.
fn hidden(face: &Face, neighbours: &[&Block], extent: Vec3) -> bool {
    let [a, b] = [0.001, 0.999].map(|share| face.point(Vec2::splat(share)) + face.normal * 0.001);
    let middle = (a + b) / 2.0;
    let covers = |block: &&Block| block.touches(a, a) && block.touches(b, b);
    middle.min_element() < 0.0 || middle.cmpgt(extent).any() || neighbours.iter().any(covers)
}

/// Lays the charts out in shelves, tallest first, and returns the size of the atlas.
fn pack(faces: &mut [Face]) -> UVec2 {
    let mut order: Vec<&mut Face> = faces.iter_mut().collect();
    order.sort_by_key(|face| std::cmp::Reverse(face.texels.y));
    let (mut next, mut bottom) = (UVec2::ZERO, 0);
    for face in order {
        if next.x + face.texels.x > ATLAS_WIDTH {
            next = UVec2::new(0, bottom);
        }
        face.chart = next;
        next.x += face.texels.x;
        bottom = bottom.max(next.y + face.texels.y);
    }
    UVec2::new(ATLAS_WIDTH, bottom)
}
