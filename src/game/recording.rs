//! All that has happened to a game since it began, and playing that back.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{Game, Save};
use crate::ui::input::Input;

/// One happening, with the number of ticks that came before it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Entry(pub u64, pub Event);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Input(Input),
    /// The screen was laid out for a frame, this far into the next tick.
    Layout(f32),
    /// The host reported trouble: a string's key and the cause.
    Report(String, String),
    /// A save was dropped on the window.
    Load(Box<Save>),
    /// [`Game::state_hash`], after any progress and once a second.
    State(u64),
    /// The hash of what a save leaves out, which is cheap enough for every tick.
    Fingerprint(u64),
}

#[derive(Debug, Default)]
pub struct Recording {
    pub ticks: u64,
    /// What the host has not taken yet.
    entries: Vec<Entry>,
}

impl Recording {
    pub(super) fn push(&mut self, event: Event) {
        match (self.entries.last_mut(), event) {
            // A gaming mouse reports many times a tick, and rules only ever see the sum.
            (
                Some(Entry(tick, Event::Input(Input::Look(sum)))),
                Event::Input(Input::Look(more)),
            ) if *tick == self.ticks => {
                *sum += more;
            }
            (_, event) => self.entries.push(Entry(self.ticks, event)),
        }
    }

    pub(super) fn take(&mut self) -> Vec<Entry> {
        std::mem::take(&mut self.entries)
    }
}

/// Feeds a recording to a game that began as the recorded one did.
#[derive(Debug, Clone)]
pub struct Playback {
    entries: VecDeque<Entry>,
    last_tick: u64,
    /// How many hashes have been compared.
    pub compared: usize,
    pub first_difference: Option<u64>,
}

impl Playback {
    pub fn new(entries: Vec<Entry>, last_tick: u64) -> Self {
        Self {
            entries: entries.into(),
            last_tick,
            compared: 0,
            first_difference: None,
        }
    }

    /// Plays one tick's worth. Returns false once there is no more.
    pub fn step(&mut self, game: &mut Game) -> bool {
        let now = game.recording().ticks;
        while let Some(Entry(_, event)) = self.entries.pop_front_if(|entry| entry.0 <= now) {
            match event {
                Event::Input(input) => game.input(input),
                Event::Report(key, cause) => game.report(&key, &cause),
                Event::Layout(between_ticks) => game.staged(between_ticks, |_, _| ()),
                Event::Load(save) => game.load(*save),
                Event::State(hash) => self.compare(hash, game.state_hash(), now),
                Event::Fingerprint(hash) => self.compare(hash, game.fingerprint(), now),
            }
        }
        if now < self.last_tick {
            game.tick();
        }
        now < self.last_tick
    }

    fn compare(&mut self, recorded: u64, replayed: u64, tick: u64) {
        self.compared += 1;
        if recorded != replayed {
            self.first_difference.get_or_insert(tick);
        }
    }
}
