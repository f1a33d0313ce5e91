//! What opens over the desktop and closes at a click elsewhere: the launcher, menus and the tray's panels.

mod launcher;
mod panels;

use iced::{Point, Rectangle, Size, Vector, color};

use super::{Desktop, Message, glass, notices, taskbar};
use crate::ui::{Clock, Ease, MenuItem, Presence, Side, Surface, Tween, View, theme};

#[derive(Clone)]
pub enum Popup {
    Launcher,
    Centre,
    Volume,
    Matter,
    LogOff,
    Menu(Point, Vec<MenuItem<Message>>),
}

pub struct Popups {
    /// The one that is open, or still fading.
    last: Option<Popup>,
    shown: Tween,
    /// What has been typed into the launcher.
    pub query: String,
    /// How many have been opened, so that each starts with fresh focus and scrolling.
    count: u32,
}

impl Default for Popups {
    fn default() -> Self {
        Self {
            last: None,
            shown: Tween::new(0.0, 0.14, Ease::Out),
            query: String::new(),
            count: 0,
        }
    }
}

impl Popups {
    pub fn current(&self) -> Option<&Popup> {
        self.last.as_ref().filter(|_| self.shown.target() > 0.0)
    }

    pub fn open(&mut self, popup: Popup, clock: &Clock) {
        self.last = Some(popup);
        self.count = self.count.wrapping_add(1);
        self.query.clear();
        self.shown.jump(0.0);
        self.shown.go(1.0, clock);
    }

    /// Returns whether one was open.
    pub fn close(&mut self, clock: &Clock) -> bool {
        let open = self.current().is_some();
        self.shown.go(0.0, clock);
        open
    }
}

impl Desktop {
    pub(super) fn popup<'a>(&'a self, view: View<'a>) -> Option<Surface<'a, Message>> {
        let open = self.popups.current().is_some();
        let shown = self.popups.shown.get(view.clock);
        let popup = self.popups.last.as_ref().filter(|_| open || shown > 0.0)?;
        let bar = taskbar::rect(view.screen);
        let above = |x: f32| {
            (
                Rectangle::new(Point::new(x, bar.y), Size::ZERO),
                Side::Above,
            )
        };
        let right = bar.x + bar.width;
        let (name, (anchor, side)) = match popup {
            Popup::Launcher => ("launcher", above(bar.x + launcher::WIDTH / 2.0)),
            Popup::Centre => ("notices", above(right - 184.0)),
            Popup::Volume => ("taskbar-volume", above(right - 190.0)),
            Popup::Matter => ("matter-heading", above(right - 200.0)),
            Popup::LogOff => ("log-off", (view.whole_screen(), Side::Over)),
            Popup::Menu(at, _) => (
                "context-menu",
                (Rectangle::new(*at, Size::ZERO), Side::Corner),
            ),
        };
        let radius = if side == Side::Corner {
            11.0
        } else {
            theme::CORNER + 4.0
        };
        let content = move || {
            let content = match popup {
                Popup::Launcher => launcher::view(&self.popups.query, &self.apps, view),
                Popup::Centre => notices::centre(&self.notices, &self.apps, view),
                Popup::Volume => panels::volume(view),
                Popup::Matter => panels::matter(&self.tuning.matter, view),
                Popup::LogOff => panels::log_off(view),
                Popup::Menu(_, items) => panels::menu(items),
            };
            glass(content, radius)
        };
        let surface = Surface::new(("popup", self.popups.count), anchor, content)
            .beside(side)
            .named(view.say(name))
            .background(color!(0xf7f4fb))
            .rounded(radius)
            .shadow(32.0)
            .slide(Vector::new(
                0.0,
                (1.0 - shown) * if side == Side::Corner { -6.0 } else { 14.0 },
            ))
            .fade(shown.max(0.01));
        Some(match open {
            true => surface
                .presence(Presence::Modal)
                .on_outside(Message::Dismiss),
            false => surface.presence(Presence::Ghost),
        })
    }
}
