//! Flip Flop: the game that PROCTOR made between candidates, and leaves to whoever saves it.

pub mod rules;
mod sprites;
mod view;

use iced::Size;
use serde::{Deserialize, Serialize};

use super::tuned::{self, Tuned};
use crate::content::{Diagnostic, Library};
use crate::story::Progress;
use crate::ui::{App, AppInfo, AppWindow, Cx, Ease, Element, Icon, Request, Tween, View, theme};
use rules::{Flight, Foot, Game, Tuning};

/// So that a kick that comes too late does not start the next flight.
const MOURNING_SECONDS: f64 = 0.6;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct FlipFlop {
    game: Game,
    /// The flight a tick ago. There is none while it is paused, as it is after loading.
    #[serde(skip)]
    before: Option<Flight>,
    /// When the last flight ended, and the card that says so coming in.
    #[serde(skip)]
    ended: Option<(f64, Tween)>,
    #[serde(skip)]
    tuning: Tuned<Tuning>,
}

#[derive(Clone)]
pub enum Message {
    Play,
    Kick(Foot),
}

pub fn check(library: &Library) -> Option<Diagnostic> {
    library.tuning::<Tuning>(FlipFlop::INFO.id).err()
}

impl App for FlipFlop {
    type Message = Message;
    const INFO: AppInfo = AppInfo {
        id: "flipflop",
        icon: Icon::Footprints,
        accent: theme::TEAL,
        background: view::SAND,
        size: Size::new(620.0, 560.0),
        intro_seconds: 1.9,
    };

    fn is_listed(progress: &Progress) -> bool {
        progress.has("proctor-saved")
    }

    fn view<'a>(&'a self, view: View<'a>, window: AppWindow) -> Element<'a, Message> {
        match self.tuning.get(view.library, Self::INFO.id) {
            Ok(tuning) => view::game(self, tuning, view, window),
            Err(problem) => tuned::broken(view.library, problem),
        }
    }

    fn intro<'a>(view: View<'a>, size: Size, t: f32) -> Element<'a, Message> {
        view::intro(view, size, t)
    }

    fn update(&mut self, message: Message, cx: &mut Cx) -> Option<Request<Message>> {
        let mourning = self
            .ended
            .is_some_and(|(at, _)| cx.clock.now() - at < MOURNING_SECONDS);
        match message {
            Message::Kick(foot) => cx.emit(self.game.kick(foot)),
            Message::Play if self.game.is_aloft() || mourning => {}
            Message::Play => {
                self.game.start(cx.seed);
                cx.play(crate::sound::Cue::Jump);
            }
        }
        self.before = self
            .before
            .or(self.game.flight)
            .filter(|_| self.game.is_aloft());
        None
    }

    fn tick(&mut self, showing: bool, cx: &mut Cx) {
        let tuning = self
            .before
            .take()
            .and_then(|_| self.tuning.get(cx.library, Self::INFO.id).ok());
        let Some(tuning) = tuning.filter(|_| showing) else {
            return;
        };
        let before = self.game.flight;
        cx.emit(self.game.tick(tuning));
        if self.game.is_aloft() {
            self.before = before;
        } else {
            self.ended = Some((cx.clock.now(), Tween::rising(0.4, Ease::Out, cx.clock)));
        }
        cx.refresh();
    }

    fn back(&mut self, _cx: &mut Cx) -> bool {
        self.before.take().is_some()
    }
}
