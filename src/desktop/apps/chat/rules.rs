//! When messages arrive, and which of them the player has seen.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::base::time::TICK_SECONDS;
use crate::content::{Dialogue, Library, Person};
use crate::sound::Cue;
use crate::story::{Clipping, Effect, Progress, Said, Turn};

/// `tuning/chat.toml`. With the default, messages take no time.
#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Pace {
    pause_seconds: f32,
    characters_per_second: f32,
    longest_seconds: f32,
    away_slowdown: f32,
}

impl Pace {
    fn seconds(&self, words: &str) -> f32 {
        let typing = words.chars().count() as f32 / self.characters_per_second.max(1.0);
        (self.pause_seconds + typing)
            .min(self.longest_seconds)
            .max(TICK_SECONDS)
    }
}

/// A message on its way.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Typing {
    seconds: f32,
    /// From 0 to 1.
    pub done: f32,
    /// The player's own lines are typed only while the player is there.
    pub by_player: bool,
}

/// Threads are named by the id of their person.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Inbox {
    /// How many of each thread's messages have been on the screen.
    seen: BTreeMap<String, usize>,
    typing: BTreeMap<String, Typing>,
    #[serde(skip)]
    pace: Pace,
    /// The day, the number of flags and the content when the threads were last looked over.
    #[serde(skip)]
    looked_over: Option<(u8, usize, u64)>,
}

/// Everything that has been said in a thread, oldest first, with the day of its conversation.
pub fn history<'a>(
    library: &'a Library,
    progress: &'a Progress,
    person: &Person,
) -> Vec<(&'a Dialogue, u8, &'a Said)> {
    let chats = progress.thread(library, person).into_iter();
    let said = |(dialogue, chat): (&'a Dialogue, &'a crate::story::Chat)| {
        (chat.conversation.history.iter()).map(move |said| (dialogue, chat.day, said))
    };
    chats.flat_map(said).collect()
}

/// What comes next in a thread.
pub fn turn<'a>(library: &'a Library, progress: &Progress, person: &Person) -> Turn<'a> {
    let dialogue = progress.due_chat(library, person);
    dialogue.map_or(Turn::End, |dialogue| progress.chat_turn(dialogue))
}

/// What the player answers with.
#[derive(Debug, Clone)]
pub enum Reply {
    /// By its place among the offers.
    Words(usize),
    Clipping(Clipping),
}

impl Inbox {
    pub fn typing(&self, person: &Person) -> Option<Typing> {
        self.typing.get(&person.meta.id).copied()
    }

    pub fn seen(&self, person: &Person) -> usize {
        let seen = person.meta.names().find_map(|name| self.seen.get(name));
        seen.copied().unwrap_or(0)
    }

    pub fn unread(&self, library: &Library, progress: &Progress, person: &Person) -> usize {
        let unseen = history(library, progress, person)
            .into_iter()
            .skip(self.seen(person));
        unseen.filter(|(.., said)| !said.is_player()).count()
    }

    pub fn catch_up(&mut self, library: &Library, progress: &Progress, person: &Person) {
        let count = history(library, progress, person).len();
        self.seen.insert(person.meta.id.clone(), count);
    }

    /// Sets everyone typing who has something to say, if anything has happened that could give
    /// them something. Returns whether it looked.
    pub fn look_over(&mut self, library: &Library, progress: &Progress) -> bool {
        let now = (progress.day, progress.flags.len(), library.hash());
        let before = self.looked_over.replace(now);
        if before == Some(now) {
            return false;
        }
        if before.is_none_or(|(.., content)| content != now.2) {
            self.pace = library.tuning("chat").unwrap_or_default();
        }
        self.typing.retain(|id, _| library.people.get(id).is_some());
        for person in &library.people {
            self.prompt(library, progress, person);
        }
        true
    }

    fn prompt(&mut self, library: &Library, progress: &Progress, person: &Person) {
        let next = progress
            .due_chat(library, person)
            .map(|dialogue| progress.chat_turn(dialogue));
        let (words, by_player) = match next {
            Some(Turn::Line(line)) => (line.text.plain.as_str(), line.is_player()),
            // A conversation with nothing left in it must still be ended, to let the next begin.
            Some(Turn::End) => ("", false),
            Some(Turn::Choices(_)) | None => {
                self.typing.remove(&person.meta.id);
                return;
            }
        };
        let typing = self.typing.entry(person.meta.id.clone()).or_default();
        (typing.seconds, typing.by_player) = (self.pace.seconds(words), by_player);
    }

    /// Everyone types for a tick. Returns someone who has finished.
    pub fn tick<'a>(
        &mut self,
        library: &'a Library,
        watched: Option<&Person>,
    ) -> Option<&'a Person> {
        let mut finished = None;
        for (id, typing) in &mut self.typing {
            let speed = match watched.is_some_and(|person| person.meta.id == *id) {
                true => 1.0,
                false if typing.by_player => continue,
                false => 1.0 / self.pace.away_slowdown.max(1.0),
            };
            typing.done = (typing.done + speed * TICK_SECONDS / typing.seconds).min(1.0);
            if typing.done >= 1.0 {
                finished = finished.or(library.people.get(id));
            }
        }
        finished
    }

    /// Sends the message that is being typed in a thread, however far it has got.
    pub fn deliver(
        &mut self,
        library: &Library,
        progress: &mut Progress,
        person: &Person,
    ) -> Vec<Effect> {
        let typing = self.typing.remove(&person.meta.id);
        let Some((typing, dialogue)) = typing.zip(progress.due_chat(library, person)) else {
            return Vec::new();
        };
        let mut effects = progress.converse(dialogue, |conversation, progress| {
            conversation.advance(dialogue, progress)
        });
        effects.push(
            if typing.by_player {
                Cue::MessageOut
            } else {
                Cue::MessageIn
            }
            .into(),
        );
        self.prompt(library, progress, person);
        effects
    }

    /// `None` if the thread will not take that reply.
    pub fn reply(
        &mut self,
        library: &Library,
        progress: &mut Progress,
        person: &Person,
        reply: &Reply,
    ) -> Option<Vec<Effect>> {
        let dialogue = progress.due_chat(library, person)?;
        let Turn::Choices(_) = progress.chat_turn(dialogue) else {
            return None;
        };
        let mut effects = progress.converse(dialogue, |conversation, progress| match reply {
            Reply::Words(offer) => Some(conversation.choose(dialogue, progress, *offer)),
            Reply::Clipping(clipping) => {
                conversation.reply_with(library, dialogue, progress, clipping)
            }
        })?;
        effects.extend([Cue::MessageOut.into(), Effect::Save]);
        self.prompt(library, progress, person);
        Some(effects)
    }
}
