//! The dialogs that lie over any part: pause, settings, starting over, and trouble.

use iced::{Border, Center, Color, Fill, Shrink, Vector, color};

use super::Chapter;
use crate::ui::options::{self, Skin};
use crate::ui::widget::{Look, column, container, press, row, scroll, space, text};
use crate::ui::{
    Clock, Ease, Element, Icon, Presence, Settings, Side, Surface, Tween, View, kit, mix, theme,
};

/// The game's own dialogs are dark, so that they belong to the tube and the office as much as to MalusOS.
pub const NIGHT: Color = color!(0x17171c);
pub const SKIN: Skin = Skin {
    ink: Color::WHITE,
    muted: color!(0xb4b2be),
    track: color!(0x45444f),
    accent: color!(0x7de8a8),
    on_accent: NIGHT,
};

#[derive(Debug, Clone, PartialEq)]
pub enum Page {
    Pause,
    Settings,
    StartOver,
    Trouble(String),
}

#[derive(Debug, Clone)]
pub enum Message {
    Open(Page),
    Back,
    Order(Order),
}

/// What a menu can tell the game to do.
#[derive(Debug, Clone)]
pub enum Order {
    Start,
    Continue,
    /// The office's endless shift, after the credits.
    Overtime,
    Skip,
    Title,
    Quit,
    Change(Box<Settings>),
}

pub struct Menu {
    /// The last is showing.
    pages: Vec<Page>,
    /// What is still fading out after the menu has closed.
    leaving: Option<Page>,
    shown: Tween,
}

impl Default for Menu {
    fn default() -> Self {
        Self {
            pages: Vec::new(),
            leaving: None,
            shown: Tween::new(0.0, 0.16, Ease::Out),
        }
    }
}

impl Menu {
    pub fn is_open(&self) -> bool {
        !self.pages.is_empty()
    }

    pub fn open(&mut self, page: Page, clock: &Clock) {
        self.pages.push(page);
        self.shown.go(1.0, clock);
    }

    pub fn back(&mut self, clock: &Clock) {
        self.leaving = self.pages.pop();
        self.shown.go(self.is_open(), clock);
    }

    pub fn update(&mut self, message: Message, clock: &Clock) -> Option<Order> {
        match message {
            Message::Open(page) => self.open(page, clock),
            Message::Back => self.back(clock),
            Message::Order(order) => {
                while self.is_open() && !matches!(order, Order::Change(_)) {
                    self.back(clock);
                }
                return Some(order);
            }
        }
        None
    }

    pub fn surfaces<'a>(
        &'a self,
        view: View<'a>,
        chapter: Option<Chapter>,
    ) -> Vec<Surface<'a, Message>> {
        // Never quite nothing while open, so that it takes input from its first instant.
        let shown = (self.shown.get(view.clock)).max(if self.is_open() { 0.01 } else { 0.0 });
        let Some(page) = self
            .pages
            .last()
            .or(self.leaving.as_ref().filter(|_| shown > 0.0))
        else {
            return Vec::new();
        };
        let presence = if self.is_open() {
            Presence::Modal
        } else {
            Presence::Ghost
        };
        let whole = view.whole_screen();
        let scrim = Surface::blank("menu-scrim", whole).background(Color::BLACK.scale_alpha(0.6));
        let id = ("menu", std::mem::discriminant(page));
        let dialog = Surface::new(id, whole, move || dialog(page, view, chapter))
            .beside(Side::Over)
            .named(view.say("menu"))
            .background(NIGHT)
            .rounded(theme::CORNER)
            .shadow(40.0)
            .slide(Vector::new(0.0, mix(12.0, 0.0, shown)));
        [scrim, dialog]
            .map(|surface| surface.fade(shown).presence(presence))
            .into()
    }
}

fn dialog<'a>(page: &'a Page, view: View<'a>, chapter: Option<Chapter>) -> Element<'a, Message> {
    let heading = |key| kit::heading(view.say(key), 22.0).color(SKIN.ink);
    let button = |key, main: bool| {
        let (fill, ink) = if main {
            (SKIN.accent, NIGHT)
        } else {
            (color!(0x2c2b34), SKIN.ink)
        };
        let look = Look {
            lit_fill: theme::blend(fill, Color::WHITE, if main { 0.4 } else { 0.14 }),
            ..Look::solid(fill, ink).rounded(10.0)
        };
        let label = view.say(key);
        let words = kit::strong(&label).center().width(Fill);
        press(label, words)
            .padding([11, 16])
            .look(look)
            .focus_first(main)
    };
    let order = Message::Order;
    let (width, content) = match page {
        Page::Pause => (
            320,
            column![
                heading("menu-paused"),
                space().height(4),
                button("menu-resume", true).on_press(Message::Back),
                button("menu-settings", false).on_press(Message::Open(Page::Settings)),
                (chapter == Some(Chapter::Office) && !view.progress.has("finished"))
                    .then(|| button("menu-skip-office", false).on_press(order(Order::Skip))),
                button("menu-title", false).on_press(order(Order::Title)),
                button("menu-quit", false).on_press(order(Order::Quit)),
                space().height(2),
                text(view.say("menu-saved")).size(13.0).color(SKIN.muted),
            ],
        ),
        Page::Settings => {
            let close = kit::icon_button(view.say("menu-back"), Icon::X, SKIN.ink);
            let top = row![
                heading("menu-settings").width(Fill),
                close.on_press(Message::Back)
            ];
            let rows = options::rows(view, SKIN, chapter == Some(Chapter::Office))
                .map(move |settings| order(Order::Change(Box::new(settings))));
            let rows = scroll(container(rows).padding([0, 14]))
                .height(Shrink)
                .thumb(SKIN.ink);
            let all = column![container(top.align_y(Center)).padding([0, 24]), rows];
            return edged(all.spacing(8).padding([20, 0]).width(560));
        }
        Page::StartOver => (
            400,
            column![
                heading("menu-start-over-question"),
                text(view.say("menu-start-over-warning")).color(SKIN.muted),
                space().height(6),
                button("menu-keep-playing", true).on_press(Message::Back),
                button("menu-erase", false).on_press(order(Order::Start)),
            ],
        ),
        Page::Trouble(words) => (
            520,
            column![
                heading("trouble"),
                text(words).color(SKIN.muted).lines(9),
                space().height(6),
                button("trouble-understood", true).on_press(Message::Back),
            ],
        ),
    };
    edged(content.spacing(8).padding(24).width(width))
}

fn edged<'a>(content: impl Into<Element<'a, Message>>) -> Element<'a, Message> {
    let edge = Border::default()
        .rounded(theme::CORNER)
        .width(1)
        .color(color!(0x3a3944));
    kit::dressed(content, container::Style::default().border(edge)).into()
}
