//! Where icons stand, on a grid, and which are selected.

use std::collections::{BTreeMap, BTreeSet};

use glam::IVec2;
use serde::{Deserialize, Serialize};

pub const CELL: IVec2 = IVec2::new(96, 92);
pub const MARGIN: IVec2 = IVec2::new(4, 16);

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Grid {
    /// The cells of the icons that the player has arranged, by what they open.
    cells: BTreeMap<String, IVec2>,
    pub selected: BTreeSet<String>,
}

pub fn corner(cell: IVec2) -> IVec2 {
    MARGIN + cell * CELL
}

/// Every cell of the room, down each column in turn.
fn cells(room: IVec2) -> impl Iterator<Item = IVec2> {
    let count = ((room - MARGIN) / CELL).max(IVec2::ONE);
    (0..count.x).flat_map(move |x| (0..count.y).map(move |y| IVec2::new(x, y)))
}

impl Grid {
    /// A cell for each icon, no two the same while there are enough. One whose own cell is off this
    /// screen, or that has none, takes the first that is free.
    pub fn arrange(&self, icons: &[&str], room: IVec2) -> Vec<IVec2> {
        let mut free: Vec<_> = cells(room).collect();
        let own: Vec<_> = (icons.iter())
            .map(|icon| {
                let index = free
                    .iter()
                    .position(|cell| Some(cell) == self.cells.get(*icon))?;
                Some(free.remove(index))
            })
            .collect();
        let mut free = free.into_iter();
        (own.into_iter()
            .map(|own| own.or_else(|| free.next()).unwrap_or_default()))
        .collect()
    }

    /// Drops the selected icons `by` this far from where they stood, each on the nearest free cell.
    pub fn drop(&mut self, icons: &[&str], by: IVec2, room: IVec2) {
        let placed = icons.iter().copied().zip(self.arrange(icons, room));
        let (moved, still): (Vec<_>, Vec<_>) =
            placed.partition(|(icon, _)| self.selected.contains(*icon));
        self.cells = still
            .into_iter()
            .map(|(icon, cell)| (icon.into(), cell))
            .collect();
        for (icon, from) in moved {
            let free = cells(room).filter(|cell| !self.cells.values().any(|taken| taken == cell));
            let aim = (corner(from) + by).as_i64vec2();
            let nearest = free.min_by_key(|cell| corner(*cell).as_i64vec2().distance_squared(aim));
            self.cells.insert(icon.into(), nearest.unwrap_or(from));
        }
    }

    /// Selects the icons that a box between two points touches.
    pub fn select_box(&mut self, icons: &[&str], from: IVec2, to: IVec2, room: IVec2) {
        let touched = |cell: &IVec2| {
            let (near, far) = (corner(*cell) + 12, corner(*cell) + CELL - 12);
            from.min(to).cmplt(far).all() && from.max(to).cmpgt(near).all()
        };
        let placed = icons.iter().zip(self.arrange(icons, room));
        let inside = placed.filter(|(_, cell)| touched(cell));
        self.selected = inside.map(|(icon, _)| (*icon).into()).collect();
    }

    pub fn tidy(&mut self) {
        self.cells.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROOM: IVec2 = IVec2::new(1280, 714);
    const ICONS: [&str; 3] = ["a", "b", "c"];

    #[test]
    fn a_boxed_group_moves_together_and_the_rest_stay() {
        let mut grid = Grid::default();
        grid.select_box(&ICONS, IVec2::new(200, 150), IVec2::new(30, 30), ROOM);
        grid.drop(&ICONS, IVec2::new(290, 100), ROOM);
        assert_eq!(
            grid.arrange(&ICONS, ROOM),
            [[3, 1], [3, 2], [0, 2]].map(IVec2::from)
        );
    }

    #[test]
    fn icons_never_share_a_cell_or_leave_the_screen() {
        let mut grid = Grid::default();
        grid.selected.insert("a".into());
        grid.drop(&ICONS, IVec2::new(0, 92), ROOM);
        assert!(!grid.arrange(&ICONS, ROOM)[1..].contains(&grid.cells["a"]));
        grid.drop(&ICONS, IVec2::splat(9000), ROOM);
        assert_eq!(grid.cells["a"], IVec2::new(12, 6));
        assert_eq!(grid.arrange(&ICONS, IVec2::new(640, 340))[0], IVec2::ZERO);
    }
}
