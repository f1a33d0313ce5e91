//! The turn of the days: the morning's pay, the goal on the taskbar, logging off.

use super::{Effect, Progress};
use crate::content::{Day, Library};

/// What the player should be doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal<'a> {
    /// The day's question, which is not answered yet.
    Question(&'a str),
    /// The first thing that is still to do after that.
    Reminder(&'a str),
    /// Nothing stands in the way of logging off.
    Ready,
}

/// What came after logging off.
#[derive(Debug, Clone, PartialEq)]
pub enum Morning {
    Begun(Vec<Effect>),
    /// No later day has a file. Nothing was changed.
    WeekOver,
}

impl Progress {
    pub fn today<'a>(&self, library: &'a Library) -> Option<&'a Day> {
        library.days.of_day(self.day).next()
    }

    /// The next day that has a file.
    pub fn tomorrow<'a>(&self, library: &'a Library) -> Option<&'a Day> {
        library.days.iter().find(|day| day.meta.day > self.day)
    }

    pub fn goal<'a>(&self, library: &'a Library) -> Goal<'a> {
        let Some(day) = self.today(library) else {
            return Goal::Ready;
        };
        match day
            .logoff
            .iter()
            .position(|reminder| !self.has(&reminder.flag))
        {
            Some(0) => Goal::Question(&day.question),
            Some(unmet) => Goal::Reminder(&day.logoff[unmet].text),
            None => Goal::Ready,
        }
    }

    /// Why the player cannot log off yet: the reminder of the first unmet flag.
    pub fn unfinished<'a>(&self, library: &'a Library) -> Option<&'a str> {
        let unmet = self
            .today(library)?
            .logoff
            .iter()
            .find(|reminder| !self.has(&reminder.flag));
        unmet.map(|reminder| reminder.text.as_str())
    }

    pub fn can_log_off(&self, library: &Library) -> bool {
        self.unfinished(library).is_none()
    }

    /// Pays today's cash, sets its flags and sets the clock. Only the first call of a day does
    /// anything, so it can be called at every login.
    pub fn begin_day(&mut self, library: &Library) -> Vec<Effect> {
        let Some(day) = self.today(library).filter(|_| self.begun_day < self.day) else {
            return Vec::new();
        };
        self.begun_day = self.day;
        self.minute = day.minute;
        self.cash = self.cash.saturating_add(day.cash);
        let mut effects = self.set_all(&day.meta.sets);
        effects.push(Effect::Save);
        effects
    }

    /// Moves to [`Self::tomorrow`] and begins it.
    pub fn next_day(&mut self, library: &Library) -> Morning {
        let Some(day) = self.tomorrow(library) else {
            return Morning::WeekOver;
        };
        self.day = day.meta.day;
        Morning::Begun(self.begin_day(library))
    }
}
