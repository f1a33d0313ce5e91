//! Playing the rounds of Life: guessing, placing, running, and what PROCTOR makes of each try.

use serde::{Deserialize, Serialize};

use super::grid::{COLUMNS, Cell, Grid, ROWS};
use super::{Goal, Round, Stage, Tuning};
use crate::base::random::Random;
use crate::base::time::ticks;
use crate::retro::speech::Proctor;
use crate::sound::Cue;
use crate::story::Effect;

/// The R-pentomino, which is five cells and a great deal of trouble.
const NUISANCE: [Cell; 5] = [(1, 0), (2, 0), (0, 1), (1, 1), (1, 2)];
pub const MOST_STARS: usize = 3;

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Meddle,
    Guess(usize),
    Toggle(Cell),
    /// Runs the board, or if it has been run puts it back.
    Run,
    Clear,
    Hint,
    Next,
}

/// The nodes of `talk/proctor-life.md`. A round may also have one, named as its task is.
#[derive(Clone, Copy, strum::AsRefStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Topic {
    Start,
    Meddled,
    Right,
    Wrong,
    Solved,
    FirstTry,
    Helped,
    Extinct,
    Stagnant,
    Overrun,
    Ruined,
    Missed,
    SameAgain,
    NothingPlaced,
    NoCells,
    Hinted,
    AllHinted,
    Idle,
    Over,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// The round has yet to be laid out.
    #[default]
    Due,
    Setting,
    Running,
    Won,
    Lost,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Life {
    pub round: usize,
    pub phase: Phase,
    pub grid: Grid,
    /// The generation before, which is still fading.
    pub before: Grid,
    pub generation: usize,
    /// The population at each generation of this run.
    pub census: Vec<usize>,
    pub placed: Grid,
    tried: Option<Grid>,
    pub guess: Option<usize>,
    pub right_guesses: usize,
    failures: usize,
    hints: usize,
    /// Since the last generation, or while nothing runs since the last command.
    ticks: u32,
    meddling: Random,
}

impl Life {
    pub fn new(seed: u32) -> Self {
        Self {
            meddling: Random::new(seed, "meddling"),
            ..Self::default()
        }
    }

    /// The round that is on, or `None` when all are done.
    pub fn current<'t>(&self, tuning: &'t Tuning) -> Option<&'t Round> {
        tuning.rounds.get(self.round)
    }

    pub fn can_go_on(&self, round: &Round) -> bool {
        matches!(
            (round.goal, self.phase),
            (Goal::Watch, _) | (_, Phase::Won) | (Goal::Guess, Phase::Lost)
        )
    }

    /// The appraisal as it stands: a star is docked for a hint, and one for every two failures.
    pub fn stars(&self) -> usize {
        let docked = self.hints.saturating_add(self.failures / 2);
        MOST_STARS.saturating_sub(docked).max(1)
    }

    pub fn obey(&mut self, command: Command, tuning: &Tuning, proctor: &mut Proctor) {
        let Some(round) = self.current(tuning) else {
            return;
        };
        match (command, round.goal) {
            (Command::Next, _) if self.can_go_on(round) => self.go_on(tuning, proctor),
            (Command::Meddle, Goal::Watch) => {
                let [left, top] = [COLUMNS, ROWS].map(|side| self.meddling.below(side - 2));
                let dropped = NUISANCE.into_iter().map(|(x, y)| (left + x, top + y));
                self.grid = self.grid.with(dropped.collect());
                proctor.remark(Topic::Meddled);
            }
            (Command::Guess(strip), Goal::Guess) if self.phase == Phase::Setting => {
                (self.guess, self.phase, self.ticks) = (Some(strip), Phase::Running, 0);
            }
            (_, Goal::Watch | Goal::Guess) => {}
            _ if self.phase == Phase::Won => {}
            (Command::Run, _) if self.phase == Phase::Setting => self.run(proctor),
            _ => self.edit(command, round, proctor),
        }
    }

    fn edit(&mut self, command: Command, round: &Round, proctor: &mut Proctor) {
        let allowance = round.map.solution.count();
        match command {
            // A click on a board that has been run only brings the player's cells back.
            Command::Toggle(_) if self.phase != Phase::Setting => {}
            Command::Toggle(cell) => {
                let one = Grid::from_iter([cell]).within(round.map.plot);
                if self.placed.has(cell) {
                    self.placed = self.placed.without(one);
                } else if allowance == 1 {
                    self.placed = one;
                } else if self.placed.count() < allowance {
                    self.placed = self.placed.with(one);
                } else {
                    proctor.refuse(Topic::NoCells);
                }
            }
            Command::Clear => self.placed = Grid::default(),
            Command::Hint => {
                self.hints = self.hints.saturating_add(1);
                self.placed = round.map.solution.cells().take(self.hints).collect();
                let all = self.hints >= allowance;
                proctor.retort(if all { Topic::AllHinted } else { Topic::Hinted });
            }
            _ => {}
        }
        self.lay_out(round);
    }

    fn lay_out(&mut self, round: &Round) {
        (self.grid, self.before) = (round.map.alive.with(self.placed), Grid::default());
        (self.generation, self.ticks, self.census) = (0, 0, vec![self.grid.count()]);
        let watching = round.goal == Goal::Watch;
        self.phase = if watching {
            Phase::Running
        } else {
            Phase::Setting
        };
    }

    fn run(&mut self, proctor: &mut Proctor) {
        if self.placed.count() == 0 {
            proctor.retort(Topic::NothingPlaced);
        } else if self.tried.replace(self.placed) == Some(self.placed) {
            proctor.retort(Topic::SameAgain);
        }
        (self.phase, self.ticks) = (Phase::Running, 0);
    }

    fn go_on(&mut self, tuning: &Tuning, proctor: &mut Proctor) {
        *self = Self {
            round: self.round + 1,
            right_guesses: self.right_guesses,
            meddling: self.meddling.clone(),
            ..Self::default()
        };
        proctor.hush();
        proctor.emit(Effect::Save);
        match self.current(tuning) {
            Some(_) => self.tick(tuning, proctor),
            None => proctor.lecture(Topic::Over),
        }
    }

    pub fn tick(&mut self, tuning: &Tuning, proctor: &mut Proctor) {
        let Some(round) = self.current(tuning) else {
            return;
        };
        self.ticks = self.ticks.saturating_add(1);
        let seconds = match round.stage {
            Stage::Guess => tuning.guess_generation_seconds,
            _ => tuning.generation_seconds,
        };
        match self.phase {
            Phase::Due => {
                self.lay_out(round);
                proctor.announce(&round.task);
            }
            Phase::Running if self.ticks >= ticks(seconds) => self.breed(round, proctor),
            Phase::Setting if self.ticks == ticks(tuning.idle_seconds) => {
                proctor.remark(Topic::Idle);
            }
            _ => {}
        }
    }

    fn breed(&mut self, round: &Round, proctor: &mut Proctor) {
        let earlier = self.before;
        (self.before, self.grid) = (self.grid, self.grid.next());
        (self.generation, self.ticks) = (self.generation.saturating_add(1), 0);
        if round.goal == Goal::Watch {
            return;
        }
        self.census.push(self.grid.count());
        proctor.emit(Cue::PingWall);
        // Once a board only repeats itself, its end is known and need not be waited for.
        let stagnant = self.grid == earlier && !matches!(round.goal, Goal::Survive | Goal::Guess);
        let generation = if stagnant {
            usize::MAX
        } else {
            self.generation
        };
        let Some(won) = round.judge(self.grid, generation, self.guess) else {
            return;
        };
        let topic = match (round.goal, won) {
            (Goal::Guess, true) => Topic::Right,
            (Goal::Guess, false) => Topic::Wrong,
            (_, true) if self.hints > 0 => Topic::Helped,
            (_, true) if self.failures == 0 => Topic::FirstTry,
            (_, true) => Topic::Solved,
            (Goal::Protect, _) => Topic::Ruined,
            _ if self.grid.count() == 0 => Topic::Extinct,
            (Goal::Clear, _) if self.grid.count() > round.map.alive.count() => Topic::Overrun,
            _ if stagnant => Topic::Stagnant,
            _ => Topic::Missed,
        };
        self.phase = if won { Phase::Won } else { Phase::Lost };
        self.failures = self.failures.saturating_add((!won).into());
        let guessed_right = won && round.goal == Goal::Guess;
        self.right_guesses = self.right_guesses.saturating_add(guessed_right.into());
        proctor.hush();
        proctor.retort(topic);
        proctor.rule(won);
    }
}
