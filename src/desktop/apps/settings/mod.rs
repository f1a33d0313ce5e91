//! Settings: the game's real settings, in a window.

use iced::{Center, Fill, Size};
use serde::{Deserialize, Serialize};

use crate::ui::options::{self, Skin};
use crate::ui::widget::{center, column, container, motion, row, scroll};
use crate::ui::{
    App, AppInfo, AppWindow, Cx, Ease, Element, Icon, Request, Settings, View, kit, theme,
};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SettingsApp {
    scroll: f32,
}

#[derive(Clone)]
pub enum Message {
    Change(Box<Settings>),
    Scroll(f32),
}

impl App for SettingsApp {
    type Message = Message;
    const INFO: AppInfo = AppInfo {
        id: "settings",
        icon: Icon::Settings,
        accent: theme::GREY,
        background: theme::PAPER,
        size: Size::new(540.0, 580.0),
        intro_seconds: 1.3,
    };

    fn view<'a>(&'a self, view: View<'a>, window: AppWindow) -> Element<'a, Message> {
        let words = column![
            kit::heading(view.say("app-settings"), 24.0),
            kit::caption(view.say("settings-own"))
        ];
        let top = row![kit::tile(Icon::Settings, theme::GREY, 44.0), words]
            .spacing(14)
            .padding([4, 10]);
        let rows = options::rows(view, Skin::LIGHT, false)
            .map(|settings| Message::Change(Box::new(settings)));
        let parts = [top.align_y(Center).into(), rows].into_iter().enumerate();
        let parts = parts.map(|(index, part): (_, Element<_>)| {
            motion(part)
                .rise(Ease::Out.staggered(window.arrived, index, 2))
                .into()
        });
        let page = container(column(parts).spacing(14).padding(16).max_width(620)).center_x(Fill);
        scroll(page).remember(self.scroll, Message::Scroll).into()
    }

    /// Five sliders try every position, and settle where they began.
    fn intro<'a>(view: View<'a>, _size: Size, t: f32) -> Element<'a, Message> {
        let sliders = (0..5).map(|index| {
            let arrived = Ease::Out.staggered((t * 2.5).min(1.0), index, 5);
            let swing = (t * 11.0 + index as f32 * 1.3).sin() * (1.0 - Ease::In.at(t));
            motion(options::slider(0.5 + 0.5 * swing, Skin::LIGHT))
                .rise(arrived)
                .into()
        });
        let words =
            motion(kit::caption(view.say("settings-intro"))).fade(Ease::Out.between(t, 0.2, 0.5));
        center(column![column(sliders), words].spacing(12).align_x(Center)).into()
    }

    fn update(&mut self, message: Message, cx: &mut Cx) -> Option<Request<Message>> {
        match message {
            Message::Change(settings) => *cx.settings = *settings,
            Message::Scroll(offset) => self.scroll = offset,
        }
        None
    }
}
