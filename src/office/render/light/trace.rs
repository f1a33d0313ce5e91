//! Rays against the level's blocks, for the baker.

use glam::{IVec2, Vec2, Vec3, Vec3A, Vec3Swizzles};

use crate::office::level::{Block, Level};

const CELL_M: f32 = 0.5;

struct Bounds {
    min: Vec3A,
    max: Vec3A,
    block: usize,
}

/// The blocks, sorted into the columns of a flat grid.
pub struct Tracer {
    size: IVec2,
    cells: Vec<Vec<Bounds>>,
}

pub struct Hit {
    pub block: usize,
    pub distance: f32,
    pub normal: Vec3,
}

impl Tracer {
    pub fn new(level: &Level) -> Self {
        let size = (level.extent().xz() / CELL_M).ceil().as_ivec2();
        let mut cells = Vec::new();
        cells.resize_with(size.element_product() as usize, Vec::new);
        for (block, &Block { min, max, .. }) in level.blocks.iter().enumerate() {
            let cell = |corner: Vec3| {
                (corner.xz() / CELL_M)
                    .as_ivec2()
                    .clamp(IVec2::ZERO, size - 1)
            };
            let (first, last) = (cell(min), cell(max));
            let (min, max) = (min.into(), max.into());
            for y in first.y..=last.y {
                for x in first.x..=last.x {
                    cells[(y * size.x + x) as usize].push(Bounds { min, max, block });
                }
            }
        }
        Self { size, cells }
    }

    fn column(&self, cell: IVec2) -> Option<&[Bounds]> {
        let inside = cell.x >= 0 && cell.y >= 0 && cell.x < self.size.x && cell.y < self.size.y;
        inside.then(|| &self.cells[(cell.y * self.size.x + cell.x) as usize][..])
    }

    /// Whether a point is inside a block, or outside the level.
    pub fn buried(&self, point: Vec3) -> bool {
        let wide = Vec3A::from(point);
        let holds = |bounds: &Bounds| wide.cmpge(bounds.min).all() && wide.cmple(bounds.max).all();
        let column = self.column((point.xz() / CELL_M).floor().as_ivec2());
        column.is_none_or(|column| column.iter().any(holds))
    }

    /// The first block that a ray enters within `reach`.
    pub fn cast(&self, from: Vec3, direction: Vec3, reach: f32) -> Option<Hit> {
        let direction = Vec3::select(direction.cmpeq(Vec3::ZERO), Vec3::splat(1e-9), direction);
        let (origin, inverse) = (Vec3A::from(from), Vec3A::from(direction.recip()));
        let mut cell = (from.xz() / CELL_M).floor().as_ivec2();
        let step = direction.xz().signum();
        let wall = (cell.as_vec2() + step.max(Vec2::ZERO)) * CELL_M;
        let mut next = (wall - from.xz()) * inverse.xz();
        let stride = inverse.xz().abs() * CELL_M;
        let (mut nearest, mut found) = (reach, None);
        while let Some(column) = self.column(cell) {
            for bounds in column {
                let (a, b) = (
                    (bounds.min - origin) * inverse,
                    (bounds.max - origin) * inverse,
                );
                let enter = a.min(b).max_element();
                if enter > 0.0 && enter < nearest && enter <= a.max(b).min_element() {
                    (nearest, found) = (enter, Some((bounds.block, a.min(b))));
                }
            }
            if nearest <= next.x.min(next.y) {
                break;
            } else if next.x < next.y {
                (cell.x, next.x) = (cell.x + step.x as i32, next.x + stride.x);
            } else {
                (cell.y, next.y) = (cell.y + step.y as i32, next.y + stride.y);
            }
        }
        found.map(|(block, entries)| Hit {
            block,
            distance: nearest,
            normal: Vec3::AXES[entries.max_position()] * -direction.signum(),
        })
    }
}
