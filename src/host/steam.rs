//! Steam: achievements, stats, rich presence, the overlay and the Deck's keyboard.

use std::time::{Duration, Instant};

use steamworks::{CallbackResult, Client, FloatingGamepadTextInputMode};

use super::{Launch, slots};
use crate::game::Game;
use crate::game::standing::{STATS, Standing, api_name};
use crate::ui::input::Input;

/// Valve limits how often stats may be stored. Whatever it refused is also tried again this often.
const SEND_EVERY: Duration = Duration::from_secs(60);

pub struct Steam {
    client: Client,
    standing: Standing,
    /// How many achievements there were at the last sending, and when that was.
    sent: Option<(usize, Instant)>,
    /// Something has been set that Steam has not yet agreed to store.
    unstored: bool,
    presence: &'static str,
    overlay_open: bool,
}

impl Steam {
    /// Nothing, unless this launch may reach Steam and a client answers. It has to come before the
    /// graphics device, which the overlay hooks.
    pub fn connect(launch: &Launch) -> Option<Self> {
        // Having no client is reported as a generic failure, so no error can be told from it.
        let client = launch.steam.then(Client::init)?.ok()?;
        let mut standing = Standing::default();
        for save in slots::saves(&launch.folders.saves).flatten() {
            standing.count(&save, &launch.library);
        }
        Some(Self {
            client,
            standing,
            sent: None,
            unstored: false,
            presence: "",
            overlay_open: false,
        })
    }

    pub fn is_overlay_open(&self) -> bool {
        self.overlay_open
    }

    /// Tells Steam what is new, and returns what the game should be told.
    pub fn exchange(&mut self, game: &Game) -> Vec<Input> {
        let mut inputs = Vec::new();
        self.client.process_callbacks(|callback| {
            if let CallbackResult::GameOverlayActivated(overlay) = callback {
                self.overlay_open = overlay.active;
                inputs.extend(overlay.active.then_some(Input::FocusLost));
            }
        });
        if game.keyboard().is_some() && self.show_keyboard(game) {
            inputs.push(Input::SystemKeyboard);
        }
        if std::mem::replace(&mut self.presence, game.presence()) != self.presence {
            let token = format!("#{}", api_name(self.presence));
            (self.client.friends()).set_rich_presence("steam_display", Some(&token));
        }
        game.count_towards(&mut self.standing);
        let earned = self.standing.achievements.len();
        if (self.sent).is_none_or(|(count, at)| count < earned || at.elapsed() >= SEND_EVERY) {
            self.sent = Some((earned, Instant::now()));
            self.send();
        }
        inputs
    }

    /// Raises the Deck's keyboard clear of the caret. It types ordinary keys.
    fn show_keyboard(&self, game: &Game) -> bool {
        let (utils, caret) = (self.client.utils(), game.caret().unwrap_or_default());
        let [x, y, width, height] =
            [caret.x, caret.y, caret.width, caret.height].map(|pixels| pixels.ceil() as i32);
        let mode = FloatingGamepadTextInputMode::SingleLine;
        utils.is_steam_running_on_steam_deck()
            && utils.show_floating_gamepad_text_input(mode, x, y, width, height, || ())
    }

    /// Sets whatever Steam lacks. Another machine may have got further, so nothing is lowered.
    fn send(&mut self) {
        let stats = self.client.user_stats();
        for name in &self.standing.achievements {
            let achievement = stats.achievement(name);
            self.unstored |= achievement.get() == Ok(false) && achievement.set().is_ok();
        }
        for ((id, _), best) in STATS.into_iter().zip(self.standing.stats) {
            let (name, best) = (api_name(id), i32::try_from(best).unwrap_or(i32::MAX));
            let behind = stats.get_stat_i32(&name).is_ok_and(|known| known < best);
            self.unstored |= behind && stats.set_stat_i32(&name, best).is_ok();
        }
        self.unstored = self.unstored && stats.store_stats().is_err();
    }
}

impl Drop for Steam {
    fn drop(&mut self) {
        self.send();
    }
}
