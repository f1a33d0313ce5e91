//! The bot's spare time: the desktop's optional games, each from first opening to the end.

mod console;
mod flipflop;
mod wargame;

use serde::de::DeserializeOwned;

use crate::game::Chapter;
use crate::qa::bot::Bot;
use crate::qa::{Done, Failure, Hands};

/// One field of an app's share of the save. The bot acts only on what the window also shows.
fn saved<T: DeserializeOwned>(hands: &mut Hands, app: &str, field: &str) -> Done<T> {
    let desktop = hands
        .game()
        .save()
        .and_then(|mut save| save.parts.remove(&Chapter::Desktop));
    T::deserialize(&desktop.unwrap_or_default()["apps"][app][field])
        .map_err(|error| Failure::Unmet(format!("the state of `{app}` cannot be read: {error}")))
}

fn tuning<T: DeserializeOwned>(hands: &mut Hands, app: &str) -> Done<T> {
    let tuning = hands.game().library().tuning(app);
    tuning.map_err(|problem| Failure::Unmet(problem.to_string()))
}

impl Bot<'_> {
    pub fn extras(&mut self) -> Done {
        self.war_game()?;
        self.console()?;
        self.flip_flop()?;
        self.answer_chats()
    }
}
