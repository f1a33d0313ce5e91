//! The lobby's chat: what has been said, and what others are still typing.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::Opponent;
use crate::base::time::ticks;
use crate::content::Line;
use crate::retro::speech::Proctor;
use crate::sound::Cue;

/// More than fit on the screen.
const MOST_KEPT: usize = 12;
/// However fast the player types, no more answers than this wait their turn.
const MOST_WAITING: usize = 8;

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Typing {
    thinking_seconds: f32,
    letters_per_second: f32,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Post {
    /// A handle, or with none the player.
    pub from: Option<String>,
    pub words: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Chat {
    pub log: VecDeque<Post>,
    pub coming: VecDeque<Post>,
    ticks: u32,
}

impl Chat {
    pub fn is_quiet(&self) -> bool {
        self.coming.is_empty()
    }

    /// The player says something, and an opponent answers it.
    pub fn send(&mut self, words: &str, to: Option<&Opponent>, proctor: &mut Proctor) {
        self.post(Post {
            from: None,
            words: words.into(),
        });
        proctor.emit(Cue::TubePress);
        if let Some(opponent) = to.filter(|_| self.coming.len() < MOST_WAITING)
            && let Some(talk) = &opponent.talk
        {
            let line = proctor.next(talk, proctor.hear(talk, words), true);
            self.expect(line, opponent, proctor);
        }
    }

    /// An opponent types all of a node.
    pub fn recite(&mut self, opponent: &Opponent, node: impl AsRef<str>, proctor: &Proctor) {
        let lines = opponent
            .talk
            .iter()
            .flat_map(|talk| proctor.lines(talk, node.as_ref()));
        self.expect(lines, opponent, proctor);
    }

    /// An opponent types a line that they have not used, unless somebody is typing already.
    pub fn mutter(&mut self, opponent: &Opponent, node: impl AsRef<str>, proctor: &mut Proctor) {
        if let Some(talk) = opponent.talk.as_ref().filter(|_| self.is_quiet()) {
            let line = proctor.next(talk, node.as_ref(), false);
            self.expect(line, opponent, proctor);
        }
    }

    fn expect<'l>(
        &mut self,
        lines: impl IntoIterator<Item = &'l Line>,
        from: &Opponent,
        proctor: &Proctor,
    ) {
        self.coming.extend(lines.into_iter().map(|line| Post {
            from: Some(from.handle.clone()),
            words: proctor.progress.fill(&line.text.plain),
        }));
    }

    fn post(&mut self, post: Post) {
        self.log.push_back(post);
        self.log.drain(..self.log.len().saturating_sub(MOST_KEPT));
    }

    pub fn tick(&mut self, typing: &Typing, proctor: &mut Proctor) {
        self.ticks = if self.is_quiet() {
            0
        } else {
            self.ticks.saturating_add(1)
        };
        let is_typed = |post: &mut Post| {
            let seconds = post.words.chars().count() as f32 / typing.letters_per_second;
            self.ticks >= ticks(typing.thinking_seconds + seconds)
        };
        if let Some(post) = self.coming.pop_front_if(is_typed) {
            self.post(post);
            self.ticks = 0;
            proctor.emit(Cue::TubeBlip);
        }
    }
}
