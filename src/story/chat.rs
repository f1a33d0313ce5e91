//! Chat's threads: which conversation is playing in each, and what has been said in them.

use serde::{Deserialize, Serialize};

use super::{Conversation, Progress, Turn};
use crate::content::{Dialogue, Library, Person};

/// A conversation in Chat that has begun.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Chat {
    pub id: String,
    /// The day it began.
    pub day: u8,
    pub conversation: Conversation,
}

impl Progress {
    fn chat_index(&self, dialogue: &Dialogue) -> Option<usize> {
        self.chats
            .iter()
            .position(|chat| dialogue.meta.names().any(|name| *name == chat.id))
    }

    /// The people who have written or are about to, in the library's order.
    pub fn threads<'a>(&self, library: &'a Library) -> Vec<&'a Person> {
        let active = |person: &&Person| {
            self.due_chat(library, person).is_some() || !self.thread(library, person).is_empty()
        };
        library.people.iter().filter(active).collect()
    }

    /// The conversations that have begun with someone, oldest first.
    pub fn thread<'a>(&self, library: &'a Library, person: &Person) -> Vec<(&'a Dialogue, &Chat)> {
        let known = self
            .chats
            .iter()
            .filter_map(|chat| Some((library.chat.get(&chat.id)?, chat)));
        known
            .filter(|(dialogue, _)| person.meta.is_called(&dialogue.thread))
            .collect()
    }

    /// The conversation to play in a thread: the one that is under way, else the first that is due.
    pub fn due_chat<'a>(&self, library: &'a Library, person: &Person) -> Option<&'a Dialogue> {
        let under_way = self
            .thread(library, person)
            .into_iter()
            .find(|(_, chat)| !chat.conversation.ended);
        let due = |dialogue: &&Dialogue| {
            self.is_available(&dialogue.meta)
                && self.chat_index(dialogue).is_none()
                && person.meta.is_called(&dialogue.thread)
        };
        under_way
            .map(|(dialogue, _)| dialogue)
            .or_else(|| library.chat.iter().find(due))
    }

    /// What comes next in a chat, begun or not.
    pub fn chat_turn<'a>(&self, dialogue: &'a Dialogue) -> Turn<'a> {
        match self.chat_index(dialogue) {
            Some(index) => self.chats[index].conversation.turn(dialogue, self),
            None => Conversation::default().turn(dialogue, self),
        }
    }

    /// Acts on a chat's conversation, beginning it if need be:
    /// `progress.converse(dialogue, |conversation, progress| conversation.advance(dialogue, progress))`.
    pub fn converse<T>(
        &mut self,
        dialogue: &Dialogue,
        act: impl FnOnce(&mut Conversation, &mut Self) -> T,
    ) -> T {
        let index = self.chat_index(dialogue).unwrap_or_else(|| {
            self.chats.push(Chat {
                id: dialogue.meta.id.clone(),
                day: self.day,
                ..Chat::default()
            });
            self.chats.len() - 1
        });
        let mut conversation = std::mem::take(&mut self.chats[index].conversation);
        let result = act(&mut conversation, self);
        self.chats[index].conversation = conversation;
        result
    }
}
