//! The dialogs that lie over any part: pause, settings, starting over, and trouble.

use iced::{Color, Vector, color};

use super::world::World;
use super::{dialogs, qa_panel};
use crate::ui::options::Skin;
use crate::ui::{Clock, Ease, Presence, Settings, Side, Surface, Tween, View, mix, theme};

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
    Slots,
    Chapters,
    Qa,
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
    ContinueEarlier,
    Sandbox,
    /// The sandbox, with Leftovers filling it.
    Leftovers,

    /// Plays on from a checkpoint.
    Chapter(&'static str),
    Qa(qa_panel::Command),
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
                let stays = match &order {
                    Order::Qa(command) => !matches!(command, qa_panel::Command::Jump(_)),
                    order => matches!(order, Order::Change(_)),
                };
                while self.is_open() && !stays {
                    self.back(clock);
                }
                return Some(order);
            }
        }
        None
    }

    pub fn surfaces<'a>(&'a self, view: View<'a>, world: &'a World) -> Vec<Surface<'a, Message>> {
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
        let dialog = Surface::new(id, whole, move || dialogs::page(page, world, view))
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
