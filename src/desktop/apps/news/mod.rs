//! MalNews: the day's stories, as they have always been.

mod art;
mod article;
mod front;
mod intro;
mod list;
mod motifs;
mod rules;
mod ticker;
mod view;

pub use front::headline_room;

use iced::Size;
use serde::{Deserialize, Serialize};

use super::reading::Pager;
use crate::sound::Cue;
use crate::ui::{App, AppInfo, AppWindow, Cx, Element, Icon, Request, View, prose, theme};
use rules::{Command, Paper};
use ticker::Ticker;

#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct News {
    paper: Paper,
    #[serde(skip)]
    pager: Pager,
    #[serde(skip)]
    ticker: Ticker,
    /// The last page was reached from one that it replaced, so the focus needs a new home.
    #[serde(skip)]
    followed: bool,
}

#[derive(Debug, Clone)]
pub enum Message {
    Do(Command),
    Prose(prose::Event),
}

impl News {
    fn obey(&mut self, command: Command, cx: &mut Cx) {
        if command.turns_page() {
            self.followed = matches!(command, Command::Follow(..));
            self.pager.turn(cx.clock);
            cx.play(Cue::PageTurn);
        }
        let effects = self.paper.obey(command, cx.library, cx.progress);
        cx.emit(effects);
    }
}

impl App for News {
    type Message = Message;

    const INFO: AppInfo = AppInfo {
        id: "news",
        icon: Icon::Newspaper,
        accent: theme::RED,
        background: theme::PAPER,
        size: Size::new(788.0, 664.0),
        intro_seconds: 1.4,
    };

    fn view<'a>(&'a self, view: View<'a>, window: AppWindow) -> Element<'a, Message> {
        view::window(self, view, window)
    }

    fn intro<'a>(view: View<'a>, size: Size, t: f32) -> Element<'a, Message> {
        intro::presses(view, size, t)
    }

    fn update(&mut self, message: Message, cx: &mut Cx) -> Option<Request<Message>> {
        match message {
            Message::Prose(event) => return event.apply(cx, Message::Prose),
            Message::Do(command) => self.obey(command, cx),
        }
        None
    }

    fn tick(&mut self, showing: bool, cx: &mut Cx) {
        self.paper.wake(cx.progress);
        if !showing {
            return;
        }
        if let Some(effects) = self.paper.read_rewrite(cx.library, cx.progress) {
            cx.emit(effects);
            cx.refresh();
        }
        if self.ticker.tick(cx.progress.minute, cx.clock) {
            cx.refresh();
        }
    }

    fn show(&mut self, id: &str, paragraph: Option<&str>, cx: &mut Cx) -> bool {
        let ours = rules::shows(cx.library, cx.progress, id, paragraph);
        if ours {
            self.obey(Command::Follow(id.into(), paragraph.map(Into::into)), cx);
        }
        ours
    }

    fn back(&mut self, cx: &mut Cx) -> bool {
        let away = !self.paper.is_home();
        if away {
            self.obey(Command::Back, cx);
        }
        away
    }

    fn badge(&self, view: View) -> usize {
        rules::unread_today(view.library, view.progress)
    }
}
