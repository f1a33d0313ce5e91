//! Wax: the papers that the news leaves out, the editions that it replaced, and your clippings.

mod desk;
mod edition;
mod forms;
mod intro;
mod rules;
mod sidebar;
mod stationery;
mod view;

use iced::{Size, color};
use serde::{Deserialize, Serialize};

use super::reading::Pager;
use crate::sound::Cue;
use crate::ui::{App, AppInfo, AppWindow, Cx, Element, Icon, Request, View, prose, theme};
use rules::{Archive, Command, Shelf};

#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Wax {
    archive: Archive,
    #[serde(skip)]
    pager: Pager,
}

#[derive(Debug, Clone)]
pub enum Message {
    Do(Command),
    Prose(prose::Event),
    /// Something that may be another app's to show.
    Open(String),
}

impl Wax {
    fn obey(&mut self, command: Command, cx: &mut Cx) {
        if command.turns_page() {
            self.pager.turn(cx.clock);
            cx.play(Cue::PageTurn);
        }
        let effects = self.archive.obey(command, cx.library, cx.progress);
        cx.emit(effects);
    }
}

impl App for Wax {
    type Message = Message;

    const INFO: AppInfo = AppInfo {
        id: "wax",
        icon: Icon::Stamp,
        accent: theme::AMBER,
        background: color!(0xf3ecdf),
        size: Size::new(788.0, 664.0),
        intro_seconds: 1.5,
    };

    fn view<'a>(&'a self, view: View<'a>, window: AppWindow) -> Element<'a, Message> {
        view::window(self, view, window)
    }

    fn intro<'a>(view: View<'a>, size: Size, t: f32) -> Element<'a, Message> {
        intro::sealing(view, size, t)
    }

    fn update(&mut self, message: Message, cx: &mut Cx) -> Option<Request<Message>> {
        match message {
            Message::Prose(event) => return event.apply(cx, Message::Prose),
            Message::Open(subject) => return Some(Request::Open(subject)),
            Message::Do(command) => self.obey(command, cx),
        }
        None
    }

    fn tick(&mut self, showing: bool, cx: &mut Cx) {
        if showing && let Some(effects) = self.archive.read_unsealed(cx.library, cx.progress) {
            self.pager.turn(cx.clock);
            cx.play(Cue::Unlock);
            cx.emit(effects);
        }
    }

    fn show(&mut self, id: &str, paragraph: Option<&str>, cx: &mut Cx) -> bool {
        let command = match rules::filed(cx.library, cx.progress, id) {
            Some(_) => Command::Open(id.into(), paragraph.map(Into::into)),
            None if id == prose::CLIPPINGS => Command::Shelf(Shelf::Clippings),
            None => return false,
        };
        self.obey(command, cx);
        true
    }

    fn back(&mut self, cx: &mut Cx) -> bool {
        let away = !self.archive.is_home();
        if away {
            self.obey(Command::Back, cx);
        }
        away
    }

    fn badge(&self, view: View) -> usize {
        rules::unread(view.progress, &view.progress.wax(view.library))
    }
}

/// The face that a document's body is set in.
pub fn paper_font(document: &crate::content::Document) -> iced::Font {
    stationery::Stock::of(document).style.font
}
