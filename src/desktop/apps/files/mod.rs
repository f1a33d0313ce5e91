//! Files: the file tree, the Reclaimed bin and a note editor.

mod editor;
mod folder;
mod intro;
mod prompt;
mod rules;
mod view;

use iced::{Point, Size};
use serde::{Deserialize, Serialize};

use super::reading::Pager;
use crate::sound::Cue;
use crate::story::tree::{self, Tree};
use crate::ui::{App, AppInfo, AppWindow, Cx, Element, Icon, MenuItem, Request, View, theme};
use rules::{Browser, Command};

#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Files {
    browser: Browser,
    #[serde(skip)]
    pager: Pager,
}

#[derive(Debug, Clone)]
pub enum Message {
    Do(Command),
    /// The menu of the entry at a path.
    Menu(Point, String),
}

impl Files {
    fn obey(&mut self, command: Command, cx: &mut Cx) {
        let before = self.browser.page();
        let effects = self.browser.obey(command, cx.library, cx.progress);
        if self.browser.page() != before {
            self.pager.turn(cx.clock);
            if effects.is_empty() {
                cx.play(Cue::Click);
            }
        }
        cx.emit(effects);
    }
}

impl App for Files {
    type Message = Message;

    const INFO: AppInfo = AppInfo {
        id: "files",
        icon: Icon::Folder,
        accent: theme::BLUE,
        background: theme::PAPER,
        size: Size::new(760.0, 520.0),
        intro_seconds: 1.3,
    };

    fn view<'a>(&'a self, view: View<'a>, window: AppWindow) -> Element<'a, Message> {
        view::window(self, view, window)
    }

    fn intro<'a>(view: View<'a>, size: Size, t: f32) -> Element<'a, Message> {
        intro::filing(view, size, t)
    }

    fn update(&mut self, message: Message, cx: &mut Cx) -> Option<Request<Message>> {
        match message {
            Message::Do(command) => self.obey(command, cx),
            Message::Menu(at, path) => {
                let tree = Tree::new(cx.library, cx.progress);
                let open = (Icon::AppWindow, "files-open", Command::Go(path.clone()));
                let offers = std::iter::once(open).chain(view::offers(tree.entry(&path).ok()?));
                let item = |(icon, key, command)| {
                    MenuItem::new(icon, cx.view().say(key), Message::Do(command))
                };
                let items = offers.map(item).collect();
                cx.play(Cue::Click);
                return Some(Request::Menu(at, items));
            }
        }
        None
    }

    fn show(&mut self, id: &str, _paragraph: Option<&str>, cx: &mut Cx) -> bool {
        let path = match id.starts_with('/') {
            true => Some(id.to_owned()),
            false => cx.library.files.get(id).map(tree::path_of),
        };
        let path = path.filter(|path| Tree::new(cx.library, cx.progress).entry(path).is_ok());
        path.map(|path| self.obey(Command::Go(path), cx)).is_some()
    }

    fn back(&mut self, cx: &mut Cx) -> bool {
        let away = self.browser.can_go_back();
        if away {
            self.obey(Command::Back, cx);
        }
        away
    }
}
