//! The hand-made rooms, read from their text maps.

use glam::IVec2;
use serde::Deserialize;

const MARKS: &str = " #+.,oBASXH$123abc";
const MOST_TILES_ACROSS: usize = 64;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, strum::EnumString)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum RoomKind {
    Lobby,
    Landing,
    Flat,
    Shop,
    Boss,
    Exit,
    Home,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum PlanError {
    #[error("`{0}` is not a kind of room")]
    Kind(String),
    #[error("`{0}` means nothing in a room")]
    Mark(char),
    #[error("a room must begin with a line such as `= flat`")]
    Headless,
    #[error("a room may be at most {MOST_TILES_ACROSS} tiles either way")]
    Huge,
    #[error("a doorway of this room is not on its outer edge with three clear tiles inside")]
    Doorway,
    #[error("this room has floor that is not walled in")]
    Open,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Doorway {
    pub at: IVec2,
    /// One step out of the room.
    pub out: IVec2,
}

#[derive(Debug)]
pub struct Plan {
    pub kind: RoomKind,
    pub size: IVec2,
    pub doorways: Vec<Doorway>,
    rows: Vec<Vec<u8>>,
}

impl Plan {
    /// A mistake comes with the byte at which its line, or its room, begins.
    pub fn parse_all(text: &str) -> Result<Vec<Self>, (usize, PlanError)> {
        let (mut plans, mut next) = (Vec::<(usize, Self)>::new(), 0);
        for line in text.split_inclusive('\n') {
            let byte = next;
            next += line.len();
            let line = line.trim_end();
            if let Some(name) = line.strip_prefix('=').map(str::trim) {
                let kind = name.parse().or(Err((byte, PlanError::Kind(name.into()))))?;
                let (size, doorways, rows) = Default::default();
                plans.push((
                    byte,
                    Self {
                        kind,
                        size,
                        doorways,
                        rows,
                    },
                ));
            } else if !line.is_empty() && !line.starts_with(';') {
                let (_, plan) = plans.last_mut().ok_or((byte, PlanError::Headless))?;
                plan.add_row(line).map_err(|error| (byte, error))?;
            }
        }
        let finish = |(byte, plan): (usize, Self)| plan.finished().map_err(|error| (byte, error));
        plans.into_iter().map(finish).collect()
    }

    fn add_row(&mut self, line: &str) -> Result<(), PlanError> {
        if let Some(mark) = line.chars().find(|mark| !MARKS.contains(*mark)) {
            return Err(PlanError::Mark(mark));
        }
        if line.len().max(self.rows.len() + 1) > MOST_TILES_ACROSS {
            return Err(PlanError::Huge);
        }
        self.size = IVec2::new(self.size.x.max(line.len() as i32), self.size.y + 1);
        self.rows.push(line.into());
        Ok(())
    }

    fn finished(mut self) -> Result<Self, PlanError> {
        let mut doorways = Vec::new();
        for (at, mark) in self.marks() {
            let beyond = |out: &IVec2| (at + *out).clamp(IVec2::ZERO, self.size - 1) == at;
            let clear =
                |out: &IVec2| (-1..=1).all(|side| self.mark(at - *out + out.perp() * side) == b'.');
            if mark == b'+' {
                let out = STEPS.into_iter().find(beyond).filter(clear);
                doorways.push(Doorway {
                    at,
                    out: out.ok_or(PlanError::Doorway)?,
                });
            } else if mark != b'#' && STEPS.iter().any(|step| self.mark(at + *step) == b' ') {
                return Err(PlanError::Open);
            }
        }
        self.doorways = doorways;
        Ok(self)
    }

    fn mark(&self, at: IVec2) -> u8 {
        let row = self.rows.get(at.y as usize);
        *row.and_then(|row| row.get(at.x as usize)).unwrap_or(&b' ')
    }

    /// Every tile that is part of the room.
    pub fn marks(&self) -> impl Iterator<Item = (IVec2, u8)> {
        let rows = self.rows.iter().zip(0..);
        rows.flat_map(|(row, y)| {
            (row.iter().zip(0..)).map(move |(mark, x)| (IVec2::new(x, y), *mark))
        })
        .filter(|(_, mark)| *mark != b' ')
    }
}

/// To each of a tile's four neighbours.
pub const STEPS: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
