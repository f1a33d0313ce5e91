//! The title menu.

use iced::{Center, Color};

use super::menu::{Message, Order, Page};
use crate::ui::widget::{center, column, motion};
use crate::ui::{Clock, Ease, Presence, Surface, Tween, View, kit};

pub struct Title {
    shown: Tween,
}

impl Title {
    pub fn new(clock: &Clock) -> Self {
        Self {
            shown: Tween::rising(0.6, Ease::Out, clock),
        }
    }

    pub fn surfaces<'a>(&'a self, view: View<'a>, started: bool) -> Vec<Surface<'a, Message>> {
        let page = move || {
            let entries =
                entries(started)
                    .into_iter()
                    .enumerate()
                    .map(|(index, (key, message))| {
                        let entry = kit::quiet_button(view.say(key), Color::WHITE);
                        entry.focus_first(index == 0).on_press(message).into()
                    });
            motion(center(column(entries).align_x(Center))).fade(0.1 + self.shown.get(view.clock))
        };
        let surface = Surface::new("title", view.whole_screen(), page).background(Color::BLACK);
        vec![surface.presence(Presence::Active)]
    }
}

fn entries(started: bool) -> Vec<(&'static str, Message)> {
    let mut entries = match started {
        false => vec![("menu-start", Message::Order(Order::Start))],
        true => vec![
            ("menu-continue", Message::Order(Order::Continue)),
            ("menu-start-over", Message::Open(Page::StartOver)),
        ],
    };
    entries.push(("menu-settings", Message::Open(Page::Settings)));
    entries.push(("menu-quit", Message::Order(Order::Quit)));
    entries
}
