//! Finding the way round desks: one field of distances serves everyone with the same goal.

use std::{cmp::Reverse, collections::BinaryHeap};

use glam::{IVec2, Vec3, ivec2};

use crate::office::level::{CELL_M, Grid};

const STRAIGHT: u32 = 10;
const DIAGONAL: u32 = 14;

#[derive(Debug, Clone)]
pub struct Routes {
    goal: Option<IVec2>,
    costs: Vec<u32>,
    frontier: BinaryHeap<Reverse<(u32, [i32; 2])>>,
}

impl Routes {
    pub fn new(grid: &Grid) -> Self {
        let cells = grid.size.element_product() as usize;
        Self {
            goal: None,
            costs: vec![u32::MAX; cells],
            frontier: BinaryHeap::with_capacity(cells * 2),
        }
    }

    /// The goal itself may be somewhere that nobody can walk, such as the top of a desk.
    pub fn lead_to(&mut self, grid: &Grid, goal: Vec3) {
        let goal = Grid::cell_at(goal).min(grid.size - 1).max(IVec2::ZERO);
        if self.goal.replace(goal) == Some(goal) {
            return;
        }
        self.costs.fill(u32::MAX);
        self.costs[index(grid, goal)] = 0;
        self.frontier.push(Reverse((0, goal.into())));
        while let Some(Reverse((cost, cell))) = self.frontier.pop() {
            if cost > self.costs[index(grid, cell.into())] {
                continue;
            }
            for (next, step) in steps(grid, cell.into()) {
                let known = &mut self.costs[index(grid, next)];
                if cost + step < *known {
                    *known = cost + step;
                    self.frontier.push(Reverse((*known, next.into())));
                }
            }
        }
    }

    /// How far the goal is on foot.
    pub fn metres_from(&self, grid: &Grid, position: Vec3) -> Option<f32> {
        let cell = Grid::cell_at(position);
        let cost = grid.walkable(cell).then(|| self.costs[index(grid, cell)])?;
        (cost < u32::MAX).then(|| cost as f32 / STRAIGHT as f32 * CELL_M)
    }

    fn downhill(&self, grid: &Grid, cell: IVec2) -> Option<IVec2> {
        let cost = |cell| self.costs[index(grid, cell)];
        let (next, _) =
            steps(grid, cell).min_by_key(|&(next, step)| cost(next).saturating_add(step))?;
        (!grid.walkable(cell) || cost(next) < cost(cell)).then_some(next)
    }

    /// Which way to walk, cutting the grid's corners where that is safe. Nothing at the goal.
    pub fn heading(&self, grid: &Grid, position: Vec3) -> Option<Vec3> {
        let next = self.downhill(grid, Grid::cell_at(position))?;
        let beyond = self.downhill(grid, next).map(Grid::centre_of);
        let point = beyond
            .filter(|&beyond| is_open(grid, position, beyond))
            .unwrap_or(Grid::centre_of(next));
        (point - position).with_y(0.0).try_normalize()
    }
}

fn index(grid: &Grid, cell: IVec2) -> usize {
    (cell.y * grid.size.x + cell.x) as usize
}

/// The cells one step away, never across a corner.
fn steps(grid: &Grid, cell: IVec2) -> impl Iterator<Item = (IVec2, u32)> {
    const SIDES: [IVec2; 4] = [ivec2(1, 0), ivec2(0, 1), ivec2(-1, 0), ivec2(0, -1)];
    let open = SIDES.map(|side| grid.walkable(cell + side));
    (0..8).filter_map(move |n| {
        let (side, other) = (n % 4, (n + 1) % 4);
        if n < 4 {
            return open[side].then_some((cell + SIDES[side], STRAIGHT));
        }
        let corner = cell + SIDES[side] + SIDES[other];
        (open[side] && open[other] && grid.walkable(corner)).then_some((corner, DIAGONAL))
    })
}

/// Whether a straight walk stays on open cells.
pub fn is_open(grid: &Grid, from: Vec3, to: Vec3) -> bool {
    let samples = (from.distance(to) / (CELL_M * 0.4)).ceil() as u32;
    (1..=samples).all(|n| grid.walkable(Grid::cell_at(from.lerp(to, n as f32 / samples as f32))))
}

/// Pushes a circle out of the closed cells that it overlaps, so that walkers slide along desks.
pub fn keep_clear(grid: &Grid, mut position: Vec3, radius: f32) -> Vec3 {
    let [low, high] = [-radius, radius].map(|reach| Grid::cell_at(position + reach));
    for cell in [low, ivec2(high.x, low.y), ivec2(low.x, high.y), high] {
        if !grid.walkable(cell) {
            let from_centre = (position - Grid::centre_of(cell)).with_y(0.0);
            let half = Vec3::splat(CELL_M / 2.0);
            let outside = from_centre - from_centre.clamp(-half, half);
            let overlap = (radius - outside.length()).max(0.0);
            position += outside.normalize_or(from_centre.normalize_or_zero()) * overlap;
        }
    }
    position
}
