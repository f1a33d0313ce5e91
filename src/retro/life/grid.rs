//! A set of cells on a small board, and Conway's rules. Beyond the edge nothing lives.

use serde::{Deserialize, Serialize};

pub const COLUMNS: usize = 30;
pub const ROWS: usize = 12;

/// A column and a row.
pub type Cell = (usize, usize);

/// A number for each row, with the leftmost cell in the lowest bit.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid([u32; ROWS]);

pub fn every_cell() -> impl Iterator<Item = Cell> {
    (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| (column, row)))
}

impl FromIterator<Cell> for Grid {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut grid = Self::default();
        for (column, row) in cells {
            if column < COLUMNS && row < ROWS {
                grid.0[row] |= 1 << column;
            }
        }
        grid
    }
}

impl Grid {
    pub fn has(&self, (column, row): Cell) -> bool {
        column < COLUMNS && self.0.get(row).is_some_and(|bits| bits >> column & 1 == 1)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        every_cell().filter(move |cell| self.has(*cell))
    }

    pub fn count(self) -> usize {
        self.cells().count()
    }

    pub fn with(self, other: Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] | other.0[row]))
    }

    pub fn within(self, other: Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] & other.0[row]))
    }

    pub fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] & !other.0[row]))
    }

    pub fn neighbours(&self, (column, row): Cell) -> usize {
        let near = |along: usize| along.saturating_sub(1)..=along + 1;
        let around = near(row).flat_map(|row| near(column).map(move |column| (column, row)));
        around
            .filter(|cell| *cell != (column, row) && self.has(*cell))
            .count()
    }

    /// The next generation.
    pub fn next(self) -> Self {
        let lives = |cell: &Cell| {
            matches!(
                (self.has(*cell), self.neighbours(*cell)),
                (true, 2) | (_, 3)
            )
        };
        every_cell().filter(lives).collect()
    }

    /// This generation and all that follow it.
    pub fn future(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |grid| Some(grid.next()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_glider_moves_one_cell_diagonally_in_four_generations() {
        let glider = |by: usize| -> Grid {
            let cells = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)];
            cells.map(|(x, y)| (x + by, y + by)).into_iter().collect()
        };
        assert_eq!(glider(0).future().nth(4), Some(glider(1)));
    }

    #[test]
    fn a_blinker_turns_and_dies_against_the_edge() {
        let row = |y| (4..7).map(|x| (x, y)).collect::<Grid>();
        assert_eq!(row(5).next(), (4..7).map(|y| (5, y)).collect());
        assert_eq!(row(5).next().next(), row(5));
        assert_eq!(row(ROWS - 1).next().next().count(), 0);
    }
}
