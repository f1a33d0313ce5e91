//! SubFrag: defragments the player's subscriptions, which saves nothing, and cancels them, which does.

mod intro;
mod map;
mod ripple;
mod rules;
mod view;

use iced::{Point, Size, color};
use serde::{Deserialize, Serialize};

use super::page::{Beat, Spotlight};
use crate::sound::Cue;
use crate::ui::{App, AppInfo, AppWindow, Cx, Element, Icon, Request, View, prose, theme};
use ripple::Ripple;
use rules::{Disk, Pass};

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct SubFrag {
    disk: Disk,
    /// The id of the subscription that is pleading.
    pleading: Option<String>,
    /// The subscription whose blocks are picked out because it is pointed at.
    #[serde(skip)]
    pointed: Option<usize>,
    #[serde(skip)]
    ripples: Vec<(Button, Ripple)>,
    /// The button that the pointer is down on, whose ripple has begun already.
    #[serde(skip)]
    held: Option<Button>,
    /// The last refund, as it is counted into the balance.
    #[serde(skip)]
    refund: (u32, Beat),
    #[serde(skip)]
    spotlight: Spotlight,
}

/// Subscriptions are named by their place in the library.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Button {
    Defragment,
    Appeals,
    Subscription(usize),
    Keep(usize),
    Cancel(usize),
}

#[derive(Debug, Clone)]
pub enum Message {
    Touch(Button, Point),
    Hover(Button, bool),
    Press(Button),
    Prose(prose::Event),
}

impl SubFrag {
    fn ripple(&mut self, button: Button, from: Point, cx: &Cx) {
        let ripple = Ripple {
            from,
            seed: (cx.clock.now() * 7.0 % 90.0) as f32,
            beat: Beat::starting(ripple::SECONDS, cx.clock),
        };
        self.ripples.push((button, ripple));
    }

    fn mount(&mut self, cx: &mut Cx) {
        let progress = &*cx.progress;
        let shares = rules::shares(&cx.library.subscriptions, |each| {
            progress.is_available(&each.meta) && !progress.is_cancelled(each)
        });
        if self.disk.mount(&shares, progress.day, cx.seed) {
            cx.refresh();
        }
    }

    fn plead(&mut self, id: &str, cx: &Cx) {
        self.pleading = Some(id.into());
        self.spotlight = Spotlight::on(id, cx.clock);
    }

    fn press(&mut self, button: Button, cx: &mut Cx) -> Option<Request<Message>> {
        let subscriptions = &cx.library.subscriptions[..];
        match button {
            Button::Defragment if self.disk.is_running() => self.disk.pass = Pass::Idle,
            Button::Defragment => {
                self.disk.pass = Pass::Running(None);
                cx.play(Cue::Defragment);
            }
            Button::Subscription(index) => {
                let id = &subscriptions.get(index)?.meta.id;
                if self.pleading.take().as_ref() != Some(id) {
                    self.plead(id, cx);
                }
            }
            Button::Appeals => return Some(Request::Open("appeals".into())),
            Button::Keep(_) => self.pleading = None,
            Button::Cancel(index) => {
                let subscription = subscriptions.get(index)?;
                self.pleading.take_if(|id| *id == subscription.meta.id)?;
                let cash = cx.progress.cash;
                let effects = cx.progress.cancel(subscription);
                cx.emit(effects);
                cx.emit([Cue::Cash.into(), Cue::Defragment.into()]);
                self.refund = (cx.progress.cash - cash, Beat::starting(0.9, cx.clock));
                self.pointed = None;
                self.mount(cx);
                self.disk.pass = Pass::Running(None);
            }
        }
        None
    }
}

impl App for SubFrag {
    type Message = Message;
    const INFO: AppInfo = AppInfo {
        id: "subfrag",
        icon: Icon::Layers,
        accent: theme::VIOLET,
        background: color!(0xf7f3fd),
        size: Size::new(788.0, 604.0),
        intro_seconds: 1.7,
    };

    fn view<'a>(&'a self, view: View<'a>, window: AppWindow) -> Element<'a, Message> {
        view::subfrag(self, view, window)
    }

    fn intro<'a>(view: View<'a>, size: Size, t: f32) -> Element<'a, Message> {
        intro::intro(view, size, t)
    }

    fn update(&mut self, message: Message, cx: &mut Cx) -> Option<Request<Message>> {
        match message {
            Message::Touch(button, at) => {
                if self.held.replace(button) != Some(button) {
                    self.ripple(button, at, cx);
                }
            }
            Message::Hover(button, over) => {
                self.held = None;
                if let Button::Subscription(index) = button {
                    self.pointed = over.then_some(index);
                }
            }
            Message::Press(button) => {
                if self.held.take() != Some(button) {
                    self.ripple(button, Point::new(0.5, 0.5), cx);
                }
                return self.press(button, cx);
            }
            Message::Prose(event) => return event.apply(cx, Message::Prose),
        }
        None
    }

    fn tick(&mut self, showing: bool, cx: &mut Cx) {
        self.ripples
            .retain_mut(|(_, ripple)| !ripple.beat.finished(cx.clock));
        if !showing {
            self.pointed = None;
            return;
        }
        self.mount(cx);
        if self.disk.is_running() {
            cx.refresh();
        }
        let mut done = self.disk.tick();
        while cx.settings.reduced_motion && self.disk.is_running() {
            done |= self.disk.tick();
        }
        if done {
            cx.play(Cue::BuildDone);
        }
    }

    fn show(&mut self, id: &str, _paragraph: Option<&str>, cx: &mut Cx) -> bool {
        let subscription = cx.library.subscriptions.get(id);
        subscription
            .inspect(|each| self.plead(&each.meta.id, cx))
            .is_some()
    }

    fn back(&mut self, _cx: &mut Cx) -> bool {
        self.pleading.take().is_some()
    }
}
