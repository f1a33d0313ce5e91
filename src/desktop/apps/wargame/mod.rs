//! War Game: rock, paper, scissors with five units, three lanes and a valley at stake.

pub mod rules;
mod view;

use iced::Size;
use serde::{Deserialize, Serialize};

use super::tuned::{self, Tuned};
use crate::content::{Diagnostic, Library};
use crate::sound::Cue;
use crate::ui::{App, AppInfo, AppWindow, Cx, Ease, Element, Icon, Request, Tween, View, theme};
use rules::{Career, Command, FOE, Fate, Tuning, Unit, Verdict, YOU};

const TUTORIAL: &str = "wargame-tutorial";
const CHATTER: &str = "wargame-opponents";
const REVEAL_SECONDS: f32 = 1.5;
/// How far through a reveal the units meet.
const CLASH: f32 = 0.36;

#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", prefix = "wargame-")]
pub enum Tab {
    #[default]
    Ladder,
    Leaderboard,
    Statistics,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct WarGame {
    career: Career,
    tab: Tab,
    /// The unit that is waiting for a lane.
    chosen: Option<Unit>,
    #[serde(skip)]
    motion: Motion,
    #[serde(skip)]
    tuning: Tuned<Tuning>,
}

struct Motion {
    /// A page, an offer or a line coming in.
    fresh: Tween,
    reveal: Tween,
    /// Arrives when the units meet.
    clash: Tween,
}

impl Default for Motion {
    fn default() -> Self {
        let rest = Tween::new(1.0, 0.0, Ease::Linear);
        Self {
            fresh: rest,
            reveal: rest,
            clash: rest,
        }
    }
}

#[derive(Clone)]
pub enum Message {
    Do(Command),
    Choose(Unit),
    Tab(Tab),
}

pub fn check(library: &Library) -> Vec<Diagnostic> {
    let tuning: Tuning = match library.tuning(WarGame::INFO.id) {
        Ok(tuning) => tuning,
        Err(problem) => return vec![problem],
    };
    let file = "tuning/wargame.toml";
    let text = library.text(file).unwrap_or_default();
    let unsaid = tuning
        .tutorial
        .iter()
        .filter(|lesson| library.paragraph(TUTORIAL, &lesson.say).is_none());
    let problem = |lesson: &rules::Lesson| {
        let cause = format!("`{TUTORIAL}` has no line called `{}`", lesson.say);
        Diagnostic::error(
            library.path(file),
            cause,
            "end a line there with that `^name`",
        )
        .at_byte(
            text,
            text.find(&format!("say = \"{}\"", lesson.say)).unwrap_or(0),
        )
    };
    unsaid.map(problem).collect()
}

impl App for WarGame {
    type Message = Message;
    const INFO: AppInfo = AppInfo {
        id: "wargame",
        icon: Icon::Swords,
        accent: theme::GREY,
        background: view::NIGHT,
        size: Size::new(880.0, 620.0),
        intro_seconds: 2.4,
    };

    fn view<'a>(&'a self, view: View<'a>, window: AppWindow) -> Element<'a, Message> {
        match self.tuning.get(view.library, Self::INFO.id) {
            Ok(tuning) => view::Page {
                app: self,
                tuning,
                view,
                window,
            }
            .show(),
            Err(problem) => tuned::broken(view.library, problem),
        }
    }

    fn intro<'a>(view: View<'a>, size: Size, t: f32) -> Element<'a, Message> {
        view::intro(view, size, t)
    }

    fn update(&mut self, message: Message, cx: &mut Cx) -> Option<Request<Message>> {
        let tuning = self.tuning.get(cx.library, Self::INFO.id).ok()?;
        match message {
            Message::Choose(unit) => {
                self.chosen = Some(unit);
                return None;
            }
            Message::Tab(tab) => self.tab = tab,
            Message::Do(command) => {
                cx.emit(self.career.obey(command, tuning, cx.seed));
                self.chosen = None;
                self.motion = Motion::default();
                if let Command::Send(_) = command {
                    self.motion.reveal = Tween::rising(REVEAL_SECONDS, Ease::Linear, cx.clock);
                    self.motion.clash =
                        Tween::rising(REVEAL_SECONDS * CLASH, Ease::Linear, cx.clock);
                }
            }
        }
        self.motion.fresh = Tween::rising(0.45, Ease::Linear, cx.clock);
        None
    }

    fn tick(&mut self, showing: bool, cx: &mut Cx) {
        let [met, over] =
            [&mut self.motion.clash, &mut self.motion.reveal].map(|tween| tween.finished(cx.clock));
        let Some(bout) = self.career.bout.as_ref().filter(|_| showing) else {
            return;
        };
        if let Some(round) = bout.battle.rounds.last().filter(|_| met) {
            let fell = |side| {
                round
                    .fates(side)
                    .iter()
                    .any(|fate| matches!(fate, Fate::Fell(_)))
            };
            cx.play(if fell(YOU) || fell(FOE) {
                Cue::Collapse
            } else {
                Cue::Stamp
            });
        }
        if over && let Ok(tuning) = self.tuning.get(cx.library, Self::INFO.id) {
            match bout.verdict(tuning) {
                Some(Verdict::Won) => cx.play(Cue::AppealWon),
                Some(_) => cx.play(Cue::AppealWrong),
                None => {}
            }
        }
    }

    fn back(&mut self, _cx: &mut Cx) -> bool {
        self.chosen.take().is_some()
    }
}
