//! The rounds as they are written in `tuning/life.toml`, and how each is judged.

use serde::Deserialize;

use super::grid::{COLUMNS, Grid, ROWS, every_cell};

/// A guess is between this many strips of the board, side by side.
pub const STRIPS: usize = 3;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Tuning {
    pub(super) generation_seconds: f32,
    pub(super) guess_generation_seconds: f32,
    pub(super) idle_seconds: f32,
    pub rounds: Vec<Round>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    Watch,
    Guess,
    Place,
    /// Placing, with a chart and an appraisal.
    Work,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    Watch,
    Guess,
    Survive,
    Reach,
    Protect,
    Clear,
    Grow(usize),
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Round {
    pub stage: Stage,
    pub task: String,
    pub goal: Goal,
    pub generations: u8,
    pub map: Map,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct Map {
    pub alive: Grid,
    /// Where the player may place cells.
    pub plot: Grid,
    pub solution: Grid,
    pub target: Grid,
}

#[derive(Debug, thiserror::Error)]
pub enum MapError {
    #[error("a map is at most {COLUMNS} cells wide and {ROWS} tall")]
    TooLarge,
    #[error("`{0}` means nothing in a map, which is made of . # - o x X")]
    Unknown(char),
}

impl TryFrom<String> for Map {
    type Error = MapError;

    fn try_from(text: String) -> Result<Self, MapError> {
        let rows: Vec<_> = text.split_whitespace().map(str::as_bytes).collect();
        if let Some(odd) = text
            .chars()
            .find(|c| !c.is_whitespace() && !".#-oxX".contains(*c))
        {
            return Err(MapError::Unknown(odd));
        }
        if rows.len() > ROWS || rows.iter().any(|row| row.len() > COLUMNS) {
            return Err(MapError::TooLarge);
        }
        let marked = |marks: &[u8]| {
            let mark = |(x, y): (usize, usize)| rows.get(y)?.get(x);
            let cells = every_cell().filter(|cell| mark(*cell).is_some_and(|m| marks.contains(m)));
            cells.collect()
        };
        Ok(Self {
            alive: marked(b"#X"),
            plot: marked(b"-o"),
            solution: marked(b"o"),
            target: marked(b"xX"),
        })
    }
}

impl Round {
    /// Whether the goal is met or missed, once that is certain. `guess` is a strip.
    pub fn judge(&self, grid: Grid, generation: usize, guess: Option<usize>) -> Option<bool> {
        let (count, target) = (grid.count(), self.map.target);
        let is_last = count == 0 || generation >= self.generations.into();
        match self.goal {
            Goal::Watch => None,
            Goal::Guess => is_last.then(|| guess.is_some_and(|strip| has_life(grid, strip))),
            Goal::Survive => is_last.then_some(count > 0),
            Goal::Clear => is_last.then_some(count == 0),
            Goal::Protect if target.without(grid).count() > 0 => Some(false),
            Goal::Protect => is_last.then_some(true),
            Goal::Reach if target.within(grid).count() > 0 => Some(true),
            Goal::Grow(wanted) if count >= wanted => Some(true),
            Goal::Reach | Goal::Grow(_) => is_last.then_some(false),
        }
    }

    /// Whether these cells and this guess would meet the goal.
    pub fn is_won_by(&self, placed: Grid, guess: Option<usize>) -> bool {
        let future = self.map.alive.with(placed).future().enumerate().skip(1);
        let mut future = future.take(usize::from(self.generations).max(1));
        future.find_map(|(generation, grid)| self.judge(grid, generation, guess)) == Some(true)
    }

    /// The strips that a guess would be right to name.
    pub fn survivors(&self) -> Vec<usize> {
        let right = |strip: &usize| self.is_won_by(Grid::default(), Some(*strip));
        (0..STRIPS).filter(right).collect()
    }

    /// Why it cannot be played, if it cannot.
    pub fn fault(&self) -> Option<&'static str> {
        match self.goal {
            Goal::Watch => None,
            Goal::Guess => (self.survivors().len() != 1).then_some("does not have one survivor"),
            _ if self.is_won_by(Grid::default(), None) => Some("is won by doing nothing"),
            _ if !self.is_won_by(self.map.solution, None) => Some("is not solved by its `o`s"),
            _ => None,
        }
    }
}

pub fn has_life(grid: Grid, strip: usize) -> bool {
    grid.cells()
        .any(|(column, _)| column * STRIPS / COLUMNS == strip)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shipped() -> Tuning {
        toml::from_str(include_str!("../../../content/tuning/life.toml")).unwrap()
    }

    #[test]
    fn every_round_is_solved_by_its_solution_and_not_without_it() {
        let rounds = shipped().rounds;
        assert!(rounds.len() >= 8);
        for round in rounds {
            assert_eq!(round.fault(), None, "{}", round.task);
        }
    }

    #[test]
    fn a_wrong_solution_is_a_fault() {
        let mut round = shipped().rounds.pop().unwrap();
        round.map.solution = round.map.solution.cells().take(2).collect();
        assert_eq!(round.fault(), Some("is not solved by its `o`s"));
    }

    #[test]
    fn a_bad_map_says_what_is_wrong() {
        let error = |text: String| Map::try_from(text).unwrap_err().to_string();
        assert!(error("..é".into()).starts_with("`é`"));
        assert!(error(".".repeat(31)).contains("30 cells wide"));
    }
}
