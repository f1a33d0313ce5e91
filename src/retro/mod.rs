//! Part I, the Aptitude Test: three games on an old tube, with PROCTOR watching.

pub mod board;
mod check;
pub mod coin;
pub mod life;
pub mod ping;
mod rules;
mod speech;
mod tube;
mod view;

pub use check::{is_proctors, talks};
pub use rules::{Scene, Sitting};
pub use tube::Tube;
pub use view::lines_over;

use crate::content::{Diagnostic, Dialogue, Library, Meta};
use crate::sound::{Cue, Mood, Music};
use crate::ui::{Action, Cx, Screen, Surface, View};
use rules::{Command, Setting, Tuning};
use speech::Asked;

pub struct Retro {
    pub sitting: Sitting,
    pub tuning: Tuning,
    pub tube: Tube,
    /// What is at the prompt, and when it was last edited.
    draft: (String, f64),
}

#[derive(Debug, Clone)]
pub enum Message {
    Do(Command),
    Edit(String),
    Submit,
}

impl Retro {
    fn step(&mut self, command: Option<Command>, cx: &mut Cx) {
        let mut asked = Asked::default();
        let setting = Setting {
            tuning: &self.tuning,
            library: cx.library,
            progress: cx.progress,
            seed: cx.seed,
            asked: &mut asked,
        };
        self.sitting.step(command, setting);
        cx.emit(asked.effects);
        if let Some(look) = asked.jolt {
            self.tube.jolt(look, cx.clock);
        }
    }
}

impl Screen for Retro {
    type Message = Message;
    type Saved = Sitting;

    const KEY_CUES: [Cue; 2] = [Cue::TubeKeyDown, Cue::TubeKeyUp];

    fn check(library: &Library) -> Vec<Diagnostic> {
        check::check(library)
    }

    fn open(sitting: Sitting, cx: &mut Cx) -> Result<Self, Diagnostic> {
        cx.play(Cue::TubeOn);
        let tuning = Tuning::read(cx.library)?;
        Ok(Self {
            sitting,
            tuning,
            tube: Tube::switch_on(cx.clock),
            draft: Default::default(),
        })
    }

    fn save(&self) -> Sitting {
        let mut sitting = self.sitting.clone();
        // A save made at the verdict has still to hand over to the desktop.
        sitting.introducing |= sitting.scene == Scene::Verdict;
        // Nobody should come back to a ball that is already on its way.
        sitting.ping.court.hold_serve(&self.tuning.ping.physics);
        sitting
    }

    fn surfaces<'a>(&'a self, view: View<'a>) -> Vec<Surface<'a, Message>> {
        let (page, board) = self.board(view);
        let rest = match self.sitting.scene {
            Scene::Epigraph | Scene::Verdict => "calm",
            _ => "rest",
        };
        vec![self.tube.show(page, board, rest, view)]
    }

    fn update(&mut self, message: Message, cx: &mut Cx) {
        match message {
            Message::Do(command) => self.step(Some(command), cx),
            Message::Edit(draft) => self.draft = (draft, cx.clock.now()),
            Message::Submit => {
                let typed = std::mem::take(&mut self.draft.0);
                self.step(Some(Command::Enter(typed)), cx);
            }
        }
    }

    fn act(&mut self, action: Action, cx: &mut Cx) -> bool {
        // A click on bare glass leaves nothing with the focus.
        let command = match (action, self.sitting.scene) {
            (Action::Accept, _) if self.sitting.speech.is_lecturing() => Command::Hurry,
            (Action::Accept, Scene::Epigraph) => Command::Hurry,
            (Action::Accept, Scene::Coin) => Command::Coin(coin::Command::Flip),
            (Action::Accept, Scene::Ping) => Command::Ping(ping::Command::Proceed),
            _ => return false,
        };
        self.step(Some(command), cx);
        true
    }

    fn tick(&mut self, cx: &mut Cx) {
        if self.sitting.scene == Scene::Ping {
            self.step(Some(Command::Ping(ping::Command::Steer(self.hand(cx)))), cx);
        }
        self.step(None, cx);
    }

    fn preview(&mut self, meta: &Meta, node: Option<&str>, cx: &mut Cx) {
        let (talk, node) = (meta.id.clone(), node.unwrap_or(Dialogue::START).into());
        self.step(Some(Command::Rehearse { talk, node }), cx);
    }

    fn mood(&self, _view: View) -> Mood {
        let music = match self.sitting.scene {
            Scene::Epigraph | Scene::Name | Scene::Verdict => Music::Title,
            _ => Music::Tube,
        };
        // The last match is played in silence, so that the tune in its bleeps can be heard.
        let with_friend =
            self.sitting.scene == Scene::Ping && self.sitting.ping.stage >= ping::Stage::Friend;
        Mood {
            music: Some(music).filter(|_| !with_friend),
            ..Mood::default()
        }
    }
}
