//! Console: a shell over the file tree, in which PROCTOR is still running.

pub mod rules;
mod view;

use iced::{Size, color};
use serde::{Deserialize, Serialize};

use crate::story::AppStatus;
use crate::ui::theme::Accent;
use crate::ui::{App, AppInfo, AppWindow, Cx, Ease, Element, Icon, Request, Tween, View};
use rules::{Asked, Shell, World};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Console {
    shell: Shell,
    #[serde(skip)]
    apps: Vec<AppStatus>,
    /// How many entries are new, and how far they have come in.
    #[serde(skip)]
    arriving: Option<(usize, Tween)>,
    /// Changes when a command is pressed, which sends the keyboard back to the prompt.
    #[serde(skip)]
    refocus: bool,
}

#[derive(Clone)]
pub enum Message {
    Type(String),
    Submit,
    Run(String),
    Complete,
    Recall(isize),
}

impl Console {
    fn work(&mut self, cx: &mut Cx, act: impl FnOnce(&mut Shell, &mut World)) -> Option<Asked> {
        let before = self.shell.printed;
        let mut world = World::new(cx.library, cx.progress, &self.apps);
        act(&mut self.shell, &mut world);
        let World { effects, asked, .. } = world;
        cx.emit(effects);
        let new = self.shell.printed.wrapping_sub(before) as usize;
        self.arriving = Some((new, Tween::rising(0.3, Ease::Linear, cx.clock)));
        asked
    }
}

impl App for Console {
    type Message = Message;
    const INFO: AppInfo = AppInfo {
        id: "console",
        icon: Icon::Terminal,
        accent: Accent {
            light: color!(0x3b3e4a),
            bright: color!(0x14151b),
            deep: color!(0x14151b),
        },
        background: view::GLASS,
        size: Size::new(720.0, 520.0),
        intro_seconds: 2.2,
    };

    fn view<'a>(&'a self, view: View<'a>, window: AppWindow) -> Element<'a, Message> {
        view::console(self, view, window)
    }

    fn intro<'a>(view: View<'a>, size: Size, t: f32) -> Element<'a, Message> {
        view::intro(view, size, t)
    }

    fn survey(&mut self, apps: Vec<AppStatus>) {
        self.apps = apps;
    }

    fn update(&mut self, message: Message, cx: &mut Cx) -> Option<Request<Message>> {
        self.refocus ^= matches!(message, Message::Run(_));
        let asked = self.work(cx, |shell, world| match message {
            Message::Type(line) => shell.line = line,
            Message::Submit => {
                let line = std::mem::take(&mut shell.line);
                shell.run(&line, world);
            }
            Message::Run(line) => shell.run(&line, world),
            Message::Complete => shell.complete(world),
            Message::Recall(way) => shell.recall(way),
        });
        Some(match asked? {
            Asked::Open(subject) => Request::Open(subject),
            Asked::Close(apps) => Request::Close(apps),
        })
    }

    fn tick(&mut self, showing: bool, cx: &mut Cx) {
        if showing && self.shell.has_news(cx.library, cx.progress) {
            self.work(cx, Shell::catch_up);
            cx.refresh();
        }
    }

    fn back(&mut self, _cx: &mut Cx) -> bool {
        !std::mem::take(&mut self.shell.line).is_empty()
    }

    fn badge(&self, view: View) -> usize {
        self.shell.has_news(view.library, view.progress).into()
    }
}
