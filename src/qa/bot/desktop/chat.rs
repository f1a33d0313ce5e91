//! Answering everyone in Chat, in the way that the route prefers.

use std::cmp::Reverse;

use crate::content::{Clip, Dialogue, Library, Person, Step};
use crate::qa::bot::{Bot, Route};
use crate::qa::{Done, Failure};
use crate::story::{Clipping, Progress, Turn};
use crate::ui::Action;

/// How many replies ahead it thinks.
const MOST_REPLIES: usize = 7;
/// More turns than this in one thread is a conversation that never ends.
const MOST_TURNS: usize = 2_000;

/// An offer, by its place, and the clipping that goes with it.
type Reply = (usize, Option<Clipping>);
/// The flags that the route likes, then whether a clipping was shown, then brevity.
type Score = (usize, bool, Reverse<usize>);

impl Bot<'_> {
    /// Plays every conversation that is due, and any that those set off.
    pub(super) fn answer_chats(&mut self) -> Done {
        let library = self.library();
        let waiting = |progress: &Progress| {
            let mut people = library.people.iter();
            people.find(|person| progress.due_chat(&library, person).is_some())
        };
        if waiting(self.progress()).is_none() {
            return Ok(());
        }
        self.open_app("chat")?;
        while let Some(person) = waiting(self.progress()) {
            self.click_in("chat", &person.meta.title)?;
            self.talk_to(person)?;
        }
        // Whatever was said while it was in another thread.
        for person in self.progress().threads(&library) {
            self.click_in("chat", &person.meta.title)?;
        }
        self.landmark("chat")?;
        self.close_app("chat")
    }

    fn talk_to(&mut self, person: &Person) -> Done {
        let library = self.library();
        for _ in 0..MOST_TURNS {
            let Some(dialogue) = self.progress().due_chat(&library, person) else {
                return Ok(());
            };
            match self.progress().chat_turn(dialogue) {
                Turn::Choices(offers) => {
                    self.hands.settle();
                    let (route, progress) = (self.route, self.progress());
                    let stuck = || Failure::Unmet(format!("no replies end `{}`", dialogue.meta.id));
                    let best = best_reply(&library, dialogue, progress, route, MOST_REPLIES);
                    let (offer, clipping) = best.and_then(|(_, reply)| reply).ok_or_else(stuck)?;
                    let words = progress.fill(&offers[offer].text.plain);
                    self.click_in("chat", &words)?;
                    if let Some(clipping) = clipping {
                        self.click_in("chat", &clipping.text)?;
                    }
                }
                // The bar that skips has the focus for as long as anyone is typing.
                Turn::Line(_) | Turn::End => {
                    self.hands.act(Action::Accept);
                }
            }
        }
        Err(Failure::Unmet(format!(
            "the thread of `{}` never ends",
            person.meta.id
        )))
    }
}

/// The best that a conversation can end, and the next reply on the way there, if it needs one.
fn best_reply(
    library: &Library,
    dialogue: &Dialogue,
    progress: &Progress,
    route: Route,
    replies: usize,
) -> Option<(Score, Option<Reply>)> {
    let mut progress = progress.clone();
    for _ in 0..MOST_TURNS {
        let Turn::Line(_) = progress.chat_turn(dialogue) else {
            break;
        };
        progress.converse(dialogue, |talk, progress| talk.advance(dialogue, progress));
    }
    let Turn::Choices(offers) = progress.chat_turn(dialogue) else {
        let history = progress.converse(dialogue, |talk, _| talk.history.clone());
        let shown = history.iter().any(|said| said.clipping.is_some());
        let liked = route.likes(|flag| progress.has(flag));
        return Some(((liked, shown, Reverse(history.len())), None));
    };
    let replies = replies.checked_sub(1)?;
    let choices = dialogue
        .nodes
        .iter()
        .flat_map(|node| &node.steps)
        .filter_map(Step::choice);
    let asked_for = |clipping: &&Clipping| {
        choices.clone().any(|choice| match &choice.clip {
            Some(Clip::OneOf(links)) => links.iter().any(|link| clipping.is(library, link)),
            _ => false,
        })
    };
    let outcomes = offers.iter().enumerate().filter_map(|(index, offer)| {
        let mut after = progress.clone();
        let mut clipping = None;
        if offer.wants_clipping {
            let shown = clipping.insert(progress.clippings.iter().find(asked_for)?.clone());
            after.converse(dialogue, |talk, after| {
                talk.reply_with(library, dialogue, after, shown)
            })?;
        } else {
            after.converse(dialogue, |talk, after| talk.choose(dialogue, after, index));
        }
        let (score, _) = best_reply(library, dialogue, &after, route, replies)?;
        Some((score, Some((index, clipping))))
    });
    outcomes.min_by_key(|(score, _)| Reverse(*score))
}
