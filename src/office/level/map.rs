//! The text map as a checked grid of characters.

use glam::IVec2;

/// The most columns, and the most rows, that a map may have.
const LARGEST: usize = 64;
const WALLS: &str = "#XLS@";
const OTHERS: &str = "~O=|.,DdPTFBCKMRVWpcbx+a";
pub const SIDES: [IVec2; 4] = [IVec2::Y, IVec2::NEG_Y, IVec2::X, IVec2::NEG_X];

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{line}:{column}: {mistake}")]
pub struct LevelError {
    /// From 1.
    pub line: usize,
    /// From 1.
    pub column: usize,
    pub mistake: Mistake,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Mistake {
    #[error("there is no map here: draw one with # for walls and . for floor")]
    Empty,
    #[error("the map is larger than {LARGEST} by {LARGEST} characters")]
    TooLarge,
    #[error("{0:?} stands for nothing in a map: see the key at the top of the file")]
    Unknown(char),
    #[error("this row is {found} characters long and the first is {expected}: make them the same")]
    Ragged { found: usize, expected: usize },
    #[error("the outer wall has a gap here: close it with #")]
    Gap,
    #[error("a desk is two characters wide: write {0}{0}")]
    HalfDesk(char),
    #[error("{0:?} needs clear floor in front of it")]
    Blocked(char),
    #[error("the map has no {0}")]
    Missing(&'static str),
    #[error("the map may have only one {0}")]
    Repeated(&'static str),
    #[error("this cannot be walked to from the player's desk")]
    Unreachable,
}

pub struct Map {
    /// Each row with its line in the file.
    rows: Vec<(usize, Vec<char>)>,
    pub size: IVec2,
}

impl Map {
    pub fn read(text: &str) -> Result<Self, LevelError> {
        let mut rows: Vec<(usize, Vec<char>)> = Vec::new();
        for (line, row) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
            let row = row.trim_end();
            if row.is_empty() || row.starts_with("//") {
                continue;
            }
            let fail = |index: usize, mistake| LevelError {
                line,
                column: index + 1,
                mistake,
            };
            let row: Vec<char> = row.chars().take(LARGEST + 1).collect();
            if row.len() > LARGEST || rows.len() == LARGEST {
                return Err(fail(row.len() - 1, Mistake::TooLarge));
            }
            let known = |c: char| WALLS.contains(c) || OTHERS.contains(c) || c.is_ascii_digit();
            if let Some(index) = row.iter().position(|&c| !known(c)) {
                return Err(fail(index, Mistake::Unknown(row[index])));
            }
            let found = row.len();
            let expected = rows.first().map_or(found, |(_, first)| first.len());
            if found != expected {
                let mistake = Mistake::Ragged { found, expected };
                return Err(fail(found.min(expected), mistake));
            }
            rows.push((line, row));
        }
        let width = rows.first().map(|(_, row)| row.len()).ok_or(LevelError {
            line: 1,
            column: 1,
            mistake: Mistake::Empty,
        })?;
        let size = IVec2::new(width as i32, rows.len() as i32);
        let map = Self { rows, size };
        let gap = map
            .cells()
            .find(|&cell| map.is_edge(cell) && !map.is_wall(cell));
        match gap {
            Some(cell) => Err(map.error(cell, Mistake::Gap)),
            None => Ok(map),
        }
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = IVec2> + use<> {
        let size = self.size;
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| IVec2::new(x, y)))
    }

    /// All is wall outside the map.
    pub fn at(&self, cell: IVec2) -> char {
        let row = self.rows.get(cell.y as usize);
        *row.and_then(|(_, row)| row.get(cell.x as usize))
            .unwrap_or(&'#')
    }

    fn is_edge(&self, cell: IVec2) -> bool {
        cell.min_element() == 0 || (self.size - cell).min_element() == 1
    }

    /// A sign is part of a wall when it stands in line with one.
    pub fn is_wall(&self, cell: IVec2) -> bool {
        let builds =
            |side: IVec2| WALLS.contains(self.at(cell + side)) || self.at(cell + side) == '~';
        let in_line = |side: IVec2| builds(side) && builds(-side);
        let in_wall = || self.is_edge(cell) || in_line(IVec2::X) || in_line(IVec2::Y);
        WALLS.contains(self.at(cell)) || (self.at(cell).is_ascii_digit() && in_wall())
    }

    pub fn is_open(&self, cell: IVec2) -> bool {
        let c = self.at(cell);
        ".,cbx+a".contains(c) || (c.is_ascii_digit() && !self.is_wall(cell))
    }

    /// The side on which a thing in this cell is used: an open one, with its back to a wall if it can.
    pub fn front(&self, cell: IVec2) -> Result<IVec2, LevelError> {
        let open = || SIDES.into_iter().filter(|&side| self.is_open(cell + side));
        open()
            .find(|&side| self.is_wall(cell - side))
            .or_else(|| open().next())
            .ok_or_else(|| self.error(cell, Mistake::Blocked(self.at(cell))))
    }

    pub fn error(&self, cell: IVec2, mistake: Mistake) -> LevelError {
        LevelError {
            line: self.rows[cell.y as usize].0,
            column: cell.x as usize + 1,
            mistake,
        }
    }

    /// Covers the chosen cells with few rectangles, each as its first cell and the one past its last.
    pub fn rectangles(&self, chosen: impl Fn(IVec2) -> bool) -> Vec<(IVec2, IVec2)> {
        let mut found: Vec<(IVec2, IVec2)> = Vec::new();
        for start in self.cells() {
            let free = |cell: IVec2| {
                let within =
                    |(min, max): &(IVec2, IVec2)| cell.cmpge(*min).all() && cell.cmplt(*max).all();
                cell.cmplt(self.size).all() && chosen(cell) && !found.iter().any(within)
            };
            if !free(start) {
                continue;
            }
            let mut end = start + 1;
            while free(IVec2::new(end.x, start.y)) {
                end.x += 1;
            }
            while (start.x..end.x).all(|x| free(IVec2::new(x, end.y))) {
                end.y += 1;
            }
            found.push((start, end));
        }
        found
    }
}
