//! The dull part of making a game: tasks that take a while, bugs to close, and a build to wait for.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::base::time::ticks;
use crate::content::Studio as Job;
use crate::sound::Cue;
use crate::story::Effect;

const TASK_TICKS: u32 = ticks(1.4);
const LOG_LINE_TICKS: u32 = ticks(0.9);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, strum::EnumIter)]
#[serde(rename_all = "kebab-case")]
pub enum Resolution {
    #[default]
    Open,
    Fixed,
    CannotReproduce,
    Feature,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Build {
    #[default]
    NotStarted,
    /// For this many ticks so far.
    Running(u32),
    Finished,
    /// Finished, and something has been changed since.
    Stale,
}

/// What has been done on one day's job. Tasks and bugs are named by their place in its lists.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Work {
    done: BTreeSet<usize>,
    /// The first is being worked on.
    queue: Vec<usize>,
    worked_ticks: u32,
    resolutions: BTreeMap<usize, Resolution>,
    pub build: Build,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Task {
    ToDo,
    Queued,
    /// From 0 to 1.
    Doing(f32),
    Done,
}

impl Work {
    pub fn task(&self, task: usize) -> Task {
        match self.queue.iter().position(|queued| *queued == task) {
            Some(0) => Task::Doing(self.worked_ticks as f32 / TASK_TICKS as f32),
            Some(_) => Task::Queued,
            None if self.done.contains(&task) => Task::Done,
            None => Task::ToDo,
        }
    }

    /// Takes a task up, puts it down again, or reopens it.
    pub fn toggle(&mut self, task: usize) {
        match self.task(task) {
            Task::ToDo => self.queue.push(task),
            Task::Queued => self.queue.retain(|queued| *queued != task),
            Task::Doing(_) => {
                self.queue.remove(0);
                self.worked_ticks = 0;
            }
            Task::Done => {
                self.done.remove(&task);
                self.touch();
            }
        }
    }

    pub fn tasks_left(&self, job: &Job) -> usize {
        job.tasks.len() - self.done.range(..job.tasks.len()).count()
    }

    pub fn resolution(&self, bug: usize) -> Resolution {
        self.resolutions.get(&bug).copied().unwrap_or_default()
    }

    pub fn resolve(&mut self, bug: usize, resolution: Resolution) {
        if self.resolution(bug) != resolution {
            self.resolutions.insert(bug, resolution);
            self.touch();
        }
    }

    pub fn bugs_left(&self, job: &Job) -> usize {
        let open = |bug: &usize| self.resolution(*bug) == Resolution::Open;
        (0..job.bugs.len()).filter(open).count()
    }

    pub fn touch(&mut self) {
        if self.build == Build::Finished {
            self.build = Build::Stale;
        }
    }

    pub fn is_building(&self) -> bool {
        matches!(self.build, Build::Running(_))
    }

    /// Starts a build, or stops the one that is running.
    pub fn toggle_build(&mut self) {
        self.build = match self.build {
            Build::Running(_) => Build::NotStarted,
            _ => Build::Running(0),
        };
    }

    /// The lines that the build has printed, each with the seconds that had gone by.
    pub fn log<'a>(&self, job: &'a Job) -> impl Iterator<Item = (f32, &'a str)> {
        let printed = match self.build {
            Build::NotStarted => 0,
            Build::Running(ticks) => (ticks / LOG_LINE_TICKS) as usize + 1,
            Build::Finished | Build::Stale => job.build.len(),
        };
        let seconds = (0..).map(|line| (line * LOG_LINE_TICKS) as f32 / ticks(1.0) as f32);
        seconds.zip(job.build.iter().take(printed).map(String::as_str))
    }

    /// What the bar claims. Like any other, it hurries to 99% and then thinks.
    pub fn built(&self, job: &Job) -> f32 {
        match self.build {
            Build::NotStarted => 0.0,
            Build::Running(ticks) => {
                let left = (1.0 - 1.3 * ticks as f32 / build_ticks(job) as f32).max(0.0);
                0.99 * (1.0 - left * left)
            }
            Build::Finished | Build::Stale => 1.0,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.is_building() || !self.queue.is_empty()
    }

    pub fn tick(&mut self, job: &Job) -> Vec<Effect> {
        let mut effects = Vec::new();
        if !self.queue.is_empty() {
            self.worked_ticks = self.worked_ticks.saturating_add(1);
            if self.worked_ticks >= TASK_TICKS {
                self.worked_ticks = 0;
                self.done.insert(self.queue.remove(0));
                self.touch();
                effects.push(Cue::WindowSnap.into());
            }
        }
        match self.build {
            Build::Running(ticks) if ticks < build_ticks(job) => {
                self.build = Build::Running(ticks + 1);
            }
            Build::Running(_) => {
                self.build = Build::Finished;
                effects.extend([Cue::BuildDone.into(), Effect::Save]);
            }
            _ => {}
        }
        effects
    }
}

/// A build ends as its last line is printed.
fn build_ticks(job: &Job) -> u32 {
    (job.build.len().max(2) as u32 - 1) * LOG_LINE_TICKS
}
