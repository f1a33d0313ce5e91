//! Chat: the people who write to the player, and the player's replies.

mod intro;
mod messages;
mod rules;
mod thread;
mod view;

use iced::Size;
use serde::{Deserialize, Serialize};

use super::page::{Beat, Leaf, Spotlight};
use super::picker::{self, Outcome, Picker};
use crate::content::{Library, Person};
use crate::sound::Cue;
use crate::story::{Effect, Turn};
use crate::ui::{App, AppInfo, AppWindow, Cx, Element, Icon, Request, View, prose, theme};
pub use rules::Pace;
use rules::{Inbox, Reply};

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Chat {
    inbox: Inbox,
    /// The id of the person whose thread was last opened.
    thread: String,
    /// Whether that thread is open still.
    open: Leaf,
    picker: Picker,
    #[serde(skip)]
    motion: Motion,
}

/// Messages are named by their place in the open thread.
#[derive(Default)]
struct Motion {
    turned: Beat,
    /// The newest message coming in, and then whatever follows it.
    arrived: Beat,
    /// The first message that was unread when the thread was opened.
    first_unread: Option<usize>,
    /// The message that a link has led to.
    marked: Option<(usize, Beat)>,
    /// A clipping that no choice would take.
    refused: bool,
    spotlight: Spotlight,
}

#[derive(Debug, Clone)]
pub enum Message {
    Open(String),
    Leave,
    Skip,
    Choose(usize),
    Attach,
    Picker(picker::Message),
    Prose(prose::Event),
}

impl Chat {
    /// The person whose thread is open.
    fn person<'a>(&self, library: &'a Library) -> Option<&'a Person> {
        library
            .people
            .get(&self.thread)
            .filter(|_| self.open.is_turned())
    }

    fn turn_to(&mut self, person: &Person, cx: &Cx) {
        self.picker.close(cx.clock);
        if !self.open.turn(true, cx.clock) && self.thread == person.meta.id {
            return;
        }
        self.thread.clone_from(&person.meta.id);
        let unread = self.inbox.unread(cx.library, cx.progress, person);
        self.motion = Motion {
            turned: Beat::starting(0.3, cx.clock),
            first_unread: (unread > 0).then(|| self.inbox.seen(person)),
            ..Motion::default()
        };
        self.inbox.catch_up(cx.library, cx.progress, person);
    }

    /// Something has been said in the open thread, in front of the player.
    fn said(&mut self, effects: Vec<Effect>, person: &Person, cx: &mut Cx) {
        cx.emit(effects);
        self.inbox.catch_up(cx.library, cx.progress, person);
        self.motion.arrived = Beat::starting(messages::ARRIVAL_SECONDS, cx.clock);
        self.motion.spotlight = Spotlight::default();
        self.motion.refused = false;
    }

    fn reply(&mut self, reply: &Reply, cx: &mut Cx) {
        let Some(person) = self.person(cx.library) else {
            return;
        };
        match self.inbox.reply(cx.library, cx.progress, person, reply) {
            Some(effects) => self.said(effects, person, cx),
            None => {
                self.motion.refused = true;
                cx.play(Cue::Refuse);
            }
        }
    }
}

impl App for Chat {
    type Message = Message;
    const INFO: AppInfo = AppInfo {
        id: "chat",
        icon: Icon::MessageCircle,
        accent: theme::GREEN,
        background: theme::PAPER,
        size: Size::new(780.0, 600.0),
        intro_seconds: 1.5,
    };

    fn view<'a>(&'a self, view: View<'a>, window: AppWindow) -> Element<'a, Message> {
        view::chat(self, view, window)
    }

    fn intro<'a>(view: View<'a>, size: Size, t: f32) -> Element<'a, Message> {
        intro::intro(view, size, t)
    }

    fn update(&mut self, message: Message, cx: &mut Cx) -> Option<Request<Message>> {
        let library = cx.library;
        match message {
            Message::Open(id) => self.turn_to(library.people.get(&id)?, cx),
            Message::Leave => {
                self.open.turn(false, cx.clock);
            }
            Message::Skip => {
                let person = self.person(library)?;
                let effects = self.inbox.deliver(library, cx.progress, person);
                self.said(effects, person, cx);
            }
            Message::Choose(offer) => self.reply(&Reply::Words(offer), cx),
            Message::Attach => self.picker.open(cx.clock),
            Message::Picker(message) => match self.picker.update(message, cx) {
                Outcome::Picked(clipping) => self.reply(&Reply::Clipping(clipping), cx),
                Outcome::Other(request) => return request,
            },
            Message::Prose(event) => return event.apply(cx, Message::Prose),
        }
        None
    }

    fn tick(&mut self, showing: bool, cx: &mut Cx) {
        let library = cx.library;
        let watched = self.person(library).filter(|_| showing);
        if self.inbox.look_over(library, cx.progress) {
            cx.refresh();
        }
        if !showing {
            self.motion.spotlight = Spotlight::default();
        }
        if let Some(person) = watched {
            if self.inbox.unread(library, cx.progress, person) > 0 {
                self.motion.first_unread = Some(self.inbox.seen(person));
                self.inbox.catch_up(library, cx.progress, person);
                cx.refresh();
            }
            if self
                .inbox
                .typing(person)
                .is_some_and(|typing| typing.by_player)
            {
                cx.refresh();
            }
        }
        let Some(person) = self.inbox.tick(library, watched) else {
            return;
        };
        let quiet = self.inbox.unread(library, cx.progress, person) > 0;
        let mut effects = self.inbox.deliver(library, cx.progress, person);
        if watched.is_some_and(|watched| watched.meta.id == person.meta.id) {
            self.said(effects, person, cx);
        } else {
            // One chime for a thread is enough until it has been read.
            effects.retain(|effect| !(quiet && matches!(effect, Effect::Play(_))));
            cx.emit(effects);
        }
        cx.refresh();
    }

    fn show(&mut self, id: &str, paragraph: Option<&str>, cx: &mut Cx) -> bool {
        let (library, dialogue) = (cx.library, cx.library.chat.get(id));
        let Some(person) = library
            .people
            .get(dialogue.map_or(id, |dialogue| &dialogue.thread))
        else {
            return false;
        };
        self.turn_to(person, cx);
        let place = rules::history(library, cx.progress, person)
            .iter()
            .position(|(from, _, said)| {
                from.meta.is_called(id) && paragraph.is_none_or(|line| line == said.line)
            });
        if let Some(place) = place {
            self.motion.marked = Some((place, Beat::starting(2.0, cx.clock)));
            self.motion.spotlight = Spotlight::on(messages::part(place), cx.clock);
        }
        true
    }

    fn back(&mut self, cx: &mut Cx) -> bool {
        self.picker.close(cx.clock) || self.open.turn(false, cx.clock)
    }

    fn badge(&self, view: View) -> usize {
        let people = view.library.people.iter();
        people.map(|person| self.attention(view, person)).sum()
    }
}

impl Chat {
    /// Whether a thread cannot go on without the player.
    fn awaits_player(&self, view: View, person: &Person) -> bool {
        match self.inbox.typing(person) {
            Some(typing) => typing.by_player,
            None => matches!(
                rules::turn(view.library, view.progress, person),
                Turn::Choices(_)
            ),
        }
    }

    /// A thread's unread messages, or 1 if they are read and still unanswered.
    fn attention(&self, view: View, person: &Person) -> usize {
        let unread = self.inbox.unread(view.library, view.progress, person);
        unread.max(self.awaits_player(view, person).into())
    }
}
