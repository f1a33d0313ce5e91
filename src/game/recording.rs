//! A beginning and all the input since, which together repeat a game exactly.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Beginning, Game};
use crate::content::Library;
use crate::ui::input::Input;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Recording {
    beginning: Beginning,
    /// Each input, with the number of ticks that came before it.
    inputs: Vec<(u64, Input)>,
    pub ticks: u64,
}

impl Recording {
    pub(super) fn new(beginning: Beginning) -> Self {
        Self {
            beginning,
            inputs: Vec::new(),
            ticks: 0,
        }
    }

    pub(super) fn push(&mut self, input: &Input) {
        match (self.inputs.last_mut(), input) {
            // A gaming mouse reports many times a tick, and rules only ever see the sum.
            (Some((tick, Input::Look(sum))), Input::Look(more)) if *tick == self.ticks => {
                *sum += *more
            }
            _ => self.inputs.push((self.ticks, input.clone())),
        }
    }

    /// Plays it all again, calling `between` after each tick as a window would draw.
    pub fn replay(&self, library: Arc<Library>, mut between: impl FnMut(&mut Game)) -> Game {
        let mut game = Game::new(library, self.beginning.clone());
        let mut inputs = self.inputs.iter().peekable();
        for tick in 0..=self.ticks {
            while let Some((_, input)) = inputs.next_if(|(at, _)| *at == tick) {
                game.input(input.clone());
            }
            if tick < self.ticks {
                game.tick();
                game.take_outbox();
                between(&mut game);
            }
        }
        game
    }
}
