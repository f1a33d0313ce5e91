//! The room's light at points in the air, for whatever moves.

use glam::{IVec2, IVec3, UVec2, Vec3, Vec4, ivec3};

use super::Patch;
use crate::office::level::{CELL_M, Grid, Level};

const LAYERS: i32 = 3;
const LOWEST_M: f32 = 0.3;
const SPACING_M: f32 = 0.75;
const SIDES: [Vec3; 6] = [
    Vec3::Y,
    Vec3::NEG_Y,
    Vec3::X,
    Vec3::NEG_X,
    Vec3::Z,
    Vec3::NEG_Z,
];

/// The light on faces turned up, down and sideways. The first two `w`s are how much brighter the
/// sides towards +X and +Z are.
pub type Probe = [Vec4; 3];

pub struct Probes {
    size: IVec3,
    all: Vec<Probe>,
}

fn size_of(level: &Level) -> IVec3 {
    ivec3(level.grid.size.x, LAYERS, level.grid.size.y)
}

fn index_of(cell: IVec3, size: IVec3) -> usize {
    ((cell.y * size.z + cell.z) * size.x + cell.x) as usize
}

fn cells(size: IVec3) -> impl Iterator<Item = IVec3> {
    let cell = move |index| {
        ivec3(
            index % size.x,
            index / (size.x * size.z),
            index / size.x % size.z,
        )
    };
    (0..size.element_product()).map(cell)
}

impl Probes {
    /// The size of the picture that holds them, with a pixel for each side.
    pub fn picture_size(level: &Level) -> UVec2 {
        level.grid.size.as_uvec2() * UVec2::new(SIDES.len() as u32, LAYERS as u32)
    }

    pub fn patches(level: &Level) -> Vec<Option<Patch>> {
        let sides = |cell: IVec3| {
            let floor = Grid::centre_of(IVec2::new(cell.x, cell.z));
            let point = floor.with_y(LOWEST_M + SPACING_M * cell.y as f32);
            SIDES.map(|normal| Some(Patch { point, normal }))
        };
        cells(size_of(level)).flat_map(sides).collect()
    }

    /// Gives buried probes the light of the open ones beside them.
    pub fn mend(level: &Level, sides: &mut [Option<Vec4>]) {
        let (size, known) = (size_of(level), sides.to_vec());
        for (cell, probe) in cells(size).zip(sides.chunks_mut(SIDES.len())) {
            for (side, light) in probe.iter_mut().enumerate() {
                let beside = (-1..=1).flat_map(|x| (-1..=1).map(move |z| cell + ivec3(x, 0, z)));
                let open = beside.filter_map(|cell| {
                    known[index_of(cell.clamp(IVec3::ZERO, size - 1), size) * SIDES.len() + side]
                });
                let (sum, count) =
                    open.fold((Vec4::ZERO, 0.0), |(sum, n), one| (sum + one, n + 1.0));
                light.get_or_insert(sum / f32::max(count, 1.0));
            }
        }
    }

    /// `sides` is the light of each of [`Self::patches`].
    pub fn new(level: &Level, sides: &[Vec3]) -> Self {
        let probe = |&[up, down, east, west, south, north]: &[Vec3; 6]| {
            let around = (east + west + south + north) / 4.0;
            let lean = |a: Vec3, b: Vec3| ((a.y - b.y) / (2.0 * around.y + 0.01)).clamp(-0.7, 0.7);
            [
                up.extend(lean(east, west)),
                down.extend(lean(south, north)),
                around.extend(0.0),
            ]
        };
        Self {
            size: size_of(level),
            all: sides.as_chunks().0.iter().map(probe).collect(),
        }
    }

    pub fn at(&self, point: Vec3) -> Probe {
        let first = Vec3::new(CELL_M / 2.0, LOWEST_M, CELL_M / 2.0);
        let place = (point - first) / Vec3::new(CELL_M, SPACING_M, CELL_M);
        let cell = place.as_ivec3().clamp(IVec3::ZERO, self.size - 2);
        let share = (place - cell.as_vec3()).clamp(Vec3::ZERO, Vec3::ONE);
        let mix =
            |a: Probe, b: Probe, t| [a[0].lerp(b[0], t), a[1].lerp(b[1], t), a[2].lerp(b[2], t)];
        let row = |index: usize| mix(self.all[index], self.all[index + 1], share.x);
        let layer = |index: usize| mix(row(index), row(index + self.size.x as usize), share.z);
        let index = index_of(cell, self.size);
        mix(
            layer(index),
            layer(index + (self.size.x * self.size.z) as usize),
            share.y,
        )
    }

    /// One colour for something with no particular facing.
    pub fn glow_at(&self, point: Vec3) -> Vec3 {
        let [up, _, around] = self.at(point);
        up.lerp(around, 0.6).truncate()
    }
}
